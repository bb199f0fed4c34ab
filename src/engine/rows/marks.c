#include "engine/rows/marks.h"

#include "engine/game.h"
#include "engine/story.h"
#include "text/read.h"

size_t marks_lay_out(Setup *setup, size_t size)
{
    for (int who = 0; setup->mark_count > 0 && who < setup->fighter_count; who++) {
        size_t record = setup->regions[REGION_FIGHTERS].offset +
                        setup->game->regions[REGION_FIGHTERS].size * (size_t)who;
        for (Mark *mark = setup->bearers[who].marks; mark; mark = mark->next)
            mark->offset = mark->name ? size++ : record + mark->row->counted_in->offset;
    }
    return size;
}

void marks_start(const Context *cx)
{
    for (int who = 0; cx->setup->mark_count > 0 && who < cx->setup->fighter_count; who++)
        EACH_MARK (mark, cx, who)
            *mark_in(cx, mark) = (uint8_t)mark->start;
}

/* One that is as it started is left out, so that an effect which is new to the setup starts too. */
Node *marks_node(Arena *arena, const Context *cx)
{
    Node *stored = NULL;
    for (int who = 0; cx->setup->mark_count > 0 && who < cx->setup->fighter_count; who++) {
        Node *his = NULL;
        EACH_MARK (mark, cx, who) {
            if (!mark->name || *mark_in(cx, mark) == mark->start)
                continue;
            stored = stored ? stored : new_node(arena, NODE_MAP);
            his = his ? his : add_map(arena, stored, cx->setup->fighters[who].name);
            add_number(arena, his, mark->name, *mark_in(cx, mark));
        }
    }
    return stored;
}

bool marks_restore(const Context *cx, const Node *stored, Report *report)
{
    for (int who = 0; cx->setup->mark_count > 0 && who < cx->setup->fighter_count; who++) {
        const Node *his = node_get(stored, cx->setup->fighters[who].name);
        EACH_MARK (mark, cx, who) {
            int value = mark->start;
            if (!mark->name)
                continue;
            if (!read_int(node_get(his, mark->name), 0, UINT8_MAX, &value, report))
                return false;
            *mark_in(cx, mark) = (uint8_t)value;
        }
    }
    return true;
}

static const Mark *mark_of(const Context *cx, int who, const Definition *effect)
{
    EACH_MARK (mark, cx, who)
        if (mark->effect == effect)
            return mark;
    return NULL;
}

int effect_left(const Context *cx, int who, const Definition *effect)
{
    const Mark *mark = mark_of(cx, who, effect);
    return mark ? *mark_in(cx, mark) : 0;
}

void end_effect(const Context *cx, int who, const Mark *mark)
{
    EACH_MARK (his, cx, who)
        if (his == mark || his->gate == mark)
            *mark_in(cx, his) = 0;
}

const Mark *mark_named(const Context *cx, int who, const char *name)
{
    EACH_MARK (mark, cx, who)
        if (mark->name && same_name(mark->name, name))
            return mark;
    return NULL;
}

void mark_set(const Context *cx, int who, const Mark *mark, int value)
{
    end_effect(cx, who, mark);
    *mark_in(cx, mark) = (uint8_t)value;
}

static void tell_of(const Context *cx, int who, const Definition *effect, const char *kind,
                    const char *text)
{
    Arena *arena = cx->story->arena;
    Node *event = story_add(cx->story, kind, LEVEL_OUTCOME, text);
    add_text(arena, event, "who", cx->setup->fighters[who].name);
    add_text(arena, event, "item", effect->name);
}

void put_effect_for(const Context *cx, int who, const Definition *effect, int rounds)
{
    int lasts = rounds > MAX_ROUNDS_LASTED ? MAX_ROUNDS_LASTED : rounds;
    lasts = lasts > 0 ? lasts : effect->lasts;
    const Mark *mark = mark_of(cx, who, effect);
    if (!mark || is_out(cx, who))
        return;
    int left = *mark_in(cx, mark);
    end_effect(cx, who, mark);
    *mark_in(cx, mark) = (uint8_t)(left > lasts ? left : lasts);
    if (!is_told(cx))
        return;
    Arena *arena = cx->story->arena;
    const char *time = lasts == UNTIL_ENDED
                           ? ""
                           : arena_format(arena, ", for %d round%s", lasts, lasts == 1 ? "" : "s");
    tell_of(cx, who, effect, "effect",
            arena_format(arena, "%s is under the effect of %s%s", cx->setup->fighters[who].name,
                         effect->name, time));
}

static void pass_round_of(const Context *cx, int who, const Mark *mark)
{
    uint8_t *value = mark_in(cx, mark);
    if (!mark->effect) {
        *value = mark->lasts == LASTS_ROUND ? 0 : *value & (MARK_IN_USE - 1);
    } else if (*value == 1) {
        end_effect(cx, who, mark);
        if (is_told(cx))
            tell_of(cx, who, mark->effect, "effect ends",
                    arena_format(cx->story->arena, "The effect of %s on %s ends",
                                 mark->effect->name, cx->setup->fighters[who].name));
    } else if (*value != 0 && *value != UNTIL_ENDED) {
        --*value;
    }
}

void marks_pass_round(const Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        EACH_MARK (mark, cx, who)
            pass_round_of(cx, who, mark);
}

void marks_clear(const Context *cx, int who)
{
    EACH_MARK (mark, cx, who)
        *mark_in(cx, mark) = 0;
}

void marks_copy(const Context *to, const Context *from, int who)
{
    EACH_MARK (mark, to, who)
        *mark_in(to, mark) = *mark_in(from, mark);
}
