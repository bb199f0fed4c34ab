/*
 * The blows of a step: first every roll to hit, then the parries, then each hit that is left.
 * A blow keeps only what a later rule reads, so that the solver finds equal states equal.
 */
#include "mordheim/harm/misfire.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

enum { MISSED = 0, JUST_A_HIT = 7, MISFIRED };

int mh_to_hit(const Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    int target = hit->on.defender;
    if (mh_is_at_mercy(cx, target, attacker))
        return 0;
    int theirs = mh_stat_on(cx, target, STAT_WS, &hit->on, AS_REMARKS);
    if (theirs == 0)
        return 0;
    if (mh_fighter(cx, attacker)->afraid) {
        remark(cx, "afraid");
        return D6;
    }
    int his = mh_stat_on(cx, attacker, STAT_WS, &hit->on, AS_REMARKS);
    int needed = 4;
    if (his > theirs)
        needed = 3;
    else if (theirs > 2 * his)
        needed = 5;
    remark(cx, "WS%d against WS%d", his, theirs);
    needed +=
        because(cx, hit->on.so & CIRCUMSTANCE(WITH_OFF_HAND) ? mh_rules(cx)->offhand_penalty : 0,
                "off hand");
    needed += because(cx, -(mh_fighter(cx, attacker)->onset == ONSET_DIVED), "diving charge");
    return rows_number(cx, (Query){attacker, TO_HIT, &hit->on}, (Number){needed, -1, 2, D6});
}

typedef struct HitRoll {
    int needed;
    int face_matters_from;
    int on_a_one;
} HitRoll;

static int read_hit(int face, const void *about)
{
    const HitRoll *roll = about;
    if (face < roll->needed)
        return face == 1 ? roll->on_a_one : MISSED;
    return face >= roll->face_matters_from ? face : JUST_A_HIT;
}

static inline int roll_die_to_hit(Context *cx, int attacker, const HitRoll *roll)
{
    return roll_for(cx, (Roll){.kind = ROLL_HIT,
                               .who = attacker,
                               .sides = D6,
                               .test = AT_LEAST,
                               .needed = roll->needed,
                               .read = read_hit,
                               .about = roll});
}

/* parry.best: the lowest die that would make this the hit to parry. The first of equals is it. */
static int best_from(const Context *cx, const Blow *blow)
{
    if (!mh_may_parry(cx, blow->target - 1))
        return JUST_A_HIT;
    int best = mh_fighter(cx, blow->target - 1)->best_blow;
    if (best == 0)
        return 1;
    return mh_total_of(cx, &mh_blows(cx)[best - 1]) - mh_blow_adds(cx, blow) + 1;
}

static bool is_hit(int result)
{
    return result != MISSED && result != MISFIRED;
}

/* A pistol that hits by misfiring does so at once, with no die to parry. */
static int misfire(Context *cx, Hit hit)
{
    if (mh_misfire(cx, &hit))
        mh_resolve_hit(cx, &hit);
    return MISSED;
}

/* MISSED, the natural die if it is `matters_from` or more, or JUST_A_HIT. */
static int strike(Context *cx, const Hit *hit, int matters_from, int harder)
{
    int attacker = hit->on.attacker;
    int target = hit->on.defender;
    Query query = {attacker, TO_HIT, &hit->on};
    Settled settled = mh_is_at_mercy(cx, target, attacker) ? BY_THE_DICE : mh_settled(cx, query);
    if (settled != BY_THE_DICE) {
        tell(cx, EVENT_HIT, attacker, target, .failed = settled == FAILS,
             .item = hit->weapon->name);
        return settled == FAILS ? MISSED : JUST_A_HIT;
    }
    HitRoll roll = {mh_to_hit(cx, hit), matters_from};
    if (roll.needed == 0) {
        tell(cx, EVENT_HELPLESS, attacker, target, .item = hit->weapon->name,
             .detail = mh_is_at_mercy(cx, target, attacker) ? "the target is knocked down"
                                                            : "the target has WS0");
        return JUST_A_HIT;
    }
    roll.needed += because(cx, harder, "barrage");
    roll.needed += gm_modifier(cx, attacker, &mh_fighter(cx, attacker)->modifier, -1);
    roll.needed = mh_min(roll.needed, D6);
    if (mh_six_matters(cx, attacker, target))
        roll.face_matters_from = mh_min(matters_from, D6);
    roll.on_a_one = mh_may_misfire(cx, hit->weapon) ? MISFIRED : MISSED;
    int result = roll_die_to_hit(cx, attacker, &roll);
    tell(cx, EVENT_HIT, attacker, target, .failed = !is_hit(result), .item = hit->weapon->name);
    const Borne *reroll = rows_reroll(cx, query, is_hit(result));
    if (reroll) {
        result = roll_die_to_hit(cx, attacker, &roll);
        tell(cx, EVENT_HIT_REROLLED, attacker, target, .failed = !is_hit(result),
             .detail = source_of(reroll));
    }
    return result == MISFIRED ? misfire(cx, *hit) : result;
}

/* The number to hit is kept, and nothing of the moment bears on it. */
static bool is_plain_blow(const Context *cx, const Blow *blow, const Needs *needs)
{
    const Fighter *attacker = mh_fighter(cx, blow->attacker - 1);
    return needs && needs->to_hit != 0 && !attacker->afraid && attacker->modifier == 0 &&
           mh_is_standing(cx, blow->target - 1);
}

static int roll_for_blow(Context *cx, const Blow *blow, int matters_from)
{
    const Needs *needs = mh_needs_of(cx, blow);
    if (is_plain_blow(cx, blow, needs))
        return roll_die_to_hit(cx, blow->attacker - 1, &(HitRoll){needs->to_hit, matters_from});
    Hit hit = mh_in_earnest(mh_hit_of(cx, blow));
    return strike(cx, &hit, matters_from, 0);
}

static bool is_his(const Context *cx, int attacker, int index)
{
    return index >= 0 && index < mh_fight(cx)->blow_count &&
           mh_blows(cx)[index].attacker == attacker + 1;
}

/* His blows lie side by side, but for the holes that parries leave among them. */
static bool has_blows_left(const Context *cx, int attacker)
{
    const FightState *fight = mh_fight(cx);
    int next = fight->next;
    while (next < fight->blow_count && mh_blows(cx)[next].attacker == 0)
        next++;
    return is_his(cx, attacker, next) || is_his(cx, attacker, fight->hit_count - 1);
}

/* Without a table he has no further way to score a critical in this round. */
static void forget_critical(const Context *cx, int attacker)
{
    Fighter *fighter = mh_fighter(cx, attacker);
    if (fighter->critical_spent && !mh_on_table(cx) && fighter->strike != STRIKE_TO_COME &&
        !has_blows_left(cx, attacker))
        fighter->critical_spent = false;
}

static Blow take_next_blow(const Context *cx)
{
    Blow *next = &mh_blows(cx)[mh_fight(cx)->next++];
    Blow blow = *next;
    *next = (Blow){0};
    return blow;
}

/*
 * A further attack that a hit earns is rolled at once, too late for a parry. A barrage could go on
 * for ever, so it is cut short where the odds no longer feel it.
 */
static void press_on(Context *cx, Blow blow, Harm harm)
{
    enum { LONGEST_BARRAGE = 10 };
    blow.die = 0;
    const Hit plain = mh_in_earnest(mh_hit_of(cx, &blow));
    bool has_barrage = rows_trait(cx, (Query){plain.on.attacker, STRIKES_A_BARRAGE, &plain.on});
    int harder = 0;
    while (harm.sequel == GIVES_AN_ATTACK ||
           (harm.glanced && has_barrage && harder < LONGEST_BARRAGE)) {
        Hit hit = plain;
        harder += harm.glanced;
        tell(cx, EVENT_STRIKES_AGAIN, hit.on.attacker, hit.on.defender,
             .detail = harm.glanced ? "the barrage" : "the critical hit");
        int result = strike(cx, &hit, JUST_A_HIT, harder);
        if (result == MISSED)
            return;
        hit.on.so |= result == D6 ? CIRCUMSTANCE(ON_SIX_TO_HIT) : 0;
        harm = mh_resolve_hit(cx, &hit);
    }
}

static void resolve(Context *cx, const Blow *blow)
{
    Hit hit = mh_in_earnest(mh_hit_of(cx, blow));
    if (blow->hand >= HANDS && mh_does(hit.weapon, KNOCKS_DOWN)) {
        mh_injure(cx, &hit, KNOCKED_DOWN);
        return;
    }
    Harm harm = mh_resolve_hit(cx, &hit);
    if (harm.sequel == GIVES_AN_ATTACK ||
        rows_bear_on(cx, (Query){hit.on.attacker, STRIKES_A_BARRAGE}))
        press_on(cx, *blow, harm);
}

/*
 * A hit that no parry and no earlier hit can affect has the same odds whenever it is resolved. So
 * where nobody follows the order of the dice it need not wait, which saves the solver many states.
 */
static bool need_not_wait(const Context *cx, const Blow *blow)
{
    return !is_told(cx) && !cx->players && !mh_muster(cx)->keeps_every_die &&
           !mh_may_parry(cx, blow->target - 1) &&
           mh_fighter(cx, blow->target - 1)->best_blow == 0 &&
           !is_his(cx, blow->attacker - 1, mh_fight(cx)->hit_count - 1);
}

void mh_forget_die(const Context *cx, Blow *blow)
{
    if ((blow->die != D6 || !mh_six_matters(cx, blow->attacker - 1, blow->target - 1)) &&
        !mh_may_parry_twice(cx, blow->target - 1))
        blow->die = 0;
}

static bool are_alike(const Context *cx, const Blow *a, const Blow *b)
{
    return a->attacker == b->attacker && a->target == b->target && a->hand == b->hand &&
           !mh_six_matters(cx, a->attacker - 1, a->target - 1) &&
           !mh_may_parry_twice(cx, a->target - 1);
}

/* Of hits that are alike it cannot matter which is parried, so the best counts as the first. */
static void keep_hit(const Context *cx, Blow hit, bool is_best)
{
    Blow *hits = mh_blows(cx);
    Fighter *target = mh_fighter(cx, hit.target - 1);
    int index = mh_fight(cx)->hit_count++;
    hits[index] = hit;
    if (target->best_blow != 0 && !is_best)
        return;
    if (target->best_blow != 0)
        mh_forget_die(cx, &hits[target->best_blow - 1]);
    for (; index > 0 && are_alike(cx, &hits[index - 1], &hit); index--)
        hits[index].die = 0;
    hits[index].die = hit.die;
    target->best_blow = (uint16_t)(index + 1);
}

void mh_roll_to_hit(Context *cx)
{
    Blow blow = take_next_blow(cx);
    int best = best_from(cx, &blow);
    int result = roll_for_blow(cx, &blow, mh_may_parry_twice(cx, blow.target - 1) ? 1 : best);
    blow.die = result == JUST_A_HIT ? 0 : (uint8_t)result;
    if (result != MISSED && need_not_wait(cx, &blow))
        resolve(cx, &blow);
    else if (result != MISSED)
        keep_hit(cx, blow, blow.die != 0 && blow.die >= best);
    forget_critical(cx, blow.attacker - 1);
    mh_advance_blows(cx);
}

void mh_resolve_next_hit(Context *cx)
{
    Blow hit = take_next_blow(cx);
    if (mh_hand_count(cx, hit.attacker - 1) == HANDS || !mh_hugs(cx, &hit))
        resolve(cx, &hit);
    forget_critical(cx, hit.attacker - 1);
    mh_advance_blows(cx);
}

/* A blow at one who is already out can matter only by using up its attacker's critical. */
static bool is_wasted(const Context *cx, int index)
{
    const Blow *blows = mh_blows(cx);
    if (mh_fighter(cx, blows[index].target - 1)->injury != OUT ||
        mh_fighter(cx, blows[index].attacker - 1)->strike == STRIKE_TO_COME)
        return false;
    int end = mh_min(index + mh_warrior(cx, blows[index].attacker - 1)->most_attacks,
                     mh_fight(cx)->blow_count);
    for (int i = index + 1; i < end; i++)
        if (blows[i].attacker == blows[index].attacker && blows[i].target != blows[index].target)
            return false;
    return true;
}

static inline bool find_blow(const Context *cx, bool skips_wasted)
{
    FightState *fight = mh_fight(cx);
    while (fight->next < fight->blow_count) {
        int attacker = mh_blows(cx)[fight->next].attacker - 1;
        if (attacker != NOBODY && !(skips_wasted && is_wasted(cx, fight->next)))
            return true;
        take_next_blow(cx);
        if (attacker != NOBODY)
            forget_critical(cx, attacker);
    }
    return false;
}

static bool find_parrier(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    int count = fight->blow_count > 0 ? mh_muster(cx)->count : 0;
    for (int who = fight->next; who < count; who++) {
        Fighter *fighter = mh_fighter(cx, who);
        if (fighter->best_blow == 0)
            continue;
        /* A hit with no roll leaves no die to beat. */
        if (mh_may_parry(cx, who) && mh_blows(cx)[fighter->best_blow - 1].die != 0) {
            fight->next = (uint16_t)who;
            return true;
        }
        fighter->best_blow = 0;
    }
    return false;
}

static void advance(const Context *cx, bool skips_wasted)
{
    FightState *fight = mh_fight(cx);
    if (fight->phase == PHASE_TO_HIT && !find_blow(cx, skips_wasted)) {
        fight->blow_count = fight->hit_count;
        fight->hit_count = 0;
        mh_enter(cx, PHASE_PARRY);
    }
    if (fight->phase == PHASE_PARRY && !find_parrier(cx))
        mh_enter(cx, PHASE_WOUNDS);
    if (fight->phase == PHASE_WOUNDS && !find_blow(cx, skips_wasted)) {
        fight->blow_count = 0;
        mh_enter(cx, PHASE_INJURY);
    }
}

/* The commonest case, which needs no search. */
static inline bool next_blow_is_due(const Context *cx)
{
    const FightState *fight = mh_fight(cx);
    if (fight->phase == PHASE_PARRY || fight->next >= fight->blow_count)
        return false;
    const Blow *next = &mh_blows(cx)[fight->next];
    return next->attacker != 0 && mh_fighter(cx, next->target - 1)->injury != OUT;
}

void mh_advance_blows(const Context *cx)
{
    if (!next_blow_is_due(cx))
        advance(cx, !is_told(cx) && !mh_muster(cx)->keeps_every_die && !mh_on_table(cx));
}

void mh_resume_blows(const Context *cx)
{
    advance(cx, false);
}
