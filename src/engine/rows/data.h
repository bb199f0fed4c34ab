/*
 * A game's folder under data/, built into the program by tools/embed_data.c. It is documents that
 * are parsed already, so a fight pays only for the entries that it uses.
 */
#ifndef ENGINE_ROWS_DATA_H
#define ENGINE_ROWS_DATA_H

#include "text/node.h"

/* One member of a section: a definition, a spelling, or a name in a list. */
typedef struct DataEntry {
    const char *name;
    const char *plain; /* plain_name() of it */
    const char *section;
    const Node *node;
    int number; /* its own, from 0 */
} DataEntry;

typedef struct Data {
    const DataEntry *entries; /* as listed, with the files in the order of their names */
    const int *sorted;        /* their indices, by `plain` */
    int count;
} Data;

/* The first entry of that plain name after `previous`, which may be NULL; or NULL. */
const DataEntry *data_next(const Data *data, const char *plain, const DataEntry *previous);

const DataEntry *data_find(const Data *data, const char *section, const char *plain);

/* The first entry of that section after `previous`, which may be NULL; or NULL. */
const DataEntry *data_next_in(const Data *data, const char *section, const DataEntry *previous);

#define EACH_ENTRY(entry, data, section)                                        \
    for (const DataEntry *(entry) = data_next_in(data, section, NULL); (entry); \
         (entry) = data_next_in(data, section, entry))

#endif
