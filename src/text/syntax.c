/* Scalars' kinds, duplicate keys and the limits, alike for YAML and JSON. */
#include "text/syntax.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "text/lookup.h"
#include "text/names.h"

#define OVER_LIMIT "over the limit of "

static bool skip_digits(const char **at)
{
    const char *start = *at;
    while (**at >= '0' && **at <= '9')
        ++*at;
    return *at > start;
}

static bool is_json_number(const char *at)
{
    at += *at == '-';
    if (*at == '0')
        at++;
    else if (!skip_digits(&at))
        return false;
    if (*at == '.') {
        at++;
        if (!skip_digits(&at))
            return false;
    }
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        if (!skip_digits(&at))
            return false;
    }
    return *at == '\0';
}

bool type_scalar(Node *node)
{
    if (strcmp(node->text, "true") == 0 || strcmp(node->text, "false") == 0) {
        node->kind = NODE_BOOL;
        node->number = node->text[0] == 't';
        return true;
    }
    if (!is_json_number(node->text))
        return false;
    char *end = NULL;
    double number = strtod(node->text, &end);
    if (*end != '\0' || number > DBL_MAX || number < -DBL_MAX)
        return false;
    node->kind = NODE_NUMBER;
    node->number = number;
    return true;
}

static bool given_twice(const Node *first, const Node *second, Report *report)
{
    return bad_input(report, second, "\"%s\" is given twice, here and on line %d: keep one",
                     second->key, first->line);
}

bool keys_differ(Arena *arena, const Node *map, Report *report)
{
    if (map->count <= 4) {
        EACH_NODE (second, map)
            for (const Node *first = map->first; first != second; first = first->next)
                if (same_name(first->key, second->key))
                    return given_twice(first, second, report);
        return true;
    }
    Lookup seen = {.arena = arena};
    for (Node *entry = map->first; entry != NULL; entry = entry->next) {
        const char *name = folded_name(arena, entry->key);
        const Node *first = lookup_get(&seen, name);
        if (!lookup_put(&seen, name, entry) || arena->failed)
            return out_of_memory(report);
        if (first != NULL)
            return given_twice(first, entry, report);
    }
    return true;
}

bool too_deep(Report *report, const char *file, int line)
{
    return bad_line(report, file, line, OVER_LIMIT "%d levels of nesting", MAX_NESTING);
}

bool too_many_values(Report *report, const char *file, int line)
{
    return bad_line(report, file, line,
                    OVER_LIMIT "a million values (1,000,000, with any YAML aliases expanded)");
}

bool too_large(Report *report, const char *file, int line)
{
    return bad_line(report, file, line, OVER_LIMIT "8 MiB for %s",
                    line > 0 ? "one line" : "an input file");
}

bool failed_for_good(const Report *report)
{
    return report->status == FRAY_SYSTEM_FAILED ||
           (report->message != NULL &&
            strncmp(report->message, OVER_LIMIT, strlen(OVER_LIMIT)) == 0);
}

void adopt_report(Report *report, const Report *tried)
{
    EACH_NODE (warning, tried->warnings)
        warn_at(report, warning, "%s", warning->text);
    if (tried->status == FRAY_SYSTEM_FAILED)
        system_failed(report, "%s", tried->message);
    else if (tried->rule)
        refuse(report, tried->rule, "%s", tried->message);
    else if (tried->status != FRAY_DONE)
        bad_line(report, tried->file, tried->line, "%s", tried->message);
}
