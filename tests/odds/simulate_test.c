/* The simulator, both by the rules and by a walk of their graph. */
#include "odds/toy.h"
#include "odds/trial.h"

static const char *const FIGHTS[][2] = {
    {"{name: A, life: 12, skill: 41, damage: 10}", "{name: B, life: 11, skill: 35, damage: 7}"},
    {"{name: A, count: 2, life: 3, skill: 20, heals: 20}",
     "{name: B, count: 2, life: 2, skill: 30, rests: 1}"},
    {"{name: Squire, skill: 50}, {name: Statue, immune: true}", "{name: B, life: 2, skill: 50}"}};

Test(simulate, agrees_with_the_solver)
{
    for (int i = 0; i < COUNT_OF(FIGHTS) * 4; i++) {
        Position position = toy_fight(FIGHTS[i / 4][0], FIGHTS[i / 4][1]);
        bool every_die = i % 2;
        int last_round = i % 4 < 2 ? 0 : 3;
        Odds exact = odds_for(position, (OddsOptions){.last_round = last_round});
        Odds odds = odds_for(position, (OddsOptions){ODDS_SIMULATED, last_round,
                                                     .trials = every_die ? 3000 : 300000, .seed = 1,
                                                     .every_die = every_die});
        cr_expect(odds_are_exact(&exact) && !odds_are_exact(&odds));
        expect_same_odds(position.setup, &odds, &exact);
    }
}

static void run_backwards(void *data, int threads, size_t count, FrayTask *task, void *work)
{
    (void)threads;
    *(size_t *)data += count;
    while (count-- > 0)
        task(work, count);
}

static const char *simulated(Position position, uint64_t seed, bool every_die, Work work)
{
    Odds odds =
        odds_for(position, (OddsOptions){ODDS_SIMULATED, .trials = every_die ? 20001 : 200001,
                                         .seed = seed, .every_die = every_die, .work = work});
    return json_of(node_get(odds_node(test_arena(), position.setup, &odds), "fighters"));
}

Test(simulate, depends_on_the_seed_and_not_on_the_order_of_slices)
{
    Position position = toy_fight(FIGHTS[0][0], FIGHTS[0][1]);
    for (int every_die = 0; every_die < 2; every_die++) {
        size_t tasks = 0;
        Work backwards = {.parallel = run_backwards, .parallel_data = &tasks};
        const char *first = simulated(position, 5, every_die, (Work){0});
        cr_expect_str_eq(simulated(position, 5, every_die, backwards), first);
        cr_expect_str_neq(simulated(position, 6, every_die, (Work){0}), first);
        cr_expect(tasks > 1);
    }
}

Test(simulate, every_die_plays_the_trials_of_their_numbers)
{
    Position position = toy_fight(FIGHTS[0][0], FIGHTS[0][1]);
    Context cx = context_for(position.setup, state_new(test_arena(), position.setup));
    int wins = 0;
    for (int number = 0; number < 9999; number++) {
        cx.random = random_stream(3, number);
        wins += trial_play(&cx, &position, 0).result.winners == side_set_of(0);
    }
    Odds odds = odds_for(
        position, (OddsOptions){ODDS_SIMULATED, .trials = 9999, .seed = 3, .every_die = true});
    expect_near(odds.results[0], wins / 9999.0, 0);
}

Test(simulate, stops_after_a_thousand_rounds)
{
    Position position = toy_fight("{name: A, skill: 1}", "{name: B, life: 10}");
    Odds exact = odds_for(position, (OddsOptions){.last_round = MAX_SIMULATED_ROUNDS});
    cr_expect(exact.results[UNDECIDED] > 0.4);
    for (int every_die = 0; every_die < 2; every_die++) {
        Odds odds = odds_for(position,
                             (OddsOptions){ODDS_SIMULATED, .trials = 500, .every_die = every_die});
        expect_same_odds(position.setup, &odds, &exact);
    }
}

Test(simulate, a_trial_gives_up_on_a_stalemate)
{
    Position position = toy_fight("{name: A, immune: true}", "{name: B, immune: true}");
    Context cx = context_for(position.setup, state_new(test_arena(), position.setup));
    Trial trial = trial_play(&cx, &position, 0);
    cr_expect(trial.result.kind == RESULT_UNDECIDED && trial.round < 20);
}

Test(simulate, a_trial_gives_up_where_nobody_rolls_and_nothing_changes)
{
    Position position = toy_fight("{name: A, quirk: idles}", "{name: B, quirk: idles}");
    Context cx = context_for(position.setup, state_new(test_arena(), position.setup));
    Trial trial = trial_play(&cx, &position, 0);
    cr_expect(trial.result.kind == RESULT_UNDECIDED && trial.round < 50);
}

Test(simulate, a_dearer_fight_gets_fewer_trials)
{
    OddsOptions options = {ODDS_SIMULATED, .trial_work = 10000000};
    Odds duel = odds_for(toy_fight(FIGHTS[0][0], FIGHTS[0][1]), options);
    Odds battle = odds_for(toy_fight("{name: A, count: 20, life: 9, skill: 50}",
                                     "{name: B, count: 20, life: 9, skill: 50}"),
                           options);
    cr_expect(battle.trials >= 10 && battle.trials * 10 < duel.trials);
}

Test(simulate, margins)
{
    expect_near(margin_of(0.5, 1000000), 0.00098, 1e-6);
    expect_near(margin_of(0, 1000), 3.8415 / 1003.8415, 1e-6);
    expect_near(margin_of(1, 1000), margin_of(0, 1000), 0);
}

Test(simulate, margins_hold_the_truth_nineteen_times_in_twenty)
{
    Position position = toy_fight("{name: A, skill: 50}", "{name: B, skill: 50}");
    int held = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Odds odds = odds_for(position, (OddsOptions){ODDS_SIMULATED, .trials = 500, .seed = seed});
        double gap = odds.results[0] - 2.0 / 3;
        held += (gap < 0 ? -gap : gap) <= margin_of(odds.results[0], odds.trials);
    }
    cr_expect(held >= 365 && held <= 395, "%d of 400", held);
}

Test(simulate, a_fight_that_is_too_dear_is_cut_short_and_says_so)
{
    Position position =
        toy_fight("{name: A, life: 90, skill: 50}", "{name: B, life: 90, skill: 50}");
    OddsOptions options = {ODDS_SIMULATED, .trial_work = 1000000,
                           .dearest_trial = 100 * step_work(position.setup)};
    Report report = {.arena = test_arena()};
    Odds odds;
    cr_assert(odds_of(test_arena(), &position, &options, &odds, &report));
    cr_expect(odds.last_round > 1 && odds.last_round <= 100, "%d", odds.last_round);
    cr_expect_eq(odds.results[UNDECIDED], 1);
    cr_assert_eq(node_count(report.warnings), 1);
    cr_expect(strstr(node_first(report.warnings)->text, "stopped after round") != NULL);
    options.trials = 20;
    odds = odds_for(position, options);
    cr_expect(odds.last_round == 0 && odds.results[UNDECIDED] == 0);
}
