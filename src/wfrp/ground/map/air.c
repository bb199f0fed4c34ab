/* Lines through the air over a map: a flier's, and a missile's. */
#include "wfrp/ground/ground.h"

enum { HIGHEST_HOVER = 2, A_MANS_HEIGHT = 2 };

/* flight: straight over all but walls, to a square that he could stand on. */
bool wfrp_can_fly(const Context *cx, Walk walk, int to)
{
    const Map *map = map_of(cx);
    int from = square_of(cx, walk.who);
    int rise = map->squares[to].height - map->squares[from].height;
    return is_free(cx, to) && wfrp_distance(map, from, to) <= walk.allowance &&
           (rise <= HIGHEST_HOVER || wfrp_wings(cx, walk.who) == FLIES) &&
           wfrp_in_sight(map, from, to);
}

/* The lower, the better this square is for one who makes for `whom`, or who draws off. */
static int worth_of(const Context *cx, int who, int whom, int square)
{
    const Map *map = map_of(cx);
    if (whom == NOBODY)
        return -wfrp_distance_from_enemies(cx, who, square);
    if (wfrp_squares_touch(map, square, square_of(cx, whom)))
        return 0;
    return wfrp_in_sight(map, square, square_of(cx, whom))
               ? wfrp_distance(map, square, square_of(cx, whom))
               : MAX_SQUARES;
}

int wfrp_fly(const Context *cx, Walk walk, int whom, bool must_arrive)
{
    const Map *map = map_of(cx);
    const FighterState *him = fighter(cx, walk.who);
    int from = square_of(cx, walk.who);
    int best = must_arrive ? 1 : worth_of(cx, walk.who, whom, from);
    int found = NOWHERE;
    int shortest = 0;
    int reach = walk.allowance;
    int look =
        whom == NOBODY ? side_of(cx, walk.who)->enemy_count : squares_apart(cx, walk.who, whom);
    count_work(cx->setup->meter, SIGHT_WORK * look * least(4 * reach * reach, map->count));
    for (int y = most(1, him->y - reach); y <= least(map->height, him->y + reach); y++) {
        for (int x = most(1, him->x - reach); x <= least(map->width, him->x + reach); x++) {
            int square = square_at(map, x, y);
            int worth = worth_of(cx, walk.who, whom, square);
            int length = abs(x - him->x) + abs(y - him->y);
            if ((worth < best || (worth == best && length < shortest)) &&
                wfrp_can_fly(cx, walk, square)) {
                found = square;
                best = worth;
                shortest = length;
            }
        }
    }
    return found;
}

static bool is_in_the_way(const Context *cx, int square, int eye)
{
    const Square *ground = &map_of(cx)->squares[square];
    int other = occupants(cx)[square] - 1;
    return !fighter(cx, other)->prone && !footing(cx, other)->aloft && ground->ground != GAP &&
           ground->height + A_MANS_HEIGHT > eye;
}

/* map.sight: a missile passes over the prone, and over all whom either end is well above. */
bool wfrp_is_screened(const Context *cx, int who, int from, int whom)
{
    const Map *map = map_of(cx);
    int to = square_of(cx, whom);
    if (scene_of(cx)->anyone_aloft && (footing(cx, who)->aloft || footing(cx, whom)->aloft))
        return false;
    /* From the target's end, since that is where the crowd is. */
    Line line = line_between(map, to, from);
    count_work(cx->setup->meter, SIGHT_WORK * line.length);
    const uint8_t *taken = occupants(cx);
    for (int left = line.length - 1; left > 0; left--) {
        int square = step_along(map, &line, 1);
        if (taken[square] && taken[square] != who + 1 &&
            is_in_the_way(cx, square, most(map->squares[from].height, map->squares[to].height)))
            return true;
    }
    return false;
}
