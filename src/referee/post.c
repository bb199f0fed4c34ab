/* A post: what happened, with the working of each roll in brackets, and then how things stand. */
#include "referee/post.h"

#include <string.h>

#include "engine/story.h"
#include "referee/telling.h"
#include "referee/view.h"
#include "referee/wording.h"
#include "text/terminal.h"

static const Tags NO_TAGS = {"", ""};

static const Markup FOR_A_TERMINAL = {.heading = {STYLE_BOLD, STYLE_PLAIN},
                                      .strong = {STYLE_YELLOW, STYLE_PLAIN},
                                      .aside = {STYLE_DIM, STYLE_PLAIN},
                                      .list = {"", ""},
                                      .item = {"  ", ""},
                                      .escape = text_add};

static bool is(const Node *event, const char *key, const char *value)
{
    return strcmp(node_text(event, key), value) == 0;
}

static void begin_paragraph(Text *out)
{
    if (out->length > 0)
        text_add(out, out->bytes[out->length - 1] == '\n' ? "\n" : "\n\n");
}

static void add_piece(Text *out, const Node *piece, const Markup *markup)
{
    markup_add(out, markup, node_true(piece, "strong") ? markup->strong : NO_TAGS,
               node_text(piece, "text"));
    if (!node_get(piece, "working"))
        return;
    text_add(out, " (");
    markup_add(out, markup, markup->aside, node_text(piece, "working"));
    text_add(out, ")");
}

static void add_items(Text *out, const Node *block, const Markup *markup)
{
    markup_add(out, markup, markup->strong, node_text(block, "title"));
    text_format(out, "\n%s", markup->list.open);
    EACH_NODE (item, node_get(block, "items")) {
        text_add(out, markup->item.open);
        add_piece(out, item, markup);
        text_add(out, "\n");
    }
    text_add(out, markup->list.close);
}

/* Only a terminal's lines are broken, and `columns` is 0 for any other. */
static void add_block(Text *out, const Node *block, const Markup *markup, int columns)
{
    Text paragraph = {.arena = out->arena};
    begin_paragraph(out);
    if (node_get(block, "items")) {
        add_items(out, block, markup);
        return;
    }
    if (node_get(block, "heading"))
        markup_add(&paragraph, markup, markup->heading, node_text(block, "heading"));
    if (node_get(block, "quote"))
        markup_add(&paragraph, markup, markup->quote, node_text(block, "quote"));
    EACH_NODE (piece, node_get(block, "pieces"))
        add_piece(&paragraph, piece, markup);
    if (columns)
        text_wrap(out, text_string(&paragraph), 0, columns);
    else
        text_add(out, text_string(&paragraph));
}

static const char *fighter_line(Arena *arena, const Node *fighter)
{
    const char *wounds = wounds_shown(arena, fighter);
    const char *place = place_shown(arena, fighter);
    const char *parts[] = {
        node_get(fighter, "wounds") ? arena_format(arena, "Wounds %s", wounds) : wounds,
        *place ? arena_format(arena, "at %s", place) : "", state_shown(arena, fighter)};
    Text line = {.arena = arena};
    text_format(&line, "%s (%s)", node_text(fighter, "name"), node_text(fighter, "side"));
    const char *separator = ": ";
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (*parts[i]) {
            text_format(&line, "%s%s", separator, parts[i]);
            separator = ", ";
        }
    }
    return text_string(&line);
}

static const char *standing_title(Arena *arena, const Node *view)
{
    if (node_true(view, "over"))
        return "At the end";
    return arena_format(arena, "As things stand (%s)", moment_shown(arena, view));
}

static const char *last_words(Arena *arena, const Node *view)
{
    const Node *pending = node_get(view, "pending");
    if (!pending)
        return as_sentence(arena, node_text(view, "ending"));
    if (is(pending, "kind", "action") || !node_count(node_get(pending, "choices")))
        return arena_format(arena, "The game waits for %s.", node_text(pending, "awaited"));
    return arena_format(arena, "The game waits for %s. %s", node_text(pending, "awaited"),
                        as_sentence(arena, node_text(pending, "prompt")));
}

/* A round's heading stands over its events, whichever post those fall in. */
static Node *events_under_headings(Arena *arena, const Node *view)
{
    const Node *events = node_get(view, "events");
    const Node *first = node_first(events);
    Story story = story_new(arena, node_int(first, "round"));
    if (first && !is(first, "kind", "round"))
        story_add(&story, "round", LEVEL_HEADING, arena_format(arena, "Round %d", story.round));
    EACH_NODE (event, events)
        if (event->next || event == first || !is(event, "kind", "round"))
            node_add(story.events, NULL, node_copy(arena, event));
    return story.events;
}

/* Those who are out come last. Of one of the GM's there is then only that to say. */
static void add_fighters(Text *out, const Node *view, const Markup *markup)
{
    Arena *arena = out->arena;
    Text fallen = {.arena = arena};
    EACH_NODE (fighter, view_in_order(arena, view)) {
        if (node_true(fighter, "out") &&
            (!node_get(fighter, "wounds") || is(fighter, "status", "dead"))) {
            text_format(&fallen, "%s%s (%s)",
                        fallen.length ? ", " : "Out: ", node_text(fighter, "name"),
                        node_text(fighter, "status"));
            continue;
        }
        markup_add(out, markup, markup->item, fighter_line(arena, fighter));
        text_add(out, "\n");
    }
    if (!fallen.length)
        return;
    markup_add(out, markup, markup->item, text_string(&fallen));
    text_add(out, "\n");
}

static void write_marked_up(Text *out, const Node *view, const Markup *markup)
{
    Arena *arena = out->arena;
    begin_paragraph(out);
    markup_add(out, markup, markup->strong, standing_title(arena, view));
    text_add(out, "\n");
    if (node_get(view, "drawing"))
        markup_add_code(out, markup, node_text(view, "drawing"));
    text_add(out, markup->list.open);
    add_fighters(out, view, markup);
    EACH_NODE (team, teams_shown(arena, view)) {
        markup_add(out, markup, markup->item, team->text);
        text_add(out, "\n");
    }
    text_format(out, "%s\n", markup->list.close);
    markup_add(out, markup, markup->strong, last_words(arena, view));
    text_add(out, "\n");
}

void post_write(Text *out, const Node *view, const Markup *markup, int columns)
{
    EACH_NODE (block, tell_events(out->arena, view, events_under_headings(out->arena, view)))
        add_block(out, block, markup ? markup : &FOR_A_TERMINAL, markup ? 0 : columns);
    if (markup) {
        write_marked_up(out, view, markup);
        return;
    }
    text_format(out, "%s" STYLE_BOLD "%s" STYLE_PLAIN "\n", out->length ? "\n" : "",
                standing_title(out->arena, view));
    print_standing(out, view, columns);
    text_add(out, "\n");
    text_wrap(out, last_words(out->arena, view), 2, columns);
}
