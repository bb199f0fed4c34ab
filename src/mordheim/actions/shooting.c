/*
 * A shot hits on 7 less his BS, one harder for each of cover, long range and having moved. Its dice
 * to hit come first. Then each hit wounds as a blow does.
 */
#include "engine/branches.h"
#include "engine/story.h"
#include "mordheim/actions/by_hand.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/misfire.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/melee/mutations.h"
#include "mordheim/rolls/dice_tests.h"
#include "mordheim/table/rays.h"

static int needs_on_skill(const Context *cx, const Hit *hit)
{
    int printed = mh_printed(cx, hit->on.attacker, STAT_BS);
    starting_from(cx, CANNOT_HIT - printed,
                  is_told(cx) ? arena_format(cx->story->arena, "BS%d needs", printed) : NULL);
    return CANNOT_HIT - mh_stat_on(cx, hit->on.attacker, STAT_BS, &hit->on, AS_REMARKS);
}

static bool a_club_adds(const Context *cx, Query query)
{
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
        if (borne->row->operation == OP_ADD && !borne->row->source->is_built_in)
            return true;
    return false;
}

/*
 * The book's rules count as cover does, so they can make a shot certain or hopeless. With a club's
 * own the number stays within 2 to 6, unless it was outside those already.
 */
static int with_rows(const Context *cx, const Hit *hit, int needed)
{
    /* With BS 0 he cannot shoot at all, however easy the target. */
    if (needed >= CANNOT_HIT && mh_stat_on(cx, hit->on.attacker, STAT_BS, &hit->on, SILENTLY) == 0)
        return needed;
    Query query = {hit->on.attacker, TO_HIT, &hit->on};
    int number = rows_number(cx, query, (Number){needed, -1, INT8_MIN, INT8_MAX});
    int held = mh_clamp(number, mh_min(needed, 2), mh_max(needed, D6));
    return held != number && a_club_adds(cx, query) ? held : number;
}

static int number_to_hit(const Context *cx, const Shot *shot, const Hit *hit)
{
    int who = shot->who;
    int needed = needs_on_skill(cx, hit);
    needed +=
        because(cx, shot->cover && !rows_trait(cx, (Query){who, IGNORES_COVER, &hit->on}), "cover");
    needed +=
        because(cx, shot->long_range && !rows_trait(cx, (Query){who, IGNORES_LONG_RANGE, &hit->on}),
                "long range");
    needed += because(cx, shot->moved && !rows_trait(cx, (Query){who, IGNORES_MOVING, &hit->on}),
                      "moved");
    needed += because(cx, shot->hurried, "firing twice");
    return with_rows(cx, hit, needed);
}

int mh_shot_needs(const Context *cx, const Shot *shot)
{
    Hit hit = mh_hit_of_shot(cx, shot);
    return number_to_hit(cx, shot, &hit);
}

typedef enum Aim { MISSES, MISFIRES, STRIKES_COVER, HITS, HITS_ON_A_SIX, AIMS } Aim;

typedef struct AimRoll {
    int needed;
    bool may_misfire;
    int in_the_way; /* a model who takes what misses by 1, plus one */
} AimRoll;

static int read_aim(int face, const void *about)
{
    const AimRoll *roll = about;
    if (face == 1 && roll->may_misfire)
        return MISFIRES;
    if (face < roll->needed)
        return roll->in_the_way && face == roll->needed - 1 ? STRIKES_COVER : MISSES;
    return face == D6 ? HITS_ON_A_SIX : HITS;
}

/* One that needs 7 or more misses, with no die unless that may still do some harm. */
static Aim roll_to_hit(Context *cx, const Hit *hit, AimRoll reading)
{
    int who = hit->on.attacker;
    Query query = {who, TO_HIT, &hit->on};
    Settled settled = mh_settled(cx, query);
    Aim aim = settled == PASSES ? HITS : MISSES;
    if (settled == BY_THE_DICE && !reading.may_misfire &&
        reading.needed >= CANNOT_HIT + (reading.in_the_way != 0)) {
        tell(cx, EVENT_HOPELESS_SHOT, who, hit->on.defender, .value = reading.needed);
        return MISSES;
    }
    if (settled == BY_THE_DICE) {
        Roll roll = {ROLL_HIT,
                     who,
                     D6,
                     .test = AT_LEAST,
                     .needed = mh_max(reading.needed, 1 + reading.may_misfire),
                     .read = read_aim,
                     .about = &reading};
        aim = (Aim)roll_for(cx, roll);
        if (mh_rolls_again(cx, query, aim >= HITS))
            aim = (Aim)roll_for(cx, roll);
    }
    if (aim == STRIKES_COVER)
        tell(cx, EVENT_STRIKES_COVER, who, hit->on.defender,
             .item = mh_name(cx, reading.in_the_way - 1));
    else
        tell(cx, EVENT_SHOT_HITS, who, hit->on.defender, .failed = aim < HITS);
    return aim;
}

/* A shot whose die to hit is cast. */
typedef struct Loosed {
    Hit hit;
    Aim aim;
} Loosed;

static Loosed shoot_once(Context *cx, Hit hit, int needed, int in_the_way)
{
    int who = hit.on.attacker;
    needed += gm_modifier(cx, who, &mh_fighter(cx, who)->modifier, -1);
    Aim aim = roll_to_hit(cx, &hit, (AimRoll){needed, mh_may_misfire(cx, hit.weapon), in_the_way});
    if (aim == MISFIRES && mh_misfire(cx, &hit))
        aim = HITS;
    if (aim == STRIKES_COVER)
        hit.on.defender = in_the_way - 1;
    hit.on.so |= aim == HITS_ON_A_SIX ? CIRCUMSTANCE(ON_SIX_TO_HIT) : 0;
    return (Loosed){hit, aim};
}

static void land(Context *cx, const Loosed *loosed, int barrels)
{
    for (int i = 0; i < barrels && loosed->aim >= STRIKES_COVER; i++)
        if (mh_does(loosed->hit.weapon, ENTANGLES))
            mh_entangle(cx, &loosed->hit);
        else
            mh_resolve_hit(cx, &loosed->hit);
}

/* A hit that does not `spend` changes no state, so the roll needs no copy of it. */
OUT_OF_LINE static int worth_by_branches(const Context *cx, const Hit *hit, int needed,
                                         HitWorth worth)
{
    const int OF[AIMS] = {[HITS] = worth.plain, [HITS_ON_A_SIX] = worth.of_a_six};
    Branches branches;
    Context branching = quietly(cx);
    double mean = 0;
    branching.dice = &branches.dice;
    branches_begin(&branches);
    do {
        Aim aim = roll_to_hit(&branching, hit, (AimRoll){needed});
        mean += branches.chance * OF[aim];
    } while (branches_next(&branches));
    return (int)(D6 * mean + 0.5);
}

int mh_shot_worth(const Context *cx, const Shot *shot)
{
    Context quiet = quietly(cx);
    Hit hit = mh_hit_of_shot(cx, shot);
    HitWorth worth = mh_warrior(cx, shot->who)->expects.missiles[shot->slot][shot->target];
    if (mh_does(hit.weapon, FIRES_A_LINE))
        return D6 * worth.plain;
    int needed = number_to_hit(&quiet, shot, &hit);
    if (rows_may(cx, (Query){shot->who, TO_HIT, &hit.on}, ~DOES(OP_ADD)))
        return shot->count * shot->barrels * worth_by_branches(cx, &hit, needed, worth);
    return needed >= CANNOT_HIT ? 0
                                : shot->count * shot->barrels *
                                      ((D6 - mh_max(needed, 1)) * worth.plain + worth.of_a_six);
}

bool mh_is_on_line(const Context *cx, const Shot *shot, int other)
{
    Point at = mh_at(cx, other);
    return other == shot->target ||
           (other != shot->who && !mh_is_out(cx, other) &&
            mh_on_line(shot->from, mh_at(cx, shot->target), mh_weapon_of(cx, shot)->range, at) &&
            mh_sight(mh_table(cx), shot->from, at) != SIGHT_NONE);
}

/* It has no roll to hit, so where guns may misfire it has a die for that alone. */
static bool line_goes_off(Context *cx, Hit *hit)
{
    int who = hit->on.attacker;
    if (!mh_may_misfire(cx, hit->weapon))
        return true;
    bool is_sound = roll_at_least(cx, ROLL_HIT, who, D6, 2);
    tell(cx, EVENT_GOES_OFF, who, NOBODY, .failed = !is_sound, .item = hit->weapon->name);
    return is_sound || mh_misfire(cx, hit);
}

/* It hits friend and foe, in listed order. Who is on the line is settled before anyone falls. */
static void fire_line(Context *cx, const Choice *choice, const Shot *shot)
{
    bool caught[MAX_FIGHTERS];
    int count = mh_muster(cx)->count;
    for (int other = 0; other < count; other++) {
        caught[other] = mh_is_physical(cx) ? other == shot->target : mh_is_on_line(cx, shot, other);
        for (int i = 0; i < choice->further_count; i++)
            caught[other] |= choice->further[i] == other;
    }
    Hit hit = mh_in_earnest(
        mh_hit_with(mh_weapon_of(cx, shot), shot->who, NOBODY, CIRCUMSTANCE(IN_SHOOTING)));
    if (!line_goes_off(cx, &hit))
        return;
    mh_model(cx, shot->who)->blunderbuss_fired = true;
    for (int other = 0; other < count; other++) {
        if (!caught[other] || mh_is_out(cx, other))
            continue;
        tell(cx, EVENT_ON_THE_LINE, other, NOBODY);
        hit.on.defender = other;
        mh_resolve_hit(cx, &hit);
        mh_finish_hits(cx, other);
    }
}

void mh_spend_shot(Context *cx, int who)
{
    mh_model(cx, who)->has_shot = true;
    mh_model(cx, who)->sight_ruled = 0;
    mh_reveal(cx, who, "he has given himself away");
}

static const char *players_word(const Context *cx, const Shot *shot)
{
    if (mh_is_physical(cx) || !(shot->said & (SHOT_COVER | SHOT_CLEAR)))
        return "";
    return shot->cover ? ", ruled by the players to be in cover"
                       : ", ruled by the players to be in clear view";
}

static void tell_shots(const Context *cx, const Shot *shot, int count)
{
    const char *word = players_word(cx, shot);
    if (count > 2 && is_told(cx))
        word = arena_format(cx->story->arena, ", %d times%s", count, word);
    tell(cx, count == 2 ? EVENT_SHOOTS_TWICE : EVENT_SHOOTS, shot->who, shot->target,
         .item = mh_weapon_of(cx, shot)->name, .detail = word);
}

/* That many shots at one target: all their dice to hit come first. */
static void loose(Context *cx, const Shot *shot, int count, int in_the_way)
{
    Hit hit = mh_in_earnest(mh_hit_of_shot(cx, shot));
    if (!shot->cover || rows_trait(cx, (Query){shot->who, IGNORES_COVER, &hit.on}))
        in_the_way = 0;
    Loosed loosed[MAX_SHOTS];
    for (int i = 0; i < count; i++)
        loosed[i] = shoot_once(cx, hit, number_to_hit(cx, shot, &hit), in_the_way);
    for (int i = 0; i < count; i++)
        land(cx, &loosed[i], shot->barrels);
    mh_finish_hits(cx, shot->target);
    if (in_the_way)
        mh_finish_hits(cx, in_the_way - 1);
}

/* The last target named takes all that are left. */
static void loose_at_others(Context *cx, const Choice *choice, const Shot *planned, int left)
{
    for (int i = 1; i <= choice->further_count; i++) {
        Shot shot;
        int count = i < choice->further_count ? 1 : left - i + 1;
        if (mh_fighter(cx, planned->who)->injury != STANDING ||
            !mh_plan_further_shot(cx, choice, planned, i, &shot, NULL))
            continue;
        tell_shots(cx, &shot, count);
        loose(cx, &shot, count, 0);
    }
}

/* move.hide */
static void look_for_shooter(Context *cx, const Shot *shot)
{
    if (!mh_is_standing(cx, shot->target))
        return;
    bool finds = mh_initiative_test(cx, ROLL_SPOT, shot->target);
    tell(cx, EVENT_SPOTS_SHOOTER, shot->target, NOBODY, .failed = !finds);
    if (finds)
        mh_reveal(cx, shot->who, "his target has spotted him");
}

/* Gives the shots that the choice makes now, and keeps any that are left for a later one. */
static int begin_shots(Context *cx, const Choice *choice, const Shot *shot)
{
    Model *model = mh_model(cx, shot->who);
    int now = choice->flags & SHOT_FIRST ? 1 : shot->count;
    bool is_split = choice->further_count > 0 && !mh_does(mh_weapon_of(cx, shot), FIRES_A_LINE);
    tell_shots(cx, shot, is_split ? 1 : now);
    if (model->shots_left == 0)
        mh_empty_barrels(cx, shot);
    model->shots_left = (uint8_t)(shot->count - now);
    model->shots_from = (uint8_t)(model->shots_left ? shot->slot : 0);
    if (model->hidden && mh_shoots_so(cx, shot->who, mh_weapon_of(cx, shot), IS_STEALTHY)) {
        model->has_shot = true;
        model->sight_ruled = 0;
    } else {
        mh_spend_shot(cx, shot->who);
    }
    return now;
}

static void roll_shots(Context *cx, const Choice *choice, Shot *shot, int count)
{
    if (mh_does(mh_weapon_of(cx, shot), FIRES_A_LINE)) {
        fire_line(cx, choice, shot);
        return;
    }
    loose(cx, shot, choice->further_count > 0 ? 1 : count, choice->amount);
    loose_at_others(cx, choice, shot, count - 1);
}

static void shoot(Context *cx, const Choice *choice)
{
    Shot shot;
    if (!mh_plan_shot(cx, choice, &shot, NULL))
        return;
    int count = begin_shots(cx, choice, &shot);
    if (!(choice->flags & SHOT_BY_HAND) || !mh_shoot_by_hand(cx, &shot, count))
        roll_shots(cx, choice, &shot, count);
    if (mh_model(cx, shot.who)->hidden)
        look_for_shooter(cx, &shot);
    if (mh_fighter(cx, shot.who)->injury != STANDING)
        mh_finish_hits(cx, shot.who);
}

static const Item *point_blank_weapon(const Warrior *shooter)
{
    for (int slot = 0; slot < shooter->missile_count && !shooter->is_encumbered; slot++)
        if (mh_does(shooter->missiles[slot], SHOOTS_IN_MELEE))
            return shooter->missiles[slot];
    return NULL;
}

bool mh_has_point_blank_shot(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    return mh_is_first_round((Onset)fighter->onset) && fighter->status == STANDING &&
           !fighter->stupid && !mh_waits(cx, who) && point_blank_weapon(mh_warrior(cx, who)) &&
           mh_is_engaged(cx, who);
}

void mh_shoot_point_blank(Context *cx, int who)
{
    const Item *weapon = point_blank_weapon(mh_warrior(cx, who));
    Foes foes;
    mh_find_foes(cx, who, &foes);
    if (!weapon || foes.count == 0)
        return;
    int target = mh_ordered_target(cx, who, &foes, 0);
    tell(cx, EVENT_SHOOTS, who, target, .item = weapon->name,
         .detail = ", before any blow is struck");
    Hit hit = mh_in_earnest(mh_hit_with(weapon, who, target, CIRCUMSTANCE(IN_SHOOTING)));
    int needed = needs_on_skill(cx, &hit);
    needed += because(cx, 2, "in melee");
    Loosed loosed = shoot_once(cx, hit, with_rows(cx, &hit, needed), 0);
    land(cx, &loosed, 1);
    mh_finish_hits(cx, target);
    mh_finish_hits(cx, who);
}

void mh_shoot_or_cast(Context *cx, const Choice *choice)
{
    if (choice->verb == VERB_CAST)
        mh_cast(cx, choice);
    else
        shoot(cx, choice);
}
