/* The odds of a climb: the rules of harm/climb.c, run down every branch of their dice. */
#include <string.h>

#include "engine/branches.h"
#include "mordheim/actions/actions.h"

static void count_ends(Context *cx, Branches *branches, const void *start, int who,
                       const Climb *climb, ClimbOdds *odds)
{
    branches_begin(branches);
    do {
        memcpy(cx->state, start, cx->setup->state_size);
        ClimbEnd end = mh_attempt_climb(cx, who, climb).end;
        if (end == CLIMB_FALLS)
            odds->fall += branches->chance;
        else if (end == CLIMB_STOPS)
            odds->stopped += branches->chance;
        else
            odds->arrive += branches->chance;
    } while (branches_next(branches));
}

static void count_injuries(Context *cx, Branches *branches, const void *start, int who, int drop,
                           ClimbOdds *odds)
{
    branches_begin(branches);
    do {
        memcpy(cx->state, start, cx->setup->state_size);
        mh_fighter(cx, who)->modifier = 0; /* the failed test has spent it */
        const Fighter *fighter = mh_fighter(cx, who);
        int wounds = fighter->wounds;
        mh_fall(cx, who, drop);
        odds->ends[fighter->status] += odds->fall * branches->chance;
        if (fighter->status == STANDING && fighter->wounds < wounds)
            odds->wounded += odds->fall * branches->chance;
    } while (branches_next(branches));
}

bool mh_climb_odds(Arena *arena, const Context *cx, int who, const Climb *climb, ClimbOdds *odds)
{
    Branches *branches = ARENA_NEW(arena, Branches, 1);
    Context trial = context_for(cx->setup, state_copy(arena, cx->setup, cx->state));
    if (!branches || !trial.state)
        return false;
    trial.dice = &branches->dice;
    *odds = (ClimbOdds){.turns = 1};
    if (climb->mode == CLIMB_SAFE) {
        int gain = mh_max(mh_safe_gain(cx, climb), 1);
        odds->turns = (mh_climb_height(climb) + gain - 1) / gain;
    }
    count_ends(&trial, branches, cx->state, who, climb, odds);
    if (odds->fall > 0)
        count_injuries(&trial, branches, cx->state, who, mh_climb_drop(climb), odds);
    odds->ends[STANDING] += odds->arrive + odds->stopped;
    return true;
}
