/* Getting about on a map: where a choice leads, and what the squares allow. */
#include "wfrp/ground/ground.h"

enum { RUN_UP_SQUARES = 2 };

static Walk walk_for(const Context *cx, const Choice *choice)
{
    return (Walk){choice->actor, wfrp_yards_allowed(cx, choice) / YARDS_A_SQUARE,
                  choice->verb == VERB_RUN && !wfrp_wings(cx, choice->actor)};
}

static bool can_get_to(const Context *cx, const Choice *choice, int to)
{
    Walk walk = walk_for(cx, choice);
    return (wfrp_wings(cx, walk.who) && wfrp_can_fly(cx, walk, to)) || wfrp_can_walk(cx, walk, to);
}

/* With wings he goes straight where he can, and otherwise by the way that anybody would. */
static int destination(const Context *cx, const Choice *choice, const Way *way)
{
    if (choice->x)
        return square_at(map_of(cx), choice->x, choice->y);
    Walk walk = walk_for(cx, choice);
    int whom = way->whom;
    if (whom != NOBODY && way->aloft != footing(cx, walk.who)->aloft &&
        wfrp_stand_side_by_side(cx, walk.who, whom))
        return square_of(cx, walk.who);
    int flown =
        wfrp_wings(cx, walk.who) ? wfrp_fly(cx, walk, whom, choice->verb == VERB_CHARGE) : NOWHERE;
    if (flown != NOWHERE)
        return flown;
    if (choice->verb == VERB_CHARGE)
        return wfrp_charge_square(cx, walk, whom);
    return whom == NOBODY ? wfrp_walk_away(cx, walk) : wfrp_walk_towards(cx, walk, whom);
}

static Bar find_way(const Context *cx, const Choice *choice, Way *way)
{
    if (!choice->x && (choice->verb == VERB_MANEUVER || choice->verb == VERB_JUMP))
        return BAR_NEEDS_SQUARE;
    way->square = destination(cx, choice, way);
    if (way->square == NOWHERE)
        return choice->verb == VERB_CHARGE ? BAR_NO_CHARGE : BAR_NO_BETTER_SQUARE;
    way->arrives = way->aloft != footing(cx, choice->actor)->aloft &&
                   wfrp_squares_touch(map_of(cx), way->square, square_of(cx, way->whom));
    return LEGAL;
}

static Bar maneuver_bar(const Context *cx, int whom, int to)
{
    const Map *map = map_of(cx);
    int from = square_of(cx, whom);
    if (wfrp_distance(map, from, to) != 1)
        return BAR_ONE_SQUARE;
    if (map->squares[to].height > map->squares[from].height + 1)
        return BAR_TOO_HIGH;
    return wfrp_in_sight(map, from, to) ? LEGAL : BAR_WALL;
}

static Bar jump_bar(const Context *cx, int who, int to)
{
    const Map *map = map_of(cx);
    int from = square_of(cx, who);
    int rise = map->squares[to].height - map->squares[from].height;
    if (rise > 1 || map->squares[from].ground == GAP)
        return BAR_TOO_HIGH;
    if (wfrp_distance(map, from, to) == 1 && rise >= -1 && map->squares[to].ground != GAP)
        return BAR_NO_JUMP;
    return wfrp_in_sight(map, from, to) ? LEGAL : BAR_NO_WAY;
}

/* What bars a square that was named, which find_way() takes on trust. */
Bar wfrp_square_bar(const Context *cx, const Choice *choice)
{
    int to = square_at(map_of(cx), choice->x, choice->y);
    Terrain ground = map_of(cx)->squares[to].ground;
    if (ground == WALL)
        return BAR_WALL;
    /* The orders have a flier come straight down on somebody by naming his own square. */
    if (occupants(cx)[to])
        return to == square_of(cx, choice->actor) && choice->verb != VERB_MANEUVER && choice->target
                   ? LEGAL
                   : BAR_OCCUPIED;
    if (choice->verb == VERB_MANEUVER)
        return maneuver_bar(cx, target_of(choice), to);
    if (choice->verb == VERB_JUMP)
        return jump_bar(cx, choice->actor, to);
    if (ground == GAP)
        return BAR_GAP;
    if (ground == DIFFICULT && walk_for(cx, choice).running)
        return BAR_DIFFICULT;
    return can_get_to(cx, choice, to) ? LEGAL : BAR_NO_WAY;
}

static bool is_still_open(const Context *cx, const Choice *choice, const Way *way)
{
    if (way->square == square_of(cx, choice->actor))
        return true;
    return !occupants(cx)[way->square] &&
           (choice->verb == VERB_JUMP || can_get_to(cx, choice, way->square));
}

static bool keeps_beside(const Context *cx, const Way *way, int enemy)
{
    return wfrp_squares_touch(map_of(cx), square_of(cx, enemy), way->square);
}

static int go(Context *cx, int who, const Way *way)
{
    const Map *map = map_of(cx);
    const Square *from = &map->squares[square_of(cx, who)];
    const Square *to = &map->squares[way->square];
    wfrp_put(cx, who, way->square);
    return from->height - to->height +
           (to->ground == GAP && from->ground != GAP ? map->gap_depth : 0);
}

static bool follow(Context *cx, int who, int whom, int from)
{
    (void)whom;
    if (!is_free(cx, from))
        return false;
    wfrp_put(cx, who, from);
    return true;
}

/* A leap is as long as the squares that it clears. A run-up is two empty squares behind him. */
static int width_of_leap(const Context *cx, const Choice *choice, bool *has_run_up)
{
    const Map *map = map_of(cx);
    const FighterState *him = fighter(cx, choice->actor);
    int back = wfrp_direction(him->x - choice->x, him->y - choice->y);
    int from = square_of(cx, choice->actor);
    *has_run_up = true;
    for (int i = 0, square = from; *has_run_up && i < RUN_UP_SQUARES; i++) {
        bool is_linked = map->squares[square].exits >> back & 1U;
        square += map->step[back];
        *has_run_up = is_linked && map->squares[square].ground == OPEN && !occupants(cx)[square];
    }
    return (wfrp_distance(map, from, square_at(map, choice->x, choice->y)) - 1) * YARDS_A_SQUARE;
}

/* He comes down on the square after those that he cleared, or the last empty one before it. */
static int fall_short(Context *cx, int who, const Way *way, int yards)
{
    for (int steps = yards / YARDS_A_SQUARE + 1; steps > 0; steps--) {
        int square = wfrp_square_on_line(map_of(cx), square_of(cx, who), way->square, steps);
        if (!occupants(cx)[square])
            return go(cx, who, &(Way){square});
    }
    return 0;
}

static Access access(const Context *cx, int who, int enemy)
{
    if (map_of(cx)->areas && wfrp_is_cut_off(cx, who, enemy) && !wfrp_wings(cx, who))
        return CUT_OFF;
    return wfrp_room_beside(cx, enemy) == NOWHERE ? HEMMED_IN : OPEN_TO_HIM;
}

static void put_beside(Context *cx, int mount, int who)
{
    wfrp_put(cx, mount, wfrp_room_beside(cx, who));
}

static void leave(Context *cx, int who, bool keeps_place)
{
    wfrp_put(cx, who, keeps_place ? square_of(cx, who) : NOWHERE);
}

const GroundRules WFRP_ON_A_MAP = {
    find_way,   is_still_open, keeps_beside,        go,
    follow,     width_of_leap, fall_short,          access,
    put_beside, leave,         wfrp_settle_squares, wfrp_admit_to_map};
