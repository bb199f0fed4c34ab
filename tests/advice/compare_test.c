/* Every row of a comparison is checked against `fray odds` on a scenario that is written out. */
#include "fights.h"

/* `captain` is his keys but for the name, and `rats` the other side's fighters. */
static const char *melee(const char *rules, const char *captain, const char *rats)
{
    return FORMAT("game: mordheim\nrules: %s\nsides:\n"
                  "  - {name: Watch, charges: true, fighters: [{name: Captain, %s}]}\n"
                  "  - {name: Rats, fighters: [%s]}\n",
                  rules, captain, rats);
}

static const char *duel(const char *party, const char *hero)
{
    return FORMAT("game: wfrp2e\nrules: {criticals: out}\nsides:\n"
                  "  - {name: Party, %s fighters: [{name: Hero, weapons: [sword], %s}]}\n"
                  "  - {name: Wood, fighters: [{name: Orc, profile: WS35 S35 T40 Ag25 W6, "
                  "weapons: [sword]}]}\n",
                  party, hero);
}

static const char CAPTAIN[] = "profile: WS4 I4, weapons: [sword]";
static const char RAT[] = "{name: Rat, weapons: [club]}";

static void expect_row(Ran compared, int row, const char *scenario)
{
    put_file("row.yaml", scenario);
    const char *alone = json_of(RUN_OK("odds", "row.yaml", "--json", "--seed", "7").json);
    cr_expect_str_eq(json_of(node_path(compared.json, FORMAT("rows.%d.odds", row))), alone,
                     "row %d is not the odds of\n%s", row, scenario);
}

Test(compare, a_key_of_both_scenario_and_fighter_is_the_scenarios)
{
    const char *fight = duel("", "profile: WS40 S40 T40 Ag30 W6");
    put_file("a.yaml", fight);
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "distance=10", "--json", "--seed", "7");
    expect_row(ran, 0, FORMAT("%sdistance: 10\n", fight));
}

Test(compare, has_a_row_for_each_combination)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "rules=house,book", "--vary", "Captain.WS=2..6",
                     "--json");
    cr_assert_eq(node_count(node_get(ran.json, "rows")), 10);
    for (int row = 0; row < 10; row++) {
        const char *rules = row < 5 ? "house" : "book";
        int ws = 2 + row % 5;
        expect_row(ran, row, melee(rules, FORMAT("profile: WS%d I4, weapons: [sword]", ws), RAT));
        const Node *vary = node_path(ran.json, FORMAT("rows.%d.vary", row));
        cr_expect_str_eq(json_of(vary), json_of(document_of(
                                            FORMAT("{rules: %s, Captain.WS: \"%d\"}", rules, ws))));
    }
    cr_expect_eq(number_at(ran, "rows.7.change"),
                 number_at(ran, "rows.7.odds.sides.0.win") - number_at(ran, "rows.0.win"));
}

Test(compare, takes_every_value_of_a_bare_switch)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "parry", "--set", "ties=roll off", "--json");
    expect_row(ran, 0, melee("{ties: roll off, parry: add ws}", CAPTAIN, RAT));
    expect_row(ran, 1, melee("{ties: roll off, parry: beat roll}", CAPTAIN, RAT));
}

Test(compare, varies_a_count_down_to_none)
{
    put_file("a.yaml", melee("house", CAPTAIN, "{name: Boss}, {name: Rat, count: 2}"));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "Rat.count=0..2", "--json");
    expect_row(ran, 0, melee("house", CAPTAIN, "{name: Boss}"));
    expect_row(ran, 1, melee("house", CAPTAIN, "{name: Boss}, {name: Rat}"));
    expect_row(ran, 2, melee("house", CAPTAIN, "{name: Boss}, {name: Rat, count: 2}"));
    cr_expect_str_eq(node_text(ran.json, "side"), "Rats");
}

Test(compare, tells_a_fighter_from_his_group_and_his_side)
{
    put_file("a.yaml", melee("house", CAPTAIN, "{name: Boss, profile: T4}, {name: Rat, count: 2}"));
    expect_row(RUN_OK("compare", "a.yaml", "--vary", "Rat 2.T=5", "--json"), 0,
               melee("house", CAPTAIN,
                     "{name: Boss, profile: T4}, {name: Rat 1}, {name: Rat 2, profile: T5}"));
    expect_row(
        RUN_OK("compare", "a.yaml", "--vary", "rat.t=5", "--json"), 0,
        melee("house", CAPTAIN, "{name: Boss, profile: T4}, {name: Rat, count: 2, profile: T5}"));
    expect_row(
        RUN_OK("compare", "a.yaml", "--vary", "Rats.T=-1..+1", "--json"), 2,
        melee("house", CAPTAIN, "{name: Boss, profile: T5}, {name: Rat, count: 2, profile: T4}"));
}

Test(compare, varies_gear_and_prices_the_gain)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "rules", "--vary",
                     "Captain.weapons=same,+buckler,club+club,-sword", "--json");
    const char *const weapons[] = {"sword", "sword, buckler", "club, club", ""};
    for (int i = 0; i < COUNT_OF(weapons); i++)
        expect_row(ran, 4 + i,
                   melee("book", FORMAT("profile: WS4 I4, weapons: [%s]", weapons[i]), RAT));
    cr_expect_eq(number_at(ran, "rows.5.extra_cost"), 5);
    cr_expect_eq(number_at(ran, "rows.6.extra_cost"), -4);
    cr_expect_eq(number_at(ran, "rows.5.gain_per_crown"),
                 (number_at(ran, "rows.5.win") - number_at(ran, "rows.4.win")) / 5);
    cr_expect_null(node_get(node_path(ran.json, "rows.6"), "gain_per_crown"));
}

Test(compare, lets_a_bonus_follow_its_characteristic)
{
    put_file("a.yaml", duel("", "profile: WS40 S30 T30 Ag30 W6"));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "Hero.S=30..50:20", "--json");
    expect_row(ran, 1, duel("", "profile: WS40 S50 T30 Ag30 W6"));
    cr_expect_gt(number_at(ran, "rows.1.change"), 0.05);

    put_file("a.yaml", duel("", "profile: WS40 S30 T30 Ag30 W6 SB4"));
    expect_row(RUN_OK("compare", "a.yaml", "--vary", "Hero.S=50", "--json"), 0,
               duel("", "profile: WS40 S50 T30 Ag30 W6 SB4"));
}

Test(compare, varies_orders_over_those_of_the_side)
{
    const char *hero = "profile: WS40 S30 T30 Ag30 W6";
    put_file("a.yaml", duel("orders: {turn: [guarded attack]},", hero));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary",
                     "Hero.turn=aim+standard attack,all out attack,default", "--json");
    expect_row(ran, 0, duel("orders: {turn: [aim, standard attack]},", hero));
    expect_row(ran, 1, duel("orders: {turn: [all out attack]},", hero));
    expect_row(ran, 2, duel("", hero));
}

Test(compare, simulates_with_the_seed_of_the_odds)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "rules", "--simulate", "3000", "--seed", "7",
                     "--json");
    Ran alone =
        RUN_OK("odds", "a.yaml", "--rules", "book", "--simulate", "3000", "--seed", "7", "--json");
    cr_expect_str_eq(json_of(node_path(ran.json, "rows.1.odds")), json_of(alone.json));
}

Test(compare, simulates_only_the_rows_that_it_must)
{
    const char *watch = "count: 5, profile: W2, weapons: [sword]";
    put_file("a.yaml", melee("house", watch, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "Rat.count=1,30", "--seed", "7", "--json");
    cr_expect_str_eq(node_path(ran.json, "rows.0.odds.method")->text, "exact");
    cr_expect_str_eq(node_path(ran.json, "rows.1.odds.method")->text, "simulated");
    expect_row(ran, 1, melee("house", watch, "{name: Rat, count: 30, weapons: [club]}"));
}

static int row_of_upgrade(Ran ran, const char *name)
{
    int index = 0;
    EACH_NODE (row, node_get(ran.json, "rows")) {
        if (strstr(node_path(row, "vary.upgrade")->text, name))
            return index;
        index++;
    }
    cr_assert_fail("no upgrade is \"%s\"", name);
    return 0;
}

Test(compare, ranks_upgrades_after_the_fighter_as_he_is)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--upgrades", "Cap", "--json");
    expect_row(ran, 0, melee("house", CAPTAIN, RAT));
    for (const Node *row = node_path(ran.json, "rows.1"); row->next; row = row->next)
        cr_expect_geq(node_number(row, "win") + 1e-10, node_number(row->next, "win"));
    int helmet = row_of_upgrade(ran, "helmet");
    expect_row(ran, helmet, melee("house", FORMAT("%s, armour: [helmet]", CAPTAIN), RAT));
    cr_expect_eq(number_at(ran, FORMAT("rows.%d.extra_cost", helmet)), 10);
    expect_row(ran, row_of_upgrade(ran, "mighty blow"),
               melee("house", FORMAT("%s, skills: [mighty blow]", CAPTAIN), RAT));
}

static const char SWORDSMEN[] =
    "{game: wfrp2e, rules: {criticals: out}, sides: ["
    "{name: A, fighters: [{name: Ann, profile: WS40 S30 T30 Ag50 W3, weapons: [sword]}]},"
    "{name: B, fighters: [{name: Bo, profile: WS40 S30 T30 Ag10 W3, weapons: [sword]}]}]}";

Test(compare, a_specialist_weapon_comes_with_its_talent_as_an_upgrade)
{
    put_file("a.yaml", SWORDSMEN);
    Ran ran = RUN_OK("compare", "a.yaml", "--upgrades", "Ann", "--json");
    const Node *row = node_at(node_get(ran.json, "rows"), row_of_upgrade(ran, "great weapon"));
    expect_contains(json_of(node_get(row, "entry")), "specialist weapon group (two-handed)");
    expect_lacks(ran.output, "untrained");
}

Test(compare, a_weapon_that_he_is_not_trained_in_is_tried_with_a_warning)
{
    put_file("a.yaml", SWORDSMEN);
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "Ann.weapons=sword,great weapon");
    expect_contains(ran.messages, "untrained use of the great weapon");
}

Test(compare, writes_csv_in_which_nothing_is_a_formula)
{
    put_file("a.yaml", melee("house", CAPTAIN, "{name: \"@Rat\"}"));
    const char *csv =
        RUN_OK("compare", "a.yaml", "--vary", "@Rat.weapons=none,+club", "--csv").output;
    expect_contains(csv, "'@Rat.weapons,win Watch,win Rats,all_out,undecided,change Rats,");
    expect_contains(csv, "\n'+club,0.");
}

Test(compare, draws_two_axes_with_shades)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    const char *map =
        RUN_OK("compare", "a.yaml", "--vary", "Captain.T=1,3,9", "--vary", "Rat.T=1,3,9").output;
    expect_contains(map, "with Captain.T down and Rat.T across");
    expect_contains(map, "100.0 █");
    expect_contains(map, "0.0 ·");
}

Test(compare, says_what_is_wrong)
{
    static const char *const cases[][2] = {
        {"pary=a", "did you mean \"parry\""},
        {"parry=sometimes", "with parry=sometimes: parry can be"},
        {"Captian.WS=3", "Captain"},
        {"Captain.wepons=club", "did you mean \"weapons\""},
        {"Captain.weapons=club,swrod", "did you mean \"sword\""},
        {"Captain.weapons=-axe", "no \"axe\" to take away"},
        {"WS=3", "say whose WS"},
        {"Captain.WS", "needs values"},
        {"Captain.WS=", "needs values"},
        {"Captain.WS=high", "whole number"},
        {"Captain.WS=2..x", "not a range"},
        {"Captain.WS=2..6:0", "not a range"},
        {"Captain.WS=1..9999999", "limit of 10,000 rows"},
        {"Captain.count=0", "needs a list of fighters"},
        {"Rat 1.count=2", "vary Rat.count"},
    };
    put_file("a.yaml", melee("house", CAPTAIN, "{name: Rat, count: 2}"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Ran ran = RUN("compare", "a.yaml", "--vary", cases[i][0]);
        cr_expect_eq(ran.status, FRAY_BAD_INPUT, "%s", cases[i][0]);
        expect_contains(ran.messages, cases[i][1]);
    }
    expect_contains(
        RUN("compare", "a.yaml", "--vary", "Rat.WS=1..101", "--vary", "Rat.I=1..100").messages,
        "10100 rows, which is over the limit of 10,000");
    expect_contains(RUN("compare", "a.yaml", "--vary", "rules", "--vary", "preset").messages,
                    "twice");
    expect_contains(RUN("compare", "a.yaml").messages, "--vary");
}

Test(compare, refuses_unknown_gear_for_a_fighter_of_a_roster)
{
    put_file("band.yaml", "{game: mordheim, name: Band, fighters: [{name: Ann, weapons: [wand]}]}");
    put_file("a.yaml", "{game: mordheim, sides: [{name: A, roster: band.yaml}, "
                       "{name: B, fighters: [{name: Rat}]}]}");
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "Ann.WS=3,4", "--json");
    cr_expect_str_eq(node_path(ran.json, "rows.1.odds.not_modelled.0.name")->text, "wand");
    expect_contains(RUN("compare", "a.yaml", "--vary", "Ann.weapons=swrod").messages, "swrod");
}

Test(compare, says_why_it_cannot_play_out_real_miniatures)
{
    put_file("a.yaml", "table: physical\ngame: mordheim\nsides:\n- {name: A, fighters: [{name: "
                       "Ann}]}\n- {name: B, fighters: [{name: Bob}]}\n");
    Ran ran = RUN("compare", "a.yaml", "--vary", "rules=house,book");
    cr_expect_eq(ran.status, FRAY_BAD_INPUT);
    expect_contains(ran.messages, "`table: ruins`");
}

Test(compare, varies_who_charges)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    Ran ran = RUN_OK("compare", "a.yaml", "--vary", "charges=Watch,Rats,none", "--json");
    for (int row = 0; row < 3; row++)
        expect_row(ran, row,
                   FORMAT("game: mordheim\nsides:\n"
                          "  - {name: Watch, charges: %s, fighters: [{name: Captain, %s}]}\n"
                          "  - {name: Rats, charges: %s, fighters: [%s]}\n",
                          row == 0 ? "true" : "false", CAPTAIN, row == 1 ? "true" : "false", RAT));
}

Test(compare, names_the_best_buy_by_the_gain_for_each_crown)
{
    put_file("a.yaml", melee("house", CAPTAIN, RAT));
    fray_set_terminal(test_fray(), 200, false);
    const char *table =
        RUN_OK("compare", "a.yaml", "--vary", "Captain.armour=none,shield,gromril armour").output;
    expect_contains(table, "+150");
    expect_contains(table, "The best buy is shield.");
}
