/* Other files, taken into a scenario. */
#ifndef IMPORT_INCLUDE_H
#define IMPORT_INCLUDE_H

#include "engine/game.h"
#include "text/document.h"

/* Gets the file that `name` means in a document, relative to the file that `name` stands in. */
typedef struct Includer Includer;
struct Includer {
    bool (*fetch)(Includer *includer, const Node *name, Source *source, Report *report);

    /* Optional: the game that has a built-in list of that name, where no file has it; or NULL. */
    const Game *(*game_listing)(Includer *includer, const Node *name);

    /* Optional: whether the game takes all of a roster's entries, and if not, why. */
    bool (*can_be_fielded)(Includer *includer, const Node *roster, Report *report);

    /* Optional: Mordheim's, for a list that gives types and no profiles. */
    const GameLists *warbands;
};

/*
 * Puts fighters in place of every `roster:`, `pick:` and `from:`, each marked `from_roster: true`,
 * so that the scenario stands alone. A roster may name other files in the same ways.
 */
bool include_rosters(Arena *arena, Node *scenario, Includer *includer, Report *report);

/* Marks a copy of one of a roster's entries, and gives it what the roster says of them all. */
void mark_as_rosters(Arena *arena, Node *entry, const Node *roster);

/* Gives a side what the roster keeps beside its fighters, such as its gold. */
void take_roster_keys(Arena *arena, Node *side, const Node *roster);

#endif
