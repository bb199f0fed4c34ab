/* Which actions the rules allow: the action economy first, then what each action needs. */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

static bool needs_ground(Verb verb)
{
    return verb == VERB_MOVE || verb == VERB_RUN || verb == VERB_DISENGAGE || verb == VERB_MANEUVER;
}

/* frenzy: he makes none but the wildest attacks, and never holds back or leaves. */
static bool suits_frenzy(const Context *cx, int who, Verb verb)
{
    if (verb == VERB_MOVE || verb == VERB_RUN || verb == VERB_JUMP)
        return !wfrp_is_engaged(cx, who);
    return verb == VERB_ALL_OUT_ATTACK || verb == VERB_CHARGE || verb == VERB_SWIFT_ATTACK ||
           verb == VERB_STAND || verb == VERB_READY || verb == VERB_FORTUNE || verb == VERB_END;
}

static Bar grapple_bar(const FighterState *him, Verb verb)
{
    if (verb == VERB_END || verb == VERB_FORTUNE || (verb == VERB_SURRENDER && !him->frenzied))
        return him->delay && verb == VERB_FORTUNE ? BAR_DELAYED : LEGAL;
    if (him->entangled)
        return verb == VERB_BREAK_FREE ? LEGAL : BAR_ENTANGLED;
    if (him->grappled_by)
        return verb == VERB_BREAK_FREE ? LEGAL : BAR_HELD;
    return verb == VERB_SQUEEZE || verb == VERB_RELEASE ? LEGAL : BAR_HOLDING;
}

static Bar trouble_bar(const Context *cx, int who, Verb verb)
{
    const FighterState *him = fighter(cx, who);
    if (is_grappling(him) || him->entangled)
        return grapple_bar(him, verb);
    if (him->frenzied && !suits_frenzy(cx, who, verb))
        return BAR_FRENZIED;
    if (him->prone && (needs_ground(verb) || verb == VERB_CHARGE || verb == VERB_JUMP ||
                       verb == VERB_MOUNT || verb == VERB_FLEE))
        return BAR_PRONE;
    return him->delay && (verb == VERB_DELAY || verb == VERB_FORTUNE) ? BAR_DELAYED : LEGAL;
}

static Bar attack_verb_bar(const Context *cx, int who, Verb verb)
{
    const FighterState *him = fighter(cx, who);
    if (him->attacked)
        return BAR_ONE_ATTACK;
    if (him->actions < wfrp_verbs[verb].halves)
        return BAR_NO_ACTIONS;
    if (him->stance == DEFENSIVE_STANCE)
        return BAR_ON_THE_DEFENSIVE;
    if (verb == VERB_SWIFT_ATTACK &&
        wfrp_attacks(cx, &(Choice){VERB_SWIFT_ATTACK, (int16_t)who}, false) < 2)
        return BAR_SINGLE_ATTACK;
    return verb == VERB_CHARGE && !has_ground(cx) && !him->charging ? BAR_NO_MAP : LEGAL;
}

static Bar unless(bool is_so, Bar bar)
{
    return is_so ? LEGAL : bar;
}

/* Something stowed, or a weapon that he might put in his other hand. */
static bool has_something_to_ready(const Warrior *warrior, const FighterState *him)
{
    int held = (him->hand[MAIN_HAND] != 0) + (him->hand[OFF_HAND] != 0);
    return warrior->item_count - 1 + warrior->trapping_count > held || is_troubled(him) ||
           (him->hand[OFF_HAND] && !warrior->items[him->hand[OFF_HAND]].is_for_off_hand);
}

static Bar caster_bar(const Context *cx, int who)
{
    if (fighter(cx, who)->has_cast)
        return BAR_ONE_CAST;
    if (warrior_of(cx, who)->spell_count == 0 || characteristic_of(cx, who, MAG) == 0)
        return BAR_NO_MAGIC;
    return unless(!has_trait(cx, who, IS_SILENCED), BAR_SILENCED);
}

static Bar own_needs_bar(const Context *cx, int who, Verb verb)
{
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    switch (verb) {
    case VERB_CAST:
        return caster_bar(cx, who);
    case VERB_PARRYING_STANCE:
        return him->parrying_stance
                   ? BAR_IN_STANCE
                   : unless(wfrp_has_parrying_weapon(cx, who), BAR_NOTHING_TO_PARRY_WITH);
    case VERB_DEFENSIVE_STANCE:
        return unless(!him->attacked, BAR_HAS_ATTACKED);
    case VERB_RUN:
        return unless(wfrp_may_run(cx, who), BAR_DIFFICULT);
    case VERB_DISENGAGE:
    case VERB_FEINT:
    case VERB_MANEUVER:
        return unless(wfrp_is_engaged(cx, who), BAR_NOT_ENGAGED);
    case VERB_READY:
        return unless(has_something_to_ready(warrior, him), BAR_NOTHING_TO_READY);
    case VERB_RELOAD:
        if (!has_ammunition(cx, who, &warrior_of(cx, who)->items[usable(cx, who, MAIN_HAND)]) &&
            wfrp_item_to_reload(cx, who) == NO_ITEM)
            return BAR_NO_AMMUNITION;
        return unless(wfrp_item_to_reload(cx, who) != NO_ITEM, BAR_LOADED);
    case VERB_STAND:
        return unless(him->prone, BAR_NOT_PRONE);
    case VERB_DISMOUNT:
        return wfrp_dismount_bar(cx, who);
    case VERB_DRINK:
        return wfrp_drink_bar(cx, who, who);
    case VERB_SQUEEZE:
        return him->grapples ? unless(!him->attacked, BAR_ONE_ATTACK) : BAR_HOLDS_NOBODY;
    case VERB_RELEASE:
        return unless(him->grapples, BAR_HOLDS_NOBODY);
    case VERB_BREAK_FREE:
        return unless(him->grappled_by || him->entangled, BAR_NOT_HELD);
    case VERB_FRENZY:
        return unless(has_trait(cx, who, MAY_FRENZY), BAR_NO_TALENT);
    case VERB_FORTUNE:
        return unless(him->fortune > 0, BAR_NO_FORTUNE);
    default:
        return unless(verb <= VERB_END, BAR_NOT_ASKED);
    }
}

Bar wfrp_verb_bar(const Context *cx, int who, Verb verb)
{
    const FighterState *him = fighter(cx, who);
    Bar bar = is_troubled(him) ? trouble_bar(cx, who, verb) : LEGAL;
    if (bar != LEGAL)
        return bar;
    if (is_attack(verb))
        return attack_verb_bar(cx, who, verb);
    if (needs_ground(verb) && !has_ground(cx))
        return BAR_NO_MAP;
    bool is_nimble = verb == VERB_JUMP && has_trait(cx, who, QUICK_JUMP);
    if (him->actions < wfrp_verbs[verb].halves - is_nimble)
        return BAR_NO_ACTIONS;
    return own_needs_bar(cx, who, verb);
}

static Bar presence_bar(const Context *cx, int whom)
{
    const FighterState *target = fighter(cx, whom);
    if (target->ridden)
        return BAR_RIDDEN;
    return unless(target->status <= UNCONSCIOUS && (target->x || !has_ground(cx)), BAR_GONE);
}

static Bar shot_bar(const Context *cx, const Choice *choice, const Weapon *weapon, int whom)
{
    int reload = fighter(cx, choice->actor)->reload[weapon->slot];
    if ((choice->verb != VERB_ATTACK && choice->verb != VERB_SWIFT_ATTACK) ||
        choice->flags & (TO_STUN | TO_DISARM | KEEPING_A_PARRY))
        return BAR_NOT_MELEE;
    if (!weapon->is_pistol && wfrp_is_engaged(cx, choice->actor))
        return BAR_ENGAGED;
    if (!has_ammunition(cx, choice->actor, weapon))
        return BAR_NO_AMMUNITION;
    if (reload)
        return reload == RUINED ? BAR_RUINED : BAR_UNLOADED;
    if (choice->verb == VERB_SWIFT_ATTACK && !weapon->magazine &&
        wfrp_reload_time(cx, choice->actor, weapon, false) > 0)
        return BAR_SLOW_RELOAD;
    return wfrp_range_bar(cx, choice, weapon, whom);
}

static Bar spell_bar(const Context *cx, const Choice *choice, int whom)
{
    int who = choice->actor;
    const Spell *spell = &warrior_of(cx, who)->spells[choice->option - 1];
    if (spell->affects == AFFECTS_FRIEND && !friends_of(cx, who)[whom + 1])
        return BAR_ENEMY;
    if ((is_hostile(spell) || does_damage(spell)) && friends_of(cx, who)[whom + 1])
        return whom == who ? BAR_SELF : BAR_FRIEND;
    if (!spell->area && spell->affects != AFFECTS_CASTER && !wfrp_is_subject_to(cx, spell, whom))
        return BAR_NOT_SUBJECT;
    if (spell->touch)
        return unless(wfrp_adjacent(cx, who, whom), BAR_NOT_ADJACENT);
    if (yards_apart(cx, who, whom) > (is_centred(spell) ? spell->area : spell->range))
        return BAR_OUT_OF_RANGE;
    return does_damage(spell) && !spell->area ? wfrp_line_bar(cx, who, whom)
                                              : wfrp_sight_bar(cx, who, whom);
}

static bool may_be_grappled(const Context *cx, int whom)
{
    const FighterState *him = fighter(cx, whom);
    return in_play(him) && !is_grappling(him) && !(has_ground(cx) && footing(cx, whom)->aloft);
}

Bar wfrp_target_bar(const Context *cx, const Choice *choice, int whom)
{
    int who = choice->actor;
    Bar bar = presence_bar(cx, whom);
    if (bar != LEGAL)
        return bar;
    if (choice->verb == VERB_CAST)
        return spell_bar(cx, choice, whom);
    if (friends_of(cx, who)[whom + 1])
        return whom == who ? BAR_SELF : BAR_FRIEND;
    if (!is_attack(choice->verb))
        return !in_play(fighter(cx, whom)) ? BAR_GONE
                                           : unless(wfrp_adjacent(cx, who, whom), BAR_NOT_ADJACENT);
    if (choice->flags & TO_GRAPPLE && !may_be_grappled(cx, whom))
        return BAR_CANNOT_GRAPPLE;
    int item = wfrp_item_for(cx, choice);
    if (item == NO_ITEM)
        return BAR_NOT_IN_HAND;
    const Weapon *weapon = &warrior_of(cx, who)->items[item];
    if (choice->flags & AS_SPEAR && !weapon->serves_as_spear)
        return BAR_NOT_HALBERD;
    if (is_missile(weapon))
        return fighter(cx, who)->frenzied ? BAR_FRENZIED : shot_bar(cx, choice, weapon, whom);
    if (choice->verb == VERB_CHARGE)
        return unless(in_play(fighter(cx, whom)), BAR_GONE);
    return unless(wfrp_adjacent(cx, who, whom), BAR_NOT_ADJACENT);
}

static Bar targets_bar(const Context *cx, const Choice *choice, int allowed)
{
    if (!choice->target)
        return BAR_NO_TARGET;
    if (choice->further_count >= allowed)
        return BAR_TOO_MANY_TARGETS;
    Bar bar = wfrp_target_bar(cx, choice, target_of(choice));
    for (int i = 0; bar == LEGAL && i < choice->further_count; i++)
        bar = wfrp_target_bar(cx, choice, choice->further[i] - 1);
    return bar;
}

static Bar manner_bar(const Context *cx, const Choice *choice)
{
    static const struct {
        unsigned manner;
        int trait;
    } needs[] = {
        {TO_STUN, STRIKES_TO_STUN}, {TO_DISARM, MAY_DISARM}, {KEEPING_A_PARRY, LIGHTNING_PARRY}};
    if (!(choice->flags & (TO_STUN | TO_DISARM | KEEPING_A_PARRY)))
        return LEGAL;
    Occasion on = wfrp_occasion_chosen(cx, choice, false);
    for (int i = 0; i < COUNT_OF(needs); i++)
        if (choice->flags & needs[i].manner &&
            !rows_trait(cx, (Query){choice->actor, needs[i].trait, &on}))
            return BAR_NO_TALENT;
    return LEGAL;
}

static Bar attack_bar(const Context *cx, const Choice *choice)
{
    Bar bar = manner_bar(cx, choice);
    if (bar == LEGAL)
        bar = targets_bar(cx, choice, wfrp_attack_count(cx, choice));
    if (bar != LEGAL || choice->verb != VERB_CHARGE || !has_ground(cx))
        return bar;
    int who = choice->actor;
    if (fighter(cx, who)->frenzied &&
        yards_apart(cx, who, target_of(choice)) > yards_apart(cx, who, wfrp_nearest_enemy(cx, who)))
        return BAR_NOT_NEAREST;
    return wfrp_ground_bar(cx, choice);
}

static Bar cast_bar(const Context *cx, const Choice *choice)
{
    const Warrior *warrior = warrior_of(cx, choice->actor);
    const Spell *spell = &warrior->spells[choice->option - 1];
    if (choice->flags & CHANNELLED && !warrior->training[CHANNELLING])
        return BAR_NO_CHANNELLING;
    if (choice->amount > characteristic_of(cx, choice->actor, MAG))
        return BAR_TOO_MANY_DICE;
    if (choice->flags & WITH_DARK_MAGIC && !has_trait(cx, choice->actor, HAS_DARK_MAGIC))
        return BAR_NO_TALENT;
    if (!choice->target && !wfrp_needs_enemy(cx, choice))
        return unless(spell->area || wfrp_is_subject_to(cx, spell, choice->actor), BAR_NOT_SUBJECT);
    return targets_bar(cx, choice,
                       spell->touch || spell->area ? 1 : most(1, wfrp_most_missiles(cx, choice)));
}

static Bar ready_bar(const Context *cx, const Choice *choice)
{
    int item = choice->option - 1;
    if (item >= warrior_of(cx, choice->actor)->item_count)
        return LEGAL;
    Hand hand = wfrp_hand_for(cx, choice);
    if (fighter(cx, choice->actor)->hand[hand] == item)
        return BAR_IN_HAND;
    if (!is_at_hand(cx, choice->actor, &warrior_of(cx, choice->actor)->items[item]))
        return BAR_NOT_CONJURED;
    return unless(wfrp_can_hold(cx, choice->actor, item, hand), BAR_CANNOT_HOLD);
}

static Bar mount_bar(const Context *cx, int who, int mount)
{
    if (mount == NOBODY)
        return BAR_NO_TARGET;
    if (fighter(cx, who)->mount)
        return fighter(cx, who)->mount == mount + 1 ? wfrp_verb_bar(cx, who, VERB_DISMOUNT)
                                                    : BAR_MOUNTED;
    if (mount == who || warrior_of(cx, mount)->side != warrior_of(cx, who)->side ||
        fighter(cx, mount)->mount)
        return BAR_NOT_FRIEND;
    if (!in_play(fighter(cx, mount)))
        return fighter(cx, mount)->ridden ? BAR_RIDDEN : BAR_GONE;
    return unless(wfrp_adjacent(cx, who, mount), BAR_NOT_ADJACENT);
}

/* test.roll: an untrained advanced skill cannot be tried. */
static Bar skill_bar(const Context *cx, const Choice *choice)
{
    int skill = choice->option - 1;
    if (!may_try_skill(cx, choice->actor, skill))
        return BAR_UNTRAINED;
    if (skill != HEAL || !choice->target)
        return LEGAL;
    Bar bar = presence_bar(cx, target_of(choice));
    return bar != LEGAL
               ? bar
               : unless(wfrp_adjacent(cx, choice->actor, target_of(choice)), BAR_NOT_ADJACENT);
}

static Bar delay_bar(const Context *cx, const Choice *choice)
{
    if (choice->flags & UNTIL_ADJACENT && !has_ground(cx))
        return BAR_NO_MAP;
    return unless(!choice->target || in_play(fighter(cx, target_of(choice))), BAR_GONE);
}

Bar wfrp_particulars_bar(const Context *cx, const Choice *choice)
{
    int who = choice->actor;
    Bar bar = LEGAL;
    if (is_attack(choice->verb))
        return attack_bar(cx, choice);
    switch (choice->verb) {
    case VERB_CAST:
    case VERB_USE:
        if (wfrp_cost(cx, choice) > fighter(cx, who)->actions)
            return BAR_NO_ACTIONS;
        return choice->verb == VERB_CAST ? cast_bar(cx, choice) : skill_bar(cx, choice);
    case VERB_FEINT:
        return targets_bar(cx, choice, 1);
    case VERB_MANEUVER:
        bar = choice->target ? wfrp_target_bar(cx, choice, target_of(choice)) : BAR_NO_TARGET;
        return bar != LEGAL ? bar : wfrp_ground_bar(cx, choice);
    case VERB_MOVE:
    case VERB_RUN:
    case VERB_DISENGAGE:
    case VERB_JUMP:
        return wfrp_ground_bar(cx, choice);
    case VERB_READY:
        return ready_bar(cx, choice);
    case VERB_MOUNT:
        return mount_bar(cx, who, target_of(choice));
    case VERB_DELAY:
        return delay_bar(cx, choice);
    case VERB_FORTUNE:
        return unless(choice->option == FOR_HALF_ACTION ||
                          (choice->option == FOR_INITIATIVE && fighter(cx, who)->initiative),
                      BAR_NOT_NOW);
    default:
        return LEGAL;
    }
}

Bar wfrp_bar(const Context *cx, const Choice *choice)
{
    Bar bar = wfrp_verb_bar(cx, choice->actor, choice->verb);
    return bar != LEGAL ? bar : wfrp_particulars_bar(cx, choice);
}
