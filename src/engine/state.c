#include "engine/state.h"

#include <string.h>

#include "engine/game.h"
#include "engine/rows/marks.h"
#include "text/read.h"

static size_t field_size(const Field *field)
{
    if (field->type == FIELD_I32)
        return sizeof(int32_t);
    return field->type == FIELD_U16 || field->type == FIELD_I16 ? sizeof(int16_t) : 1;
}

/* Bytes with no name are worked out from the rest, which is the game's business. */
static void mask_region(Setup *setup, int region, Lifetime ended, uint8_t *mask)
{
    const RegionKind *kind = &setup->game->regions[region];
    uint8_t *first = mask + setup->regions[region].offset;
    if (setup->regions[region].count == 0)
        return;
    for (const Field *field = kind->fields;
         field != NULL && field < kind->fields + kind->field_count; field++)
        if (field->lasts <= ended)
            memset(first + field->offset, 0, field_size(field));
    size_t start = 0;
    size_t end = kind->size;
    while (start < end && first[start])
        start++;
    while (start < end && first[end - 1])
        end--;
    setup->regions[region].forgotten[ended].first = (uint16_t)start;
    setup->regions[region].forgotten[ended].end = (uint16_t)end;
    for (int record = 1; record < setup->regions[region].count; record++)
        memcpy(first + kind->size * (size_t)record, first, kind->size);
}

bool state_lay_out(Setup *setup)
{
    size_t size = 0;
    for (int region = 0; region < setup->game->region_count; region++) {
        const RegionKind *kind = &setup->game->regions[region];
        size = (size + kind->align - 1) / kind->align * kind->align;
        setup->regions[region].offset = size;
        size += kind->size * (size_t)setup->regions[region].count;
    }
    setup->state_size = size = marks_lay_out(setup, size);
    for (Lifetime ended = LASTS_STEP; ended < LASTS_BATTLE; ended++) {
        uint8_t *mask = setup->outlasts[ended] = arena_alloc(setup->arena, 1, size);
        if (!mask)
            return false;
        memset(mask, UINT8_MAX, size);
        for (int region = 0; region < setup->game->region_count; region++)
            mask_region(setup, region, ended, mask);
    }
    return true;
}

void *state_new(Arena *arena, const Setup *setup)
{
    Context cx = context_for(setup, arena_alloc(arena, 1, setup->state_size));
    if (!cx.state)
        return NULL;
    marks_start(&cx);
    setup->game->play.start(&cx);
    return cx.state;
}

void *state_copy(Arena *arena, const Setup *setup, const void *state)
{
    void *copy = state ? arena_alloc(arena, 1, setup->state_size) : NULL;
    return copy ? memcpy(copy, state, setup->state_size) : NULL;
}

void *state_record(const Context *cx, int region, int record)
{
    size_t size = cx->setup->game->regions[region].size;
    return (char *)cx->state + cx->setup->regions[region].offset + size * (size_t)record;
}

const Field *fighter_field(const Setup *setup, const char *name, unsigned flags)
{
    const RegionKind *fighters = &setup->game->regions[REGION_FIGHTERS];
    int index = names_find(NAMES_IN(fighters->fields, fighters->field_count), name);
    return index >= 0 && (fighters->fields[index].flags & flags) == flags ? &fighters->fields[index]
                                                                          : NULL;
}

/* The same, but it fails with the nearest name. `what` is such as "condition". */
static const Field *need_fighter_field(const Setup *setup, const char *name, unsigned flags,
                                       const char *what, const Node *at, Report *report)
{
    const Field *field = fighter_field(setup, name, flags);
    if (field)
        return field;
    const RegionKind *fighters = &setup->game->regions[REGION_FIGHTERS];
    const char **names = ARENA_NEW(report->arena, const char *, fighters->field_count);
    int count = 0;
    for (int i = 0; names && i < fighters->field_count; i++)
        if ((fighters->fields[i].flags & flags) == flags)
            names[count++] = fighters->fields[i].name;
    unknown_name(report, at, what, name, (Names){names, sizeof *names, count});
    return NULL;
}

int field_get(const Field *field, const void *record)
{
    const void *at = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_BOOL:
    case FIELD_U8:
        return *(const uint8_t *)at;
    case FIELD_I8:
        return *(const int8_t *)at;
    case FIELD_U16:
        return *(const uint16_t *)at;
    case FIELD_I16:
        return *(const int16_t *)at;
    default:
        return *(const int32_t *)at;
    }
}

void field_set(const Field *field, void *record, int value)
{
    void *at = (char *)record + field->offset;
    if (field->type == FIELD_BOOL)
        *(bool *)at = value != 0;
    else if (field->type == FIELD_U8 || field->type == FIELD_I8)
        *(uint8_t *)at = (uint8_t)value;
    else if (field->type == FIELD_U16 || field->type == FIELD_I16)
        *(uint16_t *)at = (uint16_t)value;
    else
        *(int32_t *)at = value;
}

static bool has_words(const Field *field)
{
    return field->words || field->word || field->flags & FIELD_FIGHTER;
}

static int last_word(const Setup *setup, const Field *field)
{
    return field->flags & FIELD_FIGHTER ? setup->fighter_count : field->max;
}

static const char *word_of(const Setup *setup, const Field *field, int record, int value)
{
    if (value < 0 || value > last_word(setup, field))
        return NULL;
    if (field->flags & FIELD_FIGHTER)
        return value == 0 ? NULL : setup->fighters[value - 1].name;
    return field->word ? field->word(setup, record, value) : field->words[value];
}

Node *field_node(Arena *arena, const Setup *setup, const Field *field, int record, int value)
{
    if (field->type == FIELD_BOOL)
        return new_bool(arena, value != 0);
    if (has_words(field))
        return new_text(arena, word_of(setup, field, record, value));
    return new_number(arena, value);
}

static bool read_word(const Setup *setup, const Field *field, int record, const Node *node,
                      int *value, Report *report)
{
    int count = last_word(setup, field) + 1;
    const char **words = ARENA_NEW(report->arena, const char *, count);
    if (!words)
        return out_of_memory(report);
    for (int i = 0; i < count; i++)
        words[i] = word_of(setup, field, record, i);
    const char *what = field->flags & FIELD_FIGHTER ? "fighter" : field->name;
    return read_name(node, what, (Names){words, sizeof *words, count}, value, report);
}

bool field_read(const Setup *setup, const Field *field, int record, const Node *node, int *value,
                Report *report)
{
    if (!node)
        return true;
    Node named = *node;
    named.key = field->name;
    if (has_words(field))
        return read_word(setup, field, record, &named, value, report);
    if (field->type != FIELD_BOOL)
        return read_int(&named, field->min, field->max, value, report);
    bool is_so = false;
    if (!read_bool(&named, &is_so, report))
        return false;
    *value = is_so;
    return true;
}

Node *fighter_conditions(Arena *arena, const Context *cx, int who)
{
    const RegionKind *fighters = &cx->setup->game->regions[REGION_FIGHTERS];
    Node *conditions = new_node(arena, NODE_LIST);
    for (int i = 0; i < fighters->field_count; i++) {
        const Field *field = &fighters->fields[i];
        int value = field_get(field, state_record(cx, REGION_FIGHTERS, who));
        if (!(field->flags & FIELD_CONDITION) || value == 0)
            continue;
        const char *name = folded_name(arena, field->name);
        const Node *shown = field_node(arena, cx->setup, field, who, value);
        if (field->type != FIELD_BOOL && field->max > 1 && shown)
            name = arena_format(arena, "%s %s", name, shown->text);
        add_text(arena, conditions, NULL, name);
    }
    return conditions;
}

bool condition_read(const Setup *setup, const Node *node, const Field **field, int *value,
                    Report *report)
{
    const RegionKind *fighters = &setup->game->regions[REGION_FIGHTERS];
    Phrase phrase = phrase_new(report->arena, node->text, node);
    int index = take_one_of(&phrase, NAMES_IN(fighters->fields, fighters->field_count));
    const char *name = index < 0 ? node->text : fighters->fields[index].name;
    *field = need_fighter_field(setup, name, FIELD_CONDITION, "condition", node, report);
    *value = 1;
    if (!*field || phrase_done(&phrase))
        return *field != NULL;
    Node amount = *node;
    amount.text = phrase_rest(&phrase);
    return field_read(setup, *field, 0, &amount, value, report);
}
