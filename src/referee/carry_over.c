/* The game says how each fighter is left. What belonged to this fight alone is taken off here. */
#include "referee/carry_over.h"

#include "engine/orders.h"
#include "referee/effects.h"

int target_named_in(const Fight *fight, int who, const Node *orders)
{
    TargetOrder order;
    Report ignored = {.arena = fight->arena};
    bool read = target_order_read(fight->setup, who, node_get(orders, "target"), &order, &ignored);
    return read && order.targeting == TARGET_NAMED ? order.named : NOBODY;
}

static void forget_this_fight(const Fight *fight, int who, Node *entry)
{
    static const char *const keys[] = {"at", "from", "from_roster", "entry"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        node_remove(entry, keys[i]);
    keep_lasting_effects(fight, entry);

    Node *orders = node_find(entry, "orders");
    if (target_named_in(fight, who, orders) != NOBODY)
        node_remove(orders, "target");
    if (node_count(orders) == 0)
        node_remove(entry, "orders");
}

void take_from_side(const Fight *fight, const Side *side, Node *entry)
{
    Names own_keys = names_until_null(fight->setup->game->reading.fighter_keys);
    EACH_NODE (member, side->node)
        if (names_find(own_keys, member->key) >= 0 && !node_get(entry, member->key))
            node_set(entry, member->key, node_copy(fight->arena, member));
}

Node *entry_to_carry(const Fight *fight, int who)
{
    Node *entry = node_copy(fight->arena, fight->setup->fighters[who].node);
    take_from_side(fight, side_of_fighter(fight->setup, who), entry);
    forget_this_fight(fight, who, entry);
    return entry;
}

Node *side_as_roster(const Fight *fight, int side)
{
    Arena *arena = fight->arena;
    const Setup *setup = fight->setup;
    const Side *leaving = &setup->sides[side];
    Context cx = fight_seen(fight);
    Node *roster = new_node(arena, NODE_MAP);
    add_text(arena, roster, "game", setup->game->name);
    add_text(arena, roster, "name", leaving->name);
    Node *fighters = add_list(arena, roster, "fighters");
    for (int who = leaving->first; who < leaving->first + leaving->count; who++) {
        Node *entry = entry_to_carry(fight, who);
        const char *why_not = setup->game->views.carry_over(&cx, who, arena, entry);
        if (why_not)
            warn_at(fight->report, NULL, "%s is left out: %s", fighter_name(fight, who), why_not);
        else
            node_add(fighters, NULL, entry);
    }
    node_add(roster, "define", node_copy(arena, node_get(setup->scenario, "define")));
    return roster;
}
