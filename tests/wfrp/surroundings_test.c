/* Sight, range, cover, light and flight, on a map and in the mind. */
#include <stdlib.h>

#include "wfrp/fights.h"

#define MIND "map: mind"
#define BOW "weapons: [bow]"
#define LANE "map: ['..........']"

static int number_for(Fixture *fight, const char *commands)
{
    play_commands(fight, commands, "hit=95");
    return needed_for(fight, "hit");
}

static int shot_at(const char *keys, const char *red, const char *blue)
{
    return number_for(begun_fight(keys, red, blue), "attack Blue");
}

Test(wfrp, missile_extreme)
{
    const char *grounds[] = {"distance: 60", MIND ", distance: 96"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Fixture *fight = begun_fight(grounds[i], BOW ", talents: [sharpshooter]", "");
        expect_refused(fight, "attack Blue", "missile.extreme");
        expect_number(number_for(fight, "aim; attack Blue"), 10);
    }
    expect_refused(begun_fight(MIND ", distance: 97", BOW, ""), "attack Blue", "attack.hit");
    expect_refused(begun_fight(MIND ", distance: 9", "weapons: [throwing axe]", ""), "attack Blue",
                   "attack.hit");
}

Test(wfrp_sight, a_fighter_who_stands_in_the_way_blocks_a_missile)
{
    const char *wizard = "profile: {Mag: 1}, spells: [magic dart], at: A1";
    expect_refused(begun_fight(LANE, BOW ", at: A1}, {at: C1", "at: H1"), "attack Blue",
                   "map.sight");
    expect_refused(begun_fight(LANE, wizard, "at: H1}, {at: E1"), "cast magic dart at Blue",
                   "map.sight");
    expect_number(shot_at(LANE, BOW ", at: A1}, {at: C1, conditions: [prone]", "at: H1"), 40);
    expect_number(shot_at("map: ['2.........']", BOW ", at: A1}, {at: C1", "at: H1"), 40);
}

Test(wfrp_sight, an_archer_steps_aside_for_a_clear_shot)
{
    Fixture *fight =
        fight_with("map: ['........', '........']", BOW ", at: A1}, {at: B1", "at: H1");
    play_turn(fight, "hit=95");
    expect_text(shown(fight, "Red", "at"), "A2");
}

Test(wfrp_sight, nobody_fears_what_he_has_not_seen)
{
    const char *ghost = "talents: [frightening], at: E1";
    Fixture *fight = begun_fight("map: ['..#..', '..#..', '.....']", "at: A1", ghost);
    play_commands(fight, "move D3; end; end", "Red.fear=40");
    expect_number(count_events(fight, "fear"), 1);
    expect_text(asked(begun_fight(MIND ", light: dark", "", "talents: [frightening]")),
                "Red action");
}

Test(wfrp, cover)
{
    expect_number(shot_at(MIND, BOW, "cover: light"), 30);
    expect_number(shot_at("distance: 10", BOW, "cover: heavy"), 20);
    expect_number(shot_at("map: ['....+']", BOW ", at: A1", "at: E1"), 20);
    expect_number(shot_at(MIND, "weapons: [pistol]", "cover: heavy, at: Red"), 40);
    expect_refused(begun_fight(MIND, BOW, "cover: full"), "attack Blue", "cover");
    Fixture *fight = begun_fight(MIND, BOW, "");
    rule(fight, "cover Blues", "");
    expect_contains(drawn(fight), "In heavy cover: Blue.");
    expect_number(number_for(fight, "end; move 1 away; end; attack Blue"), 40);
}

Test(wfrp, light)
{
    expect_number(shot_at(MIND ", light: dim", BOW, ""), 30);
    expect_number(shot_at(MIND ", light: dim", "", "at: Red"), 40);
    expect_number(shot_at("distance: 2, light: dark", "", ""), 20);
    expect_number(shot_at(MIND ", distance: 4, light: dark", BOW, ""), 20);
    Fixture *fight = begun_fight(MIND ", distance: 5", BOW, "");
    rule(fight, "light dark", "");
    play_commands(fight, "", "");
    expect_refused(fight, "attack Blue", "light");
    expect_contains(drawn(fight), "It is dark.");
}

Test(wfrp_light, a_torch_lights_all_within_10_yards)
{
    expect_number(shot_at(MIND ", light: pitch dark", BOW ", torch: true", ""), 40);
    Fixture *fight = begun_fight(MIND ", distance: 11, light: dark", BOW ", torch: true", BOW);
    expect_refused(fight, "attack Blue", "light");
    expect_number(number_for(fight, "end; attack Red"), 40);
    rule(fight, "torch Red out", "");
    expect_lacks(drawn(fight), "torch");
}

Test(wfrp_light, night_vision_sees_30_yards_unless_it_is_pitch_dark)
{
    const char *elf = "weapons: [elfbow], talents: [night vision]";
    expect_number(shot_at(MIND ", light: dark, distance: 30", elf, ""), 40);
    expect_number(shot_at("light: dim, distance: 32", elf, ""), 30);
    expect_refused(begun_fight(MIND ", light: dark, distance: 31", elf, ""), "attack Blue",
                   "light");
    expect_refused(begun_fight(MIND ", light: pitch dark", elf, ""), "attack Blue", "light");
}

#define FLIER "talents: [flier], flying_movement: 8"

Test(wfrp, flight)
{
    expect_refused(begun_fight(MIND, "talents: [hoverer]", ""), "fly up", "flight");
    expect_contains(fixture_refused(scenario_with(MIND, "aloft: true", "")).message, "flier");
    const char *grounds[] = {MIND ", distance: 16", "distance: 16"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Fixture *fight = begun_fight(grounds[i], FLIER, "}, {" BOW);
        play_commands(fight, "fly up; end", "");
        expect_contains(drawn(fight), "Aloft: Red.");
        expect_refused(fight, "charge Red", "flight");
        expect_number(number_for(fight, "end; attack Red"), 20);
        expect_number(number_for(fight, "end; charge Blue"), 50);
        expect_lacks(drawn(fight), "Aloft");
        play_commands(fight, "attack Red", "Blue.hit=99");
    }
}

Test(wfrp_flight, one_who_is_aloft_must_move_or_fall)
{
    Fixture *fight = begun_fight(MIND, FLIER ", aloft: true", "");
    play_commands(fight, "aim; end; end", "");
    expect_contains(story_text(fight), "Red flies round in the air");
    play_commands(fight, "defensive stance", "damage=1");
    expect_number(value_told(fight, "fall"), 10);
    fight = fight_with(MIND, FLIER ", aloft: true, " BOW, "");
    play_turn(fight, "");
    expect_contains(drawn(fight), "Aloft: Red.");
}

Test(wfrp_flight, taking_off_gives_a_free_attack_unless_he_disengages)
{
    const char *grounds[] = {MIND ", distance: 0", "distance: 2"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        Fixture *fight = begun_fight(grounds[i], FLIER, "");
        play_commands(fight, "fly up; end", "Blue.hit=99");
        expect_refused(fight, "attack Red", "standard attack");
        fight = begun_fight(grounds[i], FLIER, FLIER);
        play_commands(fight, "disengage up; move to Red; attack Red", "hit=99");
        expect_contains(drawn(fight), "Aloft: Red and Blue.");
    }
}

Test(wfrp_flight, wings_pass_over_bad_ground_but_not_walls)
{
    const char *wisp = "talents: [hoverer], flying_movement: 6";
    Fixture *fight = begun_fight("map: ['.~~__~..']", FLIER ", at: A1", "at: H1");
    play_commands(fight, "move to Blue", "");
    expect_text(shown(fight, "Red", "at"), "G1");
    expect_refused(begun_fight("map: ['.#..']", FLIER ", at: A1", "at: D1"), "move C1", "move");
    fight = begun_fight(MIND ", terrain: difficult, distance: 24", wisp, "");
    expect_number(number_for(fight, "charge Blue"), 50);
}

Test(wfrp_sight, rows_can_ask_about_darkness_cover_and_height)
{
    const char *rows = "define: {everybody: [{roll: hit, add: +1, if: in the dark}, {roll: hit, "
                       "add: +2, if: in cover}, {roll: hit, add: +4, if: aloft}]}, map: mind";
    const char *dark = arena_format(test_arena(), "%s, light: dark, distance: 4", rows);
    expect_number(shot_at(rows, BOW, ""), 40);
    expect_number(shot_at(dark, BOW, ""), 21);
    expect_number(shot_at(rows, BOW ", cover: light", ""), 42);
    expect_number(shot_at(rows, BOW ", aloft: true, " FLIER, ""), 44);
}

#define BLAST                                                                                 \
    "define: {spells: {blast: {casting number: 3, range: 30, damage: 0, area: 3}, "           \
    "gloom: {casting number: 3, range: 30, area: 3, affects: enemy, rules: [{stat: WS, add: " \
    "-10}]}}}, "
#define CASTER "profile: {Mag: 1}, spells: [blast, gloom]"

Test(wfrp, cast_area)
{
    const char *thrice = "cast=9 50 5 50 5 50 5";
    Fixture *fight = begun_fight(BLAST MIND, CASTER "}, {at: Blue", "}, {at: 13}, {at: 14");
    play_commands(fight, "cast blast at Blue", thrice);
    expect_number(field_of(fight, "Red 2", "wounds"), 8);
    expect_number(field_of(fight, "Blue 2", "wounds"), 8);
    expect_number(field_of(fight, "Blue 3", "wounds"), 10);
    fight = begun_fight(BLAST LANE, CASTER ", at: A1", "at: F1}, {at: G1}, {at: H1");
    play_commands(fight, "cast blast at Blue", "cast=9 50 5 50 5");
    expect_number(field_of(fight, "Blue 3", "wounds"), 10);
    fight = begun_fight(BLAST MIND, CASTER "}, {at: Blue", "}, {at: Red 2");
    play_commands(fight, "cast gloom at Blue", "cast=9");
    expect_number(number_for(fight, "end; attack Blue"), 30);
    expect_number(number_for(fight, "end; end; attack Red 2"), 40);
    fight = fight_with(BLAST MIND, "profile: {Mag: 1}, spells: [blast]}, {at: Blue", "");
    play_step(fight, "");
    play_step(fight, "");
    expect_lacks(story_text(fight), "casts");
}

Test(wfrp, map_ring)
{
    Fixture *listed = fixture_new(SIDES_WITH("distance: 20", "---", ""));
    Fixture *turned = fixture_new(SIDES_WITH("distance: 20", "---", "", "initiative: 50"));
    play_commands(listed, "", "");
    play_commands(turned, "", "");
    expect_text(shown(turned, "Blue", "at"), shown(listed, "Red", "at"));
    expect_text(shown(turned, "Green", "at"), shown(listed, "Blue", "at"));
    expect_text(shown(turned, "Red", "at"), shown(listed, "Green", "at"));
}

Test(wfrp_ring, three_equal_sides_have_equal_chances)
{
    const char *three = "count: 3, profile: WS40 S30 T30 Ag30 W4, weapons: [sword]";
    const char *grounds[] = {"", "map: mind,"};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        put_file(
            "s.yaml",
            arena_format(test_arena(),
                         "{game: wfrp2e, %s distance: 20, sides: [{fighters: [{name: A, %s}]}, "
                         "{fighters: [{name: B, %s}]}, {fighters: [{name: C, %s}]}]}",
                         grounds[i], three, three, three));
        const Node *odds =
            RUN_OK("odds", "s.yaml", "--simulate", "4000", "--seed", "1", "--json").json;
        EACH_NODE (result, node_get(odds, "sides"))
            cr_expect_float_eq(strtod(node_text(result, "win"), NULL), 1.0 / 3, 0.03, "%s %s",
                               grounds[i], node_text(result, "win"));
    }
}
