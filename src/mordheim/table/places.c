/* Where a base can stand. A base rests on a surface when its centre is over it. */
#include "mordheim/table/places.h"

#include "mordheim/table/pieces.h"
#include "mordheim/table/rays.h"

enum { BEARINGS = MAX_CONTACT_PLACES - 1, BEARING_LENGTH = 102 };

/* Every 15 degrees, a shade longer than a base is wide, so that bases touch and never overlap. */
static Point step_on_bearing(Point from, int bearing, int length)
{
    static const int COSINES[BEARINGS] = {102,  99,  88,  72,  51,  26,  0, -26, -51, -72, -88, -99,
                                          -102, -99, -88, -72, -51, -26, 0, 26,  51,  72,  88,  99};
    int x = from.x + COSINES[bearing % BEARINGS] * length / BEARING_LENGTH;
    int y = from.y + COSINES[(bearing + 18) % BEARINGS] * length / BEARING_LENGTH;
    return mh_point(mh_clamp(x, 0, MAX_TABLE_SIDE), mh_clamp(y, 0, MAX_TABLE_SIDE), from.z);
}

/* Ties fall the opposite way in each half of the table, so that they favour neither side. */
static int first_bearing(const Table *table, Point at)
{
    return 2 * at.y > table->depth ? BEARINGS / 2 : 0;
}

static const Piece *highest_under(const Table *table, int x, int y, int ceiling)
{
    const Piece *highest = NULL;
    Nearby near = mh_nearby(table, SURFACE, (Box){x, y, x, y});
    for (const Piece *piece; (piece = mh_next_nearby(&near));)
        if (piece->top <= ceiling && mh_box_holds(piece->box, x, y) &&
            (!highest || piece->top > highest->top))
            highest = piece;
    return highest;
}

int mh_surface_under(const Table *table, int x, int y, int ceiling)
{
    const Piece *piece = highest_under(table, x, y, ceiling);
    return piece ? piece->top : 0;
}

int mh_piece_under(const Table *table, Point at)
{
    const Piece *piece = highest_under(table, at.x, at.y, at.z);
    return piece && piece->top == at.z ? (int)(piece - table->pieces) : NO_PIECE;
}

Fit mh_fit(const Table *table, Point at, int *piece)
{
    Box inside = mh_grown((Box){0, 0, table->width, table->depth}, -BASE_RADIUS);
    if (!mh_box_holds(inside, at.x, at.y) || at.z < 0)
        return FIT_OFF_TABLE;
    const Piece *solid = mh_solid_at(table, at, at.z, at.z + MODEL_HEIGHT);
    if (solid) {
        if (piece)
            *piece = (int)(solid - table->pieces);
        return FIT_IN_TERRAIN;
    }
    return at.z == 0 || mh_piece_under(table, at) != NO_PIECE ? FITS : FIT_IN_THE_AIR;
}

static bool counts(const Crowd *crowd, int who)
{
    return who != crowd->self && who + 1 != crowd->ignored && mh_is_placed(mh_crowd_at(crowd, who));
}

static bool is_shunned(const Crowd *crowd, int who)
{
    return crowd->shunned && crowd->shunned[who];
}

Crowd mh_crowd_near(const Crowd *crowd, Box box, CrowdRoom *room)
{
    Crowd near = {.first = room->at, .stride = sizeof(Point), .self = -1, .shunned = room->shunned};
    box = mh_grown(box, BASE_WIDTH + TOUCHING);
    for (int who = 0; who < crowd->count; who++) {
        if (!mh_box_holds(box, mh_crowd_at(crowd, who).x, mh_crowd_at(crowd, who).y) ||
            !counts(crowd, who))
            continue;
        room->shunned[near.count] = is_shunned(crowd, who);
        room->at[near.count++] = mh_crowd_at(crowd, who);
    }
    return near;
}

int mh_in_the_way(const Crowd *crowd, Point at)
{
    Box reach = mh_box_round(at, at, BASE_WIDTH + TOUCHING);
    for (int who = 0; who < crowd->count; who++) {
        Point other = mh_crowd_at(crowd, who);
        if (mh_box_holds(reach, other.x, other.y) && mh_bases_touch(at, other) &&
            counts(crowd, who) && (is_shunned(crowd, who) || mh_bases_overlap(at, other)))
            return who;
    }
    return -1;
}

bool mh_is_free(const Table *table, const Crowd *crowd, Point at)
{
    return mh_fit(table, at, NULL) == FITS && mh_in_the_way(crowd, at) < 0;
}

const char *mh_why_not_free(Arena *arena, const Table *table, const Crowd *crowd, Names fighters,
                            Point at)
{
    Text why = {.arena = arena};
    int piece = NO_PIECE;
    Fit fit = mh_fit(table, at, &piece);
    int other = mh_in_the_way(crowd, at);
    if (fit == FIT_OFF_TABLE) {
        text_add(&why, "is off the table: a base's centre lies between 0.5,0.5 and ");
        mh_add_point(&why, mh_point(table->width - BASE_RADIUS, table->depth - BASE_RADIUS, 0));
    } else if (fit == FIT_IN_TERRAIN) {
        text_format(&why, "puts the base inside %s: its centre must be 0.5\" clear",
                    table->pieces[piece].name);
    } else if (fit == FIT_IN_THE_AIR) {
        text_add(&why, "is in the air: the surface below it is at height ");
        text_add_hundredths(&why, mh_surface_under(table, at.x, at.y, at.z));
    } else if (other < 0) {
        return NULL;
    } else if (mh_bases_overlap(at, mh_crowd_at(crowd, other))) {
        text_format(&why, "overlaps the base of %s", names_at(fighters, other));
    } else {
        text_format(&why, "touches %s, and only a charge comes into contact",
                    names_at(fighters, other));
    }
    return text_string(&why);
}

/* Looks in rings, which are finer near the middle. With a box, only over that box. */
static bool free_in_rings(const Table *table, const Crowd *crowd, Point middle, int reach,
                          const Box *box, Point *found)
{
    int first = first_bearing(table, middle);
    for (int radius = 0; radius <= reach; radius += radius < BASE_WIDTH ? 10 : 25) {
        for (int i = 0; i < (radius == 0 ? 1 : BEARINGS); i++) {
            Point at = step_on_bearing(middle, first + i, radius);
            if ((!box || mh_box_holds(*box, at.x, at.y)) && mh_is_free(table, crowd, at)) {
                *found = at;
                return true;
            }
        }
    }
    return false;
}

bool mh_nearest_free(const Table *table, const Crowd *crowd, Point near, int reach, Point *found)
{
    return free_in_rings(table, crowd, near, mh_min(reach, table->width + table->depth), NULL,
                         found);
}

bool mh_place_on(const Table *table, const Crowd *crowd, int piece, Point from, Point *found)
{
    const Piece *on = &table->pieces[piece];
    Point nearest = mh_well_inside(on->box, from, on->top);
    if (on->kind == PIECE_LADDER)
        return mh_nearest_free(table, crowd, nearest, 3 * ONE_INCH, found);
    if (on->kind == PIECE_WALL && !mh_piece_is(on, SURFACE)) {
        nearest.z = 0;
        return mh_nearest_free(table, crowd,
                               mh_between(nearest, from, TOUCHING, mh_span(nearest, from)),
                               3 * ONE_INCH, found);
    }
    int reach = on->box.x1 - on->box.x0 + on->box.y1 - on->box.y0;
    return free_in_rings(table, crowd, nearest, reach, &on->box, found);
}

/* Just past an edge there is a drop, unless the surface goes on or a wall is in the way. */
static bool drops_at(const Table *table, Point at, Point past)
{
    if (mh_surface_under(table, past.x, past.y, at.z) == at.z)
        return false;
    Point ankle = mh_point(at.x, at.y, at.z + 1);
    Rays ray = mh_rays(mh_fours(past.x - at.x, past.y - at.y, 0));
    Nearby near = mh_nearby(table, SOLID, mh_box_round(at, past, 0));
    for (const Piece *piece; (piece = mh_next_nearby(&near));)
        if (mh_rays_miss(ray, mh_obstacle(piece, ankle))[0] >= 0)
            return false;
    return true;
}

bool mh_near_edge(const Table *table, Point at, Point *below)
{
    enum { REACH = BASE_RADIUS + ONE_INCH, PAST = 2 };
    if (at.z == 0)
        return false;
    int nearest = REACH + PAST + 1;
    Nearby near = mh_nearby(table, SURFACE, mh_box_round(at, at, REACH));
    for (const Piece *piece; (piece = mh_next_nearby(&near));) {
        Box inner = mh_grown(piece->box, -PAST);
        for (int side = 0; side < BOX_SIDES && piece->top == at.z; side++) {
            Point past = mh_beside(inner, side, at, 2 * PAST);
            if (mh_span(at, past) >= nearest || !drops_at(table, at, past))
                continue;
            nearest = mh_span(at, past);
            Point clear = mh_beside(inner, side, at, PAST + BASE_RADIUS);
            *below =
                mh_point(clear.x, clear.y, mh_surface_under(table, clear.x, clear.y, at.z - 1));
        }
    }
    return nearest <= REACH + PAST;
}

int mh_contact_places(const Table *table, const Crowd *crowd, Point target, Point from,
                      Point places[MAX_CONTACT_PLACES])
{
    int count = 0;
    int first = first_bearing(table, target);
    CrowdRoom room;
    Crowd near = mh_crowd_near(crowd, mh_box_round(target, target, BASE_WIDTH + TOUCHING), &room);
    for (int i = 0; i <= BEARINGS; i++) {
        Point at = i < BEARINGS ? step_on_bearing(target, first + i, BEARING_LENGTH)
                                : mh_facing(target, from);
        at.z = (int16_t)mh_surface_under(table, at.x, at.y, target.z + ONE_INCH - 1);
        if (!mh_bases_touch(at, target) || mh_bases_overlap(at, target) ||
            mh_in_the_way(&near, at) >= 0 || mh_fit(table, at, NULL) != FITS)
            continue;
        int slot = count++;
        for (; slot > 0 && mh_span_squared(places[slot - 1], from) > mh_span_squared(at, from);
             slot--)
            places[slot] = places[slot - 1];
        places[slot] = at;
    }
    return count;
}

void mh_add_point(Text *out, Point at)
{
    text_add_hundredths(out, at.x);
    text_add_char(out, ',');
    text_add_hundredths(out, at.y);
    if (at.z != 0) {
        text_add_char(out, ',');
        text_add_hundredths(out, at.z);
    }
}

const char *mh_point_text(Arena *arena, Point at)
{
    Text text = {.arena = arena};
    mh_add_point(&text, at);
    return text_string(&text);
}

bool mh_place_behind(const Table *table, int piece, Point enemy, Point near, Point *found)
{
    const Piece *shelter = &table->pieces[piece];
    if (!mh_piece_is(shelter, SOLID) || shelter->bottom > 0)
        return false;
    int facing = 0;
    for (int side = 1; side < BOX_SIDES; side++)
        if (mh_outside(shelter->box, side, enemy) > mh_outside(shelter->box, facing, enemy))
            facing = side;
    *found = mh_beside(shelter->box, facing ^ 1, mh_well_inside(shelter->box, near, 0),
                       BASE_RADIUS + TOUCHING);
    return true;
}
