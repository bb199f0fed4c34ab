/*
 * For this folder alone: whether lines in space meet a piece, two at a time and with no branch,
 * since no branch here could be foreseen. The doubles hold whole numbers far below 2^53, so nothing
 * is rounded.
 */
#ifndef MORDHEIM_TABLE_RAYS_H
#define MORDHEIM_TABLE_RAYS_H

#include "mordheim/table/table.h"

typedef double Twin __attribute__((vector_size(16)));
typedef int64_t TwinBits __attribute__((vector_size(16)));

typedef struct Twins {
    Twin x, y, z;
} Twins;

/* Two lines from one point. */
typedef struct Rays {
    Twins way;
    Twins length; /* the same without its signs */
} Rays;

/* A piece as seen from that point. */
typedef struct Obstacle {
    Twins middle; /* doubled */
    Twins size;
} Obstacle;

static inline Twin mh_unsigned(Twin value)
{
    return (Twin)((TwinBits)value & (TwinBits){INT64_MAX, INT64_MAX});
}

static inline Rays mh_rays(Point from, Point a, Point b)
{
    Twins way = {
        {a.x - from.x, b.x - from.x}, {a.y - from.y, b.y - from.y}, {a.z - from.z, b.z - from.z}};
    return (Rays){way, {mh_unsigned(way.x), mh_unsigned(way.y), mh_unsigned(way.z)}};
}

static inline Twins mh_twins(int x, int y, int z)
{
    return (Twins){{x, x}, {y, y}, {z, z}};
}

static inline Obstacle mh_obstacle(const Piece *piece, Point from)
{
    Box box = piece->box;
    return (Obstacle){mh_twins(box.x0 + box.x1 - 2 * from.x, box.y0 + box.y1 - 2 * from.y,
                               piece->bottom + piece->top - 2 * from.z),
                      mh_twins(box.x1 - box.x0, box.y1 - box.y0, piece->top - piece->bottom)};
}

/* The same with y for x, z for y and x for z. */
static inline Twins mh_turned(Twins twins)
{
    return (Twins){twins.y, twins.z, twins.x};
}

/* By separating axes: x, and the one across the line as seen from above. Below 0 if either does. */
static inline TwinBits mh_leeway(Twins way, Twins length, Twins middle, Twins size)
{
    Twin along = size.x + length.x - mh_unsigned(middle.x - way.x);
    Twin across =
        length.x * size.y + length.y * size.x - mh_unsigned(way.x * middle.y - way.y * middle.x);
    return (TwinBits)along | (TwinBits)across;
}

/*
 * Below 0 for a line that misses. It meets the piece if it so much as grazes it seen from above,
 * from the front and from the side.
 */
static inline TwinBits mh_rays_miss(Rays rays, Obstacle piece)
{
    TwinBits misses = {0};
    for (int view = 0; view < 3; view++) {
        misses |= mh_leeway(rays.way, rays.length, piece.middle, piece.size);
        rays = (Rays){mh_turned(rays.way), mh_turned(rays.length)};
        piece = (Obstacle){mh_turned(piece.middle), mh_turned(piece.size)};
    }
    return misses;
}

#endif
