/* `roster:`, `pick:` and `from:`. Each file is read once, however often it is named. */
#include "import/include.h"

#include "import/definitions.h"
#include "import/import.h"
#include "import/override.h"
#include "import/roster.h"
#include "text/read.h"
#include "text/syntax.h"

enum { DEEPEST_INCLUDE = 16, MAX_INCLUDED_BYTES = 4 * MAX_INPUT_BYTES, MOST_KEYS = 64 };

typedef struct Included {
    const char *file;
    const Node *roster;
    Names names;
    const Node **entries;
    Lookup by_name;
} Included;

typedef struct Inclusion {
    Arena *arena;
    Includer *includer;
    Report *report;
    Lookup files;
    Source open[DEEPEST_INCLUDE];
    int depth;
    size_t bytes, values;
} Inclusion;

static bool include_in(Inclusion *inclusion, Node *document);

static const Included *indexed(Arena *arena, const char *file, const Node *roster)
{
    int count = node_count(node_get(roster, "fighters"));
    Included *included = ARENA_NEW(arena, Included, 1);
    const char **names = ARENA_NEW(arena, const char *, count + 1);
    const Node **entries = ARENA_NEW(arena, const Node *, count + 1);
    if (included == NULL || names == NULL || entries == NULL)
        return NULL;
    *included = (Included){file, roster, {names, sizeof *names, count}, entries, {.arena = arena}};
    EACH_NODE (entry, node_get(roster, "fighters")) {
        *names = node_text(entry, "name");
        *entries = entry;
        lookup_put(&included->by_name, folded_name(arena, *names++), entries++);
    }
    return included;
}

/* Files are compared by content, since one file has many paths. */
static bool may_open(Inclusion *inclusion, const Node *name, Source source)
{
    for (int i = 0; i < inclusion->depth; i++)
        if (inclusion->open[i].size == source.size &&
            memcmp(inclusion->open[i].bytes, source.bytes, source.size) == 0)
            return bad_input(inclusion->report, name, "%s includes itself", name->text);
    inclusion->bytes += source.size;
    if (inclusion->depth == DEEPEST_INCLUDE)
        return bad_input(inclusion->report, name,
                         "over the limit of %d rosters, one inside another", DEEPEST_INCLUDE);
    return inclusion->bytes <= MAX_INCLUDED_BYTES ||
           bad_input(inclusion->report, name, "over the limit of 32 MiB for all included files");
}

static Node *read_roster(Inclusion *inclusion, const Node *name)
{
    Source source = {0};
    if (!node_is_scalar(name) || name->text[0] == '\0' || inclusion->includer == NULL) {
        bad_input(inclusion->report, name, "%s must be the name of a file", name->key);
        return NULL;
    }
    if (!inclusion->includer->fetch(inclusion->includer, name, &source, inclusion->report) ||
        !may_open(inclusion, name, source))
        return NULL;
    inclusion->open[inclusion->depth++] = source;
    Node *roster = import_alone(inclusion->arena, source, inclusion->includer, inclusion->report);
    if (roster == NULL || !include_in(inclusion, roster))
        return NULL;
    inclusion->depth--;
    if (node_is(node_get(roster, "fighters"), NODE_LIST) && node_get(roster, "sides") == NULL)
        return roster;
    bad_input(inclusion->report, name,
              "%s is not a roster, which has a list of `fighters` and no `sides`", name->text);
    return NULL;
}

static bool is_for_the_game(Inclusion *inclusion, const Node *document, const Node *name,
                            const char *its_game)
{
    const char *game = node_text(document, "game");
    return name_begins(its_game, game) || name_begins(game, its_game) ||
           !text_is(game, "mordheim|wfrp|wfrp2e") ||
           bad_input(inclusion->report, name, "%s is for the game %s, not %s", name->text, its_game,
                     game);
}

static const Included *open_roster(Inclusion *inclusion, Node *document, const Node *name)
{
    Arena *arena = inclusion->arena;
    const char *key =
        arena_format(arena, "%s\n%s", name->file != NULL ? name->file : "", name->text);
    const Included *included = lookup_get(&inclusion->files, key);
    if (included != NULL)
        return included;
    const Node *roster = read_roster(inclusion, name);
    if (roster == NULL || !is_for_the_game(inclusion, document, name, node_text(roster, "game")))
        return NULL;
    take_definitions(arena, document, roster);
    if (node_get(document, "sides") != NULL)
        warn_of_definitions(inclusion->report, document, roster);
    included = indexed(arena, name->text, roster);
    if (included == NULL || !lookup_put(&inclusion->files, key, (void *)included))
        out_of_memory(inclusion->report);
    return included;
}

/* By his whole name, or by a beginning that only he has. */
static const Node *find_entry(Inclusion *inclusion, const Included *included, const Node *name)
{
    const Node **exact = lookup_get(&included->by_name, folded_name(inclusion->arena, name->text));
    if (exact != NULL)
        return *exact;
    const Node *found = NULL;
    inclusion->values += (size_t)included->names.count / 8;
    for (int i = 0; i < included->names.count && name->text[0] != '\0'; i++) {
        if (!name_begins(names_at(included->names, i), name->text))
            continue;
        if (found != NULL) {
            bad_input(inclusion->report, name, "\"%s\" could be \"%s\" or \"%s\" in %s", name->text,
                      node_text(found, "name"), names_at(included->names, i), included->file);
            return NULL;
        }
        found = included->entries[i];
    }
    if (found == NULL)
        unknown_name(inclusion->report, name,
                     arena_format(inclusion->arena, "fighter in %s,", included->file), name->text,
                     included->names);
    return found;
}

static size_t values_in(const Node *node)
{
    size_t values = 1;
    EACH_NODE (child, node)
        values += values_in(child);
    return values;
}

void mark_as_rosters(Arena *arena, Node *entry, const Node *roster)
{
    const Node *warband = node_get(roster, "warband");
    node_set(entry, "from_roster", new_bool(arena, true));
    if (warband != NULL && node_get(entry, "warband") == NULL)
        node_set(entry, "warband", node_copy(arena, warband));
}

void take_roster_keys(Arena *arena, Node *side, const Node *roster)
{
    static const char *const KEYS[] = {"gold",    "shards",        "stash",
                                       "battles", "allow_illegal", "notes"};
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (node_get(side, KEYS[i]) == NULL)
            node_set(side, KEYS[i], node_copy(arena, node_get(roster, KEYS[i])));
}

static Node *add_copy(Inclusion *inclusion, const Node *roster, Node *fighters, const Node *entry,
                      const Node *at)
{
    if (entry == NULL)
        return NULL;
    inclusion->values += values_in(entry);
    if (inclusion->values > MAX_VALUES)
        too_many_values(inclusion->report, at->file, at->line);
    else if (entry->kind != NODE_MAP || entry->count > MOST_KEYS)
        bad_input(inclusion->report, entry,
                  "a fighter must be a map of a few keys, such as `name: Orc`");
    if (inclusion->report->status != FRAY_DONE)
        return NULL;
    Node *copy = node_add(fighters, NULL, node_copy(inclusion->arena, entry));
    mark_as_rosters(inclusion->arena, copy, roster);
    return copy;
}

/* `type` says which, or else `pick` or `name` does. */
static bool add_recruit(Inclusion *inclusion, const Game *game, const Node *document,
                        Node *fighters, const Node *taker)
{
    Arena *arena = inclusion->arena;
    const Node *from = node_get(taker, "from"), *name = node_get(taker, "name");
    const Node *type = node_get(taker, node_get(taker, "type") != NULL ? "type" : "pick");
    type = type != NULL ? type : name;
    if (!is_for_the_game(inclusion, document, from, game->name))
        return false;
    if (!node_is_scalar(type) || taker->count > MOST_KEYS)
        return bad_input(inclusion->report, taker,
                         "%s is a built-in list: say which fighter with `type`", from->text);
    Node *entry =
        game->lists->recruit(arena, game->lists->named(arena, from->text), type, inclusion->report);
    /* As if it were a file, so that a slip beside `from` is still the scenario's own. */
    Node *copy =
        add_copy(inclusion, NULL, fighters, node_placed(entry, &(Node){.file = from->text}), taker);
    if (copy == NULL)
        return false;
    Node *changes = node_copy(arena, taker);
    node_remove(changes, "type");
    override_entry(arena, copy, changes);
    if (name != NULL)
        node_set(copy, "name", node_copy(arena, name));
    return true;
}

/* `name` says which creature, unless `pick` does: then it is what he is called here. */
static bool add_creature(Inclusion *inclusion, Node *document, Node *fighters, const Node *taker)
{
    Includer *includer = inclusion->includer;
    const Game *game = includer != NULL && includer->game_listing != NULL
                           ? includer->game_listing(includer, node_get(taker, "from"))
                           : NULL;
    if (game != NULL)
        return add_recruit(inclusion, game, document, fighters, taker);
    const Included *included = open_roster(inclusion, document, node_get(taker, "from"));
    const Node *name = node_get(taker, "name"), *pick = node_get(taker, "pick");
    const Node *which = pick != NULL ? pick : name;
    if (included == NULL)
        return false;
    bool is_only = included->names.count == 1 &&
                   (which == NULL || same_name(names_at(included->names, 0), "Unnamed"));
    if (!is_only && (!node_is_scalar(which) || taker->count > MOST_KEYS))
        return bad_input(inclusion->report, taker, "%s has %d fighters: say which with `name`",
                         included->file, included->names.count);
    const Node *entry = is_only ? included->entries[0] : find_entry(inclusion, included, which);
    Node *copy = add_copy(inclusion, included->roster, fighters, entry, taker);
    if (copy == NULL)
        return false;
    override_entry(inclusion->arena, copy, taker);
    if (name != NULL && !same_name(name->text, node_text(entry, "name")))
        node_set(copy, "name", node_copy(inclusion->arena, name));
    return true;
}

static bool is_picked(const Node *fighters, const Node *entry)
{
    EACH_NODE (picked, fighters)
        if (same_name(node_text(picked, "name"), node_text(entry, "name")))
            return true;
    return false;
}

/* Those of a warband whom a scenario does not pick are still its members after the battle. */
static bool leave_the_rest(Inclusion *inclusion, const Node *roster, Node *side,
                           const Node *fighters)
{
    if (!node_get(roster, "warband") && !node_get(roster, "gold") && !node_get(roster, "battles"))
        return true;
    take_roster_keys(inclusion->arena, side, roster);
    Node *absent = new_node(inclusion->arena, NODE_LIST);
    EACH_NODE (entry, node_get(roster, "fighters"))
        if (!is_picked(fighters, entry) &&
            !add_copy(inclusion, roster, absent, entry, node_get(side, "roster")))
            return false;
    if (node_count(absent) > 0)
        node_set(side, "absent", absent);
    return true;
}

static bool add_roster(Inclusion *inclusion, Node *document, Node *side, Node *fighters)
{
    const Node *file = node_get(side, "roster"), *pick = node_get(side, "pick");
    const Included *included = open_roster(inclusion, document, file);
    if (included == NULL)
        return false;
    if (node_get(side, "name") == NULL)
        node_set(side, "name", node_copy(inclusion->arena, node_get(included->roster, "name")));
    if (pick == NULL)
        take_roster_keys(inclusion->arena, side, included->roster);
    /* One name may have a comma in it. */
    if (node_is_scalar(pick) &&
        lookup_get(&included->by_name, folded_name(inclusion->arena, pick->text)))
        return add_copy(inclusion, included->roster, fighters,
                        find_entry(inclusion, included, pick), pick) != NULL &&
               leave_the_rest(inclusion, included->roster, side, fighters);
    const Node *wanted = pick != NULL ? read_list(inclusion->arena, pick, inclusion->report)
                                      : node_get(included->roster, "fighters");
    EACH_NODE (one, wanted)
        if (!add_copy(inclusion, included->roster, fighters,
                      pick != NULL ? find_entry(inclusion, included, one) : one, file))
            return false;
    return wanted != NULL &&
           (pick == NULL || leave_the_rest(inclusion, included->roster, side, fighters));
}

/* A side of a scenario, or a roster itself. The roster's fighters come before its own. */
static bool include_in_side(Inclusion *inclusion, Node *document, Node *side)
{
    const Node *own = node_get(side, "fighters"), *file = node_get(side, "roster");
    bool names_files = file != NULL;
    EACH_NODE (entry, own)
        names_files = names_files || node_get(entry, "from") != NULL;
    if (file == NULL && node_get(side, "pick") != NULL)
        return bad_input(inclusion->report, node_get(side, "pick"),
                         "`pick` needs a `roster` to pick from");
    if (!names_files)
        return true;
    if (own != NULL && own->kind != NODE_LIST)
        return bad_input(inclusion->report, own,
                         "fighters must be a list, with a dash before each");
    Node *fighters = node_placed(new_node(inclusion->arena, NODE_LIST), own != NULL ? own : file);
    if (file != NULL && !add_roster(inclusion, document, side, fighters))
        return false;
    EACH_NODE (entry, own)
        if (node_get(entry, "from") == NULL)
            node_add(fighters, NULL, node_copy(inclusion->arena, entry));
        else if (!add_creature(inclusion, document, fighters, entry))
            return false;
    node_remove(side, "roster");
    node_remove(side, "pick");
    node_set(side, "fighters", fighters);
    return true;
}

static bool include_in(Inclusion *inclusion, Node *document)
{
    Node *sides = node_find(document, "sides");
    if (node_get(document, "sides") == NULL)
        return include_in_side(inclusion, document, document);
    for (Node *side = sides->first; side != NULL; side = side->next)
        if (!include_in_side(inclusion, document, side))
            return false;
    return true;
}

bool include_rosters(Arena *arena, Node *scenario, Includer *includer, Report *report)
{
    Inclusion inclusion = {
        .arena = arena, .includer = includer, .report = report, .files = {.arena = arena}};
    bool included = include_in(&inclusion, scenario);
    return arena->failed ? out_of_memory(report) : included;
}
