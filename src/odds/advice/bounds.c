/*
 * Value iteration from both ends: each vertex's chance of winning lies between a low bound that
 * rises from 0 and a high bound that falls from 1. Components are taken last first. In a loop the
 * high bound would never fall by itself, so it is held down to the best way out: a fight that goes
 * on for ever is not won.
 */
#include <stdlib.h>

#include "odds/advice/decisions.h"
#include "odds/grow.h"

/* A choice is changed only for a gain beyond rounding, so it never drifts into mere stalling. */
static const double LEAST_GAIN = 1e-14;

/* A vertex of the component at hand. The edges of its dice that leave are summed once. */
typedef struct Inmate {
    Bounds leaving;
    size_t first_tie, tie_count;
} Inmate;

typedef struct Tie {
    double chance;
    uint32_t to;
} Tie;

typedef struct Solver {
    Decisions *decisions;
    uint32_t first, end;
    Inmate *inmates;
    Tie *ties;
    uint32_t *loops;
    double *ways_out; /* by loop */
    size_t inmate_capacity, tie_capacity, loop_capacity, way_capacity;
    size_t tie_count;
    uint32_t loop_count;
    double gap_beyond; /* the widest among the vertices that it leads to */
    uint64_t next_check;
} Solver;

static double greater(double a, double b)
{
    return a > b ? a : b;
}

static bool gather(Solver *solver)
{
    const Graph *graph = &solver->decisions->graph;
    Bounds *bounds = solver->decisions->bounds;
    solver->tie_count = 0;
    solver->gap_beyond = 0;
    if (!RESERVE(solver->inmates, solver->inmate_capacity, solver->end - solver->first + 1UL))
        return false;
    for (uint32_t number = solver->first; number < solver->end; number++) {
        const Vertex *vertex = &graph->vertices[number];
        if (!RESERVE(solver->ties, solver->tie_capacity, solver->tie_count + vertex->edge_count))
            return false;
        double won = vertex->standing == ROLE_WON;
        Inmate inmate = {.leaving = {won, won}, .first_tie = solver->tie_count};
        for (uint32_t i = 0; i < vertex->edge_count; i++) {
            uint32_t to = target_of(graph, vertex, i);
            double chance = graph->chances[vertex->first_chance + i];
            if (to < solver->end) {
                solver->ties[solver->tie_count++] = (Tie){chance, to};
                inmate.tie_count++;
                continue;
            }
            inmate.leaving.low += chance * bounds[to].low;
            inmate.leaving.high += chance * bounds[to].high;
            solver->gap_beyond = greater(solver->gap_beyond, bounds[to].high - bounds[to].low);
        }
        solver->inmates[number - solver->first] = inmate;
        bounds[number] = (Bounds){0, 1};
    }
    return true;
}

static Bounds choose(Decisions *decisions, uint32_t number)
{
    const Graph *graph = &decisions->graph;
    const Vertex *vertex = &graph->vertices[number];
    Bounds best = decisions->bounds[target_of(graph, vertex, decisions->best[number])];
    for (uint32_t i = 0; i < vertex->edge_count; i++) {
        Bounds bounds = decisions->bounds[target_of(graph, vertex, i)];
        best.high = greater(best.high, bounds.high);
        if (bounds.low > best.low * (1 + LEAST_GAIN)) {
            best.low = bounds.low;
            decisions->best[number] = i;
        }
    }
    return best;
}

static Bounds average(const Solver *solver, uint32_t number)
{
    const Inmate *inmate = &solver->inmates[number - solver->first];
    const Bounds *bounds = solver->decisions->bounds;
    Bounds sum = inmate->leaving;
    for (size_t i = inmate->first_tie; i < inmate->first_tie + inmate->tie_count; i++) {
        sum.low += solver->ties[i].chance * bounds[solver->ties[i].to].low;
        sum.high += solver->ties[i].chance * bounds[solver->ties[i].to].high;
    }
    return sum;
}

static void find_ways_out(Solver *solver)
{
    const Graph *graph = &solver->decisions->graph;
    for (uint32_t i = 0; i < solver->loop_count; i++)
        solver->ways_out[i] = 0;
    for (uint32_t number = solver->first; number < solver->end; number++) {
        const Vertex *vertex = &graph->vertices[number];
        uint32_t loop = solver->loops[number - solver->first];
        for (uint32_t i = 0; loop && i < vertex->edge_count; i++) {
            uint32_t to = target_of(graph, vertex, i);
            if (to >= solver->end || solver->loops[to - solver->first] != loop)
                solver->ways_out[loop] =
                    greater(solver->ways_out[loop], solver->decisions->bounds[to].high);
        }
    }
}

/* Gives the widest gap that is left, or 0 where rounding lets no bound move any more. */
static double sweep(Solver *solver)
{
    Decisions *decisions = solver->decisions;
    double gap = 0;
    bool has_moved = false;
    if (solver->loop_count)
        find_ways_out(solver);
    for (uint32_t number = solver->end; number-- > solver->first;) {
        Bounds old = decisions->bounds[number];
        Bounds now = is_choice(&decisions->graph.vertices[number]) ? choose(decisions, number)
                                                                   : average(solver, number);
        uint32_t loop = solver->loop_count ? solver->loops[number - solver->first] : 0;
        if (loop && solver->ways_out[loop] < now.high)
            now.high = solver->ways_out[loop];
        now.high = now.high < old.high ? now.high : old.high;
        now.low = now.low < 1 ? now.low : 1;
        has_moved |= now.low > old.low || now.high < old.high;
        gap = greater(gap, now.high - now.low);
        decisions->bounds[number] = now;
    }
    decisions->graph.work += 2 * (solver->tie_count + 2 * (size_t)(solver->end - solver->first));
    return has_moved ? gap : 0;
}

static Solving check_work(Solver *solver)
{
    enum { WORK_BETWEEN_CHECKS = 1 << 24 };
    const Decisions *decisions = solver->decisions;
    double spent = (double)decisions->graph.work / (2 * (double)decisions->budget.work);
    if (spent > 1)
        return SOLVING_OVER_BUDGET;
    if (decisions->graph.work < solver->next_check)
        return SOLVED;
    solver->next_check = decisions->graph.work + WORK_BETWEEN_CHECKS;
    return work_goes_on(&decisions->work, "Weighing the choices", spent) ? SOLVED
                                                                         : SOLVING_CANCELLED;
}

static Solving solve_component(Solver *solver, double tolerance)
{
    solver->loop_count = 0;
    if (!gather(solver))
        return SOLVING_NO_MEMORY;
    if (solver->tie_count == 0) {
        sweep(solver);
        return SOLVED;
    }
    if (!RESERVE(solver->loops, solver->loop_capacity, solver->end - solver->first))
        return SOLVING_NO_MEMORY;
    Solving solving = find_loops(&solver->decisions->graph, solver->first, solver->end,
                                 solver->loops, &solver->loop_count);
    if (!RESERVE(solver->ways_out, solver->way_capacity, solver->loop_count))
        return SOLVING_NO_MEMORY;
    while (solving == SOLVED && sweep(solver) > solver->gap_beyond + tolerance)
        solving = check_work(solver);
    return solving;
}

Solving decisions_solve(Decisions *decisions, double tolerance)
{
    Graph *graph = &decisions->graph;
    Solving solving = graph_sort(graph);
    if (solving != SOLVED)
        return solving;
    decisions->bounds = calloc(graph->count, sizeof *decisions->bounds);
    decisions->best = calloc(graph->count, sizeof *decisions->best);
    if (!decisions->bounds || !decisions->best)
        return SOLVING_NO_MEMORY;
    Solver solver = {.decisions = decisions, .next_check = graph->work};
    for (uint32_t c = graph->component_count; solving == SOLVED && c-- > 0;) {
        solver.first = c ? graph->component_ends[c - 1] : 0;
        solver.end = graph->component_ends[c];
        solving = solve_component(&solver, tolerance);
    }
    free(solver.inmates);
    free(solver.ties);
    free(solver.loops);
    free(solver.ways_out);
    return solving;
}
