/*
 * fray play. With --auto, the orders play the fight out. Without, this opens or starts the fight
 * and names its file; the prompt itself is the host's.
 */
#include <inttypes.h>
#include <string.h>

#include "api/built_in.h"
#include "api/fight.h"
#include "api/hide.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "api/sides.h"
#include "referee/commands.h"
#include "referee/dice.h"
#include "referee/run.h"
#include "referee/view.h"

enum { MOST_NAMES_TRIED = 1000 };

static bool file_exists(const Call *call, const char *name)
{
    Call probe = *call;
    Source source;
    probe.report = &(Report){.arena = call->arena};
    return call_read(&probe, name, &source);
}

/* "duel.fight" in the present folder, or "duel-2.fight" where that is taken. */
static const char *free_name_for(const Call *call, const char *scenario)
{
    const char *slash = strrchr(scenario, '/');
    const char *base = strcmp(scenario, "-") == 0 ? "fray" : slash ? slash + 1 : scenario;
    const char *dot = strrchr(base, '.');
    base =
        arena_copy_n(call->arena, base, dot && dot != base ? (size_t)(dot - base) : strlen(base));
    const char *name = arena_format(call->arena, "%s.fight", base);
    for (int n = 2; n < MOST_NAMES_TRIED && file_exists(call, name); n++)
        name = arena_format(call->arena, "%s-%d.fight", base, n);
    return name;
}

/* A host's prompt reads this, the last line, to learn the name. */
static void name_the_file(Call *call, Node *view, const char *name)
{
    add_text(call->arena, view, "file", name);
    text_format(&call->out, "\nSaved in %s\n", name);
}

/* "Red and Green against Blue". */
static const char *teams_opposed(const Fight *fight)
{
    Text teams = {.arena = fight->arena};
    for (int side = 0; side < fight->setup->side_count; side++) {
        SideSet team = fight->setup->sides[side].allies;
        if (first_side_in(team) == side)
            text_format(&teams, "%s%s", side ? " against " : "",
                        sides_in_words(fight->arena, fight->setup, team));
    }
    return text_string(&teams);
}

/* Narrates and records a long fight as it goes. */
typedef struct Chronicler {
    Scribe scribe;
    Call *call;
    Record *record; /* NULL where the fight is not saved */
} Chronicler;

static bool chronicle(Scribe *scribe, const Node *events)
{
    Chronicler *chronicler = (Chronicler *)scribe;
    Call *call = chronicler->call;
    Text told = {.arena = &scribe->arena};
    /* A heading is set off from whatever was printed before it. */
    text_add(&told, call->out.length ? "\n" : "");
    size_t start = told.length;
    events_print(&told, events, call->columns);
    if (scribe->arena.failed)
        return out_of_memory(call->report);
    text_add(&call->out, text_string(&told) + start);
    return !chronicler->record || record_events(chronicler->record, events);
}

/* With --json every event is part of the result, so none can be let go. */
static bool play_chronicled(Call *call, Fight *fight, Record *record, bool (*play)(Fight *))
{
    Chronicler chronicler = {{chronicle}, call, record};
    fight->scribe = call->json || !fight->all_on_auto ? NULL : &chronicler.scribe;
    bool went_well = play(fight);
    fight->scribe = NULL;
    arena_adopt(fight->arena, &chronicler.scribe.arena);
    return went_well;
}

static bool play_new(Call *call, Fight *fight, bool on_auto)
{
    FightFile file = {.fight = fight};
    if (!fight)
        return false;
    const Node *save = call_option(call, "--save");
    const char *name = save ? save->text : on_auto ? NULL : free_name_for(call, call->arguments[0]);
    const Setup *setup = fight->setup;
    const char *seed = arena_format(call->arena, "%" PRIu64, fight->seed);
    text_format(&call->out,
                STYLE_BOLD "%s" STYLE_PLAIN " " STYLE_DIM "(%s, %s%s%s)" STYLE_PLAIN "\n",
                teams_opposed(fight), setup->game->title, rules_described(call->arena, setup),
                on_auto ? ", seed " : "", on_auto ? seed : "");
    fight->all_on_auto = on_auto;
    if ((name && !record_header(&file.record, name, fight)) ||
        !play_chronicled(call, fight, name ? &file.record : NULL, fight_begin) ||
        !clear_tray(fight) || (name && !record_first_play(&file.record, fight)))
        return false;

    Node *view = leave_news(call, &file, fight->story.events);
    if (on_auto)
        add_text(call->arena, view, "seed", seed);
    if (name)
        name_the_file(call, view, name);
    return !name || save_record(call, &file.record);
}

static bool play_fight(Call *call, Source source, bool on_auto)
{
    static const char *const for_scenarios[] = {"--save", "--rules", "--set", "--define", "--hide"};
    for (int i = 0; i < COUNT_OF(for_scenarios); i++)
        if (call_option(call, for_scenarios[i]))
            return bad_input(call->report, NULL, "%s is for a scenario, and this fight has begun",
                             for_scenarios[i]);
    if (!on_auto && call_option(call, "--dice"))
        return bad_input(call->report, NULL, "this fight has begun: give dice with their command");
    warn_of_idle_seed(call);
    FightFile file;
    if (!call_read_to_change(call, source.name, &source) || !open_record(call, source, &file) ||
        !load_fight(call, &file) || !take_dice_options(call, file.fight))
        return false;
    Fight *fight = file.fight;
    if (on_auto && !fight->waiting && !fight->open_question)
        return refuse(call->report, "referee.over", "the fight is over: `fray log` tells it");
    fight->all_on_auto = on_auto;
    if (on_auto && !(play_chronicled(call, fight, &file.record, fight_play_out) &&
                     record_do(&file.record, fight, "play --auto", file.scenario_line)))
        return false;
    if (!on_auto) {
        const Node *view = fight_view(fight);
        text_format(&call->out, STYLE_BOLD "%s" STYLE_PLAIN "\n\n",
                    fight_is_over(fight) ? fight_ending(fight) : moment_shown(call->arena, view));
        print_standing(&call->out, view, call->columns);
    }
    name_the_file(call, leave_news(call, &file, fight->story.events), source.name);
    return save_record(call, &file.record);
}

static bool run_play(Call *call)
{
    Source source;
    bool on_auto = call_option(call, "--auto") != NULL;
    if (on_auto && call_option(call, "--ask"))
        return bad_input(call->report, NULL, "--auto plays without stopping, so it cannot --ask");
    if (is_given_rosters(call))
        return play_new(call, fight_of_rosters(call), on_auto);
    if (!expect_no_physical(call))
        return false;
    if (!read_argument(call, call->arguments[0], &source))
        return false;
    if (is_fight_file(source))
        return play_fight(call, source, on_auto);
    return play_new(call, fight_of_scenario(call, source), on_auto);
}

static const Option OPTIONS[] = {{"auto", NULL, "play it out by the orders, with no prompt", false},
                                 {"save", "FIGHT", "the file to start the fight in", false},
                                 OPTION_PHYSICAL,
                                 OPTION_TEAM,
                                 OPTION_DICE,
                                 OPTION_ASK,
                                 OPTION_GM_SIDE,
                                 OPTION_SEED,
                                 OPTION_RULES,
                                 OPTION_SET,
                                 OPTION_DEFINE,
                                 OPTION_ENCODING,
                                 OPTION_RECOVER,
                                 {0}};

const Command PLAY_COMMAND = {
    .name = "play",
    .arguments = "SCENARIO | FIGHT | ROSTER ROSTER...",
    .min_arguments = 1,
    .max_arguments = MAX_SIDES,
    .summary = "referee a fight at a prompt, or narrate one with --auto",
    .details =
        "Takes the commands of `fray do` at a prompt, and saves after each one, to a file "
        "that it names. Type ? for the choices, and press Tab to complete them.\n"
        "\n"
        "With --auto the orders play the whole fight, and every die is told with the number "
        "that it needed. A scenario is then saved only with --save. It stops undecided when "
        "nobody can win, or after 1,000 rounds.\n"
        "\n"
        "Mordheim rosters meet on a built-in table of ruins, or with --physical on your own.\n"
        "\n"
        "  fray play duel.yaml\n"
        "  fray play reikland skaven --auto\n"
        "  fray play witch-hunters.yml orcs.yml --physical\n"
        "  fray play duel.yaml --auto --seed 7",
    .options = OPTIONS,
    .run = run_play,
};
