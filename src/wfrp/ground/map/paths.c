/*
 * Shortest ways over the map. One may pass through a friend, but not through an enemy, and must
 * stop on an empty square. Most ways are straight, so each question tries that before it searches.
 */
#include "wfrp/ground/map/map.h"

enum { RUN_UP = 2, SQUARE_WORK = 14, SQUARES_CLEARED_A_UNIT = 16 };

/* Squares are reached cheapest first. */
typedef struct Search {
    const Context *cx;
    Walk walk;
    int level;                  /* the cost that is being handed out */
    int head, tail, level_ends; /* in `queue`, which is a ring */
    Trail trail;
    uint16_t queue[MAX_SQUARES];
} Search;

static inline int step_cost(const Context *cx, Walk walk, int from, int way)
{
    const Map *map = map_of(cx);
    int to = from + map->step[way];
    if (!(map->squares[from].exits >> way & 1U))
        return BARRED;
    return entry_cost(map->squares[to].ground, foes_of(cx, walk.who)[occupants(cx)[to]],
                      walk.running);
}

static void push(Search *search, int square)
{
    search->queue[search->tail] = (uint16_t)square;
    search->tail = search->tail + 1 == MAX_SQUARES ? 0 : search->tail + 1;
}

void wfrp_begin_trail(const Context *cx, Trail *trail, int who)
{
    trail->start = square_of(cx, who);
    memset(trail->cost, 0, sizeof *trail->cost * (size_t)map_of(cx)->count);
    count_work(cx->setup->meter, map_of(cx)->count / SQUARES_CLEARED_A_UNIT);
    trail->cost[trail->start] = 1;
}

static void begin_search(Search *search, const Context *cx, Walk walk)
{
    search->cx = cx;
    search->walk = walk;
    search->level = search->head = search->tail = 0;
    search->level_ends = 1;
    wfrp_begin_trail(cx, &search->trail, walk.who);
    push(search, search->trail.start);
}

static int cost_to(const Search *search, int square)
{
    return search->trail.cost[square] ? search->trail.cost[square] - 1 : BARRED;
}

static void spread_from(Search *search, int square)
{
    const Map *map = map_of(search->cx);
    const uint8_t *foes = foes_of(search->cx, search->walk.who);
    const uint8_t *taken = occupants(search->cx);
    unsigned ways = 0;
    count_work(search->cx->setup->meter, SQUARE_WORK);
#pragma GCC unroll 8
    for (int way = 0; way < DIRECTIONS; way++)
        ways |= (unsigned)!search->trail.cost[square + map->step[way]] << way;
    for (ways &= map->squares[square].exits; ways; ways &= ways - 1) {
        int way = __builtin_ctz(ways);
        int to = square + map->step[way];
        int cost = search->trail.cost[square] +
                   entry_cost(map->squares[to].ground, foes[taken[to]], search->walk.running);
        if (cost > UINT16_MAX)
            continue;
        search->trail.cost[to] = (uint16_t)cost;
        search->trail.came_by[to] = (uint8_t)way;
        push(search, to);
    }
}

/* The next square within `limit`, or NOWHERE. Difficult ground waits one more round of the queue.
 */
static int next_square(Search *search, int limit)
{
    while (search->head != search->tail) {
        if (search->head == search->level_ends) {
            search->level++;
            search->level_ends = search->tail;
        }
        if (search->level > limit)
            break;
        int square = search->queue[search->head];
        search->head = search->head + 1 == MAX_SQUARES ? 0 : search->head + 1;
        if (cost_to(search, square) <= search->level) {
            spread_from(search, square);
            return square;
        }
        push(search, square);
    }
    return NOWHERE;
}

/* A way over open ground that goes diagonally until it is in line. */
typedef struct Beeline {
    bool clear;
    int length;
    int end;
    int stop;     /* the last empty square within his allowance */
    int straight; /* how many of the last steps go one way */
} Beeline;

static Beeline beeline(const Context *cx, Walk walk, int x, int y, int short_by)
{
    const FighterState *him = fighter(cx, walk.who);
    int dx = x - him->x;
    int dy = y - him->y;
    Beeline line = {.end = square_of(cx, walk.who)};
    for (int last = -1; most(abs(dx), abs(dy)) > short_by;) {
        int way = wfrp_direction(dx, dy);
        if (step_cost(cx, walk, line.end, way) != 1)
            return line;
        line.end += map_of(cx)->step[way];
        dx -= wfrp_step_x[way];
        dy -= wfrp_step_y[way];
        line.straight = way == last ? line.straight + 1 : 1;
        last = way;
        if (++line.length <= walk.allowance && !occupants(cx)[line.end])
            line.stop = line.end;
    }
    line.clear = true;
    return line;
}

static Beeline beeline_to_side_of(const Context *cx, Walk walk, int whom)
{
    Beeline line = beeline(cx, walk, fighter(cx, whom)->x, fighter(cx, whom)->y, 1);
    line.clear = line.clear && wfrp_squares_touch(map_of(cx), line.end, square_of(cx, whom));
    return line;
}

bool wfrp_can_walk(const Context *cx, Walk walk, int to)
{
    const Map *map = map_of(cx);
    if (wfrp_distance(map, square_of(cx, walk.who), to) > walk.allowance)
        return false;
    if (beeline(cx, walk, column_of(map, to), row_of(map, to), 0).clear)
        return true;
    Search search;
    begin_search(&search, cx, walk);
    int square = search.trail.start;
    while (square != NOWHERE && square != to)
        square = next_square(&search, walk.allowance);
    return square == to;
}

/* The cheapest square beside him, empty unless he is hemmed in; failing that, the nearest to him.
 */
static int goal_near(Search *search, int whom, bool is_hemmed_in)
{
    const Context *cx = search->cx;
    const Map *map = map_of(cx);
    int target = square_of(cx, whom);
    for (int square; (square = next_square(search, BARRED)) != NOWHERE;)
        if (abs(square - target) <= map->stride + 1 && (is_hemmed_in || !occupants(cx)[square]) &&
            wfrp_squares_touch(map, target, square))
            return square;
    int nearest = search->trail.start;
    count_work(cx->setup->meter, map->count);
    int best = wfrp_distance(map, nearest, target);
    for (int square = 0; square < map->count; square++) {
        if (search->trail.cost[square] && !occupants(cx)[square] &&
            wfrp_distance(map, square, target) < best) {
            nearest = square;
            best = wfrp_distance(map, square, target);
        }
    }
    return nearest;
}

/* Of the empty squares beside `whom`, the nearest to `who` as the crow flies, or NOWHERE. */
static int nearest_beside(const Context *cx, int who, int whom)
{
    const Map *map = map_of(cx);
    int dx = fighter(cx, whom)->x - fighter(cx, who)->x;
    int dy = fighter(cx, whom)->y - fighter(cx, who)->y;
    int target = square_of(cx, whom);
    int nearest = NOWHERE;
    int best = BARRED;
    for (int way = 0; way < DIRECTIONS; way++) {
        if (!(map->squares[target].reach >> way & 1U) || !is_free(cx, target + map->step[way]))
            continue;
        int distance = most(abs(dx + wfrp_step_x[way]), abs(dy + wfrp_step_y[way]));
        nearest = distance < best ? target + map->step[way] : nearest;
        best = least(best, distance);
    }
    return nearest;
}

int wfrp_stop_on_trail(const Context *cx, const Trail *trail, int square, int allowance)
{
    while (square != trail->start && (trail->cost[square] - 1 > allowance || occupants(cx)[square]))
        square -= map_of(cx)->step[trail->came_by[square]];
    return square == trail->start ? NOWHERE : square;
}

/* Out of line, so that a straight way needs no room for a search on the stack. */
OUT_OF_LINE static int search_towards(const Context *cx, Walk walk, int whom, bool is_hemmed_in)
{
    Search search;
    begin_search(&search, cx, walk);
    return wfrp_stop_on_trail(cx, &search.trail, goal_near(&search, whom, is_hemmed_in),
                              walk.allowance);
}

int wfrp_walk_towards(const Context *cx, Walk walk, int whom)
{
    if (wfrp_stand_side_by_side(cx, walk.who, whom))
        return NOWHERE;
    Beeline line = beeline_to_side_of(cx, walk, whom);
    if (line.clear && line.stop != NOWHERE &&
        (line.length > walk.allowance || line.stop == line.end))
        return line.stop;
    int beside = nearest_beside(cx, walk.who, whom);
    if (beside == NOWHERE && line.clear)
        return line.stop;
    if (beside != NOWHERE) {
        line = beeline(cx, walk, column_of(map_of(cx), beside), row_of(map_of(cx), beside), 0);
        if (line.clear && line.stop != NOWHERE)
            return line.stop;
    }
    return wfrp_is_a_march(cx, walk.who, whom) ? wfrp_march(cx, walk, whom)
                                               : search_towards(cx, walk, whom, beside == NOWHERE);
}

int wfrp_distance_from_enemies(const Context *cx, int who, int square)
{
    int nearest = BARRED;
    EACH_ENEMY (enemy, side_of(cx, who))
        if (in_play(fighter(cx, enemy)))
            nearest = least(nearest, wfrp_distance(map_of(cx), square, square_of(cx, enemy)));
    return nearest;
}

int wfrp_walk_away(const Context *cx, Walk walk)
{
    Search search;
    begin_search(&search, cx, walk);
    int furthest = NOWHERE;
    int best = wfrp_distance_from_enemies(cx, walk.who, search.trail.start);
    for (int square; (square = next_square(&search, walk.allowance)) != NOWHERE;) {
        int distance = occupants(cx)[square] ? 0 : wfrp_distance_from_enemies(cx, walk.who, square);
        if (distance > best) {
            furthest = square;
            best = distance;
        }
    }
    return furthest;
}

/* The last squares of a charge, which are in one line: where they start and end, and their cost. */
typedef struct RunUp {
    int start, end, cost;
} RunUp;

/* charge attack: the last two squares are straight, unless the whole move is a single one. */
static RunUp run_up_to(const Context *cx, Walk walk, int end, int way)
{
    RunUp run_up = {end, end};
    for (int i = 0; i < RUN_UP && run_up.start != square_of(cx, walk.who) && run_up.cost < BARRED;
         i++) {
        run_up.start -= map_of(cx)->step[way];
        run_up.cost += step_cost(cx, walk, run_up.start, way);
    }
    return run_up;
}

/*
 * Lists the run-ups to his side that may be within reach, and gives their number. It stops, with
 * `*certain` set to its end, at one that a straight way leads to.
 */
static int list_run_ups(const Context *cx, Walk walk, int whom, RunUp *run_ups, int *certain)
{
    const Map *map = map_of(cx);
    const FighterState *him = fighter(cx, walk.who);
    int target = square_of(cx, whom);
    int nearest = nearest_beside(cx, walk.who, whom);
    int count = 0;
    for (int side = -1; side < DIRECTIONS && nearest != NOWHERE; side++) {
        int end = side < 0 ? nearest : target + map->step[side];
        if (side >= 0 &&
            (end == nearest || !(map->squares[target].reach >> side & 1U) || !is_free(cx, end)))
            continue;
        int end_x = column_of(map, end);
        int end_y = row_of(map, end);
        int distance = most(abs(end_x - him->x), abs(end_y - him->y));
        for (int way = 0; way < DIRECTIONS && distance <= walk.allowance; way++) {
            RunUp run_up = run_up_to(cx, walk, end, way);
            bool is_whole = run_up.start == square_of(cx, walk.who);
            int x = is_whole ? him->x : end_x - RUN_UP * wfrp_step_x[way];
            int y = is_whole ? him->y : end_y - RUN_UP * wfrp_step_y[way];
            if (most(abs(x - him->x), abs(y - him->y)) + run_up.cost > walk.allowance)
                continue;
            if (beeline(cx, walk, x, y, 0).clear) {
                *certain = end;
                return 0;
            }
            run_ups[count++] = run_up;
        }
    }
    return count;
}

int wfrp_charge_square(const Context *cx, Walk walk, int whom)
{
    if (squares_apart(cx, walk.who, whom) - 1 > walk.allowance)
        return NOWHERE;
    Beeline line = beeline_to_side_of(cx, walk, whom);
    if (line.clear && line.stop == line.end && line.straight >= least(RUN_UP, line.length))
        return line.end;
    RunUp run_ups[DIRECTIONS * DIRECTIONS];
    int found = NOWHERE;
    int count = list_run_ups(cx, walk, whom, run_ups, &found);
    if (count == 0)
        return found;
    Search search;
    begin_search(&search, cx, walk);
    while (next_square(&search, walk.allowance - RUN_UP - 1) != NOWHERE)
        continue;
    int best = walk.allowance + 1;
    for (int i = 0; i < count; i++) {
        int cost = cost_to(&search, run_ups[i].start) + run_ups[i].cost;
        found = cost < best ? run_ups[i].end : found;
        best = least(best, cost);
    }
    return found;
}
