/*
 * The shortest way, by A* over the table's corners. The legs between corners are known from
 * loading. A leg from the start or to the goal is tested only when the search comes to need it.
 */
#include "mordheim/table/corners.h"
#include "mordheim/table/ways.h"

enum { FROM_START = -1, UNREACHED = 2 * ANY_LENGTH };
enum { CORNER_WORK = 12, LINK_WORK = 8 };

/* An untested leg from the start to a corner, or a corner that a known way reaches. */
typedef struct Lead {
    int at_best; /* the least that a whole way through it could cost */
    int16_t corner;
    bool tested;
} Lead;

typedef struct Visit {
    int cost;
    int16_t came_from;
    int16_t lead; /* its place among the leads, or -1 */
} Visit;

typedef struct Search {
    const Table *table;
    Point from, to;
    int to_beat;
    int last; /* the corner before the goal, in the best way so far */
    int lead_count;
    Lead leads[2 * MAX_CORNERS]; /* a heap, with the best first */
    Visit visits[MAX_CORNERS];
} Search;

/* The least that the rest can cost. Each leg is rounded, so several may add up to less than one. */
static inline int least_left(const Search *search, Point at)
{
    enum { ROUNDING = 3 };
    return mh_span(at, search->to) - ROUNDING;
}

static inline void put(Search *search, int slot, Lead lead)
{
    search->leads[slot] = lead;
    if (lead.tested)
        search->visits[lead.corner].lead = (int16_t)slot;
}

/* Puts a lead at this slot of the heap, or as far up from it as it belongs. */
static inline void lift(Search *search, int slot, Lead lead)
{
    for (; slot > 0 && search->leads[(slot - 1) / 2].at_best > lead.at_best; slot = (slot - 1) / 2)
        put(search, slot, search->leads[(slot - 1) / 2]);
    put(search, slot, lead);
}

/* A way that is short enough keeps within an ellipse. This is how far that reaches to the sides. */
static int furthest_aside(const Search *search, int span)
{
    enum { ROUNDING = 8 };
    int64_t squared = mh_square(search->to_beat + ROUNDING) - mh_square(span);
    return mh_root(squared > 0 ? squared : 0) / 2 + 1;
}

static void begin(Search *search)
{
    const Corners *corners = search->table->corners;
    Point from = search->from;
    int span = mh_span(from, search->to);
    int64_t dx = search->to.x - from.x;
    int64_t dy = search->to.y - from.y;
    int64_t widest = (int64_t)furthest_aside(search, span) * (span + 1);
    search->lead_count = 0;
    count_work(search->table->meter, CORNER_WORK * corners->count);
    for (int i = 0; i < corners->count; i++) {
        const Corner *corner = &corners->items[i];
        search->visits[i] = (Visit){UNREACHED, FROM_START, -1};
        if (llabs(dx * (corner->at.y - from.y) - dy * (corner->at.x - from.x)) > widest ||
            corner->at.z != from.z || !mh_skirts(corner, from))
            continue;
        int at_best = mh_span(from, corner->at) + least_left(search, corner->at);
        if (at_best < search->to_beat)
            lift(search, search->lead_count++, (Lead){at_best, (int16_t)i, false});
    }
}

static Lead take_best_lead(Search *search)
{
    const Lead *leads = search->leads;
    Lead best = leads[0];
    int count = --search->lead_count;
    int slot = 0;
    for (int child = 1; child < count; slot = child, child = 2 * child + 1) {
        child += child + 1 < count && leads[child + 1].at_best < leads[child].at_best;
        put(search, slot, leads[child]);
    }
    lift(search, slot, leads[count]);
    if (best.tested)
        search->visits[best.corner].lead = -1;
    return best;
}

static inline void reach(Search *search, int corner, int cost, int came_from)
{
    Visit *visit = &search->visits[corner];
    if (cost >= visit->cost)
        return;
    int at_best = cost + least_left(search, search->table->corners->items[corner].at);
    if (at_best >= search->to_beat)
        return;
    if (visit->lead < 0)
        visit->lead = (int16_t)search->lead_count++;
    visit->cost = cost;
    visit->came_from = (int16_t)came_from;
    lift(search, visit->lead, (Lead){at_best, (int16_t)corner, true});
}

/* Of two ways as short he keeps to the same hand, whichever way he faces, so neither side gains. */
static bool wins_tie(const Search *search, int corner)
{
    if (search->last == FROM_START)
        return false;
    Point a = search->table->corners->items[corner].at;
    Point b = search->table->corners->items[search->last].at;
    return (int64_t)(search->to.x - search->from.x) * (a.y - b.y) >
           (int64_t)(search->to.y - search->from.y) * (a.x - b.x);
}

static void go_on_from(Search *search, Lead lead)
{
    const Corner *corner = &search->table->corners->items[lead.corner];
    int so_far = search->visits[lead.corner].cost;
    if (corner->at.z == search->to.z && mh_skirts(corner, search->to)) {
        int rest = mh_leg_cost(search->table, corner->at, search->to);
        if (rest != NO_WAY && so_far + rest < search->to_beat + wins_tie(search, lead.corner)) {
            search->to_beat = so_far + rest;
            search->last = lead.corner;
        }
    }
    count_work(search->table->meter, LINK_WORK * corner->link_count);
    for (int i = 0; i < corner->link_count && lead.at_best < search->to_beat; i++)
        reach(search, corner->links[i].to, so_far + corner->links[i].cost, lead.corner);
}

static void run(Search *search)
{
    begin(search);
    while (search->lead_count > 0) {
        Lead lead = take_best_lead(search);
        if (lead.at_best >= search->to_beat)
            return;
        if (lead.tested) {
            go_on_from(search, lead);
            continue;
        }
        int cost =
            mh_leg_cost(search->table, search->from, search->table->corners->items[lead.corner].at);
        if (cost != NO_WAY)
            reach(search, lead.corner, cost, FROM_START);
    }
}

static void trace_back(const Search *search, Way *way)
{
    int turns = 0;
    for (int at = search->last; at != FROM_START; at = search->visits[at].came_from)
        turns++;
    way->count = mh_min(turns + 2, MAX_WAY_POINTS);
    for (int at = search->last; at != FROM_START; at = search->visits[at].came_from, turns--) {
        if (turns < way->count - 1) {
            way->points[turns] = search->table->corners->items[at].at;
            way->costs[turns] = search->visits[at].cost;
        }
    }
}

/* Gives the cost of a way by the corners that beats `to_beat`, with its turns in `way`; or NO_WAY.
 */
static int way_by_corners(const Table *table, Point from, Point to, int to_beat, Way *way)
{
    Search search; /* too large to clear */
    search.table = table;
    search.from = from;
    search.to = to;
    search.to_beat = to_beat;
    search.last = FROM_START;
    run(&search);
    if (search.last == FROM_START)
        return NO_WAY;
    trace_back(&search, way);
    return search.to_beat;
}

static bool ladder_ends_at(const Table *table, int height)
{
    for (int i = 0; i < table->piece_count; i++) {
        const Piece *piece = &table->pieces[i];
        if (piece->kind == PIECE_LADDER && (piece->top == height || piece->bottom == height))
            return true;
    }
    return false;
}

bool mh_find_way(const Table *table, Point from, Point to, int limit, Way *way)
{
    int span = mh_span(from, to);
    if (span > limit || abs(from.z - to.z) > limit)
        return false;
    if (from.z != to.z && !(ladder_ends_at(table, from.z) && ladder_ends_at(table, to.z)))
        return false;
    int cost = from.z == to.z ? mh_leg_cost(table, from, to) : NO_WAY;
    if (cost > limit)
        cost = NO_WAY;
    way->count = 2;
    if (cost != span) {
        int to_beat = cost == NO_WAY ? limit + 1 : cost;
        /* Most ways are nearly straight, and a search for one of those has few corners to try. */
        int nearly = span + span / 16 + 2 * ONE_INCH;
        int shorter = way_by_corners(table, from, to, mh_min(to_beat, nearly), way);
        if (shorter == NO_WAY && nearly < to_beat)
            shorter = way_by_corners(table, from, to, to_beat, way);
        cost = shorter == NO_WAY ? cost : mh_max(shorter, span);
    }
    way->points[0] = from;
    way->costs[0] = 0;
    way->points[way->count - 1] = to;
    way->costs[way->count - 1] = way->cost = cost;
    return cost != NO_WAY;
}
