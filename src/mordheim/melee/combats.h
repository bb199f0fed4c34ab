/*
 * turn.combats. A combat is a group of models that are linked by contacts, and it is fought in the
 * turn of each side that has a model in it. The fighters of any other have STRIKE_WAITS.
 */
#ifndef MORDHEIM_MELEE_COMBATS_H
#define MORDHEIM_MELEE_COMBATS_H

#include "mordheim/state/events.h"
#include "mordheim/state/state.h"

/* Between two sides, or with no table, both are in every combat. */
static inline bool mh_combats_may_wait(const Context *cx)
{
    return cx->setup->side_count > 2 && mh_on_table(cx);
}

static inline bool mh_waits(const Context *cx, int who)
{
    return mh_fighter(cx, who)->strike == STRIKE_WAITS;
}

/* As the melee phase begins. A combat that is begun is finished, whoever falls in it. */
void mh_choose_combats(const Context *cx);

/* Ends the wait of each combat that the side whose turn it is has a model in. */
void mh_join_combats(const Context *cx);

void mh_put_off_combats(const Context *cx);

typedef struct Combat {
    bool linked[MAX_FIGHTERS];
    int first; /* of those in it who are put off, or NOBODY */
} Combat;

Combat mh_combat_of(const Context *cx, int member);

/* The `option` of VERB_FIGHT: who settles the combat. */
typedef enum Manner { BLOW_BY_BLOW, UNASKED, BY_HAND, MANNERS } Manner;

extern const char *const MH_MANNERS[MANNERS];

/* The player whose turn it is picks one, or else it is the first listed. False if none is left. */
bool mh_begin_next_combat(Context *cx);

extern const Answers MH_MOVE_ANSWERS, MH_SHOOT_ANSWERS, MH_INTERCEPT_ANSWERS, MH_FACT_ANSWERS,
    MH_EDGE_ANSWERS, MH_COMBAT_ANSWERS, MH_RESULT_ANSWERS;

#endif
