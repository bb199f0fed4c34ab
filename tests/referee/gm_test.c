/* The GM's commands. Each is on the record, and can be undone. */
#include "fights.h"

Test(gm, every_command_is_told_and_undone)
{
    static const char *const commands[] = {
        "gm set Orc 1 wounds 5",
        "gm condition Ulla prone",
        "gm add Orc 2 stunned 2",
        "gm modifier Ulla -10 bad light",
        "gm add Orc 3 like Orc 1",
        "gm add {name: Dog, profile: WS20 S20 T20 Ag30 W6} to Party",
        "gm remove Ulla",
        "gm control Orcs orders",
        "gm end Orcs win",
        "gm set Ulla WS 45",
        "gm set Ulla armour 2",
        "gm side add Watch",
        "gm transfer Brand to Orcs",
        "gm transfer Orc 1 to new side Rebels",
        "gm team Party North"};
    start(SKIRMISH);
    act("say \"It begins.\"", NULL);
    const char *before = standing();
    for (int i = 0; i < COUNT_OF(commands); i++) {
        expect_contains(told_in(act(commands[i], NULL)), "The GM ");
        const char *after = standing();
        cr_expect_str_neq(after, before, "%s", commands[i]);
        RUN_OK("undo", "f");
        cr_expect_str_eq(standing(), before, "%s", commands[i]);
        RUN_OK("redo", "f");
        cr_expect_str_eq(standing(), after, "%s", commands[i]);
        RUN_OK("undo", "f");
    }
}

Test(gm, slips_change_nothing)
{
    static const char *const slips[] = {"gm",
                                        "gm sett Ulla",
                                        "gm set Ulla",
                                        "gm set Ulla wounds",
                                        "gm set Ulla wounds x",
                                        "gm set Ulla wounds --1",
                                        "gm set Ulla luck 1",
                                        "gm clear Ulla wounds",
                                        "gm modifier Ulla",
                                        "gm modifier Ulla 999",
                                        "gm add",
                                        "gm add Ulla like Brand",
                                        "gm add {name: X} to Party",
                                        "gm add {name: [} to Party",
                                        "gm remove Zed",
                                        "gm end Nobody"};
    start(SKIRMISH);
    for (int i = 0; i < COUNT_OF(slips); i++)
        expect_failure(FRAY_BAD_INPUT, slips[i], NULL);
}

Test(gm, conditions_come_and_go)
{
    start(SKIRMISH);
    Ran ran = act("gm condition Orc 1 stunned 2", NULL);
    cr_expect_str_eq(json_of(node_get(fighter_in(ran, "Orc 1"), "conditions")), "[\"stunned 2\"]");
    cr_expect_str_eq(awaited(act("end; end", NULL)), "Orc 2 action");
    ran = act("gm clear Orc 1 stunned", NULL);
    cr_expect_eq(node_count(node_get(fighter_in(ran, "Orc 1"), "conditions")), 0);
}

Test(gm, a_modifier_goes_to_the_next_roll_alone_with_its_reason)
{
    start(SKIRMISH);
    act("gm modifier Ulla -20 bad light", NULL);
    expect_contains(RUN_OK("do", "f", "attack orc 1; end; end; end; end", "--dice", "99").output,
                    "needs 30 or less: WS 50, -20 bad light (GM)");
    expect_contains(RUN_OK("do", "f", "attack orc 1", "--dice", "99").output, "needs 50 or less");
}

Test(gm, a_modifier_reaches_a_die_that_is_being_asked_for)
{
    start(SKIRMISH);
    RUN_OK("do", "f", "attack orc 1", "--ask");
    Ran ran = act("gm modifier Ulla +10 high ground", NULL);
    cr_expect_eq(node_int(node_path(ran.json, "pending.die"), "needed"), 60);
}

Test(gm, an_edit_in_mid_attack_counts_from_there)
{
    start(SKIRMISH);
    act("attack orc 2", "10");
    Ran ran = act("gm set Orc 2 wounds 3; gm modifier Orc 2 -40 slippery", NULL);
    cr_expect_str_eq(awaited(ran), "Orc 2 defence");
    cr_expect_eq(node_int(fighter_in(ran, "Orc 2"), "wounds"), 3);
    ran = act("parry", "6,2");
    cr_expect_str_eq(dice_of(ran, true), "Orc 2.parry=6 typed, Ulla.damage=2 typed");
    cr_expect_eq(node_int(fighter_in(ran, "Orc 2"), "wounds"), 1);
}

Test(gm, what_was_rolled_is_never_rewritten)
{
    start(SKIRMISH);
    act("attack orc 2", "10");
    expect_contains(expect_failure(FRAY_REFUSED, "gm remove Ulla", NULL), "undo");
    cr_expect_str_eq(awaited(act("gm remove Brand", NULL)), "Orc 2 defence");
    cr_expect_str_eq(node_text(act("gm end", NULL).json, "result"), "undecided");
}

Test(gm, a_latecomer_rolls_and_slots_in)
{
    start(SKIRMISH);
    act("Orc 1: plan aim; gm set Orc 2 wounds 2", NULL);
    Ran ran = act("gm add Squire like Brand", "Squire.initiative=2");
    cr_expect_str_eq(json_of(node_get(ran.json, "order")),
                     "[\"Ulla\", \"Brand\", \"Squire\", \"Orc 1\", \"Orc 2\"]");
    cr_expect_str_eq(awaited(ran), "Ulla action");
    cr_expect_str_eq(node_text(fighter_in(ran, "Orc 1"), "plan"), "aim");
    cr_expect_eq(node_int(fighter_in(ran, "Orc 2"), "wounds"), 2);
    cr_expect_str_eq(awaited(act("end; end", NULL)), "Squire action");
}

Test(gm, a_fighter_can_join_from_a_file)
{
    start(SKIRMISH);
    put_file("beasts.yaml", "{game: wfrp2e, name: Beasts, fighters: [{name: Wolf, "
                            "profile: WS30 S30 T30 Ag20 W7}]}");
    expect_failure(FRAY_BAD_INPUT, "gm add {from: beasts.yaml, name: Bear} to Orcs", NULL);
    act("gm add {from: beasts.yaml, name: Wolf, count: 2} to Orcs", NULL);
    fray_put_file(test_fray(), "beasts.yaml", NULL, 0);
    cr_expect_eq(node_int(fighter_in(act("aim", NULL), "Wolf 2"), "wounds"), 7);
}

Test(gm, removing_the_last_enemy_ends_the_fight)
{
    start(SKIRMISH);
    cr_expect_str_eq(node_text(act("gm remove Orc 1; gm remove Orc 2", NULL).json, "winner"),
                     "Party");
}

Test(gm, works_in_mordheim_too)
{
    start(MELEE);
    Ran ran =
        act("gm set Rat 2 status stunned; gm add Rat 3 like Rat 1; gm set Captain wounds 1", NULL);
    cr_expect_str_eq(node_text(fighter_in(ran, "Rat 2"), "status"), "stunned");
    cr_expect_eq(node_int(fighter_in(ran, "Captain"), "wounds"), 1);
    expect_contains(json_of(node_path(ran.json, "pending.choices")), "attack Rat 3");
    const char *why = expect_failure(FRAY_REFUSED, "gm remove Rat 3; gm set Rat 3 wounds 1", NULL);
    expect_contains(why, "wounds to 0");
}

Test(gm, a_win_that_the_casualties_gave_can_be_said_again)
{
    put_file("s.yaml",
             "{game: mordheim, table: physical, sides: [{name: A, fighters: [{name: Al}]},"
             " {name: B, fighters: [{name: Bo}]}]}");
    RUN_OK("new", "s.yaml", "entered");
    cr_expect_eq(RUN("do", "entered", "gm out Bo by Al; gm end B wins").status, FRAY_REFUSED);
    expect_contains(RUN_OK("do", "entered", "gm out Bo by Al; gm end A wins").output,
                    "Victory to A");
}
