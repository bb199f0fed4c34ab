/*
 * What a sensible player knows of the two warbands before the first turn: what each kind of fighter
 * can do to each other kind. It is found by running the real rules down every branch.
 */
#ifndef MORDHEIM_ORDERS_RECKONING_H
#define MORDHEIM_ORDERS_RECKONING_H

#include "mordheim/orders/weights.h"
#include "mordheim/state/state.h"

/* The chances that one lays another low in a round, or with one turn's shooting. */
typedef struct Pairing {
    float charging, charged, later;
    float finishing;     /* where the other is knocked down, and so goes out */
    float shot[2][2][2]; /* by whether he has moved, the range is long, and there is cover */
    float spell;
    signed char precedes; /* when he charges: 1 if he strikes first, 0 together, -1 last */
} Pairing;

typedef struct Reckoned {
    int kind;               /* fighters who are alike share their pairings */
    int slot;               /* of the missile weapon that he goes by */
    int range;              /* of that, or 0 */
    int reach;              /* of his charge */
    int spell, spell_range; /* the most harmful that he casts from afar; or with no range, none */
    bool leads;
    float blow, shot; /* his charge and his shot, against the average enemy */
    float prowess;    /* what he deals over what he takes, where 1 is his side's average */
    float share;      /* of his side, where 1 is a fighter's of a side of average size */
} Reckoned;

struct Reckoning {
    Reckoned *fighters;
    Pairing *pairings;
    int kinds;
};

/* Leaves it NULL where no orders need it. False when memory runs out. */
bool mh_reckon(const Context *cx, Muster *muster);

static inline const Reckoned *mh_reckoned(const Context *cx, int who)
{
    return &mh_muster(cx)->reckoning->fighters[who];
}

static inline const Pairing *mh_pairing(const Context *cx, int who, int enemy)
{
    const Reckoning *reckoning = mh_muster(cx)->reckoning;
    return &reckoning->pairings[reckoning->fighters[who].kind * reckoning->kinds +
                                reckoning->fighters[enemy].kind];
}

/* What his side loses with him. The other functions of the orders count in these units. */
static inline double mh_worth(const Context *cx, const Weights *weights, int who)
{
    const Reckoned *fighter = mh_reckoned(cx, who);
    return fighter->share *
           (1 + weights->prowess * (fighter->prowess - 1) + weights->leader * fighter->leads);
}

#endif
