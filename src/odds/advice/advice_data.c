/* Advice as `fray advise --json` gives it. */
#include "odds/advice/strategy.h"
#include "odds/teams.h"

const char *question_prompt(Arena *arena, const Context *seen, const Question *question)
{
    Text text = {.arena = arena};
    seen->setup->game->choices.prompt(seen, question, &text);
    return text_string(&text);
}

static void add_question(Arena *arena, Node *node, const Setup *setup, const Question *question)
{
    add_text(arena, node, "fighter", setup->fighters[question->who].name);
    add_text(arena, node, "kind", setup->game->questions[question->kind].name);
    add_bool(arena, node, "whole_side", question->whole_side);
}

static void add_chart(Arena *arena, Node *node, const Setup *setup, const Chart *chart)
{
    add_question(arena, node, setup, &chart->question);
    add_number(arena, node, "share", chart->share);
    Node *cells = add_list(arena, node, "cells");
    for (int i = 0; i < chart->cell_count; i++) {
        Node *cell = add_map(arena, cells, NULL);
        add_number(arena, cell, "wounds", chart->cells[i].wounds);
        add_number(arena, cell, "enemy_wounds", chart->cells[i].enemy_wounds);
        add_text(arena, cell, "turn", chart->cells[i].turn);
    }
}

static void add_move(Arena *arena, Node *node, const Move *move)
{
    const Setup *setup = move->seen.setup;
    add_question(arena, node, setup, &move->question);
    add_text(arena, node, "prompt", question_prompt(arena, &move->seen, &move->question));
    Node *fighters = add_list(arena, node, "fighters");
    for (int who = 0; who < setup->fighter_count; who++)
        node_add(fighters, NULL, fighter_shown(arena, &move->seen, who));
    add_text(arena, node, "command", move->command);
    add_text(arena, node, "turn", move->turn);
    add_number(arena, node, "win", move->win);
    add_number(arena, node, "visits", move->visits);
}

static void add_strategy(Arena *arena, Node *node, const Setup *setup, const Strategy *strategy)
{
    add_number(arena, node, "win", strategy->win);
    add_number(arena, node, "error_bound", strategy->error_bound);
    Node *charts = add_list(arena, node, "charts");
    for (const Chart *chart = strategy->charts; chart; chart = chart->next)
        add_chart(arena, add_map(arena, charts, NULL), setup, chart);
    Node *moves = add_list(arena, node, "strategy");
    for (int i = 0; i < strategy->listed; i++)
        add_move(arena, add_map(arena, moves, NULL), &strategy->moves[i]);
    add_number(arena, node, "left_out", strategy->move_count - strategy->listed);
}

static void add_verdict(Arena *arena, Node *node, const Verdict *verdict)
{
    add_number(arena, node, "win", verdict->win);
    if (verdict->trials) {
        add_number(arena, node, "margin", verdict->margin);
        add_number(arena, node, "trials", (double)verdict->trials);
    }
}

Node *advice_node(Arena *arena, const Advice *advice)
{
    const Opening *opening = &advice->opening;
    const Setup *setup = opening->position.setup;
    Node *node = new_node(arena, NODE_MAP);
    add_rules_used(arena, node, setup);
    add_text(arena, node, "side", setup->sides[advice->side].name);
    add_team(arena, node, setup, advice->side);
    if (advice->verdict_count > 0) {
        add_question(arena, node, setup, &opening->question);
        add_text(arena, node, "prompt", question_prompt(arena, &opening->seen, &opening->question));
    }
    add_text(arena, node, "method", advice->solving == SOLVED ? "exact" : "simulated");
    if (advice->solving == SOLVED) {
        add_number(arena, node, "states", (double)advice->states);
    } else {
        add_number(arena, node, "trials", (double)advice->by_orders.trials);
        add_number(arena, node, "unweighed", advice->unweighed);
        add_bool(arena, node, "idle", advice->is_idle);
        add_seed(arena, node, advice->seed);
    }
    Node *choices = add_list(arena, node, "choices");
    for (int i = 0; i < advice->verdict_count; i++) {
        const Verdict *verdict = &advice->verdicts[i];
        Node *choice = add_map(arena, choices, NULL);
        add_text(arena, choice, "command", turn_command(arena, opening, verdict->turn));
        add_text(arena, choice, "turn", turn_words(arena, verdict->turn));
        add_verdict(arena, choice, verdict);
        add_bool(arena, choice, "close", verdict->is_close);
    }
    add_verdict(arena, add_map(arena, node, "by_orders"), &advice->by_orders);
    if (advice->strategy)
        add_strategy(arena, node, setup, advice->strategy);
    add_not_modelled(arena, node, setup);
    return node;
}
