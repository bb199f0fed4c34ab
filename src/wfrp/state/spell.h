/* What the keys of a spell come to. data/wfrp2e/spells/ lists them. */
#ifndef WFRP_STATE_SPELL_H
#define WFRP_STATE_SPELL_H

#include "wfrp/state/gear.h"

/* 3, 1d10, Mag, 6 Mag, or a sum of those. */
typedef struct Amount {
    int8_t dice, per_mag, flat;
} Amount;

static inline bool is_any(Amount amount)
{
    return amount.dice || amount.per_mag || amount.flat;
}

typedef enum Affects { AFFECTS_NOBODY, AFFECTS_CASTER, AFFECTS_FRIEND, AFFECTS_ENEMY } Affects;

/* Whose power it draws on, and so what matching dice bring. */
typedef enum Tradition { ARCANE, DIVINE, DARK_ARTS, TRADITIONS } Tradition;

/* What a spell `does` that no row can. */
typedef enum Deed { TREATS, RALLIES, ENRAGES, MAKES_DROP, KNOCKS_DOWN, DEEDS } Deed;

typedef struct Spell {
    const char *name;
    const Definition *definition;
    const char *lore; /* or NULL */
    Tradition tradition;
    int casting_number;
    int time; /* half actions, under `casting_time: per spell` */
    int range;
    int area; /* the yards round its target that it also covers */
    int ingredient;
    bool touch;

    int damage;
    Amount missiles;   /* none where it does no damage */
    Location location; /* LOCATIONS where it is rolled */
    Amount drains;     /* Wounds that neither TB nor armour stops */
    bool feeds_caster; /* he regains what it drains */
    Amount heals;
    Amount stuns; /* rounds */
    unsigned deeds;
    const Definition *conjures; /* a weapon */
    const char *effect;         /* for the GM to apply, or NULL */

    Affects affects;
    bool leaves_effect; /* its rows are put on whom it affects */
    bool is_once;       /* it does nothing to one who is under its effect */
    Amount rounds;      /* in place of `lasts` */
    int resisted_by;    /* a Characteristic plus one, or 0. A pass spares him all but the damage */
    Tags only, except;

    int promise; /* in one fighter's copy: hundredths of a Wound that a try is worth */
} Spell;

static inline bool does_damage(const Spell *spell)
{
    return is_any(spell->missiles);
}

static inline bool takes_wounds(const Spell *spell)
{
    return does_damage(spell) || is_any(spell->drains);
}

static inline bool is_hostile(const Spell *spell)
{
    return spell->affects == AFFECTS_ENEMY;
}

/* Its area lies round the caster, so it needs no target. */
static inline bool is_centred(const Spell *spell)
{
    return spell->area && !spell->range;
}

static inline bool does(const Spell *spell, Deed deed)
{
    return (spell->deeds >> deed & 1U) != 0;
}

#endif
