#include "engine/upgrades.h"

#include "text/read.h"

Node *upgrade_add(Arena *arena, Node *upgrades, const Node *entry, const char *name,
                  const char *kind)
{
    Node *upgrade = add_map(arena, upgrades, NULL);
    add_text(arena, upgrade, "name", name);
    add_text(arena, upgrade, "kind", kind);
    return node_add(upgrade, "entry", node_copy(arena, entry));
}

void entry_add_to_list(Arena *arena, Node *entry, const char *key, const char *name)
{
    Node *list = read_list(arena, node_get(entry, key), &(Report){.arena = arena});
    add_text(arena, list, NULL, name);
    node_set(entry, key, list);
}

/* The fight's own rulebook is read-only by now. */
Definitions definitions_on_offer(Arena *arena, const Setup *setup)
{
    return rulebook_all(rulebook_open(arena, setup->game, node_get(setup->scenario, "define"),
                                      &(Report){.arena = arena}));
}
