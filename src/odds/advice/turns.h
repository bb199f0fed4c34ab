/* The question that a fight waits at, and the whole turns that would answer it. */
#ifndef ODDS_ADVICE_TURNS_H
#define ODDS_ADVICE_TURNS_H

#include "engine/position.h"

typedef enum Awaiting { AWAITS_NOTHING, AWAITS_DIE, AWAITS_FACT, AWAITS_CHOICE } Awaiting;

typedef struct Opening {
    Position position;
    Awaiting awaiting;
    Question question;
    Context seen; /* with the state as the question found it */
} Opening;

/* Runs the open step to the first thing that it lacks. False when memory runs out. */
bool opening_find(Arena *arena, const Position *position, Opening *opening);

/* Whether `next` is a further part of the turn that `first` is a part of. */
bool continues_turn(const Game *game, const Question *first, const Question *next);

enum { MAX_PARTS = 4 };

/* With no parts, it is whatever he would do anyway. */
typedef struct Turn {
    Choice parts[MAX_PARTS];
    const char *words[MAX_PARTS];
    int count;
    bool is_planned;    /* dice or another player may come between its parts */
    bool is_unfinished; /* he may be asked again after them */
} Turn;

typedef struct Turns {
    Turn *items;
    int count;
} Turns;

/* The first is the empty turn. `actor` is the only fighter to consider, or NOBODY for all. */
bool turns_list(Arena *arena, const Opening *opening, int actor, Turns *turns);

/* For reading: "attack Orc 1; aim". */
const char *turn_words(Arena *arena, const Turn *turn);

/* For `fray do`, which must take it however the dice fall. */
const char *turn_command(Arena *arena, const Opening *opening, const Turn *turn);

/* A turn being played, from the opening on. Free its scratch. */
typedef struct Script {
    const Question *opening;
    const Turn *turn;
    int done;
    Arena scratch;
} Script;

static inline bool script_goes_on(const Script *script)
{
    return script->done < script->turn->count;
}

/* False where the question is not the script's. A part that has become illegal ends it. */
bool script_answers(Script *script, const Context *cx, const Question *question, Choice *choice);

bool is_allowed(Arena *scratch, const Context *cx, const Question *question, const Choice *choice);

#endif
