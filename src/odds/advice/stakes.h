/* What a side that could give up its battle stands to lose for good by fighting on. */
#ifndef ODDS_ADVICE_STAKES_H
#define ODDS_ADVICE_STAKES_H

#include "odds/odds.h"

/*
 * {side, win, margin, heroes_lost, heroes_maimed, others_lost, gold_lost}: the means over battles
 * that the orders play on. NULL on failure.
 */
Node *stakes_of(Arena *arena, const Position *position, int side, const OddsOptions *options,
                Report *report);

void stakes_print(Text *out, const Node *stakes, int columns);

#endif
