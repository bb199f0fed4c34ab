/* Mordheim's part of the setup: all that never changes about the warriors and the ground. */
#ifndef MORDHEIM_STATE_MUSTER_H
#define MORDHEIM_STATE_MUSTER_H

#include "engine/orders.h"
#include "mordheim/state/item.h"
#include "mordheim/state/needs.h"
#include "mordheim/state/rules.h"
#include "mordheim/table/deploy.h"

enum { CHARACTERISTICS = STAT_LD - STAT_M + 1 };
enum { NO_SAVE = 7, MAX_STRENGTH = 10, MAX_MISSILES = 4, MAX_SHOTS = 4, MAX_SPELLS = 12 };

/* How he came to be in melee in this round. */
typedef enum Onset {
    ONSET_NONE,
    ONSET_CHARGED,
    ONSET_DIVED,
    ONSET_WAS_CHARGED,
    ONSET_MET,           /* a first round with no charge */
    ONSET_CHARGED_AGAIN, /* he was in melee already, so it is no first round of his */
    ONSETS
} Onset;

/* His extra attacks, such as horns, are numbered on from his hands. */
enum { MAIN_HAND, OFF_HAND, HANDS, MAX_EXTRAS = 4 };

/* How he fights in a round. */
typedef struct Poise {
    uint8_t rank, stood_up_rank; /* higher ranks strike earlier */
    uint8_t attacks[HANDS];
    uint8_t frenzy_attacks; /* more for the main hand while he is frenzied */
    bool strikes_first, strikes_last;
    bool parries;
} Poise;

/* His attacks, as far as they can strike at different times. A riposte is at one who charged him.
 */
typedef enum Part { MAIN_PART, OFF_PART, RIPOSTE, PARTS } Part;

typedef struct Timing {
    uint8_t ranks[2][PARTS]; /* as a rule, and when he has just stood up */
    uint8_t ripostes, riposte_hand;
} Timing;

enum { MAX_ARSENAL = 8 };

/* What the orders go by, in parts of this: see actions/estimates.h. */
enum { CERTAIN = 1000 };

/* The wounds to expect of one hit. */
typedef struct HitWorth {
    uint16_t plain, of_a_six;
} HitWorth;

typedef struct SpellWorth SpellWorth;

typedef struct Expectations {
    const HitWorth *missiles[MAX_MISSILES]; /* each by target */
    const SpellWorth *spells[MAX_SPELLS];
    uint16_t casts[MAX_SPELLS];
    uint16_t climbs[2], jumps; /* one test: down, and up */
} Expectations;

/* His standing orders. */
typedef enum Climbing {
    CLIMBS_BY_RISK,
    CLIMBS_SAFE,
    CLIMBS_STANDARD,
    CLIMBS_RECKLESS,
    CLIMBS_NEVER
} Climbing;

/* The actions that `turn` can list, as bits. */
typedef enum TurnAction {
    MAY_CHARGE,
    MAY_MOVE,
    MAY_RUN,
    MAY_CLIMB,
    MAY_JUMP,
    MAY_HIDE,
    MAY_SHOOT,
    MAY_CAST,
    TURN_ACTIONS
} TurnAction;

typedef struct Weights Weights;
typedef struct Reckoning Reckoning;

typedef struct Orders {
    TargetOrder target;
    bool parries;
    Proviso parries_if;
    bool defence_given;
    unsigned turn; /* the TurnActions that he takes; all of them where `turn` is left out */
    bool turn_given;
    Climbing climbing;
    PlayStyle style;
    const Weights *weights;
} Orders;

typedef struct Enlistment Enlistment;

typedef struct Warrior {
    int side;
    int profile[CHARACTERISTICS]; /* as printed: rules read it through stats.h */
    int save, missile_save;       /* needed before any modifier */
    int shield_worth;             /* what the one that he holds adds to his save */
    int brace_exposes;            /* the same, where he lays it aside for a brace */
    int most_attacks;
    bool has_poises; /* nothing but his onset changes how he fights, so these are kept */
    Poise poises[ONSETS];
    bool strikes_in_parts; /* they may have ranks of their own */
    bool may_be_disarmed;  /* by a critical hit, a misfire, or leaving the saddle with a lance */
    const Item *weapons[2][HANDS]; /* that he strikes with: later, and in a first round */
    const Needs *needs[ONSETS];    /* of his blows, by target and then hand; or NULL */
    const Item *extras[MAX_EXTRAS];
    Orders orders;
    Expectations expects;

    int summoner; /* whose spell may bring him; or NOBODY */
    int extra_count;
    int move_dice; /* the D6s that he rolls for his Movement each turn, or 0 */
    const Item *main_weapon;
    const Item *off_hand;         /* a weapon, shield or buckler; or NULL */
    const Definition *third_hand; /* a buckler in an extra arm; or NULL */
    const Item *pistol;           /* used in a first round; or NULL */
    Timing timings[ONSETS];       /* kept with his poises */
    bool brace;                   /* of that pistol */
    bool is_encumbered;           /* his main weapon bars every other */
    int arsenal_count;
    const Item *arsenal[MAX_ARSENAL]; /* to be disarmed of: what he holds, then his spares */
    const Item *bare_hands;
    const Item *missiles[MAX_MISSILES]; /* each kind once */
    int missile_copies[MAX_MISSILES];   /* 2 for a brace */
    int missile_count;
    int spell_count;
    const Item *spells[MAX_SPELLS];
    const Item *armour_worn; /* a piece that bars his spells, or NULL */
    const Item **items;      /* all that he has, as listed */
    int item_count;
    int listed_count;           /* those after so many came with his type */
    const Enlistment *enlisted; /* NULL where his entry has no type, warband or rank */

    struct {
        int wounds, status;
        bool stood_up;
        bool late; /* the GM added him in mid-fight */
        const Field **conditions;
        int condition_count;
    } start;
} Warrior;

typedef enum TableKind { NO_TABLE, MODELLED_TABLE, PHYSICAL_TABLE } TableKind;

/* Those that rules in C ask about, interned. */
typedef struct KnownTags {
    const char *hero, *hired_sword, *orc, *goblin, *indoors, *undead;
} KnownTags;

typedef struct Muster {
    Rules rules;
    TableKind ground;
    const Table *table; /* with MODELLED_TABLE */
    int first_side;     /* who takes round 1, or NOBODY where it is rolled for */
    int count;
    SideSet may_be_led, may_be_stupid, may_be_frenzied; /* by the rows of somebody of the side */
    bool has_fear;                                      /* somebody may cause it */
    bool may_stall;         /* somebody cannot wound one of his enemies */
    bool rolls_for_targets; /* somebody has the order `target: random` */
    bool keeps_every_die;   /* orders or rows look at how the fight stands, so no shortcut holds */
    bool has_point_blank;   /* somebody has a missile weapon that shoots in melee */
    bool has_summoned;
    bool has_whims, winds_down; /* somebody needs that phase */
    KnownTags tags;
    bool has_bouts;
    SideSet may_cast;
    bool is_too_wide; /* a spell has more dice than the exact solver can try */
    bool has_upkeep, has_spines, minds_wounds; /* somebody needs that to be looked at */
    const Definition *doses[3], *netted;       /* effects that rules in C put on */
    int blow_count;
    size_t models_at, blows_at, warbands_at; /* where those regions start in a state */
    Deployment *deployments; /* on a modelled table: one for each team that may be at the top */
    int deployment_count;
    bool is_enemy[MAX_SIDES][MAX_FIGHTERS]; /* of the side, in the form that a Crowd takes */
    const Reckoning *reckoning; /* for the orders on a modelled table, unless all of them rush */
    Warrior *warriors;
} Muster;

static inline const Muster *mh_muster(const Context *cx)
{
    return cx->own;
}

static inline const Rules *mh_rules(const Context *cx)
{
    return &mh_muster(cx)->rules;
}

static inline const Warrior *mh_warrior(const Context *cx, int who)
{
    return &mh_muster(cx)->warriors[who];
}

static inline const char *mh_name(const Context *cx, int who)
{
    return cx->setup->fighters[who].name;
}

static inline bool mh_on_table(const Context *cx)
{
    return mh_muster(cx)->ground != NO_TABLE;
}

static inline bool mh_is_physical(const Context *cx)
{
    return mh_muster(cx)->ground == PHYSICAL_TABLE;
}

/* His own warband. Its allies are no enemies of his, but neither are they his friends. */
static inline const Side *mh_side_of(const Context *cx, int who)
{
    return &cx->setup->sides[mh_warrior(cx, who)->side];
}

static inline bool mh_are_enemies(const Context *cx, int who, int other)
{
    return are_enemies(cx->setup, who, other);
}

#endif
