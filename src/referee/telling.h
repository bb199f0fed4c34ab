/* A fight's events as a player would tell them: a paragraph for a turn, and no bookkeeping. */
#ifndef REFEREE_TELLING_H
#define REFEREE_TELLING_H

#include "text/node.h"

/*
 * A list of blocks, each with one of `heading`, `quote`, `items` (with a `title`) or `pieces`. A
 * piece is {text} with any `strong` and `working`, and the pieces of a block are run together.
 */
Node *tell_events(Arena *arena, const Node *view, const Node *events);

#endif
