#include "text/decimal_commas.h"

#include <string.h>

#include "text/text.h"

#define DIGITS "0123456789"

static bool is_tight_comma(const char *at)
{
    return at[0] == ',' && at[-1] >= '0' && at[-1] <= '9' && at[1] >= '0' && at[1] <= '9';
}

/* A pair of numbers has one parting. Gives how many decimal commas stand beside it, if it is a
 * pair. */
static int decimal_commas_in(const char *open, size_t length)
{
    int tight = 0, partings = 0, run = 0;
    for (const char *at = open + 1; at < open + length; at++) {
        bool parts = *at == ';' || (*at == ',' && !is_tight_comma(at));
        run = parts ? 0 : run + is_tight_comma(at);
        tight += is_tight_comma(at);
        partings += parts;
        if (run > 1)
            return 0;
    }
    return partings == 1 ? tight : 0;
}

static bool is_size(const char *text, const char *open)
{
    while (open > text && strchr(": ", open[-1]) != NULL)
        open--;
    return open - text >= 4 && strncmp(open - 3, "ize", 3) == 0;
}

static bool mend_pair(char *text, char *open)
{
    size_t length = 1 + strspn(open + 1, DIGITS ",; \"");
    int commas = open[length] == ']' ? decimal_commas_in(open, length) : 0;
    if (commas == 1 && memchr(open, ';', length) == NULL && !is_size(text, open))
        return false;
    for (char *at = open + 1; commas > 0 && at < open + length; at++)
        if (is_tight_comma(at) || *at == ';')
            *at = *(*at == ';' ? "," : ".");
    return true;
}

/* No key is a number, so in a map a comma before one is a decimal comma. */
static void mend_value(char *colon)
{
    char *comma = colon + 1 + strspn(colon + 1, " ");
    comma += strspn(comma, DIGITS);
    if (!is_tight_comma(comma))
        return;
    const char *after = comma + 1 + strspn(comma + 1, DIGITS "\" ");
    if (*after == '}' || (*after == ',' && after[1] == ' '))
        *comma = '.';
}

/* What ends the quotes or the comment that this letter is in, or 0. */
static char closer_at(const char *text, const char *at, char before, char closer)
{
    if (closer != '\0')
        return (char)(*at == closer || *at == '\n' ? '\0' : closer);
    if ((*at == '"' || *at == '\'') && strchr(":[{,-", before) != NULL)
        return *at;
    return *at == '#' && at > text && strchr(" \n", at[-1]) != NULL ? '\n' : '\0';
}

const char *with_decimal_points(Arena *arena, const char *file, const char *text, Report *report)
{
    const char *comma = strchr(text, ',');
    while (comma != NULL && (comma == text || !is_tight_comma(comma)))
        comma = strchr(comma + 1, ',');
    Text copy = {.arena = arena};
    text_add(&copy, comma != NULL ? text : "");
    int line = 1, braces = 0;
    char before = '\n';
    char closer = '\0';
    for (char *at = copy.bytes; copy.length > 0 && *at != '\0'; at++) {
        closer = closer_at(copy.bytes, at, before, closer);
        bool is_text = closer != '\0';
        line += *at == '\n';
        braces += is_text ? 0 : (*at == '{') - (*at == '}');
        if (!is_text && *at == ':' && braces > 0)
            mend_value(at);
        if (!is_text && *at == '[' && strchr(":[,-", before) != NULL &&
            !mend_pair(copy.bytes, at)) {
            bad_line(report, file, line,
                     "%.*s] could be two numbers or three: write a decimal with a point, and a "
                     "space after each comma",
                     (int)strcspn(at, "]"), at);
            return NULL;
        }
        if (*at != ' ')
            before = *at;
    }
    return copy.length > 0 ? copy.bytes : text;
}
