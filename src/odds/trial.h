/* One fight played on to its end by the orders, with the dice of `cx->random`. */
#ifndef ODDS_TRIAL_H
#define ODDS_TRIAL_H

#include "engine/position.h"

enum { MAX_SIMULATED_ROUNDS = 1000 };

typedef struct Trial {
    Result result;
    int round; /* in which it stopped */
    uint64_t steps;
    bool is_cut;  /* by the limit of its meter */
    bool endless; /* a fault in the game: a round would not end */
} Trial;

/*
 *     Context cx = context_for(setup, state_new(arena, setup));
 *     cx.random = random_stream(seed, number);
 *     Trial trial = trial_play(&cx, position, 0);
 *
 * It leaves the last state in the context. A `last_round` of 0 sets no limit but that on simulated
 * rounds.
 */
Trial trial_play(Context *cx, const Position *position, int last_round);

/* The same from the context's own state, which is between two steps of this round. */
Trial trial_play_on(Context *cx, int round, int last_round);

/* The round after which a simulated fight is undecided. */
int trial_last_round(int first_round, int last_round);

bool may_be_solved(const Setup *setup);

/* What one step of this setup is taken to cost, in the units of a Budget's work. */
uint64_t step_work(const Setup *setup);

/*
 * Gives the position a copy of its setup that counts, on this meter, the work which step_work()
 * cannot foresee. One thread at a time may play it. False when memory runs out.
 */
bool attach_meter(Arena *arena, Position *position, Meter *meter);

void warn_of_cut(Report *report, int round);

/* What each roll adds to a step that is run down the branches of its dice. */
uint64_t roll_work(const Setup *setup);

#endif
