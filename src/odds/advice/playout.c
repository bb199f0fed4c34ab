#include "odds/advice/playout.h"

#include <string.h>

enum { DIE_WORK = 40 };

static Face common_face(Dice *dice, Context *cx, const Roll *roll)
{
    Playout *playout = (Playout *)dice;
    uint64_t stream = (uint64_t)(roll->who + 1) * cx->setup->game->roll_count + roll->kind;
    Random random = random_stream(playout->seed, stream << 32 | playout->rolled[stream]++);
    playout->dice_count++;
    playout->dice_print += random.state;
    return (Face){.value = random_face(&random, roll->sides)};
}

static bool scripted_choice(Players *players, Context *cx, const Question *question, Choice *choice)
{
    Playout *playout = (Playout *)((char *)players - offsetof(Playout, players));
    return script_answers(&playout->script, cx, question, choice);
}

bool playout_open(Playout *playout, Arena *arena, const Opening *opening, const Turn *turn)
{
    const Setup *setup = opening->position.setup;
    *playout =
        (Playout){.dice = {.face = common_face},
                  .players = {scripted_choice},
                  .script = {.opening = &opening->question, .turn = turn},
                  .cx = context_for(setup, arena_alloc(arena, 1, setup->state_size)),
                  .stream_count = (size_t)(setup->fighter_count + 1) * setup->game->roll_count};
    playout->rolled = ARENA_NEW(arena, uint32_t, playout->stream_count);
    playout->cx.dice = &playout->dice;
    return !arena->failed;
}

int playout_begin(Playout *playout, const Position *position, Random trial)
{
    Context *cx = &playout->cx;
    playout->seed = trial.state;
    memset(playout->rolled, 0, playout->stream_count * sizeof *playout->rolled);
    playout->dice_count = playout->dice_print = 0;
    playout->script.done = 0;
    cx->players = &playout->players;
    StepEnd end = position_step(cx, position);
    while (end == STEP_GOES_ON && script_goes_on(&playout->script))
        end = cx->setup->game->play.step(cx);
    cx->players = NULL;
    return position->round + (end == STEP_ENDS_ROUND);
}

Trial playout_play(Playout *playout, const Position *position, Random trial, int last_round)
{
    return trial_play_on(&playout->cx, playout_begin(playout, position, trial), last_round);
}

Fingerprint playout_fingerprint(const Playout *playout, int round)
{
    Fingerprint print = fingerprint_of(playout->cx.state, playout->cx.setup->state_size);
    return (Fingerprint){print.low + playout->dice_print, print.high + (uint64_t)round};
}

uint64_t playout_work(const Playout *playout, Trial trial)
{
    return (trial.steps + 2) * step_work(playout->cx.setup) + playout->dice_count * DIE_WORK;
}
