/* What each kind of row does in a WFRP fight. */
#include <math.h>

#include "wfrp/actions/actions.h"
#include "wfrp/fights.h"
#include "wfrp/turn/turn.h"

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)
#define KNACK "talents: [knack]"
#define GUARD "weapons: [sword, dagger]"

static const char *knack(const char *rows)
{
    return FORMAT("define: {talents: {knack: {rules: [%s]}}}", rows);
}

Test(wfrp, rule_rows)
{
    Fixture *fight = begun_fight(knack("+15 hit, -10 enemy parry, +2 damage"), KNACK,
                                 GUARD ", profile: {W: 20}");
    play_commands(fight, "attack Blue; parry", "hit=55 parry=31 damage=10 fury=56");
    expect_number(needed_for(fight, "hit"), 55);
    expect_number(needed_for(fight, "parry"), 30);
    expect_number(needed_for(fight, "fury"), 55);
    expect_number(value_told(fight, "damage"), 12);
}

#define STRIKES KNACK ", orders: {turn: [attack]}"
#define WAITS "orders: {turn: none}"

Test(wfrp_rows, a_row_rerolls_before_fortune_and_no_die_twice)
{
    Fixture *fight = begun_fight(knack("{roll: hit, reroll: failed}"), KNACK ", fortune: 2", "");
    play_commands(fight, "attack Blue", "hit=41 hit=42");
    expect_text(asked(fight), "Red action");
    expect_number(field_of(fight, "Red", "fortune"), 2);
}

Test(wfrp_rows, a_row_may_settle_a_hit_but_none_spares_the_helpless)
{
    Fixture *fight = begun_fight(knack("{roll: hit, result: passed}"), KNACK, "");
    play_commands(fight, "attack Blue", "location=60 damage=4");
    expect_number(field_of(fight, "Blue", "wounds"), 6);
    fight = begun_fight(knack("{roll: hit, result: failed}"), KNACK, "}, {status: helpless");
    play_commands(fight, "attack Blue; end; end", "");
    expect_number(field_of(fight, "Blue", "wounds"), 10);
    play_commands(fight, "attack Blue 2", "location=60 damage=1 damage=1");
    expect_number(field_of(fight, "Blue 2", "wounds"), 8);
}

Test(wfrp_rows, a_ward_is_rolled_for_damage_alone_until_it_is_used_up)
{
    Fixture *fight = fight_with(knack("{ward: 8, uses: 1}"), "orders: {turn: [attack]}",
                                KNACK ", armour: 2, " WAITS);
    play_round(fight, "hit=1 damage=2");
    play_round(fight, "hit=1 damage=3 ward=7");
    play_round(fight, "hit=1 damage=9 ward=8");
    play_round(fight, "hit=1 damage=4");
    expect_number(field_of(fight, "Blue", "wounds"), 7);
}

Test(wfrp_rows, a_limited_add_waits_for_a_blow_that_it_changes)
{
    Fixture *fight =
        fight_with(knack("{roll: damage, add: 2, uses: 1}"), STRIKES, "armour: 5, " WAITS);
    play_round(fight, "hit=1 damage=3");
    play_round(fight, "hit=1 damage=4");
    play_round(fight, "hit=1 damage=6");
    expect_number(field_of(fight, "Blue", "wounds"), 8);
}

Test(wfrp_rows, strength_brings_its_bonus_and_the_first_round_ends)
{
    Fixture *fight = fight_with(knack("+20 S if first round"), STRIKES, WAITS);
    play_round(fight, "hit=1 damage=2");
    expect_number(value_told(fight, "damage"), 4);
    play_round(fight, "hit=1 damage=2");
    expect_number(value_told(fight, "damage"), 2);
}

Test(wfrp_rows, a_charge_is_known_to_both_for_its_round)
{
    Fixture *fight = begun_fight(
        FORMAT("distance: 10, %s", knack("+5 hit if charging, +7 hit if charged")), KNACK, KNACK);
    play_commands(fight, "charge Blue", "hit=99");
    expect_number(needed_for(fight, "hit"), 55);
    play_commands(fight, "attack Red; end", "hit=99");
    expect_number(needed_for(fight, "hit"), 47);
    play_commands(fight, "attack Blue", "hit=99");
    expect_number(needed_for(fight, "hit"), 40);
}

Test(wfrp_rows, a_spell_puts_its_effect_for_its_time)
{
    Fixture *fight =
        fight_with("define: {spells: {hex: {casting number: 3, range: 9, affects: enemy, lasts: 2, "
                   "rules: [-20 WS]}}}",
                   "spells: [hex], profile: {Mag: 1}, orders: {turn: [cast hex, defensive stance]}",
                   "orders: {turn: [attack]}");
    play_round(fight, "cast=3 hit=99");
    expect_number(needed_for(fight, "hit"), 20);
    play_round(fight, "hit=99");
    expect_number(needed_for(fight, "hit"), 0);
    play_round(fight, "cast=2 hit=99");
    expect_number(needed_for(fight, "hit"), 40);
}

Test(wfrp_rows, a_ward_that_never_fails_makes_a_stalemate_of_fury)
{
    cr_expect(wfrp_is_stalemate(&fight_with(knack("{ward: 1}"), KNACK, KNACK)->cx));
    cr_expect(!wfrp_is_stalemate(&fight_with(knack("{ward: 1, uses: 3}"), KNACK, KNACK)->cx));
}

/* He hits on 40%, and only a 9 or a 10 with the talent's 2 gets through the armour. */
Test(wfrp_rows, a_damage_talent_is_one_entry_and_counts_where_only_it_can_hurt)
{
    const char *keys = FORMAT("rules: {fury: false, criticals: out}, %s", knack("+2 damage"));
    put_file("s.json", scenario_with(keys, STRIKES, "armour: 10, wounds: 0, " WAITS));
    const Node *once = RUN_OK("odds", "s.json", "--exact", "--rounds", "1", "--json").json;
    cr_expect(fabs(node_number(node_first(node_get(once, "sides")), "win") - 0.4 * 0.2) < 1e-12);
    const Node *ever = RUN_OK("odds", "s.json", "--exact", "--json").json;
    cr_expect(fabs(node_number(node_first(node_get(ever, "sides")), "win") - 1) < 1e-9);
}
