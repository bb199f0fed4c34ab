/* Spells as rosters write them, and the room that their effects need. */
#include <ctype.h>
#include <string.h>

#include "mordheim/load/load.h"
#include "mordheim/state/spell.h"
#include "text/phrase.h"

typedef struct Scan {
    const Loader *loader;
    const Node *at;
    bool is_roster;
    SpellList *list;
    const Item *label; /* wizard or priest */
    bool has_loose_label;
} Scan;

static const Item *label_named(const Scan *scan, const char *name)
{
    const Item *item = mh_item_named(scan->loader->book, name);
    return item && (mh_is_built_in(item, "wizard") || mh_is_built_in(item, "priest")) ? item : NULL;
}

/* A spell that shares its name with a rule is the ritual of that rule. */
static const Item *spell_named(const Scan *scan, const char *name, bool may_guess)
{
    static const char *const OPENINGS[] = {"", "ritual of ", "the ", "spell of "};
    Rulebook *book = scan->loader->book;
    const char *bare = name_begins(name, "the ") ? name + strlen("the ") : name;
    for (int i = 0; i < COUNT_OF(OPENINGS); i++) {
        const Item *item =
            mh_item_named(book, arena_format(book->arena, "%s%s", OPENINGS[i], bare));
        if (item && item->kind == SPELL && (i == 0 || may_guess))
            return item;
    }
    const Item *item = scan->is_roster ? mh_item_nearly_named(book, name, false) : NULL;
    if (!item || item->kind != SPELL)
        return NULL;
    warn_at(scan->loader->report, scan->at, "\"%s\" is read as %s", name, item->name);
    return item;
}

/* "7", "7+" and "-1" are about the spell before them. One that he knows twice is easier. */
static void set_difficulty(const Scan *scan, const char *figure)
{
    enum { MOST_LOWERED = 4, HARDEST = 12 };
    SpellList *list = scan->list;
    const Item *spell = list->count > 0 ? list->spells[list->count - 1] : NULL;
    bool is_change = *figure == '-' || *figure == '+';
    int number = 0;
    const char *digits = figure + is_change;
    if (!spell ||
        !parse_int(arena_copy_n(scan->loader->arena, digits, strspn(digits, "0123456789")),
                   &number))
        return;
    int difficulty = is_change ? spell->difficulty - mh_min(number, HARDEST) : number;
    if (difficulty < spell->difficulty - MOST_LOWERED || difficulty < 2 || difficulty > HARDEST) {
        warn_at(scan->loader->report, scan->at,
                "\"%s\" is not taken for the difficulty of %s, which is %d", figure, spell->name,
                spell->difficulty);
        return;
    }
    Item *own = ARENA_NEW(scan->loader->arena, Item, 1);
    if (!own)
        return;
    *own = *spell;
    own->difficulty = difficulty;
    list->spells[list->count - 1] = own;
}

static bool is_figure(const char *word)
{
    return word[strspn(word, "0123456789+-.#")] == '\0' && strpbrk(word, "0123456789");
}

static bool is_filler(const char *word)
{
    static const char *const FILLERS[] = {"difficulty", "diff", "diff.", "dif", "difficulté",
                                          "auto",       "to",   "cast",  "-"};
    return names_find(NAMES_OF(FILLERS), word) >= 0;
}

static const char *words_between(const Phrase *phrase, int from, int to)
{
    Text text = {.arena = phrase->arena};
    for (int i = from; i < to; i++)
        text_format(&text, "%s%s", i > from ? " " : "", phrase->words[i].text);
    return text_string(&text);
}

static void read_name_in(Scan *scan, const Phrase *phrase, int from, int to)
{
    SpellList *list = scan->list;
    const char *name = words_between(phrase, from, to);
    const Item *label = label_named(scan, name);
    if (label) {
        scan->label = label;
        return;
    }
    const Item *spell =
        spell_named(scan, name, scan->label || scan->has_loose_label || list->is_expected);
    if (!spell && label_named(scan, phrase->words[from].text)) {
        scan->has_loose_label = true;
        spell = spell_named(scan, words_between(phrase, from + 1, to), true);
        if (!spell)
            return;
    }
    if (spell && list->count < COUNT_OF(list->spells))
        list->spells[list->count++] = spell;
    else
        add_text(scan->loader->arena, list->unknown, NULL, name);
}

/* "3 Zzap! 8+": its place in the list, its name, and its difficulty. */
static void read_part(Scan *scan, const char *part)
{
    Phrase phrase = phrase_new(scan->loader->arena, part, NULL);
    int from = 0;
    int to = phrase.count;
    const char *figure = NULL;
    for (; to > 0 && (is_figure(phrase.words[to - 1].text) || is_filler(phrase.words[to - 1].text));
         to--)
        figure = is_figure(phrase.words[to - 1].text) ? phrase.words[to - 1].text : figure;
    while (from < to && (is_figure(phrase.words[from].text) || is_filler(phrase.words[from].text)))
        from++;
    int unknown = scan->list->unknown->count;
    if (from < to)
        read_name_in(scan, &phrase, from, to);
    if (figure && scan->list->unknown->count == unknown)
        set_difficulty(scan, figure);
}

static size_t parting_at(const char *at)
{
    static const char *const WORDS[] = {" and ", " & ", " et ", " - ", " + "};
    for (int i = 0; i < COUNT_OF(WORDS); i++)
        if (strncmp(at, WORDS[i], strlen(WORDS[i])) == 0 &&
            !isdigit((unsigned char)at[strlen(WORDS[i])]))
            return strlen(WORDS[i]);
    return strchr("()[]{},;:/", *at) != NULL;
}

bool mh_scan_spells(const Loader *loader, int who, const Node *at, SpellList *list)
{
    enum { LONGEST = 400 };
    Scan scan = {loader, at, is_from_roster(loader->setup, who, at), list};
    list->unknown = new_node(loader->arena, NODE_LIST);
    if (!list->unknown || strlen(at->text) > LONGEST)
        return false;
    for (const char *start = at->text, *end = start; *start; end++) {
        size_t parting = parting_at(end);
        if (parting == 0)
            continue;
        read_part(&scan, arena_copy_n(loader->arena, start, (size_t)(end - start)));
        if (*end == '\0')
            break;
        start = end + parting;
        end = start - 1;
    }
    list->label = list->count == 0 ? scan.label : NULL;
    return list->count > 0 || scan.label;
}

static bool has_rule(const Loader *loader, int who, const char *name)
{
    Context cx = mh_loading(loader);
    return has_tag(&cx, who, rulebook_intern(loader->book, name));
}

static void warn_of_armour(const Loader *loader, int who)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    const Entrant *entrant = &loader->setup->fighters[who];
    Context cx = mh_loading(loader);
    bool has_spell = false;
    for (int i = 0; i < warrior->item_count; i++)
        has_spell |= warrior->items[i]->kind == SPELL && !warrior->items[i]->spell->is_prayer;
    if (has_spell && warrior->armour_worn && !mh_has(&cx, who, CASTS_IN_ARMOUR))
        warn_at(loader->report, entrant->node, "%s can cast no spell, because of his %s",
                entrant->entry, warrior->armour_worn->name);
}

/* A roster that is checked by itself may yet be played on a table. */
static const char *left_out_of(const Loader *loader, const Item *item)
{
    bool lacks_table = loader->muster->ground == NO_TABLE && loader->setup->side_count > 1;
    if (lacks_table && item->spell->summons)
        return "with no table it summons nobody";
    if (lacks_table && mh_spell_does(item, DEED_LURE))
        return "with no table he only stops fighting";
    return node_text(item->definition->node, "leaves out");
}

bool mh_know_magic(const Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *entry = loader->setup->fighters[who].node;
    bool is_caster = false;
    bool has_magic = false;
    for (int i = 0; i < warrior->item_count; i++) {
        const Item *item = warrior->items[i];
        has_magic |= item->kind == SPELL;
        if (item->kind == ARMOUR && !warrior->armour_worn && !mh_is_built_in(item, "barding"))
            warrior->armour_worn = item;
        is_caster |= mh_is_built_in(item, "wizard") || mh_is_built_in(item, "priest");
        if (item->kind != SPELL)
            continue;
        const char *left_out = left_out_of(loader, item);
        if (*left_out)
            note_not_modelled(loader->setup, who,
                              arena_format(loader->arena, "%s (%s)", item->name, left_out));
        const char *kind = item->spell->is_prayer ? "priest" : "wizard";
        if (!has_rule(loader, who, kind) && !give_tag(loader->setup, who, kind, entry))
            return false;
    }
    warn_of_armour(loader, who);
    if (is_caster && !has_magic)
        warn_at(loader->report, entry, "%s lists no spell or prayer for a fight, and so casts none",
                loader->setup->fighters[who].entry);
    return true;
}

static bool may_bear(const Loader *loader, int caster, const Item *item, int who)
{
    const Spell *spell = item->spell;
    if (spell->affects == AFFECTS_CASTER || spell->effect_on_caster)
        return who == caster;
    bool is_enemy = are_enemies(loader->setup, caster, who);
    if (spell->affects == AFFECTS_FRIEND)
        return !is_enemy;
    return is_enemy || !(spell->affects == AFFECTS_ALL_ENEMIES ||
                         (mh_is_at_one_enemy(item) && spell->affects != AFFECTS_FIRST_IN_PATH));
}

static bool allow_spell(const Loader *loader, int caster, const Item *item)
{
    const Spell *spell = item->spell;
    const Node *at = item->definition->node;
    if (spell->memory && !allow_effect(loader->setup, caster, spell->memory, at))
        return false;
    for (int who = 0; spell->has_effect && who < loader->muster->count; who++) {
        if (!may_bear(loader, caster, item, who))
            continue;
        if (!allow_effect(loader->setup, who, item->definition, at))
            return false;
        for (int i = 0; i < BOONS; i++)
            if (spell->boons[i] && !allow_effect(loader->setup, who, spell->boons[i], at))
                return false;
    }
    return true;
}

/* One cast is one step, and the exact solver tries every way that its dice can fall. */
static bool has_many_dice(const Muster *muster, const Item *item)
{
    enum { MOST_HITS_SOLVED = 4 };
    const Spell *spell = item->spell;
    int each = mh_max(spell->hits + spell->hit_dice * spell->hit_die, spell->test != NO_RESISTING);
    return each * (mh_is_area(item) ? muster->count - 1 : 1) +
               (spell->splash > 0 ? muster->count - 1 : 0) >
           MOST_HITS_SOLVED;
}

bool mh_allow_spells(const Loader *loader)
{
    Muster *muster = loader->muster;
    for (int caster = 0; caster < muster->count; caster++) {
        const Warrior *warrior = &muster->warriors[caster];
        for (int i = 0; i < warrior->spell_count; i++) {
            if (!allow_spell(loader, caster, warrior->spells[i]))
                return false;
            muster->may_cast |= side_set_of(warrior->side);
            muster->is_too_wide |= has_many_dice(muster, warrior->spells[i]);
        }
    }
    return true;
}

void mh_fold_magic(const Setup *setup, Muster *muster)
{
    for (int who = 0; who < muster->count; who++) {
        const uint8_t *bears = setup->rows_bear[who];
        muster->has_upkeep |= bears[IS_QUICKENED] || bears[HEALS_HIMSELF];
        muster->has_spines |= bears[HAS_SPINES] != 0;
        muster->minds_wounds |= bears[BLEEDS_ACID] != 0;
        for (const Mark *mark = setup->bearers[who].marks; mark; mark = mark->next) {
            const Item *item = mark->effect ? mark->effect->own : NULL;
            Until until = item && item->kind == SPELL ? item->spell->until : UNTIL_ITS_TIME;
            muster->has_upkeep |= until != UNTIL_ITS_TIME;
            muster->minds_wounds |= until == UNTIL_WOUNDED;
        }
    }
    muster->keeps_every_die |= muster->may_cast || muster->minds_wounds || muster->has_upkeep;
}
