/* For this folder alone: finding the pieces near a place quickly, and what a line meets. */
#ifndef MORDHEIM_TABLE_PIECES_H
#define MORDHEIM_TABLE_PIECES_H

#include "mordheim/table/table.h"

/* A piece's `traits` has bit 1 << trait for each that it has. */
typedef enum Trait { SOLID, BARS_WAY, SURFACE, CLIMBABLE, DIFFICULT, VERY_DIFFICULT, TRAITS } Trait;

enum { INDEX_CELLS = 128, BOX_SIDES = 4, NO_WAY = -1 };

/*
 * Sets of pieces, a bit each, for each strip of the table. The pieces that reach into a box are
 * those that begin by its far sides and end from its near sides on: four words and-ed together.
 */
typedef struct IndexWord {
    uint64_t with[TRAITS];
    uint64_t begins_by_x[INDEX_CELLS], ends_from_x[INDEX_CELLS];
    uint64_t begins_by_y[INDEX_CELLS], ends_from_y[INDEX_CELLS];
} IndexWord;

struct PieceIndex {
    int shift; /* a coordinate's strip is this many bits shorter */
    int word_count;
    IndexWord *words;
};

/* Gives each piece its traits, and the table its index. */
bool mh_index_pieces(Arena *arena, Table *table);

/* Puts the work of looking at a set of pieces on the meter. */
void mh_count_pieces(const Table *table, uint64_t pieces);

typedef struct Nearby {
    const Table *table;
    Box cells;
    Trait trait;
    int word;
    uint64_t left;
} Nearby;

static inline Nearby mh_nearby(const Table *table, Trait trait, Box box)
{
    int shift = table->index->shift;
    Box cells = {
        mh_clamp(box.x0, 0, table->width) >> shift, mh_clamp(box.y0, 0, table->depth) >> shift,
        mh_clamp(box.x1, 0, table->width) >> shift, mh_clamp(box.y1, 0, table->depth) >> shift};
    return (Nearby){table, cells, trait, -1, 0};
}

static inline const Piece *mh_next_nearby(Nearby *near)
{
    while (!near->left) {
        if (++near->word >= near->table->index->word_count)
            return NULL;
        const IndexWord *sets = &near->table->index->words[near->word];
        near->left = sets->with[near->trait] & sets->begins_by_x[near->cells.x1] &
                     sets->ends_from_x[near->cells.x0] & sets->begins_by_y[near->cells.y1] &
                     sets->ends_from_y[near->cells.y0];
        if (__builtin_expect(near->table->meter != NULL, 0))
            mh_count_pieces(near->table, near->left);
    }
    int bit = __builtin_ctzll(near->left);
    near->left &= near->left - 1;
    return &near->table->pieces[near->word * 64 + bit];
}

static inline bool mh_piece_is(const Piece *piece, Trait trait)
{
    return (piece->traits >> trait & 1U) != 0;
}

/* Whether it takes up any of the room between two heights. */
static inline bool mh_piece_spans(const Piece *piece, int low, int high)
{
    return piece->top > low && piece->bottom < high;
}

static inline Box mh_grown(Box box, int by)
{
    return (Box){box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by};
}

static inline Box mh_box_round(Point a, Point b, int margin)
{
    Box box = {mh_min(a.x, b.x), mh_min(a.y, b.y), mh_max(a.x, b.x), mh_max(a.y, b.y)};
    return mh_grown(box, margin);
}

static inline int64_t mh_box_distance_squared(Box box, Point at)
{
    return mh_square(at.x - mh_clamp(at.x, box.x0, box.x1)) +
           mh_square(at.y - mh_clamp(at.y, box.y0, box.y1));
}

/* The point nearest to `at` where a base is wholly over the box, or as nearly as can be. */
static inline Point mh_well_inside(Box box, Point at, int z)
{
    int in_x = mh_min(BASE_RADIUS, (box.x1 - box.x0) / 2);
    int in_y = mh_min(BASE_RADIUS, (box.y1 - box.y0) / 2);
    return mh_point(mh_clamp(at.x, box.x0 + in_x, box.x1 - in_x),
                    mh_clamp(at.y, box.y0 + in_y, box.y1 - in_y), z);
}

/* A box's sides are left, right, top and bottom. How far outside one a point is; inside is less
 * than 0. */
static inline int mh_outside(Box box, int side, Point at)
{
    const int by_side[BOX_SIDES] = {box.x0 - at.x, at.x - box.x1, box.y0 - at.y, at.y - box.y1};
    return by_side[side];
}

/* The point `out` outside a side, and as nearly abreast of `at` as the side's length allows. */
static inline Point mh_beside(Box box, int side, Point at, int out)
{
    if (side < 2)
        return mh_point(side == 0 ? box.x0 - out : box.x1 + out, mh_clamp(at.y, box.y0, box.y1),
                        at.z);
    return mh_point(mh_clamp(at.x, box.x0, box.x1), side == 2 ? box.y0 - out : box.y1 + out, at.z);
}

/* Whether the box reaches to both sides of the endless line through two points. */
static inline bool mh_line_straddles(int ax, int ay, int bx, int by, Box box)
{
    int64_t dx = bx - ax;
    int64_t dy = by - ay;
    int64_t across = dx * (box.y0 + box.y1 - 2 * ay) - dy * (box.x0 + box.x1 - 2 * ax);
    return llabs(across) <= llabs(dx) * (box.y1 - box.y0) + llabs(dy) * (box.x1 - box.x0);
}

/* By separating axes: the box's own two, and the one across the line. */
static inline bool mh_line_meets_box(int ax, int ay, int bx, int by, Box box)
{
    return mh_max(ax, bx) >= box.x0 && mh_min(ax, bx) <= box.x1 && mh_max(ay, by) >= box.y0 &&
           mh_min(ay, by) <= box.y1 && mh_line_straddles(ax, ay, bx, by, box);
}

/* The solid piece that a base at this x and y would be in between two heights, or NULL. */
const Piece *mh_solid_at(const Table *table, Point at, int low, int high);

/* Whether terrain stops a base that slides from a to b at a's height. */
bool mh_line_is_barred(const Table *table, Point a, Point b);

/* Part of a line, by distances from its start. */
typedef struct Stretch {
    int from, to;
} Stretch;

/*
 * The parts of a line that lie over pieces with this trait whose top is at a's height or b's, in
 * order and joined where they meet. Gives their count.
 */
int mh_stretches(const Table *table, Trait trait, Point a, Point b, Stretch stretches[MAX_PIECES]);

/* The bad ground on a straight leg. What is very difficult is in both lists. */
typedef struct Going {
    int difficult_count, worse_count;
    Stretch difficult[MAX_PIECES], worse[MAX_PIECES];
} Going;

void mh_find_going(const Table *table, Point a, Point b, Going *going);

/* What so much of that leg takes from a move. */
int mh_cost_of_first(const Going *going, int length);

/* The cost of walking straight between two points at one height, or NO_WAY. */
int mh_leg_cost(const Table *table, Point a, Point b);

#endif
