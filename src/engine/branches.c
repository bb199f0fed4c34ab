#include "engine/branches.h"

#include <string.h>

enum { LARGEST_TOTAL = 200 };

/* In how many ways the roll's dice make each total, and in how many they can fall at all. */
static double count_ways(const Roll *roll, double ways[LARGEST_TOTAL + 1], int largest)
{
    double all = 1;
    memset(ways, 0, sizeof *ways * (size_t)(largest + 1));
    ways[0] = 1;
    for (int die = 0; die < roll_count(roll); die++) {
        /* Downwards, since a die never lowers a total. */
        for (int total = largest; total >= 0; total--) {
            double before = ways[total];
            ways[total] = 0;
            for (int face = 1; before > 0 && face <= roll->sides; face++)
                ways[roll_total(roll, total, face)] += before;
        }
        all *= roll->sides;
    }
    return all;
}

static int prongs_of_test(const Roll *roll, Prong *prongs)
{
    int passes = roll->test == AT_MOST ? roll->needed : roll->sides - roll->needed + 1;
    if (passes <= 0 || passes >= roll->sides) {
        prongs[0] = (Prong){passes > 0, 1};
        return 1;
    }
    prongs[0] = (Prong){false, (double)(roll->sides - passes) / roll->sides};
    prongs[1] = (Prong){true, (double)passes / roll->sides};
    return 2;
}

static int largest_total(const Roll *roll)
{
    return roll->highest ? roll->sides : roll->sides * roll_count(roll);
}

/* Adds ways to reach an outcome, and gives the new number of prongs. */
static int add_ways(Prong *prongs, int count, int outcome, double ways)
{
    int same = count - 1;
    while (same >= 0 && prongs[same].outcome != outcome)
        same--;
    if (same >= 0) {
        prongs[same].chance += ways;
        return count;
    }
    prongs[count] = (Prong){outcome, ways};
    return count + 1;
}

/* Neighbouring faces mostly read alike, so they are added a run at a time. */
static int ways_of_one_die(const Roll *roll, Prong *prongs)
{
    int count = 0;
    int outcome = roll_outcome(roll, 1);
    int first = 1;
    int band = roll->band ? roll->band : 1;
    for (int face = 1 + band; face <= roll->sides; face += band) {
        int next = roll_outcome(roll, face);
        if (next == outcome)
            continue;
        count = add_ways(prongs, count, outcome, face - first);
        outcome = next;
        first = face;
    }
    return add_ways(prongs, count, outcome, roll->sides + 1 - first);
}

static int prongs_of(const Roll *roll, Prong *prongs)
{
    if (!roll->read && roll->test != NO_TEST && roll_count(roll) == 1)
        return prongs_of_test(roll, prongs);
    double all = roll->sides;
    int count = 0;
    if (roll_count(roll) == 1) {
        count = ways_of_one_die(roll, prongs);
    } else {
        double ways[LARGEST_TOTAL + 1];
        all = count_ways(roll, ways, largest_total(roll));
        for (int total = 1; total <= largest_total(roll); total++)
            if (ways[total] > 0)
                count = add_ways(prongs, count, roll_outcome(roll, total), ways[total]);
    }
    for (int i = 0; i < count; i++)
        prongs[i].chance /= all;
    return count;
}

/* Out of line, like the next, so that following a fork already found needs no stack frame. */
OUT_OF_LINE static bool add_fork(Branches *branches, const Roll *roll)
{
    int count = branches->fork_count;
    int first = count ? branches->forks[count - 1].first + branches->forks[count - 1].count : 0;
    int largest = largest_total(roll);
    if (count == MAX_FORKS || largest > LARGEST_TOTAL || first + largest > MAX_PRONGS)
        return false;
    branches->forks[branches->fork_count++] =
        (Fork){.first = first, .count = prongs_of(roll, &branches->prongs[first])};
    return true;
}

/* Lets a rule that rolls without end run out, on a branch that is then of no use. */
OUT_OF_LINE static int overflow_outcome(Branches *branches, const Roll *roll)
{
    int total = 0;
    branches->too_deep = true;
    for (int i = 0; i < roll_count(roll); i++)
        total = roll_total(roll, total, random_face(&branches->overflow, roll->sides));
    return roll_outcome(roll, total);
}

static int branch_outcome(Dice *dice, Context *cx, const Roll *roll)
{
    (void)cx;
    Branches *branches = (Branches *)dice;
    if (branches->too_deep ||
        (branches->depth == branches->fork_count && !add_fork(branches, roll)))
        return overflow_outcome(branches, roll);
    const Fork *fork = &branches->forks[branches->depth++];
    const Prong *prong = &branches->prongs[fork->first + fork->taken];
    branches->chance *= prong->chance;
    return prong->outcome;
}

void branches_begin(Branches *branches)
{
    branches->dice = (Dice){.outcome = branch_outcome};
    branches->chance = 1;
    branches->too_deep = false;
    branches->depth = 0;
    branches->fork_count = 0;
    branches->overflow = (Random){0};
}

bool branches_next(Branches *branches)
{
    branches->chance = 1;
    branches->depth = 0;
    while (branches->fork_count > 0 && !branches->too_deep) {
        Fork *last = &branches->forks[branches->fork_count - 1];
        if (++last->taken < last->count)
            return true;
        branches->fork_count--;
    }
    return false;
}
