/* How a fighter plays when nobody is asked. Orders only choose among the legal choices. */
#ifndef WFRP_ORDERS_ORDERS_H
#define WFRP_ORDERS_ORDERS_H

#include "engine/game.h"
#include "wfrp/state/events.h"
#include "wfrp/state/muster.h"

/* orders.c */
void wfrp_ordered_action(Context *cx, int who, Choice *choice);

/* habits.c */
bool wfrp_learn_habits(Setup *setup);
/* What wfrp_ordered_action() will give in this turn, for as long as he is not troubled; or NULL. */
const Habit *wfrp_habits_now(const Context *cx, int who);
void wfrp_follow_habit(Context *cx, int who, Habit habit, Choice *choice);

/* targets.c */

/* The enemy that he would pick for this action, or NOBODY. It may roll for one. */
int wfrp_favourite(Context *cx, const Choice *choice);

/* The enemy that he makes for, when none is in reach. */
int wfrp_quarry(const Context *cx, int who);
bool wfrp_is_plain_blow(const Context *cx, const Choice *choice);
/* Gives a choice the target and square that it lacks, and says whether it is then legal. */
bool wfrp_complete(Context *cx, Choice *choice);

/* lines.c: a move to the nearest square from which he has a line to somebody within `yards`. */
bool wfrp_steps_aside(const Context *cx, int yards, Choice *choice);

/* defaults.c: what he does with no `turn` order, or none that he can follow. */
void wfrp_sensible_action(Context *cx, int who, Choice *choice);

bool wfrp_is_blade(const Context *cx, int who, int item);
int wfrp_missile_to_use(const Context *cx, int who, bool is_cut_off);

/* Each from here on that takes a `choice` leaves its action there, if it has one that is legal. */
bool wfrp_tries(Context *cx, Choice *choice, Verb verb, int option);
bool wfrp_draws_blade(Context *cx, Choice *choice);
bool wfrp_shoots(Context *cx, Choice *choice, int item);
bool wfrp_moves_up_to(Context *cx, Choice *choice, int whom);
bool wfrp_charges(Context *cx, Choice *choice, int quarry);
bool wfrp_runs(Context *cx, Choice *choice, int quarry);

/* `range` is that of his missiles, or 0 if he has none to use. */
bool wfrp_walks(Context *cx, Choice *choice, int quarry, int range);

/* careful.c */
bool wfrp_is_a_friend_fighting(const Context *cx, int who);
bool wfrp_gives_up(Context *cx, Choice *choice, bool is_engaged);
bool wfrp_acts_with_care(Context *cx, Choice *choice);

/* aid.c */
bool wfrp_gives_aid(Context *cx, Choice *choice, bool is_engaged);
bool wfrp_casts_a_boon(Context *cx, Choice *choice, bool is_engaged);

/* reckoning.c */

typedef struct Fire {
    int ours, theirs;
} Fire;

extern const GameTactics wfrp_tactics;

bool wfrp_reckon(Setup *setup);

/* How much of the enemy's threat a hit of his takes away. It is under 2^17. */
int wfrp_worth(const Context *cx, int who, int enemy, bool from_afar);

int wfrp_charge_reach(const Context *cx, int who);
bool wfrp_prefers_melee(const Context *cx, int who);

/* Whether some enemy is free to charge him, were he so many yards nearer. */
bool wfrp_is_threatened(const Context *cx, int who, int nearer);

Fire wfrp_balance_of_fire(const Context *cx, int who);
bool wfrp_is_lost(const Context *cx, int who);

/* Nobody can hurt any of his enemies, and one of them can hurt him. */
bool wfrp_is_in_vain(const Context *cx, int who);

#endif
