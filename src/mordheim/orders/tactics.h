/*
 * What the default orders on a table share. They only choose: whether a move or a shot is legal is
 * always put to the rules.
 */
#ifndef MORDHEIM_ORDERS_TACTICS_H
#define MORDHEIM_ORDERS_TACTICS_H

#include "mordheim/actions/movement/moves.h"
#include "mordheim/actions/shot.h"

static inline bool mh_is_ordered_to(const Context *cx, int who, TurnAction action)
{
    return (mh_warrior(cx, who)->orders.turn >> action & 1U) != 0;
}

/* quarry.c */

enum { MAX_QUARRIES = 4 };

/* The enemies whom he most wants to get at, the best first. */
typedef struct Quarries {
    int count;
    int who[MAX_QUARRIES];
    int costs[MAX_QUARRIES];
} Quarries;

/* Keeps him if he is among the few with the lowest cost. */
void mh_consider(Quarries *quarries, int enemy, int cost);

/* What his `target` order adds to an enemy's cost: more than any distance, unless it is `spread`.
 */
int mh_order_against(const Context *cx, int who, int enemy);

Quarries mh_quarries_within(const Context *cx, int who, int reach);

/* On foot if he can, and else by a dive or a climb that is worth its risk. */
bool mh_plan_any_charge(const Context *cx, int who, int target, Move *move);

/* rush.c */

bool mh_rushes_into_melee(const Context *cx, int who, const Quarries *quarries, Move *move);
bool mh_rushes_on(const Context *cx, int who, Move *move);

/* A roof with a shot that is within a turn's run, while there is time to get up before the enemy
 * comes. */
bool mh_find_post(const Context *cx, int who, Point enemy, Point *post);

/* shots.c */

/* One who would rather shoot than fight, and the range of his longest weapon; else 0. */
int mh_marksman_range(const Context *cx, int who);

/* Whether, standing still there with his weapons loaded, he could hurt somebody. */
bool mh_has_shot_from(const Context *cx, int who, Point from);

/* heights.c */

/* What he stands to lose by a failed test in a planned climb or jump, in thousandths of a turn. */
int mh_risk_of(const Context *cx, const Move *move);

enum { ONE_TURN = 1000 };

/* Whether his orders and the rules in force let him use this mode. */
bool mh_would_climb(const Context *cx, int who, ClimbMode mode);

/* His move towards a place at any height, on foot or by the wall with the best odds. */
bool mh_head_for(const Context *cx, int who, Point goal, bool may_run, Move *move);

#endif
