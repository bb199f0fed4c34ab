/* Tests and free rolls: on the record at any time, and no part of the play. */
#include "fights.h"

static const Node *first_event(Ran ran)
{
    return node_path(ran.json, "events.0");
}

Test(aside, a_test_out_of_turn_is_told_with_its_degrees_and_changes_nothing)
{
    start(SKIRMISH);
    act("aim", NULL);
    const char *before = standing();
    Ran ran = act("Brand: test Ag -10 slippery stairs", "test=8");
    cr_expect_str_eq(told_in(ran), "Brand passes the Ag test by 2 degrees: slippery stairs\n");
    cr_expect_eq(node_int(first_event(ran), "needed"), 30);
    cr_expect_str_eq(told_in(act("Brand: test ag-10", "31")),
                     "Brand fails the Ag test by 0 degrees\n");
    cr_expect_str_eq(told_in(act("test WS: a duel", "Ulla.test=65")),
                     "Ulla fails the WS test by 1 degree: a duel\n");
    cr_expect_str_eq(standing(), before);
    expect_contains(RUN_OK("log", "f", "--format", "bbcode").output, "d100 8 pre-rolled, needs 30");
    expect_contains(told_in(RUN_OK("undo", "f", "--json")), "(its dice: test 65)");
}

Test(aside, a_test_is_the_games_own)
{
    start(SKIRMISH);
    act("gm condition Ulla winded 2; gm set Ulla fortune 1; gm modifier Ulla +30 uphill", NULL);
    const char *before = standing();
    cr_expect_eq(node_int(first_event(act("Ulla: test WS", "99")), "needed"), 50 - 20);
    cr_expect_eq(node_int(first_event(act("Brand: test silent move +10", "99")), "needed"),
                 20 + 10);
    expect_contains(expect_failure(FRAY_REFUSED, "Brand: test heal", NULL), "not trained");
    cr_expect_str_eq(standing(), before, "neither Fortune nor the GM's modifier is spent");
}

Test(aside, in_mordheim_a_six_fails_and_leadership_takes_two_dice)
{
    start(MELEE);
    cr_expect(node_true(first_event(act("Captain: test WS", "4")), "passed"));
    cr_expect_not(node_true(first_event(act("Captain: test S", "4")), "passed"));
    cr_expect(node_true(first_event(act("Captain: test WS +3", "5")), "passed"));
    cr_expect_not(node_true(first_event(act("Captain: test WS +3", "6")), "passed"));
    cr_expect(node_true(first_event(act("Rat 1: test Ld", "test=3 4")), "passed"));
    cr_expect_not(node_true(first_event(act("Rat 1: test Ld -1", "3,4")), "passed"));
    expect_contains(expect_failure(FRAY_BAD_INPUT, "Rat 1: test I", "7"), "out of range");
}

Test(aside, a_free_roll_adds_up)
{
    start(SKIRMISH);
    cr_expect_str_eq(told_in(act("roll 2d10", "roll=3,roll=7")), "The GM rolls 10 on 2d10\n");
    cr_expect_str_eq(told_in(act("Brand: roll D6 - 2 for the loot", "1")),
                     "Brand rolls -1 on 1d6-2: for the loot\n");
    cr_expect_str_eq(told_in(act("Orcs: roll d66+1", "4,2")), "Orcs rolls 43 on 1d66+1\n");
    const char *rolled = dice_of(act("roll 9d100", NULL), true);
    RUN_OK("undo", "f");
    cr_expect_str_eq(dice_of(act("roll 9d100", NULL), true), rolled, "nobody fishes for a roll");
    cr_expect_str_neq(dice_of(act("roll 9d100", NULL), true), rolled);
}

Test(aside, slips_change_nothing)
{
    static const char *const slips[] = {"roll 0d6",        "roll 2d1",      "roll 101d6",
                                        "roll d101",       "roll 2d6+",     "roll 2d6+1d4",
                                        "roll two",        "roll 2d6+1 +1", "Ulla: test",
                                        "Ulla: test luck", "Orcs: test WS", "test WS -999"};
    start(SKIRMISH);
    for (int i = 0; i < COUNT_OF(slips); i++)
        expect_failure(FRAY_BAD_INPUT, slips[i], NULL);
    expect_contains(expect_failure(FRAY_BAD_INPUT, "roll d6", "1,2"), "left over");
}

Test(aside, an_open_question_or_die_stays_open)
{
    start(SKIRMISH);
    act("attack orc 2", "hit=10,damage=7");
    cr_expect_str_eq(awaited(act("Brand: test WP; roll d10", "12,3")), "Orc 2 defence");
    RUN_OK("do", "f", "parry", "--ask");
    const char *before = standing();
    cr_expect_str_eq(dice_of(act("Orc 2: test T; roll d4", "5"), false),
                     "Orc 2.test typed, .roll rolled");
    cr_expect_str_eq(standing(), before);
    expect_contains(dice_of(act("99", NULL), true),
                    "Orc 2.parry=99 typed, Ulla.damage=7 pre-rolled");
}

Test(aside, it_takes_no_die_of_a_plan_and_gives_none_up)
{
    start(SKIRMISH);
    Ran ran = act("Brand: plan attack Orc 1; Brand: test WP", "Brand.hit=9,test=12");
    cr_expect_str_eq(dice_of(ran, true), "Brand.test=12 pre-rolled");
    cr_expect_str_eq(node_text(fighter_in(ran, "Brand"), "plan_dice"), "hit=9");
}

Test(aside, under_ask_its_dice_are_waited_for_even_after_the_end)
{
    start(SKIRMISH);
    RUN_OK("do", "f", "attack orc 1", "--ask");
    cr_expect_str_eq(awaited(RUN_OK("do", "f", "Brand: roll 2d10", "--ask", "--json")),
                     "Brand die");
    expect_contains(expect_failure(FRAY_REFUSED, "gm end", NULL), "d10");
    cr_expect_str_eq(awaited(act("3", NULL)), "Brand die");
    Ran ran = act("7", NULL);
    cr_expect_str_eq(told_in(ran), "Brand rolls 10 on 2d10\n");
    cr_expect_str_eq(node_path(ran.json, "pending.die.roll")->text, "hit");

    act("gm end Orcs win", NULL);
    ran = RUN_OK("do", "f", "Ulla: test T", "--ask", "--json");
    cr_expect_eq(node_int(node_path(ran.json, "pending.die"), "needed"), 30);
    ran = act("roll", NULL);
    cr_expect_str_eq(dice_of(ran, false), "Ulla.test rolled");
    cr_expect_null(node_get(ran.json, "pending"));
    cr_expect_str_eq(node_text(ran.json, "winner"), "Orcs");
}

Test(aside, a_hidden_fighters_number_is_not_given_away)
{
    start(AMBUSH);
    act("Goblin: test WS the dark; Ulla: test WS", "3,4");
    const char *post = RUN_OK("log", "f", "--players").output;
    expect_contains(post, "Goblin passes the WS test: the dark (d100 3 typed)");
    expect_contains(post, "Ulla passes the WS test by 4 degrees (d100 4 typed, needs 50");
    const char *json = RUN_OK("log", "f", "--players", "--json").output;
    expect_lacks(json, "27");
    expect_lacks(json, "\"value\": 2");
}

Test(aside, fighters_may_be_named_test_and_roll)
{
    start("game: wfrp2e\nsides:\n"
          "  - fighters: [{name: test, profile: WS50 S30 T30 Ag40 W12, initiative: 50}]\n"
          "  - fighters: [{name: roll, profile: WS40 S30 T30 Ag40 W12, initiative: 45}]\n");
    cr_expect_str_eq(awaited(act("test: aim; test: attack roll", "99")), "roll action");
    cr_expect_str_eq(dice_of(act("test: roll d6; roll: test WS", "roll.test=9,test.roll=2"), true),
                     "test.roll=2 pre-rolled, roll.test=9 pre-rolled");
    cr_expect_str_eq(awaited(act("roll: end", NULL)), "test action");
}
