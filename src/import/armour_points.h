#ifndef IMPORT_ARMOUR_POINTS_H
#define IMPORT_ARMOUR_POINTS_H

#include "import/roster.h"

/* The WFRP location that a word names, such as "head", or NULL. */
const char *location_named(const Key *key);

/* Reads "Head 0, Arms 1, Body 2, Legs 0" or "2", in place of any armour by name. */
bool set_armour_points(Roster *roster, Node *entry, const char *text, int line);

/* Leaves unread any word that is no location and no number. */
void note_words_among_points(Roster *roster, Node *entry, const char *text);

/* Reads armour by name, which may have its points beside it. */
bool add_wfrp_armour(Roster *roster, Node *entry, const char *text, int line);

#endif
