/* On the record, and no part of the play: a test, a free roll, or a step after the battle. */
#ifndef REFEREE_ASIDE_H
#define REFEREE_ASIDE_H

#include "referee/spoken.h"

/* `spoken` starts with `test`, and names a fighter, or with `roll` and its dice. */
bool aside_begin(Fight *fight, const Spoken *spoken);

/* A command of the post-battle sequence. Either text may be "". */
bool aside_in_the_books(Fight *fight, const char *speaker, const char *command);

/* Finishes the one that is open, or leaves the fight waiting for its next die. */
bool aside_go_on(Fight *fight);

#endif
