/* Reads what the scenarios of all games share, and has the game read the rest. */
#include "engine/setup.h"

#include <string.h>

#include "engine/game.h"
#include "engine/rows/bearer.h"
#include "text/document.h"
#include "text/read.h"

enum { MOST_KEYS = 64, LONGEST_NAME = 400 };

static const char *const SCENARIO_KEYS[] = {"game",  "name",      "rules", "sides",
                                            "notes", "under_way", NULL};
static const char *const SIDE_KEYS[] = {
    "name",  "charges", "control", "orders", "fighters", "roster",  "pick",          "team",
    "notes", "absent",  "gold",    "shards", "stash",    "battles", "allow_illegal", NULL};
static const char *const FIGHTER_KEYS[] = {"name",    "count",    "orders",      "notes",
                                           "from",    "entry",    "from_roster", "tags",
                                           "effects", "not_read", "misses",      NULL};

static bool read_keys_of(const Node *map, const char *what, const char *const *common,
                         const char *const *own, Report *report)
{
    const char *keys[MOST_KEYS];
    int count = 0;
    for (; *common; common++)
        keys[count++] = *common;
    for (; own && *own && count < MOST_KEYS; own++)
        keys[count++] = *own;
    return read_keys(map, what, (Names){keys, sizeof *keys, count}, report);
}

/* A name is one line, so that none can pose as a line of Fray's own. */
static bool read_own_name(Arena *arena, const Node *node, const char **name, Report *report)
{
    if (!node)
        return true;
    if (!read_text(node, name, report))
        return false;
    *name = text_trimmed(arena, *name, strlen(*name));
    if (same_name(*name, ""))
        return bad_input(report, node, "a name needs a letter or a digit");
    if (strlen(*name) > LONGEST_NAME)
        return bad_input(report, node, "a name is over the limit of %d bytes", LONGEST_NAME);
    return true;
}

static bool merge_orders(Arena *arena, Node *fighter, const Node *side, Report *report)
{
    const Node *shared = node_get(side, "orders");
    const Node *own = node_get(fighter, "orders");
    const Node *wrong = shared && shared->kind != NODE_MAP ? shared : own;
    if (wrong && wrong->kind != NODE_MAP)
        return bad_input(report, wrong, "orders must be a map, such as {target: first}");
    if (!shared)
        return true;
    Node *merged = node_copy(arena, shared);
    EACH_NODE (order, own)
        node_set(merged, order->key, node_copy(arena, order));
    node_set(fighter, "orders", merged);
    return true;
}

/* In a group, `at` lists a place for each; a place may itself be a list of numbers. */
static bool take_own_place(Arena *arena, Node *fighter, int member, int count, Report *report)
{
    const Node *at = node_get(fighter, "at");
    int number = 0;
    if (node_is(at, NODE_TEXT) && count > 1)
        at = read_list(arena, at, report);
    if (!at)
        return true;
    const Node *first = node_first(at);
    bool is_one_place = !first || (node_is_scalar(first) && parse_hundredths(first->text, &number));
    if (count == 1 && (is_one_place || at->kind == NODE_MAP))
        return true;
    if (is_one_place || at->count != count)
        return bad_input(report, at, "at must list a place for each of the %d, but lists %d", count,
                         is_one_place ? 1 : at->count);
    node_set(fighter, "at", node_copy(arena, node_at(at, member)));
    return true;
}

static bool add_entrant(Setup *setup, Entrant entrant, Node *node, Report *report)
{
    if (!node)
        return out_of_memory(report);
    node_remove(node, "count");
    node_set(node, "name", node_placed(new_text(setup->arena, entrant.name), node));
    entrant.node = node;
    setup->fighters[setup->fighter_count++] = entrant;
    setup->sides[entrant.side].count++;
    return merge_orders(setup->arena, node, setup->sides[entrant.side].node, report);
}

static long long values_in(const Node *node)
{
    long long values = node != NULL;
    EACH_NODE (child, node)
        values += values_in(child);
    return values;
}

/* Each of a group gets a copy of its entry and of the side's orders, so each has a share. */
static bool fits_limits(const Setup *setup, int side, const Node *entry, int count, Report *report)
{
    enum { SHARE = MAX_VALUES / MAX_FIGHTERS };
    if (setup->fighter_count + count > MAX_FIGHTERS)
        return bad_input(report, entry, "the fight is over the limit of %d fighters", MAX_FIGHTERS);
    if (values_in(entry) + values_in(node_get(setup->sides[side].node, "orders")) > SHARE)
        return bad_input(report, entry, "this fighter is over the limit of %d values", SHARE);
    return true;
}

static bool read_entry(Setup *setup, int side, const Node *entry, Report *report)
{
    Arena *arena = setup->arena;
    Entrant entrant = {.side = side};
    const char *name = NULL;
    int count = 1;
    if (!read_keys_of(entry, "a fighter", FIGHTER_KEYS, setup->game->reading.fighter_keys,
                      report) ||
        !read_own_name(arena, node_get(entry, "name"), &name, report) ||
        !read_own_name(arena, node_get(entry, "entry"), &entrant.entry, report) ||
        !read_bool(node_get(entry, "from_roster"), &entrant.from_roster, report) ||
        !read_int(node_get(entry, "count"), 1, 1000000000, &count, report))
        return false;
    if (!name)
        return bad_input(report, entry, "this fighter needs a name");
    if (!fits_limits(setup, side, entry, count, report))
        return false;
    entrant.entry = entrant.entry ? entrant.entry : name;
    for (int member = 0; member < count; member++) {
        Node *node = node_copy(arena, entry);
        entrant.name = count > 1 ? arena_format(arena, "%s %d", name, member + 1) : name;
        if (!take_own_place(arena, node, member, count, report) ||
            !add_entrant(setup, entrant, node, report))
            return false;
    }
    return true;
}

/* In mid-fight the GM may have left a side with nobody, or everybody with no enemy. */
static bool is_under_way(const Setup *setup)
{
    return node_get(setup->scenario, "under_way") != NULL;
}

int battles_missed_by(const Node *entry)
{
    int misses = 0;
    return parse_int(node_text(entry, "misses"), &misses) ? misses : 0;
}

static bool set_apart_if_absent(Setup *setup, Side *side, const Node *entry, Report *report)
{
    int misses = 0;
    if (!read_int(node_get(entry, "misses"), 0, MAX_FIGHTERS, &misses, report) || misses == 0)
        return false;
    node_add(side->absent, NULL, node_copy(setup->arena, entry));
    warn_at(report, entry, "%s misses this battle, and is not fielded", node_text(entry, "name"));
    return true;
}

/* A roster that is checked by itself fields nobody, so there nobody is absent. */
static bool read_side(Setup *setup, int index, const Node *node, bool is_fielded, Report *report)
{
    static const char *const controls[] = {"player", "orders", "adviser"};
    Side *side = &setup->sides[index];
    *side = (Side){.name = arena_format(setup->arena, "Side %d", index + 1),
                   .first = setup->fighter_count,
                   .node = node};
    int control = 0;
    if (!read_keys_of(node, "a side", SIDE_KEYS, setup->game->reading.side_keys, report) ||
        !read_own_name(setup->arena, node_get(node, "name"), &side->name, report) ||
        !read_own_name(setup->arena, node_get(node, "team"), &side->team, report) ||
        !read_bool(node_get(node, "charges"), &side->charges, report) ||
        !read_name(node_get(node, "control"), "control", NAMES_OF(controls), &control, report))
        return false;
    side->by_orders = control > 0;
    side->looks_ahead = control == 2;
    const Node *fighters = node_get(node, "fighters");
    if (!node_is(fighters, NODE_LIST) || (fighters->count == 0 && !is_under_way(setup)))
        return bad_input(report, fighters ? fighters : node,
                         "%s needs a list of fighters, or a roster", side->name);
    side->absent = new_node(setup->arena, NODE_LIST);
    EACH_NODE (entry, node_get(node, "absent"))
        node_add(side->absent, NULL, node_copy(setup->arena, entry));
    EACH_NODE (entry, fighters)
        if (!(is_fielded && set_apart_if_absent(setup, side, entry, report)) &&
            !read_entry(setup, index, entry, report))
            return false;
    return side->count > 0 || is_under_way(setup) ||
           bad_input(report, fighters, "all of %s miss this battle", side->name);
}

static int namesake_of(const Setup *setup, const char *name, int before)
{
    return names_find(NAMES_IN(setup->fighters, before), name);
}

/* Two players' rosters may well share a name, and neither should have to be edited for it. */
static void rename_namesake(Setup *setup, int who, int namesake, Report *report)
{
    Arena *arena = setup->arena;
    Entrant *entrant = &setup->fighters[who];
    const char *name = entrant->name;
    if (setup->fighters[namesake].side != entrant->side)
        name = arena_format(arena, "%s (%s)", entrant->name, setup->sides[entrant->side].name);
    for (int n = 2; namesake_of(setup, name, setup->fighter_count) >= 0 && !arena->failed; n++)
        name = arena_format(arena, "%s (%d)", entrant->name, n);
    if (setup->fighters[namesake].side == entrant->side)
        warn_at(report, entrant->node, "two fighters are named \"%s\": the second is now \"%s\"",
                entrant->name, name);
    Node *node = node_copy(arena, entrant->node);
    node_set(node, "name", new_text(arena, name));
    entrant->name = name;
    entrant->node = node;
}

static bool make_names_unique(Setup *setup, Report *report)
{
    for (int side = 1; side < setup->side_count; side++) {
        const char *given = setup->sides[side].name;
        for (int n = 2; names_find(NAMES_IN(setup->sides, side), setup->sides[side].name) >= 0 &&
                        !setup->arena->failed;
             n++)
            setup->sides[side].name = arena_format(setup->arena, "%s %d", given, n);
    }
    for (int who = 1; who < setup->fighter_count; who++) {
        const Entrant *entrant = &setup->fighters[who];
        int namesake = namesake_of(setup, entrant->name, who);
        if (namesake < 0)
            continue;
        if (!entrant->from_roster && !setup->fighters[namesake].from_roster)
            return bad_input(report, entrant->node,
                             "two fighters are named \"%s\": rename one, or use count",
                             entrant->name);
        rename_namesake(setup, who, namesake, report);
    }
    return true;
}

static void find_allies(Setup *setup, int index)
{
    Side *side = &setup->sides[index];
    for (int other = 0; other < setup->side_count; other++) {
        const char *team = setup->sides[other].team;
        if (other == index || (team && side->team && same_name(team, side->team)))
            side->allies |= side_set_of(other);
    }
    for (int who = 0; who < setup->fighter_count; who++)
        if (!side_is_in(side->allies, setup->fighters[who].side))
            side->enemies[side->enemy_count++] = (uint8_t)who;
}

static bool form_teams(Setup *setup, Report *report)
{
    SideSet all = 0;
    SideSet charging = 0;
    for (int side = 0; side < setup->side_count; side++) {
        find_allies(setup, side);
        all |= side_set_of(side);
        charging |= setup->sides[side].charges ? side_set_of(side) : 0;
        if (sides_are_at_odds(setup, charging) && !is_under_way(setup))
            return bad_input(report, node_get(setup->sides[side].node, "charges"),
                             "only one side can charge, with any of its team");
    }
    return setup->side_count == 1 || is_under_way(setup) || sides_are_at_odds(setup, all) ||
           bad_input(report, node_get(setup->sides[0].node, "team"),
                     "every side is in the team %s, so nobody has an enemy", setup->sides[0].team);
}

static bool measure_sides(Setup *setup, Report *report)
{
    static const char *const keys[] = {"most_teams", "largest_side"};
    const Node *so_far = node_get(setup->scenario, "under_way");
    if (!read_keys(so_far, "under_way", NAMES_OF(keys), report) ||
        !read_int(node_get(so_far, "most_teams"), 1, MAX_SIDES, &setup->most_teams, report) ||
        !read_int(node_get(so_far, "largest_side"), 1, MAX_FIGHTERS, &setup->largest_side, report))
        return false;
    int teams = 0;
    for (int side = 0; side < setup->side_count; side++) {
        teams += first_side_in(setup->sides[side].allies) == side;
        if (setup->sides[side].count > setup->largest_side)
            setup->largest_side = setup->sides[side].count;
    }
    if (teams > setup->most_teams)
        setup->most_teams = teams;
    return setup->fighter_count > 0 || bad_input(report, so_far, "a fight needs fighters");
}

static bool read_sides(Setup *setup, int fewest, Report *report)
{
    const Node *sides = node_get(setup->scenario, "sides");
    if (!node_is(sides, NODE_LIST) || sides->count < fewest || sides->count > MAX_SIDES)
        return bad_input(report, sides ? sides : setup->scenario,
                         "sides must be a list of 2 to %d sides", MAX_SIDES);
    EACH_NODE (side, sides)
        if (!read_side(setup, setup->side_count++, side, fewest > 1, report))
            return false;
    return make_names_unique(setup, report) && form_teams(setup, report) &&
           measure_sides(setup, report);
}

static bool read_scenario(Setup *setup, int fewest_sides, Report *report)
{
    const GameReading *reading = &setup->game->reading;
    if (!read_keys_of(setup->scenario, "a scenario", SCENARIO_KEYS, reading->scenario_keys,
                      report) ||
        !switches_read(setup, node_get(setup->scenario, "rules"), report) ||
        !read_sides(setup, fewest_sides, report))
        return false;
    for (int who = 0; who < setup->fighter_count; who++)
        EACH_NODE (words, node_get(setup->fighters[who].node, "not_read"))
            note_not_read(setup, who, words->text, NULL);
    setup->regions[REGION_FIGHT].count = 1;
    setup->regions[REGION_FIGHTERS].count = setup->fighter_count;
    bool has_rows = setup->game->vocabulary != NULL;
    return !setup->arena->failed && (!has_rows || bearers_begin(setup, report)) &&
           reading->load(setup, report) && (!has_rows || rulebook_check(setup)) &&
           report->status == FRAY_DONE && state_lay_out(setup) &&
           (!reading->fold || reading->fold(setup));
}

static Setup *load(Arena *arena, const Game *game, const Node *scenario, int fewest_sides,
                   Report *report)
{
    Setup *setup = ARENA_NEW(arena, Setup, 1);
    Entrant *fighters = ARENA_NEW(arena, Entrant, MAX_FIGHTERS);
    if (setup && fighters && scenario) {
        *setup = (Setup){.game = game, .arena = arena, .scenario = scenario, .fighters = fighters};
        setup->not_modelled = new_node(arena, NODE_LIST);
        setup->not_read = new_node(arena, NODE_LIST);
        setup->no_effect = new_node(arena, NODE_LIST);
        setup->unknown_types = new_node(arena, NODE_LIST);
        if (read_scenario(setup, fewest_sides, report) && !arena->failed)
            return setup;
    }
    out_of_memory(report);
    return NULL;
}

Setup *setup_load(Arena *arena, const Game *game, const Node *scenario, Report *report)
{
    return load(arena, game, scenario, 2, report);
}

Setup *setup_load_lone_side(Arena *arena, const Game *game, const Node *scenario, Report *report)
{
    return load(arena, game, scenario, 1, report);
}

static bool in_same_file(const Node *a, const Node *b)
{
    return a->file && b->file && strcmp(a->file, b->file) == 0;
}

bool is_from_roster(const Setup *setup, int who, const Node *name)
{
    const Entrant *entrant = &setup->fighters[who];
    return entrant->from_roster && (!in_same_file(name, setup->scenario) || !entrant->node->file ||
                                    in_same_file(name, entrant->node));
}

int take_group_name(const Setup *setup, Phrase *phrase)
{
    Phrase as_side = *phrase;
    Phrase as_fighter = *phrase;
    (void)take_one_of(&as_side, side_names(setup));
    (void)take_one_of(&as_fighter, fighter_names(setup));
    for (int who = 0; who < setup->fighter_count; who++) {
        Phrase rest = *phrase;
        if (take_words(&rest, arena_format(phrase->arena, "%ss", setup->fighters[who].entry)) &&
            rest.at > as_side.at && rest.at > as_fighter.at) {
            *phrase = rest;
            return who;
        }
    }
    return NOBODY;
}
