/* fray export: a side as a fight leaves it. */
#include "api/fight.h"
#include "engine/campaign.h"
#include "referee/carry_over.h"
#include "referee/post_battle.h"
#include "referee/wording.h"
#include "text/yaml_write.h"

static Node *side_as_warband(const Fight *fight, int side)
{
    const GameCampaign *campaign = fight->setup->game->campaign;
    Context cx = fight_seen(fight);
    if (!campaign) {
        bad_input(fight->report, NULL, "--warband is for Mordheim: leave it out");
        return NULL;
    }
    if (!fight->books || fight->open_question || fight->aside)
        warn_at(fight->report, NULL,
                "the post-battle sequence %s, so this is not all that the battle did",
                fight->books ? "is not finished" : "has not been begun with `aftermath`");
    const Node *books = fight->books ? fight->books : books_of_the_battle(fight);
    Node *roster = books ? campaign->roster(&cx, books, side, fight->arena) : NULL;
    if (books && node_count(node_get(roster, "fighters")) == 0)
        refuse(fight->report, "referee.out", "nobody is left of %s",
               fight->setup->sides[side].name);
    return fight->report->status == FRAY_DONE ? roster : NULL;
}

static bool run_export(Call *call)
{
    FightFile file;
    if (!open_fight(call, false, &file))
        return false;
    Names sides = side_names(file.fight->setup);
    const Node *named = call_option(call, "--side");
    if (!named)
        return bad_input(call->report, NULL, "say which side, with --side: %s",
                         names_listed(call->arena, sides));
    int side = names_find(sides, named->text);
    if (side < 0 && !read_whole_name(call->arena, named->text, "side", sides, &side, call->report))
        return false;
    if (file.fight->setup->sides[side].count == 0)
        return bad_input(call->report, NULL, "%s has no fighters to export", names_at(sides, side));
    Node *roster =
        (call_option(call, "--warband") ? side_as_warband : side_as_roster)(file.fight, side);
    if (!roster)
        return out_of_memory(call->report);
    call->result_is_a_file = true;
    if (call->json)
        call->result = roster;
    else
        yaml_write(&call->out, roster);
    return true;
}

static const Option OPTIONS[] = {
    {"side", "NAME", "which side", false},
    {"warband", NULL, "Mordheim: the whole warband for its next battle", false},
    OPTION_RECOVER,
    {0}};

const Command EXPORT_COMMAND = {
    .name = "export",
    .arguments = "FIGHT --side NAME",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "a side as it now stands, as a roster for the next fight",
    .details = "Writes a roster in which each fighter has the Wounds and conditions that he has "
               "now. Those who cannot fight again are left out, and named in a warning. Name the "
               "file as a side's `roster:` in the next scenario.\n"
               "\n"
               "With --warband, everybody who lives is whole and in his group, with all that the "
               "`aftermath` changed.\n"
               "\n"
               "  fray export ambush.fight --side Party > party.yaml\n"
               "  fray export battle.fight --side Reiklanders --warband > next.yaml",
    .options = OPTIONS,
    .run = run_export,
};
