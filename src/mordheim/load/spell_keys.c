/* The keys of a spell's definition, read and put into words. */
#include <ctype.h>
#include <string.h>

#include "mordheim/load/load.h"
#include "mordheim/state/spell.h"
#include "text/phrase.h"
#include "text/read.h"

const char *const MH_SPELL_KEYS[] = {"difficulty",
                                     "range",
                                     "hits",
                                     "strength",
                                     "save modifier",
                                     "affects",
                                     "list",
                                     "prayer",
                                     "no save",
                                     "rolls to hit",
                                     "splits",
                                     "splash",
                                     "splash strength",
                                     "only",
                                     "spares",
                                     "harder on",
                                     "leaves out",
                                     "test",
                                     "does",
                                     "not",
                                     "until",
                                     "once",
                                     "on caster",
                                     "summons",
                                     NULL};

static const char *const AFFECTS[AFFECTS_KINDS] = {NULL,
                                                   "caster",
                                                   "friend",
                                                   "anybody",
                                                   "enemy",
                                                   "enemy in sight",
                                                   "nearest enemy",
                                                   "first in path",
                                                   "all enemies",
                                                   "all others",
                                                   "all"};
static const char *const DEED_NAMES[DEEDS] = {
    "wound", "drain", "injure", "stun",  "heal", "flee",   "push",      "lure",
    "boon",  "raise", "march",  "rouse", "fly",  "charge", "slip away", "recoil"};
static const char *const UNTIL[UNTIL_KINDS] = {
    NULL,      "next turn",         "next shooting phase", "down",
    "wounded", "failed leadership", "passed leadership",   "it fades"};
static const char *const TESTS[RESISTING_KINDS] = {NULL, "S", "T", "Ld", "fear"};
static const char *const BARRED[BARRED_KINDS] = {NULL, "in melee", "at one in melee"};

enum { MOST_HITS = 20, MOST_HIT_DICE = 4 };

/* 2, D3, 2D6 or D6+2. */
static bool read_hits(const Node *node, Spell *spell, Report *report)
{
    if (!node)
        return true;
    const char *text = node->text;
    bool is_counted = *text >= '1' && *text <= '0' + MOST_HIT_DICE;
    spell->hits = spell->hit_dice = spell->hit_die = 0;
    if (tolower((unsigned char)text[is_counted]) != 'd')
        return read_int(node, 1, MOST_HITS, &spell->hits, report);
    const char *die = text + is_counted + 1;
    spell->hit_dice = is_counted ? *text - '0' : 1;
    spell->hit_die = *die - '0';
    if ((*die == '3' || *die == '6') &&
        (!die[1] || (die[1] == '+' && parse_int(die + 2, &spell->hits) && spell->hits >= 0 &&
                     spell->hits <= MOST_HITS)))
        return true;
    return bad_input(report, node, "hits must be such as 2, D3, 2D6 or D6+2, not \"%s\"", text);
}

static bool read_tags(Rulebook *book, const Node *node, Tags *tags)
{
    Definition holder = {.name = "this list"};
    if (!node || !definition_add_tags(book, &holder, node))
        return !node;
    *tags = holder.tags;
    return true;
}

static bool read_deeds(Rulebook *book, const Node *node, Spell *spell)
{
    const Node *names = node ? read_list(book->arena, node, book->report) : NULL;
    EACH_NODE (name, names) {
        int deed = 0;
        if (!read_name(name, "deed", NAMES_OF(DEED_NAMES), &deed, book->report))
            return false;
        spell->deeds |= 1U << deed;
    }
    return names || !node;
}

static bool read_words(const Node *node, Spell *spell, Report *report)
{
    int affects = (int)spell->affects;
    int until = (int)spell->until;
    int test = (int)spell->test;
    int barred = (int)spell->barred;
    bool is_read = read_name(node_get(node, "affects"), "fighter to affect", NAMES_OF(AFFECTS),
                             &affects, report) &&
                   read_name(node_get(node, "until"), "end", NAMES_OF(UNTIL), &until, report) &&
                   read_name(node_get(node, "test"), "test", NAMES_OF(TESTS), &test, report) &&
                   read_name(node_get(node, "not"), "bar", NAMES_OF(BARRED), &barred, report);
    spell->affects = (Affects)affects;
    spell->until = (Until)until;
    spell->test = (Resisting)test;
    spell->barred = (Barred)barred;
    return is_read;
}

static bool read_keys_of(Rulebook *book, const Node *node, Spell *spell)
{
    Report *report = book->report;
    const char *type = NULL;
    if (node_get(node, "summons"))
        spell->summons = node_get(node, "summons");
    return read_text(spell->summons, &type, report) &&
           read_hits(node_get(node, "hits"), spell, report) && read_words(node, spell, report) &&
           read_bool(node_get(node, "prayer"), &spell->is_prayer, report) &&
           read_bool(node_get(node, "no save"), &spell->no_save, report) &&
           read_bool(node_get(node, "rolls to hit"), &spell->rolls_to_hit, report) &&
           read_bool(node_get(node, "splits"), &spell->splits, report) &&
           read_bool(node_get(node, "once"), &spell->once, report) &&
           read_bool(node_get(node, "on caster"), &spell->effect_on_caster, report) &&
           read_int(node_get(node, "splash"), 1, MAX_REACH, &spell->splash, report) &&
           read_int(node_get(node, "splash strength"), 1, 10, &spell->splash_strength, report) &&
           read_tags(book, node_get(node, "only"), &spell->only) &&
           read_tags(book, node_get(node, "spares"), &spell->spares) &&
           read_tags(book, node_get(node, "harder on"), &spell->harder_on) &&
           read_deeds(book, node_get(node, "does"), spell);
}

static bool find_boons(Rulebook *book, Spell *spell)
{
    for (int stat = STAT_M; stat <= STAT_LD; stat++) {
        const char *name =
            arena_format(book->arena, "boon of %s", book->words->subjects[stat].name);
        spell->boons[stat - STAT_M] =
            rulebook_find_in(book, &EFFECTS_SECTION, plain_name(book->arena, name));
    }
    return book->report->status == FRAY_DONE;
}

/* One who fell in this turn or the last can be raised. */
static bool make_memory(Rulebook *book, const Item *item, Spell *spell)
{
    bool raises = mh_spell_does(item, DEED_RAISE);
    if (!raises && !spell->once)
        return true;
    Definition *memory = ARENA_NEW(book->arena, Definition, 1);
    if (!memory)
        return out_of_memory(book->report);
    *memory = (Definition){
        arena_format(book->arena, raises ? "one to raise by %s" : "%s used", item->name),
        &EFFECTS_SECTION, item->definition->node, .progress = READ,
        .lasts = raises ? 2 : UNTIL_ENDED};
    spell->memory = memory;
    return true;
}

static bool make_harder(Rulebook *book, const Item *item, Spell *spell)
{
    if (spell->harder_on.count == 0)
        return true;
    Item *harder = ARENA_NEW(book->arena, Item, 1);
    if (!harder)
        return out_of_memory(book->report);
    *harder = *item;
    harder->strength += 2;
    spell->harder = harder;
    return true;
}

static const char *fault_of(const Item *item)
{
    const Spell *spell = item->spell;
    if (spell->affects == AFFECTS_NOBODY)
        return "needs `affects`, to say whom: such as caster, friend or enemy";
    if (item->range == 0 && !mh_is_area(item) &&
        (spell->affects > AFFECTS_CASTER || mh_moves_caster(item)))
        return "needs a range";
    if (spell->affects == AFFECTS_FRIEND && mh_spell_hits(item))
        return "has one target, and cannot both hit an enemy and affect a friend";
    if (mh_moves_caster(item) && spell->affects != AFFECTS_CASTER)
        return "moves its caster, so it `affects: caster`";
    bool is_for_a_friend = mh_spell_does(item, DEED_RAISE) || mh_spell_does(item, DEED_MARCH);
    if (is_for_a_friend && spell->affects != AFFECTS_FRIEND)
        return "raises or marches somebody, so it `affects: friend`";
    if (mh_spell_does(item, DEED_RAISE) && spell->deeds != 1U << DEED_RAISE)
        return "raises somebody, and can do no other deed";
    return (spell->splash > 0) != (spell->splash_strength > 0)
               ? "needs both splash and splash strength, or neither"
               : NULL;
}

bool mh_read_spell(Rulebook *book, Definition *definition, Item *item)
{
    const Node *node = definition->node;
    Spell *spell = ARENA_NEW(book->arena, Spell, 1);
    if (!spell)
        return out_of_memory(book->report);
    if (item->spell)
        *spell = *item->spell;
    item->spell = spell;
    if (node->kind == NODE_MAP && !definition->model && !node_get(node, "difficulty"))
        return bad_input(book->report, node, "the spell %s needs a difficulty", item->name);
    if (!read_keys_of(book, node, spell))
        return false;
    if (item->strength > 0 && spell->hits + spell->hit_dice == 0)
        spell->hits = 1;
    spell->has_effect |= definition->row_count > 0 || node_get(node, "tags");
    if (spell->is_prayer &&
        !definition_add_tags(book, definition, node_placed(new_text(book->arena, "prayer"), node)))
        return false;
    if (spell->affects == AFFECTS_NOBODY && item->range == 0)
        item->strength = 0;
    if (!spell->has_effect && !spell->deeds && !mh_spell_hits(item)) {
        spell->affects = AFFECTS_NOBODY;
        return true;
    }
    if (spell->affects == AFFECTS_NOBODY && (item->range == 0 || mh_spell_hits(item)))
        spell->affects = item->range == 0 ? AFFECTS_CASTER : AFFECTS_ENEMY_IN_SIGHT;
    const char *fault = fault_of(item);
    if (fault)
        return bad_input(book->report, node, "the spell %s %s", item->name, fault);
    return make_harder(book, item, spell) && make_memory(book, item, spell) &&
           (!mh_spell_does(item, DEED_BOON) || find_boons(book, spell));
}

static void describe_hits(const Item *item, Text *out)
{
    const Spell *spell = item->spell;
    text_add(out, "; ");
    if (spell->hit_dice > 1)
        text_format(out, "%d", spell->hit_dice);
    if (spell->hit_dice > 0)
        text_format(out, "D%d%s", spell->hit_die, spell->hits ? "+" : "");
    if (spell->hits > 0)
        text_format(out, "%d", spell->hits);
    text_format(out, " %s%s of S%d%s", spell->rolls_to_hit ? "shot" : "hit",
                spell->hits == 1 && !spell->hit_dice ? "" : "s", item->strength,
                spell->no_save ? ", with no armour save" : "");
    if (spell->splash > 0)
        text_format(out, ", and one of S%d on all within %d\" of him", spell->splash_strength,
                    spell->splash);
}

void mh_describe_spell(const Item *item, Text *out)
{
    const Spell *spell = item->spell;
    if (item->list)
        text_format(out, "; %s", item->list);
    if (spell->affects != AFFECTS_NOBODY)
        text_format(out, "; on %s", AFFECTS[spell->affects]);
    if (spell->summons)
        text_format(out, "; before the battle, summons D3 of the type %s", spell->summons->text);
    if (spell->test != NO_RESISTING)
        text_format(out, "; unless he passes a %s test", TESTS[spell->test]);
    if (mh_spell_hits(item))
        describe_hits(item, out);
    for (int deed = 0; deed < DEEDS && !item->definition->is_built_in; deed++)
        if (mh_spell_does(item, (Deed)deed))
            text_format(out, "; does %s", DEED_NAMES[deed]);
    if (spell->until != UNTIL_ITS_TIME)
        text_format(out, "; until %s", UNTIL[spell->until]);
    if (spell->once)
        text_add(out, "; once a battle");
}
