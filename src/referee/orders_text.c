/* Typed orders. Which keys and values there are is for the game's loader to judge. */
#include "referee/orders_text.h"

#include <string.h>

#include "referee/wording.h"

/* Keys that need no colon to be told from the values before them; those from `turn` hold lists.
 */
static const char *const COMMON_KEYS[] = {"target", "morale",  "answers", "style",
                                          "turn",   "defence", "defense", "fortune"};
enum { FIRST_LIST_KEY = 4 };

static bool is_word(const Phrase *phrase, int at, const char *wanted)
{
    return at < phrase->count && !phrase->words[at].quoted &&
           same_name(phrase->words[at].text, wanted);
}

static bool is_separator(const Phrase *phrase, int at)
{
    return is_word(phrase, at, ",") || is_word(phrase, at, "else") || is_word(phrase, at, "then");
}

static bool starts_key(const Phrase *phrase, int at)
{
    if (is_word(phrase, at + 1, ":"))
        return true;
    /* In `turn aim, fortune half action`, it is an action. */
    if (is_word(phrase, at, "fortune") && at > 0 && is_separator(phrase, at - 1) &&
        !is_word(phrase, at + 1, "none") && !is_word(phrase, at + 1, "reroll"))
        return false;
    return !phrase->words[at].quoted &&
           names_find(NAMES_OF(COMMON_KEYS), phrase->words[at].text) >= 0;
}

/* Brackets and braces say nothing that the commas do not, but for the empty list. */
static Phrase without_brackets(Arena *arena, const char *text)
{
    Text plain = {.arena = arena};
    for (const char *mark; (mark = find_unquoted(text, "[]{}:")) != NULL; text = mark + 1) {
        text_add_n(&plain, text, (size_t)(mark - text));
        if (*mark == '[' && mark[1 + strspn(mark + 1, " ")] == ']')
            text_add(&plain, " none");
        text_add(&plain, *mark == ':' ? " : " : " ");
    }
    text_add(&plain, text);
    return phrase_new(arena, text_string(&plain), NULL);
}

static Node *take_values(Phrase *phrase, bool is_list)
{
    Arena *arena = phrase->arena;
    Node *values = new_node(arena, NODE_LIST);
    while (!phrase_done(phrase) && !(node_count(values) > 0 && starts_key(phrase, phrase->at))) {
        int from = phrase->at++;
        if (is_separator(phrase, from))
            continue;
        while (!phrase_done(phrase) && !is_separator(phrase, phrase->at) &&
               !starts_key(phrase, phrase->at))
            phrase->at++;
        add_text(arena, values, NULL, unquoted(arena, words_between(phrase, from, phrase->at)));
    }
    if (node_count(values) != 1)
        return node_count(values) ? values : NULL;
    const char *only = values->first->text;
    if (same_name(only, "default"))
        return new_node(arena, NODE_NULL);
    if (is_list && (same_name(only, "none") || same_name(only, "never")))
        return new_node(arena, NODE_LIST);
    return is_list ? values : new_text(arena, only);
}

static const char *take_key(Phrase *phrase)
{
    int from = phrase->at++;
    /* A key of two words is known by its colon: `flee at: 50%`. */
    if (is_word(phrase, phrase->at + 1, ":") && !is_separator(phrase, phrase->at))
        phrase->at++;
    const char *key = words_between(phrase, from, phrase->at);
    phrase->at += is_word(phrase, phrase->at, ":");
    return same_name(key, "defense") ? "defence" : key;
}

Node *orders_from_text(Arena *arena, const char *text, Report *report)
{
    static const char *const resets[] = {"default", "none", "clear", "{}"};
    Node *orders = new_node(arena, NODE_MAP);
    if (names_find(NAMES_OF(resets), text) >= 0)
        return orders;
    Phrase phrase = without_brackets(arena, text);
    do {
        const char *key = phrase_done(&phrase) ? "" : take_key(&phrase);
        Node *values =
            take_values(&phrase, names_find(NAMES_OF(COMMON_KEYS), key) >= FIRST_LIST_KEY);
        if (!values) {
            bad_input(report, NULL,
                      "orders are keys with values, as in `orders target weakest` or `orders "
                      "defence parry`; `orders default` forgets them all");
            return NULL;
        }
        node_set(orders, key, values);
    } while (!phrase_done(&phrase));
    return orders;
}

const char *orders_as_text(Arena *arena, const Node *orders)
{
    Text text = {.arena = arena};
    EACH_NODE (order, orders) {
        text_format(&text, "%s%s: %s", text.length ? "; " : "", order->key, order->text);
        if (!node_is_scalar(order) && order->count == 0)
            text_add(&text, order->kind == NODE_NULL ? "default" : "none");
        EACH_NODE (value, order)
            text_format(&text, "%s%s", value == order->first ? "" : ", ", value->text);
    }
    return text_string(&text);
}
