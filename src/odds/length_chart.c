/* A small bar chart of the round in which a fight ends. */
#include "odds/odds_text.h"
#include "text/terminal.h"

enum { HEIGHT = 4, AXIS_WIDTH = 9, MOST_BARS = 32, WIDEST_CHART = 64 };

typedef struct Chart {
    double bars[MOST_BARS];
    double highest;
    double later;
    int count;
    int rounds_a_bar;
    int bar_width; /* with the gap after it */
} Chart;

/* Leaves off the last hundredth of the fights, whose bars would be too low to see. */
static int rounds_worth_showing(const Odds *odds)
{
    double all = odds->ends_later;
    for (int i = 0; i < odds->chart_rounds; i++)
        all += odds->ends_in[i];
    int count = 0;
    for (double shown = 0; count < odds->chart_rounds && shown < 0.99 * all; count++)
        shown += odds->ends_in[count];
    return count;
}

static Chart chart_of(const Odds *odds, int width)
{
    static const int spans[] = {1, 2, 4, 10, 20, 50, 100, 200};
    int rounds = rounds_worth_showing(odds);
    int most_bars = width / 2;
    Chart chart = {.later = odds->ends_later};
    for (int i = 0; i < COUNT_OF(spans) && (i == 0 || chart.count > most_bars); i++) {
        chart.rounds_a_bar = spans[i];
        chart.count = (rounds + spans[i] - 1) / spans[i];
    }
    chart.bar_width = chart.count * 3 <= width ? 3 : 2;
    for (int i = 0; i < odds->chart_rounds; i++) {
        int bar = i / chart.rounds_a_bar;
        *(bar < chart.count ? &chart.bars[bar] : &chart.later) += odds->ends_in[i];
    }
    for (int i = 0; i < chart.count; i++)
        chart.highest = chart.bars[i] > chart.highest ? chart.bars[i] : chart.highest;
    return chart;
}

static void print_row(Text *out, const Chart *chart, int row)
{
    static const char *const parts[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    bool is_top = row == HEIGHT - 1;
    text_format(out, STYLE_DIM "%*s %s" STYLE_PLAIN STYLE_GREEN, AXIS_WIDTH - 2,
                is_top ? percent(out->arena, chart->highest) : "", is_top ? "┤" : "│");
    int gap = 0;
    for (int i = 0; i < chart->count; i++) {
        int eighths = (int)(chart->bars[i] / chart->highest * HEIGHT * 16 + 1) / 2;
        int part = (eighths == 0 && chart->bars[i] > 0 ? 1 : eighths) - 8 * row;
        if (part > 0) {
            text_repeat(out, " ", gap);
            text_repeat(out, parts[part > 8 ? 8 : part], chart->bar_width - 1);
        }
        gap = part > 0 ? 1 : gap + chart->bar_width;
    }
    text_add(out, STYLE_PLAIN "\n");
}

/* Each bar's first round, for as many bars as have room. */
static void print_rounds(Text *out, const Chart *chart, int first_round)
{
    Arena *arena = out->arena;
    int last = first_round + (chart->count - 1) * chart->rounds_a_bar;
    int every = display_width(arena_format(arena, "%d", last)) / chart->bar_width + 1;
    text_format(out, STYLE_DIM "%*s  ", AXIS_WIDTH - 2, "round");
    for (int i = 0; i < chart->count; i += every)
        text_format(out, "%-*d", i + every < chart->count ? every * chart->bar_width : 0,
                    first_round + i * chart->rounds_a_bar);
    if (chart->later > 0)
        text_format(out, "  later: %s", percent(arena, chart->later));
    text_add(out, STYLE_PLAIN "\n");
}

void chart_print(Text *out, const Odds *odds, int columns)
{
    enum { BESIDE_BARS = AXIS_WIDTH + 15, NARROWEST_CHART = 10 };
    int width = columns - BESIDE_BARS > WIDEST_CHART ? WIDEST_CHART : columns - BESIDE_BARS;
    Chart chart = chart_of(odds, width < NARROWEST_CHART ? NARROWEST_CHART : width);
    if (chart.count < 2)
        return;
    for (int row = HEIGHT - 1; row >= 0; row--)
        print_row(out, &chart, row);
    print_rounds(out, &chart, odds->first_round);
}
