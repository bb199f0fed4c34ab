/* The keys of Mordheim's definitions, which are the same in `define:` and in data/. */
#include <ctype.h>
#include <string.h>

#include "mordheim/load/load.h"

/* A poison that is carried goes on those weapons that take it, so there the vial is meant. */
static const Definition *find_effect(Rulebook *book, const Item *item, const char *name)
{
    const char *plain = plain_name(book->arena, name);
    const DataEntry *vial =
        item->kind > MISSILE_WEAPON ? data_find(&MORDHEIM_DATA, "gear", plain) : NULL;
    if (vial)
        return rulebook_built_in(book, vial);
    const Definition *effect = rulebook_find_in(book, &MH_SECTIONS[SECTION_PROPERTIES], plain);
    effect = effect ? effect : mh_find_definition(book, name);
    const Item *thing = effect ? effect->own : NULL;
    return thing && (thing->kind <= MISSILE_WEAPON || thing->kind == SPELL) ? NULL : effect;
}

/* Each is a property, or a skill or gear whose rows it has too. */
static const Definition *need_effect(Rulebook *book, const Definition *definition, const Node *name)
{
    const Definition *effect = find_effect(book, definition->own, name->text);
    if (!effect)
        unknown_name(book->report, name, "effect", name->text,
                     rulebook_names(book, &MH_SECTIONS[SECTION_PROPERTIES]));
    return effect;
}

static int first_round_amount(const Definition *definition, const char *key)
{
    for (; definition; definition = definition->model)
        if (node_get(definition->node, key))
            return node_int(definition->node, key);
    return 0;
}

/* A key that is short for a row. It stands in for its model's, whose row it has already. */
static bool read_first_round(Rulebook *book, Definition *definition, const char *key,
                             const char *stat, int least, int most)
{
    const Node *node = node_get(definition->node, key);
    int amount = 0;
    if (!node || !read_int(node, least, most, &amount, book->report))
        return !node;
    amount -= first_round_amount(definition->model, key);
    const char *row = arena_format(book->arena, "%+d %s if melee, first round", amount, stat);
    return amount == 0 ||
           definition_add_row(book, definition, node_placed(new_text(book->arena, row), node));
}

static bool read_save(Arena *arena, const Node *node, int *save, Report *report)
{
    if (!node)
        return true;
    return (parse_int(arena_copy_n(arena, node->text, strcspn(node->text, "+")), save) &&
            *save >= 2 && *save <= 6) ||
           bad_input(report, node, "save must be from 2 to 6, not \"%s\"", node->text);
}

/* 15, 15+D6, 35+3D6 or 100+D6x10. */
static bool read_cost(Arena *arena, const Node *node, Item *item, Report *report)
{
    enum { DEAREST = 100000 };
    const char *plus = node_is_scalar(node) && node->text[0] ? strchr(node->text + 1, '+') : NULL;
    if (node)
        item->cost_dice = plus ? plus + 1 + strspn(plus + 1, " ") : NULL;
    if (!plus)
        return read_int(node, 0, DEAREST, &item->cost, report);
    const char *die = item->cost_dice + (*item->cost_dice >= '1' && *item->cost_dice <= '9');
    int times = 1;
    return (parse_int(text_trimmed(arena, node->text, (size_t)(plus - node->text)), &item->cost) &&
            item->cost >= 0 && item->cost <= DEAREST && tolower((unsigned char)die[0]) == 'd' &&
            die[1] == '6' && (!die[2] || (die[2] == 'x' && parse_int(die + 3, &times))) &&
            times > 0 && times <= 100) ||
           bad_input(report, node, "cost must be such as 15, 35+3D6 or 100+D6x10, not \"%s\"",
                     node->text);
}

static bool read_use(const Node *node, Item *item, Report *report)
{
    static const char *const USES[] = {NULL, "vial", "drug", "profile"};
    int use = (int)item->use;
    bool is_read = read_name(node, "use", NAMES_OF(USES), &use, report);
    item->use = (Use)use;
    return is_read;
}

static bool read_numbers(const Rulebook *book, const Node *node, Item *item)
{
    Report *report = book->report;
    return read_cost(book->arena, node_get(node, "cost"), item, report) &&
           read_int(node_get(node, "rare"), 0, 12, &item->rare, report) &&
           read_int(node_get(node, "strength"), -MAX_STRENGTH, MAX_STRENGTH, &item->strength,
                    report) &&
           read_int(node_get(node, "save modifier"), -6, 6, &item->save_modifier, report) &&
           read_int(node_get(node, "attacks"), 0, 5, &item->attacks, report) &&
           read_int(node_get(node, "difficulty"), 0, 12, &item->difficulty, report) &&
           read_hundredths(node_get(node, "range"), 1, MAX_TABLE_SIDE, &item->range, report) &&
           read_save(book->arena, node_get(node, "save"), &item->save, report) &&
           read_use(node_get(node, "used as"), item, report) &&
           read_text(node_get(node, "list"), &item->list, report);
}

/* It starts as a copy of the first that it is like. */
static bool read_item(Rulebook *book, Definition *definition, const Definition *model)
{
    static const ItemKind KINDS[SECTIONS] = {MELEE_WEAPON,
                                             ARMOUR,
                                             OTHER_GEAR,
                                             SKILL,
                                             SPELL,
                                             [SECTION_ATTACKS] = MELEE_WEAPON,
                                             [SECTION_MAKES] = MELEE_WEAPON};
    const Node *node = definition->node;
    Item *item = definition_begin_own(book, definition, sizeof *item);
    if (!item)
        return false;
    if (!model || !model->own)
        item->kind = KINDS[definition->section - MH_SECTIONS];
    item->name = definition->name;
    item->definition = definition;
    if (node->kind != NODE_MAP)
        return item->kind != SPELL || mh_read_spell(book, definition, item);
    if (!read_numbers(book, node, item) ||
        !read_first_round(book, definition, "first round strength", "strength", -MAX_STRENGTH,
                          MAX_STRENGTH) ||
        !read_first_round(book, definition, "first round attacks", "attacks", 0, 5) ||
        !definition_include_listed(book, definition, "effects", need_effect))
        return false;
    definition->stands_alone = mh_does(item, IS_A_BEAST);
    if (item->kind == MELEE_WEAPON && item->range > 0)
        item->kind = MISSILE_WEAPON;
    return item->kind != SPELL || mh_read_spell(book, definition, item);
}

const Section MH_SECTIONS[SECTIONS] = {
    [SECTION_WEAPONS] = {"weapons",
                         SECTION_KEYS("cost", "rare", "effects", "strength", "first round strength",
                                      "save modifier", "attacks", "first round attacks", "range"),
                         .read = read_item},
    [SECTION_ARMOUR] = {"armour", SECTION_KEYS("cost", "rare", "effects", "save"),
                        .read = read_item},
    [SECTION_GEAR] = {"gear",
                      SECTION_KEYS("cost", "used as", "shares", "rare", "effects", "attack",
                                   "leaves out"),
                      .read = read_item},
    [SECTION_SKILLS] = {"skills",
                        SECTION_KEYS("cost", "used as", "effects", "list", "attack", "wields",
                                     "shares", "leaves out"),
                        .is_personal = true, .read = read_item},
    [SECTION_SPELLS] = {"spells", MH_SPELL_KEYS, .may_last = true, .read = read_item},
    [SECTION_ATTACKS] = {"attacks", SECTION_KEYS("effects", "strength", "save modifier", "attacks"),
                         .is_apart = true, .read = read_item},
    [SECTION_PROPERTIES] = {"properties", .is_apart = true},
    [SECTION_MAKES] = {"makes", SECTION_KEYS("cost", "rare", "effects", "save modifier"),
                       .is_apart = true, .read = read_item},
};
