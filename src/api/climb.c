/* `fray climb`: the ways up or down one wall, side by side, and one of them rolled on request. */
#include <inttypes.h>

#include "api/load.h"
#include "engine/story.h"
#include "mordheim/actions/actions.h"
#include "text/columns.h"
#include "text/read.h"
#include "text/terminal.h"

/* A setup with the climber as its one fighter. */
static const Setup *load_climber(Call *call)
{
    static const char *const KEYS[][2] = {
        {"--profile", "profile"}, {"--skills", "skills"}, {"--gear", "armour"}};
    Arena *arena = call->arena;
    Node *scenario = new_node(arena, NODE_MAP);
    Node *side = add_map(arena, add_list(arena, scenario, "sides"), NULL);
    Node *climber = add_map(arena, add_list(arena, side, "fighters"), NULL);
    add_text(arena, climber, "name", "The climber");
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (call_option(call, KEYS[i][0]))
            node_add(climber, KEYS[i][1], node_copy(arena, call_option(call, KEYS[i][0])));
    const Game *game = game_named(add_text(arena, scenario, "game", "mordheim"), call->report);
    if (!game || !apply_rule_options(call, scenario))
        return NULL;
    return setup_load_lone_side(arena, game, scenario, call->report);
}

static bool read_climb(Call *call, const Context *cx, Climb *climb)
{
    *climb = (Climb){.move = mh_movement(cx, 0), .enemy = ANY_LENGTH};
    const struct {
        const char *option;
        int *length;
    } lengths[] = {{"--from", &climb->from},
                   {"--to", &climb->to},
                   {"--approach", &climb->approach},
                   {"--beyond", &climb->beyond},
                   {"--enemy", &climb->enemy}};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        if (!read_hundredths(call_option(call, lengths[i].option), 0, MAX_TABLE_SIDE,
                             lengths[i].length, call->report))
            return false;
    if (mh_warrior(cx, 0)->move_dice)
        return bad_input(call->report, NULL, "give the Movement that he rolled, as in M7");
    return climb->from != climb->to ||
           bad_input(call->report, NULL,
                     "say how high he starts and ends, as in --from 0 --to 4: the two must differ");
}

static bool add_mode(Call *call, const Context *cx, const Climb *climb, Node *modes)
{
    Arena *arena = call->arena;
    Node *mode = add_map(arena, modes, NULL);
    Report refusal = {.arena = arena};
    bool legal = mh_climb_allowed(cx, 0, climb, &refusal);
    add_text(arena, mode, "mode", MH_CLIMB_MODES[climb->mode]);
    add_bool(arena, mode, "legal", legal);
    if (!legal) {
        add_text(arena, mode, "rule", refusal.rule);
        add_text(arena, mode, "why", refusal.message);
        return true;
    }
    ClimbOdds odds;
    if (!mh_climb_odds(arena, cx, 0, climb, &odds))
        return out_of_memory(call->report);
    add_number(arena, mode, "turns", odds.turns);
    add_number(arena, mode, "tests", mh_climb_tests(cx, 0, climb));
    add_number(arena, mode, "arrive", odds.arrive);
    add_number(arena, mode, "stopped", odds.stopped);
    add_number(arena, mode, "fall", odds.fall);
    add_number(arena, mode, "fall_height",
               odds.fall > 0 ? mh_climb_drop(climb) / (double)ONE_INCH : 0);
    add_number(arena, mode, "wounded", odds.wounded);
    add_number(arena, mode, "knocked_down", odds.ends[KNOCKED_DOWN]);
    add_number(arena, mode, "stunned", odds.ends[STUNNED]);
    add_number(arena, mode, "out", odds.ends[OUT]);
    return true;
}

static const char *cell_of(Arena *arena, const Node *mode, const char *key)
{
    if (!node_true(mode, "legal"))
        return same_name(key, "turns") ? "barred" : "";
    if (same_name(key, "turns") || same_name(key, "tests"))
        return arena_format(arena, "%d", node_int(mode, key));
    if (node_number(mode, key) == 0)
        return "-";
    if (same_name(key, "fall_height"))
        return arena_format(arena, "%g\"", node_number(mode, key));
    return percent(arena, node_number(mode, key));
}

static void print_modes(Call *call, const Context *cx, const Climb *climb, const Node *modes)
{
    static const char *const ROWS[][2] = {
        {"turns", "turns"},          {"tests", "Initiative tests"},
        {"arrive", "arrives"},       {"stopped", "is stopped"},
        {"fall", "falls"},           {"fall_height", "  how far"},
        {"wounded", "only wounded"}, {"knocked_down", "knocked down"},
        {"stunned", "stunned"},      {"out", "out of action"}};
    Arena *arena = call->arena;
    text_format(&call->out,
                STYLE_BOLD "M%d I%d T%d W%d climbs from %s to %s" STYLE_PLAIN
                           " (%s, exact odds)\n\n",
                climb->move / ONE_INCH, mh_stat(cx, 0, STAT_I), mh_stat(cx, 0, STAT_T),
                mh_stat(cx, 0, STAT_W), mh_inches(arena, climb->from), mh_inches(arena, climb->to),
                rules_described(arena, cx->setup));
    Columns columns = columns_new(arena, "lr");
    columns_row(&columns);
    columns_cell(&columns, "%s", "");
    EACH_NODE (mode, modes)
        columns_cell(&columns, STYLE_BOLD "%s" STYLE_PLAIN, node_text(mode, "mode"));
    for (int row = 0; row < COUNT_OF(ROWS); row++) {
        if (same_name(ROWS[row][0], "wounded") && mh_stat(cx, 0, STAT_W) == 1)
            continue;
        columns_row(&columns);
        columns_cell(&columns, "%s", ROWS[row][1]);
        EACH_NODE (mode, modes)
            columns_cell(&columns, "%s", cell_of(arena, mode, ROWS[row][0]));
    }
    columns_print(&columns, &call->out, 2, 0);
    const char *gap = "\n";
    EACH_NODE (mode, modes) {
        if (node_true(mode, "legal"))
            continue;
        text_add(&call->out, gap);
        text_wrap(&call->out,
                  arena_format(arena, "No %s climb: %s (%s).", node_text(mode, "mode"),
                               node_text(mode, "why"), node_text(mode, "rule")),
                  2, call->columns);
        gap = "";
    }
}

static bool compare_modes(Call *call, const Context *cx, Climb climb)
{
    Node *result = new_node(call->arena, NODE_MAP);
    Node *modes = add_list(call->arena, result, "modes");
    for (climb.mode = CLIMB_SAFE; climb.mode < CLIMB_MODES; climb.mode++)
        if (mh_rules(cx)->climbing_modes != (climb.mode == CLIMB_BOOK) &&
            !add_mode(call, cx, &climb, modes))
            return false;
    if (call->json)
        call->result = result;
    else
        print_modes(call, cx, &climb, modes);
    return true;
}

/* --dice, in order; Fray rolls any that are missing. */
typedef struct TypedDice {
    Dice dice;
    const Node *next;
    Report *report;
} TypedDice;

static Face next_typed(Dice *dice, Context *cx, const Roll *roll)
{
    TypedDice *typed = (TypedDice *)dice;
    const Node *die = typed->next;
    if (!die)
        return (Face){random_face(&cx->random, roll->sides), DIE_ROLLED};
    typed->next = die->next;
    int face = 0;
    if (parse_int(die->text, &face) && face >= 1 && face <= roll->sides)
        return (Face){face, DIE_TYPED};
    bad_input(typed->report, NULL, "the die %s must be from 1 to %d, not \"%s\"",
              MH_ROLLS[roll->kind].purpose, roll->sides, die->text);
    return (Face){1, DIE_TYPED};
}

static const char *climb_to_the_end(Context *cx, Climb climb)
{
    Climbed climbed = mh_attempt_climb(cx, 0, &climb);
    while (climbed.end == CLIMB_CLINGS && climbed.height != climb.from) {
        climb.from = climbed.height;
        climbed = mh_attempt_climb(cx, 0, &climb);
    }
    if (climbed.end != CLIMB_FALLS)
        return climbed.end == CLIMB_ARRIVES ? "arrived" : "stopped";
    mh_fall(cx, 0, mh_climb_drop(&climb));
    return mh_is_standing(cx, 0) ? "fell" : MH_STATUS_NAMES[mh_fighter(cx, 0)->status];
}

static bool roll_climb(Call *call, Context *cx, Climb climb)
{
    int mode = 0;
    const Node *dice = read_list(call->arena, call_option(call, "--dice"), call->report);
    if (!dice || !read_name(call_option(call, "--roll"), "mode", NAMES_OF(MH_CLIMB_MODES), &mode,
                            call->report))
        return false;
    climb.mode = (ClimbMode)mode;
    if (!mh_climb_allowed(cx, 0, &climb, call->report))
        return false;
    Story story = story_new(call->arena, 1);
    TypedDice typed = {{.face = next_typed}, node_first(dice), call->report};
    cx->story = &story;
    cx->dice = &typed.dice;
    cx->random = random_stream(call->seed, 0);
    const char *outcome = climb_to_the_end(cx, climb);
    if (typed.next)
        bad_input(call->report, NULL, "the climb ended with the die \"%s\" left over",
                  typed.next->text);
    if (call->report->status != FRAY_DONE)
        return false;
    if (!call->json) {
        events_print(&call->out, story.events, call->columns);
        return true;
    }
    call->result = new_node(call->arena, NODE_MAP);
    add_text(call->arena, call->result, "mode", MH_CLIMB_MODES[mode]);
    add_text(call->arena, call->result, "outcome", outcome);
    add_text(call->arena, call->result, "seed", arena_format(call->arena, "%" PRIu64, call->seed));
    node_add(call->result, "events", story.events);
    return true;
}

static bool run_climb(Call *call)
{
    const Setup *setup = load_climber(call);
    if (!setup)
        return false;
    Context cx = context_for(setup, state_new(call->arena, setup));
    Climb climb;
    if (!cx.state)
        return out_of_memory(call->report);
    if (!read_climb(call, &cx, &climb))
        return false;
    if (call_option(call, "--roll"))
        return roll_climb(call, &cx, climb);
    if (call_option(call, "--dice"))
        return bad_input(call->report, NULL,
                         "--dice needs --roll MODE, to say which climb they are for");
    return compare_modes(call, &cx, climb);
}

static const Option OPTIONS[] = {
    {"profile", "TEXT", "his M, I, T and W, as in \"M4 I3\" (default: a human's)", false},
    {"from", "INCHES", "how high above the table he starts (default: 0)", false},
    {"to", "INCHES", "how high he wants to end (default: 0)", false},
    {"approach", "INCHES", "how far he has to go to the wall", false},
    {"beyond", "INCHES", "how far he goes on at the other end", false},
    {"enemy", "INCHES", "how far the nearest unoccupied enemy is", false},
    {"skills", "A,B", "such as acrobat, wall runner or animal", false},
    {"gear", "A,B", "such as rope and hook, or helmet", false},
    {"roll", "MODE", "roll one climb: safe, standard, reckless or book", false},
    {"dice", "N,N", "the table's own dice for --roll, in order", false},
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    {0}};

const Command CLIMB_COMMAND = {.name = "climb",
                               .arguments = "",
                               .summary =
                                   "the three ways up or down a wall in Mordheim, side by side",
                               .details = "For each mode: whether he may, how long it takes, and "
                                          "the exact chance of arriving and of each injury.\n\n"
                                          "  fray climb --profile \"M4 I3\" --from 0 --to 4\n"
                                          "  fray climb --to 5 --approach 1 --roll reckless",
                               .options = OPTIONS,
                               .run = run_climb};
