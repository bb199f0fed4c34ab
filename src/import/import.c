/* Finds what kind of file this is from its content, and hands it to its reader. */
#include "import/import.h"

#include "import/readers.h"
#include "text/read.h"
#include "text/syntax.h"

/* The keys that start its lines, which tell YAML from a sheet or a stat block. */
typedef struct Signs {
    bool fray, warband, stats, titles, nests;
} Signs;

static Signs signs_in(const char *text)
{
    Signs signs = {0};
    for (const char *at = text; *at != '\0'; at = line_end(at), at += *at == '\n') {
        at += strspn(at, " \t-");
        size_t length = strcspn(at, ":\n");
        Key key = key_of(at, at[length] == ':' && length < 16 && *at != '#' ? length : 0);
        const char *value = at + length + (at[length] == ':');
        value += strspn(value, " \t");
        bool opens = strchr("\n[{#&", *value) != NULL;
        signs.fray = signs.fray || (opens && key_is(&key, "sides|fighters"));
        signs.warband = signs.warband || (opens && key_is(&key, "heros|heroes|henchmen"));
        signs.stats = signs.stats || (*at != '{' && key_is(&key, "stats"));
        signs.titles = signs.titles || (*at != '{' && key_is(&key, "hero|group"));
        signs.nests = signs.nests || *at == '{' || (opens && key.text[0] != '\0');
    }
    return signs;
}

static bool starts_as_json(const char *text)
{
    text += strspn(text, " \t\n");
    const char *next = text + (*text != '\0');
    next += strspn(next, " \t\n");
    return (*text == '{' && *next != '|' && *next != '{') ||
           (*text == '[' && strchr("[{\"]", *next));
}

static bool is_toolheim(const Node *document)
{
    return node_get(document, "heros") || node_get(document, "heroes") ||
           node_get(document, "henchmen");
}

static bool has_toolheims_titles(const Node *document)
{
    EACH_NODE (section, document)
        EACH_NODE (entry, section)
            if (node_is(node_get(entry, "hero"), NODE_TEXT) ||
                node_is(node_get(entry, "group"), NODE_TEXT))
                return true;
    return false;
}

static bool read_loose_toolheim(Roster *roster, const char *text)
{
    Report as_yaml = {.arena = roster->arena};
    const Node *document = read_decoded(roster->arena, roster->file, text, &as_yaml);
    if (failed_for_good(&as_yaml)) {
        adopt_report(roster->report, &as_yaml);
        return false;
    }
    if (!is_toolheim(document) || as_yaml.warnings != NULL)
        document = toolheim_outline(roster, text);
    return document != NULL && read_toolheim(roster, document);
}

static Node *not_known(Roster *roster, const Node *document)
{
    static const char *const KEYS[] = {"sides", "fighters"};
    EACH_NODE (value, node_is(document, NODE_MAP) ? document : NULL) {
        const char *nearest = KEYS[names_nearest(NAMES_OF(KEYS), value->key)];
        if (name_distance(nearest, value->key) > 2)
            continue;
        if (same_name(nearest, value->key))
            bad_input(roster->report, value, "there is nothing under `%s`", nearest);
        unknown_name(roster->report, value, "key", value->key, NAMES_OF(KEYS));
    }
    if (node_get(document, "game") != NULL)
        bad_input(roster->report, document,
                  "a scenario needs two `sides`, and a roster needs `fighters`");
    bad_line(roster->report, roster->file, 0,
             "this is no scenario (which has `sides`) and no roster, and no header such as "
             "\"M WS BS S T W I A Ld\" or \"WS BS S T Ag Int WP Fel\" is in it. A list with no "
             "profiles needs its warband's name above it");
    return NULL;
}

static Node *from_document(Roster *roster, Node *document)
{
    bool is_frays = node_get(document, "sides") ||
                    (node_get(document, "fighters") && node_get(document, "game"));
    if (document == NULL || is_frays)
        return document;
    const Node *list = node_get(document, "roster");
    if (node_get(document, "game") != NULL && node_is_scalar(list))
        return document;
    list = list != NULL ? list : document;
    if (node_get(list, "forces") != NULL)
        return read_new_recruit(roster, list) ? finish_roster(roster) : NULL;
    if (is_toolheim(document) && has_toolheims_titles(document))
        return read_toolheim(roster, document) ? finish_roster(roster) : NULL;
    roster->name = node_text(document, "name");
    if (!read_objects(roster, document))
        return NULL;
    if (roster->language != NULL)
        return finish_roster(roster);
    if (node_get(document, "fighters"))
        return document;
    roster->strays = NULL;
    if (is_toolheim(document))
        return read_toolheim(roster, document) ? finish_roster(roster) : NULL;
    return not_known(roster, document);
}

/* Text with no header in it may be a scenario gone wrong, and YAML's complaint is then of use. */
static Node *from_other_text(Roster *roster, const char *text)
{
    Report as_yaml = {.arena = roster->arena};
    Node *document = read_decoded(roster->arena, roster->file, text, &as_yaml);
    if (failed_for_good(&as_yaml) || strstr(text, "game:") != NULL)
        adopt_report(roster->report, &as_yaml);
    Roster listed = *roster;
    listed.report = &(Report){.arena = roster->arena};
    bool may_be_list = roster->includer != NULL && roster->includer->warbands != NULL &&
                       strstr(text, "game:") == NULL && !is_toolheim(document);
    if (may_be_list &&
        (!read_type_list(&listed, text, roster->includer->warbands) || listed.entries != NULL)) {
        adopt_report(roster->report, listed.report);
        listed.report = roster->report;
        return finish_roster(&listed);
    }
    return document != NULL ? from_document(roster, document) : not_known(roster, NULL);
}

/* A line of words above a scenario is its title, unless it is a key that has lost its colon. */
static const char *without_title(Roster *roster, const char *text)
{
    size_t blank = strspn(text, " \t\n");
    const char *title = text + blank, *end = line_end(title);
    Token first = first_token(title, 0);
    if (*end == '\0' || strchr("#{[%-", *title) != NULL ||
        memchr(title, ':', (size_t)(end - title)) != NULL ||
        key_is(&first.key, "game|rules|sides|fighters|distance|table|map|define|name"))
        return text;
    return arena_format(roster->arena, "%.*s%s", (int)blank, text, end);
}

/* A pasted stat block may be valid YAML by chance, but its fighter is then not nested. */
static bool is_nested_yaml(Roster *roster, const char *text)
{
    const Node *document =
        read_decoded(roster->arena, roster->file, text, &(Report){.arena = roster->arena});
    return (is_toolheim(document) && has_toolheims_titles(document)) ||
           has_nested_fighter(roster->arena, document);
}

static Node *from_text(Roster *roster, const char *text)
{
    if (text[strspn(text, " \t\n")] == '\0') {
        bad_line(roster->report, roster->file, 0, "the file is empty");
        return NULL;
    }
    if (strncmp(text, "<?xml", 5) == 0 && strstr(text, "<roster") != NULL) {
        bad_line(roster->report, roster->file, 0,
                 "this list is XML: export it from New Recruit as JSON");
        return NULL;
    }
    Signs signs = signs_in(text);
    bool is_loose = signs.warband && signs.titles;
    if (signs.fray || starts_as_json(text) ||
        (signs.nests && !is_loose && is_nested_yaml(roster, without_title(roster, text))))
        return from_document(roster, read_decoded(roster->arena, roster->file,
                                                  without_title(roster, text), roster->report));
    if (signs.warband && signs.stats)
        return read_loose_toolheim(roster, text) ? finish_roster(roster) : NULL;
    char separator = sheet_separator(roster->arena, text);
    if (separator != '\0')
        return read_sheet(roster, text, separator) ? finish_roster(roster) : NULL;
    TurnedSheet turned = turned_sheet_in(roster->arena, text);
    if (turned.count > 0)
        return read_turned_sheet(roster, turned) ? finish_roster(roster) : NULL;
    if (strncmp(text, "game:", 5) != 0 && !read_pasted(roster, text))
        return NULL;
    if (roster->language == NULL && is_loose && !read_loose_toolheim(roster, text))
        return NULL;
    return roster->language != NULL ? finish_roster(roster) : from_other_text(roster, text);
}

/* "warbands/orcs.yml" is "orcs". */
static const char *stem_of(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = slash != NULL ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    name = bare_text(arena, name, dot != NULL ? dot : name + strlen(name));
    return *name != '\0' ? name : "Roster";
}

Node *import_alone(Arena *arena, Source source, Includer *includer, Report *report)
{
    const char *text = decode_source(arena, source, report);
    Roster roster = {.arena = arena, .file = source.name, .report = report, .includer = includer};
    Node *document = text != NULL ? from_text(&roster, text) : NULL;
    if (document != NULL && !node_get(document, "sides") && !node_get(document, "name"))
        set_text(&roster, document, "name", stem_of(arena, source.name != NULL ? source.name : ""));
    return arena->failed && !out_of_memory(report) ? NULL : document;
}

Node *import_source(Arena *arena, Source source, Includer *includer, Report *report)
{
    Node *document = import_alone(arena, source, includer, report);
    return document != NULL && include_rosters(arena, document, includer, report) ? document : NULL;
}
