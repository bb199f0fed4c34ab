#include "text/node.h"

#include <float.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "text/names.h"

const Node *node_first(const Node *parent)
{
    return parent ? parent->first : NULL;
}

int node_count(const Node *parent)
{
    return parent ? parent->count : 0;
}

const Node *node_at(const Node *parent, int index)
{
    EACH_NODE (child, parent)
        if (index-- == 0)
            return child;
    return NULL;
}

bool node_is(const Node *node, NodeKind kind)
{
    return node && node->kind == kind;
}

bool node_is_scalar(const Node *node)
{
    return node_is(node, NODE_BOOL) || node_is(node, NODE_NUMBER) || node_is(node, NODE_TEXT);
}

static Node *child_named(const Node *map, const char *key)
{
    if (!node_is(map, NODE_MAP))
        return NULL;
    /* Most keys are spelled as they are asked for, and bytes compare far faster than names. */
    for (Node *child = map->first; child; child = child->next)
        if (child->key && strcmp(child->key, key) == 0)
            return child;
    for (Node *child = map->first; child; child = child->next)
        if (child->key && same_name(child->key, key))
            return child;
    return NULL;
}

const Node *node_get(const Node *map, const char *key)
{
    const Node *child = child_named(map, key);
    return node_is(child, NODE_NULL) ? NULL : child;
}

Node *node_find(Node *map, const char *key)
{
    return child_named(map, key);
}

const char *node_text(const Node *map, const char *key)
{
    const Node *child = node_get(map, key);
    return child ? child->text : "";
}

double node_number(const Node *map, const char *key)
{
    const Node *child = node_get(map, key);
    return child ? child->number : 0;
}

int node_int(const Node *map, const char *key)
{
    double number = node_number(map, key);
    return number > -1e9 && number < 1e9 ? (int)number : 0;
}

bool node_true(const Node *map, const char *key)
{
    return node_number(map, key) != 0;
}

Node *new_node(Arena *arena, NodeKind kind)
{
    Node *node = ARENA_NEW(arena, Node, 1);
    if (node)
        *node = (Node){.kind = kind, .text = ""};
    return node;
}

static Node *new_scalar(Arena *arena, NodeKind kind, const char *text, double number)
{
    Node *node = new_node(arena, kind);
    if (node) {
        node->text = text;
        node->number = number;
    }
    return node;
}

Node *new_text(Arena *arena, const char *text)
{
    if (!text)
        return new_node(arena, NODE_NULL);
    return new_scalar(arena, NODE_TEXT, arena_copy(arena, text), 0);
}

/* The fewest digits that read back as the same number, with a point whatever the host's locale. */
static const char *number_text(Arena *arena, double number)
{
    if (number > -1e15 && number < 1e15 && number == (double)(long long)number)
        return arena_format(arena, "%lld", (long long)number);
    char digits[32] = "";
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++)
        if (snprintf(digits, sizeof digits, "%.*g", precision, number) > 0 &&
            strtod(digits, NULL) == number)
            break;
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    return arena_copy(arena, digits);
}

Node *new_number(Arena *arena, double number)
{
    if (!(number >= -DBL_MAX && number <= DBL_MAX))
        return new_node(arena, NODE_NULL);
    return new_scalar(arena, NODE_NUMBER, number_text(arena, number), number);
}

Node *new_bool(Arena *arena, bool value)
{
    return new_scalar(arena, NODE_BOOL, value ? "true" : "false", value);
}

Node *node_copy(Arena *arena, const Node *node)
{
    Node *copy = node ? ARENA_NEW(arena, Node, 1) : NULL;
    if (!copy)
        return NULL;
    *copy = *node;
    copy->first = copy->last = copy->next = NULL;
    copy->count = 0;
    EACH_NODE (child, node)
        node_add(copy, child->key, node_copy(arena, child));
    return copy;
}

Node *node_add(Node *parent, const char *key, Node *child)
{
    if (!parent || !child)
        return NULL;
    child->key = key;
    child->next = NULL;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    return child;
}

static Node *child_before(const Node *parent, const Node *child)
{
    Node *before = NULL;
    for (Node *each = parent->first; each != child; each = each->next)
        before = each;
    return before;
}

Node *node_set(Node *map, const char *key, Node *child)
{
    Node *old = child_named(map, key);
    if (!old || !child)
        return node_add(map, key, child);
    Node *before = child_before(map, old);
    child->key = key;
    child->next = old->next;
    *(before ? &before->next : &map->first) = child;
    if (map->last == old)
        map->last = child;
    return child;
}

void node_detach(Node *parent, const Node *child)
{
    if (!parent || !child)
        return;
    Node *before = child_before(parent, child);
    *(before ? &before->next : &parent->first) = child->next;
    if (parent->last == child)
        parent->last = before;
    parent->count--;
}

void node_remove(Node *map, const char *key)
{
    node_detach(map, child_named(map, key));
}

Node *add_map(Arena *arena, Node *parent, const char *key)
{
    return node_add(parent, key, new_node(arena, NODE_MAP));
}

Node *add_list(Arena *arena, Node *parent, const char *key)
{
    return node_add(parent, key, new_node(arena, NODE_LIST));
}

Node *add_text(Arena *arena, Node *parent, const char *key, const char *text)
{
    return node_add(parent, key, new_text(arena, text));
}

Node *add_number(Arena *arena, Node *parent, const char *key, double number)
{
    return node_add(parent, key, new_number(arena, number));
}

Node *add_bool(Arena *arena, Node *parent, const char *key, bool value)
{
    return node_add(parent, key, new_bool(arena, value));
}

Node *node_placed(Node *node, const Node *place)
{
    if (node && place) {
        node->file = place->file;
        node->line = place->line;
    }
    return node;
}
