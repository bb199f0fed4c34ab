/* Advice against the referee and `fray odds`, and rollouts against exact advice. */
#include <math.h>

#include "fights.h"

static const char SIMPLE[] = "criticals: out, fury: false";
static const char SWORDSMAN[] = "profile: WS45 S35 T35 Ag30 W5, weapons: [sword, shield]";

static const char TARGETS[] =
    "game: mordheim\nsides:\n"
    "  - {name: Watch, fighters: [{name: Captain, profile: WS5 I5, weapons: [sword]}]}\n"
    "  - {name: Rats, control: orders, fighters: [{name: Ogre, profile: T4 W2}, {name: Rat}]}\n";

static const char *saved_fight(void)
{
    size_t size = 0;
    const char *bytes = fray_get_file(test_fray(), "f", &size);
    return arena_copy_n(test_arena(), bytes, size);
}

static double odds_now(void)
{
    return number_at(RUN_OK("odds", "f", "--exact", "--json"), "sides.0.win");
}

/*
 * Answers each die that the referee asks for in every way, and averages the odds where he next asks
 * a player. Nobody wears armour, so a d100 can only pass or fail.
 */
static double odds_over_the_dice(Ran done)
{
    const Node *die = node_get(node_get(done.json, "pending"), "die");
    if (!die)
        return odds_now();
    const char *before = saved_fight();
    int sides = node_int(die, "sides");
    double sum = 0;
    for (int face = 1; face <= sides;) {
        int alike = 1;
        if (sides == 100)
            alike = face == 1 ? node_int(die, "needed") : sides + 1 - face;
        put_file("f", before);
        sum += alike * odds_over_the_dice(RUN_OK("do", "f", FORMAT("%d", face), "--ask", "--json"));
        face += alike;
    }
    return sum / sides;
}

static int expect_odds_after_each_choice(void)
{
    const char *before = saved_fight();
    Ran advice = RUN_OK("advise", "f", "--json");
    cr_assert_str_eq(node_text(advice.json, "method"), "exact");
    cr_expect_float_eq(number_at(advice, "by_orders.win"), odds_now(), 1e-11);
    int checked = 0;
    EACH_NODE (choice, node_get(advice.json, "choices")) {
        const char *command = node_text(choice, "command");
        /* Opposed tests turn on their degrees, which would take 10,000 pairs of dice. */
        if (strstr(command, "feint") || strstr(command, "maneuver"))
            continue;
        put_file("f", before);
        double odds = odds_over_the_dice(RUN_OK("do", "f", command, "--ask", "--json"));
        cr_expect_float_eq(odds, node_number(choice, "win"), 1e-11, "after %s", command);
        checked++;
    }
    return checked;
}

Test(advise, equals_the_odds_after_each_turn)
{
    start_fight(wfrp_duel(SIMPLE, "profile: WS45 S35 T35 Ag30 W5, weapons: [sword]",
                          FORMAT("%s, orders: {defence: [parry]}", SWORDSMAN)));
    int checked = expect_odds_after_each_choice();
    cr_expect_geq(checked, 8);
}

Test(advise, equals_the_odds_after_each_defence)
{
    start_fight(wfrp_duel(SIMPLE, FORMAT("%s, skills: [dodge blow]", SWORDSMAN), SWORDSMAN));
    RUN_OK("do", "f", "end; aim; attack Hero", "--dice", "10");
    Ran advice = RUN_OK("advise", "f", "--json");
    cr_expect_str_eq(node_text(advice.json, "kind"), "defence");
    cr_expect_str_eq(node_path(advice.json, "choices.0.command")->text, "parry");
    cr_expect_str_eq(node_path(advice.json, "choices.2.command")->text, "no");
    int checked = expect_odds_after_each_choice();
    cr_expect_eq(checked, 3);
}

Test(advise, equals_the_odds_after_each_mordheim_target)
{
    const char *before = start_fight(TARGETS);
    Ran advice = RUN_OK("advise", "f", "--json");
    cr_assert_eq(node_count(node_get(advice.json, "choices")), 2);
    EACH_NODE (choice, node_get(advice.json, "choices")) {
        put_file("f", before);
        RUN_OK("do", "f", node_text(choice, "command"), "--ask");
        cr_expect_float_eq(odds_now(), node_number(choice, "win"), 1e-11);
    }
}

/* A turn of two parts is a fixed order for one round, and here no fight lasts longer. */
Test(advise, values_a_feint_as_by_hand)
{
    start_fight(wfrp_duel(SIMPLE, "profile: WS10 S90 T10 Ag30 W1, weapons: [sword]",
                          "profile: WS100 S90 T10 Ag30 W1, weapons: [sword, shield]"));
    Ran advice = RUN_OK("advise", "f", "--json");
    /* A pass of his has no degrees, and Foe always passes, so the feint never wins. */
    cr_expect_float_eq(node_number(choice_named(advice, "feint Foe; attack Foe"), "win"), 0, 1e-12);

    start_fight(wfrp_duel(SIMPLE, "profile: WS10 S90 T10 Ag30 W1, weapons: [sword]",
                          "profile: WS100 S90 T10 Ag30 W1, weapons: [sword], "
                          "orders: {turn: [all out attack]}"));
    advice = RUN_OK("advise", "f", "--json");
    cr_expect_float_eq(node_number(choice_named(advice, "feint Foe; attack Foe"), "win"), 0.1,
                       1e-12);
    cr_expect_float_eq(node_number(choice_named(advice, "aim; attack Foe"), "win"), 0.2, 1e-12);
}

Test(advise, gives_a_plan_where_another_player_may_be_asked_in_between)
{
    start_fight(wfrp_duel(SIMPLE, SWORDSMAN, SWORDSMAN));
    Ran advice = RUN_OK("advise", "f", "--json");
    cr_expect_str_eq(node_text(choice_named(advice, "aim; attack Foe"), "command"),
                     "aim; attack Foe");
    cr_expect_str_eq(node_text(choice_named(advice, "feint Foe; attack Foe"), "command"),
                     "feint Foe; attack Foe");
    cr_expect_str_eq(node_text(choice_named(advice, "attack Foe; aim"), "command"),
                     "Hero: plan attack Foe then aim");
}

static void expect_all_accepted(const char *scenario, int questions)
{
    put_file("a.yaml", scenario);
    for (int seed = 1; seed <= 2; seed++) {
        const char *name = FORMAT("%p %d", (const void *)scenario, seed);
        RUN_OK("new", "a.yaml", name, "--seed", FORMAT("%d", seed));
        size_t size = 0;
        const char *bytes = fray_get_file(test_fray(), name, &size);
        put_file("f", arena_copy_n(test_arena(), bytes, size));
        for (int i = 0; i < questions && !node_true(RUN_OK("show", "f", "--json").json, "over");
             i++) {
            const char *before = saved_fight();
            const Node *choices = node_get(
                RUN_OK("advise", "f", "--simulate", "2", "--seed", "1", "--json").json, "choices");
            int stride = node_count(choices) / 25 + 1;
            for (int k = node_count(choices) - 1; k >= 0; k -= stride) {
                put_file("f", before);
                RUN_OK("do", "f", node_text(node_at(choices, k), "command"));
            }
            put_file("f", before);
            RUN_OK("do", "f", "auto");
        }
    }
}

Test(advise, gives_only_commands_that_the_referee_takes)
{
    expect_all_accepted(wfrp_duel("",
                                  "profile: WS60 S45 T35 Ag30 W5 A2 FP1, weapons: [sword, dagger], "
                                  "talents: [quick draw], skills: [dodge blow]",
                                  SWORDSMAN),
                        4);
    expect_all_accepted(TARGETS, 3);
}

Test(advise, gives_only_commands_that_the_referee_takes_on_a_map_or_table)
{
    expect_all_accepted(project_file("examples/ambush.yaml", NULL), 4);
    expect_all_accepted("{game: mordheim, distance: 7, sides: [{name: A, fighters: [{name: Ann, "
                        "count: 2, weapons: [bow]}]}, {name: B, fighters: [{name: Bo}]}]}",
                        3);
}

/* The margins are for 95%, so now and then one is passed, but never by much. */
Test(advise, rolls_out_to_within_its_margins)
{
    start_fight(wfrp_duel(SIMPLE, SWORDSMAN, SWORDSMAN));
    Ran exact = RUN_OK("advise", "f", "--json");
    int count = 0;
    int outside = 0;
    for (int seed = 1; seed <= 30; seed++) {
        Ran rolled =
            RUN_OK("advise", "f", "--simulate", "1000", "--seed", FORMAT("%d", seed), "--json");
        cr_assert_str_eq(node_text(rolled.json, "method"), "simulated");
        double previous = 1;
        EACH_NODE (choice, node_get(rolled.json, "choices")) {
            double win = node_number(choice, "win");
            double error =
                fabs(win - node_number(choice_named(exact, node_text(choice, "turn")), "win"));
            cr_expect_leq(error, 2.2 * node_number(choice, "margin"), "%s", json_of(choice));
            cr_expect_leq(win, previous);
            outside += error > node_number(choice, "margin");
            previous = win;
            count++;
        }
    }
    cr_expect_leq(outside, count / 12, "%d of %d", outside, count);
}

Test(advise, drops_clear_losers_and_owns_up_to_ties)
{
    start_fight(
        "game: wfrp2e\nrules: {criticals: out}\nsides:\n"
        "  - {name: Party, fighters: [{name: Hero, initiative: 40, weapons: [sword, shield],"
        " profile: WS60 S90 T10 Ag30 W1}]}\n"
        "  - {name: Wood, control: orders, fighters: [{name: Twin, count: 2, initiative: 31,"
        " weapons: [sword], profile: WS30 S90 T10 Ag30 W1}]}\n");
    Ran advice = RUN_OK("advise", "f", "--simulate", "2000", "--seed", "3", "--json");
    const Node *idle = choice_named(advice, "end");
    cr_expect_lt(node_int(idle, "trials"), 2000);
    cr_expect_not(node_true(idle, "close"));
    cr_expect_eq(number_at(advice, "choices.0.trials"), 2000);
    cr_expect(node_true(node_path(advice.json, "choices.1"), "close"));
    expect_contains(RUN_OK("advise", "f", "--simulate", "2000", "--seed", "3").output,
                    "cannot tell");
}

Test(advise, never_sees_the_coming_dice)
{
    const char *first = NULL;
    put_file("a.yaml", wfrp_duel(SIMPLE, SWORDSMAN, SWORDSMAN));
    for (int seed = 1; seed <= 3; seed++) {
        const char *name = FORMAT("f%d", seed);
        RUN_OK("new", "a.yaml", name, "--seed", FORMAT("%d", seed));
        if (seed == 3)
            RUN_OK("do", name, "Foe: plan all out attack Hero", "--dice",
                   "Foe.hit=1,Foe.damage=10");
        Ran ran = RUN_OK("advise", name, "--simulate", "200", "--seed", "1", "--json");
        const char *advice = json_of(node_path(ran.json, "choices"));
        first = first ? first : advice;
        cr_expect_str_eq(advice, first);
    }
}

Test(advise, warns_where_the_orders_cannot_play_on)
{
    start_fight(
        "{game: mordheim, table: physical, sides: [{name: A, fighters: [{name: Ann, count: 2}]},"
        " {name: B, fighters: [{name: Bo, count: 9}]}]}");
    expect_contains(RUN_OK("advise", "f").messages, "would never finish");
}

static const char *across(const char *map, const char *place)
{
    return arena_format(
        test_arena(),
        "{game: wfrp2e, map: [%s], sides: [{name: A, fighters: [{name: Ann, count: 3,"
        " profile: WS40 S30 T30 Ag60 W9, weapons: [sword], at: [A1, A2, A3]}]},"
        " {name: B, fighters: [{name: Bo, count: 2, profile: WS30 S30 T30 Ag10 W9,"
        " weapons: [sword], at: [%s]}]}]}",
        map, place);
}

Test(advise, says_that_no_choice_is_better_where_nobody_can_reach_anybody)
{
    start_fight(across("'..#..', '..#..', '..#..'", "E1, E2"));
    expect_contains(RUN_OK("advise", "f").output, "No choice is better than another");
    const Node *advice = RUN_OK("advise", "f", "--json").json;
    cr_expect_str_eq(json_of(node_path(advice, "idle")), "true");
}

Test(advise, a_way_round_the_wall_is_not_idle)
{
    start_fight(across("'..#..', '..#..', '.....'", "E1, E2"));
    cr_expect_str_eq(json_of(node_path(RUN_OK("advise", "f", "--json").json, "idle")), "false");
}

Test(advise, a_long_shot_that_the_orders_never_take_is_weighed)
{
    start_fight(
        "{game: wfrp2e, rules: {criticals: out}, map: ['.____________________.', "
        "'.____________________.', '.____________________.', '.____________________.'], "
        "sides: [{name: A, fighters: [{name: Hans, profile: WS30 BS45 S30 T30 Ag60 W9, "
        "weapons: [short bow], at: A1}, {name: Ann, count: 3, profile: WS30 S30 T30 Ag9 W9,"
        " at: [A2, A3, A4]}]}, {name: B, fighters: [{name: Orc, profile: WS30 S30 T30 Ag9 W1, "
        "at: V1}]}]}");
    for (int seed = 1; seed <= 3; seed++) {
        const char *text = arena_format(test_arena(), "%d", seed);
        const Node *advice = RUN_OK("advise", "f", "--seed", text, "--json").json;
        cr_expect_str_eq(node_path(advice, "choices.0.turn")->text, "aim; attack Orc");
        cr_expect_gt(node_path(advice, "choices.0.win")->number, 0.1);
        cr_expect_eq(node_path(advice, "by_orders.win")->number, 0);
    }
}

Test(advise, says_when_there_is_nothing_to_advise)
{
    start_fight(wfrp_duel(SIMPLE, SWORDSMAN, SWORDSMAN));
    expect_contains(RUN("advise", "a.yaml").messages, "fray new");
    expect_contains(RUN("advise", "f", "--fighter", "Foe").messages, "Foe has no choice");
    RUN_OK("do", "f", "all out attack Foe", "--ask");
    expect_contains(RUN("advise", "f").messages, "waiting for a die");
    RUN_OK("undo", "f");
    RUN_OK("do", "f", "gm remove Foe");
    Ran over = RUN("advise", "f");
    cr_expect_eq(over.status, FRAY_REFUSED);
    expect_contains(over.messages, "over");
    start_fight(wfrp_duel(SIMPLE, SWORDSMAN, SWORDSMAN));
    RUN_OK("do", "f", "gm end");
    expect_contains(RUN("advise", "f").messages, "the GM has ended");
}
