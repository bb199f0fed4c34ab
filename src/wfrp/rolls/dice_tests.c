/* Tests on a d100, opposed tests, skills, and the Fortune that buys a second try. */
#include "engine/story.h"
#include "wfrp/above.h"
#include "wfrp/rolls/rolls.h"

enum { FAILED = -1, A_DEGREE = 10 };

int wfrp_hindrance(const Context *cx, int who, Characteristic characteristic)
{
    const FighterState *him = fighter(cx, who);
    int sum = because(cx, him->passing.winded ? -20 : 0, "winded");
    sum += because(cx, him->passing.reeling ? -30 : 0, "reeling");
    if (characteristic == WS && him->untreated.battered)
        sum += because(cx, -10, "battered");
    if (characteristic == AG && is_lame(him))
        sum += because(cx, -20, "hurt leg");
    if (him->unsettled && (characteristic == WS || characteristic == BS))
        sum += because(cx, -10, "unsettled");
    if (him->frenzied && (characteristic == S || characteristic == WP))
        sum += because(cx, 10, "frenzy");
    if (him->frenzied && (characteristic == WS || characteristic == INT))
        sum += because(cx, -10, "frenzy");
    return sum;
}

void wfrp_spend_fortune(Context *cx, int who, const char *use)
{
    FighterState *him = fighter(cx, who);
    him->fortune = (uint8_t)most(0, him->fortune - 1);
    tell(cx, EVENT_FORTUNE, who, NOBODY, .detail = use, .left = him->fortune);
}

/* fortune: whether he pays to take a failed test again, against the same number. */
bool wfrp_rerolls(Context *cx, int who, RollId roll, int needed)
{
    if (needed < 1)
        return false;
    const Orders *orders = &warrior_of(cx, who)->orders;
    Question question = {ASK_FORTUNE, who,
                         .has_order = orders->fortune.given || orders->has_standing_answers,
                         .about = {roll, needed}};
    Choice choice;
    if (ask_player(cx, question, &choice) ? choice.verb == VERB_NO
                                          : !wfrp_ordered_reroll(cx, who, roll))
        return false;
    wfrp_spend_fortune(cx, who, "a re-roll");
    return true;
}

OUT_OF_LINE bool wfrp_with_reroll(Context *cx, const Testing *test, int needed, bool passed)
{
    return rolls_again(cx, test->query, test->roll, needed, passed) ? passes_once(cx, *test, needed)
                                                                    : passed;
}

/* `needed` lacks the adds of his rows. */
bool wfrp_take_test(Context *cx, const Testing *test, int needed)
{
    const Borne *settled = wfrp_settled(cx, test->query);
    if (!settled)
        return passes(cx, *test, with_adds(cx, test->query, needed));
    tell(cx, test->event, test->query.who, test->whom, .failed = !settles_well(settled),
         .item = test->what);
    return settles_well(settled);
}

bool wfrp_test(Context *cx, int who, RollId roll, Characteristic characteristic)
{
    Testing test = {{who, test_of(characteristic), &WFRP_IN_PLAY},
                    roll,
                    EVENT_TEST,
                    NOBODY,
                    wfrp_characteristic_names[characteristic]};
    return wfrp_take_test(cx, &test, tested(cx, who, characteristic, &WFRP_IN_PLAY));
}

int wfrp_degrees_between(int face, int needed)
{
    return most(face - needed, needed - face) / A_DEGREE;
}

static int degrees_of(int face, const void *about)
{
    int needed = *(const int *)about;
    return face <= needed ? wfrp_degrees_between(face, needed) : FAILED;
}

/* One who passes with no roll does so by no degrees. */
static int roll_degrees(Context *cx, int who, Characteristic characteristic, RollId roll,
                        const Occasion *on)
{
    const char *name = wfrp_characteristic_names[characteristic];
    Query query = {who, test_of(characteristic), on};
    const Borne *settled = wfrp_settled(cx, query);
    if (settled) {
        tell(cx, EVENT_TEST, who, NOBODY, .failed = !settles_well(settled), .item = name);
        return settles_well(settled) ? 0 : FAILED;
    }
    int needed = with_adds(cx, query, tested(cx, who, characteristic, on));
    needed += gm_modifier(cx, who, &fighter(cx, who)->modifier, 1);
    for (bool again = false;; again = true) {
        int degrees = roll_for(cx, (Roll){roll, who, D100, .test = AT_MOST, .needed = needed,
                                          .read = degrees_of, .about = &needed});
        tell(cx, EVENT_OPPOSED, who, NOBODY, .failed = degrees == FAILED, .value = most(0, degrees),
             .item = name);
        if (again || !rolls_again(cx, query, roll, needed, degrees != FAILED))
            return degrees;
    }
}

/* test.opposed: both roll, and the one who starts it must do strictly better. */
bool wfrp_opposed(Context *cx, int who, int whom, Characteristic characteristic, RollId roll)
{
    Occasion on = {who, whom, .so = roll == ROLL_DELAY ? 0 : CIRCUMSTANCE(IN_MELEE),
                   .spends = true};
    if (roll == ROLL_GRAPPLE)
        on.so |= CIRCUMSTANCE(IN_A_GRAPPLE);
    int his = roll_degrees(cx, who, characteristic, roll, &on);
    int theirs = roll_degrees(cx, whom, characteristic, roll, &on);
    return his > theirs;
}

/* test.roll: untrained, a basic skill is half the characteristic, rounded up. */
int wfrp_skill_number(const Context *cx, int who, int skill, const Occasion *on)
{
    int training = warrior_of(cx, who)->training[skill];
    Characteristic characteristic = skill_of(cx, skill)->characteristic;
    int number = tested(cx, who, characteristic, on);
    if (training)
        return number + because(cx, 10 * (training - 1), "mastery");
    int half = characteristic_on(cx, who, characteristic, on, SILENTLY) / 2;
    return number + because(cx, -half, "untrained");
}

int wfrp_test_for_skill(const Context *cx, int skill)
{
    return skill == HEAL ? TEST_HEAL : test_of(skill_of(cx, skill)->characteristic);
}
