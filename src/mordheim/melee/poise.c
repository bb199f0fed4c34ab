/*
 * How he fights in a round: when he strikes, how often, and whether he parries. Under the house
 * rules his rank is a strike value; under the book's, a tier and Initiative.
 */
#include "mordheim/melee/melee.h"
#include "mordheim/melee/mutations.h"

enum { VALUE_STOOD_UP = 0, VALUE_LAST = 1, VALUE_FIRST = 10 };
enum { TIER_STOOD_UP, TIER_LAST, TIER_ORDINARY, TIER_FIRST };

/* strike.values: Strike First and Strike Last cancel out. */
static int strike_value(Poise poise, int initiative)
{
    if (poise.strikes_first == poise.strikes_last)
        return initiative;
    return poise.strikes_first ? VALUE_FIRST : VALUE_LAST;
}

/* strike.tiers: Strike Last overrides Strike First. */
static int strike_tier(Poise poise)
{
    if (poise.strikes_last)
        return TIER_LAST;
    return poise.strikes_first ? TIER_FIRST : TIER_ORDINARY;
}

/* Of an attack with one hand. A riposte has Strike First, whatever else it has. */
static void rank(const Context *cx, const Occasion *in_melee, const Occasion *with_weapon,
                 bool is_riposte, Poise *poise)
{
    int who = with_weapon->attacker;
    int initiative = rows_stat(cx, (Query){who, STAT_STRIKE_INITIATIVE, with_weapon},
                               mh_stat_on(cx, who, STAT_I, in_melee, SILENTLY), SILENTLY);
    bool tiers = mh_rules(cx)->strike_tiers;
    poise->strikes_first =
        rows_trait_unless_denied(cx, (Query){who, STRIKES_FIRST, with_weapon},
                                 is_riposte || mh_has_charged(mh_fighter(cx, who)->onset));
    poise->strikes_last = rows_trait(cx, (Query){who, STRIKES_LAST, with_weapon});
    poise->rank = (uint8_t)(tiers ? strike_tier(*poise) * TIER_WIDTH + initiative
                                  : strike_value(*poise, initiative));
    poise->stood_up_rank =
        (uint8_t)(tiers ? TIER_STOOD_UP * TIER_WIDTH + initiative : VALUE_STOOD_UP);
}

/* melee.attacks. The off hand gets only the extra attacks that the main one did not: two whips
 * crack once. */
static void count_attacks(const Context *cx, const Occasion *in_melee, const Occasion *with_main,
                          Poise *poise)
{
    int who = with_main->attacker;
    Grip grip = mh_grip(cx, who);
    const Item *main_weapon = grip.items[MAIN_HAND];
    if (grip.is_brace) {
        poise->attacks[MAIN_HAND] = poise->attacks[OFF_HAND] = 1;
        return;
    }
    int own = mh_stat_on(cx, who, STAT_A, in_melee, SILENTLY);
    int doubled = rows_trait(cx, (Query){who, DOUBLES_ATTACKS, in_melee}) ? own : 0;
    int plain = own + doubled + main_weapon->attacks;
    int attacks = rows_stat(cx, (Query){who, STAT_ATTACKS, with_main}, plain, SILENTLY);
    bool has_one = mh_does(main_weapon, ONE_ATTACK);
    poise->attacks[MAIN_HAND] = (uint8_t)(has_one ? mh_min(attacks, 1) : attacks);
    poise->frenzy_attacks = (uint8_t)(has_one ? 0 : own);
    if (!grip.strikes_with_off_hand)
        return;
    Hit with_off = mh_blow_at(cx, who, OFF_HAND, NOBODY);
    with_off.on.spends = with_main->spends;
    poise->attacks[OFF_HAND] =
        (uint8_t)(1 + mh_max(0, rows_stat(cx, (Query){who, STAT_ATTACKS, &with_off.on}, plain,
                                          SILENTLY) -
                                    attacks));
}

/* From the main hand first. */
static void lose_attacks(const Context *cx, const Occasion *in_melee, Poise *poise)
{
    int lost = rows_stat(cx, (Query){in_melee->attacker, STAT_LOST_ATTACKS, in_melee}, 0, SILENTLY);
    for (; lost > 0 && poise->attacks[MAIN_HAND] + poise->attacks[OFF_HAND] > 1; lost--)
        poise->attacks[poise->attacks[MAIN_HAND] > 0 ? MAIN_HAND : OFF_HAND]--;
}

/* A tentacle never takes his last attack. */
static void hamper(const Context *cx, int who, Poise *poise)
{
    if (mh_has(cx, who, CANNOT_STRIKE)) {
        *poise = (Poise){
            .rank = poise->rank, .stood_up_rank = poise->stood_up_rank, .parries = poise->parries};
        return;
    }
    int frenzy = mh_fighter(cx, who)->frenzied ? poise->frenzy_attacks : 0;
    int spare = poise->attacks[MAIN_HAND] + poise->attacks[OFF_HAND] + frenzy - 1;
    if (mh_has(cx, who, WITHIN_REACH) && spare > 0)
        poise->attacks[MAIN_HAND] -=
            (uint8_t)mh_min(mh_min(mh_tentacles_on(cx, who), spare), poise->attacks[MAIN_HAND]);
}

Poise mh_work_out_poise(const Context *cx, int who, bool spends)
{
    Occasion in_melee = {who, NOBODY, .so = CIRCUMSTANCE(IN_MELEE), .spends = spends};
    Hit with_main = mh_blow_at(cx, who, MAIN_HAND, NOBODY);
    with_main.on.spends = spends;
    Poise poise = {.parries = rows_trait(cx, (Query){who, PARRIES, &in_melee})};
    rank(cx, &in_melee, &with_main.on, false, &poise);
    count_attacks(cx, &in_melee, &with_main.on, &poise);
    hamper(cx, who, &poise);
    lose_attacks(cx, &in_melee, &poise);
    return poise;
}

/* Only one hand ripostes, however many whips he holds. */
static void count_ripostes(const Context *cx, int who, bool spends, Timing *timing)
{
    int hands = mh_grip(cx, who).strikes_with_off_hand ? HANDS : 1;
    for (int hand = 0; hand < hands && timing->ripostes == 0; hand++) {
        Hit hit = mh_blow_at(cx, who, hand, NOBODY);
        hit.on.spends = spends;
        timing->ripostes =
            (uint8_t)rows_stat(cx, (Query){who, STAT_RIPOSTES, &hit.on}, 0, SILENTLY);
        timing->riposte_hand = (uint8_t)hand;
    }
}

static Poise poise_of_part(const Context *cx, int who, Part part, int riposte_hand)
{
    Occasion in_melee = {who, NOBODY, .so = CIRCUMSTANCE(IN_MELEE)};
    Hit hit = mh_blow_at(cx, who, part == RIPOSTE ? riposte_hand : (int)part, NOBODY);
    Poise poise = {0};
    rank(cx, &in_melee, &hit.on, part == RIPOSTE, &poise);
    return poise;
}

Timing mh_work_out_timing(const Context *cx, int who, bool spends)
{
    Timing timing = {0};
    if (mh_was_charged(mh_fighter(cx, who)->onset) && !mh_has(cx, who, CANNOT_STRIKE))
        count_ripostes(cx, who, spends, &timing);
    for (Part part = 0; part < PARTS; part++) {
        Poise poise = poise_of_part(cx, who, part, timing.riposte_hand);
        timing.ranks[false][part] = poise.rank;
        timing.ranks[true][part] = poise.stood_up_rank;
    }
    return timing;
}

NextParts mh_next_parts(const Context *cx, int who)
{
    Timing timing = mh_timing(cx, who);
    const bool has[PARTS] = {true, mh_poise(cx, who).attacks[OFF_HAND] > 0, timing.ripostes > 0};
    NextParts next = {0};
    for (Part part = 0; part < PARTS; part++) {
        int its = timing.ranks[mh_fighter(cx, who)->stood_up][part];
        if (!has[part] || mh_bout(cx, who)->struck >> part & 1 || (next.parts && its < next.rank))
            continue;
        next = (NextParts){(its == next.rank ? next.parts : 0) | 1U << part, its};
    }
    return next;
}

Poise mh_next_poise(const Context *cx, int who)
{
    unsigned parts = mh_warrior(cx, who)->strikes_in_parts ? mh_next_parts(cx, who).parts : 0;
    return parts == 0 ? mh_poise(cx, who)
                      : poise_of_part(cx, who, (Part)__builtin_ctz(parts),
                                      mh_timing(cx, who).riposte_hand);
}

static bool has_steady_poise(const Setup *setup, int who)
{
    static const MordheimSubject ASKED[] = {STAT_RIPOSTES,          STAT_I,
                                            STAT_STRIKE_INITIATIVE, STAT_A,
                                            STAT_ATTACKS,           STRIKES_FIRST,
                                            STRIKES_LAST,           PARRIES,
                                            DOUBLES_ATTACKS,        STAT_LOST_ATTACKS,
                                            CANNOT_STRIKE,          WITHIN_REACH};
    for (int i = 0; i < COUNT_OF(ASKED); i++)
        if (!rows_are_steady(setup, who, (int)ASKED[i],
                             OF_HIS_ONSET | CIRCUMSTANCE(IN_MELEE) | CIRCUMSTANCE(WITH_OFF_HAND)))
            return false;
    return true;
}

void mh_fold_poises(const Context *scratch, int who, Warrior *warrior)
{
    Fighter *fighter = mh_fighter(scratch, who);
    uint8_t onset = fighter->onset;
    if (warrior->may_be_disarmed || !has_steady_poise(scratch->setup, who))
        return;
    for (fighter->onset = 0; fighter->onset < ONSETS; fighter->onset++) {
        warrior->poises[fighter->onset] = mh_work_out_poise(scratch, who, false);
        if (warrior->strikes_in_parts)
            warrior->timings[fighter->onset] = mh_work_out_timing(scratch, who, false);
    }
    fighter->onset = onset;
    warrior->has_poises = true;
}

int mh_most_attacks(const Setup *setup, int who, const Warrior *warrior)
{
    int own = rows_most(setup, who, STAT_A, warrior->profile[STAT_A - STAT_M]);
    int plain = (setup->rows_bear[who][DOUBLES_ATTACKS] ? 2 * own : own) +
                mh_max(warrior->main_weapon->attacks, warrior->weapons[false][MAIN_HAND]->attacks);
    int extras = rows_most(setup, who, STAT_RIPOSTES, 0);
    for (int i = 0; i < warrior->arsenal_count; i++)
        extras += 1 + warrior->arsenal[i]->attacks;
    for (int i = 0; i < warrior->extra_count; i++)
        extras += 1 + warrior->extras[i]->attacks;
    int most = rows_most(setup, who, STAT_ATTACKS, plain);
    bool has_off_hand = warrior->weapons[true][OFF_HAND] || warrior->weapons[false][OFF_HAND];
    return extras +
           mh_max(most + own + (has_off_hand ? 1 + most - plain : 0), warrior->brace ? HANDS : 0);
}
