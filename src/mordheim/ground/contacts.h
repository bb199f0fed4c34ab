/* Who is in melee with whom. On either kind of table the models keep it, and the rules read it
 * here. */
#ifndef MORDHEIM_GROUND_CONTACTS_H
#define MORDHEIM_GROUND_CONTACTS_H

#include "mordheim/state/state.h"

#define EACH_CONTACT(foe, cx, who)                                                                \
    for (int foe##_slot = 0, foe;                                                                 \
         foe##_slot < MAX_CONTACTS && ((foe) = mh_model(cx, who)->touching[foe##_slot] - 1) >= 0; \
         foe##_slot++)

/* An enemy touches him, even a downed one. Without a table one always does. */
static inline bool mh_is_engaged(const Context *cx, int who)
{
    return !mh_on_table(cx) || mh_model(cx, who)->touching[0] != 0;
}

/* The rest are for a table. */
int mh_contact_count(const Context *cx, int who);
bool mh_touches(const Context *cx, int who, int other);

/* A standing enemy touches him, so he cannot leave. */
bool mh_is_held(const Context *cx, int who);

/* Does nothing where either has no room for another. */
void mh_make_contact(const Context *cx, int who, int other);
void mh_break_contact(const Context *cx, int who, int other);
void mh_break_contacts(const Context *cx, int who);

/* Puts them back in listed order, which changes when a fighter changes sides. */
void mh_sort_contacts(const Context *cx, int who);

/* Whether two are in melee with each other. With no table, all enemies are. */
static inline bool mh_fights(const Context *cx, int who, int other)
{
    return mh_on_table(cx) ? mh_touches(cx, who, other)
                           : mh_are_enemies(cx, who, other) && !mh_is_out(cx, other);
}

/* `melee_order: combat`. As the melee phase begins, every fighter is to strike STRIKE_LATER. */
static inline bool mh_fights_by_combats(const Context *cx)
{
    return mh_rules(cx)->by_combats && mh_on_table(cx);
}

/* After `fight NAME auto`, the orders pick the targets and parries of both sides. */
static inline bool mh_fights_unasked(const Context *cx)
{
    return mh_fights_by_combats(cx) && mh_warband(cx, mh_fight(cx)->side)->fights_unasked;
}

#endif
