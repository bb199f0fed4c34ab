/* fray import: any roster or stat blocks as a Fray roster, which reads as the original did. */
#include "api/built_in.h"
#include "api/fight.h"
#include "api/roster_file.h"
#include "text/read.h"
#include "text/yaml_write.h"

static const char *const LEADING_KEYS[] = {"name",    "count",  "type",     "profile",
                                           "weapons", "armour", "save",     "skills",
                                           "talents", "spells", "trappings"};

static const char *const FILLED_IN[] = {"weapons", "armour", "hero", "experience"};

/* "From Roster" is "from_roster". */
static const char *usual_key(Arena *arena, const char *key)
{
    Text usual = {.arena = arena};
    for (const char *at = folded_name(arena, key); *at != '\0'; at++)
        text_add_n(&usual, *at == ' ' ? "_" : at, 1);
    return text_string(&usual);
}

static bool is_list_of_names(const Node *value)
{
    static const char *const LISTS[] = {"weapons", "armour", "skills",
                                        "talents", "spells", "trappings"};
    int number = 0;
    return names_find(NAMES_OF(LISTS), value->key) >= 0 && value->kind == NODE_TEXT &&
           !parse_int(value->text, &number);
}

/* With his count and his whole profile stated, and his keys in one order and spelling. */
static bool add_fighter(Call *call, const Game *game, Node *fighters, const Node *entry,
                        bool in_scenario, const Entrant **next)
{
    Arena *arena = call->arena;
    if (in_scenario && battles_missed_by(entry) > 0)
        return node_add(fighters, NULL, node_copy(arena, entry)) != NULL;
    Node *given = node_copy(arena, entry), *written = add_map(arena, fighters, NULL);
    const Node *loaded = (*next)->node;
    int count = 1;
    if (!read_int(node_get(entry, "count"), 1, MAX_FIGHTERS, &count, call->report) ||
        !node_set(given, "profile", game->reading.profile(arena, loaded, call->report)))
        return false;
    *next += count;
    /* One with no profile is filled in from the list of his type, and would not be again. */
    for (int i = 0; i < COUNT_OF(FILLED_IN) && !node_get(entry, "profile"); i++)
        if (node_get(loaded, FILLED_IN[i]))
            node_set(given, FILLED_IN[i], node_copy(arena, node_get(loaded, FILLED_IN[i])));
    node_set(given, "count", new_number(arena, count));
    node_set(given, "name", new_text(arena, node_text(entry, "name")));
    if (!in_scenario)
        node_remove(given, "from_roster");
    for (int i = 0; i < COUNT_OF(LEADING_KEYS); i++) {
        const Node *value = node_get(given, LEADING_KEYS[i]);
        if (value != NULL)
            node_add(written, LEADING_KEYS[i],
                     is_list_of_names(value) ? read_list(arena, value, call->report)
                                             : node_copy(arena, value));
        node_remove(given, LEADING_KEYS[i]);
    }
    EACH_NODE (value, given)
        if (value->kind != NODE_NULL)
            node_add(written, usual_key(arena, value->key), node_copy(arena, value));
    return true;
}

/* A roster, a scenario, or a side of one. */
static bool add_keys(Call *call, const Game *game, Node *written, const Node *given,
                     bool in_scenario, const Entrant **next)
{
    Arena *arena = call->arena;
    EACH_NODE (value, given) {
        bool holds_sides = same_name(value->key, "sides"),
             holds_fighters = same_name(value->key, "fighters");
        if (value->kind == NODE_NULL || node_find(written, value->key) != NULL)
            continue;
        if (!holds_sides && !holds_fighters) {
            node_add(written, usual_key(arena, value->key), node_copy(arena, value));
            continue;
        }
        Node *list = add_list(arena, written, usual_key(arena, value->key));
        EACH_NODE (item, value)
            if (holds_sides ? !add_keys(call, game, add_map(arena, list, NULL), item, true, next)
                            : !add_fighter(call, game, list, item, in_scenario, next))
                return false;
    }
    return true;
}

static bool run_import(Call *call)
{
    Source source = {0};
    if (!read_argument(call, call->arguments[0], &source))
        return false;
    if (is_fight_file(source))
        return bad_line(call->report, source.name, 0,
                        "this is a fight: `fray export` gives a side of it as a roster");
    Node *document = load_document(call, source);
    const Setup *setup = load_either(call, document);
    if (setup == NULL)
        return false;
    warn_not_modelled(call, setup);
    Node *written = new_node(call->arena, NODE_MAP);
    add_text(call->arena, written, "game", setup->game->name);
    if (!is_scenario(document))
        add_text(call->arena, written, "name", node_text(document, "name"));
    if (!add_keys(call, setup->game, written, document, false, &(const Entrant *){setup->fighters}))
        return false;
    call->result_is_a_file = true;
    if (call->json)
        call->result = written;
    else
        yaml_write(&call->out, written);
    return true;
}

static const Option OPTIONS[] = {OPTION_DEFINE, OPTION_ENCODING, {0}};

const Command IMPORT_COMMAND = {
    .name = "import",
    .arguments = "FILE",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "a roster or stat blocks, as a Fray roster on standard output",
    .details = "FILE is a Toolheim roster, a New Recruit JSON export, a sheet saved as CSV or TSV, "
               "or text with "
               "Mordheim profiles or WFRP stat blocks in it. Its kind is found from its content. "
               "Every command that "
               "takes a roster takes these too, so import one only to edit it or to keep it:\n"
               "  fray import warband.csv > warband.yaml\n"
               "A scenario is written with the rosters that it names inside it.",
    .options = OPTIONS,
    .run = run_import,
};
