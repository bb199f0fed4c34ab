/* Where fighters start in the mind, where latecomers come in, and mending a table that was stored.
 */
#include "wfrp/ground/ground.h"

static bool is_waiting(const Context *cx, int who)
{
    return in_play(fighter(cx, who)) && place_of(cx, who) == NO_PLACE;
}

/* At the start, one who has a distance of his own is that much ahead of the rest, or behind. */
static int yards_at_start(const Context *cx, int who, int other)
{
    int his = warrior_of(cx, who)->distance;
    int theirs = warrior_of(cx, other)->distance;
    if (!foes_of(cx, who)[other + 1])
        return abs(his - theirs);
    return most(least(his, theirs), his + theirs - muster_of(cx)->distance);
}

/* Later he comes in at his distance from the nearest enemies, and as near his friends as may be. */
static void stand_off(Context *cx, int who, bool is_start)
{
    Bearings bearings;
    wfrp_begin_bearings(&bearings);
    for (int friends = 0; friends <= 1; friends++) {
        for (int other = 0; other < cx->setup->fighter_count; other++) {
            if (friends_of(cx, who)[other + 1] != friends || !in_play(fighter(cx, other)))
                continue;
            int later = friends ? 0 : warrior_of(cx, who)->distance;
            (void)wfrp_take_bearing(cx, &bearings, place_of(cx, other),
                                    is_start ? yards_at_start(cx, who, other) : later);
        }
    }
    wfrp_stand_by(cx, who, &bearings);
}

/* Whom he is to start beside, where that one is in the fight. A ridden mount stands for its rider.
 */
static int companion(const Context *cx, int who)
{
    int named = warrior_of(cx, who)->beside - 1;
    for (int rider = 0; named != NOBODY && rider < cx->setup->fighter_count; rider++)
        if (fighter(cx, rider)->mount == named + 1)
            return rider == who ? NOBODY : rider;
    return named != NOBODY && (in_play(fighter(cx, named)) || place_of(cx, named)) ? named : NOBODY;
}

/* Of some who all name one another, the first to be reached stands off, and the rest join him. */
static void bring_in(Context *cx, int who, bool is_start)
{
    int first = who;
    for (int hops = 0; hops < cx->setup->fighter_count && !place_of(cx, first); hops++)
        first = companion(cx, first) == NOBODY ? first : companion(cx, first);
    if (!place_of(cx, first))
        stand_off(cx, first, is_start);
    wfrp_join_place(cx, who, place_of(cx, first));
}

/* At no distance, he takes the enemy who has the fewest on him. */
static void pick_fight(Context *cx, int who)
{
    int foe = companion(cx, who);
    if (foe == NOBODY && warrior_of(cx, who)->distance == 0 && !wfrp_is_engaged(cx, who))
        foe = wfrp_nearest_enemy(cx, who);
    if (foe != NOBODY)
        wfrp_engage(cx, who, foe);
}

static void bring_in_all(Context *cx, bool is_start)
{
    int count = cx->setup->fighter_count;
    bool came[MAX_FIGHTERS];
    for (int who = 0; who < count; who++)
        came[who] = is_waiting(cx, who);
    for (int named = 0; named <= 1; named++)
        for (int who = 0; who < count; who++)
            if (is_waiting(cx, who) && (companion(cx, who) != NOBODY) == named)
                bring_in(cx, who, is_start);
    for (int named = 1; named >= 0; named--)
        for (int who = 0; who < count; who++)
            if (came[who] && (companion(cx, who) != NOBODY) == named)
                pick_fight(cx, who);
}

/* Those who start helpless lie where they would have stood. */
void wfrp_set_the_scene(Context *cx)
{
    bring_in_all(cx, true);
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (fighter(cx, who)->status == HELPLESS || fighter(cx, who)->status == UNCONSCIOUS)
            bring_in(cx, who, true);
}

void wfrp_admit_to_mind(Context *cx, const bool *is_new)
{
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        if (!is_new[who])
            continue;
        wfrp_break_off(cx, who);
        wfrp_join_place(cx, who, NO_PLACE);
    }
    bring_in_all(cx, false);
}

/* A stored table knows nothing of the place that a latecomer would have started at. */
static bool is_uncharted(const Context *cx, int place)
{
    bool has_others = false;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        int his = place_of(cx, who);
        if (yards_between(cx, place, his) > 0 ||
            (his == place && !warrior_of(cx, who)->is_latecomer))
            return false;
        has_others = has_others || (his != place && his != NO_PLACE);
    }
    return has_others;
}

/* Each place in turn is held to those before it, which changes nothing in a table that is sound. */
static void mend_table(Context *cx)
{
    int count = cx->setup->fighter_count;
    bool in_use[MAX_FIGHTERS + 1] = {false};
    for (int who = 0; who < count; who++)
        in_use[place_of(cx, who)] = true;
    for (int place = 2; place <= count; place++) {
        Bearings bearings;
        wfrp_begin_bearings(&bearings);
        for (int other = 1; other < place; other++) {
            Distance *between = distance_of(cx, place, other);
            int yards = in_use[place] && in_use[other]
                            ? wfrp_take_bearing(cx, &bearings, other, most(1, between->yards))
                            : 0;
            between->yards = (uint16_t)yards;
        }
    }
}

void wfrp_settle_mind(Context *cx)
{
    int count = cx->setup->fighter_count;
    for (int who = 0; who < count; who++) {
        FighterState *him = fighter(cx, who);
        him->x = him->x > count ? NO_PLACE : him->x;
        him->y = 0;
    }
    for (int who = 0; who < count; who++) {
        int place = place_of(cx, who);
        if (place == NO_PLACE || !is_uncharted(cx, place))
            continue;
        for (int other = who; other < count; other++)
            if (place_of(cx, other) == place)
                fighter(cx, other)->x = NO_PLACE;
    }
    mend_table(cx);
    wfrp_settle_melees(cx);
    bring_in_all(cx, false);
}
