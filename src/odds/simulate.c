/*
 * Odds by playing the fight many times. A trial's dice come from the seed and its own number, and
 * all that is added up is whole numbers, so the result does not depend on how trials are shared
 * out.
 */
#include <stdlib.h>
#include <string.h>

#include "odds/walk.h"

enum {
    LANES = 64,           /* tasks at a time */
    LONE_LANES = 8,       /* with no threads to keep busy, progress can be told more often */
    SLICE_WORK = 2000000, /* of one task */
    PILOT_TRIALS = 32,
    PILOT_SHARE = 16, /* it takes this part of the work allowed, at most */
    USUAL_TRIAL_WORK = 900000000,
    LONGER_TRIAL_WORK = 2000000000, /* where the usual gives fewer than FINE_TRIALS */
    FINE_TRIALS = 2000,
    DEAREST_TRIAL = 900000000,
    IDLE_TRIALS = 100, /* where nothing came of any trial of the pilot's */
    IDLE_SHARE = 4,
    MOST_CHOSEN_TRIALS = 1000000,
    MOST_STATES_TO_WALK = 100000,
    MOST_WORK_TO_WALK = 400000000,
    WALK_SAVING = 16 /* a walk takes about this part of the rules' time, or less */
};

/* What one task after another counts into. */
typedef struct Lane {
    Arena arena;
    void *state;
    Odds odds;
    double *stopped; /* in a walk, by standing */
    double *in_round;
    bool endless;
} Lane;

typedef struct Simulation {
    const Position *position;
    const OddsOptions *options;
    int last_round;
    uint64_t trials;
    uint64_t trial_work;
    bool is_idle, is_cut;
    Walk walk;
    bool walks;
    uint64_t done, slice;
    Lane lanes[LANES];
} Simulation;

static void play_trials(const Simulation *simulation, Lane *lane, uint64_t first, uint64_t end)
{
    const Position *position = simulation->position;
    Context cx = context_for(position->setup, lane->state);
    for (uint64_t number = first; number < end && !lane->endless; number++) {
        cx.random = random_stream(simulation->options->seed, number);
        Trial trial = trial_play(&cx, position, simulation->last_round);
        Standing standing;
        standing_take(&cx, trial.result, &standing);
        odds_count(&lane->odds, cx.setup, (const uint8_t *)&standing, 1);
        lane->in_round[trial.round - position->round] += trial.result.kind != RESULT_UNDECIDED;
        lane->endless = trial.endless;
    }
}

static void walk_slice(const Simulation *simulation, Lane *lane, uint64_t first, uint64_t end)
{
    walk_trials(&simulation->walk, (WalkTrials){.seed = simulation->options->seed,
                                                .first = first,
                                                .end = end,
                                                .most_rounds = simulation->last_round -
                                                               simulation->position->round + 1,
                                                .stopped = lane->stopped,
                                                .in_round = lane->in_round});
}

/* A lane's memory is its own arena's, which also keeps threads off one another's cache lines. */
static bool open_lane(const Simulation *simulation, Lane *lane)
{
    const Position *position = simulation->position;
    if (!lane->state) {
        lane->state = state_copy(&lane->arena, position->setup, position->state);
        odds_begin(&lane->arena, position, simulation->options, &lane->odds);
        lane->in_round = ARENA_NEW(&lane->arena, double, MAX_SIMULATED_ROUNDS);
        if (simulation->walks)
            lane->stopped = ARENA_NEW(&lane->arena, double, simulation->walk.graph.standings.count);
    }
    return !lane->arena.failed;
}

static void run_slice(void *data, size_t index)
{
    Simulation *simulation = data;
    Lane lane = simulation->lanes[index];
    uint64_t first = simulation->done + index * simulation->slice;
    uint64_t end = first + simulation->slice;
    if (open_lane(simulation, &lane))
        (simulation->walks ? walk_slice : play_trials)(
            simulation, &lane, first, end < simulation->trials ? end : simulation->trials);
    simulation->lanes[index] = lane;
}

static uint64_t work_allowed(const OddsOptions *options)
{
    return options->trial_work ? options->trial_work : USUAL_TRIAL_WORK;
}

static uint64_t dearest_trial(const OddsOptions *options)
{
    if (options->trials)
        return 0;
    return options->dearest_trial ? options->dearest_trial : DEAREST_TRIAL;
}

static bool came_to_nothing(const Context *cx, const Position *position, Trial trial)
{
    const Context start = context_for(position->setup, (void *)position->state);
    Standing before;
    Standing after;
    standing_take(&start, (Result){RESULT_UNDECIDED}, &before);
    standing_take(cx, trial.result, &after);
    return memcmp(&before, &after, standing_size(cx->setup)) == 0;
}

/* Plays a few trials to count what one costs. */
static Solving pilot(Simulation *simulation, Arena *scratch)
{
    Position position = *simulation->position;
    Meter meter = {.limit = dearest_trial(simulation->options)};
    void *state = state_copy(scratch, position.setup, position.state);
    if (!state || !attach_meter(scratch, &position, &meter))
        return SOLVING_NO_MEMORY;
    Context cx = context_for(position.setup, state);
    uint64_t most = work_allowed(simulation->options) / PILOT_SHARE;
    uint64_t count = 0;
    Trial trial = {0};
    simulation->is_idle = !simulation->options->last_round;
    do {
        cx.random = random_stream(0, count++);
        trial = trial_play(&cx, &position, simulation->last_round);
        meter.work += (trial.steps + 1) * step_work(cx.setup);
        simulation->is_idle &= came_to_nothing(&cx, &position, trial);
    } while (count < PILOT_TRIALS && count * PILOT_TRIALS < simulation->trials &&
             meter.work < most && !trial.endless && !trial.is_cut);
    simulation->trial_work = meter.work / count + 1;
    simulation->is_cut = trial.is_cut;
    if (trial.is_cut)
        simulation->last_round = trial.round;
    return trial.endless ? SOLVING_ENDLESS : SOLVED;
}

/* The highest of 1, 2, 5, 10, 20... that fits. */
static uint64_t trials_within(uint64_t work, uint64_t trial_work, uint64_t most)
{
    uint64_t trials = 1;
    for (int rung = 0; trials < most; rung++) {
        uint64_t more = rung % 3 == 1 ? trials / 2 * 5 : trials * 2;
        if (more * trial_work > work)
            break;
        trials = more;
    }
    return trials;
}

static uint64_t choose_trials(const Simulation *simulation)
{
    const OddsOptions *options = simulation->options;
    uint64_t each = simulation->trial_work;
    if (simulation->is_idle)
        return trials_within(work_allowed(options) / IDLE_SHARE, each, IDLE_TRIALS);
    uint64_t trials = trials_within(work_allowed(options), each, MOST_CHOSEN_TRIALS);
    return trials < FINE_TRIALS && !options->trial_work
               ? trials_within(LONGER_TRIAL_WORK, each, FINE_TRIALS)
               : trials;
}

/* Looks for the graph only for as long as it could pay. Counts decide, so all machines agree. */
static Solving try_to_walk(Simulation *simulation)
{
    const OddsOptions *options = simulation->options;
    if (options->every_die || simulation->is_cut || !may_be_solved(simulation->position->setup))
        return SOLVED;
    double work = (double)simulation->trials * (double)simulation->trial_work / WALK_SAVING;
    OddsOptions limits = {
        .last_round = options->last_round,
        .budget = {.states = MOST_STATES_TO_WALK,
                   .work = work < MOST_WORK_TO_WALK ? (uint64_t)work + 1 : MOST_WORK_TO_WALK,
                   .bytes = 32U << 20}};
    Solving solving = walk_prepare(&simulation->walk, simulation->position, &limits);
    simulation->walks = solving == SOLVED;
    if (simulation->walks)
        simulation->trial_work = simulation->trial_work / WALK_SAVING + 1;
    else
        walk_free(&simulation->walk);
    return solving == SOLVING_OVER_BUDGET || solving == SOLVING_TOO_DEEP ? SOLVED : solving;
}

static Solving run_slices(Simulation *simulation)
{
    const Work *work = &simulation->options->work;
    simulation->slice = SLICE_WORK / simulation->trial_work + 1;
    while (simulation->done < simulation->trials) {
        uint64_t slices = (simulation->trials - simulation->done - 1) / simulation->slice + 1;
        size_t most = has_threads(work) ? LANES : LONE_LANES;
        size_t count = slices < most ? (size_t)slices : most;
        work_in_parallel(work, count, run_slice, simulation);
        for (size_t i = 0; i < count; i++)
            if (simulation->lanes[i].endless || simulation->lanes[i].arena.failed)
                return simulation->lanes[i].endless ? SOLVING_ENDLESS : SOLVING_NO_MEMORY;
        simulation->done += count * simulation->slice;
        double fraction = (double)simulation->done / (double)simulation->trials;
        if (fraction < 1 && !work_goes_on(work, "Simulating", fraction))
            return SOLVING_CANCELLED;
    }
    return SOLVED;
}

static void add_lane(const Simulation *simulation, const Lane *lane, Odds *odds, Endings *endings)
{
    const Setup *setup = simulation->position->setup;
    const Graph *graph = &simulation->walk.graph;
    for (uint32_t i = 0; i < graph->standings.count; i++)
        odds_count(odds, setup, graph_standing(graph, i), lane->stopped[i]);
    for (int result = 0; result < RESULTS; result++)
        odds->results[result] += lane->odds.results[result];
    for (int side = 0; side < setup->side_count; side++) {
        odds->wiped_out[side] += lane->odds.wiped_out[side];
        for (int set = 0; set < 1 << setup->game->tally_count; set++)
            odds->together[side][set] += lane->odds.together[side][set];
    }
    for (int who = 0; who < setup->fighter_count; who++)
        for (int tally = 0; tally < MAX_TALLIES; tally++)
            odds->tallies[who][tally] += lane->odds.tallies[who][tally];
    for (int round = 0; round < MAX_SIMULATED_ROUNDS; round++) {
        endings->round_sum += lane->in_round[round] * round;
        if (endings->in_round)
            endings->in_round[round] += lane->in_round[round];
    }
}

static Solving simulate(Simulation *simulation, Arena *arena, Odds *odds)
{
    const OddsOptions *options = simulation->options;
    const Setup *setup = simulation->position->setup;
    double in_round[MAX_SIMULATED_ROUNDS] = {0};
    Endings endings = {.in_round = options->no_chart ? NULL : in_round};
    Solving solving = SOLVED;
    if (!odds_count_stalemate(odds, simulation->position)) {
        Arena scratch = {0};
        solving = pilot(simulation, &scratch);
        arena_free(&scratch);
        if (solving == SOLVED && !options->trials)
            simulation->trials = choose_trials(simulation);
        if (solving == SOLVED)
            solving = try_to_walk(simulation);
        if (solving == SOLVED)
            solving = run_slices(simulation);
    }
    if (solving != SOLVED)
        return solving;
    for (int i = 0; i < LANES && simulation->lanes[i].state; i++)
        add_lane(simulation, &simulation->lanes[i], odds, &endings);
    odds->trials = simulation->trials;
    return odds_finish(arena, odds, setup, endings) ? SOLVED : SOLVING_NO_MEMORY;
}

bool odds_simulate(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds,
                   Report *report)
{
    Simulation *simulation = calloc(1, sizeof *simulation);
    if (!simulation || !odds_begin(arena, position, options, odds)) {
        free(simulation);
        return out_of_memory(report);
    }
    odds->solving = SOLVING_NOT_TRIED;
    odds->seed = options->seed;
    simulation->position = position;
    simulation->options = options;
    simulation->last_round = trial_last_round(position->round, options->last_round);
    simulation->trials = options->trials ? options->trials : MOST_CHOSEN_TRIALS;
    Solving solving = simulate(simulation, arena, odds);
    if (simulation->is_cut) {
        odds->last_round = simulation->last_round;
        warn_of_cut(report, odds->last_round);
    }
    for (int i = 0; i < LANES; i++)
        arena_free(&simulation->lanes[i].arena);
    walk_free(&simulation->walk);
    free(simulation);
    if (solving == SOLVING_NO_MEMORY)
        return out_of_memory(report);
    return solving == SOLVED || solving_failed(report, solving);
}
