#include "api/load.h"

#include <string.h>

#include "api/built_in.h"
#include "api/sides.h"
#include "import/definitions.h"
#include "import/import.h"
#include "mordheim/game.h"
#include "text/read.h"
#include "text/syntax.h"
#include "wfrp/game.h"

const Game *const GAMES[] = {&MORDHEIM, &WFRP2E};
const int GAME_COUNT = COUNT_OF(GAMES);

const Game *game_named(const Node *name, Report *report)
{
    const char *names[COUNT_OF(GAMES)];
    for (int i = 0; i < GAME_COUNT; i++) {
        names[i] = GAMES[i]->name;
        /* "wfrp" is plain enough. */
        if (name && strlen(name->text) >= 4 && name_begins(names[i], name->text))
            return GAMES[i];
    }
    int index = 0;
    if (!name) {
        bad_input(report, NULL, "say which game this is: `game:` can be %s",
                  names_listed(report->arena, NAMES_OF(names)));
        return NULL;
    }
    return read_name(name, "game", NAMES_OF(names), &index, report) ? GAMES[index] : NULL;
}

typedef struct CallIncluder {
    Includer includer;
    Call *call;
} CallIncluder;

static const char *path_beside(Arena *arena, const Node *name)
{
    const char *slash = name->file && name->text[0] != '/' ? strrchr(name->file, '/') : NULL;
    return arena_format(arena, "%.*s%s", slash ? (int)(slash + 1 - name->file) : 0,
                        slash ? name->file : "", name->text);
}

static bool fetch_beside(Includer *includer, const Node *name, Source *source, Report *report)
{
    Call *call = ((CallIncluder *)includer)->call;
    const char *path = path_beside(call->arena, name);
    Report reading = {.arena = call->arena};
    Call reader = *call;
    reader.report = &reading;
    if (read_file_or_roster(&reader, path, name->text, source))
        return true;
    if (reading.status == FRAY_SYSTEM_FAILED)
        return system_failed(report, "%s", reading.message);
    return bad_input(report, name, "%s: %s", path, reading.message);
}

static const Game *game_listing(Includer *includer, const Node *name)
{
    Call *call = ((CallIncluder *)includer)->call;
    return game_with_list(call, path_beside(call->arena, name), name->text);
}

static bool can_be_fielded(Includer *includer, const Node *roster, Report *report)
{
    Arena arena = {0};
    Report tried = {.arena = &arena};
    Call trial = *((CallIncluder *)includer)->call;
    trial.arena = &arena;
    trial.report = &tried;
    const Node *scenario = scenario_of_rosters(&trial, &roster, 1);
    bool loads =
        scenario && setup_load_lone_side(&arena, game_of(&trial, scenario), scenario, &tried);
    tried.warnings = NULL;
    adopt_report(report, &tried);
    arena_free(&arena);
    return loads;
}

Node *load_document(Call *call, Source source)
{
    CallIncluder includer = {{fetch_beside, game_listing, can_be_fielded, MORDHEIM.lists}, call};
    Node *document = import_source(call->arena, source, &includer.includer, call->report);
    const Node *under_way = *source.name ? node_get(document, "under_way") : NULL;
    if (!under_way)
        return document;
    bad_input(call->report, under_way,
              "`under_way` is Fray's own note in a fight file: take it out of the scenario");
    return NULL;
}

static void add_side(Arena *arena, Node *scenario, const Node *roster)
{
    take_definitions(arena, scenario, roster);
    Node *side = node_placed(add_map(arena, node_find(scenario, "sides"), NULL), roster);
    node_add(side, "name", node_copy(arena, node_get(roster, "name")));
    take_roster_keys(arena, side, roster);
    Node *fighters = node_add(side, "fighters", node_copy(arena, node_get(roster, "fighters")));
    for (Node *fighter = fighters ? fighters->first : NULL; fighter; fighter = fighter->next)
        if (fighter->kind == NODE_MAP)
            mark_as_rosters(arena, fighter, roster);
}

Node *scenario_of_rosters(Call *call, const Node *const *rosters, int count)
{
    const Game *game = game_named(node_get(*rosters, "game"), call->report);
    if (!game)
        return NULL;
    Node *scenario = node_placed(new_node(call->arena, NODE_MAP), *rosters);
    add_text(call->arena, scenario, "game", game->name);
    add_list(call->arena, scenario, "sides");
    for (int i = 0; i < count; i++) {
        const Game *other = game_named(node_get(rosters[i], "game"), call->report);
        if (other && other != game)
            bad_input(call->report, rosters[i], "this roster is for %s, and the %s for %s",
                      other->title, count > 2 ? "first" : "other", game->title);
        if (other != game)
            return NULL;
        add_side(call->arena, scenario, rosters[i]);
    }
    return scenario;
}

static bool apply_definitions(Call *call, Node *scenario, const char *file)
{
    Source source;
    const Node *club =
        call_read(call, file, &source) ? read_document(call->arena, source, call->report) : NULL;
    if (!club)
        return false;
    const Node *named = node_get(club, "game");
    const Game *game = game_of(call, scenario);
    const Game *its_game = game && named ? game_named(named, call->report) : game;
    if (its_game && its_game != game)
        return bad_input(call->report, named,
                         "these definitions are for %s, and the fight is of %s", its_game->title,
                         game->title);
    return its_game && impose_definitions(call->arena, scenario, club, call->report);
}

bool apply_rule_options(Call *call, Node *scenario)
{
    if (call_option(call, "--team") && !is_given_rosters(call))
        return bad_input(call->report, NULL,
                         "--team is for rosters: in a scenario, each side names its `team`");
    EACH_NODE (option, call->options) {
        const char *equals = strchr(option->text, '=');
        if (strcmp(option->key, "--define") == 0 &&
            !apply_definitions(call, scenario, option->text))
            return false;
        if (strcmp(option->key, "--rules") == 0)
            scenario_set_switch(call->arena, scenario, "preset", option->text);
        if (strcmp(option->key, "--set") != 0)
            continue;
        if (!equals)
            return bad_input(call->report, NULL,
                             "--set takes SWITCH=VALUE, not \"%s\": `fray rules` lists them",
                             option->text);
        scenario_set_switch(
            call->arena, scenario,
            text_trimmed(call->arena, option->text, (size_t)(equals - option->text)), equals + 1);
    }
    return true;
}

const char *names_in(Arena *arena, const Node *rows)
{
    Text names = {.arena = arena};
    EACH_NODE (row, rows)
        text_format(&names, "%s%s", names.length ? ", " : "", node_text(row, "name"));
    return text_string(&names);
}

void warn_not_modelled(Call *call, const Setup *setup)
{
    if (node_count(setup->not_modelled) > 0)
        warn_at(call->report, NULL, "not modelled, and so left out of the fight: %s",
                names_in(call->arena, setup->not_modelled));
    if (node_count(setup->not_read) > 0)
        warn_at(call->report, NULL, "some text is not read, such as %s: `fray check` shows it all",
                node_text(setup->not_read->first, "name"));
    if (node_count(setup->unknown_types) > 0)
        warn_at(call->report, NULL, "unknown types, which have only the rules listed for them: %s",
                names_in(call->arena, setup->unknown_types));
}

const Game *game_of(Call *call, const Node *document)
{
    const Game *game = game_named(node_get(document, "game"), call->report);
    if (!game && !call->report->file && document) {
        call->report->file = document->file;
        call->report->line = document->line;
    }
    return game;
}

static const Setup *load(Call *call, Node *scenario, bool has_begun)
{
    Report *report = call->report;
    const Game *game = scenario ? game_of(call, scenario) : NULL;
    if (!game || !apply_rule_options(call, scenario))
        return NULL;
    Setup *setup = setup_load(call->arena, game, scenario, report);
    bool has_grown = false;
    if (!setup ||
        (game->reading.reinforce &&
         !game->reading.reinforce(setup, has_begun ? NULL : scenario, &has_grown, report)))
        return NULL;
    warn_not_modelled(call, setup);
    if (!has_grown)
        return setup;
    Node *warnings = report->warnings;
    report->warnings = NULL;
    setup = setup_load(call->arena, game, scenario, report);
    report->warnings = warnings;
    return setup;
}

const Setup *load_setup(Call *call, Node *scenario)
{
    return load(call, scenario, false);
}

const Setup *load_setup_as_it_is(Call *call, Node *scenario)
{
    return load(call, scenario, true);
}

const Setup *load_scenario(Call *call, Source source)
{
    Node *document = load_document(call, source);
    if (document && !is_scenario(document)) {
        bad_line(call->report, source.name, 0,
                 "this is a roster, and %s needs a scenario, whose `sides` can each name a "
                 "`roster:`. `fray play` and `fray odds` also take several rosters",
                 call->command->name);
        return NULL;
    }
    return load_setup(call, document);
}
