#include "mordheim/actions/estimates.h"

#include "engine/branches.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

static void restore(const Context *cx, const Context *trial, int who)
{
    if (who == NOBODY)
        return;
    *mh_fighter(trial, who) = *mh_fighter(cx, who);
    marks_copy(trial, cx, who);
}

double mh_expect(const Context *cx, void *scratch, Trial trial)
{
    Branches branches;
    Context branching = context_for(cx->setup, scratch);
    double mean = 0;
    branching.dice = &branches.dice;
    branches_begin(&branches);
    do {
        int value = trial.run(&branching, &trial);
        mean += branches.chance * value;
        restore(cx, &branching, trial.who);
        restore(cx, &branching, trial.other);
    } while (branches_next(&branches));
    return mean;
}

typedef struct InitiativeTest {
    int roll;
    uint64_t so;
} InitiativeTest;

static int take_test(Context *cx, const Trial *trial)
{
    const InitiativeTest *test = trial->about;
    return mh_characteristic_test(cx, test->roll, trial->who, STAT_I, test->so);
}

static double mh_chance_to_pass(const Context *cx, void *scratch, int roll, int who, uint64_t so)
{
    return mh_expect(cx, scratch, (Trial){take_test, who, NOBODY, &(InitiativeTest){roll, so}});
}

static int land_hit(Context *cx, const Trial *trial)
{
    return mh_harm_of(cx, trial->about).wounds;
}

static int try_blow(Context *cx, const Trial *trial)
{
    const Hit *hit = trial->about;
    int needed = mh_to_hit(cx, hit);
    Roll roll = {ROLL_HIT, trial->who, D6, .test = AT_LEAST, .needed = needed};
    return needed == 0 || mh_passes(cx, (Query){trial->who, TO_HIT, &hit->on}, roll)
               ? mh_harm_of(cx, hit).wounds
               : 0;
}

double mh_wounds_in_melee(const Context *cx, void *scratch, int who, int enemy)
{
    double wounds = 0;
    for (int hand = 0; hand < mh_hand_count(cx, who); hand++) {
        Hit hit = mh_blow_at(cx, who, hand, enemy);
        int count = mh_attack_count(cx, who, hand);
        if (count > 0)
            wounds += count * mh_expect(cx, scratch, (Trial){try_blow, who, enemy, &hit});
    }
    return wounds;
}

/* Rounded up, so that only what is hopeless is worth nothing. */
static uint16_t in_parts(double share)
{
    return (uint16_t)(share * CERTAIN + 0.999);
}

static HitWorth worth_of(const Context *cx, void *scratch, Hit hit)
{
    Trial trial = {land_hit, hit.on.attacker, hit.on.defender, &hit};
    /* To hold him for a turn is taken for a third of a wound. */
    if (mh_does(hit.weapon, ENTANGLES)) {
        uint16_t holds = in_parts(mh_max(0, D6 - mh_stat(cx, trial.other, STAT_S)) / (3.0 * D6));
        return (HitWorth){holds, holds};
    }
    HitWorth worth = {in_parts(mh_expect(cx, scratch, trial))};
    hit.on.so |= CIRCUMSTANCE(ON_SIX_TO_HIT);
    worth.of_a_six = mh_six_matters(cx, trial.who, trial.other)
                         ? in_parts(mh_expect(cx, scratch, trial))
                         : worth.plain;
    return worth;
}

static const HitWorth *worths_of(const Context *cx, void *scratch, int who, const Item *item)
{
    HitWorth *worths = ARENA_NEW(cx->setup->arena, HitWorth, cx->setup->fighter_count);
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (worths)
            worths[enemy] =
                worth_of(cx, scratch,
                         mh_in_earnest(mh_hit_with(item, who, enemy, CIRCUMSTANCE(IN_SHOOTING))));
    return worths;
}

static void expect_of(const Context *cx, void *scratch, int who, Warrior *warrior)
{
    Expectations *expects = &warrior->expects;
    for (int slot = 0; slot < warrior->missile_count; slot++)
        expects->missiles[slot] = worths_of(cx, scratch, who, warrior->missiles[slot]);
    if (mh_is_physical(cx))
        return;
    expects->climbs[false] = in_parts(mh_chance_to_pass(cx, scratch, ROLL_CLIMB, who, 0));
    expects->climbs[true] =
        in_parts(mh_chance_to_pass(cx, scratch, ROLL_CLIMB, who, CIRCUMSTANCE(GOING_UP)));
    expects->jumps = in_parts(mh_chance_to_pass(cx, scratch, ROLL_JUMP, who, 0));
}

bool mh_fold_estimates(const Context *cx, Muster *muster)
{
    for (int who = 0; muster->may_cast && who < muster->count; who++)
        if (muster->warriors[who].spell_count > 0 &&
            !mh_fold_spells(cx, who, &muster->warriors[who]))
            return false;
    if (!mh_on_table(cx))
        return true;
    void *scratch = state_copy(cx->setup->arena, cx->setup, cx->state);
    for (int who = 0; scratch && who < muster->count; who++)
        expect_of(cx, scratch, who, &muster->warriors[who]);
    return !cx->setup->arena->failed;
}
