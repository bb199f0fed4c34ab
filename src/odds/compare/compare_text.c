/* A comparison as a terminal shows it. */
#include <inttypes.h>
#include <string.h>

#include "odds/compare/compare.h"
#include "odds/odds_text.h"
#include "text/columns.h"
#include "text/read.h"
#include "text/terminal.h"

enum {
    INDENT = 2,
    GAP = 2,
    WIDEST_VALUE = 32,
    WIDEST_NAME = 14,
    WIDEST_NAME_OF_MANY = 8,
    NARROWEST_BAR = 6,
    WIDEST_BAR = 24
};

static double widest_row_margin(const Comparisons *all)
{
    double widest = 0;
    for (int i = 0; i < all->row_count; i++)
        widest = row_margin(&all->rows[i]) > widest ? row_margin(&all->rows[i]) : widest;
    return widest;
}

static bool ever_happens(const Comparisons *all, int result)
{
    for (int i = 0; i < all->row_count; i++)
        if (all->rows[i].results[result] > 0)
            return true;
    return false;
}

/* Which results have a column in one table. The first table has the side's own too. */
typedef struct Shown {
    bool own;
    bool results[RESULTS];
} Shown;

static void print_heading(Text *out, const Comparisons *all, int columns)
{
    const Setup *setup = all->setup;
    bool varies_preset = false;
    for (int i = 0; i < all->axis_count; i++)
        varies_preset |= all->axes[i].kind == AXIS_SWITCH && same_name(all->axes[i].key, "preset");
    Text line = {.arena = out->arena};
    if (varies_preset)
        text_wrap(out,
                  arena_format(out->arena, STYLE_BOLD "%s" STYLE_PLAIN " (%s)",
                               fight_title(out->arena, setup), setup->game->title),
                  0, columns);
    else
        title_print(out, setup, columns);
    double margin = widest_row_margin(all);
    if (margin > 0)
        text_format(&line,
                    STYLE_DIM "Odds with a ~ are simulated with seed %" PRIu64
                              ", to ±%.1f points or better at 95%% confidence",
                    all->options.seed, 100 * margin + 0.05);
    else
        text_add(&line, STYLE_DIM "Exact odds");
    if (all->options.last_round)
        text_format(&line, ", to the end of round %d", all->options.last_round);
    text_add(&line, "." STYLE_PLAIN);
    text_wrap(out, text_string(&line), 0, columns);
    text_add_char(out, '\n');
}

static const char *short_team_name(Arena *arena, const Setup *setup, int side)
{
    int width = teams_before(setup, setup->side_count) > 3 ? WIDEST_NAME_OF_MANY : WIDEST_NAME;
    return shortened(arena, team_name(arena, setup, side), width);
}

/* As when several warbands are "The Grea…". */
static bool short_names_clash(Arena *arena, const Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++)
        for (int other = 0; other < side; other++)
            if (!side_is_in(setup->sides[side].allies, other) &&
                strcmp(short_team_name(arena, setup, side), short_team_name(arena, setup, other)) ==
                    0)
                return true;
    return false;
}

static const char *heading_of_team(Arena *arena, const Setup *setup, int side)
{
    if (!short_names_clash(arena, setup))
        return short_team_name(arena, setup, side);
    return arena_format(arena, "#%d",
                        1 + teams_before(setup, first_side_in(setup->sides[side].allies)));
}

static void print_key_to_teams(Text *out, const Setup *setup, int columns)
{
    text_add_char(out, '\n');
    Columns key = columns_new(out->arena, "l");
    for (int side = 0; side < setup->side_count; side++) {
        if (!is_first_of_team(setup, side))
            continue;
        columns_row(&key);
        columns_cell(&key, "%s", heading_of_team(out->arena, setup, side));
        columns_cell(&key, "%s", team_name(out->arena, setup, side));
    }
    columns_print(&key, out, INDENT, columns);
}

static void add_headings(Columns *table, const Comparisons *all, const Shown *shown)
{
    Arena *arena = table->arena;
    const Setup *setup = all->setup;
    for (int i = 0; i < all->axis_count; i++)
        columns_cell(table, "%s", shortened(arena, all->axes[i].name, WIDEST_VALUE));
    if (shown->own) {
        columns_cell(table, "%s", heading_of_team(arena, setup, all->side));
        columns_cell(table, "change");
    }
    if (shown->own && all->has_costs) {
        columns_cell(table, "gc");
        columns_cell(table, "per gc");
    }
    for (int side = 0; side < setup->side_count; side++)
        if (shown->results[side])
            columns_cell(table, "%s", heading_of_team(arena, setup, side));
    if (shown->results[ALL_OUT])
        columns_cell(table, "%s fall", setup->side_count > 2 ? "all" : "both");
    if (shown->results[UNDECIDED])
        columns_cell(table, "undecided");
    for (int i = 0; shown->own && i < all->watch_count; i++)
        columns_cell(table, "%s", watch_heading(arena, setup, &all->watches[i]));
}

static void add_change(Columns *table, const Row *row)
{
    double points = 100 * row->change;
    if (row->number == 0)
        columns_cell(table, "%s", "");
    else if (points > -0.05 && points < 0.05)
        columns_cell(table, STYLE_DIM "0.0" STYLE_PLAIN);
    else
        columns_cell(table, "%s%+.1f" STYLE_PLAIN, points > 0 ? STYLE_GREEN : STYLE_RED, points);
}

static void add_costs(Columns *table, const Row *row)
{
    Arena *arena = table->arena;
    double worth = row->extra_cost > 0 ? 100 * row->gain / row->extra_cost : 0;
    columns_cell(table, "%s",
                 row->extra_cost != 0 ? arena_format(arena, "%+.0f", row->extra_cost) : "");
    if (row->extra_cost > 0)
        columns_cell(table, "%.2f", worth > -0.005 && worth < 0 ? 0 : worth);
    else
        columns_cell(table, "%s", "");
}

static const char *chance_in(Arena *arena, const Row *row, double chance)
{
    const char *percent = sampled_percent(arena, chance, row->trials);
    return arena_format(arena, "%s%s", row->trials && !strpbrk(percent, "<>") ? "~" : "", percent);
}

static void add_chance(Columns *table, const Row *row, double chance)
{
    columns_cell(table, "%s", chance_in(table->arena, row, chance));
}

static void add_row(Columns *table, const Comparisons *all, const Row *row, const Shown *shown)
{
    Arena *arena = table->arena;
    columns_row(table);
    for (int i = 0; i < all->axis_count; i++)
        columns_cell(table, "%s", shortened(arena, row_value(all, row, i), WIDEST_VALUE));
    if (shown->own) {
        columns_cell(table, STYLE_BOLD "%s" STYLE_PLAIN, chance_in(arena, row, row->win));
        add_change(table, row);
    }
    if (shown->own && all->has_costs)
        add_costs(table, row);
    for (int result = 0; result < RESULTS; result++)
        if (shown->results[result])
            add_chance(table, row, row->results[result]);
    for (int i = 0; shown->own && i < all->watch_count; i++)
        add_chance(table, row, row->watched[i]);
}

static int width_of(const Columns *table)
{
    Text plain = {.arena = table->arena};
    columns_print(table, &plain, INDENT, 0);
    const char *headings = text_string(&plain);
    return display_width(arena_copy_n(table->arena, headings, strcspn(headings, "\n")));
}

/* Each row gets a bar of the side's chance, in the room that the figures leave. */
static void add_bars(Columns *table, const Comparisons *all, int columns)
{
    Arena *arena = table->arena;
    int width = columns - GAP - width_of(table);
    if (width < NARROWEST_BAR || arena->failed)
        return;
    const Row *row = all->rows;
    for (Node *cells = table->rows->first->next; cells; cells = cells->next, row++) {
        Text bar = {.arena = arena};
        text_add_bar(&bar, row->win, width < WIDEST_BAR ? width : WIDEST_BAR);
        const char *filled = text_trimmed(arena, text_string(&bar), bar.length);
        if (*filled)
            add_text(arena, cells, NULL, arena_format(arena, STYLE_CYAN "%s" STYLE_PLAIN, filled));
    }
}

/* A ranking of upgrades is long, and against one enemy his chance tells nothing new. */
static bool has_a_column(const Comparisons *all, int result)
{
    bool ranks = all->axes[0].kind == AXIS_UPGRADE;
    if (result >= ALL_OUT)
        return !ranks && ever_happens(all, result);
    return is_rival(all, result) && (!ranks || has_several_rivals(all));
}

static Columns table_of(Arena *arena, const Comparisons *all, const Shown *shown)
{
    int figures = !shown->own ? 0 : all->watch_count + (all->has_costs ? 4 : 2);
    for (int result = 0; result < RESULTS; result++)
        figures += shown->results[result];
    Text align = {.arena = arena};
    text_repeat(&align, "l", all->axis_count);
    text_repeat(&align, "r", figures);
    text_add(&align, "l");
    Columns table = columns_new(arena, text_string(&align));
    add_headings(&table, all, shown);
    for (int i = 0; i < all->row_count; i++)
        add_row(&table, all, &all->rows[i], shown);
    return table;
}

static bool fits(Arena *arena, const Comparisons *all, const Shown *shown, int columns)
{
    Columns table = table_of(arena, all, shown);
    return width_of(&table) <= columns;
}

static void print_shown(Text *out, const Comparisons *all, const Shown *shown, int columns)
{
    Columns table = table_of(out->arena, all, shown);
    if (shown->own)
        add_bars(&table, all, columns);
    else
        text_add_char(out, '\n');
    columns_print(&table, out, INDENT, 0);
}

/* Where many rivals do not fit beside the side's own figures, they go into tables below. */
static void print_table(Text *out, const Comparisons *all, int columns)
{
    Shown whole = {.own = true};
    for (int result = 0; result < RESULTS; result++)
        whole.results[result] = has_a_column(all, result);
    Shown next = whole;
    if (has_several_rivals(all) && !fits(out->arena, all, &whole, columns)) {
        print_shown(out, all, &(Shown){.own = true}, columns);
        next = (Shown){0};
    }
    for (int result = 0, taken = 0; !next.own && result < RESULTS; result++) {
        Shown wider = next;
        if (!whole.results[result])
            continue;
        wider.results[result] = true;
        if (taken++ > 0 && !fits(out->arena, all, &wider, columns)) {
            print_shown(out, all, &next, columns);
            next = (Shown){0};
        }
        next.results[result] = true;
    }
    print_shown(out, all, &next, columns);
    if (short_names_clash(out->arena, all->setup))
        print_key_to_teams(out, all->setup, columns);
}

static void print_best_buy(Text *out, const Comparisons *all, int columns)
{
    const Row *best = NULL;
    for (const Row *row = all->rows; row < all->rows + all->row_count; row++)
        if (row->extra_cost > 0 && row->gain > 0.0005 + row_margin(row) &&
            (!best || row->gain / row->extra_cost > best->gain / best->extra_cost))
            best = row;
    Text line = {.arena = out->arena};
    text_add(&line, "gc is the extra cost in gold crowns, and per gc the points gained for each.");
    if (best && all->axis_count == 1)
        text_format(&line, " The best buy is " STYLE_BOLD "%s" STYLE_PLAIN ".",
                    row_value(all, best, 0));
    text_add_char(out, '\n');
    text_wrap(out, text_string(&line), 0, columns);
}

/* Costs, and a handful of rows, read better in a table. */
static bool suits_heat_map(const Comparisons *all)
{
    return all->axis_count == 2 && !all->has_costs && !all->watch_count && all->axes[0].count > 1 &&
           all->axes[1].count > 1 && all->row_count > 6;
}

void comparisons_print(Text *out, const Comparisons *all, bool as_table, int columns)
{
    print_heading(out, all, columns);
    if (!as_table && suits_heat_map(all))
        heat_map_print(out, all, columns);
    else
        print_table(out, all, columns);
    if (all->has_costs)
        print_best_buy(out, all, columns);
    not_modelled_print(out, all->setup, columns);
}
