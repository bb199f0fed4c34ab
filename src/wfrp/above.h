/* The few things that a layer asks of one above it, under the file that answers. Every other call
 * goes down the layers, which scripts/check-includes lists. */
#ifndef WFRP_ABOVE_H
#define WFRP_ABOVE_H

#include "engine/game.h"
#include "wfrp/state/events.h"

/* orders/orders.c */

void wfrp_ordered_interruption(Context *cx, int who, Choice *choice);
void wfrp_ordered_defence(const Context *cx, const Question *question, Choice *choice);
bool wfrp_ordered_reroll(const Context *cx, int who, RollId roll);

/* orders/targets.c */

/* The enemy for this attack, spell or feint, or NOBODY. It may roll for one. */
int wfrp_ordered_target(Context *cx, const Choice *choice);

/* commands/parse.c */

/* Reads the choice of `choice->actor`. An order may leave out its square or its spell. */
bool wfrp_parse_choice(const Setup *setup, Phrase *phrase, bool is_order, Choice *choice,
                       Report *report);

/* vocabulary.c */

extern const Vocabulary WFRP_VOCABULARY;

#endif
