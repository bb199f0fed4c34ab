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

#define SECTIONS "heroes|heros|hero|henchmen|henchman|hired swords|configuration|warband|roster"

typedef struct Lister {
    Roster *roster;
    const GameLists *lists;
    const char *list; /* the warband, once a heading has named it */
    Node *entry;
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
    return bare_text(arena, text_string(&kept), text_string(&kept) + kept.length);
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

static bool read_line(Lister *lister, const char *words, bool is_indented)
{
    Roster *roster = lister->roster;
    Heading heading;
    if (*words == '\0' || text_is(words, SECTIONS) ||
        (lister->entry == NULL && lister->list == NULL && take_warband(lister, words)))
        return true;
    if (read_heading(lister, words, &heading)) {
        lister->entry = add_entry(roster, heading.name, lister->line);
        if (lister->entry == NULL)
            return false;
        set_number(roster, lister->entry, "count", heading.count);
        set_text(roster, lister->entry, "type", heading.type);
        return add_gear(lister, heading.gear);
    }
    Label label = label_at(words, words + strlen(words));
    if (lister->entry != NULL && (label.field != NO_FIELD || (is_indented && label.after == NULL)))
        return add_gear(lister, words);
    /* It may be a fighter of a type that is not known, and what follows is then not the last one's.
     */
    lister->entry = NULL;
    if (roster->entries == NULL && roster->name == NULL)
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
        if (!read_line(&lister, words, *words != *at))
            return false;
    }
    return true;
}
