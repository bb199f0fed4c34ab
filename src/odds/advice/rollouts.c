/*
 * Weighs the turns by playing the fight out after each. They are compared trial by trial, in stages
 * that double, and losers are dropped between the stages. Effort is counted in steps, so a seed
 * repeats on any machine.
 */
#include <math.h>
#include <stdlib.h>

#include "odds/advice/heats.h"
#include "odds/advice/playout.h"

enum {
    DUEL_WORK = 100000000,
    MOST_WORK = 1500000000,
    FEWEST_RUNS = 8, /* a budget is so many times the finalists' trials, at least */
    PILOT_TRIALS = 16,
    FEWEST_TRIALS = 8,
    DEAREST_TRIAL = 250000000,
    FEWEST_TURNS = 3, /* the orders, and two to choose between */
    FEWEST_FINALISTS = 2,
    PLACED = 5,
    TWO_POINT_TRIALS = 2500 /* bring any margin under 2 points */
};

/* In standard errors: what a margin spans, and how far behind a clear loser is. */
static const double MARGIN_Z = 1.959963984540054;
static const double CLEAR_Z = 3;

typedef struct Race {
    Track track;    /* its first runner follows the orders, and is only there to compare with */
    Runner **field; /* those still in the race, best first */
    int field_count;
    uint64_t distance; /* the finalists' trials */
    bool is_diceless;  /* when it is played by the orders alone */
} Race;

/* How far a runner is behind the leader over the trials that both have played. */
typedef struct Gap {
    double mean, error;
} Gap;

static Gap gap_to(const Runner *leader, const Runner *runner)
{
    uint64_t trials = runner->trials < leader->trials ? runner->trials : leader->trials;
    int64_t sum = 0;
    int64_t differing = 0;
    for (uint64_t i = 0; i < trials; i++) {
        sum += leader->won[i] - runner->won[i];
        differing += leader->won[i] != runner->won[i];
    }
    /* One more trial each way keeps the error honest where few have differed. */
    double n = (double)trials;
    double spread = (double)differing + 2 - (double)sum * (double)sum / (n + 2);
    return (Gap){(double)sum / n, sqrt(spread) / n};
}

static bool is_close(Gap gap)
{
    return gap.mean <= MARGIN_Z * gap.error;
}

static int by_wins(const void *a, const void *b)
{
    const Runner *first = *(Runner *const *)a;
    const Runner *second = *(Runner *const *)b;
    if (first->wins != second->wins)
        return first->wins > second->wins ? -1 : 1;
    return first < second ? -1 : 1;
}

/* Drops the clear losers, and then the last, until the stages to come can afford the field. */
static void thin_field(Race *race, uint64_t trials, uint64_t next)
{
    uint64_t stages = 1;
    for (uint64_t later = next; later < race->distance; later *= 2)
        stages++;
    uint64_t for_heats = race->track.budget - race->track.budget / 5;
    uint64_t left = for_heats > race->track.spent ? for_heats - race->track.spent : 0;
    uint64_t room = race->track.options->trials ? UINT64_MAX : left / stages / (next - trials);
    int kept = 1;
    for (int i = 1; i < race->field_count; i++) {
        Gap gap = gap_to(race->field[0], race->field[i]);
        if (gap.mean <= CLEAR_Z * gap.error && (kept < FEWEST_FINALISTS || (uint64_t)kept < room))
            race->field[kept++] = race->field[i];
    }
    race->field_count = kept;
}

static uint64_t next_stage(const Race *race, uint64_t trials)
{
    return 2 * trials < race->distance ? 2 * trials : race->distance;
}

static Solving run_stages(Race *race)
{
    uint64_t trials = race->distance;
    uint64_t affordable = race->track.budget / 4 / (uint64_t)race->track.count;
    while (trials / 2 >= FEWEST_TRIALS && (trials > affordable || trials * 4 > race->distance))
        trials = (trials + 1) / 2;
    for (;;) {
        race->track.runners[0].wanted = trials;
        for (int i = 0; i < race->field_count; i++)
            race->field[i]->wanted = trials;
        Solving solving = run_heat(&race->track);
        qsort(race->field, (size_t)race->field_count, sizeof(Runner *), by_wins);
        if (solving != SOLVED || trials == race->distance)
            return solving;
        uint64_t next = next_stage(race, trials);
        thin_field(race, trials, next);
        trials = next;
    }
}

/* The luck of the first trials is common to all, so one that was dropped is placed by its gap. */
static Verdict verdict_on(const Race *race, const Runner *runner)
{
    const Runner *winner = race->field[0];
    Gap gap = gap_to(winner, runner);
    Verdict verdict = {.turn = runner->turn,
                       .win = (double)runner->wins / (double)runner->trials,
                       .trials = runner->trials,
                       .is_close = is_close(gap)};
    verdict.margin = margin_of(verdict.win, runner->trials);
    if (runner->trials == race->distance)
        return verdict;
    double best = (double)winner->wins / (double)winner->trials;
    double own = MARGIN_Z * gap.error;
    double shared = margin_of(best, winner->trials);
    verdict.win = best > gap.mean ? best - gap.mean : 0;
    verdict.margin = sqrt(own * own + shared * shared);
    return verdict;
}

static Runner *winner_of(const Race *race)
{
    Runner *winner = race->field[0];
    for (Runner *runner = race->track.runners + 1; runner < race->track.runners + race->track.count;
         runner++)
        if (runner->trials == race->distance && by_wins(&runner, &winner) < 0)
            winner = runner;
    return winner;
}

static int by_estimate(const void *a, const void *b)
{
    const Runner *first = *(Runner *const *)a;
    const Runner *second = *(Runner *const *)b;
    if (first->behind != second->behind)
        return first->behind < second->behind ? -1 : 1;
    if (first->trials != second->trials)
        return first->trials > second->trials ? -1 : 1;
    return first < second ? -1 : 1;
}

/*
 * One that was dropped but seems better than the winner has to run on. While the budget lasts, so
 * do those that would be listed just after it, and then any that are still close. False if none do.
 */
static bool grant_appeals(Race *race, const Runner *winner)
{
    uint64_t promised = race->track.spent;
    for (int place = 0; place < race->track.count - 1; place++) {
        Runner *runner = race->field[place];
        uint64_t more = next_stage(race, runner->trials) - runner->trials;
        uint64_t budget = race->track.budget + (runner->behind == 0 ? race->track.budget / 4 : 0);
        bool has_case = place < PLACED || is_close(gap_to(winner, runner));
        if (runner->behind < 0 || (has_case && promised + more <= budget)) {
            runner->wanted = runner->trials + more;
            promised += more;
        }
    }
    return promised > race->track.spent;
}

static Solving hear_appeals(Race *race)
{
    for (Solving solving = SOLVED;; solving = run_heat(&race->track)) {
        if (solving != SOLVED)
            return solving;
        Runner *winner = winner_of(race);
        for (int i = 1; i < race->track.count; i++) {
            race->field[i - 1] = &race->track.runners[i];
            race->track.runners[i].behind = gap_to(winner, &race->track.runners[i]).mean;
        }
        qsort(race->field, (size_t)race->track.count - 1, sizeof(Runner *), by_estimate);
        bool is_granted = grant_appeals(race, winner);
        race->field[0] = winner;
        if (!is_granted)
            return SOLVED;
    }
}

/* The finalists get the most trials that leave enough for the heats. A small fight is kept quick.
 */
static void set_distance(Race *race)
{
    static const uint64_t rungs[] = {
        40000, 20000, 10000, 5000, TWO_POINT_TRIALS, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1};
    uint64_t fighters = (uint64_t)race->track.advice->opening.position.setup->fighter_count;
    uint64_t scale = 2 * fighters - 3;
    uint64_t work = DUEL_WORK * scale < MOST_WORK ? DUEL_WORK * scale : MOST_WORK;
    race->track.budget = work / race->track.trial_work + 1;
    for (int i = 0; i < COUNT_OF(rungs); i++) {
        race->distance = rungs[i];
        uint64_t most = rungs[i] == TWO_POINT_TRIALS ? (uint64_t)MOST_WORK / 4 * 9 : MOST_WORK;
        if (rungs[i] > TWO_POINT_TRIALS
                ? rungs[i] * (uint64_t)race->track.count <= race->track.budget / 2
                : rungs[i] * FEWEST_RUNS * race->track.trial_work <= most)
            break;
    }
    if (race->track.budget < race->distance * FEWEST_RUNS)
        race->track.budget = race->distance * FEWEST_RUNS;
}

/* Plays a few trials by the orders to count what one costs. False when memory runs out. */
static bool pilot(Arena *arena, Advice *advice, Race *race)
{
    Opening opening = advice->opening;
    Meter meter = {.limit = race->track.options->trials ? 0 : DEAREST_TRIAL};
    Playout playout;
    if (!attach_meter(arena, &opening.position, &meter) ||
        !playout_open(&playout, arena, &opening, advice->turns.items))
        return false;
    uint64_t count = 0;
    do {
        Trial trial = playout_play(&playout, &opening.position, random_stream(0, count++), 0);
        meter.work += playout_work(&playout, trial);
        advice->last_round = trial.is_cut ? trial.round : 0;
        race->is_diceless = playout.dice_count == 0;
    } while (count < PILOT_TRIALS && meter.work < MOST_WORK / 100 && !race->is_diceless);
    race->track.trial_work = meter.work / count + 1;
    return true;
}

/* Where even the first heat would take too long, keeps turns from all along the list. */
static void leave_turns_out(Advice *advice, uint64_t trial_work)
{
    Turns *turns = &advice->turns;
    uint64_t affordable = MOST_WORK / 2 / FEWEST_TRIALS / trial_work;
    int kept = affordable < (uint64_t)turns->count ? (int)affordable : turns->count;
    kept = kept > FEWEST_TURNS ? kept : FEWEST_TURNS;
    if (kept >= turns->count)
        return;
    for (int i = 1; i < kept; i++)
        turns->items[i] = turns->items[1 + (i - 1) * (turns->count - 1) / (kept - 1)];
    advice->unweighed = turns->count - kept;
    advice->verdict_count = kept - 1;
    turns->count = kept;
}

/* A turn after which no die falls needs but one trial. Gives whether nothing comes of any turn. */
static bool find_certainties(Arena *arena, const Track *track)
{
    const Advice *advice = track->advice;
    bool are_idle = !advice->last_round && !advice->unweighed;
    Playout playout;
    if (!playout_open(&playout, arena, &advice->opening, NULL))
        return false;
    for (Runner *runner = track->runners; runner < track->runners + track->count; runner++) {
        playout.script.turn = runner->turn;
        Trial trial =
            playout_play(&playout, &advice->opening.position, (Random){0}, advice->last_round);
        runner->is_certain = playout.dice_count == 0 && !trial.endless;
        runner->certainly_wins = side_is_in(trial.result.winners, advice->side);
        are_idle &= runner->is_certain && trial.result.kind == RESULT_UNDECIDED;
    }
    return are_idle;
}

static void plan_effort(Race *race)
{
    uint64_t trials = race->track.options->trials;
    set_distance(race);
    if (trials) {
        race->distance = trials;
        race->track.budget = trials * (uint64_t)race->track.count;
    }
}

Solving roll_out(Arena *arena, Advice *advice, const OddsOptions *options)
{
    Race race = {{advice, options}};
    if (!pilot(arena, advice, &race))
        return SOLVING_NO_MEMORY;
    if (!options->trials)
        leave_turns_out(advice, race.track.trial_work);
    race.track.count = advice->turns.count;
    race.track.runners = ARENA_NEW(arena, Runner, race.track.count);
    race.field = arena_alloc(arena, (size_t)race.track.count, sizeof(Runner *));
    if (!race.track.runners || !race.field)
        return SOLVING_NO_MEMORY;
    for (int i = 0; i < race.track.count; i++) {
        race.track.runners[i].turn = &advice->turns.items[i];
        if (i > 0)
            race.field[race.field_count++] = &race.track.runners[i];
    }
    advice->is_idle = race.is_diceless && find_certainties(arena, &race.track);
    plan_effort(&race);
    Solving solving = run_stages(&race);
    if (solving == SOLVED)
        solving = hear_appeals(&race);
    for (int i = 0; i < race.track.count && solving == SOLVED; i++)
        *(i ? &advice->verdicts[i - 1] : &advice->by_orders) =
            verdict_on(&race, &race.track.runners[i]);
    for (int i = 0; i < race.track.count; i++)
        free(race.track.runners[i].won);
    return solving;
}
