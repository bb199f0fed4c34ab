/* What the commands of a refereed fight share. */
#include "api/fight.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "api/hide.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "odds/advice/lookahead.h"
#include "referee/gm_sides.h"
#include "referee/history.h"
#include "referee/run.h"
#include "referee/saved.h"
#include "referee/view.h"
#include "text/read.h"

bool is_fight_file(Source source)
{
    return is_record(source);
}

bool open_record(Call *call, Source source, FightFile *file)
{
    *file = (FightFile){0};
    if (!is_record(source))
        return bad_line(call->report, source.name, 0,
                        "this is not a fight file, or its start is damaged: `fray new SCENARIO "
                        "FIGHT` makes one");
    return record_open(&file->record, call->arena, source, call_option(call, "--recover") != NULL,
                       call->report);
}

static Fight *fight_for(Call *call, const Setup *setup, uint64_t seed)
{
    Fight *fight = fight_new(call->arena, setup, seed, call->report);
    if (fight)
        fight->adviser = (Adviser){look_ahead, call->work};
    return fight;
}

static bool damaged(const Record *record, int line, const char *key)
{
    bad_line(record->report, record->name, line,
             "the fight file is damaged at this line: it has no proper `%s`", key);
    return false;
}

/* The file states every switch. For another preset to count, only the scenario's own may stay. */
static void keep_own_switches(Call *call, const Game *game, Node *scenario)
{
    Report ignored = {.arena = call->arena};
    const Setup *setup = setup_load(call->arena, game, scenario, &ignored);
    for (int i = 0; setup && i < game->switch_count; i++)
        if (setup->switches[i] == game->switches[i].presets[setup->preset])
            node_remove(node_find(scenario, "rules"), game->switches[i].name);
}

/* What the scenario was warned of was said when the fight began, and is not said again. */
static const Setup *load_stored_setup(Call *call, FightFile *file, const Node *line)
{
    const Record *record = &file->record;
    if (!read_int(node_get(line, "scenario_line"), 1, record_current(record), &file->scenario_line,
                  call->report))
        return NULL;
    const Node *holder =
        file->scenario_line == 1 ? record->header : record_line(record, file->scenario_line);
    Node *scenario = node_copy(call->arena, node_get(holder, "scenario"));
    if (!node_is(scenario, NODE_MAP)) {
        damaged(record, file->scenario_line, "scenario");
        return NULL;
    }
    const Game *game = game_of(call, scenario);
    if (!game)
        return NULL;
    scenario_state_newer_switches(call->arena, game, scenario);
    if (call_option(call, "--rules"))
        keep_own_switches(call, game, scenario);
    Node *warnings = call->report->warnings;
    call->report->warnings = NULL;
    const Setup *setup = load_setup_as_it_is(call, scenario);
    call->report->warnings = warnings;
    return setup;
}

bool load_fight(Call *call, FightFile *file)
{
    const Record *record = &file->record;
    const char *seed = node_text(record->header, "seed");
    if (!*seed || strspn(seed, "0123456789") != strlen(seed))
        return damaged(record, 1, "seed");
    file->scenario_line = 1;
    const Node *line = record_line(record, record_current(record));
    const Setup *setup = line ? load_stored_setup(call, file, line) : NULL;
    if (!setup)
        return false;
    const Node *position = node_get(line, "position");
    if (!node_get(position, "state"))
        return damaged(record, record_current(record), "position");
    Fight *fight = fight_for(call, setup, strtoull(seed, NULL, 10));
    if (!fight)
        return false;
    /* Release 1.0 stored none, and control may have changed hands since the fight began. */
    guess_gm_sides(fight, node_get(record->header, "scenario"));
    if (!fight_restore(fight, setup, position))
        return false;
    file->fight = fight;
    fight->asks_for_dice = true;
    bool ran = fight_run(fight);
    fight->asks_for_dice = false;
    return ran;
}

/* A post changes nothing in the fight, so its line does not count. */
static bool is_at_revision(Call *call, const Record *record)
{
    int meant = record->count;
    if (!read_int(call_option(call, "--at"), 0, INT_MAX, &meant, call->report))
        return false;
    int line = record->count;
    while (line > meant && line > 1 && record->lines[line].kind == LINE_POST)
        line--;
    return line == meant ||
           refuse(
               call->report, "referee.moved-on",
               "that was meant for revision %d, and the fight is at revision %d: look at it again",
               meant, record->count);
}

bool open_fight(Call *call, bool to_change, FightFile *file)
{
    Source source;
    return (to_change ? call_read_to_change : call_read)(call, call->arguments[0], &source) &&
           open_record(call, source, file) && is_at_revision(call, &file->record) &&
           load_fight(call, file);
}

static void warn_of_plans(Call *call, const Fight *fight)
{
    for (int who = 0; who < fight->setup->fighter_count; who++)
        if (fight->plans[who].text)
            warn_at(call->report, NULL,
                    "%s's plan and its dice are left out: he is taken to follow his orders",
                    fight->setup->fighters[who].name);
}

bool load_position(Call *call, Source source, Position *position)
{
    FightFile file;
    return open_record(call, source, &file) && load_fight(call, &file) &&
           take_position(call, file.fight, position);
}

bool take_position(Call *call, const Fight *fight, Position *position)
{
    if (fight->halt == HALTED_BY_GM)
        warn_at(call->report, NULL, "the GM has ended this fight: this is as if it went on");
    if (fight->ruling)
        return refuse(call->report, "referee.mid-step",
                      "the GM's ruling \"%s\" is not finished: answer what it asks first",
                      fight->ruling);
    if (call_option(call, "--define"))
        warn_at(call->report, NULL,
                "--define holds for this result only: the fight itself keeps the definitions that "
                "it began with");
    warn_of_plans(call, fight);
    warn_not_modelled(call, fight->setup);
    *position = fight_position(fight);
    return true;
}

bool take_dice_options(Call *call, Fight *fight)
{
    fight->asks_for_dice = call_option(call, "--ask") != NULL;
    EACH_NODE (option, call->options)
        if (strcmp(option->key, "--dice") == 0 &&
            !handful_read(call->arena, &fight->tray.handful, fight->setup->game, option->text,
                          call->report))
            return false;
    return true;
}

static Fight *fight_of_setup(Call *call, const Setup *setup)
{
    Fight *fight = setup ? fight_for(call, setup, call->seed) : NULL;
    if (!fight || !take_dice_options(call, fight) ||
        !handful_find_owners(call->arena, &fight->tray.handful, setup, call->report))
        return NULL;
    SideSet hidden = 0;
    if (!read_sides_to_hide(call, fight, &hidden))
        return NULL;
    fight->gm_sides = hidden ? hidden : fight->gm_sides;
    fight->gm_sides_are_guessed &= !hidden;
    fight->tray.for_anyone = true;
    return fight;
}

bool expect_no_physical(Call *call)
{
    return !call_option(call, "--physical") ||
           bad_input(call->report, NULL,
                     "--physical is for rosters: a scenario says `table: physical`");
}

Fight *fight_of_rosters(Call *call)
{
    Node *scenario = battle_of_rosters(call);
    if (scenario && call_option(call, "--physical")) {
        if (!node_get(scenario, "table")) {
            bad_input(call->report, NULL, "--physical is for Mordheim, whose table it stands for");
            return NULL;
        }
        node_set(scenario, "table", new_text(call->arena, "physical"));
    }
    return fight_of_setup(call, load_setup(call, scenario));
}

Fight *fight_of_scenario(Call *call, Source source)
{
    if (!is_record(source))
        return fight_of_setup(call, load_scenario(call, source));
    bad_line(call->report, source.name, 0, "this is a fight, and %s needs a scenario",
             call->command->name);
    return NULL;
}

bool save_record(Call *call, const Record *record)
{
    Text lines = record_unsaved(record);
    FrayWriting writing = record->rewritten ? FRAY_REPLACE : FRAY_APPEND;
    if (lines.length == 0 && !call->arena->failed)
        return true;
    return call_write(call, record->name, record->saved == 0 ? FRAY_CREATE : writing, lines.bytes,
                      lines.length);
}

void warn_of_idle_seed(Call *call)
{
    if (call_option(call, "--seed"))
        warn_at(call->report, NULL, "--seed changes nothing: a fight keeps the seed it began with");
}

Node *file_view(const FightFile *file)
{
    Arena *arena = file->fight->arena;
    Node *view = fight_view(file->fight);
    add_bool(arena, view, "can_undo", file->record.standing > 1);
    add_bool(arena, view, "can_redo", file->record.redoable > 0);
    add_number(arena, view, "revision", file->record.count);
    view_add_vocabulary(file->fight, view);
    return view;
}

static bool has_kind(const Node *events, const char *kind)
{
    EACH_NODE (event, events)
        if (strcmp(node_text(event, "kind"), kind) == 0)
            return true;
    return false;
}

/* Once the post-battle sequence has begun, who stood where at the end is old news. */
static bool calls_for_standing(const Node *events)
{
    return (has_kind(events, "round") || has_kind(events, "end")) && !has_kind(events, "aftermath");
}

Node *leave_news(Call *call, const FightFile *file, Node *events)
{
    Text *out = &call->out;
    Node *view = file_view(file);
    node_add(view, "events", events);
    node_add(view, "dice", file->fight->tray.used);
    if (call->json)
        return call->result = view;
    events_print(out, events, call->columns);
    print_untold_dice(out, view, call->columns);
    if (calls_for_standing(events)) {
        text_add(out, "\n");
        print_standing(out, view, call->columns);
    }
    text_add(out, out->length > 0 && node_get(view, "pending") ? "\n" : "");
    print_pending(out, view, call->columns);
    return view;
}

bool step_through_history(Call *call, bool (*step)(Record *record))
{
    enum { MOST_STEPS = 1000000 };
    FightFile file;
    Source source;
    int count = 1;
    if (call->argument_count > 1 &&
        (!parse_int(call->arguments[1], &count) || count < 1 || count > MOST_STEPS))
        return bad_input(call->report, NULL, "%s takes a number of commands, not \"%s\"",
                         call->command->name, call->arguments[1]);
    if (!call_read_to_change(call, call->arguments[0], &source) ||
        !open_record(call, source, &file) || !is_at_revision(call, &file.record))
        return false;
    int before = file.record.count;
    for (int i = 0; i < count; i++)
        if (!step(&file.record))
            return false;
    Node *events = history_after(&file.record, before, 0);
    if (!events || !load_fight(call, &file))
        return false;
    leave_news(call, &file, events);
    return save_record(call, &file.record);
}
