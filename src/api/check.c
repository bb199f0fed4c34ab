/* fray check: each fighter as Fray understood him, and what in the file it will not use. */
#include <string.h>

#include "api/built_in.h"
#include "api/fight.h"
#include "api/roster_file.h"
#include "api/roster_sheet.h"
#include "engine/rows/marks.h"
#include "odds/teams.h"
#include "text/columns.h"
#include "text/json_write.h"
#include "text/terminal.h"

/* Those that his entry starts him with, or in a fight those that are on him now. */
static Node *effects_on(Arena *arena, const Context *cx, int who)
{
    Node *effects = new_node(arena, NODE_LIST);
    if (cx->setup->mark_count > 0)
        EACH_MARK (mark, cx, who)
            if (mark->effect && (cx->state ? *mark_in(cx, mark) : mark->start))
                node_add(effects, NULL, definition_node(arena, cx->setup->game, mark->effect));
    return effects;
}

static const char *effects_in_json(Arena *arena, const Context *cx, int who)
{
    Text json = {.arena = arena};
    json_write(&json, effects_on(arena, cx, who));
    return text_string(&json);
}

/* How many fighters from `first` on are copies of one entry, under the same effects. */
static int size_of_entry(Arena *arena, const Context *cx, int first)
{
    const Entrant *leader = &cx->setup->fighters[first];
    const char *effects = effects_in_json(arena, cx, first);
    int count = 1;
    while (first + count < cx->setup->fighter_count && leader[count].side == leader->side &&
           strcmp(leader[count].entry, leader->entry) == 0 &&
           strcmp(effects_in_json(arena, cx, first + count), effects) == 0)
        count++;
    return count;
}

static void add_his(Arena *arena, Node *row, const char *key, const Node *named,
                    const char *fighter)
{
    Node *list = add_list(arena, row, key);
    EACH_NODE (item, named)
        EACH_NODE (owner, node_get(item, "fighters"))
            if (strcmp(owner->text, fighter) == 0)
                add_text(arena, list, NULL, node_text(item, "name"));
}

static Node *entry_row(Call *call, const Setup *setup, int who, int count)
{
    Arena *arena = call->arena;
    const Entrant *fighter = &setup->fighters[who];
    Node *row = new_node(arena, NODE_MAP);
    Node *reading = setup->game->views.describe(setup, who, arena);
    add_text(arena, row, "name", fighter->entry);
    add_text(arena, row, "side", setup->sides[fighter->side].name);
    add_team(arena, row, setup, fighter->side);
    add_number(arena, row, "count", count);
    node_add(row, "profile", setup->game->reading.profile(arena, fighter->node, call->report));
    node_add(row, "cost", node_copy(arena, node_get(reading, "cost")));
    node_remove(reading, "cost");
    node_add(row, "reading", reading);
    add_his(arena, row, "no_effect", setup->no_effect, fighter->name);
    add_his(arena, row, "not_modelled", setup->not_modelled, fighter->name);
    add_his(arena, row, "not_read", setup->not_read, fighter->name);
    add_his(arena, row, "unknown_type", setup->unknown_types, fighter->name);
    return row;
}

static Node *own_definitions(Arena *arena, const Setup *setup)
{
    Node *list = new_node(arena, NODE_LIST);
    for (int i = 0; setup->rulebook && i < setup->rulebook->club_count; i++) {
        const Definition *own = &setup->rulebook->club[i];
        Node *row = node_add(list, NULL, definition_node(arena, setup->game, own));
        add_text(arena, row, "section", own->section->name);
    }
    return list;
}

static Node *reviews(Arena *arena, const Setup *setup)
{
    const GameLists *lists = setup->game->lists;
    Node *all = new_node(arena, NODE_LIST);
    for (int side = 0; side < setup->side_count && lists && lists->review; side++) {
        Node *review = lists->review(setup, side, arena);
        if (review)
            add_text(arena, node_add(all, NULL, review), "side", setup->sides[side].name);
    }
    return all;
}

static Node *understanding(Call *call, const Context *cx, const char *kind, const char *name)
{
    const Setup *setup = cx->setup;
    Arena *arena = call->arena;
    Node *result = new_node(arena, NODE_MAP), *rows = new_node(arena, NODE_LIST);
    double cost = 0;
    for (int who = 0, count = 0; who < setup->fighter_count; who += count) {
        count = size_of_entry(arena, cx, who);
        Node *row = node_add(rows, NULL, entry_row(call, setup, who, count));
        node_add(row, "effects", effects_on(arena, cx, who));
        cost += count * node_number(row, "cost");
    }
    add_text(arena, result, "kind", kind);
    add_text(arena, result, "game", setup->game->name);
    add_text(arena, result, "rules", PRESET_NAMES[setup->preset]);
    add_text(arena, result, "name", name);
    add_number(arena, result, "models", setup->fighter_count);
    if (cost > 0)
        add_number(arena, result, "cost", cost);
    node_add(result, "fighters", rows);
    node_add(result, "definitions", own_definitions(arena, setup));
    node_add(result, "warbands", reviews(arena, setup));
    node_add(result, "no_effect", node_copy(arena, setup->no_effect));
    node_add(result, "not_modelled", node_copy(arena, setup->not_modelled));
    node_add(result, "not_read", node_copy(arena, setup->not_read));
    node_add(result, "unknown_types", node_copy(arena, setup->unknown_types));
    return result;
}

static void add_line(Columns *lines, const char *label, const char *style, const Node *value)
{
    Text text = {.arena = lines->arena};
    text_add(&text, value != NULL ? value->text : "");
    EACH_NODE (item, value)
        text_format(&text, "%s%s%s",
                    text.length == 0 ? ""
                    : item->key      ? " "
                                     : ", ",
                    item->key ? item->key : "", item->text);
    if (text.length == 0)
        return;
    columns_row(lines);
    columns_cell(lines, STYLE_DIM "%s" STYLE_PLAIN, label);
    columns_cell(lines, "%s%s" STYLE_PLAIN, style, text_string(&text));
}

static void print_entry(Call *call, const Node *row)
{
    text_format(&call->out, "\n" STYLE_BOLD "%s" STYLE_PLAIN, node_text(row, "name"));
    if (node_int(row, "count") > 1)
        text_format(&call->out, " × %d", node_int(row, "count"));
    text_add(&call->out, "\n");
    Columns lines = columns_new(call->arena, "l");
    add_line(&lines, "profile", "", node_get(row, "profile"));
    EACH_NODE (value, node_get(row, "reading"))
        if (!same_name(value->key, "profile"))
            add_line(&lines,
                     arena_format(call->arena, "%-12s", folded_name(call->arena, value->key)), "",
                     value);
    EACH_NODE (effect, node_get(row, "effects"))
        add_line(
            &lines, "effect", "",
            new_text(call->arena, arena_format(call->arena, "%s: %s", node_text(effect, "name"),
                                               node_text(effect, "effect"))));
    if (node_int(row, "cost") > 0)
        add_line(&lines, "gear costs", "",
                 new_text(call->arena, arena_format(call->arena, "%d gc", node_int(row, "cost"))));
    add_line(&lines, "no effect", STYLE_DIM, node_get(row, "no_effect"));
    add_line(&lines, "not modelled", STYLE_YELLOW, node_get(row, "not_modelled"));
    add_line(&lines, "not read", STYLE_YELLOW, node_get(row, "not_read"));
    add_line(&lines, "unknown type", STYLE_YELLOW, node_get(row, "unknown_type"));
    columns_print(&lines, &call->out, 2, call->columns);
}

/* They are listed section by section. */
static void print_definitions(Call *call, const Node *definitions)
{
    for (const Node *own = node_first(definitions); own;) {
        const char *section = node_text(own, "section");
        Columns lines = columns_new(call->arena, "l");
        for (; own && same_name(node_text(own, "section"), section); own = own->next) {
            columns_row(&lines);
            columns_cell(&lines, "%s", node_text(own, "name"));
            columns_cell(&lines, "%s", node_text(own, "effect"));
        }
        if (same_name(section, EVERYBODY_SECTION.name))
            text_add(&call->out, "\n" STYLE_CYAN "House rules, for everybody" STYLE_PLAIN "\n");
        else
            text_format(&call->out, "\n" STYLE_CYAN "Your own %s" STYLE_PLAIN "\n", section);
        columns_print(&lines, &call->out, 2, call->columns);
    }
}

static void print_paragraph(Call *call, const char *text)
{
    text_add(&call->out, "\n");
    text_wrap(&call->out, text, 0, call->columns);
}

static void print_review(Call *call, const Node *review)
{
    const Node *illegal = node_get(review, "illegal");
    Text text = {.arena = call->arena};
    text_format(&text,
                STYLE_BOLD "%s" STYLE_PLAIN ", by the list of %s: ", node_text(review, "side"),
                node_text(review, "title"));
    if (node_true(review, "is_new"))
        text_format(&text, "%d of %d gc", node_int(review, "cost"), node_int(review, "gold"));
    else
        text_format(&text, "worth %d gc", node_int(review, "cost"));
    if (node_int(review, "upkeep") > 0)
        text_format(&text, ", upkeep %d gc", node_int(review, "upkeep"));
    if (!node_true(review, "is_new"))
        text_format(&text, ", %d gc and %d shard%s in hand", node_int(review, "treasury"),
                    node_int(review, "shards"), node_int(review, "shards") == 1 ? "" : "s");
    text_format(&text, ", rating %d. %s" STYLE_PLAIN, node_int(review, "rating"),
                node_count(illegal) && node_true(review, "is_allowed")
                    ? "The club allows what the list does not:"
                : node_count(illegal) ? STYLE_YELLOW "Illegal, though Fray will play it:"
                                      : STYLE_GREEN "Nothing in it is illegal.");
    print_paragraph(call, text_string(&text));
    Columns lines = columns_new(call->arena, "l");
    EACH_NODE (fault, illegal) {
        columns_row(&lines);
        columns_cell(&lines, "%s",
                     node_get(fault, "fighter") ? node_text(fault, "fighter") : "the warband");
        columns_cell(&lines, "%s", node_text(fault, "reason"));
    }
    columns_print(&lines, &call->out, 2, call->columns);
}

static void print_coverage(Call *call, const Node *result)
{
    Arena *arena = call->arena;
    const char *left_out = names_in(arena, node_get(result, "not_modelled"));
    const char *unknown = names_in(arena, node_get(result, "unknown_types"));
    if (*unknown)
        print_paragraph(call,
                        arena_format(arena,
                                     STYLE_YELLOW
                                     "Unknown types" STYLE_PLAIN
                                     ", which have only the rules listed for them: %s. A skill of "
                                     "that name under `define:` gives a type its rules.",
                                     unknown));
    if (*left_out)
        print_paragraph(call,
                        arena_format(arena,
                                     STYLE_YELLOW "Not modelled" STYLE_PLAIN
                                                  ", and so left out of the fight: %s. `define:` "
                                                  "can add gear, and your own spellings.",
                                     left_out));
    int unread = node_count(node_get(result, "not_read"));
    if (unread > 0)
        print_paragraph(
            call,
            arena_format(arena,
                         STYLE_YELLOW
                         "Not read" STYLE_PLAIN
                         ": %d piece%s of text, shown above. See whether any bears on a fight.",
                         unread, unread == 1 ? "" : "s"));
    if (!*unknown && !*left_out && unread == 0)
        print_paragraph(call,
                        STYLE_GREEN "Everything that bears on a fight is modelled." STYLE_PLAIN);
}

static void print_understanding(Call *call, const Setup *setup, const Node *result)
{
    bool is_roster = strcmp(node_text(result, "kind"), "roster") == 0;
    int entries = node_count(node_get(result, "fighters"));
    Text heading = {.arena = call->arena};
    text_format(&heading,
                STYLE_BOLD "%s" STYLE_PLAIN ": a %s for %s, %s rules. %d entr%s, %d fighter%s.",
                node_text(result, "name"), node_text(result, "kind"), setup->game->title,
                node_text(result, "rules"), entries, entries == 1 ? "y" : "ies",
                setup->fighter_count, setup->fighter_count == 1 ? "" : "s");
    text_wrap(&call->out, text_string(&heading), 0, call->columns);
    const char *side = NULL;
    EACH_NODE (row, node_get(result, "fighters")) {
        if (!is_roster && (side == NULL || strcmp(side, node_text(row, "side")) != 0))
            text_format(&call->out, "\n" STYLE_CYAN "Side: %s%s%s" STYLE_PLAIN "\n",
                        node_text(row, "side"), node_get(row, "team") ? ", of " : "",
                        node_text(row, "team"));
        side = node_text(row, "side");
        print_entry(call, row);
    }
    print_definitions(call, node_get(result, "definitions"));
    EACH_NODE (review, node_get(result, "warbands"))
        print_review(call, review);
    print_coverage(call, result);
}

static Node *prices_for(Call *call, const Setup *setup, const Node *name)
{
    const GameLists *lists = setup->game->lists;
    int who = 0;
    while (who < setup->fighter_count && !same_name(setup->fighters[who].entry, name->text) &&
           !same_name(setup->fighters[who].name, name->text))
        who++;
    if (!lists || !lists->prices)
        bad_input(call->report, NULL, "--prices is only for Mordheim");
    else if (who == setup->fighter_count)
        bad_input(call->report, NULL, "--prices: nobody is called %s", name->text);
    else
        return lists->prices(setup, who, call->report);
    return NULL;
}

static void print_prices(Call *call, const Node *prices)
{
    Columns lines = columns_new(call->arena, "lrl");
    EACH_NODE (row, prices) {
        if (node_get(row, "barred"))
            continue;
        columns_row(&lines);
        columns_cell(&lines, "%s", node_text(row, "name"));
        columns_cell(&lines, node_get(row, "cost") ? "%s gc" : "%s", node_text(row, "cost"));
        columns_cell(&lines, node_get(row, "rare") ? "rare %s" : "%s", node_text(row, "rare"));
    }
    columns_print(&lines, &call->out, 0, call->columns);
}

static bool run_check(Call *call)
{
    Source source = {0};
    if (!read_argument(call, call->arguments[0], &source))
        return false;
    Position position = {0};
    bool is_fight = is_fight_file(source);
    Node *document = is_fight ? NULL : load_document(call, source);
    const Setup *setup = is_fight ? (load_position(call, source, &position) ? position.setup : NULL)
                                  : load_either(call, document);
    if (setup == NULL)
        return false;
    const char *kind = is_fight ? "fight" : is_scenario(document) ? "scenario" : "roster";
    Context cx =
        context_for(setup, is_fight ? state_copy(call->arena, setup, position.state) : NULL);
    Node *result = understanding(call, &cx, kind, fight_title(call->arena, setup));
    const Node *buyer = call_option(call, "--prices");
    if (buyer && !node_add(result, "prices", prices_for(call, setup, buyer)))
        return false;
    if (call->json)
        call->result = result;
    else if (buyer)
        print_prices(call, node_get(result, "prices"));
    else if (call_option(call, "--sheet"))
        print_sheet(&call->out, setup, result, call->columns);
    else
        print_understanding(call, setup, result);
    return call->report->status == FRAY_DONE;
}

static const Option OPTIONS[] = {
    {"sheet", NULL, "a roster sheet to print", false},
    {"prices", "NAME", "all that his list lets him have, with its cost", false},
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    {0}};

const Command CHECK_COMMAND = {
    .name = "check",
    .arguments = "FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "how Fray read a file, and what in it is not modelled",
    .details = "FILE is a scenario, a fight, or any roster or stat blocks that `fray import` "
               "reads. Each fighter is "
               "shown as he will fight, and each of your own definitions with what it does. \"No "
               "effect\" is what Fray knows to have no bearing on a "
               "fight, such as a "
               "cookbook. \"Not modelled\" is what might matter, and is left out. \"Not read\" is "
               "text that Fray could make nothing of.",
    .options = OPTIONS,
    .run = run_check,
};
