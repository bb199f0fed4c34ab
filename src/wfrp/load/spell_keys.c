/* The keys of a spell's definition. */
#include "wfrp/actions/actions.h"
#include "wfrp/load/load.h"

#include <stdlib.h>

/* A sum of terms such as 3, 1d10, Mag and 6 Mag. */
static bool parse_amount(Arena *arena, const char *text, Amount *amount)
{
    int sums[3] = {0};
    for (const char *at = text;; at++) {
        size_t length = strcspn(at, "+");
        const char *term = plain_name(arena, arena_copy_n(arena, at, length));
        char *unit = NULL;
        long count = strtol(term, &unit, 10);
        static const char *const UNITS[] = {"d10", "mag", ""};
        int kind = 0;
        unit += *unit == 'x';
        while (kind < COUNT_OF(UNITS) && strcmp(unit, UNITS[kind]) != 0)
            kind++;
        if (kind == COUNT_OF(UNITS) || !*term || count > INT8_MAX || memchr(at, '-', length))
            return false;
        sums[kind] += unit == term ? 1 : (int)count;
        at += length;
        if (!*at)
            break;
    }
    *amount = (Amount){(int8_t)sums[0], (int8_t)sums[1], (int8_t)sums[2]};
    return sums[0] <= 3 && sums[1] <= 10 && sums[2] <= 100 && is_any(*amount);
}

static bool read_amount(const Rulebook *book, const Node *node, Amount *amount)
{
    return !node || parse_amount(book->arena, node->text, amount) ||
           bad_input(book->report, node,
                     "%s must be a number from 1 to 100, up to 3d10, up to 10 Mag, or a sum such "
                     "as 1d10+Mag",
                     node->key);
}

static bool read_range(const Rulebook *book, const Node *node, Spell *spell)
{
    const Node *range = node_get(node, "range");
    if (range)
        spell->touch = same_name(range->text, "touch");
    if ((!spell->touch && !read_int(range, 0, MOST_YARDS, &spell->range, book->report)) ||
        !read_bool(node_get(node, "touch"), &spell->touch, book->report) ||
        !read_int(node_get(node, "area"), 0, FURTHEST, &spell->area, book->report))
        return false;
    if (spell->area && spell->touch)
        return bad_input(book->report, node,
                         "the spell \"%s\" cannot have both an area and a touch", spell->name);
    if (range || spell->definition->model || spell->touch)
        return true;
    spell->range = MOST_YARDS;
    return !takes_wounds(spell) ||
           bad_input(book->report, node, "the spell \"%s\" needs a range, in yards or `touch`",
                     spell->name);
}

static bool read_harm(const Rulebook *book, const Node *node, Spell *spell)
{
    Report *report = book->report;
    const Node *missiles = node_get(node, "missiles");
    int location = (int)spell->location;
    int resisted_by = spell->resisted_by - 1;
    if (!does_damage(spell) && node_get(node, "damage"))
        spell->missiles = (Amount){.flat = 1};
    if (!read_int(node_get(node, "damage"), -MOST_DAMAGE, MOST_DAMAGE, &spell->damage, report) ||
        !read_amount(book, missiles, &spell->missiles) ||
        !read_name(node_get(node, "location"), "location", names_until_null(wfrp_location_names),
                   &location, report) ||
        !read_amount(book, node_get(node, "drains"), &spell->drains) ||
        !read_bool(node_get(node, "feeds"), &spell->feeds_caster, report) ||
        !read_amount(book, node_get(node, "stuns"), &spell->stuns) ||
        !read_name(node_get(node, "resisted by"), "characteristic",
                   (Names){wfrp_characteristic_names, sizeof(const char *), FEL + 1}, &resisted_by,
                   report))
        return false;
    spell->location = (Location)location;
    spell->resisted_by = resisted_by + 1;
    return spell->missiles.flat <= MAX_ATTACKS ||
           bad_input(report, missiles, "missiles must be from 1 to %d", MAX_ATTACKS);
}

static bool read_tags(Rulebook *book, const Node *node, Tags *tags)
{
    Definition holder = {.name = node ? node->key : ""};
    if (!definition_add_tags(book, &holder, node))
        return false;
    *tags = node ? holder.tags : *tags;
    return true;
}

static bool read_deeds(Rulebook *book, const Node *node, Spell *spell)
{
    const Node *deeds = read_list(book->arena, node_get(node, "does"), book->report);
    EACH_NODE (name, deeds) {
        int deed = 0;
        if (!read_name(name, "deed of a spell", NAMES_OF(wfrp_deed_names), &deed, book->report))
            return false;
        spell->deeds |= 1U << deed;
    }
    const Node *weapon = node_get(node, "conjures");
    const Section *weapons = &WFRP_SECTIONS[SECTION_WEAPONS];
    if (weapon)
        spell->conjures = rulebook_find_in(book, weapons, plain_name(book->arena, weapon->text));
    if (weapon && !spell->conjures)
        return unknown_name(book->report, weapon, "weapon", weapon->text,
                            rulebook_names(book, weapons));
    return deeds && read_amount(book, node_get(node, "heals"), &spell->heals) &&
           read_amount(book, node_get(node, "rounds"), &spell->rounds) &&
           read_bool(node_get(node, "once"), &spell->is_once, book->report) &&
           read_tags(book, node_get(node, "only"), &spell->only) &&
           read_tags(book, node_get(node, "except"), &spell->except);
}

static bool harms(const Spell *spell)
{
    return takes_wounds(spell) || is_any(spell->stuns) || spell->resisted_by ||
           does(spell, MAKES_DROP) || does(spell, KNOCKS_DOWN);
}

/* With no range it is for the caster, and with any harm for whom it strikes. */
static bool read_affects(Report *report, const Definition *definition, Spell *spell)
{
    static const char *const AFFECTS[] = {NULL, "caster", "friend", "enemy"};
    const Node *node = definition->node;
    spell->leaves_effect |=
        definition->row_count > 0 || node_get(node, "tags") || spell->is_once || spell->conjures;
    if (!spell->leaves_effect && !harms(spell) && !is_any(spell->heals) && !spell->deeds)
        return true;
    int affects = (int)spell->affects;
    if (affects == AFFECTS_NOBODY && harms(spell))
        affects = AFFECTS_ENEMY;
    else if (affects == AFFECTS_NOBODY && !spell->touch && spell->range == MOST_YARDS)
        affects = AFFECTS_CASTER;
    else if (affects == AFFECTS_NOBODY && (is_any(spell->heals) || spell->deeds))
        affects = AFFECTS_FRIEND;
    if (!read_name(node_get(node, "affects"), "fighter to affect", NAMES_OF(AFFECTS), &affects,
                   report))
        return false;
    spell->affects = (Affects)affects;
    if (affects == AFFECTS_NOBODY)
        return bad_input(report, node, "say whom the spell \"%s\" affects: caster, friend or enemy",
                         spell->name);
    return affects != AFFECTS_FRIEND || !harms(spell) ||
           bad_input(report, node, "the spell \"%s\" cannot both hurt an enemy and affect a friend",
                     spell->name);
}

/* Its qualities and its tradition become tags, which rows ask about with `weapon is`. */
static bool read_lore(Rulebook *book, Definition *definition, Spell *spell)
{
    static const char *const TAGS[TRADITIONS] = {"arcane", "divine", "dark"};
    const Node *lore = node_get(definition->node, "lore");
    const DataEntry *known = lore ? wfrp_lore_named(book->arena, lore->text) : NULL;
    if (lore && !known)
        return unknown_name(book->report, lore, "lore", lore->text,
                            wfrp_names_in(book->arena, "lores"));
    if (known) {
        spell->lore = known->name;
        spell->tradition = (Tradition)names_find(NAMES_OF(TAGS), node_text(known->node, "kind"));
        if (!definition_add_tags(book, definition, node_get(known->node, "kind")) ||
            !definition_add_tags(book, definition, new_text(book->arena, known->name)))
            return false;
    } else if (tags_have(definition->tags, rulebook_intern(book, TAGS[DIVINE]))) {
        spell->tradition = DIVINE;
    }
    const Node *qualities =
        read_list(book->arena, node_get(definition->node, "qualities"), book->report);
    EACH_NODE (name, qualities)
        if (!wfrp_need_quality(book, name))
            return false;
    return qualities && definition_add_tags(book, definition, qualities);
}

bool wfrp_read_spell(Rulebook *book, Definition *definition, const Definition *model)
{
    const Node *node = definition->node;
    Report *report = book->report;
    Spell *spell = wfrp_begin_own(book, definition, sizeof *spell);
    if (!spell)
        return false;
    if (!model && !node_get(node, "casting number"))
        return bad_input(report, node, "the spell \"%s\" needs a casting number, or `like`",
                         definition->name);
    spell->name = definition->name;
    spell->definition = definition;
    spell->location = model ? spell->location : LOCATIONS;
    if (!read_int(node_get(node, "casting number"), 1, 100, &spell->casting_number, report) ||
        !wfrp_read_time(book, node_get(node, "time"), &spell->time) ||
        !read_int(node_get(node, "ingredient"), 0, 10, &spell->ingredient, report) ||
        !read_text(node_get(node, "effect"), &spell->effect, report) ||
        !read_harm(book, node, spell) || !read_range(book, node, spell) ||
        !read_deeds(book, node, spell) || !read_affects(report, definition, spell) ||
        !read_lore(book, definition, spell))
        return false;
    spell->time = most(HALF_ACTION, spell->time);
    if (spell->effect)
        spell->effect = text_trimmed(book->arena, spell->effect, strlen(spell->effect));
    else if (!spell->affects)
        spell->effect = "its effect";
    return true;
}
