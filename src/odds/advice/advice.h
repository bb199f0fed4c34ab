/* The choices open in a fight, best first, and the best play for all the rest of a small one. */
#ifndef ODDS_ADVICE_ADVICE_H
#define ODDS_ADVICE_ADVICE_H

#include "odds/advice/turns.h"
#include "odds/odds.h"

typedef struct Verdict {
    const Turn *turn;
    double win;
    double margin;   /* 0: exact */
    uint64_t trials; /* fewer for one that was dropped early */
    bool is_close;   /* it cannot be told from the best, or is that */
} Verdict;

typedef struct Strategy Strategy;

typedef struct Advice {
    Opening opening;
    int side;
    Turns turns;

    Solving solving; /* SOLVED: exact */
    uint64_t states;
    uint64_t seed;
    Verdict by_orders;
    Verdict *verdicts; /* one for each turn but the empty one */
    int verdict_count;
    int unweighed;  /* turns that were taken off the list, since the fight is slow to play out */
    bool is_idle;   /* after no turn does a die ever fall, or the fight end */
    int last_round; /* after which its trials were cut short, for being too slow; or 0 */
    const Strategy *strategy;
} Advice;

/* Each of these takes advice with its opening, side and turns. */
bool advise(Arena *arena, Advice *advice, const OddsOptions *options, Report *report);
bool advise_strategy(Arena *arena, Advice *advice, const OddsOptions *options, bool keeps_all,
                     Report *report);

/* Fills in the verdicts, in the order of the turns. */
Solving roll_out(Arena *arena, Advice *advice, const OddsOptions *options);

Node *advice_node(Arena *arena, const Advice *advice);
void advice_print(Text *out, const Advice *advice, bool shows_all, int columns);

/* The open question in a sentence. */
const char *question_prompt(Arena *arena, const Context *seen, const Question *question);

#endif
