/* Knowing a fight that can never end, so that nobody has to wait for it. */
#include "mordheim/actions/actions.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/melee/melee.h"
#include "mordheim/turn/turn.h"

static int highest_outcome(Dice *dice, Context *cx, const Roll *roll)
{
    (void)dice;
    (void)cx;
    return roll_outcome(roll, roll->sides);
}

/* The real roll to wound, on the best of dice. A hit that does not `spend` changes no state. */
static bool can_wound(const Context *cx, int who, int hand, int foe)
{
    Dice sixes = {.outcome = highest_outcome};
    Context lucky = quietly(cx);
    lucky.dice = &sixes;
    Hit hit = mh_blow_at(cx, who, hand, foe);
    if (mh_wounds(&lucky, &hit))
        return true;
    hit.on.so |= CIRCUMSTANCE(ON_SIX_TO_HIT);
    return mh_wounds(&lucky, &hit);
}

static bool can_hurt(const Context *cx, int who, int foe)
{
    for (int hand = 0; hand < mh_hand_count(cx, who); hand++)
        if ((hand >= HANDS || mh_attack_count(cx, who, hand) > 0) && can_wound(cx, who, hand, foe))
            return true;
    return false;
}

/* Rows that come and go may let a blow wound later that cannot now, so they rule one out. */
bool mh_may_stall(const Context *scratch)
{
    if (mh_on_table(scratch) || scratch->setup->rows_are_fickle)
        return false;
    for (int who = 0; who < mh_muster(scratch)->count; who++) {
        const uint8_t *bears = scratch->setup->rows_bear[who];
        /* He can come to harm by himself. */
        if (bears[IS_RAVENOUS] || bears[WHIRLS])
            return false;
        mh_fighter(scratch, who)->onset = ONSET_NONE;
    }
    for (int who = 0; who < mh_muster(scratch)->count; who++)
        EACH_ENEMY (foe, mh_side_of(scratch, who))
            if (!can_hurt(scratch, who, foe))
                return true;
    return false;
}

static bool hurts_his_target(const Context *cx, int who, int place)
{
    Foes foes;
    mh_find_foes(cx, who, &foes);
    bool at_random = mh_warrior(cx, who)->orders.target.targeting == TARGET_RANDOM;
    for (int i = 0; i < foes.count; i++)
        if ((at_random || foes.who[i] == mh_ordered_target(cx, who, &foes, place)) &&
            can_hurt(cx, who, foes.who[i]))
            return true;
    return false;
}

static bool melees_are_over(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (mh_is_engaged(cx, who) || mh_model(cx, who)->fleeing)
            return false;
    return true;
}

bool mh_takes_rout_test(const Context *cx, int side)
{
    if (!mh_is_physical(cx) || is_told(cx) || cx->players || !melees_are_over(cx))
        return true;
    bool taken = mh_warband(cx, side)->last_test_taken;
    mh_warband(cx, side)->last_test_taken = true;
    return !taken;
}

/* Orders move no real miniatures, so once its melees are over only a rout could end it. */
static bool nothing_is_left_to_roll(const Context *cx)
{
    SideSet in_play = mh_sides_in_play(cx);
    for (int side = 0; side < cx->setup->side_count; side++)
        if (side_is_in(in_play, side) && mh_is_shaken(cx, side) &&
            !mh_warband(cx, side)->last_test_taken)
            return false;
    return melees_are_over(cx);
}

/* On a modelled table a fall or a failure of nerve can always still decide it. */
bool mh_is_stalemate(const Context *cx)
{
    if (mh_is_physical(cx))
        return nothing_is_left_to_roll(cx);
    if (!mh_muster(cx)->may_stall || mh_fight(cx)->phase == PHASE_OVER ||
        mh_fight(cx)->blow_count > 0)
        return false;
    Context quiet = quietly(cx);
    for (int side = 0; side < cx->setup->side_count; side++) {
        int place = 0;
        EACH_OF (who, &cx->setup->sides[side]) {
            const Fighter *fighter = mh_fighter(cx, who);
            if (mh_is_out(cx, who))
                continue;
            if (fighter->status != STANDING || fighter->injury != STANDING ||
                fighter->onset != ONSET_NONE || hurts_his_target(&quiet, who, place++))
                return false;
        }
    }
    return true;
}
