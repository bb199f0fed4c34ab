/* A string that grows. Running out of memory marks its arena as failed and adds nothing. */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "text/arena.h"

/*
 * Styles are bytes that UTF-8 never uses, so no user's text can hold one. They become colour codes,
 * or nothing, when a command's output is finished (text/terminal.h).
 */
#define STYLE_PLAIN "\xF8"
#define STYLE_BOLD "\xF9"
#define STYLE_DIM "\xFA"
#define STYLE_RED "\xFB"
#define STYLE_GREEN "\xFC"
#define STYLE_YELLOW "\xFD"
#define STYLE_CYAN "\xFE"
#define STYLE_MAGENTA "\xFF"

/* Starts as {.arena = arena}. */
typedef struct Text {
    Arena *arena;
    char *bytes;
    size_t length;
    size_t capacity;
    bool quotes_names; /* text_add_name() puts every name in quotes */
} Text;

/* Makes room for just so many more bytes, so that a long text leaves no outgrown copies. */
void text_reserve(Text *text, size_t more);

void text_add(Text *text, const char *more);
void text_add_n(Text *text, const char *more, size_t length);
void text_add_char(Text *text, char more);
void text_repeat(Text *text, const char *more, int times);
void text_format(Text *text, const char *format, ...) PRINTF_LIKE(2);

/* The separator before item `index` of `count` in "a, b or c", where `last` is " or ". */
void text_separate(Text *text, int index, int count, const char *last);

/* Hundredths as the shortest decimal: 450 is "4.5". */
void text_add_hundredths(Text *text, int hundredths);

/* "43.1%". Only a chance of exactly 0 or 1 reads "0%" or "100%": others read "<0.1%", ">99.9%". */
const char *percent(Arena *arena, double chance);

/* Never NULL. Valid until the text grows again. */
const char *text_string(const Text *text);

#endif
