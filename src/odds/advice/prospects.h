/* The choices between two battles, ranked by what each does to a fighter's odds in a duel. */
#ifndef ODDS_ADVICE_PROSPECTS_H
#define ODDS_ADVICE_PROSPECTS_H

#include "odds/odds.h"

/*
 * From a campaign's `trials`: a list of {fighter, against, ground, win, exact, margin, options}.
 * The options are {name, command, cost, win, gain}, best first. NULL on failure.
 */
Node *prospects_from(Arena *arena, const Game *game, const Node *trials, const OddsOptions *options,
                     Report *report);

void prospects_print(Text *out, const Node *prospects, bool all, int columns);

#endif
