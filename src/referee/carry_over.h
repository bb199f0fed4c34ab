/* From one fight to the next. */
#ifndef REFEREE_CARRY_OVER_H
#define REFEREE_CARRY_OVER_H

#include "referee/fight.h"

/* The side as it stands, as a roster. Those who cannot fight again are left out, with a warning. */
Node *side_as_roster(const Fight *fight, int side);

/* A copy of his entry, less what belonged to this fight alone. */
Node *entry_to_carry(const Fight *fight, int who);

/* The enemy whom these orders of his name as the target, or NOBODY. */
int target_named_in(const Fight *fight, int who, const Node *orders);

/* For one who leaves his side: writes into his entry what he had from it. */
void take_from_side(const Fight *fight, const Side *side, Node *entry);

#endif
