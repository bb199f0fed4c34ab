/* shoot.misfire: the optional chart for blackpowder, in shooting and in melee. */
#ifndef MORDHEIM_HARM_MISFIRE_H
#define MORDHEIM_HARM_MISFIRE_H

#include "mordheim/harm/harm.h"

static inline bool mh_may_misfire(const Context *cx, const Item *weapon)
{
    return mh_rules(cx)->misfires && mh_does(weapon, BLACKPOWDER);
}

/*
 * After a 1 to hit. True if it hits all the same, and harder, which it notes in `hit`. A gun that
 * bursts leaves its owner's injury waiting.
 */
bool mh_misfire(Context *cx, Hit *hit);

#endif
