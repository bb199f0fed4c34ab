/* Three or more warbands on a table: combats, allies, routs, and changes of side. */
#include "engine/snapshot.h"
#include "mordheim/actions/actions.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/rolls/dice_tests.h"
#include "mordheim/turn/turn.h"
#include "table/battles.h"

#define OPEN "table: {size: [48, 48]}"

/* One who does nothing unless he is told, or is in melee. */
#define MAN(name, keys) "{name: " name ", weapons: [hand weapon], orders: {turn: []}, " keys "}, "
#define ANN MAN("Ann", "profile: I5, at: [20, 20]")
#define BOB MAN("Bob", "profile: I4, at: [21, 20]")
#define CAT(at) MAN("Cat", "profile: I3, at: " at)
#define DAN(at) MAN("Dan", "profile: I2, at: " at)

static const char *active(Fixture *fixture)
{
    return mh_active_side(&fixture->cx)->name;
}

Test(turn_combats, are_fought_in_the_turn_of_each_side_in_them)
{
    Fixture *fixture =
        brawl(OPEN, SIDE("Reds", ANN) SIDE("Blues", BOB) SIDE("Greens", CAT("[40, 40]")));
    play_round(fixture, "Ann.hit=1 Bob.hit=1");
    play_round(fixture, "Ann.hit=1 Bob.hit=1");
    play_round(fixture, "");
    play_round(fixture, "Ann.hit=1 Bob.hit=1");
}

#define CHAIN         \
    SIDE("Reds", ANN) \
    SIDE("Blues", BOB) SIDE("Greens", CAT("[22, 20]")) SIDE("Golds", DAN("[23, 20]"))

Test(turn_combats, take_in_all_who_are_linked_and_are_finished_once_begun)
{
    play_round(brawl(OPEN, CHAIN), "Ann.hit=1 Bob.hit=1 Cat.hit=1 Dan.hit=1");
    Fixture *fixture = brawl(OPEN, CHAIN);
    play_round(fixture, "Ann.hit=1 Bob.hit=4 wound=4 injury=6 Cat.hit=1 Dan.hit=1");
    expect_status(fixture, "Ann", "out");
}

Test(turn_combats, wait_with_real_miniatures_too)
{
    Fixture *fixture =
        brawl("table: physical", SIDE("Reds", "{name: Ann}") SIDE("Blues", "{name: Bob}")
                                     SIDE("Greens", "{name: Cat}"));
    mh_make_contact(&fixture->cx, 1, 2);
    play_round(fixture, "");
    cr_expect_not(mh_is_stalemate(&fixture->cx));
    play_round(fixture, "Bob.hit=1 Cat.hit=1");
}

Test(turn_combats, one_that_the_gm_links_to_the_turn_is_fought)
{
    Fixture *fixture =
        brawl(OPEN, SIDE("Greens", CAT("[40, 40]")) SIDE("Reds", ANN) SIDE("Blues", BOB));
    mh_begin_melee(&fixture->cx);
    model_of(fixture, "Cat")->at = inches(19, 20, 0);
    mh_settle(&fixture->cx);
    play_round(fixture, "Ann.hit=1 Bob.hit=1 Cat.hit=1");
}

Test(turn_combats, only_the_third_warbands_charger_has_a_first_round)
{
    Fixture *fixture =
        brawl(OPEN, SIDE("Greens", CAT("[15, 20]")) SIDE("Reds", ANN) SIDE("Blues", BOB));
    move(new_turn(fixture), "Cat: charge Ann", "");
    cr_expect_str_eq(field_text(fixture, "Ann", "onset"), "was charged again");
    play_round(fixture, "Cat.hit=1 Ann.hit=1 Bob.hit=1");
    play_round(fixture, "Ann.hit=1 Bob.hit=1 Cat.hit=1 alone=1 alone=1");
}

Test(turn_combats, a_first_round_is_kept_until_it_is_fought)
{
    Fixture *fixture = brawl(
        OPEN, SIDE("Greens, team: Law, charges: true", CAT("[40, 40]")) SIDE("Reds", ANN) SIDE(
                  "Blues, team: Law, charges: true", MAN("Bob", "skills: [fear], at: [21, 20]")));
    play_round(fixture, "");
    play_round(fixture, "Ann.fear=1 Ann.fear=1 Bob.hit=1 Ann.hit=1");
    play_round(fixture, "Ann.hit=1 Bob.hit=1");
}

Test(first_turn, names_any_side_or_is_rolled_among_all)
{
    const char *sides =
        SIDE("Reds", "{name: Ann}") SIDE("Blues", "{name: Bob}") SIDE("Greens", "{name: Cat}");
    cr_expect_str_eq(active(brawl("table: ruins\nfirst_turn: Greens", sides)), "Greens");
    for (int face = 1; face <= 3; face++) {
        Fixture *fixture = brawl("table: ruins", sides);
        play_step(fixture, arena_format(test_arena(), "first_turn=%d", face));
        cr_expect_eq(mh_fight(&fixture->cx)->side, face - 1);
    }
}

#define SHAKEN_REDS \
    SIDE("Reds", MAN("Ann", "profile: W2, wounds: 1, at: [20, 20]") "{name: Lost, status: out}")

static void expect_reds_have_left(Fixture *fixture)
{
    const Context *cx = &fixture->cx;
    expect_status(fixture, "Ann", "routed");
    cr_expect_not(is_out(cx, 0));
    cr_expect_eq(field_of(fixture, "Ann", "wounds"), 1);
    cr_expect_not(mh_is_placed(model_of(fixture, "Ann")->at));
    cr_expect_not(mh_is_engaged(cx, fighter_index(fixture, "Bob")));
    cr_expect_eq(mh_sides_left(cx), side_set_of(1) | side_set_of(2));
    cr_expect_str_eq(active(fixture), "Blues");
}

Test(morale_rout, a_warband_leaves_while_the_others_play_on)
{
    Fixture *fixture = brawl(OPEN, SHAKEN_REDS SIDE("Blues", BOB) SIDE("Greens", CAT("[40, 40]")));
    play_round(fixture, "rout=6 rout=6");
    expect_reds_have_left(fixture);
    play_round(fixture, "");
    play_round(fixture, "");
    cr_expect_str_eq(active(fixture), "Blues");
    expect_no_move(fixture, "Bob: charge Ann", "Ann is routed");
}

Test(morale_rout, so_does_one_that_routs_by_choice)
{
    Fixture *fixture = brawl(OPEN, SHAKEN_REDS SIDE("Blues", BOB) SIDE("Greens", CAT("[40, 40]")));
    play_commands(fixture, "rout", "rout=1 rout=1");
    expect_reds_have_left(fixture);
}

Test(morale_rout, a_team_fights_on_and_wins_without_its_ally)
{
    Fixture *fixture = brawl(OPEN, SIDE("Reds, team: Law", ANN "{name: Lost, status: out}") SIDE(
                                       "Blues", BOB) SIDE("Greens, team: Law", CAT("[22, 20]")));
    play_round(fixture, "rout=6 rout=6");
    play_round(fixture, "Bob.hit=1 Cat.hit=4 wound=4 injury=6");
    cr_expect_eq(result_of(&fixture->cx).winners, side_set_of(0) | side_set_of(2));
}

static Fixture *allied(const char *reds, const char *greens, const char *blues)
{
    return brawl(OPEN, arena_format(test_arena(),
                                    SIDE("Reds, team: Law", "%s") SIDE("Greens, team: Law", "%s")
                                        SIDE("Blues", "%s"),
                                    reds, greens, blues));
}

Test(allies, are_no_targets_and_bar_neither_running_nor_hiding)
{
    Fixture *fixture = new_turn(
        allied("{name: Ann, weapons: [bow], at: [20, 20]}", CAT("[22, 20]"), DAN("[20, 40]")));
    expect_move(fixture, "Ann: run to 20,27");
    expect_no_move(fixture, "Ann: charge Cat", "own team");
    expect_no_move(fixture, "Ann: hide", "Dan has a clear view");
    expect_move(fixture, "Ann: move to 21,20");
    expect_no_shot(fixture, "Ann: shoot Cat", "own team");
    expect_shot(fixture, "Ann: shoot Dan");
}

Test(allies, lend_neither_company_nor_a_leader)
{
    Fixture *fixture = allied(ANN, MAN("Cat", "profile: Ld10, skills: [leader], at: [20, 22]"),
                              BOB DAN("[19, 20]"));
    script_dice(fixture, "alone=3 alone=4 fear=4 fear=4");
    mh_test_alone(&fixture->cx, 0);
    cr_expect_not(mh_leadership_test(&fixture->cx, ROLL_FEAR, 0, NOBODY));
    expect_dice_spent(fixture);
}

Test(allies, let_him_rally)
{
    cr_expect_not(
        mh_fact(&allied(ANN, CAT("[20, 22]"), DAN("[20, 25]"))->cx, FACT_ENEMY_NEAREST, 0, NOBODY));
    cr_expect(
        mh_fact(&allied(ANN, CAT("[20, 28]"), DAN("[20, 25]"))->cx, FACT_ENEMY_NEAREST, 0, NOBODY));
}

Test(allies, are_shielded_by_an_interception_and_enemies_are_not)
{
    for (int is_ally = 0; is_ally < 2; is_ally++) {
        Fixture *fixture = brawl(
            OPEN, arena_format(test_arena(),
                               SIDE("Reds", ANN) SIDE("Greens, team: Law", CAT("[20, 27]")) SIDE(
                                   "Blues, team: %s", "{name: Ogre, profile: S5, at: [21.5, 23]}"),
                               is_ally ? "Law" : "Chaos"));
        move(new_turn(fixture), "Ann: charge Cat", "");
        cr_expect(mh_touches(&fixture->cx, 0, fighter_index(fixture, is_ally ? "Ogre" : "Cat")));
    }
}

Test(third_parties, do_not_shoot_into_a_combat)
{
    Fixture *fixture = brawl(OPEN, SIDE("Greens", "{name: Cat, weapons: [bow], at: [20, 30]}")
                                       SIDE("Reds", ANN) SIDE("Blues", BOB));
    expect_no_shot(new_turn(fixture), "Cat: shoot Ann", "nobody shoots into one");
}

Test(third_parties, give_a_hidden_model_away_to_all)
{
    Fixture *fixture = brawl(OPEN, SIDE("Reds", ANN) SIDE("Blues", DAN("[40, 40]"))
                                       SIDE("Greens", CAT("[20, 22]")));
    model_of(fixture, "Ann")->hidden = true;
    mh_reveal_hidden(&fixture->cx, fighter_index(fixture, "Cat"));
    cr_expect_not(model_of(fixture, "Ann")->hidden);
}

static Fixture *restored(Fixture *fixture, const Node *snapshot)
{
    Report report = {.arena = test_arena()};
    fixture->cx.state = snapshot_restore(test_arena(), fixture->cx.setup, snapshot, &report);
    cr_assert_not_null(fixture->cx.state, "%s", report.message);
    return fixture;
}

/* As the referee changes a fight: the same state, by names, under another scenario. */
static Fixture *changed(Fixture *fixture, const char *ground, const char *sides)
{
    return restored(brawl(ground, sides), snapshot_take(test_arena(), &fixture->cx));
}

Test(changing_sides, old_enemies_part_and_new_ones_meet)
{
    Fixture *before = brawl(OPEN, SIDE("Reds", ANN) SIDE("Blues", BOB CAT("[22, 20]")));
    while (mh_fight(&before->cx)->phase != PHASE_TO_HIT)
        play_step(before, "");
    Fixture *after = changed(before, OPEN, SIDE("Reds", ANN BOB) SIDE("Blues", CAT("[22, 20]")));
    cr_expect_not(mh_is_engaged(&after->cx, 0));
    cr_expect_str_eq(field_text(after, "Cat", "onset"), "met");
    play_round(after, "Bob.hit=1 Cat.hit=1");
}

Test(changing_sides, contacts_follow_the_new_listed_order)
{
    Fixture *before = brawl(OPEN, SIDE("Reds", ANN DAN("[40, 40]")) SIDE("Blues", BOB)
                                      SIDE("Greens", CAT("[22, 20]")));
    Fixture *after = changed(before, OPEN,
                             SIDE("Reds", DAN("[40, 40]")) SIDE("Blues", BOB)
                                 SIDE("Greens", CAT("[22, 20]") ANN));
    cr_expect_eq(model_of(after, "Bob")->touching[0] - 1, fighter_index(after, "Cat"));
}

Test(changing_sides, a_side_joins_and_takes_its_turn)
{
    static const char *const GROUNDS[] = {"table: ruins\nfirst_turn: Reds", "distance: 20",
                                          "table: physical"};
#define FIRST_TWO SIDE("Reds", MAN("Ann", "")) SIDE("Blues", MAN("Bob", ""))
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        Fixture *before = brawl(GROUNDS[i], FIRST_TWO);
        play_round(before, "");
        Fixture *after =
            changed(before, GROUNDS[i], FIRST_TWO SIDE("Greens", MAN("Cat", "latecomer: true")));
        cr_expect(mh_same_point(model_of(after, "Bob")->at, model_of(before, "Bob")->at));
        play_round(after, "");
        cr_expect_str_eq(active(after), "Greens");
    }
}

Test(changing_sides, one_that_is_left_with_nobody_loses_the_rest_of_its_turn)
{
    Fixture *before = brawl(OPEN "\nfirst_turn: Greens",
                            SIDE("Reds", ANN) SIDE("Blues", BOB) SIDE("Greens", CAT("[40, 40]")));
    while (mh_fight(&before->cx)->phase != PHASE_MOVEMENT)
        play_step(before, "");
    Fixture *after =
        changed(before, OPEN "\nunder_way: {most_teams: 3}",
                SIDE("Reds", ANN CAT("[40, 40]")) SIDE("Blues", BOB) SIDE("Greens", ""));
    play_commands(after, "", "");
    cr_expect_str_eq(active(after), "Reds");
    play_round(after, "Ann.hit=1 Bob.hit=1");
    play_round(after, "Ann.hit=1 Bob.hit=1");
    cr_expect_str_eq(active(after), "Reds");
}

static Fixture *stored_by_1_0(const char *fight, const char *model)
{
    return restored(
        battle(NULL, "{name: Ann}", "{name: Bob}"),
        document_of(arena_format(test_arena(), "{fight: {%s}, fighters: {}, models: {Bob: {%s}}}",
                                 fight, model)));
}

Test(stored_fights, keep_the_meaning_of_their_outcome_and_last_test)
{
    Fixture *first = stored_by_1_0("phase: over, outcome: first side routs", "");
    cr_expect_eq(result_of(&first->cx).winners, side_set_of(1));
    expect_status(first, "Ann", "standing");
    Fixture *second = stored_by_1_0("phase: over, side: 1, outcome: second side routs", "");
    cr_expect_eq(result_of(&second->cx).winners, side_set_of(0));
    Fixture *tested = stored_by_1_0("phase: rout", "last_test_taken: true");
    cr_expect(mh_warband(&tested->cx, 1)->last_test_taken);
    cr_expect_not(mh_warband(&tested->cx, 0)->last_test_taken);
}
