/* fray matchups: every fighter of one side against every fighter of each enemy side. */
#include "odds/matchups.h"

#include <string.h>

#include "api/built_in.h"
#include "api/load.h"
#include "api/sides.h"
#include "odds/house_rules.h"
#include "text/read.h"

enum { MOST_VALUES = 16 };

/* What --vary names, and its values; one NULL value without it. */
typedef struct Variation {
    const char *name;
    const char *values[MOST_VALUES];
    int count;
    bool is_house_rule;
} Variation;

static bool read_variation(Call *call, const Game *game, const Node *scenario, Variation *variation)
{
    const Node *option = call_option(call, "--vary");
    *variation = (Variation){.count = 1};
    if (!option)
        return true;
    size_t length = strcspn(option->text, "=");
    const char *name = variation->name = text_trimmed(call->arena, option->text, length);
    const char *listed = option->text + length + (option->text[length] != '\0');
    bool is_taken = same_name(name, "rules") ||
                    names_find(NAMES_IN(game->switches, game->switch_count), name) >= 0;
    variation->is_house_rule = varies_house_rule(scenario, name, listed, is_taken);
    if (variation->is_house_rule && !*listed)
        listed = "without,with";
    Node *values = read_list(call->arena, new_text(call->arena, listed), call->report);
    if (node_count(values) < 2 || node_count(values) > MOST_VALUES)
        return bad_input(
            call->report, NULL,
            "--vary takes a switch and 2 to %d values, such as rules=house,book, not \"%s\"",
            MOST_VALUES, option->text);
    variation->count = 0;
    EACH_NODE (value, values)
        variation->values[variation->count++] = value->text;
    return true;
}

static Node *load_duellists(Call *call)
{
    Source source;
    Node *scenario = NULL;
    if (is_given_rosters(call))
        scenario = load_rosters(call);
    else if (read_argument(call, call->arguments[0], &source))
        scenario = load_sides(call, source);
    if (!scenario || !apply_rule_options(call, scenario))
        return NULL;
    scenario_for_duels(scenario);
    return scenario;
}

static const Setup *load_variant(Call *call, const Game *game, const Node *scenario,
                                 const Variation *variation, const char *value)
{
    Node *copy = node_copy(call->arena, scenario);
    const char *name = variation->name;
    if (variation->is_house_rule && !set_house_rule(copy, scenario, name, value, call->report))
        return NULL;
    if (name && !variation->is_house_rule)
        scenario_set_switch(call->arena, copy, same_name(name, "rules") ? "preset" : name, value);
    return setup_load(call->arena, game, copy, call->report);
}

/* One for each value, with its setup and as yet no duels. */
static Matchups *load_variants(Call *call, int *count)
{
    Variation variation;
    const Node *scenario = load_duellists(call);
    const Game *game = scenario ? game_of(call, scenario) : NULL;
    if (!game || !read_variation(call, game, scenario, &variation))
        return NULL;
    *count = variation.count;
    Matchups *variants = ARENA_NEW(call->arena, Matchups, variation.count);
    for (int i = 0; variants && i < variation.count; i++) {
        variants[i].varied = variation.name;
        variants[i].value = variation.values[i];
        variants[i].setup = load_variant(call, game, scenario, &variation, variation.values[i]);
        if (!variants[i].setup)
            return NULL;
    }
    if (!variants)
        out_of_memory(call->report);
    return variants;
}

static bool read_chosen_sides(Call *call, const Setup *setup, SideSet *chosen)
{
    EACH_NODE (option, call->options) {
        int side = 0;
        if (!same_name(option->key, "--side"))
            continue;
        if (!read_name(option, "side", side_names(setup), &side, call->report))
            return false;
        *chosen |= side_set_of(side);
    }
    return __builtin_popcount(*chosen) < DUEL_SIDES || sides_are_at_odds(setup, *chosen) ||
           bad_input(call->report, NULL, "these sides are allies, so they fight no duels");
}

/* One side that is chosen meets all its enemies, and several meet only each other. */
static bool is_wanted(const Setup *setup, SideSet chosen, SideSet pair)
{
    SideSet both = chosen & pair;
    return sides_are_at_odds(setup, pair) && (both == chosen || both == pair);
}

static bool match_sides(Call *call, Matchups *variants, int count, int a, int b)
{
    OddsOptions options = {.method = call_option(call, "--exact") ? ODDS_EXACT : ODDS_BEST,
                           .seed = call->seed,
                           .work = call->work};
    for (Matchups *variant = variants; variant < variants + count; variant++) {
        variant->sides[0] = &variant->setup->sides[a];
        variant->sides[1] = &variant->setup->sides[b];
        if (!matchups_of(call->arena, &options, variant, call->report))
            return false;
    }
    return true;
}

static bool run_matchups(Call *call)
{
    int count = 0;
    SideSet chosen = 0;
    Matchups *variants = load_variants(call, &count);
    if (!variants || !read_chosen_sides(call, variants->setup, &chosen))
        return false;
    const Setup *setup = variants->setup;
    warn_not_modelled(call, setup);
    Node *all = new_node(call->arena, NODE_MAP), *pairs = add_list(call->arena, all, "pairs");
    for (int a = 0; a < setup->side_count; a++) {
        for (int b = a + 1; b < setup->side_count; b++) {
            if (!is_wanted(setup, chosen, side_set_of(a) | side_set_of(b)))
                continue;
            if (!match_sides(call, variants, count, a, b))
                return false;
            text_add(&call->out, call->out.length ? "\n" : "");
            if (call->json)
                node_add(pairs, NULL, matchups_node(call->arena, variants, count));
            else
                matchups_print(&call->out, variants, count, call->columns);
        }
    }
    add_not_modelled(call->arena, all, setup);
    if (call->json)
        call->result =
            setup->side_count > DUEL_SIDES ? all : node_copy(call->arena, node_first(pairs));
    return true;
}

static const Option OPTIONS[] = {
    {"vary", "SWITCH=A,B", "who gains and loses by the rules, one switch or a house rule", false},
    {"exact", NULL, "refuse rather than simulate a duel that is too large to solve", false},
    {"side", "NAME", "only this side's duels; give it again for only those between the two", true},
    OPTION_TEAM,
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    OPTION_THREADS,
    {0}};

const Command MATCHUPS_COMMAND = {
    .name = "matchups",
    .arguments = "ROSTER ROSTER... | SCENARIO",
    .min_arguments = 1,
    .max_arguments = MAX_SIDES,
    .summary = "every fighter of one roster or side against every fighter of another",
    .details =
        "Each pair fights two duels to the end, one for each charger. A group is one entry. In "
        "WFRP the charger opens with a charge attack and acts first. A scenario's map, places, "
        "mounts, "
        "initiative and targets play no part. Of three or more sides, every two that are enemies "
        "are matched.\n\n"
        "  fray matchups witch-hunters.yml orcs.yml\n"
        "  fray matchups witch-hunters.yml orcs.yml --vary rules=house,book",
    .options = OPTIONS,
    .run = run_matchups};
