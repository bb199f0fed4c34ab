/* What bars a choice. The orders ask this too, so it makes no text: commands/refusals.c does. */
#ifndef WFRP_LEGAL_H
#define WFRP_LEGAL_H

#include "wfrp/scenario.h"

typedef enum Bar {
    LEGAL,
    BAR_NO_ACTIONS,
    BAR_ONE_ATTACK,
    BAR_ONE_CAST,
    BAR_ON_THE_DEFENSIVE,
    BAR_HAS_ATTACKED,
    BAR_FRENZIED,
    BAR_NOT_NEAREST,
    BAR_NO_MAP,
    BAR_PRONE,
    BAR_NOT_PRONE,
    BAR_SINGLE_ATTACK,
    BAR_TOO_MANY_TARGETS,
    BAR_NO_TALENT,
    BAR_NO_TARGET,
    BAR_SELF,
    BAR_FRIEND,
    BAR_ENEMY,
    BAR_NOT_FRIEND,
    BAR_GONE,
    BAR_RIDDEN,
    BAR_NOT_ADJACENT,
    BAR_NOT_IN_HAND,
    BAR_NOT_MELEE,
    BAR_NOT_HALBERD,
    BAR_ENGAGED,
    BAR_UNLOADED,
    BAR_RUINED,
    BAR_SLOW_RELOAD,
    BAR_NO_SIGHT,
    BAR_OUT_OF_RANGE,
    BAR_NEEDS_AIM,
    BAR_SCREENED,
    BAR_FULL_COVER,
    BAR_TOO_DARK,
    BAR_NO_SQUARES,
    BAR_NEEDS_SQUARE,
    BAR_THERE_ALREADY,
    BAR_SURROUNDED,
    BAR_TOO_FAR,
    BAR_CANNOT_FLY,
    BAR_ALOFT,
    BAR_NOT_ALOFT,
    BAR_OUT_OF_REACH,
    BAR_TOO_CLOSE,
    BAR_NO_CHARGE,
    BAR_NO_WAY,
    BAR_NO_BETTER_SQUARE,
    BAR_WALL,
    BAR_GAP,
    BAR_OCCUPIED,
    BAR_DIFFICULT,
    BAR_NOT_ENGAGED,
    BAR_ONE_SQUARE,
    BAR_TOO_HIGH,
    BAR_NO_JUMP,
    BAR_TOO_WIDE,
    BAR_IN_HAND,
    BAR_CANNOT_HOLD,
    BAR_NOTHING_TO_READY,
    BAR_LOADED,
    BAR_MOUNTED,
    BAR_NOT_MOUNTED,
    BAR_NO_ROOM,
    BAR_UNTRAINED,
    BAR_NO_MAGIC,
    BAR_TOO_MANY_DICE,
    BAR_IN_STANCE,
    BAR_NOTHING_TO_PARRY_WITH,
    BAR_DELAYED,
    BAR_NO_FORTUNE,
    BAR_NOT_NOW,
    BAR_UNREADY,
    BAR_ALL_OUT,
    BAR_DEFENCE_SPENT,
    BAR_DEFENCE_UNSPENT,
    BAR_OTHER_FOE,
    BAR_NO_STANCE,
    BAR_NO_DODGE_SKILL,
    BAR_LAME,
    BAR_FRIGHTENED,
    BAR_NO_HAND_FREE,
    BAR_HOLDING,
    BAR_HELD,
    BAR_HOLDS_NOBODY,
    BAR_NOT_HELD,
    BAR_CANNOT_GRAPPLE,
    BAR_NO_DRAUGHT,
    BAR_UNHURT,
    BAR_TOO_HURT,
    BAR_NO_CHANNELLING,
    BAR_SILENCED,
    BAR_NOT_SUBJECT,
    BAR_ENTANGLED,
    BAR_NO_AMMUNITION,
    BAR_NOT_CONJURED,
    BAR_NO_BLOW,
    BAR_NOT_HIS_TURN,
    BAR_NOT_ASKED,
    BARS
} Bar;

/* What bars any use of this action, whatever its target. */
Bar wfrp_verb_bar(const Context *cx, int who, Verb verb);

/* What bars its target, square, item or cost, where the verb is allowed. */
Bar wfrp_particulars_bar(const Context *cx, const Choice *choice);

/* Both: what bars this very action, for one who may act now. */
Bar wfrp_bar(const Context *cx, const Choice *choice);

static inline bool wfrp_needs_enemy(const Context *cx, const Choice *choice)
{
    if (choice->verb == VERB_CAST) {
        const Spell *spell = &sheet_of(cx, choice->actor)->spells[choice->option - 1];
        return (is_hostile(spell) || does_damage(spell)) && !is_centred(spell);
    }
    return is_attack(choice->verb) || choice->verb == VERB_FEINT || choice->verb == VERB_MANEUVER;
}

/* What keeps this attack or spell from reaching `whom`. */
Bar wfrp_target_bar(const Context *cx, const Choice *choice, int whom);

/* What bars a move, run, disengage, jump, charge or maneuver from getting there. */
Bar wfrp_ground_bar(const Context *cx, const Choice *choice);
bool wfrp_is_far_enough_to_charge(const Context *cx, int who, int whom);
bool wfrp_may_run(const Context *cx, int who);
Bar wfrp_drink_bar(const Context *cx, int who, int owner);
Bar wfrp_dismount_bar(const Context *cx, int who);
Bar wfrp_shot_line_bar(const Context *cx, int who, const Weapon *weapon, int whom);

/* missile.range, for a shot that nothing else bars. */
Bar wfrp_range_bar(const Context *cx, const Choice *choice, const Weapon *weapon, int whom);

/* `choice` is a parry, a dodge, or Fortune spent on one. */
Bar wfrp_defence_bar(const Context *cx, const Choice *choice, int attacker);
Verb wfrp_defence_in(const Choice *choice);
bool wfrp_has_off_hand_parry(const Context *cx, int who);
bool wfrp_has_parrying_weapon(const Context *cx, int who);

#endif
