/*
 * A document: what YAML or JSON is read into, with the place of every value, and what results are
 * built in. Every function takes NULL for a node, as a missing value or a failed allocation.
 */
#ifndef TEXT_NODE_H
#define TEXT_NODE_H

#include "text/arena.h"

typedef enum NodeKind {
    NODE_NULL,
    NODE_BOOL,
    NODE_NUMBER,
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP
} NodeKind;

typedef struct Node Node;
struct Node {
    const char *key;  /* in a map */
    const char *text; /* any scalar as it was written; "" for the rest */
    double number;    /* a number's value; 1 or 0 for a bool */
    Node *first, *last, *next;
    const char *file; /* NULL where it was not read from one */
    int line;         /* from 1; in a map, the key's. 0 if unknown */
    int count;
    NodeKind kind;
};

#define EACH_NODE(child, parent) \
    for (const Node *(child) = node_first(parent); (child) != NULL; (child) = (child)->next)

/* The same for changing them. The loop may detach its child. */
#define EACH_TO_CHANGE(child, parent) \
    for (Node * (child) = (Node *)node_first(parent); (child) != NULL; (child) = (child)->next)

const Node *node_first(const Node *parent);
int node_count(const Node *parent);
const Node *node_at(const Node *parent, int index);
bool node_is(const Node *node, NodeKind kind);
bool node_is_scalar(const Node *node); /* a bool, number or text */

/* Keys are compared as names. node_get() takes an empty value (`armour:`) for a missing one. */
const Node *node_get(const Node *map, const char *key);
Node *node_find(Node *map, const char *key);

/* For documents that Fray built itself: "", 0 or false where the key is missing. */
const char *node_text(const Node *map, const char *key);
double node_number(const Node *map, const char *key);
int node_int(const Node *map, const char *key);
bool node_true(const Node *map, const char *key);

/* Building. Texts are copied, but keys are not: a key must outlive its map. */
Node *new_node(Arena *arena, NodeKind kind);
Node *new_text(Arena *arena, const char *text); /* NULL text gives a null */
Node *new_number(Arena *arena, double number);
Node *new_bool(Arena *arena, bool value);
Node *node_copy(Arena *arena, const Node *node); /* deep, sharing the strings */

/* Gives a new node the file and line of the one that it was made from. */
Node *node_placed(Node *node, const Node *place);

/* A node has one parent. Each gives the child. `key` is NULL in a list. */
Node *node_add(Node *parent, const char *key, Node *child);
Node *node_set(Node *map, const char *key, Node *child); /* in place of any old value */
void node_remove(Node *map, const char *key);
void node_detach(Node *parent, const Node *child);

Node *add_map(Arena *arena, Node *parent, const char *key);
Node *add_list(Arena *arena, Node *parent, const char *key);
Node *add_text(Arena *arena, Node *parent, const char *key, const char *text);
Node *add_number(Arena *arena, Node *parent, const char *key, double number);
Node *add_bool(Arena *arena, Node *parent, const char *key, bool value);

#endif
