/*
 * What a hit does. Unless he evades it, it wounds on a roll of Strength against Toughness, and a 6
 * may make it a critical. The armour save and then a ward can stop it.
 */
#include "mordheim/harm/harm.h"
#include "mordheim/rolls/dice_tests.h"
#include "mordheim/rolls/grip.h"

typedef enum Wounding { UNHARMED, WOUNDED, CRITICAL } Wounding;

static Query attackers(const Hit *hit, MordheimSubject subject)
{
    return (Query){hit->on.attacker, (int)subject, &hit->on};
}

static Query victims(const Hit *hit, int subject)
{
    return (Query){hit->on.defender, subject, &hit->on};
}

int mh_strength_of(const Context *cx, const Hit *hit, Telling telling)
{
    int who = hit->on.attacker;
    if (!hit->weapon)
        return hit->strength;
    int strength = hit->weapon->strength;
    if (hit->weapon->kind == MELEE_WEAPON)
        strength += mh_stat_on(cx, who, STAT_S, &hit->on, telling) +
                    (mh_fighter(cx, who)->onset == ONSET_DIVED);
    else if (strength <= 0)
        strength = mh_stat_on(cx, who, STAT_S, &hit->on, telling);
    return mh_clamp(rows_stat(cx, attackers(hit, STAT_STRENGTH), strength + hit->strength, telling),
                    1, MAX_STRENGTH);
}

int mh_to_wound(const Context *cx, const Hit *hit)
{
    bool has_attacker = hit->on.attacker != NOBODY;
    int strength = mh_strength_of(cx, hit, AS_REMARKS);
    if (has_attacker)
        strength = rows_stat(cx, attackers(hit, STAT_WOUNDING_STRENGTH), strength, AS_REMARKS);
    int toughness = mh_stat_on(cx, hit->on.defender, STAT_T, &hit->on, AS_REMARKS);
    remark(cx, "S%d against T%d", strength, toughness);
    int needed =
        strength - toughness <= -4 ? CANNOT_WOUND : mh_clamp(4 - strength + toughness, 2, D6);
    if (!has_attacker)
        return needed;
    needed =
        mh_min(needed, rows_stat(cx, attackers(hit, STAT_HARDEST_WOUND), CANNOT_WOUND, AS_REMARKS));
    return needed == CANNOT_WOUND
               ? needed
               : rows_number(cx, attackers(hit, TO_WOUND), (Number){needed, -1, 2, D6});
}

WoundRoll mh_wound_roll(const Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    int needed = mh_to_wound(cx, hit);
    /* Not where a 6 was needed, and only his first in a round. */
    if (needed >= D6 || attacker == NOBODY || mh_fighter(cx, attacker)->critical_spent ||
        hit->on.so & CIRCUMSTANCE(BY_SPELL) || rows_trait(cx, attackers(hit, NO_CRITICALS)))
        return (WoundRoll){(uint8_t)needed, NO_CRITICAL};
    int lowest = rows_stat(cx, attackers(hit, STAT_CRITICAL_NUMBER), D6, AS_REMARKS);
    return (WoundRoll){(uint8_t)needed, (uint8_t)mh_max(needed + 1, lowest)};
}

static int read_wound(int face, const void *about)
{
    const WoundRoll *roll = about;
    if (face >= roll->critical_from)
        return CRITICAL;
    return face >= roll->needed ? WOUNDED : UNHARMED;
}

static const char *cause_of(const Hit *hit)
{
    return hit->weapon ? hit->weapon->name : NULL;
}

/* With nobody behind a hit, its victim rolls for it. */
static inline Wounding roll_die_to_wound(Context *cx, const Hit *hit, WoundRoll reading)
{
    int roller = hit->on.attacker == NOBODY ? hit->on.defender : hit->on.attacker;
    return (Wounding)roll_for(cx, (Roll){ROLL_WOUND, roller, D6, .test = AT_LEAST,
                                         .needed = reading.needed, .read = read_wound,
                                         .about = &reading});
}

static Wounding wound_by_needs(Context *cx, const Hit *hit)
{
    WoundRoll reading = hit->needs->wound;
    if (mh_fighter(cx, hit->on.attacker)->critical_spent)
        reading.critical_from = NO_CRITICAL;
    return reading.needed == CANNOT_WOUND ? UNHARMED : roll_die_to_wound(cx, hit, reading);
}

static Wounding roll_to_wound(Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    int target = hit->on.defender;
    WoundRoll reading = mh_wound_roll(cx, hit);
    Settled settled = attacker == NOBODY ? BY_THE_DICE : mh_settled(cx, attackers(hit, TO_WOUND));
    if (settled == PASSES) {
        reading.needed = 1;
    } else if (settled == FAILS || reading.needed == CANNOT_WOUND) {
        tell(cx, EVENT_CANNOT_WOUND, attacker, target, .item = cause_of(hit));
        return UNHARMED;
    }
    Wounding result = WOUNDED;
    if (reading.needed > 1 || reading.critical_from != NO_CRITICAL)
        result = roll_die_to_wound(cx, hit, reading);
    if (settled == BY_THE_DICE && attacker != NOBODY &&
        mh_rolls_again(cx, attackers(hit, TO_WOUND), result != UNHARMED))
        result = roll_die_to_wound(cx, hit, reading);
    tell(cx, attacker == NOBODY ? EVENT_IMPACT : EVENT_WOUND, attacker, target,
         .failed = result == UNHARMED, .item = cause_of(hit));
    return result;
}

bool mh_wounds(Context *cx, const Hit *hit)
{
    return roll_to_wound(cx, hit) != UNHARMED;
}

int mh_save_needed(const Context *cx, const Hit *hit)
{
    const Warrior *victim = mh_warrior(cx, hit->on.defender);
    if (hit->no_save)
        return NO_SAVE;
    int armour = mh_is_blow(hit) ? victim->save : victim->missile_save;
    if (victim->brace_exposes && mh_is_blow(hit) && mh_grip(cx, hit->on.defender).is_brace)
        armour += victim->brace_exposes;
    armour = rows_stat(cx, victims(hit, STAT_ARMOUR), armour, AS_REMARKS);
    int modifier = hit->weapon ? hit->weapon->save_modifier : 0;
    int needed = starting_from(cx, armour, armour == NO_SAVE ? "no armour" : "armour");
    /* A blunderbuss has no save modifier of its own, so its Strength counts as any other does. */
    if (modifier == 0 || !mh_does(hit->weapon, BLACKPOWDER))
        needed += because(
            cx, mh_max(0, mh_strength_of(cx, hit, SILENTLY) - mh_rules(cx)->save_modifier_from + 1),
            "Strength");
    needed += because(cx, modifier, cause_of(hit));
    return rows_number(cx, victims(hit, TO_SAVE), (Number){needed, -1, 2, NO_SAVE});
}

static bool armour_saves(Context *cx, const Hit *hit)
{
    int target = hit->on.defender;
    Settled settled = hit->no_save ? BY_THE_DICE : mh_settled(cx, victims(hit, TO_SAVE));
    bool saved = settled == PASSES;
    if (settled == BY_THE_DICE) {
        int needed = hit->needs ? hit->needs->save : mh_save_needed(cx, hit);
        if (needed >= NO_SAVE) {
            forget_reasons(cx);
            return false;
        }
        needed += gm_modifier(cx, target, &mh_fighter(cx, target)->modifier, -1);
        saved = mh_passes(cx, victims(hit, TO_SAVE),
                          (Roll){ROLL_SAVE, target, D6, .test = AT_LEAST, .needed = needed});
    }
    tell(cx, EVENT_SAVE, target, NOBODY, .failed = !saved);
    return saved;
}

/* By a row that evades it, or a ward. */
static bool tries_to_discard(Context *cx, const Hit *hit, int subject)
{
    RowWalk walk = rows_walk(cx, victims(hit, subject));
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
        if (mh_attempt(cx, borne, hit->on.defender))
            return true;
    return false;
}

static inline bool is_discarded(Context *cx, const Hit *hit, int subject)
{
    return rows_bear_on(cx, victims(hit, subject)) && tries_to_discard(cx, hit, subject);
}

static int roll_for_wounds(Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    int faces = rows_stat(cx, attackers(hit, STAT_WOUND_DIE), 1, SILENTLY);
    if (faces == 1)
        return 1;
    int wounds = roll_face(cx, ROLL_WOUNDS, attacker, faces);
    tell(cx, EVENT_MANY_WOUNDS, attacker, hit->on.defender, .value = wounds, .item = cause_of(hit));
    return wounds;
}

/* Wounds that are saved one by one are as many hits to a ward. */
static Harm harm_of_critical(Context *cx, const Hit *hit)
{
    const Critical *critical = mh_roll_critical(cx, hit);
    int hits = critical->saves == A_SAVE_EACH ? critical->wounds : 1;
    Harm harm = {0, critical->injury_bonus, (uint8_t)critical->sequel};
    for (int i = 0; i < hits; i++)
        if ((critical->saves == PAST_ARMOUR || !armour_saves(cx, hit)) &&
            !is_discarded(cx, hit, SUBJECT_WARD))
            harm.wounds += critical->wounds / hits;
    return harm;
}

bool mh_is_evaded(Context *cx, const Hit *hit)
{
    return is_discarded(cx, hit, SUBJECT_EVADE);
}

Harm mh_harm_of(Context *cx, const Hit *hit)
{
    if (is_discarded(cx, hit, SUBJECT_EVADE))
        return (Harm){0};
    if (hit->on.attacker != NOBODY)
        rows_inflict(cx, attackers(hit, TO_HIT));
    Wounding wounding = hit->needs ? wound_by_needs(cx, hit) : roll_to_wound(cx, hit);
    if (wounding == UNHARMED)
        return (Harm){.glanced = true};
    Harm harm = {0};
    if (wounding == CRITICAL)
        harm = harm_of_critical(cx, hit);
    else
        harm.wounds = !armour_saves(cx, hit) && !is_discarded(cx, hit, SUBJECT_WARD);
    if (harm.wounds == 0 || hit->on.attacker == NOBODY)
        return harm;
    rows_inflict(cx, attackers(hit, TO_WOUND));
    if (wounding == CRITICAL)
        rows_inflict(cx, attackers(hit, TO_CRITICAL));
    harm.wounds = mh_max(harm.wounds, roll_for_wounds(cx, hit));
    if (rows_trait(cx, attackers(hit, DOUBLES_WOUNDS)))
        harm.wounds *= 2;
    return harm;
}

Harm mh_resolve_hit(Context *cx, const Hit *hit)
{
    Harm harm = mh_harm_of(cx, hit);
    if (harm.wounds > 0)
        mh_inflict_wounds(cx, hit, harm);
    if (harm.sequel != NO_SEQUEL)
        mh_follow_critical(cx, hit, (Sequel)harm.sequel);
    return harm;
}
