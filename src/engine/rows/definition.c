/* Reading what every definition has: `like`, `tags`, `rules` and `lasts`. The game reads the rest.
 */
#include <string.h>

#include "engine/rows/rulebook.h"
#include "text/phrase.h"
#include "text/read.h"

enum { MOST_KEYS = 48, FIRST_ROOM = 4 };

/* Room for one more pointer in a list that doubles as it grows. */
static void *with_room(Arena *arena, void *list, int count)
{
    if (count > 0 && (count < FIRST_ROOM || (count & (count - 1)) != 0))
        return list;
    void *grown = arena_alloc(arena, count ? 2 * (size_t)count : FIRST_ROOM, sizeof(void *));
    return grown && count ? memcpy(grown, list, sizeof(void *) * (size_t)count) : grown;
}

static bool add_tag(Rulebook *book, Definition *definition, const char *word, const Node *at)
{
    Tags *tags = &definition->tags;
    if (tags_have(*tags, word))
        return true;
    if (tags->count == MAX_WORDS)
        return bad_input(book->report, at, "%.80s is over the limit of %d tags", definition->name,
                         MAX_WORDS);
    const char **words = with_room(book->arena, tags->words, tags->count);
    if (!words)
        return out_of_memory(book->report);
    tags->words = words;
    tags->words[tags->count++] = word;
    return true;
}

bool definition_add_tags(Rulebook *book, Definition *definition, const Node *tags)
{
    const Node *names = tags ? read_list(book->arena, tags, book->report) : NULL;
    EACH_NODE (name, names)
        if (!add_tag(book, definition, rulebook_intern(book, name->text), name))
            return false;
    return names || !tags;
}

static bool append(Rulebook *book, Definition *definition, const Row *row, const Node *at)
{
    for (int i = 0; i < definition->row_count; i++)
        if (definition->rows[i] == row)
            return true;
    if (definition->row_count == MAX_ROWS_A_RULE)
        return bad_input(
            book->report, at,
            "%.80s is over the limit of %d rows, with those of the rules that it names",
            definition->name, MAX_ROWS_A_RULE);
    const Row **rows = with_room(book->arena, definition->rows, definition->row_count);
    if (!rows)
        return out_of_memory(book->report);
    definition->rows = rows;
    definition->rows[definition->row_count++] = row;
    return true;
}

bool definition_include(Rulebook *book, Definition *definition, const Definition *other,
                        const Node *at)
{
    for (int i = 0; i < other->row_count; i++)
        if (!append(book, definition, other->rows[i], at))
            return false;
    for (int i = 0; i < other->tags.count; i++)
        if (!add_tag(book, definition, other->tags.words[i], at))
            return false;
    return true;
}

/* The granted row, which must now meet the grant's conditions as well as its own. */
static const Row *narrowed(Rulebook *book, const Row *granted, const Row *grant)
{
    int count = granted->condition_count + grant->condition_count;
    if (count > MAX_CONDITIONS) {
        bad_input(book->report, grant->node,
                  "with those of %.80s, this row is over the limit of %d conditions", grant->word,
                  MAX_CONDITIONS);
        return NULL;
    }
    if (grant->aura && granted->aura) {
        bad_input(book->report, grant->node, "%.80s has an aura, so no aura can grant it",
                  grant->word);
        return NULL;
    }
    Row *row = ARENA_NEW(book->arena, Row, 1);
    Condition *conditions = ARENA_NEW(book->arena, Condition, count + 1);
    if (!row || !conditions) {
        out_of_memory(book->report);
        return NULL;
    }
    *row = *granted;
    for (int i = 0; i < count; i++)
        conditions[i] = i < granted->condition_count
                            ? granted->conditions[i]
                            : grant->conditions[i - granted->condition_count];
    row->conditions = conditions;
    row->condition_count = count;
    row->aura = grant->aura ? grant->aura : granted->aura;
    return row_may_be_fixed(book, row, grant->node) ? row : NULL;
}

static bool grant(Rulebook *book, Definition *definition, const Row *row)
{
    const Definition *rule = rulebook_need_rule(book, row->node, row->word);
    if (!rule)
        return false;
    if (row->condition_count == 0 && !row->aura)
        return definition_include(book, definition, rule, row->node);
    if (rule->row_count == 0)
        return bad_input(book->report, row->node,
                         "%.80s has no rows for an `if` or an aura to narrow: grant it plainly",
                         rule->name);
    for (int i = 0; i < rule->row_count; i++) {
        const Row *granted = narrowed(book, rule->rows[i], row);
        if (!granted || !append(book, definition, granted, row->node))
            return false;
    }
    return true;
}

bool definition_add_row(Rulebook *book, Definition *definition, const Node *node)
{
    Row *row = ARENA_NEW(book->arena, Row, 1);
    if (!row || !node)
        return out_of_memory(book->report);
    if (!row_read(book, node, row))
        return false;
    row->source = definition;
    row->original = row;
    return row->operation == OP_GRANT ? grant(book, definition, row)
                                      : append(book, definition, row, node);
}

/* One row may stand for a list of one. */
static bool read_rules(Rulebook *book, Definition *definition, const Node *rules)
{
    if (rules && rules->kind != NODE_LIST)
        return definition_add_row(book, definition, rules);
    if (node_count(rules) > MAX_ROWS_A_RULE)
        return bad_input(book->report, rules, "%.80s is over the limit of %d rows",
                         definition->name, MAX_ROWS_A_RULE);
    EACH_NODE (row, rules)
        if (!definition_add_row(book, definition, row))
            return false;
    return true;
}

static bool read_like(Rulebook *book, Definition *definition, const Node *like)
{
    const Node *names = like ? read_list(book->arena, like, book->report) : NULL;
    EACH_NODE (name, names) {
        const Definition *model = rulebook_need_model(book, definition, name);
        if (!model || !definition_include(book, definition, model, name))
            return false;
        if (!definition->model)
            definition->model = model;
    }
    return names || !like;
}

bool read_lasts(const Node *node, int *rounds, Report *report)
{
    if (!node)
        return true;
    Phrase phrase = phrase_new(report->arena, node->text, node);
    bool is_counted = take_int(&phrase, rounds);
    if (is_counted)
        (void)(take_words(&phrase, "rounds") || take_words(&phrase, "round"));
    else if (take_words(&phrase, "battle") || take_words(&phrase, "fight"))
        *rounds = UNTIL_ENDED;
    if (phrase.at > 0 && phrase_done(&phrase) &&
        (!is_counted || (*rounds >= 1 && *rounds <= MAX_ROUNDS_LASTED)))
        return true;
    return bad_input(report, node,
                     "an effect lasts from 1 to %d rounds, or the `battle`: not \"%.80s\"",
                     MAX_ROUNDS_LASTED, node->text);
}

static bool has_known_keys(const Rulebook *book, const Definition *definition)
{
    const char *keys[MOST_KEYS] = {"rules", "like", "tags", "name", "notes", "source", "lasts"};
    int count = definition->section->may_last ? 7 : 6;
    for (const char *const *own = definition->section->keys; own && *own && count < MOST_KEYS;
         own++)
        keys[count++] = *own;
    return read_keys(definition->node, "a definition", (Names){keys, sizeof *keys, count},
                     book->report);
}

/* With no keys of its own, a definition is its rows, or else the names of what it is like. */
static bool is_list_of_rows(const Definition *definition)
{
    const Node *node = definition->node;
    if (definition->section == &EVERYBODY_SECTION)
        return !node_get(node, "rules");
    const Node *first = node->kind == NODE_LIST ? node->first : NULL;
    return first && (first->kind == NODE_MAP || *first->text == '+' || *first->text == '-');
}

bool definition_read(Rulebook *book, Definition *definition)
{
    const Node *node = definition->node;
    const Section *section = definition->section;
    bool has_keys = node->kind == NODE_MAP && !is_list_of_rows(definition);
    const Node *rules = has_keys ? node_get(node, "rules") : NULL;
    const Node *like = has_keys ? node_get(node, "like") : NULL;
    if (!has_keys && node->kind != NODE_NULL)
        *(is_list_of_rows(definition) ? &rules : &like) = node;
    if ((has_keys && !has_known_keys(book, definition)) ||
        !add_tag(book, definition, rulebook_intern(book, definition->name), node) ||
        !read_like(book, definition, like))
        return false;
    definition->lasts = definition->model ? definition->model->lasts : UNTIL_ENDED;
    return (!has_keys || (definition_add_tags(book, definition, node_get(node, "tags")) &&
                          read_lasts(node_get(node, "lasts"), &definition->lasts, book->report))) &&
           read_rules(book, definition, rules) &&
           (!section->read || section->read(book, definition, definition->model));
}

bool definition_include_listed(Rulebook *book, Definition *definition, const char *key,
                               NeedDefinition *need)
{
    const Node *names = read_list(book->arena, node_get(definition->node, key), book->report);
    EACH_NODE (name, names) {
        const Definition *other = need(book, definition, name);
        if (!other || !definition_include(book, definition, other, name))
            return false;
    }
    return names != NULL;
}

void *definition_begin_own(Rulebook *book, Definition *definition, size_t size)
{
    void *own = arena_alloc(book->arena, 1, size);
    if (!own)
        out_of_memory(book->report);
    else if (definition->model && definition->model->own)
        memcpy(own, definition->model->own, size);
    definition->own = own;
    return own;
}

bool definition_is_tagged(const Definition *definition, const char *tag)
{
    Tags tags = definition->tags;
    return names_find((Names){tags.words, sizeof *tags.words, tags.count}, tag) >= 0;
}
