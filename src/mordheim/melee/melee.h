/*
 * The melee phase. Fighters strike rank by rank. Those of one rank choose targets, roll to hit, are
 * parried, wound and injure, in that order, and each of these functions is one small step of that.
 */
#ifndef MORDHEIM_MELEE_MELEE_H
#define MORDHEIM_MELEE_MELEE_H

#include "mordheim/harm/harm.h"
#include "mordheim/rolls/grip.h"

/* With his extra attacks. */
static inline int mh_hand_count(const Context *cx, int who)
{
    return HANDS + mh_warrior(cx, who)->extra_count;
}

/* What he strikes with in this round. A hand with no attack of its own has the main weapon. */
static inline const Item *mh_weapon_in(const Context *cx, int who, int hand)
{
    if (__builtin_expect(hand >= HANDS && hand < mh_hand_count(cx, who), 0))
        return mh_warrior(cx, who)->extras[hand - HANDS];
    if (__builtin_expect(mh_warrior(cx, who)->may_be_disarmed, 0)) {
        Grip grip = mh_grip(cx, who);
        return grip.items[hand == OFF_HAND && grip.strikes_with_off_hand];
    }
    const Item *const *weapons =
        mh_warrior(cx, who)->weapons[mh_is_first_round(mh_fighter(cx, who)->onset)];
    return hand == OFF_HAND && weapons[hand] ? weapons[hand] : weapons[MAIN_HAND];
}

static inline uint64_t mh_with_hand(int hand)
{
    return CIRCUMSTANCE(IN_MELEE) | (hand == OFF_HAND ? CIRCUMSTANCE(WITH_OFF_HAND) : 0);
}

/* `target` may be NOBODY, for what does not depend on him. */
static inline Hit mh_blow_at(const Context *cx, int who, int hand, int target)
{
    return mh_hit_with(mh_weapon_in(cx, who, hand), who, target, mh_with_hand(hand));
}

/* needs.c */

/* False when memory runs out. */
bool mh_fold_needs(const Setup *setup, Muster *muster);

static inline const Needs *mh_needs_of(const Context *cx, const Blow *blow)
{
    int who = blow->attacker - 1;
    const Needs *needs = mh_warrior(cx, who)->needs[mh_fighter(cx, who)->onset];
    if (!needs || blow->hand >= HANDS || is_told(cx))
        return NULL;
    needs += (blow->target - 1) * HANDS + blow->hand;
    return needs->are_known ? needs : NULL;
}

static inline Hit mh_hit_of(const Context *cx, const Blow *blow)
{
    const Item *weapon = mh_weapon_in(cx, blow->attacker - 1, blow->hand);
    uint64_t so = mh_with_hand(blow->hand) | (blow->die == D6 ? CIRCUMSTANCE(ON_SIX_TO_HIT) : 0);
    return (Hit){{blow->attacker - 1, blow->target - 1, weapon->definition, so},
                 weapon,
                 .needs = mh_needs_of(cx, blow)};
}

/* poise.c */

enum { TIER_WIDTH = 32 };

Poise mh_work_out_poise(const Context *cx, int who, bool spends);

/* Keeps his poise for each onset, where nothing else can change it. */
void mh_fold_poises(const Context *scratch, int who, Warrior *warrior);

/* The most blows that he can ever strike in a step. */
int mh_most_attacks(const Setup *setup, int who, const Warrior *warrior);

static inline Poise mh_poise(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    return __builtin_expect(warrior->has_poises, 1) ? warrior->poises[mh_fighter(cx, who)->onset]
                                                    : mh_work_out_poise(cx, who, false);
}

static inline bool mh_parries(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    return warrior->has_poises ? warrior->poises[mh_fighter(cx, who)->onset].parries
                               : mh_work_out_poise(cx, who, false).parries;
}

Timing mh_work_out_timing(const Context *cx, int who, bool spends);

static inline Timing mh_timing(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    return warrior->has_poises ? warrior->timings[mh_fighter(cx, who)->onset]
                               : mh_work_out_timing(cx, who, false);
}

/* For one who `strikes_in_parts`: those that are next, as bits, and their rank. None, once all are
 * made. */
typedef struct NextParts {
    unsigned parts;
    int rank;
} NextParts;

NextParts mh_next_parts(const Context *cx, int who);

/* Says why his next step has its rank. */
Poise mh_next_poise(const Context *cx, int who);

/* That of his next step. */
static inline int mh_rank(const Context *cx, int who)
{
    if (__builtin_expect(mh_warrior(cx, who)->strikes_in_parts, 0))
        return mh_next_parts(cx, who).rank;
    Poise poise = mh_poise(cx, who);
    return mh_fighter(cx, who)->stood_up ? poise.stood_up_rank : poise.rank;
}

/* strike_order.c */

/* "I10, Strike First". */
const char *mh_rank_told(Arena *arena, const Context *cx, int who);

/* Marks those who strike next. False if nobody is left. */
bool mh_call_strikers(Context *cx);

/* targets.c */

/* Whom a fighter may attack: the standing enemies who touch him, or else the downed ones. */
typedef struct Foes {
    int count;
    int touching; /* standing or not */
    uint8_t who[MAX_FIGHTERS];
} Foes;

void mh_find_foes(const Context *cx, int who, Foes *foes);

/* The same, for his next step. What strikes first because he was charged is for the chargers. */
void mh_find_targets(const Context *cx, int who, Foes *foes);

/* With that hand in a whole round, ripostes aside; and all that he makes in his next step. */
int mh_attack_count(const Context *cx, int who, int hand);
int mh_attack_total(const Context *cx, int who);

/* His target by any order but `random`. `place` counts the standing friends listed before him. */
int mh_ordered_target(const Context *cx, int who, const Foes *foes, int place);

void mh_choose_targets(Context *cx);

/* extras.c */

/* The attacks that one of his extras adds in this round. */
int mh_extra_count(const Context *cx, int who, int hand);

/* His extra that has this trait and can be used now, or NOBODY. */
int mh_extra_with(const Context *cx, int who, MordheimSubject trait);

/* The extra that he chooses to use on that target in place of all his attacks, or NOBODY. */
int mh_attack_instead(Context *cx, int who, int target);

/* For a hit that has been taken from the blows. True if a hug has used up it and one more. */
bool mh_hugs(Context *cx, const Blow *blow);

/* blows.c */

/* melee.hit: the face needed, or 0 where he hits with no roll. */
int mh_to_hit(const Context *cx, const Hit *hit);

void mh_roll_to_hit(Context *cx);
void mh_resolve_next_hit(Context *cx);

/* Once no parry depends on it. */
void mh_forget_die(const Context *cx, Blow *blow);

/* Moves on to the next die that the step's blows still need, from wherever they have come to. */
void mh_advance_blows(const Context *cx);

/* The same for a state set from outside, which may be that of a fight that people follow. */
void mh_resume_blows(const Context *cx);

/* parry.c */

typedef enum Hope {
    PARRY_POSSIBLE,
    PARRY_TOO_HIGH,
    PARRY_TOO_STRONG,
    PARRY_TOO_LATE,
    PARRY_OF_A_SIX,
    PARRY_BARRED
} Hope;

static inline bool mh_may_parry(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    return !fighter->parry_spent && fighter->status == STANDING && mh_parries(cx, who);
}

/* He may have a second attempt, so every die that hits him is kept. */
static inline bool mh_may_parry_twice(const Context *cx, int who)
{
    return rows_bear_on(cx, (Query){who, TO_PARRY_AGAIN, &NO_OCCASION}) && mh_may_parry(cx, who);
}

ParryTerms mh_parry_terms(const Context *cx, const Hit *hit);

/* parry.best: what is added to the die of a blow, to find the best. */
int mh_work_out_blow_adds(const Context *cx, const Blow *blow);

static inline int mh_blow_adds(const Context *cx, const Blow *blow)
{
    const Needs *needs = mh_needs_of(cx, blow);
    return needs ? needs->parry.attacker_adds : mh_work_out_blow_adds(cx, blow);
}

static inline int mh_total_of(const Context *cx, const Blow *blow)
{
    return blow->die + mh_blow_adds(cx, blow);
}

/* Both are about the best hit that waits for him. */
Hope mh_parry_hope(const Context *cx, int who);
int mh_parry_needed(const Context *cx, int who);

/* The same for a hit that is yet to be rolled, if it were the best and showed `die`. Give it a
 * quiet context. */
Hope mh_hope_against_die(const Context *cx, const Hit *hit, int die, int *needed);

const char *mh_hope_told(Hope hope);

/* The attempt of the fighter whom the phase has come to. */
void mh_attempt_parry(Context *cx);

#endif
