#include "api/vocabulary.h"

#include <string.h>

#include "engine/rows/vocabulary.h"

/* Each is the key, or the word, that a row on such a subject may have. */
static const struct {
    unsigned flag;
    const char *word;
} TAKEN[] = {{TAKES_ADD, "add"},
             {TAKES_REROLL, "reroll"},
             {TAKES_RESULT, "result"},
             {TAKES_INFLICT, "inflict"},
             {HAS_ENEMY, "enemy"}};

static Node *add_word(Arena *arena, Node *list, const char *name, const char *phrase)
{
    Node *word = add_map(arena, list, NULL);
    add_text(arena, word, "name", name);
    add_text(arena, word, "phrase", phrase);
    return word;
}

static void add_subjects(Arena *arena, Node *list, const Vocabulary *words, SubjectKind kind)
{
    for (int i = FIRST_SUBJECT; i < words->subject_count; i++) {
        const Subject *subject = &words->subjects[i];
        if (subject->kind != kind)
            continue;
        Node *takes =
            add_list(arena, add_word(arena, list, subject->name, subject->phrase), "takes");
        for (int j = 0; j < COUNT_OF(TAKEN); j++)
            if (subject->flags & TAKEN[j].flag)
                add_text(arena, takes, NULL, TAKEN[j].word);
        if (!(subject->flags & IS_FIXED))
            add_text(arena, takes, NULL, "if");
    }
}

static void add_spellings(Arena *arena, Node *spellings, const Data *data)
{
    EACH_ENTRY (entry, data, "spellings")
        add_text(arena, spellings, entry->plain, entry->node->text);
}

void add_vocabulary(Arena *arena, Node *node, const Game *game)
{
    const Vocabulary *words = game->vocabulary;
    if (!words)
        return;
    Node *vocabulary = add_map(arena, node, "vocabulary");
    add_subjects(arena, add_list(arena, vocabulary, "rolls"), words, A_ROLL);
    add_subjects(arena, add_list(arena, vocabulary, "stats"), words, A_STAT);
    add_subjects(arena, add_list(arena, vocabulary, "traits"), words, A_TRAIT);
    Node *conditions = add_list(arena, vocabulary, "conditions");
    for (int i = 0; i < words->circumstance_count; i++)
        add_word(arena, conditions, words->circumstances[i].name, words->circumstances[i].phrase);
    Node *results = add_list(arena, vocabulary, "results");
    for (const char *const *result = words->results; result && *result; result++)
        add_text(arena, results, NULL, *result);
    Node *sections = add_list(arena, vocabulary, "sections");
    for (int i = 0; i < words->section_count; i++)
        add_text(arena, sections, NULL, words->sections[i].name);
    add_spellings(arena, add_map(arena, node, "spellings"), words->data);
}
