/*
 * A builder's text export: a line for each type, with its gear after it or on the lines below, and
 * no profiles. The game fills those in from its built-in warbands.
 */
#include "engine/wording.h"
#include "import/items.h"
#include "import/labels.h"
#include "import/markup.h"
#include "import/readers.h"
#include "text/read.h"

enum { MOST_LINES = 2000, LONGEST_LINE = 1000 };

#define SECTIONS \
    "heroes|heros|hero|henchmen|henchman|hired swords|configuration|warband|roster|total"

typedef struct Lister {
    Roster *roster;
    const GameLists *lists;
    const char *list; /* the warband, once a heading has named it */
    Node *entry;
    bool awaits_gear; /* the line above was a type, and nothing else */
    int indent;       /* of his line */
    int line;
} Lister;

/* "60 gc", "[85pts]". */
static bool is_a_price(const char *text)
{
    size_t digits = strspn(text, "0123456789 ");
    return digits > 0 && text_is(text + digits, "gc|gold|gold crowns|crowns|pts|points|xp|gc each");
}

static const char *without_prices(Arena *arena, const char *start, const char *end)
{
    Text kept = {.arena = arena};
    for (const char *at = start; at < end; at++) {
        size_t inside = strchr("([{", *at) != NULL ? strcspn(at + 1, ")]},\n") : 0;
        size_t whole = inside > 0 ? strcspn(at + 1, ")]}\n") : 0;
        if (inside > 0 && at + 1 + whole < end && is_a_price(arena_copy_n(arena, at + 1, inside)))
            at += 1 + whole;
        else
            text_add_n(&kept, *at == '+' && !is_digit(at[1]) ? " " : at, 1);
    }
    const char *words = text_string(&kept), *last = words + kept.length;
    for (const char *at = words; at < last; at++)
        if (*at == ' ' && is_digit(at[1]) && at > words && at[-1] != ':' && is_a_price(at + 1))
            last = at;
    return bare_text(arena, words + strspn(words, " ."), last);
}

static bool is_type(const Lister *lister, const char *name)
{
    Arena *arena = lister->roster->arena;
    return *name != '\0' && lister->lists->recruit(arena, lister->list, new_text(arena, name),
                                                   &(Report){.arena = arena}) != NULL;
}

/* The warband is the heading itself, or a part of it between brackets, dashes or colons. */
static bool take_warband(Lister *lister, const char *words)
{
    Arena *arena = lister->roster->arena;
    for (const char *at = words; *at != '\0' && lister->list == NULL; at += *at != '\0') {
        size_t length = strcspn(at, "([:-)]");
        const char *part = bare_text(arena, at, at + length);
        lister->list = *part != '\0' ? lister->lists->named(arena, part) : NULL;
        at += length;
    }
    lister->roster->warband = lister->list;
    return lister->list != NULL;
}

typedef struct Heading {
    const char *name, *type, *gear;
    int count;
} Heading;

/* "3x Warriors: Sword", "Hans (Mercenary Captain) - Sword", "Hans - Champion: Axe". */
static bool read_heading(const Lister *lister, const char *words, Heading *heading)
{
    Arena *arena = lister->roster->arena;
    const char *dash = strstr(words, " - ");
    const char *end = words + strcspn(words, ":");
    bool has_name = dash != NULL && dash < end && is_type(lister, bare_text(arena, dash, end));
    const char *type_end = !has_name && dash != NULL && dash < end ? dash : end;
    Wording head = wording_of(arena, bare_text(arena, words, has_name ? dash : type_end));
    Wording inside = wording_of(arena, head.bracket);
    *heading = (Heading){head.name, head.name, bare_text(arena, type_end, words + strlen(words)),
                         head.count};
    if (has_name) {
        heading->type = bare_text(arena, dash, end);
    } else if (is_type(lister, inside.uncounted)) {
        heading->type = inside.uncounted;
        heading->count = inside.is_counted ? inside.count : head.count;
        head.bracket = "";
    }
    heading->gear =
        arena_format(arena, "%s, %s, %s", head.bracket,
                     head.tail + (strncmp(head.tail, "with ", 5) == 0 ? 5 : 0), heading->gear);
    return is_type(lister, heading->type);
}

static bool add_gear(Lister *lister, const char *words)
{
    Label label = label_at(words, words + strlen(words));
    bool is_known = label.field != NO_FIELD && label.field != FIELD_NAME;
    return add_field(lister->roster, lister->entry, is_known ? label.field : FIELD_EQUIPMENT,
                     is_known ? bare_text(lister->roster->arena, label.after, words + strlen(words))
                              : words,
                     lister->line);
}

/* A builder may give a group a line, and its models another below that. */
static bool open_entry(Lister *lister, const Heading *heading, bool is_inner)
{
    Roster *roster = lister->roster;
    if (!is_inner || !same_name(heading->type, node_text(lister->entry, "type")))
        lister->entry = add_entry(roster, heading->name, lister->line);
    if (lister->entry == NULL)
        return false;
    set_number(roster, lister->entry, "count", heading->count);
    set_text(roster, lister->entry, "type", heading->type);
    lister->awaits_gear = heading->gear[strspn(heading->gear, ", ")] == '\0';
    return add_gear(lister, heading->gear);
}

static bool read_line(Lister *lister, const char *words, int indent)
{
    Roster *roster = lister->roster;
    bool is_next = lister->awaits_gear;
    Heading heading;
    lister->awaits_gear = false;
    if (*words == '\0' || text_is(words, SECTIONS) ||
        (lister->entry == NULL && lister->list == NULL && take_warband(lister, words)))
        return true;
    if (read_heading(lister, words, &heading)) {
        bool is_inner = is_next && indent > lister->indent;
        lister->indent = indent;
        roster->counts_by_group = is_digit(*words) && words[strspn(words, "0123456789")] == 'x';
        return open_entry(lister, &heading, is_inner);
    }
    Label label = label_at(words, words + strlen(words));
    if (lister->entry != NULL &&
        (label.field != NO_FIELD || ((indent > 0 || is_next) && label.after == NULL)))
        return add_gear(lister, words);
    /* It may be a fighter of a type that is not known, and what follows is then not the last one's.
     */
    lister->entry = NULL;
    if (label.field == FIELD_IDLE)
        return true;
    if (roster->entries == NULL && roster->name == NULL && (lister->list == NULL || !label.after))
        roster->name = words;
    else
        leave_unread(roster, NULL, NULL, words);
    return true;
}

bool read_type_list(Roster *roster, const char *text, const GameLists *lists)
{
    Lister lister = {roster, lists};
    roster->language = MORDHEIM_ENGLISH;
    text = without_markup(roster->arena, text);
    for (const char *at = text; *at != '\0'; at = line_end(at), at += *at == '\n') {
        if (++lister.line > MOST_LINES || line_end(at) - at > LONGEST_LINE) {
            roster->entries = NULL;
            return true;
        }
        const char *words = without_prices(roster->arena, at, line_end(at));
        if (!read_line(&lister, words, *words != *at ? 1 + (int)strspn(at, " \t.") : 0))
            return false;
    }
    return true;
}
