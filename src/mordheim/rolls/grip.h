/* What he has in his hands. */
#ifndef MORDHEIM_ROLLS_GRIP_H
#define MORDHEIM_ROLLS_GRIP_H

#include "mordheim/state/muster.h"

/* What he has in his hands now. The off hand may be empty, or hold a shield or buckler. */
typedef struct Grip {
    const Item *items[HANDS];
    bool strikes_with_off_hand;
    bool is_brace;
} Grip;

/* His brace, or else his first pistol. `another` is one more that he is to have, or NULL. */
typedef struct Pistols {
    const Item *items[2];
    int count;
} Pistols;

static inline bool is_pistol(const Item *item)
{
    return item->kind == MISSILE_WEAPON && mh_does(item, IS_PISTOL);
}

/* How many of it he has. */
int mh_carries(const Warrior *warrior, const Item *item);

/* A shield or a buckler. */
bool mh_is_guard(const Item *item);

/* Whether that may be in the off hand beside this main weapon. */
bool mh_may_pair(const Item *main_weapon, const Item *off_hand);

/* How many of them he may fire in a first round: a brace always, and one only with a hand free. */
int mh_pistols_in_melee(Pistols pistols, const Item *main_weapon, const Item *off_hand);

/* `cx` may have no state yet. */
Grip mh_grip(const Context *cx, int who);

/* A critical knocks a weapon from his hand, as the step ends. */
void mh_disarm(Context *cx, int who);

/* After a step's injuries; and as a round ends. */
void mh_end_step_of_bouts(const Context *cx);
void mh_end_round_of_bouts(const Context *cx);
extern const Item MH_NATURAL_WEAPONS;

static inline bool is_bare(const Item *weapon)
{
    return weapon == &MH_NATURAL_WEAPONS || mh_does(weapon, ONE_ATTACK);
}

#endif
