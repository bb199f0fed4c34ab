/*
 * Asking for dice. A rule asks for an outcome, not a face, so the solver branches only where the
 * fight does. Write one roll a statement: C leaves the order of a call's arguments open.
 */
#ifndef ENGINE_ROLL_H
#define ENGINE_ROLL_H

#include "engine/context.h"

enum { D3 = 3, D6 = 6, D10 = 10, D100 = 100 };

/* A row of a game's table of rolls. Players type its name, as in `--dice hit=34`. */
typedef struct RollKind {
    const char *name;
    const char *purpose; /* "to hit" */
} RollKind;

typedef enum Test { NO_TEST, AT_LEAST, AT_MOST } Test;

/* What a total means. Pure; totals that give the same outcome are one branch. */
typedef int Reading(int total, const void *about);

typedef struct Roll {
    int kind; /* a row of the game's table */
    int who;  /* whose dice they are, or NOBODY */
    int sides;
    int count;    /* 0 is one die */
    bool highest; /* the total is the highest die, not the sum */
    Test test;    /* with a reading, the test is only shown */
    int needed;
    Reading *read; /* NULL: the outcome is whether the test passes, or else the total */
    const void *about;
    int band; /* on one die, each so many faces read alike, so the solver reads but one of them */
} Roll;

typedef enum DieSource { DIE_ROLLED, DIE_TYPED, DIE_PRE_ROLLED } DieSource;

extern const char *const DIE_SOURCES[DIE_PRE_ROLLED + 1];

typedef struct Face {
    int value;
    DieSource source;
} Face;

/* A driver's dice. It fills in one of the two. */
struct Dice {
    Face (*face)(Dice *dice, Context *cx, const Roll *roll); /* called for each die */
    int (*outcome)(Dice *dice, Context *cx, const Roll *roll);
};

static inline int roll_total(const Roll *roll, int total, int face)
{
    if (roll->highest)
        return face > total ? face : total;
    return total + face;
}

static inline int roll_outcome(const Roll *roll, int total)
{
    if (roll->read)
        return roll->read(total, roll->about);
    if (roll->test == NO_TEST)
        return total;
    return roll->test == AT_LEAST ? total >= roll->needed : total <= roll->needed;
}

static inline int roll_count(const Roll *roll)
{
    return roll->count ? roll->count : 1;
}

/* For drivers: the roll made with these dice (NULL: `cx->random`), and noted in the story. */
int roll_with(Dice *dice, Context *cx, const Roll *roll);

IN_LINE static int roll_for(Context *cx, Roll roll)
{
    if (__builtin_expect(cx->dice || cx->story, 0)) {
        /* A copy, so that the simulator's path never has to build the roll in memory. */
        Roll asked = roll;
        return roll_with(cx->dice, cx, &asked);
    }
    int total = 0;
    for (int i = 0; i < roll_count(&roll); i++)
        total = roll_total(&roll, total, random_face(&cx->random, roll.sides));
    return roll_outcome(&roll, total);
}

static inline int roll_face(Context *cx, int kind, int who, int sides)
{
    return roll_for(cx, (Roll){.kind = kind, .who = who, .sides = sides});
}

IN_LINE static bool roll_at_least(Context *cx, int kind, int who, int sides, int needed)
{
    return roll_for(
        cx, (Roll){.kind = kind, .who = who, .sides = sides, .test = AT_LEAST, .needed = needed});
}

IN_LINE static bool roll_at_most(Context *cx, int kind, int who, int sides, int needed)
{
    return roll_for(
        cx, (Roll){.kind = kind, .who = who, .sides = sides, .test = AT_MOST, .needed = needed});
}

#endif
