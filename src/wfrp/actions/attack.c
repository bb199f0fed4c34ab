/*
 * One attack. A d100 at or under WS or BS and its modifiers hits, and the same die with its digits
 * swapped says where. A melee hit may be parried or dodged. Then comes the damage, or a trick in
 * its place.
 */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

/* What else a roll to hit can come to, besides a Location and MISSED. */
enum { JAMMED = -2, EXPLODED = -3, JAMS_FROM = 96 };
enum { NO_ROLL_TO_HIT = INT16_MIN }; /* and so none to confirm Fury by */

/* missile.unreliable: the lowest face that bursts the weapon, or 0 if it cannot misfire. */
static int misfire_at(int face, int bursts_from)
{
    if (!bursts_from || face < JAMS_FROM)
        return 0;
    return face >= bursts_from ? EXPLODED : JAMMED;
}

typedef struct HitReading {
    int needed;
    int bursts_from;
    const uint8_t *locations;
    const Warrior *merged; /* where only his armour tells locations apart, and nobody is told */
} HitReading;

static int read_hit(int face, const void *about)
{
    const HitReading *reading = about;
    if (misfire_at(face, reading->bursts_from))
        return misfire_at(face, reading->bursts_from);
    if (face > reading->needed)
        return MISSED;
    int location =
        location_at(face == D100 ? face : face % 10 * 10 + face / 10, reading->locations);
    if (!reading->merged)
        return location;
    int alike = HEAD;
    while (reading->merged->armour[alike] != reading->merged->armour[armoured_as(location)])
        alike++;
    return alike;
}

static bool is_dented(const FighterState *him)
{
    unsigned dents = 0;
    for (int location = 0; location < LOCATIONS; location++)
        dents |= him->dents[location];
    return dents != 0;
}

IN_LINE static int roll_once_to_hit(Context *cx, const Attack *attack, int needed, int bursts_from)
{
    const Warrior *target = warrior_of(cx, attack->whom);
    bool merges = !is_told(cx) && target->criticals != BY_TABLES && !(attack->manner & TO_STUN) &&
                  !is_dented(fighter(cx, attack->whom));
    if (merges && target->locations_alike && !bursts_from)
        return roll_at_most(cx, ROLL_HIT, attack->who, D100, needed) ? HEAD : MISSED;
    HitReading reading = {needed, bursts_from, locations_of(cx, attack->whom),
                          merges ? target : NULL};
    int outcome = roll_for(cx, (Roll){ROLL_HIT, attack->who, D100, .test = AT_MOST,
                                      .needed = needed, .read = read_hit, .about = &reading});
    tell(cx, EVENT_HIT, attack->who, attack->whom, .failed = outcome < 0,
         .detail = outcome < 0 ? NULL : wfrp_location_names[outcome]);
    return outcome;
}

OUT_OF_LINE static int with_reroll(Context *cx, const Attack *attack, int needed, int bursts_from,
                                   int outcome)
{
    Query hit = {attack->who, TO_HIT, attack->on};
    return rolls_again(cx, hit, ROLL_HIT, needed, outcome >= 0)
               ? roll_once_to_hit(cx, attack, needed, bursts_from)
               : outcome;
}

IN_LINE static int roll_to_hit(Context *cx, const Attack *attack, int needed, int bursts_from)
{
    int outcome = roll_once_to_hit(cx, attack, needed, bursts_from);
    return may_roll_again(cx, attack->who, attack->on)
               ? with_reroll(cx, attack, needed, bursts_from, outcome)
               : outcome;
}

/* attack.outnumber: his team against the target's. Those who are enemies of both count for neither.
 */
OUT_OF_LINE static int outnumbering(const Context *cx, int who, int whom)
{
    int ours = 0;
    int theirs = 0;
    if (has_ground(cx)) {
        ours = wfrp_count_next_to(cx, whom, friends_of(cx, who));
        if (ours >= 2)
            theirs = wfrp_count_next_to(cx, who, friends_of(cx, whom));
    } else {
        ours = headcount_of(cx, who)->friends;
        if (ours >= 2)
            theirs = headcount_of(cx, whom)->friends;
    }
    if (ours < 2)
        return 0;
    theirs = most(1, theirs);
    return because(cx, 10 * (ours >= 2 * theirs) + 10 * (ours >= 3 * theirs), "outnumbering");
}

IN_LINE static int melee_modifiers(const Context *cx, const Attack *attack,
                                   const FighterState *target)
{
    int sum = 0;
    if (attack->verb == VERB_CHARGE)
        sum += because(cx, 10, "charge");
    if (attack->verb == VERB_ALL_OUT_ATTACK)
        sum += because(cx, 20, "all out attack");
    if (target->stance == DEFENSIVE_STANCE)
        sum += because(cx, -20, "defensive stance");
    if (is_grappling(target) && target->grappled_by != attack->who + 1)
        sum += because(cx, 20, "grappling target");
    if (target->stance == RUNNING)
        sum += because(cx, 20, "running target");
    if (has_ground(cx))
        sum += wfrp_light_modifier(cx, attack->who, attack->whom, false);
    return switch_of(cx, SWITCH_OUTNUMBERING) ? sum + outnumbering(cx, attack->who, attack->whom)
                                              : sum;
}

OUT_OF_LINE static int disadvantages(const Context *cx, const FighterState *target, bool shot)
{
    int sum = because(cx, target->passing.stunned && !shot ? 20 : 0, "stunned target");
    sum += because(cx, target->prone && !shot ? 10 : 0, "prone target");
    sum += because(cx, target->entangled ? 20 : 0, "entangled target");
    if (target->unaware)
        return sum + because(cx, 30, "unaware target");
    return sum + because(cx, target->surprised ? 20 : 0, "surprised target");
}

/* `folded` is the answer where the attack has no occasion. */
static inline bool attack_has(const Context *cx, const Attack *attack, int trait, bool folded)
{
    return attack->on ? rows_trait(cx, (Query){attack->who, trait, attack->on}) : folded;
}

/* attack.hit */
IN_LINE static int number_to_hit(const Context *cx, const Attack *attack)
{
    int who = attack->who;
    const FighterState *him = fighter(cx, who);
    const FighterState *target = fighter(cx, attack->whom);
    const Weapon *weapon = &warrior_of(cx, who)->items[attack->item];
    bool shot = is_missile(weapon);
    bool is_off_hand = is_with_off_hand(cx, attack);
    bool is_aimed = him->aimed && is_helped_by_aim(cx, attack);
    int needed = tested(cx, who, shot ? BS : WS, attack->on);
    if (is_aimed)
        needed += because(cx, 10, "aim");
    needed += shot ? wfrp_shot_modifiers(cx, attack) : melee_modifiers(cx, attack, target);
    if (him->stance == GUARDED_STANCE)
        needed += because(cx, -10, "guarded attack");
    if (is_troubled(target))
        needed += disadvantages(cx, target, shot);
    if (weapon->make)
        needed += because(cx, weapon->make, weapon->make > 0 ? "best make" : "poor make");
    if (is_off_hand && !attack_has(cx, attack, EITHER_HAND, weapon->folded.suits_either_hand))
        needed += because(cx, -20, "off hand");
    return attack->on ? with_adds(cx, (Query){who, TO_HIT, attack->on}, needed)
                      : needed + weapon->folded.hit[is_aimed];
}

/* With the GM's modifier, and what rows do to the roll. */
int wfrp_chance_to_hit(const Context *cx, Attack attack)
{
    Occasion room;
    if (warrior_of(cx, attack.who)->items[attack.item].is_shrapnel)
        return CERTAIN;
    set_occasion(cx, &attack, &room, false);
    int needed = number_to_hit(cx, &attack) + fighter(cx, attack.who)->modifier;
    return attack.on ? wfrp_chance(cx, (Query){attack.who, TO_HIT, attack.on}, needed)
                     : needed * D100;
}

static int armour_against(const Context *cx, const Attack *attack, const Weapon *weapon,
                          Location location)
{
    int armour = armour_at(cx, attack->whom, location, attack->on) * (weapon->is_unarmed ? 2 : 1);
    if (!attack->on)
        return most(0, armour - weapon->folded.piercing);
    return wfrp_pierced(cx, attack, armour);
}

int wfrp_pierced(const Context *cx, const Attack *attack, int armour)
{
    Query piercing = {attack->who, STAT_PIERCING, attack->on};
    return armour ? most(0, armour - rows_stat(cx, piercing, 0, AS_REMARKS)) : 0;
}

/* attack.damage */
static void wound(Context *cx, const Attack *attack, const Weapon *weapon, Location location,
                  int needed)
{
    int who = attack->who;
    const Folded *folded = &weapon->folded;
    int damage = 0;
    if (weapon->adds_sb)
        damage = because(cx, strength_bonus(cx, who, attack->on, AS_REMARKS), "SB");
    damage += because(cx, weapon->damage, weapon->name);
    int armour = armour_against(cx, attack, weapon, location);
    wfrp_land_blow(
        cx,
        &(Wounding){who, attack->whom, location, attack->on ? damage : damage + folded->damage,
                    armour, .critical_bonus = folded->critical,
                    .impact = attack_has(cx, attack, HAS_IMPACT,
                                         folded->has_impact[fighter(cx, who)->tired]),
                    .extra_die = is_helpless(cx, attack->whom), .is_unarmed = weapon->is_unarmed,
                    .fury = warrior_of(cx, who)->fury && needed != NO_ROLL_TO_HIT, .to_hit = needed,
                    .on = attack->on});
}

/* attack.stun */
static void strike_to_stun(Context *cx, const Attack *attack)
{
    Testing blow = {{attack->who, TEST_STUN, attack->on}, ROLL_STUN, EVENT_TEST, NOBODY, "S"};
    if (!wfrp_take_test(cx, &blow, tested(cx, attack->who, S, attack->on)))
        return;
    Testing skull = {{attack->whom, test_of(T), attack->on}, ROLL_STUN, EVENT_TEST, NOBODY, "T"};
    int needed = tested(cx, attack->whom, T, attack->on);
    needed += because(cx, 10 * armour_at(cx, attack->whom, HEAD, attack->on), "head armour");
    if (!wfrp_take_test(cx, &skull, needed))
        (void)wfrp_stun_for(cx, attack->who, attack->whom, 0);
}

/* attack.disarm */
static void disarm(Context *cx, int who, int whom)
{
    bool won = wfrp_opposed(cx, who, whom, AG, ROLL_DISARM);
    tell(cx, EVENT_DISARM, who, whom, .failed = !won);
    if (won)
        wfrp_drop(cx, whom, fighter(cx, whom)->hand[MAIN_HAND] ? MAIN_HAND : OFF_HAND);
}

static const char *deed_of(const Attack *attack, bool shot)
{
    if (attack->manner & TO_GRAPPLE)
        return attack->verb == VERB_CHARGE ? "charges in to grapple" : "tries to grapple";
    switch (attack->verb) {
    case NO_VERB:
        return "takes a free attack at";
    case VERB_SWIFT_ATTACK:
        return shot ? "shoots swiftly at" : "makes a swift attack on";
    case VERB_ALL_OUT_ATTACK:
        return "makes an all out attack on";
    case VERB_GUARDED_ATTACK:
        return "makes a guarded attack on";
    case VERB_CHARGE:
        return "charges";
    default:
        return shot ? "shoots at" : "attacks";
    }
}

/* Any roll to hit uses up his aim and his feint. Gives whether the feint was for this one. */
static bool spend_advantages(const Context *cx, const Attack *attack, FighterState *him)
{
    bool feinted = him->feinted == attack->whom + 1 &&
                   (attack->verb == VERB_ATTACK || !switch_of(cx, SWITCH_AIM_STANDARD_ONLY));
    him->feinted = him->feint_turns = 0;
    if (attack->verb != NO_VERB)
        him->aimed = 0;
    return feinted;
}

/* A hit that needs no roll still has the number that would confirm Fury. */
OUT_OF_LINE static int number_unrolled(const Context *cx, Attack attack)
{
    Context quiet = quietly(cx);
    Occasion looked_at = wfrp_occasion(cx, &attack, false);
    attack.on = &looked_at;
    return number_to_hit(&quiet, &attack);
}

OUT_OF_LINE static int hit_without_a_roll(Context *cx, const Attack *attack, const Borne *settled)
{
    if (settled && !settles_well(settled)) {
        tell(cx, EVENT_HIT, attack->who, attack->whom, .failed = true);
        return MISSED;
    }
    if (!settled)
        remark(cx, "a helpless target is hit without a roll");
    return wfrp_roll_location(cx, attack->who, attack->whom);
}

/* Whether a hit that was not parried or dodged stands, and then what rows attach to it. */
bool wfrp_strikes_home(Context *cx, const Attack *attack)
{
    if (wfrp_is_saved(cx, (Query){attack->whom, SUBJECT_EVADE, attack->on}))
        return false;
    rows_inflict(cx, (Query){attack->who, TO_HIT, attack->on});
    return true;
}

static int bursts_from(const Context *cx, const Attack *attack, const Weapon *weapon)
{
    if (attack->spell || !attack_has(cx, attack, IS_UNRELIABLE, weapon->folded.is_unreliable))
        return 0;
    return weapon->is_experimental ? D100 - 1 : D100;
}

static int read_misfire(int face, const void *about)
{
    return misfire_at(face, *(const int *)about);
}

/* Shrapnel needs no roll to hit, so the die is only for a misfire. */
OUT_OF_LINE static int discharge(Context *cx, const Attack *attack, const Weapon *weapon)
{
    int bursts = bursts_from(cx, attack, weapon);
    (void)spend_advantages(cx, attack, fighter(cx, attack->who));
    if (!bursts)
        return HEAD;
    int misfire =
        roll_for(cx, (Roll){ROLL_HIT, attack->who, D100, .read = read_misfire, .about = &bursts});
    tell(cx, EVENT_FIRES, attack->who, NOBODY, .failed = misfire != 0);
    return misfire ? misfire : HEAD;
}

/* Gives where it lands, once the target has had his defence, or else MISSED or a misfire. */
IN_LINE static int land(Context *cx, const Attack *attack, const Weapon *weapon, int *needed)
{
    int who = attack->who;
    int whom = attack->whom;
    FighterState *him = fighter(cx, who);
    FighterState *target = fighter(cx, whom);
    bool is_down = is_helpless(cx, whom);
    const Borne *settled =
        attack->on && !is_down ? wfrp_settled(cx, (Query){who, TO_HIT, attack->on}) : NULL;
    bool is_rolled = !is_down && !settled;
    *needed = is_rolled ? number_to_hit(cx, attack) : number_unrolled(cx, *attack);
    if (is_rolled)
        *needed += gm_modifier(cx, who, &him->modifier, 1);
    bool feinted = spend_advantages(cx, attack, him);
    int outcome = is_rolled ? roll_to_hit(cx, attack, *needed, bursts_from(cx, attack, weapon))
                            : hit_without_a_roll(cx, attack, settled);
    if (outcome >= 0 && !is_missile(weapon) && !is_down) {
        if (feinted)
            tell(cx, EVENT_NO_DEFENCE, whom, NOBODY);
        else if (wfrp_defends(cx, attack))
            outcome = MISSED;
    }
    if (attack->on && outcome >= 0 && !wfrp_strikes_home(cx, attack))
        outcome = MISSED;
    /* A needless store here would stall the next is_troubled(), which reads that whole word. */
    if (target->unaware)
        target->unaware = false;
    return outcome;
}

OUT_OF_LINE static void follow_through(Context *cx, const Attack *attack, const Weapon *weapon,
                                       Location location, int needed)
{
    if (attack->manner & TO_GRAPPLE)
        wfrp_seize(cx, attack->who, attack->whom);
    else if (attack->manner & TO_STUN)
        strike_to_stun(cx, attack);
    else if (attack->manner & TO_DISARM)
        disarm(cx, attack->who, attack->whom);
    else if (weapon->area || weapon->is_shrapnel)
        wfrp_blast(cx, attack);
    else if (!weapon->does_no_damage)
        wound(cx, attack, weapon, location, needed);
    if (weapon->snares && !(attack->manner & IN_PLACE_OF_DAMAGE))
        wfrp_entangle(cx, attack);
}

void wfrp_attack(Context *cx, Attack *attack)
{
    Occasion room;
    if (attack->verb == VERB_CHARGE)
        wfrp_note_charge(cx, attack->who, attack->whom);
    set_occasion(cx, attack, &room, true);
    const Weapon *weapon = weapon_in_use(cx, attack);
    tell(cx, attack->verb == NO_VERB ? EVENT_FREE_ATTACK : EVENT_ATTACKS, attack->who, attack->whom,
         .item = weapon->phrase, .detail = deed_of(attack, is_missile(weapon)));
    int needed = 0;
    int outcome =
        weapon->is_shrapnel ? discharge(cx, attack, weapon) : land(cx, attack, weapon, &needed);
    if (is_missile(weapon))
        wfrp_spend_shot(cx, attack->who, weapon);
    if (outcome >= 0)
        follow_through(cx, attack, weapon, outcome, needed);
    else if (outcome != MISSED)
        wfrp_misfire(cx, attack->who, weapon, outcome == EXPLODED);
    if (weapon->supply && !has_ammunition(cx, attack->who, weapon))
        tell(cx, EVENT_LAST_SHOT, attack->who, NOBODY,
             .item = warrior_of(cx, attack->who)->supplies[weapon->supply - 1].name,
             .detail = weapon->ammunition ? "of the " : "");
    attack->on = NULL;
}

void wfrp_hit_unaimed(Context *cx, Attack attack)
{
    Occasion room;
    set_occasion(cx, &attack, &room, true);
    Location location = wfrp_roll_location(cx, attack.who, attack.whom);
    fighter(cx, attack.whom)->unaware = false;
    if (!attack.on || wfrp_strikes_home(cx, &attack))
        wound(cx, &attack, weapon_in_use(cx, &attack), location, NO_ROLL_TO_HIT);
}

/* grapple: the damage of bare hands, with no roll to hit. */
void wfrp_crush(Context *cx, int who, int whom)
{
    Attack attack = {who, whom, 0, VERB_SQUEEZE};
    Occasion room;
    set_occasion(cx, &attack, &room, true);
    int needed = number_unrolled(cx, attack);
    wound(cx, &attack, weapon_in_use(cx, &attack), wfrp_roll_location(cx, who, whom), needed);
}

/* cast.touch: where he lays his hand on the target, or MISSED. */
int wfrp_touch(Context *cx, const Attack *attack)
{
    int needed = 0;
    return land(cx, attack, weapon_in_use(cx, attack), &needed);
}

void wfrp_feint(Context *cx, int who, int whom)
{
    tell(cx, EVENT_FEINTS, who, whom);
    bool won = wfrp_opposed(cx, who, whom, WS, ROLL_FEINT);
    tell(cx, EVENT_FEINT, who, whom, .failed = !won);
    if (!won)
        return;
    FighterState *him = fighter(cx, who);
    him->feinted = (uint8_t)(whom + 1);
    him->feint_turns = him->delay ? 1 : 2;
}
