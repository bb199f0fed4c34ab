/* `control: adviser` against the default orders, in mirror matches. FRAY_BATTLES sets how many. */
#include <math.h>
#include <stdlib.h>

#include "mirrors.h"
#include "odds/advice/lookahead.h"
#include "referee/run.h"
#include "text/read.h"

enum { BATTLES = 100, LEAST_WINS = 60, MOST_DUELS = 20000000 };

typedef struct Score {
    int battles, wins;
    double turns, seconds;
} Score;

static void play(Score *score, const char *scenario, int rounds_a_turn)
{
    Arena arena = {0};
    Report report = {.arena = &arena};
    const Setup *setup = position_of(scenario).setup;
    Fight *fight = fight_new(&arena, setup, (uint64_t)++score->battles, &report);
    insist(fight != NULL, &report);
    if (!fight)
        return;
    fight->adviser = (Adviser){look_ahead, on_threads(0)};
    double began = cpu_seconds();
    insist(fight_begin(fight), &report);
    score->seconds += cpu_seconds() - began;
    score->turns += (double)fight->round / rounds_a_turn;
    score->wins += side_is_in(fight_result(fight).winners, 0);
    arena_free(&arena);
}

static void print_score(const char *field, Score score)
{
    double wins = 100.0 * score.wins / score.battles;
    double duels = in_duels(score.seconds / score.turns);
    print_row(FORMAT("Against the default, `control: adviser` wins: %s", field),
              FORMAT("%.0f%% ±%.0f of %d, at %s a turn", wins, 98 / sqrt(score.battles),
                     score.battles, roughly(duels)),
              FORMAT("%d%%, and %s", LEAST_WINS, roughly(MOST_DUELS)),
              wins >= LEAST_WINS && duels < MOST_DUELS);
}

void measure_adviser(void)
{
    static const char *const SQUADS[] = {"Soldier, count: 4", "Orc, count: 5", "Bandit, count: 3",
                                         "Gor, count: 6"};
    const char *asked = getenv("FRAY_BATTLES");
    int battles = BATTLES;
    insist(!asked || (parse_int(asked, &battles) && battles > 0),
           &(Report){.message = "FRAY_BATTLES must be a number"});
    const char **musters = musters_with((const char *const[]){NULL});
    int count = names_until_null(musters).count;
    Score in_ruins = {0};
    Score in_the_mind = {0};
    for (int i = 0; i < battles; i++) {
        play(&in_ruins,
             FORMAT("{game: mordheim, table: ruins, sides: [{name: A, %s, control: adviser}, "
                    "{name: B, %s, control: orders}]}",
                    musters[i % count], musters[i % count]),
             2);
        play(&in_the_mind,
             FORMAT(
                 "{game: wfrp2e, map: mind, sides: [{control: adviser, fighters: [{name: A, from: "
                 "bestiary, type: %s}]}, {control: orders, fighters: [{name: B, from: bestiary, "
                 "type: %s}]}]}",
                 SQUADS[i % COUNT_OF(SQUADS)], SQUADS[i % COUNT_OF(SQUADS)]),
             1);
    }
    print_score("the built-in warbands in the ruins", in_ruins);
    print_score("WFRP squads in the mind", in_the_mind);
}
