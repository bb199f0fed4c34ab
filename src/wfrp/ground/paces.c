/* How far he can walk, run and leap. */
#include "wfrp/ground/ground.h"
#include "wfrp/state/stats.h"

static int movement_of(const Context *cx, int who)
{
    int mover = mover_of(cx, who);
    int movement = characteristic_of(cx, mover, MOVEMENT);
    return is_lame(fighter(cx, mover)) ? least(1, movement) : movement;
}

/* In squares: 2, 4 and 6 times M in yards. */
int wfrp_allowance(const Context *cx, int who, Verb verb)
{
    int movement = movement_of(cx, who);
    if (wfrp_wings(cx, who))
        movement = footing(cx, who)->aloft ? wfrp_flying_movement(cx, who)
                                           : most(movement, wfrp_flying_movement(cx, who));
    return paces_in(verb) * movement;
}

/* jump: M + SB yards, or half of that from standing. */
int wfrp_longest_leap(const Context *cx, int who, bool has_run_up)
{
    int yards = movement_of(cx, who) + strength_bonus(cx, who, &NO_OCCASION, SILENTLY);
    return rows_stat(cx, (Query){who, STAT_LEAP, &NO_OCCASION}, has_run_up ? yards : yards / 2,
                     SILENTLY);
}

/* jump: by how much his longest leap is longer than this one. The engaged have no run-up. */
int wfrp_yards_to_spare(const Context *cx, const Choice *choice)
{
    bool has_run_up = false;
    int width = ground_of(cx)->width_of_leap(cx, choice, &has_run_up);
    return wfrp_longest_leap(cx, choice->actor, has_run_up && !wfrp_is_engaged(cx, choice->actor)) -
           width;
}
