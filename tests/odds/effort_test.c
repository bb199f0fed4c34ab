/* How much is played where no number of trials is given, which the ground has a say in. */
#include "odds/toy.h"

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

static const char SWORDSMEN[] = "count: 3, profile: WS35 S35 T35 Ag30 W11, weapons: [sword]";

/* A square map with a wall down its middle, which has a gap in the last row or none. */
static void put_walled_map(int side, bool has_gap)
{
    Text rows = {.arena = test_arena()};
    for (int y = 1; y <= side; y++) {
        text_add(&rows, y > 1 ? ", '" : "'");
        text_repeat(&rows, ".", side / 2);
        text_add(&rows, has_gap && y == side ? "." : "#");
        text_repeat(&rows, ".", side / 2 - 1);
        text_add(&rows, "'");
    }
    put_file("s.yaml", FORMAT("{game: wfrp2e, map: [%s], sides: [{fighters: [{name: A, %s}]}, "
                              "{fighters: [{name: B, %s}]}]}",
                              text_string(&rows), SWORDSMEN, SWORDSMEN));
}

static const Node *rough_odds(void)
{
    return RUN_OK("odds", "s.yaml", "--rough", "--seed", "1", "--json").json;
}

Test(effort, a_longer_way_gets_fewer_trials)
{
    put_walled_map(10, true);
    int near = node_int(rough_odds(), "trials");
    put_walled_map(120, true);
    const Node *far = rough_odds();
    cr_expect(node_int(far, "trials") < near, "%s", json_of(far));
    cr_expect(node_number(far, "undecided") == 0);
}

static int trials_among(int pillars)
{
    Text terrain = {.arena = test_arena()};
    for (int i = 0; i < pillars; i++)
        text_format(&terrain, "{at: [%d, %d], size: [0.5, 0.5], height: 3}, ", 2 + i % 18 * 2,
                    10 + i / 18 * 2);
    put_file("s.yaml", FORMAT("{game: mordheim, table: {size: [40, 40], terrain: [%s]}, sides: "
                              "[{fighters: [{name: A, count: 3, weapons: [bow]}]}, "
                              "{fighters: [{name: B, count: 3, weapons: [club]}]}]}",
                              text_string(&terrain)));
    return node_int(rough_odds(), "trials");
}

Test(effort, more_terrain_gets_fewer_trials)
{
    int crowded = trials_among(198);
    int open = trials_among(1);
    cr_expect(2 * crowded <= open, "%d against %d", crowded, open);
}

Test(effort, sides_that_cannot_meet_get_few_trials)
{
    put_walled_map(30, false);
    const Node *odds = RUN_OK("odds", "s.yaml", "--json").json;
    cr_expect(node_number(odds, "undecided") == 1 && node_int(odds, "trials") <= 100);
}

Test(effort, rough_odds_are_still_exact_where_that_is_quick)
{
    put_project_file("examples/parry.yaml");
    cr_expect_str_eq(RUN_OK("odds", "examples/parry.yaml", "--rough").output,
                     RUN_OK("odds", "examples/parry.yaml").output);
    cr_expect_eq(RUN("odds", "examples/parry.yaml", "--rough", "--exact").status, FRAY_BAD_INPUT);
}
