/* A tally that a comparison shows beside the wins: "any of the party burns Fate or is dead". */
#ifndef ODDS_COMPARE_WATCH_H
#define ODDS_COMPARE_WATCH_H

#include "odds/odds.h"

enum { MAX_WATCHES = 6 };

typedef struct Watch {
    const char *name; /* as it was typed */
    unsigned tallies; /* any one of them will do */
    int side;
    const char *fighter; /* by name, since a count moves him. NULL is anybody of the side */
} Watch;

/* Reads `[WHO.]TALLY[+TALLY]`. With no WHO it is about `side`. */
bool watch_read(Arena *arena, const Setup *setup, const Node *typed, int side, Watch *watch,
                Report *report);

double watch_chance(const Watch *watch, const Setup *setup, const Odds *odds);

/* "any Party out", or "Hans dead". */
const char *watch_heading(Arena *arena, const Setup *setup, const Watch *watch);

#endif
