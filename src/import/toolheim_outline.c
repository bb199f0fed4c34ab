/*
 * Players edit Toolheim rosters by hand, and many are not YAML: a colon in a rule's name, a key
 * given twice, notes that leave their indentation. Each line is `key: value`, and is read as such.
 */
#include "import/readers.h"
#include "text/read.h"
#include "text/syntax.h"
#include "text/utf8.h"

enum { MOST_KEYS = 100 };

typedef struct Line {
    int number;
    int indent;
    bool has_dash;
    const char *key;  /* NULL where there is none */
    const char *rest; /* after any dash, with the key */
    const char *value;
} Line;

typedef struct Outline {
    Roster *roster;
    Node *root, *section, *entry;
    Node *last; /* the value that a line with no key goes on with */
    int margin; /* the indentation of the roster's own keys */
    int last_indent;
    int values;
} Outline;

static const char *unwrapped(Arena *arena, const char *start, const char *end)
{
    const char *text = text_trimmed(arena, start, (size_t)(end - start));
    size_t length = strlen(text);
    if (length > 0 && length <= 2 && strchr("|>", text[0]) != NULL)
        return "";
    bool listed = length >= 2 && text[0] == '[' && text[length - 1] == ']';
    bool quoted = length >= 2 && strchr("\"'", text[0]) != NULL && text[length - 1] == text[0];
    if (!listed && !quoted)
        return text;
    Text inside = {.arena = arena};
    for (size_t i = 1; i < length - 1; i++)
        if (text[i] != '"')
            text_add_char(&inside, text[i]);
    return text_string(&inside);
}

/* A # before a number is part of a name: "Orc #2". */
static const char *comment_start(const char *start, const char *end)
{
    for (const char *at = start; at < end; at++)
        if (*at == '#' && (at == start || (strchr(" \t", at[-1]) != NULL && !is_digit(at[1]))))
            return at;
    return end;
}

static Line read_line(Arena *arena, const char *start, int number)
{
    Line line = {.number = number, .indent = (int)strspn(start, " \t")};
    const char *at = start + line.indent, *after = at;
    const char *end = comment_start(at, line_end(at));
    line.has_dash = at < end && utf8_is_dash(utf8_next(&after, end));
    at = line.has_dash ? after : at;
    line.rest = line.value = unwrapped(arena, at, end);
    const char *colon = memchr(at, ':', (size_t)(end - at));
    const char *key = colon != NULL ? text_trimmed(arena, at, (size_t)(colon - at)) : "";
    if (*key != '\0' && strpbrk(key, ",([") == NULL) {
        line.key = key;
        line.value = unwrapped(arena, colon + 1, end);
    }
    return line;
}

static Node *add_value(Outline *outline, Node *parent, const char *key, NodeKind kind,
                       const Line *line)
{
    Node *node = node_add(parent, key, new_node(outline->roster->arena, kind));
    outline->values++;
    return node_placed(node, &(Node){.file = outline->roster->file, .line = line->number});
}

static void add_string(Outline *outline, Node *parent, const char *key, const char *text,
                       const Line *line)
{
    Node *node = add_value(outline, parent, key, *text != '\0' ? NODE_TEXT : NODE_NULL, line);
    if (node != NULL)
        node->text = text;
    if (key != NULL) {
        outline->last = node;
        outline->last_indent = line->indent + (line->has_dash ? 2 : 0);
    }
}

/* A list's item, or the rest of a long line. The first line's text stays beside the items. */
static bool go_on(Outline *outline, const Line *line)
{
    Node *last = outline->last;
    if (last == NULL || text_is(last->key, "hero|group"))
        return bad_line(outline->roster->report, outline->roster->file, line->number,
                        "\"%.40s\" needs a key, such as `weapons:`, before it", line->rest);
    if (last->kind != NODE_LIST && last->text[0] != '\0' && !line->has_dash &&
        strlen(last->text) < 2000) {
        last->text = arena_format(outline->roster->arena, "%s %s", last->text, line->rest);
        return true;
    }
    const char *first = last->kind == NODE_TEXT ? last->text : "";
    last->kind = NODE_LIST;
    last->text = "";
    if (*first != '\0')
        add_string(outline, last, NULL, first, line);
    add_string(outline, last, NULL, line->rest, line);
    return true;
}

static bool add_line(Outline *outline, const Line *line)
{
    bool is_title = line->key != NULL && text_is(line->key, "hero|group");
    bool is_outer = outline->entry == NULL || line->indent < outline->last_indent;
    bool lacks_key = line->has_dash && is_outer && line->key == NULL;
    bool has_title = node_find(outline->entry, "hero") || node_find(outline->entry, "group");
    if ((line->has_dash && is_outer) || (is_title && (has_title || outline->entry == NULL)))
        outline->entry = add_value(outline, outline->section, NULL, NODE_MAP, line);
    else if (line->key == NULL || (line->has_dash && !is_title))
        return go_on(outline, line);
    const char *key = lacks_key ? "hero" : line->key;
    const Node *old = node_get(outline->entry, key);
    if (outline->entry == NULL || outline->entry->count > MOST_KEYS)
        return bad_line(outline->roster->report, outline->roster->file, line->number,
                        "a fighter starts with `- hero:` or `- group:`");
    if (old != NULL && *line->value != '\0' && strcmp(old->text, line->value) != 0)
        return bad_line(outline->roster->report, outline->roster->file, line->number,
                        "\"%s\" is given twice, here and on line %d: keep one", key, old->line);
    if (old == NULL) {
        node_remove(outline->entry, key);
        add_string(outline, outline->entry, key, line->value, line);
    }
    return true;
}

static bool take_line(Outline *outline, const Line *line)
{
    bool is_section =
        line->key != NULL && text_is(line->key, "heros|heroes|henchmen|hired swords|hired sword");
    bool is_top = line->key != NULL && !line->has_dash && line->indent <= outline->margin &&
                  (outline->section == NULL ||
                   !text_is(line->key, "hero|group|stats|weapons|armour|armor|rules|skilllists"));
    if (!is_top && !(is_section && *line->value == '\0'))
        return outline->section == NULL || add_line(outline, line);
    outline->entry = NULL;
    outline->section =
        is_section ? add_value(outline, outline->root, line->key, NODE_LIST, line) : NULL;
    if (!is_section && node_count(outline->root) < MOST_KEYS &&
        node_find(outline->root, line->key) == NULL)
        add_string(outline, outline->root, line->key, line->value, line);
    outline->last = NULL;
    return true;
}

Node *toolheim_outline(Roster *roster, const char *text)
{
    Outline outline = {.roster = roster, .root = new_node(roster->arena, NODE_MAP), .margin = -1};
    int number = 1;
    for (const char *at = text; *at != '\0'; at = line_end(at), at += *at == '\n', number++) {
        const char *first = at + strspn(at, " \t-.");
        if (strchr("#\n", *first) != NULL)
            continue;
        Line line = read_line(roster->arena, at, number);
        outline.margin = outline.margin < 0 ? line.indent : outline.margin;
        if (!take_line(&outline, &line) ||
            (outline.values > MAX_VALUES && !too_many_values(roster->report, roster->file, number)))
            return NULL;
    }
    return outline.root;
}
