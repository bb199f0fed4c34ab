/* fray new: starts a refereed fight. */
#include "api/built_in.h"
#include "api/fight.h"
#include "api/hide.h"
#include "api/sides.h"
#include "referee/dice.h"
#include "referee/run.h"
#include "text/terminal.h"

static Fight *fight_of_arguments(Call *call)
{
    Source source;
    if (is_given_rosters(call))
        return fight_of_rosters(call);
    return expect_no_physical(call) && read_argument(call, call->arguments[0], &source)
               ? fight_of_scenario(call, source)
               : NULL;
}

static void offer_standing_answers(Call *call, const Node *view)
{
    Text commands = {.arena = call->arena};
    EACH_NODE (command, node_get(view, "standing_answers"))
        text_format(&commands, "%s%s", commands.length ? "; " : "", command->text);
    if (!commands.length)
        return;
    text_add(&call->out, "\n");
    text_wrap(&call->out,
              STYLE_DIM "On a forum each question costs a day. To have Fray choose each parry, "
                        "dodge and use of Fortune for the players, do:" STYLE_PLAIN,
              0, call->columns);
    text_format(&call->out, "  %s\n", text_string(&commands));
}

static bool run_new(Call *call)
{
    const char *name = call->arguments[--call->argument_count];
    if (game_with_list(call, name, name) && !is_given_rosters(call) &&
        game_with_list(call, call->arguments[0], call->arguments[0]))
        return bad_input(call->report, NULL,
                         "name the fight's file too: fray new %s %s battle.fight",
                         call->arguments[0], name);
    FightFile file = {.fight = fight_of_arguments(call)};
    if (!file.fight || !fight_begin(file.fight) || !clear_tray(file.fight) ||
        !record_start(&file.record, name, file.fight))
        return false;
    const Node *view = leave_news(call, &file, file.fight->story.events);
    if (!call->json && node_get(view, "pending"))
        offer_standing_answers(call, view);
    return save_record(call, &file.record);
}

static const Option OPTIONS[] = {
    OPTION_DICE,   OPTION_ASK,      OPTION_GM_SIDE,  OPTION_SEED, OPTION_RULES, OPTION_SET,
    OPTION_DEFINE, OPTION_ENCODING, OPTION_PHYSICAL, OPTION_TEAM, {0}};

const Command NEW_COMMAND = {
    .name = "new",
    .arguments = "SCENARIO FIGHT | ROSTER ROSTER... FIGHT",
    .min_arguments = 2,
    .max_arguments = MAX_SIDES + 1,
    .summary = "start a refereed fight",
    .details = "Makes the file FIGHT, which holds the whole scenario, and plays up to the first "
               "question for a player. It never overwrites a file.\n"
               "\n"
               "  fray new duel.yaml duel.fight\n"
               "  fray new reikland skaven battle.fight\n"
               "  fray new duel.yaml duel.fight --dice Roadwarden.initiative=7",
    .options = OPTIONS,
    .run = run_new,
};
