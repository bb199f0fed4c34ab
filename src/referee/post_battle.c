#include "referee/post_battle.h"

#include <inttypes.h>

#include "engine/campaign.h"
#include "referee/aside.h"
#include "referee/carry_over.h"
#include "referee/record.h"
#include "referee/wording.h"
#include "text/read.h"

/* One seed may serve a whole campaign, so each side's battles so far count too. */
static const char *id_of(const Fight *fight)
{
    Text mark = {.arena = fight->arena};
    char sum[17];
    text_format(&mark, "%" PRIu64, fight->seed);
    for (int side = 0; side < fight->setup->side_count; side++)
        text_format(&mark, " %s %d", fight->setup->sides[side].name,
                    node_count(node_get(fight->setup->sides[side].node, "battles")));
    return arena_format(fight->arena, "b%.11s", line_sum(text_string(&mark), mark.length, sum));
}

Node *books_of_the_battle(const Fight *fight)
{
    Node *entries = new_node(fight->arena, NODE_LIST);
    for (int who = 0; who < fight->setup->fighter_count; who++)
        node_add(entries, NULL, entry_to_carry(fight, who));
    Battle battle = {id_of(fight), fight_is_over(fight) ? fight_result(fight).winners : 0, entries};
    Context cx = fight_seen(fight);
    return fight->setup->game->campaign->open_books(&cx, &battle, fight->report);
}

bool post_battle_takes(const Fight *fight, const char *command)
{
    return fight->setup->game->campaign && (fight->books || same_name(command, "aftermath"));
}

static bool begin(Fight *fight)
{
    if (!fight_is_over(fight))
        return refuse(
            fight->report, "referee.not-over",
            "the aftermath is for after the battle, which `gm end SIDE wins` ends at once");
    if (fight->books)
        return refuse(
            fight->report, "referee.over",
            "this battle has had its aftermath, and counts only once: undo takes it back");
    fight->books = books_of_the_battle(fight);
    fight_tell(fight, "aftermath", LEVEL_HEADING, NOBODY, "After the battle");
    return fight->books != NULL;
}

bool post_battle_do(Fight *fight, const char *speaker, const char *command)
{
    if (same_name(command, "aftermath"))
        return begin(fight);
    return aside_in_the_books(fight, speaker, command);
}

static bool give_the_usual_answer(Fight *fight, const Node *question)
{
    const char *usual = node_text(question, "usual");
    const char *colon = find_unquoted(usual, ":");
    return aside_in_the_books(
        fight,
        colon ? unquoted(fight->arena, arena_copy_n(fight->arena, usual, (size_t)(colon - usual)))
              : "",
        colon ? trimmed(fight->arena, colon + 1) : usual);
}

bool post_battle_auto(Fight *fight)
{
    return fight->open_question
               ? give_the_usual_answer(fight, fight->open_question)
               : refuse(fight->report, "referee.over",
                        "the post-battle sequence is over: undo goes back into it");
}

static bool is_put_to_a_player(const Fight *fight, const Node *question)
{
    int side = names_find(side_names(fight->setup), node_text(question, "side"));
    return node_get(question, "prompt") && !fight->all_on_auto &&
           !(side >= 0 && fight->setup->sides[side].by_orders);
}

bool post_battle_go_on(Fight *fight)
{
    enum { MOST_STEPS = 100000 };
    fight->open_question = NULL;
    for (int steps = 0; fight->books && !fight->aside; steps++) {
        Context cx = fight_seen(fight);
        const Node *due = fight->setup->game->campaign->due(&cx, fight->books, fight->report);
        if (!due || is_put_to_a_player(fight, due)) {
            fight->open_question = due;
            break;
        }
        if (steps == MOST_STEPS)
            return system_failed(fight->report,
                                 "a fault in Fray: the post-battle sequence does not end");
        if (!give_the_usual_answer(fight, due))
            return false;
    }
    return fight->report->status == FRAY_DONE;
}

Node *post_battle_view(const Fight *fight)
{
    Arena *arena = fight->arena;
    const GameCampaign *campaign = fight->setup->game->campaign;
    if (!campaign || !fight_is_over(fight))
        return NULL;
    Node *view = new_node(arena, NODE_MAP);
    add_text(arena, view, "stage",
             !fight->books                          ? "not begun"
             : fight->open_question || fight->aside ? "open"
                                                    : "finished");
    add_text(arena, view, "id", id_of(fight));
    Node *warbands = add_list(arena, view, "warbands");
    Context cx = fight_seen(fight);
    for (int side = 0; fight->books && side < fight->setup->side_count; side++)
        node_add(warbands, NULL, campaign->roster(&cx, fight->books, side, arena));
    return view;
}
