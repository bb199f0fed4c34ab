/* Other people's text as words and numbers, however they spell and space them. */
#ifndef IMPORT_WORDS_H
#define IMPORT_WORDS_H

#include <string.h>

#include "text/text.h"

/* Text as it is looked up: lower case, with no accents or punctuation. Too long a text has "?". */
typedef struct Key {
    char text[40];
} Key;

Key key_of(const char *text, size_t length);

/* `choices` is keys between bars, such as "armes|weapon skill". Their spaces are optional. */
bool key_is(const Key *key, const char *choices);
bool text_is(const char *text, const char *choices);
bool has_word(const char *text, const char *choices);

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_WORD,
    TOKEN_NUMBER,  /* 35, 35%, 4", 3(4), 4+ */
    TOKEN_DASH,    /* a dash by itself: nothing */
    TOKEN_ADVANCE, /* +10% */
    TOKEN_DICE     /* 2D6 */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    const char *start, *end;
    Key key; /* a word's */
    int number;
    bool has_more; /* something after the number was passed over: 3(4), 1+1, 4/8 */
    int line;
    int breaks;    /* line feeds since the token before */
    bool is_apart; /* a tab, a bar or several spaces stand before it */
} Token;

/* Spaces, commas, semicolons, colons, bars and equals signs part tokens. "WS4" is two. */
Token first_token(const char *text, int line);
Token next_token(const Token *token);

/* A whole cell as one token. Anything but one value is a TOKEN_WORD, and nothing a TOKEN_END. */
Token value_of(const char *cell);

static inline bool is_value(const Token *token)
{
    return token->kind >= TOKEN_NUMBER;
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline const char *line_end(const char *at)
{
    return at + strcspn(at, "\n");
}

/* The start of the line that `at` is in, but no earlier than `limit`. */
const char *line_start(const char *limit, const char *at);

/* The text between two places, without the spaces, dashes, bullets and bars round it. */
const char *bare_text(Arena *arena, const char *start, const char *end);

#endif
