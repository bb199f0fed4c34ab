/* A seeded campaign of 20 battles among four warbands, with every choice made at random. */
#include <stdlib.h>

#include "campaign/evening.h"
#include "engine/random.h"

enum { BATTLES = 20, DEALS = 5 };

static const Node *treasury_of(const Node *view, const char *side)
{
    EACH_NODE (roster, node_path(view, "post_battle.warbands"))
        if (strcmp(node_text(roster, "name"), side) == 0)
            return roster;
    return NULL;
}

static int gold_in_play(const Node *view)
{
    int sum = 0;
    EACH_NODE (roster, node_path(view, "post_battle.warbands"))
        sum += node_int(roster, "gold");
    return sum;
}

/* What the record says has come in and gone out. A ransom only changes hands. */
static int gold_told(const Node *view)
{
    static const char *const IN[] = {" sell ", " sells ", " wins his freedom"};
    static const char *const OUT[] = {" buy ", " buys ", " hire ", " is paid "};
    int sum = 0;
    EACH_NODE (event, node_get(view, "events")) {
        const char *text = node_text(event, "text");
        const char *figure = strstr(text, " gc");
        while (figure && figure[-1] != ' ')
            figure--;
        for (int i = 0; figure && i < COUNT_OF(OUT); i++)
            sum += (int)strtol(figure, NULL, 10) *
                   ((i < COUNT_OF(IN) && strstr(text, IN[i])) - (strstr(text, OUT[i]) != NULL));
    }
    return sum;
}

/* A verb first, so that the many things to buy do not crowd out the rest. */
static const char *any_choice(const Node *pending, Random *random, int deals)
{
    static const char *const DEALS_TRIED[] = {"hire",   "hire", "recruit", "buy", "buy",
                                              "search", "take", "sell",    "stow"};
    const Node *actions = node_get(pending, "actions");
    if (strcmp(node_path(pending, "question.about")->text, "trading") != 0)
        return node_text(node_at(actions, random_face(random, actions->count) - 1), "command");
    const char *verb = DEALS_TRIED[random_face(random, COUNT_OF(DEALS_TRIED)) - 1];
    const char *command = deals < DEALS ? "shards +0" : "auto";
    int seen = 0;
    EACH_NODE (action, deals < DEALS ? actions : NULL)
        if (strcmp(node_text(action, "verb"), verb) == 0 && random_face(random, ++seen) == 1)
            command = node_text(action, "command");
    return command;
}

static const Node *play_aftermath(const char *file, Random *random)
{
    const Node *view = RUN_OK("do", file, "aftermath", "--json").json;
    for (int deals = 0; node_get(view, "pending");) {
        const Node *pending = node_get(view, "pending");
        const char *command = any_choice(pending, random, deals);
        deals = strcmp(node_path(pending, "question.about")->text, "trading") == 0 ? deals + 1 : 0;
        const Node *next = RUN_OK("do", file, command, "--json").json;
        cr_assert_eq(gold_in_play(next), gold_in_play(view) + gold_told(next), "%s:\n%s", command,
                     told(next));
        view = next;
    }
    return view;
}

static void keep(const char *file, const Node *view, int side, const char *kept, int *battles)
{
    const char *name = node_text(node_at(node_get(view, "sides"), side), "name");
    if (node_count(node_get(treasury_of(view, name), "fighters")) == 0) {
        put_file(kept, RUN_OK("import", "undead").output);
        *battles = 0;
        return;
    }
    put_file(kept, RUN_OK("export", file, "--side", name, "--warband").output);
    const Node *checked = RUN_OK("check", kept, "--json").json;
    const Node *review = node_path(checked, "warbands.0");
    cr_assert_eq(node_count(node_get(review, "illegal")), 0, "%s", json_of(review));
    cr_assert_eq(node_count(node_get(checked, "not_read")), 0, "%s",
                 json_of(node_get(checked, "not_read")));
    cr_assert_eq(node_int(review, "battles"), ++*battles);
    cr_assert_geq(node_int(review, "treasury"), 0);
    cr_assert_eq(node_int(review, "treasury"), node_int(treasury_of(view, name), "gold"));
}

Test(season, every_roster_stays_legal_and_the_gold_adds_up)
{
    static const char *const LISTS[] = {"marienburg", "possessed", "orcs", "undead"};
    static const char *const FILES[] = {"a.yaml", "b.yaml", "c.yaml", "d.yaml"};
    int battles[4] = {0};
    Random random = random_stream(19, 0);
    for (int i = 0; i < 4; i++)
        put_file(FILES[i], RUN_OK("import", LISTS[i]).output);
    for (int battle = 0; battle < BATTLES; battle++) {
        int pair[] = {battle % 4, (battle + 1 + battle / 4 % 3) % 4};
        const char *file = FORMAT("%d.fight", battle);
        RUN_OK("play", FILES[pair[0]], FILES[pair[1]], "--auto", "--save", file, "--seed",
               FORMAT("%d", battle));
        const Node *view = play_aftermath(file, &random);
        for (int side = 0; side < 2; side++)
            keep(file, view, side, FILES[pair[side]], &battles[pair[side]]);
    }
}
