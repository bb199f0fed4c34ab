/* What a spell or prayer does, beside its Item's difficulty, range and Strength. */
#ifndef MORDHEIM_STATE_SPELL_H
#define MORDHEIM_STATE_SPELL_H

#include "mordheim/state/item.h"

/* Whom it is cast on. With no range, the last three reach those in melee with the caster. */
typedef enum Affects {
    AFFECTS_NOBODY, /* Fray only announces it */
    AFFECTS_CASTER,
    AFFECTS_FRIEND,
    AFFECTS_ANYBODY,
    AFFECTS_ENEMY,
    AFFECTS_ENEMY_IN_SIGHT,
    AFFECTS_NEAREST_ENEMY,
    AFFECTS_FIRST_IN_PATH,
    AFFECTS_ALL_ENEMIES,
    AFFECTS_ALL_OTHERS,
    AFFECTS_ALL,
    AFFECTS_KINDS
} Affects;

/* What rows and hits cannot say. Those up to DEED_ROUSE are done to each whom the spell reaches. */
typedef enum Deed {
    DEED_WOUND,
    DEED_DRAIN,
    DEED_INJURE,
    DEED_STUN,
    DEED_HEAL,
    DEED_FLEE,
    DEED_PUSH,
    DEED_LURE,
    DEED_BOON,
    DEED_RAISE,
    DEED_MARCH,
    DEED_ROUSE,
    DEED_FLY,
    DEED_CHARGE,
    DEED_SLIP_AWAY,
    DEED_RECOIL,
    DEEDS
} Deed;

/* What ends its effect, beside the rounds that it lasts. */
typedef enum Until {
    UNTIL_ITS_TIME,
    UNTIL_NEXT_TURN,
    UNTIL_NEXT_SHOOTING,
    UNTIL_DOWN,
    UNTIL_WOUNDED,
    UNTIL_LEADERSHIP_FAILS,
    UNTIL_LEADERSHIP_HOLDS,
    UNTIL_IT_FADES,
    UNTIL_KINDS
} Until;

typedef enum Resisting {
    NO_RESISTING,
    BY_STRENGTH,
    BY_TOUGHNESS,
    BY_LEADERSHIP,
    BY_COURAGE, /* Leadership, which one who is immune to fear need not test */
    RESISTING_KINDS
} Resisting;

/* Where it cannot be cast. */
typedef enum Barred { NOWHERE, WHILE_IN_MELEE, AT_ONE_IN_MELEE, BARRED_KINDS } Barred;

enum { BOONS = STAT_LD - STAT_M + 1 };

struct Spell {
    Affects affects;
    unsigned deeds;
    int hits, hit_dice, hit_die; /* so many, plus so many dice of so many sides */
    int splash, splash_strength; /* one hit on all others within so many inches of its target */
    bool is_prayer, no_save, rolls_to_hit, splits, once;
    bool has_effect, effect_on_caster;
    Tags only, spares, harder_on;
    const Node *summons; /* the type of which it brings D3 before the battle; or NULL */
    const Item *harder;  /* as it hits those: at +2 Strength */
    Resisting test;
    Barred barred;
    Until until;
    const Definition *memory;       /* the caster's mark: it is used, or there is one to raise */
    const Definition *boons[BOONS]; /* by characteristic, but for W */
};

static inline bool mh_spell_does(const Item *item, Deed deed)
{
    return (item->spell->deeds >> deed & 1U) != 0;
}

static inline bool mh_spell_hits(const Item *item)
{
    return item->strength > 0;
}

static inline bool mh_is_area(const Item *item)
{
    return item->spell->affects >= AFFECTS_ALL_ENEMIES;
}

static inline bool mh_is_at_one_enemy(const Item *item)
{
    return item->spell->affects >= AFFECTS_ENEMY && !mh_is_area(item);
}

/* The caster's own move is what it is cast at. */
static inline bool mh_moves_caster(const Item *item)
{
    return mh_spell_does(item, DEED_FLY) || mh_spell_does(item, DEED_CHARGE);
}

#endif
