/* fray compare: the same fight under other rules, gear or numbers. */
#include "odds/compare/compare.h"
#include "api/built_in.h"
#include "api/fight.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "api/sides.h"
#include "odds/house_rules.h"
#include "text/read.h"

static const Setup *load_base(Call *call)
{
    Source source;
    if (is_given_rosters(call))
        return load_setup(call, battle_of_rosters(call));
    if (!read_argument(call, call->arguments[0], &source))
        return NULL;
    if (!is_fight_file(source))
        return load_setup(call, load_sides(call, source));
    bad_line(call->report, source.name, 0,
             "this is a fight under way, and compare needs a scenario: "
             "`fray advise` compares the choices in a fight");
    return NULL;
}

static bool are_the_same_axis(const Axis *a, const Axis *b)
{
    bool same_fighters =
        a->whose && b->whose ? same_name(a->whose, b->whose) : a->whose == b->whose;
    return a->kind == b->kind && a->side == b->side && same_fighters && same_name(a->key, b->key);
}

static bool add_axis(Call *call, Comparisons *all, const char *text)
{
    if (all->axis_count == MAX_AXES)
        return bad_input(call->report, NULL, "--vary is over the limit of %d axes", MAX_AXES);
    Axis *axis = &all->axes[all->axis_count++];
    if (!axis_read(call->arena, all->setup, text, axis, call->report))
        return false;
    for (const Axis *earlier = all->axes; earlier < axis; earlier++)
        if (are_the_same_axis(earlier, axis))
            return bad_input(call->report, NULL, "%s is varied twice: list all its values at once",
                             axis->name);
    return true;
}

static bool read_axes(Call *call, Comparisons *all)
{
    const Node *upgrades = call_option(call, "--upgrades");
    const Node *vary = call_option(call, "--vary");
    if (!upgrades && call_option(call, "--anything"))
        return bad_input(call->report, NULL, "--anything goes with --upgrades NAME");
    if (!upgrades && !vary && house_rules_of(all->setup->scenario))
        return add_axis(call, all, ALL_HOUSE_RULES);
    if (!upgrades == !vary)
        return bad_input(call->report, NULL,
                         "give either --vary, as in --vary rules=house,book, or --upgrades NAME");
    if (upgrades) {
        all->axis_count = 1;
        return axis_of_upgrades(call->arena, all->setup, upgrades->text,
                                call_option(call, "--anything") != NULL, all->axes, call->report);
    }
    EACH_NODE (option, call->options)
        if (same_name(option->key, "--vary") && !add_axis(call, all, option->text))
            return false;
    return true;
}

/* Unless --side says otherwise, it is about the first side whose fighters are changed. */
static bool read_side(Call *call, Comparisons *all)
{
    for (int i = all->axis_count; i-- > 0;)
        if (all->axes[i].side != NOBODY)
            all->side = all->axes[i].side;
    SideSet named = side_set_of(all->side);
    if (!read_sides_named(call_option(call, "--side"), all->setup, NULL, &named, call->report))
        return false;
    if (!side_is_in(named, all->side))
        all->side = first_side_in(named);
    return true;
}

/* With nobody named, a tally is about the side of --side, or else the first. */
static bool read_watches(Call *call, Comparisons *all)
{
    int side = call_option(call, "--side") ? all->side : 0;
    EACH_NODE (option, call->options) {
        if (!same_name(option->key, "--tally"))
            continue;
        if (all->watch_count == MAX_WATCHES)
            return bad_input(call->report, NULL, "--tally is over the limit of %d", MAX_WATCHES);
        if (!watch_read(call->arena, all->setup, option, side, &all->watches[all->watch_count++],
                        call->report))
            return false;
    }
    return true;
}

static bool run_compare(Call *call)
{
    bool csv = call_option(call, "--csv") != NULL;
    if (csv && call->json)
        return bad_input(call->report, NULL, "give --csv or --json, but not both");
    Comparisons all = {.keeps_odds = call->json};
    if (!read_odds_options(call, &all.options))
        return false;
    all.setup = load_base(call);
    if (!all.setup || !can_be_played_out(all.setup, call->report) || !read_axes(call, &all) ||
        !read_side(call, &all) || !read_watches(call, &all) ||
        !compare(call->arena, &all, call->report))
        return false;
    if (call->json)
        call->result = comparisons_node(call->arena, &all);
    else if (csv)
        comparisons_csv(&call->out, &all);
    else
        comparisons_print(&call->out, &all, call_option(call, "--table") != NULL, call->columns);
    return true;
}

static const Option OPTIONS[] = {
    {"vary", "WHAT=VALUES", "a row for each value; give it again for each combination", true},
    {"upgrades", "NAME", "rank every weapon, armour, skill and advance that he may take", false},
    {"anything", NULL, "with --upgrades: also what his list does not allow", false},
    {"side", "NAME", "whose chance to show (default: the first side that is changed)", false},
    {"tally", "[WHO.]TALLY",
     "also the chance that anybody is out, dead or the like: Party.fate+dead", true},
    {"table", NULL, "a table even where two axes would make a heat map", false},
    {"csv", NULL, "write CSV for a spreadsheet", false},
    {"exact", NULL, "solve with a far larger budget, and refuse rather than simulate", false},
    {"simulate", "N", "play N fights for each row, and do not try to solve it", false},
    {"rounds", "N", "stop each fight after round N", false},
    OPTION_TEAM,
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    OPTION_THREADS,
    {0}};

const Command COMPARE_COMMAND = {
    .name = "compare",
    .arguments = "SCENARIO | ROSTER ROSTER...",
    .min_arguments = 1,
    .max_arguments = MAX_SIDES,
    .summary = "the same fight under other rules, gear or numbers",
    .details =
        "Each row is what `fray odds` gives for the scenario so changed. NAME is a fighter, a "
        "group or a whole side. Commas part the values, and 2..6 or 25..65:10 is a range.\n\n"
        "  --vary rules=house,book         the preset\n"
        "  --vary parry                    a switch; with no values, all of them\n"
        "  --vary everybody                the house rules, or one by its name\n"
        "  --vary charges=Watch,Rats,none  who charges\n"
        "  --vary Captain.WS=2..6          a characteristic; +1 or -1..+1 changes it\n"
        "  --vary Warrior.count=0..4       how many there are\n"
        "  --vary Captain.weapons=sword+buckler,club+club\n"
        "  --vary Captain.armour=none,+helmet   + adds to what he has, - takes away\n"
        "  --vary Watch.target=first,weakest    orders: turn, target, defence\n\n"
        "For gear and orders, `same` is what the scenario says, and `default` leaves the key out. "
        "With no --vary, a scenario that has house rules is shown without and with them.",
    .options = OPTIONS,
    .run = run_compare};
