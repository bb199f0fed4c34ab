/*
 * The rows that each fighter has, sorted by what they bear on. A row that is limited, or belongs
 * to an effect, has a mark: a named byte of this scenario's state. With no such rows there are
 * none.
 */
#ifndef ENGINE_ROWS_BEARER_H
#define ENGINE_ROWS_BEARER_H

#include "engine/rows/rulebook.h"

enum { MAX_ROWS_A_FIGHTER = 256 };

/* An effect's mark holds the rounds that are left of it, and a row's the uses that are spent. */
typedef struct Mark Mark;
struct Mark {
    const char *name; /* that it is stored by; NULL where a field of the game's holds it */
    Lifetime lasts;
    size_t offset;
    int start;
    const Definition *effect; /* or else */
    const Row *row;
    const Mark *gate; /* of a row that belongs to an effect */
    Mark *next;
};

/* A limited stat holds for the rest of the round in which a use of it is spent. */
enum { MARK_IN_USE = 0x80 };

_Static_assert((int)MAX_USES < MARK_IN_USE, "the uses spent fit under that bit");

/* A row as one fighter has it. */
typedef struct Borne Borne;
struct Borne {
    const Row *row;
    const Definition *with; /* the thing that he must be using, or NULL */
    const Mark *gate;       /* the effect that must be on him, or NULL */
    const Mark *counter;
    const Definition *inflicts;
    int giver;     /* himself, or he whose aura it is: `with` and the marks are the giver's */
    bool has_twin; /* he has it from two sources */
    Borne *next;
};

typedef struct Possession Possession;
struct Possession {
    const Definition *definition;
    const Mark *gate;
    Possession *next;
};

struct Bearer {
    Borne **lists; /* two for each subject: the rows about his own, and about his enemy's */
    Possession *possessions;
    Mark *marks;
    int row_count;
    uint64_t asks; /* the circumstances that his rows ask about */
};

/* How a fighter has a thing. */
typedef enum Bearing {
    ALWAYS_HIS,
    WHILE_WIELDED /* in his hands; and in his own attacks, only in those made with it */
} Bearing;

/* Opens the rulebook, and gives each fighter the house rules, his `tags` and his `effects`. */
bool bearers_begin(Setup *setup, Report *report);

/* A game calls this once all have their rules: what a row can inflict may come on anybody. */
bool allow_inflicted_effects(Setup *setup);

/* For a game's loader. A rule that he has twice counts once. `at` is the place to blame. */
bool give_rule(Setup *setup, int who, const Definition *definition, Bearing bearing,
               const Node *at);

/* Makes room for an effect that a spell may put on him. */
bool allow_effect(Setup *setup, int who, const Definition *effect, const Node *at);

/* For what he is by his type. */
bool give_tag(Setup *setup, int who, const char *tag, const Node *at);

/* Whether `other` is of those whom a reach from `who` takes in, wherever they stand. */
bool reach_takes_in(const Setup *setup, Reach reach, int who, int other);

/* Whether any of his rows has an `if` about one of these circumstances. */
static inline bool rows_ask_about(const Setup *setup, int who, uint64_t circumstances)
{
    return (setup->bearers[who].asks & circumstances) != 0;
}

/* check.c: refuses an `inflict` of no known rule, and warns of a tag that looks like a slip. */
bool rulebook_check(const Setup *setup);

#endif
