/*
 * A stat block is runs of headings, each followed by as many values: eight and eight, four and
 * four, or one and one. A character's sheet has three rows of values, and the last counts.
 */
#include "import/stat_block.h"

#include "import/header.h"

enum { MOST_ROWS = 5, LONGEST_INTERRUPTION = 150, LONGEST_ROW_NAME = 6, HALF = 8 };

typedef struct Reader {
    Roster *roster;
    const char *name;
    StatBlock *block;
    Token token;
    int first_line;
    /* The run being read. */
    int columns[MOST_CHARACTERISTICS];
    int width;
    Token values[MOST_ROWS * MOST_CHARACTERISTICS];
    int count;
    bool has_row_labels;
} Reader;

static void advance(Reader *reader)
{
    reader->token = next_token(&reader->token);
}

static bool has(const Reader *reader, int index)
{
    return reader->block->profile.values[index].kind != TOKEN_END;
}

static bool is_wfrp(const Reader *reader)
{
    return reader->roster->language->layout == &WFRP_LAYOUT;
}

/* The characteristic that a word heads, if the block still lacks it. */
static int wanted(const Reader *reader, const Token *token)
{
    int index = characteristic_in(reader->roster->language, &token->key);
    for (int i = 0; i < reader->width && index >= 0; i++)
        if (reader->columns[i] == index)
            return NOT_A_CHARACTERISTIC;
    return index >= 0 && !has(reader, index) ? index : NOT_A_CHARACTERISTIC;
}

/* Under "Secondary Profile" the headings may be left out. */
static void read_headings(Reader *reader)
{
    bool is_secondary = false;
    reader->width = 0;
    for (;; advance(reader)) {
        int index = wanted(reader, &reader->token);
        is_secondary = is_secondary || is_secondary_caption(&reader->token);
        if (index >= 0)
            reader->columns[reader->width++] = index;
        else if (!is_caption(&reader->token))
            break;
    }
    bool has_row = is_value(&reader->token) || is_row_label(&reader->token);
    if (reader->width == 0 && is_secondary && has_row && is_wfrp(reader) && !has(reader, WFRP_A))
        for (int i = 0; i < HALF; i++)
            reader->columns[reader->width++] = WFRP_A + i;
}

static void read_row_name(Reader *reader)
{
    Token token = reader->token, last = token;
    for (int i = 0;
         i < LONGEST_ROW_NAME && token.kind == TOKEN_WORD && (i == 0 || token.breaks == 0); i++) {
        last = token;
        token = next_token(&token);
    }
    if (reader->token.kind != TOKEN_WORD || is_row_label(&reader->token) || !is_value(&token) ||
        reader->width < HALF || is_weapon_skill(&reader->token.key))
        return;
    if (reader->block->row_name.start == NULL)
        reader->block->row_name = (Span){reader->token.start, last.end, last.line};
    reader->token = token;
}

/* A row that stood on one line, or a blank line, keeps a page number from being taken for a value.
 */
static bool is_stray(const Reader *reader, const Token *token)
{
    if (reader->count == 0 || reader->width == 1)
        return false;
    Token next = next_token(token);
    bool is_alone = token->breaks > 0 && (next.breaks > 0 || next.kind == TOKEN_END);
    bool opens_title =
        token->kind == TOKEN_DASH && next.kind == TOKEN_WORD && reader->count % reader->width == 0;
    bool after_row = reader->values[reader->count - 1].breaks == 0 && reader->count > 1;
    bool is_full = reader->count % reader->width == 0;
    return opens_title ||
           (is_alone && after_row && token->kind == TOKEN_NUMBER && (is_full || token->breaks > 1));
}

static void read_values(Reader *reader)
{
    reader->count = 0;
    reader->has_row_labels = false;
    while (reader->count < COUNT_OF(reader->values)) {
        Token token = reader->token;
        bool is_labelled = is_row_label(&token);
        int breaks = token.breaks;
        for (int i = 0;
             i < 4 && is_labelled &&
             (is_row_label(&token) || (is_caption(&token) && !is_secondary_caption(&token)));
             i++)
            token = next_token(&token);
        bool is_inside = reader->count > 0 && reader->count < reader->width - 1 &&
                         is_digit(*token.start) && is_slip(&token);
        if ((!is_cell(&token) && !is_inside) || is_stray(reader, &token) ||
            (reader->width == 1 && reader->count > 0 && breaks > 0))
            return;
        reader->has_row_labels = reader->has_row_labels || is_labelled;
        token.breaks = breaks;
        reader->values[reader->count++] = token;
        reader->token = next_token(&token);
    }
}

static int count_of_kind(const Token *values, int count, TokenKind kind)
{
    int found = 0;
    for (int i = 0; i < count; i++)
        found += values[i].kind == kind;
    return found;
}

/* Whether another header, or the title of one, comes before this block has its Wounds. */
static int line_of_intruder(const Reader *reader, Token token)
{
    for (int i = 0; i < LONGEST_INTERRUPTION && is_wfrp(reader) && !has(reader, WFRP_W); i++) {
        Token next = next_token(&token);
        if (key_is(&token.key, "statistics") ||
            (is_weapon_skill(&token.key) && key_is(&next.key, "bs|us|ct|ab")))
            return token.line;
        if (characteristic_in(reader->roster->language, &token.key) == WFRP_W)
            break;
        token = next;
    }
    return 0;
}

static bool fail(const Reader *reader, int line, const char *cause)
{
    Roster *roster = reader->roster;
    int intruder = line_of_intruder(reader, reader->token);
    if (intruder > 0)
        return bad_line(roster->report, roster->file, intruder,
                        "two stat blocks have run together: another starts here, before the one on "
                        "line %d has its "
                        "secondary profile. Copy them one at a time",
                        reader->first_line);
    return bad_line(roster->report, roster->file, line, "%s%s%s", reader->name,
                    *reader->name ? ": " : "", cause);
}

/* Advances whose plus signs a spreadsheet has dropped are small, or come in fives. */
static bool are_bare_advances(const Token *start, const Token *advances, const Token *current,
                              int width)
{
    int less = 0;
    for (int i = 0; i < width; i++) {
        if (advances[i].number > 9 && advances[i].number % 5 != 0)
            return false;
        less += start[i].number + current[i].number - 3 * advances[i].number;
    }
    return less > 0;
}

/* The row that counts, or NULL. A row of advances may have lost its empty cells. */
static const Token *current_row(const Reader *reader)
{
    int width = reader->width, middle = reader->count - 2 * width;
    if (reader->count == 0)
        return NULL;
    if (reader->count == width)
        return reader->values;
    if (middle < 0)
        return NULL;
    const Token *last = reader->values + reader->count - width;
    int advances = count_of_kind(reader->values + width, middle, TOKEN_ADVANCE);
    int dashes = count_of_kind(reader->values + width, middle, TOKEN_DASH);
    bool is_whole = middle % width == 0;
    bool is_sheet = (middle > 0 && advances + dashes == middle) ||
                    (is_whole && (advances > 0 || reader->has_row_labels)) ||
                    (middle == width && width >= HALF &&
                     are_bare_advances(reader->values, reader->values + width, last, width));
    return is_sheet && (is_whole || last->breaks > 0) &&
                   count_of_kind(last, width, TOKEN_ADVANCE) == 0
               ? last
               : NULL;
}

static bool take_row(Reader *reader, int line)
{
    const Token *row = current_row(reader);
    if (reader->width == 0)
        return bad_line(reader->roster->report, reader->roster->file, line,
                        "this header mixes the abbreviations of two languages");
    if (row == NULL && count_of_kind(reader->values, reader->count, TOKEN_ADVANCE) > 0)
        return fail(reader, line,
                    "these are a career's advances, with no row of current values after them");
    const Token *slip = &reader->token;
    if (row == NULL && reader->count < reader->width && slip->kind == TOKEN_WORD &&
        (reader->count > 0 ? slip->breaks == 0 : is_digit(*slip->start)))
        return fail(
            reader, slip->line,
            arena_format(reader->roster->arena, "%s must be a whole number, not \"%.40s\"",
                         reader->roster->language->layout->names[reader->columns[reader->count]],
                         arena_copy_n(reader->roster->arena, slip->start,
                                      (size_t)(slip->end - slip->start))));
    if (row == NULL)
        return fail(
            reader, reader->count > 0 ? reader->values[0].line : line,
            arena_format(
                reader->roster->arena,
                "%d value%s under %d heading%s: there must be one for each, with a dash for none",
                reader->count, reader->count == 1 ? " stands" : "s stand", reader->width,
                reader->width == 1 ? "" : "s"));
    for (int i = 0; i < reader->width; i++)
        reader->block->profile.values[reader->columns[i]] = row[i];
    reader->block->last = reader->values[reader->count - 1];
    return true;
}

static bool lacks_something(const Reader *reader)
{
    for (int i = 0; i <= WFRP_M && is_wfrp(reader); i++)
        if (!has(reader, i) && i != WFRP_SB && i != WFRP_TB)
            return true;
    return false;
}

static bool resumes_at(const Reader *reader, const Token *token)
{
    Token next = next_token(token), after = next_token(&next);
    if (is_secondary_caption(token) &&
        (is_caption(&next) || is_value(&next) || wanted(reader, &next) >= 0))
        return true;
    return wanted(reader, token) >= 0 && token->breaks > 0 &&
           (wanted(reader, &next) >= 0 ||
            (is_value(&next) && (after.breaks > 0 || wanted(reader, &after) >= 0)));
}

/* Passes over prose or lists in the middle of a block, but never over numbers or another title. */
static bool resume(Reader *reader)
{
    StatBlock *block = reader->block;
    Token token = next_token(&block->last);
    int values = 0;
    reader->width = 0;
    for (int i = 0;
         i < LONGEST_INTERRUPTION && values < 5 && block->interruption_count < MOST_INTERRUPTIONS;
         i++) {
        Header other;
        if (token.kind == TOKEN_END || key_is(&token.key, "statistics") ||
            header_at(&token, &other))
            break;
        if (i > 0 && resumes_at(reader, &token)) {
            block->interruptions[block->interruption_count++] =
                (Span){block->last.end, token.start, block->last.line};
            reader->token = token;
            return true;
        }
        values = is_value(&token) ? values + 1 : 0;
        token = next_token(&token);
    }
    return false;
}

static bool check_complete(Reader *reader)
{
    static const int NEEDED[] = {WFRP_WS, WFRP_S, WFRP_T, WFRP_AG, WFRP_W};
    const Token *values = reader->block->profile.values;
    reader->token = next_token(&reader->block->last);
    for (int i = 0; i < COUNT_OF(NEEDED) && is_wfrp(reader); i++)
        if (!has(reader, NEEDED[i]) &&
            count_of_kind(values, MOST_CHARACTERISTICS, TOKEN_ADVANCE) == 0)
            return fail(
                reader, reader->first_line,
                arena_format(reader->roster->arena,
                             "this stat block has no %s: it needs both rows, WS to Fel and A to FP",
                             WFRP_LAYOUT.names[NEEDED[i]]));
    return true;
}

bool read_stat_block(Roster *roster, const Token *first, const char *name, StatBlock *block)
{
    Reader reader = {
        .roster = roster, .name = name, .block = block, .token = *first, .first_line = first->line};
    *block = (StatBlock){.last = *first};
    for (;;) {
        int line = reader.token.line;
        read_headings(&reader);
        read_row_name(&reader);
        reader.count = 0;
        if (reader.width > 0)
            read_values(&reader);
        bool is_row = reader.count > 0 || (reader.width >= 4 && lacks_something(&reader)) ||
                      block->last.start == first->start;
        if (is_row && !take_row(&reader, line))
            return false;
        if (!is_row && (!lacks_something(&reader) || !resume(&reader)))
            break;
        reader.width = 0;
    }
    return check_complete(&reader);
}
