/*
 * A fighter's lists of names. Any of them may hold any kind of thing, as a shield stands under
 * armour. What is unknown is an error in a scenario, and is named as not modelled in a roster.
 */
#include <stdlib.h>

#include "engine/wording.h"
#include "wfrp/load/load.h"
#include "wfrp/state/stats.h"

enum { MOST_LISTED = 200, MOST_TRAPPINGS = 40, LONGEST_ITEM = 400, MOST_LORES = 24 };

typedef struct Kit {
    Loader *loader;
    int who;
    Warrior *warrior;
    Supplies supplies;
    Printed lores[MOST_LORES]; /* their spells follow those that he lists */
    int lore_count;
    int scales;
    bool has_points; /* his armour was given as numbers, so named pieces bring only their penalties
                      */
    int layers[LOCATIONS][LAYERS];
    int agility, movement;
    const Node *strange_weapon; /* the first under `weapons` that Fray does not know */
} Kit;

bool wfrp_read_body_part(const Node *at, const char *name, unsigned *locations, Report *report)
{
    static const char *const parts[] = {"head",      "right arm", "left arm", "body",
                                        "right leg", "left leg",  "arms",     "legs"};
    int part = names_find(NAMES_OF(parts), name);
    if (part < 0)
        return unknown_name(report, at, "location", name, NAMES_OF(parts));
    if (part < LOCATIONS)
        *locations |= 1U << part;
    else
        *locations |= 3U << (part == LOCATIONS ? RIGHT_ARM : RIGHT_LEG);
    return true;
}

static bool read_points(Kit *kit, const Node *node, unsigned locations)
{
    int points = 0;
    if (node->kind != NODE_NULL && !read_int(node, 0, MAX_ARMOUR, &points, kit->loader->report))
        return false;
    for (int location = 0; location < LOCATIONS; location++)
        if (locations >> location & 1U)
            kit->warrior->armour[location] = points;
    kit->has_points = true;
    return true;
}

static bool take(Kit *kit, const Node *at, const Printed *printed);

static void note_remarks(const Kit *kit, const char *remarks, const Printed *printed)
{
    if (!wfrp_is_harmless(kit->loader->arena, remarks))
        note_not_read(kit->loader->setup, kit->who, remarks, printed->bare);
}

static bool wear(Kit *kit, const Node *at, const Definition *definition)
{
    const Armour *armour = definition->own;
    static const int casting_penalties[LAYERS] = {1, 3, 5};
    for (int layer = 0; layer < LAYERS; layer++) {
        for (int location = 0; location < LOCATIONS; location++)
            if (armour->covers >> location & 1U)
                kit->layers[location][layer] =
                    most(kit->layers[location][layer], armour->points[layer]);
        if (armour->points[layer])
            kit->warrior->casting_penalty =
                most(kit->warrior->casting_penalty, casting_penalties[layer]);
        kit->agility = most(kit->agility, armour->agility);
        kit->movement = most(kit->movement, armour->movement);
    }
    return give_rule(kit->loader->setup, kit->who, definition, ALWAYS_HIS, at);
}

/* In "Light Armour (Leather Jerkin and Leather Skullcap)" the pieces are what he wears. */
static bool wear_printed(Kit *kit, const Node *at, const Printed *printed)
{
    int pieces = 0;
    EACH_NODE (part, parts_of(kit->loader->arena, printed->remarks)) {
        Printed piece = wfrp_read_printed(
            kit->loader, part->text + (name_begins(part->text, "with ") ? strlen("with ") : 0));
        if (!piece.term || piece.term->kind > TERM_ARMOUR) {
            note_remarks(kit, part->text, printed);
            continue;
        }
        if (!take(kit, at, &piece))
            return false;
        pieces += piece.term->kind == TERM_ARMOUR;
    }
    return (pieces > 0 && strstr(printed->term->definition->name, " armour")) ||
           wear(kit, at, printed->term->definition);
}

static const char *with_remarks(const Kit *kit, const Printed *printed)
{
    const char *name = printed->term->name;
    return *printed->remarks ? arena_format(kit->loader->arena, "%s (%s)", name, printed->remarks)
                             : name;
}

/* A skill is bought again by listing it again, or with +10 or +20. */
static bool learn_skill(Kit *kit, const Node *at, const Printed *printed)
{
    const Definition *definition = printed->term->definition;
    Skills skills = kit->loader->muster->skills;
    int skill = 0;
    while (skill < skills.count - 1 && skills.items[skill].definition != definition)
        skill++;
    uint8_t *training = &kit->warrior->training[skill];
    int again = *printed->bracket ? most(1, *training) : *training + 1;
    *training = (uint8_t)least(3, most(again, 1 + printed->bonus / 10));
    if (skill > CHANNELLING && definition->row_count == 0)
        note_no_effect(kit->loader->setup, kit->who, with_remarks(kit, printed));
    else
        note_remarks(kit, printed->remarks, printed);
    return give_rule(kit->loader->setup, kit->who, definition, ALWAYS_HIS, at);
}

/* Of a thrown weapon, a count is all that he has to throw. */
static bool arm_with(Kit *kit, const Node *at, const Printed *printed)
{
    const Weapon *weapon = printed->term->definition->own;
    if (printed->is_counted && is_missile(weapon) && !weapon->ammunition)
        wfrp_add_supply(&kit->supplies, weapon->kind, printed->count);
    return wfrp_add_weapon(kit->loader, kit->who, at, printed);
}

static bool take_talent(Kit *kit, const Node *at, const Printed *printed)
{
    const Definition *talent = printed->term->definition;
    if (definition_has(talent, HAS_SCALES) && (!parse_int(printed->bracket, &kit->scales) ||
                                               kit->scales < 1 || kit->scales > MAX_ARMOUR)) {
        kit->scales = 0;
        note_not_modelled(kit->loader->setup, kit->who, "scales with no number in brackets");
    }
    note_remarks(kit, printed->remarks, printed);
    return give_rule(kit->loader->setup, kit->who, talent, ALWAYS_HIS, at);
}

static bool take(Kit *kit, const Node *at, const Printed *printed)
{
    const Term *term = printed->term;
    switch (term->kind) {
    case TERM_WEAPON:
        return arm_with(kit, at, printed);
    case TERM_SPELL:
        note_remarks(kit, printed->remarks, printed);
        return wfrp_learn_spell(kit->loader, kit->who, at, term->definition->own);
    case TERM_ARMOUR:
        return wear_printed(kit, at, printed);
    case TERM_SKILL:
        return learn_skill(kit, at, printed);
    case TERM_TALENT:
        return take_talent(kit, at, printed);
    case TERM_LORE:
        if (kit->lore_count == MOST_LORES)
            return bad_input(kit->loader->report, at,
                             "a fighter is over the limit of %d talents of magic", MOST_LORES);
        kit->lores[kit->lore_count++] = *printed;
        note_remarks(kit, wording_of(kit->loader->arena, at->text).tail, printed);
        break;
    case TERM_NO_EFFECT:
        note_no_effect(kit->loader->setup, kit->who, with_remarks(kit, printed));
        break;
    default:
        note_not_modelled(kit->loader->setup, kit->who, with_remarks(kit, printed));
    }
    return true;
}

static bool take_unknown(Kit *kit, const Node *at, Printed printed, TermKind kind)
{
    static const char *const kinds[] = {"weapon", "armour", "spell", "skill", "talent"};
    Loader *loader = kit->loader;
    Names names = wfrp_names_of_kind(loader, kind);
    int casting_number = 0;
    if (kind == TERM_SPELL && parse_int(printed.bracket, &casting_number) && casting_number > 0 &&
        *printed.bare)
        return wfrp_learn_strange_spell(loader, kit->who, at, printed.bare, casting_number);
    if (!is_from_roster(loader->setup, kit->who, at))
        return unknown_name(loader->report, at, kinds[kind],
                            *printed.bare ? printed.bare : at->text, names);
    int nearest = names_nearest(names, printed.bare);
    const char *guess = nearest < 0 ? "" : names_at(names, nearest);
    int allowed = strlen(guess) >= 12 ? 2 : strlen(guess) >= 5;
    printed.term =
        name_distance(guess, printed.bare) <= allowed ? wfrp_find_term(loader, guess) : NULL;
    if (!printed.term) {
        if (kind == TERM_WEAPON && !kit->strange_weapon)
            kit->strange_weapon = node_placed(new_text(loader->arena, at->text), at);
        note_not_modelled(loader->setup, kit->who, at->text);
        return true;
    }
    warn_at(loader->report, at, "took \"%s\" for %s", printed.bare, guess);
    return take(kit, at, &printed);
}

static bool is_nothing(const char *text)
{
    static const char *const nothings[] = {"", "none", "nothing", "no armour"};
    return names_find(NAMES_OF(nothings), text) >= 0;
}

/* Where " and " or " or " stands outside brackets. */
static const char *joint_in(const char *text)
{
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (depth == 0 && strncmp(at, " with ", strlen(" with ")) == 0 &&
            strchr("0123456789", at[strlen(" with ")]))
            at++;
        else if (depth == 0 && (strncmp(at, " and ", strlen(" and ")) == 0 ||
                                strncmp(at, " or ", strlen(" or ")) == 0))
            return at;
    }
    return NULL;
}

/* "Rapier and Main Gauche" is both, and "Axe or Spear" is the first. */
static bool take_item(Kit *kit, const Node *item, TermKind kind)
{
    Loader *loader = kit->loader;
    for (const char *rest = item->text; rest;) {
        const char *joint = wfrp_find_term(loader, rest) ? NULL : joint_in(rest);
        Node part = *item;
        part.text =
            text_trimmed(loader->arena, rest, joint ? (size_t)(joint - rest) : strlen(rest));
        Printed printed = wfrp_read_printed(loader, part.text);
        bool is_supply = wfrp_note_supplies(loader->arena, &kit->supplies, part.text) &&
                         wfrp_is_only_ammunition(loader, part.text);
        if (!is_nothing(part.text) && !is_supply &&
            !(printed.term ? take(kit, &part, &printed) : take_unknown(kit, &part, printed, kind)))
            return false;
        if (joint && joint[1] == 'o')
            note_not_read(loader->setup, kit->who, joint + 1, part.text);
        rest = joint && joint[1] == 'a' ? joint + strlen(" and ") : NULL;
    }
    return true;
}

static const Node *list_under(const Kit *kit, const char *key)
{
    Loader *loader = kit->loader;
    const Node *list = read_list(
        loader->arena, node_get(loader->setup->fighters[kit->who].node, key), loader->report);
    bool is_too_long = node_count(list) > MOST_LISTED;
    EACH_NODE (item, list)
        is_too_long = is_too_long || strlen(item->text) > LONGEST_ITEM;
    if (!is_too_long)
        return list;
    bad_input(loader->report, list, "%s is over the limit of %d names of %d bytes", key,
              MOST_LISTED, LONGEST_ITEM);
    return NULL;
}

static bool read_names(Kit *kit, const char *key, TermKind kind)
{
    const Node *list = list_under(kit, key);
    EACH_NODE (item, list)
        if (!take_item(kit, item, kind))
            return false;
    return list != NULL;
}

/* One number for everywhere, or a map of them. */
static bool read_all_points(Kit *kit, const Node *node)
{
    if (node && node->kind != NODE_MAP)
        return read_points(kit, node, (1U << LOCATIONS) - 1);
    EACH_NODE (part, node) {
        unsigned locations = 0;
        if (!wfrp_read_body_part(part, part->key, &locations, kit->loader->report) ||
            !read_points(kit, part, locations))
            return false;
    }
    return true;
}

static bool read_armour(Kit *kit)
{
    const Node *node = node_get(kit->loader->setup->fighters[kit->who].node, "armour");
    int number = 0;
    if (node_is(node, NODE_MAP) || (node_is_scalar(node) && parse_int(node->text, &number)))
        return read_all_points(kit, node);
    return read_names(kit, "armour", TERM_ARMOUR);
}

int wfrp_draughts_in(const char *trapping)
{
    static const char *const names[] = {"healing draught", "healing draughts"};
    char *name = NULL;
    long count = strtol(trapping, &name, 10);
    if (name == trapping)
        count = 1;
    bool is_draught = names_find(NAMES_OF(names), name + strspn(name, " ")) >= 0;
    return is_draught && count > 0 ? (int)(count < MAX_DRAUGHTS ? count : MAX_DRAUGHTS) : 0;
}

/* A stat block names a weapon among the trappings too, and its arrows must not count twice. */
static bool is_listed_weapon(const Kit *kit, const Node *trapping)
{
    Supplies its = {0};
    (void)wfrp_note_supplies(kit->loader->arena, &its, trapping->text);
    EACH_NODE (weapon, its.count ? list_under(kit, "weapons") : NULL) {
        Supplies listed = {0};
        if (wfrp_note_supplies(kit->loader->arena, &listed, weapon->text) &&
            same_name(listed.items[0].name, its.items[0].name))
            return true;
    }
    return false;
}

static bool learn_lores(const Kit *kit)
{
    for (int i = 0; i < kit->lore_count; i++)
        if (!wfrp_learn_talent(kit->loader, kit->who, kit->loader->setup->fighters[kit->who].node,
                               &kit->lores[i]))
            return false;
    return true;
}

static bool take_trapping(Kit *kit, const Node *item)
{
    Loader *loader = kit->loader;
    Warrior *warrior = kit->warrior;
    Printed printed = wfrp_read_printed(loader, item->text);
    const Term *term = printed.term;
    if (!is_listed_weapon(kit, item))
        (void)wfrp_note_supplies(loader->arena, &kit->supplies, item->text);
    if (term && term->kind == TERM_WEAPON && wfrp_find_item(warrior, term->definition->name) >= 0)
        return wfrp_weapon_as_printed(loader, kit->who, item, &printed) != NULL;
    if (term && term->kind <= TERM_ARMOUR)
        return take(kit, item, &printed);
    int draughts = wfrp_draughts_in(item->text);
    warrior->draughts = least(warrior->draughts + draughts, MAX_DRAUGHTS);
    bool is_used = draughts || (wfrp_note_supplies(loader->arena, &(Supplies){0}, item->text) &&
                                wfrp_is_only_ammunition(loader, item->text));
    if (!is_used && wfrp_is_harmless(loader->arena, item->text))
        note_no_effect(loader->setup, kit->who, item->text);
    else if (!is_used)
        note_not_modelled(loader->setup, kit->who, item->text);
    if (warrior->trappings && warrior->trapping_count < MOST_TRAPPINGS && !is_nothing(item->text))
        warrior->trappings[warrior->trapping_count++] = item->text;
    return true;
}

/* He wields and wears what Fray knows among them, and may `ready` the rest. */
static bool read_trappings(Kit *kit)
{
    Arena *arena = kit->loader->arena;
    const Node *list = list_under(kit, "trappings");
    kit->warrior->trappings = ARENA_NEW(arena, const char *, MOST_TRAPPINGS);
    EACH_NODE (item, list) {
        Node *parts = parts_of(arena, item->text);
        for (Node *part = parts ? parts->first : NULL; part; part = part->next)
            if (!take_trapping(kit, node_placed(part, item)))
                return false;
    }
    return list != NULL;
}

static bool has_melee_weapon(const Warrior *warrior)
{
    for (int item = 1; item < warrior->item_count; item++)
        if (!is_missile(&warrior->items[item]) && !warrior->items[item].is_for_off_hand)
            return true;
    return warrior->items[0].is_natural;
}

/* An orc with a choppa is nearer to one with a hand weapon than to one with bare fists. */
static bool stand_in_for_strange_weapon(Kit *kit)
{
    const Node *strange = kit->strange_weapon;
    if (!strange || has_melee_weapon(kit->warrior))
        return true;
    warn_at(kit->loader->report, strange, "%s fights with \"%s\" as a plain hand weapon",
            kit->loader->setup->fighters[kit->who].entry, strange->text);
    Printed plain = wfrp_read_printed(kit->loader, "hand weapon");
    return take(kit, strange, &plain);
}

static void put_on_armour(const Kit *kit)
{
    Warrior *warrior = kit->warrior;
    for (int location = 0; location < LOCATIONS && !kit->has_points; location++)
        warrior->armour[location] =
            least(MAX_ARMOUR, kit->scales + kit->layers[location][LEATHER] +
                                  kit->layers[location][MAIL] + kit->layers[location][PLATE]);
    warrior->profile[AG] = most(0, warrior->profile[AG] - kit->agility);
    Context loading = context_for(kit->loader->setup, NULL);
    if (!has_trait(&loading, kit->who, IS_STURDY))
        warrior->profile[MOVEMENT] = most(0, warrior->profile[MOVEMENT] - kit->movement);
}

bool wfrp_read_kit(Loader *loader, int who)
{
    Kit kit = {loader, who, &loader->muster->warriors[who]};
    Warrior *warrior = kit.warrior;
    const Weapon *fists = wfrp_built_in_weapon(loader, "unarmed");
    warrior->training = ARENA_NEW(loader->arena, uint8_t, loader->muster->skills.count);
    if (!fists || !warrior->training)
        return out_of_memory(loader->report);
    warrior->items[0] = *fists;
    warrior->item_count = 1;
    if (!read_names(&kit, "weapons", TERM_WEAPON) || !read_armour(&kit) ||
        !read_names(&kit, "skills", TERM_SKILL) || !read_names(&kit, "talents", TERM_TALENT) ||
        !read_names(&kit, "spells", TERM_SPELL) || !read_trappings(&kit) || !learn_lores(&kit) ||
        !stand_in_for_strange_weapon(&kit) || !wfrp_read_ammunition(loader, who, &kit.supplies))
        return false;
    put_on_armour(&kit);
    wfrp_name_untrained_weapons(loader, who);
    return read_all_points(&kit, node_get(loader->setup->fighters[who].node, "armour_points")) &&
           give_rule(loader->setup, who, warrior->items[0].definition, WHILE_WIELDED,
                     loader->setup->fighters[who].node) &&
           wfrp_fill_hands(loader, who) && wfrp_add_conjured_weapons(loader, who);
}
