/* The course of a fight: its start, its steps and its end. */
#ifndef WFRP_TURN_TURN_H
#define WFRP_TURN_TURN_H

#include "engine/game.h"
#include "wfrp/state/state.h"

StepEnd wfrp_step(Context *cx);
void wfrp_start_turn(Context *cx, int who);

/* fields.c */

extern const RegionKind wfrp_regions[WFRP_REGIONS];

/* rest.c */

int wfrp_bleeder_among(const Context *cx, SideSet sides);
void wfrp_rest(Context *cx, SideSet sides, int days);

/* settle.c */

void wfrp_start(Context *cx);
void wfrp_settle(Context *cx);

/* stalemate.c */

bool wfrp_is_stalemate(const Context *cx);

#endif
