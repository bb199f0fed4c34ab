/*
 * The way to a far-off enemy, by A*. A search that spreads evenly would cover most of a large map
 * at every move. This one goes by how far each square is from the map's corners, found on loading:
 * no way between two squares is shorter than the difference.
 */
#include "wfrp/ground/map/map.h"

enum { SMALL_MAP = 1024, NEAR = 16, SQUARE_WORK = 75 };

/* A step costs 2 at most and takes him 1 further off at most, so few estimates are open at once. */
enum { OPEN_ESTIMATES = 4 };

static void count_steps_from(Map *map, int landmark, int start, int *queue)
{
    map->milestones[start].steps[landmark] = 1;
    queue[0] = start;
    for (int head = 0, tail = 1; head < tail; head++) {
        int square = queue[head];
        for (unsigned ways = map->squares[square].exits; ways; ways &= ways - 1) {
            int to = square + map->step[__builtin_ctz(ways)];
            if (!map->milestones[to].steps[landmark]) {
                map->milestones[to].steps[landmark] =
                    (uint16_t)(map->milestones[square].steps[landmark] + 1);
                queue[tail++] = to;
            }
        }
    }
}

/* False when memory runs out. */
bool wfrp_set_milestones(Map *map, Arena *arena)
{
    if (map->count <= SMALL_MAP)
        return true;
    int *queue = ARENA_NEW(arena, int, map->count);
    const uint8_t *nobody = ARENA_NEW(arena, uint8_t, map->count);
    map->milestones = ARENA_NEW(arena, Milestone, map->count);
    if (!queue || !nobody || !map->milestones)
        return false;
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        int corner = square_at(map, landmark & 1 ? map->width : 1, landmark & 2 ? map->height : 1);
        count_steps_from(map, landmark, wfrp_nearest_free(map, nobody, corner), queue);
    }
    return true;
}

/* The least that a walk between two squares, so many apart as the crow flies, could cost. */
static inline int least_steps(const Map *map, int from, int to, int apart)
{
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        int here = map->milestones[from].steps[landmark];
        int there = map->milestones[to].steps[landmark];
        apart = most(apart, here && there ? abs(here - there) : 0);
    }
    return apart;
}

bool wfrp_is_a_march(const Context *cx, int who, int whom)
{
    return map_of(cx)->milestones &&
           (least_steps(map_of(cx), square_of(cx, who), square_of(cx, whom),
                        squares_apart(cx, who, whom)) > NEAR ||
            wfrp_is_cut_off(cx, who, whom));
}

typedef struct March {
    const Context *cx;
    Walk walk;
    int aim, aim_x, aim_y;
    int estimate; /* of a whole way through the squares that are being handed out */
    int counts[OPEN_ESTIMATES];
    uint16_t waiting[OPEN_ESTIMATES]
                    [MAX_SQUARES]; /* by estimate; the last to come is taken first */
    Trail trail;
} March;

static inline int estimate_through(const March *march, int square, int x, int y)
{
    int apart = most(abs(x - march->aim_x), abs(y - march->aim_y));
    return march->trail.cost[square] + least_steps(map_of(march->cx), square, march->aim, apart);
}

/* Of steps that promise alike, the straightest is put in last. */
static void spread_from(March *march, int square, int x, int y)
{
    static const int CLOCKWISE[DIRECTIONS] = {0, 4, 2, 7, 1, 5, 3, 6};
    static const int ON_THE_CLOCK[DIRECTIONS] = {0, 4, 2, 6, 1, 5, 7, 3};
    static const int TURNS[DIRECTIONS] = {4, 3, 5, 2, 6, 1, 7, 0};
    const Map *map = map_of(march->cx);
    const uint8_t *foes = foes_of(march->cx, march->walk.who);
    Trail *trail = &march->trail;
    int ahead = ON_THE_CLOCK[wfrp_direction(march->aim_x - x, march->aim_y - y)];
    for (int i = 0; i < DIRECTIONS; i++) {
        int way = CLOCKWISE[(ahead + TURNS[i]) % DIRECTIONS];
        int to = square + map->step[way];
        if (!(map->squares[square].exits >> way & 1U))
            continue;
        int cost =
            trail->cost[square] + entry_cost(map->squares[to].ground,
                                             foes[occupants(march->cx)[to]], march->walk.running);
        if (cost >= (trail->cost[to] ? trail->cost[to] : UINT16_MAX))
            continue;
        trail->cost[to] = (uint16_t)cost;
        trail->came_by[to] = (uint8_t)way;
        int estimate = estimate_through(march, to, x + wfrp_step_x[way], y + wfrp_step_y[way]);
        int list = most(estimate, march->estimate) % OPEN_ESTIMATES;
        if (march->counts[list] < MAX_SQUARES)
            march->waiting[list][march->counts[list]++] = (uint16_t)to;
    }
}

static int next_square(March *march)
{
    for (int tried = 0; tried < OPEN_ESTIMATES; tried++, march->estimate++) {
        int list = march->estimate % OPEN_ESTIMATES;
        if (march->counts[list] > 0)
            return march->waiting[list][--march->counts[list]];
    }
    return NOWHERE;
}

/* The aim, or a square beside whoever stands on it; failing that, the nearest that is reached. */
static int find_goal(March *march)
{
    const Context *cx = march->cx;
    const Map *map = map_of(cx);
    int nearest = march->trail.start;
    int best = BARRED;
    for (int square = nearest; square != NOWHERE; square = next_square(march)) {
        int x = column_of(map, square);
        int y = row_of(map, square);
        int apart = most(abs(x - march->aim_x), abs(y - march->aim_y));
        if (apart == 0 || (apart == 1 && occupants(cx)[march->aim] &&
                           wfrp_squares_touch(map, march->aim, square)))
            return square;
        nearest = apart < best ? square : nearest;
        best = least(best, apart);
        count_work(cx->setup->meter, SQUARE_WORK);
        if (estimate_through(march, square, x, y) >= march->estimate)
            spread_from(march, square, x, y);
    }
    return nearest;
}

/* The empty square of his own area that is nearest to `whom`, if it is nearer than he is. */
static int nearest_in_area(const Context *cx, int who, int whom)
{
    const Map *map = map_of(cx);
    const FighterState *foe = fighter(cx, whom);
    int area = map->areas[square_of(cx, who)];
    for (int ring = 1; ring < squares_apart(cx, who, whom); ring++) {
        count_work(cx->setup->meter, DIRECTIONS * ring);
        for (int y = most(1, foe->y - ring); y <= least(map->height, foe->y + ring); y++) {
            int stride = abs(y - foe->y) == ring ? 1 : 2 * ring;
            for (int x = foe->x - ring; x <= least(map->width, foe->x + ring); x += stride)
                if (x >= 1 && map->areas[square_at(map, x, y)] == area &&
                    is_free(cx, square_at(map, x, y)))
                    return square_at(map, x, y);
        }
    }
    return NOWHERE;
}

int wfrp_march(const Context *cx, Walk walk, int whom)
{
    const Map *map = map_of(cx);
    const FighterState *him = fighter(cx, walk.who);
    March march; /* too large to clear */
    march.cx = cx;
    march.walk = walk;
    march.aim = wfrp_is_cut_off(cx, walk.who, whom) ? nearest_in_area(cx, walk.who, whom)
                                                    : square_of(cx, whom);
    if (march.aim == NOWHERE)
        return NOWHERE;
    march.aim_x = column_of(map, march.aim);
    march.aim_y = row_of(map, march.aim);
    memset(march.counts, 0, sizeof march.counts);
    wfrp_begin_trail(cx, &march.trail, walk.who);
    march.estimate = estimate_through(&march, march.trail.start, him->x, him->y);
    return wfrp_stop_on_trail(cx, &march.trail, find_goal(&march), walk.allowance);
}
