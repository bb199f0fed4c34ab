/* The spells that a fighter knows: those that he lists, and those that his talents give him. */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/load/load.h"

const DataEntry *wfrp_lore_named(Arena *arena, const char *name)
{
    Phrase phrase = phrase_new(arena, name, NULL);
    (void)take_words(&phrase, "the");
    (void)take_words(&phrase, "lore of");
    (void)take_words(&phrase, "the");
    const char *plain = plain_name(arena, phrase_rest(&phrase));
    const DataEntry *spelling = data_find(&WFRP2E_DATA, "lore spellings", plain);
    return data_find(&WFRP2E_DATA, "lores",
                     spelling ? plain_name(arena, spelling->node->text) : plain);
}

static bool may_reach(const Setup *setup, int who, const Spell *spell, int other)
{
    if (spell->affects == AFFECTS_CASTER)
        return other == who;
    return are_enemies(setup, who, other) == is_hostile(spell) ||
           (is_hostile(spell) && spell->area);
}

static bool make_ready_for(const Loader *loader, int who, const Node *at, const Spell *spell)
{
    Setup *setup = loader->setup;
    for (int other = 0; spell->leaves_effect && other < setup->fighter_count; other++)
        if (may_reach(setup, who, spell, other) &&
            !allow_effect(setup, other, spell->definition, at))
            return false;
    for (const Definition *has = spell->definition; has; has = has->model) {
        EACH_NODE (name,
                   read_list(loader->arena, node_get(has->node, "qualities"), loader->report)) {
            const Definition *quality = wfrp_need_quality(setup->rulebook, name);
            if (!quality || !give_rule(setup, who, quality, ALWAYS_HIS, at))
                return false;
        }
    }
    return true;
}

static bool add_spell(const Loader *loader, int who, const Node *at, const Spell *spell)
{
    Warrior *warrior = &loader->muster->warriors[who];
    if (!warrior->spells)
        warrior->spells = ARENA_NEW(loader->arena, Spell, MAX_SPELLS);
    if (!warrior->spells)
        return out_of_memory(loader->report);
    if (names_find(NAMES_IN(warrior->spells, warrior->spell_count), spell->name) >= 0)
        return true;
    if (warrior->spell_count == MAX_SPELLS)
        return bad_input(loader->report, at, "a fighter is over the limit of %d spells",
                         MAX_SPELLS);
    warrior->spells[warrior->spell_count++] = *spell;
    return make_ready_for(loader, who, at, spell);
}

bool wfrp_learn_spell(const Loader *loader, int who, const Node *at, const Spell *spell)
{
    if (spell->effect)
        note_not_modelled(loader->setup, who,
                          arena_format(loader->arena, "the effect of %s", spell->name));
    return add_spell(loader, who, at, spell);
}

/* "Wall of Thorns (14)": Fray makes its casting roll, and the GM does the rest. */
bool wfrp_learn_strange_spell(const Loader *loader, int who, const Node *at, const char *name,
                              int casting_number)
{
    Definition *definition = ARENA_NEW(loader->arena, Definition, 1);
    if (!definition)
        return out_of_memory(loader->report);
    *definition = (Definition){name, &WFRP_SECTIONS[SECTION_SPELLS], at, .progress = READ};
    return wfrp_learn_spell(loader, who, at,
                            &(Spell){name, definition, .casting_number = casting_number,
                                     .time = HALF_ACTION, .range = MOST_YARDS,
                                     .location = LOCATIONS, .effect = "its effect"});
}

static bool is_of_lore(Arena *arena, const Node *spell, const DataEntry *lore)
{
    return node_get(spell, "lore") && wfrp_lore_named(arena, node_text(spell, "lore")) == lore;
}

/* A club's spell of the same name takes the place of the game's, and its further ones follow. */
static bool learn_lore(const Loader *loader, int who, const Node *at, const DataEntry *lore)
{
    Rulebook *book = loader->setup->rulebook;
    const Section *section = &WFRP_SECTIONS[SECTION_SPELLS];
    bool leaves_some = false;
    for (int i = 0; i < WFRP2E_DATA.count + book->club_count; i++) {
        const DataEntry *entry = i < WFRP2E_DATA.count ? &WFRP2E_DATA.entries[i] : NULL;
        const Definition *spell = entry ? NULL : &book->club[i - WFRP2E_DATA.count];
        if (entry ? strcmp(entry->section, section->name) != 0 ||
                        !same_name(node_text(entry->node, "lore"), lore->name)
                  : spell->section != section || !is_of_lore(loader->arena, spell->node, lore))
            continue;
        spell = entry ? rulebook_find_in(book, section, entry->plain) : spell;
        if (!spell || !add_spell(loader, who, at, spell->own))
            return false;
        leaves_some = leaves_some || ((const Spell *)spell->own)->effect;
    }
    if (leaves_some)
        note_not_modelled(loader->setup, who,
                          arena_format(loader->arena, "the spells of %s that the GM applies",
                                       node_text(lore->node, "title")));
    return true;
}

static bool learn_one(Loader *loader, int who, const Node *at, const char *talent, const char *name)
{
    Arena *arena = loader->arena;
    bool is_petty = same_name(talent, "petty magic");
    const Term *term = same_name(talent, "lesser magic") ? wfrp_find_term(loader, name) : NULL;
    if (term && term->kind == TERM_SPELL)
        return wfrp_learn_spell(loader, who, at, term->definition->own);
    const DataEntry *lore =
        wfrp_lore_named(arena, is_petty ? arena_format(arena, "petty %s", name) : name);
    if (lore && !same_name(talent, "lesser magic") && !same_name(lore->name, "lesser"))
        return learn_lore(loader, who, at, lore);
    note_not_modelled(loader->setup, who,
                      *name ? arena_format(arena, "the spells of %s (%s)", talent, name)
                            : arena_format(arena, "the spells of %s, which names none", talent));
    return true;
}

/* "Lesser Magic (Dispel, Aethyric Armour)" names two. */
bool wfrp_learn_talent(Loader *loader, int who, const Node *at, const Printed *printed)
{
    const char *talent = printed->term->name;
    if (wfrp_lore_named(loader->arena, printed->bracket))
        return learn_one(loader, who, at, talent, printed->bracket);
    for (const char *rest = printed->bracket;; rest++) {
        size_t length = strcspn(rest, ",;");
        const char *joint = strstr(rest, " and ");
        bool is_joined = joint && (size_t)(joint - rest) < length;
        length = is_joined ? (size_t)(joint - rest) : length;
        if (!learn_one(loader, who, at, talent, text_trimmed(loader->arena, rest, length)))
            return false;
        rest += length + (is_joined ? strlen(" and") : 0);
        if (!*rest)
            return true;
    }
}

bool wfrp_prepare_caster(const Loader *loader, int who)
{
    Setup *setup = loader->setup;
    if (wfrp_most_casting_dice(setup, who) < 2)
        return true;
    if (!setup->switches[SWITCH_CURSE_IS_PLAYED]) {
        note_not_modelled(setup, who, "the Curse (so the odds flatter casters)");
        return true;
    }
    note_not_modelled(setup, who, "the daemons of a Curse (so the odds flatter casters)");
    for (int index = 0; wfrp_curse_effect(index); index++)
        if (!wfrp_allow_effect_named(loader, who, wfrp_curse_effect(index)))
            return false;
    return true;
}
