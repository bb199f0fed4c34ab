/* Moving, charging, jumping, forcing back and riding, on a map. */
#include "wfrp/fights.h"

#define MEADOW "map: ['..............', '..............', '..............']"

Test(wfrp, move)
{
    expect_refused(begun_fight("", "", ""), "move C3", "move");
    Fixture *fight = begun_fight(MEADOW, "at: A1", "at: N3");
    expect_refused(fight, "move F1", "move");
    cr_expect_eq(refusal_of(fight, "move O1").status, FRAY_BAD_INPUT);
    play_commands(fight, "move E3; move to Blue; move to Red; move away", "Red.hit=99");
    expect_text(shown(fight, "Red", "at"), "I3");
    expect_number(count_events(fight, "hit"), 1);
}

Test(wfrp, move_gives_a_free_attack_to_each_enemy_whose_side_he_leaves)
{
    Fixture *fight = begun_fight(MEADOW, "at: C2", "at: D2}, {at: D3}, {at: B1");
    play_commands(fight, "move A2", "Blue.hit=99 \"Blue 2\".hit=1 damage=3");
    expect_text(shown(fight, "Red", "at"), "A2");
    expect_number(field_of(fight, "Red", "wounds"), 7);
    fight = begun_fight(MEADOW, "at: C2, wounds: 0", "at: D2");
    play_commands(fight, "move A2", "hit=6 damage=1 critical=5");
    expect_text(shown(fight, "Red", "at"), "C2");
    expect_number(field_of(fight, "Red", "reeling"), 2);
}

Test(wfrp, map_ground)
{
    Fixture *fight =
        begun_fight("map: ['.#..._', '.#....', '.~~...']", "at: A1}, {at: A2", "at: F3");
    expect_refused(fight, "move B1", "move");
    expect_refused(fight, "move A2", "move");
    expect_refused(fight, "move F1", "move");
    expect_refused(fight, "move C1", "move");
    expect_refused(fight, "move C3", "move");
    play_commands(fight, "move C2", "");
    expect_refused(begun_fight("map: ['.#.', '#..']", "at: A1", "at: C1"), "move B2", "move");
    expect_refused(begun_fight("map: ['....']", "at: A1", "at: B1"), "disengage C1", "disengage");
    expect_refused(begun_fight("map: ['.2..']", "at: A1", "at: D1"), "move B1", "move");
}

Test(wfrp, a_move_to_a_fighter_goes_round_walls)
{
    Fixture *fight = begun_fight("map: ['.#.', '.#.', '.#.', '.#.', '...']", "at: A1", "at: C1");
    play_commands(fight, "move to Blue", "");
    expect_text(shown(fight, "Red", "at"), "B5");
    play_commands(fight, "move to Blue", "");
    expect_text(shown(fight, "Red", "at"), "C2");
}

Test(wfrp, disengage)
{
    expect_refused(begun_fight(MEADOW, "at: A1", "at: N1"), "disengage B1", "disengage");
    Fixture *fight = begun_fight(MEADOW, "at: F1", "at: G1");
    expect_refused(fight, "disengage A1", "disengage");
    play_commands(fight, "disengage B1", "");
    expect_text(asked(fight), "Blue action");
}

Test(wfrp, run)
{
    expect_refused(begun_fight("map: ['..~....']", "at: A1", "at: G1"), "run D1", "run");
    expect_refused(begun_fight("map: ['~......']", "at: A1", "at: G1"), "run D1", "run");
    Fixture *fight = begun_fight(MEADOW, "at: A1", "at: N1}, {at: A3, weapons: [bow]");
    expect_refused(fight, "run N2", "run");
    play_commands(fight, "run M1; attack Red", "99");
    expect_number(needed_for(fight, "hit"), 60);
    play_commands(fight, "end; attack Red", "99");
    expect_contains(story_text(fight), "-20 running target");
}

Test(wfrp, charge_attack)
{
    expect_refused(begun_fight("", "", ""), "charge Blue", "charge attack");
    expect_refused(begun_fight("distance: 4", "", ""), "charge Blue", "charge attack");
    expect_refused(begun_fight("distance: 20", "", ""), "charge Blue", "charge attack");
    static const char *const legal[] = {"distance: 4, rules: book", "distance: 6", "distance: 18"};
    for (int i = 0; i < COUNT_OF(legal); i++) {
        Fixture *fight = begun_fight(legal[i], "", "");
        play_commands(fight, "charge Blue; attack Red", "Red.hit=51 Blue.hit=99");
        expect_contains(story_text(fight), "needs 50 or less: WS 40, +10 charge");
    }
}

Test(wfrp, charge_attack_ends_with_four_yards_straight)
{
    const char *corridor = "map: ['.###', '.###', '.###', '....']";
    expect_refused(begun_fight(corridor, "at: A1", "at: C4"), "charge Blue", "charge attack");
    Fixture *fight = begun_fight(corridor, "at: A1", "at: D4");
    play_commands(fight, "charge Blue", "99");
    expect_text(shown(fight, "Red", "at"), "C4");
}

Test(wfrp, attack_outnumber_on_a_map_counts_those_in_reach)
{
    Fixture *fight = begun_fight(MEADOW, "at: A2}, {at: C2}, {at: N1", "at: B2");
    play_commands(fight, "attack Blue", "99");
    expect_number(needed_for(fight, "hit"), 50);
    fight = begun_fight(MEADOW, "at: A2}, {at: C2", "at: B2}, {at: A1");
    play_commands(fight, "attack Blue", "99");
    expect_number(needed_for(fight, "hit"), 40);
    expect_refused(begun_fight(MEADOW, "at: A1", "at: C1"), "attack Blue", "standard attack");
}

Test(wfrp, maneuver)
{
    expect_refused(begun_fight("", "", ""), "maneuver Blue to C1", "maneuver");
    Fixture *fight = begun_fight("map: ['..._', '.#..']", "at: A1", "at: B1");
    expect_refused(fight, "maneuver Blue to B2", "maneuver");
    expect_refused(fight, "maneuver Blue to A1", "maneuver");
    expect_refused(fight, "maneuver Blue to D1", "maneuver");
    play_commands(fight, "maneuver Blue to C1 and follow; maneuver Blue to D1",
                  "1 99 1 99 damage=1");
    expect_text(shown(fight, "Red", "at"), "B1");
    expect_text(shown(fight, "Blue", "at"), "D1");
    expect_number(value_told(fight, "fall"), 4);
    play_commands(fight, "stand; move C1; maneuver Blue to D1", "99 99");
    expect_text(shown(fight, "Blue", "at"), "C1");
}

Test(wfrp, jump)
{
    const char *chasm = "map: ['...__...'], gap_depth: 6";
    expect_refused(begun_fight("map: ['.__...']", "at: A1", "at: F1"), "jump D1", "jump");
    Fixture *fight = begun_fight(chasm, "at: C1", "at: H1");
    expect_refused(fight, "jump B1", "jump");
    play_commands(fight, "jump F1", "jump=30");
    expect_text(shown(fight, "Red", "at"), "F1");
    expect_text(asked(fight), "Blue action");
    fight = begun_fight(chasm, "at: C1", "at: H1");
    play_commands(fight, "jump F1", "jump=69");
    expect_text(shown(fight, "Red", "at"), "F1");
    fight = begun_fight(chasm, "at: C1, talents: [swashbuckler]", "at: H1");
    play_commands(fight, "jump F1", "jump=90 damage=1");
    expect_number(value_told(fight, "fall"), 6);
    expect_text(shown(fight, "Red", "at"), "E1");
    expect_text(asked(fight), "Red action");
}

Test(wfrp, jump_down)
{
    Fixture *fight = begun_fight("map: ['7...']", "at: A1", "at: D1");
    play_commands(fight, "jump B1", "jump=30 jump=31 damage=1");
    expect_number(value_told(fight, "fall"), 4);
    fight = begun_fight("", "", "");
    play_commands(fight, "jump down 6", "1 1");
    expect_number(count_events(fight, "fall"), 0);
}

Test(wfrp, mount)
{
    Fixture *fight = begun_fight(
        MEADOW, "at: A1}, {at: A2, name: Horse, weapons: [hooves], profile: {M: 8}", "at: N1");
    expect_refused(fight, "mount Blue", "mount");
    expect_refused(fight, "dismount", "mount");
    play_commands(fight, "mount Horse; move I1", "");
    expect_text(asked(fight), "Blue action");
    expect_refused(fight, "charge Horse", "mount");
    play_commands(fight, "end; dismount; end", "");
    expect_text(asked(fight), "Horse action");
    expect_text(shown(fight, "Horse", "at"), "J1");
}

Test(wfrp, mount_gives_a_lance_its_worth_and_bolts_without_its_rider)
{
    Fixture *fight =
        begun_fight("", "weapons: [lance], mount: Red 2, wounds: 0, criticals: out}, {", "");
    play_commands(fight, "attack Blue; end; attack Red", "1 damage=2 damage=3 hit=1 damage=1");
    expect_number(field_of(fight, "Blue", "wounds"), 6);
    expect_text(field_text(fight, "Red 2", "status"), "fled");
    cr_expect_eq(fight->last_step, STEP_ENDS_FIGHT);
}

Test(wfrp, delay_until_an_enemy_is_adjacent)
{
    Fixture *fight = begun_fight("distance: 16", "", "");
    play_commands(fight, "delay until Blue is adjacent; move to Red; move to Red", "");
    expect_text(asked(fight), "Red delay");
    play_commands(fight, "attack Blue", "99");
    expect_text(asked(fight), "Red action");
}

Test(wfrp, the_map_is_drawn_with_names_as_text)
{
    Fixture *fight =
        begun_fight("map: ['.#~', '_3.']", "at: A1, name: '<b>'", "at: C2, name: Orc 1");
    Text text = {.arena = test_arena()};
    fight->cx.setup->game->views.draw(&fight->cx, &text);
    expect_contains(text_string(&text), "  #  ~\n");
    expect_contains(text_string(&text), "O1=Orc 1");
    text = (Text){.arena = test_arena()};
    fight->cx.setup->game->views.draw_svg(&fight->cx, &text);
    expect_contains(text_string(&text), "b: &#60;b&#62;");
    expect_contains(text_string(&text), ">gap<");
    expect_lacks(text_string(&text), "<b>");
}

Test(wfrp, disengage_with_no_square_goes_as_far_away_as_it_can)
{
    Fixture *fight = begun_fight("map: ['.......']", "at: F1", "at: G1");
    play_commands(fight, "disengage", "");
    expect_text(shown(fight, "Red", "at"), "B1");
}

/* The wall's only gap is in row 40, and the field is large enough to be searched by landmarks. */
Test(wfrp, a_long_way_round_is_the_shortest_too)
{
    Text map = {.arena = test_arena()};
    text_add(&map, "map: [");
    for (int y = 1; y <= 40; y++)
        text_format(&map, "'..%c.......................', ", y < 40 ? '#' : '.');
    text_add(&map, "]");
    Fixture *fight = begun_fight(text_string(&map), "at: B1", "at: D1");
    for (int turn = 0; turn < 5; turn++)
        play_commands(fight, "move to Blue; move to Blue; end", "");
    expect_text(shown(fight, "Red", "at"), "D39");
}
