/* The table in characters, two to a cell, and as a document for the page. */
#include "mordheim/table/draw.h"

#include <string.h>

#include "mordheim/table/places.h"
#include "text/columns.h"

enum { MAX_CELLS = 37, LETTERS = 26, RULER_EVERY = 4 };

typedef struct Cell {
    char text[3];
    const char *style;
    bool has_figure;
} Cell;

typedef struct Grid {
    int inches; /* a cell's side, in hundredths */
    int columns, rows;
    Cell cells[MAX_CELLS][MAX_CELLS];
} Grid;

static const char MEMBERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char MARKS[PIECE_KINDS] = {'#', '=', '-', '|', '^', '~', '%'};

void mh_figure_tag(const Scene *scene, int figure, char tag[3])
{
    int side = scene->figures[figure].side;
    int number = 0;
    for (int i = 0; i < figure; i++)
        number += scene->figures[i].side == side;
    char first = side == 0 ? 'A' : 'a';
    int length = 0;
    if (scene->side_count > 2) {
        tag[length++] = (char)('A' + side);
        tag[length++] = MEMBERS[number % (2 * LETTERS)];
    } else {
        if (number >= LETTERS)
            tag[length++] = (char)(first + (number / LETTERS - 1) % LETTERS);
        tag[length++] = (char)(first + number % LETTERS);
    }
    tag[length] = '\0';
}

static int cell_size(const Table *table)
{
    static const int SIZES[] = {100, 150, 200, 300, 400, 600, 900};
    int i = 0;
    while (SIZES[i] * MAX_CELLS < mh_max(table->width, table->depth))
        i++;
    return SIZES[i];
}

/* The cells whose middles lie between two coordinates; or, for a thin piece, the one that it is in.
 */
static void cells_between(const Grid *grid, int low, int high, int count, int *first, int *last)
{
    *first = (low + grid->inches / 2) / grid->inches;
    *last = (high + grid->inches / 2) / grid->inches - 1;
    if (*last < *first)
        *first = *last = (low + high) / 2 / grid->inches;
    *last = mh_min(*last, count - 1);
}

static char height_digit(int height)
{
    return "0123456789+"[mh_clamp((height + ONE_INCH / 2) / ONE_INCH, 1, 10)];
}

static void paint_piece(Grid *grid, const Piece *piece)
{
    Cell cell = {{MARKS[piece->kind], height_digit(piece->top)}, STYLE_PLAIN};
    if (mh_is_bad_ground(piece))
        cell = (Cell){{MARKS[piece->kind], MARKS[piece->kind]}, STYLE_GREEN};
    if (piece->kind == PIECE_LADDER)
        cell.style = STYLE_YELLOW;
    Box cells;
    cells_between(grid, piece->box.x0, piece->box.x1, grid->columns, &cells.x0, &cells.x1);
    cells_between(grid, piece->box.y0, piece->box.y1, grid->rows, &cells.y0, &cells.y1);
    for (int y = cells.y0; y <= cells.y1; y++)
        for (int x = cells.x0; x <= cells.x1; x++)
            grid->cells[y][x] = cell;
}

static int64_t painting_rank(const Table *table, int piece)
{
    const Piece *own = &table->pieces[piece];
    int layer = own->kind == PIECE_LADDER ? MAX_PIECE_HEIGHT + 1 : own->top;
    return ((int64_t)layer * 2 + mh_is_bad_ground(own)) * MAX_PIECES + piece;
}

void mh_painting_order(const Table *table, int order[MAX_PIECES])
{
    for (int piece = 0; piece < table->piece_count; piece++) {
        int slot = piece;
        for (; slot > 0 && painting_rank(table, order[slot - 1]) > painting_rank(table, piece);
             slot--)
            order[slot] = order[slot - 1];
        order[slot] = piece;
    }
}

/* His own cell, or the nearest that no other figure has. */
static Cell *cell_for(Grid *grid, Point at)
{
    Cell *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int y = 0; y < grid->rows; y++) {
        for (int x = 0; x < grid->columns; x++) {
            int64_t distance = mh_square(x * grid->inches + grid->inches / 2 - at.x) +
                               mh_square(y * grid->inches + grid->inches / 2 - at.y);
            if (!grid->cells[y][x].has_figure && distance <= least) {
                nearest = &grid->cells[y][x];
                least = distance;
            }
        }
    }
    return nearest;
}

static void paint(Grid *grid, const Scene *scene)
{
    for (int y = 0; y < grid->rows; y++)
        for (int x = 0; x < grid->columns; x++)
            grid->cells[y][x] = (Cell){". ", STYLE_DIM};
    int order[MAX_PIECES];
    mh_painting_order(scene->table, order);
    for (int i = 0; i < scene->table->piece_count; i++)
        paint_piece(grid, &scene->table->pieces[order[i]]);
    for (int i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        Cell *cell = mh_is_placed(figure->at) ? cell_for(grid, figure->at) : NULL;
        if (!cell)
            continue;
        *cell = (Cell){"", side_style(figure->side), true};
        mh_figure_tag(scene, i, cell->text);
        if (figure->down && (!cell->text[1] || scene->side_count > 2))
            cell->text[1] = '_';
        else if (!cell->text[1])
            cell->text[1] = (char)(figure->at.z > 0 ? height_digit(figure->at.z) : ' ');
    }
}

static void print_grid(const Grid *grid, Text *out)
{
    text_add(out, STYLE_DIM "    ");
    for (int x = 0; x < grid->columns; x += RULER_EVERY)
        text_format(out, "%-*d", x + RULER_EVERY < grid->columns ? 2 * RULER_EVERY : 1,
                    x * grid->inches / ONE_INCH);
    text_add(out, STYLE_PLAIN "\n");
    for (int y = 0; y < grid->rows; y++) {
        const char *style = STYLE_DIM;
        if (y % RULER_EVERY == 0)
            text_format(out, STYLE_DIM "%3d ", y * grid->inches / ONE_INCH);
        else
            text_add(out, STYLE_DIM "    ");
        for (int x = 0; x < grid->columns; x++) {
            const Cell *cell = &grid->cells[y][x];
            if (strcmp(cell->style, style) != 0)
                text_format(out, STYLE_PLAIN "%s", style = cell->style);
            text_add_n(out, cell->text, x + 1 == grid->columns && cell->text[1] == ' ' ? 1 : 2);
        }
        text_add(out, STYLE_PLAIN "\n");
    }
}

static void print_key(const Grid *grid, const Table *table, Text *out)
{
    bool used[PIECE_KINDS] = {false};
    for (int i = 0; i < table->piece_count; i++)
        used[table->pieces[i].kind] = true;
    text_add(out, "A cell is ");
    text_add_hundredths(out, grid->inches);
    text_add(out, table->piece_count ? "\". A digit is a height, to the nearest inch.\n" : "\".\n");
    const char *gap = "";
    for (int kind = 0; kind < PIECE_KINDS; kind++) {
        if (used[kind]) {
            text_format(out, "%s%c %s", gap, MARKS[kind], MH_PIECE_KINDS[kind]);
            gap = "   ";
        }
    }
    text_add(out, *gap ? "\n" : "");
}

static void print_pieces(const Table *table, Text *out)
{
    Columns columns = columns_new(out->arena, "l");
    for (int i = 0; i < table->piece_count; i++) {
        const Piece *piece = &table->pieces[i];
        Text height = {.arena = out->arena};
        text_add_hundredths(&height, piece->top);
        if (i % 2 == 0)
            columns_row(&columns);
        columns_cell(&columns, "%c %s", MARKS[piece->kind], piece->name);
        columns_cell(&columns, "%s",
                     mh_point_text(out->arena, mh_point(piece->box.x0, piece->box.y0, 0)));
        columns_cell(&columns, "%s%s", piece->top ? text_string(&height) : "",
                     piece->top ? "\"" : "");
    }
    columns_print(&columns, out, 0, 0);
}

static void print_sides(const Scene *scene, Text *out)
{
    for (int side = 0; side < scene->side_count; side++)
        text_format(out, "%s%c" STYLE_PLAIN " is %s.\n", side_style(side), 'A' + side,
                    scene->sides[side]);
}

static void print_figures(const Scene *scene, Text *out)
{
    Columns columns = columns_new(out->arena, "l");
    int shown = 0;
    for (int i = 0; i < scene->figure_count; i++) {
        const Figure *figure = &scene->figures[i];
        if (!mh_is_placed(figure->at))
            continue;
        char tag[3];
        mh_figure_tag(scene, i, tag);
        if (shown++ % 2 == 0)
            columns_row(&columns);
        columns_cell(&columns, "%s%s" STYLE_PLAIN " %s", side_style(figure->side), tag,
                     figure->name);
        columns_cell(&columns, "%s%s%s", mh_point_text(out->arena, figure->at),
                     figure->note ? " " : "", figure->note ? figure->note : "");
    }
    columns_print(&columns, out, 0, 0);
}

void mh_draw_table(const Scene *scene, Text *out)
{
    Grid grid = {.inches = cell_size(scene->table)};
    grid.columns = (scene->table->width + grid.inches - 1) / grid.inches;
    grid.rows = (scene->table->depth + grid.inches - 1) / grid.inches;
    paint(&grid, scene);
    print_grid(&grid, out);
    print_key(&grid, scene->table, out);
    print_pieces(scene->table, out);
    text_add_char(out, '\n');
    if (scene->side_count > 2)
        print_sides(scene, out);
    print_figures(scene, out);
}

static Node *inches_node(Arena *arena, const int *hundredths, int count)
{
    Node *list = new_node(arena, NODE_LIST);
    for (int i = 0; i < count; i++)
        add_number(arena, list, NULL, hundredths[i] / (double)ONE_INCH);
    return list;
}

Node *mh_point_node(Arena *arena, Point at)
{
    return inches_node(arena, (int[]){at.x, at.y, at.z}, 3);
}

Node *mh_table_node(Arena *arena, const Table *table)
{
    Node *node = new_node(arena, NODE_MAP);
    node_add(node, "size", inches_node(arena, (int[]){table->width, table->depth}, 2));
    Node *terrain = add_list(arena, node, "terrain");
    for (int i = 0; i < table->piece_count; i++) {
        const Piece *piece = &table->pieces[i];
        Box box = piece->box;
        Node *entry = add_map(arena, terrain, NULL);
        add_text(arena, entry, "name", piece->name);
        add_text(arena, entry, "kind", MH_PIECE_KINDS[piece->kind]);
        node_add(entry, "at", inches_node(arena, (int[]){box.x0, box.y0}, 2));
        node_add(entry, "size", inches_node(arena, (int[]){box.x1 - box.x0, box.y1 - box.y0}, 2));
        add_number(arena, entry, "height", piece->top / (double)ONE_INCH);
        if (piece->level)
            add_number(arena, entry, "level", piece->level / (double)ONE_INCH);
    }
    return node;
}
