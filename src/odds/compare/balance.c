#include "odds/compare/balance.h"

#include <inttypes.h>

#include "odds/compare/variant.h"
#include "odds/odds_text.h"
#include "text/columns.h"
#include "text/terminal.h"

static const char *const DIFFICULTY_NAMES[DIFFICULTIES] = {"easy", "fair", "hard", "deadly"};

static const char *const SCALE =
    "The grades are Fray's own. A fight is deadly where the side wins under 50%. It is hard where "
    "the side wins under 90%, or in a third of the fights somebody dies or burns Fate. Otherwise "
    "it is easy where the chance that anybody ends up out is under 10%, and else fair.";

static unsigned grave_tallies(const Game *game)
{
    unsigned tallies = 0;
    for (int i = 0; i < game->tally_count; i++)
        if (same_name(game->tallies[i].name, "fate") || same_name(game->tallies[i].name, "dead"))
            tallies |= 1U << i;
    return tallies;
}

static Difficulty difficulty_of(const Rung *rung, double grave)
{
    if (rung->win < 0.9 || 3 * grave >= 1)
        return rung->win < 0.5 ? DEADLY : HARD;
    return rung->any[TALLY_OUT] < 0.1 ? EASY : FAIR;
}

static bool weigh(Arena *scratch, Balance *weighed, int count, Report *report)
{
    Axis axis;
    Odds odds;
    const char *text = arena_format(report->arena, "%s.count=%d", weighed->foe, count);
    const Setup *setup = axis_read(scratch, weighed->setup, text, &axis, report)
                             ? variant_load(scratch, weighed->setup, &axis, 1, &(int){0}, report)
                             : NULL;
    Position position = setup ? position_at_start(scratch, setup) : (Position){0};
    if (!position.state || !odds_simulate(scratch, &position, &weighed->options, &odds, report))
        return report->status == FRAY_DONE && out_of_memory(report);
    Rung *rung = &weighed->rungs[weighed->rung_count++];
    *rung = (Rung){count, .win = odds.results[weighed->side], .mean_round = odds.mean_round};
    for (int tally = 0; tally < setup->game->tally_count; tally++)
        rung->any[tally] = odds_of_any(&odds, weighed->side, 1U << tally);
    rung->difficulty =
        difficulty_of(rung, odds_of_any(&odds, weighed->side, grave_tallies(setup->game)));
    return true;
}

/* One more tells less in a horde, so the steps grow. */
bool balance(Balance *weighed, Report *report)
{
    int room = MAX_FIGHTERS;
    for (int who = 0; who < weighed->setup->fighter_count; who++)
        room -= !same_name(weighed->setup->fighters[who].entry, weighed->foe);
    for (int count = 1; count <= room; count += 1 + count / 12) {
        if (!work_goes_on(&weighed->options.work, "Weighing", (double)count / room))
            return solving_failed(report, SOLVING_CANCELLED);
        if (!weigh(report->arena, weighed, count, report))
            return false;
        if (weighed->rungs[weighed->rung_count - 1].difficulty == DEADLY)
            break;
    }
    return true;
}

/* The first that is at least so difficult, or NULL. */
static const Rung *first_rung(const Balance *weighed, Difficulty difficulty)
{
    for (int i = 0; i < weighed->rung_count; i++)
        if (weighed->rungs[i].difficulty >= difficulty)
            return &weighed->rungs[i];
    return NULL;
}

Node *balance_node(Arena *arena, const Balance *weighed)
{
    const Game *game = weighed->setup->game;
    Node *node = new_node(arena, NODE_MAP);
    add_rules_used(arena, node, weighed->setup);
    add_text(arena, node, "side", weighed->setup->sides[weighed->side].name);
    add_text(arena, node, "foe", weighed->foe);
    add_text(arena, node, "method", "simulated");
    add_number(arena, node, "trials", (double)weighed->options.trials);
    add_seed(arena, node, weighed->options.seed);
    Node *rows = add_list(arena, node, "rows");
    for (const Rung *rung = weighed->rungs; rung < weighed->rungs + weighed->rung_count; rung++) {
        Node *row = add_map(arena, rows, NULL);
        add_number(arena, row, "count", rung->count);
        add_text(arena, row, "difficulty", DIFFICULTY_NAMES[rung->difficulty]);
        add_number(arena, row, "win", rung->win);
        add_number(arena, row, "margin", margin_of(rung->win, weighed->options.trials));
        add_number(arena, row, "mean_round", rung->mean_round);
        Node *any = add_map(arena, row, "any");
        for (int tally = 0; tally < game->tally_count; tally++)
            add_number(arena, any, game->tallies[tally].name, rung->any[tally]);
    }
    add_not_modelled(arena, node, weighed->setup);
    return node;
}

static void print_answer(Text *out, const Balance *weighed, int columns)
{
    const Rung *hard = first_rung(weighed, HARD);
    const Rung *deadly = first_rung(weighed, DEADLY);
    const char *side = weighed->setup->sides[weighed->side].name;
    Text line = {.arena = out->arena};
    text_format(&line, STYLE_BOLD "%s against %s: ", weighed->foe, side);
    if (!hard)
        text_format(&line, "even %d do not make it hard",
                    weighed->rungs[weighed->rung_count - 1].count);
    else if (hard == deadly)
        text_format(&line, "no number is merely hard, and it is deadly from %d", deadly->count);
    else if (deadly)
        text_format(&line, "hard from %d, and deadly from %d", hard->count, deadly->count);
    else
        text_format(&line, "hard from %d", hard->count);
    text_add(&line, "." STYLE_PLAIN);
    text_wrap(out, text_string(&line), 0, columns);
}

/* The tallies that nearly every fight has, such as being hurt, say nothing of how hard it is. */
static bool is_telling(const Tally *tally)
{
    return !same_name(tally->name, "hurt") && !same_name(tally->name, "down");
}

void balance_print(Text *out, const Balance *weighed, int columns)
{
    Arena *arena = out->arena;
    const Game *game = weighed->setup->game;
    uint64_t trials = weighed->options.trials;
    print_answer(out, weighed, columns);
    text_wrap(out,
              arena_format(arena,
                           STYLE_DIM "Each row is %s fights simulated with seed %" PRIu64
                                     ", to ±%.1f points or better at 95%% confidence." STYLE_PLAIN,
                           with_commas(arena, trials), weighed->options.seed,
                           100 * margin_of(0.5, trials) + 0.05),
              0, columns);
    text_add_char(out, '\n');
    Columns table = columns_new(arena, "rlr");
    columns_cell(&table, "foes");
    columns_cell(&table, "%s", "");
    columns_cell(&table, "win");
    for (int tally = 0; tally < game->tally_count; tally++)
        if (is_telling(&game->tallies[tally]))
            columns_cell(&table, "any %s", game->tallies[tally].heading);
    for (const Rung *rung = weighed->rungs; rung < weighed->rungs + weighed->rung_count; rung++) {
        columns_row(&table);
        columns_cell(&table, "%d", rung->count);
        columns_cell(&table, "%s", DIFFICULTY_NAMES[rung->difficulty]);
        columns_cell(&table, "%s", sampled_percent(arena, rung->win, trials));
        for (int tally = 0; tally < game->tally_count; tally++)
            if (is_telling(&game->tallies[tally]))
                columns_cell(&table, "%s", sampled_percent(arena, rung->any[tally], trials));
    }
    columns_print(&table, out, 2, 0);
    text_add_char(out, '\n');
    text_wrap(out, SCALE, 0, columns);
    not_modelled_print(out, weighed->setup, columns);
}
