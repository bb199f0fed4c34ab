/* The rolls, stats, traits and circumstances that WFRP's rows can name. */
#ifndef WFRP_STATE_VOCABULARY_H
#define WFRP_STATE_VOCABULARY_H

#include "engine/rows/apply.h"
#include "wfrp/state/gear.h"

typedef enum WfrpSubject {
    STAT_WS = FIRST_SUBJECT, /* and each further Characteristic, in its order */
    STAT_ARMOUR = STAT_WS + CHARACTERISTICS,
    STAT_PIERCING,
    STAT_RELOAD,
    STAT_FLYING,
    STAT_LEAP,
    STAT_NIGHT_SIGHT,
    STAT_CASTING_PENALTY,
    STAT_RETREAT,
    STAT_FORTUNE,

    TO_HIT,
    TO_DAMAGE,
    TO_CRITICAL,
    TO_DEFEND,
    TO_PARRY,
    TO_DODGE,
    TO_CAST,
    TO_GO_FIRST,
    ALL_TESTS,
    TEST_ANY,
    TEST_WS, /* and one for each further percentage */
    TEST_FEAR = TEST_WS + FEL + 1,
    TEST_CHANNEL,
    TEST_STUN,
    TEST_TERROR,
    TEST_NERVE,
    TEST_HEAL,
    TEST_MAGIC,
    TEST_ESCAPE,

    HAS_IMPACT,
    IS_UNRELIABLE,
    EITHER_HAND,
    STRIKES_TO_STUN,
    MAY_DISARM,
    LIGHTNING_PARRY,
    QUICK_DRAW,
    QUICK_JUMP,
    CAN_HOVER,
    CAN_FLY,
    MAY_FRENZY,
    IS_FRIGHTENING,
    IS_TERRIFYING,
    IS_UNSETTLING,
    STANDS_HIS_GROUND,
    CANNOT_BE_STUNNED,
    IS_SURGEON,

    HAS_DARK_MAGIC,
    IS_UNTAUGHT,
    IS_SILENCED,
    LIES_HELPLESS,
    HAS_SIXTH_SENSE,
    REGENERATES,
    HAS_SCALES,
    IS_STURDY,
    TWO_HANDS,
    FOR_A_RIDER,
    IS_NATURAL,
    IS_UNARMED,
    IS_SHIELD,
    FOR_THE_OFF_HAND,
    IS_PISTOL,
    OR_AS_SPEAR,
    SNARES,
    DOES_NO_DAMAGE,
    IS_SHRAPNEL,
    IS_EXPERIMENTAL,
    SUBJECTS
} WfrpSubject;

typedef enum WfrpCircumstance {
    IN_MELEE,
    IN_SHOOTING,
    BY_SPELL,
    WITH_OFF_HAND,
    AFTER_AIMING,
    USED_AS_SPEAR,
    AT_LONG_RANGE,
    IN_A_GRAPPLE,
    WHEN_CHARGING,
    WHEN_CHARGED,
    IN_FIRST_ROUND,
    WHEN_TIRED,
    WHEN_ENGAGED,
    WHEN_MOUNTED,
    WHEN_OFF_GUARD,
    WHEN_ALOFT,
    IN_COVER,
    IN_THE_DARK,
    WHEN_UNARMOURED,
    WITH_MAG_2, /* and one for each further point */
    WITH_MAG_5 = WITH_MAG_2 + 3,
    CIRCUMSTANCES
} WfrpCircumstance;

typedef enum WfrpSection {
    SECTION_WEAPONS,
    SECTION_ARMOUR,
    SECTION_SPELLS,
    SECTION_SKILLS,
    SECTION_TALENTS,
    SECTION_QUALITIES,
    SECTIONS
} WfrpSection;

extern const Section WFRP_SECTIONS[SECTIONS];
extern const Data WFRP2E_DATA;

static inline bool is_under(const Definition *definition, WfrpSection section)
{
    return definition->section == &WFRP_SECTIONS[section];
}

static inline int stat_of(Characteristic characteristic)
{
    return STAT_WS + (int)characteristic;
}

static inline int test_of(Characteristic characteristic)
{
    return TEST_WS + (int)characteristic;
}

#endif
