/* Which warbands are still in the fight, whose turn it is, and how one leaves by routing. */
#ifndef MORDHEIM_HARM_WARBANDS_H
#define MORDHEIM_HARM_WARBANDS_H

#include "mordheim/state/state.h"

/* The sides that have not routed, and have a fighter who is not out. */
SideSet mh_sides_in_play(const Context *cx);

/* The same, for the engine: a fight is not decided before the step that ends it is over. */
SideSet mh_sides_left(const Context *cx);

/* turn.sequence: a side that is gone takes no turn, so the next that is left has it. */
void mh_pass_over_sides_gone(const Context *cx);

/* morale.rout: takes off the table every routed warband that the others play on without. */
void mh_withdraw_routed(const Context *cx);

#endif
