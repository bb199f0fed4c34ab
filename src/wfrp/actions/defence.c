/*
 * defence: after a melee hit the target may parry or dodge, and a pass cancels it. He has one of
 * each a round (defence.once), and never both against one attack (defence.not-both).
 */
#include "wfrp/above.h"
#include "wfrp/actions/actions.h"

static inline bool holds_melee_weapon(const Context *cx, int who, Hand hand)
{
    int item = usable(cx, who, hand);
    return item && !is_missile(&warrior_of(cx, who)->items[item]);
}

bool wfrp_has_off_hand_parry(const Context *cx, int who)
{
    return holds_melee_weapon(cx, who, OFF_HAND);
}

bool wfrp_has_parrying_weapon(const Context *cx, int who)
{
    return holds_melee_weapon(cx, who, MAIN_HAND) || holds_melee_weapon(cx, who, OFF_HAND);
}

/* defence.parry. Fortune buys one more after the first, whatever gave him that. */
static Bar parry_bar(const Context *cx, int who, bool bought)
{
    const FighterState *him = fighter(cx, who);
    if (him->parried != bought)
        return bought ? BAR_DEFENCE_UNSPENT : BAR_DEFENCE_SPENT;
    if (wfrp_has_off_hand_parry(cx, who))
        return LEGAL;
    if (!wfrp_has_parrying_weapon(cx, who))
        return BAR_NOTHING_TO_PARRY_WITH;
    return bought || him->parrying_stance ? LEGAL : BAR_NO_STANCE;
}

/* defence.dodge */
static Bar dodge_bar(const Context *cx, int who, bool bought)
{
    const FighterState *him = fighter(cx, who);
    if (!warrior_of(cx, who)->training[DODGE_BLOW] && switch_of(cx, SWITCH_DODGE_NEEDS_SKILL))
        return BAR_NO_DODGE_SKILL;
    if (him->frightened)
        return BAR_FRIGHTENED;
    if (is_lame(him))
        return BAR_LAME;
    if (bought)
        return him->dodged ? LEGAL : BAR_DEFENCE_UNSPENT;
    return him->dodged ? BAR_DEFENCE_SPENT : LEGAL;
}

Verb wfrp_defence_in(const Choice *choice)
{
    if (choice->verb != VERB_FORTUNE)
        return choice->verb;
    return choice->option == FOR_PARRY ? VERB_PARRY : VERB_DODGE;
}

Bar wfrp_defence_bar(const Context *cx, const Choice *choice, int attacker)
{
    int who = choice->actor;
    const FighterState *him = fighter(cx, who);
    bool bought = choice->verb == VERB_FORTUNE;
    if (is_troubled(him) && (him->passing.stunned || him->surprised || him->unaware))
        return BAR_UNREADY;
    if (him->entangled)
        return BAR_ENTANGLED;
    if (is_grappling(him))
        return BAR_NO_HAND_FREE;
    if (him->stance == ALL_OUT_STANCE)
        return BAR_ALL_OUT;
    if (bought && !him->fortune)
        return BAR_NO_FORTUNE;
    Bar bar = wfrp_defence_in(choice) == VERB_PARRY ? parry_bar(cx, who, bought)
                                                    : dodge_bar(cx, who, bought);
    if (bar == LEGAL && !bought && him->defended_against && him->defended_against != attacker + 1)
        return BAR_OTHER_FOE;
    return bar;
}

static bool parries_with_weak_hand(const Context *cx, int who)
{
    if (fighter(cx, who)->parrying_stance || !wfrp_has_off_hand_parry(cx, who))
        return false;
    const Weapon *weapon = &warrior_of(cx, who)->items[usable(cx, who, OFF_HAND)];
    Occasion with_it = {who, NOBODY, weapon->definition,
                        CIRCUMSTANCE(IN_MELEE) | CIRCUMSTANCE(WITH_OFF_HAND)};
    return !rows_trait(cx, (Query){who, EITHER_HAND, &with_it});
}

static inline Query defence_against(const Attack *attack, Verb verb)
{
    return (Query){attack->whom, verb == VERB_PARRY ? TO_PARRY : TO_DODGE, attack->on};
}

IN_LINE static int number_to_defend(const Context *cx, const Attack *attack, Verb verb)
{
    int who = attack->whom;
    const Warrior *warrior = warrior_of(cx, who);
    bool dodges = verb == VERB_DODGE;
    int needed = tested(cx, who, dodges ? AG : WS, attack->on);
    if (dodges)
        needed += because(cx, 10 * most(0, warrior->training[DODGE_BLOW] - 1), "mastery");
    else if (switch_of(cx, SWITCH_OFF_HAND_PARRY) && parries_with_weak_hand(cx, who))
        needed += because(cx, -20, "off hand");
    if (fighter(cx, who)->stance == GUARDED_STANCE)
        needed += because(cx, 10, "guarded attack");
    if (!attack->on)
        return needed + warrior_of(cx, attack->who)->items[attack->item].folded.against[dodges] +
               warrior->defence_adds[usable(cx, who, MAIN_HAND)][usable(cx, who, OFF_HAND)][dodges];
    needed += because(cx, attack->spell ? -20 : 0, "touch spell");
    return with_adds(cx, defence_against(attack, verb), needed);
}

/* The attack that a question is about, to be looked at. */
static Attack attack_in(const Context *cx, const Question *question, Occasion *room)
{
    const int *about = question->about;
    bool is_spell = about[2] == VERB_CAST;
    Attack attack = {about[0], question->who,      is_spell ? 0 : about[1],
                     about[2], (unsigned)about[3], is_spell ? about[1] : 0};
    set_occasion(cx, &attack, room, false);
    return attack;
}

/* With the GM's modifier, and what rows do to the roll. */
int wfrp_chance_to_defend(const Context *cx, const Question *question, Verb verb)
{
    Occasion room;
    Attack attack = attack_in(cx, question, &room);
    int needed = number_to_defend(cx, &attack, verb) + fighter(cx, question->who)->modifier;
    return attack.on ? wfrp_chance(cx, defence_against(&attack, verb), needed) : needed * D100;
}

/* A row makes it fail with no roll. */
bool wfrp_is_hopeless(const Context *cx, const Question *question, Verb verb)
{
    Occasion room;
    Attack attack = attack_in(cx, question, &room);
    const Borne *settled = attack.on ? rows_result(cx, defence_against(&attack, verb)) : NULL;
    return settled && !settles_well(settled);
}

OUT_OF_LINE bool wfrp_defends(Context *cx, const Attack *attack)
{
    int who = attack->whom;
    int attacker = attack->who;
    FighterState *him = fighter(cx, who);
    const Orders *orders = &warrior_of(cx, who)->orders;
    Question question = {
        ASK_DEFENCE, who, .has_order = orders->defence.given || orders->has_standing_answers,
        .about = {attacker, attack->item + attack->spell, (int)attack->verb, (int)attack->manner}};
    Choice choice;
    if (!ask_player(cx, question, &choice))
        wfrp_ordered_defence(cx, &question, &choice);
    if (choice.verb == VERB_NO)
        return false;
    Verb verb = wfrp_defence_in(&choice);
    bool parries = verb == VERB_PARRY;
    if (choice.verb == VERB_FORTUNE)
        wfrp_spend_fortune(cx, who, parries ? "an extra parry" : "an extra dodge");
    Testing test = {defence_against(attack, verb), parries ? ROLL_PARRY : ROLL_DODGE,
                    parries ? EVENT_PARRY : EVENT_DODGE, NOBODY};
    const Borne *settled = attack->on ? wfrp_settled(cx, test.query) : NULL;
    int needed = settled ? 0 : number_to_defend(cx, attack, verb);
    if (choice.verb != VERB_FORTUNE) {
        him->parried = him->parried || parries;
        him->dodged = him->dodged || !parries;
        him->parrying_stance = him->parrying_stance && !parries;
        if (switch_of(cx, SWITCH_SAME_FOE))
            him->defended_against = him->parried && him->dodged ? 0 : (uint8_t)(attacker + 1);
    }
    if (!settled)
        return passes(cx, test, needed);
    tell(cx, test.event, who, NOBODY, .failed = !settles_well(settled));
    return settles_well(settled);
}
