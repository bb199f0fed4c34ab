/*
 * All that changes in a fight. What only a table needs is in a region of its own, which a melee
 * without one leaves empty, so that the solver's keys stay short.
 */
#ifndef MORDHEIM_STATE_STATE_H
#define MORDHEIM_STATE_STATE_H

#include <stdalign.h>

#include "mordheim/state/muster.h"

/* What the next step does. Those from PHASE_STRIKE_ORDER to PHASE_INJURY repeat for each rank. */
typedef enum Phase {
    PHASE_FIRST_TURN,
    PHASE_ROUT,
    PHASE_RECOVERY,
    PHASE_STUPIDITY,
    PHASE_MAGIC, /* with no table */
    PHASE_COMPULSORY,
    PHASE_WHIMS,
    PHASE_MOVEMENT,
    PHASE_SHOOTING,
    PHASE_FEAR,
    PHASE_SPINES,
    PHASE_POINT_BLANK,
    PHASE_STRIKE_ORDER,
    PHASE_TARGETS,
    PHASE_TO_HIT,
    PHASE_PARRY,
    PHASE_WOUNDS,
    PHASE_INJURY,
    PHASE_WINDING_DOWN,
    PHASE_ALONE,
    PHASE_OVER,
    PHASES
} Phase;

/* How a fight of Fray 1.0 ended. Only settling reads it, to learn who has routed. */
typedef enum Outcome {
    GOES_ON,
    FIRST_SIDE_LEFT,
    SECOND_SIDE_LEFT,
    NOBODY_LEFT,
    FIRST_SIDE_ROUTS,
    SECOND_SIDE_ROUTS,
    OUTCOMES
} Outcome;

typedef struct FightState {
    uint8_t phase;
    uint8_t side;      /* whose turn it is */
    uint8_t outcome;   /* only as it is read from a fight of Fray 1.0 */
    bool charges_over; /* somebody of the side has made another move */
    uint16_t next;     /* the fighter or blow that the phase has come to */
    uint16_t blow_count;
    uint16_t hit_count; /* while they are rolled, the hits so far, which are kept at the front */
} FightState;

/* In the order of harm, up to OUT. One who has ROUTED has left the fight, but is no casualty. */
typedef enum Status { STANDING, KNOCKED_DOWN, STUNNED, OUT, ROUTED, STATUSES } Status;

/* The last two are of a combat that is not fought in this turn, and of one that is yet to be. */
typedef enum Strike { STRIKE_TO_COME, STRIKE_NOW, STRIKE_DONE, STRIKE_WAITS, STRIKE_LATER } Strike;

typedef struct Fighter {
    uint8_t status;
    uint8_t wounds;
    bool frenzied;
    bool stupid;
    bool charm_spent;
    int8_t modifier;
    bool stood_up;
    bool afraid;
    uint8_t onset;
    uint8_t strike;
    bool parry_spent;
    uint8_t parry_floor; /* the best total that he let pass while he held his parry */
    bool critical_spent;
    uint8_t injury;     /* the worst Status that the step's dice have given him */
    uint16_t best_blow; /* the best hit that waits for him, plus one */
} Fighter;

/*
 * More of a fighter's part in a melee, in a fight where somebody's attacks may fall in several
 * steps, or critical hits go by weapon.
 */
typedef struct Bout {
    uint8_t struck;      /* a bit for each Part of his attacks that he has made */
    uint8_t felled_by;   /* who has injured him in this round, plus one */
    bool felled_by_many; /* and so has another */
    bool bare_headed;    /* a helmet cannot soften the step's injury */
    uint8_t dropping;    /* a bit for each of his arsenal that the step knocks from his hand */
    uint8_t dropped;     /* and for each that he has lost in this combat */
} Bout;

/* How he came to be out of action, for the post-battle sequence. Only a told fight keeps it. */
typedef struct Fall {
    uint8_t felled_by; /* plus one */
    bool is_unhurt;    /* he fled the table, say, and has no injury to roll for */
} Fall;

/* An attack of this step. It is cleared once it has missed, been parried or been resolved. */
typedef struct Blow {
    uint8_t attacker; /* plus one */
    uint8_t target;   /* plus one */
    uint8_t hand;
    uint8_t die; /* the natural roll, while a parry or a row depends on it */
} Blow;

/* What he has done with this turn's move. It decides what he may still do. */
typedef enum Moved {
    MOVED_NOT,
    MOVED_WALKED,
    MOVED_RAN,
    MOVED_CHARGED,
    MOVED_FELL_SHORT,
    MOVED_BALKED, /* he dared not charge, and stayed put */
    MOVED_SAFE_CLIMB,
    MOVED_STANDARD_CLIMB,
    MOVED_FAILED_CLIMB,
    MOVED_RECKLESS_CLIMB,
    MOVED_FELL,
    MOVED_CRAWLED,
    MOVED_RALLIED,
    MOVED_FLED,
    MOVED_SHAMBLED,
    MOVED_SQUABBLED,
    MOVED_SET_TRAP,
    MOVED_ESCAPED, /* or tried to */
    MOVED_KINDS
} Moved;

/* What has come over him in this turn. With any, he may fight those who are no enemies. */
typedef enum Whim { WHIM_NONE, WHIM_RILED, WHIM_AMOK, WHIM_WHIRLS } Whim;

enum { MAX_CONTACTS = 8 };

/* A fighter as a model on a table. On a physical one, `at` holds only his height. */
typedef struct Model {
    Point at;
    int16_t wall_foot, wall_top;    /* the heights between which he clings */
    uint8_t touching[MAX_CONTACTS]; /* enemies plus one, in listed order, and then zeros */
    bool clinging;
    bool hidden;
    bool fleeing;
    bool wild; /* a squig that is out of control */
    bool dismounted;
    bool changed_seat; /* he has mounted or dismounted in this turn */
    uint8_t whim;
    uint8_t further;      /* inches that he has rolled to add to this turn's charge or move */
    uint8_t taunted_by;   /* plus one */
    uint8_t reloading;    /* bit i: missile i cannot fire in this turn of his; bit 4 + i: nor in the
                             next */
    uint8_t slow_to_load; /* bit i: after a misfire, nor in the turn after the next */
    uint8_t missiles_lost;  /* two bits for each: how many of it have jammed or burst */
    uint8_t pistols_spoilt; /* of those that he draws in melee, how many had as the turn began */
    uint8_t shots_left;     /* of those that he began with `first` */
    uint8_t shots_from;     /* the missile that they are from */
    bool lost_target;       /* he could not find whom he meant to charge */
    bool faced_fear;        /* he passed a test in this turn, to charge or to intercept */
    bool blunderbuss_fired;
    bool last_test_taken; /* only as it is read from a fight of Fray 1.0: it is his side's */
    uint8_t sight_ruled;  /* a Sight plus one: the GM's word on his next shot or charge */
    uint8_t moved;
    bool move_over;       /* he may move no further */
    bool threatened;      /* an enemy who bars running was within 8" as the turn began */
    bool watched;         /* one who bars a Reckless climb was, as he set off */
    bool has_shot;        /* or cast */
    uint16_t half_loaded; /* as `reloading`, over three turns: only one of two barrels can fire */
    int16_t move;         /* his Movement in this turn, in hundredths */
    int16_t spent;        /* how much of it he has used */
} Model;

/* One that is set on a table, or else all zero. */
typedef struct Trap {
    Point at;
    uint16_t setter; /* plus one */
} Trap;

enum { TRAPS_EACH = 6 };

/* A side on a table. */
typedef struct Warband {
    bool routed;
    bool fights_unasked;  /* the open combat of its turn is left to the orders */
    bool last_test_taken; /* in odds: see mh_takes_rout_test() */
    uint8_t deployment;   /* which of the muster's it came onto the table by */
    uint8_t temper;       /* for the orders: how the adviser has it play */
    uint8_t lull;         /* for the orders: its turns in which no enemy has been down */
} Warband;

enum {
    REGION_MODELS = REGION_FIGHTERS + 1,
    REGION_TRAPS,
    REGION_BLOWS,
    REGION_WARBANDS,
    REGION_BOUTS,
    REGION_FALLS,
    REGIONS
};

extern const RegionKind MH_REGIONS[REGIONS];
extern const char *const MH_STATUS_NAMES[STATUSES + 1];
extern const char *const MH_MOVED_NAMES[MOVED_KINDS + 1];

_Static_assert(sizeof(FightState) % alignof(Fighter) == 0,
               "the fighters follow the fight's record");
_Static_assert(sizeof(Fighter) % alignof(Model) == 0, "the models follow the fighters");

static inline FightState *mh_fight(const Context *cx)
{
    return cx->state;
}

static inline Fighter *mh_fighter(const Context *cx, int who)
{
    return (Fighter *)(mh_fight(cx) + 1) + who;
}

/* Only on a table. */
static inline Model *mh_model(const Context *cx, int who)
{
    return (Model *)((char *)cx->state + mh_muster(cx)->models_at) + who;
}

/* Only on a table. */
static inline Warband *mh_warband(const Context *cx, int side)
{
    return (Warband *)((char *)cx->state + mh_muster(cx)->warbands_at) + side;
}

/* Only where the muster `has_bouts`. */
static inline Bout *mh_bout(const Context *cx, int who)
{
    return state_record(cx, REGION_BOUTS, who);
}

static inline Fall *mh_fall_of(const Context *cx, int who)
{
    return state_record(cx, REGION_FALLS, who);
}

static inline Blow *mh_blows(const Context *cx)
{
    return (Blow *)((char *)cx->state + mh_muster(cx)->blows_at);
}

/* Enemies may, and so may any two of whom a whim has seized one. */
static inline bool mh_may_fight(const Context *cx, int who, int other)
{
    return mh_are_enemies(cx, who, other) ||
           (who != other && mh_on_table(cx) &&
            (mh_model(cx, who)->whim || mh_model(cx, other)->whim));
}

static inline bool mh_is_standing(const Context *cx, int who)
{
    return mh_fighter(cx, who)->status == STANDING;
}

/* Out of the fight, whether out of action or routed. */
static inline bool mh_is_out(const Context *cx, int who)
{
    return mh_fighter(cx, who)->status >= OUT;
}

/* He is in the battle only if a spell brings him, and no member of the warband. */
static inline bool mh_is_summoned(const Context *cx, int who)
{
    return mh_warrior(cx, who)->summoner != NOBODY;
}

/* To follow "is". */
static inline const char *mh_how_out(const Context *cx, int who)
{
    if (mh_fighter(cx, who)->status == OUT)
        return "out of action";
    return mh_is_summoned(cx, who) ? "not in play" : "routed";
}

static inline bool mh_is_first_round(Onset onset)
{
    return onset != ONSET_NONE && onset != ONSET_CHARGED_AGAIN;
}

static inline bool mh_has_charged(Onset onset)
{
    return onset == ONSET_CHARGED || onset == ONSET_DIVED;
}

static inline bool mh_was_charged(Onset onset)
{
    return onset == ONSET_WAS_CHARGED || onset == ONSET_CHARGED_AGAIN;
}

static inline const Side *mh_active_side(const Context *cx)
{
    return &cx->setup->sides[mh_fight(cx)->side];
}

static inline Phase mh_opening_phase(const Context *cx)
{
    return mh_on_table(cx) ? PHASE_ROUT : PHASE_RECOVERY;
}

static inline void mh_enter(const Context *cx, Phase phase)
{
    /* The GM can end the fight while a step waits for an answer. */
    if (mh_fight(cx)->phase == PHASE_OVER)
        return;
    mh_fight(cx)->phase = (uint8_t)phase;
    mh_fight(cx)->next = 0;
}

/* renumber.c */

void mh_renumber(Context *cx, const Setup *before);

#endif
