/*
 * What changes in a WFRP fight. A member that names a fighter holds his index plus one, and 0 for
 * nobody. turn/fields.c gives each member its stored name.
 */
#ifndef WFRP_STATE_STATE_H
#define WFRP_STATE_STATE_H

#include <string.h>

#include "engine/setup.h"
#include "wfrp/state/footing.h"
#include "wfrp/state/gear.h"

/* All but the first are out of the fight. */
typedef enum Status {
    STANDING,
    HELPLESS,
    UNCONSCIOUS,
    FLED,
    TAKEN_OUT,
    SAVED_BY_FATE,
    DEAD,
    SURRENDERED,
    STATUSES
} Status;

/* These last until his next turn starts. */
typedef enum Stance {
    NO_STANCE,
    ALL_OUT_STANCE,
    DEFENSIVE_STANCE,
    GUARDED_STANCE,
    RUNNING,
    STANCES
} Stance;

typedef enum Delay {
    NO_DELAY,
    ANY_MOMENT,
    BEFORE_HE_ACTS,
    WHEN_ADJACENT,
    UNTIL_ENGAGED,
    DELAYS
} Delay;
typedef enum Hand { MAIN_HAND, OFF_HAND, HANDS } Hand;

/* What an enemy's mere presence may do to him, the worst first. */
typedef enum Dread { TERROR, FEAR, UNEASE, DREADS } Dread;

/* How much of an arm is gone for good. */
typedef enum Stump { WHOLE_ARM, NO_HAND, NO_FOREARM, STUMPS } Stump;

/* What a critical may cost him after the fight. The left limb's bit follows the right one's. */
typedef enum Loss {
    NO_LOSS,
    LOSE_EYE,
    LOSE_MOVEMENT,
    LOSE_HAND,
    LOSE_FOREARM = LOSE_HAND + 2,
    LOSE_FOOT = LOSE_FOREARM + 2,
    LOSE_LOWER_LEG = LOSE_FOOT + 2,
    LOSSES = LOSE_LOWER_LEG + 2
} Loss;

enum { MAX_ATTACKS = 10, MAX_MISSILE_WEAPONS = 5, RUINED = 255, MAX_POINTS = 20 };
enum { MAX_SUPPLY = 999, DAYS_A_WEEK = 7 };

/* Each counts down as one of his turns ends. */
typedef struct Passing {
    uint8_t stunned;
    uint8_t dazed;   /* no actions */
    uint8_t slowed;  /* only a half action */
    uint8_t winded;  /* -20 on all tests */
    uint8_t reeling; /* -30 on all tests */
    uint8_t limping; /* M 1, no dodge, -20 Ag */
    uint8_t numb_arm[HANDS];
} Passing;

/* These last until he is treated. */
typedef struct Untreated {
    bool bleeding;
    bool battered; /* -10 WS */
    bool lame;     /* as limping */
    bool useless_hand[HANDS];
    bool useless_arm[HANDS];
} Untreated;

typedef struct FighterState {
    /* What is seldom so comes first, where is_troubled() can test it all at once. */
    Passing passing;
    Untreated untreated;
    bool prone;
    bool surprised, unaware, frenzied;
    bool ridden;   /* he is somebody's mount, and takes no part of his own */
    bool charging; /* with no map, his first turn may be a charge */
    uint8_t delay, delay_for;
    uint8_t casting; /* the spell that he has begun, plus one */
    bool frightened, terrified, unsettled;
    uint8_t grapples, grappled_by;
    uint8_t stump[HANDS];
    bool entangled;

    uint8_t status, wounds;
    uint8_t initiative; /* kept after the order is settled only in a fight that is told */
    uint8_t next;       /* in the order of play */
    uint8_t actions;    /* halves left, in his turn or held by a delay */
    bool attacked, has_cast;
    uint8_t stance;
    bool parrying_stance, parried, dodged;
    uint8_t defended_against;
    uint8_t aimed; /* the ends of his turns that it has still to see, as with `feint_turns` */
    uint8_t feinted, feint_turns;
    uint8_t target; /* under the order `spread` */
    uint8_t hand[HANDS];
    uint8_t x, y; /* his square; or in the mind, `x` is his place */
    uint8_t fate, fortune, insanity;
    int8_t modifier;
    bool critical, sudden_death, tired;
    bool faced[DREADS];
    bool healed;          /* Heal has given him Wounds back in this fight */
    uint8_t drunk;        /* healing draughts */
    uint8_t losses_borne; /* by his side, when he last tested his morale */
    uint8_t days_rested;  /* of the week */
    uint8_t mount;
    uint8_t casting_done;
    uint16_t may_lose, has_lost;
    uint8_t dents[LOCATIONS];            /* armour points lost */
    uint8_t reload[MAX_MISSILE_WEAPONS]; /* halves still needed, or RUINED */
    uint8_t shots;                       /* fired from a magazine */
} FighterState;

/* An action that takes several steps: its blows, its missiles, or the free attacks before it. */
typedef struct Underway {
    uint16_t manner;
    uint8_t verb, doer, option;
    uint8_t left;
    uint8_t x, y;
    uint8_t provoked; /* the last enemy who has had his free attack */
    uint8_t targets[MAX_ATTACKS + 1];
} Underway;

typedef struct FightState {
    Underway underway;
    uint8_t first, actor;
    bool opening; /* the actor has still to bleed, face his fear or lose his turn */
    bool begun;   /* he has acted */
    bool drew;    /* and used Quick Draw */
    uint8_t next_order;
    bool offered; /* those who delay have been asked since the last action */

    /* Worked out from the rest. */
    uint8_t holders;
    bool unplaced;   /* somebody has no place in the order of play */
    bool misordered; /* an initiative has changed */
    SideSet sides_left;
    bool over;
} FightState;

/* How many are in play, which is to say neither out nor ridden. */
typedef struct Headcount {
    uint8_t own;
    uint8_t friends; /* its own and its allies' */
    uint8_t foes;
    uint8_t first_foe; /* the first listed of those */
} Headcount;

/* Kept for each fighter, but only where some row asks about charges. */
typedef struct Onset {
    bool charges, is_charged; /* in this round */
} Onset;

/* Kept for each fighter, but only where somebody's ammunition is counted. */
typedef struct Quiver {
    int16_t spent[MAX_MISSILE_WEAPONS]; /* of each of his supplies */
} Quiver;

/* The first two are worked out too: a Headcount for each side, and who stands on each square. */
enum {
    REGION_HEADCOUNTS = REGION_FIGHTERS + 1,
    REGION_OCCUPANTS,
    REGION_SCENE,
    REGION_FOOTINGS,
    REGION_MELEES,
    REGION_DISTANCES,
    REGION_ONSETS,
    REGION_QUIVERS,
    WFRP_REGIONS
};

extern const char *const wfrp_status_names[STATUSES];

static inline FightState *fight_of(const Context *cx)
{
    return cx->state;
}

static inline FighterState *fighter(const Context *cx, int who)
{
    return (FighterState *)(fight_of(cx) + 1) + who;
}

static inline Headcount *headcounts(const Context *cx)
{
    return (Headcount *)((char *)cx->state + cx->setup->regions[REGION_HEADCOUNTS].offset);
}

static inline Scene *scene_of(const Context *cx)
{
    return (Scene *)((char *)cx->state + cx->setup->regions[REGION_SCENE].offset);
}

static inline Footing *footing(const Context *cx, int who)
{
    return (Footing *)((char *)cx->state + cx->setup->regions[REGION_FOOTINGS].offset) + who;
}

static inline Onset *onsets(const Context *cx)
{
    return (Onset *)((char *)cx->state + cx->setup->regions[REGION_ONSETS].offset);
}

static inline Quiver *quiver(const Context *cx, int who)
{
    return (Quiver *)((char *)cx->state + cx->setup->regions[REGION_QUIVERS].offset) + who;
}

/* One at a time, since a larger copy goes by way of the stack. */
static inline uint64_t word_of(const FighterState *him, size_t index)
{
    uint64_t word = 0;
    memcpy(&word, (const char *)him + index * sizeof word, sizeof word);
    return word;
}

static inline bool is_troubled(const FighterState *him)
{
    _Static_assert(offsetof(FighterState, status) == 4 * sizeof(uint64_t),
                   "the rare members fill it");
    return __builtin_expect(
        (word_of(him, 0) | word_of(him, 1) | word_of(him, 2) | word_of(him, 3)) != 0, 0);
}

static inline bool in_play(const FighterState *him)
{
    return him->status == STANDING && !him->ridden;
}

static inline bool can_act(const FighterState *him)
{
    return in_play(him) && !him->passing.stunned && !him->passing.dazed && !him->surprised;
}

static inline bool is_grappling(const FighterState *him)
{
    return him->grapples || him->grappled_by;
}

/* One who is out, and whom a friend's orders may yet go to. */
static inline bool may_be_tended(const FighterState *him)
{
    return him->untreated.bleeding && him->status <= UNCONSCIOUS;
}

static inline bool is_heavily_wounded(const FighterState *him)
{
    return him->wounds <= 3;
}

static inline bool is_lame(const FighterState *him)
{
    return him->passing.limping || him->untreated.lame;
}

static inline bool is_over(const Context *cx)
{
    return fight_of(cx)->over;
}

#endif
