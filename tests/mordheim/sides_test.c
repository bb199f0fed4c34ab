/* Melees of three or more sides, with no table. */
#include "mordheim/melees.h"
#include "mordheim/state/state.h"

#define RED "{name: Red, profile: I5, weapons: [hand weapon]}"
#define BLUE "{name: Blue, profile: I4, weapons: [hand weapon]}"
#define GREEN "{name: Green, profile: I3, weapons: [hand weapon]}"

/* Each argument is a side's keys. */
static Fixture *three(const char *reds, const char *blues, const char *greens)
{
    return fixture_new(arena_format(
        test_arena(),
        "game: mordheim\nsides: [{name: Reds, %s}, {name: Blues, %s}, {name: Greens, %s}]", reds,
        blues, greens));
}

static Fixture *each_for_himself(void)
{
    return three("fighters: [" RED "]", "fighters: [" BLUE "]", "fighters: [" GREEN "]");
}

static const char *active(Fixture *fixture)
{
    return mh_active_side(&fixture->cx)->name;
}

Test(sides, turns_go_round_and_everybody_fights_in_each)
{
    static const char *const TURNS[] = {"Reds", "Blues", "Greens", "Reds"};
    Fixture *fixture = each_for_himself();
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        cr_expect_str_eq(active(fixture), TURNS[i]);
        play_round(fixture, "Red.hit=1 Blue.hit=1 Green.hit=1");
    }
}

Test(sides, one_that_is_gone_takes_no_turn_and_the_last_wins)
{
    Fixture *fixture = each_for_himself();
    play_round(fixture, "Red.hit=4 wound=4 injury=6 Green.hit=1");
    expect_status(fixture, "Blue", "out");
    cr_expect_str_eq(active(fixture), "Greens");
    play_round(fixture, "Red.hit=1 Green.hit=4 wound=4 injury=6");
    cr_expect_eq(fixture->last_step, STEP_ENDS_FIGHT);
    cr_expect_eq(result_of(&fixture->cx).winners, side_set_of(2));
}

Test(sides, one_that_the_gm_removes_loses_the_turn_that_was_to_begin)
{
    Fixture *fixture = each_for_himself();
    set_field(fixture, "Red", "status", "out");
    play_round(fixture, "Blue.hit=1 Green.hit=1");
    expect_lacks(story_text(fixture), "The turn of Reds");
    cr_expect_str_eq(active(fixture), "Greens");
}

Test(sides, allies_charge_together_and_win_together)
{
    Fixture *fixture =
        three("fighters: [" RED "]", "team: Law, charges: true, fighters: [" BLUE "]",
              "team: Law, charges: true, fighters: [" GREEN "]");
    cr_expect_str_eq(active(fixture), "Blues");
    play_round(fixture, "Blue.hit=1 Green.hit=4 wound=4 injury=6");
    expect_status(fixture, "Red", "out");
    cr_expect_eq(result_of(&fixture->cx).winners, side_set_of(1) | side_set_of(2));
}

Test(sides, an_ally_is_no_target)
{
    Fixture *fixture = three("team: Law, fighters: [" RED "]", "team: Law, fighters: [" BLUE "]",
                             "fighters: [{name: Green, count: 2}]");
    play_commands(fixture, "", "");
    cr_expect_str_eq(choices_open(fixture), "attack Green 1 | attack Green 2");
    expect_contains(refusal_of(fixture, "attack Blue").message, "no enemy");
}

Test(sides, a_fearsome_ally_of_the_first_charger_is_feared)
{
    Fixture *fixture = three("team: Law, charges: true, fighters: [" RED "]",
                             "team: Law, charges: true, fighters: [{name: Blue, skills: [fear]}]",
                             "fighters: [" GREEN "]");
    play_step(fixture, "");
    play_step(fixture, "Green.fear=6 Green.fear=6");
    cr_expect(field_of(fixture, "Green", "afraid"));
}

Test(sides, a_stalemate_needs_every_side_to_be_harmless)
{
#define WEAK(name) "fighters: [{name: " name ", profile: S1 T5}]"
    Fixture *stuck = three(WEAK("Red"), WEAK("Blue"), WEAK("Green"));
    Fixture *open = three(WEAK("Red"), WEAK("Blue"), "fighters: [{name: Green, profile: T5}]");
    cr_expect(stuck->cx.setup->game->play.is_stalemate(&stuck->cx));
    cr_expect_not(open->cx.setup->game->play.is_stalemate(&open->cx));
}

Test(sides, a_melee_keeps_no_record_of_them)
{
    const Context *cx = &duel("house", "", "")->cx;
    cr_expect_eq(cx->setup->state_size, sizeof(FightState) + 2 * (sizeof(Fighter) + sizeof(Fall)) +
                                            sizeof(Blow) * (size_t)mh_muster(cx)->blow_count);
}
