/*
 * Works out the rows. The solver runs on one core, so rows are solved side by side; the simulator
 * uses every core, so rows that are too large to solve come afterwards, one at a time.
 */
#include "odds/compare/compare.h"

#include <stdlib.h>
#include <string.h>

#include "odds/compare/variant.h"

enum { LANES = 64 };

typedef enum Pass { CHECKING, SOLVING, SIMULATING } Pass;

/* What one row after another is worked out in. */
typedef struct Lane {
    Arena scratch;
    Arena kept;
    Report report;
} Lane;

typedef struct Batch {
    Comparisons *all;
    Pass pass;
    bool *is_done; /* by row */
    Row *rows[LANES];
    int count;
    Lane lanes[LANES];
} Batch;

static int stride_of(const Comparisons *all, int axis)
{
    int stride = 1;
    for (int i = axis + 1; i < all->axis_count; i++)
        stride *= all->axes[i].count;
    return stride;
}

static int row_pick(const Comparisons *all, const Row *row, int axis)
{
    return row->number / stride_of(all, axis) % all->axes[axis].count;
}

const char *row_value(const Comparisons *all, const Row *row, int axis)
{
    return all->axes[axis].values[row_pick(all, row, axis)];
}

const Node *row_upgrade(const Comparisons *all, const Row *row)
{
    return node_at(all->axes[0].upgrades, row->number - 1);
}

static bool is_gear(const Comparisons *all, const Axis *axis)
{
    return axis->side == all->side &&
           (axis->kind == AXIS_FIGHTER_KEY || axis->kind == AXIS_UPGRADE);
}

static double cost_of_side(Arena *arena, const Comparisons *all, const Setup *setup)
{
    bool varies = false;
    for (int i = 0; i < all->axis_count; i++)
        varies |= is_gear(all, &all->axes[i]);
    const Side *side = &setup->sides[all->side];
    double cost = 0;
    for (int who = side->first; varies && who < side->first + side->count; who++)
        cost += node_number(setup->game->views.describe(setup, who, arena), "cost");
    return cost;
}

/* A copy of a node shares its texts, and the row's setup is about to be freed. */
static void take_over_texts(Arena *arena, Node *node)
{
    if (!node)
        return;
    node->text = arena_copy(arena, node->text);
    for (Node *child = node->first; child; child = child->next)
        take_over_texts(arena, child);
}

static void keep_odds(const Comparisons *all, Lane *lane, const Setup *setup, const Odds *odds,
                      Row *row)
{
    memcpy(row->results, odds->results, sizeof row->results);
    for (int i = 0; i < all->watch_count; i++)
        row->watched[i] = watch_chance(&all->watches[i], setup, odds);
    row->mean_round = odds->mean_round;
    row->trials = odds_are_exact(odds) ? 0 : odds->trials;
    row->win = odds->results[all->side];
    row->cost = cost_of_side(&lane->scratch, all, setup);
    if (all->keeps_odds) {
        row->odds = odds_node(&lane->kept, setup, odds);
        take_over_texts(&lane->kept, node_find(row->odds, "not_modelled"));
    }
}

/* False where the row is left for the next pass, or has failed. */
static bool find_odds(const Batch *batch, Lane *lane, const Position *position, Odds *odds)
{
    OddsOptions options = batch->all->options;
    options.no_chart = !batch->all->keeps_odds;
    if (batch->pass == SIMULATING)
        return odds_simulate(&lane->scratch, position, &options, odds, &lane->report);
    options.work = (Work){0};
    Solving solving = odds_solve(&lane->scratch, position, &options, odds);
    if (solving != SOLVED && (options.method == ODDS_EXACT || !solving_gave_up(solving)))
        solving_failed(&lane->report, solving);
    return solving == SOLVED;
}

static void run_row(void *data, size_t index)
{
    Batch *batch = data;
    const Comparisons *all = batch->all;
    Lane *lane = &batch->lanes[index];
    Row *row = batch->rows[index];
    int picks[MAX_AXES];
    for (int i = 0; i < all->axis_count; i++)
        picks[i] = row_pick(all, row, i);
    lane->report = (Report){.arena = &lane->scratch};
    const Setup *setup =
        variant_load(&lane->scratch, all->setup, all->axes, all->axis_count, picks, &lane->report);
    if (setup && batch->pass != CHECKING) {
        Position position = position_at_start(&lane->scratch, setup);
        Odds odds;
        batch->is_done[row->number] = position.state && find_odds(batch, lane, &position, &odds);
        if (batch->is_done[row->number])
            keep_odds(all, lane, setup, &odds, row);
    }
    if (lane->scratch.failed)
        out_of_memory(&lane->report);
}

static void pass_on_failure(const Comparisons *all, const Row *row, const Report *own,
                            Report *report)
{
    if (own->status == FRAY_SYSTEM_FAILED) {
        system_failed(report, "%s", own->message);
        return;
    }
    Text values = {.arena = report->arena};
    for (int i = 0; i < all->axis_count; i++)
        text_format(&values, "%s%s=%.80s", i ? ", " : "", all->axes[i].name,
                    row_value(all, row, i));
    bad_input(report, NULL, "with %s: %s", text_string(&values), own->message);
}

static bool run_batch(Batch *batch, Report *report)
{
    if (batch->pass == SIMULATING)
        run_row(batch, 0);
    else
        work_in_parallel(&batch->all->options.work, (size_t)batch->count, run_row, batch);
    for (int i = 0; i < batch->count; i++) {
        Lane *lane = &batch->lanes[i];
        EACH_NODE (warning, lane->report.warnings)
            warn_line(report, warning->file, warning->line, "%s", warning->text);
        if (lane->report.status != FRAY_DONE)
            pass_on_failure(batch->all, batch->rows[i], &lane->report, report);
        arena_free(&lane->scratch);
    }
    batch->count = 0;
    return report->status == FRAY_DONE;
}

/* Checking tries each value once, so that a slip in the last shows before the work begins. */
static bool is_in_pass(const Batch *batch, const Row *row)
{
    if (batch->pass != CHECKING)
        return !batch->is_done[row->number];
    int moved = 0;
    for (int i = 0; i < batch->all->axis_count; i++)
        moved += row_pick(batch->all, row, i) > 0;
    return moved <= 1;
}

static bool run_pass(Batch *batch, Pass pass, Report *report)
{
    Comparisons *all = batch->all;
    batch->pass = pass;
    for (int i = 0; i < all->row_count; i++) {
        if (is_in_pass(batch, &all->rows[i]))
            batch->rows[batch->count++] = &all->rows[i];
        bool is_full = batch->count == (pass == SIMULATING ? 1 : LANES);
        if (!is_full && (i + 1 < all->row_count || batch->count == 0))
            continue;
        double fraction = (double)batch->rows[0]->number / all->row_count;
        if (pass != CHECKING && !work_goes_on(&all->options.work, "Comparing", fraction))
            return solving_failed(report, SOLVING_CANCELLED);
        if (!run_batch(batch, report))
            return false;
    }
    return true;
}

static void weigh_rows(Comparisons *all)
{
    for (Row *row = all->rows; row < all->rows + all->row_count; row++) {
        const Row *plain = row;
        for (int i = 0; i < all->axis_count; i++)
            if (is_gear(all, &all->axes[i]))
                plain -= (ptrdiff_t)row_pick(all, row, i) * stride_of(all, i);
        row->change = row->win - all->rows[0].win;
        row->gain = row->win - plain->win;
        row->extra_cost = row->cost - plain->cost;
        all->has_costs |= row->extra_cost != 0;
    }
}

/* Chances that differ only by rounding keep the game's order. */
static int by_gain(const void *a, const void *b)
{
    const Row *first = a;
    const Row *second = b;
    long long gap = (long long)(second->win * 1e11 + 0.5) - (long long)(first->win * 1e11 + 0.5);
    if (gap == 0)
        return first->number - second->number;
    return gap > 0 ? 1 : -1;
}

static bool count_rows(Comparisons *all, Report *report)
{
    double rows = 1;
    for (int i = 0; i < all->axis_count; i++)
        rows *= all->axes[i].count;
    if (rows > MAX_ROWS)
        return bad_input(report, NULL,
                         "this comparison has %.0f rows, which is over the limit of 10,000 rows",
                         rows);
    all->row_count = (int)rows;
    return true;
}

bool compare(Arena *arena, Comparisons *all, Report *report)
{
    if (!count_rows(all, report))
        return false;
    all->rows = ARENA_NEW(arena, Row, all->row_count);
    Batch batch = {.all = all, .is_done = ARENA_NEW(arena, bool, all->row_count)};
    if (!all->rows || !batch.is_done)
        return out_of_memory(report);
    for (int i = 0; i < all->row_count; i++)
        all->rows[i].number = i;
    bool done = run_pass(&batch, CHECKING, report) &&
                (all->options.method == ODDS_SIMULATED || run_pass(&batch, SOLVING, report)) &&
                run_pass(&batch, SIMULATING, report);
    for (int i = 0; i < LANES; i++)
        arena_adopt(arena, &batch.lanes[i].kept);
    if (!done)
        return false;
    weigh_rows(all);
    if (all->axes[0].kind == AXIS_UPGRADE)
        qsort(all->rows + 1, (size_t)all->row_count - 1, sizeof *all->rows, by_gain);
    return true;
}
