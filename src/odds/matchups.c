/* Sets up and solves the duels of two sides. */
#include "odds/matchups.h"

#include <string.h>

enum { DUELS_AT_A_TIME = 16, WORK_OF_A_LONG_SHOT = 20000000 };
enum { MOST_TRIAL_WORK = 60000000, DUELS_AT_FULL_LENGTH = 72, LEAST_TRIAL_WORK = 20000000 };

static const char *const GROUND_KEYS[] = {"map",       "table", "distance", "first_turn",
                                          "under_way", "light", "terrain"};
static const char *const PLACE_KEYS[] = {"charges",  "at",    "initiative", "surprised", "mount",
                                         "distance", "cover", "torch",      "aloft"};

static void take_out_of_place(Node *side_or_fighter)
{
    if (!node_is(side_or_fighter, NODE_MAP))
        return;
    for (int i = 0; i < COUNT_OF(PLACE_KEYS); i++)
        node_remove(side_or_fighter, PLACE_KEYS[i]);
    Node *orders = node_find(side_or_fighter, "orders");
    if (node_is(orders, NODE_MAP))
        node_remove(orders, "target");
}

void scenario_for_duels(Node *scenario)
{
    for (int i = 0; i < COUNT_OF(GROUND_KEYS); i++)
        node_remove(scenario, GROUND_KEYS[i]);
    Node *sides = node_find(scenario, "sides");
    for (Node *side = sides ? sides->first : NULL; side; side = side->next) {
        take_out_of_place(side);
        Node *fighters = node_is(side, NODE_MAP) ? node_find(side, "fighters") : NULL;
        for (Node *fighter = fighters ? fighters->first : NULL; fighter; fighter = fighter->next)
            take_out_of_place(fighter);
    }
}

/* Two entries of a roster may have one name, but only those of one group share its very text. */
static bool are_one_entry(const Entrant *first, const Entrant *next)
{
    return first->entry == next->entry ||
           (node_get(next->node, "entry") && strcmp(first->entry, next->entry) == 0);
}

static int list_duellists(const Setup *setup, const Side *side, Duellist *duellists)
{
    int count = 0;
    for (int who = side->first; who < side->first + side->count; who++) {
        const Entrant *entrant = &setup->fighters[who];
        if (count && are_one_entry(entrant - 1, entrant))
            continue;
        bool is_taken = names_find(NAMES_IN(duellists, count), entrant->entry) >= 0;
        duellists[count++] = (Duellist){is_taken ? entrant->name : entrant->entry, who};
    }
    return count;
}

/* One duel's task. */
typedef struct Bout {
    Arena arena;
    Report report;
    bool lost_orders;
} Bout;

typedef struct Tournament {
    Matchups *matchups;
    OddsOptions options;
    const Node *empty; /* the scenario without its sides */
    size_t done, simulated;
    Bout bouts[DUELS_AT_A_TIME];
} Tournament;

/* Its orders are left out, since each fighter's entry has them. */
static Node *side_without_fighters(Arena *arena, const Side *side)
{
    Node *copy = new_node(arena, NODE_MAP);
    EACH_NODE (value, side->node)
        if (!same_name(value->key, "fighters") && !same_name(value->key, "orders"))
            node_add(copy, value->key, node_copy(arena, value));
    node_set(copy, "name", new_text(arena, side->name));
    return copy;
}

static const Setup *load_duel(const Tournament *tournament, size_t number, Bout *bout)
{
    const Matchups *matchups = tournament->matchups;
    const Setup *setup = matchups->setup;
    Arena *arena = &bout->arena;
    size_t pair = number / DUEL_SIDES;
    size_t entries[DUEL_SIDES] = {pair / matchups->counts[1], pair % matchups->counts[1]};
    Node *scenario = node_copy(arena, tournament->empty);
    Node *sides = add_list(arena, scenario, "sides");
    for (int i = 0; i < DUEL_SIDES; i++) {
        Node *side = node_add(sides, NULL, side_without_fighters(arena, matchups->sides[i]));
        add_bool(arena, side, "charges", number % DUEL_SIDES == (size_t)i);
        const Entrant *entrant = &setup->fighters[matchups->duellists[i][entries[i]].who];
        Node *fighter =
            node_add(add_list(arena, side, "fighters"), NULL, node_copy(arena, entrant->node));
        if (bout->lost_orders)
            node_remove(fighter, "orders");
    }
    bout->report = (Report){.arena = arena};
    return setup_load(arena, setup->game, scenario, &bout->report);
}

static void fight_duel(void *data, size_t index)
{
    Tournament *tournament = data;
    size_t number = tournament->done + index;
    Bout *bout = &tournament->bouts[index];
    const Setup *setup = load_duel(tournament, number, bout);
    if (!setup) {
        bout->lost_orders = true;
        setup = load_duel(tournament, number, bout);
    }
    if (!setup)
        return;
    Position position = position_at_start(&bout->arena, setup);
    Odds odds;
    if (!position.state) {
        out_of_memory(&bout->report);
    } else if (odds_of(&bout->arena, &position, &tournament->options, &odds, &bout->report)) {
        Duel *duel = &tournament->matchups->duels[number];
        memcpy(duel->results, odds.results, sizeof duel->results);
        duel->trials = odds.trials;
    }
}

static void close_bout(Bout *bout, Report *report)
{
    const Report *own = &bout->report;
    if (own->status == FRAY_SYSTEM_FAILED)
        system_failed(report, "%s", own->message);
    else if (own->status != FRAY_DONE)
        bad_line(report, own->file, own->line, "%s", own->message);
    else if (bout->lost_orders)
        warn_at(report, NULL,
                "some orders name a fighter who is not in the duel: both duellists "
                "follow the default orders there");
    arena_free(&bout->arena);
    *bout = (Bout){0};
}

/*
 * The first duel goes alone. Where most duels so far were too large to solve, as under a table of
 * criticals, little is spent on trying the next ones.
 */
static void fight_duels(Tournament *tournament, const Work *work, size_t left, Report *report)
{
    size_t most = tournament->done ? DUELS_AT_A_TIME : 1;
    size_t count = left < most ? left : most;
    tournament->options.budget.work =
        2 * tournament->simulated > tournament->done ? WORK_OF_A_LONG_SHOT : 0;
    work_in_parallel(work, count, fight_duel, tournament);
    for (size_t i = 0; i < count; i++) {
        close_bout(&tournament->bouts[i], report);
        tournament->simulated += tournament->matchups->duels[tournament->done++].trials > 0;
    }
}

/* For each duel that is simulated. A large table is kept quick by wider margins. */
static uint64_t trial_work_among(size_t duels)
{
    uint64_t share = (uint64_t)MOST_TRIAL_WORK * DUELS_AT_FULL_LENGTH / (duels ? duels : 1);
    if (share > MOST_TRIAL_WORK)
        return MOST_TRIAL_WORK;
    return share > LEAST_TRIAL_WORK ? share : LEAST_TRIAL_WORK;
}

bool matchups_of(Arena *arena, const OddsOptions *options, Matchups *matchups, Report *report)
{
    const Setup *setup = matchups->setup;
    matchups->seed = options->seed;
    for (int side = 0; side < DUEL_SIDES; side++)
        matchups->counts[side] =
            list_duellists(setup, matchups->sides[side], matchups->duellists[side]);
    size_t total = (size_t)matchups->counts[0] * matchups->counts[1] * DUEL_SIDES;
    matchups->duels = ARENA_NEW(arena, Duel, total);
    Node *empty = setup_document(arena, setup);
    if (arena->failed)
        return out_of_memory(report);
    node_remove(empty, "sides");
    Tournament tournament = {.matchups = matchups, .options = *options, .empty = empty};
    tournament.options.work = (Work){0};
    tournament.options.no_chart = true;
    tournament.options.trial_work = trial_work_among(total);
    while (tournament.done < total && report->status == FRAY_DONE) {
        if (!work_goes_on(&options->work, "Solving duels", (double)tournament.done / (double)total))
            return solving_failed(report, SOLVING_CANCELLED);
        fight_duels(&tournament, &options->work, total - tournament.done, report);
    }
    return report->status == FRAY_DONE;
}

const Duel *duel_of(const Matchups *matchups, int side, int own, int enemy, int charger)
{
    int first = side == 0 ? own : enemy;
    int second = side == 0 ? enemy : own;
    return &matchups->duels[(first * matchups->counts[1] + second) * DUEL_SIDES + charger];
}

double mean_win(const Matchups *matchups, int side, int own)
{
    double sum = 0;
    int enemies = matchups->counts[1 - side];
    for (int enemy = 0; enemy < enemies; enemy++)
        for (int charger = 0; charger < DUEL_SIDES; charger++)
            sum += duel_of(matchups, side, own, enemy, charger)->results[side];
    return sum / (enemies * DUEL_SIDES);
}

static double duel_margin(const Duel *duel)
{
    if (!duel->trials)
        return 0;
    double first = margin_of(duel->results[0], duel->trials);
    double second = margin_of(duel->results[1], duel->trials);
    return first > second ? first : second;
}

double widest_margin(const Matchups *matchups)
{
    double widest = 0;
    for (int i = 0; i < matchups->counts[0] * matchups->counts[1] * DUEL_SIDES; i++) {
        double margin = duel_margin(&matchups->duels[i]);
        widest = margin > widest ? margin : widest;
    }
    return widest;
}

static void add_duel(Arena *arena, Node *node, const Duel *duel)
{
    add_number(arena, node, "a", duel->results[0]);
    add_number(arena, node, "b", duel->results[1]);
    add_number(arena, node, "all_out", duel->results[ALL_OUT]);
    add_number(arena, node, "undecided", duel->results[UNDECIDED]);
    if (duel->trials) {
        add_number(arena, node, "trials", (double)duel->trials);
        add_number(arena, node, "margin", duel_margin(duel));
    }
}

static void add_variant(Arena *arena, Node *node, const Matchups *matchups, const Matchups *base)
{
    bool is_exact = widest_margin(matchups) == 0;
    add_rules_used(arena, node, matchups->setup);
    add_text(arena, node, "method", is_exact ? "exact" : "simulated");
    if (!is_exact)
        add_seed(arena, node, matchups->seed);
    Node *rows = add_list(arena, node, "matchups");
    for (int a = 0; a < matchups->counts[0]; a++) {
        for (int b = 0; b < matchups->counts[1]; b++) {
            Node *row = add_map(arena, rows, NULL);
            add_text(arena, row, "a", matchups->duellists[0][a].name);
            add_text(arena, row, "b", matchups->duellists[1][b].name);
            add_duel(arena, add_map(arena, row, "a_charges"), duel_of(matchups, 0, a, b, 0));
            add_duel(arena, add_map(arena, row, "b_charges"), duel_of(matchups, 0, a, b, 1));
        }
    }
    Node *fighters = add_list(arena, node, "fighters");
    for (int side = 0; side < DUEL_SIDES; side++) {
        for (int own = 0; own < matchups->counts[side]; own++) {
            Node *fighter = add_map(arena, fighters, NULL);
            double win = mean_win(matchups, side, own);
            add_text(arena, fighter, "name", matchups->duellists[side][own].name);
            add_text(arena, fighter, "side", matchups->sides[side]->name);
            add_number(arena, fighter, "mean_win", win);
            if (base)
                add_number(arena, fighter, "change", win - mean_win(base, side, own));
        }
    }
}

Node *matchups_node(Arena *arena, const Matchups *variants, int count)
{
    Node *node = new_node(arena, NODE_MAP);
    add_text(arena, node, "a", variants->sides[0]->name);
    add_text(arena, node, "b", variants->sides[1]->name);
    add_variant(arena, node, variants, NULL);
    Node *rows = variants->varied ? add_list(arena, node, "rows") : NULL;
    for (int i = 0; i < count && rows; i++) {
        Node *row = add_map(arena, rows, NULL);
        add_text(arena, add_map(arena, row, "vary"), variants[i].varied, variants[i].value);
        add_variant(arena, row, &variants[i], variants);
    }
    add_not_modelled(arena, node, variants->setup);
    return node;
}
