/* He takes the legal shot or spell from which he can expect the most wounds. */
#include "mordheim/ground/models.h"
#include "mordheim/orders/orders.h"
#include "mordheim/orders/tactics.h"

int mh_marksman_range(const Context *cx, int who)
{
    enum { WORTH_STANDING_OFF = 16 * ONE_INCH };
    const Warrior *warrior = mh_warrior(cx, who);
    int range = 0;
    for (int slot = 0; slot < warrior->missile_count; slot++)
        if (!mh_does(warrior->missiles[slot], FIRES_A_LINE))
            range = mh_max(range, mh_range_of(cx, who, warrior->missiles[slot]));
    if (range == 0 || warrior->is_encumbered || !mh_is_ordered_to(cx, who, MAY_SHOOT))
        return 0;
    bool brawler = mh_stat(cx, who, STAT_WS) > mh_stat(cx, who, STAT_BS) ||
                   mh_stat(cx, who, STAT_A) > 1 || range < WORTH_STANDING_OFF;
    return brawler && mh_is_ordered_to(cx, who, MAY_CHARGE) ? 0 : range;
}

bool mh_has_shot_from(const Context *cx, int who, Point from)
{
    const Warrior *shooter = mh_warrior(cx, who);
    for (int slot = 0; slot < shooter->missile_count; slot++) {
        if (mh_does(shooter->missiles[slot], FIRES_A_LINE))
            continue;
        EACH_ENEMY (enemy, mh_side_of(cx, who)) {
            Shot shot = {who, enemy, slot, from};
            if (mh_aim(cx, &shot, NULL) && mh_shot_worth(cx, &shot) > 0)
                return true;
        }
    }
    return false;
}

/* A blunderbuss is worth all on its line, and nothing if a friend or an ally is there. */
static int worth_of(const Context *cx, const Shot *shot)
{
    const Item *weapon = mh_weapon_of(cx, shot);
    if (!mh_does(weapon, FIRES_A_LINE))
        return mh_shot_worth(cx, shot);
    for (int other = 0; other < mh_muster(cx)->count; other++)
        if (!mh_are_enemies(cx, shot->who, other) && mh_is_on_line(cx, shot, other))
            return 0;
    int worth = 0;
    EACH_ENEMY (enemy, mh_side_of(cx, shot->who))
        worth += mh_is_on_line(cx, shot, enemy)
                     ? D6 * mh_warrior(cx, shot->who)->expects.missiles[shot->slot][enemy].plain
                     : 0;
    return worth;
}

typedef struct Sighting {
    int64_t cost;
    int worth;
    int enemy;
} Sighting;

typedef struct Best {
    Choice choice;
    Sighting sighting;
} Best;

/* His `target` order comes first, then the wounds to expect, then the distance. */
static Sighting sighting_of(const Context *cx, const Shot *shot)
{
    int worth = worth_of(cx, shot);
    int64_t cost = (int64_t)mh_order_against(cx, shot->who, shot->target) - worth;
    return (Sighting){cost * 2 * MAX_TABLE_SIDE + mh_span(shot->from, mh_at(cx, shot->target)),
                      worth, shot->target};
}

/* The rules are asked about the best first, since to ask is dear. */
static void weigh_shots(const Context *cx, int who, int slot, Best *best)
{
    bool moved = mh_has_moved(cx, who);
    if (!mh_weapon_is_ready(cx, who, slot, moved, NULL))
        return;
    Sighting sightings[MAX_FIGHTERS];
    int count = 0;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        Shot shot = {who, enemy, slot, mh_at(cx, who), 0, moved};
        if (!mh_aim(cx, &shot, NULL))
            continue;
        Sighting sighting = sighting_of(cx, &shot);
        if (sighting.worth <= 0 || sighting.cost >= best->sighting.cost)
            continue;
        int place = count++;
        for (; place > 0 && sightings[place - 1].cost > sighting.cost; place--)
            sightings[place] = sightings[place - 1];
        sightings[place] = sighting;
    }
    int option = mh_warrior(cx, who)->missile_count > 1 ? slot + 1 : 0;
    for (int i = 0; i < count && sightings[i].cost < best->sighting.cost; i++) {
        Choice choice = {VERB_SHOOT, (int16_t)who, (int16_t)sightings[i].enemy, (int16_t)option};
        if (mh_shooting_allows(cx, &choice, NULL))
            *best = (Best){choice, sightings[i]};
    }
}

bool mh_ordered_shot(const Context *cx, int who, Choice *choice)
{
    const Warrior *warrior = mh_warrior(cx, who);
    if (!mh_may_shoot(cx, who))
        return false;
    Best best = {.sighting.cost = INT64_MAX};
    for (int slot = 0; slot < warrior->missile_count && mh_is_ordered_to(cx, who, MAY_SHOOT) &&
                       !mh_is_engaged(cx, who);
         slot++)
        weigh_shots(cx, who, slot, &best);
    if (warrior->spell_count > 0 && D6 * mh_ordered_cast(cx, who, choice) > best.sighting.worth)
        return true;
    *choice = best.choice;
    return best.sighting.cost != INT64_MAX;
}
