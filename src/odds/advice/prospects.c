#include "odds/advice/prospects.h"

#include "text/columns.h"
#include "text/terminal.h"

enum { TRIALS = 2000, SHOWN_OF_ONE = 8, SHOWN_OF_MANY = 3 };

typedef struct Duel {
    const Game *game;
    const Node *scenario;
    const OddsOptions *options;
    double win;
    uint64_t trials;
    bool failed;
} Duel;

/* All of them meet the same dice, which makes their differences surer than their margins say. */
static void play_duel(void *duels, size_t index)
{
    Duel *duel = (Duel *)duels + index;
    Arena arena = {0};
    Report report = {.arena = &arena};
    OddsOptions options = *duel->options;
    options.work = (Work){0};
    options.no_chart = true;
    options.trials = options.trials ? options.trials : TRIALS;
    const Setup *setup = setup_load(&arena, duel->game, duel->scenario, &report);
    Position position = setup ? position_at_start(&arena, setup) : (Position){0};
    Odds odds;
    duel->failed = !position.state || !odds_of(&arena, &position, &options, &odds, &report);
    if (!duel->failed) {
        duel->win = odds.results[0];
        duel->trials = odds_are_exact(&odds) ? 0 : odds.trials;
    }
    arena_free(&arena);
}

static void add_options(Arena *arena, Node *row, const Node *options, Duel *duels)
{
    Node *ranked = add_list(arena, row, "options");
    for (int left = node_count(options); left > 0; left--) {
        int best = 0;
        for (int i = 1; i <= node_count(options); i++)
            best = duels[i].scenario && (!best || duels[i].win > duels[best].win) ? i : best;
        Node *option = add_map(arena, ranked, NULL);
        EACH_NODE (part, node_at(options, best - 1))
            if (!same_name(part->key, "scenario"))
                node_add(option, part->key, node_copy(arena, part));
        add_number(arena, option, "win", duels[best].win);
        add_number(arena, option, "gain", duels[best].win - duels[0].win);
        duels[best].scenario = NULL;
    }
}

static bool add_prospect(Arena *arena, Duel plain, const Node *trial, Node *row, Report *report)
{
    const Node *options = node_get(trial, "options");
    Duel *duels = ARENA_NEW(arena, Duel, node_count(options) + 1);
    int count = 0;
    if (!duels)
        return out_of_memory(report);
    duels[count] = plain;
    duels[count++].scenario = node_get(trial, "scenario");
    EACH_NODE (option, options) {
        duels[count] = plain;
        duels[count++].scenario = node_get(option, "scenario");
    }
    work_in_parallel(&plain.options->work, (size_t)count, play_duel, duels);
    uint64_t trials = 0;
    for (int i = 0; i < count; i++) {
        if (duels[i].failed)
            return system_failed(report, "the duels of %s could not be played",
                                 node_text(trial, "fighter"));
        trials = duels[i].trials ? duels[i].trials : trials;
    }
    add_text(arena, row, "fighter", node_text(trial, "fighter"));
    add_text(arena, row, "against", node_text(trial, "against"));
    add_text(arena, row, "ground", node_text(trial, "ground"));
    add_number(arena, row, "win", duels[0].win);
    add_bool(arena, row, "exact", trials == 0);
    add_number(arena, row, "margin", trials ? margin_of(duels[0].win, trials) : 0);
    add_options(arena, row, options, duels);
    return true;
}

Node *prospects_from(Arena *arena, const Game *game, const Node *trials, const OddsOptions *options,
                     Report *report)
{
    Node *prospects = new_node(arena, NODE_LIST);
    EACH_NODE (trial, trials)
        if (!add_prospect(arena, (Duel){game, .options = options}, trial,
                          add_map(arena, prospects, NULL), report))
            return NULL;
    return prospects;
}

void prospects_print(Text *out, const Node *prospects, bool all, int columns)
{
    Arena *arena = out->arena;
    int most = node_count(prospects) > 2 ? SHOWN_OF_MANY : SHOWN_OF_ONE;
    EACH_NODE (row, prospects) {
        text_wrap(
            out,
            arena_format(arena, STYLE_BOLD "%s" STYLE_PLAIN " beats %s %s of the time %s (%s).",
                         node_text(row, "fighter"), node_text(row, "against"),
                         percent(arena, node_number(row, "win")), node_text(row, "ground"),
                         node_true(row, "exact") ? "exact"
                                                 : arena_format(arena, "simulated, ±%.1f",
                                                                100 * node_number(row, "margin"))),
            0, columns);
        Columns table = columns_new(arena, "rrl");
        EACH_NODE (option, node_get(row, "options")) {
            if (!all && node_count(table.rows) == most)
                break;
            columns_row(&table);
            columns_cell(&table, "%+.1f", 100 * node_number(option, "gain"));
            columns_cell(&table, "%s",
                         node_get(option, "cost")
                             ? arena_format(arena, "%d gc", node_int(option, "cost"))
                             : "");
            columns_cell(&table, STYLE_CYAN "%s" STYLE_PLAIN, node_text(option, "command"));
        }
        columns_print(&table, out, 2, columns);
        text_add(out, "\n");
    }
    text_wrap(out,
              STYLE_DIM
              "The figures are points gained in that duel. What helps only in a larger battle, or "
              "between battles, shows no gain or is left out." STYLE_PLAIN,
              0, columns);
}
