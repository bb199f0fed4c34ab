#include "odds/advice/stakes.h"

#include "engine/campaign.h"
#include "text/terminal.h"

enum { BATTLES = 400 };

Node *stakes_of(Arena *arena, const Position *position, int side, const OddsOptions *options,
                Report *report)
{
    const Setup *setup = position->setup;
    Context cx = context_for(setup, (void *)position->state);
    OddsOptions few = *options;
    Odds odds;
    few.trials = few.trials ? few.trials : BATTLES;
    if (!odds_simulate(arena, position, &few, &odds, report))
        return NULL;
    double lost[2] = {0};
    double maimed = 0;
    double gold = 0;
    EACH_OF (who, &setup->sides[side]) {
        Stake stake = setup->game->campaign->stake(&cx, who, arena);
        double falls = is_out(&cx, who) ? 0 : odds.tallies[who][TALLY_OUT];
        lost[stake.is_hero] += falls * stake.lost;
        maimed += falls * stake.maimed;
        gold += falls * stake.lost * stake.worth;
    }
    Node *stakes = new_node(arena, NODE_MAP);
    add_text(arena, stakes, "side", setup->sides[side].name);
    add_number(arena, stakes, "win", odds.results[side]);
    add_number(arena, stakes, "margin", margin_of(odds.results[side], odds.trials));
    add_number(arena, stakes, "heroes_lost", lost[true]);
    add_number(arena, stakes, "heroes_maimed", maimed);
    add_number(arena, stakes, "others_lost", lost[false]);
    add_number(arena, stakes, "gold_lost", gold);
    return stakes;
}

void stakes_print(Text *out, const Node *stakes, int columns)
{
    Arena *arena = out->arena;
    text_add(out, "\n");
    text_wrap(
        out,
        arena_format(arena,
                     STYLE_BOLD
                     "%s may rout, and lose nobody more." STYLE_PLAIN
                     " Fighting on wins %s of the time (simulated, ±%.1f). On average it costs "
                     "%.2f heroes dead, %.2f maimed and %.2f others lost for good, who with "
                     "their gear are worth %.0f gc.",
                     node_text(stakes, "side"), percent(arena, node_number(stakes, "win")),
                     100 * node_number(stakes, "margin"), node_number(stakes, "heroes_lost"),
                     node_number(stakes, "heroes_maimed"), node_number(stakes, "others_lost"),
                     node_number(stakes, "gold_lost")),
        0, columns);
}
