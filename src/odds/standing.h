/* How a fight stands where it stops: a byte for its result, then one for each fighter's tallies. */
#ifndef ODDS_STANDING_H
#define ODDS_STANDING_H

#include "odds/odds.h"

typedef struct Standing {
    uint8_t result; /* the first side of the winners, ALL_OUT or UNDECIDED */
    uint8_t tallies[MAX_FIGHTERS];
} Standing;

/* The bytes that a setup uses. */
static inline size_t standing_size(const Setup *setup)
{
    return 1 + (size_t)setup->fighter_count;
}

void standing_take(const Context *cx, Result result, Standing *standing);

/* Empty odds, to be counted into. False when memory runs out. */
bool odds_begin(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds);

/* Counts a standing with a chance, or a number of trials: doubles add whole numbers exactly. */
void odds_count(Odds *odds, const Setup *setup, const uint8_t *standing, double weight);

/* The weight of the fights that end, of all that were counted. */
double odds_ended(const Odds *odds, const Setup *setup);

/* Counts the position itself, and gives true, if no dice can ever hurt anyone in it again. */
bool odds_count_stalemate(Odds *odds, const Position *position);

/* Where the chart may stop: the share of the fights that end which it should hold. */
#define CHART_SHARE 0.995

/* The fights that ended, by the weights of odds_count(). */
typedef struct Endings {
    double *in_round; /* from the first, for MAX_SIMULATED_ROUNDS; may be NULL */
    double round_sum; /* weight times rounds since the first, over all of them */
} Endings;

/* Turns what was counted into chances. */
bool odds_finish(Arena *arena, Odds *odds, const Setup *setup, Endings endings);

#endif
