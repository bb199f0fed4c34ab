/* Fights so long that their events are narrated and written away as they go. */
#include "referee/fights.h"

static const char TANKS[] =
    "game: wfrp2e\nsides:\n"
    "- fighters: [{name: A, profile: WS20 S10 T90 Ag30 W60, weapons: [sword]}]\n"
    "- fighters: [{name: B, profile: WS20 S10 T90 Ag30 W60, weapons: [sword]}]\n";

static int times_in(const char *text, const char *part)
{
    int count = 0;
    size_t length = strlen(part);
    for (; *text; text++)
        count += *text == *part && strncmp(text, part, length) == 0;
    return count;
}

static const Node *logged(const char *name)
{
    return node_get(RUN_OK("log", name, "--json").json, "events");
}

Test(long_fight, is_told_and_stored_as_if_it_were_kept_whole)
{
    put_file("s.yaml", TANKS);
    const char *told = RUN_OK("play", "s.yaml", "--auto", "--seed", "1", "--save", "f").output;
    Ran whole = RUN_OK("play", "s.yaml", "--auto", "--seed", "1", "--save", "g", "--json");
    const Node *events = node_get(whole.json, "events");
    cr_assert_gt(node_count(events), 2000);
    cr_expect(strcmp(json_of(logged("f")), json_of(events)) == 0);
    cr_expect(strcmp(json_of(logged("g")), json_of(events)) == 0);
    int attacks = 0;
    int rounds = 0;
    EACH_NODE (event, events) {
        attacks += times_in(node_text(event, "text"), " attacks ");
        rounds = node_int(event, "round");
    }
    cr_expect_eq(times_in(told, " attacks "), attacks);
    cr_expect_eq(times_in(told, "\n\nRound "), rounds);
}

Test(long_fight, gives_one_round_and_is_undone_at_once)
{
    start(TANKS);
    const char *before = standing();
    RUN_OK("play", "f", "--auto");
    int in_round = 0;
    EACH_NODE (event, logged("f"))
        in_round += node_int(event, "round") == 150;
    cr_assert_gt(in_round, 0);
    Ran round = RUN_OK("log", "f", "--round", "150", "--json");
    cr_expect_eq(node_count(node_get(round.json, "events")), in_round);
    RUN_OK("undo", "f");
    cr_expect_str_eq(standing(), before);
}
