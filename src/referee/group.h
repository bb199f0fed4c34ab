/* Several fighters who are told the same thing: `Thugs: run`, or `Ann, Bob: shoot Orc`. */
#ifndef REFEREE_GROUP_H
#define REFEREE_GROUP_H

#include "referee/whom.h"

typedef struct Group {
    Chosen members; /* less those who are out */
    const char *command;
} Group;

/* False where what stands before the colon names no group. */
bool read_group(const Fight *fight, const char *text, Group *group);

/*
 * Each who can answers the side's open question so, in listed order. Where play stops for a die or
 * a question, the rest go on as it does. `choose` gives one member's answer.
 */
typedef bool Chooser(void *line, int who, const char *command);
bool group_acts(Fight *fight, Group group, Chooser *choose, void *line);

#endif
