/* Morale, shooting and magic, as the turn on a table calls them. */
#ifndef MORDHEIM_ACTIONS_ACTIONS_H
#define MORDHEIM_ACTIONS_ACTIONS_H

#include "mordheim/actions/move.h"

/* climb_odds.c */

/* False when memory runs out. */
bool mh_climb_odds(Arena *arena, const Context *cx, int who, const Climb *climb, ClimbOdds *odds);

/* morale.c */

/* morale.rout: whether a quarter of the side is out, and the test. True if it routs. */
bool mh_is_shaken(const Context *cx, int side);

bool mh_fails_rout_test(Context *cx, int side);

/* He runs 2D6" from any melee, and from the one who is the `cause`, or NOBODY. */
void mh_flee_from(Context *cx, int who, int cause);

/* Recovery, for one who is fleeing and standing: he rallies or flees on. */
void mh_rally(Context *cx, int who);

/* Each enemy has an automatic hit, and he flees. */
void mh_break_from_melee(Context *cx, int who);

/* move.charge: the next who was charged while fleeing runs on. False if there is none. */
bool mh_flees_from_charger(Context *cx);

/* morale.alone: whether he may have to test, as far as is known without measuring; and the test. */
bool mh_may_be_alone(const Context *cx, int who);

void mh_test_alone(Context *cx, int who);

/* reloading.c */

/* At the start of his side's turn. */
void mh_reload(const Context *cx, int who);

/* As any turn starts: a pistol that has jammed or burst is not drawn in melee again. */
void mh_put_away_spoilt_pistols(const Context *cx);

/* shooting.c */

void mh_shoot_or_cast(Context *cx, const Choice *choice);

/* A crossbow pistol's shot before the blows of his first round. */
bool mh_has_point_blank_shot(const Context *cx, int who);

void mh_shoot_point_blank(Context *cx, int who);

/* targeting.c */

/* Whether he has anything that he may still shoot or cast in this phase, targets aside. */
bool mh_may_shoot(const Context *cx, int who);

bool mh_shooting_allows(const Context *cx, const Choice *choice, Report *report);

#endif
