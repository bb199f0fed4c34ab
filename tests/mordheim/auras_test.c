/* Rows that bear on others, and rows that ask who is near. */
#include "mordheim/melees.h"
#include "mordheim/state/stats.h"

static const char *scenario_of(const char *ground, const char *rows, const char *reds,
                               const char *blues)
{
    return arena_format(
        test_arena(),
        "game: mordheim\n%s\ndefine: {skills: {knack: {rules: [%s]}, proof: "
        "[{immune: knack}], keen: [+1 WS]}}\nsides:\n- fighters: [%s]\n- fighters: [%s]\n",
        ground, rows, reds, blues);
}

static int ws_of(Fixture *fight, const char *name)
{
    return mh_stat(&fight->cx, fighter_index(fight, name), STAT_WS);
}

static Fixture *on_a_table(const char *rows)
{
    return fixture_new(scenario_of(
        "table: {size: [48, 48]}", rows,
        "{name: Boss, skills: [knack], at: [10, 10]}, {name: Near, tags: [hero], at: [16.9, 10]}, "
        "{name: Far, at: [3, 17]}",
        "{name: Orc, at: [10, 14]}, {name: Troll, skills: [proof], at: [10, 6]}"));
}

Test(auras, reach_whom_they_name_within_their_distance)
{
    static const struct {
        const char *row;
        int boss, near, orc;
    } CASES[] = {
        {"{stat: WS, add: 1, aura: friends within 6}", 3, 4, 3},
        {"{stat: WS, add: 1, aura: friends within 5}", 3, 3, 3},
        {"{grant: keen, aura: him and friends within 6}", 4, 4, 3},
        {"{stat: WS, add: 1, aura: enemies within 6}", 3, 3, 4},
        {"{stat: WS, add: 1, aura: others within 6}", 3, 4, 4},
        {"{stat: WS, add: 1, aura: others within 6, if: is hero}", 3, 4, 3},
        {"{stat: WS, add: 1, aura: others within 6, while: is hero}", 3, 3, 3},
        {"+1 WS if within 6 of standing friend who is hero", 4, 3, 3},
        {"+1 WS if within 5 of friend who is hero", 3, 3, 3},
        {"+1 WS if within 6 of stunned friend", 3, 3, 3},
        {"+1 WS if within 6 of enemy who is hero", 3, 3, 3},
        {"+1 WS if not within 2 of enemy", 4, 3, 3},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Fixture *fight = on_a_table(CASES[i].row);
        cr_expect_eq(ws_of(fight, "Boss"), CASES[i].boss, "%s", CASES[i].row);
        cr_expect_eq(ws_of(fight, "Near"), CASES[i].near, "%s", CASES[i].row);
        cr_expect_eq(ws_of(fight, "Orc"), CASES[i].orc, "%s", CASES[i].row);
        cr_expect_eq(ws_of(fight, "Far"), 3, "%s", CASES[i].row);
        cr_expect_eq(ws_of(fight, "Troll"), 3, "%s", CASES[i].row);
    }
}

Test(auras, count_once_and_end_with_their_givers)
{
    Fixture *fight = fixture_new(
        scenario_of("", "{stat: A, add: 1, aura: friends within 6, while: standing}",
                    "{name: Red, weapons: [club]}, {name: Drum, count: 2, profile: A0, skills: "
                    "[knack], tags: [x]}, {name: Stray, tags: [apart], profile: A0}",
                    "{name: Blue, profile: A0}"));
    int red = fighter_index(fight, "Red");
    cr_expect_eq(mh_stat(&fight->cx, red, STAT_A), 2);
    cr_expect_eq(mh_stat(&fight->cx, fighter_index(fight, "Stray"), STAT_A), 0);
    set_field(fight, "Drum 1", "status", "out");
    play_round(fight, "Red.hit=1 Red.hit=1");
    set_field(fight, "Drum 2", "status", "out");
    play_round(fight, "Red.hit=1");
}

Test(auras, enemies_on_a_physical_table_are_near_only_in_melee)
{
    const char *row = "{stat: WS, add: -1, aura: others within 6}";
    const char *reds = "{name: Boss, skills: [knack]}, {name: Lad}";
    Fixture *fight = fixture_new(scenario_of("table: physical", row, reds, "{name: Orc}"));
    cr_expect_eq(ws_of(fight, "Lad"), 2);
    cr_expect_eq(ws_of(fight, "Orc"), 3);
    cr_expect_eq(ws_of(fixture_new(scenario_of("", row, reds, "{name: Orc}")), "Orc"), 2);
}

Test(auras, rule_out_a_stalemate_since_the_giver_may_fall)
{
    const char *reds = "{name: Boss, skills: [knack]}, {name: Lad, profile: T9}";
    Fixture *fight = fixture_new(scenario_of("", "+1 T", reds, "{name: Orc}"));
    cr_expect(mh_muster(&fight->cx)->may_stall);
    fight = fixture_new(scenario_of("", "+1 T if within 1 of friend", reds, "{name: Orc}"));
    cr_expect_not(mh_muster(&fight->cx)->may_stall);
}

Test(auras, a_wrong_one_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"{stat: WS, add: 1, aura: pals within 6}", "such as `friends within 6`"},
        {"{stat: WS, add: 1, aura: friends within 999}", "up to 200"},
        {"{stat: WS, add: 1, while: standing}", "while goes with aura"},
        {"{stat: W, add: 1, aura: friends within 6}", "settled as the fight begins"},
        {"+1 WS if within 6 of melee friend", "nearness is such as"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Report report = fixture_refused(scenario_of("", CASES[i][0], "{name: A}", "{name: B}"));
        expect_contains(report.message, CASES[i][1]);
    }
}
