/* The keys of WFRP's definitions, which are the same in `define:` and in data/. */
#include "wfrp/load/load.h"

enum { MOST_HALVES = 100 };

/* "half", "full", "2 full" or "free", in half actions. */
bool wfrp_read_time(const Rulebook *book, const Node *node, int *halves)
{
    static const char *const units[] = {"free", "half", "full"};
    if (!node)
        return true;
    Phrase phrase = phrase_new(book->arena, node->text, node);
    int count = 1;
    (void)take_int(&phrase, &count);
    int unit = take_one_of(&phrase, NAMES_OF(units));
    (void)(take_words(&phrase, "action") || take_words(&phrase, "actions"));
    if (unit < 0 || !phrase_done(&phrase) || count < 1 || count > MOST_HALVES / 2)
        return bad_input(book->report, node,
                         "%s must be free, half, full, or a number of them such as `2 full`",
                         node->key);
    *halves = count * unit;
    return true;
}

/* 3, SB or SB+1. */
static bool read_damage(const Rulebook *book, const Node *node, Weapon *weapon)
{
    if (!node)
        return true;
    Text squeezed = {.arena = book->arena};
    for (const char *at = node->text; *at; at++)
        text_add_n(&squeezed, at, *at != ' ');
    const char *text = text_string(&squeezed);
    weapon->adds_sb = (text[0] == 'S' || text[0] == 's') && (text[1] == 'B' || text[1] == 'b');
    text += weapon->adds_sb ? 2 : 0;
    weapon->damage = 0;
    if ((weapon->adds_sb && !*text) ||
        (parse_int(text, &weapon->damage) && weapon->damage >= -MOST_DAMAGE &&
         weapon->damage <= MOST_DAMAGE))
        return true;
    return bad_input(book->report, node, "damage must be such as 3, SB or SB+1, and within %d",
                     MOST_DAMAGE);
}

/* 16/32, [16, 32], or 8 with no long range. */
static bool read_ranges(const Rulebook *book, const Node *node, Weapon *weapon)
{
    if (!node)
        return true;
    const char *text = node->text;
    if (node->kind == NODE_LIST && node->count == 2)
        text = arena_format(book->arena, "%s/%s", node->first->text, node->last->text);
    size_t length = strcspn(text, "/");
    bool is_read = parse_int(arena_copy_n(book->arena, text, length), &weapon->short_range);
    weapon->long_range = weapon->short_range;
    if (text[length] && strcmp(text + length, "/-") != 0)
        is_read = is_read && parse_int(text + length + 1, &weapon->long_range);
    if (is_read && weapon->short_range > 0 && weapon->long_range >= weapon->short_range &&
        weapon->long_range <= MOST_YARDS)
        return true;
    return bad_input(book->report, node,
                     "range must be the short and the long range in yards, such as 16/32");
}

const Definition *wfrp_need_quality(Rulebook *book, const Node *name)
{
    const Section *section = &WFRP_SECTIONS[SECTION_QUALITIES];
    const Definition *quality =
        rulebook_find_in(book, section, plain_name(book->arena, name->text));
    if (!quality)
        unknown_name(book->report, name, "quality", name->text, rulebook_names(book, section));
    return quality;
}

static const Definition *need_quality(Rulebook *book, const Definition *weapon, const Node *name)
{
    (void)weapon;
    return wfrp_need_quality(book, name);
}

void *wfrp_begin_own(Rulebook *book, Definition *definition, size_t size)
{
    const Definition *model = definition->model;
    if (model && model->section != definition->section) {
        const Node *like = node_get(definition->node, "like");
        bad_input(book->report, like ? like : definition->node,
                  "%.80s is under %s, so it cannot be like %.80s, which is under %s",
                  definition->name, definition->section->name, model->name, model->section->name);
        return NULL;
    }
    return definition_begin_own(book, definition, size);
}

static bool read_weapon(Rulebook *book, Definition *definition, const Definition *model)
{
    const Node *node = definition->node;
    Weapon *weapon = wfrp_begin_own(book, definition, sizeof *weapon);
    if (!weapon)
        return false;
    if (!model && !node_get(node, "damage"))
        return bad_input(book->report, node, "the weapon \"%s\" needs a damage, or `like`",
                         definition->name);
    if (!read_damage(book, node_get(node, "damage"), weapon) ||
        !definition_include_listed(book, definition, "qualities", need_quality))
        return false;
    weapon->reload = model ? weapon->reload : HALF_ACTION;
    weapon->name = weapon->kind = definition->name;
    weapon->definition = definition;
    weapon->phrase = NULL;
    weapon->takes_two_hands = definition_has(definition, TWO_HANDS);
    weapon->needs_mount = definition_has(definition, FOR_A_RIDER);
    weapon->is_natural = definition_has(definition, IS_NATURAL);
    weapon->is_unarmed = definition_has(definition, IS_UNARMED);
    weapon->is_shield = definition_has(definition, IS_SHIELD);
    weapon->is_for_off_hand = definition_has(definition, FOR_THE_OFF_HAND);
    weapon->is_pistol = definition_has(definition, IS_PISTOL);
    weapon->serves_as_spear = definition_has(definition, OR_AS_SPEAR);
    weapon->snares = definition_has(definition, SNARES);
    weapon->does_no_damage = definition_has(definition, DOES_NO_DAMAGE);
    weapon->is_experimental = definition_has(definition, IS_EXPERIMENTAL);
    if (!read_ranges(book, node_get(node, "range"), weapon))
        return false;
    weapon->is_shrapnel = is_missile(weapon) && definition_has(definition, IS_SHRAPNEL);
    return read_int(node_get(node, "area"), 0, FURTHEST, &weapon->area, book->report) &&
           read_text(node_get(node, "ammunition"), &weapon->ammunition, book->report) &&
           wfrp_read_time(book, node_get(node, "reload"), &weapon->reload) &&
           read_int(node_get(node, "magazine"), 0, 99, &weapon->magazine, book->report) &&
           read_text(node_get(node, "phrase"), &weapon->phrase, book->report);
}

/* A number, of one `layer`; or for a suit, a number for each layer. */
static bool read_points(Report *report, const Node *node, Armour *armour)
{
    static const char *const layers[LAYERS] = {"leather", "mail", "plate"};
    const Node *given = node_get(node, "points");
    int layer = armour->points[PLATE] ? PLATE : armour->points[MAIL] != 0;
    int points = armour->points[LEATHER] + armour->points[MAIL] + armour->points[PLATE];
    if (!given && !node_get(node, "layer"))
        return true;
    memset(armour->points, 0, sizeof armour->points);
    if (!node_is(given, NODE_MAP)) {
        bool is_read =
            read_name(node_get(node, "layer"), "layer", NAMES_OF(layers), &layer, report) &&
            read_int(given, 0, MAX_ARMOUR, &points, report);
        armour->points[is_read ? layer : LEATHER] = points;
        return is_read;
    }
    if (node_get(node, "layer"))
        return bad_input(report, node_get(node, "layer"), "these points name their own layers");
    for (layer = 0; layer < LAYERS; layer++)
        if (!read_int(node_get(given, layers[layer]), 0, MAX_ARMOUR, &armour->points[layer],
                      report))
            return false;
    return read_keys(given, "points", NAMES_OF(layers), report);
}

static bool read_armour(Rulebook *book, Definition *definition, const Definition *model)
{
    const Node *node = definition->node;
    Report *report = book->report;
    Armour *armour = wfrp_begin_own(book, definition, sizeof *armour);
    if (!armour)
        return false;
    if (!model && !node_get(node, "points") && definition->row_count == 0)
        return bad_input(report, node, "the armour \"%s\" needs points, or `like`",
                         definition->name);
    int agility = -armour->agility;
    int movement = -armour->movement;
    const Node *covers = read_list(book->arena, node_get(node, "covers"), report);
    if (!covers || !read_points(report, node, armour) ||
        !read_int(node_get(node, "Ag"), -100, 0, &agility, report) ||
        !read_int(node_get(node, "M"), -10, 0, &movement, report))
        return false;
    unsigned covered = 0;
    EACH_NODE (part, covers)
        if (!wfrp_read_body_part(part, part->text, &covered, report))
            return false;
    if (covered || !armour->covers)
        armour->covers = covered ? covered : (1U << LOCATIONS) - 1;
    armour->name = definition->name;
    armour->agility = -agility;
    armour->movement = -movement;
    return true;
}

static bool read_skill(Rulebook *book, Definition *definition, const Definition *model)
{
    const Node *node = definition->node;
    Skill *skill = wfrp_begin_own(book, definition, sizeof *skill);
    if (!skill)
        return false;
    int characteristic = model ? (int)skill->characteristic : INT;
    Names percentages = {wfrp_characteristic_names, sizeof(const char *), FEL + 1};
    skill->name = definition->name;
    skill->definition = definition;
    skill->halves = model ? skill->halves : FULL_ACTION;
    if (!read_name(node_get(node, "characteristic"), "characteristic", percentages, &characteristic,
                   book->report) ||
        !read_bool(node_get(node, "advanced"), &skill->advanced, book->report) ||
        !wfrp_read_time(book, node_get(node, "time"), &skill->halves))
        return false;
    skill->characteristic = (Characteristic)characteristic;
    return skill->halves <= FULL_ACTION ||
           bad_input(book->report, node_get(node, "time"), "a skill's time is free, half or full");
}

const Section WFRP_SECTIONS[SECTIONS] = {
    [SECTION_WEAPONS] = {"weapons",
                         SECTION_KEYS("damage", "qualities", "range", "reload", "magazine", "area",
                                      "ammunition", "phrase"),
                         .read = read_weapon},
    [SECTION_ARMOUR] = {"armour", SECTION_KEYS("points", "covers", "layer", "Ag", "M"),
                        .read = read_armour},
    [SECTION_SPELLS] = {"spells",
                        SECTION_KEYS("casting number", "time", "range", "area", "touch", "damage",
                                     "missiles", "ingredient", "effect", "affects", "lore",
                                     "qualities", "location", "drains", "feeds", "heals", "stuns",
                                     "does", "resisted by", "only", "except", "once", "rounds",
                                     "conjures"),
                        .may_last = true, .read = wfrp_read_spell},
    [SECTION_SKILLS] = {"skills", SECTION_KEYS("characteristic", "advanced", "time"),
                        .is_personal = true, .read = read_skill},
    [SECTION_TALENTS] = {"talents", .is_personal = true},
    [SECTION_QUALITIES] = {"qualities", .is_apart = true},
};
