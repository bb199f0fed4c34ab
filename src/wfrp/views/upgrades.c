/* Each single way in which a fighter could be bettered: an advance, a talent, a weapon or armour.
 */
#include "engine/upgrades.h"
#include "wfrp/above.h"
#include "wfrp/load/load.h"
#include "wfrp/views/views.h"

typedef struct Upgrading {
    Arena *arena;
    const Setup *setup;
    int who;
    const Warrior *warrior;
    const Node *entry;
    Node *list;
} Upgrading;

static Node *add_upgrade(const Upgrading *upgrading, const char *name, const char *kind)
{
    return upgrade_add(upgrading->arena, upgrading->list, upgrading->entry, name, kind);
}

static void add_advances(const Upgrading *upgrading)
{
    static const Characteristic advanced[] = {WS, BS, S, T, AG, WP, ATTACKS, WOUNDS};
    Arena *arena = upgrading->arena;
    for (int i = 0; i < COUNT_OF(advanced); i++) {
        Report unheard = {.arena = arena};
        const char *name = wfrp_characteristic_names[advanced[i]];
        const char *bonus = advanced[i] == S ? "SB" : "TB";
        int step = advanced[i] <= FEL ? 5 : 1;
        Node *profile = wfrp_profile_node(arena, upgrading->entry, &unheard);
        int old = node_int(profile, name);
        if (old + step > (advanced[i] == ATTACKS ? MAX_ATTACKS : 100))
            continue;
        node_set(profile, name, new_number(arena, old + step));
        int tens = (old + step) / 10 - old / 10;
        if (advanced[i] == S || advanced[i] == T)
            node_set(profile, bonus, new_number(arena, node_int(profile, bonus) + tens));
        node_set(add_upgrade(upgrading, arena_format(arena, "%s +%d", name, step), "advance"),
                 "profile", profile);
    }
}

/* He learns to use it, takes it in the hand that it suits, and keeps what he can in the other. */
static void add_weapon(const Upgrading *upgrading, const Weapon *weapon)
{
    Arena *arena = upgrading->arena;
    const Warrior *warrior = upgrading->warrior;
    int kept = warrior->start.hand[weapon->is_for_off_hand ? MAIN_HAND : OFF_HAND];
    Node *entry = add_upgrade(upgrading, weapon->name, "weapon");
    Node *wield = new_node(arena, NODE_LIST);
    entry_add_to_list(arena, entry, "weapons", weapon->name);
    const char *group = wfrp_specialist_group(weapon->name);
    if (group)
        entry_add_to_list(arena, entry, "talents",
                          arena_format(arena, "specialist weapon group (%s)", group));
    add_text(arena, wield, NULL, weapon->name);
    if (kept && !weapon->takes_two_hands && !warrior->items[kept].takes_two_hands)
        add_text(arena, wield, NULL, warrior->items[kept].name);
    node_set(entry, "wield", wield);
}

/* Whether he has a weapon or a spell that the condition could hold for. */
static bool could_hold(const Warrior *warrior, const Condition *condition)
{
    if (condition->negated || condition->of_enemy)
        return true;
    if (condition->kind == IF_CIRCUMSTANCE && condition->index == BY_SPELL)
        return warrior->spell_count > 0;
    bool needs_missile = condition->kind == IF_CIRCUMSTANCE && condition->index == IN_SHOOTING;
    for (int item = 0; item < warrior->item_count; item++) {
        bool is_used = item > 0 || !warrior->start.hand[MAIN_HAND];
        if (needs_missile && is_missile(&warrior->items[item]))
            return true;
        for (int i = 0; condition->kind == IF_WEAPON && is_used && i < condition->tags.count; i++)
            if (definition_is_tagged(warrior->items[item].definition, condition->tags.words[i]))
                return true;
    }
    return !needs_missile && condition->kind != IF_WEAPON;
}

/* A trait is left out, as most do nothing until an order uses them. */
static bool could_help(const Warrior *warrior, const Row *row)
{
    for (int i = 0; i < row->condition_count; i++)
        if (!could_hold(warrior, &row->conditions[i]))
            return false;
    return WFRP_VOCABULARY.subjects[row->subject].kind != A_TRAIT &&
           (row->subject != TEST_FEAR || warrior->may_fear);
}

static void add_talent(const Upgrading *upgrading, const Definition *talent)
{
    for (const Possession *has = upgrading->setup->bearers[upgrading->who].possessions; has;
         has = has->next)
        if (has->definition->node == talent->node && !has->gate)
            return;
    for (int i = 0; i < talent->row_count; i++) {
        if (could_help(upgrading->warrior, talent->rows[i])) {
            entry_add_to_list(upgrading->arena, add_upgrade(upgrading, talent->name, "talent"),
                              "talents", talent->name);
            return;
        }
    }
}

static bool is_worth_wielding(const Upgrading *upgrading, const Weapon *weapon)
{
    const Muster *muster = upgrading->setup->own;
    return !is_missile(weapon) && !weapon->needs_mount && !weapon->is_natural &&
           !weapon->is_unarmed && !definition_is_tagged(weapon->definition, "magical") &&
           !definition_is_tagged(weapon->definition, "conjured") &&
           !same_name(weapon->name, muster->improvised->name) &&
           wfrp_find_item(upgrading->warrior, weapon->name) < 0 &&
           upgrading->warrior->item_count < MAX_ITEMS;
}

static void add_suit(const Upgrading *upgrading, const Armour *suit)
{
    const int *worn = upgrading->warrior->armour;
    int points = suit->points[LEATHER] + suit->points[MAIL] + suit->points[PLATE];
    if (worn[BODY] <= points && worn[RIGHT_LEG] < points)
        node_set(add_upgrade(upgrading, suit->name, "armour"), "armour",
                 new_text(upgrading->arena, suit->name));
}

Node *wfrp_upgrades(const Setup *setup, int who, Arena *arena)
{
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    Upgrading upgrading = {
        arena, setup, who, warrior, setup->fighters[who].node, new_node(arena, NODE_LIST)};
    Definitions all = definitions_on_offer(arena, setup);
    add_advances(&upgrading);
    if (warrior->training[DODGE_BLOW] < 3)
        entry_add_to_list(arena, add_upgrade(&upgrading, "dodge blow", "skill"), "skills",
                          "dodge blow");
    for (int i = 0; i < all.count; i++)
        if (is_under(all.items[i], SECTION_TALENTS))
            add_talent(&upgrading, all.items[i]);
    for (int i = 0; i < all.count; i++)
        if (is_under(all.items[i], SECTION_WEAPONS) &&
            is_worth_wielding(&upgrading, all.items[i]->own))
            add_weapon(&upgrading, all.items[i]->own);
    for (int i = 0; i < all.count; i++)
        if (is_under(all.items[i], SECTION_ARMOUR) && definition_is_tagged(all.items[i], "suit"))
            add_suit(&upgrading, all.items[i]->own);
    return upgrading.list;
}
