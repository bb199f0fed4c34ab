#include "odds/compare/variant.h"

#include <string.h>

#include "engine/profile.h"
#include "odds/house_rules.h"
#include "odds/teams.h"
#include "text/read.h"
#include "text/syntax.h"

typedef struct Edit {
    Arena *arena;
    const Setup *setup; /* of the scenario before this pass over it */
    const Axis *axis;
    const char *value;
    Report *report;
} Edit;

static Node *child_at(Node *list, int index)
{
    Node *child = list ? list->first : NULL;
    for (; child && index > 0; index--)
        child = child->next;
    return child;
}

static Node *side_of(Node *scenario, int side)
{
    return child_at(node_find(scenario, "sides"), side);
}

/* As YAML would read it, and under the axis's name for any complaint. */
static Node *scalar_of(const Edit *edit)
{
    Node *node = new_text(edit->arena, edit->value);
    if (node) {
        type_scalar(node);
        node->key = edit->axis->name;
    }
    return node;
}

static bool set_charges(const Edit *edit, Node *scenario)
{
    SideSet chargers = 0;
    if (!read_sides_named(scalar_of(edit), edit->setup, "none", &chargers, edit->report))
        return false;
    for (int side = 0; side < edit->setup->side_count; side++)
        node_set(side_of(scenario, side), "charges",
                 new_bool(edit->arena, side_is_in(chargers, side)));
    return true;
}

/* A smaller group keeps the first of its places. */
static void resize_entry(const Edit *edit, Node *entry, int count)
{
    const Node *at = node_get(entry, "at");
    int old_count = 1;
    parse_int(node_text(entry, "count"), &old_count);
    node_set(entry, "count", new_number(edit->arena, count));
    if (!at || count >= old_count)
        return;
    if (node_is_scalar(at))
        at = read_list(edit->arena, at, edit->report);
    Node *places = node_set(entry, "at", new_node(edit->arena, NODE_LIST));
    for (int i = 0; i < count; i++)
        node_add(places, NULL, node_copy(edit->arena, node_at(at, i)));
}

static bool set_count(const Edit *edit, Node *scenario)
{
    int count = 0;
    if (!read_int(scalar_of(edit), 0, MAX_FIGHTERS, &count, edit->report))
        return false;
    Node *side = side_of(scenario, edit->axis->side);
    Node *entries = new_node(edit->arena, NODE_LIST);
    EACH_NODE (old, node_get(side, "fighters")) {
        const char *whose = edit->axis->whose;
        bool is_varied = !whose || same_name(whose, node_text(old, "name"));
        if (is_varied && count == 0)
            continue;
        Node *entry = node_add(entries, NULL, node_copy(edit->arena, old));
        if (is_varied)
            resize_entry(edit, entry, count);
    }
    node_set(side, "fighters", entries);
    return true;
}

static bool edit_scenario(const Edit *edit, Node *scenario)
{
    switch (edit->axis->kind) {
    case AXIS_SWITCH:
        scenario_set_switch(edit->arena, scenario, edit->axis->key, edit->value);
        return true;
    case AXIS_HOUSE_RULE:
        return set_house_rule(scenario, edit->setup->scenario, edit->axis->key, edit->value,
                              edit->report);
    case AXIS_CHARGES:
        return set_charges(edit, scenario);
    case AXIS_SCENARIO_KEY:
        node_set(scenario, edit->axis->key, scalar_of(edit));
        return true;
    case AXIS_COUNT:
        return set_count(edit, scenario);
    default:
        return true;
    }
}

/* A plus parts the items, unless a number follows it: "dodge blow +10". */
static void add_items(Arena *arena, Node *list, const char *text)
{
    const char *start = text;
    for (const char *at = text;; at++) {
        if (*at && (*at != '+' || (at[1] >= '0' && at[1] <= '9')))
            continue;
        const char *item = text_trimmed(arena, start, (size_t)(at - start));
        if (*item)
            add_text(arena, list, NULL, item);
        if (!*at)
            return;
        start = at + 1;
    }
}

static Node *list_without(const Edit *edit, const Node *old, const char *name)
{
    Node *list = new_node(edit->arena, NODE_LIST);
    bool is_found = false;
    EACH_NODE (item, old) {
        if (!is_found && same_name(item->text, name))
            is_found = true;
        else
            node_add(list, NULL, node_copy(edit->arena, item));
    }
    if (is_found)
        return list;
    bad_input(edit->report, NULL, "there is no \"%.80s\" to take away", name);
    return NULL;
}

/* `a+b` is a list and `none` an empty one; `+a` adds to what he has, and `-a` takes from it. */
static Node *new_value(const Edit *edit, const Node *old)
{
    const char *value = edit->value;
    int number = 0;
    if (parse_hundredths(value, &number) || !(strchr(value, '+') || *value == '-'))
        return same_name(value, "none") ? new_node(edit->arena, NODE_LIST) : scalar_of(edit);
    Node *list = read_list(edit->arena, *value == '+' || *value == '-' ? old : NULL, edit->report);
    if (list && *value == '-')
        return list_without(edit, list, value + 1);
    add_items(edit->arena, list, value);
    return list;
}

static bool set_key(const Edit *edit, Node *map)
{
    const char *key = edit->axis->key;
    if (same_name(edit->value, "same"))
        return true;
    if (same_name(edit->value, "default")) {
        node_remove(map, key);
        return true;
    }
    return node_set(map, key, new_value(edit, node_get(map, key))) != NULL;
}

static void take_upgrade(const Edit *edit, int who, Node *entry)
{
    const Node *upgrades = who == edit->axis->upgraded
                               ? edit->axis->upgrades
                               : edit->setup->game->views.upgrades(edit->setup, who, edit->arena);
    EACH_NODE (upgrade, upgrades) {
        if (strcmp(node_text(upgrade, "name"), edit->value) != 0)
            continue;
        Node *next = entry->next;
        const Node *upgraded = node_copy(edit->arena, node_get(upgrade, "entry"));
        *entry = upgraded ? *upgraded : *entry;
        entry->key = NULL;
        entry->next = next;
        return;
    }
}

static bool edit_fighter(const Edit *edit, int who, Node *entry)
{
    switch (edit->axis->kind) {
    case AXIS_CHARACTERISTIC:
        return set_characteristic(edit->arena, edit->setup->game, entry, edit->axis->key,
                                  edit->value, edit->report);
    case AXIS_FIGHTER_KEY:
        return set_key(edit, entry);
    case AXIS_ORDER:
        if (!node_get(entry, "orders"))
            node_set(entry, "orders", new_node(edit->arena, NODE_MAP));
        return set_key(edit, node_find(entry, "orders"));
    case AXIS_UPGRADE:
        take_upgrade(edit, who, entry);
        return true;
    default:
        return true;
    }
}

/* The document has an entry for each fighter, with his side's orders already under his own. */
static bool edit_fighters(const Edit *edit, Node *document)
{
    Node *side = side_of(document, edit->axis->side);
    node_remove(side, "orders");
    int who = edit->setup->sides[edit->axis->side].first;
    for (Node *entry = child_at(node_find(side, "fighters"), 0); entry; entry = entry->next, who++)
        if (axis_covers(edit->axis, &edit->setup->fighters[who]) && !edit_fighter(edit, who, entry))
            return false;
    return true;
}

/* Makes the edits of one of the two kinds, and loads the result. */
static const Setup *apply(Edit edit, const Axis *axes, int count, const int *picks,
                          bool to_fighters)
{
    Node *document = NULL;
    for (int i = 0; i < count; i++) {
        if ((axes[i].kind >= AXIS_CHARACTERISTIC) != to_fighters)
            continue;
        if (!document)
            document = to_fighters ? setup_document(edit.arena, edit.setup)
                                   : node_copy(edit.arena, edit.setup->scenario);
        edit.axis = &axes[i];
        edit.value = axes[i].values[picks[i]];
        if (edit.arena->failed || !(to_fighters ? edit_fighters : edit_scenario)(&edit, document)) {
            out_of_memory(edit.report);
            return NULL;
        }
    }
    return document ? setup_load(edit.arena, edit.setup->game, document, edit.report) : edit.setup;
}

static bool names_row(const Node *rows, const char *name)
{
    EACH_NODE (row, rows)
        if (same_name(node_text(row, "name"), name))
            return true;
    return false;
}

static bool is_typed(Arena *arena, const char *name, const Axis *axes, int count, const int *picks)
{
    for (int i = 0; i < count; i++)
        if (strstr(plain_name(arena, axes[i].values[picks[i]]), plain_name(arena, name)))
            return true;
    return false;
}

/*
 * A roster may carry gear that Fray does not know, but in --vary that is a slip. What is only
 * modelled in part, as a weapon is that he has no training in, gets a warning.
 */
static bool all_is_known(const Edit *edit, const Setup *variant, const Axis *axes, int count,
                         const int *picks)
{
    EACH_NODE (row, variant->not_modelled) {
        const char *name = node_text(row, "name");
        if (names_row(edit->setup->not_modelled, name))
            continue;
        if (is_typed(edit->arena, name, axes, count, picks))
            return bad_input(edit->report, NULL,
                             "\"%.80s\" is not modelled here, so it would change nothing: "
                             "`fray rules` lists what is",
                             name);
        warn_at(edit->report, NULL, "not modelled in some rows: %s", name);
    }
    return true;
}

const Setup *variant_load(Arena *arena, const Setup *base, const Axis *axes, int axis_count,
                          const int *picks, Report *report)
{
    Edit edit = {.arena = arena, .setup = base, .report = report};
    edit.setup = apply(edit, axes, axis_count, picks, false);
    const Setup *variant = edit.setup ? apply(edit, axes, axis_count, picks, true) : NULL;
    return variant && all_is_known(&edit, variant, axes, axis_count, picks) ? variant : NULL;
}
