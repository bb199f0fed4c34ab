/* The scenario of one row: a copy, edited as its author might, and loaded like any other. */
#ifndef ODDS_COMPARE_VARIANT_H
#define ODDS_COMPARE_VARIANT_H

#include "odds/compare/axis.h"

/* `picks` holds the index of a value for each axis. NULL on failure. */
const Setup *variant_load(Arena *arena, const Setup *base, const Axis *axes, int axis_count,
                          const int *picks, Report *report);

#endif
