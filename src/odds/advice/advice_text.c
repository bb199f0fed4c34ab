/* Advice as a terminal shows it. */
#include <inttypes.h>

#include "odds/advice/strategy.h"
#include "odds/odds_text.h"
#include "odds/teams.h"
#include "text/columns.h"
#include "text/terminal.h"

enum { INDENT = 2, USUALLY_SHOWN = 10 };

static void print_method(Text *out, const Advice *advice, int columns)
{
    Arena *arena = out->arena;
    const Setup *setup = advice->opening.position.setup;
    Text line = {.arena = arena};
    text_format(&line, STYLE_DIM "The chance that %s wins, ",
                team_with_members(arena, setup, advice->side));
    if (advice->strategy && setup->side_count > 2)
        text_format(&line, "with best play by %s while every other side follows its orders. ",
                    setup->sides[advice->side].name);
    else if (advice->strategy)
        text_format(&line, "with best play against the orders of %s. ",
                    side_of_fighter(setup, setup->sides[advice->side].enemies[0])->name);
    else
        text_add(&line, "if everybody then follows his orders. ");
    if (advice->solving == SOLVED)
        text_format(&line, "Exact, over %s states.", with_commas(arena, advice->states));
    else
        text_format(
            &line,
            "Each choice was played out up to %s time%s on the same dice, with seed %" PRIu64
            ". Margins are for 95%% confidence.",
            with_commas(arena, advice->by_orders.trials), advice->by_orders.trials == 1 ? "" : "s",
            advice->seed);
    text_add(&line, STYLE_PLAIN);
    text_wrap(out, text_string(&line), 0, columns);
}

static void add_verdict(Columns *table, const Advice *advice, const Verdict *verdict)
{
    Arena *arena = table->arena;
    bool is_best = verdict == advice->verdicts;
    double behind = 100 * (advice->verdicts->win - verdict->win);
    columns_row(table);
    columns_cell(table, "%s%s" STYLE_PLAIN, is_best ? STYLE_BOLD : "",
                 sampled_percent(arena, verdict->win, verdict->trials));
    if (verdict->trials)
        columns_cell(table, STYLE_DIM "±%.1f" STYLE_PLAIN, 100 * verdict->margin + 0.05);
    if (is_best)
        columns_cell(table, STYLE_GREEN "best" STYLE_PLAIN);
    else if (verdict->is_close)
        columns_cell(table, "%s", verdict->trials ? "close" : "same");
    else
        columns_cell(table, "-%.*f", behind < 0.095 ? 2 : 1, behind < 0.01 ? 0.01 : behind);
    columns_cell(table, "%s%s%s" STYLE_PLAIN, is_best ? STYLE_BOLD : "",
                 turn_words(arena, verdict->turn), verdict->turn->is_unfinished ? "; …" : "");
}

/* A turn that opens as a better-ranked one does, and wins just as often, adds only clutter. */
static bool is_echo(const Advice *advice, const Verdict *verdict)
{
    for (const Verdict *earlier = verdict;
         earlier-- > advice->verdicts && earlier->win == verdict->win;)
        if (same_choice(earlier->turn->parts, verdict->turn->parts))
            return true;
    return false;
}

static bool has_several_actors(const Advice *advice)
{
    const Verdict *verdicts = advice->verdicts;
    for (int i = 1; i < advice->verdict_count && advice->opening.question.whole_side; i++)
        if (verdicts[i].turn->parts->actor != verdicts->turn->parts->actor)
            return true;
    return false;
}

static void add_closeness(Text *line, const Advice *advice, bool shows_all)
{
    int close = 0;
    const Verdict *rival = NULL;
    for (int i = advice->verdict_count - 1; i > 0; i--) {
        const Verdict *verdict = &advice->verdicts[i];
        bool is_rival = verdict->is_close && (shows_all || !is_echo(advice, verdict));
        close += is_rival;
        rival = is_rival ? verdict : rival;
    }
    if (advice->solving == SOLVED || advice->verdict_count == 1)
        return;
    if (!rival)
        text_add(line, " The best is clearly ahead of the others shown.");
    else if (close == 1)
        text_format(line, " These trials cannot tell the best from \"%s\".",
                    turn_words(line->arena, rival->turn));
    else
        text_format(line, " These trials cannot tell the best from the %d that are close.", close);
    if (close > 1)
        text_format(line, " --simulate N plays more%s.",
                    has_several_actors(advice) ? ", and --fighter NAME narrows the field" : "");
}

static void print_choices(Text *out, const Advice *advice, bool shows_all, int columns)
{
    Arena *arena = out->arena;
    Columns table = columns_new(arena, advice->solving == SOLVED ? "rrl" : "rrrl");
    bool has_unfinished = false;
    int shown = 0;
    for (int i = 0; i < advice->verdict_count; i++) {
        const Verdict *verdict = &advice->verdicts[i];
        if (!shows_all && (shown == USUALLY_SHOWN || is_echo(advice, verdict)))
            continue;
        add_verdict(&table, advice, verdict);
        has_unfinished |= verdict->turn->is_unfinished;
        shown++;
    }
    text_add_char(out, '\n');
    columns_print(&table, out, INDENT, columns);
    if (shown < advice->verdict_count)
        text_format(out, STYLE_DIM "  and %d more, which --all shows" STYLE_PLAIN "\n",
                    advice->verdict_count - shown);
    Text line = {.arena = arena};
    add_closeness(&line, advice, shows_all);
    if (advice->unweighed)
        text_format(&line,
                    " This fight is slow to play out, so %d more choice%s not weighed: --simulate "
                    "N weighs all.",
                    advice->unweighed, advice->unweighed == 1 ? " was" : "s were");
    if (has_unfinished)
        text_format(&line, " A … leaves the rest of the turn to %s.",
                    advice->strategy ? "best play" : "his orders");
    if (!advice->strategy)
        text_format(&line, " By the orders alone it is %s.",
                    sampled_percent(arena, advice->by_orders.win, advice->by_orders.trials));
    if (advice->verdicts->turn->is_planned)
        text_add(&line, " To give the best in one line, whatever comes between its parts:");
    if (line.length) {
        text_add_char(out, '\n');
        text_wrap(out, text_string(&line) + 1, 0, columns);
    }
    if (advice->verdicts->turn->is_planned)
        text_format(out, "  %s\n", turn_command(arena, &advice->opening, advice->verdicts->turn));
}

static void print_best_play(Text *out, const Advice *advice, int columns)
{
    Arena *arena = out->arena;
    double bound = 1e-7;
    while (bound < 100 * advice->strategy->error_bound)
        bound *= 10;
    int decimals = 0;
    for (double scaled = bound; scaled < 0.5; decimals++)
        scaled *= 10;
    text_add_char(out, '\n');
    text_wrap(out,
              arena_format(arena,
                           "Best play wins " STYLE_BOLD "%s" STYLE_PLAIN
                           ", against %s by the orders. The error is under %.*f points.",
                           percent(arena, advice->strategy->win),
                           percent(arena, advice->by_orders.win), decimals, bound),
              0, columns);
    strategy_print(out, advice->strategy, columns);
}

void advice_print(Text *out, const Advice *advice, bool shows_all, int columns)
{
    const Opening *opening = &advice->opening;
    if (advice->verdict_count == 0)
        title_print(out, opening->position.setup, columns);
    else
        text_wrap(out,
                  arena_format(out->arena, STYLE_BOLD "%s" STYLE_PLAIN,
                               question_prompt(out->arena, &opening->seen, &opening->question)),
                  0, columns);
    if (advice->is_idle && !shows_all) {
        text_wrap(out,
                  "No choice is better than another. After each of them the orders never roll a "
                  "die, and the fight never ends.",
                  0, columns);
    } else {
        print_method(out, advice, columns);
        if (advice->verdict_count > 0)
            print_choices(out, advice, shows_all, columns);
    }
    if (advice->strategy)
        print_best_play(out, advice, columns);
    not_modelled_print(out, opening->position.setup, columns);
}
