/* `bench` takes the measures of speed, and `bench engine upgrades` those of some groups. */
#include <stdio.h>
#include <unistd.h>

#include "bench.h"

/* The referee is first, since a process that is started inherits the peak of memory so far. */
static const struct {
    const char *name;
    void (*measure)(void);
    bool is_usual; /* the others judge the orders, and take minutes */
} GROUPS[] = {
    {"referee", measure_referee, true},   {"engine", measure_engine, true},
    {"commands", measure_commands, true}, {"tournament", measure_tournament},
    {"skirmishes", measure_skirmishes},   {"adviser", measure_adviser},
    {"upgrades", measure_upgrades},
};

int main(int count, char **words)
{
    Names groups = NAMES_IN(GROUPS, COUNT_OF(GROUPS));
    for (int i = 1; i < count; i++) {
        if (names_find(groups, words[i]) < 0) {
            (void)fprintf(stderr, "bench: a group is %s\n", names_listed(bench_arena(), groups));
            return 2;
        }
    }
    if (chdir(PROJECT_ROOT) != 0) {
        perror(PROJECT_ROOT);
        return 1;
    }
    printf("| Measure | Result | Target | |\n|---|---|---|---|\n");
    print_row("The hand loop, one core",
              FORMAT("%.1f million duels a second", 1e-6 / hand_duel_seconds()), NULL, true);
    Names wanted = names_until_null((const char *const *)words + 1);
    for (int i = 0; i < COUNT_OF(GROUPS); i++)
        if (count == 1 ? GROUPS[i].is_usual : names_find(wanted, GROUPS[i].name) >= 0)
            GROUPS[i].measure();
    return 0;
}
