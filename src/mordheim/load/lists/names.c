/* From what a player calls a warband or a type to the one that he means. */
#include "mordheim/load/lists/lists.h"

enum { MOST_WORDS = 12, SHORTEST_MISSPELT = 7 };

typedef struct Words {
    const char *of[MOST_WORDS];
    int count;
} Words;

static bool ends_with(const char *word, size_t length, const char *ending)
{
    size_t size = strlen(ending);
    return length > size && strncmp(word + length - size, ending, size) == 0;
}

/* One form for the singular and the plural. It need not be a word. */
static const char *stem_of(Arena *arena, const char *word)
{
    static const char *const ENDINGS[][2] = {{"men", "man"}, {"ve", "f"}, {"y", "ie"}};
    size_t length = strlen(word);
    length -= (ends_with(word, length, "s") && !ends_with(word, length, "ss")) ||
              ends_with(word, length, "yz");
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (ends_with(word, length, ENDINGS[i][0]))
            return arena_format(arena, "%.*s%s", (int)(length - strlen(ENDINGS[i][0])), word,
                                ENDINGS[i][1]);
    return arena_copy_n(arena, word, length);
}

static bool says_nothing(const char *stem)
{
    static const char *const IDLE[] = {"the",   "of",      "and",      "hero",
                                       "heroe", "heroine", "henchman", "warband",
                                       "group", "hired",   "sword",    "promoted"};
    for (int i = 0; i < COUNT_OF(IDLE); i++)
        if (strcmp(IDLE[i], stem) == 0)
            return true;
    return stem[strspn(stem, "0123456789")] == '\0';
}

/* None where there are too many for it to be a name of Fray's. */
static Words words_of(Arena *arena, const char *name)
{
    static const char *const BETWEEN = " \t-_/&,()[]#";
    Words words = {0};
    for (name += strspn(name, BETWEEN); *name; name += strspn(name, BETWEEN)) {
        size_t length = strcspn(name, BETWEEN);
        const char *stem = stem_of(arena, plain_name(arena, arena_copy_n(arena, name, length)));
        name += length;
        if (says_nothing(stem))
            continue;
        if (words.count == MOST_WORDS)
            return (Words){0};
        words.of[words.count++] = stem;
    }
    return words;
}

static const char *joined(Arena *arena, const Words *words, int first)
{
    Text key = {.arena = arena};
    for (int i = first; i < words->count; i++)
        text_add(&key, words->of[i]);
    return text_string(&key);
}

static const char *key_of(Arena *arena, const char *name)
{
    Words words = words_of(arena, name);
    return joined(arena, &words, 0);
}

static Node *names_of_list(Arena *arena, const Node *list)
{
    Node *names = mh_names_in(arena, node_get(list, "also"));
    add_text(arena, names, NULL, list->key);
    add_text(arena, names, NULL, node_text(list, "title"));
    return names;
}

const Node *mh_list_named(Arena *arena, const char *name)
{
    const DataEntry *exact = data_find(&MORDHEIM_DATA, "warbands", plain_name(arena, name));
    if (exact)
        return exact->node;
    const char *key = key_of(arena, name);
    EACH_LIST (list)
        EACH_NODE (one, names_of_list(arena, list->node))
            if (strcmp(key_of(arena, one->text), key) == 0)
                return list->node;
    return NULL;
}

bool mh_list_is_mentioned(Arena *arena, const Node *list, const char *name)
{
    const char *key = key_of(arena, name);
    EACH_NODE (one, names_of_list(arena, list))
        if (strstr(key, key_of(arena, one->text)))
            return true;
    return false;
}

typedef struct Spelling Spelling;
struct Spelling {
    const char *key;
    Type type;
    Likeness likeness;
    const Spelling *next;
};

/* Every name of every type in one list, and every word of the list's own names. */
typedef struct Spellings {
    const Spelling *first;
    Lookup words;
} Spellings;

static void add_spelling(Arena *arena, Spellings *all, const char *name, const Type *type,
                         Likeness likeness)
{
    Spelling *spelling = ARENA_NEW(arena, Spelling, 1);
    if (!spelling)
        return;
    bool is_common = data_find(&MORDHEIM_DATA, "common types", plain_name(arena, name)) != NULL;
    *spelling = (Spelling){key_of(arena, name), *type, is_common ? LIKE_IN_HIS_WARBAND : likeness,
                           all->first};
    all->first = spelling;
}

static void add_words(Arena *arena, Spellings *all, const Node *list)
{
    EACH_NODE (name, list ? names_of_list(arena, list) : NULL) {
        Words words = words_of(arena, name->text);
        for (int i = 0; i < words.count; i++)
            lookup_put(&all->words, words.of[i], all);
    }
}

static const Spellings *spellings_of(Register *names, const Node *list)
{
    Arena *arena = names->by_name.arena = names->arena;
    const char *list_name = list ? list->key : HIRED_SWORDS;
    Spellings *all = lookup_get(&names->by_name, list_name);
    if (all || !(all = ARENA_NEW(arena, Spellings, 1)))
        return all;
    all->words.arena = arena;
    add_words(arena, all, list);
    Types types = mh_types_of(arena, list);
    for (const Type *type = types.items; type && type < types.items + types.count; type++) {
        add_spelling(arena, all, type->name, type, LIKE_ANYWHERE);
        EACH_NODE (name, mh_names_in(arena, mh_type_get(type, "also")))
            add_spelling(arena, all, name->text, type, LIKE_ANYWHERE);
        EACH_NODE (name, mh_names_in(arena, mh_type_get(type, "short")))
            add_spelling(arena, all, name->text, type, LIKE_IN_HIS_WARBAND);
    }
    lookup_put(&names->by_name, list_name, all);
    return all;
}

static const Spelling *spelt(const Spellings *all, const char *key, bool may_slip)
{
    size_t length = strlen(key);
    for (const Spelling *one = all->first; one; one = one->next)
        if (may_slip ? length >= SHORTEST_MISSPELT && length <= strlen(one->key) + 1 &&
                           *key == *one->key && name_distance(key, one->key) == 1
                     : strcmp(key, one->key) == 0)
            return one;
    return NULL;
}

Likeness mh_type_in(Register *names, const Node *list, const char *name, Type *type)
{
    Arena *arena = names->arena;
    const Spellings *all = spellings_of(names, list);
    Words words = words_of(arena, name);
    if (!all || words.count == 0)
        return UNLIKE;
    const char *key = joined(arena, &words, 0);
    const Spelling *found = spelt(all, key, false);
    /* "Skaven Night Runner", "Reikland Mercenary Champion". */
    for (int i = 1; !found && i < words.count && lookup_get(&all->words, words.of[i - 1]); i++)
        found = spelt(all, joined(arena, &words, i), false);
    found = found ? found : spelt(all, key, true);
    if (!found)
        return UNLIKE;
    *type = found->type;
    return found->likeness;
}

Type mh_type_named(Register *names, const Node *list, const char *name)
{
    Type type = {0};
    if (list && mh_type_in(names, list, name, &type) != UNLIKE)
        return type;
    if (mh_type_in(names, NULL, name, &type) >= (list ? LIKE_IN_HIS_WARBAND : LIKE_ANYWHERE))
        return type;
    const DataEntry *animal =
        data_find(&MORDHEIM_DATA, "bought animals", key_of(names->arena, name));
    if (animal)
        return (Type){animal->name, HENCHMAN, .node = animal->node};
    EACH_LIST (other)
        if (mh_list_model(other->node) == other->node &&
            mh_type_in(names, other->node, name, &type) == LIKE_ANYWHERE)
            return type;
    return (Type){0};
}

Node *mh_rules_of_creature(Arena *arena, const char *name)
{
    for (const char *ending = key_of(arena, name); *ending; ending++) {
        const DataEntry *creature = data_find(&MORDHEIM_DATA, "creatures", ending);
        if (creature)
            return mh_names_in(arena, creature->node);
    }
    return NULL;
}
