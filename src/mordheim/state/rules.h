/* The switches between the house rules and the book, and the list of rule ids. */
#ifndef MORDHEIM_STATE_RULES_H
#define MORDHEIM_STATE_RULES_H

#include "engine/game.h"

typedef enum MordheimSwitch {
    SWITCH_CLIMBING,
    SWITCH_STRIKE_ORDER,
    SWITCH_TIES,
    SWITCH_PARRY,
    SWITCH_PARRY_SIXES,
    SWITCH_PARRY_STRENGTH,
    SWITCH_PARRY_REROLL,
    SWITCH_LEVEL_HEIGHT,
    SWITCH_UNOCCUPIED,
    SWITCH_RECKLESS_CHARGE,
    SWITCH_RECKLESS_TESTS,
    SWITCH_OFFHAND_TO_HIT,
    SWITCH_SHIELD_BONUS,
    SWITCH_SAVE_MODIFIER_FROM,
    SWITCH_MELEE_ORDER,
    SWITCH_CRITICAL_HITS,
    SWITCH_MISFIRES,
    SWITCH_ESCAPING,
    SWITCH_DEFAULT_STYLE,
    SWITCHES
} MordheimSwitch;

/* The switches as the rules read them. */
typedef struct Rules {
    bool climbing_modes;
    bool strike_tiers;
    bool roll_off;
    bool parry_adds_ws;
    bool parry_sixes;
    bool parry_strength;
    bool any_enemy_bars;
    bool reckless_charge;
    bool tests_round_down;
    bool by_combats;
    bool criticals_by_weapon;
    bool misfires;
    bool escaping;
    int level_height;
    int offhand_penalty;
    int shield_bonus;
    int save_modifier_from;
} Rules;

enum { RULES = 64 };

extern const Switch MH_SWITCHES[SWITCHES];
extern const Rule MH_RULES[RULES];

Rules mh_rules_of(const Setup *setup);

#endif
