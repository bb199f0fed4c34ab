/* To hit, defences, location, damage and Fury, with the qualities and talents that change them. */
#include "wfrp/fights.h"

#define GUARDED "weapons: [sword, dagger], skills: [dodge blow]"

static int number_to_hit(const char *reds, const char *blues, const char *command)
{
    Fixture *fight = begun_fight("", reds, blues);
    play_commands(fight, command, "hit=95");
    return needed_for(fight, "hit");
}

static int damage_done(const char *reds, const char *blues, const char *dice)
{
    Fixture *fight = begun_fight("", reds, blues);
    play_commands(fight, "attack Blue", dice);
    return value_told(fight, "damage");
}

static int number_to_defend(const char *keys, const char *reds, const char *blues,
                            const char *defence)
{
    Fixture *fight = begun_fight(keys, reds, blues);
    play_commands(fight, arena_format(test_arena(), "attack Blue; %s", defence), "1 1");
    return needed_for(fight, defence);
}

Test(wfrp, attack_hit)
{
    expect_number(number_to_hit("", "conditions: [stunned 2]", "attack Blue"), 60);
    expect_number(number_to_hit("", "conditions: [prone]", "attack Blue"), 50);
    expect_number(number_to_hit("", "conditions: [unaware]", "attack Blue"), 70);
    expect_number(number_to_hit("weapons: [best sword]", "", "attack Blue"), 45);
    expect_number(number_to_hit("weapons: [sword (poor quality)]", "", "attack Blue"), 35);
    expect_number(number_to_hit("weapons: [sword, dagger]", "", "attack Blue with dagger"), 20);
    expect_number(number_to_hit("weapons: [sword, main gauche]", "", "attack Blue with main"), 40);
    expect_number(
        number_to_hit("weapons: [sword, axe], talents: [ambidextrous]", "", "attack Blue with axe"),
        40);
    expect_number(number_to_hit("weapons: [], talents: [street fighting]", "", "attack Blue"), 50);
    expect_number(number_to_hit("talents: [warrior born]", "", "attack Blue"), 40);
}

Test(wfrp, attack_hit_needs_no_roll_on_the_helpless)
{
    Fixture *fight = begun_fight("", "", "status: helpless}, {");
    play_commands(fight, "attack Blue", "location=60 damage=3 damage=4");
    expect_number(value_told(fight, "damage"), 7);
}

Test(wfrp, attack_hit_takes_the_modifier_of_the_gm_once)
{
    Fixture *fight = begun_fight("", "profile: {A: 2}", "");
    set_field(fight, "Red", "gm_modifier", "-20");
    play_commands(fight, "swift attack Blue", "21 41");
    expect_contains(story_text(fight), "needs 20");
    expect_number(needed_for(fight, "hit"), 40);
}

Test(wfrp, attack_outnumber)
{
    expect_number(number_to_hit("}, {", "", "attack Blue"), 50);
    expect_number(number_to_hit("}, {}, {", "", "attack Blue"), 60);
    expect_number(number_to_hit("}, {}, {", "}, {", "attack Blue"), 40);
    expect_number(number_to_hit("}, {status: dead", "", "attack Blue"), 40);
    Fixture *fight = begun_fight("rules: {outnumbering: false}", "}, {", "");
    play_commands(fight, "attack Blue", "41");
}

Test(wfrp, defence)
{
    Fixture *fight = begun_fight("", "", GUARDED);
    play_commands(fight, "attack Blue", "hit=1");
    expect_text(asked(fight), "Blue defence");
    expect_text(choices_open(fight), "parry | dodge | no");
    play_commands(fight, "attack Blue; no", "hit=1 damage=1");
    fight = begun_fight("", "", GUARDED ", conditions: [stunned 2]");
    play_commands(fight, "attack Blue", "hit=1 damage=1");
}

Test(wfrp, defence_once)
{
    Fixture *fight = begun_fight("", "profile: {A: 3}", GUARDED);
    play_commands(fight, "swift attack Blue; parry", "hit=1 parry=99 damage=1 hit=1");
    expect_refused(fight, "parry", "defence.once");
    play_commands(fight, "dodge", "hit=1 dodge=30 hit=1 damage=1");
    play_commands(fight, "end; attack Blue; parry", "1 1");
    expect_number(field_of(fight, "Blue", "wounds"), 8);
}

Test(wfrp, defence_once_may_reset_on_his_turn_or_be_tied_to_one_foe)
{
    Fixture *fight = begun_fight("rules: {defence_resets: turn}", GUARDED, "");
    play_commands(fight, "end; attack Red; parry; end", "1 1");
    expect_number(field_of(fight, "Red", "parried"), 0);
    fight = begun_fight("rules: {second_defence: same foe}", "}, {", GUARDED);
    play_commands(fight, "attack Blue; parry; end; attack Blue", "1 1 hit=1 damage=1");
    fight = begun_fight("rules: {second_defence: same foe}", "profile: {A: 2}", GUARDED);
    play_commands(fight, "swift attack Blue; parry; dodge", "1 1 1 dodge=1");
}

Test(wfrp, a_defence_that_was_not_offered_is_refused_by_its_own_rule)
{
    Fixture *fight = begun_fight("", "", "");
    play_commands(fight, "attack Blue", "hit=1 damage=2");
    expect_refused(fight, "parry", "defence.parry");
    expect_refused(fight, "Blue: dodge", "defence.dodge");

    fight = begun_fight("", "profile: {A: 2}", "weapons: [sword, shield]");
    play_commands(fight, "swift attack Blue; parry", "hit=1 parry=1 hit=1 damage=2");
    expect_refused(fight, "parry", "defence.once");
}

Test(wfrp, defence_not_both)
{
    Fixture *fight = begun_fight("", "", GUARDED);
    play_commands(fight, "attack Blue; parry", "hit=1 parry=99 damage=2");
    expect_refused(fight, "Blue: dodge", "defence.not-both");
}

Test(wfrp, defence_parry)
{
    const char *off_hand = "rules: {offhand_parry: -20}";
    expect_number(number_to_defend("", "", GUARDED, "parry"), 40);
    expect_number(number_to_defend("", "", "weapons: [sword, shield]", "parry"), 50);
    expect_number(number_to_defend("", "weapons: [rapier]", GUARDED, "parry"), 30);
    expect_number(number_to_defend("", "weapons: [halberd]", GUARDED, "parry"), 50);
    expect_number(number_to_defend(off_hand, "", GUARDED, "parry"), 20);
    expect_number(number_to_defend(off_hand, "", "weapons: [sword, buckler]", "parry"), 50);
    expect_number(number_to_defend(off_hand, "", GUARDED ", talents: [ambidextrous]", "parry"), 40);
    expect_number(damage_done("", "weapons: [great weapon, shield]", "hit=1 damage=1"), 1);
}

Test(wfrp, defence_dodge)
{
    expect_number(number_to_defend("", "", GUARDED, "dodge"), 30);
    expect_number(number_to_defend("", "", "skills: [Dodge Blow +20%]", "dodge"), 50);
    expect_number(number_to_defend("", "", "skills: [dodge blow, dodge blow]", "dodge"), 40);
    expect_number(number_to_defend("", "weapons: [spear]", GUARDED, "dodge"), 20);
    expect_number(number_to_defend("", "", GUARDED ", armour: [mail coat]", "dodge"), 20);
    expect_number(number_to_defend("rules: {dodge_needs_skill: false}", "", "", "dodge"), 30);
    Fixture *fight = begun_fight("", "", "weapons: [sword, shield]");
    play_commands(fight, "attack Blue", "1");
    expect_refused(fight, "dodge", "defence.dodge");
}

Test(wfrp, attack_location)
{
    static const char *const cases[][2] = {
        {"10", "head"},     {"51", "head"},      {"61", "right arm"}, {"53", "right arm"},
        {"63", "left arm"}, {"5", "left arm"},   {"55", "left arm"},  {"65", "body"},
        {"8", "body"},      {"18", "right leg"}, {"9", "right leg"},  {"19", "left leg"},
        {"100", "left leg"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture *fight = begun_fight("", "profile: {WS: 100}", "");
        play_commands(fight, "attack Blue", arena_format(test_arena(), "%s 1", cases[i][0]));
        expect_text(node_text(last_event(fight, "hit"), "detail"), cases[i][1]);
    }
}

Test(wfrp, attack_damage)
{
    expect_number(damage_done("profile: {S: 50}", "armour: {head: 3, body: 1}", "10 6"), 5);
    expect_number(damage_done("profile: {S: 50}", "armour: {head: 3, body: 1}", "8 6"), 7);
    expect_number(damage_done("", "armour: 5", "8 2"), 0);
    expect_number(damage_done("weapons: [great weapon]", "", "8 2 7"), 7);
    expect_number(damage_done("weapons: [dagger], talents: [strike mighty blow]", "", "8 7"), 5);
    expect_number(damage_done("weapons: []", "armour: 1", "8 9"), 3);
    expect_number(damage_done("weapons: [], talents: [street fighting]", "", "8 9"), 6);
    expect_number(damage_done("weapons: [lance]", "", "8 9"), 5);
    Fixture *fight = begun_fight("", "weapons: [halberd]", GUARDED);
    play_commands(fight, "attack Blue as spear; parry", "1 parry=31 damage=4");
    expect_number(needed_for(fight, "parry"), 30);
}

Test(wfrp, attack_fury)
{
    Fixture *fight = begun_fight("", "", "profile: {W: 40}, armour: 12");
    play_commands(fight, "aim; attack Blue", "hit=1 damage=10 fury=50 damage=10 damage=3");
    expect_number(needed_for(fight, "fury"), 50);
    expect_number(value_told(fight, "damage"), 11);
    expect_number(damage_done("", "", "1 10 fury=41"), 10);
    expect_number(damage_done("weapons: [great weapon]", "profile: {W: 40}", "1 10 10 fury=1 2"),
                  12);
    expect_number(damage_done("fury: false", "", "1 10"), 10);
}

Test(wfrp, attack_tiring)
{
    Fixture *fight = begun_fight("", "weapons: [flail]", "");
    play_commands(fight, "attack Blue; end; end; attack Blue",
                  "1 damage=1 damage=2 hit=1 damage=1");
    expect_number(field_of(fight, "Blue", "wounds"), 5);
    fight = begun_fight("distance: 10", "weapons: [morning star]", "");
    play_commands(fight, "end; end; charge Blue; end; attack Blue",
                  "1 damage=1 damage=2 hit=1 damage=1");
}

Test(wfrp, attack_stun)
{
    Fixture *fight =
        begun_fight("", "weapons: [quarter staff], talents: [strike to stun]", "armour: {head: 2}");
    play_commands(fight, "attack Blue to stun", "hit=1 Red.stun=40 Blue.stun=51 stunned=2");
    expect_number(needed_for(fight, "test"), 50);
    play_commands(fight, "end; end; end", "");
    expect_number(count_events(fight, "loses turn"), 2);
    expect_text(asked(fight), "Blue action");
    expect_number(field_of(fight, "Blue", "wounds"), 10);
}

Test(wfrp, attack_disarm)
{
    Fixture *fight = begun_fight("", "talents: [disarm]", "");
    play_commands(fight, "attack Blue to disarm; end", "hit=1 Red.disarm=5 Blue.disarm=90");
    expect_text(shown(fight, "Blue", "hands"), "unarmed");
    play_commands(fight, "pick up sword", "");
    expect_text(shown(fight, "Blue", "hands"), "sword");
}
