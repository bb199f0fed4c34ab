/*
 * Telling what happens. An event takes with it the dice rolled and the reasons given since the one
 * before, so a rule reads:
 *
 *     int needed = starting_from(cx, ws, "WS");
 *     needed += because(cx, aimed ? 10 : 0, "aim");
 *     bool hit = roll_at_most(cx, ROLL_HIT, attacker, D100, needed);
 *     tell(cx, EVENT_HIT, attacker, target, .failed = !hit);
 *
 * With nobody listening, all of it but the arithmetic and the roll costs one test each.
 */
#ifndef ENGINE_EVENT_H
#define ENGINE_EVENT_H

#include "engine/context.h"

typedef enum EventLevel {
    LEVEL_DETAIL,  /* a die, or what follows from one */
    LEVEL_ACTION,  /* somebody does something; the details after it belong to it */
    LEVEL_OUTCOME, /* a detail that matters: somebody falls */
    LEVEL_HEADING
} EventLevel;

/*
 * A row of a game's table of events. Its wording is a sentence with no final stop and no dice,
 * which the story adds. It may hold {who}, {whom}, {item}, {detail}, {value}, {left}, {inches}
 * (`value` in hundredths) and {s} (an s unless `value` is 1). What stands in [square brackets] is
 * kept from the players when it is about one of the GM's fighters: `whom`, or else `who`.
 */
typedef struct EventKind {
    const char *name;
    const char *rule;
    EventLevel level;
    const char *wording;
    const char *failed; /* the wording of a failure, if it can fail */
} EventKind;

typedef struct Event {
    int kind; /* a row of the game's table */
    int who;
    int whom;
    bool failed;
    int value;
    int left;
    const char *item;
    const char *detail;
} Event;

typedef enum ReasonKind { REASON_BASE, REASON_MODIFIER, REASON_REMARK } ReasonKind;

void story_event(const Context *cx, const Event *event);
void story_reason(const Context *cx, ReasonKind kind, int amount, const char *reason);
void story_drop_reasons(const Context *cx);
void story_remark(const Context *cx, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* tell(cx, kind, who, whom, then any further members of the Event by name). */
#define tell(cx, what, actor, ...)                                                          \
    do {                                                                                    \
        if (is_told(cx))                                                                    \
            story_event(cx, &(Event){.kind = (what), .who = (actor), .whom = __VA_ARGS__}); \
    } while (0)

/* A reason that is no sum, such as remark(cx, "WS %d against WS %d", his, theirs). */
#define remark(cx, ...)                    \
    do {                                   \
        if (is_told(cx))                   \
            story_remark(cx, __VA_ARGS__); \
    } while (0)

/* For a sum that turned out to need no roll. */
static inline void forget_reasons(const Context *cx)
{
    if (is_told(cx))
        story_drop_reasons(cx);
}

/* The number that a sum starts from. It forgets the reasons of any sum that was never told. */
static inline int starting_from(const Context *cx, int amount, const char *reason)
{
    if (is_told(cx))
        story_reason(cx, REASON_BASE, amount, reason);
    return amount;
}

static inline int because(const Context *cx, int amount, const char *reason)
{
    if (is_told(cx) && amount != 0)
        story_reason(cx, REASON_MODIFIER, amount, reason);
    return amount;
}

/*
 * Spends the modifier that the GM gave a fighter's next test, which lives in his state. A positive
 * one helps him: pass `sign` 1 where it is added to the number needed, and -1 where it is taken
 * off.
 */
int spend_gm_modifier(const Context *cx, int who, int8_t *modifier, int sign);

static inline int gm_modifier(const Context *cx, int who, int8_t *modifier, int sign)
{
    return __builtin_expect(*modifier != 0, 0) ? spend_gm_modifier(cx, who, modifier, sign) : 0;
}

#endif
