/* Boils a strategy down to charts of the best answer by Wounds, and their exceptions. */
#include <stdlib.h>
#include <string.h>

#include "odds/advice/strategy.h"
#include "text/lookup.h"

const char *asked_name(const Setup *setup, const Question *question)
{
    const Entrant *entrant = &setup->fighters[question->who];
    return question->whole_side ? setup->sides[entrant->side].name : entrant->name;
}

static int chart_number(const Move *move)
{
    const Question *question = &move->question;
    int who = question->whole_side ? NOBODY : question->who;
    return (who + 1) * move->seen.setup->game->question_count + question->kind;
}

static int compare_cells(const Move *first, const Move *second)
{
    if (chart_number(first) != chart_number(second))
        return chart_number(first) - chart_number(second);
    if (first->wounds != second->wounds)
        return second->wounds - first->wounds;
    return second->enemy_wounds - first->enemy_wounds;
}

static int by_cell_and_turn(const void *a, const void *b)
{
    const Move *first = *(const Move *const *)a;
    const Move *second = *(const Move *const *)b;
    int order = compare_cells(first, second);
    if (order == 0)
        order = strcmp(first->turn, second->turn);
    if (order == 0)
        order = first < second ? -1 : 1;
    return order;
}

static void add_standing(Text *text, const Node *shown)
{
    Text notes = {.arena = text->arena};
    bool is_gone = node_true(shown, "out");
    if (is_gone || !same_name(node_text(shown, "status"), "standing"))
        text_add(&notes, is_gone ? "out" : node_text(shown, "status"));
    const char *const lists[] = {"conditions", "notes"};
    for (int i = 0; i < COUNT_OF(lists) && !is_gone; i++)
        EACH_NODE (note, node_get(shown, lists[i]))
            if (!strstr(text_string(&notes), note->text))
                text_format(&notes, "%s%s", notes.length ? ", " : "", note->text);
    if (notes.length)
        text_format(text, "%s%s (%s)", text->length ? ", " : "", node_text(shown, "name"),
                    text_string(&notes));
}

static void widen(int *least, int *most, int value)
{
    *least = value < *least ? value : *least;
    *most = value > *most ? value : *most;
}

/* `known` holds the chart's exceptions so far. Their shares are still counted in visits. */
static void add_exception(Chart *chart, Lookup *known, const Move *move)
{
    Arena scratch = {0};
    Text when = {.arena = &scratch};
    for (int who = 0; who < move->seen.setup->fighter_count; who++)
        add_standing(&when, fighter_shown(&scratch, &move->seen, who));
    const char *key = arena_format(&scratch, "%s\n%s", move->turn, text_string(&when));
    Exception *exception = lookup_get(known, key);
    if (!exception) {
        exception = &chart->exceptions[chart->exception_count];
        *exception = (Exception){move->turn,
                                 arena_copy(known->arena, text_string(&when)),
                                 move->wounds,
                                 move->wounds,
                                 move->enemy_wounds,
                                 move->enemy_wounds,
                                 .number = chart->exception_count++};
        lookup_put(known, arena_copy(known->arena, key), exception);
    }
    widen(&exception->least_wounds, &exception->most_wounds, move->wounds);
    widen(&exception->least_enemy_wounds, &exception->most_enemy_wounds, move->enemy_wounds);
    exception->share += move->visits;
    known->arena->failed |= scratch.failed;
    arena_free(&scratch);
}

static int by_share(const void *a, const void *b)
{
    const Exception *first = a;
    const Exception *second = b;
    if (first->share != second->share)
        return first->share > second->share ? -1 : 1;
    return first->number - second->number;
}

/* Takes the moves of one cell, and gives how many those are. */
static int add_cell(Chart *chart, Lookup *known, const Move **moves, int most)
{
    Cell cell = {.wounds = moves[0]->wounds, .enemy_wounds = moves[0]->enemy_wounds, .turn = ""};
    double visits = 0;
    int count = 0;
    for (; count < most && compare_cells(moves[0], moves[count]) == 0; count++) {
        if (count > 0 && strcmp(moves[count - 1]->turn, moves[count]->turn) != 0)
            visits = 0;
        visits += moves[count]->visits;
        if (visits > cell.visits) {
            cell.visits = visits;
            cell.turn = moves[count]->turn;
        }
    }
    chart->cells[chart->cell_count++] = cell;
    for (int i = 0; i < count; i++)
        if (strcmp(moves[i]->turn, cell.turn) != 0)
            add_exception(chart, known, moves[i]);
    return count;
}

static Chart *chart_of(Arena *arena, const Move **moves, int count)
{
    Chart *chart = ARENA_NEW(arena, Chart, 1);
    Cell *cells = ARENA_NEW(arena, Cell, count);
    Exception *exceptions = ARENA_NEW(arena, Exception, count);
    Lookup known = {.arena = arena};
    if (!chart || !cells || !exceptions)
        return NULL;
    *chart = (Chart){.question = moves[0]->question, .cells = cells, .exceptions = exceptions};
    for (int done = 0; done < count;)
        done += add_cell(chart, &known, moves + done, count - done);
    qsort(exceptions, (size_t)chart->exception_count, sizeof *exceptions, by_share);
    double right = 0;
    double wrong = 0;
    for (int i = 0; i < chart->cell_count; i++)
        right += cells[i].visits;
    for (int i = 0; i < chart->exception_count; i++)
        wrong += exceptions[i].share;
    for (int i = 0; i < chart->exception_count; i++)
        exceptions[i].share /= right + wrong;
    chart->share = right / (right + wrong);
    return chart;
}

Chart *charts_of(Arena *arena, const Strategy *strategy)
{
    const Move **moves = arena_alloc(arena, (size_t)strategy->move_count + 1, sizeof(Move *));
    if (!moves)
        return NULL;
    int count = 0;
    for (int i = 0; i < strategy->move_count; i++)
        if (strategy->moves[i].starts_turn)
            moves[count++] = &strategy->moves[i];
    qsort(moves, (size_t)count, sizeof(Move *), by_cell_and_turn);
    Chart *charts = NULL;
    Chart **last = &charts;
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && chart_number(moves[end]) == chart_number(moves[first]))
            end++;
        *last = chart_of(arena, moves + first, end - first);
        if (!*last)
            return NULL;
        last = &(*last)->next;
    }
    return charts;
}
