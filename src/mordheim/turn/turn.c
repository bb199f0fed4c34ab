/*
 * turn.sequence. The sides take turns in listed order. Without a table a turn is recovery and a
 * melee in which everybody fights; phases.c has the rest of it.
 */
#include "mordheim/turn/turn.h"

#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/melee/mutations.h"
#include "mordheim/orders/orders.h"
#include "mordheim/rolls/dice_tests.h"

static void start_fighter(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    Fighter *fighter = mh_fighter(cx, who);
    fighter->status = (uint8_t)warrior->start.status;
    fighter->wounds = (uint8_t)warrior->start.wounds;
    fighter->stood_up = warrior->start.stood_up;
    fighter->frenzied =
        mh_has(cx, who, STARTS_FRENZIED) && fighter->status == STANDING && !fighter->stood_up;
    for (int i = 0; i < warrior->start.condition_count; i++)
        field_set(warrior->start.conditions[i], fighter, true);
    if (mh_table(cx))
        mh_model(cx, who)->at = mh_deployment_of(cx, who)->places[who];
    if (fighter->status == OUT)
        mh_take_out(cx, who);
    if (fighter->status == ROUTED)
        mh_withdraw(cx, who);
}

static Onset onset_at_start(const Context *cx, int who)
{
    if (mh_side_of(cx, who)->charges)
        return ONSET_CHARGED;
    EACH_ENEMY (foe, mh_side_of(cx, who))
        if (mh_side_of(cx, foe)->charges && (!mh_on_table(cx) || mh_touches(cx, who, foe)))
            return ONSET_WAS_CHARGED;
    return ONSET_NONE;
}

/* Of two sides, neither is ever gone while the fight goes on. */
static void find_side_to_play(const Context *cx)
{
    if (cx->setup->side_count > 2)
        mh_pass_over_sides_gone(cx);
}

void mh_start(Context *cx)
{
    const Muster *muster = mh_muster(cx);
    for (int who = 0; who < muster->count; who++)
        start_fighter(cx, who);
    for (int who = 0; who < muster->count && muster->table; who++)
        mh_touch_neighbours(cx, who);
    for (int who = 0; who < muster->count; who++)
        if (!mh_is_out(cx, who) && mh_is_engaged(cx, who) && !mh_warrior(cx, who)->start.late)
            mh_fighter(cx, who)->onset = (uint8_t)onset_at_start(cx, who);
    if (muster->first_side != NOBODY && !muster->has_summoned) {
        mh_fight(cx)->side = (uint8_t)muster->first_side;
        find_side_to_play(cx);
        mh_enter(cx, mh_opening_phase(cx));
    }
    mh_check_end(cx);
}

/* turn.combats: a first round is kept until its combat is fought. */
static bool first_round_is_to_come(const Context *cx, int who)
{
    return mh_waits(cx, who) && mh_is_engaged(cx, who) && mh_fight(cx)->phase != PHASE_OVER &&
           mh_is_first_round((Onset)mh_fighter(cx, who)->onset);
}

static void forget_round(const Context *cx)
{
    int count = mh_muster(cx)->count;
    if (mh_combats_may_wait(cx)) {
        for (int who = 0; who < count; who++)
            state_forget(cx, mh_fighter(cx, who), sizeof(Fighter),
                         first_round_is_to_come(cx, who) ? LASTS_TURN : LASTS_ROUND);
    } else {
        state_forget(cx, mh_fighter(cx, 0), sizeof(Fighter) * (size_t)count, LASTS_ROUND);
    }
    if (mh_muster(cx)->has_bouts)
        mh_end_round_of_bouts(cx);
    if (mh_fights_by_combats(cx))
        state_forget(cx, mh_warband(cx, mh_fight(cx)->side), sizeof(Warband), LASTS_ROUND);
    state_forget(cx, mh_fight(cx), sizeof(FightState), LASTS_ROUND);
}

StepEnd mh_end_round(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    forget_round(cx);
    rows_end_round(cx);
    fight->phase = (uint8_t)mh_opening_phase(cx);
    fight->side = fight->side + 1 < cx->setup->side_count ? fight->side + 1 : 0;
    find_side_to_play(cx);
    return STEP_ENDS_ROUND;
}

static void end_fight(const Context *cx)
{
    mh_enter(cx, PHASE_OVER);
    state_forget(cx, mh_blows(cx), sizeof(Blow) * mh_fight(cx)->blow_count, LASTS_ROUND);
    forget_round(cx);
}

bool mh_check_end(const Context *cx)
{
    /* A roster that is checked by itself has nobody to beat. */
    if (mh_fight(cx)->phase != PHASE_OVER && cx->setup->side_count > 1 &&
        !sides_are_at_odds(cx->setup, mh_sides_in_play(cx)))
        end_fight(cx);
    return mh_fight(cx)->phase == PHASE_OVER;
}

void mh_recover(Context *cx, int who)
{
    Fighter *fighter = mh_fighter(cx, who);
    fighter->stupid = false;
    if (fighter->status == KNOCKED_DOWN) {
        fighter->status = STANDING;
        fighter->stood_up = true;
        tell(cx, EVENT_STANDS_UP, who, NOBODY);
    } else if (fighter->status == STUNNED) {
        fighter->status = KNOCKED_DOWN;
        tell(cx, EVENT_COMES_ROUND, who, NOBODY);
    }
}

/* With no table there is no shooting, but spells are cast. */
static void begin_casting(const Context *cx)
{
    if (side_is_in(mh_muster(cx)->may_cast, mh_fight(cx)->side))
        mh_enter(cx, PHASE_MAGIC);
    else
        mh_begin_melee(cx);
}

static void recovery(Context *cx)
{
    find_side_to_play(cx);
    tell(cx, EVENT_TURN, NOBODY, NOBODY, .item = mh_active_side(cx)->name);
    if (mh_muster(cx)->has_upkeep)
        mh_keep_up(cx);
    EACH_OF (who, mh_active_side(cx))
        mh_recover(cx, who);
    if (side_is_in(mh_muster(cx)->may_be_stupid, mh_fight(cx)->side))
        mh_enter(cx, PHASE_STUPIDITY);
    else
        begin_casting(cx);
}

/* Frenzy drives out all other psychology while an enemy is within his charge. */
static bool is_past_stupidity(const Context *cx, int who)
{
    if (!mh_fighter(cx, who)->frenzied || mh_is_engaged(cx, who))
        return mh_fighter(cx, who)->frenzied;
    int reach =
        mh_movement(cx, who) * rows_stat(cx, (Query){who, STAT_PACE, &NO_OCCASION}, 2, SILENTLY);
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (mh_table(cx) && !mh_is_out(cx, enemy) &&
            mh_within(mh_at(cx, who), mh_at(cx, enemy), reach))
            return true;
    return false;
}

static void test_next_for_stupidity(Context *cx)
{
    EACH_OF (who, mh_active_side(cx)) {
        if (who < mh_fight(cx)->next || !mh_is_able(cx, who) ||
            !(mh_has(cx, who, IS_STUPID) || mh_has_mood(cx, who)))
            continue;
        mh_fight(cx)->next = (uint16_t)(who + 1);
        if (!mh_try_mood(cx, who) && (mh_is_out(cx, who) || !mh_has(cx, who, IS_STUPID)))
            return;
        if (is_past_stupidity(cx, who))
            return;
        bool passed = mh_leadership_test(cx, ROLL_STUPIDITY, who, NOBODY);
        tell(cx, EVENT_STUPIDITY, who, NOBODY, .failed = !passed);
        mh_fighter(cx, who)->stupid = !passed;
        return;
    }
    if (mh_on_table(cx))
        mh_enter(cx, PHASE_COMPULSORY);
    else
        begin_casting(cx);
}

/* One whom he must test against, or NOBODY. */
static int fearsome_charger_of(const Context *cx, int who)
{
    if (!mh_was_charged(mh_fighter(cx, who)->onset) || !mh_is_standing(cx, who) ||
        mh_waits(cx, who) || (mh_on_table(cx) && mh_model(cx, who)->faced_fear))
        return NOBODY;
    EACH_ENEMY (foe, mh_side_of(cx, who))
        if (mh_has_charged(mh_fighter(cx, foe)->onset) &&
            (!mh_on_table(cx) || mh_touches(cx, who, foe)) && mh_fears(cx, who, foe))
            return foe;
    return NOBODY;
}

static Phase phase_after_spines(const Context *cx)
{
    return mh_muster(cx)->has_point_blank ? PHASE_POINT_BLANK : PHASE_STRIKE_ORDER;
}

static void prick_with_spines(Context *cx)
{
    if (mh_prick_next(cx))
        mh_check_end(cx);
    else
        mh_enter(cx, phase_after_spines(cx));
}

/* Moves on to the next who must test, or else out of the phase. */
static void find_next_to_fear(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    const Muster *muster = mh_muster(cx);
    for (; muster->has_fear && fight->next < muster->count; fight->next++)
        if (fearsome_charger_of(cx, fight->next) != NOBODY)
            return;
    mh_enter(cx, muster->has_spines ? PHASE_SPINES : phase_after_spines(cx));
}

void mh_begin_melee(const Context *cx)
{
    if (mh_combats_may_wait(cx) && mh_fight(cx)->phase != PHASE_OVER)
        mh_choose_combats(cx);
    if (mh_fights_by_combats(cx) && mh_fight(cx)->phase != PHASE_OVER)
        mh_put_off_combats(cx);
    mh_enter(cx, PHASE_FEAR);
    find_next_to_fear(cx);
}

static void test_next_for_fear(Context *cx)
{
    int who = mh_fight(cx)->next;
    int charger = who < mh_muster(cx)->count ? fearsome_charger_of(cx, who) : NOBODY;
    if (charger != NOBODY) {
        bool passed = mh_leadership_test(cx, ROLL_FEAR, who, charger);
        tell(cx, EVENT_FEAR, who, NOBODY, .failed = !passed);
        mh_fighter(cx, who)->afraid = !passed;
    }
    mh_fight(cx)->next++;
    find_next_to_fear(cx);
}

static void apply_injuries(Context *cx)
{
    bool fallen = false;
    const Fighter *fighters = mh_fighter(cx, 0);
    int count = mh_muster(cx)->count;
    for (int who = 0; who < count; who++) {
        if (fighters[who].injury == STANDING)
            continue;
        if (mh_apply_injury(cx, who) && mh_on_table(cx) && !mh_is_out(cx, who))
            mh_fall_off_edge(cx, who);
        fallen |= mh_is_out(cx, who);
    }
    if (mh_muster(cx)->has_bouts)
        mh_end_step_of_bouts(cx);
    mh_enter(cx, PHASE_STRIKE_ORDER);
    if (fallen)
        mh_check_end(cx);
}

static StepEnd end_melee(const Context *cx)
{
    if (!mh_on_table(cx))
        return mh_end_round(cx);
    mh_enter(cx, PHASE_ALONE);
    return STEP_GOES_ON;
}

static StepEnd call_strikers(Context *cx)
{
    if (mh_call_strikers(cx))
        mh_enter(cx, PHASE_TARGETS);
    else if (mh_fights_by_combats(cx) && mh_begin_next_combat(cx))
        return STEP_GOES_ON;
    else if (mh_muster(cx)->winds_down)
        mh_enter(cx, PHASE_WINDING_DOWN);
    else
        return end_melee(cx);
    return STEP_GOES_ON;
}

/* With no table: the next caster of the side casts, and then the melee begins. */
static void cast_in_melee(Context *cx)
{
    EACH_OF (who, mh_active_side(cx)) {
        if (who < mh_fight(cx)->next || mh_warrior(cx, who)->spell_count == 0 ||
            !mh_is_free_to_cast(cx, who, NULL))
            continue;
        Choice choice;
        bool casts =
            ask_player(cx, (Question){.kind = QUESTION_CAST, .who = who, .whole_side = true},
                       &choice)
                ? choice.verb == VERB_CAST
                : mh_ordered_cast(cx, who, &choice) > 0;
        /* The GM may have stepped in while the question was open. */
        if (mh_fight(cx)->phase != PHASE_MAGIC)
            return;
        mh_fight(cx)->next = (uint16_t)(who + 1);
        if (casts && mh_may_cast(cx, &choice, NULL))
            mh_cast(cx, &choice);
        mh_check_end(cx);
        return;
    }
    mh_begin_melee(cx);
}

static StepEnd small_step(Context *cx)
{
    switch ((Phase)mh_fight(cx)->phase) {
    case PHASE_RECOVERY:
        if (mh_on_table(cx))
            return mh_table_step(cx);
        recovery(cx);
        break;
    case PHASE_STUPIDITY:
        test_next_for_stupidity(cx);
        break;
    case PHASE_MAGIC:
        cast_in_melee(cx);
        break;
    case PHASE_SPINES:
        prick_with_spines(cx);
        break;
    case PHASE_FEAR:
        test_next_for_fear(cx);
        break;
    case PHASE_STRIKE_ORDER:
        return call_strikers(cx);
    case PHASE_TARGETS:
        mh_choose_targets(cx);
        break;
    case PHASE_TO_HIT:
        mh_roll_to_hit(cx);
        break;
    case PHASE_PARRY:
        mh_attempt_parry(cx);
        break;
    case PHASE_WOUNDS:
        mh_resolve_next_hit(cx);
        break;
    case PHASE_INJURY:
        apply_injuries(cx);
        break;
    case PHASE_WINDING_DOWN:
        return mh_wind_down_next(cx) ? STEP_GOES_ON : end_melee(cx);
    case PHASE_OVER:
        break;
    default:
        return mh_table_step(cx);
    }
    return STEP_GOES_ON;
}

/* Mere bookkeeping joins the step before it, unless a player may have a say. */
static bool is_bookkeeping(const Context *cx)
{
    Phase phase = (Phase)mh_fight(cx)->phase;
    if (cx->players)
        return false;
    return phase == PHASE_INJURY || (phase == PHASE_STRIKE_ORDER && !mh_rules(cx)->roll_off) ||
           (phase == PHASE_TARGETS && !mh_muster(cx)->rolls_for_targets);
}

StepEnd mh_step(Context *cx)
{
    StepEnd end = STEP_GOES_ON;
    do
        end = small_step(cx);
    while (end == STEP_GOES_ON && is_bookkeeping(cx));
    /* The GM may have taken out a model in mid-charge, while a question was open. */
    if (is_told(cx) && cx->players && mh_on_table(cx))
        mh_settle(cx);
    return mh_fight(cx)->phase == PHASE_OVER ? STEP_ENDS_FIGHT : end;
}
