/* A document is JSON if it reads as JSON, since libyaml refuses some; otherwise it is YAML. */
#include <string.h>

#include "text/decimal_commas.h"
#include "text/mend.h"
#include "text/syntax.h"
#include "text/utf8.h"

static bool all_keys_differ(Arena *arena, const Node *node, Report *report)
{
    EACH_NODE (child, node)
        if (!all_keys_differ(arena, child, report))
            return false;
    return node->kind != NODE_MAP || keys_differ(arena, node, report);
}

static bool same_document(const Node *a, const Node *b)
{
    if (a->kind != b->kind || a->count != b->count || strcmp(a->text, b->text) != 0)
        return false;
    for (a = a->first, b = b->first; a != NULL; a = a->next, b = b->next)
        if (a->line != b->line || !same_document(a, b))
            return false;
    return true;
}

/* YAML forbids tabs in indentation. They are taken if every usual width that reads, reads alike. */
static Node *read_with_plain_indents(Arena *arena, const char *file, const char *text,
                                     Report *report)
{
    Node *found = NULL;
    Report kept = {.arena = arena};
    for (int tab = strchr(text, '\t') != NULL ? 8 : 2; tab >= 2; tab /= 2) {
        Report tried = {.arena = arena};
        const char *mended = with_plain_indents(arena, text, tab);
        Node *root = strcmp(mended, text) != 0 ? read_yaml(arena, file, mended, &tried) : NULL;
        if (failed_for_good(&tried) ||
            (root != NULL && found != NULL && !same_document(root, found)))
            return NULL;
        if (root != NULL) {
            found = root;
            kept = tried;
        }
    }
    adopt_report(report, &kept);
    return found;
}

static bool starts_oddly(const char *text)
{
    int32_t first = text != NULL && *text != '\0' ? utf8_next(&text, text + strlen(text)) : 0;
    return (first > '-' && utf8_is_dash(first) && *text == ' ') || first == 0x2022 ||
           (first >= 0x201C && first <= 0x201E);
}

/* A word processor's dashes and quotes, and decimal commas, may parse and yet make no sense. */
static bool looks_damaged(const Node *node)
{
    int numbers = 0;
    EACH_NODE (child, node) {
        const char *word = child->key != NULL ? child->key : child->text;
        bool is_number = *word >= '0' && *word <= '9';
        numbers += is_number;
        if (starts_oddly(child->key) || starts_oddly(child->text) || looks_damaged(child) ||
            (is_number && (strchr(word, ';') != NULL || child->kind == NODE_NULL)))
            return true;
    }
    return node->kind == NODE_LIST && numbers > 2;
}

/* The text is rewritten only where it does not read as it stands. */
static Node *read_typed_yaml(Arena *arena, const char *file, const char *text, Report *report)
{
    Report tried = {.arena = arena};
    Node *root = read_yaml(arena, file, text, &tried);
    if (root != NULL ? looks_damaged(root) : !failed_for_good(&tried)) {
        const char *mended =
            with_decimal_points(arena, file, with_straight_quotes(arena, text), report);
        Node *indented =
            mended != NULL ? read_with_plain_indents(arena, file, mended, report) : NULL;
        if (mended == NULL || indented != NULL)
            return indented;
        if (strcmp(mended, text) != 0)
            return read_yaml(arena, file, mended, report);
    }
    adopt_report(report, &tried);
    return root;
}

Node *read_decoded(Arena *arena, const char *file, const char *text, Report *report)
{
    const char *start = text + strspn(text, " \t\n");
    if (*start != '{' && *start != '[')
        return read_typed_yaml(arena, file, text, report);
    Report as_json = {.arena = arena}, as_yaml = {.arena = arena};
    Node *root = read_json(arena, (Source){file, text, strlen(text)}, 1, &as_json);
    if (root != NULL)
        return all_keys_differ(arena, root, report) ? root : NULL;
    bool meant_as_json = start[1 + strspn(start + 1, " \t\n")] == '"';
    if (!failed_for_good(&as_json))
        root = read_typed_yaml(arena, file, text, &as_yaml);
    bool json_tells = failed_for_good(&as_json) || (root == NULL && meant_as_json);
    adopt_report(report, json_tells ? &as_json : &as_yaml);
    return root;
}

Node *read_document(Arena *arena, Source source, Report *report)
{
    const char *text = decode_source(arena, source, report);
    return text != NULL ? read_decoded(arena, source.name, text, report) : NULL;
}
