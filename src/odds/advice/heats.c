/*
 * Turns often come to the same thing, as two attacks do that both miss. The rest of that trial is
 * then played once for all of them.
 */
#include "odds/advice/heats.h"

#include <stdlib.h>

#include "odds/advice/playout.h"

enum { SLICE_WORK = 4000000, MOST_SLICES = 64, FEWEST_SLICES = 8, LOOKS = 3 };

/* Each slice is a run of trials, for every runner that wants them. */
typedef struct Heat {
    const Track *track;
    uint64_t first, end, length;
    Solving solving[MOST_SLICES];
} Heat;

/* How one runner's trial stood after his turn and after the next rounds, and how it ended. */
typedef struct Course {
    Fingerprint stood[LOOKS];
    bool is_won;
} Course;

static bool wants(const Runner *runner, uint64_t trial)
{
    return trial >= runner->trials && trial < runner->wanted;
}

/* Plays on until it joins one of the courses before it, or ends. */
static Solving follow(Playout *playout, int round, const Advice *advice, const Course *courses,
                      Course *own)
{
    *own = (Course){0};
    for (int look = 0;; look++, round++) {
        Fingerprint now = own->stood[look] = playout_fingerprint(playout, round);
        for (const Course *other = courses; other < own; other++) {
            if (other->stood[look].low == now.low && other->stood[look].high == now.high) {
                own->is_won = other->is_won;
                return SOLVED;
            }
        }
        bool is_last = look == LOOKS - 1 || (advice->last_round && round >= advice->last_round);
        Trial trial = trial_play_on(&playout->cx, round, is_last ? advice->last_round : round);
        own->is_won = side_is_in(trial.result.winners, advice->side);
        if (trial.endless || is_last || trial.result.kind != RESULT_UNDECIDED)
            return trial.endless ? SOLVING_ENDLESS : SOLVED;
    }
}

static Solving run_trial(const Track *track, Playout *playout, uint64_t number, Course *courses)
{
    const Advice *advice = track->advice;
    Course *own = courses;
    Solving solving = SOLVED;
    for (int i = 0; i < track->count && solving == SOLVED; i++) {
        Runner *runner = &track->runners[i];
        if (!wants(runner, number))
            continue;
        if (runner->is_certain) {
            runner->won[number] = runner->certainly_wins;
            continue;
        }
        playout->script.turn = runner->turn;
        int round = playout_begin(playout, &advice->opening.position,
                                  random_stream(track->options->seed, number));
        solving = follow(playout, round, advice, courses, own);
        runner->won[number] = own++->is_won;
    }
    return solving;
}

static void run_slice(void *data, size_t index)
{
    Heat *heat = data;
    const Track *track = heat->track;
    Arena arena = {0};
    Playout playout;
    Course *courses = ARENA_NEW(&arena, Course, track->count);
    Solving solving = playout_open(&playout, &arena, &track->advice->opening, NULL) && courses
                          ? SOLVED
                          : SOLVING_NO_MEMORY;
    uint64_t first = heat->first + index * heat->length;
    for (uint64_t i = first; i < first + heat->length && i < heat->end && solving == SOLVED; i++)
        solving = run_trial(track, &playout, i, courses);
    heat->solving[index] = solving;
    arena_free(&arena);
}

/* The first trials that any runner still wants, for as long as the same runners want them. */
static int plan_heat(const Track *track, Heat *heat)
{
    const Runner *last = track->runners + track->count;
    *heat = (Heat){track, UINT64_MAX, UINT64_MAX};
    for (const Runner *runner = track->runners; runner < last; runner++)
        if (runner->trials < runner->wanted && runner->trials < heat->first)
            heat->first = runner->trials;
    uint64_t work = 0;
    for (const Runner *runner = track->runners; runner < last; runner++) {
        bool runs = wants(runner, heat->first);
        uint64_t change = runs ? runner->wanted : runner->trials;
        if (runner->trials < runner->wanted && change < heat->end)
            heat->end = change;
        work += runs ? track->trial_work : 0;
    }
    if (work == 0)
        return 0;
    heat->length = SLICE_WORK / work + 1;
    uint64_t most = (uint64_t)MOST_SLICES * SLICE_WORK / work;
    most = most > MOST_SLICES ? MOST_SLICES : most < FEWEST_SLICES ? FEWEST_SLICES : most;
    if (heat->end - heat->first > most * heat->length)
        heat->end = heat->first + most * heat->length;
    return (int)((heat->end - heat->first - 1) / heat->length + 1);
}

static void count_wins(Track *track, const Heat *heat)
{
    for (Runner *runner = track->runners; runner < track->runners + track->count; runner++) {
        if (!wants(runner, heat->first))
            continue;
        for (; runner->trials < heat->end; runner->trials++)
            runner->wins += runner->won[runner->trials];
        track->spent += heat->end - heat->first;
    }
}

static bool make_room(const Track *track)
{
    for (Runner *runner = track->runners; runner < track->runners + track->count; runner++) {
        if (runner->wanted <= runner->trials)
            continue;
        unsigned char *won = realloc(runner->won, (size_t)runner->wanted);
        if (!won)
            return false;
        runner->won = won;
    }
    return true;
}

Solving run_heat(Track *track)
{
    const Work *work = &track->options->work;
    Heat heat;
    if (!make_room(track))
        return SOLVING_NO_MEMORY;
    for (int slices; (slices = plan_heat(track, &heat)) > 0;) {
        work_in_parallel(work, (size_t)slices, run_slice, &heat);
        for (int i = 0; i < slices; i++)
            if (heat.solving[i] != SOLVED)
                return heat.solving[i];
        count_wins(track, &heat);
        double fraction = (double)track->spent / (double)track->budget;
        if (!work_goes_on(work, "Playing the choices out", fraction < 1 ? fraction : 1))
            return SOLVING_CANCELLED;
    }
    return SOLVED;
}
