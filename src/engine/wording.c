#include "engine/wording.h"

#include <string.h>

#include "text/names.h"
#include "text/read.h"
#include "text/text.h"

#define DIGITS "0123456789"

enum { MOST_DIGITS = 3 };

static bool opens(char mark)
{
    return mark == '(' || mark == '[' || mark == '{';
}

static bool closes(char mark)
{
    return mark == ')' || mark == ']' || mark == '}';
}

/* The length of "x", "*" or "×" at the start of `text`, or 0. */
static size_t times_sign(const char *text)
{
    if (strncmp(text, "×", strlen("×")) == 0)
        return strlen("×");
    return *text == 'x' || *text == 'X' || *text == '*';
}

/* Gives the length of a count that stands here, or 0. */
static size_t take_number(const char *text, int *count)
{
    size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > MOST_DIGITS || *text == '0')
        return 0;
    *count = 0;
    for (size_t i = 0; i < digits; i++)
        *count = 10 * *count + (text[i] - '0');
    return digits;
}

/* The length of the first of these words that begins the text, with the space after it; or 0. */
static size_t opening_among(Arena *arena, const char *text, Names openings)
{
    for (int i = 0; i < openings.count; i++) {
        size_t length = strlen(names_at(openings, i));
        if (strlen(text) > length && strchr(" -", text[length]) &&
            same_name(arena_copy_n(arena, text, length), names_at(openings, i)))
            return length + 1;
    }
    return 0;
}

/* In "2 handed sword" and "two heads" the number is part of the name. */
static bool is_part_of_a_name(Arena *arena, const char *rest)
{
    static const char *const WORDS[] = {"h",     "hand",   "handed", "hander", "hands",
                                        "mains", "weapon", "heads",  "gc"};
    return !*rest ||
           names_find(NAMES_OF(WORDS), arena_copy_n(arena, rest, strcspn(rest, " -"))) >= 0;
}

static const char *past_count_before(Arena *arena, const char *text, int *count)
{
    static const char *const TWO[] = {"two",     "a brace of", "brace of", "brace", "a pair of",
                                      "pair of", "paire de",   "dual",     "twin"};
    int number = 2;
    size_t length = opening_among(arena, text, NAMES_OF(TWO));
    if (length && text[length - 1] == '-')
        return text;
    if (!length) {
        size_t digits = take_number(text, &number);
        const char *sign = text + digits + (text[digits] == ' ');
        if (!digits || (text[digits] != ' ' && !times_sign(sign)))
            return text;
        length = (size_t)(sign - text) + times_sign(sign);
    }
    const char *rest = text + length + strspn(text + length, " ");
    if (is_part_of_a_name(arena, rest))
        return text;
    *count = number;
    return rest;
}

/* Whether all that is left is "x2", "(2)", "(2x)" or "brace". */
static bool is_count_after(Arena *arena, const char *rest, int *count)
{
    bool is_bracketed = *rest == '(' && rest[strlen(rest) - 1] == ')';
    rest = is_bracketed ? text_trimmed(arena, rest + 1, strlen(rest) - 2) : rest;
    int number = 2;
    if (!same_name(rest, "brace") && !same_name(rest, "pair")) {
        const char *digits = rest + times_sign(rest);
        digits += digits > rest && *digits == ' ';
        const char *end = digits + take_number(digits, &number);
        if (end == digits || (digits == rest && !is_bracketed) || end[times_sign(end)] != '\0')
            return false;
    }
    *count = number;
    return true;
}

static const char *without_count(Arena *arena, const char *text, int *count)
{
    enum { LONGEST_COUNT = 8 };
    const char *rest = past_count_before(arena, text, count);
    size_t length = strlen(text);
    if (rest != text)
        return rest;
    for (size_t at = length > LONGEST_COUNT ? length - LONGEST_COUNT : 1; at < length; at++) {
        bool starts_a_word =
            text[at - 1] == ' ' || (times_sign(text + at) && (text[at] | ' ') != 'x');
        if (starts_a_word && is_count_after(arena, text + at, count))
            return text_trimmed(arena, text, at);
    }
    return text;
}

Wording wording_of(Arena *arena, const char *text)
{
    Wording wording = {0};
    wording.uncounted =
        without_count(arena, text_trimmed(arena, text, strlen(text)), &wording.count);
    wording.is_counted = wording.count > 0;
    wording.count += !wording.is_counted;
    Text parts[] = {{.arena = arena}, {.arena = arena}, {.arena = arena}};
    enum { NAME, BRACKET, TAIL } outside = NAME;
    int depth = 0;
    for (const char *at = wording.uncounted; *at; at++) {
        if (opens(*at) || (depth == 0 && strncmp(at, " with ", strlen(" with ")) == 0))
            outside = TAIL;
        if (opens(*at) && depth++ == 0)
            text_add(&parts[BRACKET], parts[BRACKET].length ? ", " : "");
        else if (!closes(*at) || depth == 0 || --depth > 0)
            text_add_char(&parts[depth > 0 ? BRACKET : outside], *at);
    }
    wording.name = text_trimmed(arena, text_string(&parts[NAME]), parts[NAME].length);
    wording.bracket = text_trimmed(arena, text_string(&parts[BRACKET]), parts[BRACKET].length);
    wording.tail = text_trimmed(arena, text_string(&parts[TAIL]), parts[TAIL].length);
    return wording;
}

static size_t parting_at(const char *at)
{
    if (*at == ',' || *at == ';' || *at == '&')
        return 1;
    return strncmp(at, " and ", strlen(" and ")) == 0 ? strlen(" and ") : 0;
}

Node *parts_of(Arena *arena, const char *text)
{
    Node *parts = new_node(arena, NODE_LIST);
    int depth = 0;
    for (const char *start = text, *at = text;;) {
        depth += opens(*at) - closes(*at);
        size_t parting = depth <= 0 ? parting_at(at) : 0;
        if (*at && !parting) {
            at++;
            continue;
        }
        const char *part = text_trimmed(arena, start, (size_t)(at - start));
        if (*part)
            add_text(arena, parts, NULL, part);
        if (!*at)
            return parts;
        start = at += parting;
    }
}
