/* Whom each striker attacks, and how often. His attacks become the blows of the step. */
#include "engine/story.h"
#include "mordheim/ground/contacts.h"
#include "mordheim/melee/melee.h"

static void consider_foe(const Context *cx, Foes *foes, int foe)
{
    if (mh_is_out(cx, foe))
        return;
    foes->touching++;
    bool any_stands = foes->count > 0 && mh_is_standing(cx, foes->who[0]);
    if (mh_is_standing(cx, foe) && !any_stands)
        foes->count = 0;
    if (mh_is_standing(cx, foe) || !any_stands)
        foes->who[foes->count++] = (uint8_t)foe;
}

void mh_find_foes(const Context *cx, int who, Foes *foes)
{
    foes->count = foes->touching = 0;
    if (!mh_on_table(cx)) {
        EACH_ENEMY (foe, mh_side_of(cx, who))
            consider_foe(cx, foes, foe);
        return;
    }
    const uint8_t *touching = mh_model(cx, who)->touching;
    for (int i = 0; i < MAX_CONTACTS && touching[i]; i++)
        consider_foe(cx, foes, touching[i] - 1);
}

static bool is_charger(const Context *cx, int who)
{
    return mh_has_charged(mh_fighter(cx, who)->onset);
}

void mh_find_targets(const Context *cx, int who, Foes *foes)
{
    mh_find_foes(cx, who, foes);
    bool only_ripostes =
        mh_warrior(cx, who)->strikes_in_parts && mh_next_parts(cx, who).parts == 1U << RIPOSTE;
    if (!only_ripostes && !(mh_fighter(cx, who)->onset == ONSET_CHARGED_AGAIN &&
                            mh_next_poise(cx, who).strikes_first))
        return;
    int kept = 0;
    for (int i = 0; i < foes->count; i++)
        if (is_charger(cx, foes->who[i]))
            foes->who[kept++] = foes->who[i];
    if (kept > 0 || only_ripostes)
        foes->count = kept;
}

/* melee.attacks */
static inline int count_by(const Context *cx, int who, const Poise *poise, int hand)
{
    return poise->attacks[hand] +
           (hand == MAIN_HAND && mh_fighter(cx, who)->frenzied ? poise->frenzy_attacks : 0);
}

int mh_attack_count(const Context *cx, int who, int hand)
{
    if (hand >= HANDS)
        return mh_extra_count(cx, who, hand);
    Poise poise = mh_poise(cx, who);
    return count_by(cx, who, &poise, hand);
}

enum { ALL_PARTS = 1U << MAIN_PART | 1U << OFF_PART };

static unsigned parts_now(const Context *cx, int who)
{
    return __builtin_expect(mh_warrior(cx, who)->strikes_in_parts, 0) ? mh_next_parts(cx, who).parts
                                                                      : ALL_PARTS;
}

/* His extra attacks go with those of his main hand. */
static int count_in(const Context *cx, int who, int hand, unsigned parts)
{
    return parts >> (hand == OFF_HAND ? OFF_PART : MAIN_PART) & 1U ? mh_attack_count(cx, who, hand)
                                                                   : 0;
}

int mh_attack_total(const Context *cx, int who)
{
    unsigned parts = parts_now(cx, who);
    int total = parts >> RIPOSTE & 1U ? mh_timing(cx, who).ripostes : 0;
    for (int hand = 0; hand < mh_hand_count(cx, who); hand++)
        total += count_in(cx, who, hand, parts);
    return total;
}

/* Nearest to being out: by Wounds, and then by Toughness and armour. */
static int sturdiness(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    const Fighter *fighter = mh_fighter(cx, who);
    if (fighter->status == STUNNED)
        return 0;
    return mh_max(fighter->wounds, 1) * 256 + mh_stat(cx, who, STAT_T) * 16 - warrior->save;
}

int mh_ordered_target(const Context *cx, int who, const Foes *foes, int place)
{
    TargetOrder order = mh_warrior(cx, who)->orders.target;
    int best = foes->who[0];
    if (foes->count == 1 || order.targeting == TARGET_FIRST)
        return best;
    if (order.targeting == TARGET_SPREAD)
        return foes->who[place % foes->count];
    for (int i = 1; i < foes->count; i++) {
        int foe = foes->who[i];
        if (order.targeting == TARGET_NAMED ? foe == order.named
                                            : sturdiness(cx, foe) < sturdiness(cx, best))
            best = foe;
    }
    return best;
}

/* Attack number `index` of a choice. The last target named takes all that are left. */
static int target_of_attack(const Choice *choice, int index)
{
    int named = mh_min(index, choice->further_count);
    return named == 0 ? choice->target : choice->further[named - 1];
}

static bool is_finished_off(const Context *cx, int target, int attacker)
{
    return mh_fighter(cx, target)->status == STUNNED && mh_is_at_mercy(cx, target, attacker);
}

static void tell_attacks(const Context *cx, int who, const Choice *choice, int total)
{
    for (int first = 0, last = 0; first < total; first = last) {
        int target = target_of_attack(choice, first);
        while (last < total && target_of_attack(choice, last) == target)
            last++;
        tell(cx, is_finished_off(cx, target, who) ? EVENT_FINISHES : EVENT_ATTACKS, who, target,
             .value = last - first, .detail = mh_rank_told(cx->story->arena, cx, who));
    }
}

static inline void add_blows(const Context *cx, int who, int hand, int target, int count)
{
    FightState *fight = mh_fight(cx);
    /* melee.downed: a stunned target is out, with no dice. */
    if (count > 0 && is_finished_off(cx, target, who)) {
        mh_doom(cx, target, who);
        return;
    }
    Blow *blows = mh_blows(cx);
    int first = fight->blow_count;
    int end = mh_min(first + count, mh_muster(cx)->blow_count);
    for (int i = first; i < end; i++)
        blows[i] = (Blow){(uint8_t)(who + 1), (uint8_t)(target + 1), (uint8_t)hand};
    fight->blow_count = (uint16_t)end;
}

/* They go to the one whom he named if that is a charger, and else to the first who is. */
static void add_ripostes(const Context *cx, int who, int named)
{
    Timing timing = mh_work_out_timing(cx, who, true);
    Foes foes;
    mh_find_foes(cx, who, &foes);
    int target = named;
    for (int i = 0; i < foes.count && !is_charger(cx, target); i++)
        target = foes.who[i];
    if (is_charger(cx, target))
        add_blows(cx, who, timing.riposte_hand, target, timing.ripostes);
}

/* Gives the parts of his attacks that he has used up. */
static unsigned declare_attacks(Context *cx, int who, const Choice *choice, unsigned parts)
{
    int hands = mh_hand_count(cx, who);
    bool may_swap = hands > HANDS && (!mh_muster(cx)->has_bouts || mh_bout(cx, who)->struck == 0);
    int instead = may_swap ? mh_attack_instead(cx, who, choice->target) : NOBODY;
    if (instead != NOBODY) {
        tell_attacks(cx, who, choice, 1);
        add_blows(cx, who, instead, choice->target, 1);
        return (1U << PARTS) - 1;
    }
    /* The GM may have stepped in while that question was open. */
    if (may_swap && (!mh_is_standing(cx, who) || mh_is_out(cx, choice->target)))
        return parts;
    if (cx->setup->mark_count > 0)
        mh_work_out_poise(cx, who, true);
    if (is_told(cx))
        tell_attacks(cx, who, choice, mh_attack_total(cx, who));
    int made = 0;
    for (int hand = 0; hand < hands; hand++)
        for (int left = count_in(cx, who, hand, parts); left > 0; left--)
            add_blows(cx, who, hand, target_of_attack(choice, made++), 1);
    if (parts >> RIPOSTE & 1U)
        add_ripostes(cx, who, target_of_attack(choice, made));
    return parts;
}

/* With more to make, he is called again at their rank. */
static void note_parts_made(const Context *cx, int who, unsigned parts)
{
    if (!mh_is_standing(cx, who))
        return;
    mh_bout(cx, who)->struck |= (uint8_t)parts;
    if (mh_next_parts(cx, who).parts != 0)
        mh_fighter(cx, who)->strike = STRIKE_TO_COME;
    else
        mh_bout(cx, who)->struck = 0;
}

static bool picks_at_random(const Context *cx, int who, const Foes *foes)
{
    return foes->count > 1 && mh_warrior(cx, who)->orders.target.targeting == TARGET_RANDOM;
}

/* On a table only those who fight the same enemies count: no other combat bears on his choice. */
static int place_in_combat(const Context *cx, int who, const Foes *foes)
{
    int place = 0;
    for (int other = mh_side_of(cx, who)->first; other < who && foes->count > 1; other++) {
        bool shares = false;
        for (int i = 0; i < foes->count && mh_is_standing(cx, other); i++)
            shares |= mh_touches(cx, other, foes->who[i]);
        place += shares;
    }
    return place;
}

static int target_by_orders(Context *cx, int who, const Foes *foes, int place)
{
    if (!picks_at_random(cx, who, foes))
        return mh_ordered_target(cx, who, foes,
                                 mh_on_table(cx) ? place_in_combat(cx, who, foes) : place);
    int target = foes->who[roll_face(cx, ROLL_TARGET, who, foes->count) - 1];
    tell(cx, EVENT_RANDOM_TARGET, who, target);
    return target;
}

/* True if a die or a player had a say, which makes it a step of its own. */
static bool choose_for(Context *cx, int who, Foes *foes, int place)
{
    Choice choice = {.verb = VERB_ATTACK};
    bool chosen = false;
    if (cx->players && foes->count > 0 && mh_attack_total(cx, who) > 0) {
        chosen = ask_player(
            cx, (Question){QUESTION_TARGET, who, .has_order = mh_fights_unasked(cx)}, &choice);
        /* The GM may have stepped in while the question was open. */
        if (mh_fight(cx)->phase != PHASE_TARGETS || mh_fighter(cx, who)->strike != STRIKE_NOW)
            return true;
        mh_find_targets(cx, who, foes);
    }
    mh_fighter(cx, who)->strike = STRIKE_DONE;
    unsigned parts = parts_now(cx, who);
    if (foes->count > 0 && !chosen)
        choice = (Choice){.target = (int16_t)target_by_orders(cx, who, foes, place)};
    if (foes->count > 0)
        parts = declare_attacks(cx, who, &choice, parts);
    if (mh_warrior(cx, who)->strikes_in_parts)
        note_parts_made(cx, who, parts);
    return foes->count > 0 && (cx->players || picks_at_random(cx, who, foes));
}

/* He makes all of his attacks at once, at one man whom no die or player picks. */
static bool chooses_plainly(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    return warrior->has_poises && !warrior->strikes_in_parts && warrior->extra_count == 0 &&
           warrior->orders.target.targeting != TARGET_RANDOM && !cx->players && !is_told(cx);
}

static void choose_plainly(const Context *cx, int who, const Foes *foes, int place)
{
    const Poise *poise = &mh_warrior(cx, who)->poises[mh_fighter(cx, who)->onset];
    mh_fighter(cx, who)->strike = STRIKE_DONE;
    if (foes->count == 0)
        return;
    int target = foes->count == 1 ? foes->who[0] : mh_ordered_target(cx, who, foes, place);
    add_blows(cx, who, MAIN_HAND, target, count_by(cx, who, poise, MAIN_HAND));
    add_blows(cx, who, OFF_HAND, target, count_by(cx, who, poise, OFF_HAND));
}

/* False if it stopped before the whole side had chosen. */
static bool side_chooses(Context *cx, const Side *side)
{
    Foes foes;
    bool found = false; /* without a table, a side's fighters all have the same foes */
    bool stop = false;
    int place = 0;
    const Fighter *fighters = mh_fighter(cx, 0);
    EACH_OF (who, side) {
        if (fighters[who].strike == STRIKE_NOW) {
            if (stop)
                return false;
            if (mh_on_table(cx) || mh_muster(cx)->has_bouts)
                mh_find_targets(cx, who, &foes);
            else if (!found)
                mh_find_foes(cx, who, &foes);
            found = true;
            if (chooses_plainly(cx, who))
                choose_plainly(cx, who, &foes, place);
            else
                stop = choose_for(cx, who, &foes, place);
        }
        place += fighters[who].status == STANDING;
    }
    return !stop;
}

void mh_choose_targets(Context *cx)
{
    for (int side = 0; side < cx->setup->side_count; side++)
        if (!side_chooses(cx, &cx->setup->sides[side]))
            return;
    mh_enter(cx, PHASE_TO_HIT);
    mh_advance_blows(cx);
}
