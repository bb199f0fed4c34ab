#include "scenarios.h"

#include <glob.h>

#include "api/load.h"
#include "import/import.h"
#include "support/run.h"

static int between(Random *random, int least, int most)
{
    return least - 1 + random_face(random, most - least + 1);
}

typedef struct Range {
    const char *game;
    const char *characteristic;
    int least, most;
} Range;

static const Range RANGES[] = {
    {"mordheim", "WS", 1, 7}, {"mordheim", "S", 3, 5}, {"mordheim", "T", 2, 4},
    {"mordheim", "W", 1, 2},  {"mordheim", "I", 1, 5}, {"mordheim", "A", 1, 2},
    {"wfrp2e", "WS", 30, 65}, {"wfrp2e", "S", 30, 55}, {"wfrp2e", "T", 25, 40},
    {"wfrp2e", "Ag", 28, 40}, {"wfrp2e", "W", 2, 6},   {"wfrp2e", "A", 1, 2},
};

static void add_random_gear(const Game *game, Node *fighter, Random *random)
{
    static const char *const gear[] = {"weapons", "armour", "skills", "talents"};
    Arena *arena = test_arena();
    EACH_NODE (topic, game->views.catalogue(arena)) {
        for (int items = between(random, 0, 2); items > 0 && topic->count > 0; items--) {
            const Node *item = node_at(topic, between(random, 0, topic->count - 1));
            const char *key = node_text(item, "key");
            if (names_find(NAMES_OF(gear), key) < 0 || (same_name(key, "armour") && items > 1))
                continue;
            Node *list = node_find(fighter, key);
            add_text(arena, list ? list : add_list(arena, fighter, key), NULL,
                     node_text(item, "name"));
        }
    }
}

static void add_random_fighter(const Game *game, Node *fighters, const char *name, Random *random)
{
    Arena *arena = test_arena();
    Node *fighter = add_map(arena, fighters, NULL);
    add_text(arena, fighter, "name", name);
    Node *profile = add_map(arena, fighter, "profile");
    for (const Range *range = RANGES; range < RANGES + COUNT_OF(RANGES); range++)
        if (same_name(range->game, game->name))
            add_number(arena, profile, range->characteristic,
                       between(random, range->least, range->most));
    cr_assert(profile->count > 0, "give %s its ranges", game->name);
    add_random_gear(game, fighter, random);
}

static Node *random_melee(const Game *game, Random *random, int side_count, int most_a_side)
{
    static const char *const names[MAX_SIDES] = {"Red",   "Blue", "Green", "Yellow",
                                                 "White", "Pink", "Tan",   "Violet"};
    Arena *arena = test_arena();
    Node *scenario = new_node(arena, NODE_MAP);
    add_text(arena, scenario, "game", game->name);
    for (const Switch *row = game->switches; row < game->switches + game->switch_count; row++)
        if (row->values)
            scenario_set_switch(
                arena, scenario, row->name,
                row->values[between(random, 0, names_until_null(row->values).count - 1)]);
    if (same_name(game->name, "wfrp2e") && side_count > 2 && between(random, 0, 1)) {
        add_text(arena, scenario, "map", "mind");
        add_number(arena, scenario, "distance", between(random, 0, 24));
    }
    Node *sides = add_list(arena, scenario, "sides");
    int charging = between(random, 0, side_count);
    for (int side = 0; side < side_count; side++) {
        Node *node = add_map(arena, sides, NULL);
        add_text(arena, node, "name", names[side]);
        int team = side_count > 2 ? between(random, 0, 2) : 0;
        if (team)
            add_text(arena, node, "team", team == 1 ? "North" : "South");
        add_bool(arena, node, "charges", side == charging);
        Node *fighters = add_list(arena, node, "fighters");
        for (int i = 1, count = between(random, 1, most_a_side); i <= count; i++)
            add_random_fighter(game, fighters, arena_format(arena, "%c%d", *names[side], i),
                               random);
    }
    return scenario;
}

const Setup *setup_of(const Node *scenario)
{
    Report report = {.arena = test_arena()};
    const Game *game = game_named(node_get(scenario, "game"), &report);
    return setup_load(test_arena(), game, scenario, &report);
}

/* The number of sides goes round from the fewest to the most. */
static void for_melees(int count, int fewest_sides, int most_sides, int most_a_side,
                       MeleeCheck *check)
{
    for (int game = 0; game < GAME_COUNT; game++) {
        for (int loaded = 0, tried = 0; loaded < count; tried++) {
            Random random = random_stream((uint64_t)game, (uint64_t)tried);
            int sides = fewest_sides + loaded % (most_sides - fewest_sides + 1);
            const Setup *setup = setup_of(random_melee(GAMES[game], &random, sides, most_a_side));
            cr_assert(tried < 10 * count, "too few melees of %s load", GAMES[game]->name);
            if (setup)
                check(setup, &random);
            loaded += setup != NULL;
        }
    }
}

void for_random_melees(int count, int most_a_side, MeleeCheck *check)
{
    for_melees(count, 2, 2, most_a_side, check);
}

void for_random_brawls(int count, int most_sides, int most_a_side, MeleeCheck *check)
{
    for_melees(count, 3, most_sides, most_a_side, check);
}

static Source example(const char *name)
{
    Source source = {.name = arena_format(test_arena(), "examples/%s", name)};
    source.bytes = project_file(source.name, &source.size);
    return source;
}

static bool fetch_example(Includer *includer, const Node *name, Source *source, Report *report)
{
    (void)includer;
    (void)report;
    *source = example(name->text);
    return true;
}

static const Game *game_listing(Includer *includer, const Node *name)
{
    (void)includer;
    for (int i = 0; i < GAME_COUNT; i++)
        if (GAMES[i]->lists && GAMES[i]->lists->named(test_arena(), name->text))
            return GAMES[i];
    return NULL;
}

void for_all_kinds_of_fight(int count, MeleeCheck *check)
{
    for_random_melees(count, 3, check);
    for_random_brawls(count / 2, MAX_SIDES, 2, check);
    glob_t found = {0};
    cr_assert_eq(glob(PROJECT_ROOT "/examples/*.yaml", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Report report = {.arena = test_arena()};
        Source source = example(strrchr(found.gl_pathv[i], '/') + 1);
        const Node *document =
            import_source(test_arena(), source, &(Includer){fetch_example, game_listing}, &report);
        cr_assert(document != NULL, "%s: %s", source.name, report.message);
        if (!is_scenario(document))
            continue;
        const Setup *setup = setup_of(document);
        cr_assert(setup != NULL, "%s does not load", source.name);
        check(setup, &(Random){i});
    }
    globfree(&found);
}
