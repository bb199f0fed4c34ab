/* An item as books and players write it, taken apart in one way for both games and every reader. */
#ifndef ENGINE_WORDING_H
#define ENGINE_WORDING_H

#include "text/node.h"

/* "2 best swords (gromril) with scabbards". */
typedef struct Wording {
    int count;
    bool is_counted;       /* the text gives a count */
    const char *uncounted; /* all of it but the count */
    const char *name;      /* what stands before any bracket or "with" */
    const char *bracket;   /* what is inside all its brackets, with commas between */
    const char *tail;      /* whatever else follows the name */
} Wording;

/* Counts are "2x Dagger", "Dagger x2", "Dagger (2)", "two daggers", "a brace of pistols". */
Wording wording_of(Arena *arena, const char *text);

/* A text cut at each comma, semicolon, "and" and "&" that is outside brackets. */
Node *parts_of(Arena *arena, const char *text);

#endif
