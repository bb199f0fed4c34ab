/* Playing the trials of several turns side by side, each trial on the same dice for all. */
#ifndef ODDS_ADVICE_HEATS_H
#define ODDS_ADVICE_HEATS_H

#include "odds/advice/advice.h"

typedef struct Runner {
    const Turn *turn;
    unsigned char *won; /* by trial. The caller frees it */
    uint64_t trials, wins;
    uint64_t wanted;
    bool is_certain, certainly_wins; /* no die falls after his turn, so all trials are alike */
    double behind;                   /* the winner */
} Runner;

typedef struct Track {
    const Advice *advice;
    const OddsOptions *options;
    Runner *runners;
    int count;
    uint64_t trial_work;
    uint64_t budget, spent; /* in trials */
} Track;

/* Brings every runner up to the trials that are wanted of it. */
Solving run_heat(Track *track);

#endif
