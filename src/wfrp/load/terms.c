/* The names that a scenario may use, and finding one in an item as books and players print it. */
#include "engine/wording.h"
#include "wfrp/load/load.h"
#include "wfrp/state/stats.h"

_Static_assert((int)TERM_WEAPON == SECTION_WEAPONS && (int)TERM_TALENT == SECTION_TALENTS,
               "the kinds are in the order of the sections");

static Term term_for(const char *name, const Definition *definition)
{
    TermKind kind = (TermKind)(definition->section - WFRP_SECTIONS);
    return (Term){name, kind, definition};
}

static Term left_out(const char *plain)
{
    static const char *const LISTS[] = {"magic talents", "not modelled", "no effect", "in profile"};
    static const TermKind KINDS[] = {TERM_LORE, TERM_NOT_MODELLED, TERM_NO_EFFECT, TERM_NO_EFFECT};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        const DataEntry *entry = data_find(&WFRP2E_DATA, LISTS[i], plain);
        if (entry)
            return (Term){entry->name, KINDS[i]};
    }
    return (Term){0};
}

/* A spelling keeps its own name, so that an axe is told as an axe. No name: there is none. */
static Term defined_term(Rulebook *book, const char *name)
{
    const char *plain = plain_name(book->arena, name);
    const Definition *definition = rulebook_find_in(book, NULL, plain);
    if (definition)
        return term_for(definition->name, definition);
    const DataEntry *spelling = data_find(&WFRP2E_DATA, "spellings", plain);
    definition = spelling ? rulebook_find(book, plain) : NULL;
    return definition ? term_for(spelling->name, definition) : left_out(plain);
}

/* Each of a club's spellings may lean on those above it. `end` is the first that is not seen. */
static Term spelled_term(Rulebook *book, const Node *spellings, const Node *end, const char *name)
{
    const char *theirs = NULL;
    for (const Node *found = NULL;; end = found, name = found->text) {
        found = NULL;
        for (const Node *ours = node_first(spellings); ours && ours != end; ours = ours->next)
            if (same_letters(ours->key, name) || same_name(ours->key, name))
                found = ours;
        if (!found)
            break;
        theirs = theirs ? theirs : text_trimmed(book->arena, found->key, strlen(found->key));
    }
    Term term = defined_term(book, name);
    term.name = term.name && theirs && *theirs ? theirs : term.name;
    return term;
}

const Definition *wfrp_find_definition(Rulebook *book, const char *name)
{
    return spelled_term(book, book->spellings, NULL, name).definition;
}

bool wfrp_is_meant(Rulebook *book, const Node *spellings, const Node *ours)
{
    return spelled_term(book, spellings, ours, ours->text).name != NULL;
}

const Term *wfrp_find_term(const Loader *loader, const char *name)
{
    Rulebook *book = loader->setup->rulebook;
    Term found = spelled_term(book, book->spellings, NULL, name);
    Term *term = found.name ? ARENA_NEW(loader->arena, Term, 1) : NULL;
    if (term)
        *term = found;
    return term;
}

Names wfrp_names_in(Arena *arena, const char *section)
{
    const char **names = ARENA_NEW(arena, const char *, WFRP2E_DATA.count);
    int count = 0;
    EACH_ENTRY (entry, &WFRP2E_DATA, section)
        if (names)
            names[count++] = entry->name;
    return (Names){names, sizeof *names, count};
}

static void list_term(Loader *loader, Term term)
{
    if (term.name)
        loader->terms[loader->term_count++] = term;
}

/* This reads all of the data, so it waits for a name that is unknown or must be searched. */
static void list_terms(Loader *loader)
{
    Rulebook *book = loader->setup->rulebook;
    if (loader->terms)
        return;
    loader->terms = ARENA_NEW(loader->arena, Term,
                              WFRP2E_DATA.count + book->club_count + node_count(book->spellings));
    if (!loader->terms)
        return;
    EACH_NODE (ours, book->spellings)
        list_term(loader, spelled_term(book, book->spellings, NULL, ours->key));
    for (int i = 0; i < book->club_count; i++)
        if (!book->club[i].section->is_apart)
            list_term(loader, defined_term(book, book->club[i].name));
    for (int i = 0; i < WFRP2E_DATA.count; i++)
        list_term(loader, defined_term(book, WFRP2E_DATA.entries[i].name));
}

static bool goes_under(TermKind kind, TermKind key)
{
    return kind == key || (key >= TERM_SKILL && kind >= TERM_SKILL);
}

/* Skills and talents are often listed together, so either key takes in both. */
Names wfrp_names_of_kind(Loader *loader, TermKind kind)
{
    list_terms(loader);
    const char **names = ARENA_NEW(loader->arena, const char *, loader->term_count);
    int count = 0;
    for (int i = 0; names && i < loader->term_count; i++)
        if (goes_under(loader->terms[i].kind, kind))
            names[count++] = loader->terms[i].name;
    return (Names){names, sizeof *names, count};
}

static const Term *find_singular(const Loader *loader, const char *name)
{
    const Term *term = wfrp_find_term(loader, name);
    size_t length = strlen(name);
    if (term || length < 2 || !same_name(name + length - 1, "s"))
        return term;
    return wfrp_find_term(loader, arena_copy_n(loader->arena, name, length - 1));
}

static bool take_make(Phrase *phrase, int *make)
{
    static const char *const makes[] = {"poor", "common", "good", "best"};
    static const int modifiers[] = {-5, 0, 0, 5};
    int start = phrase->at;
    int index = take_one_of(phrase, NAMES_OF(makes));
    if (index < 0 || (index == 1 && same_name(phrase_peek(phrase), "knowledge"))) {
        phrase->at = start;
        return false;
    }
    (void)(take_words(phrase, "craftsmanship") || take_words(phrase, "quality") ||
           take_words(phrase, "make"));
    *make = modifiers[index];
    return true;
}

static bool has_only(Arena *arena, const char *text, const char *section, const char *other)
{
    for (const char *at = text; *at; at += *at != '\0') {
        size_t length = strcspn(at, " ,/-()");
        const char *word = plain_name(arena, arena_copy_n(arena, at, length));
        const char *singular = arena_copy_n(arena, word, strlen(word) - (*word != '\0'));
        at += length;
        word +=
            strspn(word, "0123456789d") == strlen(word) ? strlen(word) : strspn(word, "0123456789");
        if (*word && !data_find(&WFRP2E_DATA, section, word) &&
            !data_find(&WFRP2E_DATA, other, word) &&
            !(word[strlen(word) - 1] == 's' && data_find(&WFRP2E_DATA, section, singular)))
            return false;
    }
    return true;
}

bool wfrp_is_harmless(Arena *arena, const char *text)
{
    return has_only(arena, text, "harmless words", "no effect");
}

bool wfrp_is_only_ammunition(const Loader *loader, const char *text)
{
    Phrase phrase = phrase_new(loader->arena, text, NULL);
    Text rest = {.arena = loader->arena};
    while (!phrase_done(&phrase))
        if (!take_words(&phrase, "crossbow") && !take_words(&phrase, "sling"))
            text_format(&rest, "%s ", phrase_next(&phrase));
    return has_only(loader->arena, text_string(&rest), "harmless words", "ammunition");
}

static void add_remark(Arena *arena, Printed *printed, const char *remark)
{
    if (*remark)
        printed->remarks =
            arena_format(arena, "%s%s%s", printed->remarks, *printed->remarks ? ", " : "", remark);
}

/* Takes a "+10%" out of a text, and gives the rest. */
static const char *without_bonus(Arena *arena, const char *text, int *bonus)
{
    const char *plus = strrchr(text, '+');
    size_t length = plus ? strspn(plus, "+0123456789") : 0;
    if (!plus || plus[length + strspn(plus + length, "% ")] != '\0' ||
        !parse_int(arena_copy_n(arena, plus, length), bonus))
        return text;
    return text_trimmed(arena, text, (size_t)(plus - text));
}

/* "Magic Sword" is a sword, and "Throwing Daggers/Stars" the first of the two. */
static void find_bare(const Loader *loader, Printed *printed)
{
    Arena *arena = loader->arena;
    const char *slash = strchr(printed->bare, '/');
    Phrase phrase = phrase_new(arena, printed->bare, NULL);
    printed->term = find_singular(loader, printed->bare);
    const Term *part = NULL;
    const char *remark = "magical";
    if (!printed->term && (take_words(&phrase, "magic") || take_words(&phrase, "magical"))) {
        part = find_singular(loader, phrase_rest(&phrase));
    } else if (!printed->term && slash) {
        part = find_singular(loader,
                             arena_copy_n(arena, printed->bare, (size_t)(slash - printed->bare)));
        const char *other = arena_format(arena, "%.*s %s", (int)strcspn(printed->bare, " /"),
                                         printed->bare, slash + 1);
        remark = find_singular(loader, other) ? other : slash + 1;
    }
    if (part && part->kind == TERM_WEAPON) {
        printed->term = part;
        add_remark(arena, printed, remark);
    }
}

Printed wfrp_read_printed(const Loader *loader, const char *text)
{
    Arena *arena = loader->arena;
    Printed printed = {wfrp_find_term(loader, text), text, "", "", 1};
    if (printed.term && !(strpbrk(text, "(+") && !strpbrk(printed.term->name, "(+")))
        return printed;
    Wording wording = wording_of(arena, text);
    printed.count = wording.count;
    printed.is_counted = wording.is_counted;
    Phrase phrase = phrase_new(arena, without_bonus(arena, wording.name, &printed.bonus), NULL);
    (void)(take_words(&phrase, "a") || take_words(&phrase, "an"));
    (void)take_make(&phrase, &printed.make);
    printed.bare = phrase_rest(&phrase);
    Phrase inner = phrase_new(arena, wording.bracket, NULL);
    printed.bracket = take_make(&inner, &printed.make) ? phrase_rest(&inner) : wording.bracket;
    find_bare(loader, &printed);
    const Term *inside = printed.term ? NULL : find_singular(loader, printed.bracket);
    if (inside && inside->kind <= TERM_ARMOUR)
        printed.term = inside;
    bool is_weapon = printed.term && printed.term->kind == TERM_WEAPON;
    if (!is_weapon && wording.is_counted && !*printed.bracket && text[strlen(text) - 1] == ')')
        printed.bracket = arena_format(arena, "%d", wording.count); /* as in "Scales (2)" */
    if (is_weapon && printed.bonus)
        add_remark(arena, &printed, arena_format(arena, "%+d", printed.bonus));
    if (inside && inside == printed.term)
        add_remark(arena, &printed, printed.bare);
    else
        add_remark(arena, &printed,
                   is_weapon ? printed.bracket
                             : without_bonus(arena, printed.bracket, &printed.bonus));
    add_remark(arena, &printed,
               is_weapon ? wording.tail : without_bonus(arena, wording.tail, &printed.bonus));
    if (!printed.term && strstr(plain_name(arena, text), "loreof") && wfrp_lore_named(arena, text))
        return (Printed){wfrp_find_term(loader, "arcane lore"), text, text, "", 1};
    return printed;
}
