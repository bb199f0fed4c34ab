/* Where a fight stands, as a document that holds names alone (docs/maintainers/fight-file.md). */
#ifndef REFEREE_SAVED_H
#define REFEREE_SAVED_H

#include "referee/fight.h"

Node *fight_save(const Fight *fight);

/*
 * Puts the fight there, under this setup; fight_run() then finds what it waits for. An answer that
 * names something unknown is dropped, with those after it, and so is asked again.
 */
bool fight_restore(Fight *fight, const Setup *setup, const Node *saved);

#endif
