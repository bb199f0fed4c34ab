/* What holds of special rules whatever their rows are, in every game. */
#include <stdlib.h>

#include "api/load.h"
#include "engine/rows/rulebook.h"
#include "engine/story.h"
#include "prospects.h"
#include "random_rows.h"
#include "scenarios.h"
#include "support/run.h"
#include "text/read.h"

/* The sanitizers look for faults of memory, which fewer fights show, and each takes far longer. */
#ifdef __SANITIZE_ADDRESS__
enum { FIGHTS = 8 };
#else
enum { FIGHTS = 24 };
#endif

enum { ROUNDS = 3, MOST_GAMES = 8 };

/* For each game, how often a test found what it is about. Each checks that it was often enough. */
static int found[MOST_GAMES];

static void note_found(const Setup *setup)
{
    for (int game = 0; game < GAME_COUNT; game++)
        found[game] += same_name(GAMES[game]->name, setup->game->name);
}

static void expect_found(int least)
{
    for (int game = 0; game < GAME_COUNT; game++)
        cr_expect_geq(found[game], least, "only %d in %s", found[game], GAMES[game]->name);
}

/* FRAY_SEEDS makes a longer run of it. */
static int fights(int usual)
{
    int times = 1;
    const char *seeds = getenv("FRAY_SEEDS");
    return seeds && parse_int(seeds, &times) ? usual * times : usual;
}

static const Setup *loaded(const Game *game, const Node *scenario)
{
    Report report = {.arena = test_arena()};
    const Setup *setup = setup_load(test_arena(), game, scenario, &report);
    cr_assert(setup != NULL, "%s in %s", report.message, json_of(scenario));
    return setup;
}

static const void *start_of(const Setup *setup)
{
    return state_new(test_arena(), setup);
}

/*
 * A told WFRP blow falls in thousands of ways, and each total for initiative is a state of its own.
 * So here the order of play is given, and few fights have Fury or a roll for a critical.
 */
static const Setup *within_reach(const Setup *setup)
{
    static int fights_seen;
    Arena *arena = test_arena();
    Node *scenario = setup_document(arena, setup);
    int kind = setup->fighter_count > 2 ? 0 : fights_seen++ % 4;
    int initiative = 90;
    EACH_NODE (side, node_get(scenario, "sides")) {
        for (Node *his = node_get(side, "fighters")->first; his; his = his->next) {
            node_set(his, "initiative", new_number(arena, initiative--));
            node_set(his, "fury", new_text(arena, kind == 1 ? "true" : "false"));
            node_set(his, "criticals", new_text(arena, kind == 2 ? "sudden death" : "out"));
        }
    }
    return loaded(setup->game, scenario);
}

/* Rules skip and merge dice that cannot matter unless they are told. As many rounds as will fit. */
static void expect_same_told_or_not(const Setup *setup)
{
    Prospects told;
    Prospects untold;
    int rounds = ROUNDS;
    if (same_name(setup->game->name, "wfrp2e")) {
        setup = within_reach(setup);
        rounds = setup->fighter_count > 2 ? 1 : 2;
    }
    while (rounds > 0 && !prospects_of(setup, start_of(setup), rounds, true, &told))
        rounds--;
    if (rounds == 0 || !prospects_of(setup, start_of(setup), rounds, false, &untold))
        return;
    note_found(setup);
    cr_expect_lt(prospects_apart(&told, &untold), 1e-9, "%g apart after %d rounds of %s",
                 prospects_apart(&told, &untold), rounds, json_of(setup->scenario));
}

static void check_plain(const Setup *setup, Random *random)
{
    (void)random;
    expect_same_told_or_not(setup);
}

static void check_with_rows(const Setup *setup, Random *random)
{
    expect_same_told_or_not(loaded(setup->game, with_random_rows(setup, random, false)));
}

static void check_with_spells(const Setup *setup, Random *random)
{
    expect_same_told_or_not(loaded(setup->game, with_random_rows(setup, random, true)));
}

Test(told_and_untold, fights_have_the_same_odds)
{
    for_random_melees(fights(FIGHTS / 3), 1, check_plain);
    for_random_brawls(fights(FIGHTS / 6), 3, 1, check_plain);
    expect_found(FIGHTS / 4);
}

Test(told_and_untold, duels_with_random_rows_have_the_same_odds)
{
    for_random_melees(fights(FIGHTS), 1, check_with_rows);
    expect_found(FIGHTS / 2);
}

Test(told_and_untold, melees_with_random_rows_have_the_same_odds)
{
    for_random_melees(fights(FIGHTS / 2), 2, check_with_rows);
    expect_found(FIGHTS / 8);
}

Test(told_and_untold, fights_with_random_spells_have_the_same_odds)
{
    for_random_melees(fights(FIGHTS / 2), 1, check_with_spells);
    expect_found(FIGHTS / 4);
}

static bool play_round(Context *cx)
{
    StepEnd end = STEP_GOES_ON;
    while (end < STEP_ENDS_ROUND)
        end = cx->setup->game->play.step(cx);
    return end == STEP_ENDS_ROUND;
}

static void expect_nothing_ever_happens(const Context *stalled, Random *random)
{
    enum { TRIALS = 30, LONG = 20 };
    const Setup *setup = stalled->setup;
    for (int trial = 0; trial < TRIALS; trial++) {
        Context cx = context_for(setup, state_copy(test_arena(), setup, stalled->state));
        cx.random = random_stream(random->state, (uint64_t)trial);
        for (int round = 0; round < LONG; round++) {
            cr_assert(play_round(&cx), "it ends: %s", json_of(setup->scenario));
            for (int who = 0; who < setup->fighter_count; who++)
                cr_assert_eq(setup->game->play.tallies(&cx, who),
                             setup->game->play.tallies(stalled, who), "somebody is hurt: %s",
                             json_of(setup->scenario));
        }
    }
}

/* So tough that about half of the blows can do nothing, and one row can tip it either way. */
static Node *toughened(Node *scenario, Random *random)
{
    bool is_mordheim = same_name(node_text(scenario, "game"), "mordheim");
    if (!is_mordheim)
        scenario_set_switch(test_arena(), scenario, "fury", "false");
    for (Node *side = node_find(scenario, "sides")->first; side; side = side->next) {
        for (Node *fighter = node_find(side, "fighters")->first; fighter; fighter = fighter->next) {
            Node *profile = node_find(fighter, "profile");
            node_set(profile, "S", new_number(test_arena(), is_mordheim ? 3 : 20));
            node_set(profile, is_mordheim ? "T" : "TB",
                     new_number(test_arena(), (is_mordheim ? 6 : 11) + random_face(random, 3)));
        }
    }
    return scenario;
}

static void check_stalemates(const Setup *plain, Random *random)
{
    const Setup *setup =
        loaded(plain->game, toughened(with_random_rows(plain, random, false), random));
    Context cx = context_for(setup, state_new(test_arena(), setup));
    cx.random = *random;
    for (int round = 0; round < 2 * ROUNDS; round++) {
        if (setup->game->play.is_stalemate(&cx)) {
            note_found(setup);
            expect_nothing_ever_happens(&cx, random);
            return;
        }
        if (!play_round(&cx))
            return;
    }
}

Test(rows, a_declared_stalemate_really_is_one)
{
    for_random_melees(fights(5 * FIGHTS), 1, check_stalemates);
    expect_found(5);
}

/* A failed ward names its rule too, but has changed nothing. */
static bool shows_a_use(const Node *event, const Node *row)
{
    bool is_tried = node_get(row, "ward") || node_get(row, "evade");
    return strstr(json_of(event), "scarce") &&
           !(is_tried && node_get(event, "passed") && !node_true(event, "passed"));
}

/* By what is told, so that the count is not the engine's own. A stat's use lasts a round. */
static int most_uses_told(const Setup *setup, const Node *row, Random random)
{
    Story story = story_new(test_arena(), 1);
    Context cx = context_for(setup, state_new(test_arena(), setup));
    cx.story = &story;
    cx.random = random;
    int most = 0;
    int total = 0;
    for (bool goes_on = true; goes_on && story.round <= 4 * ROUNDS; story.round++) {
        story.events = new_node(test_arena(), NODE_LIST);
        goes_on = play_round(&cx);
        int uses = 0;
        EACH_NODE (event, story.events)
            uses += shows_a_use(event, row);
        uses = node_get(row, "stat") && uses > 0 ? 1 : uses;
        total += uses;
        most = uses > most ? uses : most;
    }
    return same_name(node_text(row, "per"), "round") ? most : total;
}

static void check_limit(const Setup *plain, Random *random)
{
    Node *row = NULL;
    while (!row || node_get(row, "trait") || node_get(row, "inflict") || node_get(row, "if"))
        row = random_row(plain->game, random);
    int uses = random_face(random, 2);
    add_number(test_arena(), row, "uses", uses);
    add_text(test_arena(), row, "per", random_face(random, 3) == 1 ? "round" : "battle");
    Node *scenario = with_random_rows(plain, random, false);
    give_own_rule(scenario, node_find(node_find(scenario, "sides")->first, "fighters")->first,
                  "scarce", row);
    const Setup *setup = loaded(plain->game, scenario);
    for (int trial = 0; trial < 4; trial++) {
        int told = most_uses_told(setup, row, random_stream(random->state, (uint64_t)trial));
        cr_assert_leq(told, uses, "%d uses of %s in %s", told, json_of(row), json_of(scenario));
        if (told == uses)
            note_found(setup);
    }
}

Test(rows, a_limited_use_is_never_exceeded)
{
    for_random_melees(fights(3 * FIGHTS), 2, check_limit);
    expect_found(FIGHTS);
}

static int by_plain_name(const void *first, const void *second)
{
    const DataEntry *a = *(const DataEntry *const *)first;
    const DataEntry *b = *(const DataEntry *const *)second;
    int order = strcmp(a->plain, b->plain);
    return order ? order : (a > b) - (a < b);
}

/* The game as it would be built from its entries in another order. */
static const Game *with_data_shuffled(const Game *game, Random *random)
{
    Arena *arena = test_arena();
    int count = game->vocabulary->data->count;
    DataEntry *entries = ARENA_NEW(arena, DataEntry, count);
    const DataEntry **order = ARENA_NEW(arena, const DataEntry *, count);
    int *sorted = ARENA_NEW(arena, int, count);
    struct {
        Game game;
        Vocabulary words;
        Data data;
    } *copy = arena_alloc(arena, 1, sizeof *copy);
    cr_assert(entries && order && sorted && copy);
    for (int i = 0; i < count; i++) {
        int place = random_face(random, i + 1) - 1;
        entries[i] = entries[place];
        entries[place] = game->vocabulary->data->entries[i];
        order[i] = &entries[i];
    }
    qsort(order, (size_t)count, sizeof(void *), by_plain_name);
    for (int i = 0; i < count; i++)
        sorted[i] = (int)(order[i] - entries);
    copy->data = (Data){entries, sorted, count};
    copy->words = *game->vocabulary;
    copy->words.data = &copy->data;
    copy->game = *game;
    copy->game.vocabulary = &copy->words;
    return &copy->game;
}

static void reverse(Node *parent)
{
    Node *reversed = NULL;
    if (!parent)
        return;
    parent->last = parent->first;
    for (Node *child = parent->first, *next = NULL; child; child = next) {
        next = child->next;
        child->next = reversed;
        reversed = child;
    }
    parent->first = reversed;
}

static void check_order(const Setup *plain, Random *random)
{
    Node *scenario = with_random_rows(plain, random, false);
    Node *turned = node_copy(test_arena(), scenario);
    reverse(node_find(turned, "define"));
    for (Node *section = node_find(turned, "define")->first; section; section = section->next)
        reverse(section->kind == NODE_MAP ? section : NULL);
    for (Node *side = node_find(turned, "sides")->first; side; side = side->next) {
        reverse(node_find(node_find(side, "fighters")->first, "skills"));
        reverse(node_find(node_find(side, "fighters")->first, "talents"));
    }
    const Setup *one = loaded(plain->game, scenario);
    const Setup *other = loaded(with_data_shuffled(plain->game, random), turned);
    Prospects first;
    Prospects second;
    if (!prospects_of(one, start_of(one), 2, false, &first) ||
        !prospects_of(other, start_of(other), 2, false, &second))
        return;
    note_found(one);
    cr_expect_lt(prospects_apart(&first, &second), 1e-12, "%s", json_of(scenario));
}

Test(rows, the_order_of_the_data_and_of_definitions_changes_nothing)
{
    for_random_melees(fights(FIGHTS), 1, check_order);
    expect_found(FIGHTS / 2);
}

/* A loader that asks by name alone must never have two entries to choose between. */
Test(rows, no_two_things_of_a_game_share_a_name)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        Rulebook *book =
            rulebook_open(test_arena(), GAMES[game], NULL, &(Report){.arena = test_arena()});
        Names names = rulebook_names(book, NULL);
        Lookup seen = {.arena = test_arena()};
        for (int i = 0; i < names.count; i++) {
            const char *plain = plain_name(test_arena(), names_at(names, i));
            cr_expect_null(lookup_get(&seen, plain), "%s is in two sections of %s", plain,
                           GAMES[game]->name);
            lookup_put(&seen, plain, book);
        }
    }
}

Test(rows, every_field_declares_its_lifetime)
{
    for (int game = 0; game < GAME_COUNT; game++)
        for (const RegionKind *region = GAMES[game]->regions;
             region < GAMES[game]->regions + GAMES[game]->region_count; region++)
            for (int i = 0; i < region->field_count; i++)
                cr_expect_neq(region->fields[i].lasts, LIFETIME_UNSTATED, "%s",
                              region->fields[i].name);
}
