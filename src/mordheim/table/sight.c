/* A model is seen if any of four lines reaches him, and is in cover unless all of them do. */
#include "mordheim/table/sight.h"

#include "mordheim/table/pieces.h"
#include "mordheim/table/rays.h"

enum { EYES = 110, WAIST = 60, KNEES = 30, SHOULDER = 40 };

/* The index has left only pieces within the line's bounds, so it is enough to look across it. */
static inline const Piece *next_in_the_way(Nearby *near, Point from, Point to)
{
    const Piece *piece = mh_next_nearby(near);
    while (piece && !mh_line_straddles(from.x, from.y, to.x, to.y, mh_grown(piece->box, SHOULDER)))
        piece = mh_next_nearby(near);
    return piece;
}

/* From his eyes: to the other's eyes, his knees, and his waist on either side. */
static inline Rays lines_between(Point from, Point to)
{
    int span = mh_max(1, mh_span(from, to));
    int aside_x = (from.y - to.y) * SHOULDER / span;
    int aside_y = (to.x - from.x) * SHOULDER / span;
    const Four side = {0, 0, 1, -1};
    const Four height = {EYES, KNEES, WAIST, WAIST};
    return mh_rays((Fours){mh_four(to.x - from.x) + side * mh_four(aside_x),
                           mh_four(to.y - from.y) + side * mh_four(aside_y),
                           mh_four(to.z - from.z - EYES) + height});
}

/* It stops looking once the sight is as bad as `enough`. */
__attribute__((always_inline)) static inline Sight look(const Table *table, Point from, Point to,
                                                        Sight enough)
{
    Nearby near = mh_nearby(table, SOLID, mh_box_round(from, to, SHOULDER));
    const Piece *piece = next_in_the_way(&near, from, to);
    if (!piece)
        return SIGHT_CLEAR;
    Point eyes = mh_point(from.x, from.y, from.z + EYES);
    Rays rays = lines_between(from, to);
    FourBits seen = {-1, -1, -1, -1}; /* below 0 for each line that has missed every piece */
    for (; piece; piece = next_in_the_way(&near, from, to)) {
        seen &= mh_rays_miss(rays, mh_obstacle(piece, eyes));
        if (enough == SIGHT_NONE ? !mh_any_below_0(seen) : mh_any_below_0(~seen))
            return enough;
    }
    return mh_any_below_0(~seen) ? SIGHT_COVER : SIGHT_CLEAR;
}

Sight mh_sight(const Table *table, Point from, Point to)
{
    return look(table, from, to, SIGHT_NONE);
}

bool mh_is_in_clear_view(const Table *table, Point from, Point to)
{
    return look(table, from, to, SIGHT_COVER) == SIGHT_CLEAR;
}

bool mh_on_line(Point from, Point aim, int length, Point other)
{
    int64_t dx = aim.x - from.x;
    int64_t dy = aim.y - from.y;
    int64_t dz = aim.z - from.z;
    int whole = mh_max(1, mh_root(dx * dx + dy * dy + dz * dz));
    int64_t along =
        (dx * (other.x - from.x) + dy * (other.y - from.y) + dz * (other.z - from.z)) / whole;
    if (along <= 0 || !mh_within(from, other, length))
        return false;
    int64_t aside_squared =
        mh_span_squared(from, other) + mh_square(other.z - from.z) - along * along;
    return aside_squared < mh_square(BASE_RADIUS + ONE_INCH / 2);
}
