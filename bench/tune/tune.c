/*
 * Finds the weights of Mordheim's default orders by self-play, and prints them as weights.c:
 *
 *     build/tune PAIRS [ROSTER...] > weights.c
 *
 * It starts from the weights that are built in. Each pair of battles has the same dice and rival,
 * with every weight a step up in one and a step down in the other, at random. The weights then move
 * a little towards whichever did better (Spall's SPSA).
 */
#include <math.h>
#include <stdio.h>

#include "../mirrors.h"
#include "mordheim/orders/weights.h"
#include "mordheim/state/muster.h"
#include "odds/trial.h"
#include "text/read.h"

#define AS_ROW(name, step) {#name, offsetof(Weights, name), step},
static const struct {
    const char *name;
    size_t offset;
    double step;
} WEIGHTS[] = {EACH_WEIGHT(AS_ROW)};

enum { RANDOM_MATCHES = 30, MOST_MATCHES = 1000, LONGEST_BATTLE = 100 };

static double *weight_in(Weights *weights, int index)
{
    return (double *)((char *)weights + WEIGHTS[index].offset);
}

static void hand_out(const Setup *setup, int side, const Weights *weights)
{
    EACH_OF (who, &setup->sides[side])
        ((Muster *)setup->own)->warriors[who].orders.weights = weights;
}

static double share_out(const Context *cx, int side)
{
    int out = 0;
    EACH_OF (who, &cx->setup->sides[side])
        out += is_out(cx, who);
    return (double)out / cx->setup->sides[side].count;
}

/*
 * Casualties count beside the result, since they tell more for the same number of battles. A long
 * battle counts against him a little, or two patient sides would never come to blows.
 */
static double score_of(const Position *match, void *state, const Weights *weights, Random dice)
{
    Context cx = context_for(match->setup, state);
    cx.random = dice;
    hand_out(match->setup, 0, weights);
    Trial trial = trial_play(&cx, match, LONGEST_BATTLE);
    bool wins = trial.result.kind == RESULT_WON && side_is_in(trial.result.winners, 0);
    return wins / 2.0 + share_out(&cx, 1) - share_out(&cx, 0) - 0.004 * trial.round;
}

static int list_matches(const char *const *files, Position *matches, Random *random)
{
    static const int RIVALS_MET[] = {STANDING_STILL, STANDING_STILL, RUSHING, RUSHING,
                                     WALKING,        WALKING,        RUSHING, THE_DEFAULT};
    const char **musters = musters_with(files);
    int listed = names_until_null(musters).count;
    int count = 0;
    for (int i = 0; i < 2 * listed + RANDOM_MATCHES; i++) {
        const char *muster = i < 2 * listed ? musters[i / 2] : random_muster(random);
        const char *table = random_face(random, 3) == 1 ? random_table(random) : "ruins";
        for (int rival = 0; rival < COUNT_OF(RIVALS_MET) && count < MOST_MATCHES; rival++)
            matches[count++] = mirror_match(muster, table, &MORDHEIM_RIVALS[RIVALS_MET[rival]]);
    }
    return count;
}

static void play_pair(const Position *match, Weights *weights, Random *random)
{
    const double pace = 0.01;
    Weights up = *weights;
    Weights down = *weights;
    double steps[COUNT_OF(WEIGHTS)];
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++) {
        steps[i] = WEIGHTS[i].step * (random_face(random, 2) == 1 ? 0.6 : -0.6);
        *weight_in(&up, i) = fmax(0, *weight_in(weights, i) + steps[i]);
        *weight_in(&down, i) = fmax(0, *weight_in(weights, i) - steps[i]);
    }
    Arena arena = {0};
    void *state = state_new(&arena, match->setup);
    insist(state != NULL, &(Report){.message = "out of memory"});
    Random dice = random_stream(random_next(random), 0);
    hand_out(match->setup, 1, weights);
    double better = score_of(match, state, &up, dice);
    better -= score_of(match, state, &down, dice);
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++)
        *weight_in(weights, i) = fmax(0, *weight_in(weights, i) + pace * better * steps[i]);
    arena_free(&arena);
}

static bool print_weights(Weights *weights)
{
    Text text = {.arena = bench_arena()};
    text_add(&text, "/* Printed by build/tune. */\n#include \"mordheim/orders/weights.h\"\n\n"
                    "const Weights MH_WEIGHTS = {\n");
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++)
        text_format(&text, "    .%s = %.3g,\n", WEIGHTS[i].name, *weight_in(weights, i));
    return printf("%s};\n", text_string(&text)) > 0 && fflush(stdout) == 0;
}

int main(int count, char **words)
{
    Position *matches = ARENA_NEW(bench_arena(), Position, MOST_MATCHES);
    insist(matches != NULL, &(Report){.message = "out of memory"});
    int pairs = 0;
    if (count < 2 || !parse_int(words[1], &pairs) || pairs < 1) {
        (void)fputs("usage: tune PAIRS [ROSTER...]\n", stderr);
        return 2;
    }
    Random random = random_stream(2, (uint64_t)pairs);
    int match_count = list_matches((const char *const *)words + 2, matches, &random);
    Weights weights = MH_WEIGHTS;
    Weights mean = {0};
    /* They wander about the best, so their mean over the later half is kept. */
    for (int pair = 0; pair < pairs; pair++) {
        play_pair(&matches[random_face(&random, match_count) - 1], &weights, &random);
        for (int i = 0; i < COUNT_OF(WEIGHTS) && pair >= pairs / 2; i++)
            *weight_in(&mean, i) += *weight_in(&weights, i) / (pairs - (pairs >> 1));
    }
    return !print_weights(&mean);
}
