/* Mordheim, as the rest of Fray knows it. */
#include "mordheim/game.h"
#include "mordheim/above.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/campaign/campaign.h"
#include "mordheim/commands/commands.h"
#include "mordheim/commands/rulings.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/orders/orders.h"
#include "mordheim/turn/turn.h"

enum { TALLY_DOWN = TALLY_OUT + 1, TALLY_HURT };

static const Tally TALLIES[] = {{"out", "out"}, {"down", "down"}, {"hurt", "hurt"}};

static const char *const SCENARIO_KEYS[] = {"table", "distance", "first_turn", "define", NULL};
static const char *const SIDE_KEYS[] = {"warband", NULL};
static const char *const FIGHTER_KEYS[] = {
    "profile",    "weapons", "armour",    "skills",     "spells",  "wield",
    "save",       "wounds",  "status",    "conditions", "at",      "type",
    "experience", "hero",    "latecomer", "fixed_save", "warband", "summoned_by",
    "injuries",   "learns",  "raised",    NULL};

/* Down is knocked down or stunned. Hurt is any worse than fresh, which one of W1 who is back on his
 * feet is not. */
static unsigned tallies(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    bool down = fighter->status == KNOCKED_DOWN || fighter->status == STUNNED;
    bool hurt =
        down || fighter->status == OUT || mh_max(fighter->wounds, 1) < mh_stat(cx, who, STAT_W);
    return (unsigned)((fighter->status == OUT) << TALLY_OUT | down << TALLY_DOWN |
                      hurt << TALLY_HURT);
}

static bool may_be_solved(const Setup *setup)
{
    const Muster *muster = setup->own;
    return muster->ground != MODELLED_TABLE && !muster->is_too_wide;
}

static bool share_meter(Setup *copy, Arena *arena)
{
    const Muster *shared = copy->own;
    if (!shared->table)
        return true;
    Muster *muster = ARENA_NEW(arena, Muster, 1);
    Table *table = ARENA_NEW(arena, Table, 1);
    if (!muster || !table)
        return false;
    *table = *shared->table;
    table->meter = copy->meter;
    *muster = *shared;
    muster->table = table;
    copy->own = muster;
    return true;
}

static void remove_fighter(Context *cx, int who)
{
    *mh_fall_of(cx, who) = (Fall){.is_unhurt = true};
    mh_take_out(cx, who);
    mh_settle(cx);
}

const Game MORDHEIM = {
    .name = "mordheim",
    .title = "Mordheim",
    .switches = MH_SWITCHES,
    .switch_count = SWITCHES,
    .rules = MH_RULES,
    .rule_count = RULES,
    .regions = MH_REGIONS,
    .region_count = REGIONS,
    .rolls = MH_ROLLS,
    .roll_count = ROLLS,
    .events = MH_EVENTS,
    .event_count = EVENTS,
    .questions = MH_QUESTIONS,
    .question_count = QUESTIONS,
    .tallies = TALLIES,
    .tally_count = COUNT_OF(TALLIES),
    .vocabulary = &MH_VOCABULARY,
    .lists = &MH_LISTS,
    .reading = {SCENARIO_KEYS, SIDE_KEYS, FIGHTER_KEYS, MH_CHARACTERISTICS, mh_profile_node,
                mh_load, mh_fold, mh_list_the_summoned},
    .play = {mh_start, mh_step, mh_sides_left, tallies, mh_is_stalemate, mh_settle, may_be_solved,
             share_meter},
    .choices = {mh_candidates, mh_allows, mh_parse, mh_print, mh_prompt, mh_annotate},
    .rulings = {remove_fighter, MH_RULING_USAGES, mh_parse_ruling, mh_apply_ruling,
                .sheet = &MH_SHEET_RULINGS, mh_renumber, mh_time_for},
    .campaign = &MH_CAMPAIGN,
    .tactics = &MH_TACTICS,
    .forms = &MH_FORMS,
    .views = {mh_show_fighter, mh_show_fight, mh_order_of_play, mh_draw, mh_draw_svg, mh_carry_over,
              mh_describe, mh_catalogue, mh_upgrades},
};
