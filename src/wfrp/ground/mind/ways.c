/* Getting about in the mind: towards somebody, or away. Nothing is ever in the way. */
#include "wfrp/ground/ground.h"

static Bar way_towards(const Context *cx, int who, int allowed, Way *way)
{
    int whom = way->whom;
    int yards = yards_between(cx, place_of(cx, who), place_of(cx, whom));
    bool is_crowded = foes_of(cx, who)[whom + 1] && wfrp_foe_count(cx, whom) == MOST_FOES;
    if (whom == who || wfrp_adjacent(cx, who, whom))
        return BAR_THERE_ALREADY;
    way->yards = least(yards, allowed);
    way->arrives = yards <= allowed && way->aloft == footing(cx, whom)->aloft && !is_crowded;
    if (way->arrives || way->yards > 0)
        return LEGAL;
    if (yards > 0)
        return BAR_NO_BETTER_SQUARE;
    return is_crowded ? BAR_SURROUNDED : BAR_OUT_OF_REACH;
}

static Bar way_away(const Context *cx, int who, int allowed, Way *way)
{
    int nearest = FURTHEST;
    EACH_ENEMY (enemy, side_of(cx, who))
        if (in_play(fighter(cx, enemy)))
            nearest = least(nearest, yards_between(cx, place_of(cx, who), place_of(cx, enemy)));
    way->whom = NOBODY;
    way->yards = least(allowed, FURTHEST - nearest);
    return way->yards > 0 ? LEGAL : BAR_NO_BETTER_SQUARE;
}

/* maneuver: he is forced 2 yards back, or towards the second fighter who is named. */
static Bar way_forced(const Context *cx, const Choice *choice, Way *way)
{
    way->whom = choice->further_count ? choice->further[0] - 1 : NOBODY;
    if (way->whom == NOBODY)
        return way_away(cx, target_of(choice), YARDS_A_SQUARE, way);
    if (place_of(cx, way->whom) == NO_PLACE || way->whom == target_of(choice) ||
        wfrp_adjacent(cx, target_of(choice), way->whom))
        return BAR_NO_BETTER_SQUARE;
    return way_towards(cx, target_of(choice), YARDS_A_SQUARE, way);
}

static Bar find_way(const Context *cx, const Choice *choice, Way *way)
{
    int who = choice->actor;
    if (choice->x)
        return BAR_NO_SQUARES;
    if (choice->verb == VERB_MANEUVER)
        return way_forced(cx, choice, way);
    int allowed = choice->verb == VERB_JUMP ? choice->amount : wfrp_yards_allowed(cx, choice);
    if (way->whom == NOBODY)
        return way_away(cx, who, allowed, way);
    Bar bar = way_towards(cx, who, allowed, way);
    if (choice->verb != VERB_CHARGE || way->arrives)
        return bar;
    return wfrp_foe_count(cx, way->whom) == MOST_FOES ? BAR_SURROUNDED : BAR_TOO_FAR;
}

/* The yards that he set out to go are in the choice by now. */
static bool is_still_open(const Context *cx, const Choice *choice, const Way *way)
{
    (void)cx;
    return choice->verb == VERB_JUMP || way->yards >= choice->amount;
}

/* To go to anybody else is to turn from those whom he fights. */
static bool keeps_beside(const Context *cx, const Way *way, int enemy)
{
    (void)cx;
    (void)way;
    (void)enemy;
    return false;
}

static int go(Context *cx, int who, const Way *way)
{
    wfrp_break_off(cx, who);
    if (way->whom == NOBODY)
        wfrp_step_away(cx, who, way->yards);
    else
        wfrp_step_towards(cx, who, way->whom, way->yards);
    if (way->arrives)
        wfrp_engage(cx, who, way->whom);
    return 0;
}

static bool follow(Context *cx, int who, int whom, int from)
{
    (void)from;
    if (place_of(cx, who) != place_of(cx, whom))
        wfrp_break_off(cx, who);
    wfrp_join_place(cx, who, place_of(cx, whom));
    wfrp_engage(cx, who, whom);
    return true;
}

static int width_of_leap(const Context *cx, const Choice *choice, bool *has_run_up)
{
    *has_run_up = !scene_of(cx)->difficult;
    return choice->amount;
}

static int fall_short(Context *cx, int who, const Way *way, int yards)
{
    (void)go(cx, who, &(Way){.whom = way->whom, .yards = least(way->yards, yards)});
    return map_of(cx)->gap_depth;
}

static Access access(const Context *cx, int who, int enemy)
{
    (void)who;
    return wfrp_foe_count(cx, enemy) == MOST_FOES ? HEMMED_IN : OPEN_TO_HIM;
}

static void put_beside(Context *cx, int mount, int who)
{
    wfrp_join_place(cx, mount, place_of(cx, who));
}

static void leave(Context *cx, int who, bool keeps_place)
{
    wfrp_break_off(cx, who);
    if (!keeps_place)
        wfrp_join_place(cx, who, NO_PLACE);
}

const GroundRules WFRP_IN_THE_MIND = {
    find_way,   is_still_open, keeps_beside, go,    follow,           width_of_leap,
    fall_short, access,        put_beside,   leave, wfrp_settle_mind, wfrp_admit_to_mind};
