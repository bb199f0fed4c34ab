/*
 * What each warrior's blows need against each of his enemies, kept for the pairs whose rows never
 * change it. The rules work the numbers out here, once. A fight that is told does not use them,
 * since it gives the reasons for each.
 */
#include "mordheim/harm/misfire.h"
#include "mordheim/melee/melee.h"

/* Of these, a blow's numbers are made. */
static const MordheimSubject ATTACKERS[] = {STAT_WS,
                                            STAT_S,
                                            STAT_STRENGTH,
                                            STAT_WOUNDING_STRENGTH,
                                            STAT_HARDEST_WOUND,
                                            STAT_CRITICAL_NUMBER,
                                            NO_CRITICALS,
                                            TO_HIT,
                                            TO_WOUND,
                                            TO_INJURE};
static const MordheimSubject VICTIMS[] = {STAT_WS, STAT_S,           STAT_T,         STAT_ARMOUR,
                                          TO_SAVE, STAT_STUN_NUMBER, STAT_OUT_NUMBER};

/* The circumstances that are the same for every blow of one hand. */
static const uint64_t OF_A_BLOW = CIRCUMSTANCE(IN_MELEE) | CIRCUMSTANCE(IN_SHOOTING) |
                                  CIRCUMSTANCE(BY_SPELL) | CIRCUMSTANCE(WITH_OFF_HAND) |
                                  CIRCUMSTANCE(IN_COVER) | CIRCUMSTANCE(AT_LONG_RANGE) |
                                  CIRCUMSTANCE(WHEN_BARE_HANDED) | CIRCUMSTANCE(WITH_TWO_BLADES);

/* With a pistol, or where he may be disarmed, what he holds is not always the same. */
static bool keeps_his_grip(const Warrior *warrior)
{
    return !warrior->pistol && !warrior->may_be_disarmed;
}

static bool has_steady_blows(const Context *cx, int who, int foe)
{
    Steadiness his = {who, OF_A_BLOW | OF_HIS_ONSET};
    Steadiness theirs = {foe, OF_A_BLOW};
    if (mh_warrior(cx, who)->may_be_disarmed || !keeps_his_grip(mh_warrior(cx, foe)))
        return false;
    for (int i = 0; i < COUNT_OF(ATTACKERS); i++)
        if (!rows_are_steady_between(cx->setup, (int)ATTACKERS[i], his, theirs))
            return false;
    for (int i = 0; i < COUNT_OF(VICTIMS); i++)
        if (!rows_are_steady_between(cx->setup, (int)VICTIMS[i], theirs, his))
            return false;
    return true;
}

static Needs needs_of(const Context *cx, const Hit *hit)
{
    bool six_matters = mh_six_matters(cx, hit->on.attacker, hit->on.defender);
    return (Needs){.are_known = true,
                   .to_hit = (uint8_t)(six_matters ? 0 : mh_to_hit(cx, hit)),
                   .wound = mh_wound_roll(cx, hit),
                   .save = (uint8_t)mh_save_needed(cx, hit),
                   .injury = mh_injury_roll(cx, hit),
                   .parry = mh_parry_terms(cx, hit)};
}

static const Needs *needs_against_all(const Context *cx, int who)
{
    Needs *needs = ARENA_NEW(cx->setup->arena, Needs, mh_muster(cx)->count * HANDS);
    if (!needs)
        return NULL;
    EACH_ENEMY (foe, mh_side_of(cx, who)) {
        if (!has_steady_blows(cx, who, foe))
            continue;
        for (int hand = 0; hand < HANDS; hand++) {
            Hit hit = mh_blow_at(cx, who, hand, foe);
            if (!mh_may_misfire(cx, hit.weapon))
                needs[foe * HANDS + hand] = needs_of(cx, &hit);
        }
    }
    return needs;
}

static bool fold_needs_of(const Context *cx, int who, Warrior *warrior)
{
    bool minds_onset = warrior->pistol || rows_ask_about(cx->setup, who, OF_HIS_ONSET);
    EACH_ENEMY (foe, mh_side_of(cx, who))
        minds_onset |= rows_ask_about(cx->setup, foe, OF_HIS_ONSET);
    Fighter *fighter = mh_fighter(cx, who);
    for (int onset = 0; onset < ONSETS; onset++) {
        fighter->onset = (uint8_t)onset;
        /* A dive is rare enough to be worked out each time. */
        if (onset == ONSET_DIVED)
            continue;
        warrior->needs[onset] = minds_onset || onset == ONSET_NONE ? needs_against_all(cx, who)
                                                                   : warrior->needs[ONSET_NONE];
        if (!warrior->needs[onset])
            return false;
    }
    return true;
}

bool mh_fold_needs(const Setup *setup, Muster *muster)
{
    /* In a state of zeroes everybody stands, and nobody is afraid. */
    Context blank = context_for(setup, arena_alloc(setup->arena, setup->state_size, 1));
    for (int who = 0; who < muster->count; who++)
        if (!blank.state || !fold_needs_of(&blank, who, &muster->warriors[who]))
            return false;
    return true;
}
