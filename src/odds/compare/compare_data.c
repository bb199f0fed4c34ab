/* A comparison for other programs: JSON and CSV. */
#include <inttypes.h>

#include "odds/compare/compare.h"
#include "text/csv_write.h"

static void add_row(Arena *arena, Node *node, const Comparisons *all, const Row *row)
{
    Node *vary = add_map(arena, node, "vary");
    for (int i = 0; i < all->axis_count; i++)
        add_text(arena, vary, all->axes[i].name, row_value(all, row, i));
    if (row_upgrade(all, row)) {
        add_text(arena, node, "kind", node_text(row_upgrade(all, row), "kind"));
        node_add(node, "entry", node_copy(arena, node_get(row_upgrade(all, row), "entry")));
    }
    add_number(arena, node, "win", row->win);
    if (row->trials)
        add_number(arena, node, "margin", row_margin(row));
    add_number(arena, node, "change", row->change);
    Node *tallies = all->watch_count ? add_map(arena, node, "tallies") : NULL;
    for (int i = 0; i < all->watch_count; i++)
        add_number(arena, tallies, all->watches[i].name, row->watched[i]);
    if (all->has_costs) {
        add_number(arena, node, "cost", row->cost);
        add_number(arena, node, "extra_cost", row->extra_cost);
    }
    if (row->extra_cost > 0)
        add_number(arena, node, "gain_per_crown", row->gain / row->extra_cost);
    node_add(node, "odds", row->odds);
}

Node *comparisons_node(Arena *arena, const Comparisons *all)
{
    Node *node = new_node(arena, NODE_MAP);
    add_text(arena, node, "side", all->setup->sides[all->side].name);
    add_team(arena, node, all->setup, all->side);
    Node *axes = add_list(arena, node, "axes");
    for (const Axis *axis = all->axes; axis < all->axes + all->axis_count; axis++) {
        Node *described = add_map(arena, axes, NULL);
        add_text(arena, described, "name", axis->name);
        Node *values = add_list(arena, described, "values");
        for (int i = 0; i < axis->count; i++)
            add_text(arena, values, NULL, axis->values[i]);
    }
    Node *rows = add_list(arena, node, "rows");
    for (int i = 0; i < all->row_count; i++)
        add_row(arena, add_map(arena, rows, NULL), all, &all->rows[i]);
    add_not_modelled(arena, node, all->setup);
    return node;
}

/* One line of the file. The headings are written by the same calls as the cells under them. */
typedef struct Line {
    Text *out;
    bool is_heading;
    int column;
} Line;

static void cell(Line *line, const char *heading, const char *text)
{
    csv_add_cell(line->out, line->column++, line->is_heading ? heading : text);
}

static void number_cell(Line *line, const char *heading, bool is_known, double number)
{
    const Node *node = is_known ? new_number(line->out->arena, number) : NULL;
    cell(line, heading, node ? node->text : "");
}

static void write_line(Line line, const Comparisons *all, const Row *row)
{
    Arena *arena = line.out->arena;
    for (int i = 0; i < all->axis_count; i++)
        cell(&line, all->axes[i].name, row_value(all, row, i));
    if (all->axes[0].kind == AXIS_UPGRADE)
        cell(&line, "kind", node_text(row_upgrade(all, row), "kind"));
    for (int side = 0; side < all->setup->side_count; side++)
        number_cell(&line, arena_format(arena, "win %s", all->setup->sides[side].name), true,
                    row->results[side]);
    number_cell(&line, "all_out", true, row->results[ALL_OUT]);
    number_cell(&line, "undecided", true, row->results[UNDECIDED]);
    number_cell(&line, arena_format(arena, "change %s", all->setup->sides[all->side].name), true,
                row->change);
    number_cell(&line, "mean_round", row->mean_round > 0, row->mean_round);
    if (all->has_costs) {
        number_cell(&line, "cost", true, row->cost);
        number_cell(&line, "extra_cost", true, row->extra_cost);
        number_cell(&line, "gain_per_crown", row->extra_cost > 0,
                    row->extra_cost > 0 ? row->gain / row->extra_cost : 0);
    }
    for (int i = 0; i < all->watch_count; i++)
        number_cell(&line, watch_heading(arena, all->setup, &all->watches[i]), true,
                    row->watched[i]);
    cell(&line, "method", row->trials ? "simulated" : "exact");
    number_cell(&line, "trials", row->trials > 0, (double)row->trials);
    number_cell(&line, "margin", row->trials > 0, row_margin(row));
    cell(&line, "seed", row->trials ? arena_format(arena, "%" PRIu64, all->options.seed) : "");
    csv_end_row(line.out);
}

void comparisons_csv(Text *out, const Comparisons *all)
{
    write_line((Line){.out = out, .is_heading = true}, all, all->rows);
    for (int i = 0; i < all->row_count; i++)
        write_line((Line){.out = out}, all, &all->rows[i]);
}
