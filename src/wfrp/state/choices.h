/* What a fighter can be asked, and the answers that he can give. */
#ifndef WFRP_STATE_CHOICES_H
#define WFRP_STATE_CHOICES_H

#include "engine/question.h"

typedef enum Verb {
    NO_VERB,
    VERB_ATTACK,
    VERB_SWIFT_ATTACK,
    VERB_ALL_OUT_ATTACK,
    VERB_GUARDED_ATTACK,
    VERB_CHARGE,
    VERB_CAST,
    VERB_AIM,
    VERB_FEINT,
    VERB_MANEUVER,
    VERB_PARRYING_STANCE,
    VERB_DEFENSIVE_STANCE,
    VERB_MOVE,
    VERB_RUN,
    VERB_DISENGAGE,
    VERB_JUMP,
    VERB_READY,
    VERB_RELOAD,
    VERB_STAND,
    VERB_MOUNT,
    VERB_DISMOUNT,
    VERB_USE,
    VERB_FRENZY,
    VERB_DRINK,
    VERB_SQUEEZE,
    VERB_BREAK_FREE,
    VERB_RELEASE,
    VERB_SURRENDER,
    VERB_DELAY,
    VERB_FLEE,
    VERB_FORTUNE,
    VERB_END,
    /* Answers that are no actions. */
    VERB_PARRY,
    VERB_DODGE,
    VERB_NO,
    VERBS
} Verb;

enum { FREE_ACTION, HALF_ACTION, FULL_ACTION };

typedef struct VerbKind {
    const char *name; /* as it is typed */
    const char *rule;
    int halves;        /* the least that it can cost, talents aside */
    const char *usage; /* what follows the name */
} VerbKind;

/* turn.one-attack: the actions with "attack" in their names. */
static inline bool is_attack(int verb)
{
    return verb >= VERB_ATTACK && verb <= VERB_CHARGE;
}

/*
 * In a Choice, `target` and `further` hold a fighter's index plus one, and `x` and `y` a square
 * from 1. `option` is an item, spell or skill plus one, or a FortuneUse. `amount` is the casting
 * dice, a skill's difficulty or the yards of a move or jump; `z` is a skill's stated cost plus one.
 */
enum {
    TO_STUN = 1 << 0,
    TO_DISARM = 1 << 1,
    AS_SPEAR = 1 << 2,
    KEEPING_A_PARRY = 1 << 3,
    CHANNELLED = 1 << 4,
    WITH_INGREDIENT = 1 << 5,
    FOLLOWING = 1 << 6,
    IN_OFF_HAND = 1 << 7,
    AWAY = 1 << 8,
    UNTIL_ADJACENT = 1 << 9,
    BY_ORDERS = 1 << 10, /* so the orders pick each further target too */
    UPWARDS = 1 << 11,   /* he goes aloft, or stays there */
    DOWNWARDS = 1 << 12,
    ACROSS = 1 << 13, /* a leap of so many yards, in the mind */
    TO_GRAPPLE = 1 << 14,
    WITH_DARK_MAGIC = 1 << 15,
    ALL_MANNERS = (1 << 16) - 1,
    IN_PLACE_OF_DAMAGE = TO_STUN | TO_DISARM | TO_GRAPPLE
};

typedef enum FortuneUse {
    FOR_REROLL,
    FOR_PARRY,
    FOR_DODGE,
    FOR_HALF_ACTION,
    FOR_INITIATIVE,
    FORTUNE_USES
} FortuneUse;

/* The actions that may give free attacks, and so take several steps. */
static inline bool is_a_move(int verb)
{
    return verb == VERB_CHARGE || (verb >= VERB_MOVE && verb <= VERB_JUMP) || verb == VERB_FLEE;
}

/* How many times M, in squares, it covers. */
static inline int paces_in(int verb)
{
    return verb == VERB_RUN ? 3 : 1 + (verb == VERB_CHARGE);
}

static inline bool is_jump_down(const Choice *choice)
{
    return choice->verb == VERB_JUMP && !choice->x && !(choice->flags & ACROSS);
}

static inline int target_of(const Choice *choice)
{
    return choice->target - 1;
}

/* A macro, since a function's result is built aside and then copied, which stalls the processor. */
#define choice_of(what, who, whom) \
    ((Choice){.verb = (int16_t)(what), .actor = (int16_t)(who), .target = (int16_t)((whom) + 1)})

typedef enum QuestionId {
    ASK_ACTION,
    ASK_DEFENCE, /* about: the attacker, his item or spell, and the verb and manner of his attack */
    ASK_FORTUNE, /* about: the kind of roll that failed, and the number that it needed */
    ASK_DELAYED,
    ASK_TARGET, /* for the next blow or missile, when the one named has fallen */
    QUESTIONS
} QuestionId;

#endif
