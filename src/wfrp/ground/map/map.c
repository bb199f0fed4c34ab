/* Squares and their names, sight, and who is next to whom. */
#include "wfrp/ground/map/map.h"

#include <stdio.h>

enum { LETTERS = 26 };

const char wfrp_ground_marks[] = "#.~_";

/* Straight before diagonal, so that of two equal ways the plainer is found first. */
const int wfrp_step_x[DIRECTIONS] = {1, -1, 0, 0, 1, -1, 1, -1};
const int wfrp_step_y[DIRECTIONS] = {0, 0, 1, -1, 1, -1, -1, 1};

SquareName wfrp_square_name(int x, int y)
{
    SquareName name = {""};
    int length = 0;
    if (x > LETTERS)
        name.text[length++] = (char)('A' + (x - 1) / LETTERS - 1);
    name.text[length++] = (char)('A' + (x - 1) % LETTERS);
    if (y > 0)
        (void)snprintf(name.text + length, sizeof name.text - (size_t)length, "%d", (uint8_t)y);
    return name;
}

SquareName wfrp_name_of_square(const Map *map, int square)
{
    return wfrp_square_name(column_of(map, square), row_of(map, square));
}

static int letter_value(char c)
{
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 1;
    return c >= 'A' && c <= 'Z' ? c - 'A' + 1 : 0;
}

bool wfrp_parse_square(const char *text, int *x, int *y)
{
    const char *at = text;
    *x = *y = 0;
    for (; letter_value(*at) && at < text + 2; at++)
        *x = *x * LETTERS + letter_value(*at);
    const char *digits = at;
    for (; *at >= '0' && *at <= '9' && at < digits + 4; at++)
        *y = *y * 10 + (*at - '0');
    return *x > 0 && at > digits && *at == '\0';
}

/* map.ground: nobody slips between two walls that meet at a corner, or over a step of two yards. */
static void link_square(Map *map, int square)
{
    Square *here = &map->squares[square];
    for (int way = 0; way < DIRECTIONS; way++) {
        int to = square + map->step[way];
        int beside[2] = {square + wfrp_step_x[way], square + wfrp_step_y[way] * map->stride};
        bool walled =
            map->squares[beside[0]].ground == WALL && map->squares[beside[1]].ground == WALL;
        if (map->squares[to].ground == WALL || walled ||
            abs(map->squares[to].height - here->height) > 1)
            continue;
        here->reach |= (uint8_t)(1U << way);
        if (is_ground(map, to) && (is_ground(map, beside[0]) || is_ground(map, beside[1])))
            here->exits |= (uint8_t)(1U << way);
    }
}

void wfrp_link_squares(Map *map)
{
    for (int way = 0; way < DIRECTIONS; way++)
        map->step[way] = square_at(map, wfrp_step_x[way], wfrp_step_y[way]);
    map->is_flat_and_open = map->is_level = true;
    for (int y = 1; y <= map->height; y++) {
        for (int x = 1; x <= map->width; x++) {
            const Square *square = &map->squares[square_at(map, x, y)];
            if (square->ground == WALL || square->height > 0)
                map->is_flat_and_open = false;
            if (square->ground == GAP || square->height > 0)
                map->is_level = false;
            if (square->ground != WALL)
                link_square(map, square_at(map, x, y));
        }
    }
}

static void mark_area(Map *map, int start, uint16_t area, int *waiting)
{
    map->areas[start] = area;
    waiting[0] = start;
    for (int count = 1; count > 0;) {
        int square = waiting[--count];
        for (int way = 0; way < DIRECTIONS; way++) {
            int to = square + map->step[way];
            if (map->squares[square].exits >> way & 1U && !map->areas[to]) {
                map->areas[to] = area;
                waiting[count++] = to;
            }
        }
    }
}

/* Walls and gaps are of no area. False when memory runs out. */
bool wfrp_mark_areas(Map *map, Arena *arena)
{
    int *waiting = ARENA_NEW(arena, int, map->count);
    map->areas = ARENA_NEW(arena, uint16_t, map->count);
    if (!waiting || !map->areas)
        return false;
    uint16_t count = 0;
    for (int square = 0; square < map->count; square++)
        if (is_ground(map, square) && !map->areas[square])
            mark_area(map, square, ++count, waiting);
    if (count <= 1)
        map->areas = NULL;
    return true;
}

int wfrp_distance(const Map *map, int from, int to)
{
    return most(abs(column_of(map, from) - column_of(map, to)),
                abs(row_of(map, from) - row_of(map, to)));
}

/* The way that leads most directly along (dx, dy), which is not (0, 0). */
int wfrp_direction(int dx, int dy)
{
    static const int ways[3][3] = {{5, 3, 6}, {1, 0, 0}, {7, 2, 4}};
    return ways[1 + (dy > 0) - (dy < 0)][1 + (dx > 0) - (dx < 0)];
}

int wfrp_square_on_line(const Map *map, int from, int to, int steps)
{
    Line line = line_between(map, from, to);
    return step_along(map, &line, steps);
}

/* map.sight: walls block the line between the centres, and so does ground well above both ends. */
OUT_OF_LINE static bool is_clear(const Map *map, int from, int to)
{
    int eye = most(map->squares[from].height, map->squares[to].height) + 1;
    Line line = line_between(map, from, to);
    const Square *before = &map->squares[from];
    for (int steps = 0; steps < line.length; steps++) {
        int column = column_on(&line);
        const Square *square = &map->squares[step_along(map, &line, 1)];
        int across = column_on(&line) - column;
        if (square->ground == WALL || square->height > eye ||
            (before[across].ground == WALL && square[-across].ground == WALL))
            return false;
        before = square;
    }
    return true;
}

/* On a larger map few lines are looked along twice. False when memory runs out. */
bool wfrp_keep_sight(Map *map, Arena *arena)
{
    enum { MOST_SQUARES = 34 * 34 };
    if (map->is_flat_and_open || map->count > MOST_SQUARES)
        return true;
    map->sight = arena_alloc(arena, (size_t)map->count * (size_t)map->count, sizeof *map->sight);
    return map->sight != NULL;
}

bool wfrp_in_sight(const Map *map, int from, int to)
{
    enum { NOT_LOOKED, HIDDEN, SEEN };
    if (!map->sight)
        return map->is_flat_and_open || is_clear(map, from, to);
    atomic_uchar *kept = &map->sight[from * map->count + to];
    unsigned char sight = atomic_load_explicit(kept, memory_order_relaxed);
    if (sight == NOT_LOOKED) {
        sight = is_clear(map, from, to) ? SEEN : HIDDEN;
        atomic_store_explicit(kept, sight, memory_order_relaxed);
    }
    return sight == SEEN;
}

bool wfrp_squares_touch(const Map *map, int a, int b)
{
    for (int way = 0; way < DIRECTIONS; way++)
        if (a + map->step[way] == b && map->squares[a].reach >> way & 1U)
            return true;
    return false;
}

int wfrp_nearest_free(const Map *map, const uint8_t *taken, int square)
{
    int x = column_of(map, square);
    int y = row_of(map, square);
    for (int ring = 0; ring <= most(map->width, map->height); ring++) {
        for (int row = most(1, y - ring); row <= least(map->height, y + ring); row++) {
            int stride = abs(row - y) == ring ? 1 : 2 * ring;
            for (int column = x - ring; column <= least(map->width, x + ring); column += stride) {
                int found = square_at(map, column, row);
                if (column >= 1 && is_ground(map, found) && !taken[found])
                    return found;
            }
        }
    }
    return NOWHERE;
}

void wfrp_put(Context *cx, int who, int square)
{
    FighterState *him = fighter(cx, who);
    uint8_t *left = &occupants(cx)[square_of(cx, who)];
    if (*left == who + 1)
        *left = 0;
    him->x = (uint8_t)column_of(map_of(cx), square);
    him->y = (uint8_t)row_of(map_of(cx), square);
    if (square != NOWHERE && in_play(him))
        occupants(cx)[square] = (uint8_t)(who + 1);
}

bool wfrp_stand_side_by_side(const Context *cx, int who, int whom)
{
    const FighterState *a = fighter(cx, who);
    const FighterState *b = fighter(cx, whom);
    unsigned reach = map_of(cx)->squares[square_of(cx, who)].reach;
    return squares_apart(cx, who, whom) == 0 ||
           (squares_apart(cx, who, whom) == 1 &&
            reach >> wfrp_direction(b->x - a->x, b->y - a->y) & 1U);
}

/* Of those as near, one of the next team; then the one most nearly in line; then the first listed.
 */
int wfrp_nearest_on_map(const Context *cx, int who)
{
    const Side *side = side_of(cx, who);
    const FighterState *him = fighter(cx, who);
    int nearest = NOBODY;
    int squares = MAX_MAP_SIDE;
    int best = INT32_MAX;
    EACH_ENEMY (enemy, side) {
        const FighterState *other = fighter(cx, enemy);
        int dx = abs(other->x - him->x);
        int dy = abs(other->y - him->y);
        if (dx > squares || dy > squares || !in_play(other))
            continue;
        int rank =
            (most(dx, dy) * MAX_SIDES + foes_of(cx, who)[enemy + 1]) * MAX_MAP_SIDE + least(dx, dy);
        if (rank < best) {
            nearest = enemy;
            squares = most(dx, dy);
            best = rank;
        }
    }
    return nearest;
}

bool wfrp_is_cut_off(const Context *cx, int who, int whom)
{
    const Map *map = map_of(cx);
    int area = map->areas ? map->areas[square_of(cx, who)] : 0;
    int square = square_of(cx, whom);
    for (int way = 0; area && way < DIRECTIONS; way++)
        if (map->squares[square].reach >> way & 1U && map->areas[square + map->step[way]] == area)
            return false;
    return area != 0;
}

int wfrp_room_beside(const Context *cx, int who)
{
    const Map *map = map_of(cx);
    int square = square_of(cx, who);
    for (int way = 0; way < DIRECTIONS; way++)
        if (map->squares[square].reach >> way & 1U && is_free(cx, square + map->step[way]))
            return square + map->step[way];
    return NOWHERE;
}
