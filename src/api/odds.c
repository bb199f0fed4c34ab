/* fray odds: who wins, who falls and how long it takes. */
#include "odds/odds.h"
#include "api/built_in.h"
#include "api/fight.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "api/sides.h"
#include "odds/compare/styles.h"
#include "odds/odds_text.h"
#include "text/terminal.h"

static bool read_position(Call *call, Position *position, bool *is_fight)
{
    const Setup *setup;
    Source source;
    if (is_given_rosters(call))
        setup = load_setup(call, battle_of_rosters(call));
    else if (!read_argument(call, call->arguments[0], &source))
        return false;
    else if (is_fight_file(source))
        return *is_fight = load_position(call, source, position);
    else
        setup = load_setup(call, load_sides(call, source));
    if (!setup)
        return false;
    *position = position_at_start(call->arena, setup);
    return position->state || out_of_memory(call->report);
}

static bool no_melee_is_joined(const Position *position)
{
    const GamePlay *play = &position->setup->game->play;
    const Context cx = context_for(position->setup, (void *)position->state);
    return is_physical(position->setup) && position->answer_count == 0 && is_undecided(&cx) &&
           play->is_stalemate(&cx);
}

/* What a reader might not expect of the fight that these odds are of, or NULL. */
static const char *note_on(const Call *call, const Position *position)
{
    const Setup *setup = position->setup;
    if (no_melee_is_joined(position))
        return "There are no odds to give yet. Fray does not know where real miniatures stand, so "
               "it can only work out melees already joined, and nobody is in one. Ask again after "
               "a charge, or try `fray matchups` for who should charge whom. For a whole battle, "
               "give the scenario `table: ruins` or a `distance`.";
    if (is_physical(setup))
        return "Fray does not know where real miniatures stand, so nobody moves or shoots here: "
               "these are the odds of the melees already joined, and of the rout tests up to the "
               "first after them. For a whole battle, give the scenario `table: ruins` or a "
               "`distance`.";
    bool has_tables = takes_key(setup->game, "table");
    if (is_given_rosters(call) && has_tables)
        return "These are the odds of Fray's default orders on its built-in table of ruins. "
               "Players who use the ground and pick their fights will do otherwise: --styles shows "
               "by how much.";
    if (is_given_rosters(call))
        return "These are the odds of Fray's default orders, with everybody next to every enemy.";
    if (has_tables && (node_get(setup->scenario, "table") || node_get(setup->scenario, "distance")))
        return "These are the odds of Fray's default orders, but for any that the scenario gives. "
               "Players who use the ground and pick their fights will do otherwise: --styles shows "
               "by how much.";
    return NULL;
}

static void print_odds(Call *call, const Position *position, const Odds *odds)
{
    const char *undecided = is_physical(position->setup) && !odds->last_round
                                ? "Undecided means that the melees end and the battle goes on."
                                : NULL;
    if (no_melee_is_joined(position))
        title_print(&call->out, position->setup, call->columns);
    else
        odds_print(&call->out, position->setup, odds, undecided, call->columns);
}

static Node *try_styles(Call *call, const Setup *setup, bool is_fight, const OddsOptions *options)
{
    bool has_ground = node_get(setup->scenario, "table") || node_get(setup->scenario, "map") ||
                      node_get(setup->scenario, "distance");
    if (has_ground && !is_physical(setup) && !is_fight)
        return styles_tried(call->arena, setup, options, call->report);
    bad_input(call->report, NULL, "--styles compares ways of moving from the start, so %s",
              is_fight ? "give it the scenario and not a fight file"
                       : "the scenario needs a `map`, a `distance` or a `table` such as `ruins`");
    return NULL;
}

static void warn_of_advisers(Call *call, const Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++)
        if (setup->sides[side].looks_ahead)
            warn_at(
                call->report, NULL,
                "these odds have %s follow its orders, and the adviser plays better than they do",
                setup->sides[side].name);
}

static bool run_odds(Call *call)
{
    OddsOptions options;
    Position position;
    Odds odds;
    bool is_fight = false;
    if (!read_odds_options(call, &options) || !read_position(call, &position, &is_fight) ||
        !odds_of(call->arena, &position, &options, &odds, call->report))
        return false;
    const char *note = note_on(call, &position);
    bool wants_styles = call_option(call, "--styles") != NULL;
    Node *styles = wants_styles ? try_styles(call, position.setup, is_fight, &options) : NULL;
    if (wants_styles && !styles)
        return false;
    warn_of_advisers(call, position.setup);
    if (call->json) {
        call->result = odds_node(call->arena, position.setup, &odds);
        if (note)
            add_text(call->arena, call->result, "note", note);
        node_add(call->result, "styles", styles);
        return true;
    }
    print_odds(call, &position, &odds);
    if (styles)
        styles_print(&call->out, styles, call->columns);
    if (note) {
        text_add_char(&call->out, '\n');
        text_wrap(&call->out, note, 0, call->columns);
    }
    return true;
}

static const Option OPTIONS[] = {
    {"exact", NULL, "solve it with a far larger budget, and refuse rather than simulate", false},
    {"simulate", "N", "play N fights, and do not try to solve it", false},
    {"rough", NULL, "answer in about a tenth of a second, with wider margins", false},
    {"every-die", NULL,
     "when simulating, roll each die by the rules, even where a table is quicker", false},
    {"rounds", "N", "stop the fight after round N", false},
    {"styles", NULL, "also show how far the odds move with each side's style of play", false},
    OPTION_TEAM,
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    OPTION_THREADS,
    {0}};

const Command ODDS_COMMAND = {
    .name = "odds",
    .arguments = "SCENARIO | FIGHT | ROSTER ROSTER...",
    .min_arguments = 1,
    .max_arguments = MAX_SIDES,
    .summary = "who wins, who falls, how long it takes",
    .details =
        "Everybody follows his orders. Fray solves the fight exactly where that is quick, and "
        "else simulates it and gives 95% margins. It always says which.\n\n"
        "The odds of a refereed fight are those from where it stands. Two to eight Mordheim "
        "rosters "
        "meet on a built-in table of ruins, each against all the others unless --team allies "
        "them.\n\n"
        "  fray odds duel.yaml --rules book\n"
        "  fray odds duel.yaml --rounds 1\n"
        "  fray odds reikland skaven --seed 1\n"
        "  fray odds sisters.yml orcs.yml undead.yml --team 2,3 --define club.yaml",
    .options = OPTIONS,
    .run = run_odds};
