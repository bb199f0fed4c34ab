/*
 * melee.extras: attacks that come from no hand, such as horns or a warhorse's hooves. Each is
 * struck when its bearer strikes. Some stand in place of his own attacks, and a hug in place of two
 * hits.
 */
#include "mordheim/ground/facts.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

static bool is_ready(const Context *cx, int who, int hand)
{
    Hit hit = mh_blow_at(cx, who, hand, NOBODY);
    return !mh_has(cx, who, CANNOT_STRIKE) &&
           rows_trait_unless_denied(cx, (Query){who, STRIKES_EXTRA, &hit.on}, true);
}

int mh_extra_count(const Context *cx, int who, int hand)
{
    const Item *weapon = mh_weapon_in(cx, who, hand);
    if (mh_does(weapon, STRIKES_INSTEAD) || mh_does(weapon, HUGS) || !is_ready(cx, who, hand))
        return 0;
    return 1 + weapon->attacks;
}

int mh_extra_with(const Context *cx, int who, MordheimSubject trait)
{
    for (int hand = HANDS; hand < mh_hand_count(cx, who); hand++)
        if (mh_does(mh_weapon_in(cx, who, hand), trait) && is_ready(cx, who, hand))
            return hand;
    return NOBODY;
}

/* The faces of a D6 that pass a roll which needs so much, unless a row settles it. */
static int faces_that_pass(const Context *cx, Query query, int needed)
{
    Settled settled = mh_settled(cx, query);
    if (settled != BY_THE_DICE)
        return settled == PASSES ? D6 : 0;
    return mh_clamp(D6 + 1 - needed, 0, D6);
}

/* For the orders, in 36ths: that a hit wounds and is not saved. */
static int worth_of_hit(const Context *cx, int who, int hand, int target)
{
    Context quiet = quietly(cx);
    Hit hit = mh_blow_at(cx, who, hand, target);
    return faces_that_pass(&quiet, (Query){who, TO_WOUND, &hit.on}, mh_to_wound(&quiet, &hit)) *
           (D6 - faces_that_pass(&quiet, (Query){target, TO_SAVE, &hit.on},
                                 mh_save_needed(&quiet, &hit)));
}

static int worth_of_attack(const Context *cx, int who, int hand, int target)
{
    Context quiet = quietly(cx);
    Hit hit = mh_blow_at(cx, who, hand, target);
    return faces_that_pass(&quiet, (Query){who, TO_HIT, &hit.on}, mh_to_hit(&quiet, &hit)) *
           worth_of_hit(cx, who, hand, target);
}

/* The orders take whichever should wound more, and only knock down one whom they cannot wound. */
int mh_attack_instead(Context *cx, int who, int target)
{
    int instead = mh_extra_with(cx, who, STRIKES_INSTEAD);
    if (instead == NOBODY || mh_fighter(cx, target)->status == STUNNED)
        return NOBODY;
    int usual = 0;
    for (int hand = 0; hand < mh_hand_count(cx, who); hand++)
        usual += mh_attack_count(cx, who, hand) * worth_of_attack(cx, who, hand, target);
    int worth = mh_does(mh_weapon_in(cx, who, instead), KNOCKS_DOWN)
                    ? 1
                    : worth_of_attack(cx, who, instead, target);
    return mh_opts_for(cx, OPTION_INSTEAD, who, target, worth > usual) ? instead : NOBODY;
}

/* The next hit that waits, if it is by the same attacker on the same target. */
static Blow *second_hit(const Context *cx, const Blow *first)
{
    for (int i = mh_fight(cx)->next; i < mh_fight(cx)->blow_count; i++)
        if (mh_blows(cx)[i].attacker == first->attacker && mh_blows(cx)[i].target == first->target)
            return &mh_blows(cx)[i];
    return NULL;
}

static bool would_hug(const Context *cx, const Blow *blow, int hand, int lead)
{
    int holds = 0;
    for (int theirs = 1; theirs <= D6; theirs++)
        holds += mh_clamp(D6 + 1 - theirs + lead, 0, D6);
    int who = blow->attacker - 1;
    return holds * worth_of_hit(cx, who, hand, blow->target - 1) >
           2 * D6 * D6 * worth_of_hit(cx, who, blow->hand, blow->target - 1);
}

bool mh_hugs(Context *cx, const Blow *blow)
{
    int who = blow->attacker - 1;
    int target = blow->target - 1;
    int hand = mh_extra_with(cx, who, HUGS);
    if (hand == NOBODY || !second_hit(cx, blow))
        return false;
    int strength = mh_stat(cx, who, STAT_S);
    int resistance = mh_stat(cx, target, STAT_S);
    if (!mh_opts_for(cx, OPTION_HUG, who, target, would_hug(cx, blow, hand, strength - resistance)))
        return mh_is_out(cx, who) || mh_is_out(cx, target);
    Blow *second = second_hit(cx, blow);
    if (second)
        *second = (Blow){0};
    int grip = roll_face(cx, ROLL_HUG, who, D6);
    remark(cx, "%d + S%d against the die + S%d", grip, strength, resistance);
    bool breaks_free =
        roll_at_least(cx, ROLL_HUG, target, D6, mh_max(1, grip + strength - resistance + 1));
    tell(cx, EVENT_HUG, who, target, .failed = breaks_free);
    Hit hit = mh_in_earnest(mh_blow_at(cx, who, hand, target));
    if (breaks_free)
        return true;
    /* It has no roll to wound, and so no critical. */
    mh_fighter(cx, who)->critical_spent = true;
    mh_resolve_hit(cx, &hit);
    return true;
}
