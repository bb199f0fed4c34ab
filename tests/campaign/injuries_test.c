/* Every row of the charts of serious injuries, with scripted dice. */
#include "campaign/evening.h"

#define KARL_FALLS "gm out Karl by Snik; gm end Them; aftermath"

static const Node *karl_rolls(const char *them, const char *dice)
{
    begin_battle(US(CHAMPION), them);
    return done(KARL_FALLS, FORMAT("serious_injury=%s", dice));
}

static const char *karl_in_brief(void)
{
    const Node *karl = member("Karl");
    if (!karl)
        return "gone";
    const Node *profile = node_get(karl, "profile");
    return FORMAT("M%d WS%d BS%d T%d I%d xp%d misses %d [%s] %d", node_int(profile, "M"),
                  node_int(profile, "WS"), node_int(profile, "BS"), node_int(profile, "T"),
                  node_int(profile, "I"), node_int(karl, "experience"), node_int(karl, "misses"),
                  node_get(karl, "injuries") ? node_path(karl, "injuries.0")->text : "",
                  node_count(node_get(karl, "weapons")) + node_count(node_get(karl, "armour")));
}

#define WHOLE "M4 WS4 BS3 T3 I3 xp9 misses "

Test(injuries, each_result_of_a_heros_chart)
{
    static const char *const ROWS[][2] = {
        {"1 1", "gone"},
        {"1 5", "gone"},
        {"2 2", "M3 WS4 BS3 T3 I3 xp9 misses 0 [leg wound] 4"},
        {"2 3,lasting=1", WHOLE "0 [severe arm wound] 4"},
        {"2 3,lasting=2", WHOLE "1 [] 4"},
        {"2 4,lasting=3", WHOLE "0 [stupidity] 4"},
        {"2 4,lasting=4", WHOLE "0 [frenzy] 4"},
        {"2 5,lasting=1", WHOLE "0 [smashed leg] 4"},
        {"2 5,lasting=2", WHOLE "1 [] 4"},
        {"2 6", "M4 WS4 BS3 T2 I3 xp9 misses 0 [chest wound] 4"},
        {"3 1", "M4 WS4 BS2 T3 I3 xp9 misses 0 [blinded in one eye] 4"},
        {"3 2", WHOLE "0 [old battle wound] 4"},
        {"3 3", "M4 WS4 BS3 T3 I2 xp9 misses 0 [nervous condition] 4"},
        {"3 4", "M4 WS3 BS3 T3 I3 xp9 misses 0 [hand injury] 4"},
        {"3 5,lasting=2", WHOLE "1 [] 4"},
        {"3 5,lasting=3", WHOLE "2 [] 4"},
        {"3 5,lasting=5", WHOLE "3 [] 4"},
        {"3 6", WHOLE "0 [] 0"},
        {"4 1", WHOLE "0 [] 4"},
        {"5 5", WHOLE "0 [] 4"},
        {"5 6,lasting=3", WHOLE "0 [hates Snik of Them] 4"},
        {"5 6,lasting=5", WHOLE "0 [hates Them] 4"},
        {"5 6,lasting=6", WHOLE "0 [hates skaven] 4"},
        {"6 2", WHOLE "0 [hardened] 4"},
        {"6 3", WHOLE "0 [hardened] 4"},
        {"6 4", WHOLE "0 [horrible scars] 4"},
        {"6 6", "M4 WS4 BS3 T3 I3 xp10 misses 0 [] 4"},
        /* Dead, captured and multiple injuries are rolled again. */
        {"1 6 1 1 2 2 6 1 2 1 3 3,lasting=2", "M3 WS4 BS3 T3 I2 xp9 misses 0 [leg wound] 4"},
        {"2 1 3 1 3 1,lasting=2", "gone"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        karl_rolls(THEM, ROWS[i][0]);
        cr_expect_str_eq(karl_in_brief(), ROWS[i][1], "%s gave %s", ROWS[i][0], karl_in_brief());
    }
}

Test(injuries, an_injury_counts_once_in_the_next_battle_and_a_grudge_finds_its_man)
{
    karl_rolls(THEM, "1 6 2 6 5 6,lasting=2 4");
    put_file("next.json", json_of(warband("Us")));
    put_file("them.json", json_of(warband("Them")));
    Ran next = RUN_OK("new", "next.json", "them.json", "next.fight");
    cr_expect_str_empty(next.messages);
    const Node *karl = node_path(RUN_OK("check", "next.json", "--json").json, "fighters.1");
    cr_expect_eq(node_path(karl, "profile.T")->number, 2);
    expect_contains(json_of(karl), "chest wound (in his profile already)");
}

Test(injuries, a_henchman_or_hired_sword_is_lost_on_1_or_2)
{
    for (int face = 1; face <= 6; face++) {
        begin_battle(US(WARRIORS ", {name: Pit, type: Pit Fighter}"), THEM);
        done("gm out Warrior 2; gm out Pit; gm end Them; aftermath",
             FORMAT("serious_injury=%d %d", face, face));
        cr_expect_eq(node_int(member("Warrior"), "count"), face <= 2 ? 2 : 3);
        cr_expect_eq(member("Pit") != NULL, face > 2);
    }
}

Test(injuries, one_who_fled_rolls_nothing_and_still_explores)
{
    begin_battle(US(CHAMPION), THEM);
    const char *story = told(done("gm out Karl unhurt; gm end Them; aftermath", "exploration=2 3"));
    expect_lacks(story, "Karl rolls");
    expect_contains(story, "A total of 5 ");
}

Test(injuries, a_captive_is_ransomed_sold_raised_or_sacrificed)
{
    cr_expect_str_eq(node_path(karl_rolls(THEM, "6 1"), "pending.side")->text, "Them");
    int theirs = node_int(warband("Them"), "gold");
    expect_refused("ransom 101", "have 100 gc");
    expect_refused("zombie", "The answers are");
    done("ransom 30", NULL);
    cr_expect_eq(gold(), 70);
    cr_expect_eq(node_int(warband("Them"), "gold"), theirs + 30);
    cr_expect_str_eq(karl_in_brief(), WHOLE "0 [] 4");

    karl_rolls(THEM, "6 1");
    done("enslave", "price=4");
    cr_expect_null(member("Karl"));
    cr_expect_eq(node_int(warband("Them"), "gold"), theirs + 20);
    cr_expect_str_eq(json_of(node_get(warband("Them"), "stash")),
                     "[\"axe\", \"dagger\", \"shield\", \"lucky charm\"]");

    karl_rolls("warband: undead, fighters: [{name: Snik, type: Vampire}]", "6 1");
    done("zombie", NULL);
    cr_expect_str_eq(node_path(warband("Them"), "fighters.1.type")->text, "Zombie");

    karl_rolls("warband: possessed, fighters: [{name: Snik, type: Magister}]", "6 1");
    done("sacrifice", NULL);
    cr_expect_eq(node_path(warband("Them"), "fighters.0.experience")->number, 21);
}

Test(injuries, the_pits_pay_a_winner_and_strip_a_loser)
{
    karl_rolls(THEM, "6 5");
    done("won", NULL);
    cr_expect_eq(gold(), 150);
    cr_expect_eq(node_int(member("Karl"), "experience"), 11);

    karl_rolls(THEM, "6 5");
    done("lost", "serious_injury=3 6 3 3");
    cr_expect_str_eq(karl_in_brief(), "M4 WS4 BS3 T3 I2 xp9 misses 0 [nervous condition] 1");

    karl_rolls(THEM, "6 5");
    const char *story = told(done("fight", NULL));
    expect_contains(story, "attacks on Karl");
    cr_expect_neq(!strstr(story, "wins his freedom"), !strstr(story, "loses the bout"));
}

Test(injuries, an_extra_tough_dwarf_may_roll_again)
{
    begin_battle("warband: dwarfs, fighters: [{name: Karl, type: Dwarf Noble, skills: extra "
                 "tough}, {name: Lad}]",
                 THEM);
    cr_expect_str_eq(
        node_path(done(KARL_FALLS, "serious_injury=1 1"), "pending.question.usual")->text,
        "reroll");
    done("reroll", "serious_injury=6 4");
    cr_expect_str_eq(listed("Karl", "injuries"), "horrible scars");
}

Test(injuries, daemons_are_banished_on_3_and_by_a_rout)
{
    begin_battle("warband: carnival of chaos, fighters: [{name: Hans, type: Carnival Master}, "
                 "{name: Imp, count: 4, type: Nurgling}]",
                 THEM);
    done("gm out Imp 1; gm out Imp 2; gm end Them; aftermath",
         "serious_injury=3 4,lasting=5 5 5 6 1 1");
    cr_expect_eq(node_int(member("Imp"), "count"), 2);
}

Test(injuries, drugs_and_poison_are_used_up_and_take_their_toll)
{
    static const char *const ROWS[][3] = {
        {"mad cap mushrooms", "1", WHOLE "0 [stupidity] 1"},
        {"mad cap mushrooms", "2", WHOLE "0 [] 1"},
        {"crimson shade", "1 2", WHOLE "0 [addicted] 1"},
        {"crimson shade", "6 6", "M4 WS4 BS3 T3 I4 xp9 misses 0 [] 1"},
        {"mandrake root", "1 2", "M4 WS4 BS3 T2 I3 xp9 misses 0 [] 1"},
        {"mandrake root", "2 2", WHOLE "0 [] 1"},
        {"dark venom", "1", WHOLE "0 [] 1"},
        {"garlic", "1", WHOLE "0 [] 1"},
        {"lucky charm", "1", WHOLE "0 [] 2"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        begin_battle(
            FORMAT(US("{name: Karl, type: Champion, weapons: axe, armour: %s}"), ROWS[i][0]), THEM);
        done("gm end Them; aftermath", FORMAT("lasting=%s", ROWS[i][1]));
        cr_expect_str_eq(karl_in_brief(), ROWS[i][2], "%s gave %s", ROWS[i][0], karl_in_brief());
    }
}

Test(injuries, one_who_misses_a_battle_is_kept_and_comes_back)
{
    begin_battle(US("{name: Karl, type: Champion, misses: 2, experience: 9}"), THEM);
    expect_refused("gm out Karl", "unknown fighter");
    done("gm end Us; aftermath; auto all", NULL);
    cr_expect_eq(node_int(member("Karl"), "misses"), 1);
    cr_expect_eq(node_int(member("Karl"), "experience"), 9);
}

Test(injuries, an_old_wound_keeps_him_away_on_a_1)
{
    for (int face = 1; face <= 2; face++) {
        karl_rolls(THEM, "3 2");
        go_on_to("trading");
        done("done", FORMAT("lasting=%d", face));
        cr_expect_eq(node_int(member("Karl"), "misses"), face == 1);
    }
}

Test(injuries, a_mount_may_fall_with_its_rider)
{
    static const char *const ROWS[][3] = {{"horse", "2", ""},
                                          {"horse", "3", "horse"},
                                          {"warhorse, barding", "1", ""},
                                          {"warhorse, barding", "2", "warhorse, barding"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        begin_battle(FORMAT(US("{name: Karl, type: Champion, armour: [%s]}"), ROWS[i][0]), THEM);
        done(KARL_FALLS, FORMAT("serious_injury=4 4,lasting=%s", ROWS[i][1]));
        cr_expect_str_eq(listed("Karl", "armour"), ROWS[i][2], "row %d", i);
    }
    put_file("next.json", json_of(warband("Us")));
    cr_expect_eq(
        node_path(RUN_OK("check", "next.json", "--json").json, "warbands.0.rating")->number,
        (5 + 21) + (5 + 9) + 5);
}

Test(injuries, a_bear_that_stayed_in_keeps_its_tamer_from_robbers)
{
    static const char KISLEV[] = "warband: kislev, fighters: [{name: Karl, type: Bear Tamer, "
                                 "armour: helmet}, {name: Bear, type: Trained Bear}]";
    begin_battle(KISLEV, THEM);
    done(KARL_FALLS, "serious_injury=3 6");
    cr_expect_str_eq(listed("Karl", "armour"), "helmet");
    begin_battle(KISLEV, THEM);
    done("gm out Bear; gm out Karl; aftermath", "serious_injury=3 6 4");
    cr_expect_str_eq(listed("Karl", "armour"), "");
}

Test(injuries, one_whom_the_gm_removes_is_unhurt)
{
    begin_battle(US(CHAMPION), THEM);
    const Node *view = done("gm remove Karl; gm end Them; aftermath", NULL);
    expect_lacks(told(view), "Karl rolls");
}
