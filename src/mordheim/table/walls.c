/* Where a piece's sides can be climbed or jumped from, and the shortest route by one of them. */
#include "mordheim/table/walls.h"

#include "mordheim/table/pieces.h"

enum { MAX_OPTIONS = 32, SLIDE = 50 };

/* There is room all the way up from `bottom`, over the edge, and to stand at the lip. */
static bool is_open(const Table *table, const Wall *wall, int bottom)
{
    Point top = mh_point(wall->foot.x, wall->foot.y, wall->lip.z);
    return mh_fit(table, wall->lip, NULL) == FITS &&
           !mh_solid_at(table, top, bottom, top.z + MODEL_HEIGHT) &&
           !mh_line_is_barred(table, top, wall->lip);
}

/* The line down a side abreast of `at`. Its lip is no further in than `upper`, who is on top. */
static Wall wall_abreast(const Table *table, const Piece *piece, int side, Point at, Point upper)
{
    Box box = piece->box;
    int thickness = side < 2 ? box.x1 - box.x0 : box.y1 - box.y0;
    int in = mh_min(BASE_RADIUS, thickness / 2);
    if (mh_outside(box, side, upper) <= 0)
        in = mh_min(in, -mh_outside(box, side, upper));
    Wall wall = {(int)(piece - table->pieces), mh_beside(box, side, at, BASE_RADIUS),
                 mh_beside(box, side, at, -in)};
    wall.lip.z = (int16_t)piece->top;
    return wall;
}

/* Stands a wall's foot on the surface under it. False if the wall cannot be used. */
static bool ground_wall(const Table *table, Wall *wall)
{
    wall->foot.z = (int16_t)mh_surface_under(table, wall->foot.x, wall->foot.y, wall->lip.z - 1);
    return mh_fit(table, wall->foot, NULL) == FITS && is_open(table, wall, wall->foot.z);
}

typedef struct OptionalDeed {
    Wall wall;
    int at_best; /* the approach and beyond, if both are straight */
} OptionalDeed;

/* The walls that might join two places, the most promising first. */
typedef struct Options {
    Point from, to, lower, upper;
    int limit;
    int count;
    OptionalDeed items[MAX_OPTIONS];
} Options;

static void add_option(Options *options, OptionalDeed option)
{
    int slot = options->count;
    if (slot < MAX_OPTIONS)
        options->count++;
    else if (options->items[--slot].at_best <= option.at_best)
        return;
    for (; slot > 0 && options->items[slot - 1].at_best > option.at_best; slot--)
        options->items[slot] = options->items[slot - 1];
    options->items[slot] = option;
}

/* Where a taut string between the two places crosses the side. He starts from a wall that he
 * touches. */
static Point crossing(const Options *options, Box box, int side)
{
    int below = abs(mh_outside(box, side, options->lower) - BASE_RADIUS);
    int outside = mh_outside(box, side, options->upper);
    int above = outside > 0 ? outside + BASE_RADIUS : mh_max(0, -outside - BASE_RADIUS);
    if ((options->from.z == options->lower.z ? below : above) <= TOUCHING)
        return options->from;
    return mh_between(options->lower, options->upper, below, below + above);
}

/* Slides along a side from the best place on it, to the first that is open. True if that is the
 * best. */
static bool slide_along(const Table *table, Options *options, const Piece *piece, int side,
                        int step)
{
    Point at = mh_beside(piece->box, side, crossing(options, piece->box, side), 0);
    for (bool first = true;; first = false) {
        Wall wall = wall_abreast(table, piece, side, at, options->upper);
        int at_best = mh_span(options->lower, wall.foot) + mh_span(wall.lip, options->upper);
        /* The slack is for the first place, which is only nearly the best. */
        if (at_best > options->limit + BASE_WIDTH)
            return first;
        if (ground_wall(table, &wall) && wall.foot.z == options->lower.z) {
            add_option(options, (OptionalDeed){wall, at_best});
            return first;
        }
        Point next = mh_beside(piece->box, side, mh_point(at.x + step, at.y + step, at.z), 0);
        if (mh_same_point(next, at))
            return false;
        at = next;
    }
}

static bool route_by(const Table *table, const Options *options, Wall wall, Route *route)
{
    bool up = options->from.z < options->to.z;
    Point enters = up ? wall.foot : wall.lip;
    Point leaves = up ? wall.lip : wall.foot;
    Way approach;
    Way beyond;
    if (!mh_find_way(table, options->from, enters, options->limit, &approach) ||
        !mh_find_way(table, leaves, options->to, options->limit - approach.cost, &beyond))
        return false;
    /* To touch the wall is to be at it. */
    *route = (Route){wall,
                     enters,
                     leaves,
                     approach.cost <= TOUCHING ? 0 : approach.cost,
                     wall.lip.z - wall.foot.z,
                     beyond.cost};
    return true;
}

/* `limit` is on the approach and beyond together. */
static bool find_route(const Table *table, Trait trait, Point from, Point to, int limit,
                       Route *route)
{
    if (from.z == to.z || limit < 0 || mh_span(from, to) > limit + BASE_WIDTH + TOUCHING)
        return false;
    Options options; /* its items need no clearing */
    options.from = from;
    options.to = to;
    options.lower = from.z < to.z ? from : to;
    options.upper = from.z < to.z ? to : from;
    options.limit = limit + TOUCHING;
    options.count = 0;
    Nearby near =
        mh_nearby(table, trait, mh_box_round(options.upper, options.upper, options.limit));
    for (const Piece *piece; (piece = mh_next_nearby(&near));)
        for (int side = 0; side < BOX_SIDES && piece->top == options.upper.z; side++)
            if (!slide_along(table, &options, piece, side, SLIDE))
                slide_along(table, &options, piece, side, -SLIDE);

    bool found = false;
    for (int i = 0; i < options.count && options.items[i].at_best <= options.limit; i++) {
        Route other;
        if (route_by(table, &options, options.items[i].wall, &other) &&
            other.approach + other.beyond <= limit) {
            *route = other;
            options.limit = other.approach + other.beyond - 1;
            found = true;
        }
    }
    return found;
}

bool mh_find_climb(const Table *table, Point from, Point to, int limit, Route *route)
{
    return find_route(table, CLIMBABLE, from, to, limit - abs(from.z - to.z), route);
}

bool mh_find_jump(const Table *table, Point from, Point to, int limit, Route *route)
{
    return from.z > to.z && find_route(table, SURFACE, from, to, limit, route);
}

bool mh_wall_above(const Table *table, Point at, Wall *wall)
{
    enum { REACH = BASE_RADIUS + TOUCHING };
    bool found = false;
    Nearby near = mh_nearby(table, CLIMBABLE, mh_box_round(at, at, REACH));
    for (const Piece *piece; (piece = mh_next_nearby(&near));) {
        if (piece->top <= at.z || mh_box_distance_squared(piece->box, at) > mh_square(REACH) ||
            (found && piece->top >= wall->lip.z))
            continue;
        Wall other = {(int)(piece - table->pieces),
                      mh_point(at.x, at.y, mh_surface_under(table, at.x, at.y, at.z)),
                      mh_well_inside(piece->box, at, piece->top)};
        if (is_open(table, &other, at.z)) {
            *wall = other;
            found = true;
        }
    }
    return found;
}

bool mh_wall_below(const Table *table, Point at, Wall *wall)
{
    if (at.z == 0)
        return false;
    if (mh_piece_under(table, at) == NO_PIECE)
        return mh_wall_above(table, at, wall);
    int nearest = BASE_RADIUS + TOUCHING + 1;
    Nearby near = mh_nearby(table, CLIMBABLE, mh_box_round(at, at, nearest));
    for (const Piece *piece; (piece = mh_next_nearby(&near));) {
        for (int side = 0; side < BOX_SIDES && piece->top == at.z; side++) {
            int distance = mh_span(at, mh_beside(piece->box, side, at, 0));
            Wall other = wall_abreast(table, piece, side, at, at);
            if (distance < nearest && ground_wall(table, &other)) {
                *wall = other;
                nearest = distance;
            }
        }
    }
    return nearest <= BASE_RADIUS + TOUCHING;
}

bool mh_can_cling(const Table *table, Point at)
{
    Wall wall;
    return mh_fit(table, at, NULL) == FIT_IN_THE_AIR && mh_wall_above(table, at, &wall);
}

bool mh_find_gap(const Table *table, Point from, Point to, Gap *gap)
{
    int lower = mh_min(from.z, to.z);
    if (lower == 0 || abs(from.z - to.z) > ONE_INCH ||
        mh_line_is_barred(table, mh_point(from.x, from.y, mh_max(from.z, to.z)), to))
        return false;
    Stretch stretches[MAX_PIECES];
    int length = mh_span(from, to);
    if (mh_stretches(table, SURFACE, from, to, stretches) != 2 || stretches[0].from > 0 ||
        stretches[1].to < length)
        return false;
    Point middle = mh_between(from, to, stretches[0].to + stretches[1].from, 2 * length);
    middle.z = (int16_t)mh_surface_under(table, middle.x, middle.y, lower - 1);
    /* Each stretch runs a hundredth past its edge. */
    *gap = (Gap){length, stretches[1].from - stretches[0].to + 2, middle};
    return true;
}
