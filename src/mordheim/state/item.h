/* A weapon, a piece of armour or gear, a skill or a spell: its figures, beside its rows. */
#ifndef MORDHEIM_STATE_ITEM_H
#define MORDHEIM_STATE_ITEM_H

#include "mordheim/state/vocabulary.h"

typedef enum ItemKind {
    MELEE_WEAPON,
    MISSILE_WEAPON,
    ARMOUR,
    OTHER_GEAR,
    SKILL,
    SPELL,
    ITEM_KINDS
} ItemKind;

/* How its rows come to him, where that is not just by his having it. */
typedef enum Use {
    USED_PLAINLY,
    USED_AS_VIAL,   /* on one weapon */
    USED_AS_DRUG,   /* unless he is Undead or Possessed */
    USED_AS_PROFILE /* unless a roster lists it, whose profile has it in already */
} Use;

typedef struct Spell Spell;

typedef struct Item {
    const char *name;
    ItemKind kind;
    const Definition *definition;
    int cost;              /* in gold crowns, before any dice */
    const char *cost_dice; /* what a trader rolls on top of that, as in "3D6"; or NULL */
    int rare;              /* the 2D6 needed to find it, or 0 where it is common */
    int strength;          /* melee: added to his own. Missile or spell: its own, or 0 for his */
    int save_modifier;     /* with BLACKPOWDER it is the whole of it, whatever the Strength */
    int attacks;           /* added to his own */
    int save;              /* armour's: 6 for 6+ */
    int range;             /* in hundredths of an inch */
    int difficulty;        /* a spell's */
    const Spell *spell;
    Use use;
    const struct Item *coats;   /* of a vial that is meant for one weapon */
    const struct Item *coating; /* of a weapon that a vial has gone on */
    const char *hates;          /* whom, in a roster's words */
    const char *list;           /* of a spell, or a skill that can be learnt; or NULL */
} Item;

/* For the fixed traits, which are the thing's own whoever has it. */
static inline bool mh_does(const Item *item, MordheimSubject trait)
{
    return definition_has(item->definition, (int)trait);
}

#endif
