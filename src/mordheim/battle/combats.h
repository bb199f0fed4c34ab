/*
 * turn.combats. A combat is a group of models that are linked by contacts, and it is fought in the
 * turn of each side that has a model in it. The fighters of any other have STRIKE_WAITS.
 */
#ifndef MORDHEIM_BATTLE_COMBATS_H
#define MORDHEIM_BATTLE_COMBATS_H

#include "mordheim/state.h"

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

/* `melee_order: combat`. As the melee phase begins, every fighter is to strike STRIKE_LATER. */
static inline bool mh_fights_by_combats(const Context *cx)
{
    return mh_rules(cx)->by_combats && mh_on_table(cx);
}

void mh_put_off_combats(const Context *cx);

typedef struct Combat {
    bool linked[MAX_FIGHTERS];
    int first; /* of those in it who are put off, or NOBODY */
} Combat;

Combat mh_combat_of(const Context *cx, int member);

/* The `option` of VERB_FIGHT: who settles the combat. */
typedef enum Manner { BLOW_BY_BLOW, UNASKED, BY_HAND, MANNERS } Manner;

extern const char *const MH_MANNERS[MANNERS];

/* After `fight NAME auto`, the orders pick the targets and parries of both sides. */
static inline bool mh_fights_unasked(const Context *cx)
{
    return mh_fights_by_combats(cx) && mh_warband(cx, mh_fight(cx)->side)->fights_unasked;
}

/* The player whose turn it is picks one, or else it is the first listed. False if none is left. */
bool mh_begin_next_combat(Context *cx);

#endif
