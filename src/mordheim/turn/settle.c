/* Mending a state that was set from outside, so that play can go on. */
#include "mordheim/above.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/turn/turn.h"

static void settle_fighter(const Context *cx, int who)
{
    Fighter *fighter = mh_fighter(cx, who);
    Phase phase = (Phase)mh_fight(cx)->phase;
    if (fighter->status == OUT)
        mh_take_out(cx, who);
    else if (fighter->injury != OUT)
        *mh_fall_of(cx, who) = (Fall){0};
    if (fighter->status == ROUTED)
        mh_withdraw(cx, who);
    if (fighter->status != STANDING)
        fighter->frenzied = false;
    if (fighter->strike == STRIKE_NOW && (fighter->status != STANDING || phase != PHASE_TARGETS))
        fighter->strike = STRIKE_DONE;
    int best = fighter->best_blow;
    if (best > mh_fight(cx)->blow_count || (best > 0 && mh_blows(cx)[best - 1].target != who + 1))
        fighter->best_blow = 0;
}

static void settle_blows(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    bool striking = fight->phase >= PHASE_TARGETS && fight->phase <= PHASE_WOUNDS;
    fight->blow_count =
        striking ? (uint16_t)mh_min(fight->blow_count, mh_muster(cx)->blow_count) : 0;
    fight->hit_count =
        fight->phase == PHASE_TO_HIT
            ? (uint16_t)mh_min(fight->hit_count, mh_min(fight->next, fight->blow_count))
            : 0;
    for (int i = 0; i < mh_muster(cx)->blow_count; i++) {
        Blow *blow = &mh_blows(cx)[i];
        if (i >= fight->blow_count || blow->attacker == 0 || blow->target == 0 ||
            mh_is_out(cx, blow->attacker - 1) || mh_is_out(cx, blow->target - 1) ||
            !mh_may_fight(cx, blow->attacker - 1, blow->target - 1))
            *blow = (Blow){0};
    }
}

/* Fray 1.0 kept a rout in the fight's outcome, and a side's last test on its first model. */
static void settle_warbands(const Context *cx)
{
    Outcome outcome = (Outcome)mh_fight(cx)->outcome;
    mh_fight(cx)->outcome = GOES_ON;
    if (!mh_on_table(cx))
        return;
    if (outcome >= FIRST_SIDE_ROUTS)
        mh_warband(cx, outcome == SECOND_SIDE_ROUTS)->routed = true;
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        Model *model = mh_model(cx, who);
        mh_warband(cx, mh_warrior(cx, who)->side)->last_test_taken |= model->last_test_taken;
        model->last_test_taken = false;
    }
}

static void settle_phase(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    if (fight->side >= cx->setup->side_count)
        fight->side = 0;
    if (fight->phase == PHASE_OVER && sides_are_at_odds(cx->setup, mh_sides_in_play(cx)))
        mh_end_round(cx);
    bool needs_table = fight->phase < PHASE_RECOVERY ||
                       (fight->phase >= PHASE_COMPULSORY && fight->phase <= PHASE_SHOOTING) ||
                       fight->phase == PHASE_ALONE;
    if (needs_table && !mh_on_table(cx))
        mh_enter(cx, mh_opening_phase(cx));
    /* A fighter who joined may have moved the one whose parry it is up the list. */
    if (fight->phase == PHASE_PARRY)
        fight->next = 0;
}

void mh_settle(Context *cx)
{
    settle_warbands(cx);
    settle_phase(cx);
    mh_withdraw_routed(cx);
    settle_blows(cx);
    for (int who = 0; who < mh_muster(cx)->count; who++)
        settle_fighter(cx, who);
    if (mh_on_table(cx))
        mh_settle_models(cx);
    if (mh_combats_may_wait(cx))
        mh_join_combats(cx);
    mh_resume_blows(cx);
    mh_check_end(cx);
}
