/* The simulator and the solver, from a scenario that is loaded already. */
#include "bench.h"
#include "odds/odds.h"
#include "odds/trial.h"
#include "scenarios.h"

typedef struct Timed {
    Position position;
    OddsOptions options;
    Odds odds; /* its numbers only: its lists are gone */
} Timed;

static void work_out_odds(void *data)
{
    Timed *timed = data;
    Arena arena = {0};
    Report report = {.arena = &arena};
    insist(odds_of(&arena, &timed->position, &timed->options, &timed->odds, &report), &report);
    arena_free(&arena);
}

static double duels_for(Position position, OddsOptions options)
{
    return in_duels(best_time(work_out_odds, &(Timed){position, options}, cpu_seconds));
}

static void measure_share(const char *name, Position position, OddsOptions options, int target)
{
    double share = 100 * (double)options.trials / duels_for(position, options);
    print_row(name, FORMAT("%.*f%% of the loop's rate", share < 20, share),
              target ? FORMAT("%d%%", target) : NULL, share >= target);
}

static void measure_threads(Position position)
{
    Timed timed[2];
    double times[2];
    for (int i = 0; i < 2; i++) {
        timed[i] = (Timed){position, {ODDS_SIMULATED, .trials = 256, .work = on_threads(i + 1)}};
        times[i] = best_time(work_out_odds, &timed[i], wall_seconds);
    }
    bool is_same = timed[0].odds.mean_round == timed[1].odds.mean_round;
    for (int result = 0; result < RESULTS; result++)
        is_same &= timed[0].odds.results[result] == timed[1].odds.results[result];
    print_row("That battle on two threads, against one",
              FORMAT("%.2f times as fast, with %s result", times[0] / times[1],
                     is_same ? "the same" : "a different"),
              "1.8", is_same && times[0] / times[1] >= 1.8);
}

/* Each battle is timed alone, so that its runs are as short as the hand loop's. */
static double seconds_a_battle(const Position *position)
{
    enum { BATTLES = 100, RUNS = 10 };
    Context cx = context_for(position->setup, state_new(bench_arena(), position->setup));
    insist(cx.state != NULL, &(Report){0});
    double least[BATTLES];
    for (int run = 0; run < RUNS * BATTLES; run++) {
        int battle = run % BATTLES;
        cx.random = random_stream(0, (uint64_t)battle);
        double start = cpu_seconds();
        (void)trial_play(&cx, position, 0);
        double time = cpu_seconds() - start;
        least[battle] = run == battle || time < least[battle] ? time : least[battle];
    }
    double sum = 0;
    for (int battle = 0; battle < BATTLES; battle++)
        sum += least[battle];
    return sum / BATTLES;
}

static void give_up_solving(void *position)
{
    Arena arena = {0};
    Odds odds;
    insist(odds_solve(&arena, position, &(OddsOptions){0}, &odds) == SOLVING_OVER_BUDGET,
           &(Report){.message = "the solver was expected to give up"});
    arena_free(&arena);
}

void measure_engine(void)
{
    Position plain = reference_case("wfrp2e.yaml", "plain duel");
    Position usual = position_of(USUAL_DUEL);
    Position battle = position_of(TWO_WARBANDS);
    OddsOptions every_die = {ODDS_SIMULATED, .trials = 5000, .every_die = true};
    measure_share("`plain duel`, simulated", plain,
                  (OddsOptions){ODDS_SIMULATED, .trials = 1000000}, 30);
    measure_share("The same with `--every-die`", plain, every_die, 10);
    measure_share("A WFRP duel under the default rules, simulated", usual, every_die, 0);
    print_duels("The solver giving that duel up",
                in_duels(best_time(give_up_solving, &usual, cpu_seconds)), 0);
    print_duels("`plain duel`, exact", duels_for(plain, (OddsOptions){ODDS_EXACT}), 10000);
    print_duels(
        "`plain two v two`, exact",
        duels_for(reference_case("wfrp2e.yaml", "plain two v two"), (OddsOptions){ODDS_EXACT}),
        100000);
    print_duels("One Mordheim battle of 12 against 15 in the ruins",
                in_duels(seconds_a_battle(&battle)), 15000);
    measure_threads(battle);
}
