/* Better gear or a better profile should never make a side lose more often. */
#include "mirrors.h"
#include "odds/compare/compare.h"

enum { BATTLES = 1000, MOST_LOSS = 3 };

static const char *const WARBANDS[] = {"reikland", "skaven", "possessed", "sisters of sigmar"};
static const char *const UPGRADES[] = {
    "weapons=+sling", "weapons=+crossbow", "armour=+light armour", "BS=+1", "M=+1", "I=+1"};

static double chance_with(const Setup *setup, const char *upgrade)
{
    Arena arena = {0};
    Report report = {.arena = &arena};
    Comparisons all = {
        setup, .axis_count = 1, .side = 1,
        .options = {ODDS_SIMULATED, .trials = BATTLES, .seed = 1, .work = on_threads(0)}};
    insist(axis_read(&arena, setup, FORMAT("Rival.%s", upgrade), all.axes, &report) &&
               compare(&arena, &all, &report),
           &report);
    double win = all.rows ? 100 * all.rows->win : 0;
    arena_free(&arena);
    return win;
}

void measure_upgrades(void)
{
    double least = 100;
    const char *worst = "";
    for (int i = 0; i < COUNT_OF(WARBANDS); i++) {
        const Setup *setup =
            mirror_match(FORMAT("roster: %s", WARBANDS[i]), "ruins", &MORDHEIM_RIVALS[THE_DEFAULT])
                .setup;
        for (int upgrade = 0; upgrade < COUNT_OF(UPGRADES); upgrade++) {
            double gain = chance_with(setup, UPGRADES[upgrade]) - 50;
            worst = gain < least ? FORMAT("%s, %s", WARBANDS[i], UPGRADES[upgrade]) : worst;
            least = gain < least ? gain : least;
        }
    }
    print_row(FORMAT("Points over an even match, where one of %d warbands gets one of %d upgrades",
                     COUNT_OF(WARBANDS), COUNT_OF(UPGRADES)),
              FORMAT("%+.0f ±3 at least (%s)", least, worst), FORMAT("-%d", MOST_LOSS),
              least >= -MOST_LOSS);
}
