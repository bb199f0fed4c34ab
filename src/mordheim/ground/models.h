/* Where the models are, and what they see of each other. */
#ifndef MORDHEIM_GROUND_MODELS_H
#define MORDHEIM_GROUND_MODELS_H

#include "mordheim/state/refusal.h"
#include "mordheim/state/state.h"
#include "mordheim/table/places.h"
#include "mordheim/table/sight.h"

static inline const Table *mh_table(const Context *cx)
{
    return mh_muster(cx)->table;
}

static inline Point mh_at(const Context *cx, int who)
{
    return mh_model(cx, who)->at;
}

/* Only on a modelled table. */
static inline const Deployment *mh_deployment_of(const Context *cx, int who)
{
    const Muster *muster = mh_muster(cx);
    return &muster->deployments[mh_warband(cx, mh_warrior(cx, who)->side)->deployment %
                                muster->deployment_count];
}

/* Straight on for him, on a modelled table. */
static inline Heading mh_ahead_of(const Context *cx, int who)
{
    return mh_deployment_of(cx, who)->ahead[mh_warrior(cx, who)->side];
}

/* Those whom he might be offered as targets: his enemies, and under a whim all others. */
static inline bool mh_has_eyes_for(const Context *cx, int who, int other)
{
    return !mh_is_out(cx, other) && other != who &&
           (mh_are_enemies(cx, who, other) || mh_model(cx, who)->whim != WHIM_NONE);
}

/* Whether a charge, shot or spell of his may be meant for that one: an enemy who is not out. */
static inline bool mh_is_a_target(const Context *cx, int who, int target, const char *rule,
                                  Report *report)
{
    if (mh_is_out(cx, target))
        return REFUSE(report, rule, "%s is %s", mh_name(cx, target), mh_how_out(cx, target));
    /* One who has turned on his mates has eyes for no enemy, and nobody else turns on him. */
    Whim whim = mh_on_table(cx) ? (Whim)mh_model(cx, who)->whim : WHIM_NONE;
    if (whim == WHIM_RILED && mh_side_of(cx, target) != mh_side_of(cx, who))
        return REFUSE(report, "special.animosity", "%s goes only for his own mates in this turn",
                      mh_name(cx, who));
    return mh_are_enemies(cx, who, target) || (whim != WHIM_NONE && target != who) ||
           REFUSE(report, rule, "%s is on %s's own %s", mh_name(cx, target), mh_name(cx, who),
                  mh_side_of(cx, target) == mh_side_of(cx, who) ? "side" : "team");
}

/* Everybody else, with his enemies shunned unless he charges. */
Crowd mh_crowd_for(const Context *cx, int who, bool charging);

/* Puts him there, off any wall and out of any melee. On a physical table only `to.z` counts. */
void mh_move_model(const Context *cx, int who, Point to);

/* On a modelled table: puts him in melee with every enemy whose base touches his. */
void mh_touch_neighbours(const Context *cx, int who);

/* Whoever has come into melee by the GM's word has a first round, though nobody has charged. */
void mh_meet(const Context *cx, int who, bool was_engaged);

/* Before the first turn: moves the teams round the ring, so that this side's is at the top. */
void mh_seat_teams(const Context *cx, int side);

/* What he sees of another on a modelled table, or else what the GM has ruled. */
Sight mh_sight_of(const Context *cx, int who, int other);

/* hiding.c */

/* move.hide, once mh_move_allows_hiding() has passed. */
bool mh_may_hide(const Context *cx, int who, Report *report);
void mh_hide(Context *cx, int who);

/* Ends his hiding, if he is hidden, and says how. */
void mh_reveal(Context *cx, int who, const char *how);

/* After he has moved on a modelled table: reveals him, or those whom he now finds. */
void mh_reveal_hidden(Context *cx, int who);

#endif
