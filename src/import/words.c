#include "import/words.h"

#include "import/markup.h"
#include "text/accents.h"
#include "text/read.h"
#include "text/syntax.h"
#include "text/utf8.h"

#define SEPARATORS " \t\r\n,;:|=\""

enum { LONGEST_BRACKET = 24, MOST_DIGITS = 6 };

static bool is_ascii_letter(int32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

Key key_of(const char *text, size_t length)
{
    Key key = {{0}};
    size_t used = 0;
    bool gap = false;
    for (const char *at = text, *end = text + length; at < end;) {
        int32_t c = (unsigned char)*at < 0x80 ? *at++ : bare_letter(utf8_next(&at, end));
        bool foreign = c >= 0xC0 && (c < 0x2000 || c > 0x2BFF);
        if (!is_ascii_letter(c) && !(c >= '0' && c <= '9') && !foreign) {
            gap = used > 0;
            continue;
        }
        if (used + 3 > sizeof key.text)
            return (Key){"?"};
        if (gap)
            key.text[used++] = ' ';
        key.text[used++] = (char)(foreign ? '?' : c | 0x20);
        gap = false;
    }
    return key;
}

bool key_is(const Key *key, const char *choices)
{
    for (const char *at = choices; key->text[0] != '\0'; at++) {
        const char *letter = key->text;
        for (; *letter != '\0' && (*letter == *at || *at == ' '); at++)
            letter += *letter == *at;
        if (*letter == '\0' && (*at == '|' || *at == '\0'))
            return true;
        while (*at != '|' && *at != '\0')
            at++;
        if (*at == '\0')
            break;
    }
    return false;
}

bool text_is(const char *text, const char *choices)
{
    Key key = key_of(text, strlen(text));
    return key_is(&key, choices);
}

bool has_word(const char *text, const char *choices)
{
    while (*text != '\0') {
        size_t length = strcspn(text, " -/'(");
        Key key = key_of(text, length);
        if (key_is(&key, choices))
            return true;
        text += length + (text[length] != '\0');
    }
    return false;
}

static const char *past_digits(const char *at)
{
    while (is_digit(*at))
        at++;
    return at;
}

static const char *past_dashes(const char *at)
{
    for (const char *next = at; *at != '\0' && utf8_is_dash(utf8_next(&next, at + 4));)
        at = next;
    return at;
}

/* Units, footnote marks, and the ticks that count a character's advances. */
static const char *past_marks(const char *at)
{
    static const char *const MARKS[] = {"%", " %", "*", "`", "'", "\"", "”", "″", "’", "†", "✓"};
    for (int i = 0; i < COUNT_OF(MARKS); i++)
        if (*at == MARKS[i][0] && strncmp(at, MARKS[i], strlen(MARKS[i])) == 0) {
            at += strlen(MARKS[i]);
            i = -1;
        }
    return at;
}

/* A second value: "(7)", " (+1)", "/8" or "+1". */
static const char *past_more(const char *at)
{
    if ((*at == '/' || *at == '+') && is_digit(at[1]))
        return past_marks(past_digits(at + 1));
    const char *open = at + (*at == ' ');
    if ((*open != '(' && *open != '[') || (open != at && !is_digit(open[1 + (open[1] == '+')])))
        return at;
    for (int i = 1; i < LONGEST_BRACKET && open[i] != '\0' && open[i] != '\n'; i++)
        if (open[i] == ')' || open[i] == ']')
            return past_marks(open + i + 1);
    return at;
}

static bool ends_token(const char *at)
{
    return strchr(SEPARATORS, *at) != NULL || (*at == '.' && strchr(SEPARATORS, at[1]) != NULL);
}

static const char *scan_number(const char *at, Token *token)
{
    token->kind = *at == '+' ? TOKEN_ADVANCE : TOKEN_NUMBER;
    at += *at == '+';
    const char *end = past_digits(at);
    if ((*end == 'D' || *end == 'd') && is_digit(end[1])) {
        token->kind = TOKEN_DICE;
        end = past_digits(end + 1);
        return (*end == '+' || *end == '-') && is_digit(end[1]) ? past_digits(end + 1) : end;
    }
    if (end == at || end - at > MOST_DIGITS)
        return NULL;
    for (; at < end; at++)
        token->number = 10 * token->number + (*at - '0');
    if (*end == '.' && end[1] == '0')
        end += 1 + strspn(end + 1, "0");
    end = past_marks(end);
    const char *after = past_more(end);
    token->has_more = after != end;
    return after + (*after == '+');
}

static bool scan_value(Token *token)
{
    const char *end = past_dashes(token->start);
    token->kind = TOKEN_DASH;
    if (end == token->start)
        end = scan_number(token->start, token);
    if (end == NULL)
        return false;
    token->end = token->kind == TOKEN_NUMBER ? end : past_marks(end);
    return ends_token(token->end) || (token->end[-1] == '%' && is_digit(*token->end));
}

/* A short run of letters ends where a value is joined to it: WS4, M2D6, Sv-, Sv+1. */
static const char *word_end(const char *start)
{
    const char *at = start;
    while (at - start < 4 && (is_ascii_letter(*at) || (unsigned char)*at >= 0x80) &&
           past_dashes(at) == at) {
        at++;
        Token joined = {.start = at};
        /* Ld7 and Cd7 hold no D7. */
        bool may_start = *at != '\0' && *at != 'd' && (*at != 'D' || !strchr("LlCcPp", *start));
        if (may_start && scan_value(&joined))
            return at;
    }
    return start + strcspn(start, SEPARATORS);
}

static Token token_from(const char *at, int line, int breaks)
{
    Token token = {.line = line, .breaks = breaks};
    for (; *at != '\0' && strchr(SEPARATORS, *at) != NULL; at++) {
        token.line += *at == '\n' && at[1] != SOFT_BREAK[1];
        token.breaks += *at == '\n';
        token.is_apart =
            token.is_apart || *at == '\t' || *at == '|' || (*at == ' ' && at[1] == ' ');
    }
    token.start = token.end = at;
    if (*at == '\0' || scan_value(&token))
        return token;
    token.kind = TOKEN_WORD;
    token.end = word_end(at);
    token.key = key_of(at, (size_t)(token.end - at));
    return token;
}

Token first_token(const char *text, int line)
{
    return token_from(text, line, 1);
}

Token next_token(const Token *token)
{
    return token_from(token->end + (is_value(token) && *token->end == '.'), token->line, 0);
}

Token value_of(const char *cell)
{
    Token token = first_token(cell + (*cell == '\''), 0);
    if (token.kind == TOKEN_END || (is_value(&token) && next_token(&token).kind == TOKEN_END))
        return token;
    /* A spreadsheet may write 4 as 4,0 or as 4.0E+00. */
    token = (Token){.kind = TOKEN_WORD, .start = cell, .end = cell + strlen(cell)};
    size_t digits = strspn(cell, "0123456789");
    Node number = {.text = cell};
    if (digits > 0 && parse_int(cell, &token.number))
        token.kind = TOKEN_NUMBER;
    else if (digits > 0 && type_scalar(&number) && number.number < 1e6 &&
             number.number == (int)number.number)
        token = (Token){
            .kind = TOKEN_NUMBER, .start = cell, .end = token.end, .number = (int)number.number};
    return token;
}

const char *line_start(const char *limit, const char *at)
{
    while (at > limit && at[-1] != '\n')
        at--;
    return at;
}

static bool is_ornament(int32_t c)
{
    return c <= ' ' || (c < 0x80 && strchr("|*#=_,;:>~", c) != NULL) || utf8_is_dash(c) ||
           c == 0x2022 || c == 0xB7 || (c >= 0x25A0 && c <= 0x25FF);
}

const char *bare_text(Arena *arena, const char *start, const char *end)
{
    const char *first = NULL, *last = NULL;
    for (const char *at = start; at < end;) {
        const char *before = at;
        if (is_ornament(utf8_next(&at, end)))
            continue;
        first = first != NULL ? first : before;
        last = at;
    }
    return first != NULL ? text_trimmed(arena, first, (size_t)(last - first)) : "";
}
