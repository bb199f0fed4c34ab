/* The commands that people wait for, each a whole process with no flags but its seed. */
#include <string.h>

#include "bench.h"
#include "process.h"
#include "scenarios.h"

enum { A_WAIT = 25000000, A_GLANCE = 3000000 };

static const char *file_of(const char *scenario)
{
    return scratch_file(scenario, strlen(scenario));
}

static void measure_odds(const char *name, const char *scenario, double target)
{
    print_duels(FORMAT("`odds`, %s", name), duels_to_run(WORDS("odds", scenario, "--seed", "1")),
                target);
}

/* At the first question of a new fight. */
static void measure_advice(const char *name, const char *scenario, double target)
{
    const char *fight = scratch_name();
    cost_of(WORDS("new", scenario, fight, "--seed", "1"));
    print_duels(FORMAT("`advise`, %s", name), duels_to_run(WORDS("advise", fight, "--seed", "1")),
                target);
}

static void measure_ground(const char *name, const char *scenario)
{
    const char *file = file_of(scenario);
    measure_odds(name, file, A_WAIT);
    measure_advice("the same", file, A_WAIT);
}

void measure_commands(void)
{
    const char *duel = file_of(USUAL_DUEL);
    measure_odds("examples/parry.yaml", "examples/parry.yaml", 50000);
    measure_odds("a WFRP duel under the default rules", duel, A_WAIT);
    measure_advice("the same", duel, A_GLANCE);
    measure_advice("examples/ambush.yaml", "examples/ambush.yaml", A_WAIT);
    measure_ground("12 against 15 in the ruins", TWO_WARBANDS);
    measure_ground("a table of 500 pieces", on_a_crowded_table());
    measure_ground("a WFRP map of 200 by 200", on_a_map(200, false));
    const char *walled = file_of(on_a_map(30, true));
    measure_odds("sides that a wall keeps apart", walled, A_GLANCE);
    measure_advice("the same", walled, A_GLANCE);
    print_duels("`odds --rough`, 12 against 15 in the ruins",
                duels_to_run(WORDS("odds", file_of(TWO_WARBANDS), "--rough", "--seed", "1")),
                1000000);
    print_duels("`matchups`, 10 by 10 in WFRP",
                duels_to_run(WORDS("matchups", file_of(ten_by_ten()), "--seed", "1")), 30000000);
    print_duels("`compare`, a 10 by 10 grid of exact Mordheim duels",
                duels_to_run(WORDS("compare", "examples/parry.yaml", "--vary", "Fencer.WS=1..10",
                                   "--vary", "Thug.WS=1..10")),
                A_GLANCE);
}
