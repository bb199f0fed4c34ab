/*
 * Where states are so dear that few can be afforded, it searches for them. It also counts them as
 * ecologists count species (Chao's lower bound): where many are met in one trial only and few in
 * two, many more were never met.
 */
#include "odds/census.h"

#include <stdlib.h>
#include <string.h>

#include "odds/grow.h"
#include "odds/state_table.h"
#include "odds/trial.h"

enum { SIGHTING_WORK = 60, ENOUGH_PAIRS = 16 };
enum { DOUBLINGS = 3, FORESEEN = 4, LARGEST_KEPT = 512 };

typedef struct Sightings {
    uint32_t trials;
    uint32_t last_trial;
} Sightings;

typedef struct Census {
    StateTable states;
    Sightings *sightings;
    size_t capacity;
    uint32_t trial; /* from 1 */
    uint64_t steps, most_steps;
    double once, twice;
} Census;

static bool sight(Census *census, const Context *cx)
{
    uint32_t known = census->states.count;
    uint32_t number =
        state_table_add_print(&census->states, fingerprint_of(cx->state, cx->setup->state_size));
    if (number == NO_STATE || !RESERVE(census->sightings, census->capacity, known + 1))
        return false;
    Sightings *sightings = &census->sightings[number];
    if (number == known)
        *sightings = (Sightings){0};
    if (sightings->last_trial != census->trial) {
        uint32_t trials = ++sightings->trials;
        sightings->last_trial = census->trial;
        census->once += (trials == 1) - (trials == 2);
        census->twice += (trials == 2) - (trials == 3);
    }
    return ++census->steps < census->most_steps;
}

/* False when the work or the memory is spent. */
static bool follow_trial(Census *census, Context *cx, const Position *position, int last_round)
{
    cx->random = random_stream(0, ++census->trial);
    int round = position->round;
    for (StepEnd end = position_step(cx, position); sight(census, cx);
         end = cx->setup->game->play.step(cx))
        if (end == STEP_ENDS_FIGHT || (end == STEP_ENDS_ROUND && ++round > last_round))
            return true;
    return false;
}

static bool seems_to_have(const Position *position, int last_round, uint64_t states,
                          uint64_t most_steps)
{
    Context cx = context_for(position->setup, malloc(position->setup->state_size));
    Census census = {.states = {.key_size = sizeof(Fingerprint)}, .most_steps = most_steps};
    bool has_more = false;
    for (bool goes_on = cx.state != NULL; goes_on && !has_more;) {
        goes_on =
            follow_trial(&census, &cx, position, trial_last_round(position->round, last_round));
        /* Trials that meet tend to run on together, so allow for one such pair not yet seen. */
        double length = (double)census.steps / census.trial + 1;
        double unseen = census.once * census.once / (2 * (census.twice + length));
        double estimate = census.states.count + unseen;
        has_more = estimate > (double)states;
        bool is_settled = census.twice >= ENOUGH_PAIRS * length && estimate < (double)states / 12;
        goes_on &= !is_settled && 4 * census.once > census.trial;
    }
    free(cx.state);
    free(census.sightings);
    state_table_free(&census.states);
    return has_more;
}

/*
 * Plays on while it meets new states, and then from any that it has met. So it soon leaves the
 * likely ones, beyond which trials seldom get. False when memory runs out.
 */
static bool stray(StateTable *found, Context *cx, const Position *position, uint64_t steps)
{
    for (bool is_new = false; steps > 0; steps--) {
        uint32_t known = found->count;
        if (!is_new && known > 0) {
            uint32_t any = (uint32_t)random_face(&cx->random, (int)known) - 1;
            memcpy(cx->state, state_table_key(found, any), found->key_size);
        }
        StepEnd end = known ? cx->setup->game->play.step(cx) : position_step(cx, position);
        if (end != STEP_ENDS_FIGHT && state_table_add(found, cx->state) == NO_STATE)
            return false;
        is_new = found->count > known;
    }
    return true;
}

/*
 * The search doubles in length. While that still gives two thirds as many states again, it is far
 * from their end: one that nears it gains a tenth or less.
 */
static bool is_found_to_have(const Position *position, uint64_t states, uint64_t most_steps)
{
    Context cx = context_for(position->setup, malloc(position->setup->state_size));
    StateTable found = {.key_size = position->setup->state_size};
    uint64_t steps = most_steps >> DOUBLINGS;
    bool has_more = false;
    bool goes_on = cx.state && stray(&found, &cx, position, steps);
    for (; goes_on && !has_more && 2 * steps <= most_steps; steps *= 2) {
        uint32_t before = found.count;
        goes_on = stray(&found, &cx, position, steps) && 3 * found.count > 5 * before;
        has_more = (uint64_t)found.count * (goes_on ? FORESEEN : 1) > states;
    }
    free(cx.state);
    state_table_free(&found);
    return has_more;
}

bool has_far_more_states(const Position *position, int last_round, uint64_t states, uint64_t work)
{
    const Setup *setup = position->setup;
    uint64_t far_more = states + states / 2;
    uint64_t most_steps = work / (step_work(setup) + SIGHTING_WORK + setup->state_size / 8);
    /* A search does not know the round, so it cannot keep within a last one. */
    if (!last_round && far_more < most_steps && most_steps >> DOUBLINGS &&
        setup->state_size <= LARGEST_KEPT && is_found_to_have(position, far_more, most_steps))
        return true;
    return seems_to_have(position, last_round, far_more, most_steps);
}
