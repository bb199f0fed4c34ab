/* Best play, in forms that people and programs can use. */
#ifndef ODDS_ADVICE_STRATEGY_H
#define ODDS_ADVICE_STRATEGY_H

#include "odds/advice/advice.h"
#include "odds/advice/decisions.h"

/* What to do in one situation that best play can reach. */
typedef struct Move {
    Question question;
    Context seen;
    const char *command;
    const char *turn; /* the command, and the likeliest rest of the turn */
    bool starts_turn; /* or stands alone, as a defence does */
    double win;
    double visits; /* in a fight, on average */
    int wounds, enemy_wounds;
    uint32_t vertex;
} Move;

/* The commonest answer of one fighter to one kind of question, at these Wounds. */
typedef struct Cell {
    int wounds, enemy_wounds;
    const char *turn;
    double visits;
} Cell;

/* Moves that differ from the chart alike. Not every pair of Wounds in the spans need be one. */
typedef struct Exception {
    const char *turn;
    const char *when; /* how the fighters stand, but for their Wounds: "Orc (stunned)" */
    int least_wounds, most_wounds;
    int least_enemy_wounds, most_enemy_wounds;
    double share;
    int number;
} Exception;

typedef struct Chart Chart;
struct Chart {
    Question question;
    Cell *cells;
    int cell_count;
    double share;          /* of the times that he is asked, in which the chart has it right */
    Exception *exceptions; /* the commonest first */
    int exception_count;
    Chart *next;
};

struct Strategy {
    double win;         /* the moves reach at least this, */
    double error_bound; /* and no play does better by more than this */
    Move *moves;        /* the commonest first */
    int move_count;
    int listed; /* how many of them a document gives */
    Chart *charts;
};

/* NULL when memory runs out. */
const Strategy *strategy_of(Arena *arena, const Decisions *decisions, bool keeps_all);
Chart *charts_of(Arena *arena, const Strategy *strategy);

void strategy_print(Text *out, const Strategy *strategy, int columns);

/* A fighter, or his side where any of it may act. */
const char *asked_name(const Setup *setup, const Question *question);

/* How he stands, as `fray show` has it. */
Node *fighter_shown(Arena *arena, const Context *cx, int who);

#endif
