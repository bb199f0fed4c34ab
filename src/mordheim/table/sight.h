/* Line of sight and cover. Only terrain gives them: models never hide one another. */
#ifndef MORDHEIM_TABLE_SIGHT_H
#define MORDHEIM_TABLE_SIGHT_H

#include "mordheim/table/table.h"

typedef enum Sight { SIGHT_NONE, SIGHT_COVER, SIGHT_CLEAR } Sight;

/* From the eyes of a model at `from` to the head, knees and both sides of one at `to`. */
Sight mh_sight(const Table *table, Point from, Point to);

/* Whether that is SIGHT_CLEAR, which is quicker to find. */
bool mh_is_in_clear_view(const Table *table, Point from, Point to);

/* Whether a base at `other` is on a line an inch wide that runs `length` from `from` through `aim`.
 */
bool mh_on_line(Point from, Point aim, int length, Point other);

#endif
