/* What players write around a name: a heading, a second name or an advance. */
#include <ctype.h>
#include <string.h>

#include "mordheim/load/load.h"
#include "text/phrase.h"

static bool is_count(char letter)
{
    return letter >= '1' && letter <= '9';
}

bool mh_is_advance(Arena *arena, const char *text)
{
    static const char *const STATS[] = {"m",          "ws",        "bs",          "s",
                                        "t",          "w",         "i",           "a",
                                        "ld",         "movement",  "weaponskill", "ballisticskill",
                                        "strength",   "toughness", "wound",       "wounds",
                                        "initiative", "attack",    "attacks",     "leadership"};
    const char *sign = strpbrk(text, "+-");
    if (!sign || !is_count(sign[1]))
        return false;
    const char *stat = arena_format(arena, "%.*s%s", (int)(sign - text), text, sign + 2);
    return names_find(NAMES_OF(STATS), plain_name(arena, stat)) >= 0;
}

static void add_part(Arena *arena, Node *parts, const Node *at, const char *start, const char *end)
{
    const char *name = text_trimmed(arena, start, (size_t)(end - start));
    if (*name)
        node_placed(add_text(arena, parts, NULL, name), at);
}

/* "Mutations (Tentacle, Spines)", "Injury: Madness (Frenzy)". */
static Node *under_heading(Arena *arena, const Node *at)
{
    size_t length = strcspn(at->text, "([{:");
    const char *heading = plain_name(arena, arena_copy_n(arena, at->text, length));
    if (at->text[length] == '\0' || !data_find(&MORDHEIM_DATA, "headings", heading))
        return NULL;
    Node *parts = new_node(arena, NODE_LIST);
    const char *start = at->text + length + 1;
    int depth = 0;
    for (const char *end = start;; end++) {
        depth += (*end == '(' || *end == '[' || *end == '{') -
                 (*end == ')' || *end == ']' || *end == '}');
        if (*end && (depth > 0 || (depth == 0 && *end != ',')))
            continue;
        add_part(arena, parts, at, start, end);
        if (*end == '\0')
            return node_count(parts) > 0 ? parts : NULL;
        start = end + 1;
        depth = 0;
    }
}

static Node *if_known(Rulebook *book, const Node *at, const char *first, const char *second)
{
    if (!mh_item_named(book, first) || (second && !mh_item_named(book, second)))
        return NULL;
    Node *parts = new_node(book->arena, NODE_LIST);
    node_placed(add_text(book->arena, parts, NULL, first), at);
    if (second)
        node_placed(add_text(book->arena, parts, NULL, second), at);
    return parts;
}

/* "Sword and shield", "Immune to psychology & poison", "Leg wound -1M", "Pit fighter skill". */
static Node *parted_at(Rulebook *book, const Node *at, const char *space)
{
    static const char *const AND[] = {"and", "&", "+"};
    Arena *arena = book->arena;
    const char *first = text_trimmed(arena, at->text, (size_t)(space - at->text));
    Phrase rest = phrase_new(arena, space, NULL);
    if (take_one_of(&rest, NAMES_OF(AND)) >= 0) {
        const char *second = phrase_rest(&rest);
        if (name_begins(first, "immune") && !name_begins(second, "immune"))
            second = arena_format(arena, "immune to %s", second);
        return if_known(book, at, first, second);
    }
    if (same_name(first, "the"))
        return if_known(book, at, space + 1, NULL);
    const Item *item = mh_item_named(book, first);
    return item && (same_name(space + 1, "skill") ||
                    (item->use == USED_AS_PROFILE && mh_is_advance(arena, space)))
               ? if_known(book, at, first, NULL)
               : NULL;
}

const Node *mh_names_within(Rulebook *book, const Node *at)
{
    enum { LONGEST = 200 };
    if (strlen(at->text) > LONGEST || mh_item_named(book, at->text))
        return NULL;
    const Node *parts = under_heading(book->arena, at);
    for (const char *space = strchr(at->text, ' '); space && !parts; space = strchr(space + 1, ' '))
        parts = parted_at(book, at, space);
    return parts;
}
