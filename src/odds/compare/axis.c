/* Works out what the name before the `=` of --vary stands for. */
#include "odds/compare/axis.h"

#include <string.h>

#include "odds/house_rules.h"
#include "odds/teams.h"
#include "text/read.h"

enum { MOST_KEYS = 96 };

/* The orders that both games have, or that a defender has; `NAME.orders.KEY` reaches any other. */
static const char *const ORDER_KEYS[] = {"turn", "target", "defence", "parry", "style"};

/* The names that may stand in one place, and what each would make of the axis. */
typedef struct Menu {
    const char *names[MOST_KEYS];
    AxisKind kinds[MOST_KEYS];
    int count;
} Menu;

static void offer(Menu *menu, AxisKind kind, Names names)
{
    for (int i = 0; i < names.count && menu->count < MOST_KEYS; i++) {
        menu->names[menu->count] = names_at(names, i);
        menu->kinds[menu->count++] = kind;
    }
}

static void offer_one(Menu *menu, AxisKind kind, const char *name)
{
    offer(menu, kind, (Names){&name, sizeof name, 1});
}

static bool choose(const Menu *menu, const char *key, Axis *axis, Report *report)
{
    Names names = {menu->names, sizeof *menu->names, menu->count};
    int index = names_find(names, key);
    if (index < 0)
        return bad_input(report, NULL, "--vary cannot vary \"%.80s\"%s", key,
                         nearest_hint(report->arena, key, names));
    axis->kind = menu->kinds[index];
    axis->key = menu->names[index];
    return true;
}

bool axis_covers(const Axis *axis, const Entrant *entrant)
{
    return entrant->side == axis->side && (!axis->whose || same_name(axis->whose, entrant->name) ||
                                           same_name(axis->whose, entrant->entry));
}

/* A fighter's name beats an entry's, and that a side's; a whole name beats a beginning. */
static bool read_whose(Arena *arena, const Setup *setup, const char *name, Axis *axis,
                       Report *report)
{
    const char *names[2 * MAX_FIGHTERS + MAX_SIDES];
    int sides[COUNT_OF(names)];
    int count = 0;
    for (int i = 0; i < 2 * setup->fighter_count; i++) {
        const Entrant *entrant = &setup->fighters[i % setup->fighter_count];
        names[count] = i < setup->fighter_count ? entrant->name : entrant->entry;
        sides[count] = entrant->side;
        count += names_find((Names){names, sizeof *names, count}, names[count]) < 0;
    }
    for (int side = 0; side < setup->side_count; side++) {
        names[count + side] = setup->sides[side].name;
        sides[count + side] = side;
    }
    Names all = {names, sizeof *names, count + setup->side_count};
    int index = names_find(all, name);
    Phrase phrase = phrase_new(arena, name, NULL);
    if (index < 0 && !(take_name(&phrase, "fighter or side", all, &index, report) &&
                       phrase_ends(&phrase, report)))
        return false;
    axis->side = sides[index];
    axis->whose = index < count ? names[index] : NULL;
    return true;
}

static bool check_count(const Setup *setup, const Axis *axis, Report *report)
{
    for (int who = 0; axis->whose && who < setup->fighter_count; who++) {
        const Entrant *entrant = &setup->fighters[who];
        if (axis_covers(axis, entrant) && !same_name(axis->whose, entrant->entry))
            return bad_input(report, NULL, "%s is one fighter: vary %s.count", axis->whose,
                             entrant->entry);
    }
    return true;
}

static bool read_fighters_key(Arena *arena, const Setup *setup, const char *dot, Axis *axis,
                              Report *report)
{
    const GameReading *reading = &setup->game->reading;
    const char *key = text_trimmed(arena, dot + 1, strlen(dot + 1));
    const char *name = text_trimmed(arena, axis->name, (size_t)(dot - axis->name));
    const char *inner = strrchr(name, '.');
    if (inner && same_name(inner + 1, "orders")) {
        axis->kind = AXIS_ORDER;
        axis->key = key;
        return read_whose(arena, setup, text_trimmed(arena, name, (size_t)(inner - name)), axis,
                          report);
    }
    Menu menu = {0};
    offer(&menu, AXIS_CHARACTERISTIC, names_until_null(reading->characteristics));
    offer_one(&menu, AXIS_COUNT, "count");
    offer(&menu, AXIS_ORDER, NAMES_OF(ORDER_KEYS));
    offer(&menu, AXIS_FIGHTER_KEY, names_until_null(reading->fighter_keys));
    return read_whose(arena, setup, name, axis, report) && choose(&menu, key, axis, report) &&
           (axis->kind != AXIS_COUNT || check_count(setup, axis, report));
}

static Menu scenarios_menu(const Game *game)
{
    Menu menu = {0};
    offer_one(&menu, AXIS_SWITCH, "rules");
    if (game->switches)
        offer(&menu, AXIS_SWITCH, NAMES_IN(game->switches, game->switch_count));
    offer_one(&menu, AXIS_CHARGES, "charges");
    offer(&menu, AXIS_SCENARIO_KEY, names_until_null(game->reading.scenario_keys));
    return menu;
}

static bool read_key(Arena *arena, const Setup *setup, const char *values, Axis *axis,
                     Report *report)
{
    const GameReading *reading = &setup->game->reading;
    const char *key = same_name(axis->name, "preset") ? "rules" : axis->name;
    Menu menu = scenarios_menu(setup->game);
    bool is_taken = names_find((Names){menu.names, sizeof *menu.names, menu.count}, key) >= 0;
    if (varies_house_rule(setup->scenario, axis->name, values, is_taken)) {
        axis->kind = AXIS_HOUSE_RULE;
        axis->key = axis->name;
        return true;
    }
    const char *dot = strrchr(axis->name, '.');
    if (dot)
        return read_fighters_key(arena, setup, dot, axis, report);
    if (!is_taken && (names_find(names_until_null(reading->characteristics), key) >= 0 ||
                      names_find(names_until_null(reading->fighter_keys), key) >= 0))
        return bad_input(report, NULL, "say whose %s to vary: --vary NAME.%s=...", key, key);
    /* These are offered only so that a slip in one of their names is recognised. */
    const Node *house_rules = house_rules_of(setup->scenario);
    offer_one(&menu, AXIS_HOUSE_RULE, ALL_HOUSE_RULES);
    EACH_NODE (rule, node_is(house_rules, NODE_MAP) ? house_rules : NULL)
        offer_one(&menu, AXIS_HOUSE_RULE, rule->key);
    if (!choose(&menu, key, axis, report))
        return false;
    if (same_name(axis->key, "rules"))
        axis->key = "preset";
    return true;
}

/* With no `=`, an axis takes every value that it has, where those can be listed. */
static bool take_every_value(Arena *arena, const Setup *setup, Axis *axis, Report *report)
{
    const Game *game = setup->game;
    Names values = {0};
    const char *teams[MAX_SIDES];
    if (axis->kind == AXIS_CHARGES) {
        values = (Names){teams, sizeof *teams, 0};
        for (int side = 0; side < setup->side_count; side++)
            if (is_first_of_team(setup, side))
                teams[values.count++] = team_name(arena, setup, side);
    }
    if (axis->kind == AXIS_HOUSE_RULE)
        values = NAMES_OF(HOUSE_RULE_VALUES);
    if (axis->kind == AXIS_SWITCH) {
        int row = names_find(NAMES_IN(game->switches, game->switch_count), axis->key);
        values = row < 0 ? NAMES_OF(PRESET_NAMES) : names_until_null(game->switches[row].values);
    }
    if (values.count == 0)
        return bad_input(report, NULL, "--vary %s needs values, as in %s=A,B or %s=2..6",
                         axis->name, axis->name, axis->name);
    axis->values = ARENA_NEW(arena, const char *, values.count);
    if (!axis->values)
        return out_of_memory(report);
    for (; axis->count < values.count; axis->count++)
        axis->values[axis->count] = names_at(values, axis->count);
    return true;
}

bool axis_read(Arena *arena, const Setup *setup, const char *text, Axis *axis, Report *report)
{
    size_t length = strcspn(text, "=");
    *axis = (Axis){.name = text_trimmed(arena, text, length), .side = NOBODY};
    const char *values = text + length + (text[length] != '\0');
    if (!read_key(arena, setup, values, axis, report))
        return false;
    return text[length] ? axis_read_values(arena, values, axis, report)
                        : take_every_value(arena, setup, axis, report);
}

bool axis_of_upgrades(Arena *arena, const Setup *setup, const char *name, bool barred_too,
                      Axis *axis, Report *report)
{
    const Game *game = setup->game;
    *axis = (Axis){.name = "upgrade", .kind = AXIS_UPGRADE};
    if (!game->views.upgrades)
        return bad_input(report, NULL,
                         "Fray has no list of upgrades for %s: try --vary NAME.weapons=A,B",
                         game->title);
    if (!read_whose(arena, setup, name, axis, report))
        return false;
    if (setup->sides[axis->side].count == 0)
        return bad_input(report, NULL, "%s has no fighters", setup->sides[axis->side].name);
    int who = setup->sides[axis->side].first;
    while (!axis_covers(axis, &setup->fighters[who]))
        who++;
    if (!axis->whose && setup->sides[axis->side].count > 1)
        return bad_input(report, NULL, "--upgrades takes a fighter or a group, such as %s",
                         setup->fighters[who].entry);
    Node *upgrades = new_node(arena, NODE_LIST);
    EACH_NODE (upgrade, game->views.upgrades(setup, who, arena))
        if (barred_too || !node_get(upgrade, "barred"))
            node_add(upgrades, NULL, node_copy(arena, upgrade));
    axis->upgrades = upgrades;
    axis->upgraded = who;
    axis->values = ARENA_NEW(arena, const char *, node_count(axis->upgrades) + 1);
    if (!axis->values)
        return out_of_memory(report);
    axis->values[axis->count++] = "none";
    EACH_NODE (upgrade, axis->upgrades)
        axis->values[axis->count++] = node_text(upgrade, "name");
    return true;
}
