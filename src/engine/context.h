/*
 * What a rule runs in. A rule asks for dice (engine/roll.h) and decisions (engine/question.h) and
 * tells what happens (engine/event.h). Whoever runs it decides what asking means, by the hooks
 * here.
 */
#ifndef ENGINE_CONTEXT_H
#define ENGINE_CONTEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "engine/random.h"

enum { NOBODY = -1, MAX_FIGHTERS = 200 };

/* For a large function that a small, busy one seldom calls, so that the small one stays quick. */
#define OUT_OF_LINE __attribute__((noinline))

/* For a step of a busy path that the compiler would leave as a call. */
#define IN_LINE __attribute__((always_inline)) inline

typedef struct Setup Setup;
typedef struct Dice Dice;
typedef struct Players Players;
typedef struct Story Story;

typedef struct Context {
    const Setup *setup;
    const void *own; /* the game's own part of the setup */
    void *state;
    Dice *dice;       /* NULL: drawn from `random` */
    Players *players; /* NULL: everybody follows his orders */
    Story *story;     /* NULL: nobody listens */
    Random random;
} Context;

/* With no hooks: the simulator's context, and the one for merely looking at a state. */
Context context_for(const Setup *setup, void *state);

/* For working a number out without it entering the story, as orders do to weigh a choice. */
static inline Context quietly(const Context *cx)
{
    return (Context){.setup = cx->setup, .own = cx->own, .state = cx->state};
}

/*
 * True in a fight that people follow. Only then does a rule keep what no outcome depends on
 * (Insanity Points), or roll a die that can no longer matter. It never changes the odds.
 */
static inline bool is_told(const Context *cx)
{
    return __builtin_expect(cx->story != NULL, 0);
}

#endif
