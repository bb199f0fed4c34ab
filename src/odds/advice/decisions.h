/*
 * A fight as a graph of chances and of one side's choices. Its first vertex chooses among the turns
 * at the opening. A choice may come in the middle of a step, after dice, so each state is the root
 * of a small tree.
 */
#ifndef ODDS_ADVICE_DECISIONS_H
#define ODDS_ADVICE_DECISIONS_H

#include "odds/advice/turns.h"
#include "odds/graph.h"

/* What a vertex is. It is kept in `Vertex.standing`, which sorting carries along. */
enum { ROLE_CHANCE, ROLE_WON, ROLE_NOT_WON, ROLE_OPENING, ROLE_FIRST_SITUATION };

/* A question and the state as it found it. A vertex that is one has an edge for each choice. */
typedef struct Situation {
    Question question;
    uint32_t first_choice;
    uint32_t choice_count;
} Situation;

typedef struct Bounds {
    double low, high;
} Bounds;

typedef struct Decisions {
    /* Given. */
    const Opening *opening;
    Turns turns;
    int side;
    bool plays_best; /* the side chooses to the end; else it follows its orders after the turn */
    Budget budget;
    Work work;

    /* Explored. */
    Graph graph;
    bool *ends_turn; /* by edge */
    uint32_t state_count;
    StateTable seen; /* by situation: a key starts with its state */
    Situation *situations;
    Choice *choices;

    /* Solved, by vertex. Taking the best edges wins with a chance of `low` at least. */
    Bounds *bounds;
    uint32_t *best;
} Decisions;

Solving decisions_explore(Decisions *decisions);

/* Narrows the bounds of each set of states to within `tolerance` of those that it leads to. */
Solving decisions_solve(Decisions *decisions, double tolerance);

void decisions_free(Decisions *decisions);

static inline bool is_choice(const Vertex *vertex)
{
    return vertex->standing >= ROLE_OPENING;
}

static inline uint32_t target_of(const Graph *graph, const Vertex *vertex, uint32_t edge)
{
    return edge_target(graph->edges[vertex->first_edge + edge]);
}

/*
 * Finds the loops among the vertices of one component: the largest sets in which the side could
 * keep the fight going for ever. `loops` gets, for each of them, its loop's number or 0.
 */
Solving find_loops(const Graph *graph, uint32_t first, uint32_t end, uint32_t *loops,
                   uint32_t *loop_count);

#endif
