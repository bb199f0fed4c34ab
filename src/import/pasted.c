/*
 * Text pasted from a PDF, a forum or a wiki. Each profile in it takes its name from the text before
 * it, and its lists from the text after. Numbers that no header explains are an error, so that no
 * creature is dropped in silence.
 */
#include "import/header.h"
#include "import/markup.h"
#include "import/readers.h"
#include "import/stat_block.h"
#include "import/table_row.h"
#include "import/title.h"

typedef struct Pasted {
    Roster *roster;
    Token token;
    Node *entry; /* the last one read */
    Span unread; /* starts after his profile */
    bool in_table;
    TableHeader table;
    Span above_table; /* which names its first row, if that has no name */
    Span above_first; /* the text before the first profile, if it has lists */
    int stray_line;
    int loose_line, loose_numbers; /* of the last line that had some, in no row */
} Pasted;

/* The text up to `end` is the last creature's. */
static bool close_entry(Pasted *pasted, const char *end)
{
    Span span = {pasted->unread.start, end, pasted->unread.line};
    Node *entry = pasted->entry;
    pasted->entry = NULL;
    return entry == NULL || read_labels(pasted->roster, entry, span);
}

static bool open_entry(Pasted *pasted, const char *name, int line)
{
    pasted->entry = add_counted_entry(pasted->roster, name, line);
    return pasted->entry != NULL;
}

static void go_past(Pasted *pasted, const Token *last)
{
    pasted->unread = (Span){last->end, NULL, last->line};
    pasted->token = next_token(last);
}

/* In a paste of one line, nothing but dashes can show where a list ends and the next name starts.
 */
static bool can_tell_name(Pasted *pasted, Span before, Title title, int line)
{
    Span own_line = {line_start(before.start, before.end), before.end, line};
    if (*title.name != '\0' || pasted->entry == NULL || !has_list_label(own_line))
        return true;
    return bad_line(pasted->roster->report, pasted->roster->file, line,
                    "two stat blocks have run together on this line: start each on a line of its "
                    "own, with its name");
}

static Span before_lists(Span span)
{
    const char *at = span.start;
    while (at < span.end && line_end(at) < span.end && !has_list_label((Span){at, line_end(at), 0}))
        at = line_end(at) + 1;
    return (Span){span.start, at, span.line};
}

/* Between a name and its profile there may be a description, but a label says more than that. */
static void note_labels_above(Pasted *pasted, Span span)
{
    Roster *roster = pasted->roster;
    if (span.start < span.end && has_list_label(span)) {
        leave_unread(roster, pasted->entry, NULL, bare_text(roster->arena, span.start, span.end));
        return;
    }
    for (const char *at = line_end(span.start); at < span.end && line_end(at + 1) < span.end;
         at = line_end(at + 1)) {
        const char *end = line_end(at + 1);
        Label label = label_at(at + 1, end);
        if (label.after != NULL && (label.field == NO_FIELD || label.field == FIELD_NOTES) &&
            *bare_text(roster->arena, label.after, end) != '\0')
            leave_unread(roster, pasted->entry, NULL, bare_text(roster->arena, at + 1, end));
    }
}

static bool read_block(Pasted *pasted)
{
    Roster *roster = pasted->roster;
    int line = pasted->token.line;
    Span before = {pasted->unread.start, pasted->token.start, pasted->unread.line};
    Title title = find_title(roster->arena, before);
    StatBlock block;
    if (!read_stat_block(roster, &pasted->token, title.name, &block) ||
        !can_tell_name(pasted, before, title, line))
        return false;
    if (block.row_name.start != NULL)
        title.name = bare_text(roster->arena, block.row_name.start, block.row_name.end);
    if (roster->entries == NULL && has_list_label(before)) {
        pasted->above_first = before;
        title.name =
            *title.name != '\0' ? title.name : find_title(roster->arena, before_lists(before)).name;
    }
    if (!close_entry(pasted, title.start))
        return false;
    Attempt attempt = attempt_begin(roster);
    if (!attempt_end(roster, &attempt,
                     open_entry(pasted, title.name, line) &&
                         set_profile(roster, pasted->entry, &block.profile)))
        return false;
    if (pasted->above_first.start != before.start)
        note_labels_above(pasted, (Span){title.start, before.end, 0});
    for (int i = 0; i < block.interruption_count; i++)
        if (!read_labels(roster, pasted->entry, block.interruptions[i]))
            return false;
    go_past(pasted, &block.last);
    return true;
}

/* Words after a row's numbers are gear, unless they are labelled or are the next row. */
static bool read_rest_of_row(Pasted *pasted)
{
    Token last = pasted->token;
    int values = 0;
    for (Token token = last; token.breaks == 0 && token.kind != TOKEN_END;
         token = next_token(&token)) {
        values = is_value(&token) ? values + 1 : 0;
        if (values == FEWEST_IN_A_ROW || is_weapon_skill(&token.key) ||
            (*token.end == ':' && is_list_field(field_named(&token.key))))
            return true;
        last = token;
    }
    if (pasted->token.breaks > 0 || pasted->token.kind == TOKEN_END)
        return true;
    Text words = {.arena = pasted->roster->arena};
    for (const char *at = pasted->token.start; at < last.end; at++)
        text_add_n(&words, at[0] == ' ' && at[1] == ' ' ? "," : at, 1);
    go_past(pasted, &last);
    return add_field(pasted->roster, pasted->entry, pasted->table.words, text_string(&words),
                     last.line);
}

static bool read_row(Pasted *pasted, TableRow *row)
{
    Roster *roster = pasted->roster;
    if (!fit_row(roster, &pasted->table, row))
        return false;
    Span before = {pasted->unread.start, row->values[0].start, pasted->unread.line};
    Title title = {.start = line_start(before.start, before.end)};
    title.name = bare_text(roster->arena, title.start, before.end);
    if (*title.name == '\0' || text_is(title.name, "profile|profil"))
        title = find_title(roster->arena, before);
    if (*title.name == '\0' && pasted->above_table.start != NULL)
        title.name = find_title(roster->arena, pasted->above_table).name;
    pasted->above_table = (Span){0};
    if (!close_entry(pasted, title.start))
        return false;
    Attempt attempt = attempt_begin(roster);
    if (!attempt_end(roster, &attempt,
                     open_entry(pasted, title.name, row->values[0].line) &&
                         add_row(roster, pasted->entry, &pasted->table, row)))
        return false;
    go_past(pasted, &row->values[row->count - 1]);
    return read_rest_of_row(pasted);
}

static bool start_table(Pasted *pasted)
{
    Span above = {pasted->unread.start, pasted->table.start, pasted->unread.line};
    Token next = next_token(&pasted->table.last);
    bool is_titled = is_cell(&next) || is_caption(&next);
    pasted->above_table = above;
    if (!close_entry(pasted,
                     is_titled ? find_title(pasted->roster->arena, above).start : above.end))
        return false;
    go_past(pasted, &pasted->table.last);
    return true;
}

static bool read_from_header(Pasted *pasted, const Header *header)
{
    Roster *roster = pasted->roster;
    int line = pasted->token.line;
    if (header->other_edition != NULL)
        return bad_line(roster->report, roster->file, line, "%s", header->other_edition);
    if (roster->language != NULL && roster->language->layout != header->language->layout)
        return bad_line(roster->report, roster->file, line,
                        "this profile is of another game than the one above");
    roster->language = header->language;
    pasted->in_table =
        read_table_header(header->language, pasted->unread.start, &pasted->token, &pasted->table);
    Token next = next_token(&pasted->table.last);
    bool has_rows = header->language->layout == &MORDHEIM_LAYOUT ||
                    pasted->table.characteristics[0] < 0 ||
                    (!is_cell(&next) && !is_row_label(&next));
    return pasted->in_table && has_rows ? start_table(pasted) : read_block(pasted);
}

static bool read_numbers(Pasted *pasted)
{
    TableRow row;
    gather_row(pasted->in_table ? &pasted->table : NULL, &pasted->token, &row);
    if (row.count >= FEWEST_IN_A_ROW - 1 && row.numbers >= 4 && pasted->in_table)
        return read_row(pasted, &row);
    if (row.count >= FEWEST_IN_A_ROW && row.numbers >= 4 && pasted->stray_line == 0)
        pasted->stray_line = pasted->token.line;
    if (pasted->loose_line == pasted->token.line)
        pasted->loose_numbers += row.numbers;
    else if (row.count > 1) {
        pasted->loose_line = pasted->token.line;
        pasted->loose_numbers = row.numbers;
    }
    if (pasted->in_table && pasted->loose_numbers >= pasted->table.needed - 2 &&
        pasted->loose_numbers >= FEWEST_IN_A_ROW)
        return bad_line(
            pasted->roster->report, pasted->roster->file, pasted->token.line,
            "this looks like a row of the table, but not all of its values are numbers");
    pasted->token = next_token(&row.values[row.count - 1]);
    return true;
}

/* Lists above the first profile are his own, or else the tail of a creature that was not copied. */
static bool read_last_lists(Pasted *pasted)
{
    Roster *roster = pasted->roster;
    Span above = pasted->above_first, below = {pasted->unread.start, pasted->token.start, 0};
    if (above.start == NULL)
        return close_entry(pasted, below.end);
    bool is_tail = has_list_label(below);
    if (!is_tail && roster->entries->count > 1)
        return bad_line(
            roster->report, roster->file, roster->entries->first->line,
            "skills or gear stand above this profile: put each creature's lists under its profile");
    if (!is_tail)
        return read_labels(roster, pasted->entry, above) && close_entry(pasted, below.end);
    warn_at(roster->report, roster->entries->first,
            "the skills or gear above this profile are left out");
    leave_unread(roster, roster->entries->first, "above his profile",
                 bare_text(roster->arena, above.start, above.end));
    return close_entry(pasted, below.end);
}

static bool is_double_spaced(const char *text)
{
    bool after_words = false;
    for (const char *at = text; *at != '\0'; at = line_end(at), at += *at == '\n') {
        bool has_words = strchr("\n", at[strspn(at, " \t")]) == NULL;
        if (has_words && after_words)
            return false;
        after_words = has_words;
    }
    return true;
}

bool read_pasted(Roster *roster, const char *text)
{
    roster->is_double_spaced = is_double_spaced(text);
    text = without_markup(roster->arena, text);
    Pasted pasted = {.roster = roster, .token = first_token(text, 1), .unread = {text, NULL, 1}};
    while (pasted.token.kind != TOKEN_END) {
        Header header;
        bool read = true;
        if (header_at(&pasted.token, &header))
            read = read_from_header(&pasted, &header);
        else if (is_cell(&pasted.token))
            read = read_numbers(&pasted);
        else
            pasted.token = next_token(&pasted.token);
        if (!read)
            return false;
    }
    if (roster->language != NULL && pasted.stray_line > 0)
        return bad_line(roster->report, roster->file, pasted.stray_line,
                        "these numbers have no header of their own above them, so Fray cannot tell "
                        "whose or what they are");
    return read_last_lists(&pasted);
}
