/* The document of `fray show --json`. */
#include "referee/view.h"

#include "engine/campaign.h"
#include "engine/forms.h"
#include "referee/effect_view.h"
#include "referee/pending.h"
#include "referee/post_battle.h"
#include "referee/sheet.h"
#include "referee/spoken.h"
#include "referee/wording.h"
#include "text/terminal.h"

static void add_fighter(const Fight *fight, int who, Node *shown)
{
    Arena *arena = fight->arena;
    Context cx = fight_seen(fight);
    const Plan *plan = &fight->plans[who];
    const Node *orders = node_get(fight->setup->fighters[who].node, "orders");
    add_text(arena, shown, "name", fighter_name(fight, who));
    add_text(arena, shown, "side", fight->setup->sides[side_of(fight, who)].name);
    if (!same_name(fight->setup->fighters[who].entry, fighter_name(fight, who)))
        add_text(arena, shown, "group", fight->setup->fighters[who].entry);
    fight->setup->game->views.show_fighter(&cx, who, arena, shown);
    node_set(shown, "out", new_bool(arena, is_out(&cx, who)));
    node_set(shown, "conditions", fighter_conditions(arena, &cx, who));
    node_set(shown, "orders", orders ? node_copy(arena, orders) : new_node(arena, NODE_MAP));
    add_effects_shown(fight, who, shown);
    node_add(shown, "changed", sheet_changes(fight, who));
    add_text(arena, shown, "plan", plan->text);
    if (plan->text)
        add_text(arena, shown, "plan_dice", handful_left(arena, &plan->dice));
}

static void add_fighters(const Fight *fight, Node *view)
{
    Arena *arena = fight->arena;
    const Setup *setup = fight->setup;
    Node *sides = add_list(arena, view, "sides");
    for (int i = 0; i < setup->side_count; i++) {
        Node *side = add_map(arena, sides, NULL);
        add_text(arena, side, "name", setup->sides[i].name);
        add_text(arena, side, "control",
                 setup->sides[i].looks_ahead ? "adviser"
                 : setup->sides[i].by_orders ? "orders"
                                             : "player");
        add_bool(arena, side, "gm", side_is_in(fight->gm_sides, i));
        if (setup->sides[i].team)
            add_text(arena, side, "team", setup->sides[first_side_in(setup->sides[i].allies)].team);
    }
    int order[MAX_FIGHTERS] = {0};
    Context cx = fight_seen(fight);
    setup->game->views.order_of_play(&cx, order);
    Node *names = add_list(arena, view, "order");
    Node *fighters = add_list(arena, view, "fighters");
    for (int who = 0; who < setup->fighter_count; who++) {
        add_text(arena, names, NULL, fighter_name(fight, order[who]));
        add_fighter(fight, who, add_map(arena, fighters, NULL));
    }
}

/* A command for each side of players that is still asked every question. */
static void add_offers(const Fight *fight, Node *view)
{
    const Setup *setup = fight->setup;
    Node *offers = add_list(fight->arena, view, "standing_answers");
    for (int side = 0; setup->game->forms->standing_answers && side < setup->side_count; side++) {
        const char *orders = NULL;
        EACH_OF (who, &setup->sides[side])
            orders = orders ? orders : setup->game->forms->standing_answers(setup, who);
        if (!orders || setup->sides[side].by_orders)
            continue;
        Text command = {.arena = fight->arena};
        text_add_name(&command, setup->sides[side].name);
        text_format(&command, ": %s", orders);
        add_text(fight->arena, offers, NULL, text_string(&command));
    }
}

static void add_result(const Fight *fight, Node *view)
{
    static const char *const results[] = {
        [RESULT_UNDECIDED] = "undecided", [RESULT_WON] = "win", [RESULT_ALL_OUT] = "all out"};
    Arena *arena = fight->arena;
    bool over = fight_is_over(fight);
    Result result = fight_result(fight);
    add_bool(arena, view, "over", over);
    add_text(arena, view, "winner",
             result.winners ? fight->setup->sides[first_side_in(result.winners)].name : NULL);
    Node *winners = add_list(arena, view, "winners");
    for (int side = 0; side < fight->setup->side_count; side++)
        if (side_is_in(result.winners, side))
            add_text(arena, winners, NULL, fight->setup->sides[side].name);
    add_text(arena, view, "result", over ? results[result.kind] : NULL);
    add_text(arena, view, "ending", over ? fight_ending(fight) : NULL);
    Node *aftermath = add_list(arena, view, "aftermath");
    EACH_NODE (event, fight->aftermath)
        add_text(arena, aftermath, NULL, node_text(event, "text"));
}

Node *drawing_of(Arena *arena, const Context *cx)
{
    Text styled = {.arena = arena};
    Text plain = {.arena = arena};
    if (cx->setup->game->views.draw)
        cx->setup->game->views.draw(cx, &styled);
    text_for_terminal(&plain, text_string(&styled), false);
    return new_text(arena, plain.length ? text_string(&plain) : NULL);
}

Node *fight_view(const Fight *fight)
{
    Arena *arena = fight->arena;
    const Setup *setup = fight->setup;
    const GameViews *views = &setup->game->views;
    Context cx = fight_seen(fight);
    Node *view = new_node(arena, NODE_MAP);
    add_text(arena, view, "game", setup->game->name);
    add_text(arena, view, "rules", PRESET_NAMES[setup->preset]);
    add_number(arena, view, "round", fight->round);
    add_result(fight, view);
    node_add(view, "pending", pending_view(fight));
    node_add(view, "post_battle", post_battle_view(fight));
    add_fighters(fight, view);
    add_offers(fight, view);
    if (views->show_fight)
        views->show_fight(&cx, arena, view);
    node_add(view, "drawing", drawing_of(arena, &cx));
    node_add(view, "not_modelled", node_copy(arena, setup->not_modelled));
    return view;
}

static void add_fields(const Fight *fight, Node *gm)
{
    Arena *arena = fight->arena;
    const RegionKind *kind = &fight->setup->game->regions[REGION_FIGHTERS];
    Node *fields = add_list(arena, gm, "fields");
    Node *conditions = add_list(arena, gm, "conditions");
    for (const Field *field = kind->fields; field < kind->fields + kind->field_count; field++) {
        if (field->flags & FIELD_CONDITION)
            add_text(arena, conditions, NULL, spaced(arena, field->name));
        if (!(field->flags & FIELD_SETTABLE))
            continue;
        Node *row = add_map(arena, fields, NULL);
        add_text(arena, row, "name", spaced(arena, field->name));
        add_number(arena, row, "min", field->min);
        add_number(arena, row, "max", field->type == FIELD_BOOL ? 1 : field->max);
        const char *const *words = field->type == FIELD_BOOL ? FALSE_OR_TRUE : field->words;
        Node *values = words ? add_list(arena, row, "values") : NULL;
        for (int i = 0; words && i <= node_int(row, "max"); i++)
            add_text(arena, values, NULL, words[i]);
    }
}

static void add_names(Arena *arena, Node *list, Names names)
{
    for (int i = 0; i < names.count; i++)
        add_text(arena, list, NULL, names_at(names, i));
}

static void add_usages(Arena *arena, Node *commands, const char *before, const Usage *usages)
{
    for (const Usage *usage = usages; usage && usage->usage; usage++) {
        Node *row = add_map(arena, commands, NULL);
        add_text(arena, row, "usage", arena_format(arena, "%s%s", before, usage->usage));
        add_text(arena, row, "summary", usage->summary);
    }
}

void view_add_vocabulary(const Fight *fight, Node *view)
{
    Arena *arena = fight->arena;
    const Game *game = fight->setup->game;
    Node *commands = add_list(arena, view, "commands");
    add_usages(arena, commands, "", REFEREE_USAGES);
    add_usages(arena, commands, "gm ", game->rulings.usages);
    add_usages(arena, commands, "", game->campaign ? game->campaign->usages : NULL);
    Node *rolls = add_list(arena, view, "rolls");
    for (int i = 0; i < game->roll_count; i++) {
        Node *row = add_map(arena, rolls, NULL);
        add_text(arena, row, "name", game->rolls[i].name);
        add_text(arena, row, "purpose", game->rolls[i].purpose);
    }
    add_names(arena, add_list(arena, view, "tests"), game->rulings.sheet->testable(arena));
    Node *gm = add_map(arena, view, "gm");
    add_fields(fight, gm);
    node_add(gm, "effects", known_effects(fight));
    Node *sheet = add_list(arena, gm, "sheet");
    add_names(arena, sheet, names_until_null(game->reading.characteristics));
    add_text(arena, sheet, NULL, game->rulings.sheet->armour_key);
}
