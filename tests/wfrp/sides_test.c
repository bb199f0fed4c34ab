/* Three to eight sides, teams, and those who join a fight or change sides in it. */
#include "engine/snapshot.h"
#include "wfrp/actions/actions.h"
#include "wfrp/fights.h"
#include "wfrp/ground/map/map.h"

#define TWO "}, {"
#define YARD "map: ['.....', '.....', '.....', '.....', '.....']"

static Fixture *begun(const char *scenario)
{
    Fixture *fight = fixture_new(scenario);
    play_commands(fight, "", "");
    return fight;
}

static int number_to_hit_blue(const char *scenario)
{
    Fixture *fight = begun(scenario);
    play_commands(fight, "attack Blue", "hit=95");
    return needed_for(fight, "hit");
}

Test(wfrp_sides, allies_outnumber_together_and_a_third_party_counts_for_neither)
{
    expect_number(number_to_hit_blue(SIDES_WITH("", "---", "")), 40);
    expect_number(number_to_hit_blue(SIDES_WITH("", "a-a", "")), 50);
    expect_number(number_to_hit_blue(SIDES_WITH("", "a-aa", "")), 60);
    expect_number(number_to_hit_blue(SIDES_WITH("", "abab", "")), 40);
    expect_number(number_to_hit_blue(SIDES_WITH("", "---", TWO, "", TWO TWO)), 50);
}

Test(wfrp_sides, on_a_map_only_those_at_hand_outnumber)
{
    expect_number(number_to_hit_blue(SIDES_WITH(YARD, "a-a", "at: B2", "at: C2", "at: D2")), 50);
    expect_number(number_to_hit_blue(SIDES_WITH(YARD, "a-a", "at: B2", "at: C2", "at: E2")), 40);
    expect_number(number_to_hit_blue(SIDES_WITH(YARD, "---", "at: B2", "at: C2", "at: D2")), 40);
    expect_number(
        number_to_hit_blue(SIDES_WITH(YARD, "a-a-", "at: B2", "at: C2", "at: D2", "at: A2")), 50);
    expect_number(
        number_to_hit_blue(SIDES_WITH(YARD, "abab", "at: B2", "at: C2", "at: D2", "at: A2")), 40);
}

Test(wfrp_sides, a_shot_at_one_who_fights_a_third_side_goes_into_a_melee)
{
    const char *archer = "at: A1, weapons: [bow]";
    expect_number(number_to_hit_blue(SIDES_WITH(YARD, "---", archer, "at: D1", "at: E1")), 20);
    expect_number(number_to_hit_blue(SIDES_WITH(YARD, "-bb", archer, "at: D1", "at: E1")), 40);
}

Test(wfrp_sides, an_ally_is_no_target)
{
    Fixture *fight = begun(SIDES_WITH("", "aa-", "orders: {target: first}"));
    expect_contains(refusal_of(fight, "attack Blue").message, "same side");
    play_commands(fight, "auto; auto", "hit=95");
    expect_contains(story_text(fight), "Red attacks Green");
}

Test(wfrp_sides, the_fight_goes_on_until_one_team_is_left)
{
    Fixture *fight = begun(SIDES_WITH("rules: {criticals: out}", "a--a", ""));
    const GamePlay *play = &fight->cx.setup->game->play;
    rule(fight, "damage Blue 20", "");
    cr_expect(!is_over(&fight->cx));
    expect_number(play->sides_left(&fight->cx), 1 + 4 + 8);
    rule(fight, "damage Green 20", "");
    cr_expect(is_over(&fight->cx));
    expect_number(play->sides_left(&fight->cx), 1 + 8);
}

Test(wfrp_sides, spread_pairs_each_side_off_with_the_next)
{
    Fixture *fight = fixture_new(SIDES_WITH("", "---", ""));
    expect_text(field_text(fight, "Red", "target"), "Blue");
    expect_text(field_text(fight, "Blue", "target"), "Green");
    expect_text(field_text(fight, "Green", "target"), "Red");
    fight = fixture_new(SIDES_WITH("", "abab", ""));
    expect_text(field_text(fight, "Green", "target"), "Gold");
    expect_text(field_text(fight, "Gold", "target"), "Green");
}

Test(wfrp_sides, every_enemy_side_has_its_free_attack_and_no_ally)
{
    Fixture *fight = begun(SIDES_WITH(YARD, "a-a-", "at: B2", "at: A1", "at: A2", "at: A3"));
    play_commands(fight, "move E2", "Blue.hit=95 Gold.hit=95");
    expect_text(shown(fight, "Red", "at"), "E2");
}

Test(wfrp_sides, he_passes_through_an_ally_but_not_a_third_side)
{
    Fixture *fight = begun(SIDES_WITH("map: ['......']", "aa-", "at: A1", "at: B1", "at: F1"));
    play_commands(fight, "move C1", "");
    expect_text(shown(fight, "Red", "at"), "C1");
    expect_refused(begun(SIDES_WITH("map: ['......']", "---", "at: A1", "at: B1", "at: F1")),
                   "move C1", "move");
}

Test(wfrp_sides, he_fears_a_third_side_but_not_an_ally)
{
    const char *waits = "orders: {turn: []}";
    play_turn(fixture_new(SIDES_WITH("", "---", waits, "", "talents: [frightening]")), "fear=95");
    play_turn(fixture_new(SIDES_WITH("", "a-a", waits, "", "talents: [frightening]")), "");
}

Test(wfrp_sides, he_flees_at_the_losses_of_his_own_side_only)
{
    Fixture *fight = fixture_new(SIDES_WITH("", "a-a", "orders: {flee: 1}", "", "status: dead"));
    play_turn(fight, "hit=95");
    expect_text(field_text(fight, "Red", "status"), "standing");
}

Test(wfrp_sides, an_ally_may_be_healed_and_lets_himself_be_touched)
{
    const char *spell = "define: {spells: {bless: {casting number: 3, time: half, range: touch, "
                        "effect: is blessed}}}";
    const char *priest = "skills: [heal], spells: [bless], profile: {Mag: 1}";
    Fixture *fight =
        begun(SIDES_WITH(spell, "a-a", priest, "conditions: [lame]", "conditions: [lame]"));
    expect_contains(choices_open(fight), "heal on Green");
    cr_expect(strstr(choices_open(fight), "heal on Blue") == NULL);
    play_commands(fight, "cast bless at Green", "cast=9");
    play_commands(begun(SIDES_WITH(spell, "a-a", priest)), "cast bless at Blue", "cast=9 hit=95");
}

static int squares_between(const Context *cx, int side, int other)
{
    int squares = MAX_MAP_SIDE;
    EACH_OF (who, &cx->setup->sides[side])
        EACH_OF (whom, &cx->setup->sides[other])
            squares = least(squares, squares_apart(cx, who, whom));
    return squares;
}

Test(wfrp_sides, at_a_distance_each_side_is_that_far_from_both_neighbours)
{
    for (int count = 3; count <= MAX_SIDES; count++) {
        for (int size = 1; size <= 6; size += 5) {
            const char *side = size == 1 ? "" : "count: 6";
            const Context *cx =
                &fixture_new(SIDES_WITH("distance: 22", &"--------"[MAX_SIDES - count], side, side,
                                        side, side, side, side, side, side))
                     ->cx;
            for (int a = 0; a < count; a++) {
                expect_number(squares_between(cx, a, (a + 1) % count), 11);
                for (int b = 0; b < a; b++)
                    cr_expect_geq(squares_between(cx, a, b), 11);
            }
        }
    }
    expect_contains(fixture_refused(SIDES_WITH("distance: 200", "--------", "")).message,
                    "over the limit of 200");
}

Test(wfrp_sides, the_pictures_tell_eight_sides_apart)
{
    Fixture *fight = fixture_new(SIDES_WITH("distance: 4", "--------", ""));
    Text text = {.arena = test_arena()};
    Text svg = {.arena = test_arena()};
    fight->cx.setup->game->views.draw(&fight->cx, &text);
    fight->cx.setup->game->views.draw_svg(&fight->cx, &svg);
    expect_contains(text_string(&text), "Whites");
    expect_contains(text_string(&svg), "White (Whites)");
    const char *fills[MAX_SIDES];
    const char *at = text_string(&svg);
    for (int side = 0; side < MAX_SIDES; side++) {
        fills[side] = at = strstr(strstr(at, "<circle"), "fill=");
        for (int other = 0; other < side; other++)
            cr_expect(strncmp(fills[side], fills[other], strlen("fill='#123456")) != 0);
    }
}

/* As the referee does it: the same fight, by its names, under another scenario. */
static Fixture *going_on_under(const Fixture *fight, const char *scenario)
{
    Fixture *next = fixture_new(scenario);
    Report report = {.arena = test_arena()};
    const void *state = snapshot_restore(test_arena(), next->cx.setup,
                                         snapshot_take(test_arena(), &fight->cx), &report);
    cr_assert(state != NULL, "%s", report.message);
    memcpy(next->cx.state, state, next->cx.setup->state_size);
    return next;
}

Test(wfrp_sides, a_side_that_joins_moves_nobody_and_takes_its_turn)
{
    Fixture *before = begun(SIDES_WITH("distance: 20", "--", ""));
    Fixture *fight =
        going_on_under(before, SIDES_WITH("distance: 20", "---", "", "", "latecomer: true"));
    expect_text(shown(fight, "Red", "at"), shown(before, "Red", "at"));
    expect_text(shown(fight, "Blue", "at"), shown(before, "Blue", "at"));
    play_commands(fight, "end; end", "");
    expect_text(asked(fight), "Green action");
}

Test(wfrp_sides, a_feint_and_a_pairing_end_when_the_foe_becomes_a_friend)
{
    Fixture *fight = begun(SIDES_WITH("", "---", ""));
    play_commands(fight, "feint Blue", "1 95");
    expect_text(field_text(fight, "Red", "feinted"), "Blue");
    fight = going_on_under(fight, SIDES_WITH("", "aa-", ""));
    expect_number(field_of(fight, "Red", "feinted"), 0);
    expect_number(field_of(fight, "Red", "target"), 0);
}

Test(wfrp_sides, a_swift_attack_turns_from_a_new_friend)
{
    const char *swift = "profile: {A: 2}, orders: {turn: [swift attack Blue]}";
    Fixture *fight = begun(SIDES_WITH("", "---", swift));
    play_step(fight, "hit=95");
    fight = going_on_under(fight, SIDES_WITH("", "aa-", swift));
    play_step(fight, "hit=95");
    expect_contains(story_text(fight), "swift attack on Green");
}

Test(wfrp_sides, a_charge_at_a_new_friend_is_called_off)
{
    const char *charger = "at: B1, orders: {turn: [charge Blue]}";
    Fixture *fight = begun(SIDES_WITH(YARD, "---", charger, "at: E1", "at: A1"));
    play_step(fight, "");
    expect_number(fight_of(&fight->cx)->underway.verb, VERB_CHARGE);
    fight = going_on_under(fight, SIDES_WITH(YARD, "aa-", charger, "at: E1", "at: A1"));
    expect_number(fight_of(&fight->cx)->underway.verb, NO_VERB);
}

Test(wfrp_sides, a_rider_who_changes_sides_is_on_foot)
{
    Fixture *fight = begun(SIDES_WITH(YARD, "--", "mount: Horse}, {name: Horse"));
    fight = going_on_under(fight, SIDES_WITH(YARD, "--", "name: Horse", "}, {name: Red"));
    expect_number(field_of(fight, "Red", "mount"), 0);
    expect_number(
        squares_apart(&fight->cx, fighter_index(fight, "Red"), fighter_index(fight, "Horse")), 1);
}
