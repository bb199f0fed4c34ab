#include "api/odds_options.h"

#include "api/load.h"
#include "api/sides.h"
#include "text/read.h"

enum { MOST_TRIALS = 2000000000, LAST_ROUND = 100000 };
enum { ROUGH_SOLVING_WORK = 15000000, ROUGH_TRIAL_WORK = 70000000 };

bool read_odds_options(Call *call, OddsOptions *options)
{
    const Node *simulate = call_option(call, "--simulate");
    bool exact = call_option(call, "--exact") != NULL;
    if (exact && simulate)
        return bad_input(call->report, NULL, "give --exact or --simulate, but not both");
    int trials = 0;
    *options = (OddsOptions){.seed = call->seed, .work = call->work};
    if (!read_int(simulate, 1, MOST_TRIALS, &trials, call->report) ||
        !read_int(call_option(call, "--rounds"), 1, LAST_ROUND, &options->last_round, call->report))
        return false;
    options->trials = (uint64_t)trials;
    options->every_die = call_option(call, "--every-die") != NULL;
    if (call_option(call, "--rough")) {
        if (exact || simulate)
            return bad_input(call->report, NULL,
                             "--rough goes with neither --exact nor --simulate");
        options->budget.work = ROUGH_SOLVING_WORK;
        options->trial_work = ROUGH_TRIAL_WORK;
    }
    if (exact || simulate)
        options->method = exact ? ODDS_EXACT : ODDS_SIMULATED;
    return true;
}

bool takes_key(const Game *game, const char *key)
{
    return names_find(names_until_null(game->reading.scenario_keys), key) >= 0;
}

Node *battle_of_rosters(Call *call)
{
    Node *scenario = load_rosters(call);
    const Game *game = scenario ? game_of(call, scenario) : NULL;
    if (game && takes_key(game, "table"))
        add_text(call->arena, scenario, "table", "ruins");
    return scenario;
}

bool can_be_played_out(const Setup *setup, Report *report)
{
    return !is_physical(setup) ||
           bad_input(report, node_get(setup->scenario, "table"),
                     "Fray does not know where real miniatures stand, so it cannot play this fight "
                     "out: try it with `table: ruins`, or with no table as one melee");
}
