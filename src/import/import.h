/* Files as people bring them, told apart by their content. */
#ifndef IMPORT_IMPORT_H
#define IMPORT_IMPORT_H

#include "import/include.h"

/*
 * A scenario (it has `sides`) with its rosters included, or else a Fray roster
 * {game, name, fighters} made from whatever kind of file this is. NULL on failure.
 */
Node *import_source(Arena *arena, Source source, Includer *includer, Report *report);

/* The same, with the files that it names not yet included. `includer` may be NULL. */
Node *import_alone(Arena *arena, Source source, Includer *includer, Report *report);

#endif
