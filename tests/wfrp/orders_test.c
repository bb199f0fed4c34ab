/* Standing orders, and what a fighter does with none. */
#include "wfrp/fights.h"

/* What Red is told to do in his first turn, as "aims; attacks Blue with a sword". */
static const char *first_turn(const char *keys, const char *reds, const char *blues,
                              const char *dice)
{
    Fixture *fight = fight_with(keys, reds, blues);
    Text deeds = {.arena = test_arena()};
    play_turn(fight, dice);
    EACH_NODE (event, fight->story.events)
        if (same_name(node_text(event, "level"), "action"))
            text_format(&deeds, "%s%s", deeds.length ? "; " : "",
                        node_text(event, "text") + strlen("Red "));
    return text_string(&deeds);
}

#define RUSH "rules: {default_style: rush}, "
#define ATTACKS "attacks Blue with a sword"

Test(wfrp_orders, in_melee_he_aims_or_takes_a_stance_or_attacks_swiftly)
{
    expect_text(first_turn("", "", "", "99"), ATTACKS "; takes a parrying stance");
    expect_text(first_turn("", "weapons: [sword, shield]", "", "99"), "aims; " ATTACKS);
    expect_contains(first_turn("", "profile: {A: 2}", "", "99 99"), "swift attack");
    expect_text(first_turn("", "conditions: [prone]", "", "99"), "stands up; " ATTACKS);
    expect_text(first_turn("", "weapons: [bow, sword], wield: bow", "", "99"),
                "readies a sword; " ATTACKS);
}

Test(wfrp_orders, in_a_rush_he_charges_closes_shoots_or_casts)
{
    expect_contains(first_turn(RUSH "distance: 10", "", "", "99"), "charges Blue");
    expect_text(first_turn(RUSH "distance: 4", "", "", "99"), "moves to F3; " ATTACKS);
    expect_text(first_turn(RUSH "distance: 24", "", "", ""), "moves to I3; moves to M3");
    expect_text(first_turn(RUSH "distance: 60", "", "", ""), "runs to Q3");
    expect_text(first_turn(RUSH "distance: 20", "weapons: [bow]", "", "99"),
                "aims; shoots at Blue with a bow");
    expect_text(first_turn(RUSH "distance: 20", "weapons: [sword, bow]", "", "99"),
                "readies a bow; shoots at Blue with a bow");
    expect_text(
        first_turn(RUSH "distance: 20",
                   "profile: {Mag: 1}, spells: [fire ball, fires of u'zhul], skills: [channelling]",
                   "", "99 2"),
        "casts fires of u'zhul at Blue");
    expect_text(first_turn(RUSH "map: ['._...']", "", "", "1"), "jumps to C1");
}

Test(wfrp_orders, he_passes_over_an_enemy_whom_no_way_leads_to)
{
    expect_contains(first_turn(RUSH "map: ['.#........']", "at: C1", "at: A1}, {at: J1", "99"),
                    "charges Blue 2");
    expect_contains(first_turn(RUSH "map: ['.#........']", "at: C1, orders: {target: first}",
                               "at: A1}, {at: J1", "99"),
                    "charges Blue 2");
}

Test(wfrp_orders, he_does_not_run_where_walking_goes_further)
{
    expect_text(first_turn("map: ['...~~~~~~~~~~~~~~~~~~~~~~~~...']", "", "", ""),
                "moves to D1; moves to F1");
}

Test(wfrp_orders, an_attack_and_a_delay_hold_the_ground)
{
    const char *holds = "orders: {turn: [attack, delay]}";
    expect_text(first_turn("distance: 10", holds, "", ""), "delays, and holds a half action");
}

Test(wfrp_orders, a_list_is_followed_where_it_is_legal)
{
    const char *aims = "orders: {turn: [aim, standard attack]}";
    expect_text(first_turn("", "orders: {turn: [standard attack]}", "", "99"), ATTACKS);
    expect_text(first_turn("", "orders: {turn: [swift attack, attack, aim]}", "", "99"),
                ATTACKS "; aims");
    expect_text(first_turn("", "orders: {turn: []}", "", ""), "waits");
    expect_text(first_turn(RUSH "distance: 4", aims, "", "99"), "moves to F3; " ATTACKS);
    expect_text(first_turn("",
                           "wounds: 2, orders: {turn: [defensive stance if wounds <= 2, attack]}",
                           "", ""),
                "takes a defensive stance");
    expect_text(first_turn("",
                           "wounds: 3, orders: {turn: [defensive stance if wounds <= 2, attack]}",
                           "", "99"),
                ATTACKS);
}

Test(wfrp_orders, the_target_order_picks_the_enemy)
{
    const char *blues = "}, {wounds: 4}, {";
    expect_contains(first_turn("", "orders: {target: first}", "status: dead}, {}, {", "99"),
                    "Blue 2 with");
    expect_contains(first_turn("", "orders: {target: weakest}", blues, "99"), "Blue 2 with");
    expect_contains(first_turn("", "orders: {target: Blue 3}", blues, "99"), "Blue 3 with");
    expect_contains(first_turn("", "orders: {target: random}", blues, "target=3 99"),
                    "Blue 3 with");
    Fixture *fight = fight_with("", "}, {}, {", "}, {");
    play_turn(fight, "99");
    play_turn(fight, "99");
    expect_text(node_text(last_event(fight, "hit"), "whom"), "Blue 2");
    play_turn(fight, "99");
    expect_text(node_text(last_event(fight, "hit"), "whom"), "Blue");
}

Test(wfrp_orders, a_defence_may_have_a_proviso)
{
    const char *blue = "weapons: [sword, shield], skills: [dodge blow], orders: {defence: [parry "
                       "if wounds <= 4, dodge]}";
    play_turn(fight_with("", "", blue), "1 dodge=1");
    play_turn(fight_with("", "", arena_format(test_arena(), "wounds: 4, %s", blue)), "1 parry=1");
    play_turn(
        fight_with("", "", "weapons: [sword, dagger], skills: [dodge blow], profile: {Ag: 41}"),
        "1 dodge=1");
}

Test(wfrp_orders, fortune_goes_on_a_failed_defence_when_he_is_badly_hurt)
{
    play_turn(fight_with("", "", "weapons: [sword, shield], profile: {FP: 1}, wounds: 6"),
              "1 parry=99 damage=1");
    play_turn(fight_with("", "", "weapons: [sword, shield], profile: {FP: 1}, wounds: 5"),
              "1 parry=99 parry=1");
    play_turn(fight_with("", "profile: {FP: 1}, orders: {fortune: [reroll attack]}", ""),
              "hit=99 hit=98");
    const char *buys =
        "weapons: [sword, shield], profile: {FP: 1}, orders: {fortune: [extra defence]}";
    play_turn(fight_with("", "profile: {A: 3}", buys), "1 parry=1 1 parry=1 1 damage=1");
}

Test(wfrp_orders, a_side_flees_at_its_given_loss)
{
    expect_contains(first_turn("", "orders: {flee: half}}, {status: dead", "", "99"),
                    "flees the fight");
    expect_contains(first_turn("", "orders: {flee: 2}}, {status: dead}, {", "", "99"), ATTACKS);
}

Test(wfrp_orders, his_best_spell_is_the_one_that_would_really_hurt_most)
{
    const char *spells =
        "define: {spells: {"
        "hail: {casting number: 3, time: half, range: 20, damage: 0, missiles: 4}, "
        "bolt: {casting number: 3, time: half, range: 20, damage: 5}}}";
    const char *wizard = "profile: {Mag: 1}, spells: [hail, bolt], orders: {turn: [cast]}";
    expect_contains(first_turn(spells, wizard, "", "cast=2"), "hail");
    expect_contains(first_turn(spells, wizard, "armour: 5", "cast=2"), "bolt");
}

static const char *with_an_empty_pistol(const char *distance, const char *weapons)
{
    Fixture *fight = fight_with(distance, weapons, "");
    set_field(fight, "Red", "reload_1", "4");
    play_turn(fight, "");
    return story_text(fight);
}

Test(wfrp_orders, he_gives_up_a_long_reload_for_a_blade_when_an_enemy_could_charge_him)
{
    const char *both = "weapons: [pistol, sword], wield: pistol";
    expect_contains(with_an_empty_pistol("distance: 18", both), "readies a sword");
    expect_contains(with_an_empty_pistol(RUSH "distance: 20", both), "reload");
    expect_contains(with_an_empty_pistol("distance: 18", "weapons: [pistol]"), "reload");
}

#define READY "stands ready for whoever comes"

Test(wfrp_orders, he_lets_the_enemy_come_until_his_patience_ends)
{
    Fixture *fight = fight_with("distance: 10", "", "");
    play_round(fight, "");
    expect_lacks(story_text(fight), "charges");
    play_turn(fight, "99 99");
    expect_contains(story_text(fight), "Red charges Blue");
    expect_contains(story_text(fight), "Blue attacks Red");
}

Test(wfrp_orders, he_who_is_outshot_advances_unless_told_to_hold)
{
    expect_contains(first_turn("distance: 14", "", "weapons: [bow]", "99"), "charges Blue");
    expect_text(first_turn("distance: 14", "orders: {style: hold}", "weapons: [bow]", ""), READY);
    expect_text(first_turn("distance: 40", "}, {weapons: [longbow]", "", ""), READY);
}

Test(wfrp_orders, he_goes_to_a_friends_fight)
{
    expect_contains(first_turn("map: mind", "}, {at: Blue 2", "}, {", "99"), "charges Blue 2");
}

Test(wfrp_orders, he_strikes_whom_it_is_best_to_be_rid_of)
{
    const char *blues = "at: Red, armour: 5}, {at: Red, profile: {A: 2}}, {at: Red";
    expect_contains(first_turn("map: mind", "", blues, "99"), "attacks Blue 2");
}

Test(wfrp_orders, a_wizard_out_of_range_stays_behind_the_line)
{
    const char *reds = "profile: {WS: 20, Mag: 2}, spells: [magic dart]}, {";
    expect_text(first_turn("map: mind, distance: 20", reds, "", ""), READY);
}

Test(wfrp_orders, the_last_of_a_lost_fight_runs)
{
    const char *blues = "}, {}, {}, {}, {";
    expect_contains(first_turn("map: mind, distance: 30", "wounds: 1}, {status: dead", blues, ""),
                    "flees");
    expect_lacks(first_turn("map: mind, distance: 30", "wounds: 1", blues, ""), "flees");
}

Test(wfrp_orders, he_runs_from_what_nobody_can_hurt)
{
    const char *ghost = "at: Red, talents: [ethereal]";
    expect_contains(first_turn("map: mind", "", ghost, "99"), "flees");
    expect_contains(
        first_turn("map: mind", "}, {profile: {Mag: 1}, spells: [magic dart]", ghost, "99"),
        "attacks Blue");
}

Test(wfrp_orders, he_stays_while_there_is_the_slightest_chance_of_a_wound)
{
    const char *keys = "map: mind, define: {talents: {charmed: {rules: [{ward: 5}]}}}";
    const char *knight = "at: Red, profile: {T: 70}, armour: 5, talents: [charmed]";
    expect_contains(first_turn(keys, "", knight, "99"), "attacks Blue");
}

Test(wfrp_orders, in_melee_he_minds_a_swordsman_more_than_an_archer)
{
    const char *blues = "at: Red, profile: {WS: 20, BS: 90}, weapons: [hand weapon, bow]}, {at: "
                        "Red, profile: {WS: 30}";
    expect_contains(first_turn("map: mind", "", blues, "99"), "attacks Blue 2");
}

Test(wfrp_orders, he_does_not_wait_for_an_archer_to_come)
{
    const char *reds = "}, {profile: {BS: 60}, weapons: [longbow]";
    const char *archer = "profile: {WS: 20, BS: 40}, weapons: [bow]";
    expect_contains(first_turn("map: mind, distance: 14", reds, archer, "99"), "charges Blue");
}

Test(wfrp_orders, a_wizard_steps_round_a_wall_to_help_a_friend)
{
    const char *map = "map: [\".#......\", \".#......\", \"........\", \"........\"]";
    const char *reds = "at: A1, profile: {WS: 20, Mag: 2}, spells: [magic dart]}, {at: E1";
    expect_contains(first_turn(map, reds, "at: E2}, {at: H4", "1 2"), "magic dart");
}
