/* How many of one kind of foe make a fight easy, fair, hard or deadly. */
#ifndef ODDS_COMPARE_BALANCE_H
#define ODDS_COMPARE_BALANCE_H

#include "odds/compare/axis.h"
#include "odds/odds.h"

typedef enum Difficulty { EASY, FAIR, HARD, DEADLY, DIFFICULTIES } Difficulty;

typedef struct Rung {
    int count;
    Difficulty difficulty;
    double win;
    double any[MAX_TALLIES]; /* the chance that it is so of anybody on the side */
    double mean_round;
} Rung;

typedef struct Balance {
    const Setup *setup;
    const char *foe; /* the name of an entry */
    int side;        /* whom the fight is weighed for */
    OddsOptions options;

    /* What balance() fills in. */
    Rung rungs[MAX_FIGHTERS];
    int rung_count;
} Balance;

/* Tries more and more of them, until the fight is deadly or there is room for no more. */
bool balance(Balance *weighed, Report *report);

Node *balance_node(Arena *arena, const Balance *weighed);
void balance_print(Text *out, const Balance *weighed, int columns);

#endif
