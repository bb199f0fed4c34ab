/* One command as it was typed: who speaks, and which of the referee's verbs it has. */
#ifndef REFEREE_SPOKEN_H
#define REFEREE_SPOKEN_H

#include "referee/fight.h"

/* The commands that every game has. One with no usage ends the list. */
extern const Usage REFEREE_USAGES[];

/* One command, with any `NAME:` taken off. */
typedef struct Spoken {
    const char *text;
    int actor; /* NOBODY where no fighter was named */
    int side;  /* NOBODY where no side was */
} Spoken;

/* The first two, and a die's face, answer what is asked; the rest may come at any time. */
typedef enum Verb {
    OF_THE_GAME = -1,
    AUTO,
    ROLL,
    PLAN,
    ORDERS,
    SAY,
    GM,
    TEST,
    FREE_ROLL,
    FACE
} Verb;

/* Of a command that has no `NAME:` before it, and of one that may. */
Verb verb_of(Arena *arena, const char *text);
Verb verb_in(const Fight *fight, const char *text);

bool read_spoken(const Fight *fight, const char *text, Spoken *spoken, Report *report);

#endif
