/* A shot or a spell, measured: what the rules, the commands and the orders of shooting share. */
#ifndef MORDHEIM_ACTIONS_SHOT_H
#define MORDHEIM_ACTIONS_SHOT_H

#include "mordheim/actions/actions.h"

/*
 * VERB_SHOOT is at `target`, with the missile `option` less one, or for 0 the best that he may use.
 * `further` has the targets of his further shots, or on a physical table the others on a
 * blunderbuss's line. `amount` is a model who gives the target cover, plus one.
 * The flags are what the player said.
 */
enum {
    SHOT_LONG = 1,
    SHOT_COVER = 2,
    SHOT_CLEAR = 4,
    SHOT_MOVED = 8,
    SHOT_ONCE = 16,
    SHOT_TWICE = 32,
    SHOT_FIRST = 64, /* he names the target of the next when he has seen what this one did */
    SHOT_BY_HAND = 128
};

enum { CANNOT_HIT = 7 };

typedef struct Shot {
    int who, target;
    int slot; /* among his missiles */
    Point from;
    unsigned said;
    bool moved;
    /* From here on it is measured. */
    bool long_range, cover;
    bool hurried; /* two shots, each one harder */
    int count;
    int barrels; /* the hits that each of them makes */
} Shot;

static inline const Item *mh_weapon_of(const Context *cx, const Shot *shot)
{
    return mh_warrior(cx, shot->who)->missiles[shot->slot];
}

static inline Hit mh_hit_of_shot(const Context *cx, const Shot *shot)
{
    return mh_hit_with(mh_weapon_of(cx, shot), shot->who, shot->target,
                       CIRCUMSTANCE(IN_SHOOTING) | (shot->cover ? CIRCUMSTANCE(IN_COVER) : 0) |
                           (shot->long_range ? CIRCUMSTANCE(AT_LONG_RANGE) : 0));
}

/* Whether he has that trait when he shoots this weapon. */
static inline bool mh_shoots_so(const Context *cx, int who, const Item *weapon,
                                MordheimSubject trait)
{
    return rows_trait(
        cx, (Query){who, (int)trait,
                    &(Occasion){who, NOBODY, weapon->definition, CIRCUMSTANCE(IN_SHOOTING)}});
}

/* targeting.c */

/* shoot.allowed: of himself, and of one of his weapons. */
bool mh_is_free_to_shoot(const Context *cx, int who, Report *report);
bool mh_weapon_is_ready(const Context *cx, int who, int slot, bool moved, Report *report);

int mh_range_of(const Context *cx, int who, const Item *weapon);

/* Sets how many shots it is, once its range and cover are known. */
bool mh_count_shots(const Context *cx, Shot *shot, Report *report);

/* Measures the shot and checks its target, but not whether another is nearer. */
bool mh_aim(const Context *cx, Shot *shot, Report *report);

/* Measures a choice and judges all of it. */
bool mh_plan_shot(const Context *cx, const Choice *choice, Shot *shot, Report *report);

/* Shot number `index` of a choice that was planned as `planned`, measured for its own target. */
bool mh_plan_further_shot(const Context *cx, const Choice *choice, const Shot *planned, int index,
                          Shot *shot, Report *report);

/* reloading.c */

/* Those of that missile that have neither jammed nor burst. */
static inline int mh_missiles_left(const Context *cx, int who, int slot)
{
    return mh_warrior(cx, who)->missile_copies[slot] -
           (mh_model(cx, who)->missiles_lost >> 2 * slot & 3);
}

static inline bool mh_is_half_loaded(const Context *cx, int who, int slot)
{
    return mh_model(cx, who)->half_loaded >> slot & 1;
}

/* Whether he is a Pistolier, and this a pistol of any kind. */
bool mh_is_pistolier_with(const Context *cx, int who, const Item *weapon);

/* Notes the turns that he will need to load again what this shot empties. */
void mh_empty_barrels(const Context *cx, const Shot *shot);

/* shooting.c */

/* shoot.hit: the face needed; CANNOT_HIT or more misses. */
int mh_shot_needs(const Context *cx, const Shot *shot);

/* The wounds to expect of a whole shot, in sixths of the parts of CERTAIN. */
int mh_shot_worth(const Context *cx, const Shot *shot);

/* Whether a blunderbuss, fired on a modelled table, catches this model. */
bool mh_is_on_line(const Context *cx, const Shot *shot, int other);

/* His one shot or spell of the turn is used, and gives him away. */
void mh_spend_shot(Context *cx, int who);

#endif
