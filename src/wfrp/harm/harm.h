/* Damage, critical hits and healing. */
#ifndef WFRP_HARM_HARM_H
#define WFRP_HARM_HARM_H

#include "wfrp/state/bars.h"

/* damage.c */

typedef struct Wounding {
    int who, whom;     /* `who` rolls the damage */
    Location location; /* LOCATIONS where it is rolled only for a critical */
    int damage;        /* added to the d10, with its reasons given */
    int armour;
    int critical_bonus; /* where there is no occasion to ask the rows on */
    bool impact;
    bool extra_die;
    bool is_unarmed;
    bool fury;
    int to_hit;         /* the number that confirms Fury */
    const Occasion *on; /* of its attack, if that has one */
} Wounding;

Location wfrp_roll_location(Context *cx, int who, int whom);
void wfrp_land_blow(Context *cx, const Wounding *blow);
void wfrp_land_mishap(Context *cx, int who, Location location, int damage);
void wfrp_lose_wounds(Context *cx, const Wounding *blow, int damage);
void wfrp_fall(Context *cx, int who, int yards);
void wfrp_take_out(Context *cx, int who, Status status);
void wfrp_die(Context *cx, int who);

/* So the rows of `who` are asked about it. */
static inline bool is_an_attack(const Wounding *blow)
{
    return blow->on && blow->on->attacker != NOBODY;
}

static inline int location_at(int number, const void *about)
{
    const uint8_t *fives = about;
    return fives[(number - 1) / FACES_A_BAND];
}

static inline const uint8_t *locations_of(const Context *cx, int who)
{
    return wfrp_locations_by_fives[warrior_of(cx, who)->body];
}

/* criticals.c */

enum { MAX_CRITICAL = 10 };

bool wfrp_would_knock_out(const Context *cx, const Wounding *blow);
void wfrp_critical(Context *cx, const Wounding *blow, int excess);

/* 0 rounds is 1d10. Gives whether he could be stunned. */
bool wfrp_stun_for(Context *cx, int who, int whom, int rounds);

void wfrp_slow(Context *cx, int who);

/* One of the game's own effects that the loader has made room for. 0 rounds is its own time. */
void wfrp_put_effect_named(const Context *cx, int who, const char *name, int rounds);

/* The name of each effect that a hurt wing may have, from 0; and then NULL. */
const char *wfrp_wing_effect(int index);

void wfrp_aftermath(Context *cx);
const char *wfrp_loss_name(int loss);

/* healing.c */

bool wfrp_needs_healer(const Context *cx, int who);
void wfrp_restore(Context *cx, int who, int patient, int wounds);
void wfrp_treat(Context *cx, int who, int patient);
void wfrp_regenerate(Context *cx, int who);
void wfrp_heal(Context *cx, int who, int patient);
bool wfrp_has_a_draught(const Context *cx, int who);
void wfrp_drink(Context *cx, int who, int owner);
bool wfrp_has_surgeon(const Context *cx, int patient);
Bar wfrp_drink_bar(const Context *cx, int who, int owner);

/* letting_go.c */

void wfrp_settle_grapples(Context *cx);
void wfrp_leave_order(Context *cx, int who);
void wfrp_stop_holding(Context *cx, int who);

/* A conjured weapon is gone from his hand once its spell has ended. */
void wfrp_dispel_weapons(const Context *cx, int who);

#endif
