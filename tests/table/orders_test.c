/* Where fighters start, and what the default orders do on a table. */
#include "mordheim/orders/orders.h"
#include "table/battles.h"

#define ANN(rest) "{name: Ann, " rest "}"
#define RUSHING_ANN(rest) ANN("orders: {style: rush}, " rest)
#define IDLE_ORC(at) "{name: Orc, orders: {turn: []}, at: " at "}"

Test(deploy, ranks_face_each_other_turned_half_round)
{
    Fixture *fixture = battle("", "{name: Red, count: 30}", "{name: Blue, count: 30}");
    expect_point(model_of(fixture, "Red 1")->at, 24, 7.5, 0);
    for (int i = 0; i < 30; i++) {
        Point red = mh_at(&fixture->cx, i);
        cr_expect(
            mh_same_point(mh_at(&fixture->cx, 30 + i), mh_point(4800 - red.x, 4800 - red.y, 0)));
    }
}

Test(deploy, at_is_on_the_highest_surface_unless_it_names_another)
{
    Fixture *fixture = battle("{kind: floor, at: [10, 10], size: [4, 4], height: 3}",
                              ANN("at: [12, 12]"), "{name: Orc, at: [12, 12, 0]}");
    expect_point(model_of(fixture, "Ann")->at, 12, 12, 3);
    expect_point(model_of(fixture, "Orc")->at, 12, 12, 0);
}

Test(deploy, a_bad_place_says_why)
{
    static const char *const CASES[][2] = {{"[9.8, 12]", "inside tower"},
                                           {"[5, 5, 2]", "in the air"},
                                           {"[0, 0]", "off the table"},
                                           {"[1.5, 1]", "the base of Ann"},
                                           {"[4]", "[x, y]"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Report report = fixture_refused(
            arena_format(test_arena(),
                         "{game: mordheim, table: {terrain: [" TOWER
                         "]}, sides: [{name: Reds, fighters: [{name: Ann, at: [1, 1]}]},"
                         "{name: Blues, fighters: [{name: Orc, at: %s}]}]}",
                         CASES[i][0]));
        expect_contains(report.message, CASES[i][1]);
    }
}

/* Plays up to the first side's movement, and gives what Ann's orders choose there. */
static Move ordered(Fixture *fixture)
{
    Move order;
    Context cx = quietly(&new_turn(fixture)->cx);
    if (!mh_ordered_charge(&cx, 0, &order) && !mh_ordered_move(&cx, 0, &order))
        order.verb = VERB_NEXT;
    return order;
}

Test(orders, he_runs_at_a_far_enemy_and_charges_a_near_one)
{
    Move run = ordered(battle("", ANN("at: [5, 5]"), IDLE_ORC("[5, 30]")));
    cr_expect_eq(run.verb, VERB_RUN);
    expect_point(run.to, 5, 13, 0);
    cr_expect_eq(ordered(battle("", ANN("at: [5, 5]"), IDLE_ORC("[5, 14]"))).verb, VERB_CHARGE);
    cr_expect_eq(
        ordered(battle("", ANN("at: [5, 5], orders: {turn: [move]}"), IDLE_ORC("[5, 14]"))).verb,
        VERB_MOVE);
}

Test(orders, he_finishes_the_fallen_unless_told_otherwise)
{
    const char *orcs = IDLE_ORC("[5, 10]") ", {name: Prey, at: [11, 5], status: stunned}";
    cr_expect_eq(ordered(battle("", ANN("at: [5, 5]"), orcs)).target, 2);
    cr_expect_eq(ordered(battle("", ANN("at: [5, 5], orders: {target: Orc}"), orcs)).target, 1);
}

Test(orders, a_rushing_marksman_takes_high_ground_and_keeps_it)
{
    Move up =
        ordered(battle(TOWER, RUSHING_ANN("at: [12, 9.5], weapons: [bow]"), IDLE_ORC("[12, 35]")));
    cr_expect(up.verb == VERB_CLIMB && up.climb.mode == CLIMB_SAFE);
    Move across =
        ordered(battle(TOWER, RUSHING_ANN("at: [12, 10.5], weapons: [bow]"), IDLE_ORC("[12, 38]")));
    expect_point(across.to, 12, 13.5, 3);
    cr_expect_eq(
        ordered(battle(TOWER, RUSHING_ANN("at: [12, 13.5], weapons: [bow]"), IDLE_ORC("[12, 18]")))
            .verb,
        VERB_NEXT);
}

static Move towards_the_roof(const char *ann)
{
    return ordered(battle("{at: [10, 10], size: [20, 20], height: 3}", ann, IDLE_ORC("[20, 21]")));
}

Test(orders, a_climb_is_picked_by_its_risk)
{
    Move near = towards_the_roof(RUSHING_ANN("at: [20, 8.5]"));
    cr_expect(near.verb == VERB_CLIMB && near.climb.mode == CLIMB_STANDARD,
              "a failure costs nothing");
    Move clumsy = towards_the_roof(RUSHING_ANN("at: [20, 5]"));
    cr_expect_eq(clumsy.verb, VERB_RUN, "three falls in four are too many");
    expect_point(clumsy.to, 20, 9.5, 0);
    Move roped = towards_the_roof(RUSHING_ANN("at: [20, 5], profile: I5, armour: [rope and hook]"));
    cr_expect(roped.verb == VERB_CLIMB && roped.climb.mode == CLIMB_RECKLESS);
    Move told = towards_the_roof(ANN("at: [20, 5], orders: {climb: reckless, style: rush}"));
    cr_expect(told.verb == VERB_CLIMB && told.climb.mode == CLIMB_RECKLESS);
}

Test(orders, an_animal_takes_the_ladder)
{
    Move order = ordered(battle(TOWER ", {kind: ladder, at: [14, 13], height: 3}",
                                ANN("at: [9.5, 14.5], profile: M6, skills: [animal]"),
                                IDLE_ORC("[12, 12]")));
    cr_expect(order.verb == VERB_MOVE || order.verb == VERB_CHARGE);
    cr_expect_gt(order.to.x, 1200);
}

static int target_of(const char *ann, const char *orcs)
{
    Choice choice;
    Context cx = quietly(&battle("", ann, orcs)->cx);
    return mh_ordered_shot(&cx, 0, &choice) ? choice.target : NOBODY;
}

Test(orders, he_takes_the_best_legal_shot)
{
    const char *orcs = "{name: Tough, at: [5, 10], profile: T5}, {name: Soft, at: [15, 5]}";
    cr_expect_eq(target_of(ANN("at: [5, 5], weapons: [bow]"), orcs), 1);
    cr_expect_eq(target_of(ANN("at: [5, 5], weapons: [hochland long rifle]"), orcs), 2);
    cr_expect_eq(target_of(ANN("at: [5, 5], spells: [fireball]"), orcs), 2);
    cr_expect_eq(target_of(ANN("at: [5, 5], weapons: [blunderbuss]") ", {name: Bob, at: [5, 7]}",
                           IDLE_ORC("[5, 10]")),
                 NOBODY);
}
