/* A name is in "— Name Statistics —", after "Name:", or else the nearest line that looks like one.
 */
#include "import/title.h"

#include "import/header.h"
#include "text/names.h"
#include "text/utf8.h"

enum { MOST_LINES_UP = 60, LONGEST_NAME = 100, MOST_WORDS = 6, MOST_WORDS_NEAR = 18 };

/* Without "Main Profile" and its kin at either end. */
static const char *words_of(Arena *arena, const char *start, const char *end)
{
    const char *first = NULL, *last = start;
    const char *line = arena_copy_n(arena, start, (size_t)(end - start));
    for (Token token = first_token(line, 0); token.kind != TOKEN_END; token = next_token(&token)) {
        bool is_filler = is_caption(&token) || (token.kind == TOKEN_DASH);
        first = first == NULL && !is_filler ? token.start : first;
        last = is_filler ? last : token.end + (*token.end == '"');
    }
    return first != NULL ? bare_text(arena, first - (first > line && first[-1] == '"'), last) : "";
}

/* What stands before "Statistics", back to the dash that opens the title. NULL if it is not there.
 */
static const char *heading_in(Arena *arena, const char *start, const char *end,
                              const char **opening)
{
    const char *line = arena_copy_n(arena, start, (size_t)(end - start));
    const char *from = line, *dash = NULL;
    for (Token token = first_token(line, 0); token.kind != TOKEN_END; token = next_token(&token)) {
        Token next = next_token(&token);
        bool is_last = next.kind != TOKEN_WORD || is_caption(&next);
        if (is_last && key_is(&token.key, "statistics|statystyki|statistiche|statistiques")) {
            *opening = start + (from - line);
            const char *name = bare_text(arena, from, token.start);
            return *name != '\0' && strlen(name) <= LONGEST_NAME && strchr(name, ':') == NULL
                       ? name
                       : NULL;
        }
        dash = token.kind == TOKEN_DASH && !key_is(&next.key, "statistics|statystyki") ? token.start
                                                                                       : dash;
        from = dash != NULL ? dash : from;
    }
    return NULL;
}

static bool looks_like_name(const char *words, bool is_near)
{
    int count = 1;
    for (const char *at = words; *at != '\0'; at++)
        count += *at == ' ';
    size_t length = strlen(words);
    bool is_sentence = length > 0 && words[length - 1] == '.' && count > 3;
    is_sentence = is_sentence ||
                  (count > 3 && (strncmp(words, "A ", 2) == 0 || strncmp(words, "An ", 3) == 0));
    return words[strspn(words, "0123456789 ")] != '\0' && length <= LONGEST_NAME && !is_sentence &&
           !has_word(words, "crowns") && !text_is(words, "heroes|henchmen|heros") &&
           (is_near ? count <= MOST_WORDS_NEAR
                    : count <= MOST_WORDS && (*words < 'a' || *words > 'z') &&
                          words[length - 1] != '.');
}

static bool is_unfinished(const char *start, const char *end)
{
    int open_brackets = 0;
    const char *word = start;
    for (const char *at = start; at < end; at++) {
        open_brackets += (*at == '(') - (*at == ')');
        word = *at == ' ' ? at + 1 : word;
    }
    Key last = key_of(word, (size_t)(end - word));
    return open_brackets > 0 || (*word >= 'a' && end[-1] >= 'a' &&
                                 key_is(&last, "and|or|with|of|et|ou|avec|oraz|lub|con"));
}

/* Whether the line is the tail of a list that wrapped. */
static bool goes_on_from_above(const char *limit, const char *start)
{
    const char *end = start;
    while (end > limit && strchr(" \t\r\n", end[-1]) != NULL)
        end--;
    if (end - limit <= 1)
        return false;
    /* Two commas are the empty cells of a sheet. */
    if (end[-1] == ',')
        return end[-2] != ',';
    return line_end(end) + 1 == start && is_unfinished(line_start(limit, end), end);
}

/* A bestiary repeats the name as a heading, with a description under it. */
static const char *earlier_heading(Arena *arena, Span before, Title title)
{
    const char *end = title.start;
    for (int up = 0; up < MOST_LINES_UP && end > before.start; up++) {
        const char *start = line_start(before.start, --end);
        if (is_list_field(label_at(start, end).field))
            break;
        if (end - start <= LONGEST_NAME && *title.name != '\0' &&
            name_begins(bare_text(arena, start, end), title.name))
            return start;
        end = start;
    }
    return title.start;
}

static bool starts_with_dash(const char *at)
{
    at += strspn(at, " ");
    return *at != '\0' && utf8_is_dash(utf8_next(&at, at + 4));
}

static bool ends_with_dash(const char *start, const char *end)
{
    while (end > start && (end[-1] == ' ' || (end[-1] & 0xC0) == 0x80))
        end--;
    return end > start && starts_with_dash(end - 1);
}

/* A long heading wraps: its opening dash is then on the line above. */
static Title whole_heading(Arena *arena, const char *limit, Title title)
{
    if (title.start == limit || title.start[-1] != '\n' || starts_with_dash(title.start))
        return title;
    const char *above = line_start(limit, title.start - 1),
               *end = title.start + strcspn(title.start, "\n");
    const char *words = bare_text(arena, above, title.start);
    bool is_open = starts_with_dash(above) && strlen(words) <= LONGEST_NAME / 2 &&
                   strchr(words, ':') == NULL && ends_with_dash(title.start, end) &&
                   !ends_with_dash(above, title.start - 1);
    return is_open ? (Title){arena_format(arena, "%s %s", words, title.name), above} : title;
}

/* Under "Career: Outlaw", a line with a colon is one more label and no name. */
static bool follows_a_label(const char *limit, const char *start)
{
    Topic above =
        start > limit ? label_at(line_start(limit, start - 1), start - 1).field : NO_FIELD;
    return above == FIELD_TYPE || above == FIELD_NAME;
}

Title find_title(Arena *arena, Span before)
{
    Title title = {"", before.end};
    const char *end = before.end;
    bool is_near = true;
    for (int up = 0; up < MOST_LINES_UP; up++) {
        const char *start = line_start(before.start, end), *opening = start;
        const char *heading = heading_in(arena, start, end, &opening);
        Label label = label_at(start, end);
        if (heading != NULL || label.field == FIELD_NAME) {
            heading = heading != NULL ? heading : words_of(arena, label.after, end);
            if (*heading != '\0') {
                title = whole_heading(arena, before.start, (Title){heading, opening});
                break;
            }
        }
        if (has_list_label((Span){start, end, 0}))
            break;
        const char *words = words_of(arena, start, end);
        bool is_label =
            label.after != NULL && *words_of(arena, label.after, end) != '\0' &&
            (label.field != NO_FIELD || !is_near || follows_a_label(before.start, start));
        if (*title.name == '\0' && !is_label && looks_like_name(words, is_near) &&
            !goes_on_from_above(before.start, start))
            title = (Title){words, start};
        is_near = is_near && (*words == '\0' || is_label);
        if (start == before.start)
            break;
        end = start - 1;
    }
    title.start = earlier_heading(arena, before, title);
    return title;
}
