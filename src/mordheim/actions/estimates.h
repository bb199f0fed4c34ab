/* What the orders and the hints expect of a roll, found by running the real rule down every branch.
 */
#ifndef MORDHEIM_ACTIONS_ESTIMATES_H
#define MORDHEIM_ACTIONS_ESTIMATES_H

#include "mordheim/harm/harm.h"

/* A rule to be weighed. It may change the state, but only that of these two fighters. */
typedef struct Trial {
    int (*run)(Context *cx, const struct Trial *trial);
    int who, other; /* `other` may be NOBODY */
    const void *about;
} Trial;

/* The mean of what it gives. `scratch` is a copy of the fight's state, and is left as it was. */
double mh_expect(const Context *cx, void *scratch, Trial trial);

/* The wounds to expect of all his attacks on that enemy in this round, were none of them parried.
 */
double mh_wounds_in_melee(const Context *cx, void *scratch, int who, int enemy);

/* Finds what the orders go by, from the fight as it starts. False when memory runs out. */
bool mh_fold_estimates(const Context *cx, Muster *muster);

#endif
