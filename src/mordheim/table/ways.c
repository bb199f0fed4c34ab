/* Going along a way: into contact, part of the distance, and past an enemy. search.c finds it. */
#include "mordheim/table/ways.h"

#include "mordheim/table/pieces.h"

/* A base that has no room where its move ends is drawn back by this much at a time. */
enum { STEP_BACK = 25 };

/* Ends a way to the target's centre where it meets his base, if there is room there. */
static bool cut_at_contact(const Table *table, const Crowd *crowd, Way *way)
{
    Point target = mh_way_end(way);
    Point turn = way->points[way->count - 2];
    Point at = mh_facing(target, turn);
    if (turn.z != target.z || mh_bases_overlap(turn, target) || !mh_is_free(table, crowd, at))
        return false;
    int last_leg = mh_leg_cost(table, turn, at);
    if (last_leg == NO_WAY)
        return false;
    way->points[way->count - 1] = at;
    way->costs[way->count - 1] = way->cost = way->costs[way->count - 2] + last_leg;
    return true;
}

bool mh_way_to_contact(const Table *table, const Crowd *crowd, Point from, Point target, int limit,
                       Way *way)
{
    if (!mh_within(from, target, limit + ONE_INCH))
        return false;
    if (mh_find_way(table, from, target, limit + 2 * BASE_WIDTH, way)) {
        if (cut_at_contact(table, crowd, way))
            return way->cost <= limit;
    } else if (mh_fit(table, target, NULL) == FITS &&
               (from.z == target.z || abs(from.z - target.z) >= ONE_INCH)) {
        /* Only across a low step, or on a wall, can he be touched where he cannot be walked to. */
        return false;
    }

    Point places[MAX_CONTACT_PLACES];
    int count = mh_contact_places(table, crowd, target, from, places);
    bool found = false;
    for (int i = 0; i < count; i++) {
        Way other;
        if (mh_find_way(table, from, places[i], limit, &other)) {
            *way = other;
            limit = other.cost - 1;
            found = true;
        }
    }
    return found;
}

/* How far along a straight leg an allowance goes, when bad ground takes it faster. */
static int length_for(const Table *table, Point a, Point b, int allowance)
{
    enum { ROUNDING = 2 };
    Going going;
    mh_find_going(table, a, b, &going);
    int length = going.difficult_count > 0 ? 0 : allowance;
    for (int most = allowance; length < most;) {
        int middle = most - (most - length) / 2;
        if (mh_cost_of_first(&going, middle) <= allowance)
            length = middle;
        else
            most = middle - 1;
    }
    return length < allowance && a.x != b.x && a.y != b.y ? length - ROUNDING : length;
}

/* The furthest free place on a leg, its start aside, that a walk from its start reaches. */
static bool stop_on_leg(const Table *table, const Crowd *crowd, Point a, Point b, int allowance,
                        Point *stop)
{
    int span = mh_span(a, b);
    CrowdRoom room;
    Crowd near = mh_crowd_near(crowd, mh_box_round(a, b, 0), &room);
    for (int length = mh_min(span, length_for(table, a, b, allowance)); length > 0;
         length -= STEP_BACK) {
        *stop = mh_between(a, b, length, span);
        if (mh_span_squared(a, *stop) > mh_square(allowance) + allowance)
            *stop = mh_between(a, b, length - 1, span);
        if (!mh_is_free(table, &near, *stop))
            continue;
        int cost = mh_leg_cost(table, a, *stop);
        if (cost != NO_WAY && cost <= allowance)
            return true;
    }
    return false;
}

Point mh_stop_along(const Table *table, const Crowd *crowd, const Way *way, int allowance)
{
    for (int end = way->count - 1; end > 0; end--) {
        Point a = way->points[end - 1];
        Point b = way->points[end];
        int left = allowance - way->costs[end - 1];
        if (way->costs[end] <= allowance && mh_is_free(table, crowd, b))
            return b;
        Point stop;
        if (left > 0 && a.z == b.z && stop_on_leg(table, crowd, a, b, left, &stop))
            return stop;
    }
    return way->points[0];
}

Point mh_stop_straight(const Table *table, const Crowd *crowd, Point from, int aim_x, int aim_y,
                       int allowance)
{
    int64_t dx = aim_x - from.x;
    int64_t dy = aim_y - from.y;
    int whole = mh_root(dx * dx + dy * dy);
    int length = mh_min(allowance, INT16_MAX - MAX_TABLE_SIDE);
    if (whole == 0)
        return from;
    Point end =
        mh_point(from.x + (int)(dx * length / whole), from.y + (int)(dy * length / whole), from.z);
    Point stop;
    return stop_on_leg(table, crowd, from, end, allowance, &stop) ? stop : from;
}

Box mh_box_round_way(const Way *way, int range)
{
    Box box = mh_box_round(way->points[0], way->points[0], 0);
    for (int i = 1; i < way->count; i++) {
        Point at = way->points[i];
        box = (Box){mh_min(box.x0, at.x), mh_min(box.y0, at.y), mh_max(box.x1, at.x),
                    mh_max(box.y1, at.y)};
    }
    return mh_grown(box, range + BASE_WIDTH);
}

int mh_distance_from_way(const Way *way, Point other, int *cost)
{
    int nearest = ANY_LENGTH;
    for (int end = 1; end < way->count; end++) {
        Point a = way->points[end - 1];
        Point b = way->points[end];
        int span = mh_span(a, b);
        int64_t dot =
            (int64_t)(b.x - a.x) * (other.x - a.x) + (int64_t)(b.y - a.y) * (other.y - a.y);
        int along = span == 0 ? 0 : mh_clamp((int)(dot / span), 0, span);
        Point at = mh_between(a, b, along, span);
        at.z = (int16_t)mh_clamp(other.z, mh_min(a.z, b.z), mh_max(a.z, b.z));
        int distance = mh_distance(at, other);
        if (distance >= nearest)
            continue;
        nearest = distance;
        int64_t leg = way->costs[end] - way->costs[end - 1];
        if (cost)
            *cost = way->costs[end - 1] + (span == 0 ? 0 : (int)(leg * along / span));
    }
    return nearest;
}
