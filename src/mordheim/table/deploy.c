/* Where the fighters start: where the scenario says, or in ranks round the table. */
#include "mordheim/table/deploy.h"

#include <string.h>

#include "mordheim/table/places.h"
#include "text/read.h"

_Static_assert((int)MAX_FIGHTERS <= (int)MAX_CROWD, "a crowd holds everybody");

enum { FILE_WIDTH = 150, WIDEST_RANK = 21, MILLION = 1000000 };

/* In millionths, for each number of teams: the turn from one to the next, and the sine of its half.
 */
static const struct {
    int cosine, sine, half_sine;
} RINGS[MAX_SIDES + 1] = {
    [1] = {-MILLION, 0, MILLION},   [2] = {-MILLION, 0, MILLION},   [3] = {-500000, 866025, 866025},
    [4] = {0, MILLION, 707107},     [5] = {309017, 951057, 587785}, [6] = {500000, 866025, 500000},
    [7] = {623490, 781831, 433884}, [8] = {707107, 707107, 382683}};

/* Where a side stands, before its team is turned to its own place on the ring. */
typedef struct Ranks {
    int teams;
    int seat; /* its team's place on the ring, clockwise from the top */
    int x, y; /* of the middle of its front rank */
    int files;
    int next; /* the first place that nobody has tried */
} Ranks;

int mh_ring_gap(int width, int teams)
{
    return (int)((int64_t)width * RINGS[teams].half_sine / MILLION);
}

int mh_ring_width(int gap, int teams)
{
    return (int)((int64_t)gap * MILLION / RINGS[teams].half_sine);
}

static int teams_listed_before(const Setup *setup, int end)
{
    int teams = 0;
    for (int side = 0; side < end; side++)
        teams += first_side_in(setup->sides[side].allies) == side;
    return teams;
}

int mh_team_count(const Setup *setup)
{
    return teams_listed_before(setup, setup->side_count);
}

static bool read_place(Arena *arena, const Table *table, const Node *node, Point *at,
                       Report *report)
{
    const Node *list = read_list(arena, node, report);
    if (!list)
        return false;
    if (node_count(list) < 2 || node_count(list) > 3)
        return bad_input(report, node, "a fighter's `at` is [x, y] or [x, y, z], in inches");
    int numbers[3] = {0, 0, 0};
    for (int i = 0; i < node_count(list); i++) {
        Node number = *node_at(list, i);
        number.key = "at";
        if (!read_hundredths(&number, 0, i < 2 ? MAX_TABLE_SIDE : MAX_PIECE_HEIGHT, &numbers[i],
                             report))
            return false;
    }
    if (node_count(list) == 2)
        numbers[2] = mh_surface_under(table, numbers[0], numbers[1], ANY_LENGTH);
    *at = mh_point(numbers[0], numbers[1], numbers[2]);
    return true;
}

static bool place_as_told(const Table *table, const Setup *setup, const Crowd *crowd, Point *at,
                          Report *report)
{
    const Entrant *fighter = &setup->fighters[crowd->self];
    const Node *node = node_get(fighter->node, "at");
    if (!node)
        return true;
    if (!read_place(setup->arena, table, node, at, report))
        return false;
    const char *why = mh_why_not_free(setup->arena, table, crowd, fighter_names(setup), *at);
    return !why || bad_input(report, node, "%s cannot start at %s, which %s", fighter->name,
                             mh_point_text(setup->arena, *at), why);
}

int mh_team_of(const Setup *setup, int side)
{
    return teams_listed_before(setup, first_side_in(setup->sides[side].allies));
}

static int files_within(int width)
{
    return mh_min(WIDEST_RANK, width / (2 * FILE_WIDTH) * 2 + 1);
}

static int ranks_behind(const Table *table)
{
    return (table->front - BASE_RADIUS) / FILE_WIDTH;
}

/* So that the largest warband need not stand forward of its front rank. */
static int files_needed(const Table *table, const Setup *setup)
{
    int most = 0;
    for (int side = 0; side < setup->side_count; side++)
        most = mh_max(most, setup->sides[side].count);
    return mh_min(WIDEST_RANK, (most + ranks_behind(table)) / (ranks_behind(table) + 1) | 1);
}

/* Two teams have an edge each. More have two fifths of the gap to a neighbour, on the largest ring.
 */
static Ranks ranks_of(const Table *table, const Setup *setup, int side, int top)
{
    SideSet allies = setup->sides[side].allies;
    int members = __builtin_popcount(allies);
    int member = __builtin_popcount(allies & (side_set_of(side) - 1U));
    int teams = mh_team_count(setup);
    int seat = mh_team_of(setup, side) - top;
    Ranks ranks = {teams, seat < 0 ? seat + teams : seat, .y = table->front};
    if (ranks.teams > 2) {
        int across = mh_min(table->width, table->depth);
        int ring = (table->depth - 2 * table->front) * across / table->depth;
        ranks.y = (table->depth - ring) / 2;
        ranks.files = mh_max(files_within(mh_ring_gap(ring, ranks.teams) * 2 / 5 / members),
                             files_needed(table, setup));
    } else {
        ranks.files = (mh_max(1, files_within(table->width - BASE_WIDTH) / members) - 1) | 1;
    }
    ranks.x = table->width / 2 + (2 * member + 1 - members) * ranks.files * FILE_WIDTH / 2;
    return ranks;
}

static Heading turned(const Ranks *ranks, int x, int y)
{
    enum { FINER = 1000 }; /* so that rounding does not add up */
    int64_t cosine = RINGS[ranks->teams].cosine;
    int64_t sine = RINGS[ranks->teams].sine;
    int64_t across = (int64_t)x * FINER;
    int64_t down = (int64_t)y * FINER;
    for (int seat = 0; seat < ranks->seat; seat++) {
        int64_t was_across = across;
        across = (across * cosine - down * sine) / MILLION;
        down = (was_across * sine + down * cosine) / MILLION;
    }
    return (Heading){(int)(across / FINER), (int)(down / FINER)};
}

/* The ranks fill from the front one backwards, and only then forwards, as far as the middle. */
static bool take_next_place(const Table *table, Ranks *ranks, Point *at)
{
    int file = ranks->next % ranks->files;
    int rank = ranks->next++ / ranks->files;
    int behind = ranks_behind(table);
    int x = ranks->x + (file % 2 ? file + 1 : -file) / 2 * FILE_WIDTH;
    int y = ranks->y + (rank <= behind ? -rank : rank - behind) * FILE_WIDTH;
    /* It is doubled, since the table's middle may lie between two hundredths. */
    Heading from_middle = turned(ranks, 2 * x - table->width, 2 * y - table->depth);
    *at = mh_point(mh_clamp((table->width + from_middle.x) / 2, 0, table->width),
                   mh_clamp((table->depth + from_middle.y) / 2, 0, table->depth), 0);
    return 2 * y <= table->depth;
}

static bool place_by_default(const Table *table, const Setup *setup, const Crowd *crowd,
                             Ranks *ranks, Point *at, Report *report)
{
    const Entrant *fighter = &setup->fighters[crowd->self];
    while (take_next_place(table, ranks, at))
        if (mh_is_free(table, crowd, *at))
            return true;
    return bad_input(report, fighter->node,
                     "there is no room for %s in his side's %s of the table: give him an "
                     "`at`, or use a larger table",
                     fighter->name, setup->side_count > 2 ? "part" : "half");
}

bool mh_deploy(const Table *table, const Setup *setup, int top, Deployment *deployment,
               Report *report)
{
    Point *places = deployment->places;
    memset(places, 0, sizeof(Point) * (size_t)setup->fighter_count);
    Crowd crowd = {.first = places, .stride = sizeof(Point), .count = setup->fighter_count};
    for (crowd.self = 0; crowd.self < crowd.count; crowd.self++)
        if (!place_as_told(table, setup, &crowd, &places[crowd.self], report))
            return false;
    Ranks ranks[MAX_SIDES];
    for (int side = 0; side < setup->side_count; side++) {
        ranks[side] = ranks_of(table, setup, side, top);
        deployment->ahead[side] = turned(&ranks[side], 0, ONE_INCH);
    }
    for (crowd.self = 0; crowd.self < crowd.count; crowd.self++) {
        Point *at = &places[crowd.self];
        if (!mh_is_placed(*at) &&
            !place_by_default(table, setup, &crowd, &ranks[setup->fighters[crowd.self].side], at,
                              report))
            return false;
    }
    return true;
}
