/* What never changes in a WFRP fight: the warriors' profiles and gear, their orders and the map. */
#ifndef WFRP_STATE_MUSTER_H
#define WFRP_STATE_MUSTER_H

#include <stdatomic.h>

#include "engine/orders.h"
#include "wfrp/state/choices.h"
#include "wfrp/state/spell.h"
#include "wfrp/state/state.h"
#include "wfrp/state/vocabulary.h"

typedef enum SwitchId {
    SWITCH_CHARGE_FROM_4,
    SWITCH_TIME_PER_SPELL,
    SWITCH_AIM_STANDARD_ONLY,
    SWITCH_CRITICALS,
    SWITCH_SUDDEN_DEATH_AT_5,
    SWITCH_FURY,
    SWITCH_OUTNUMBERING,
    SWITCH_DODGE_NEEDS_SKILL,
    SWITCH_RESET_ON_TURN,
    SWITCH_SAME_FOE,
    SWITCH_GUARDED_ALL,
    SWITCH_OFF_HAND_PARRY,
    SWITCH_FISTS_KNOCK_OUT,
    SWITCH_CURSE_IS_PLAYED,
    SWITCH_DEFAULT_STYLE,
    SWITCHES
} SwitchId;

typedef enum Criticals { BY_TABLES, BY_SUDDEN_DEATH, BY_TAKING_OUT, BY_KNOCKOUT } Criticals;

typedef struct Order {
    Choice choice; /* with no target, the `target` order gives one */
    Proviso proviso;
} Order;

typedef struct OrderList {
    const Order *items;
    int count;
    bool given;
} OrderList;

/* The `option` of an order under `fortune`. */
typedef enum FortuneOrder {
    REROLL_DEFENCE,
    REROLL_ATTACK,
    BUY_DEFENCE,
    FORTUNE_ORDERS
} FortuneOrder;

typedef struct Orders {
    PlayStyle style;
    TargetOrder target;
    OrderList turn, defence, fortune;
    bool has_standing_answers; /* so a player is not asked what the default orders can decide */
    int flee_at;               /* how many of his side must be out; 0 is never */
    int wavers_at;             /* the same, for tests of his morale */
} Orders;

/* One of the actions with which his orders always begin a turn. A list ends with no verb. */
typedef struct Habit {
    uint8_t verb, option;
    uint8_t next_order;
} Habit;

enum { MOST_HABITS = 3 };

enum { MAX_ITEMS = 16, MAX_SPELLS = 60, MAX_MAG = 10, MAX_MOVEMENT = 30, MAX_DRAUGHTS = 99 };
enum { MAX_PERCENTAGE = 200, MAX_BONUS = 40, MAX_ARMOUR = 30 };

/*
 * Who is what to one side. Both are read by a fighter's index plus one, as a square holds it.
 * A foe's number says how many places after its own his team is listed, going round. Among foes
 * who are otherwise alike, the orders take the lowest, so that no side is picked on for being
 * first.
 */
typedef struct Loyalties {
    uint8_t friends[MAX_FIGHTERS + 1];
    uint8_t foes[MAX_FIGHTERS + 1];
} Loyalties;

/* What the orders know of him. orders/reckoning.c works it out, for a fight that has a ground. */
typedef struct Prowess {
    uint8_t *blow, *shot;         /* tenths of a Wound that a hit takes, by the enemy's index */
    int melee, shooting, casting; /* hundredths of a Wound a round, against the average enemy */
    int range;                    /* of his missiles or spells */
} Prowess;

/* Ammunition that is counted: "arrows", or a thrown weapon's own name. */
typedef struct Supply {
    const char *name;
    int count;
} Supply;

typedef struct Warrior {
    int side;
    const Loyalties *loyalties;   /* his side's */
    int profile[CHARACTERISTICS]; /* with what his armour takes off, and rows make of W, IP and FP
                                   */
    int own_wounds;               /* W, without what rows add */
    int armour[LOCATIONS];
    Body body;
    bool locations_alike; /* no outcome depends on where he is hit */
    bool fury;
    bool may_fear; /* any of these: */
    bool dreads[DREADS];
    bool may_regenerate;
    bool keeps_to_fists;
    int draughts;
    Criticals criticals;
    int agility_in_ties; /* as the fight begins, so that the order of play stays as it is */
    Orders orders;
    Habit habits[2][MOST_HABITS + 1]; /* without an aim from his last turn, and with one */
    Weapon items[MAX_ITEMS];          /* the first is what he has with empty hands */
    int item_count;
    Supply supplies[MAX_MISSILE_WEAPONS];
    int supply_count;
    int natural_listed_at; /* the item that his natural weapons stood before, or 0 */
    uint8_t *training;     /* how often he has bought each skill */
    Spell *spells;
    int spell_count;
    uint8_t spell_order[MAX_SPELLS]; /* those worth casting at an enemy, the best first */
    int useful_spells;
    uint8_t help_order[MAX_SPELLS]; /* those worth casting on his own side */
    int helpful_spells;
    Prowess prowess;
    int casting_penalty;
    const char **trappings;
    int trapping_count;
    FighterState start;
    Footing footing;
    int flying_movement; /* 0 where it is not given */
    bool is_latecomer, has_own_square;
    int distance; /* in the mind: the yards from the enemy at which he starts */
    int beside;   /* or else whom he starts with, plus one */
    /* What his own rows add to a parry and a dodge, by his hands, against a folded weapon. */
    int16_t defence_adds[MAX_ITEMS][MAX_ITEMS][2];
} Warrior;

typedef enum Terrain { WALL, OPEN, DIFFICULT, GAP } Terrain;

enum { DIRECTIONS = 8, MAX_MAP_SIDE = 200, YARDS_A_SQUARE = 2 };
enum { MAX_SQUARES = (MAX_MAP_SIDE + 2) * (MAX_MAP_SIDE + 2) };

typedef struct Square {
    uint8_t ground;
    uint8_t height; /* yards */
    uint8_t exits;  /* a bit for each direction in which one can walk on */
    uint8_t reach;  /* and for each in which one can strike */
} Square;

/* The steps from a square to each corner of the map, plus one; 0 where no way leads there. */
enum { LANDMARKS = 4 };
typedef struct Milestone {
    uint16_t steps[LANDMARKS];
} Milestone;

/* Squares are numbered row by row, inside a border of wall. With no map, `squares` is NULL. */
typedef struct Map {
    Square *squares;
    uint16_t *areas; /* for each square: alike where one can walk between them. NULL if all are */
    bool *thickets;  /* for each square: it gives cover. NULL on an open field */
    Milestone *milestones; /* for each square; only on a large map that was drawn */
    /* For each pair of squares of a small map. Whichever thread first looks fills it in. */
    atomic_uchar *sight;
    int width, height, stride, count;
    int squares_between; /* the sides, on the field that `distance` stands for; or else 0 */
    int step[DIRECTIONS];
    int gap_depth;
    bool is_level;         /* there is nowhere to fall */
    bool is_flat_and_open; /* nothing blocks sight */
} Map;

typedef struct GroundRules GroundRules;

typedef struct Muster {
    const GroundRules *ground; /* NULL with no `map` or `distance` */
    Map map;
    Scene scene;  /* at the start */
    int distance; /* between the sides, in the mind */
    bool anyone_tires, anyone_conjures;
    bool anyone_waits;      /* by his orders, for the enemy to come to him */
    bool rows_may_stop_all; /* so that even Fury need not get through */
    int most_taken_off;     /* by rows, from the damage and the critical of one blow */
    const Weapon *improvised;
    Skills skills;
    Warrior warriors[];
} Muster;

static inline const Muster *muster_of(const Context *cx)
{
    return cx->own;
}

static inline const Warrior *warrior_of(const Context *cx, int who)
{
    return &muster_of(cx)->warriors[who];
}

static inline const Map *map_of(const Context *cx)
{
    return &muster_of(cx)->map;
}

static inline bool has_ground(const Context *cx)
{
    return muster_of(cx)->ground != NULL;
}

static inline bool has_map(const Context *cx)
{
    return map_of(cx)->squares != NULL;
}

static inline int switch_of(const Context *cx, SwitchId id)
{
    return cx->setup->switches[id];
}

static inline const Skill *skill_of(const Context *cx, int skill)
{
    return &muster_of(cx)->skills.items[skill];
}

static inline const Side *side_of(const Context *cx, int who)
{
    return &cx->setup->sides[warrior_of(cx, who)->side];
}

static inline const Headcount *headcount_of(const Context *cx, int who)
{
    return &headcounts(cx)[warrior_of(cx, who)->side];
}

static inline const uint8_t *friends_of(const Context *cx, int who)
{
    return warrior_of(cx, who)->loyalties->friends;
}

static inline const uint8_t *foes_of(const Context *cx, int who)
{
    return warrior_of(cx, who)->loyalties->foes;
}

static inline bool may_try_skill(const Context *cx, int who, int skill)
{
    return !skill_of(cx, skill)->advanced || warrior_of(cx, who)->training[skill];
}

static inline const char *name_of(const Context *cx, int who)
{
    return cx->setup->fighters[who].name;
}

static inline int least(int a, int b)
{
    return a < b ? a : b;
}

static inline int most(int a, int b)
{
    return a > b ? a : b;
}

#endif
