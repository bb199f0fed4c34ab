/* What a GM types is used as he meant it, or refused at once. */
#include "walk.h"

static const char RIDERS[] =
    "game: wfrp2e\ndistance: 10\nsides:\n"
    "  - name: Red\n    fighters:\n"
    "      - {name: Horse, profile: WS25 S40 T40 Ag30 W12 M8}\n"
    "      - {name: Knight, profile: WS45 S35 T35 Ag30 W11, weapons: [lance], mount: Horse,\n"
    "         orders: {target: Orc}}\n"
    "  - {name: Zed, fighters: [{name: Orc, profile: WS35 S35 T40 Ag25 W9, weapons: [axe]}]}\n";

Test(slips, a_copy_of_a_rider_comes_on_foot_and_targets_no_friend)
{
    start(RIDERS);
    Ran ran = act("gm add Squire like Knight to Zed; gm add Page like Knight", NULL);
    expect_lacks(json_of(fighter_in(ran, "Squire")), "rides");
    expect_lacks(json_of(node_get(fighter_in(ran, "Squire"), "orders")), "Orc");
    expect_contains(json_of(node_get(fighter_in(ran, "Page"), "orders")), "Orc");
}

Test(slips, a_die_named_with_a_gms_command_goes_to_whoever_it_makes_roll)
{
    start(RIDERS);
    expect_contains(dice_of(act("gm damage Orc 14 on body", "critical=47"), true),
                    "critical=47 pre-rolled");
    start(SKIRMISH);
    expect_contains(dice_of(act("gm add Orc 3 like Orc 1; aim; end", "Orc 3.initiative=4"), true),
                    "Orc 3.initiative=4 pre-rolled");
    expect_contains(dice_of(act("gm add Orc 4 like Orc 1", "initiative=7"), true),
                    "Orc 4.initiative=7 pre-rolled");
}

Test(slips, a_face_that_its_die_cannot_show_is_refused_at_once)
{
    start(SKIRMISH);
    expect_contains(expect_failure(FRAY_BAD_INPUT, "Brand: plan attack Orc 1", "damage=34"), "d10");
    expect_contains(expect_failure(FRAY_BAD_INPUT, "attack Orc 2", "hit=10,damage=34"), "d10");
    start(MELEE);
    expect_contains(expect_failure(FRAY_BAD_INPUT, "Rat 1: plan attack Captain", "wound=7"), "d6");
    expect_contains(expect_failure(FRAY_BAD_INPUT, "Rat 1: plan attack Captain", "7"), "range");
}

Test(slips, the_highest_face_of_every_die_that_is_asked_for_can_be_named)
{
    const char *const fights[] = {RIDERS, MELEE, SKIRMISH};
    for (int i = 0; i < COUNT_OF(fights); i++) {
        Random random = {(uint64_t)i};
        Ran ran = walk_begin(fights[i], i);
        for (int step = 0; step < 60 && node_get(ran.json, "pending"); step++) {
            const Node *die = node_get(node_get(ran.json, "pending"), "die");
            const char *before = fight_bytes();
            if (die)
                RUN_OK("do", "f", "--ask", "--dice",
                       arena_format(test_arena(), "%s=%d", node_text(die, "roll"),
                                    node_int(die, "sides")));
            put_file("f", before);
            ran = walk_on(ran, &random);
        }
    }
}

Test(slips, a_command_meant_for_an_earlier_revision_is_refused)
{
    const char *first = node_text(start(SKIRMISH).json, "revision");
    RUN_OK("log", "f", "--new");
    const char *second =
        node_text(RUN_OK("do", "f", "aim", "--at", first, "--json").json, "revision");
    const char *before = fight_bytes();
    Ran again = RUN("do", "f", "aim", "--at", first, "--json");
    cr_expect_eq(again.status, FRAY_REFUSED);
    cr_expect_str_eq(node_path(again.json, "error.rule")->text, "referee.moved-on");
    cr_expect_eq(RUN("do", "f", "end", "--at", "99").status, FRAY_REFUSED);
    cr_expect_eq(RUN("do", "f", "end", "--at", "now").status, FRAY_BAD_INPUT);
    cr_expect_str_eq(fight_bytes(), before);
    RUN_OK("undo", "f", "--at", second);
    cr_expect_eq(RUN("redo", "f", "--at", second).status, FRAY_REFUSED);
}

Test(slips, a_fight_saved_again_in_another_encoding_says_so)
{
    start(SKIRMISH);
    const char *bytes = fight_bytes();
    size_t size = 2 * strlen(bytes) + 2;
    for (size_t low = 0; low < 2; low++) {
        char *wide = arena_alloc(test_arena(), size, 1);
        wide[low] = '\xFF';
        wide[1 - low] = '\xFE';
        for (size_t i = 0; bytes[i]; i++)
            wide[2 + 2 * i + low] = bytes[i];
        fray_put_file(test_fray(), "f", wide, size);
        expect_contains(RUN("show", "f").messages, "saved again as UTF-16");
        expect_contains(RUN("odds", "f").messages, "saved again as UTF-16");
    }
    char *latin = (char *)arena_copy(test_arena(), bytes);
    *strstr(latin, "Ulla") = '\xDC';
    put_file("f", latin);
    expect_contains(RUN("show", "f").messages, "code page");
}

Test(slips, only_a_certainty_reads_as_one)
{
    put_file("s.yaml",
             "game: mordheim\nsides:\n  - fighters: [{name: A, profile: WS9 S9 T9 W9 A4}]\n"
             "  - fighters: [{name: B}]\n");
    const char *odds = RUN_OK("odds", "s.yaml", "--simulate", "50", "--seed", "1").output;
    expect_contains(odds, ">98.0%");
    expect_contains(odds, "<2.0%");
    expect_lacks(odds, " 0%");
    expect_lacks(RUN_OK("compare", "s.yaml", "--vary", "B.WS=3,4", "--simulate", "50").output,
                 "100%");
    expect_contains(RUN_OK("odds", "s.yaml").output, " 100%");
}

Test(slips, a_number_with_a_sign_changes_his_wounds)
{
    start(SKIRMISH);
    Ran ran = act("gm set Ulla wounds 5; gm set Ulla wounds +2", NULL);
    cr_expect_eq(node_int(fighter_in(ran, "Ulla"), "wounds"), 7);
    cr_expect_eq(node_int(fighter_in(act("gm set Ulla wounds -9", NULL), "Ulla"), "wounds"), 0);
}

Test(slips, the_aftermath_names_the_dead_and_those_whom_fate_saved)
{
    start(SKIRMISH);
    Ran ran = act("gm set Brand status dead; gm set Ulla status saved by fate", NULL);
    expect_contains(told_in(ran), "Brand has died");
    expect_contains(told_in(ran), "Ulla lives by a Fate Point");
}
