/* The `map`, or the open ground that `distance` stands for, and where everybody starts on it. */
#include <ctype.h>

#include "text/utf8.h"
#include "wfrp/ground/ground.h"
#include "wfrp/load/load.h"

enum { USUAL_GAP_DEPTH = 4 };
enum { ELLIPSIS = 0x2026 }; /* what a word processor makes of three dots */
enum { WIDEST_FIELD = (MAX_MAP_SIDE - 2 * FIELD_MARGIN - 1) * YARDS_A_SQUARE };

static bool make_map(const Loader *loader, int width, int height)
{
    Map *map = &loader->muster->map;
    *map = (Map){
        .width = width, .height = height, .stride = width + 2, .count = (width + 2) * (height + 2)};
    map->squares = ARENA_NEW(loader->arena, Square, map->count);
    return map->squares || out_of_memory(loader->report);
}

/* The rows of a block of text or of a list, each placed on its own line, with no blank ones. */
static const Node *rows_of(const Loader *loader, const Node *node)
{
    Node *rows = new_node(loader->arena, NODE_LIST);
    int line = node->line + (strchr(node->text, '\n') != NULL);
    for (const char *at = node->text; *at && node_count(rows) <= MAX_MAP_SIDE; line++) {
        size_t length = strcspn(at, "\n");
        const char *text = text_trimmed(loader->arena, at, length);
        Node *row = *text ? node_placed(add_text(loader->arena, rows, NULL, text), node) : NULL;
        if (row && node->line)
            row->line = line;
        at += length + (at[length] != '\0');
    }
    return node->kind == NODE_LIST ? node : rows;
}

static bool read_square(int32_t mark, Square *square)
{
    const char *known = mark > 0 && mark < 128 ? strchr(wfrp_ground_marks, (int)mark) : NULL;
    if (mark >= '0' && mark <= '9')
        *square = (Square){OPEN, (uint8_t)(mark - '0')};
    else if (mark == ELLIPSIS || mark == THICKET)
        *square = (Square){mark == THICKET ? DIFFICULT : OPEN};
    else if (known)
        *square = (Square){(uint8_t)(known - wfrp_ground_marks)};
    else
        return false;
    return true;
}

/* Spaces between the squares are for the eye. Gives the row's width, or -1. */
static int read_row(const Loader *loader, const Node *row, Square *squares, bool *thickets)
{
    int width = 0;
    for (const char *at = row->text, *end = at + strlen(at); at < end;) {
        const char *start = at;
        int32_t mark = utf8_next(&at, end);
        Square square;
        if (utf8_is_space(mark))
            continue;
        if (!read_square(mark, &square)) {
            bad_input(loader->report, row,
                      "\"%.*s\" is no square of a map: use . open, # wall, ~ difficult, + cover, "
                      "_ gap, or 1 to 9 for a height",
                      (int)(at - start), start);
            return -1;
        }
        for (int left = mark == ELLIPSIS ? 3 : 1; left > 0; left--, width++) {
            if (squares) {
                squares[width] = square;
                thickets[width] = mark == THICKET;
            }
        }
    }
    return width;
}

static bool read_map(const Loader *loader, const Node *node)
{
    const Node *rows = rows_of(loader, node);
    int width = node_count(rows) ? read_row(loader, node_first(rows), NULL, NULL) : 0;
    if (width <= 0)
        return bad_input(
            loader->report, node,
            "map must be `mind`, or rows of squares: write `map: |`, and then a row a line");
    if (width > MAX_MAP_SIDE || node_count(rows) > MAX_MAP_SIDE)
        return bad_input(loader->report, node, "the map is over the limit of %d by %d squares",
                         MAX_MAP_SIDE, MAX_MAP_SIDE);
    if (!make_map(loader, width, node_count(rows)))
        return false;
    Map *map = &loader->muster->map;
    map->thickets = ARENA_NEW(loader->arena, bool, map->count);
    if (!map->thickets)
        return out_of_memory(loader->report);
    int y = 1;
    EACH_NODE (row, rows) {
        int own_width = read_row(loader, row, NULL, NULL);
        if (own_width != width)
            return bad_input(loader->report, row,
                             "row %d of the map has %d squares, but the first has %d", y, own_width,
                             width);
        int first = square_at(map, 1, y++);
        (void)read_row(loader, row, &map->squares[first], &map->thickets[first]);
    }
    return true;
}

static bool open_ground(const Loader *loader, const Node *node)
{
    int yards = 0;
    if (!read_int(node, 1, WIDEST_FIELD, &yards, loader->report))
        return false;
    int squares_between = (yards + 1) / YARDS_A_SQUARE;
    Extent field = wfrp_field_for(loader->setup, squares_between);
    if (field.width > MAX_MAP_SIDE || field.height > MAX_MAP_SIDE)
        return bad_input(loader->report, node,
                         "%d sides at a distance of %d yards need a field of %d by %d squares, "
                         "which is over the limit of %d by %d",
                         loader->setup->side_count, yards, field.width, field.height, MAX_MAP_SIDE,
                         MAX_MAP_SIDE);
    if (!make_map(loader, field.width, field.height))
        return false;
    Map *map = &loader->muster->map;
    map->squares_between = squares_between;
    for (int y = 1; y <= map->height; y++)
        for (int x = 1; x <= map->width; x++)
            map->squares[square_at(map, x, y)].ground = OPEN;
    return true;
}

static void stand_at(const Loader *loader, uint8_t *taken, int who, int square)
{
    FighterState *start = &loader->muster->warriors[who].start;
    start->x = (uint8_t)column_of(&loader->muster->map, square);
    start->y = (uint8_t)row_of(&loader->muster->map, square);
    taken[square] = taken[square] ? taken[square] : (uint8_t)(who + 1);
}

static bool read_place(const Loader *loader, uint8_t *taken, int who, const Node *at)
{
    const Map *map = &loader->muster->map;
    const Warrior *warriors = loader->muster->warriors;
    const Entrant *fighters = loader->setup->fighters;
    int x = 0;
    int y = 0;
    if (!wfrp_parse_square(text_trimmed(loader->arena, at->text, strlen(at->text)), &x, &y))
        return bad_input(loader->report, at, "at must be a square, such as C3");
    if (x > map->width || y < 1 || y > map->height)
        return bad_input(loader->report, at, "%s is off the map, which ends at %s", at->text,
                         wfrp_square_name(map->width, map->height).text);
    int square = square_at(map, x, y);
    int other = taken[square] - 1;
    if (!is_ground(map, square))
        return bad_input(loader->report, at, "%s cannot start on %s, which is a %s",
                         fighters[who].name, at->text,
                         map->squares[square].ground == WALL ? "wall" : "gap");
    bool may_share = other == NOBODY || warriors[who].start.mount == other + 1 ||
                     warriors[other].start.mount == who + 1 ||
                     node_true(fighters[who].node, "latecomer") ||
                     node_true(fighters[other].node, "latecomer");
    if (!may_share)
        return bad_input(loader->report, at, "%s and %s both start on %s", fighters[other].name,
                         fighters[who].name, at->text);
    stand_at(loader, taken, who, square);
    loader->muster->warriors[who].has_own_square = true;
    return true;
}

static bool deploy(const Loader *loader)
{
    const Map *map = &loader->muster->map;
    const Setup *setup = loader->setup;
    uint8_t *taken = ARENA_NEW(loader->arena, uint8_t, map->count);
    if (!taken)
        return out_of_memory(loader->report);
    int room = 0;
    for (int square = 0; square < map->count; square++)
        room += is_ground(map, square);
    if (room < setup->fighter_count)
        return bad_input(loader->report, node_get(setup->scenario, "map"),
                         "the map has room for %d, but there are %d fighters", room,
                         setup->fighter_count);
    for (int who = 0; who < setup->fighter_count; who++) {
        const Node *at = node_get(setup->fighters[who].node, "at");
        if (at && !read_place(loader, taken, who, at))
            return false;
    }
    for (int who = 0; who < setup->fighter_count; who++)
        if (!loader->muster->warriors[who].start.x)
            stand_at(loader, taken, who,
                     wfrp_nearest_free(map, taken, wfrp_usual_square(setup, map, 0, who)));
    return true;
}

/* A word can be no row of squares, so it is taken for a try at one of these. */
static bool read_kind_of_map(const Loader *loader, const Node *node, bool *is_mind)
{
    static const char *const words[] = {"mind", "physical"};
    int word = 0;
    *is_mind = node && node->kind == NODE_TEXT && !strpbrk(node->text, ".#~_+0123456789\n") &&
               isalpha((unsigned char)*node->text);
    return !*is_mind || read_name(node, "map", NAMES_OF(words), &word, loader->report);
}

bool wfrp_read_ground(Loader *loader)
{
    Setup *setup = loader->setup;
    Map *map = &loader->muster->map;
    const Node *drawn = node_get(setup->scenario, "map");
    const Node *distance = node_get(setup->scenario, "distance");
    bool is_mind = false;
    if (!drawn && !distance)
        return true;
    if (!read_kind_of_map(loader, drawn, &is_mind))
        return false;
    if (drawn && distance && !is_mind)
        return bad_input(loader->report, distance, "give a map or a distance, not both");
    if (!is_mind && !(drawn ? read_map(loader, drawn) : open_ground(loader, distance)))
        return false;
    map->gap_depth = USUAL_GAP_DEPTH;
    if (!read_int(node_get(setup->scenario, "gap depth"), 2, 100, &map->gap_depth, loader->report))
        return false;
    if (is_mind)
        return wfrp_read_mind(loader);
    loader->muster->ground = &WFRP_ON_A_MAP;
    wfrp_link_squares(map);
    if (drawn && !(wfrp_mark_areas(map, loader->arena) && wfrp_set_milestones(map, loader->arena) &&
                   wfrp_keep_sight(map, loader->arena)))
        return out_of_memory(loader->report);
    setup->regions[REGION_OCCUPANTS].count = map->count;
    return deploy(loader);
}
