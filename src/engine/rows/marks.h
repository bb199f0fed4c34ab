/* The state of rows: the effects that are on a fighter, and the uses that he has spent. */
#ifndef ENGINE_ROWS_MARKS_H
#define ENGINE_ROWS_MARKS_H

#include "engine/rows/bearer.h"

#define EACH_MARK(mark, cx, who) \
    for (const Mark *(mark) = (cx)->setup->bearers[who].marks; (mark); (mark) = (mark)->next)

static inline uint8_t *mark_in(const Context *cx, const Mark *mark)
{
    return (uint8_t *)cx->state + mark->offset;
}

/* Places them after the game's regions, which end at `size`. Gives the size of the whole state. */
size_t marks_lay_out(Setup *setup, size_t size);
void marks_start(const Context *cx);

/* By fighter and name, for a snapshot; NULL where there are none. A mark that is gone is skipped.
 */
Node *marks_node(Arena *arena, const Context *cx);
bool marks_restore(const Context *cx, const Node *stored, Report *report);

/*
 * Puts an effect that allow_effect() made room for on him, with all its uses, and tells of it. The
 * present round is the first of its rounds. With 0 rounds it lasts for its own time.
 */
void put_effect_for(const Context *cx, int who, const Definition *effect, int rounds);

static inline void put_effect(const Context *cx, int who, const Definition *effect)
{
    put_effect_for(cx, who, effect, 0);
}

static inline bool bears_an_effect(const Context *cx, int who)
{
    EACH_MARK (mark, cx, who)
        if (mark->effect && *mark_in(cx, mark))
            return true;
    return false;
}

/* The rounds that are left of it, UNTIL_ENDED, or 0 where it is not on him. */
int effect_left(const Context *cx, int who, const Definition *effect);

/* Ends it now, in silence. `mark` is one of his. */
void end_effect(const Context *cx, int who, const Mark *mark);

/* His mark that is stored by that name, or NULL. */
const Mark *mark_named(const Context *cx, int who, const char *name);

/* For the GM. An effect that is set starts afresh, with all its uses. */
void mark_set(const Context *cx, int who, const Mark *mark, int value);

/* From one state of the same setup to another. */
void marks_copy(const Context *to, const Context *from, int who);

void marks_pass_round(const Context *cx);
void marks_clear(const Context *cx, int who);

/* A game calls this as each round ends: effects run out, and uses for a round come back. */
static inline void rows_end_round(const Context *cx)
{
    if (cx->setup->mark_count > 0)
        marks_pass_round(cx);
}

/* And this when he is out of the fight. */
static inline void rows_forget(const Context *cx, int who)
{
    if (cx->setup->mark_count > 0)
        marks_clear(cx, who);
}

#endif
