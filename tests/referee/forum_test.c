/* What saves a forum's GM and players their time. */
#include "fights.h"

static const char CAMP[] =
    "game: wfrp2e\nmap: mind\nrules: {criticals: out}\nsides:\n"
    "  - name: Party\n    fighters:\n"
    "      - {name: Ulla von Hof, profile: WS50 BS50 S30 T30 Ag40 Int40 W12 FP2, initiative: 50,\n"
    "         weapons: [sword, shield, bow], skills: [dodge blow]}\n"
    "  - name: Foes\n    control: orders\n    orders: {style: rush}\n    fighters:\n"
    "      - {from: bestiary, type: Wolf, initiative: 20}\n"
    "      - {from: bestiary, type: Orc, initiative: 10, wounds: 2, distance: 20}\n";

Test(forum, standing_answers_are_offered_and_save_the_questions)
{
    put_file("s.yaml", CAMP);
    expect_contains(RUN_OK("new", "s.yaml", "offered").output, "orders answers standing");
    start(CAMP);
    expect_contains(awaited(act("end", "hit=1")), "defence");
    RUN_OK("undo", "f");
    act("Party: orders answers standing", NULL);
    Ran ran = act("end", NULL);
    expect_contains(dice_of(ran, false), "Ulla von Hof.parry");
    expect_contains(awaited(ran), "action");
}

Test(forum, a_command_takes_nearest_weakest_and_any_word_of_a_name)
{
    start(CAMP);
    expect_contains(told_in(act("Hof: ready bow; attack weakest", "99")), "shoots at Orc");
    start(CAMP);
    expect_contains(told_in(act("von Hof: ready bow; attack nearest", "99")), "shoots at Wolf");
}

Test(forum, a_plan_picks_its_target_when_it_is_played)
{
    start(SKIRMISH);
    act("Brand: plan attack weakest", NULL);
    act("gm set Orc 2 wounds 1", NULL);
    expect_contains(told_in(act("end", "99")), "Brand attacks Orc 2");
}

Test(forum, the_bestiary_joins_a_fight_in_a_word)
{
    start(CAMP);
    Ran ran = act("gm add 3 goblins", NULL);
    cr_expect_str_eq(node_text(fighter_in(ran, "Goblin 3"), "side"), "Foes");
    expect_contains(expect_failure(FRAY_BAD_INPUT, "gm add 3 gobblins", NULL), "oblin");
}

Test(forum, a_post_tells_a_turn_as_a_paragraph_and_an_enemys_health_in_words)
{
    start(AMBUSH);
    act("aim; attack goblin", "34,7,99");
    const char *post = RUN_OK("log", "f", "--players", "--format", "markdown").output;
    expect_contains(post, "Ulla aims, attacks Goblin with a sword, and hits on the left arm");
    expect_contains(post, "Goblin (Ambush): lightly hurt");
    expect_contains(post, "**The game waits for Ulla.**");
}

Test(forum, a_post_shows_every_die_of_a_fury)
{
    start(SKIRMISH);
    act("gm set Orc 1 wounds 9; attack Orc 1", "hit=34 damage=10 fury=20 damage=10 damage=3");
    expect_contains(RUN_OK("log", "f", "--players", "--format", "bbcode").output, "10 & 3");
}

Test(forum, a_group_is_named_in_the_plural)
{
    start(CAMP);
    act("gm add 2 priests of sigmar; gm add 3 goblins; gm distance goblins 20 from Party", NULL);
    Ran ran = act("gm remove goblins", NULL);
    cr_expect(node_true(fighter_in(ran, "Goblin 3"), "out"));
    cr_expect(!node_true(fighter_in(ran, "Wolf"), "out"));
}

Test(forum, a_priest_heals_after_the_end_and_a_draught_is_shared)
{
    start(CAMP);
    act("gm add {name: Odo, profile: WS30 S30 T30 Ag30 W9 Mag2, talents: [divine lore (sigmar)], "
        "trappings: [healing draught]} to Party",
        NULL);
    act("gm set Ulla wounds 4; gm end Party wins", NULL);
    expect_contains(told_in(act("Odo: cast healing hand on Ulla", "9,8,2")), "now has 6");
    expect_contains(told_in(act("Ulla: drink", NULL)), "now has 10");
    expect_failure(FRAY_REFUSED, "Ulla: drink", NULL);
    expect_failure(FRAY_REFUSED, "Odo: cast comet of sigmar at Wolf", NULL);
    expect_contains(told_in(act("gm rest 1", NULL)), "now has 11");
}

Test(forum, a_party_goes_on_to_the_next_fight_as_it_is)
{
    start(CAMP);
    expect_contains(expect_failure(FRAY_REFUSED, "gm rest Party 2", NULL), "after the fight");
    act("gm set Ulla wounds 5; gm condition Ulla bleeding; gm end Party wins", NULL);
    expect_contains(expect_failure(FRAY_REFUSED, "gm rest Party 2", NULL), "bleeding");
    act("gm treat Ulla; gm rest Party 2", NULL);
    put_file("party.yaml", RUN_OK("export", "f", "--side", "Party").output);
    put_file("next.yaml", "{game: wfrp2e, map: mind, sides: [{roster: party.yaml}, "
                          "{fighters: [{from: bestiary, type: Goblin}]}]}");
    const Node *ulla = fighter_in(RUN_OK("new", "next.yaml", "g", "--json"), "Ulla von Hof");
    cr_expect_str_eq(node_text(ulla, "wounds"), "7");
}
