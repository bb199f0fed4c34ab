/* The course of a fight: its start, its steps and its end. */
#ifndef MORDHEIM_TURN_TURN_H
#define MORDHEIM_TURN_TURN_H

#include "mordheim/actions/move.h"

void mh_start(Context *cx);
StepEnd mh_step(Context *cx);

/* turn.recovery, for one fighter of the side whose turn it is. */
void mh_recover(Context *cx, int who);

/* Enters the melee phase, at its first part that anybody needs. */
void mh_begin_melee(const Context *cx);

/* Clears what lasts no longer, and gives the turn to the next side. */
StepEnd mh_end_round(const Context *cx);

/* animosity.c */

void mh_test_animosity(Context *cx, int who);

/* One who is lured charges the nearest of his own side, or shoots one, or makes for one. */
void mh_obey_lure(Context *cx, int who);

/* moods.c */

bool mh_has_mood(const Context *cx, int who);

/* As his turn begins. True if it makes him test for stupidity. */
bool mh_try_mood(Context *cx, int who);

/* After the last blows of a turn, for the next fighter who needs it. False once none is left. */
bool mh_wind_down_next(Context *cx);

/* phases.c */

/* A step of any phase that only a table has. */
StepEnd mh_table_step(Context *cx);

/* settle.c */

void mh_settle(Context *cx);

/* stalemate.c */

bool mh_is_stalemate(const Context *cx);

/* Whether that is worth asking in this fight. It spoils the state that it is given. */
bool mh_may_stall(const Context *scratch);

/*
 * Whether a shaken side tests now. With real miniatures, odds count only its first test after the
 * last melee: as nobody moves, it would else go on testing until it was sure to fail.
 */
bool mh_takes_rout_test(const Context *cx, int side);

/* straying.c */

/* A squig: it goes wild with no minder near, and then moves at random. */
void mh_stray(Context *cx, int who);

/* A ball and chain: the D6 for it, and on a table his move. */
void mh_whirl(Context *cx, int who);

/* whims.c: on a table, before his side's own moves. */

void mh_follow_whim(Context *cx, int who);

/* A move that he has no say in, which leaves the others their time for charges. */
void mh_make_forced_move(Context *cx, const Move *move);

/* On a modelled table: he charges that one if he can, and else runs towards him. */
void mh_make_for(Context *cx, int who, int target);

/* Ends his fight with any who are no enemies of his. */
void mh_part_from_friends(Context *cx, int who);

#endif
