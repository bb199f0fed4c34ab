#include "odds/advice/lookahead.h"

#include <math.h>
#include <stdlib.h>

#include "odds/advice/playout.h"
#include "odds/state_table.h"

enum {
    ROUNDS_AHEAD = 4,
    TURN_WORK = 400000000, /* for all that a side does in a round */
    PILOT_TRIALS = 2,
    FEWEST_TRIALS = 4,
    MOST_TRIALS = 1024,
    SLICES = 4
};

/* The first of them is what the orders would do anyway. */
typedef struct Idea {
    Position position;
    Turn turn;
    int temper;
    float values[MOST_TRIALS];
    int trials;
    double total;
} Idea;

typedef struct Debate {
    const Opening *opening;
    const Work *work;
    int side;
    uint64_t seed;
    double strength[2]; /* of his enemies and of his friends, as they stand now */
    Idea *ideas;
    Idea **field; /* those that are left, and the first whether it is or not */
    int count, field_count;
    int wanted; /* trials of each, by the end of this stage */
    bool *failed;
} Debate;

static void add_up_strength(const Context *cx, int side, double *strength)
{
    const Setup *setup = cx->setup;
    for (int who = 0; who < setup->fighter_count; who++)
        strength[side_is_in(setup->sides[side].allies, setup->fighters[who].side)] +=
            setup->game->tactics->strength(cx, who);
}

/* A guess at his chance. A small lead grows in a fight, so the shares left are raised to a power.
 */
static double value_of(const Debate *debate, const Context *cx)
{
    if (!is_undecided(cx))
        return side_is_in(result_of(cx).winners, debate->side);
    double left[2] = {0};
    add_up_strength(cx, debate->side, left);
    for (int i = 0; i < 2; i++) {
        left[i] /= debate->strength[i];
        left[i] *= left[i];
        left[i] *= left[i];
    }
    return left[0] + left[1] > 0 ? left[1] / (left[0] + left[1]) : 0;
}

static Trial play(const Debate *debate, Playout *playout, const Idea *idea, int trial)
{
    return playout_play(playout, &idea->position, random_stream(debate->seed, (uint64_t)trial),
                        idea->position.round + ROUNDS_AHEAD - 1);
}

static void play_slice(void *data, size_t index)
{
    const Debate *debate = data;
    Idea *idea = debate->field[index / SLICES];
    Arena arena = {0};
    Playout playout;
    debate->failed[index] = !playout_open(&playout, &arena, debate->opening, &idea->turn);
    for (int trial = idea->trials + (int)(index % SLICES);
         trial < debate->wanted && !debate->failed[index]; trial += SLICES) {
        (void)play(debate, &playout, idea, trial);
        idea->values[trial] = (float)value_of(debate, &playout.cx);
    }
    arena_free(&arena);
}

static bool play_stage(Debate *debate)
{
    work_in_parallel(debate->work, (size_t)debate->field_count * SLICES, play_slice, debate);
    for (int i = 0; i < debate->field_count * SLICES; i++)
        if (debate->failed[i])
            return false;
    for (int i = 0; i < debate->field_count; i++)
        for (Idea *idea = debate->field[i]; idea->trials < debate->wanted; idea->trials++)
            idea->total += idea->values[idea->trials];
    return true;
}

static int by_total(const void *a, const void *b)
{
    const Idea *first = *(Idea *const *)a;
    const Idea *second = *(Idea *const *)b;
    if (first->total != second->total)
        return first->total > second->total ? -1 : 1;
    return first < second ? -1 : 1;
}

/* Keeps the better half. One that has come to just the same as another is the same idea. */
static void thin_field(Debate *debate)
{
    Idea **field = debate->field;
    int kept = 1;
    qsort(field + 1, (size_t)debate->field_count - 1, sizeof(Idea *), by_total);
    for (int i = 1; i < debate->field_count && kept <= debate->field_count / 2; i++)
        if (field[i]->total != field[0]->total && field[i]->total != field[kept - 1]->total)
            field[kept++] = field[i];
    debate->field_count = kept;
}

/* The orders are good, so the luckiest of many ideas has to be ahead by half its error. */
static bool is_clearly_better(const Idea *idea, const Idea *usual)
{
    double squares = 0;
    for (int trial = 0; trial < idea->trials; trial++) {
        double gap = idea->values[trial] - usual->values[trial];
        squares += gap * gap;
    }
    return idea->total - usual->total > sqrt(squares) / 2;
}

/* Each stage has an equal share of the trials, for half as many ideas as the one before. */
static const Idea *best_idea(Debate *debate, uint64_t trials)
{
    int stages = 1;
    while (1 << stages < debate->count)
        stages++;
    for (int stage = 0; stage < stages && debate->field_count > 1; stage++) {
        uint64_t more = trials / (uint64_t)stages / (uint64_t)debate->field_count;
        uint64_t wanted = (uint64_t)debate->wanted + (more < FEWEST_TRIALS ? FEWEST_TRIALS : more);
        debate->wanted = (int)(wanted < MOST_TRIALS ? wanted : MOST_TRIALS);
        if (!play_stage(debate))
            return NULL;
        thin_field(debate);
    }
    bool is_beaten = debate->field_count > 1 && is_clearly_better(debate->field[1], debate->ideas);
    return debate->field[is_beaten];
}

static uint64_t work_of_a_trial(Arena *arena, const Debate *debate)
{
    Playout playout;
    uint64_t work = 0;
    if (playout_open(&playout, arena, debate->opening, &debate->ideas->turn))
        for (int trial = 0; trial < PILOT_TRIALS; trial++)
            work += playout_work(&playout, play(debate, &playout, debate->ideas, trial));
    return work / PILOT_TRIALS + 1;
}

static bool make_room(Arena *arena, Debate *debate, int count)
{
    debate->count = debate->field_count = count;
    debate->ideas = ARENA_NEW(arena, Idea, count);
    debate->field = arena_alloc(arena, (size_t)count, sizeof(Idea *));
    debate->failed = ARENA_NEW(arena, bool, count *SLICES);
    for (int i = 0; i < count && !arena->failed; i++) {
        debate->ideas[i].position = debate->opening->position;
        debate->field[i] = &debate->ideas[i];
    }
    return !arena->failed;
}

static bool list_tempers(Arena *arena, Debate *debate, int count)
{
    const Setup *setup = debate->opening->position.setup;
    if (!make_room(arena, debate, count))
        return false;
    for (int temper = 0; temper < count; temper++) {
        Idea *idea = &debate->ideas[temper];
        Context cx = context_for(setup, state_copy(arena, setup, idea->position.state));
        if (!cx.state)
            return false;
        setup->game->tactics->set_temper(&cx, debate->side, temper);
        idea->position.state = cx.state;
        idea->temper = temper;
    }
    return true;
}

static bool list_choices(Arena *arena, Debate *debate)
{
    const Opening *opening = debate->opening;
    Choices choices = legal_choices(arena, &opening->seen, &opening->question);
    if (!make_room(arena, debate, choices.count > 1 ? choices.count + 1 : 1))
        return false;
    for (int i = 1; i < debate->count; i++)
        debate->ideas[i].turn = (Turn){{choices.items[i - 1]}, .count = 1};
    return true;
}

/* A side that acts as one is weighed once a turn, and any other fighter at each of his actions. */
static bool deliberate(Arena *arena, const Opening *opening, const Work *work, Counsel *counsel)
{
    enum { QUESTIONS_A_TURN = 2 };
    const Setup *setup = opening->position.setup;
    const GameTactics *tactics = setup->game->tactics;
    const Question *question = &opening->question;
    int tempers = tactics->tempers && opening->position.answer_count == 0
                      ? tactics->tempers(&opening->seen, question)
                      : 0;
    if (!tempers && !tactics->weighs(&opening->seen, question))
        return true;
    Debate debate = {opening, work, setup->fighters[question->who].side,
                     fingerprint_of(opening->seen.state, setup->state_size).low};
    add_up_strength(&opening->seen, debate.side, debate.strength);
    if (!(tempers ? list_tempers(arena, &debate, tempers) : list_choices(arena, &debate)))
        return false;
    uint64_t share = tempers ? 1 : QUESTIONS_A_TURN * (uint64_t)setup->sides[debate.side].count;
    const Idea *idea = best_idea(&debate, TURN_WORK / share / work_of_a_trial(arena, &debate));
    if (!idea)
        return false;
    *counsel =
        (Counsel){tempers ? idea->temper : NO_TEMPER, idea->turn.count > 0, idea->turn.parts[0]};
    return !arena->failed;
}

bool look_ahead(const Position *position, const Work *work, Counsel *counsel)
{
    Arena arena = {0};
    Opening opening;
    *counsel = (Counsel){NO_TEMPER};
    bool went_well =
        opening_find(&arena, position, &opening) &&
        (opening.awaiting != AWAITS_CHOICE || deliberate(&arena, &opening, work, counsel));
    arena_free(&arena);
    return went_well;
}
