/* Where everybody stands. A square is its index in the Map, and 0 is no square. */
#ifndef WFRP_GROUND_MAP_MAP_H
#define WFRP_GROUND_MAP_MAP_H

#include <stdlib.h>

#include "wfrp/state/bars.h"

enum { NOWHERE = 0, THICKET = '+' };

extern const char wfrp_ground_marks[]; /* how each Ground is drawn */
extern const int wfrp_step_x[DIRECTIONS];
extern const int wfrp_step_y[DIRECTIONS];

static inline int square_at(const Map *map, int x, int y)
{
    return y * map->stride + x;
}

static inline int column_of(const Map *map, int square)
{
    return square % map->stride;
}

static inline int row_of(const Map *map, int square)
{
    return square / map->stride;
}

static inline int square_of(const Context *cx, int who)
{
    return square_at(map_of(cx), fighter(cx, who)->x, fighter(cx, who)->y);
}

/* For each square, the index plus one of whoever stands there and is not out. */
static inline uint8_t *occupants(const Context *cx)
{
    return (uint8_t *)cx->state + cx->setup->regions[REGION_OCCUPANTS].offset;
}

static inline bool is_ground(const Map *map, int square)
{
    return map->squares[square].ground == OPEN || map->squares[square].ground == DIFFICULT;
}

static inline bool is_thicket(const Map *map, int square)
{
    return map->thickets && map->thickets[square];
}

static inline bool is_free(const Context *cx, int square)
{
    return is_ground(map_of(cx), square) && !occupants(cx)[square];
}

/* A diagonal is one square. */
static inline int squares_apart(const Context *cx, int who, int whom)
{
    const FighterState *a = fighter(cx, who);
    const FighterState *b = fighter(cx, whom);
    return most(abs(a->x - b->x), abs(a->y - b->y));
}

/* For the meter: looking across one square. */
enum { SIGHT_WORK = 4 };

/*
 * A walk along the straight line between two squares, in fractions of a square. Halves round up
 * from either end, so that sight is mutual.
 */
typedef struct Line {
    int length;
    int x, y;
    int dx, dy; /* of a step */
} Line;

enum { FRACTION_BITS = 20, A_SQUARE = 1 << FRACTION_BITS };

static inline Line line_between(const Map *map, int from, int to)
{
    /* It starts from past the middle by what its steps can lose to rounding, and no more. */
    enum { MIDDLE = A_SQUARE / 2 + MAX_MAP_SIDE };
    _Static_assert(2 * MAX_MAP_SIDE < A_SQUARE / (2 * MAX_MAP_SIDE), "no rounding is changed");
    int x = column_of(map, from);
    int y = row_of(map, from);
    int dx = column_of(map, to) - x;
    int dy = row_of(map, to) - y;
    int length = most(abs(dx), abs(dy));
    return (Line){length, x * A_SQUARE + MIDDLE, y * A_SQUARE + MIDDLE,
                  dx * A_SQUARE / most(1, length), dy * A_SQUARE / most(1, length)};
}

static inline int column_on(const Line *line)
{
    return line->x >> FRACTION_BITS;
}

static inline int row_on(const Line *line)
{
    return line->y >> FRACTION_BITS;
}

/* Goes on by so many squares, and gives the one that it comes to. */
static inline int step_along(const Map *map, Line *line, int steps)
{
    line->x += steps * line->dx;
    line->y += steps * line->dy;
    return square_at(map, column_on(line), row_on(line));
}

/* "C3". */
typedef struct SquareName {
    char text[8];
} SquareName;

/* map.c */
SquareName wfrp_square_name(int x, int y);
SquareName wfrp_name_of_square(const Map *map, int square);
bool wfrp_parse_square(const char *text, int *x, int *y);
void wfrp_link_squares(Map *map);
bool wfrp_keep_sight(Map *map, Arena *arena);
bool wfrp_mark_areas(Map *map, Arena *arena);
int wfrp_distance(const Map *map, int from, int to);
int wfrp_direction(int dx, int dy);
int wfrp_square_on_line(const Map *map, int from, int to, int steps);
bool wfrp_in_sight(const Map *map, int from, int to);
bool wfrp_squares_touch(const Map *map, int a, int b);
int wfrp_nearest_free(const Map *map, const uint8_t *taken, int square);
void wfrp_put(Context *cx, int who, int square);
int wfrp_room_beside(const Context *cx, int who);

/* A bit for each direction in which one of `among` stands within reach of the square. */
static inline unsigned directions_to(const Context *cx, int square, const uint8_t *among)
{
    const Map *map = map_of(cx);
    unsigned reach = map->squares[square].reach;
    if (!reach)
        return 0;
    const uint8_t *here = occupants(cx) + square;
    const uint8_t *above = here - map->stride;
    const uint8_t *below = here + map->stride;
    /* In the order of the directions. */
    const unsigned around[DIRECTIONS] = {among[here[1]],  among[here[-1]], among[*below],
                                         among[*above],   among[below[1]], among[above[-1]],
                                         among[above[1]], among[below[-1]]};
    unsigned any = 0;
    unsigned ways = 0;
#pragma GCC unroll 8
    for (int way = 0; way < DIRECTIONS; way++)
        any |= around[way];
    if (!any)
        return 0;
#pragma GCC unroll 8
    for (int way = DIRECTIONS - 1; way >= 0; way--)
        ways = 2 * ways + (around[way] != 0);
    return ways & reach;
}

bool wfrp_stand_side_by_side(const Context *cx, int who, int whom);
int wfrp_nearest_on_map(const Context *cx, int who);

/* No walk, however long, would bring him next to `whom`. */
bool wfrp_is_cut_off(const Context *cx, int who, int whom);

/* paths.c. Distances are in squares, and difficult ground counts twice. */
typedef struct Walk {
    int who;
    int allowance;
    bool running; /* so difficult ground is barred */
} Walk;

enum { BARRED = 1 << 20 };

/* What entering a square costs him, where its edge can be crossed. */
static inline int entry_cost(Terrain ground, bool holds_enemy, bool running)
{
    if (holds_enemy || (ground == DIFFICULT && running))
        return BARRED;
    return ground == DIFFICULT ? 2 : 1;
}

/* The cheapest ways that a search has found from one square. */
typedef struct Trail {
    int start;
    uint16_t cost[MAX_SQUARES]; /* plus one; 0 where not reached */
    uint8_t came_by[MAX_SQUARES];
} Trail;

void wfrp_begin_trail(const Context *cx, Trail *trail, int who);

/* The furthest that he gets on the way to a square which was reached, or NOWHERE. */
int wfrp_stop_on_trail(const Context *cx, const Trail *trail, int square, int allowance);

bool wfrp_can_walk(const Context *cx, Walk walk, int to);

/* Each of these gives the square where he would stop, or NOWHERE if he can do no better. */
int wfrp_walk_towards(const Context *cx, Walk walk, int whom);
int wfrp_walk_away(const Context *cx, Walk walk);
int wfrp_charge_square(const Context *cx, Walk walk, int whom);
int wfrp_distance_from_enemies(const Context *cx, int who, int square);

/* marches.c */
bool wfrp_set_milestones(Map *map, Arena *arena);
/* So far from `whom`, or cut off from him, that wfrp_march() is the quicker way to find a way. */
bool wfrp_is_a_march(const Context *cx, int who, int whom);
int wfrp_march(const Context *cx, Walk walk, int whom);

/* air.c */
bool wfrp_can_fly(const Context *cx, Walk walk, int to);
/* Towards `whom`, or away for NOBODY. It gives NOWHERE where no straight flight does better. */
int wfrp_fly(const Context *cx, Walk walk, int whom, bool must_arrive);
/* Somebody stands in the way of a missile that he would send from that square. */
bool wfrp_is_screened(const Context *cx, int who, int from, int whom);

/* ways.c */
Bar wfrp_square_bar(const Context *cx, const Choice *choice);

/* places.c */
void wfrp_settle_squares(Context *cx);
void wfrp_turn_ring(Context *cx);
void wfrp_admit_to_map(Context *cx, const bool *is_new);

/* formation.c: the field that `distance` stands for, and where a fighter with no `at` starts. */
typedef struct Extent {
    int width, height;
} Extent;

enum { FIELD_MARGIN = 4 };
Extent wfrp_field_for(const Setup *setup, int squares_between);
/* `turn` is the side that has the first place of a ring. */
int wfrp_usual_square(const Setup *setup, const Map *map, int turn, int who);

#endif
