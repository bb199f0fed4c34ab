/*
 * A step changes a few words of a state, however many fighters it holds. So the solver notes those
 * words and puts them back, rather than copy and hash the whole state for every branch. A state's
 * fingerprint is then a sum over its words, and a change adds only its difference.
 */
#ifndef ODDS_STATE_CHANGES_H
#define ODDS_STATE_CHANGES_H

#include "odds/state_table.h"

typedef struct Change {
    size_t at;
    uint64_t word;
} Change;

/* The last change seen at a word, since the next is mostly the same. */
typedef struct KnownChange {
    uint64_t from, to;
    Fingerprint from_print, difference;
} KnownChange;

typedef struct Workbench {
    size_t words; /* in a state, rounded up */
    uint64_t *state;
    uint64_t *original;
    KnownChange *known;
    size_t *suspects; /* the words that earlier branches changed */
    size_t suspect_count;
} Workbench;

/* False when memory runs out. Free it in any case. */
bool workbench_begin(Workbench *bench, size_t state_size);
void workbench_free(Workbench *bench);

void workbench_load(Workbench *bench, const void *state, size_t state_size);

/*
 * Puts the state back as it was loaded, lists how it differed (in at most `words` changes), and
 * adds that to a fingerprint. Gives the number of changes.
 */
size_t workbench_take_changes(Workbench *bench, Change *changes, Fingerprint *print);

/* Makes the changes in the state, or takes them out again. */
static inline void workbench_redo(Workbench *bench, const Change *changes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bench->state[changes[i].at] = changes[i].word;
}

static inline void workbench_undo(Workbench *bench, const Change *changes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bench->state[changes[i].at] = bench->original[changes[i].at];
}

#endif
