/* rest: the days between two fights. */
#include "wfrp/harm/harm.h"
#include "wfrp/rolls/rolls.h"
#include "wfrp/turn/turn.h"

static bool is_in_the_party(const Context *cx, int who, SideSet sides)
{
    Status status = fighter(cx, who)->status;
    return side_is_in(sides, warrior_of(cx, who)->side) && status != DEAD;
}

int wfrp_bleeder_among(const Context *cx, SideSet sides)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (is_in_the_party(cx, who, sides) && fighter(cx, who)->untreated.bleeding)
            return who;
    return NOBODY;
}

/* The friend who is best at it. By now even those who were down can tend the rest. */
static int healer_for(const Context *cx, int patient, SideSet sides)
{
    Context quiet = quietly(cx);
    int healer = NOBODY;
    int best = 0;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        if (!is_in_the_party(cx, who, sides) || !friends_of(cx, patient)[who + 1] ||
            !warrior_of(cx, who)->training[HEAL])
            continue;
        int number = with_adds(&quiet, (Query){who, TEST_HEAL, &NO_OCCASION},
                               wfrp_skill_number(&quiet, who, HEAL, &NO_OCCASION));
        healer = number > best ? who : healer;
        best = most(best, number);
    }
    return healer;
}

/* No Fortune is offered, so that a month's rest asks no questions. */
static void tend(Context *cx, int healer, int patient)
{
    Query test = {healer, TEST_HEAL, &NO_OCCASION};
    int needed = with_adds(cx, test, wfrp_skill_number(cx, healer, HEAL, test.on));
    bool passed = roll_at_most(cx, ROLL_SKILL, healer, D100, needed);
    tell(cx, EVENT_TENDS, healer, patient, .failed = !passed);
    if (passed)
        wfrp_heal(cx, healer, patient);
}

static void rest_a_day(Context *cx, int who, SideSet sides)
{
    FighterState *him = fighter(cx, who);
    him->days_rested = (uint8_t)((him->days_rested + 1) % DAYS_A_WEEK);
    him->healed = false;
    if (!wfrp_needs_healer(cx, who))
        return;
    if (!is_heavily_wounded(him) || him->days_rested == 0)
        wfrp_restore(cx, who, who, 1);
    int healer = healer_for(cx, who, sides);
    if (healer != NOBODY && wfrp_needs_healer(cx, who))
        tend(cx, healer, who);
}

static bool needs_rest(const Context *cx, SideSet sides)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (is_in_the_party(cx, who, sides) &&
            (wfrp_needs_healer(cx, who) || fighter(cx, who)->wounds < printed(cx, who, WOUNDS)))
            return true;
    return false;
}

void wfrp_rest(Context *cx, SideSet sides, int days)
{
    int count = cx->setup->fighter_count;
    for (int day = 1; day <= days; day++) {
        if (needs_rest(cx, sides))
            tell(cx, EVENT_DAY, NOBODY, NOBODY, .value = day);
        for (int who = 0; who < count; who++)
            if (is_in_the_party(cx, who, sides))
                rest_a_day(cx, who, sides);
    }
    for (int who = 0; who < count; who++) {
        FighterState *him = fighter(cx, who);
        int fortune = wfrp_daily_fortune(cx, who, him->fate);
        if (!is_in_the_party(cx, who, sides) || him->fortune == fortune)
            continue;
        him->fortune = (uint8_t)fortune;
        tell(cx, EVENT_NEW_FORTUNE, who, NOBODY, .value = fortune);
    }
}
