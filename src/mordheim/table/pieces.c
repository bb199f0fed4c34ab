/* What each kind of piece does, the index of where they are, and what a straight line meets. */
#include "mordheim/table/pieces.h"

/* A moving base may brush this far into terrain, so that rounding never bars a way along a wall. */
enum { BRUSH = 2, MOVING_RADIUS = BASE_RADIUS - BRUSH };

const char *const MH_PIECE_KINDS[PIECE_KINDS] = {
    "block", "floor", "walkway", "wall", "ladder", "difficult ground", "very difficult ground"};

static unsigned traits_of(const Piece *piece)
{
    const unsigned platform = 1U << SOLID | 1U << BARS_WAY | 1U << SURFACE;
    switch (piece->kind) {
    case PIECE_WALKWAY:
        return platform;
    case PIECE_WALL:
        return piece->top <= ONE_INCH ? 1U << SOLID : platform | 1U << CLIMBABLE;
    case PIECE_LADDER:
        return 0;
    case PIECE_DIFFICULT:
        return 1U << DIFFICULT;
    case PIECE_VERY_DIFFICULT:
        return 1U << DIFFICULT | 1U << VERY_DIFFICULT;
    default:
        return platform | 1U << CLIMBABLE;
    }
}

static void index_piece(IndexWord *sets, uint64_t bit, const Piece *piece, int shift)
{
    for (int trait = 0; trait < TRAITS; trait++)
        sets->with[trait] |= mh_piece_is(piece, (Trait)trait) ? bit : 0;
    for (int cell = 0; cell < INDEX_CELLS; cell++) {
        sets->begins_by_x[cell] |= piece->box.x0 >> shift <= cell ? bit : 0;
        sets->ends_from_x[cell] |= piece->box.x1 >> shift >= cell ? bit : 0;
        sets->begins_by_y[cell] |= piece->box.y0 >> shift <= cell ? bit : 0;
        sets->ends_from_y[cell] |= piece->box.y1 >> shift >= cell ? bit : 0;
    }
}

bool mh_index_pieces(Arena *arena, Table *table)
{
    PieceIndex *index = ARENA_NEW(arena, PieceIndex, 1);
    IndexWord *words = ARENA_NEW(arena, IndexWord, table->piece_count / 64 + 1);
    if (!index || !words)
        return false;
    *index = (PieceIndex){.word_count = (table->piece_count + 63) / 64, .words = words};
    while (mh_max(table->width, table->depth) >> index->shift >= INDEX_CELLS)
        index->shift++;
    for (int i = 0; i < table->piece_count; i++) {
        table->pieces[i].traits = traits_of(&table->pieces[i]);
        index_piece(&words[i / 64], (uint64_t)1 << i % 64, &table->pieces[i], index->shift);
    }
    table->index = index;
    return true;
}

void mh_count_pieces(const Table *table, uint64_t pieces)
{
    enum { EACH_SET = 8, EACH_PIECE = 10 };
    count_work(table->meter, EACH_SET + EACH_PIECE * __builtin_popcountll(pieces));
}

const Piece *mh_solid_at(const Table *table, Point at, int low, int high)
{
    Nearby near = mh_nearby(table, SOLID, mh_box_round(at, at, BASE_RADIUS));
    for (const Piece *piece; (piece = mh_next_nearby(&near));)
        if (mh_piece_spans(piece, low, high) &&
            mh_box_distance_squared(piece->box, at) < mh_square(BASE_RADIUS))
            return piece;
    return NULL;
}

static bool passes_corner(Point a, Point b, int x, int y)
{
    int64_t dx = b.x - a.x;
    int64_t dy = b.y - a.y;
    int64_t along = dx * (x - a.x) + dy * (y - a.y);
    int64_t across = dx * (y - a.y) - dy * (x - a.x);
    int64_t length_squared = dx * dx + dy * dy;
    if (along <= 0 || along >= length_squared)
        return mh_span_squared(along <= 0 ? a : b, mh_point(x, y, 0)) < mh_square(MOVING_RADIUS);
    return across * across < mh_square(MOVING_RADIUS) * length_squared;
}

/* The base's centre must keep out of the box grown by its radius, which has round corners. */
static bool base_sweeps(Point a, Point b, Box box)
{
    if (!mh_line_meets_box(a.x, a.y, b.x, b.y, mh_grown(box, MOVING_RADIUS)))
        return false;
    Box wide = {box.x0 - MOVING_RADIUS, box.y0, box.x1 + MOVING_RADIUS, box.y1};
    Box deep = {box.x0, box.y0 - MOVING_RADIUS, box.x1, box.y1 + MOVING_RADIUS};
    return mh_line_meets_box(a.x, a.y, b.x, b.y, wide) ||
           mh_line_meets_box(a.x, a.y, b.x, b.y, deep) || passes_corner(a, b, box.x0, box.y0) ||
           passes_corner(a, b, box.x1, box.y0) || passes_corner(a, b, box.x0, box.y1) ||
           passes_corner(a, b, box.x1, box.y1);
}

bool mh_line_is_barred(const Table *table, Point a, Point b)
{
    Nearby near = mh_nearby(table, BARS_WAY, mh_box_round(a, b, MOVING_RADIUS));
    for (const Piece *piece; (piece = mh_next_nearby(&near));)
        if (mh_piece_spans(piece, a.z, a.z + MODEL_HEIGHT) && base_sweeps(a, b, piece->box))
            return true;
    return false;
}

/* Narrows a stretch to where one coordinate, going from `a` to `b`, is between `low` and `high`. */
static void clip(Stretch *stretch, int length, int a, int b, int low, int high)
{
    if (a == b)
        return;
    int64_t enters = (int64_t)((a < b ? low : high) - a) * length / (b - a);
    int64_t leaves = (int64_t)((a < b ? high : low) - a) * length / (b - a);
    if (enters > stretch->from)
        stretch->from = (int)enters;
    if (leaves < stretch->to)
        stretch->to = (int)leaves;
}

static int join_stretches(Stretch *stretches, int count)
{
    int joined = 0;
    for (int i = 0; i < count; i++) {
        if (joined > 0 && stretches[i].from <= stretches[joined - 1].to + BRUSH)
            stretches[joined - 1].to = mh_max(stretches[joined - 1].to, stretches[i].to);
        else
            stretches[joined++] = stretches[i];
    }
    return joined;
}

int mh_stretches(const Table *table, Trait trait, Point a, Point b, Stretch stretches[MAX_PIECES])
{
    /* A line along a surface's edge is on it, and one along difficult ground's is not in it. */
    int margin = trait == SURFACE ? 1 : -1;
    int count = 0;
    Nearby near = mh_nearby(table, trait, mh_box_round(a, b, 1));
    for (const Piece *piece; (piece = mh_next_nearby(&near));) {
        Box box = mh_grown(piece->box, margin);
        if ((piece->top != a.z && piece->top != b.z) || !mh_line_meets_box(a.x, a.y, b.x, b.y, box))
            continue;
        if (trait != SURFACE)
            box = piece->box;
        int length = mh_span(a, b);
        Stretch stretch = {0, length};
        clip(&stretch, length, a.x, b.x, box.x0, box.x1);
        clip(&stretch, length, a.y, b.y, box.y0, box.y1);
        int at = count++;
        for (; at > 0 && stretches[at - 1].from > stretch.from; at--)
            stretches[at] = stretches[at - 1];
        stretches[at] = stretch;
    }
    return join_stretches(stretches, count);
}

void mh_find_going(const Table *table, Point a, Point b, Going *going)
{
    going->difficult_count = mh_stretches(table, DIFFICULT, a, b, going->difficult);
    going->worse_count =
        going->difficult_count > 0 ? mh_stretches(table, VERY_DIFFICULT, a, b, going->worse) : 0;
}

static int length_within(const Stretch *stretches, int count, int end)
{
    int length = 0;
    for (int i = 0; i < count && stretches[i].from < end; i++)
        length += mh_min(stretches[i].to, end) - stretches[i].from;
    return length;
}

int mh_cost_of_first(const Going *going, int length)
{
    return length + length_within(going->difficult, going->difficult_count, length) +
           2 * length_within(going->worse, going->worse_count, length);
}

int mh_leg_cost(const Table *table, Point a, Point b)
{
    if (mh_line_is_barred(table, a, b))
        return NO_WAY;
    Stretch stretches[MAX_PIECES];
    int cost = mh_span(a, b);
    if (a.z > 0 && (mh_stretches(table, SURFACE, a, b, stretches) != 1 || stretches[0].from > 0 ||
                    stretches[0].to < cost))
        return NO_WAY;
    Going going;
    mh_find_going(table, a, b, &going);
    return mh_cost_of_first(&going, cost);
}
