/* A fighter's own copies of his weapons, and which of them he starts with in his hands. */
#include "wfrp/load/load.h"
#include "wfrp/state/stats.h"

int wfrp_find_item(const Warrior *warrior, const char *name)
{
    int item = names_find(NAMES_IN(warrior->items, warrior->item_count), name);
    for (int i = 0; item < 0 && i < warrior->item_count; i++)
        if (same_letters(warrior->items[i].kind, name) ||
            same_letters(warrior->items[i].name, name))
            item = i;
    return item;
}

const Weapon *wfrp_built_in_weapon(const Loader *loader, const char *plain)
{
    const DataEntry *entry = data_find(&WFRP2E_DATA, WFRP_SECTIONS[SECTION_WEAPONS].name, plain);
    const Definition *definition = entry ? rulebook_built_in(loader->setup->rulebook, entry) : NULL;
    return definition ? definition->own : NULL;
}

/* "Hand Weapon (Axe)" is an axe. */
static const char *name_for(const Loader *loader, const Printed *printed)
{
    const Term *inside = wfrp_find_term(loader, printed->bracket);
    return inside && inside->definition == printed->term->definition ? inside->name
                                                                     : printed->term->name;
}

static const char *phrase_for(Arena *arena, const Weapon *weapon, const char *name)
{
    if (weapon->phrase && (!weapon->is_natural || same_name(name, "natural weapon")))
        return weapon->phrase;
    size_t length = strlen(name);
    if (weapon->is_natural || (name[length - 1] == 's' && (length < 2 || name[length - 2] != 's')))
        return name;
    return arena_format(arena, "%s %s", strchr("aeiouAEIOU", *name) ? "an" : "a", name);
}

static int missile_weapons(const Warrior *warrior)
{
    int count = 0;
    for (int item = 1; item < warrior->item_count; item++)
        count += is_missile(&warrior->items[item]);
    return count;
}

static bool add_copy(Loader *loader, Warrior *warrior, const Node *at, Weapon weapon)
{
    const char *name = weapon.name;
    if (warrior->item_count == MAX_ITEMS ||
        (is_missile(&weapon) && missile_weapons(warrior) == MAX_MISSILE_WEAPONS))
        return bad_input(loader->report, at,
                         "a fighter is over the limit of %d weapons, %d of them missile weapons",
                         MAX_ITEMS - 1, MAX_MISSILE_WEAPONS);
    for (int n = 2; names_find(NAMES_IN(warrior->items, warrior->item_count), weapon.name) >= 0 &&
                    n <= MAX_ITEMS;
         n++)
        weapon.name = arena_format(loader->arena, "%s %d", name, n);
    weapon.slot = is_missile(&weapon) ? missile_weapons(warrior) : 0;
    warrior->items[warrior->item_count++] = weapon;
    return true;
}

/* Natural weapons are what he has with empty hands. Of thrown weapons, one stands for his supply.
 */
bool wfrp_add_weapon(Loader *loader, int who, const Node *at, const Printed *printed)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Weapon *found = wfrp_weapon_as_printed(loader, who, at, printed);
    if (!found)
        return out_of_memory(loader->report);
    Weapon weapon = *found;
    weapon.name = name_for(loader, printed);
    weapon.phrase = phrase_for(loader->arena, &weapon, weapon.name);
    weapon.make = printed->make;
    if (weapon.is_natural || weapon.is_unarmed) {
        weapon.short_range = weapon.long_range = 0;
        weapon.takes_two_hands = weapon.is_shield = false;
        if (!warrior->items[0].is_natural) {
            warrior->items[0] = weapon;
            warrior->natural_listed_at = warrior->item_count;
        }
        return true;
    }
    int count = is_missile(&weapon) && !weapon.is_pistol ? 1 : least(most(1, printed->count), 2);
    for (int i = 0; i < count; i++)
        if (!add_copy(loader, warrior, at, weapon))
            return false;
    return give_rule(loader->setup, who, weapon.definition, WHILE_WIELDED, at);
}

/* They come after his hands are filled, since he starts with none of them. */
bool wfrp_add_conjured_weapons(Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *at = loader->setup->fighters[who].node;
    for (int i = 0; i < warrior->spell_count; i++) {
        const Spell *spell = &warrior->spells[i];
        if (!spell->conjures)
            continue;
        Weapon weapon = *(const Weapon *)spell->conjures->own;
        weapon.phrase = phrase_for(loader->arena, &weapon, weapon.name);
        weapon.conjured_by = spell->definition;
        loader->muster->anyone_conjures = true;
        if (!add_copy(loader, warrior, at, weapon) ||
            !give_rule(loader->setup, who, weapon.definition, WHILE_WIELDED, at))
            return false;
    }
    return true;
}

static bool is_for_main_hand(const Weapon *weapon)
{
    return !weapon->is_for_off_hand;
}

static bool is_guard(const Weapon *weapon)
{
    return weapon->is_for_off_hand;
}

static bool is_handy(const Weapon *weapon)
{
    return !weapon->takes_two_hands && !weapon->needs_mount;
}

/* The first such melee weapon, but for the one in his main hand. */
static int first_melee(const Warrior *warrior, bool (*is_wanted)(const Weapon *))
{
    for (int item = 1; item < warrior->item_count; item++) {
        const Weapon *weapon = &warrior->items[item];
        if (!is_missile(weapon) && item != warrior->start.hand[MAIN_HAND] && is_wanted(weapon))
            return item;
    }
    return 0;
}

static bool is_a_real_blade(const Weapon *weapon)
{
    return is_for_main_hand(weapon) && !weapon->needs_mount && weapon->damage >= -1;
}

/* A stat block may list a dagger first, which nobody fights with who has anything better. */
static void take_usual_hands(Warrior *warrior, bool is_from_stat_block)
{
    uint8_t *hand = warrior->start.hand;
    int blade = is_from_stat_block ? first_melee(warrior, is_a_real_blade) : 0;
    blade = blade ? blade : first_melee(warrior, is_for_main_hand);
    bool is_bare_first =
        warrior->natural_listed_at && (!blade || warrior->natural_listed_at <= blade);
    for (int item = 1; !blade && item < warrior->item_count; item++)
        blade = is_missile(&warrior->items[item]) ? item : 0;
    hand[MAIN_HAND] = (uint8_t)(is_bare_first ? 0 : blade);
    if (warrior->items[hand[MAIN_HAND]].takes_two_hands)
        return;
    int guard = first_melee(warrior, is_guard);
    hand[OFF_HAND] = (uint8_t)(guard ? guard : first_melee(warrior, is_handy));
}

/* Of two with one name, the second time it is named means the second. */
static int item_named(const Loader *loader, const Warrior *warrior, const char *text)
{
    const Term *term = wfrp_read_printed(loader, text).term;
    int item = wfrp_find_item(warrior, text);
    if (item < 0 && term && term->kind == TERM_WEAPON)
        item = wfrp_find_item(warrior, term->name);
    if (item <= 0 || item != warrior->start.hand[MAIN_HAND])
        return item;
    for (int twin = item + 1; twin < warrior->item_count; twin++)
        if (same_name(warrior->items[twin].kind, warrior->items[item].kind))
            return twin;
    return -1;
}

static bool read_wield(const Loader *loader, Warrior *warrior, const Node *node)
{
    const Node *list = read_list(loader->arena, node, loader->report);
    uint8_t *hand = warrior->start.hand;
    int hands_used = 0;
    EACH_NODE (name, list) {
        int item = same_name(name->text, "nothing") ? 0 : item_named(loader, warrior, name->text);
        if (item < 0)
            return unknown_name(loader->report, name, "weapon of his to wield,", name->text,
                                NAMES_IN(warrior->items, warrior->item_count));
        const Weapon *weapon = &warrior->items[item];
        if (hands_used == 0)
            warrior->keeps_to_fists = weapon->is_unarmed && !same_name(name->text, "nothing");
        bool goes_off = (weapon->is_for_off_hand || hands_used > 0) && !hand[OFF_HAND];
        hands_used += weapon->takes_two_hands ? HANDS : 1;
        if (hands_used > HANDS)
            return bad_input(loader->report, name, "wield lists more than two hands can hold");
        hand[goes_off ? OFF_HAND : MAIN_HAND] = (uint8_t)item;
    }
    return list != NULL;
}

bool wfrp_fill_hands(Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *wield = node_get(loader->setup->fighters[who].node, "wield");
    if (wield)
        return read_wield(loader, warrior, wield);
    take_usual_hands(warrior, loader->setup->fighters[who].from_roster);
    return true;
}
