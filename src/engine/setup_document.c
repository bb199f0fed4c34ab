/* What a setup says of itself, as documents. */
#include <string.h>

#include "engine/game.h"

static Node *side_document(Arena *arena, const Setup *setup, const Side *side)
{
    Node *document = new_node(arena, NODE_MAP);
    add_text(arena, document, "name", side->name);
    EACH_NODE (child, side->node)
        if (!same_name(child->key, "name") && !same_name(child->key, "fighters"))
            node_add(document, child->key, node_copy(arena, child));
    if (node_count(side->absent) > 0)
        node_set(document, "absent", node_copy(arena, side->absent));
    Node *fighters = add_list(arena, document, "fighters");
    for (int who = side->first; who < side->first + side->count; who++) {
        const Entrant *entrant = &setup->fighters[who];
        Node *entry = node_add(fighters, NULL, node_copy(arena, entrant->node));
        if (strcmp(entrant->entry, entrant->name) != 0)
            node_set(entry, "entry", new_text(arena, entrant->entry));
    }
    return document;
}

Node *setup_document(Arena *arena, const Setup *setup)
{
    Node *document = node_copy(arena, setup->scenario);
    node_set(document, "game", new_text(arena, setup->game->name));
    Node *rules = node_set(document, "rules", switches_node(arena, setup));
    add_text(arena, rules, "preset", PRESET_NAMES[setup->preset]);
    Node *sides = node_set(document, "sides", new_node(arena, NODE_LIST));
    for (int side = 0; side < setup->side_count; side++)
        node_add(sides, NULL, side_document(arena, setup, &setup->sides[side]));
    return document;
}

const char *sides_in_words(Arena *arena, const Setup *setup, SideSet sides)
{
    Text names = {.arena = arena};
    for (int side = 0, told = 0; side < setup->side_count; side++) {
        if (!side_is_in(sides, side))
            continue;
        text_separate(&names, told++, __builtin_popcount(sides), " and ");
        text_add(&names, setup->sides[side].name);
    }
    return text_string(&names);
}

static void note(Setup *setup, Node *list, int who, const char *name)
{
    Node *row = list ? list->first : NULL;
    while (row && !same_name(node_text(row, "name"), name))
        row = row->next;
    if (!row) {
        row = add_map(setup->arena, list, NULL);
        add_text(setup->arena, row, "name", name);
        add_list(setup->arena, row, "fighters");
    }
    Node *fighters = node_find(row, "fighters");
    EACH_NODE (fighter, fighters)
        if (strcmp(fighter->text, setup->fighters[who].name) == 0)
            return;
    add_text(setup->arena, fighters, NULL, setup->fighters[who].name);
}

void note_not_modelled(Setup *setup, int who, const char *name)
{
    note(setup, setup->not_modelled, who, name);
}

void note_not_read(Setup *setup, int who, const char *words, const char *of)
{
    note(setup, setup->not_read, who,
         of ? arena_format(setup->arena, "\"%s\" beside %s", words, of)
            : arena_format(setup->arena, "\"%s\"", words));
}

void note_no_effect(Setup *setup, int who, const char *name)
{
    note(setup, setup->no_effect, who, name);
}

void note_unknown_type(Setup *setup, int who, const char *name)
{
    note(setup, setup->unknown_types, who, name);
}
