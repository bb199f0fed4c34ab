/*
 * Where nobody follows a melee, hits are resolved out of order and dice that cannot matter are left
 * out. A round must still have exactly the odds that it has when every die is told.
 */
#include <math.h>

#include "engine/branches.h"
#include "mordheim/melees.h"
#include "mordheim/state/state.h"

enum { FIGHTERS = 3, ENDINGS = 1 << (4 * FIGHTERS), DEPTH = 40 };

typedef struct Walk {
    Context cx;
    Branches branches[DEPTH];
    void *states[DEPTH];
    double chances[DEPTH];
    double endings[ENDINGS];
} Walk;

static int ending_of(const Context *cx)
{
    int ending = 0;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        ending =
            ending << 4 | mh_fighter(cx, who)->status << 2 | mh_max(mh_fighter(cx, who)->wounds, 1);
    return ending;
}

static void descend(Walk *walk, int depth, double chance)
{
    cr_assert_lt(depth, DEPTH);
    memcpy(walk->states[depth], walk->cx.state, walk->cx.setup->state_size);
    walk->chances[depth] = chance;
    branches_begin(&walk->branches[depth]);
}

/* Every way through the first round, depth first. */
static const double *endings_of(const Setup *setup, bool told)
{
    Walk *walk = ARENA_NEW(test_arena(), Walk, 1);
    cr_assert(walk != NULL);
    walk->cx = context_for(setup, state_new(test_arena(), setup));
    for (int depth = 0; depth < DEPTH; depth++)
        walk->states[depth] = state_new(test_arena(), setup);
    descend(walk, 0, 1);
    for (int depth = 0; depth >= 0;) {
        Arena scratch = {0};
        Story story = story_new(&scratch, 1);
        story.muted = true;
        walk->cx.story = told ? &story : NULL;
        walk->cx.dice = &walk->branches[depth].dice;
        memcpy(walk->cx.state, walk->states[depth], setup->state_size);
        StepEnd end = setup->game->play.step(&walk->cx);
        walk->cx.story = NULL;
        arena_free(&scratch);
        double chance = walk->chances[depth] * walk->branches[depth].chance;
        if (end == STEP_GOES_ON) {
            descend(walk, ++depth, chance);
            continue;
        }
        walk->endings[ending_of(&walk->cx)] += chance;
        while (depth >= 0 && !branches_next(&walk->branches[depth]))
            depth--;
    }
    return walk->endings;
}

Test(shortcuts, a_round_has_the_same_odds_told_or_not)
{
    static const char *const CASES[][2] = {
        {"{name: A, profile: A2, weapons: [club]}", "{name: B, weapons: [axe], armour: [helmet]}"},
        {"{name: A, profile: A2, weapons: [club, axe], armour: [black lotus]}",
         "{name: B, profile: A0 W2, weapons: [sword]}"},
        {"{name: A, profile: A3, weapons: [club]}",
         "{name: B, profile: A0, weapons: [sword, buckler], armour: [lucky charm]}"},
        {"{name: A, weapons: [club, axe]}, {name: C, profile: WS4, weapons: [dagger]}",
         "{name: B, profile: A0 W2, weapons: [sword], skills: [jump up]}"},
        {"{name: A, profile: A2, weapons: [axe]}, {name: C, weapons: [club]}",
         "{name: B, profile: W2, status: knocked down}"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Setup *setup = melee("house", CASES[i][0], CASES[i][1])->cx.setup;
        const double *told = endings_of(setup, true);
        const double *untold = endings_of(setup, false);
        double total = 0;
        double apart = 0;
        for (int ending = 0; ending < ENDINGS; ending++) {
            total += told[ending];
            apart += fabs(told[ending] - untold[ending]);
        }
        cr_expect_float_eq(total, 1, 1e-9, "case %d", i);
        cr_expect_lt(apart, 1e-9, "case %d", i);
    }
}
