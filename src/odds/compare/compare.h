/* The same fight under other rules, gear or numbers: a row of odds for each combination. */
#ifndef ODDS_COMPARE_COMPARE_H
#define ODDS_COMPARE_COMPARE_H

#include "odds/compare/axis.h"
#include "odds/compare/watch.h"
#include "odds/odds.h"
#include "odds/teams.h"

typedef struct Row {
    int number; /* of the combination; the last axis turns fastest */
    double results[RESULTS];
    double watched[MAX_WATCHES];
    double mean_round;
    uint64_t trials; /* 0: exact */
    Node *odds;      /* as `fray odds --json` gives them, if they are wanted */

    /* For the side that the comparison is about. */
    double win;
    double change; /* from the first row */
    double cost;
    double extra_cost; /* over the row that has the first gear, and is otherwise the same */
    double gain;       /* over that row */
} Row;

typedef struct Comparisons {
    const Setup *setup;
    Axis axes[MAX_AXES];
    int axis_count;
    int side;
    Watch watches[MAX_WATCHES];
    int watch_count;
    OddsOptions options;
    bool keeps_odds;

    /* What compare() fills in. Upgrades are ranked, after the fighter as he is. */
    Row *rows;
    int row_count;
    bool has_costs;
} Comparisons;

bool compare(Arena *arena, Comparisons *all, Report *report);

/* Which of an axis's values a row has. */
const char *row_value(const Comparisons *all, const Row *row, int axis);

/* The game's {name, kind, cost} of a row's upgrade, or NULL. */
const Node *row_upgrade(const Comparisons *all, const Row *row);

/* True of one side in each team but the one that the comparison is about. */
static inline bool is_rival(const Comparisons *all, int side)
{
    return side < all->setup->side_count && is_first_of_team(all->setup, side) &&
           !side_is_in(all->setup->sides[all->side].allies, side);
}

static inline bool has_several_rivals(const Comparisons *all)
{
    return teams_before(all->setup, all->setup->side_count) > 2;
}

static inline double row_margin(const Row *row)
{
    return row->trials ? margin_of(row->win, row->trials) : 0;
}

Node *comparisons_node(Arena *arena, const Comparisons *all);
void comparisons_csv(Text *out, const Comparisons *all);

/* Two axes make a heat map, unless `as_table`. */
void comparisons_print(Text *out, const Comparisons *all, bool as_table, int columns);
void heat_map_print(Text *out, const Comparisons *all, int columns);

#endif
