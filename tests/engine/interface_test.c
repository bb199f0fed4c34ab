/*
 * What programs may rely on. interface.txt lists every command's flags, and the path of every JSON
 * key that these runs give. A released line is never taken out. A new flag or key is a promise for
 * good, so it fails here until it is added; the failure prints its line.
 */
#include "support/run.h"
#include "text/text.h"

static Node *offered;

static void offer(const char *line)
{
    offered = offered ? offered : new_node(test_arena(), NODE_LIST);
    EACH_NODE (old, offered)
        if (strcmp(old->text, line) == 0)
            return;
    add_text(test_arena(), offered, NULL, line);
}

static void offer_flags(void)
{
    EACH_NODE (command, node_path(RUN_OK("--help", "--json").json, "commands"))
        EACH_NODE (option, node_get(command, "options"))
            offer(arena_format(test_arena(), "%s %s%s", node_text(command, "name"),
                               node_text(option, "name"), node_get(option, "value") ? "=" : ""));
}

/* These are keyed by users' words, or are a document that is pinned where it stands alone. */
static bool is_opaque(const char *key)
{
    static const char *const opaque[] = {"notes",   "vary",  "odds",      "entry",  "orders",
                                         "reading", "pairs", "spellings", "options"};
    for (int i = 0; i < COUNT_OF(opaque); i++)
        if (strcmp(key, opaque[i]) == 0)
            return true;
    return false;
}

static void offer_keys(const char *path, const Node *node)
{
    EACH_NODE (child, node) {
        const char *inner = child->key && node->kind == NODE_MAP
                                ? arena_format(test_arena(), "%s.%s", path, child->key)
                                : path;
        if (inner != path)
            offer(inner);
        bool is_by_user = strstr(inner, ".slots.values") || strstr(inner, ".rows.tallies");
        if (inner == path || !(is_opaque(child->key) || is_by_user))
            offer_keys(inner, child);
    }
}

#define OFFER(document, ...) offer_keys(document " ", RUN_OK(__VA_ARGS__, "--json").json)

static void offer_odds(void)
{
    OFFER("odds", "odds", "examples/melee.yaml");
    OFFER("odds", "odds", "examples/duel.yaml", "--simulate", "10", "--rounds", "3");
    OFFER("matchups", "matchups", "examples/melee.yaml", "--vary", "rules=house,book");
    OFFER("matchups", "matchups", "examples/melee.yaml");
    OFFER("climb", "climb", "--to", "4", "--enemy", "7");
    OFFER("climb", "climb", "--to", "4", "--roll", "reckless", "--seed", "1");
    OFFER("compare", "compare", "examples/parry.yaml", "--vary", "rules=house,book");
    OFFER("compare", "compare", "examples/melee.yaml", "--upgrades", "Thug", "--simulate", "10");
    OFFER("compare", "compare", "examples/duel.yaml", "--vary", "rules=house,book", "--tally",
          "down");
    OFFER("balance", "balance", "examples/ambush.yaml", "goblin", "--simulate", "10");
    OFFER("odds", "odds", "examples/ambush.yaml", "--simulate", "10", "--styles");
    OFFER("check", "check", "examples/melee.yaml");
    OFFER("rules", "rules", "mordheim", "sword");
    OFFER("rules", "rules", "mordheim", "hired swords");
    OFFER("rules", "rules", "wfrp2e", "switches");
}

static void offer_a_campaign(void)
{
    RUN_OK("new", "reikland", "skaven", "night.fight", "--physical", "--seed", "1");
    RUN_OK("do", "night.fight", "gm out Captain by Assassin; gm end Reiklanders");
    OFFER("fight", "do", "night.fight", "aftermath");
    OFFER("fight", "do", "night.fight", "auto all");
    OFFER("export", "export", "night.fight", "--side", "Reiklanders", "--warband");
    OFFER("check", "check", "reikland", "--prices", "Captain");
}

static void offer_teams(void)
{
    put_file("teams.yaml", "{game: wfrp2e, rules: {criticals: out}, sides: ["
                           "{team: A, fighters: [{name: A, profile: WS40 S40 T30 Ag30 W1}]}, "
                           "{team: A, fighters: [{name: B, profile: WS40 S40 T30 Ag30 W1}]}, "
                           "{fighters: [{name: C, profile: WS40 S40 T30 Ag30 W1}]}]}");
    OFFER("odds", "odds", "teams.yaml");
    OFFER("compare", "compare", "teams.yaml", "--vary", "charges");
    OFFER("check", "check", "teams.yaml");
    OFFER("matchups", "matchups", "teams.yaml");
    OFFER("advise", "advise", "teams.yaml", "--strategy");
}

static void offer_fights(void)
{
    OFFER("fight", "new", "examples/duel.yaml", "duel", "--seed", "1");
    OFFER("advise", "advise", "duel");
    OFFER("advise", "advise", "duel", "--simulate", "10");
    OFFER("advise", "advise", "duel", "--strategy");
    OFFER("fight", "do", "duel", "aim; attack Orc", "--ask");
    OFFER("fight", "do", "duel", "roll", "--dice", "damage=3");
    OFFER("fight", "undo", "duel");
    OFFER("fight", "new", "examples/ambush.yaml", "map", "--seed", "1");
    OFFER("fight", "new", "examples/ruins.yaml", "table", "--seed", "1");
    OFFER("fight", "do", "table", "gm set Mastiff WS 5; gm team Lamplighters North");
    OFFER("show", "show", "table", "--svg");
    OFFER("fight", "new", "examples/club-night.yaml", "club", "--set", "melee_order=combat");
    OFFER("fight", "do", "club", "Captain: charge Duellist; next; next");
    OFFER("fight", "do", "club", "fight Captain", "--dice", "hit=1", "--ask");
    OFFER("log", "log", "duel", "--format", "markdown");
    offer_keys("error ", RUN("do", "map", "reload", "--json").json);
    offer_keys("error ", RUN("odds", "bad.yaml", "--json").json);
}

Test(interface, is_what_was_promised)
{
    static const char *const examples[] = {"melee",  "duel",  "parry",
                                           "ambush", "ruins", "club-night"};
    for (int i = 0; i < COUNT_OF(examples); i++)
        put_project_file(arena_format(test_arena(), "examples/%s.yaml", examples[i]));
    put_file("bad.yaml", "game: chess\nsides: []\n");
    offer_flags();
    offer_odds();
    offer_teams();
    offer_a_campaign();
    offer_fights();
    Text all = {.arena = test_arena()};
    const char *promised =
        arena_format(test_arena(), "\n%s", project_file("tests/engine/interface.txt", NULL));
    text_add(&all, "\n");
    EACH_NODE (line, offered) {
        text_format(&all, "%s\n", line->text);
        cr_expect(strstr(promised, arena_format(test_arena(), "\n%s\n", line->text)) != NULL,
                  "not yet promised: %s", line->text);
    }
    for (const char *at = promised; at[1]; at = strchr(at + 1, '\n')) {
        const char *line = arena_copy_n(test_arena(), at, strcspn(at + 1, "\n") + 2);
        cr_expect(strstr(text_string(&all), line) != NULL, "no longer offered:%s", line);
    }
}
