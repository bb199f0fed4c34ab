/* From the ways that a fight stops to its odds, for the solver and the simulator alike. */
#include "odds/standing.h"

#include "odds/teams.h"
#include "odds/trial.h"

void standing_take(const Context *cx, Result result, Standing *standing)
{
    const Setup *setup = cx->setup;
    if (result.kind == RESULT_WON)
        standing->result = (uint8_t)first_side_in(result.winners);
    else
        standing->result = result.kind == RESULT_ALL_OUT ? ALL_OUT : UNDECIDED;
    for (int who = 0; who < setup->fighter_count; who++)
        standing->tallies[who] = (uint8_t)setup->game->play.tallies(cx, who);
}

bool odds_begin(Arena *arena, const Position *position, const OddsOptions *options, Odds *odds)
{
    *odds = (Odds){.first_round = position->round, .last_round = options->last_round};
    odds->tallies = arena_alloc(arena, position->setup->fighter_count, sizeof *odds->tallies);
    odds->together = arena_alloc(arena, position->setup->side_count, sizeof *odds->together);
    return odds->tallies && odds->together;
}

void odds_count(Odds *odds, const Setup *setup, const uint8_t *standing, double weight)
{
    const uint8_t *tallies = standing + offsetof(Standing, tallies);
    int result = standing[offsetof(Standing, result)];
    if (result >= ALL_OUT)
        odds->results[result] += weight;
    else
        for (unsigned left = setup->sides[result].allies; left; left &= left - 1)
            odds->results[__builtin_ctz(left)] += weight;
    for (int side = 0; side < setup->side_count; side++) {
        unsigned all = ~0U;
        unsigned any = 0;
        int first = setup->sides[side].first;
        for (int who = first; who < first + setup->sides[side].count; who++) {
            all &= tallies[who];
            any |= tallies[who];
            for (unsigned left = tallies[who]; left; left &= left - 1)
                odds->tallies[who][__builtin_ctz(left)] += weight;
        }
        odds->together[side][any] += weight;
        if (all >> TALLY_OUT & 1U)
            odds->wiped_out[side] += weight;
    }
}

double odds_of_any(const Odds *odds, int side, unsigned tallies)
{
    double some = 0;
    double all = 0;
    for (unsigned set = 0; set < 1U << MAX_TALLIES; set++) {
        some += set & tallies ? odds->together[side][set] : 0;
        all += odds->together[side][set];
    }
    return all > 0 ? some / all : 0;
}

double odds_ended(const Odds *odds, const Setup *setup)
{
    double won = 0;
    for (int side = 0; side < setup->side_count; side++)
        won += is_first_of_team(setup, side) ? odds->results[side] : 0;
    return won + odds->results[ALL_OUT];
}

bool odds_count_stalemate(Odds *odds, const Position *position)
{
    const GamePlay *play = &position->setup->game->play;
    const Context cx = context_for(position->setup, (void *)position->state);
    if (position->answer_count || !is_undecided(&cx) || !play->is_stalemate(&cx))
        return false;
    Standing standing;
    standing_take(&cx, (Result){RESULT_UNDECIDED}, &standing);
    odds_count(odds, cx.setup, (const uint8_t *)&standing, 1);
    return true;
}

/* Sums taken in different orders may differ in their last digit, but no chance passes 1. */
static double share(double part, double whole)
{
    return part < whole ? part / whole : 1;
}

static bool draw_chart(Arena *arena, Odds *odds, const double *in_round, double ended, double whole)
{
    double shown = 0;
    int count = 0;
    for (int i = 0; i < MAX_SIMULATED_ROUNDS && shown < CHART_SHARE * ended; i++) {
        shown += in_round[i];
        if (in_round[i] > 0)
            count = i + 1;
    }
    odds->ends_later = ended - shown > 1e-12 * whole ? (ended - shown) / whole : 0;
    if (count == 0)
        return true;
    odds->ends_in = ARENA_NEW(arena, double, count);
    if (!odds->ends_in)
        return false;
    odds->chart_rounds = count;
    for (int i = 0; i < count; i++)
        odds->ends_in[i] = share(in_round[i], whole);
    return true;
}

bool odds_finish(Arena *arena, Odds *odds, const Setup *setup, Endings endings)
{
    double *results = odds->results;
    double ended = odds_ended(odds, setup);
    double whole = ended + results[UNDECIDED];
    for (int result = 0; result < RESULTS; result++)
        results[result] = share(results[result], whole);
    for (int side = 0; side < setup->side_count; side++)
        odds->wiped_out[side] = share(odds->wiped_out[side], whole);
    for (int who = 0; who < setup->fighter_count; who++)
        for (int tally = 0; tally < MAX_TALLIES; tally++)
            odds->tallies[who][tally] = share(odds->tallies[who][tally], whole);
    if (ended > 0)
        odds->mean_round = odds->first_round + endings.round_sum / ended;
    return !endings.in_round || draw_chart(arena, odds, endings.in_round, ended, whole);
}
