/*
 * A warrior's lists of weapons, armour, skills and spells. Anything may stand in any of them, so
 * each name is sorted by what it is. A scenario's unknown name is an error; a roster's is noted.
 */
#include <ctype.h>
#include <string.h>

#include "engine/wording.h"
#include "mordheim/load/load.h"
#include "mordheim/state/spell.h"

enum { MAX_ITEMS = 64, MOST_LISTED = 200 };

typedef struct Kit {
    const Loader *loader;
    int who;
    Warrior *warrior;
    const char *what;           /* the list being read: "weapon" */
    const char *strange_weapon; /* one of a roster's that Fray does not know */
} Kit;

static void add_missile(Warrior *warrior, const Item *weapon)
{
    int slot = 0;
    while (slot < warrior->missile_count && warrior->missiles[slot] != weapon)
        slot++;
    warrior->missile_count = mh_max(warrior->missile_count, slot + 1);
    warrior->missiles[slot] = weapon;
    warrior->missile_copies[slot]++;
}

static bool has_room(const Warrior *warrior, const Item *item)
{
    if (item->kind == MISSILE_WEAPON && warrior->missile_count == MAX_MISSILES)
        return mh_carries(warrior, item) > 0;
    return warrior->item_count < MAX_ITEMS &&
           (item->kind != SPELL || warrior->spell_count < MAX_SPELLS);
}

const Item *mh_carried(const Warrior *warrior, const Item *item)
{
    for (int i = 0; i < warrior->item_count; i++)
        if (strcmp(warrior->items[i]->name, item->name) == 0)
            return warrior->items[i];
    return NULL;
}

static bool add_item(const Kit *kit, const Item *item, int copies, const Node *at)
{
    Warrior *warrior = kit->warrior;
    if (mh_is_priests_label(kit->loader, kit->who, item))
        return true;
    const Item *same = mh_carried(warrior, item);
    item = same && item->use != USED_AS_VIAL ? same : item;
    if (same && item->kind == SPELL)
        return true;
    for (; copies > 0; copies--) {
        if (warrior->item_count == MAX_ITEMS || !has_room(warrior, item))
            return bad_input(
                kit->loader->report, at,
                "%s is over the limit of %d items, %d kinds of missile weapon or %d spells",
                kit->loader->setup->fighters[kit->who].name, MAX_ITEMS, MAX_MISSILES, MAX_SPELLS);
        warrior->items[warrior->item_count++] = item;
        if (item->kind == MISSILE_WEAPON)
            add_missile(warrior, item);
        else if (item->kind == SPELL && !item->spell->summons)
            warrior->spells[warrior->spell_count++] = item;
    }
    if (item->use == USED_AS_PROFILE)
        return mh_change_profile(kit->loader, kit->who, item, at);
    /* A spell's rows are its effect, and none of its caster's. */
    return item->kind == SPELL || item->use == USED_AS_VIAL || item->use == USED_AS_DRUG ||
           mh_carries(warrior, item) == 0 ||
           give_rule(kit->loader->setup, kit->who, item->definition,
                     item->kind <= MISSILE_WEAPON || mh_is_guard(item) ? WHILE_WIELDED : ALWAYS_HIS,
                     at);
}

static bool leave_out(Kit *kit, const Node *at, const char *name)
{
    const Loader *loader = kit->loader;
    const char *plain = plain_name(loader->arena, name);
    if (kit->warrior->move_dice &&
        (same_name(plain, "randommovement") || same_name(plain, "movement")))
        return true;
    if (is_from_roster(loader->setup, kit->who, at) && mh_is_advance(loader->arena, name)) {
        if (mh_has_first_profile(loader, kit->who))
            note_not_modelled(loader->setup, kit->who,
                              arena_format(loader->arena, "%s (put it in his profile)", name));
        else
            note_no_effect(loader->setup, kit->who,
                           arena_format(loader->arena, "%s (in his profile already)", name));
        return true;
    }
    if (mh_has_no_effect(plain)) {
        if (*plain)
            note_no_effect(loader->setup, kit->who, name);
        return true;
    }
    if (!is_from_roster(loader->setup, kit->who, at))
        return mh_unknown_item(loader->book, at, kit->what, name);
    note_not_modelled(loader->setup, kit->who, name);
    if (same_name(kit->what, "weapon") && !mh_is_known_unmodelled(plain))
        kit->strange_weapon = name;
    return true;
}

/* In French a lance is a spear, and a French roster gives itself away by the rest of his gear. */
static bool is_french_spear(const Kit *kit, const Node *at)
{
    static const char *const LISTS[] = {"weapons", "armour"};
    static const char *const FRENCH[] = {"dague",   "poignard", "epee",   "hache",  "masse",
                                         "marteau", "bouclier", "armure", "casque", "rondache"};
    const Loader *loader = kit->loader;
    if ((!same_name(at->text, "lance") && !same_name(at->text, "lances")) ||
        !is_from_roster(loader->setup, kit->who, at))
        return false;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        EACH_NODE (name, node_get(loader->setup->fighters[kit->who].node, LISTS[i]))
            for (int word = 0; word < COUNT_OF(FRENCH); word++)
                if (name_begins(plain_name(loader->arena, name->text), FRENCH[word]))
                    return true;
    return false;
}

/* Among his rules, "Armour" is the Dwarfs' rule of that name. */
static const char *name_in_its_place(const Kit *kit, const Node *at)
{
    if (same_name(kit->what, "skill") && same_name(at->text, "armour") &&
        !mh_item_named(kit->loader->book, at->text))
        return "armour use";
    return is_french_spear(kit, at) ? "spear" : at->text;
}

static const Item *item_meant(const Kit *kit, const Node *at, const char *name)
{
    const Loader *loader = kit->loader;
    const Item *item = mh_item_named(loader->book, name);
    if (item || !is_from_roster(loader->setup, kit->who, at) ||
        mh_has_no_effect(plain_name(loader->arena, name)))
        return item;
    item = mh_item_nearly_named(loader->book, name, same_name(kit->what, "skill"));
    if (item)
        warn_at(loader->report, at, "\"%s\" is read as %s", name, item->name);
    return item;
}

static bool add_spells(Kit *kit, const Node *at, const SpellList *list)
{
    for (int i = 0; i < list->count; i++)
        if (!add_item(kit, list->spells[i], 1, at))
            return false;
    EACH_NODE (name, list->unknown)
        if (!leave_out(kit, at, name->text))
            return false;
    return !list->label || mh_carries(kit->warrior, list->label) > 0 ||
           add_item(kit, list->label, 1, at);
}

/* A vial in a weapon's bracket is for that weapon. */
static bool add_gear_of(const Kit *kit, const Node *at, const Item *weapon, const Item *gear)
{
    Item *own = ARENA_NEW(kit->loader->arena, Item, 1);
    if (!own)
        return out_of_memory(kit->loader->report);
    *own = *gear;
    own->coats = weapon->kind <= MISSILE_WEAPON ? weapon : NULL;
    return add_item(kit, own, 1, at);
}

/* A bracket after one of these says whom or when, so the rule must not hold for all. */
static bool is_conditional(Rulebook *book, const Item *item, const char *plain_note)
{
    return tags_have(item->definition->tags, rulebook_intern(book, "psychology")) &&
           strncmp(plain_note, "every", strlen("every")) != 0 && strcmp(plain_note, "all") != 0 &&
           strcmp(plain_note, "allenemies") != 0;
}

/* "free", a price or a page. */
static bool is_idle_note(const char *plain)
{
    static const char *const WORDS[] = {"",   "free", "gratuit", "gratuite", "gc",
                                        "co", "pts",  "xp",      "p"};
    return names_find(NAMES_OF(WORDS), plain + strspn(plain, "0123456789")) >= 0;
}

static void note_unread(const Kit *kit, const char *words, const char *beside)
{
    if (!is_idle_note(plain_name(kit->loader->arena, words)))
        note_not_read(kit->loader->setup, kit->who, words, beside);
}

/* "Dagger (free)", "Hand weapon (axe)", "Sword (dark venom)". */
static bool add_with_note(Kit *kit, const Node *at, const Item *item, Wording wording)
{
    const char *plain = plain_name(kit->loader->arena, wording.bracket);
    const Item *other = mh_item_named(kit->loader->book, wording.bracket);
    int copies = wording.count;
    if (*plain && is_conditional(kit->loader->book, item, plain))
        return leave_out(kit, at, at->text);
    note_unread(kit, wording.tail, wording.name);
    if (other && other->kind == MELEE_WEAPON && mh_is_built_in(item, "hand weapon"))
        return add_item(kit, other, copies, at);
    if (other && other->kind == OTHER_GEAR)
        return add_item(kit, item, copies, at) && add_gear_of(kit, at, item, other);
    bool is_explained =
        other && (other == item || tags_have(item->definition->tags,
                                             rulebook_intern(kit->loader->book, other->name)));
    if (!is_explained &&
        !tags_have(item->definition->tags, rulebook_intern(kit->loader->book, "psychology")))
        note_unread(kit, wording.bracket, wording.name);
    return add_item(kit, item, copies, at);
}

static bool add_named(Kit *kit, const Node *at)
{
    Arena *arena = kit->loader->arena;
    const Item *item = mh_item_named(kit->loader->book, name_in_its_place(kit, at));
    SpellList spells = {.is_expected = same_name(kit->what, "spell")};
    if ((!item || (spells.is_expected && item->kind == SKILL)) &&
        mh_scan_spells(kit->loader, kit->who, at, &spells))
        return add_spells(kit, at, &spells);
    item = item ? item : mh_hatred_named(kit->loader->book, at);
    if (item)
        return add_item(kit, item, 1, at);
    Wording wording = wording_of(arena, at->text);
    item = strcmp(wording.name, wording.uncounted) != 0
               ? mh_item_named(kit->loader->book, wording.uncounted)
               : NULL;
    if (item)
        return add_item(kit, item, wording.count, at);
    item = item_meant(kit, at, wording.name);
    if (item)
        return add_with_note(kit, at, item, wording);
    if (!*wording.name || !mh_has_no_effect(plain_name(arena, wording.name)))
        return leave_out(kit, at, at->text);
    note_unread(kit, wording.bracket, wording.name);
    note_unread(kit, wording.tail, wording.name);
    return leave_out(kit, at, wording.name);
}

static bool add_listed(Kit *kit, const Node *at)
{
    const Node *names = mh_names_within(kit->loader->book, at);
    EACH_NODE (name, names)
        if (!add_named(kit, name))
            return false;
    return names || add_named(kit, at);
}

static bool has_melee_weapon(const Warrior *warrior)
{
    for (int i = 0; i < warrior->item_count; i++)
        if (warrior->items[i]->kind == MELEE_WEAPON)
            return true;
    return false;
}

static bool add_innate(const Kit *kit, const char *name, const Node *at)
{
    const Loader *loader = kit->loader;
    const Item *rule = mh_item_named(loader->book, name);
    if (!rule && !mh_has_no_effect(plain_name(loader->arena, name)))
        note_not_modelled(loader->setup, kit->who, name);
    return !rule || mh_carries(kit->warrior, rule) > 0 || add_item(kit, rule, 1, at);
}

/* A roster does not say that a ghoul has claws, or what a squig prodder is. */
static bool fill_in_roster(const Kit *kit, const Node *node)
{
    const Loader *loader = kit->loader;
    const Entrant *entrant = &loader->setup->fighters[kit->who];
    Warrior *warrior = kit->warrior;
    Context cx = mh_loading(loader);
    if (has_melee_weapon(warrior) || mh_has(&cx, kit->who, NATURAL_WEAPONS))
        return true;
    if (kit->strange_weapon) {
        const Item *plain = mh_built_in(loader->book, SECTION_WEAPONS, "handweapon");
        warn_at(loader->report, node, "%s fights with \"%s\" as a plain hand weapon",
                entrant->entry, kit->strange_weapon);
        return plain && add_item(kit, plain, 1, node);
    }
    if (mh_has(&cx, kit->who, CAUSES_FEAR) && warrior->missile_count == 0)
        return add_innate(kit, "natural weapons", node);
    warn_at(
        loader->report, node,
        "%s has no melee weapon, and fights with fists: list one, or the rule \"natural weapons\"",
        entrant->entry);
    return true;
}

bool mh_read_kit(const Loader *loader, int who)
{
    static const char *const LISTS[][2] = {{"weapons", "weapon"},
                                           {"armour", "armour"},
                                           {"skills", "skill"},
                                           {"injuries", "skill"},
                                           {"spells", "spell"}};
    const Entrant *entrant = &loader->setup->fighters[who];
    Kit kit = {loader, who, &loader->muster->warriors[who]};
    kit.warrior->items = ARENA_NEW(loader->arena, const Item *, MAX_ITEMS);
    if (!kit.warrior->items)
        return out_of_memory(loader->report);
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        const Node *names =
            read_list(loader->arena, node_get(entrant->node, LISTS[i][0]), loader->report);
        if (!names)
            return false;
        if (names->count > MOST_LISTED)
            return bad_input(loader->report, names->first,
                             "%s is over the limit of %d names in a list", entrant->name,
                             MOST_LISTED);
        kit.what = LISTS[i][1];
        EACH_NODE (name, names)
            if (!add_listed(&kit, name))
                return false;
    }
    kit.warrior->listed_count = kit.warrior->item_count;
    EACH_NODE (rule, mh_rules_of_his_type(loader, who, has_melee_weapon(kit.warrior)))
        if (!add_innate(&kit, rule->text, entrant->node))
            return false;
    if (!has_melee_weapon(kit.warrior) && !(entrant->from_roster && kit.strange_weapon) &&
        mh_has_free_dagger(loader, who) && !add_innate(&kit, "dagger", entrant->node))
        return false;
    if (!mh_give_tags(loader, who) || !mh_take_drugs(loader, who))
        return false;
    return !entrant->from_roster || fill_in_roster(&kit, entrant->node);
}
