/*
 * A turn, and the fight after it by the orders. In trial N every turn meets the same dice: each
 * fighter has a stream for each kind of roll, so his third to-hit die is the same in all of them.
 */
#ifndef ODDS_ADVICE_PLAYOUT_H
#define ODDS_ADVICE_PLAYOUT_H

#include "odds/advice/turns.h"
#include "odds/state_table.h"
#include "odds/trial.h"

typedef struct Playout {
    Dice dice;
    Players players;
    Script script;
    Context cx;    /* with the state in which the last trial stopped */
    uint64_t seed; /* of this trial */
    uint32_t *rolled;
    size_t stream_count;
    uint64_t dice_count; /* in this trial so far */
    uint64_t dice_print; /* stands for which dice those were, in whatever order */
} Playout;

/* False when memory runs out. */
bool playout_open(Playout *playout, Arena *arena, const Opening *opening, const Turn *turn);

/* A `last_round` of 0 plays it to the end. */
Trial playout_play(Playout *playout, const Position *position, Random trial, int last_round);

/* What the trial just played is taken to have cost, in the units of a Budget's work. */
uint64_t playout_work(const Playout *playout, Trial trial);

/* The first part of a trial, as far as the turn goes. Gives the round that it has come to. */
int playout_begin(Playout *playout, const Position *position, Random trial);

/* Alike for two turns that have come to the same state in one trial, with the same dice to come. */
Fingerprint playout_fingerprint(const Playout *playout, int round);

#endif
