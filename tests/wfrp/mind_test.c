/* The theatre of the mind: distances, melees, and every action that needs them. */

#include "wfrp/fights.h"
#include "wfrp/ground/mind/mind.h"

#define MIND "map: mind"
#define BOW "weapons: [bow]"

static int yards(const Fixture *fight, const char *who, const char *whom)
{
    return yards_between(&fight->cx, place_of(&fight->cx, fighter_index(fight, who)),
                         place_of(&fight->cx, fighter_index(fight, whom)));
}

static bool are_engaged(const Fixture *fight, const char *who, const char *whom)
{
    return wfrp_are_engaged(&fight->cx, fighter_index(fight, who), fighter_index(fight, whom));
}

Test(wfrp, mind)
{
    Fixture *fight = begun_fight(MIND, BOW "}, {", "");
    expect_text(drawn(fight),
                "Red and Red 2 are 10 yards from Blue.\nBlue is 10 yards from Red.\n");
    play_commands(fight, "attack Blue; end", "hit=99");
    expect_number(needed_for(fight, "hit"), 40);
    expect_refused(fight, "attack Blue", "standard attack");
    expect_refused(fight, "move C3", "mind");
    play_commands(fight, "charge Blue", "hit=99");
    expect_number(needed_for(fight, "hit"), 50);
    expect_text(drawn(fight),
                "Red is 10 yards from Red 2.\nRed 2 fights Blue. They are 10 yards from Red.\n");
    expect_text(drawn(begun_fight("map: physical, distance: 1 yard", "", "")),
                "Red is 1 yard from Blue.\nBlue is 1 yard from Red.\n");
}

Test(wfrp_mind, outnumbering_goes_by_who_is_engaged)
{
    Fixture *fight = begun_fight(MIND, "}, {}, {", "}, {");
    for (int before = 0; before < 3; before++) {
        play_commands(fight, "charge Blue", "hit=99");
        expect_number(needed_for(fight, "hit"), 50 + 10 * before);
    }
    expect_text(drawn(fight), "Red, Red 2 and Red 3 fight Blue, with Blue 2 close by.\n");
    play_commands(fight, "end; engage Red; end; attack Blue", "hit=99");
    expect_number(needed_for(fight, "hit"), 40);
    play_commands(fight, "end; attack Blue", "hit=99");
    expect_number(needed_for(fight, "hit"), 60);
}

Test(wfrp_mind, a_charge_is_from_over_4_yards_up_to_4_times_m)
{
    expect_refused(begun_fight(MIND ", distance: 4", "", ""), "charge Blue", "charge attack");
    expect_refused(begun_fight(MIND ", distance: 17", "", ""), "charge Blue", "charge attack");
    static const char *const legal[] = {MIND ", distance: 5", MIND ", distance: 16",
                                        MIND ", distance: 4, rules: book"};
    for (int i = 0; i < COUNT_OF(legal); i++) {
        Fixture *fight = begun_fight(legal[i], "", "");
        play_commands(fight, "charge Blue", "hit=99");
        cr_expect(are_engaged(fight, "Red", "Blue"), "%s", legal[i]);
    }
}

Test(wfrp_mind, moves_and_runs_go_as_far_as_they_can_or_as_he_says)
{
    Fixture *fight = begun_fight(MIND ", distance: 40", "}, {}, {", "");
    play_commands(fight, "move to Blue; move 3 yards towards Blue; run to Blue; run away", "");
    expect_number(yards(fight, "Red", "Blue"), 29);
    expect_number(yards(fight, "Red 2", "Blue"), 16);
    expect_number(yards(fight, "Red 3", "Blue"), 64);
    expect_number(yards(fight, "Red", "Red 2"), 13);
    expect_number(yards(fight, "Red", "Red 3"), 35);
    play_commands(fight, "charge Red 2", "hit=99");
    expect_number(needed_for(fight, "hit"), 70);
    expect_number(yards(fight, "Red", "Blue"), 13);
}

Test(wfrp_mind, friends_who_draw_off_alike_stay_together)
{
    Fixture *fight = begun_fight(MIND, "}, {", "");
    play_commands(fight, "move away; end; move away 8; end", "");
    expect_text(drawn(fight),
                "Red and Red 2 are 18 yards from Blue.\nBlue is 18 yards from Red.\n");
}

Test(wfrp_mind, leaving_a_foe_gives_a_free_attack_unless_he_disengages)
{
    const char *blues = "at: Red}, {at: Red}, {at: Blue";
    Fixture *fight = begun_fight(MIND, "", blues);
    play_commands(fight, "move away", "Blue.hit=99 \"Blue 2\".hit=99");
    expect_number(needed_for(fight, "hit"), 50);
    expect_number(yards(fight, "Red", "Blue"), 8);
    fight = begun_fight(MIND, "", blues);
    play_commands(fight, "engage Blue 3", "hit=99 hit=99");
    expect_text(drawn(fight), "Red fights Blue 3, with Blue and Blue 2 close by.\n");
    fight = begun_fight(MIND, "", blues);
    play_commands(fight, "disengage", "");
    expect_number(yards(fight, "Red", "Blue"), 8);
    fight = begun_fight(MIND, "wounds: 0", "at: Red");
    play_commands(fight, "move away", "hit=6 damage=1 critical=5");
    cr_expect(are_engaged(fight, "Red", "Blue"));
}

Test(wfrp_mind, a_maneuver_forces_him_out_of_the_melee_or_onto_another)
{
    const char *reds = "at: Blue}, {at: Blue}, {at: Red";
    Fixture *fight = begun_fight(MIND, reds, "");
    play_commands(fight, "maneuver Blue", "1 99");
    expect_text(drawn(fight),
                "Red, Red 2 and Red 3 are 2 yards from Blue.\nBlue is 2 yards from Red.\n");
    fight = begun_fight(MIND, reds, "");
    play_commands(fight, "maneuver Blue and follow", "1 99");
    expect_text(
        drawn(fight),
        "Red fights Blue. They are 2 yards from Red 2.\nRed 2 and Red 3 are 2 yards from Red.\n");
    fight = begun_fight(MIND, reds, "");
    play_commands(fight, "maneuver Blue to Red 3", "1 99");
    expect_text(drawn(fight), "Red 3 fights Blue, with Red and Red 2 close by.\n");
    fight = begun_fight(MIND, reds, "");
    play_commands(fight, "maneuver Blue", "99 1");
    cr_expect(are_engaged(fight, "Red 2", "Blue"));
}

Test(wfrp_mind, a_leap_is_across_so_many_yards)
{
    expect_refused(begun_fight(MIND, "", ""), "jump across 8 to Blue", "jump");
    Fixture *fight = begun_fight(MIND, "", "");
    play_commands(fight, "jump across 6 to Blue", "jump=49");
    expect_number(yards(fight, "Red", "Blue"), 4);
    fight = begun_fight(MIND ", gap_depth: 9", "", "");
    play_commands(fight, "jump across 6 to Blue", "jump=50 damage=1");
    expect_number(value_told(fight, "fall"), 9);
    expect_number(yards(fight, "Red", "Blue"), 5);
}

Test(wfrp_mind, difficult_ground_halves_a_move_and_bars_a_run)
{
    Fixture *fight = begun_fight(MIND ", terrain: difficult", "", "");
    expect_refused(fight, "run away", "run");
    expect_refused(fight, "charge Blue", "charge attack");
    play_commands(fight, "move to Blue", "");
    expect_number(yards(fight, "Red", "Blue"), 6);
    rule(fight, "terrain open", "");
    play_commands(fight, "move to Blue", "");
    cr_expect(are_engaged(fight, "Red", "Blue"));
}

static int number_to_shoot(const char *keys, const char *reds)
{
    Fixture *fight = begun_fight(keys, reds, "");
    play_commands(fight, "attack Blue", "hit=95");
    return needed_for(fight, "hit");
}

Test(wfrp_mind, shots_and_spells_go_by_range)
{
    const char *wizard = "profile: {Mag: 1}, spells: [magic dart]";
    expect_number(number_to_shoot(MIND ", distance: 24", BOW), 40);
    expect_number(number_to_shoot(MIND ", distance: 25", BOW), 20);
    expect_number(number_to_shoot(MIND, BOW "}, {at: Blue"), 20);
    expect_refused(begun_fight(MIND, BOW ", at: Blue", ""), "attack Blue with bow", "attack.hit");
    expect_refused(begun_fight(MIND ", distance: 17", wizard, ""), "cast magic dart at Blue",
                   "cast.roll");
    play_commands(begun_fight(MIND ", distance: 16", wizard, ""), "cast magic dart at Blue", "2");
}

Test(wfrp_mind, one_who_delays_meets_whoever_engages_him)
{
    Fixture *fight = begun_fight(MIND, "", "");
    play_commands(fight, "delay until Blue is adjacent; move to Red", "");
    expect_text(asked(fight), "Blue action");
    play_commands(fight, "move to Red", "");
    expect_text(asked(fight), "Red delay");
}

Test(wfrp_mind, no_more_than_eight_fight_one)
{
    const char *nine = "}, {at: Blue}, {at: Blue}, {at: Blue}, {at: Blue}, {at: Blue}, {at: Blue}, "
                       "{at: Blue}, {at: Blue";
    expect_refused(begun_fight(MIND, nine, "initiative: 31"), "charge Blue", "mind");
}

Test(wfrp_mind, each_may_start_at_a_distance_of_his_own)
{
    Fixture *fight = fight_with(MIND ", distance: 20", "}, {distance: 35}, {at: 5", "}, {at: 30");
    expect_number(yards(fight, "Red 2", "Blue"), 35);
    expect_number(yards(fight, "Red 2", "Red 3"), 30);
    expect_number(yards(fight, "Red 3", "Blue"), 5);
    expect_number(yards(fight, "Red 2", "Blue 2"), 45);
    expect_text(drawn(fight_with(MIND ", distance: 0", "}, {}, {", "}, {")),
                "Red and Red 3 fight Blue; Red 2 fights Blue 2.\n");
}

Test(wfrp_mind, eight_sides_are_all_as_far_apart_and_allies_start_together)
{
    Fixture *fight = fixture_new(SIDES_WITH(MIND ", distance: 20", "--------", ""));
    for (int who = 0; who < MAX_SIDES; who++)
        for (int other = 0; other < who; other++)
            expect_number(
                yards_between(&fight->cx, place_of(&fight->cx, who), place_of(&fight->cx, other)),
                20);
    play_commands(fight, "move 5 to Blue; move 5 to Blue", "");
    expect_number(yards(fight, "Red", "Green"), 17);
    expect_number(yards(fixture_new(SIDES_WITH(MIND, "a-a", "")), "Red", "Green"), 0);
}

Test(wfrp_mind, what_the_gm_says_stays_so_wherever_it_can)
{
    Fixture *fight = begun_fight(MIND, "}, {", "}, {");
    rule(fight, "distance Blue 2 6 yards from Blue", "");
    rule(fight, "distance Red 12 from Blue 2", "");
    expect_number(yards(fight, "Red", "Blue"), 10);
    expect_number(yards(fight, "Red", "Blue 2"), 12);
    expect_number(yards(fight, "Blue", "Blue 2"), 6);
    rule(fight, "distance Reds 30 from Blue", "");
    expect_number(yards(fight, "Red 2", "Blue"), 30);
    expect_number(yards(fight, "Red 2", "Red"), 0);
    expect_number(yards(fight, "Red", "Blue 2"), 24);
    rule(fight, "distance Red 1 from Blues", "");
    expect_contains(story_text(fight), "That leaves Red 5 yards from Blue 2");
    rule(fight, "engage Red and Red 2 with Blues", "");
    expect_text(drawn(fight), "Red and Red 2 fight Blue and Blue 2.\n");
    rule(fight, "apart Red from Blue 2", "");
    rule(fight, "apart Red 2", "");
    expect_text(drawn(fight), "Red fights Blue, with Red 2 and Blue 2 close by.\n");
}

Test(wfrp_mind, in_a_rush_they_shoot_close_and_pair_off)
{
    Fixture *fight = fight_with("rules: {default_style: rush}, " MIND, "}, {}, {" BOW, "}, {");
    play_round(fight, "hit=99 hit=99 hit=99 hit=99 hit=99");
    expect_text(drawn(fight),
                "Red fights Blue; Red 2 fights Blue 2. They are 10 yards from Red 3.\n"
                "Red 3 is 10 yards from Red.\n");
    fight = fight_with("rules: {default_style: rush}, " MIND ", distance: 41", "", "");
    play_round(fight, "");
    expect_contains(story_text(fight), "Red runs 24 yards towards Blue, with 17 to go");
    expect_contains(story_text(fight), "Blue moves 8 yards towards Red, with 1 to go");
}

static void begin(const char *scenario)
{
    put_file("s.json", scenario);
    RUN_OK("new", "s.json", "t.fight", "--seed", "1");
}

Test(wfrp_mind, a_latecomer_comes_in_where_he_is_told_and_moves_nobody)
{
    begin(scenario_with(MIND, "}, {distance: 20", ""));
    RUN_OK("do", "t.fight", "gm engage Red with Blue; gm add Ogre like Blue at 30 yards");
    RUN_OK("do", "t.fight", "gm add Elf like Red at Ogre; gm add Imp like Blue");
    const char *groups =
        json_of(node_path(RUN_OK("show", "t.fight", "--json").json, "mind.groups"));
    expect_text(groups, json_of(document_of("[{fighters: [Red, Blue], yards: [0, 20, 30, 10]},"
                                            " {fighters: [Red 2], yards: [20, 0, 30, 10]},"
                                            " {fighters: [Elf, Ogre], yards: [30, 30, 0, 20]},"
                                            " {fighters: [Imp], yards: [10, 10, 20, 0]}]")));
    expect_contains(RUN_OK("log", "t.fight").output, "Elf fights Ogre");
}

Test(wfrp_mind, a_ruling_is_undone_like_any_command_and_a_bad_one_changes_nothing)
{
    begin(scenario_with(MIND, "}, {", ""));
    const char *before = json_of(node_path(RUN_OK("show", "t.fight", "--json").json, "mind"));
    expect_contains(RUN("do", "t.fight", "gm engage Red with Red 2").messages, "no enemies");
    expect_contains(RUN("do", "t.fight", "gm distance Reds 5 from Red").messages, "named twice");
    expect_contains(RUN("do", "t.fight", "gm distance Red 401 from Blue").messages, "write it as");
    RUN_OK("do", "t.fight", "gm engage Reds with Blue");
    expect_contains(RUN_OK("show", "t.fight").output, "Red and Red 2 fight Blue.");
    RUN_OK("undo", "t.fight");
    expect_text(json_of(node_path(RUN_OK("show", "t.fight", "--json").json, "mind")), before);
}

Test(wfrp_mind, what_cannot_be_read_is_refused_with_its_cause)
{
    expect_contains(fixture_refused(scenario_with("map: mnid", "", "")).message, "\"mind\"");
    expect_contains(fixture_refused(scenario_with(MIND, "at: C3", "")).message, "is neither");
    expect_contains(fixture_refused(scenario_with(MIND, "at: Red", "")).message, "another");
    expect_contains(fixture_refused(scenario_with(MIND ", distance: 401", "", "")).message, "400");
    expect_contains(fixture_refused(scenario_with("light: dark", "", "")).message, "map: mind");
}

static const Node *odds_of(const char *keys, const char *reds, const char *blues)
{
    put_file("s.json", scenario_with(keys, reds, blues));
    return RUN_OK("odds", "s.json", "--set", "criticals=out", "--json").json;
}

Test(wfrp_mind, a_duel_that_starts_engaged_has_the_exact_odds_of_one_with_no_map)
{
    const char *frail = "profile: {W: 3}";
    const Node *in_mind = odds_of(MIND ", distance: 0", frail, frail);
    expect_text(node_text(in_mind, "method"), "exact");
    expect_text(node_path(in_mind, "sides.0.win")->text,
                node_path(odds_of("", frail, frail), "sides.0.win")->text);
    expect_text(node_text(odds_of(MIND ", distance: 40", BOW ", profile: {W: 3}", frail), "method"),
                "exact");
}

Test(wfrp_mind, two_who_keep_their_distance_are_in_a_stalemate)
{
    const char *still = "orders: {turn: [parrying stance]}";
    Fixture *fight = fight_with(MIND, still, still);
    cr_expect(fight->cx.setup->game->play.is_stalemate(&fight->cx));
    fight = fight_with(MIND ", distance: 200", "", still);
    cr_expect_not(fight->cx.setup->game->play.is_stalemate(&fight->cx));
}
