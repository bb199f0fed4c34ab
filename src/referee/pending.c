#include "referee/pending.h"

#include <string.h>

#include "engine/forms.h"
#include "referee/view.h"

const char *die_prompt(Arena *arena, const Node *pending)
{
    const Node *die = node_get(pending, "die");
    Text prompt = {.arena = arena};
    int count = node_int(die, "count");
    text_format(&prompt, "%s rolls %sd%d %s", node_text(pending, "awaited"),
                count > 1 ? arena_format(arena, "%d", count) : "a ", node_int(die, "sides"),
                node_text(die, "purpose"));
    if (node_get(die, "needed"))
        text_format(&prompt, ", needing %d%s", node_int(die, "needed"),
                    strcmp(node_text(die, "test"), "at least") == 0 ? "+" : " or less");
    return text_string(&prompt);
}

/* The latest events that are between the roller and somebody else say whom, and with what. */
static void add_occasion(const Fight *fight, Node *die)
{
    const char *roller = node_text(die, "who");
    const char *target = NULL;
    const char *weapon = NULL;
    EACH_NODE (event, fight->aside ? NULL : fight->events_of_die) {
        const char *level = node_text(event, "level");
        bool is_his = strcmp(node_text(event, "who"), roller) == 0;
        if (strcmp(level, "action") == 0)
            target = weapon = NULL;
        if (!node_get(event, "who") || !node_get(event, "whom") ||
            !(is_his || strcmp(node_text(event, "whom"), roller) == 0))
            continue;
        target = node_text(event, is_his ? "whom" : "who");
        if (node_get(event, "item") && strcmp(level, "outcome") != 0)
            weapon = node_text(event, "item");
    }
    add_text(fight->arena, die, "target", target);
    add_text(fight->arena, die, "weapon", weapon);
}

static Node *add_action(Arena *arena, Node *pending, Node *parts, bool is_legal, const char *note)
{
    const char *command = node_text(parts, "command");
    add_bool(arena, parts, "legal", is_legal);
    if (is_legal)
        add_text(arena, node_find(pending, "choices"), NULL, command);
    if (*note) {
        add_text(arena, node_find(pending, "notes"), command, note);
        add_text(arena, parts, "note", note);
    }
    return node_add(node_find(pending, "actions"), NULL, parts);
}

static void add_lists(Arena *arena, Node *pending)
{
    add_list(arena, pending, "choices");
    add_map(arena, pending, "notes");
    add_list(arena, pending, "barred");
    add_list(arena, pending, "actions");
}

static void add_die_wanted(const Fight *fight, Node *pending)
{
    Arena *arena = fight->arena;
    const Roll *roll = &fight->roll;
    const RollKind *kind = &fight->setup->game->rolls[roll->kind];
    Node *die = add_map(arena, pending, "die");
    add_text(arena, die, "roll", kind->name);
    add_text(arena, die, "purpose", kind->purpose);
    add_number(arena, die, "sides", roll->sides);
    add_number(arena, die, "count", roll_count(roll));
    add_text(arena, die, "who", fighter_name(fight, roll->who));
    add_occasion(fight, die);
    if (roll->test != NO_TEST) {
        add_number(arena, die, "needed", roll->needed);
        add_text(arena, die, "test", roll->test == AT_LEAST ? "at least" : "at most");
    }
    node_add(die, "reasons", fight->aside ? NULL : node_copy(arena, fight->reasons_of_die));
    Context cx = fight_seen(fight);
    if (fight->setup->game->forms->handful && !fight->aside && !fight->ruling)
        node_add(die, "handful", fight->setup->game->forms->handful(&cx, roll, arena));
    add_text(arena, pending, "prompt", die_prompt(arena, pending));
    add_lists(arena, pending);
    Node *parts = new_node(arena, NODE_MAP);
    add_text(arena, parts, "command", "roll");
    add_text(arena, parts, "verb", "roll");
    add_text(arena, parts, "actor", fighter_name(fight, roll->who));
    add_map(arena, parts, "options");
    add_action(arena, pending, parts, true, "Fray rolls it");
}

/* A refusal ends with the way out, "... left: aim or end", which the legal choices show already. */
static size_t length_of_reason(const char *why)
{
    const char *list = strrchr(why, ':');
    for (const char *at = list ? list : why; at > why; at--)
        if (strncmp(at, ". ", strlen(". ")) == 0 || strncmp(at, ", and ", strlen(", and ")) == 0)
            return (size_t)(at - why);
    return strlen(why);
}

static void add_refusal(Arena *arena, Node *row, const Report *why)
{
    add_text(arena, row, "rule", why->rule);
    add_text(arena, row, "why", why->message);
    const char *message = node_text(row, "why");
    add_text(arena, row, "reason", arena_copy_n(arena, message, length_of_reason(message)));
}

static bool add_choice(const Fight *fight, const Choice *choice, Node *pending)
{
    Arena *arena = fight->arena;
    const Game *game = fight->setup->game;
    const Question *question = &fight->question;
    Context cx = fight_seen(fight);
    Report why = {.arena = arena};
    Text note = {.arena = arena};
    bool is_legal = game->choices.allows(&cx, question, choice, &why);
    if (is_legal && game->choices.annotate)
        game->choices.annotate(&cx, question, choice, &note);
    Node *action = add_action(arena, pending, choice_parts(arena, &cx, question, choice), is_legal,
                              text_string(&note));
    if (is_legal && game->forms->cost)
        add_number(arena, action, "cost", game->forms->cost(&cx, choice));
    if (is_legal)
        return true;
    Node *row = add_map(arena, node_find(pending, "barred"), NULL);
    add_text(arena, row, "command", node_text(action, "command"));
    add_refusal(arena, row, &why);
    add_refusal(arena, action, &why);
    return false;
}

static void add_choices(const Fight *fight, Node *pending)
{
    Arena *arena = fight->arena;
    const Game *game = fight->setup->game;
    const Question *question = &fight->question;
    Context cx = fight_seen(fight);
    Text prompt = {.arena = arena};
    game->choices.prompt(&cx, question, &prompt);
    add_text(arena, pending, "prompt", text_string(&prompt));
    game->forms->describe(&cx, question, arena, add_map(arena, pending, "question"));
    add_lists(arena, pending);
    Choices choices = {.arena = arena};
    game->choices.candidates(&cx, question, &choices);
    int legal = 0;
    for (int i = 0; i < choices.count; i++)
        if (add_choice(fight, &choices.items[i], pending))
            choices.items[legal++] = choices.items[i];
    choices.count = legal;
    node_add(pending, "forms", open_forms(arena, &cx, question, &choices));
}

static Node *post_battle_question(Arena *arena, const Node *question)
{
    Node *pending = new_node(arena, NODE_MAP);
    node_add(
        pending, "fighter",
        new_text(arena, node_get(question, "fighter") ? node_text(question, "fighter") : NULL));
    add_text(arena, pending, "side", node_text(question, "side"));
    add_text(arena, pending, "kind", "aftermath");
    add_bool(arena, pending, "whole_side", true);
    add_text(arena, pending, "awaited", node_text(question, "side"));
    add_text(arena, pending, "prompt", node_text(question, "prompt"));
    Node *parts = add_map(arena, pending, "question");
    add_text(arena, parts, "about", node_text(question, "about"));
    add_text(arena, parts, "usual", node_text(question, "usual"));
    add_lists(arena, pending);
    EACH_NODE (offer, node_get(question, "actions")) {
        Node *action = node_copy(arena, offer);
        node_remove(action, "note");
        add_action(arena, pending, action, true, node_text(offer, "note"));
    }
    add_list(arena, pending, "forms");
    return pending;
}

Node *pending_view(const Fight *fight)
{
    Arena *arena = fight->arena;
    if (!fight->waiting && fight->open_question)
        return post_battle_question(arena, fight->open_question);
    if (!fight->waiting)
        return new_node(arena, NODE_NULL);
    bool for_die = fight->waiting == WAITS_FOR_DIE;
    int who = for_die ? fight->roll.who : fight->question.who;
    Node *pending = new_node(arena, NODE_MAP);
    add_text(arena, pending, "fighter", fighter_name(fight, who));
    add_text(arena, pending, "side",
             who == NOBODY ? NULL : fight->setup->sides[side_of(fight, who)].name);
    add_text(arena, pending, "kind",
             for_die ? "die" : fight->setup->game->questions[fight->question.kind].name);
    add_bool(arena, pending, "whole_side", !for_die && fight->question.whole_side);
    add_text(arena, pending, "awaited", awaited_name(fight));
    if (for_die)
        add_die_wanted(fight, pending);
    else
        add_choices(fight, pending);
    return pending;
}
