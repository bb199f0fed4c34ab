/* Turns that come to the same thing share the rest of a trial, which must change no result. */
#include <stdlib.h>

#include "odds/advice/heats.h"
#include "odds/advice/playout.h"
#include "support/fixture.h"
#include "support/run.h"

static const char SKIRMISH[] =
    "{game: wfrp2e, distance: 6, sides: ["
    "{name: A, fighters: [{name: Ann, count: 2, profile: WS40 BS40 S30 T30 Ag50 W6, weapons: [bow, "
    "sword]}]}, {name: B, fighters: [{name: Bo, count: 2, profile: WS35 S30 T30 Ag20 W6, weapons: "
    "[sword]}]}]}";

static Advice advice_at_first_question(const char *scenario)
{
    Position position = position_at_start(test_arena(), fixture_new(scenario)->cx.setup);
    Context cx = context_for(position.setup, (void *)position.state);
    Advice advice = {0};
    position.setup->game->play.step(&cx);
    cr_assert(opening_find(test_arena(), &position, &advice.opening));
    cr_assert(advice.opening.awaiting == AWAITS_CHOICE);
    cr_assert(turns_list(test_arena(), &advice.opening, NOBODY, &advice.turns));
    return advice;
}

static void expect_as_if_alone(const Advice *advice, const Runner *runner, uint64_t seed)
{
    Playout playout;
    uint64_t wins = 0;
    cr_assert(playout_open(&playout, test_arena(), &advice->opening, runner->turn));
    cr_assert_eq(runner->trials, runner->wanted);
    for (uint64_t i = 0; i < runner->trials; i++) {
        Trial trial = playout_play(&playout, &advice->opening.position, random_stream(seed, i), 0);
        if (runner->won[i] != side_is_in(trial.result.winners, advice->side))
            cr_assert_fail("trial %d of %s", (int)i, turn_words(test_arena(), runner->turn));
        wins += runner->won[i];
    }
    cr_expect_eq(runner->wins, wins);
}

Test(heats, each_runner_wins_the_trials_that_he_would_alone)
{
    Advice advice = advice_at_first_question(SKIRMISH);
    OddsOptions options = {.seed = 5};
    Track track = {&advice,
                   &options,
                   ARENA_NEW(test_arena(), Runner, advice.turns.count),
                   advice.turns.count,
                   .trial_work = 50000,
                   .budget = 1};
    cr_assert_gt(track.count, 10);
    for (int stage = 1; stage <= 2; stage++) {
        for (int i = 0; i < track.count; i++) {
            track.runners[i].turn = &advice.turns.items[i];
            track.runners[i].wanted += (uint64_t)(i * stage % 5) * 12;
        }
        cr_assert_eq(run_heat(&track), SOLVED);
    }
    for (int i = 0; i < track.count; i++) {
        expect_as_if_alone(&advice, &track.runners[i], options.seed);
        free(track.runners[i].won);
    }
}
