/*
 * The table and its terrain. It knows no dice and no fighter's rules. Once read it never changes
 * and no question put to it allocates, so threads share it.
 */
#ifndef MORDHEIM_TABLE_TABLE_H
#define MORDHEIM_TABLE_TABLE_H

#include "engine/meter.h"
#include "mordheim/table/point.h"
#include "text/names.h"
#include "text/report.h"

enum { MAX_PIECES = 500, NO_PIECE = -1, SLAB_THICKNESS = 10 /* of floors and walkways */ };

typedef enum PieceKind {
    PIECE_BLOCK,          /* solid, with a flat top */
    PIECE_FLOOR,          /* raised on posts: one can walk under it, and climb its edges */
    PIECE_WALKWAY,        /* the same, with nothing to climb */
    PIECE_WALL,           /* a block; but one of an inch or less is leapt, and never stood on */
    PIECE_LADDER,         /* open ground, from its foot to the surface beside its top */
    PIECE_DIFFICULT,      /* costs double */
    PIECE_VERY_DIFFICULT, /* and this, four times */
    PIECE_KINDS
} PieceKind;

extern const char *const MH_PIECE_KINDS[PIECE_KINDS];

typedef struct Box {
    int x0, y0, x1, y1;
} Box;

/* Its sides included. In a crowd no branch could be foreseen, so there is none. */
static inline bool mh_box_holds(Box box, int x, int y)
{
    return ((x - box.x0) | (box.x1 - x) | (y - box.y0) | (box.y1 - y)) >= 0;
}

typedef struct Piece {
    const char *name; /* unique */
    PieceKind kind;
    Box box;
    int bottom, top;
    int level;        /* its own height of one level, or 0 */
    unsigned traits;  /* see pieces.h */
    const Node *node; /* where it was read, for errors */
} Piece;

static inline bool mh_is_bad_ground(const Piece *piece)
{
    return piece->kind >= PIECE_DIFFICULT;
}

typedef struct PieceIndex PieceIndex;
typedef struct Corners Corners;

typedef struct Table {
    int width, depth;
    int front; /* the y of the first team's front rank, where a second team's mirrors it */
    Piece *pieces;
    int piece_count;
    const PieceIndex *index;
    const Corners *corners;
    Meter *meter; /* NULL, but in a copy that one thread has to itself */
} Table;

/* A scenario's `table`: a map, or `ruins`. The caller sees to `physical`. NULL on failure. */
const Table *mh_table_read(Arena *arena, const Node *node, Report *report);

/* A scenario's `distance`: open ground on which neighbouring teams' front ranks stand that far
 * apart. */
const Table *mh_open_ground(Arena *arena, const Node *distance, int teams, Report *report);

static inline Names mh_piece_names(const Table *table)
{
    return NAMES_IN(table->pieces, table->piece_count);
}

#endif
