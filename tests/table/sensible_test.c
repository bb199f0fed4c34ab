/* The default orders play as a careful player would. */
#include "odds/odds.h"
#include "table/battles.h"

#define WALL "{kind: wall, at: [3, 11], size: [4, 0.5], height: 3}"

/* The first side's whole movement phase, by its orders. */
static Fixture *moved(Fixture *fixture)
{
    Context cx = quietly(&new_turn(fixture)->cx);
    while (mh_fight(&cx)->phase == PHASE_MOVEMENT)
        cx.setup->game->play.step(&cx);
    return fixture;
}

static int gap(Fixture *fixture, const char *one, const char *other)
{
    return mh_distance(model_of(fixture, one)->at, model_of(fixture, other)->at);
}

Test(sensible, he_stops_short_of_a_charge_that_would_hurt)
{
    const char *orc = "{name: Orc, at: [5, 20], profile: S4 A2}";
    int short_of = gap(moved(battle("", "{name: Ann, at: [5, 5]}", orc)), "Ann", "Orc");
    cr_expect(short_of > 8 * ONE_INCH && short_of < 11 * ONE_INCH, "%d", short_of);
    cr_expect_lt(
        gap(moved(battle("", "{name: Ann, at: [5, 5], orders: {style: rush}}", orc)), "Ann", "Orc"),
        8 * ONE_INCH);
}

Test(sensible, he_gives_ground_to_a_faster_enemy_whom_he_cannot_reach)
{
    Fixture *fixture = moved(
        battle("", "{name: Ann, at: [5, 10]}", "{name: Rat, at: [5, 21], profile: M6 S4 A2}"));
    cr_expect_gt(gap(fixture, "Ann", "Rat"), 12 * ONE_INCH);
}

Test(sensible, an_archer_does_not_charge_with_his_dagger)
{
    Fixture *fixture = moved(battle("", "{name: Ann, at: [5, 10], weapons: [dagger, bow]}",
                                    "{name: Orc, at: [5, 18], profile: WS4 S4 A2}"));
    cr_expect_gt(gap(fixture, "Ann", "Orc"), 8 * ONE_INCH);
    cr_expect_eq(model_of(fixture, "Ann")->moved, MOVED_WALKED, "so that he can still shoot");
}

Test(sensible, one_man_is_enough_for_a_stunned_enemy)
{
    Fixture *fixture = moved(
        battle("", "{name: Ann, at: [5, 5]}, {name: Bob, at: [7, 5]}, {name: Cid, at: [9, 5]}",
               "{name: Prey, at: [5, 9], status: stunned}, {name: Orc, at: [10, 11]}"));
    cr_expect_eq(mh_contact_count(&fixture->cx, 3), 1);
    cr_expect_eq(mh_contact_count(&fixture->cx, 4), 2);
}

Test(sensible, he_hides_from_archers_when_he_has_no_shot)
{
    const char *ann = "{name: Ann, at: [5, 10], orders: {style: hold}}";
    Fixture *fixture = moved(battle(WALL, ann, "{name: Elf, at: [5, 25], weapons: [bow]}"));
    cr_expect(model_of(fixture, "Ann")->hidden);
    expect_point(model_of(fixture, "Ann")->at, 5, 10, 0);
    cr_expect_not(model_of(moved(battle(WALL, ann, "{name: Orc, at: [5, 25]}")), "Ann")->hidden);
}

Test(sensible, whoever_outshoots_the_enemy_lets_him_come)
{
    const char *archer = "{name: Ann, at: [5, 5], weapons: [crossbow]}";
    const char *fighter = "{name: Orc, at: [5, 33]}";
    expect_point(model_of(moved(battle("", archer, fighter)), "Ann")->at, 5, 5, 0);
    cr_expect_eq(model_of(moved(battle("", fighter, archer)), "Orc")->moved, MOVED_RAN);
}

Test(sensible, a_quick_leader_does_not_outrun_his_men)
{
    Fixture *fixture = moved(
        battle("",
               "{name: Ann, at: [9, 5], profile: M6, skills: [leader]}, {name: Bob, at: [7, 5]},"
               "{name: Cid, at: [11, 5]}, {name: Dan, at: [13, 5]}",
               "{name: Orc, at: [9, 40]}"));
    cr_expect_geq(gap(fixture, "Ann", "Orc") + ONE_INCH, gap(fixture, "Bob", "Orc"));
    cr_expect_lt(gap(fixture, "Bob", "Orc"), 30 * ONE_INCH);
}

static const char *warband(const char *name, const char *orders)
{
    return arena_format(
        test_arena(),
        "{name: %s, orders: %s, fighters: ["
        "{name: %s captain, profile: WS4 I4 Ld8, skills: [leader], weapons: [sword]},"
        "{name: %s man, count: 5, weapons: [club, dagger]},"
        "{name: %s bow, count: 2, weapons: [bow]}]},",
        name, orders, name, name, name);
}

static Odds mirror_match(const char *orders, int battles)
{
    Fixture *fixture =
        brawl("table: ruins",
              arena_format(test_arena(), "%s%s", warband("Red", "{}"), warband("Blue", orders)));
    Position position = position_at_start(test_arena(), fixture->cx.setup);
    Odds odds;
    OddsOptions options = {ODDS_SIMULATED, .trials = (uint64_t)battles, .seed = 1};
    cr_assert(odds_of(test_arena(), &position, &options, &odds, &(Report){.arena = test_arena()}));
    return odds;
}

Test(sensible, they_beat_a_rush)
{
    cr_expect_gt(mirror_match("{style: rush}", 100).results[0], 0.6);
}

Test(sensible, patient_sides_still_come_to_blows)
{
    cr_expect_eq(mirror_match("{style: sensible}", 20).results[UNDECIDED], 0);
    cr_expect_eq(mirror_match("{style: hold}", 20).results[UNDECIDED], 0);
}

Test(sensible, a_warband_with_no_missiles_does_not_wait_to_be_shot)
{
    const char *bows = "{name: Bow, count: 3, at: [[3, 20], [5, 20], [7, 20]], profile: BS4, "
                       "weapons: [sword, dagger, long bow]}";
    Fixture *fixture = moved(battle("", "{name: Ann, at: [5, 10], weapons: [sword]}", bows));
    cr_expect_lt(gap(fixture, "Ann", "Bow 2"), 8 * ONE_INCH);
}
