/*
 * The theatre of the mind. Those who are together share a place, and a table holds the yards
 * between each two places. No way round by a third place is ever shorter than the table says. At a
 * place, each fighter is engaged with particular enemies, or with none.
 *
 * A fighter's `x` is the number of his place, from 1, and 0 is none. A number means nothing else.
 */
#ifndef WFRP_GROUND_MIND_MIND_H
#define WFRP_GROUND_MIND_MIND_H

#include "wfrp/state/muster.h"

enum { NO_PLACE = 0, USUAL_DISTANCE = 10 };

static inline bool is_in_the_mind(const Context *cx)
{
    return has_ground(cx) && !has_map(cx);
}

static inline int place_of(const Context *cx, int who)
{
    return fighter(cx, who)->x;
}

/* A pair keeps its index however many places there are, so a stored table outlives a latecomer. */
static inline int pairs_among(int places)
{
    return places * (places - 1) / 2;
}

static inline Distance *distance_of(const Context *cx, int a, int b)
{
    Distance *table = (Distance *)((char *)cx->state + cx->setup->regions[REGION_DISTANCES].offset);
    return &table[pairs_among(most(a, b) - 1) + least(a, b) - 1];
}

static inline int yards_between(const Context *cx, int a, int b)
{
    return a == b || a == NO_PLACE || b == NO_PLACE ? 0 : distance_of(cx, a, b)->yards;
}

static inline Melee *melee_of(const Context *cx, int who)
{
    return (Melee *)((char *)cx->state + cx->setup->regions[REGION_MELEES].offset) + who;
}

/* places.c. A spot is found by its distances from the places. Those that are given first win. */
typedef struct Bearings {
    int count;
    uint8_t places[MAX_FIGHTERS];
    uint16_t yards[MAX_FIGHTERS];
    bool has[MAX_FIGHTERS + 1];
} Bearings;

void wfrp_begin_bearings(Bearings *bearings);
/* Adds the distance that is nearest to `yards` and agrees with those before it, and gives it. */
int wfrp_take_bearing(const Context *cx, Bearings *bearings, int place, int yards);
/* Puts him there, as near as may be to any place that has no bearing yet. */
void wfrp_stand_by(Context *cx, int who, Bearings *bearings);
void wfrp_join_place(Context *cx, int who, int place);
void wfrp_step_towards(Context *cx, int who, int whom, int yards);
void wfrp_step_away(Context *cx, int who, int yards);
/* The GM's word: he is so far from these, and from the rest as nearly as may be what he was. */
void wfrp_set_distance(Context *cx, int who, const int *others, int count, int yards);

/* melees.c */
bool wfrp_are_engaged(const Context *cx, int who, int whom);
int wfrp_foe_count(const Context *cx, int who);
void wfrp_engage(Context *cx, int who, int whom);
void wfrp_part(Context *cx, int who, int whom);
void wfrp_break_off(Context *cx, int who);
/* Ends every engagement that cannot stand. */
void wfrp_settle_melees(Context *cx);

/* arrivals.c */
void wfrp_set_the_scene(Context *cx);
void wfrp_settle_mind(Context *cx);
void wfrp_admit_to_mind(Context *cx, const bool *is_new);

#endif
