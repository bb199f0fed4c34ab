/*
 * For this folder alone: whether lines in space meet a piece, four at a time and with no branch,
 * since no branch here could be foreseen. The floats round alike on every machine.
 */
#ifndef MORDHEIM_TABLE_RAYS_H
#define MORDHEIM_TABLE_RAYS_H

#include "mordheim/table/table.h"

typedef float Four __attribute__((vector_size(16)));
typedef int32_t FourBits __attribute__((vector_size(16)));
typedef int64_t PairBits __attribute__((vector_size(16)));

typedef struct Fours {
    Four x, y, z;
} Fours;

/* Four lines from one point. */
typedef struct Rays {
    Fours way;
    Fours length; /* the same without its signs */
} Rays;

/* A piece as seen from that point. */
typedef struct Obstacle {
    Fours middle; /* doubled */
    Fours size;
} Obstacle;

static inline Four mh_unsigned(Four value)
{
    return (Four)((FourBits)value & INT32_MAX);
}

static inline Four mh_four(int value)
{
    float each = (float)value;
    return (Four){each, each, each, each};
}

static inline Fours mh_fours(int x, int y, int z)
{
    return (Fours){mh_four(x), mh_four(y), mh_four(z)};
}

static inline Rays mh_rays(Fours way)
{
    return (Rays){way, {mh_unsigned(way.x), mh_unsigned(way.y), mh_unsigned(way.z)}};
}

/* It is grown by more than the floats can lose on the largest table, so that a graze always meets.
 */
static inline Obstacle mh_obstacle(const Piece *piece, Point from)
{
    const float hair = 1.0F / 64;
    Box box = piece->box;
    Fours size = mh_fours(box.x1 - box.x0, box.y1 - box.y0, piece->top - piece->bottom);
    return (Obstacle){mh_fours(box.x0 + box.x1 - 2 * from.x, box.y0 + box.y1 - 2 * from.y,
                               piece->bottom + piece->top - 2 * from.z),
                      {size.x + hair, size.y + hair, size.z + hair}};
}

/* The same with y for x, z for y and x for z. */
static inline Fours mh_turned(Fours fours)
{
    return (Fours){fours.y, fours.z, fours.x};
}

/* By separating axes: x, and the one across the line as seen from above. Below 0 if either does. */
static inline FourBits mh_leeway(Fours way, Fours length, Fours middle, Fours size)
{
    Four along = size.x + length.x - mh_unsigned(middle.x - way.x);
    Four across =
        length.x * size.y + length.y * size.x - mh_unsigned(way.x * middle.y - way.y * middle.x);
    return (FourBits)along | (FourBits)across;
}

/*
 * Below 0 for a line that misses. It meets the piece if it so much as grazes it seen from above,
 * from the front and from the side.
 */
static inline FourBits mh_rays_miss(Rays rays, Obstacle piece)
{
    FourBits misses = {0};
    for (int view = 0; view < 3; view++) {
        misses |= mh_leeway(rays.way, rays.length, piece.middle, piece.size);
        rays = (Rays){mh_turned(rays.way), mh_turned(rays.length)};
        piece = (Obstacle){mh_turned(piece.middle), mh_turned(piece.size)};
    }
    return misses;
}

static inline bool mh_any_below_0(FourBits bits)
{
    const uint64_t signs = 0x8000000080000000U;
    return ((uint64_t)(((PairBits)bits)[0] | ((PairBits)bits)[1]) & signs) != 0;
}

#endif
