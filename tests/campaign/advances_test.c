/* Experience, every row of the two tables of advances, and a dead leader's successor. */
#include "campaign/evening.h"

#define WE_LOSE "gm end Them; aftermath"

static const char *profile_of(const char *name)
{
    const char *text = "";
    EACH_NODE (value, node_get(member(name), "profile"))
        text = FORMAT("%s%s", text, value->text);
    return text;
}

static const Node *advance(const char *fighter, const char *dice)
{
    begin_battle(FORMAT(US("%s"), fighter), THEM);
    return done(WE_LOSE, FORMAT("advance=%s", dice));
}

#define KARL "{name: Karl, type: Champion, experience: 10}"
#define GROUP "{name: Warrior, count: 2, type: Warrior, experience: 1}"

Test(experience, for_surviving_leading_and_felling)
{
    begin_battle(US(CHAMPION ", " WARRIORS ", {name: Dog, type: Wardog}"), THEM);
    done("gm out Snik by Karl; gm out Rat by Warrior 1; aftermath", "serious_injury=4 4 4");
    cr_expect_eq(node_int(member("Hans"), "experience"), 22);
    cr_expect_eq(node_int(member("Karl"), "experience"), 10);
    cr_expect_eq(node_int(member("Warrior"), "experience"), 1);
    cr_expect_eq(node_int(member("Dog"), "experience"), 0);
    done("Karl: experience +1", "advance=4 4,increase=1");
    cr_expect_eq(stat_of("Karl", "I"), 4);
    expect_refused("Dog: experience +1", "gains no experience");
}

Test(experience, the_one_whose_blow_put_him_out_has_the_credit)
{
    put_file("duel.yaml",
             "game: mordheim\nsides:\n"
             "- {name: Us, charges: true, fighters: [{name: Hans, hero: true, weapons: sword, "
             "profile: I5}, "
             "{name: Karl, hero: true, weapons: sword}]}\n"
             "- {name: Them, fighters: [{name: Rat, weapons: club, status: stunned}]}\n");
    RUN_OK("play", "duel.yaml", "--auto", "--save", "duel.fight", "--rules", "book");
    cr_expect_str_eq(
        node_path(RUN_OK("show", "duel.fight", "--json").json, "fighters.2.felled_by")->text,
        "Hans");
    RUN_OK("do", "duel.fight", "aftermath; auto all");
    const Node *us = RUN_OK("export", "duel.fight", "--side", "Us", "--warband", "--json").json;
    cr_expect_eq(node_path(us, "fighters.0.experience")->number, 2);
    cr_expect_eq(node_path(us, "fighters.1.experience")->number, 1);
}

Test(experience, each_row_for_an_underdog)
{
    static const int ROWS[][2] = {{50, 0},  {51, 1},  {75, 1},  {76, 2},  {100, 2},
                                  {101, 3}, {150, 3}, {151, 4}, {300, 4}, {301, 5}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        begin_battle(
            "fighters: [{name: Hans, hero: true, experience: 90}]",
            FORMAT("fighters: [{name: Snik, hero: true, experience: %d}]", 90 + ROWS[i][0]));
        done(WE_LOSE, NULL);
        cr_expect_eq(node_int(member("Hans"), "experience"), 91 + ROWS[i][1], "at %d", ROWS[i][0]);
    }
}

static int count_in(const char *text, const char *words)
{
    int count = 0;
    for (; (text = strstr(text, words)) != NULL; text++)
        count++;
    return count;
}

Test(experience, each_thick_box_is_an_advance)
{
    static const char *const BOXES[][2] = {
        {"hero: true", " 2 4 6 8 11 14 17 20 24 28 32 36 41 46 51 57 63 69 76 83 90 "},
        {"hero: false", " 2 5 9 14 "}};
    for (int kind = 0; kind < 2; kind++) {
        const char *all = "";
        int most = kind ? 15 : 92;
        for (int had = 0; had < most; had++)
            all = FORMAT("%s{name: F%dx, %s, experience: %d},", all, had + 1, BOXES[kind][0], had);
        begin_battle(FORMAT("control: orders, fighters: [%s]", all), "fighters: [{name: Snik}]");
        const char *story = told(done(WE_LOSE, kind ? "advance=1 1 1 1 1 1 1 1" : NULL));
        for (int has = 1; has <= most; has++)
            cr_expect_eq(count_in(story, FORMAT("F%dx gains", has)) > 0,
                         strstr(BOXES[kind][1], FORMAT(" %d ", has)) != NULL, "%s at %d",
                         BOXES[kind][0], has);
    }
}

Test(advances, each_row_of_a_heros_table)
{
    static const char *const ROWS[][3] = {
        {"1 5,increase=3", NULL, "443431317"}, {"3 3,increase=4", NULL, "443331327"},
        {"3 4", "raise WS", "453331317"},      {"3 4", "raise bs", "444331317"},
        {"4 4,increase=3", NULL, "443331417"}, {"4 4,increase=4", NULL, "443331318"},
        {"4 5,increase=3", NULL, "443332317"}, {"4 5,increase=4", NULL, "443341317"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        advance(KARL, ROWS[i][0]);
        if (ROWS[i][1])
            done(ROWS[i][1], NULL);
        cr_expect_str_eq(profile_of("Karl"), ROWS[i][2], "%s gave %s", ROWS[i][0],
                         profile_of("Karl"));
    }
    static const char *const SKILLS[] = {"1 1", "2 3", "5 5", "6 6"};
    for (int i = 0; i < COUNT_OF(SKILLS); i++) {
        advance(KARL, SKILLS[i]);
        expect_refused("learn sprint", "The answers are");
        done("learn mighty", NULL);
        cr_expect_str_eq(listed("Karl", "skills"), "mighty blow");
    }
}

Test(advances, at_a_maximum_he_takes_the_other_or_any)
{
    advance("{name: Karl, type: Champion, experience: 10, profile: 4 4 3 4 3 1 3 1 7}", "3 3");
    cr_expect_str_eq(profile_of("Karl"), "443431327");
    const Node *view =
        advance("{name: Karl, type: Champion, experience: 10, profile: 4 6 6 4 3 1 3 1 7}", "3 4");
    cr_expect_str_eq(json_of(node_path(view, "pending.choices")),
                     "[\"raise T\", \"raise W\", \"raise I\", \"raise A\", \"raise Ld\"]");
}

Test(advances, each_row_of_the_henchmens_table)
{
    static const char *const ROWS[][3] = {
        {"1 1", NULL, "433331417"},       {"2 2", NULL, "433331417"},
        {"2 3", NULL, "433431317"},       {"3 3", "raise WS", "443331317"},
        {"3 4", "raise BS", "434331317"}, {"4 4", NULL, "433331327"},
        {"4 5", NULL, "433331318"}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        advance(GROUP, ROWS[i][0]);
        if (ROWS[i][1])
            done(ROWS[i][1], NULL);
        cr_expect_str_eq(profile_of("Warrior"), ROWS[i][2], "%s gave %s", ROWS[i][0],
                         profile_of("Warrior"));
    }
    advance("{name: Warrior, type: Warrior, experience: 4, profile: 4 3 3 4 3 1 3 1 7}", "2 3 4 4");
    cr_expect_str_eq(profile_of("Warrior"), "433431327");
}

Test(advances, a_lad_with_talent_picks_two_lists_and_the_rest_roll_again)
{
    advance(GROUP, "5 5");
    done("lists combat, speed", "advance=6 6 2 3 1 1");
    expect_refused("learn mighty blow", "The answers are");
    done("learn dodge", NULL);
    cr_expect_str_eq(profile_of("Warrior"), "433431317");
    cr_expect_eq(node_int(member("Warrior"), "count"), 1);
    cr_expect(node_true(member("Talented Warrior"), "hero"));
    cr_expect_eq(node_int(member("Talented Warrior"), "experience"), 2);
    cr_expect_str_eq(listed("Talented Warrior", "learns"), "combat, speed");
}

Test(advances, six_heroes_leave_no_room_for_talent)
{
    advance(GROUP ", {name: Lad, count: 5, type: Warrior, hero: true}", "6 6 4 4");
    cr_expect_eq(node_int(member("Warrior"), "count"), 2);
    cr_expect_eq(stat_of("Warrior", "A"), 2);
}

Test(advances, a_hired_sword_has_a_henchmans_boxes_and_a_heros_table)
{
    advance("{name: Pit, type: Pit Fighter, experience: 4}", "4 5,increase=1");
    cr_expect_eq(stat_of("Pit", "W"), 2);
}

Test(advances, each_face_is_a_spell_and_a_known_one_is_rolled_again)
{
    static const char *const SPELLS[] = {"re-animation", "death vision", "spell of doom",
                                         "call of vanhel", "spell of awakening"};
    for (int i = 0; i < COUNT_OF(SPELLS); i++) {
        begin_battle("warband: undead, fighters: [{name: Vlad, type: Vampire}, "
                     "{name: Karl, type: Necromancer, experience: 10, spells: lifestealer}]",
                     THEM);
        done(WE_LOSE "; learn spell", FORMAT("advance=1 1,new_spell=1 %d", i + 2));
        cr_expect_str_eq(listed("Karl", "spells"), FORMAT("lifestealer, %s", SPELLS[i]));
    }
}

Test(advances, a_mutation_stays_in_the_profile_once)
{
    begin_battle("warband: possessed, fighters: [{name: Hans, type: Magister}, "
                 "{name: Karl, type: Mutant, experience: 1, skills: cloven hoofs}]",
                 THEM);
    done(WE_LOSE, "advance=4 4,increase=1");
    cr_expect_str_eq(profile_of("Karl"), "533331417");
}

#define HANS_DIES "gm out Hans; " WE_LOSE

Test(leader, the_best_leadership_and_then_the_most_experience_succeeds)
{
    begin_battle(US("{name: Young, type: Youngblood, experience: 30}, " CHAMPION
                    ", {name: Old, type: Champion, experience: 12}"),
                 THEM);
    done(HANS_DIES, "serious_injury=1 1");
    cr_expect_str_eq(listed("Old", "skills"), "leader");
    go_on_to("trading");
    expect_refused("hire Mercenary Captain", "no new leader");
}

Test(leader, the_undead_need_their_necromancer_and_may_later_buy_a_vampire)
{
    begin_battle(
        "warband: undead, fighters: [{name: Hans, type: Vampire}, {name: Karl, type: Dreg}]", THEM);
    expect_contains(told(done(HANS_DIES, "serious_injury=1 1")), "are no more");
    begin_battle("warband: undead, gold: 200, battles: [{id: b1}], fighters: [{name: Karl, type: "
                 "Necromancer, skills: leader}]",
                 THEM);
    done(WE_LOSE, NULL);
    go_on_to("trading");
    done("hire Vampire", NULL);
    cr_expect_str_eq(listed("Karl", "skills"), "");
}

Test(leader, a_matriarchs_successor_may_pray_in_place_of_her_first_advance)
{
    begin_battle("warband: sisters, fighters: [{name: Hans, type: Sigmarite Matriarch}, "
                 "{name: Karl, type: Sister Superior, experience: 10}]",
                 THEM);
    done(HANS_DIES "; learn spell", "serious_injury=1 1,new_spell=3");
    cr_expect_str_eq(listed("Karl", "spells"), "soulfire");
    cr_expect_str_eq(listed("Karl", "skills"), "leader, priest");
}

Test(advances, an_ostland_ogre_needs_twice_the_experience)
{
    begin_battle("warband: ostland, fighters: [{name: Hans, type: Elder}, "
                 "{name: Grub, type: Ogre, experience: 2}]",
                 THEM);
    done(WE_LOSE, NULL);
    done("Grub: experience +1", "advance=2 2");
    cr_expect_eq(stat_of("Grub", "I"), 4);
    expect_lacks(told(done("Grub: experience +5", NULL)), "gains");
}

Test(advances, a_goblin_with_talent_is_killed)
{
    begin_battle("warband: orcs, fighters: [{name: Hans, type: Orc Boss}, "
                 "{name: Gob, count: 2, type: Goblin Warrior, experience: 1}]",
                 THEM);
    done(WE_LOSE, "advance=5 5 6 6 4 4");
    cr_expect_eq(node_int(member("Gob"), "count"), 1);
    cr_expect_eq(stat_of("Gob", "A"), 2);
}

Test(advances, a_maximum_leaves_out_mutations)
{
    begin_battle("warband: carnival of chaos, fighters: [{name: Hans, type: Carnival Master}, "
                 "{name: Karl, type: Tainted One, experience: 1, skills: bloated foulness}]",
                 THEM);
    done(WE_LOSE, "advance=4 5,increase=6");
    cr_expect_eq(stat_of("Karl", "T"), 5);
}

Test(advances, a_new_hero_has_every_advance_that_his_group_earned)
{
    begin_battle(US("{name: Warrior, count: 2, type: Warrior}"), THEM);
    done(WE_LOSE, NULL);
    done("Warrior: experience +4", "advance=5 5");
    done("lists combat, speed", "advance=2 2 4 4 3 3 4 4,increase=1 1");
    cr_expect_str_eq(profile_of("Warrior"), "433331427");
    cr_expect_str_eq(profile_of("Talented Warrior"), "433431417");
}

Test(advances, an_answer_for_another_hero_is_refused)
{
    advance(KARL, "1 1");
    expect_refused("Hans: learn resilient", "the question is about Karl");
}

Test(advances, a_book_that_was_found_opens_a_list)
{
    advance(KARL, "1 1");
    expect_refused("learn streetwise", "The answers are");
    done("Karl: gains alchemist's notebook; learn streetwise", NULL);
    put_file("next.json", json_of(warband("Us")));
    expect_lacks(RUN_OK("check", "next.json").output, "learns no");
}
