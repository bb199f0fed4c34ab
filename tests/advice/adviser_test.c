/* `control: adviser`, and how far the odds move with each side's style. */
#include "support/run.h"

/* By his orders the Guard would only wait. */
static const char IDLE[] =
    "{game: wfrp2e, rules: {criticals: out}, sides: [{name: Watch, control: %s, fighters: ["
    "{name: Guard, profile: WS90 S60 T60 Ag60 W9, weapons: [sword], orders: {turn: []}}]},"
    "{name: Foes, control: orders, fighters: [{name: Rat, profile: WS20 S20 T10 Ag10 W1}]}]}";

static const char YARD[] =
    "{game: mordheim, distance: 14, sides: [{name: Bows, control: adviser, fighters: ["
    "{name: Archer, count: 2, profile: BS5, weapons: [bow]}]},"
    "{name: Clubs, control: orders, fighters: [{name: Thug, count: 2, weapons: [club]}]}]}";

static Ran played(const char *scenario, const char *threads)
{
    put_file("s.yaml", scenario);
    return RUN_OK("play", "s.yaml", "--auto", "--seed", "3", "--threads", threads, "--json");
}

Test(adviser, he_finds_what_his_orders_miss)
{
    expect_lacks(played(arena_format(test_arena(), IDLE, "orders"), "1").output, "Guard hits");
    Ran ran = played(arena_format(test_arena(), IDLE, "adviser"), "1");
    cr_expect_str_eq(node_text(ran.json, "winner"), "Watch");
    cr_expect_str_eq(node_path(ran.json, "sides.0.control")->text, "adviser");
}

Test(adviser, he_plays_a_battle_the_same_on_any_number_of_threads)
{
    Ran ran = played(YARD, "1");
    cr_expect(node_true(ran.json, "over"));
    cr_expect_str_eq(json_of(node_get(ran.json, "events")),
                     json_of(node_get(played(YARD, "3").json, "events")));
}

Test(adviser, the_gm_hands_him_a_side_and_the_odds_say_that_they_leave_him_out)
{
    put_file("s.yaml", arena_format(test_arena(), IDLE, "player"));
    RUN_OK("new", "s.yaml", "f", "--seed", "1");
    cr_expect_str_eq(
        node_text(RUN_OK("do", "f", "gm control Watch adviser", "--json").json, "winner"), "Watch");
    RUN_OK("undo", "f");
    put_file("s.yaml", YARD);
    expect_contains(RUN_OK("odds", "s.yaml", "--simulate", "10").messages, "follow its orders");
}

Test(adviser, the_odds_are_given_for_each_style_of_each_side)
{
    put_file("s.yaml", YARD);
    Ran ran = RUN_OK("odds", "s.yaml", "--simulate", "200", "--seed", "1", "--styles", "--json");
    cr_expect_eq(node_count(node_get(ran.json, "styles")), 6);
    cr_expect_str_eq(node_path(ran.json, "styles.4.style")->text, "hold");
    cr_expect_lt(node_path(ran.json, "styles.4.win")->number,
                 node_path(ran.json, "styles.3.win")->number - 0.1);
    put_file("s.yaml", arena_format(test_arena(), IDLE, "player"));
    ran = RUN("odds", "s.yaml", "--styles");
    cr_expect_eq(ran.status, FRAY_BAD_INPUT);
    expect_contains(ran.messages, "needs a `map`, a `distance` or a `table`");
}
