/* Weighing a fight: `fray balance`, and the tallies of `fray compare`. */
#include "support/run.h"

static const char PARTY[] =
    "{game: wfrp2e, name: Party, fighters: [{name: Ulla, count: 2, profile: WS45 S40 T40 Ag35 W13 "
    "FP1, weapons: [sword, shield], armour: 2}]}";

Test(balance, more_foes_are_tried_until_the_fight_is_deadly)
{
    put_file("party.yaml", PARTY);
    Ran ran =
        RUN_OK("balance", "party.yaml", "goblins", "--simulate", "200", "--seed", "1", "--json");
    const Node *rows = node_get(ran.json, "rows");
    cr_expect_str_eq(node_text(ran.json, "method"), "simulated");
    cr_expect_str_eq(node_text(rows->first, "difficulty"), "easy");
    cr_expect_str_eq(node_text(rows->last, "difficulty"), "deadly");
    cr_expect_lt(node_get(rows->last, "win")->number, 0.5);
    cr_expect_gt(node_path(rows->last, "any.fate")->number,
                 node_path(rows->first, "any.fate")->number);
    expect_contains(RUN("balance", "party.yaml", "gobbo").messages, "gobbo");
}

Test(balance, a_tally_is_of_one_fighter_or_of_any_of_a_side)
{
    put_file("s.yaml",
             "{game: wfrp2e, rules: {criticals: out}, sides: ["
             "{name: Party, fighters: [{name: Ulla, profile: WS45 S40 T30 Ag35 W2}, "
             "{name: Brand, profile: WS45 S40 T30 Ag25 W2}]}, "
             "{fighters: [{name: Orc, profile: WS45 S40 T30 Ag30 W3, weapons: [axe]}]}]}");
    Ran ran = RUN_OK("compare", "s.yaml", "--vary", "Orc.WS=45,50", "--tally", "out", "--tally",
                     "Ulla.out", "--json");
    const Node *row = node_path(ran.json, "rows.0");
    double any = node_get(node_get(row, "tallies"), "out")->number;
    double ulla = node_path(row, "odds.fighters.0.out")->number;
    double brand = node_path(row, "odds.fighters.1.out")->number;
    double both = node_path(row, "odds.sides.0.wiped_out")->number;
    cr_expect_float_eq(node_get(node_get(row, "tallies"), "Ulla.out")->number, ulla, 1e-9);
    cr_expect_float_eq(any, ulla + brand - both, 1e-9);
    expect_contains(RUN("compare", "s.yaml", "--vary", "Orc.WS=45,50", "--tally", "sad").messages,
                    "unknown tally");
}
