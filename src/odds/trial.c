/* One fight played on to its end by the orders. */
#include "odds/trial.h"

#include <string.h>

#include "odds/state_table.h"

enum { STALEMATE_INTERVAL = 16, MAX_STEPS_IN_A_ROUND = 1 << 22 };

int trial_last_round(int first_round, int last_round)
{
    int most = first_round + MAX_SIMULATED_ROUNDS - 1;
    return last_round && last_round < most ? last_round : most;
}

/* How a fight stood when it was last looked at. */
typedef struct Glimpse {
    Random random;
    Fingerprint print;
} Glimpse;

/* The game may say so. Or no die has fallen since the last look, and all is as it was then. */
static bool is_stuck(const Context *cx, Glimpse *last)
{
    if (cx->setup->game->play.is_stalemate(cx))
        return true;
    Glimpse before = *last;
    *last = (Glimpse){.random = cx->random};
    if (cx->dice || cx->players || before.random.state != cx->random.state)
        return false;
    last->print = fingerprint_of(cx->state, cx->setup->state_size);
    return last->print.low == before.print.low && last->print.high == before.print.high;
}

/* Asking is dear. Most fights are over before the first time, and a long one is asked ever less. */
static bool is_time_to_ask(int round, int first_round)
{
    if (round % STALEMATE_INTERVAL != 0)
        return false;
    int intervals = round / STALEMATE_INTERVAL - (first_round - 1) / STALEMATE_INTERVAL;
    return (intervals & (intervals - 1)) == 0;
}

static bool is_too_dear(const Setup *setup, uint64_t steps)
{
    const Meter *meter = setup->meter;
    return meter && meter->limit && meter->work + steps * step_work(setup) > meter->limit;
}

static Trial play_after(Context *cx, StepEnd end, Trial trial, int last_round)
{
    const GamePlay *play = &cx->setup->game->play;
    StepEnd (*step)(Context *) = play->step;
    Glimpse glimpse = {.random = cx->random};
    int first_round = trial.round;
    for (;; end = STEP_GOES_ON, trial.round++) {
        int steps = 0;
        for (; end < STEP_ENDS_ROUND && steps < MAX_STEPS_IN_A_ROUND; steps++)
            end = step(cx);
        trial.steps += steps;
        if (end != STEP_ENDS_ROUND)
            break;
        if (trial.round >= last_round ||
            (is_time_to_ask(trial.round, first_round) && is_stuck(cx, &glimpse)))
            return trial;
        if (is_too_dear(cx->setup, trial.steps))
            return (Trial){.round = trial.round, .steps = trial.steps, .is_cut = true};
    }
    trial.endless = end != STEP_ENDS_FIGHT;
    trial.result = result_of(cx);
    return trial;
}

Trial trial_play_on(Context *cx, int round, int last_round)
{
    Trial trial = {.round = round};
    if (last_round && round > last_round)
        return trial;
    return play_after(cx, STEP_GOES_ON, trial, trial_last_round(round, last_round));
}

Trial trial_play(Context *cx, const Position *position, int last_round)
{
    if (position->answer_count == 0) {
        memcpy(cx->state, position->state, position->setup->state_size);
        return trial_play_on(cx, position->round, last_round);
    }
    StepEnd end = position_step(cx, position);
    Trial trial = {.round = position->round, .steps = 1};
    return play_after(cx, end, trial, trial_last_round(position->round, last_round));
}

bool may_be_solved(const Setup *setup)
{
    const GamePlay *play = &setup->game->play;
    return !play->may_be_solved || play->may_be_solved(setup);
}

/* Fitted to both games: the more that one keeps of a fighter, the more its rules look at. */
uint64_t step_work(const Setup *setup)
{
    enum { LEAST = 35, EACH_BYTE = 3, MOVING = 1000, EACH_IN_THE_WAY = 8 };
    uint64_t work = LEAST + EACH_BYTE * setup->game->regions[REGION_FIGHTERS].size;
    return may_be_solved(setup) ? work
                                : work + MOVING + EACH_IN_THE_WAY * (uint64_t)setup->fighter_count;
}

bool attach_meter(Arena *arena, Position *position, Meter *meter)
{
    Setup *copy = ARENA_NEW(arena, Setup, 1);
    if (!copy)
        return false;
    *copy = *position->setup;
    copy->meter = meter;
    position->setup = copy;
    return !copy->game->play.share_meter || copy->game->play.share_meter(copy, arena);
}

void warn_of_cut(Report *report, int round)
{
    warn_at(report, NULL,
            "this fight is so slow to play that it was stopped after round %d, and counts as "
            "undecided from there: --simulate N plays it to the end",
            round);
}

uint64_t roll_work(const Setup *setup)
{
    return step_work(setup) / 3;
}
