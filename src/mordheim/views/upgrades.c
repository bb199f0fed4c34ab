/* Every single improvement open to a warrior: an advance, a skill, or a piece of gear. */
#include "engine/upgrades.h"
#include "mordheim/game.h"
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"
#include "mordheim/views/views.h"

typedef struct Shopping {
    Arena *arena;
    const Node *entry;
    const Warrior *warrior;
    const Bearer *bearer;
    bool is_animal;
    bool on_table;
    Node *upgrades;
    Buyer buyer;
} Shopping;

/* Gives the copy of his entry, to be changed. `item` is the gear, skill or characteristic. */
static Node *offer(const Shopping *shop, const char *name, const char *kind, const char *item,
                   int cost, const char *barred)
{
    Node *entry = upgrade_add(shop->arena, shop->upgrades, shop->entry, name, kind);
    Node *upgrade = shop->upgrades ? shop->upgrades->last : NULL;
    add_text(shop->arena, upgrade, "item", item);
    if (cost > 0)
        add_number(shop->arena, upgrade, "cost", cost);
    if (barred)
        add_text(shop->arena, upgrade, "barred", barred);
    return entry;
}

static Node *offer_item(const Shopping *shop, const Item *item, const char *name)
{
    static const char *const KINDS[ITEM_KINDS] = {"weapon", "weapon", "armour", "gear", "skill"};
    Node *entry = offer(shop, name, KINDS[item->kind], item->name, mh_price_of(&shop->buyer, item),
                        mh_why_not_get(&shop->buyer, item));
    entry_add_to_list(shop->arena, entry, mh_key_for(item), item->name);
    return entry;
}

/* What `wield` leaves out goes unused, so it names the pistols that these hands allow, too. */
static void wield(const Shopping *shop, Node *entry, const Item *main_weapon, const Item *off_hand,
                  const Item *bought)
{
    Node *hands = node_set(entry, "wield", new_node(shop->arena, NODE_LIST));
    off_hand = off_hand && mh_may_pair(main_weapon, off_hand) ? off_hand : NULL;
    add_text(shop->arena, hands, NULL, main_weapon->name);
    if (off_hand)
        add_text(shop->arena, hands, NULL, off_hand->name);
    Pistols pistols = mh_pistols_of(shop->warrior, bought);
    int count = mh_pistols_in_melee(pistols, main_weapon, off_hand);
    /* One who does better with steel than with his pistols is not made to fire them. */
    const Warrior *warrior = shop->warrior;
    if (!bought && mh_pistols_in_melee(pistols, warrior->main_weapon, warrior->off_hand) > 0)
        count = mh_min(count, (warrior->pistol != NULL) + warrior->brace);
    for (int i = 0; i < count; i++)
        add_text(shop->arena, hands, NULL, pistols.items[i]->name);
}

static void offer_advances(const Shopping *shop)
{
    enum { BEST = 10, MOVEMENT = 0, BALLISTIC_SKILL = 2 };
    for (int i = 0; i < CHARACTERISTICS; i++) {
        Report report = {.arena = shop->arena};
        Node *profile = mh_profile_node(shop->arena, shop->entry, &report);
        const char *key = MH_CHARACTERISTICS[i];
        const Node *value = node_get(profile, key);
        if (!node_is(value, NODE_NUMBER) || value->number >= BEST ||
            (!shop->on_table && (i == MOVEMENT || i == BALLISTIC_SKILL)))
            continue;
        const char *barred = mh_why_not_reach(&shop->buyer, i, (int)value->number + 1);
        node_set(profile, key, new_number(shop->arena, value->number + 1));
        node_set(offer(shop, arena_format(shop->arena, "+1 %s", key), "advance", key, 0, barred),
                 "profile", profile);
    }
}

static bool is_same(const Item *item, const Item *other)
{
    return other && same_name(item->name, other->name);
}

static bool has_row(const Bearer *bearer, const Row *row)
{
    for (const Possession *has = bearer->possessions; has; has = has->next)
        for (int i = 0; i < has->definition->row_count && !has->gate; i++)
            if (has->definition->rows[i]->node == row->node)
                return true;
    return false;
}

/* It has a row that he lacks, and that can matter on this ground. */
static bool is_of_use(const Shopping *shop, const Item *item)
{
    for (int i = 0; i < item->definition->row_count; i++) {
        const Row *row = item->definition->rows[i];
        if (!has_row(shop->bearer, row) &&
            (shop->on_table || row_works_without_ground(&MORDHEIM, row)))
            return true;
    }
    return false;
}

static bool can_be_learnt(const Shopping *shop, const Item *skill)
{
    const Node *node = skill->definition->node;
    bool adds_attack = (node_get(node, "attack") || node_get(node, "wields")) &&
                       mh_carries(shop->warrior, skill) == 0;
    return (skill->list || !skill->definition->is_built_in) &&
           (adds_attack || is_of_use(shop, skill));
}

/* A mace, a hammer and a staff are a club by another name. */
static bool is_another_name(const Definition *definition)
{
    return definition->is_built_in && node_is_scalar(definition->node);
}

static void offer_for_hands(const Shopping *shop, const Item *item)
{
    const Warrior *warrior = shop->warrior;
    if (item->kind == MELEE_WEAPON && !is_same(item, warrior->main_weapon))
        wield(shop, offer_item(shop, item, item->name), item, warrior->off_hand, NULL);
    bool armed = warrior->main_weapon->cost > 0 ||
                 mh_is_built_in(warrior->main_weapon, "hand weapon") || item->kind != MELEE_WEAPON;
    if (armed && !is_same(item, warrior->off_hand) && mh_may_pair(warrior->main_weapon, item))
        wield(shop,
              offer_item(shop, item,
                         item->kind == MELEE_WEAPON
                             ? arena_format(shop->arena, "off-hand %s", item->name)
                             : item->name),
              warrior->main_weapon, item, NULL);
}

static bool is_worth_wearing(const Shopping *shop, const Item *item)
{
    const Warrior *warrior = shop->warrior;
    if (mh_carries(warrior, item) > 0 ||
        (item->kind != MISSILE_WEAPON && item->save == 0 && !is_of_use(shop, item)))
        return false;
    if (item->kind == MISSILE_WEAPON)
        return (shop->on_table || mh_does(item, IS_PISTOL)) &&
               warrior->missile_count < MAX_MISSILES;
    for (int i = 0; i < warrior->item_count; i++)
        if (item->save > 0 && warrior->items[i]->save > 0 && warrior->items[i]->save <= item->save)
            return false;
    return item->save == 0 || !node_get(shop->entry, "save");
}

static void offer_if_fit(const Shopping *shop, const Item *item)
{
    /* What is only partly modelled would be ranked too low or too high. */
    if (node_get(item->definition->node, "leaves out"))
        return;
    if (item->kind == SKILL) {
        if (can_be_learnt(shop, item))
            offer_item(shop, item, item->name);
    } else if (item->cost == 0 || shop->is_animal || mh_does(item, RIDERS_ONLY)) {
        return;
    } else if (item->kind == MELEE_WEAPON || mh_is_guard(item)) {
        offer_for_hands(shop, item);
    } else if (is_worth_wearing(shop, item)) {
        Node *entry = offer_item(shop, item, item->name);
        if (mh_does(item, IS_PISTOL) && node_get(entry, "wield"))
            wield(shop, entry, shop->warrior->main_weapon, shop->warrior->off_hand, item);
    }
}

Node *mh_upgrades(const Setup *setup, int who, Arena *arena)
{
    const Muster *muster = setup->own;
    Context cx = context_for(setup, NULL);
    Shopping shop = {arena,
                     setup->fighters[who].node,
                     &muster->warriors[who],
                     &setup->bearers[who],
                     mh_has(&cx, who, IS_ANIMAL),
                     muster->ground != NO_TABLE,
                     new_node(arena, NODE_LIST),
                     mh_buyer(arena, setup, who)};
    offer_advances(&shop);
    Definitions all = definitions_on_offer(arena, setup);
    for (int i = 0; i < all.count; i++)
        if (!is_another_name(all.items[i]))
            offer_if_fit(&shop, all.items[i]->own);
    return shop.upgrades;
}
