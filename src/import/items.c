/* A line of items, parted and counted. */
#include "import/items.h"

#include "engine/wording.h"
#include "import/translations.h"
#include "text/read.h"

enum { MOST_ITEMS = 200, MOST_COPIES = 9, LONGEST_ITEM = 400 };

#define NOTHING \
    "none|nil|n a|no armour|no armor|nothing|aucun|aucune|neant|rien|brak|nessuna|nessuno"

/* Nobody has three swords, so that many for a group of three are one each. */
static int share_of(Roster *roster, const Node *entry, const Wording *wording, const Node *place)
{
    int models = node_int(entry, "count"), count = wording->count;
    if (roster->language->layout == &WFRP_LAYOUT || models < 2 || count % models != 0 ||
        count > 2 * models || (count == 2 && !roster->counts_by_group))
        return count;
    warn_at(roster->report, place, "%s: %d of \"%.60s\" among %d models is read as %d each",
            node_text(entry, "name"), count, wording->uncounted, models, count / models);
    return count / models;
}

bool add_item(Roster *roster, Node *entry, const char *list, const char *item, int line)
{
    Arena *arena = roster->arena;
    const Node place = {.file = roster->file, .line = line};
    size_t length = strlen(item);
    const char *sign = item + strspn(item, " ");
    bool is_penalty = *sign == '-' && is_digit(sign[1]) && strcmp(list, "skills") == 0;
    item = bare_text(arena, item, item + length - (length > 0 && item[length - 1] == '.'));
    item = is_penalty ? arena_format(arena, "-%s", item) : item;
    if (length > LONGEST_ITEM)
        return bad_input(roster->report, &place, "\"%.40s...\" is too long for one of the %s", item,
                         list);
    Key key = key_of(item, strlen(item));
    if (key.text[strspn(key.text, "0123456789 ")] == '\0' || key_is(&key, NOTHING))
        return true;

    int copies = 1;
    Wording wording = wording_of(arena, item);
    /* A larger number is of arrows or the like, and a WFRP fighter's count may be all that he has.
     */
    bool is_gear = strcmp(list, "weapons") == 0 || strcmp(list, "armour") == 0;
    int each = is_gear ? share_of(roster, entry, &wording, &place) : 1;
    if (is_gear && each <= (roster->language->layout == &WFRP_LAYOUT ? 2 : MOST_COPIES)) {
        copies = each;
        item = wording.uncounted;
    }
    item = in_english(arena, roster->language, item);
    Node *items = node_find(entry, list);
    if (items == NULL)
        items = node_placed(add_list(arena, entry, list), &place);
    if (node_count(items) + copies > MOST_ITEMS)
        return bad_input(roster->report, &place, "over the limit of %d %s for one fighter",
                         MOST_ITEMS, list);
    for (int i = 0; i < copies; i++)
        node_placed(add_text(arena, items, NULL, item), &place);
    return true;
}

/* The length of a word such as " and " that parts two items at `at`, or 0. */
static size_t conjunction(const char *start, const char *at, const char *words)
{
    size_t length = at[0] == ' ' ? strcspn(at + 1, " ,") : 0;
    if (length == 0 || length > 3 || at[1 + length] != ' ')
        return 0;
    Key word = strchr("&+/", at[1]) && length == 1 ? (Key){"and"} : key_of(at + 1, length);
    if (!key_is(&word, words))
        return 0;
    Key before = key_of(start, (size_t)(at - start));
    return key_is(&before, "rope|corde|ball|hand|ink|flint") ? 0 : length + 1;
}

/* A bracket that never closes must not swallow the rest of the line. */
static const char *past_bracket(const char *open)
{
    int depth = 0;
    for (const char *at = open; *at != '\0' && at - open < LONGEST_ITEM; at++) {
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (depth == 0)
            return at + 1;
    }
    return open + 1;
}

bool add_items(Roster *roster, Node *entry, const char *list, const char *text, int line)
{
    bool is_gear = strcmp(list, "weapons") == 0 || strcmp(list, "armour") == 0;
    bool has_choices = is_gear || roster->language->layout == &WFRP_LAYOUT;
    const char *start = text;
    for (const char *at = text;;) {
        size_t choice = has_choices ? conjunction(start, at, "or|ou|lub|o") : 0;
        size_t parting = is_gear && choice == 0 ? conjunction(start, at, "and|et|i|e") : choice;
        if (parting == 0 && strchr(",;|\t\n", *at) == NULL && at - start <= LONGEST_ITEM) {
            at = *at == '(' || *at == '[' ? past_bracket(at) : at + 1;
            continue;
        }
        const char *item = arena_copy_n(roster->arena, start, (size_t)(at - start));
        if (!add_item(roster, entry, list, item, line))
            return false;
        if (choice > 0)
            warn_line(roster->report, roster->file, line,
                      "%s: \"%.60s or ...\" is a choice, and he is given both",
                      node_text(entry, "name"), bare_text(roster->arena, start, at));
        if (*at == '\0')
            return true;
        start = at = at + (parting > 0 ? parting : 1);
    }
}
