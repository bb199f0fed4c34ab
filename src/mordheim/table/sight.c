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

Sight mh_sight(const Table *table, Point from, Point to)
{
    Nearby near = mh_nearby(table, SOLID, mh_box_round(from, to, SHOULDER));
    const Piece *piece = next_in_the_way(&near, from, to);
    if (!piece)
        return SIGHT_CLEAR;

    int span = mh_max(1, mh_span(from, to));
    int aside_x = (from.y - to.y) * SHOULDER / span;
    int aside_y = (to.x - from.x) * SHOULDER / span;
    Point eyes = mh_point(from.x, from.y, from.z + EYES);
    Rays upright =
        mh_rays(eyes, mh_point(to.x, to.y, to.z + EYES), mh_point(to.x, to.y, to.z + KNEES));
    Rays sides = mh_rays(eyes, mh_point(to.x + aside_x, to.y + aside_y, to.z + WAIST),
                         mh_point(to.x - aside_x, to.y - aside_y, to.z + WAIST));
    TwinBits seen[] = {{-1, -1}, {-1, -1}}; /* below 0 for each line that has missed every piece */
    for (; piece; piece = next_in_the_way(&near, from, to)) {
        Obstacle obstacle = mh_obstacle(piece, eyes);
        seen[0] &= mh_rays_miss(upright, obstacle);
        seen[1] &= mh_rays_miss(sides, obstacle);
        TwinBits any = seen[0] | seen[1];
        if ((any[0] | any[1]) >= 0)
            return SIGHT_NONE;
    }
    TwinBits all = seen[0] & seen[1];
    return (all[0] & all[1]) < 0 ? SIGHT_CLEAR : SIGHT_COVER;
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
