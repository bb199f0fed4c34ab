#include "reading.h"

#include "import/import.h"
#include "text/names.h"

static void add_values(Text *out, const Node *node, const char *separator)
{
    text_add(out, node->text);
    EACH_NODE (item, node)
        text_format(out, "%s%s", item == node->first ? "" : separator, item->text);
}

static const char *summary(const Node *roster)
{
    Text out = {.arena = test_arena()};
    EACH_NODE (entry, node_get(roster, "fighters")) {
        text_format(&out, "%s%d %s: ", out.length > 0 ? "\n" : "", node_int(entry, "count"),
                    node_text(entry, "name"));
        add_values(&out, node_get(entry, "profile"), " ");
        EACH_NODE (value, entry) {
            if (same_name(value->key, "name") || same_name(value->key, "count") ||
                same_name(value->key, "profile"))
                continue;
            text_format(&out, "; %s ", value->key);
            add_values(&out, value, ", ");
        }
    }
    return text_string(&out);
}

const char *expect_fighters(const char *text, const char *fighters)
{
    Report report = {.arena = test_arena()};
    const Node *roster =
        import_alone(test_arena(), (Source){"file", text, strlen(text)}, NULL, &report);
    cr_assert_not_null(roster, "%s\nline %d: %s", text, report.line, report.message);
    cr_expect_str_eq(summary(roster), fighters, "%s\nwas read as\n%s\nnot\n%s", text,
                     summary(roster), fighters);
    return report.warnings != NULL ? json_of(report.warnings) : "";
}

void expect_refusal(const char *text, int line, const char *cause)
{
    Report report = {.arena = test_arena()};
    const Node *roster =
        import_alone(test_arena(), (Source){"file", text, strlen(text)}, NULL, &report);
    cr_assert_null(roster, "%.500s\nwas read as\n%.500s", text, summary(roster));
    cr_expect_eq(report.status, FRAY_BAD_INPUT);
    cr_expect_eq(report.line, line, "line %d: %s", report.line, report.message);
    expect_contains(report.message, cause);
}

const char *replaced(const char *text, const char *old, const char *with)
{
    Text out = {.arena = test_arena()};
    cr_assert_not_null(strstr(text, old), "no \"%s\" to replace", old);
    for (const char *at = strstr(text, old); at != NULL; at = strstr(text, old)) {
        text_format(&out, "%.*s%s", (int)(at - text), text, with);
        text = at + strlen(old);
    }
    text_add(&out, text);
    return text_string(&out);
}
