#include "odds/compare/styles.h"

#include "odds/compare/compare.h"
#include "text/columns.h"
#include "text/terminal.h"

static const char *const STYLES[] = {"sensible", "hold", "rush"};

Node *styles_tried(Arena *arena, const Setup *setup, const OddsOptions *options, Report *report)
{
    Node *list = new_node(arena, NODE_LIST);
    for (int side = 0; side < setup->side_count; side++) {
        Axis axis = {"style",         AXIS_ORDER, "style", side, NULL, (const char **)STYLES,
                     COUNT_OF(STYLES)};
        Comparisons all = {setup, {axis}, 1, side, .options = *options};
        if (!compare(arena, &all, report))
            return NULL;
        for (const Row *row = all.rows; row < all.rows + all.row_count; row++) {
            Node *item = add_map(arena, list, NULL);
            add_text(arena, item, "side", setup->sides[side].name);
            add_text(arena, item, "style", row_value(&all, row, 0));
            add_number(arena, item, "win", row->win);
            add_number(arena, item, "margin", row_margin(row));
        }
    }
    return list || out_of_memory(report) ? list : NULL;
}

void styles_print(Text *out, const Node *styles, int columns)
{
    text_add_char(out, '\n');
    text_wrap(out, STYLE_BOLD "Each side's chance, if it alone changes its style" STYLE_PLAIN, 0,
              columns);
    Columns table = columns_new(out->arena, "lr");
    columns_cell(&table, "%s", "");
    for (int i = 0; i < COUNT_OF(STYLES); i++)
        columns_cell(&table, "%s", STYLES[i]);
    int cell = 0;
    EACH_NODE (item, styles) {
        if (cell++ % COUNT_OF(STYLES) == 0) {
            columns_row(&table);
            columns_cell(&table, "%s", node_text(item, "side"));
        }
        columns_cell(&table, "%.0f%% ±%.0f", 100 * node_get(item, "win")->number,
                     100 * node_get(item, "margin")->number);
    }
    columns_print(&table, out, 2, 0);
}
