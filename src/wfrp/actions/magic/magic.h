/* The rules of magic, by the file that holds them. */
#ifndef WFRP_ACTIONS_MAGIC_MAGIC_H
#define WFRP_ACTIONS_MAGIC_MAGIC_H

#include "wfrp/actions/actions.h"

static inline const Spell *spell_in(const Context *cx, const Choice *choice)
{
    return &warrior_of(cx, choice->actor)->spells[choice->option - 1];
}

static inline bool draws_on_dhar(const Context *cx, const Choice *choice)
{
    return choice->flags & WITH_DARK_MAGIC || spell_in(cx, choice)->tradition == DARK_ARTS;
}

/* casting.c */

int wfrp_casting_time(const Context *cx, const Choice *choice);
void wfrp_cast(Context *cx, const Choice *choice, int halves);

/* The casting roll alone, with nothing that matching dice would bring. */
bool wfrp_reaches_casting_number(Context *cx, const Choice *choice, int channelled);

/* The most dice that he could roll in one casting, as the fight is loaded. */
int wfrp_most_casting_dice(const Setup *setup, int who);

/* curse.c */

typedef enum Grade { MINOR_CURSE, MAJOR_CURSE, CATASTROPHIC_CURSE, WRATH, GRADES } Grade;

/* Gives whether the spell is lost. */
bool wfrp_suffer_curse(Context *cx, int who, Grade grade);

/* The name of each effect that a Curse may put on a caster, from 0; and then NULL. */
const char *wfrp_curse_effect(int index);

/* workings.c */

void wfrp_take_effect(Context *cx, const Choice *choice);

/* The touch of a spell that has been cast at an enemy, or one of its missiles. */
void wfrp_spell_strikes(Context *cx, int who, int whom, int spell);

/* Whom a spell with no area works on, or NOBODY. */
int wfrp_bearer_of(const Context *cx, const Choice *choice);

bool wfrp_is_subject_to(const Context *cx, const Spell *spell, int whom);
bool wfrp_spell_covers(const Context *cx, const Choice *choice, int whom);
int wfrp_most_missiles(const Context *cx, const Choice *choice);
int wfrp_roll_missiles(Context *cx, const Choice *choice);

#endif
