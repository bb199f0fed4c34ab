/* Lists and maps of scalars go on one line in brackets, and the rest are indented. */
#include "text/yaml_write.h"

#include <string.h>

#include "text/json_write.h"
#include "text/names.h"
#include "text/syntax.h"
#include "text/utf8.h"

static bool is_unprintable(int32_t c)
{
    return c < ' ' || (c >= 0x7F && c <= 0xA0) || utf8_is_invisible(c) ||
           (c != ' ' && utf8_is_space(c)) || c == 0x2028 || c == 0x2029 || c == 0xFFFE ||
           c == 0xFFFF;
}

static bool needs_quotes(const char *text)
{
    static const char *const RESERVED[] = {"null", "true", "false", "yes", "no", "on", "off", "<<"};
    const char *end = text + strlen(text);
    if (text == end || strchr(" -?!&*|>'%@`~.+", *text) != NULL || end[-1] == ' ' ||
        text[strcspn(text, ":#,[]{}\"?")] != '\0' || strncmp(text, "“", strlen("“")) == 0)
        return true;
    for (const char *at = text; at < end;)
        if (is_unprintable(utf8_next(&at, end)))
            return true;
    return type_scalar(&(Node){.text = text}) || names_find(NAMES_OF(RESERVED), text) >= 0;
}

static void write_text(Text *out, const char *text)
{
    if (!needs_quotes(text)) {
        text_add(out, text);
        return;
    }
    text_add_char(out, '"');
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        int32_t character = utf8_next(&at, end);
        if (character == '"' || character == '\\')
            text_add_char(out, '\\');
        if (character == '\n')
            text_add(out, "\\n");
        else if (is_unprintable(character) && character <= 0xFFFF)
            text_format(out, "\\u%04X", character > 0 ? (unsigned)character : 0xFFFDU);
        else
            utf8_add(out, character);
    }
    text_add_char(out, '"');
}

static bool is_flat(const Node *node)
{
    EACH_NODE (child, node)
        if (child->kind == NODE_LIST || child->kind == NODE_MAP)
            return false;
    return true;
}

static void write_inline(Text *out, const Node *node)
{
    if (node->kind == NODE_TEXT) {
        write_text(out, node->text);
        return;
    }
    if (node->kind != NODE_LIST && node->kind != NODE_MAP) {
        json_write(out, node);
        return;
    }
    text_add_char(out, node->kind == NODE_MAP ? '{' : '[');
    EACH_NODE (child, node) {
        text_add(out, child == node->first ? "" : ", ");
        if (node->kind == NODE_MAP) {
            write_text(out, child->key);
            text_add(out, ": ");
        }
        write_inline(out, child);
    }
    text_add_char(out, node->kind == NODE_MAP ? '}' : ']');
}

/* Rows of marks, as of a map. Lines of prose are quoted, since a reader may mend their dashes. */
static bool is_drawing(const Node *node)
{
    const char *text = node->text;
    return node->kind == NODE_TEXT && strchr(text, '\n') != NULL && strchr(" \n", *text) == NULL &&
           text[strspn(text, ".#~_0123456789 \n")] == '\0' && strstr(text, "\n\n") == NULL &&
           strstr(text, " \n") == NULL && text[strlen(text) - 1] != ' ';
}

static void write_drawing(Text *out, const char *text, int indent)
{
    text_add(out, text[strlen(text) - 1] == '\n' ? " |\n" : " |-\n");
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        text_repeat(out, " ", indent);
        text_add_n(out, text, length);
        text_add_char(out, '\n');
        text += length + (text[length] == '\n');
    }
}

/* The first line is already indented, since it may follow a list's dash. */
static void write_block(Text *out, const Node *node, int indent)
{
    EACH_NODE (child, node) {
        text_repeat(out, " ", child == node->first ? 0 : indent);
        if (node->kind == NODE_MAP)
            write_text(out, child->key);
        text_add(out, node->kind == NODE_MAP ? ":" : "-");
        if (is_drawing(child)) {
            write_drawing(out, child->text, indent + 2);
            continue;
        }
        if (is_flat(child)) {
            text_add_char(out, ' ');
            write_inline(out, child);
            text_add_char(out, '\n');
            continue;
        }
        text_add(out, node->kind == NODE_MAP ? "\n" : " ");
        text_repeat(out, " ", node->kind == NODE_MAP ? indent + 2 : 0);
        write_block(out, child, indent + 2);
    }
}

void yaml_write(Text *out, const Node *node)
{
    if (node_count(node) > 0) {
        write_block(out, node, 0);
    } else if (node != NULL) {
        write_inline(out, node);
        text_add_char(out, '\n');
    }
}
