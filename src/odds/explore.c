/*
 * Finds a fight's graph by running each state's step down every branch of its dice. Only states
 * that wait for their turn are kept whole: the rest are known by their fingerprints, so memory does
 * not grow with the number of fighters.
 */
#include <stdlib.h>
#include <string.h>

#include "engine/branches.h"
#include "odds/census.h"
#include "odds/graph.h"
#include "odds/grow.h"
#include "odds/state_changes.h"
#include "odds/trial.h"

enum {
    BATCH = 16,         /* branches whose places in the table are fetched together */
    RECENT_EDGES = 256, /* a power of two */
    STATE_BYTES_A_UNIT = 8,
    WORK_BETWEEN_CHECKS = 1 << 20,
    MOST_WORK_BEFORE_CENSUS = 1 << 25,
    CENSUS_SHARE = 16 /* of the budget: what is spent before a census, and on it, at most */
};

typedef struct Branch {
    Fingerprint print;
    double chance;
    StepEnd end;
    const Change *changes;
    size_t change_count;
} Branch;

/* States that are yet to be followed, each with its number at the end of its bytes. */
typedef struct Pile {
    unsigned char *bytes;
    size_t size, capacity;
} Pile;

typedef struct Marks {
    bool waits : 1; /* for the next round */
    bool has_standing : 1;
} Marks;

typedef struct Explorer {
    Graph *graph;
    const Position *position;
    const OddsOptions *options;
    Context cx;
    size_t stride;
    uint64_t branch_work, roll_work, next_check, followed;
    uint64_t affordable; /* states, at the last census */
    size_t vertex_capacity, edge_capacity, chance_count, chance_capacity;

    StateTable states;
    StateTable rows; /* of chances */
    uint32_t *row_starts;
    size_t row_capacity;

    /* With a last round, a round's states are followed before the next one's, which wait. */
    int round;
    Pile now, next;
    Marks *marks;
    size_t marks_capacity;

    /* The state being followed, and its edges so far. */
    Workbench bench;
    Fingerprint print;
    size_t first_edge;
    uint32_t recent[RECENT_EDGES];
    Change *changes;
    Branch batch[BATCH];
    Branches branches;
} Explorer;

static bool pile_add(const Explorer *explorer, Pile *pile, const void *state, uint32_t number)
{
    if (!RESERVE(pile->bytes, pile->capacity, pile->size + explorer->stride))
        return false;
    memcpy(pile->bytes + pile->size, state, explorer->cx.setup->state_size);
    pile->size += explorer->stride;
    memcpy(pile->bytes + pile->size - sizeof number, &number, sizeof number);
    return true;
}

/* The state is valid until the next is added. */
static const void *pile_take(const Explorer *explorer, Pile *pile, uint32_t *number)
{
    memcpy(number, pile->bytes + pile->size - sizeof *number, sizeof *number);
    pile->size -= explorer->stride;
    return pile->bytes + pile->size;
}

static bool add_vertex(Explorer *explorer)
{
    Graph *graph = explorer->graph;
    size_t needed = (size_t)graph->count + 1;
    if (!RESERVE(graph->vertices, explorer->vertex_capacity, needed) ||
        !RESERVE(explorer->marks, explorer->marks_capacity, needed))
        return false;
    explorer->marks[graph->count] = (Marks){0};
    graph->vertices[graph->count++] = (Vertex){.standing = NO_STATE};
    return true;
}

static bool note_standing(Explorer *explorer, Vertex *vertex, StepEnd end)
{
    const Context cx = quietly(&explorer->cx);
    Standing standing;
    standing_take(&cx, end == STEP_ENDS_FIGHT ? result_of(&cx) : (Result){RESULT_UNDECIDED},
                  &standing);
    vertex->standing = state_table_add(&explorer->graph->standings, &standing);
    return vertex->standing != NO_STATE;
}

/* Sees that a state which a branch reached will be followed in its round. */
static bool queue(Explorer *explorer, uint32_t number, bool is_new, const void *state, StepEnd end)
{
    int last_round = explorer->options->last_round;
    Marks *marks = &explorer->marks[number];
    if (end == STEP_ENDS_FIGHT || !(is_new || marks->waits))
        return true;
    marks->waits = last_round && end == STEP_ENDS_ROUND;
    if (!marks->waits)
        return pile_add(explorer, &explorer->now, state, number);
    return !is_new || explorer->round >= last_round ||
           pile_add(explorer, &explorer->next, state, number);
}

/* Most branches lead to a state of which all is known, and which need not be made again. */
static bool arrive(Explorer *explorer, uint32_t number, const Branch *branch)
{
    bool is_new = number == explorer->graph->count;
    if (is_new && !add_vertex(explorer))
        return false;
    Marks *marks = &explorer->marks[number];
    bool needs_standing = branch->end >= STEP_ENDS_ROUND && !marks->has_standing;
    if (!is_new && !needs_standing && !marks->waits)
        return true;
    marks->has_standing |= needs_standing;
    workbench_redo(&explorer->bench, branch->changes, branch->change_count);
    bool has_memory = queue(explorer, number, is_new, explorer->bench.state, branch->end) &&
                      (!needs_standing ||
                       note_standing(explorer, &explorer->graph->vertices[number], branch->end));
    workbench_undo(&explorer->bench, branch->changes, branch->change_count);
    return has_memory;
}

/* Branches that meet again mostly become one edge. It does no harm where they stay two. */
static void add_edge(Explorer *explorer, Edge edge, double chance)
{
    Graph *graph = explorer->graph;
    double *row = graph->chances + explorer->chance_count;
    size_t count = graph->edge_count - explorer->first_edge;
    uint32_t *recent = &explorer->recent[edge_target(edge) & (RECENT_EDGES - 1)];
    if (*recent < count && graph->edges[explorer->first_edge + *recent] == edge) {
        row[*recent] += chance;
        return;
    }
    *recent = (uint32_t)count;
    row[count] = chance;
    graph->edges[graph->edge_count++] = edge;
}

static bool add_batch(Explorer *explorer, int count)
{
    Graph *graph = explorer->graph;
    size_t edges = graph->edge_count + count;
    if (!RESERVE(graph->edges, explorer->edge_capacity, edges) ||
        !RESERVE(graph->chances, explorer->chance_capacity,
                 explorer->chance_count + edges - explorer->first_edge))
        return false;
    for (int i = 0; i < count; i++) {
        const Branch *branch = &explorer->batch[i];
        uint32_t number = state_table_add_print(&explorer->states, branch->print);
        if (number == NO_STATE || !arrive(explorer, number, branch))
            return false;
        add_edge(explorer, edge_to(number, branch->end == STEP_ENDS_ROUND), branch->chance);
    }
    return true;
}

static double share_of_budget(const Explorer *explorer)
{
    const Graph *graph = explorer->graph;
    const Budget *budget = &explorer->options->budget;
    uint64_t bytes = (uint64_t)state_table_bytes(&explorer->states) +
                     state_table_bytes(&explorer->rows) + state_table_bytes(&graph->standings) +
                     graph->count * sizeof(Vertex) + graph->edge_count * sizeof(Edge) +
                     explorer->chance_count * sizeof(double) + explorer->now.size +
                     explorer->next.size;
    double shares[] = {(double)graph->count / (double)budget->states,
                       (double)graph->work / (double)budget->work,
                       (double)bytes / (double)budget->bytes};
    double most = 0;
    for (int i = 0; i < COUNT_OF(shares); i++)
        most = shares[i] > most ? shares[i] : most;
    return most;
}

/* Asked when the fight has turned out not to be small, and again if its states get far dearer. */
static bool is_hopeless(Explorer *explorer, double spent)
{
    const Graph *graph = explorer->graph;
    const Budget *budget = &explorer->options->budget;
    uint64_t affordable = budget->work / (graph->work / explorer->followed + 1);
    affordable = affordable < budget->states ? affordable : budget->states;
    if ((graph->work < MOST_WORK_BEFORE_CENSUS && spent * CENSUS_SHARE < 1) ||
        (explorer->affordable && affordable > explorer->affordable / 2))
        return false;
    explorer->affordable = affordable;
    return has_far_more_states(explorer->position, explorer->options->last_round, affordable,
                               budget->work / CENSUS_SHARE);
}

static Solving check_budget(Explorer *explorer)
{
    const Graph *graph = explorer->graph;
    const OddsOptions *options = explorer->options;
    if (graph->count > options->budget.states || graph->work > options->budget.work)
        return SOLVING_OVER_BUDGET;
    if (graph->work < explorer->next_check)
        return SOLVED;
    explorer->next_check = graph->work + WORK_BETWEEN_CHECKS;
    double spent = share_of_budget(explorer);
    if (spent > 1 || is_hopeless(explorer, spent))
        return SOLVING_OVER_BUDGET;
    return work_goes_on(&options->work, "Solving", spent) ? SOLVED : SOLVING_CANCELLED;
}

/* Gives the state its edges, and keeps their chances unless an earlier state had the same. */
static Solving close_vertex(Explorer *explorer, uint32_t number)
{
    Graph *graph = explorer->graph;
    const double *row = graph->chances + explorer->chance_count;
    size_t count = graph->edge_count - explorer->first_edge;
    uint32_t known = explorer->rows.count;
    uint32_t index =
        state_table_add_print(&explorer->rows, fingerprint_of(row, count * sizeof *row));
    if (index == NO_STATE || !RESERVE(explorer->row_starts, explorer->row_capacity, known + 1))
        return SOLVING_NO_MEMORY;
    if (index == known) {
        double lost = 1;
        for (size_t i = 0; i < count; i++)
            lost -= row[i];
        if (!(lost < 1e-10 && lost > -1e-10))
            return SOLVING_LOST_CHANCE;
        explorer->row_starts[index] = (uint32_t)explorer->chance_count;
        explorer->chance_count += count;
    }
    Vertex *vertex = &graph->vertices[number];
    vertex->first_edge = (uint32_t)explorer->first_edge;
    vertex->edge_count = (uint32_t)count;
    vertex->first_chance = explorer->row_starts[index];
    return SOLVED;
}

/* The position is the fight's own for its first state, whose step may be half done, else NULL. */
static void run_branch(Explorer *explorer, const Position *position, Branch *branch,
                       Change *changes)
{
    Context *cx = &explorer->cx;
    branch->end = position ? position_step(cx, position) : cx->setup->game->play.step(cx);
    branch->chance = explorer->branches.chance;
    explorer->graph->work +=
        explorer->branch_work + explorer->roll_work * (uint64_t)explorer->branches.depth;
    branch->print = explorer->print;
    /* A fight that has ended is not the same state as one whose next step will say so. */
    branch->print.high += branch->end == STEP_ENDS_FIGHT;
    branch->changes = changes;
    branch->change_count = workbench_take_changes(&explorer->bench, changes, &branch->print);
    state_table_expect(&explorer->states, branch->print);
}

static Solving follow(Explorer *explorer, uint32_t number, const Position *position)
{
    explorer->first_edge = explorer->graph->edge_count;
    explorer->followed++;
    branches_begin(&explorer->branches);
    explorer->cx.dice = &explorer->branches.dice;
    for (bool more = true; more;) {
        int count = 0;
        for (Change *changes = explorer->changes; more && count < BATCH; count++) {
            run_branch(explorer, position, &explorer->batch[count], changes);
            changes += explorer->batch[count].change_count;
            if (explorer->branches.too_deep)
                return SOLVING_TOO_DEEP;
            more = branches_next(&explorer->branches);
        }
        if (!add_batch(explorer, count))
            return SOLVING_NO_MEMORY;
        Solving solving = check_budget(explorer);
        if (solving != SOLVED)
            return solving;
    }
    return close_vertex(explorer, number);
}

static bool start_next_round(Explorer *explorer)
{
    explorer->round++;
    while (explorer->next.size) {
        uint32_t number;
        const void *state = pile_take(explorer, &explorer->next, &number);
        if (!queue(explorer, number, false, state, STEP_GOES_ON))
            return false;
    }
    return true;
}

static Solving explore(Explorer *explorer, const Position *position)
{
    size_t size = position->setup->state_size;
    if (!workbench_begin(&explorer->bench, size))
        return SOLVING_NO_MEMORY;
    explorer->changes = calloc(BATCH * explorer->bench.words, sizeof(Change));
    if (!explorer->changes || !add_vertex(explorer) ||
        state_table_add_print(&explorer->states, (Fingerprint){0}) == NO_STATE)
        return SOLVING_NO_MEMORY;
    explorer->cx.state = explorer->bench.state;
    workbench_load(&explorer->bench, position->state, size);
    /* Not the first vertex's: a step that leads back to these bytes has none of its answers. */
    explorer->print = (Fingerprint){.low = 1};
    Solving solving = follow(explorer, 0, position);
    while (solving == SOLVED) {
        if (!explorer->now.size && !start_next_round(explorer))
            return SOLVING_NO_MEMORY;
        if (!explorer->now.size)
            break;
        uint32_t number;
        const void *state = pile_take(explorer, &explorer->now, &number);
        workbench_load(&explorer->bench, state, size);
        memcpy(&explorer->print, state_table_key(&explorer->states, number), sizeof(Fingerprint));
        solving = follow(explorer, number, NULL);
    }
    return solving;
}

Solving graph_explore(Graph *graph, const Position *position, const OddsOptions *options)
{
    const Setup *setup = position->setup;
    *graph = (Graph){.standings = {.key_size = standing_size(setup)}};
    Explorer *explorer = calloc(1, sizeof *explorer);
    if (!explorer)
        return SOLVING_NO_MEMORY;
    explorer->graph = graph;
    explorer->position = position;
    explorer->options = options;
    explorer->cx = context_for(setup, NULL);
    explorer->stride = setup->state_size + sizeof(uint32_t);
    explorer->branch_work = step_work(setup) / 2 + setup->state_size / STATE_BYTES_A_UNIT;
    explorer->roll_work = roll_work(setup);
    explorer->next_check = WORK_BETWEEN_CHECKS;
    explorer->states.key_size = explorer->rows.key_size = sizeof(Fingerprint);
    explorer->round = position->round;

    Solving solving = explore(explorer, position);

    state_table_free(&explorer->states);
    state_table_free(&explorer->rows);
    free(explorer->row_starts);
    free(explorer->now.bytes);
    free(explorer->next.bytes);
    free(explorer->marks);
    free(explorer->changes);
    workbench_free(&explorer->bench);
    free(explorer);
    return solving;
}

void graph_free(Graph *graph)
{
    free(graph->vertices);
    free(graph->edges);
    free(graph->chances);
    free(graph->component_ends);
    state_table_free(&graph->standings);
    *graph = (Graph){0};
}
