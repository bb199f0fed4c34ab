/* A fight that can never end is known, and no other is taken for one. */
#include "wfrp/actions/actions.h"
#include "wfrp/fights.h"
#include "wfrp/turn/turn.h"

#define NO_FURY "rules: {fury: false}"
#define WAITS "orders: {turn: [defensive stance]}"

static bool is_stalemate(const char *keys, const char *reds, const char *blues)
{
    return wfrp_is_stalemate(&fight_with(keys, reds, blues)->cx);
}

Test(wfrp_stalemate, a_fight_that_cannot_end_is_known)
{
    cr_expect(is_stalemate("", WAITS, WAITS));
    cr_expect(!is_stalemate("", WAITS, ""));
    cr_expect(is_stalemate(NO_FURY, "armour: 10", "armour: 10"));
    cr_expect(!is_stalemate(NO_FURY, "armour: 10", "armour: 9"));
    cr_expect(!is_stalemate("", "armour: 10", "armour: 10"));
    cr_expect(is_stalemate("map: ['.#.']", "", ""));
    cr_expect(is_stalemate("map: ['.#.']", "orders: {turn: [aim, attack]}", "conditions: [lame]"));
    cr_expect(!is_stalemate("map: ['.____.']", "", "weapons: [bow]"));
}

Test(wfrp_stalemate, the_real_blow_decides)
{
    const char *soft_leg = "armour: {head: 10, arms: 10, body: 10, right leg: 10, left leg: 9}";
    cr_expect(!is_stalemate(NO_FURY, "armour: 10", soft_leg));
    cr_expect(!is_stalemate(NO_FURY, "armour: 10, talents: [strike mighty blow]", "armour: 10"));
    cr_expect(is_stalemate(NO_FURY, "armour: 10, weapons: []", "armour: 4"));
    cr_expect(!is_stalemate(NO_FURY, "armour: 10, weapons: []", "armour: 2"));
}

Test(wfrp_stalemate, a_blow_that_only_the_first_to_act_could_land_counts)
{
    const char *clumsy = "profile: {WS: 20}, orders: {turn: [attack]}";
    Fixture *fight = fight_with(NO_FURY, WAITS, clumsy);
    fighter(&fight->cx, 0)->initiative = fighter(&fight->cx, 1)->initiative = 0;
    cr_expect(!wfrp_is_stalemate(&fight->cx));
    play_turn(fight, "initiative=9 initiative=1");
    cr_expect(wfrp_is_stalemate(&fight->cx));
}

Test(wfrp_stalemate, a_hindrance_that_will_pass_is_waited_out)
{
    const char *reeling = "profile: {WS: 30}, conditions: [reeling 5], orders: {turn: [attack]}";
    const char *battered = "profile: {WS: 10}, conditions: [battered], orders: {turn: [attack]}";
    cr_expect(!is_stalemate(NO_FURY, reeling, "orders: {turn: []}"));
    cr_expect(is_stalemate(NO_FURY, battered, "orders: {turn: []}"));
}

Test(wfrp_stalemate, a_crowd_is_known_before_initiative_is_rolled)
{
    Fixture *fight = fixture_new("{game: wfrp2e, " NO_FURY ", sides: ["
                                 "{fighters: [{name: A, count: 8, profile: WS40 S30 T30 Ag30 W9, "
                                 "armour: 10, weapons: [sword]}]},"
                                 "{fighters: [{name: B, count: 8, profile: WS40 S30 T30 Ag30 W9, "
                                 "armour: 10, weapons: [sword, shield]}]}]}");
    cr_expect(wfrp_is_stalemate(&fight->cx));
}

Test(wfrp_stalemate, only_enemies_need_be_proof_against_him)
{
    const char *soft = "orders: {turn: []}";
    cr_expect(wfrp_is_stalemate(
        &fixture_new(SIDES_WITH(NO_FURY, "aa-", "", soft, "armour: 10, " WAITS))->cx));
    cr_expect(!wfrp_is_stalemate(
        &fixture_new(SIDES_WITH(NO_FURY, "---", "", soft, "armour: 10, " WAITS))->cx));
}

static const char *hard_case(Random *random)
{
    static const char *const kits[] = {"weapons: [sword, shield]",
                                       "weapons: [dagger]",
                                       "weapons: [pistol]",
                                       "weapons: [], skills: [dodge blow]",
                                       "talents: [strike mighty blow]",
                                       "conditions: [winded 3]"};
    static const char *const turns[] = {"attack", "feint, attack",  "defensive stance",
                                        "",       "all out attack", "attack if parried = 1, aim",
                                        "delay"};
    int skill = 5 + 15 * random_face(random, 3);
    int armour = 8 + random_face(random, 3);
    const char *kit = kits[random_face(random, COUNT_OF(kits)) - 1];
    return arena_format(test_arena(), "profile: {WS: %d}, armour: %d, %s, orders: {turn: [%s]}",
                        skill, armour, kit, turns[random_face(random, COUNT_OF(turns)) - 1]);
}

Test(wfrp_stalemate, nobody_is_ever_hurt_in_one_that_is_declared)
{
    enum { FIGHTS = 80, STEPS = 3000 };
    int declared = 0;
    for (int seed = 0; seed < FIGHTS; seed++) {
        Random random = random_stream(3, (uint64_t)seed);
        const char *fighters[MAX_SIDES] = {0};
        for (int side = 0; side < 3; side++)
            fighters[side] = hard_case(&random);
        Context cx = quietly(
            &fixture_new(scenario_of_sides(NO_FURY, seed % 2 ? "---" : "a-a", fighters))->cx);
        cx.random = random;
        if (!wfrp_is_stalemate(&cx))
            continue;
        declared++;
        for (int step = 0; step < STEPS; step++)
            (void)wfrp_step(&cx);
        for (int who = 0; who < 3; who++)
            cr_expect(fighter(&cx, who)->wounds == 10 && in_play(fighter(&cx, who)), "fight %d",
                      seed);
    }
    cr_expect(declared >= 10 && declared < FIGHTS, "%d were declared", declared);
}
