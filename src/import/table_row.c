#include "import/table_row.h"

#include "import/header.h"

enum { FURTHEST_BACK = 200 };

static Topic field_of(const Token *token)
{
    return *token->start == '#' ? FIELD_COUNT : field_named(&token->key);
}

static bool is_numeric(Topic field)
{
    return field == FIELD_COUNT || field == FIELD_EXPERIENCE || field == FIELD_IDLE ||
           field == FIELD_NOTES;
}

static void add_column(TableHeader *header, int characteristic, Topic field)
{
    if (header->width == MOST_TABLE_COLUMNS)
        return;
    header->characteristics[header->width] = characteristic;
    header->fields[header->width++] = field;
}

/* "Name No. M WS ...": the words before M are headings too, if the first of them is one. */
static void read_leading(const char *text, const Token *first, TableHeader *header)
{
    const char *start = line_start(
        first->start - text > FURTHEST_BACK ? first->start - FURTHEST_BACK : text, first->start);
    Token token = first_token(start, 0);
    bool all_known = true;
    for (; token.start < first->start; token = next_token(&token)) {
        Topic field = field_of(&token);
        all_known = all_known && (field != NO_FIELD || is_caption(&token));
        if (is_numeric(field))
            add_column(header, NOT_A_CHARACTERISTIC, field);
        else
            header->width = 0;
    }
    header->start = all_known ? start : first->start;
}

bool read_table_header(const Language *language, const char *text, const Token *first,
                       TableHeader *header)
{
    *header = (TableHeader){.words = FIELD_EQUIPMENT, .last = *first};
    read_leading(text, first, header);
    bool seen[MOST_CHARACTERISTICS] = {false}, in_words = false;
    int count = 0;
    for (Token token = *first;; token = next_token(&token)) {
        int index = in_words ? NOT_A_CHARACTERISTIC : characteristic_in(language, &token.key);
        Topic field = token.breaks == 0 && *token.end != ':' ? field_of(&token) : NO_FIELD;
        if (index >= 0 && !seen[index]) {
            seen[index] = true;
            count++;
            add_column(header, index, NO_FIELD);
            if (language->layout == &WFRP_LAYOUT || index != MORDHEIM_SAVE)
                header->needed = header->width;
        } else if (is_numeric(field) && !in_words) {
            add_column(header, NOT_A_CHARACTERISTIC, field);
        } else if (field != NO_FIELD && field != FIELD_NAME) {
            header->words = in_words || !is_list_field(field) ? header->words : field;
            in_words = true;
        } else {
            break;
        }
        header->last = token;
    }
    return language->layout == &WFRP_LAYOUT ? seen[WFRP_W] && seen[WFRP_AG]
                                            : count >= FEWEST_IN_A_ROW;
}

void gather_row(const TableHeader *header, const Token *first, TableRow *row)
{
    row->count = row->numbers = 0;
    bool runs_down = next_token(first).breaks > 0;
    for (Token token = *first; row->count < COUNT_OF(row->values); token = next_token(&token)) {
        bool is_inside = header != NULL && row->count >= 2 && row->count < header->needed - 1 &&
                         row->values[0].line == token.line;
        if (!is_cell(&token) && !(is_inside && is_slip(&token) && !is_characteristic(&token.key)))
            break;
        bool is_full = header != NULL && row->count == header->width;
        if (row->count > 0 && token.breaks > 0 && (!runs_down || is_full))
            break;
        row->values[row->count++] = token;
        row->numbers += token.kind != TOKEN_DASH;
    }
}

/* "Warrior 2 4 3 3 3 3 1 3 1 7". Spacing tells; or else that nobody has a Leadership of 1. */
static bool starts_in_name(const TableHeader *header, const TableRow *row)
{
    const Token *values = row->values;
    if (values[0].breaks > 0)
        return false;
    if (values[0].kind == TOKEN_DASH || (values[1].is_apart && !values[0].is_apart))
        return true;
    const Token *last = &values[header->width];
    bool ends_in_leadership = header->characteristics[header->width - 1] == MORDHEIM_SAVE - 1 &&
                              header->width < WFRP_W + 3;
    return ends_in_leadership && !values[0].is_apart && last[-1].number <= 2 && last->number >= 4 &&
           last->number <= 10 && last->end[-1] != '+';
}

bool fit_row(Roster *roster, const TableHeader *header, TableRow *row)
{
    const Token *last = &row->values[row->count - 1];
    Token next = next_token(last);
    if (row->count == header->width + 1 && starts_in_name(header, row))
        memmove(row->values, row->values + 1, (size_t)--row->count * sizeof row->values[0]);
    else if (row->count == header->width + 1 && next.kind == TOKEN_WORD && next.breaks == 0 &&
             !next.is_apart && last->number <= 2)
        row->count--; /* "... 1 7 2 Daggers" */
    if (row->count >= header->needed && row->count <= header->width)
        return true;
    return bad_line(roster->report, roster->file, row->values[0].line,
                    "this row has %d values, and its header %d columns: there must be one for "
                    "each, with a dash for none",
                    row->count, header->width);
}

bool add_row(Roster *roster, Node *entry, const TableHeader *header, const TableRow *row)
{
    Profile profile = {0};
    for (int i = 0; i < row->count; i++) {
        const Token *value = &row->values[i];
        if (header->characteristics[i] != NOT_A_CHARACTERISTIC)
            profile.values[header->characteristics[i]] = *value;
        else if (!add_field(
                     roster, entry, header->fields[i],
                     arena_copy_n(roster->arena, value->start, (size_t)(value->end - value->start)),
                     value->line))
            return false;
    }
    return set_profile(roster, entry, &profile);
}
