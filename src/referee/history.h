/* What the record tells: the events that stand, and the undos and redos among them. */
#ifndef REFEREE_HISTORY_H
#define REFEREE_HISTORY_H

#include "referee/record.h"

/* The events of the lines after this one: of one round, or all for round 0. NULL on failure. */
Node *history_after(const Record *record, int line, int round);

/* The last line of a post that comes before this line, or 0. */
int post_before(const Record *record, int line);

#endif
