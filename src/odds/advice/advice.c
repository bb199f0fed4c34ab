/* Chooses between solving and rollouts, and ranks what they find. */
#include "odds/advice/advice.h"

#include <stdlib.h>

#include "odds/advice/strategy.h"
#include "odds/trial.h"

static const Budget ADVICE_BUDGET = {.states = 600000, .work = 900000000, .bytes = 256U << 20};
static const Budget STRATEGY_BUDGET = {.states = 2000000, .work = 9000000000, .bytes = 512U << 20};
static const Budget EXACT_BUDGET = {.states = 12000000, .work = 60000000000, .bytes = 1536U << 20};

static const double ADVICE_TOLERANCE = 1e-14;
static const double STRATEGY_TOLERANCE = 1e-11;

/* Chances nearer than this are the same to a player, and may differ only by rounding. */
static const double SAME_CHANCE = 1e-9;

static int by_win(const void *a, const void *b)
{
    const Verdict *first = a;
    const Verdict *second = b;
    if (first->win != second->win)
        return first->win > second->win ? -1 : 1;
    if (first->trials != second->trials)
        return first->trials > second->trials ? -1 : 1;
    return first->turn < second->turn ? -1 : 1;
}

static void rank(Advice *advice)
{
    qsort(advice->verdicts, (size_t)advice->verdict_count, sizeof *advice->verdicts, by_win);
}

/* Turns that are equally good get the very same figure, so that the shorter is ranked first. */
static void take_verdicts(Advice *advice, const Decisions *decisions)
{
    const Graph *graph = &decisions->graph;
    advice->states = decisions->state_count;
    for (int i = 0; i < advice->turns.count; i++) {
        double win = decisions->bounds[target_of(graph, graph->vertices, (uint32_t)i)].low;
        *(i ? &advice->verdicts[i - 1] : &advice->by_orders) =
            (Verdict){.turn = &advice->turns.items[i], .win = win};
    }
    rank(advice);
    for (int i = 0; i < advice->verdict_count; i++) {
        Verdict *verdict = &advice->verdicts[i];
        if (i > 0 && verdict[-1].win - verdict->win < 1e-12)
            verdict->win = verdict[-1].win;
        verdict->is_close = advice->verdicts->win - verdict->win < SAME_CHANCE;
    }
    rank(advice);
}

static Solving solve(Advice *advice, Decisions *decisions, const OddsOptions *options)
{
    Budget usual = decisions->plays_best ? STRATEGY_BUDGET : ADVICE_BUDGET;
    decisions->opening = &advice->opening;
    decisions->turns = advice->turns;
    decisions->side = advice->side;
    decisions->budget = options->method == ODDS_EXACT ? EXACT_BUDGET : usual;
    decisions->work = options->work;
    if (!may_be_solved(advice->opening.position.setup))
        return SOLVING_UNSUITED;
    Solving solving = decisions_explore(decisions);
    if (solving == SOLVED)
        solving = decisions_solve(decisions,
                                  decisions->plays_best ? STRATEGY_TOLERANCE : ADVICE_TOLERANCE);
    if (solving == SOLVED)
        take_verdicts(advice, decisions);
    return solving;
}

static bool make_room(Arena *arena, Advice *advice, Report *report)
{
    advice->verdict_count = advice->turns.count - 1;
    advice->verdicts = ARENA_NEW(arena, Verdict, advice->turns.count);
    return advice->verdicts || out_of_memory(report);
}

bool advise(Arena *arena, Advice *advice, const OddsOptions *options, Report *report)
{
    if (!make_room(arena, advice, report))
        return false;
    advice->solving = SOLVING_NOT_TRIED;
    if (options->method != ODDS_SIMULATED) {
        Decisions decisions = {0};
        advice->solving = solve(advice, &decisions, options);
        decisions_free(&decisions);
        if (advice->solving == SOLVED)
            return true;
        if (options->method == ODDS_EXACT || !solving_gave_up(advice->solving))
            return solving_failed(report, advice->solving);
    }
    advice->seed = options->seed;
    Solving solving = roll_out(arena, advice, options);
    if (solving != SOLVED)
        return solving == SOLVING_NO_MEMORY ? out_of_memory(report)
                                            : solving_failed(report, solving);
    if (advice->last_round)
        warn_of_cut(report, advice->last_round);
    rank(advice);
    return true;
}

static bool strategy_failed(Report *report, Solving solving, const OddsOptions *options)
{
    if (!solving_gave_up(solving))
        return solving_failed(report, solving);
    bool may_try_harder = solving == SOLVING_OVER_BUDGET && options->method != ODDS_EXACT;
    return bad_input(
        report, NULL,
        "this fight is too large for --strategy, which has to visit every position "
        "that any play could reach. It suits a duel with no map or table and simple "
        "injuries, or the end of a larger fight. Leave it out to rank the choices open now%s",
        may_try_harder ? ", or add --exact to try for much longer" : "");
}

bool advise_strategy(Arena *arena, Advice *advice, const OddsOptions *options, bool keeps_all,
                     Report *report)
{
    if (!make_room(arena, advice, report))
        return false;
    /* Where even the orders lead to too many states, best play has no hope. */
    Odds odds;
    OddsOptions by_orders = *options;
    by_orders.no_chart = true;
    advice->solving = odds_solve(arena, &advice->opening.position, &by_orders, &odds);
    Decisions decisions = {.plays_best = true};
    if (advice->solving == SOLVED)
        advice->solving = solve(advice, &decisions, options);
    if (advice->solving == SOLVED)
        advice->strategy = strategy_of(arena, &decisions, keeps_all);
    decisions_free(&decisions);
    if (advice->solving != SOLVED)
        return strategy_failed(report, advice->solving, options);
    if (!advice->strategy)
        return out_of_memory(report);
    advice->by_orders.win = odds.results[advice->side];
    return true;
}
