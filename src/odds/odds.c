/* Chooses between solving and simulating, and writes the odds as a document. */
#include "odds/odds.h"

#include <inttypes.h>
#include <math.h>

#include "odds/house_rules.h"
#include "odds/teams.h"

bool solving_gave_up(Solving solving)
{
    return solving == SOLVING_UNSUITED || solving == SOLVING_OVER_BUDGET ||
           solving == SOLVING_TOO_DEEP || solving == SOLVING_NO_MEMORY;
}

bool solving_failed(Report *report, Solving solving)
{
    const char *way_out = "leave out --exact, and Fray will simulate it";
    switch (solving) {
    case SOLVING_UNSUITED:
        return bad_input(report, NULL,
                         "a fight with this much room to move cannot be solved exactly: %s",
                         way_out);
    case SOLVING_TOO_DEEP:
        return bad_input(report, NULL,
                         "this fight rolls too many dice at once to be solved exactly: %s",
                         way_out);
    case SOLVING_NO_MEMORY:
        return system_failed(report, "there is not enough memory to solve this fight exactly: %s",
                             way_out);
    case SOLVING_CANCELLED:
        return system_failed(report, "cancelled");
    case SOLVING_LOST_CHANCE:
        return system_failed(report, "a fault in Fray: the chances of a step do not add up to 1");
    case SOLVING_ENDLESS:
        return system_failed(report, "a fault in Fray: a round of this fight can go on for ever");
    default:
        return bad_input(report, NULL, "this fight has too many states to be solved exactly: %s",
                         way_out);
    }
}

bool odds_of(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds,
             Report *report)
{
    if (options->last_round && options->last_round < position->round)
        return bad_input(report, NULL,
                         "the fight is already in round %d, so it cannot stop after round %d",
                         position->round, options->last_round);
    Solving solving = SOLVING_NOT_TRIED;
    if (options->method != ODDS_SIMULATED) {
        solving = odds_solve(arena, position, options, odds);
        if (solving == SOLVED)
            return true;
        if (options->method == ODDS_EXACT || !solving_gave_up(solving))
            return solving_failed(report, solving);
    }
    /* A graph that was beyond the solver's own budget is beyond the simulator's. */
    OddsOptions simulating = *options;
    simulating.every_die |=
        solving != SOLVING_NOT_TRIED && !options->budget.states && !options->budget.work;
    if (!odds_simulate(arena, position, &simulating, odds, report))
        return false;
    odds->solving = solving;
    return true;
}

/* To the further end of Wilson's interval. */
double margin_of(double chance, uint64_t trials)
{
    const double z = 1.959963984540054;
    double n = (double)trials;
    double shift = z * z * (chance < 0.5 ? 0.5 - chance : chance - 0.5);
    return (shift + z * sqrt(n * chance * (1 - chance) + z * z / 4)) / (n + z * z);
}

void add_seed(Arena *arena, Node *node, uint64_t seed)
{
    add_text(arena, node, "seed", arena_format(arena, "%" PRIu64, seed));
}

static void add_method(Arena *arena, Node *node, const Odds *odds)
{
    add_text(arena, node, "method", odds_are_exact(odds) ? "exact" : "simulated");
    if (odds_are_exact(odds)) {
        add_number(arena, node, "states", (double)odds->states);
        return;
    }
    add_number(arena, node, "trials", (double)odds->trials);
    add_seed(arena, node, odds->seed);
}

static void add_sides(Arena *arena, Node *sides, const Setup *setup, const Odds *odds)
{
    for (int i = 0; i < setup->side_count; i++) {
        Node *side = add_map(arena, sides, NULL);
        add_text(arena, side, "name", setup->sides[i].name);
        add_team(arena, side, setup, i);
        add_number(arena, side, "win", odds->results[i]);
        if (!odds_are_exact(odds))
            add_number(arena, side, "margin", margin_of(odds->results[i], odds->trials));
        add_number(arena, side, "wiped_out", odds->wiped_out[i]);
        Node *any = add_map(arena, side, "any");
        for (int tally = 0; tally < setup->game->tally_count; tally++)
            add_number(arena, any, setup->game->tallies[tally].name,
                       odds_of_any(odds, i, 1U << tally));
    }
}

static void add_rounds(Arena *arena, Node *rounds, const Odds *odds)
{
    node_add(rounds, "mean",
             odds->mean_round > 0 ? new_number(arena, odds->mean_round)
                                  : new_node(arena, NODE_NULL));
    if (odds->last_round)
        add_number(arena, rounds, "limit", odds->last_round);
    if (odds->chart_rounds == 0 && odds->ends_later == 0 && odds->mean_round > 0)
        return;
    add_number(arena, rounds, "first", odds->first_round);
    Node *ends = add_list(arena, rounds, "ends");
    for (int i = 0; i < odds->chart_rounds; i++)
        add_number(arena, ends, NULL, odds->ends_in[i]);
    add_number(arena, rounds, "later", odds->ends_later);
}

static void add_fighters(Arena *arena, Node *fighters, const Setup *setup, const Odds *odds)
{
    for (int who = 0; who < setup->fighter_count; who++) {
        Node *fighter = add_map(arena, fighters, NULL);
        add_text(arena, fighter, "name", setup->fighters[who].name);
        add_text(arena, fighter, "side", setup->sides[setup->fighters[who].side].name);
        for (int tally = 0; tally < setup->game->tally_count; tally++)
            add_number(arena, fighter, setup->game->tallies[tally].name, odds->tallies[who][tally]);
    }
}

void add_rules_used(Arena *arena, Node *node, const Setup *setup)
{
    add_text(arena, node, "game", setup->game->name);
    add_text(arena, node, "rules", PRESET_NAMES[setup->preset]);
    node_add(node, "switches", switches_node(arena, setup));
    if (house_rules_of(setup->scenario))
        node_add(node, "house_rules", house_rules_in_force(arena, setup));
}

void add_not_modelled(Arena *arena, Node *node, const Setup *setup)
{
    Node *list = add_list(arena, node, "not_modelled");
    EACH_NODE (item, setup->not_modelled)
        node_add(list, NULL, node_copy(arena, item));
}

Node *odds_node(Arena *arena, const Setup *setup, const Odds *odds)
{
    Node *node = new_node(arena, NODE_MAP);
    add_rules_used(arena, node, setup);
    add_method(arena, node, odds);
    add_sides(arena, add_list(arena, node, "sides"), setup, odds);
    add_number(arena, node, "all_out", odds->results[ALL_OUT]);
    add_number(arena, node, "undecided", odds->results[UNDECIDED]);
    add_rounds(arena, add_map(arena, node, "rounds"), odds);
    Node *tallies = add_list(arena, node, "tallies");
    for (int i = 0; i < setup->game->tally_count; i++) {
        Node *tally = add_map(arena, tallies, NULL);
        add_text(arena, tally, "name", setup->game->tallies[i].name);
        add_text(arena, tally, "heading", setup->game->tallies[i].heading);
    }
    add_fighters(arena, add_list(arena, node, "fighters"), setup, odds);
    add_not_modelled(arena, node, setup);
    return node;
}
