/* A fight's view, in words and for a terminal. */
#include <string.h>

#include "referee/effect_view.h"
#include "referee/orders_text.h"
#include "referee/view.h"
#include "text/columns.h"
#include "text/terminal.h"

Node *view_in_order(Arena *arena, const Node *view)
{
    Node *ordered = new_node(arena, NODE_LIST);
    EACH_NODE (name, node_get(view, "order"))
        EACH_NODE (fighter, node_get(view, "fighters"))
            if (strcmp(node_text(fighter, "name"), name->text) == 0)
                node_add(ordered, NULL, node_copy(arena, fighter));
    return ordered;
}

const char *wounds_shown(Arena *arena, const Node *fighter)
{
    if (!node_get(fighter, "wounds"))
        return node_text(fighter, "health");
    return arena_format(arena, "%d/%d", node_int(fighter, "wounds"),
                        node_int(fighter, "max_wounds"));
}

static void add_once(Arena *arena, Node *words, const char *word)
{
    EACH_NODE (said, words)
        if (name_begins(said->text, word))
            return;
    add_text(arena, words, NULL, word);
}

static const char *joined(Arena *arena, const Node *list, const char *separator)
{
    Text text = {.arena = arena};
    EACH_NODE (item, list)
        text_format(&text, "%s%s", text.length ? separator : "", item->text);
    return text_string(&text);
}

const char *state_shown(Arena *arena, const Node *fighter)
{
    const char *status = node_text(fighter, "status");
    Node *words = new_node(arena, NODE_LIST);
    bool is_a_condition = false;
    EACH_NODE (condition, node_get(fighter, "conditions"))
        is_a_condition |= name_begins(condition->text, status);
    if (*status && !is_a_condition && strcmp(status, "standing") != 0)
        add_once(arena, words, status);
    EACH_NODE (condition, node_get(fighter, "conditions"))
        add_once(arena, words, condition->text);
    EACH_NODE (note, node_get(fighter, "notes"))
        add_once(arena, words, note->text);
    EACH_NODE (note, node_get(fighter, "private_notes"))
        add_once(arena, words, note->text);
    add_effect_words(arena, fighter, words);
    EACH_NODE (value, node_get(fighter, "changed"))
        add_text(arena, words, NULL, arena_format(arena, "%s %s", value->key, value->text));
    return joined(arena, words, ", ");
}

Node *teams_shown(Arena *arena, const Node *view)
{
    Node *teams = new_node(arena, NODE_MAP);
    EACH_NODE (side, node_get(view, "sides")) {
        const char *team = node_text(side, "team");
        Node *members = node_find(teams, team);
        if (*team)
            add_text(arena, members ? members : add_list(arena, teams, team), NULL,
                     node_text(side, "name"));
    }
    Node *lines = new_node(arena, NODE_LIST);
    EACH_NODE (team, teams) {
        Text names = {.arena = arena};
        for (int i = 0; i < team->count; i++) {
            text_separate(&names, i, team->count, " and ");
            text_add(&names, node_at(team, i)->text);
        }
        add_text(arena, lines, NULL,
                 arena_format(arena, "Team %s: %s", team->key, text_string(&names)));
    }
    return lines;
}

const char *place_shown(Arena *arena, const Node *fighter)
{
    const Node *at = node_get(fighter, "at");
    return node_is(at, NODE_LIST) ? joined(arena, at, ",") : node_text(fighter, "at");
}

const char *moment_shown(Arena *arena, const Node *view)
{
    const char *phase = node_true(view, "over") ? "" : node_text(view, "phase");
    return arena_format(arena, "Round %d%s%s", node_int(view, "round"), *phase ? ", " : "", phase);
}

static bool any_has(const Node *fighters, const char *key)
{
    EACH_NODE (fighter, fighters)
        if (node_get(fighter, key))
            return true;
    return false;
}

static bool is_awaited(const Node *view, const Node *fighter)
{
    const Node *pending = node_get(view, "pending");
    return !node_true(pending, "whole_side") &&
           strcmp(node_text(pending, "fighter"), node_text(fighter, "name")) == 0;
}

static void styled_cell(Columns *table, const char *style, const char *text)
{
    bool is_styled = *style && *text;
    columns_cell(table, "%s%s%s", is_styled ? style : "", text, is_styled ? STYLE_PLAIN : "");
}

void print_standing(Text *out, const Node *view, int columns)
{
    Arena *arena = out->arena;
    const Node *fighters = view_in_order(arena, view);
    bool has_places = any_has(fighters, "at");
    if (node_get(view, "drawing"))
        text_format(out, "%s\n", node_text(view, "drawing"));
    Columns table = columns_new(arena, "llrl");
    columns_row(&table);
    styled_cell(&table, STYLE_DIM, "  Order of play");
    styled_cell(&table, STYLE_DIM, "Side");
    styled_cell(&table, STYLE_DIM, "Wounds");
    if (has_places)
        styled_cell(&table, STYLE_DIM, "At");
    EACH_NODE (fighter, fighters) {
        bool awaited = is_awaited(view, fighter);
        const char *style = node_true(fighter, "out") ? STYLE_DIM : awaited ? STYLE_BOLD : "";
        columns_row(&table);
        styled_cell(&table, style,
                    arena_format(arena, "%s %s", awaited ? ">" : " ", node_text(fighter, "name")));
        styled_cell(&table, style, node_text(fighter, "side"));
        styled_cell(&table, style, wounds_shown(arena, fighter));
        if (has_places)
            styled_cell(&table, style, place_shown(arena, fighter));
        styled_cell(&table, style, state_shown(arena, fighter));
    }
    columns_print(&table, out, 0, columns);
    EACH_NODE (team, teams_shown(arena, view)) {
        text_add(out, "  ");
        text_wrap(out, team->text, 4, columns);
    }
}

void print_plans_and_orders(Text *out, const Node *view, int columns)
{
    Arena *arena = out->arena;
    const char *gap = "\n";
    EACH_NODE (fighter, node_get(view, "fighters")) {
        const char *dice = node_text(fighter, "plan_dice");
        if (!node_get(fighter, "plan"))
            continue;
        text_add(out, gap);
        gap = "";
        text_wrap(out,
                  arena_format(arena, "%s plans: %s%s%s", node_text(fighter, "name"),
                               node_text(fighter, "plan"), *dice ? ", with the dice " : "", dice),
                  4, columns);
    }
    /* Neighbours with the same orders share a line. */
    const Node *first = node_first(node_get(view, "fighters"));
    for (const Node *last = first; first; first = last = last->next) {
        const char *orders = orders_as_text(arena, node_get(first, "orders"));
        Text names = {.arena = arena};
        text_add(&names, node_text(first, "name"));
        while (last->next &&
               !strcmp(orders_as_text(arena, node_get(last->next, "orders")), orders)) {
            last = last->next;
            text_format(&names, ", %s", node_text(last, "name"));
        }
        if (!*orders)
            continue;
        text_add(out, gap);
        gap = "";
        text_wrap(out,
                  arena_format(arena, STYLE_DIM "Orders of %s: %s" STYLE_PLAIN, text_string(&names),
                               orders),
                  4, columns);
    }
}

static bool same_die(const Node *a, const Node *b)
{
    static const char *const keys[] = {"roll", "who", "source"};
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (strcmp(node_text(a, keys[i]), node_text(b, keys[i])) != 0)
            return false;
    return node_int(a, "face") == node_int(b, "face");
}

/* Dice are told in the order that they were used, so the last one decides. */
static bool last_is_told(const Node *dice, const Node *events)
{
    const Node *last = dice->last;
    int alike = 0;
    EACH_NODE (die, dice)
        alike += same_die(die, last);
    EACH_NODE (event, events)
        EACH_NODE (die, node_get(event, "dice"))
            alike -= same_die(die, last);
    return alike <= 0;
}

void print_untold_dice(Text *out, const Node *view, int columns)
{
    const Node *dice = node_get(view, "dice");
    if (node_count(dice) == 0 || last_is_told(dice, node_get(view, "events")))
        return;
    Text line = {.arena = out->arena};
    EACH_NODE (die, dice) {
        const char *who = node_text(die, "who");
        text_format(&line, "%s%d for %s%s%s",
                    line.length ? ", " : "Your dice: ", node_int(die, "face"), who,
                    *who ? "'s " : "", node_text(die, "roll"));
    }
    text_wrap(out, arena_format(out->arena, STYLE_DIM "%s." STYLE_PLAIN, text_string(&line)), 4,
              columns);
}
