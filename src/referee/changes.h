/* New orders, a new controller for a side, and fighters who join. */
#ifndef REFEREE_CHANGES_H
#define REFEREE_CHANGES_H

#include "referee/spoken.h"

/* `spoken` starts with `orders`, and names a fighter or a side. */
bool change_orders(Fight *fight, const Spoken *spoken);

bool change_control(Fight *fight, int side, const char *control);

/* `text` is what follows `gm add`. */
bool add_fighters(Fight *fight, const char *text);

/* The words before the first of these, which NULL ends, or else all that are left. */
const char *take_until(Phrase *phrase, const char *const *words);

/* Any `at PLACE`, as a fighter's entry would have it. */
bool take_place(const Fight *fight, Phrase *phrase, const Node **at);

/* Tells a game with places that his may be one on which another began. */
void mark_latecomer(const Fight *fight, Node *entry);

/* With his place, which the game chooses where none was given or that one is taken. */
void tell_arrival(Fight *fight, int who, EventLevel level);

/* `way_out` is what to type before the name of a side that is not yet there. */
bool take_known_side(const Fight *fight, Phrase *phrase, const char *way_out, int *side);

/* A fight that its rules ended can be opened again by a newcomer, but not one that the GM did. */
bool expect_not_called_off(const Fight *fight);

#endif
