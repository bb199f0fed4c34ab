/*
 * Injuries. Every wound from the last Wound on rolls a die. The worst waits until all the hits of
 * the step are in, so that until then he counts as he stood when it began.
 */
#include "mordheim/ground/contacts.h"
#include "mordheim/harm/harm.h"
#include "mordheim/rolls/dice_tests.h"

static int read_injury(int face, const void *about)
{
    const InjuryRoll *roll = about;
    int total = face + roll->bonus;
    if (total >= roll->lowest_out)
        return OUT;
    return total >= roll->lowest_stun ? STUNNED : KNOCKED_DOWN;
}

static const char *status_told(Status status)
{
    return status == OUT ? "out of action" : MH_STATUS_NAMES[status];
}

InjuryRoll mh_injury_roll(const Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    int target = hit->on.defender;
    int bonus = attacker == NOBODY
                    ? 0
                    : rows_number(cx, (Query){attacker, TO_INJURE, &hit->on}, ON_THE_DIE);
    int stun = rows_stat(cx, (Query){target, STAT_STUN_NUMBER, &hit->on}, 3, AS_REMARKS);
    int out = rows_stat(cx, (Query){target, STAT_OUT_NUMBER, &hit->on}, 5, AS_REMARKS);
    remark(cx, "stunned from %d, out from %d", stun, out);
    return (InjuryRoll){(int8_t)bonus, (uint8_t)stun, (uint8_t)out};
}

Status mh_roll_injury(Context *cx, const Hit *hit, int critical_bonus)
{
    int attacker = hit->on.attacker;
    int target = hit->on.defender;
    because(cx, critical_bonus, "critical hit");
    InjuryRoll roll = hit->needs ? hit->needs->injury : mh_injury_roll(cx, hit);
    roll.bonus = (int8_t)(roll.bonus + critical_bonus);
    Status result = (Status)roll_for(cx, (Roll){ROLL_INJURY, attacker == NOBODY ? target : attacker,
                                                D6, .read = read_injury, .about = &roll});
    tell(cx, EVENT_INJURY_DIE, attacker, target, .detail = status_told(result));
    if (attacker != NOBODY)
        rows_inflict(cx, (Query){attacker, TO_INJURE, &hit->on});
    return result;
}

void mh_injure(const Context *cx, const Hit *hit, Status result)
{
    Fighter *victim = mh_fighter(cx, hit->on.defender);
    if (result == OUT)
        mh_doom(cx, hit->on.defender, hit->on.attacker);
    victim->injury = (uint8_t)mh_max(victim->injury, (int)result);
    Phase phase = (Phase)mh_fight(cx)->phase;
    if (!mh_muster(cx)->has_bouts || hit->on.attacker == NOBODY || phase < PHASE_POINT_BLANK)
        return;
    Bout *bout = mh_bout(cx, hit->on.defender);
    if (bout->felled_by == 0 && victim->status == STANDING)
        bout->felled_by = (uint8_t)(hit->on.attacker + 1);
    bout->felled_by_many |= bout->felled_by != 0 && bout->felled_by != hit->on.attacker + 1;
}

void mh_inflict_wounds(Context *cx, const Hit *hit, Harm harm)
{
    Fighter *victim = mh_fighter(cx, hit->on.defender);
    /* melee.downed: any unsaved wound puts him out. */
    if (harm.sequel == PUTS_OUT ||
        (mh_is_blow(hit) && mh_is_at_mercy(cx, hit->on.defender, hit->on.attacker))) {
        mh_doom(cx, hit->on.defender, hit->on.attacker);
        return;
    }
    bool keeps_every_die = is_told(cx) || mh_muster(cx)->keeps_every_die;
    int dice = harm.wounds - mh_max(victim->wounds - 1, 0);
    int lost = mh_min(harm.wounds, victim->wounds);
    victim->wounds = (uint8_t)(victim->wounds - lost);
    /* With no Wound left he fights just as with one, so only people need the two told apart. */
    if (victim->wounds == 0 && !keeps_every_die)
        victim->wounds = 1;
    if (lost > 0)
        tell(cx, EVENT_WOUNDS_LOST, hit->on.defender, NOBODY, .value = lost,
             .left = victim->wounds);
    for (; dice > 0 && (victim->injury != OUT || keeps_every_die); dice--) {
        Status result = mh_roll_injury(cx, hit, harm.injury_bonus);
        mh_injure(cx, hit, result);
        if (harm.sequel == PASSES_HELMET && result == STUNNED)
            mh_bout(cx, hit->on.defender)->bare_headed = true;
    }
    if (mh_muster(cx)->minds_wounds)
        mh_after_wound(cx, hit);
}

void mh_restore_wounds(const Context *cx, int who)
{
    int most = mh_stat(cx, who, STAT_W);
    if (mh_fighter(cx, who)->wounds >= most)
        return;
    mh_fighter(cx, who)->wounds = (uint8_t)most;
    tell(cx, EVENT_HEALED, who, NOBODY);
}

/* injury.result: a result is converted once at most. */
static Status converted(Context *cx, int who, Status result)
{
    Query query = {who, SUBJECT_CONVERT, &NO_OCCASION};
    if (result == STANDING || !rows_bear_on(cx, query))
        return result;
    bool bare_headed = mh_muster(cx)->has_bouts && mh_bout(cx, who)->bare_headed;
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
        if (borne->row->from == (int)result && !(bare_headed && borne->row->die == ROLL_HELMET) &&
            mh_attempt(cx, borne, who))
            return (Status)borne->row->into;
    return result;
}

static void leave_table(const Context *cx, int who)
{
    if (!mh_on_table(cx))
        return;
    mh_break_contacts(cx, who);
    state_forget(cx, mh_model(cx, who), sizeof(Model), LASTS_WHILE_IN);
}

void mh_take_out(const Context *cx, int who)
{
    state_forget(cx, mh_fighter(cx, who), sizeof(Fighter), LASTS_WHILE_IN);
    if (mh_muster(cx)->has_bouts)
        state_forget(cx, mh_bout(cx, who), sizeof(Bout), LASTS_WHILE_IN);
    mh_fighter(cx, who)->status = OUT;
    rows_forget(cx, who);
    leave_table(cx, who);
}

/* He has no further part in this round, and neither frenzy nor stupor outlasts that. How he came
 * into it matters now only to his rows. */
static void stop_fighting(const Context *cx, int who, Status status)
{
    Fighter *fighter = mh_fighter(cx, who);
    bool minds_onset = status != ROUTED && rows_ask_about(cx->setup, who, OF_HIS_ONSET);
    state_forget(cx, fighter, sizeof *fighter, minds_onset ? LASTS_TURN : LASTS_ROUND);
    fighter->status = (uint8_t)status;
    fighter->frenzied = fighter->stupid = false;
}

void mh_withdraw(const Context *cx, int who)
{
    stop_fighting(cx, who, ROUTED);
    rows_forget(cx, who);
    leave_table(cx, who);
}

void mh_lay_low(Context *cx, int who, Status result)
{
    Fighter *victim = mh_fighter(cx, who);
    victim->injury = STANDING;
    result = (Status)mh_max((int)result, victim->status);
    tell(cx, EVENT_INJURED, who, NOBODY, .detail = status_told(result));
    if (result == OUT) {
        if (mh_muster(cx)->may_cast)
            mh_note_fall(cx, who);
        mh_take_out(cx, who);
        return;
    }
    /* move.hide */
    if (result == STUNNED && mh_on_table(cx))
        mh_model(cx, who)->hidden = false;
    if (victim->frenzied)
        tell(cx, EVENT_FRENZY_LOST, who, NOBODY);
    stop_fighting(cx, who, result);
}

bool mh_apply_injury(Context *cx, int who)
{
    Fighter *victim = mh_fighter(cx, who);
    Status result = converted(cx, who, (Status)victim->injury);
    victim->injury = STANDING;
    if (is_told(cx) && result != OUT && victim->status != OUT)
        *mh_fall_of(cx, who) = (Fall){0};
    if (mh_muster(cx)->has_bouts && result == STANDING && victim->status == STANDING) {
        mh_bout(cx, who)->felled_by = 0;
        mh_bout(cx, who)->felled_by_many = false;
    }
    if (result != STANDING)
        mh_lay_low(cx, who, result);
    return result != STANDING;
}
