/* The few things that a layer asks of one above it, under the file that answers. Every other call
 * goes down the layers, which scripts/check-includes lists. */
#ifndef MORDHEIM_ABOVE_H
#define MORDHEIM_ABOVE_H

#include "mordheim/state/muster.h"
#include "mordheim/state/spell.h"

typedef struct Hit Hit;
typedef struct Move Move;

/* melee/mutations.c */

/* A hit has taken Wounds from its target: his blood may burn, and a spell of his may end. */
void mh_after_wound(Context *cx, const Hit *hit);

/* actions/by_hand.c */

void mh_fight_by_hand(Context *cx, int asked, int member);

/* actions/magic/upkeep.c */

/* Ends those spells on him that last until that. */
void mh_end_spells_on(const Context *cx, int who, Until until);

/* He is about to go out of action, so a necromancer may have him to raise. */
void mh_note_fall(const Context *cx, int who);

/* actions/movement/movement.c */

/* Whether his move leaves him free to shoot. It refuses with the rule of that move. */
bool mh_move_allows_shooting(const Context *cx, int who, Report *report);

/* actions/reloading.c */

/* After a misfire: it needs a turn more than it would, or is of no more use in this battle. */
void mh_delay_missile(const Context *cx, int who, const Item *weapon);
void mh_lose_missile(const Context *cx, int who, const Item *weapon);

/* orders/quarry.c */

/* Whether he steps into the way of a charge at a friend. */
bool mh_ordered_to_intercept(const Context *cx, int who, int target);

/* orders/spells.c */

/* Finds what his orders go by. False when memory runs out. */
bool mh_fold_spells(const Context *cx, int who, Warrior *warrior);

/* turn/straying.c */

/* For the orders: turns a move that would take a squig from its minders into one towards them. */
bool mh_keep_to_minders(const Context *cx, Move *move);

/* turn/turn.c */

/* Ends the fight if no two of the sides in play are enemies. True if it is over. */
bool mh_check_end(const Context *cx);

/* load/lists/recruit.c */

extern const GameLists MH_LISTS;

/* campaign/injuries.c */

/* What the side whose turn it is would keep safe by routing. */
void mh_tell_stakes(const Context *cx, Text *out);

/* campaign/price_list.c */

/* See GameLists. */
Node *mh_price_list(const Setup *setup, int who, Report *report);

/* vocabulary.c */

extern const Vocabulary MH_VOCABULARY;

#endif
