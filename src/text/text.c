#include "text/text.h"

#include <stdlib.h>
#include <string.h>

static bool make_room(Text *text, size_t more)
{
    size_t needed = text->length + more + 1;
    if (needed <= text->capacity)
        return true;
    size_t capacity = text->capacity ? text->capacity * 2 : 64;
    if (capacity < needed)
        capacity = needed;
    char *bytes = arena_alloc(text->arena, capacity, 1);
    if (!bytes)
        return false;
    if (text->length)
        memcpy(bytes, text->bytes, text->length);
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void text_reserve(Text *text, size_t more)
{
    if (more > 0 && make_room(text, more))
        text->bytes[text->length] = '\0';
}

void text_add_n(Text *text, const char *more, size_t length)
{
    if (length == 0 || !make_room(text, length))
        return;
    memcpy(text->bytes + text->length, more, length);
    text->length += length;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *more)
{
    text_add_n(text, more, strlen(more));
}

void text_add_char(Text *text, char more)
{
    text_add_n(text, &more, 1);
}

void text_repeat(Text *text, const char *more, int times)
{
    for (int i = 0; i < times; i++)
        text_add(text, more);
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_add(text, arena_vformat(text->arena, format, arguments));
    va_end(arguments);
}

void text_separate(Text *text, int index, int count, const char *last)
{
    if (index > 0)
        text_add(text, index == count - 1 ? last : ", ");
}

void text_add_hundredths(Text *text, int hundredths)
{
    int whole = abs(hundredths / 100);
    int part = abs(hundredths % 100);
    text_format(text, "%s%d", hundredths < 0 ? "-" : "", whole);
    if (part % 10 != 0)
        text_format(text, ".%02d", part);
    else if (part != 0)
        text_format(text, ".%d", part / 10);
}

const char *percent(Arena *arena, double chance)
{
    /* A sum of exact branches misses 1 by rounding alone. */
    const double rounding = 1e-12;
    if (chance <= 0)
        return "0%";
    if (chance >= 1 - rounding)
        return "100%";
    int tenths = (int)(chance * 2000 + 1) / 2;
    if (tenths == 0)
        return "<0.1%";
    if (tenths == 1000)
        return ">99.9%";
    return arena_format(arena, "%d.%d%%", tenths / 10, tenths % 10);
}

const char *text_string(const Text *text)
{
    return text->bytes ? text->bytes : "";
}
