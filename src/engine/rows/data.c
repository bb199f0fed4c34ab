#include "engine/rows/data.h"

#include <string.h>

static const DataEntry *sorted_at(const Data *data, int place)
{
    return &data->entries[data->sorted[place]];
}

/* Entries of one name are sorted as they are listed. */
const DataEntry *data_next(const Data *data, const char *plain, const DataEntry *previous)
{
    int low = 0;
    for (int high = data->count; low < high;) {
        int middle = (low + high) / 2;
        const DataEntry *entry = sorted_at(data, middle);
        int order = strcmp(entry->plain, plain);
        if (order < 0 || (order == 0 && previous && entry <= previous))
            low = middle + 1;
        else
            high = middle;
    }
    return low < data->count && strcmp(sorted_at(data, low)->plain, plain) == 0
               ? sorted_at(data, low)
               : NULL;
}

const DataEntry *data_find(const Data *data, const char *section, const char *plain)
{
    const DataEntry *entry = data_next(data, plain, NULL);
    while (entry && strcmp(entry->section, section) != 0)
        entry = data_next(data, plain, entry);
    return entry;
}

/* Neighbours mostly share the one string of their section, which is then compared once. */
const DataEntry *data_next_in(const Data *data, const char *section, const DataEntry *previous)
{
    const char *other = NULL;
    for (const DataEntry *entry = previous ? previous + 1 : data->entries;
         entry < data->entries + data->count; entry++) {
        if (entry->section != other && strcmp(entry->section, section) == 0)
            return entry;
        other = entry->section;
    }
    return NULL;
}
