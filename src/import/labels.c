#include "import/labels.h"

#include "import/armour_points.h"
#include "import/header.h"
#include "import/markup.h"
#include "text/names.h"
#include "text/utf8.h"

enum { LONGEST_LABEL = 48, LONGEST_RULE_NAME = 60, LONGEST_LIST = 64 << 10, MOST_LISTS = 1000 };

Label label_at(const char *at, const char *end)
{
    while (at < end && strchr(" \t\r|*-#>", *at) != NULL)
        at++;
    const char *mark = at, *bracket = NULL;
    for (; mark < end && mark - at < LONGEST_LABEL && strchr(":\t|\n,", *mark) == NULL; mark++)
        bracket = bracket == NULL && *mark == '(' ? mark : bracket;
    if (mark == end || mark == at || strchr(":\t|", *mark) == NULL)
        return (Label){0};
    const char *last = mark[-1] == ' ' ? mark - 2 : mark - 1;
    Key key = key_of(at, (size_t)((bracket != NULL && *last == ')' ? bracket : mark) - at));
    Topic field = key_is(&key, "magic|magie|magia") ? FIELD_SPELLS : field_named(&key);
    return *mark == ':' || is_list_field(field) ? (Label){field, mark + 1} : (Label){0};
}

bool has_labelled_lines(const char *text)
{
    for (const char *at = text; *at != '\0'; at = line_end(at), at += *at == '\n') {
        Label label = label_at(at, line_end(at));
        if (is_list_field(label.field) && label.after[-1] == ':')
            return true;
    }
    return false;
}

static bool starts_word(const char *start, const char *at)
{
    return *at != ' ' && at > start && strchr(" \t\r\n|.;", at[-1]) != NULL;
}

/* A list's label in the middle of a line, as when a whole stat block was pasted as one. */
static Label label_within(const char *start, const char *at, const char *end)
{
    if (!starts_word(start, at))
        return (Label){0};
    Label label = label_at(at, end);
    bool is_talent = at - start >= 8 && strncmp(at - 7, "atural ", 7) == 0;
    bool is_known = label.field >= FIELD_IDLE;
    return is_known && label.after[-1] == ':' && !is_talent ? label : (Label){0};
}

bool has_list_label(Span span)
{
    for (const char *at = span.start; at < span.end; at++)
        if (is_list_field(
                (at == span.start ? label_at(at, span.end) : label_within(span.start, at, span.end))
                    .field))
            return true;
    return false;
}

typedef struct Lists {
    Roster *roster;
    Node *entry;
    bool starts_a_line[FIELDS];
    bool has_colons;
    int count;
    Topic field; /* the one being gathered */
    int line;
    bool has_words_beside; /* its label, or commas */
    Text text;
} Lists;

static bool close_field(Lists *lists)
{
    Topic field = lists->field;
    const char *text = text_string(&lists->text);
    lists->field = NO_FIELD;
    lists->text = (Text){.arena = lists->roster->arena};
    return field == FIELD_NAME || add_field(lists->roster, lists->entry, field, text, lists->line);
}

static bool open_field(Lists *lists, Topic field, int line)
{
    if (is_list_field(field) && ++lists->count > MOST_LISTS)
        return bad_line(lists->roster->report, lists->roster->file, line,
                        "over the limit of %d lists under one profile", MOST_LISTS);
    bool closed = close_field(lists);
    lists->field = field;
    lists->line = line;
    lists->has_words_beside = false;
    return closed;
}

/* Five words with no comma, most of them in lower case, are a sentence rather than a list. */
static bool is_prose(const char *text)
{
    int words = 0, lower = 0, depth = 0;
    for (const char *at = text; *at != '\0' && (*at != ',' || depth > 0); at++) {
        depth += (*at == '(') - (*at == ')');
        bool starts = depth <= 0 && *at != ' ' && (at == text || at[-1] == ' ');
        words += starts;
        lower += starts && *at >= 'a' && *at <= 'z';
    }
    return words >= 5 && lower >= 4;
}

static char last_mark(const Text *text)
{
    size_t length = text->length;
    while (length > 0 && strchr(" \t|", text->bytes[length - 1]) != NULL)
        length--;
    return *(length > 0 ? &text->bytes[length - 1] : ",");
}

static bool has_bullet(const char *start, const char *end)
{
    start += strspn(start, " \t\r");
    int32_t first = start < end ? utf8_next(&start, end) : 0;
    return first == '*' || first == 0x2022 || first == 0xB7 ||
           (utf8_is_dash(first) && *start == ' ');
}

/* Special rules are names with a paragraph each. Only the names are kept. */
static void add_rule_name(Lists *lists, const char *start, const char *end, bool is_first)
{
    const char *colon = memchr(start, ':', (size_t)(end - start));
    const char *words = bare_text(lists->roster->arena, start, colon != NULL ? colon : end);
    bool goes_on = !is_first && !has_bullet(start, end);
    if (colon != NULL && strlen(words) <= LONGEST_RULE_NAME && !is_prose(words))
        text_format(&lists->text, "\n%s.", words);
    else if (goes_on && last_mark(&lists->text) == '.')
        return;
    else if (is_prose(words) || colon != NULL)
        leave_unread(lists->roster, lists->entry, NULL,
                     bare_text(lists->roster->arena, start, end));
    else
        text_format(&lists->text, "%s%s%s", goes_on ? " " : "\n", words, end[-1] == ',' ? "," : "");
}

/* On one line, the next rule is a sentence that is only a name up to its colon. Else `end`. */
static const char *next_rule(Arena *arena, const char *start, const char *end)
{
    const char *sentence = NULL;
    for (const char *at = start; at < end; at++) {
        if (*at == ':' && sentence != NULL && at - sentence <= LONGEST_RULE_NAME &&
            !is_prose(bare_text(arena, sentence, at)))
            return sentence;
        if (*at == ':' || (*at == '.' && at[1] == ' '))
            sentence = *at == '.' ? at + 1 : NULL;
    }
    return end;
}

/* A page's number, a caption, or a heading over the next fighters. */
static bool is_furniture(const char *words)
{
    for (Token token = first_token(words, 0); token.kind != TOKEN_END; token = next_token(&token))
        if (!is_value(&token) && !is_caption(&token) &&
            !key_is(&token.key,
                    "page|heroes|heros|henchmen|hired|swords|total|gc|gold|crowns|to|hire"))
            return false;
    return true;
}

static void add_words(Lists *lists, const char *start, const char *end, bool is_first)
{
    Text *text = &lists->text;
    if (lists->field == NO_FIELD) {
        const char *words = bare_text(lists->roster->arena, start, end);
        if (!is_furniture(words) && !same_name(words, node_text(lists->entry, "name")))
            leave_unread(lists->roster, lists->entry, NULL, words);
        return;
    }
    if (lists->field == FIELD_RULES) {
        for (const char *next = start; next < end; start = next) {
            next = next_rule(lists->roster->arena, start, end);
            add_rule_name(lists, start, next, is_first);
        }
        return;
    }
    start += strspn(start, " \t\r|");
    if (start >= end)
        return;
    /* Under a label that stands alone, each line is an item, unless commas part them. */
    lists->has_words_beside =
        lists->has_words_beside || is_first || memchr(start, ',', (size_t)(end - start)) != NULL;
    bool is_item = has_bullet(start, end) || !lists->has_words_beside;
    bool is_broken = text->length > 1 && text->bytes[text->length - 1] == '-' &&
                     text->bytes[text->length - 2] >= 'a' && *start >= 'a';
    if (is_broken)
        text->length--;
    else
        text_add(text, is_first ? "" : is_item ? "\n" : " ");
    text_add_n(text, start, (size_t)(end - start));
}

/* Whether a line with no label of its own is more of the list above it. */
static bool goes_on(const Lists *lists, const char *start, const char *end)
{
    const char *words = bare_text(lists->roster->arena, start, end);
    char mark = last_mark(&lists->text);
    bool is_page_number =
        words[strspn(words, "0123456789")] == '\0' && lists->field != FIELD_ARMOUR_POINTS;
    if (*words == '\0')
        return mark == ',' || lists->roster->is_double_spaced;
    if (is_page_number || name_begins(words, "page"))
        return mark == ',';
    return is_list_field(lists->field) && (lists->field == FIELD_RULES || has_bullet(start, end) ||
                                           mark == ',' || (mark != '.' && !is_prose(words)));
}

static Label label_of_line(const Lists *lists, const char *start, const char *end)
{
    Label label = label_at(start, end);
    Key whole = key_of(start, (size_t)(end - start));
    if (label.after == NULL && !lists->has_colons && is_list_field(field_named(&whole)))
        return (Label){field_named(&whole), end};
    if (label.after == NULL)
        return label;
    /* "Natural Weapons: ..." is a special rule, and "Head: 1" is armour. */
    bool is_inner = lists->field == FIELD_RULES || lists->field == FIELD_TALENTS ||
                    lists->field == FIELD_ARMOUR || lists->field == FIELD_ARMOUR_POINTS;
    Token first = first_token(start, 0);
    bool is_named =
        lists->field == FIELD_RULES || has_bullet(start, end) || location_named(&first.key) != NULL;
    return label.field == NO_FIELD && is_inner && is_named ? (Label){0} : label;
}

/* "Leader: his friends may use it.; Axe; Dagger" lists rules and gear, each rule with its text. */
static bool is_builders_line(const Roster *roster, const char *start, const char *end)
{
    return roster->language->layout == &MORDHEIM_LAYOUT && label_at(start, end).field == NO_FIELD &&
           memchr(start, ';', (size_t)(end - start)) != NULL;
}

static bool read_builders_line(Lists *lists, const char *start, const char *end, int line)
{
    for (const char *at = start; at < end; at++) {
        const char *next = memchr(at, ';', (size_t)(end - at));
        next = next != NULL ? next : end;
        next = next_rule(lists->roster->arena, at, next);
        const char *colon = memchr(at, ':', (size_t)(next - at));
        if (!add_field(lists->roster, lists->entry, colon != NULL ? FIELD_RULES : FIELD_EQUIPMENT,
                       bare_text(lists->roster->arena, at, colon != NULL ? colon : next), line))
            return false;
        at = next;
    }
    return true;
}

static bool read_line(Lists *lists, const char *start, const char *end, int line)
{
    if (lists->field == NO_FIELD && is_builders_line(lists->roster, start, end))
        return read_builders_line(lists, start, end, line);
    Label label = label_of_line(lists, start, end);
    bool is_first = label.after != NULL;
    if ((is_first || (lists->field != NO_FIELD && !goes_on(lists, start, end))) &&
        !open_field(lists, label.field, line))
        return false;
    bool is_strange = is_first && label.field == NO_FIELD;
    const char *from = is_first && !is_strange ? label.after : start;
    for (const char *at = is_first ? label.after : start; at < end; at++) {
        label = label_within(start, at, end);
        if (label.after == NULL || lists->starts_a_line[label.field])
            continue;
        add_words(lists, from, at, is_first);
        if (!open_field(lists, label.field, line))
            return false;
        from = label.after;
        at = from - 1;
        is_first = true;
    }
    if (from < end)
        add_words(lists, from, end, is_first);
    return true;
}

static const char *end_within(const char *at, Span span)
{
    const char *end = memchr(at, '\n', (size_t)(span.end - at));
    return end != NULL ? end : span.end;
}

/* In a Mordheim table, the line under a row may be his gear with no label. */
static bool is_bare_gear(const Roster *roster, const char *start, const char *end)
{
    const char *words = bare_text(roster->arena, start, end);
    return roster->language->layout == &MORDHEIM_LAYOUT && *words != '\0' &&
           label_at(start, end).after == NULL && !is_prose(words) &&
           !has_word(words, "heroes|heros|henchmen|hired|total|profile");
}

bool read_labels(Roster *roster, Node *entry, Span span)
{
    Lists lists = {.roster = roster, .entry = entry, .text = {.arena = roster->arena}};
    for (const char *at = span.start; at < span.end; at = end_within(at, span) + 1) {
        Topic field = label_at(at, end_within(at, span)).field;
        lists.starts_a_line[field] = true;
        lists.has_colons = lists.has_colons || is_list_field(field);
    }
    int line = span.line;
    const char *second_line = span.start < span.end ? end_within(span.start, span) + 1 : NULL;
    for (const char *at = span.start; at < span.end; at = end_within(at, span) + 1) {
        line += at > span.start && *at != SOFT_BREAK[1];
        if (at == second_line && lists.field == NO_FIELD &&
            is_bare_gear(roster, at, end_within(at, span)))
            open_field(&lists, FIELD_EQUIPMENT, line);
        if (!read_line(&lists, at, end_within(at, span), line))
            return false;
        if (lists.text.length > LONGEST_LIST)
            return bad_line(roster->report, roster->file, lists.line,
                            "over the limit of 64 KiB for one list");
    }
    return close_field(&lists);
}
