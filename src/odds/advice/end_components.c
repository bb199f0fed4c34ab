/*
 * Finds the maximal end components, which the code calls loops. Vertices that cannot keep to their
 * group are struck out, the rest are regrouped by which can reach one another, and so on until
 * nothing changes.
 */
#include <stdlib.h>

#include "odds/advice/decisions.h"

typedef struct Search {
    const Graph *graph;
    uint32_t first, end;
    uint32_t *groups; /* 0: struck out */
} Search;

static bool stays_in_group(const Search *search, uint32_t from, uint32_t to)
{
    return to < search->end &&
           search->groups[to - search->first] == search->groups[from - search->first];
}

static uint32_t edges_that_stay(const Search *search, uint32_t number)
{
    const Vertex *vertex = &search->graph->vertices[number];
    uint32_t count = 0;
    for (uint32_t i = 0; i < vertex->edge_count; i++)
        count += stays_in_group(search, number, target_of(search->graph, vertex, i));
    return count;
}

/* Gives how many are left. A choice needs one edge that stays, and the dice need all of theirs. */
static uint32_t strike_out(const Search *search)
{
    for (uint32_t before = NO_STATE, left = 0;; before = left, left = 0) {
        for (uint32_t number = search->end; number-- > search->first;) {
            const Vertex *vertex = &search->graph->vertices[number];
            uint32_t *group = &search->groups[number - search->first];
            if (*group &&
                edges_that_stay(search, number) < (is_choice(vertex) ? 1 : vertex->edge_count))
                *group = 0;
            left += *group != 0;
        }
        if (left == before || left == 0)
            return left;
    }
}

/* The edges that stay, under a first vertex that leads to every other. */
static void copy_what_stays(const Search *search, Graph *part)
{
    for (uint32_t i = 1; i < part->count; i++)
        part->edges[part->edge_count++] = edge_to(i, false);
    part->vertices[0] = (Vertex){.edge_count = part->count - 1};
    for (uint32_t number = search->first; number < search->end; number++) {
        const Vertex *vertex = &search->graph->vertices[number];
        Vertex *copy = &part->vertices[1 + number - search->first];
        *copy = (Vertex){.first_edge = (uint32_t)part->edge_count, .standing = number};
        for (uint32_t i = 0; i < vertex->edge_count && search->groups[number - search->first];
             i++) {
            Edge edge = search->graph->edges[vertex->first_edge + i];
            if (!stays_in_group(search, number, edge_target(edge)))
                continue;
            part->edges[part->edge_count++] =
                edge_to(1 + edge_target(edge) - search->first, edge_ends_round(edge));
            copy->edge_count++;
        }
    }
}

static Solving regroup(const Search *search, uint32_t *group_count)
{
    Graph part = {.count = 1 + search->end - search->first};
    size_t edges = part.count;
    for (uint32_t number = search->first; number < search->end; number++)
        edges += search->graph->vertices[number].edge_count;
    part.vertices = calloc(part.count, sizeof *part.vertices);
    part.edges = calloc(edges, sizeof *part.edges);
    Solving solving = SOLVING_NO_MEMORY;
    if (part.vertices && part.edges) {
        copy_what_stays(search, &part);
        solving = graph_sort(&part);
    }
    for (uint32_t c = 1, i = 1; solving == SOLVED && i < part.count; i++) {
        c += i == part.component_ends[c];
        uint32_t *group = &search->groups[part.vertices[i].standing - search->first];
        *group = *group ? c : 0;
    }
    *group_count = part.component_count;
    graph_free(&part);
    return solving;
}

Solving find_loops(const Graph *graph, uint32_t first, uint32_t end, uint32_t *loops,
                   uint32_t *loop_count)
{
    Search search = {graph, first, end, loops};
    for (uint32_t i = 0; i < end - first; i++)
        loops[i] = 1;
    *loop_count = 0;
    for (uint32_t before = NO_STATE;;) {
        uint32_t left = strike_out(&search);
        if (left == 0 || left == before)
            return SOLVED;
        before = left;
        Solving solving = regroup(&search, loop_count);
        if (solving != SOLVED)
            return solving;
    }
}
