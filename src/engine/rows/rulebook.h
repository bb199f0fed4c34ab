/*
 * The weapons, skills, spells and effects that a scenario can name: the club's `define:`, and
 * behind it the game's data. Both have one format. A built-in one is read when it is first named.
 */
#ifndef ENGINE_ROWS_RULEBOOK_H
#define ENGINE_ROWS_RULEBOOK_H

#include "engine/rows/row.h"
#include "engine/setup.h"
#include "text/lookup.h"

enum { MAX_DEFINITIONS = 2000, MAX_RULE_DEPTH = 16, MAX_ROUNDS_LASTED = 200 };
enum { UNTIL_ENDED = UINT8_MAX };

typedef enum Progress { NOT_READ, BEING_READ, READ } Progress;

struct Definition {
    const char *name;
    const Section *section;
    const Node *node;
    bool is_built_in;
    bool stands_alone; /* in an attack with it, only its own rows hold: it is a mount's */
    Progress progress;
    const Row **rows; /* with those of all that it is like, or grants */
    int row_count;
    Tags tags;               /* its own name among them */
    int lasts;               /* as an effect: rounds, or UNTIL_ENDED */
    const Definition *model; /* the first that it is like, or NULL */
    const void *own;         /* what the game made of it */
};

struct Rulebook {
    Arena *arena;
    Report *report; /* while the scenario is being loaded */
    const Game *game;
    const Vocabulary *words;
    Definition *club; /* as listed, section by section */
    int club_count;
    int club_seen; /* how many of those a search can find */
    Lookup club_by_name;
    const Node *spellings; /* the club's: theirs, to ours */
    Definition **built_in; /* for each entry of the data, once it is named */
    Lookup interned;
    const char *apart; /* the tag of one who is near no friend, where nothing is measured */
    const Definition *reading[MAX_RULE_DEPTH]; /* those that wait for another to be read */
    int depth;
};

/* The sections that every game has. */
extern const Section EFFECTS_SECTION, EVERYBODY_SECTION;

/* Reads all of `define`, which may be NULL. */
Rulebook *rulebook_open(Arena *arena, const Game *game, const Node *define, Report *report);

/*
 * By a plain name, or a built-in spelling of one: the club's before the game's. These give NULL
 * where there is none, and also where it cannot be read, which is then in the report.
 */
const Definition *rulebook_find(Rulebook *book, const char *plain);
const Definition *rulebook_find_in(Rulebook *book, const Section *section, const char *plain);
const Definition *rulebook_built_in(Rulebook *book, const DataEntry *entry);

/* The first that a definition is `like`, or the next. It fails with the nearest name. */
const Definition *rulebook_need_model(Rulebook *book, const Definition *definition,
                                      const Node *name);

/* A rule that can be granted, or put on a fighter as an effect. It fails with the nearest name. */
const Definition *rulebook_need_rule(Rulebook *book, const Node *at, const char *name);

/* What the club's `spellings` make of a name. */
const char *rulebook_respelled(const Rulebook *book, const char *name);

/* The names in one section, or with NULL in all that are not apart, for "did you mean". */
Names rulebook_names(const Rulebook *book, const Section *section);

typedef struct Definitions {
    const Definition **items;
    int count;
} Definitions;

/* Every thing that a fighter can list, the game's and then the club's. `book` may be NULL. */
Definitions rulebook_all(Rulebook *book);

/* The game's section of that name, or NULL: the data also holds lists that define nothing. */
const Section *rulebook_section(const Rulebook *book, const char *name);

const char *rulebook_intern(Rulebook *book, const char *name);

/* definition.c */

bool definition_read(Rulebook *book, Definition *definition);

/* By the tag's letters, so the definition may be of any rulebook. */
bool definition_is_tagged(const Definition *definition, const char *tag);

/* Gives it the game's `own`, which starts as a copy of its model's. NULL when memory runs out. */
void *definition_begin_own(Rulebook *book, Definition *definition, size_t size);

/* Includes each that its `key` names. `need` finds one, or reports why not and gives NULL. */
typedef const Definition *NeedDefinition(Rulebook *book, const Definition *by, const Node *name);
bool definition_include_listed(Rulebook *book, Definition *definition, const char *key,
                               NeedDefinition *need);

/* Gives it the rows and tags of another. */
bool definition_include(Rulebook *book, Definition *definition, const Definition *other,
                        const Node *at);

/* Gives it one more row, written as in a file. For a game's keys that are short for a row. */
bool definition_add_row(Rulebook *book, Definition *definition, const Node *node);

bool definition_add_tags(Rulebook *book, Definition *definition, const Node *tags);

/* `lasts`: a number of rounds, or "battle". */
bool read_lasts(const Node *node, int *rounds, Report *report);

/* Whether the thing itself has a fixed trait, such as needing two hands. */
static inline bool definition_has(const Definition *definition, int trait)
{
    for (int i = 0; i < definition->row_count; i++)
        if (definition->rows[i]->subject == trait)
            return true;
    return false;
}

/* row_text.c: all that it does, in words. "" where it does nothing. */
const char *definition_described(Arena *arena, const Game *game, const Definition *definition);

/* As a row of the catalogue: {name, effect}, and any `source`. */
Node *definition_node(Arena *arena, const Game *game, const Definition *definition);

#endif
