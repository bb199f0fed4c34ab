/* The mutations and gear that rows cannot say. */
#ifndef MORDHEIM_MELEE_MUTATIONS_H
#define MORDHEIM_MELEE_MUTATIONS_H

#include "mordheim/harm/harm.h"

/* Before the blows, for the next who touches any. False once nobody is left. */
bool mh_prick_next(Context *cx);

/* How many tentacles have hold of him. */
int mh_tentacles_on(const Context *cx, int who);

/* A net has hit. */
void mh_entangle(Context *cx, const Hit *hit);

/* Whether he brings himself to charge one who has garlic. */
bool mh_braves_garlic(Context *cx, int who, int target);

#endif
