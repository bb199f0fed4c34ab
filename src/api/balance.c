/* fray balance: how many of a foe make a hard fight. */
#include "odds/compare/balance.h"
#include "api/built_in.h"
#include "api/fight.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "api/sides.h"
#include "odds/teams.h"

enum { USUAL_TRIALS = 2000 };

/* The entry of the scenario that he means, in the singular or the plural; or NULL. */
static const char *entry_named(Arena *arena, const Node *scenario, const char *name)
{
    EACH_NODE (side, node_get(scenario, "sides")) {
        EACH_NODE (entry, node_get(side, "fighters")) {
            const char *own = node_text(entry, "name");
            if (same_name(own, name) || same_name(arena_format(arena, "%ss", own), name))
                return own;
        }
    }
    return NULL;
}

/* A party by itself meets its foes with no grid, or among ruins. */
static Node *meeting_of(Call *call, const Node *party)
{
    Node *foes = new_node(call->arena, NODE_MAP);
    node_add(foes, "game", node_copy(call->arena, node_get(party, "game")));
    add_text(call->arena, foes, "name", "Foes");
    add_list(call->arena, foes, "fighters");
    Node *scenario = scenario_of_rosters(call, (const Node *[]){party, foes}, 2);
    const Game *game = scenario ? game_of(call, scenario) : NULL;
    if (game)
        add_text(call->arena, scenario, takes_key(game, "table") ? "table" : "map",
                 takes_key(game, "table") ? "ruins" : "mind");
    return scenario;
}

/* One who is not in the scenario comes out of the game's lists, and joins the last side. */
static const char *find_foe(Call *call, Node *scenario, const char *name)
{
    const Game *game = game_of(call, scenario);
    const char *present = game ? entry_named(call->arena, scenario, name) : NULL;
    if (present || !game)
        return present;
    Node *entry =
        game->lists->recruit(call->arena, NULL, new_text(call->arena, name), call->report);
    Node *sides = node_find(scenario, "sides");
    if (!entry)
        return NULL;
    if (!entry_named(call->arena, scenario, node_text(entry, "name")) && sides)
        node_add(node_find(sides->last, "fighters"), NULL, entry);
    return node_text(entry, "name");
}

static bool read_side(Call *call, Balance *weighed)
{
    const Setup *setup = weighed->setup;
    SideSet foes = 0;
    for (int who = 0; who < setup->fighter_count; who++)
        if (same_name(setup->fighters[who].entry, weighed->foe))
            foes |= side_of_fighter(setup, who)->allies;
    while (weighed->side + 1 < setup->side_count && side_is_in(foes, weighed->side))
        weighed->side++;
    SideSet named = side_set_of(weighed->side);
    if (!read_sides_named(call_option(call, "--side"), setup, NULL, &named, call->report))
        return false;
    weighed->side = first_side_in(named);
    return !side_is_in(foes, weighed->side) ||
           bad_input(call->report, NULL, "%s is on the side of %s: name one of its enemies",
                     weighed->foe, setup->sides[weighed->side].name);
}

static Node *read_scenario(Call *call)
{
    Source source;
    if (!read_argument(call, call->arguments[0], &source))
        return NULL;
    if (is_fight_file(source))
        return load_sides(call, source);
    Node *document = load_document(call, source);
    return !document || is_scenario(document) ? document : meeting_of(call, document);
}

static bool run_balance(Call *call)
{
    Balance weighed = {0};
    Node *scenario = read_odds_options(call, &weighed.options) ? read_scenario(call) : NULL;
    weighed.foe = scenario ? find_foe(call, scenario, call->arguments[1]) : NULL;
    weighed.setup = weighed.foe ? load_setup(call, scenario) : NULL;
    weighed.options.trials = weighed.options.trials ? weighed.options.trials : USUAL_TRIALS;
    weighed.options.no_chart = true;
    if (!weighed.setup || !can_be_played_out(weighed.setup, call->report) ||
        !read_side(call, &weighed) || !balance(&weighed, call->report))
        return false;
    if (call->json)
        call->result = balance_node(call->arena, &weighed);
    else
        balance_print(&call->out, &weighed, call->columns);
    return true;
}

static const Option OPTIONS[] = {
    {"side", "NAME", "whom to weigh the fight for (default: the first enemy of the foe)", false},
    {"simulate", "N", "play N fights for each number of foes (default: 2000)", false},
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    OPTION_THREADS,
    {0}};

const Command BALANCE_COMMAND = {
    .name = "balance",
    .arguments = "SCENARIO FOE | ROSTER FOE",
    .min_arguments = 2,
    .max_arguments = 2,
    .summary = "how many of a foe make a hard fight",
    .details = "Plays the fight against more and more of one foe, until it is deadly. FOE is an "
               "entry of the scenario, or comes out of the bestiary and joins the last side. A "
               "roster by itself meets its foes at 10 yards, with no grid.\n"
               "\n"
               "  fray balance party.yaml goblins\n"
               "  fray balance ambush.yaml Orc",
    .options = OPTIONS,
    .run = run_balance};
