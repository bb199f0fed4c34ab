/* What the keys of a weapon, armour, a spell or a skill come to. data/wfrp2e/ lists them. */
#ifndef WFRP_STATE_GEAR_H
#define WFRP_STATE_GEAR_H

#include "engine/roll.h"
#include "engine/rows/row.h"
#include "engine/rows/rulebook.h"

typedef enum Characteristic {
    WS,
    BS,
    S,
    T,
    AG,
    INT,
    WP,
    FEL,
    ATTACKS,
    WOUNDS,
    SB,
    TB,
    MOVEMENT,
    MAG,
    INSANITY,
    FATE,
    CHARACTERISTICS
} Characteristic;

/* Armour has a number for each of the first six. LOCATIONS also stands for no place as yet. */
typedef enum Location {
    HEAD,
    RIGHT_ARM,
    LEFT_ARM,
    BODY,
    RIGHT_LEG,
    LEFT_LEG,
    LOCATIONS,
    RIGHT_WING,
    LEFT_WING,
    RIGHT_FORELEG,
    LEFT_FORELEG,
    RIGHT_HIND_LEG,
    LEFT_HIND_LEG,
    PARTS
} Location;

/* A wing or a foreleg has the armour that is printed for the arms. */
static inline Location armoured_as(Location part)
{
    if (part <= LOCATIONS)
        return part;
    return (Location)((part < RIGHT_HIND_LEG ? RIGHT_ARM : RIGHT_LEG) + (part - RIGHT_WING) % 2);
}

typedef enum Body {
    HUMANOID,
    WINGED_HUMANOID,
    FOUR_LEGGED,
    CENTAUR,
    WINGED_FOUR_LEGGED,
    BIRD,
    BODIES
} Body;

enum { FACES_A_BAND = 5 };

extern const char *const wfrp_characteristic_names[CHARACTERISTICS + 1];
extern const char *const wfrp_location_names[PARTS];
extern const char *const wfrp_body_names[BODIES];
extern const uint8_t wfrp_locations_by_fives[BODIES][D100 / FACES_A_BAND];

/* What rows make of one fighter's attacks with one weapon, where that cannot change. */
typedef struct Folded {
    bool holds;
    bool is_unreliable, suits_either_hand;
    bool has_impact[2]; /* fresh, and tired */
    int hit[2];         /* without an aim, and with one */
    int damage, critical, piercing;
    int against[2]; /* added to a parry, and to a dodge */
} Folded;

typedef struct Weapon {
    const char *name;
    const Definition *definition;
    bool adds_sb;
    /* Its fixed traits. */
    bool takes_two_hands, needs_mount, is_natural, is_unarmed, is_shield, is_for_off_hand,
        is_pistol;
    bool serves_as_spear, snares, does_no_damage, is_shrapnel, is_experimental;
    int damage;
    int short_range, long_range; /* yards; 0 for a melee weapon */
    int reload;                  /* half actions */
    int magazine;                /* shots between reloads, where more than one */
    int area;                    /* the yards round its target that a hit also covers */
    const char *ammunition;      /* what it shoots, or NULL where it is thrown */
    /* The rest belongs to one fighter's own copy. */
    const char *kind;   /* its definition's name, where `name` is "axe" */
    const char *phrase; /* "an axe" */
    int make;           /* +5 for best, -5 for poor */
    int slot;           /* of a missile weapon, in FighterState.reload */
    int supply; /* its place in the warrior's `supplies` plus one, or 0 if it is not counted */
    const Definition *conjured_by; /* the spell without which he does not have it, or NULL */
    Folded folded;
} Weapon;

static inline bool is_missile(const Weapon *weapon)
{
    return weapon->long_range > 0;
}

/* Layers add up; two pieces of one layer do not. */
typedef enum Layer { LEATHER, MAIL, PLATE, LAYERS } Layer;

typedef struct Armour {
    const char *name;
    unsigned covers; /* a bit for each Location */
    int points[LAYERS];
    int agility, movement; /* penalties, as positive numbers */
} Armour;

typedef struct Skill {
    const char *name;
    const Definition *definition;
    Characteristic characteristic;
    bool advanced;
    int halves;
} Skill;

/* The rules know these, so they come first in a list of skills. */
enum { DODGE_BLOW, HEAL, CHANNELLING };

typedef struct Skills {
    const Skill *items;
    int count;
} Skills;

#endif
