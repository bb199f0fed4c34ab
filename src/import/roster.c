#include "import/roster.h"

#include "import/wardogs.h"
#include "text/names.h"
#include "text/read.h"
#include "text/syntax.h"

enum { LONGEST_NAME = 200 };
enum { LEFT_OUT = -1 }; /* as an entry's count */

static const char *unique_name(Roster *roster, const char *name, int line)
{
    Arena *arena = roster->arena;
    roster->names.arena = arena;
    const char *unique = name;
    int *uses = lookup_get(&roster->names, folded_name(arena, name));
    while (uses != NULL && lookup_get(&roster->names, folded_name(arena, unique)) != NULL)
        unique = arena_format(arena, "%s (%d)", name, ++*uses + 1);
    if (uses != NULL)
        warn_line(roster->report, roster->file, line,
                  "another entry is named \"%s\", so this one is \"%s\"", name, unique);
    lookup_put(&roster->names, folded_name(arena, unique), ARENA_NEW(arena, int, 1));
    return unique;
}

Node *add_entry(Roster *roster, const char *name, int line)
{
    Arena *arena = roster->arena;
    const Node place = {.file = roster->file, .line = line};
    if (roster->entries == NULL)
        roster->entries = node_placed(new_node(arena, NODE_LIST), &place);
    name = text_trimmed(arena, name, strlen(name));
    if (node_count(roster->entries) == MAX_ENTRIES)
        bad_input(roster->report, &place,
                  "over the limit of 5,000 entries in a file, and of 200 fighters in a fight");
    else if (strlen(name) > LONGEST_NAME)
        bad_input(roster->report, &place, "\"%.40s...\" is too long for a name", name);
    if (roster->report->status != FRAY_DONE)
        return NULL;
    if (*name == '\0') {
        name = roster->entries && roster->entries->count > 0
                   ? arena_format(arena, "Unnamed (%d)", roster->entries->count + 1)
                   : "Unnamed";
        warn_at(roster->report, &place, "this profile has no name, so it is called \"%s\"", name);
    }
    Node *entry = node_placed(add_map(arena, roster->entries, NULL), &place);
    set_text(roster, entry, "name", unique_name(roster, name, line));
    set_number(roster, entry, "count", 1);
    return arena->failed && !out_of_memory(roster->report) ? NULL : entry;
}

const char *name_without_count(Arena *arena, const char *name, int *count)
{
    size_t digits = strspn(name, "0123456789");
    const char *rest = name + digits, *space = strrchr(name, ' ');
    rest += digits > 0 && strncmp(rest, " x ", 3) == 0 ? 2 : digits > 0 && *rest == 'x';
    if (digits > 0 && digits <= 6 && *rest == ' ') {
        *count = first_token(arena_copy_n(arena, name, digits), 0).number;
        return rest + 1;
    }
    if (space == NULL)
        return name;
    const char *number = space + 1 + strspn(space + 1, "(x");
    digits = strspn(number, "0123456789");
    if (digits == 0 || digits > 3 || number == space + 1 ||
        strcmp(number + digits, space[1] == '(' ? ")" : "") != 0)
        return name;
    *count = first_token(arena_copy_n(arena, number, digits), 0).number;
    return arena_copy_n(arena, name, (size_t)(space - name));
}

Node *add_counted_entry(Roster *roster, const char *name, int line)
{
    int count = 1;
    Node *entry = add_entry(roster, name_without_count(roster->arena, name, &count), line);
    if (entry == NULL)
        return NULL;
    set_number(roster, entry, "count", count);
    /* In a bestiary, such a number may as well be a page's. */
    if (count != 1 && roster->language->layout == &WFRP_LAYOUT)
        warn_at(roster->report, entry, "\"%s\" is read as %d of them", name, count);
    return entry;
}

void set_number(Roster *roster, Node *map, const char *key, int number)
{
    node_set(map, key, node_placed(new_number(roster->arena, number), map));
}

void set_text(Roster *roster, Node *map, const char *key, const char *text)
{
    node_set(map, key, node_placed(new_text(roster->arena, text), map));
}

void set_hero(Roster *roster, Node *entry, bool hero)
{
    node_set(entry, "hero", node_placed(new_bool(roster->arena, hero), entry));
}

void leave_unread(Roster *roster, Node *entry, const char *label, const char *words)
{
    enum { LONGEST = 160, MOST = 40 };
    Arena *arena = roster->arena;
    words = text_trimmed(arena, words, strlen(words));
    if (*plain_name(arena, words) == '\0')
        return;
    if (label != NULL)
        words = arena_format(arena, "%s: %s", label, words);
    size_t length = strlen(words) > LONGEST ? LONGEST : strlen(words);
    while ((words[length] & 0xC0) == 0x80)
        length--;
    if (entry == NULL && roster->strays == NULL)
        roster->strays = new_node(arena, NODE_LIST);
    Node *list = entry != NULL ? node_find(entry, "not_read") : roster->strays;
    list = list != NULL ? list : node_placed(add_list(arena, entry, "not_read"), entry);
    if (node_count(list) < MOST)
        add_text(arena, list, NULL,
                 arena_format(arena, "%.*s%s", (int)length, words, words[length] ? "..." : ""));
    else if (node_count(list) == MOST)
        add_text(arena, list, NULL, "and more");
}

static void leave_out(Roster *roster, Node *entry, const Report *why)
{
    Arena *arena = roster->arena;
    const char *name = node_text(entry, "name");
    const char *cause = why->message;
    if (strncmp(cause, name, strlen(name)) == 0 && strncmp(cause + strlen(name), ": ", 2) == 0)
        cause += strlen(name) + 2;
    int line = why->line > 0 || entry == NULL ? why->line : entry->line;
    if (roster->first_fault.status == FRAY_DONE) {
        roster->first_fault = (Report){.arena = arena};
        bad_line(&roster->first_fault, roster->file, line, "%s: %s", name, cause);
    }
    warn_line(roster->report, roster->file, line, "%s is left out: %s", name, cause);
    leave_unread(roster, NULL, arena_format(arena, "%s, who is left out", name), cause);
    set_number(roster, entry, "count", LEFT_OUT);
}

Attempt attempt_begin(Roster *roster)
{
    Attempt attempt = {roster->report, roster->entries != NULL ? roster->entries->last : NULL};
    Report *tried = ARENA_NEW(roster->arena, Report, 1);
    if (tried != NULL) {
        tried->arena = roster->arena;
        roster->report = tried;
    }
    return attempt;
}

bool attempt_end(Roster *roster, const Attempt *attempt, bool went_well)
{
    Report *tried = roster->report;
    if (tried == attempt->report)
        return out_of_memory(tried);
    roster->report = attempt->report;
    Node *entry = roster->entries != NULL ? roster->entries->last : NULL;
    if (went_well || entry == attempt->last || failed_for_good(tried) || tried->message == NULL) {
        adopt_report(roster->report, tried);
        return went_well;
    }
    leave_out(roster, entry, tried);
    return true;
}

/* A copy, of the entries from `first` up to `end` that have models. */
static Node *roster_of(Roster *roster, const Node *first, const Node *end)
{
    Arena *arena = roster->arena;
    const Node place = {.file = roster->file, .line = 1};
    Node *root = node_placed(new_node(arena, NODE_MAP), &place);
    set_text(roster, root, "game", roster->language->layout->game);
    if (roster->name != NULL && *roster->name != '\0')
        set_text(roster, root, "name", roster->name);
    if (roster->warband != NULL && *roster->warband != '\0' &&
        roster->language->layout != &WFRP_LAYOUT)
        set_text(roster, root, "warband", roster->warband);
    take_roster_keys(arena, root, roster->treasury);
    Node *fighters = node_placed(add_list(arena, root, "fighters"), &place);
    for (const Node *entry = first; entry != end; entry = entry->next)
        if (node_int(entry, "count") > 0)
            node_add(fighters, NULL, node_copy(arena, entry));
    return root;
}

/* A bestiary is too large to be tried, and only those who are picked from it matter. */
static void leave_out_the_impossible(Roster *roster)
{
    Includer *includer = roster->includer;
    Report why = {.arena = roster->arena};
    int64_t models = 0;
    EACH_NODE (entry, roster->entries)
        models += node_int(entry, "count") > 0 ? node_int(entry, "count") : 0;
    if (includer == NULL || includer->can_be_fielded == NULL || models > MAX_FIGHTERS ||
        includer->can_be_fielded(includer, roster_of(roster, roster->entries->first, NULL), &why))
        return;
    for (Node *entry = roster->entries->first; entry != NULL; entry = entry->next) {
        why = (Report){.arena = roster->arena};
        if (node_int(entry, "count") > 0 &&
            !includer->can_be_fielded(includer, roster_of(roster, entry, entry->next), &why) &&
            why.status == FRAY_BAD_INPUT)
            leave_out(roster, entry, &why);
    }
}

Node *finish_roster(Roster *roster)
{
    if (roster->entries == NULL) {
        bad_line(roster->report, roster->file, 0, "there are no fighters in this file");
        return NULL;
    }
    if (roster->language->layout != &WFRP_LAYOUT && !field_wardogs(roster))
        return NULL;
    leave_out_the_impossible(roster);
    EACH_NODE (entry, roster->entries)
        if (node_int(entry, "count") == 0)
            warn_at(roster->report, entry, "\"%s\" has no models, and is left out",
                    node_text(entry, "name"));
    Node *root = roster_of(roster, roster->entries->first, NULL);
    Node *fighters = node_find(root, "fighters");
    if (roster->arena->failed)
        out_of_memory(roster->report);
    if (node_count(fighters) == 0) {
        adopt_report(roster->report, &roster->first_fault);
        bad_line(roster->report, roster->file, 0, "there are no fighters in this file");
    }
    if (roster->report->status != FRAY_DONE)
        return NULL;
    EACH_NODE (stray, roster->strays)
        leave_unread(roster, fighters->first, NULL, stray->text);
    return root;
}
