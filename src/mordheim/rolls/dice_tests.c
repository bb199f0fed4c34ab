/* Characteristic and Leadership tests, and the dice of wards. */
#include "mordheim/rolls/dice_tests.h"

#include "mordheim/ground/facts.h"

enum { ANY_TOTAL = 99 };

static int subject_of(int roll, MordheimSubject otherwise)
{
    static const MordheimSubject SUBJECT_OF[ROLLS] = {
        [ROLL_CLIMB] = TEST_CLIMB,         [ROLL_JUMP] = TEST_JUMP,
        [ROLL_SPOT] = TEST_SPOT,           [ROLL_FEAR] = TEST_FEAR,
        [ROLL_STUPIDITY] = TEST_STUPIDITY, [ROLL_ALONE] = TEST_ALONE,
        [ROLL_RALLY] = TEST_RALLY,         [ROLL_ROUT] = TEST_ROUT};
    return (int)(SUBJECT_OF[roll] ? SUBJECT_OF[roll] : otherwise);
}

bool mh_attempt(Context *cx, const Borne *borne, int who)
{
    /* The dice that have names of their own have wordings of their own too. */
    static const int EVENT_OF[ROLLS] = {[ROLL_STEP_ASIDE] = EVENT_STEP_ASIDE,
                                        [ROLL_CHARM] = EVENT_CHARM,
                                        [ROLL_DODGE] = EVENT_DODGE,
                                        [ROLL_HELMET] = EVENT_HELMET};
    const Row *row = borne->row;
    bool works = rows_attempt(cx, borne, who, ROLL_WARD);
    if (row->die >= 0 && EVENT_OF[row->die])
        tell(cx, EVENT_OF[row->die], who, NOBODY, .failed = !works);
    else if (works && row->subject == SUBJECT_CONVERT)
        tell(cx, EVENT_SHRUGS_OFF, who, NOBODY, .item = source_of(borne),
             .detail = MH_STATUS_NAMES[row->from]);
    else
        tell(cx, EVENT_WARD, who, NOBODY, .failed = !works, .item = source_of(borne));
    return works;
}

static int tested(const Context *cx, int who, MordheimSubject stat, const Occasion *on,
                  const char *name)
{
    starting_from(cx, mh_printed(cx, who, stat), name);
    return mh_stat_on(cx, who, stat, on, AS_A_SUM);
}

bool mh_characteristic_test(Context *cx, int roll, int who, MordheimSubject stat, uint64_t so)
{
    Occasion on = {NOBODY, who, .so = so, .spends = true};
    Query query = {who, subject_of(roll, stat == STAT_I ? TEST_INITIATIVE : TEST_CHARACTERISTIC),
                   &on};
    Settled settled = mh_settled(cx, query);
    if (settled != BY_THE_DICE)
        return settled == PASSES;
    int value = tested(cx, who, stat, &on,
                       stat == STAT_I ? "Initiative" : MH_VOCABULARY.subjects[stat].name);
    value += gm_modifier(cx, who, &mh_fighter(cx, who)->modifier, 1);
    int needed = rows_number(cx, query, (Number){value, 1, -ANY_TOTAL, D6 - 1});
    if (value >= D6)
        remark(cx, "a 6 always fails");
    return mh_passes(cx, query, (Roll){roll, who, D6, .test = AT_MOST, .needed = needed});
}

/* The best of his side's able leaders whose Ld is `least` or more and who is near, or NOBODY. */
static int leader_near(Context *cx, int roll, int who, int least)
{
    int best = NOBODY;
    if (!side_is_in(mh_muster(cx)->may_be_led, mh_warrior(cx, who)->side))
        return best;
    MordheimSubject heeded = mh_has(cx, who, HEEDS_HANDLER) ? IS_HANDLER : IS_LEADER;
    EACH_OF (other, mh_side_of(cx, who)) {
        if (mh_has(cx, other, heeded) && mh_stat(cx, other, STAT_LD) >= least &&
            mh_is_able(cx, other) &&
            (roll != ROLL_ALONE || (other != who && mh_leads_from_afar(cx, other))) &&
            mh_fact(cx, FACT_LEADER_NEAR, who, other)) {
            best = other;
            least = mh_stat(cx, other, STAT_LD) + 1;
        }
    }
    return best;
}

static int read_total(int total, const void *about)
{
    (void)about;
    return total;
}

/* Players reach for the tape only where the dice fall between his Ld and a leader's. */
static bool throw_before_measuring(Context *cx, Roll roll, int own)
{
    roll.read = read_total;
    int total = roll_for(cx, roll);
    int leader = total <= roll.needed
                     ? NOBODY
                     : leader_near(cx, roll.kind, roll.who, own + total - roll.needed);
    if (leader != NOBODY)
        remark(cx, "but it passes on the leader's Ld %d", mh_stat(cx, leader, STAT_LD));
    return total <= roll.needed || leader != NOBODY;
}

/*
 * A rout test is on the best Ld as it is. A test that the GM calls for asks the players nothing, so
 * it cannot know where a real leader stands.
 */
static bool may_use_leader(const Context *cx, int roll)
{
    return roll != ROLL_ROUT && !(roll == ROLL_TEST && mh_is_physical(cx));
}

bool mh_leadership_test(Context *cx, int roll, int who, int cause)
{
    Occasion on = {cause, who, .spends = true};
    Query query = {who, subject_of(roll, TEST_LEADERSHIP), &on};
    Settled settled = mh_settled(cx, query);
    if (settled != BY_THE_DICE)
        return settled == PASSES;
    bool may_be_led = may_use_leader(cx, roll);
    bool measures_late = may_be_led && mh_is_physical(cx);
    int ld = tested(cx, who, STAT_LD, &on, "Ld");
    int leader = may_be_led && !measures_late ? leader_near(cx, roll, who, ld + 1) : NOBODY;
    if (leader != NOBODY)
        ld = starting_from(cx, mh_stat(cx, leader, STAT_LD), "the leader's Ld");
    Roll dice = {roll,
                 who,
                 D6,
                 2,
                 .test = AT_MOST,
                 .needed = rows_number(cx, query, (Number){ld, 1, 1, 2 * D6})};
    dice.needed += gm_modifier(cx, who, &mh_fighter(cx, who)->modifier, 1);
    if (!measures_late)
        return mh_passes(cx, query, dice);
    bool passed = throw_before_measuring(cx, dice, ld);
    return mh_rolls_again(cx, query, passed) ? throw_before_measuring(cx, dice, ld) : passed;
}

bool mh_fears(const Context *cx, int who, int enemy)
{
    Occasion on = {enemy, who};
    return rows_trait(cx, (Query){enemy, CAUSES_FEAR, &on}) && !mh_fighter(cx, who)->frenzied &&
           !mh_is_spared(cx, who, TEST_FEAR, &on);
}
