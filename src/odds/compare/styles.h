/* How far a battle's odds can be trusted: each side's chance in each style of play. */
#ifndef ODDS_COMPARE_STYLES_H
#define ODDS_COMPARE_STYLES_H

#include "odds/odds.h"

/* A list of {side, style, win, margin}, or NULL. The other sides keep their own orders. */
Node *styles_tried(Arena *arena, const Setup *setup, const OddsOptions *options, Report *report);

void styles_print(Text *out, const Node *styles, int columns);

#endif
