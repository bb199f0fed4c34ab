/*
 * How typed names are compared: case is ignored, spaces, hyphens and underscores are alike, and
 * "armor" is "armour".
 */
#ifndef TEXT_NAMES_H
#define TEXT_NAMES_H

#include "text/text.h"

bool same_name(const char *a, const char *b);
bool name_begins(const char *name, const char *beginning);

/* The form in which equal names are equal bytes: lower case, with single spaces. */
const char *folded_name(Arena *arena, const char *name);

/* Looser still, for gear and rules: only the letters and digits, with no accents. */
const char *plain_name(Arena *arena, const char *name);

/* Whether they have the same such letters, as "Fireball" and "fire ball" have. */
bool same_letters(const char *a, const char *b);

/* Letters added, dropped, changed or swapped to get from one name to the other. */
int name_distance(const char *a, const char *b);

/* A view of the names in an array of strings, or in one member of an array of structs. */
typedef struct Names {
    const char *const *first;
    size_t stride;
    int count;
} Names;

#define NAMES_OF(strings) ((Names){(strings), sizeof(const char *), COUNT_OF(strings)})
#define NAMES_IN(rows, count) ((Names){&(rows)[0].name, sizeof((rows)[0]), (count)})

/* The strings before a NULL. `strings` may itself be NULL. */
Names names_until_null(const char *const *strings);

const char *names_at(Names names, int index);

/* These give an index, or -1. Rows whose name is NULL are passed over. */
int names_find(Names names, const char *name);
int names_nearest(Names names, const char *name);

/* "a, b or c". */
const char *names_listed(Arena *arena, Names names);

#endif
