/*
 * Asking the rows. Each function costs one test where the fighter has none on the subject:
 *
 *     Query hit = {attacker, TO_HIT, &occasion};
 *     int needed = rows_number(cx, hit, (Number){base, -1, 2, 6});
 *
 * They take in both his own rows and his enemy's rows about him. Those that give reasons do so only
 * in a context that is told, and uses are spent only on an Occasion that `spends`.
 */
#ifndef ENGINE_ROWS_APPLY_H
#define ENGINE_ROWS_APPLY_H

#include "engine/rows/marks.h"

typedef struct Query {
    int who; /* whose roll, stat or trait it is */
    int subject;
    const Occasion *on;
} Query;

/* For what is no attack and spends nothing. */
extern const Occasion NO_OCCASION;

static inline bool rows_may(const Context *cx, Query query, unsigned operations)
{
    return __builtin_expect((cx->setup->rows_bear[query.who][query.subject] & operations) != 0, 0);
}

static inline bool rows_bear_on(const Context *cx, Query query)
{
    return rows_may(cx, query, ~0U);
}

/* holds.c: the rows that hold, his own first. */
typedef struct RowWalk {
    Query query;
    int bearer;
    const Borne *first, *next;
} RowWalk;

RowWalk rows_walk(const Context *cx, Query query);
const Borne *rows_next(const Context *cx, RowWalk *walk);

/* Whether he has a thing, rule or tag of that name. `tag` is interned. */
bool has_tag(const Context *cx, int who, const char *tag);
bool has_one_of_tags(const Context *cx, int who, Tags any);

/* fold.c: for caches, and for room that must be set aside as the fight is loaded. */

/*
 * True where what his rows make of the subject depends on nothing that changes, but for these
 * circumstances and what he holds. A game may then ask once, and keep the answer.
 */
bool rows_are_steady(const Setup *setup, int who, int subject, uint64_t circumstances);

/* A fighter, and the circumstances of his that a cache tells apart or that cannot arise. */
typedef struct Steadiness {
    int who;
    uint64_t circumstances;
} Steadiness;

/*
 * The same for an attack between two, where both keep hold of what they have. Rows that have a die
 * spared or rolled again count as unsteady.
 */
bool rows_are_steady_between(const Setup *setup, int subject, Steadiness his, Steadiness others);

/* The highest that his own rows can ever make a stat. */
int rows_most(const Setup *setup, int who, int subject, int base);

/* apply.c */

/* A number that rows add to. `sign` is -1 where a lower one is better for him. */
typedef struct Number {
    int value;
    int sign;
    int least, most;
} Number;

static inline int number_held(Number number, int added)
{
    int value = number.value + number.sign * added;
    return value < number.least ? number.least : value > number.most ? number.most : value;
}

typedef enum Telling { SILENTLY, AS_A_SUM, AS_REMARKS } Telling;

int rows_work_out_number(const Context *cx, Query query, Number number);
int rows_work_out_stat(const Context *cx, Query query, int base, Telling telling);
const Borne *rows_find(const Context *cx, Query query, Operation operation);
bool rows_give_trait(const Context *cx, Query query, bool given);
void rows_inflict_all(const Context *cx, Query query);
/* The adds of a roll, with their reasons. The limits hold whether or not there are any. */
static inline int rows_number(const Context *cx, Query query, Number number)
{
    return rows_may(cx, query, DOES(OP_ADD)) ? rows_work_out_number(cx, query, number)
                                             : number_held(number, 0);
}

/* A stat as it now is. As a sum, its reasons follow starting_from(cx, base, ...). */
static inline int rows_stat(const Context *cx, Query query, int base, Telling telling)
{
    return rows_bear_on(cx, query) ? rows_work_out_stat(cx, query, base, telling) : base;
}

/* `without` beats any number of rows that give it, and whatever the game has `given` too. */
static inline bool rows_trait_unless_denied(const Context *cx, Query query, bool given)
{
    return rows_bear_on(cx, query) ? rows_give_trait(cx, query, given) : given;
}

static inline bool rows_trait(const Context *cx, Query query)
{
    return rows_trait_unless_denied(cx, query, false);
}

/* The row that has a roll which came out so made again, or NULL. Ask once for each die. */
static inline const Borne *rows_reroll(const Context *cx, Query query, bool passed)
{
    Operation operation = passed ? OP_REROLL_PASSED : OP_REROLL_FAILED;
    return rows_may(cx, query, DOES(operation)) ? rows_find(cx, query, operation) : NULL;
}

/* The row that settles a roll with no die, or NULL. To fail beats to pass. */
static inline const Borne *rows_result(const Context *cx, Query query)
{
    if (!rows_may(cx, query, DOES(OP_FAIL) | DOES(OP_PASS)))
        return NULL;
    const Borne *fails = rows_find(cx, query, OP_FAIL);
    return fails ? fails : rows_find(cx, query, OP_PASS);
}

/* After a roll has passed: puts on the fighters the effects that rows attach to that. */
static inline void rows_inflict(const Context *cx, Query query)
{
    if (rows_may(cx, query, DOES(OP_INFLICT)))
        rows_inflict_all(cx, query);
}

/* Rolls for a ward, an evasion or a conversion, and leaves the die for the caller's event. */
bool rows_attempt(Context *cx, const Borne *borne, int who, int usual_roll);

/* The rule to name for it. */
static inline const char *source_of(const Borne *borne)
{
    return borne->gate ? borne->gate->effect->name : borne->row->source->name;
}

#endif
