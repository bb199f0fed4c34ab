/* What the kinds of move share. Each has a plan, which measures and judges it, and a making. */
#ifndef MORDHEIM_ACTIONS_MOVEMENT_MOVES_H
#define MORDHEIM_ACTIONS_MOVEMENT_MOVES_H

#include "mordheim/actions/actions.h"

/* How far from where he means to stand he will shuffle, if somebody is there. */
enum { ELBOW_ROOM = 3 * BASE_RADIUS };

/* move.charge: so near, he may charge one whom he cannot see. */
enum { SENSED_WITHIN = 4 * ONE_INCH };

static inline Choice mh_choice_to(Verb verb, int who, Point to)
{
    return (Choice){.verb = (int16_t)verb, .actor = (int16_t)who, .x = to.x, .y = to.y, .z = to.z};
}

static inline bool mh_move_climbs(const Move *move)
{
    return move->verb == VERB_CLIMB || move->flags & MOVE_CLIMBING;
}

/* special.hunger: what is added to any move of his in this turn. */
static inline int mh_haste(const Context *cx, int who)
{
    int inches = mh_model(cx, who)->further;
    return inches && (mh_has(cx, who, IS_RAVENOUS) || mh_has(cx, who, LEAPS)) ? inches * ONE_INCH
                                                                              : 0;
}

/* walking.c */

/* Puts him down there, and sees who is no longer hidden. */
void mh_arrive(Context *cx, int who, Point at);

/* The same, where the story has not yet said where that is. */
void mh_end_up(Context *cx, int who, Point at);

/* " to 12,8.5" for the story, or "" on a physical table. */
const char *mh_told_place(const Context *cx, Point at);

/* Refuses the move's destination with this rule, unless it is free. */
bool mh_may_end_there(const Context *cx, const Move *move, const char *rule, Report *report);

int mh_length_left(const Context *cx, int who, bool running);

/* Refuses a length that is more than is left of a walk, or of a run. */
bool mh_has_length_left(const Context *cx, const Move *move, bool running, const char *rule,
                        Report *report);

bool mh_plan_walk(const Context *cx, Move *move, Report *report);
void mh_walk(Context *cx, const Move *move);

/* Takes the move's length from what he has left. */
void mh_spend_move(const Context *cx, const Move *move, bool running);

/* Notes how his move ended, and that it has. */
void mh_end_move(const Context *cx, int who, Moved moved);

/* climbing.c */

/* On a physical table, the height that a move starts from, given how far down it goes. */
int mh_stated_height(const Context *cx, const Move *move, int descent);

/* climb.reckless: how far the nearest enemy is who could bar one, or ANY_LENGTH. */
int mh_nearest_unoccupied(const Context *cx, const Move *move);

/* Fills in the climb from a route, or from the player's word for NULL, and judges it. */
bool mh_judge_climb(const Context *cx, Move *move, const Route *route, Report *report);

/* The longest route that any climb of the move's mode could take. */
int mh_longest_route(const Context *cx, const Move *move);

bool mh_plan_climb(const Context *cx, Move *move, Report *report);

/* True if he gets to the other end. If not, it has dealt with him. */
bool mh_get_over_wall(Context *cx, const Move *move);
void mh_climb(Context *cx, const Move *move);

/* jumping.c */

bool mh_judge_drop(const Context *cx, const Move *move, Report *report);
int mh_jump_tests(const Context *cx, const Move *move);
bool mh_passes_jump_tests(Context *cx, const Move *move);
bool mh_plan_jump(const Context *cx, Move *move, Report *report);

/* True if he lands on his feet. If not, he has fallen. */
bool mh_leap(Context *cx, const Move *move);
void mh_jump(Context *cx, const Move *move);

bool mh_plan_fall(const Context *cx, Move *move, Report *report);
void mh_take_fall(Context *cx, const Move *move);

/* escaping.c */

int mh_escape_length(const Context *cx, int who);
bool mh_plan_escape(const Context *cx, Move *move, Report *report);
void mh_escape(Context *cx, const Move *move);

/* charge_plans.c and charging.c */

bool mh_plan_charge(const Context *cx, Move *move, Report *report);
void mh_charge(Context *cx, const Move *move);

/* He has charged those whom he now touches. */
void mh_come_into_melee(Context *cx, int who, Onset onset);

/* move.charge: whether he is free to step into a charge's way, wherever he stands. */
bool mh_is_free_to_intercept(const Context *cx, int who);

#endif
