#include "api/roster_file.h"

#include "text/read.h"

const Setup *load_either(Call *call, Node *document)
{
    static const char *const ROSTER_KEYS[] = {"game",  "name",    "fighters",     "define",
                                              "notes", "warband", "gold",         "shards",
                                              "stash", "battles", "allow_illegal"};
    const Game *game = document != NULL ? game_of(call, document) : NULL;
    if (game == NULL)
        return NULL;
    if (is_scenario(document))
        return apply_rule_options(call, document)
                   ? setup_load(call->arena, game, document, call->report)
                   : NULL;
    if (!read_keys(document, "a roster", NAMES_OF(ROSTER_KEYS), call->report))
        return NULL;
    Node *scenario = scenario_of_rosters(call, (const Node *[]){document}, 1);
    if (scenario == NULL || !apply_rule_options(call, scenario))
        return NULL;

    return setup_load_lone_side(call->arena, game, scenario, call->report);
}
