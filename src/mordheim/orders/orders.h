/* What a fighter does when no player is asked. */
#ifndef MORDHEIM_ORDERS_ORDERS_H
#define MORDHEIM_ORDERS_ORDERS_H

#include "mordheim/actions/move.h"

/*
 * The default orders on a modelled table. The turn asks each fighter in listed order for a charge,
 * then each for a move (again after each, until he gives none), then each for a shot. What they
 * give has been through mh_plan_move() or mh_shooting_allows(). They roll no dice.
 */
bool mh_ordered_charge(const Context *cx, int who, Move *move);
bool mh_ordered_move(const Context *cx, int who, Move *move);

/* As a side's turn begins: counts how long it has waited for blows. */
void mh_note_lull(const Context *cx);

/* shots.c */

bool mh_ordered_shot(const Context *cx, int who, Choice *choice);

/* spells.c */

/* The wounds to expect from one attempt at it on that enemy, in parts of CERTAIN. */
int mh_harm_by_spell(const Context *cx, int who, int spell, int enemy);

/* His best cast, and the wounds that it is worth in parts of CERTAIN; 0 where there is none. */
int mh_ordered_cast(const Context *cx, int who, Choice *choice);

/* tempers.c */

extern const GameTactics MH_TACTICS;

#endif
