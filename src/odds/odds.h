/*
 * The odds of a fight from any position, with everybody following his orders: solved exactly where
 * that fits a budget, and else simulated. All of it may run in a parallel task that has its own
 * arena and report, and leaves `work` as {0}.
 */
#ifndef ODDS_ODDS_H
#define ODDS_ODDS_H

#include "engine/position.h"
#include "engine/work.h"

/* In a list of chances by result, each side's win stands at its own index, and then come these. */
enum { ALL_OUT = MAX_SIDES, UNDECIDED, RESULTS };

typedef enum OddsMethod { ODDS_BEST, ODDS_EXACT, ODDS_SIMULATED } OddsMethod;

/*
 * What the solver may spend. Work is counted and never timed, so that every machine answers alike;
 * a unit takes about a nanosecond.
 */
typedef struct Budget {
    uint64_t states;
    uint64_t work;
    uint64_t bytes;
} Budget;

/* Each member may be left 0. */
typedef struct OddsOptions {
    OddsMethod method;
    int last_round;  /* a fight that outlasts it is undecided */
    Budget budget;   /* 0: the method's own, which is far higher for ODDS_EXACT */
    uint64_t trials; /* 0: as many as fit in `trial_work` */
    uint64_t trial_work;
    uint64_t
        dearest_trial; /* the work beyond which trials are cut short, where none are asked for */
    uint64_t seed;
    bool no_chart;  /* leaves `ends_in` empty, which saves the solver time */
    bool every_die; /* simulates by the rules, even where a table of their outcomes is quicker */
    Work work;
} OddsOptions;

/* How an attempt to solve ended. */
typedef enum Solving {
    SOLVED,
    SOLVING_NOT_TRIED,
    SOLVING_UNSUITED, /* the game says that this setup is not worth trying */
    SOLVING_OVER_BUDGET,
    SOLVING_TOO_DEEP, /* one step rolls more dice than can be followed */
    SOLVING_NO_MEMORY,
    SOLVING_CANCELLED,
    SOLVING_LOST_CHANCE, /* a fault in the game: a step's branches do not add up to 1 */
    SOLVING_ENDLESS      /* a fault in the game: a round can go on for ever */
} Solving;

typedef struct Odds {
    Solving solving; /* SOLVED: exact. Else they are simulated, and this is why */
    int chart_rounds;
    uint64_t states;
    uint64_t trials;
    uint64_t seed;

    double results[RESULTS];        /* allies share a win; counted once a team, they add up to 1 */
    double wiped_out[MAX_SIDES];    /* every fighter of the side is out */
    double (*tallies)[MAX_TALLIES]; /* by fighter */
    double (*together)[1 << MAX_TALLIES]; /* by side: the set of tallies that are so of anybody */

    double mean_round; /* in which it ends, over the fights that do; 0 if none does */
    int first_round;
    int last_round;  /* of the options */
    double *ends_in; /* the chance that it ends in round `first_round + i` */
    double ends_later;
} Odds;

static inline bool odds_are_exact(const Odds *odds)
{
    return odds->solving == SOLVED;
}

/* The chance that one of these tallies is so of anybody on the side. */
double odds_of_any(const Odds *odds, int side, unsigned tallies);

/* By the options' method. ODDS_EXACT fails as bad input where the fight is too large. */
bool odds_of(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds,
             Report *report);

/* The two halves of that. Only SOLVED fills in the odds. */
Solving odds_solve(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds);
bool odds_simulate(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds,
                   Report *report);

/* Fails with the reason why there is no exact answer. */
bool solving_failed(Report *report, Solving solving);

/* True where the fight was merely too much for the solver, so that simulating is the way on. */
bool solving_gave_up(Solving solving);

/* The 95% margin of a chance seen in so many trials. It is not 0 even where the chance is. */
double margin_of(double chance, uint64_t trials);

/* As `fray odds --json` prints them. */
Node *odds_node(Arena *arena, const Setup *setup, const Odds *odds);

/* The keys that every result has: `game`, `rules` and `switches`; and `not_modelled`. */
void add_rules_used(Arena *arena, Node *node, const Setup *setup);
void add_not_modelled(Arena *arena, Node *node, const Setup *setup);

/* As text, since a JSON number would lose its last digits. */
void add_seed(Arena *arena, Node *node, uint64_t seed);

#endif
