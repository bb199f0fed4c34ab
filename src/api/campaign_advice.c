#include "api/campaign_advice.h"

#include "api/load.h"
#include "engine/campaign.h"
#include "odds/advice/prospects.h"
#include "odds/advice/stakes.h"

bool advise_between_battles(Call *call, const Fight *fight, const OddsOptions *options)
{
    const Game *game = fight->setup->game;
    const Node *fighter = call_option(call, "--fighter");
    Context cx = fight_seen(fight);
    const Node *trials =
        game->campaign->trials(&cx, fight->books, fighter ? fighter->text : "", call->report);
    if (node_count(trials) == 0)
        return refuse(call->report, "advice.no-choice", "no answer to this would change a duel: %s",
                      node_text(fight->open_question, "prompt"));
    Node *prospects = prospects_from(call->arena, game, trials, options, call->report);
    if (prospects && call->json)
        node_add(call->result = new_node(call->arena, NODE_MAP), "prospects", prospects);
    else if (prospects)
        prospects_print(&call->out, prospects, call_option(call, "--all") != NULL, call->columns);
    return prospects != NULL;
}

bool add_stakes(Call *call, const Advice *advice, const OddsOptions *options)
{
    const Opening *opening = &advice->opening;
    const GameCampaign *campaign = opening->position.setup->game->campaign;
    /* The orders move no real miniatures, so fighting on would seem to cost nothing. */
    if (!campaign || is_physical(opening->position.setup) || opening->awaiting != AWAITS_CHOICE ||
        !choice_from_command(&opening->seen, &opening->question, campaign->giving_up, &(Choice){0},
                             &(Report){.arena = call->arena}))
        return true;
    Node *stakes = stakes_of(call->arena, &opening->position, advice->side, options, call->report);
    if (stakes && call->json)
        node_add(call->result, "fighting_on", stakes);
    else if (stakes)
        stakes_print(&call->out, stakes, call->columns);
    return stakes != NULL;
}
