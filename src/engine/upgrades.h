/* What each game's list of upgrades is built from. An upgrade is a fighter's entry with one change.
 */
#ifndef ENGINE_UPGRADES_H
#define ENGINE_UPGRADES_H

#include "engine/rows/rulebook.h"
#include "engine/setup.h"

/* Adds {name, kind, entry} to the list, and gives that copy of his entry, to be changed. */
Node *upgrade_add(Arena *arena, Node *upgrades, const Node *entry, const char *name,
                  const char *kind);

/* Adds a name to one of an entry's lists, which may have been written as one line. */
void entry_add_to_list(Arena *arena, Node *entry, const char *key, const char *name);

/* All that is built in or that the scenario defines. */
Definitions definitions_on_offer(Arena *arena, const Setup *setup);

#endif
