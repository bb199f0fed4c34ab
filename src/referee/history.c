/*
 * A command's events are told where it last came into force. One that was undone leaves only a
 * note, with the dice that it showed, so that everybody can see that no roll was fished for.
 */
#include "referee/history.h"

#include <string.h>

enum { MOST_DICE_NOTED = 12 };

/* Moves events to another list: those of one round, or all for round 0. Gives how many. */
static int move_events(Node *to, Node *from, int round)
{
    int before = node_count(to);
    for (Node *event = from ? from->first : NULL, *next; event; event = next) {
        next = event->next;
        if (!round || node_int(event, "round") == round)
            node_add(to, NULL, event);
    }
    return node_count(to) - before;
}

/*
 * Adds the events of a start's or a do's line, after those of any lines of overflow before it. A
 * line that has none of the round takes no lasting memory.
 */
static bool add_events_at(const Record *record, int line, int round, Node *events)
{
    int first = line;
    while (record->lines[first - 1].kind == LINE_EVENTS)
        first--;
    for (; first <= line; first++) {
        Arena scratch = {0};
        Node *play = record_line_in(&scratch, record, first);
        if (!play || move_events(events, node_find(play, "events"), round) > 0)
            arena_adopt(record->arena, &scratch);
        record->arena->failed |= scratch.failed;
        arena_free(&scratch);
        if (!play)
            return false;
    }
    return true;
}

static const char *dice_shown(Arena *arena, const Node *events)
{
    Text text = {.arena = arena};
    int count = 0;
    EACH_NODE (event, events)
        EACH_NODE (die, node_get(event, "dice"))
            if (count++ < MOST_DICE_NOTED)
                text_format(&text, "%s%s %d",
                            count > 1 ? ", " : " (its dice: ", node_text(die, "roll"),
                            node_int(die, "face"));
    if (count > MOST_DICE_NOTED)
        text_format(&text, " and %d more", count - MOST_DICE_NOTED);
    text_add(&text, count > 0 ? ")" : "");
    return text_string(&text);
}

static bool has_kind(const Node *events, const char *kind)
{
    EACH_NODE (event, events)
        if (same_name(node_text(event, "kind"), kind))
            return true;
    return false;
}

/* Whether its commands might give away what the GM keeps from the players. */
static bool is_private(const Node *events)
{
    return has_kind(events, "gm") || has_kind(events, "plan") || has_kind(events, "orders");
}

static void note_undo_or_redo(Story *story, LineKind kind, const Node *play, const Node *events)
{
    Arena *arena = story->arena;
    const Node *first = node_first(events);
    const char *commands = node_text(play, "commands");
    const char *label = kind == LINE_UNDO ? "Undone" : "Redone";
    const char *dice = kind == LINE_UNDO ? dice_shown(arena, events) : "";
    story->round = node_int(first ? first : node_get(play, "position"), "round");
    const char *text =
        arena_format(arena, "%s: %s%s", label, *commands ? commands : "a roll", dice);
    Node *event = story_add(story, LINE_KIND_NAMES[kind], LEVEL_ACTION, text);
    if (is_private(events))
        add_text(arena, event, "private_text",
                 arena_format(arena, "%s: a command%s", label, has_kind(events, "gm") ? "" : dice));
}

static bool add_note(const Record *record, const RecordLine *at, int round, Node *history)
{
    Story story = story_new(record->arena, 0);
    Node *events = new_node(record->arena, NODE_LIST);
    const Node *play = record_line(record, at->target);
    if (!play || !add_events_at(record, at->target, 0, events))
        return false;
    note_undo_or_redo(&story, at->kind, play, events);
    move_events(history, story.events, round);
    return true;
}

Node *history_after(const Record *record, int line, int round)
{
    Node *history = new_node(record->arena, NODE_LIST);
    while (++line <= record->count) {
        const RecordLine *at = &record->lines[line];
        int source = at->target ? at->target : line;
        if (at->target && !add_note(record, at, round, history))
            return NULL;
        if (record->lines[source].in_force == line &&
            !add_events_at(record, source, round, history))
            return NULL;
    }
    return history;
}

int post_before(const Record *record, int line)
{
    do
        line--;
    while (line > 0 && record->lines[line].kind != LINE_POST);
    return line > 0 ? line : 0;
}
