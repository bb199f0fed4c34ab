#include "referee/telling.h"

#include <string.h>

#include "engine/story.h"
#include "referee/view.h"
#include "referee/wording.h"
#include "text/names.h"

enum { MOST_CLAUSES = 3 };

static bool is(const Node *event, const char *key, const char *value)
{
    return strcmp(node_text(event, key), value) == 0;
}

static bool is_bookkeeping(const Node *event)
{
    static const char *const KINDS[] = {"dropped", "kept",     "plan",         "planned",
                                        "orders",  "roll-off", "picks target", "stalled"};
    return names_find(NAMES_OF(KINDS), node_text(event, "kind")) >= 0;
}

static bool stands_apart(const Node *event)
{
    return is(event, "level", "heading") || is(event, "kind", "say");
}

/* Of two moves in a row over a map, only where the second ends is worth telling. */
static bool is_overtaken(const Node *event)
{
    const Node *next = event->next;
    return is(event, "kind", "move") && is(event, "item", "moves") && is(next, "kind", "move") &&
           is(next, "item", "moves") && is(next, "who", node_text(event, "who")) &&
           !strchr(node_text(event, "detail"), ' ') && !strchr(node_text(next, "detail"), ' ');
}

/* What follows the name that its sentence begins with, or NULL. */
static const char *predicate_of(const Node *event, const char **subject)
{
    const char *text = node_text(event, "text");
    const char *predicate = NULL;
    for (int i = 0; i < 2 && !is(event, "level", "outcome") && !is(event, "kind", "gm"); i++) {
        const char *name = node_text(event, i ? "whom" : "who");
        const char *rest = text + strlen(name);
        if (*name && strncmp(text, name, strlen(name)) == 0 && *rest == ' ' &&
            (!predicate || rest > predicate)) {
            *subject = name;
            predicate = rest;
        }
    }
    return predicate;
}

/* Gives the event after the last that is a clause of the sentence which `first` begins. */
static const Node *end_of_sentence(const Node *first, const Node *end)
{
    const char *subject = NULL;
    const char *next_subject = NULL;
    const Node *next = first->next;
    bool is_whole = strstr(node_text(first, "text"), ", and ") != NULL;
    if (!predicate_of(first, &subject))
        return next;
    for (int clauses = 1; next != end && clauses < MOST_CLAUSES; next = next->next, clauses++) {
        bool begins_a_blow =
            (is(next, "kind", "attack") || is(next, "kind", "location")) && node_get(first, "whom");
        if (!predicate_of(next, &next_subject) || strcmp(subject, next_subject) != 0 ||
            begins_a_blow || is_whole)
            break;
        is_whole = strstr(node_text(next, "text"), ", and ") != NULL;
    }
    return next;
}

/* "Hans attacks Orc with a sword and misses" does not name Orc again, nor a shot the bow. */
static const char *clause_after(Arena *arena, const Node *before, const Node *event)
{
    const char *subject = NULL;
    const char *clause = predicate_of(event, &subject);
    bool is_blow = is(event, "kind", "attack");
    const char *key = is_blow ? "item" : "whom";
    const char *said = node_text(event, key);
    const char *again = arena_format(arena, is_blow ? " with %s" : " %s", said);
    const char *named = *said && is(before, key, said) && (is_blow || is(event, "kind", "hit"))
                            ? strstr(clause + 1, again)
                            : NULL;
    return named
               ? arena_format(arena, "%.*s%s", (int)(named - clause), clause, named + strlen(again))
               : clause;
}

static void add_piece(Arena *arena, Node *pieces, const char *text, const Node *event)
{
    Node *piece = add_map(arena, pieces, NULL);
    const char *working = event ? event_working(arena, event, true) : "";
    add_text(arena, piece, "text", text);
    if (*working)
        add_text(arena, piece, "working", working);
    if (is(event, "level", "outcome"))
        add_bool(arena, piece, "strong", true);
}

static void add_sentence(Arena *arena, Node *pieces, const Node *first, const Node *end)
{
    const char *text = node_text(first, "text");
    if (node_count(pieces) > 0)
        add_piece(arena, pieces, " ", NULL);
    add_piece(arena, pieces, text, first);
    for (const Node *before = first, *event = first->next; event != end;
         before = event, event = event->next) {
        text = clause_after(arena, before, event);
        const char *joint = event->next != end || strstr(text, ", and ")                ? ","
                            : before == first && !strchr(node_text(first, "text"), ',') ? " and"
                                                                                        : ", and";
        add_piece(arena, pieces, arena_format(arena, "%s%s", joint, text), event);
    }
    if (strcmp(as_sentence(arena, text), text) != 0)
        add_piece(arena, pieces, ".", NULL);
}

/* A turn runs until somebody else acts. */
static const Node *end_of_turn(const Node *first)
{
    const Node *next = first->next;
    while (next && !stands_apart(next) && !is(next, "kind", "initiative") &&
           (!is(next, "level", "action") ||
            (node_get(first, "who") && is(next, "who", node_text(first, "who")) &&
             is(next, "kind", "gm") == is(first, "kind", "gm"))))
        next = next->next;
    return next;
}

/* Nothing in it was rolled, so it can share a paragraph with the like. */
static bool is_quiet(const Node *first, const Node *end)
{
    const char *subject = NULL;
    for (const Node *event = first; event != end; event = event->next)
        if (node_get(event, "dice") || !predicate_of(event, &subject))
            return false;
    return true;
}

static bool is_the_same_turn(const Node *a, const Node *a_end, const Node *b, const Node *b_end)
{
    const char *subject = NULL;
    for (; a != a_end && b != b_end; a = a->next, b = b->next)
        if (strcmp(predicate_of(a, &subject), predicate_of(b, &subject)) != 0)
            return false;
    return a == a_end && b == b_end;
}

/* Adds the turn, and with it any that follow and are the same. Gives the event after them. */
static const Node *add_turn(Arena *arena, Node *pieces, const Node *first)
{
    const Node *end = end_of_turn(first);
    for (const Node *event = first, *next = NULL; event != end; event = next) {
        next = end_of_sentence(event, end);
        add_sentence(arena, pieces, event, next);
    }
    Node *others = new_node(arena, NODE_LIST);
    const Node *after = end;
    while (after && is_quiet(first, end) && is_quiet(after, end_of_turn(after)) &&
           is_the_same_turn(first, end, after, end_of_turn(after))) {
        add_text(arena, others, NULL, node_text(after, "who"));
        after = end_of_turn(after);
    }
    Text names = {.arena = arena};
    int told = 0;
    EACH_NODE (other, others) {
        text_separate(&names, told++, others->count, " and ");
        text_add(&names, other->text);
    }
    if (told)
        add_piece(arena, pieces, arena_format(arena, " The same goes for %s.", text_string(&names)),
                  NULL);
    return after;
}

static const Node *roll_of(const Node *first, const Node *end, const char *name)
{
    while (first != end && !is(first, "who", name))
        first = first->next;
    return first == end ? NULL : first;
}

/* In the order of play. As the fight begins, those who rolled in advance are in it too. */
static const Node *add_initiative(Arena *arena, Node *block, const Node *view, const Node *first)
{
    const Node *end = first;
    while (is(end, "kind", "initiative"))
        end = end->next;
    add_text(arena, block, "title", "Initiative");
    Node *items = add_list(arena, block, "items");
    EACH_NODE (fighter, view_in_order(arena, view)) {
        const char *name = node_text(fighter, "name");
        const Node *roll = roll_of(first, end, name);
        const Node *first_deed = roll_of(end, NULL, name);
        bool is_unrolled = node_int(first, "round") == 1 && node_get(fighter, "initiative") &&
                           !is(first_deed, "kind", "gm") && !is(first_deed, "kind", "initiative");
        int total = roll ? node_int(roll, "value") : node_int(fighter, "initiative");
        if (roll || is_unrolled)
            add_piece(arena, items, total ? arena_format(arena, "%s %d", name, total) : name, roll);
    }
    return end;
}

static Node *worth_telling(Arena *arena, const Node *events)
{
    Node *kept = new_node(arena, NODE_LIST);
    const Node *action = NULL;
    EACH_NODE (event, events) {
        if (is_bookkeeping(event) || is_overtaken(event))
            continue;
        Node *copy = node_add(kept, NULL, node_copy(arena, event));
        if (is(event, "kind", "attack") && is(action, "text", node_text(event, "text")))
            node_set(
                copy, "text",
                new_text(arena, arena_format(arena, "%s attacks again", node_text(event, "who"))));
        action = is(event, "level", "action") || is(event, "level", "heading") ? event : action;
    }
    return kept;
}

Node *tell_events(Arena *arena, const Node *view, const Node *events)
{
    Node *blocks = new_node(arena, NODE_LIST);
    Node *quiet = NULL; /* the paragraph before, where nothing in it was rolled */
    for (const Node *event = node_first(worth_telling(arena, events)); event;) {
        if (stands_apart(event)) {
            add_text(arena, add_map(arena, blocks, NULL),
                     is(event, "kind", "say") ? "quote" : "heading", node_text(event, "text"));
            event = event->next;
            quiet = NULL;
        } else if (is(event, "kind", "initiative") && is(event->next, "kind", "initiative")) {
            event = add_initiative(arena, add_map(arena, blocks, NULL), view, event);
            quiet = NULL;
        } else {
            bool is_calm = is_quiet(event, end_of_turn(event));
            Node *pieces =
                is_calm && quiet ? quiet : add_list(arena, add_map(arena, blocks, NULL), "pieces");
            event = add_turn(arena, pieces, event);
            quiet = is_calm ? pieces : NULL;
        }
    }
    return blocks;
}
