/* Shooting and casting. */
#include "wfrp/fights.h"

#define BOW "weapons: [short bow]"
#define WIZARD "profile: {Mag: 2}, spells: [magic dart, fire ball], skills: [channelling]"

static int number_to_shoot(const char *keys, const char *reds, const char *blues,
                           const char *commands)
{
    Fixture *fight = begun_fight(keys, reds, blues);
    play_commands(fight, commands, "hit=95");
    return needed_for(fight, "hit");
}

Test(wfrp, missile_range)
{
    expect_number(number_to_shoot("distance: 16", BOW, "", "attack Blue"), 40);
    expect_number(number_to_shoot("distance: 18", BOW, "", "attack Blue"), 20);
    expect_number(number_to_shoot("distance: 32", BOW, "weapons: [sword, shield]", "attack Blue"),
                  10);
    expect_number(number_to_shoot("distance: 16", BOW, "weapons: [sword, buckler]", "attack Blue"),
                  40);
    expect_number(
        number_to_shoot("distance: 16", BOW ", talents: [sharpshooter]", "", "aim; attack Blue"),
        60);
    expect_number(
        number_to_shoot("map: ['.....']", BOW ", at: A1}, {at: E1", "at: D1", "attack Blue"), 20);
    expect_refused(begun_fight("distance: 34", BOW, ""), "attack Blue", "missile.extreme");
}

Test(wfrp, a_shot_cannot_be_parried_and_may_pierce)
{
    Fixture *fight = begun_fight(
        "distance: 10", "weapons: [longbow], talents: [sure shot, mighty shot, strike mighty blow]",
        "weapons: [sword, dagger], skills: [dodge blow], armour: 3");
    play_commands(fight, "attack Blue", "hit=1 damage=5");
    expect_number(value_told(fight, "damage"), 5 + 3 + 1 - 3 - 1);
}

Test(wfrp, map_sight)
{
    expect_refused(begun_fight("map: ['..#..']", BOW, ""), "attack Blue", "attack.hit");
    expect_refused(begun_fight("map: ['..4..']", WIZARD, ""), "cast magic dart at Blue",
                   "cast.roll");
    expect_number(number_to_shoot("map: ['4.4_~.']", BOW, "", "attack Blue"), 40);
}

Test(wfrp, next_to_an_enemy_only_a_pistol_fires)
{
    expect_refused(begun_fight("", BOW, ""), "attack Blue", "attack.hit");
    expect_refused(begun_fight("distance: 2", BOW, ""), "attack Blue", "attack.hit");
    expect_number(number_to_shoot("", "weapons: [pistol], profile: {BS: 33}", "", "attack Blue"),
                  33);
}

Test(wfrp, reload)
{
    Fixture *fight = begun_fight("distance: 10", "weapons: [pistol]", "");
    expect_refused(fight, "reload", "reload");
    play_commands(fight, "attack Blue; reload; end", "90");
    expect_refused(fight, "attack Blue", "reload");
    play_commands(fight, "reload; end; reload; attack Blue", "90");
    expect_text(asked(fight), "Blue action");
}

Test(wfrp, reload_must_be_free_for_a_swift_attack)
{
    expect_refused(begun_fight("distance: 10", BOW ", profile: {A: 2}", ""), "swift attack Blue",
                   "swift attack");
    Fixture *fight =
        begun_fight("distance: 10", BOW ", profile: {A: 2}, talents: [rapid reload]", "");
    play_commands(fight, "swift attack Blue", "90 90");
    fight = begun_fight("distance: 10", "weapons: [repeater crossbow], profile: {A: 6}", "");
    play_commands(fight, "swift attack Blue; end; swift attack Blue; end",
                  "90 90 90 90 90 90 90 90 90 90");
    expect_number(field_of(fight, "Red", "reload_1"), 8);
}

Test(wfrp, missile_unreliable)
{
    Fixture *fight = begun_fight("distance: 10", "weapons: [firearm]", "");
    play_commands(fight, "attack Blue; end; end", "96");
    expect_refused(fight, "attack Blue", "missile.unreliable");
    expect_refused(fight, "reload", "reload");
    fight = begun_fight("distance: 10", "weapons: [firearm]", "");
    play_commands(fight, "attack Blue", "100 damage=5");
    expect_number(field_of(fight, "Red", "wounds"), 4);
}

Test(wfrp, cast)
{
    expect_refused(begun_fight("", "spells: [magic dart]", ""), "cast magic dart at Blue", "cast");
    Fixture *fight = begun_fight("", WIZARD, "");
    expect_refused(fight, "cast lightning bolt at Blue", "cast");
    play_commands(fight, "cast magic dart at Blue; attack Blue", "cast=2 cast=3 hit=99");
    play_commands(fight, "end; cast magic dart at Blue channelled",
                  "channelling=40 1 3 location=1 damage=1");
    expect_number(value_told(fight, "casting roll"), 6);
    expect_text(asked(fight), "Blue action");
}

Test(wfrp, turn_one_cast)
{
    Fixture *fight = begun_fight("", WIZARD, "");
    play_commands(fight, "cast magic dart at Blue", "2 3");
    expect_refused(fight, "cast fire ball at Blue", "turn.one-cast");
}

Test(wfrp, cast_takes_the_time_of_its_spell_by_the_book)
{
    const char *ward =
        "define: {spells: {ward: {casting number: 3, time: full, effect: he glows}}}";
    const char *wizard = "profile: {Mag: 1}, spells: [ward], skills: [channelling]";
    Fixture *fight = begun_fight(ward, wizard, "");
    play_commands(fight, "cast ward", "3");
    expect_text(asked(fight), "Red action");
    expect_contains(story_text(fight), "he glows");
    fight = begun_fight(arena_format(test_arena(), "rules: book, %s", ward), wizard, "");
    play_commands(fight, "cast ward channelled; end", "");
    play_commands(fight, "cast ward channelled", "99 3");
    expect_number(field_of(fight, "Red", "half_actions"), 1);
}

Test(wfrp, cast_roll)
{
    Fixture *fight = begun_fight("", WIZARD ", armour: [mail shirt, leather jack, shield]", "");
    expect_refused(fight, "cast magic dart at Blue with 3 dice", "cast.roll");
    play_commands(fight, "cast magic dart at Blue with 1 dice with ingredient", "8");
    expect_number(value_told(fight, "casting roll"), 8 + 1 - 3 - 1);
    fight = begun_fight("", "profile: {Mag: 5}, spells: [magic dart], skills: [channelling]", "");
    play_commands(fight, "cast magic dart at Blue channelled with 1 die", "1 cast=1 insanity=41");
    expect_number(field_of(fight, "Red", "insanity"), 1);
    expect_number(count_events(fight, "damage"), 0);
}

Test(wfrp, cast_curse)
{
    static const char *const cases[][2] = {
        {"1 2 2 3", "minor"}, {"2 2 1 2", "major"}, {"2 2 2 2", "catastrophic"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Fixture *fight =
            begun_fight("rules: {curse: read}", "profile: {Mag: 4}, spells: [lightning bolt]", "");
        play_commands(fight, "cast lightning bolt at Blue",
                      arena_format(test_arena(), "%s curse=77", cases[i][0]));
        expect_text(node_text(last_event(fight, "curse"), "detail"), cases[i][1]);
        expect_number(value_told(fight, "curse"), 77);
    }
}

Test(wfrp, cast_missile)
{
    Fixture *fight =
        begun_fight("distance: 18", WIZARD ", talents: [mighty missile]", "armour: {head: 2}}, {");
    expect_refused(fight, "cast magic dart at Blue", "cast.roll");
    play_commands(fight, "cast fireball at Blue, Blue 2",
                  "5 7 location=15 damage=4 location=16 damage=4");
    expect_number(field_of(fight, "Blue", "wounds"), 7);
    expect_number(field_of(fight, "Blue 2", "wounds"), 5);
}

Test(wfrp, cast_touch)
{
    Fixture *fight =
        begun_fight("define: {spells: {chill: {casting number: 4, range: touch, damage: 2}}}",
                    "profile: {Mag: 1}, spells: [chill]", "weapons: [sword, dagger]");
    play_commands(fight, "cast chill at Blue; parry", "cast=4 hit=40 parry=21 damage=5");
    expect_number(needed_for(fight, "parry"), 20);
    expect_number(field_of(fight, "Blue", "wounds"), 6);
}

Test(wfrp, missile_area)
{
    Fixture *fight = begun_fight("map: ['......', '......']", "at: A1, weapons: [blunderbuss]",
                                 "at: C1}, {at: E1}, {at: E2");
    play_commands(fight, "attack Blue",
                  "hit=10 Blue.dodge=30 \"Blue 2\".dodge=31 location=60 damage=5");
    expect_number(field_of(fight, "Blue", "wounds"), 10);
    expect_number(field_of(fight, "Blue 2", "wounds"), 5);
    expect_number(field_of(fight, "Blue 3", "wounds"), 10);
    fight = begun_fight("map: mind, distance: 5", "weapons: [bomb]}, {at: Blue", "");
    play_commands(fight, "attack Blue", "hit=10 location=60 damage=1 location=60 damage=2");
    expect_number(field_of(fight, "Red 2", "wounds"), 6);
    expect_number(field_of(fight, "Blue", "wounds"), 5);
}

Test(wfrp, snare)
{
    Fixture *fight = begun_fight("map: mind, distance: 4", "weapons: [net]", "");
    play_commands(fight, "attack Blue; end", "hit=10 snare=31");
    expect_number(field_of(fight, "Blue", "wounds"), 10);
    expect_refused(fight, "move to Red", "snare");
    play_commands(fight, "break free", "snare=30");
    expect_number(field_of(fight, "Blue", "entangled"), false);
    fight = begun_fight("map: mind, distance: 4", "weapons: [net]", "");
    play_commands(fight, "attack Blue", "hit=10 snare=30");
    expect_number(field_of(fight, "Blue", "entangled"), false);
}

Test(wfrp, ammunition)
{
    Fixture *fight = begun_fight("distance: 20", "weapons: [bow], ammunition: {arrows: 1}", "");
    play_commands(fight, "attack Blue; end; end", "hit=99");
    expect_refused(fight, "reload", "ammunition");
    fight = begun_fight("distance: 20", "weapons: [bow]", "");
    play_commands(fight, "attack Blue; reload; end; attack Blue", "hit=99 hit=99");
    expect_contains(fixture_refused(scenario_with("", "ammunition: {bolts: 3}", "")).message,
                    "no weapon that uses");
}
