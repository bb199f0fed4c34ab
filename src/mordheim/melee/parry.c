/*
 * The parry: one attempt a round, against the best hit of a step. Under the house rules each die
 * adds its fighter's WS, and the parry must come out higher.
 */
#include "mordheim/ground/contacts.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

static Blow *best_blow_on(const Context *cx, int who)
{
    return &mh_blows(cx)[mh_fighter(cx, who)->best_blow - 1];
}

static int total_to_beat(const Context *cx, int who)
{
    return mh_total_of(cx, best_blow_on(cx, who));
}

static int adds_to_die(const Context *cx, const Hit *hit, int who)
{
    return mh_rules(cx)->parry_adds_ws ? mh_stat_on(cx, who, STAT_WS, &hit->on, SILENTLY) : 0;
}

int mh_work_out_blow_adds(const Context *cx, const Blow *blow)
{
    Hit hit = mh_blow_at(cx, blow->attacker - 1, blow->hand, blow->target - 1);
    return adds_to_die(cx, &hit, hit.on.attacker);
}

ParryTerms mh_parry_terms(const Context *cx, const Hit *hit)
{
    int who = hit->on.defender;
    /* parry.strength */
    bool is_too_strong =
        mh_rules(cx)->parry_strength &&
        mh_strength_of(cx, hit, SILENTLY) >= 2 * mh_stat_on(cx, who, STAT_S, &hit->on, SILENTLY);
    return (ParryTerms){(uint8_t)adds_to_die(cx, hit, hit->on.attacker),
                        (uint8_t)adds_to_die(cx, hit, who), is_too_strong};
}

/* The best hit that waits for him. */
typedef struct Threat {
    Hit hit;
    ParryTerms terms;
    int die, total;
} Threat;

static inline void find_threat(const Context *cx, int who, Threat *threat)
{
    const Blow *blow = best_blow_on(cx, who);
    threat->hit = mh_hit_of(cx, blow);
    threat->terms = threat->hit.needs ? threat->hit.needs->parry : mh_parry_terms(cx, &threat->hit);
    threat->die = blow->die;
    threat->total =
        threat->hit.needs ? blow->die + threat->terms.attacker_adds : mh_total_of(cx, blow);
}

/* More than a 6 is hopeless, but the GM's modifier is still to come. */
static inline int number_to_parry(const Context *cx, const Threat *threat)
{
    const Occasion *on = &threat->hit.on;
    return rows_number(cx, (Query){on->defender, TO_PARRY, on},
                       (Number){threat->total - threat->terms.parrier_adds + 1, -1, 1, UINT8_MAX});
}

int mh_parry_needed(const Context *cx, int who)
{
    Context quiet = quietly(cx);
    Threat threat;
    find_threat(cx, who, &threat);
    return number_to_parry(&quiet, &threat);
}

static inline Hope hope_against(const Context *cx, const Threat *threat)
{
    int who = threat->hit.on.defender;
    const Fighter *fighter = mh_fighter(cx, who);
    const Borne *settled = rows_result(cx, (Query){who, TO_PARRY, &threat->hit.on});
    if (settled)
        return settled->row->operation == OP_PASS ? PARRY_POSSIBLE : PARRY_BARRED;
    if (threat->terms.is_too_strong)
        return PARRY_TOO_STRONG;
    if (!mh_rules(cx)->parry_sixes && threat->die == D6)
        return PARRY_OF_A_SIX;
    /* parry.once */
    if (threat->total < fighter->parry_floor)
        return PARRY_TOO_LATE;
    int needed = is_told(cx) ? mh_parry_needed(cx, who) : number_to_parry(cx, threat);
    return needed - fighter->modifier > D6 ? PARRY_TOO_HIGH : PARRY_POSSIBLE;
}

Hope mh_parry_hope(const Context *cx, int who)
{
    Threat threat;
    find_threat(cx, who, &threat);
    return hope_against(cx, &threat);
}

Hope mh_hope_against_die(const Context *cx, const Hit *hit, int die, int *needed)
{
    ParryTerms terms = mh_parry_terms(cx, hit);
    Threat threat = {*hit, terms, die, die + terms.attacker_adds};
    *needed = mh_max(number_to_parry(cx, &threat) - mh_fighter(cx, hit->on.defender)->modifier, 1);
    return hope_against(cx, &threat);
}

const char *mh_hope_told(Hope hope)
{
    static const char *const TOLD[] = {
        [PARRY_POSSIBLE] = "",
        [PARRY_TOO_HIGH] = "not even a 6 would beat it",
        [PARRY_TOO_STRONG] = "it has twice the Strength",
        [PARRY_TOO_LATE] = "a better hit was let pass earlier in the round",
        [PARRY_OF_A_SIX] = "it is a natural 6",
        [PARRY_BARRED] = "that blow cannot be parried",
    };
    return TOLD[hope];
}

static bool roll_parry(Context *cx, const Threat *threat)
{
    const Hit *hit = &threat->hit;
    int who = hit->on.defender;
    int attacker = hit->on.attacker;
    if (mh_rules(cx)->parry_adds_ws)
        remark(cx, "the die + WS%d must beat %d + WS%d", threat->terms.parrier_adds, threat->die,
               threat->terms.attacker_adds);
    else
        remark(cx, "it must beat the %d", threat->die);
    int needed = number_to_parry(cx, threat);
    needed = mh_max(needed + gm_modifier(cx, who, &mh_fighter(cx, who)->modifier, -1), 1);
    bool parried = roll_at_least(cx, ROLL_PARRY, who, D6, needed);
    tell(cx, EVENT_PARRY, who, attacker, .failed = !parried, .item = hit->weapon->name);
    /* parry.reroll */
    const Borne *reroll = rows_reroll(cx, (Query){who, TO_PARRY, &hit->on}, parried);
    if (!reroll)
        return parried;
    parried = roll_at_least(cx, ROLL_PARRY, who, D6, needed);
    tell(cx, EVENT_PARRY_REROLLED, who, attacker, .failed = !parried, .item = hit->weapon->name,
         .detail = source_of(reroll));
    return parried;
}

/* A row that bars the parry has its use spent too. */
static bool parries(Context *cx, Threat *threat, Hope hope)
{
    if (hope != PARRY_POSSIBLE && hope != PARRY_BARRED)
        return false;
    Hit *hit = &threat->hit;
    int who = hit->on.defender;
    hit->on.spends = true;
    /* A limited row that adds to his WS has its use spent. */
    if (!hit->needs)
        adds_to_die(cx, hit, who);
    Settled settled = mh_settled(cx, (Query){who, TO_PARRY, &hit->on});
    if (settled == BY_THE_DICE)
        return roll_parry(cx, threat);
    if (settled == PASSES)
        tell(cx, EVENT_PARRY, who, hit->on.attacker, .item = hit->weapon->name);
    forget_reasons(cx);
    return settled == PASSES;
}

static bool wants_to_parry(Context *cx, int who)
{
    const Orders *orders = &mh_warrior(cx, who)->orders;
    Choice choice;
    if (cx->players &&
        ask_player(cx,
                   (Question){.kind = QUESTION_PARRY,
                              .who = who,
                              .has_order = orders->defence_given || mh_fights_unasked(cx)},
                   &choice))
        return choice.verb == VERB_PARRY;
    return orders->parries && proviso_holds(cx, &orders->parries_if);
}

/* parry.once: a second attempt is against the best of the step's other hits, or is kept. */
static void ready_second_parry(const Context *cx, int who, const Blow *first)
{
    Fighter *fighter = mh_fighter(cx, who);
    if (!rows_result(cx, (Query){who, TO_PARRY_AGAIN, &(Occasion){NOBODY, who, .spends = true}}))
        return;
    fighter->parry_spent = false;
    for (int i = 0; i < mh_fight(cx)->blow_count; i++) {
        const Blow *blow = &mh_blows(cx)[i];
        if (blow != first && blow->target == who + 1 && blow->die != 0 &&
            (fighter->best_blow == 0 || mh_total_of(cx, blow) > total_to_beat(cx, who)))
            fighter->best_blow = (uint16_t)(i + 1);
    }
}

void mh_attempt_parry(Context *cx)
{
    int who = mh_fight(cx)->next;
    Fighter *fighter = mh_fighter(cx, who);
    bool tries = wants_to_parry(cx, who);
    /* The GM may have stepped in while the question was open. */
    if (mh_fight(cx)->phase != PHASE_PARRY || mh_fight(cx)->next != who)
        return;
    Blow *blow = best_blow_on(cx, who);
    /* parry.once: only where totals are compared can he hold it for a later step. */
    bool holds = !tries && mh_rules(cx)->parry_adds_ws;
    Threat threat;
    find_threat(cx, who, &threat);
    Hope hope = hope_against(cx, &threat);
    if (hope != PARRY_POSSIBLE)
        tell(cx, EVENT_PARRY_HOPELESS, who, blow->attacker - 1, .item = threat.hit.weapon->name,
             .detail = mh_hope_told(hope));
    if (!tries && (holds || hope == PARRY_POSSIBLE))
        tell(cx, EVENT_PARRY_HELD, who, NOBODY, .failed = !holds);
    fighter->parry_floor = holds ? (uint8_t)mh_max(fighter->parry_floor, threat.total) : 0;
    fighter->parry_spent = !holds;
    if (tries && parries(cx, &threat, hope))
        *blow = (Blow){0};
    else
        mh_forget_die(cx, blow);
    fighter->best_blow = 0;
    if (fighter->parry_spent)
        ready_second_parry(cx, who, blow);
    mh_advance_blows(cx);
}
