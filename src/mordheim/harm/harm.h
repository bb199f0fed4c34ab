/* From a hit to an injury: the same for a blow, a shot, a spell and a fall. */
#ifndef MORDHEIM_HARM_HARM_H
#define MORDHEIM_HARM_HARM_H

#include "mordheim/state/events.h"
#include "mordheim/state/stats.h"

/* An attack, from its roll to hit on. One that is only looked at does not `spend`. */
typedef struct Hit {
    Occasion on;
    const Item *weapon; /* NULL with no attacker: a fall, or the GM's hit */
    int strength;       /* of such a hit; and else what is added to the weapon's */
    bool no_save;
    const Needs *needs; /* where they are kept, or NULL */
} Hit;

/* `so` says at least whether it is a blow, a shot or a spell. */
static inline Hit mh_hit_with(const Item *weapon, int attacker, int target, uint64_t so)
{
    return (Hit){{attacker, target, weapon->definition, so}, weapon};
}

static inline Hit mh_hit_from_nowhere(int target, int strength, bool no_save)
{
    return (Hit){{NOBODY, target, .spends = true}, NULL, strength, no_save};
}

static inline Hit mh_in_earnest(Hit hit)
{
    hit.on.spends = true;
    return hit;
}

static inline bool mh_is_blow(const Hit *hit)
{
    return (hit->on.so & CIRCUMSTANCE(IN_MELEE)) != 0;
}

/* Whether a row of either fighter tells a 6 to hit from any other hit. */
static inline bool mh_six_matters(const Context *cx, int attacker, int target)
{
    return rows_ask_about(cx->setup, attacker, CIRCUMSTANCE(ON_SIX_TO_HIT)) ||
           rows_ask_about(cx->setup, target, CIRCUMSTANCE(ON_SIX_TO_HIT));
}

/* wound.c */

int mh_strength_of(const Context *cx, const Hit *hit, Telling telling);

/* wound.roll: the face needed, or CANNOT_WOUND. */
int mh_to_wound(const Context *cx, const Hit *hit);

/* The same, and wound.critical: from which face it is one, if he has his yet to score. */
WoundRoll mh_wound_roll(const Context *cx, const Hit *hit);

/* The roll to wound alone: whether it would come to a save. */
bool mh_wounds(Context *cx, const Hit *hit);

/* save.armour: the face needed; NO_SAVE is none. */
int mh_save_needed(const Context *cx, const Hit *hit);

/* What follows from a critical hit of the charts by weapon, beside its wounds. */
typedef enum Sequel {
    NO_SEQUEL,
    RICOCHETS,
    STAGGERS,
    PASSES_HELMET,
    DISARMS,
    PUTS_OUT,
    GIVES_AN_ATTACK,
    FLOORS,
    DRIVES_BACK
} Sequel;

typedef struct Harm {
    int wounds;
    int injury_bonus;
    uint8_t sequel;
    bool glanced; /* it failed its roll to wound */
} Harm;

/* By a dodge or a charm, before it can do anything. */
bool mh_is_evaded(Context *cx, const Hit *hit);

/* What gets through evasion, the roll to wound, armour and wards. */
Harm mh_harm_of(Context *cx, const Hit *hit);

/* All of that, and the injury dice. The worst die waits in his `injury`. */
Harm mh_resolve_hit(Context *cx, const Hit *hit);

/* criticals.c */

typedef enum Saves { ONE_SAVE, A_SAVE_EACH, PAST_ARMOUR } Saves;

typedef struct Critical {
    const char *told;
    int wounds;
    Saves saves;
    int injury_bonus;
    Sequel sequel;
} Critical;

/* wound.critical: it is his one for the round. */
const Critical *mh_roll_critical(Context *cx, const Hit *hit);

/* All but a further attack, which is for the melee to make. It holds even if the wound is saved. */
void mh_follow_critical(Context *cx, const Hit *hit, Sequel sequel);

/* injury.c */

/* melee.downed: he is down, and not by this attacker alone in this round. */
static inline bool mh_is_at_mercy(const Context *cx, int target, int attacker)
{
    return !mh_is_standing(cx, target) &&
           !(mh_muster(cx)->has_bouts && mh_bout(cx, target)->felled_by == attacker + 1 &&
             !mh_bout(cx, target)->felled_by_many);
}

/* He is out of action as the step ends. The first to see to that has the credit. */
static inline void mh_doom(const Context *cx, int who, int attacker)
{
    if (is_told(cx) && mh_fighter(cx, who)->injury != OUT)
        mh_fall_of(cx, who)->felled_by = (uint8_t)(attacker + 1);
    mh_fighter(cx, who)->injury = OUT;
}

/* He is going out of action with no injury to roll for. */
static inline void mh_spare(const Context *cx, int who)
{
    if (is_told(cx))
        *mh_fall_of(cx, who) = (Fall){.is_unhurt = true};
}

/* Adds a result to those that wait for the hit's victim. */
void mh_injure(const Context *cx, const Hit *hit, Status result);

/* injury.dice: each is read with the weapon and skills of the hit that caused it. */
InjuryRoll mh_injury_roll(const Context *cx, const Hit *hit);

/* One injury die, which the caller applies. */
Status mh_roll_injury(Context *cx, const Hit *hit, int critical_bonus);

/* He has all of his W again. */
void mh_restore_wounds(const Context *cx, int who);

/* injury.dice: takes Wounds from him, and rolls for each from the last on. */
void mh_inflict_wounds(Context *cx, const Hit *hit, Harm harm);

/*
 * injury.result: applies the die that waits for him, if any. True if it laid him low: on a table
 * he may then fall off an edge, so use mh_finish_hits() there.
 */
bool mh_apply_injury(Context *cx, int who);

/* The same for a result that is final. */
void mh_lay_low(Context *cx, int who, Status result);

/* Clears all of him but the status, and takes him off the table. */
void mh_take_out(const Context *cx, int who);

/* He leaves with his routed warband, as hurt as he is. */
void mh_withdraw(const Context *cx, int who);

/* falls.c */

/* Makes the models agree with a state that was set from outside. */
void mh_settle_models(const Context *cx);

/* fall.damage on a table: he is hurt, and neither moves further nor hides in this turn. */
void mh_take_tumble(Context *cx, int who, int height);

/* The same, and he lands there. */
void mh_drop(Context *cx, int who, Point below, int height);
void mh_drop_after_test(Context *cx, int who, Point below, int height);

/* After the hits of a shot, spell or parting blow: injury.result, and then fall.edge. */
void mh_finish_hits(Context *cx, int who);

/* fall.edge, for one who has just been knocked down or stunned. */
void mh_fall_off_edge(Context *cx, int who);

#endif
