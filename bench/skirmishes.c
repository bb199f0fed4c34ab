/* WFRP's default orders against simpler ones: what a side gains by changing to those. */
#include "bench.h"
#include "odds/odds.h"

enum { FIGHTS = 2000, MOST_GAIN = 3 };

#define SOME(count, type) "{from: bestiary, type: " type ", count: " #count "}, "

static const char *const SIDES[][2] = {
    {SOME(2, "Soldier") SOME(1, "Bandit") SOME(1, "Bright Wizard"),
     SOME(3, "Orc") SOME(2, "Goblin")},
    {SOME(2, "Mercenary") SOME(1, "Priest of Sigmar"), SOME(3, "Gor") SOME(2, "Ungor")},
    {SOME(4, "Watchman"), SOME(2, "Thug") SOME(3, "Bandit")},
    {SOME(3, "Soldier"), SOME(3, "Soldier")},
    {SOME(1, "Knight") SOME(2, "Bandit"), SOME(4, "Wolf") SOME(1, "Bear")},
    {SOME(2, "Soldier") SOME(2, "Mercenary"), SOME(1, "Ogre") SOME(4, "Goblin")},
};

static const char *const GROUNDS[] = {
    "map: mind, distance: 30", "map: mind",
    ("map: ['....~~..........', '.....~....###...', '..+.......#.....', '................',"
     " '......##........', '..~~..#.....++..', '..~~............', '................']")};

static const struct {
    const char *name, *orders;
} RIVALS[] = {{"holding ground", "{style: hold}"},
              {"`turn: [swift attack, attack, delay]`", "{turn: [swift attack, attack, delay]}"},
              {"`target: first`", "{target: first}"},
              {"`target: weakest`", "{target: weakest}"},
              {"`style: rush`", "{style: rush}"}};

static Odds odds_with(Arena *arena, int match, int side, const char *orders)
{
    const char *const *sides = SIDES[match / COUNT_OF(GROUNDS)];
    Position position = position_of(FORMAT(
        "{game: wfrp2e, %s, sides: [{name: A, orders: %s, fighters: [%s]}, {name: B, orders: %s, "
        "fighters: [%s]}]}",
        GROUNDS[match % COUNT_OF(GROUNDS)], side == 0 ? orders : "{}", sides[0],
        side == 1 ? orders : "{}", sides[1]));
    Report report = {.arena = arena};
    Odds odds;
    OddsOptions options = {ODDS_SIMULATED, .trials = FIGHTS, .seed = 1, .work = on_threads(0)};
    insist(odds_of(arena, &position, &options, &odds, &report), &report);
    return odds;
}

void measure_skirmishes(void)
{
    enum { MATCHES = COUNT_OF(SIDES) * COUNT_OF(GROUNDS) };
    Arena arena = {0};
    Odds usual[MATCHES];
    double undecided = 0;
    for (int match = 0; match < MATCHES; match++) {
        usual[match] = odds_with(&arena, match, 0, "{}");
        undecided += 100 * usual[match].results[UNDECIDED] / MATCHES;
    }
    print_row("WFRP's default orders: fights that are undecided", FORMAT("%.1f%%", undecided), "2%",
              undecided < 2);
    for (int rival = 0; rival < COUNT_OF(RIVALS); rival++) {
        double mean = 0;
        double most = -100;
        for (int i = 0; i < 2 * MATCHES; i++) {
            Odds odds = odds_with(&arena, i / 2, i % 2, RIVALS[rival].orders);
            double gain = 100 * (odds.results[i % 2] - usual[i / 2].results[i % 2]);
            mean += gain / (2 * MATCHES);
            most = gain > most ? gain : most;
        }
        print_row(FORMAT("WFRP: points gained on the default by %s, for %d sides",
                         RIVALS[rival].name, 2 * MATCHES),
                  FORMAT("%+.1f ±0.5 on average, and %+.0f ±3 at most", mean, most),
                  FORMAT("%d", MOST_GAIN), most <= MOST_GAIN);
    }
    arena_free(&arena);
}
