/*
 * The three house climbs and the book's one. Safe is slow and certain. Standard takes one test, and
 * costs little on the ground. Reckless goes twice as far, and any failure is a fall from the top.
 */
#include "mordheim/harm/climb.h"

#include "mordheim/rolls/dice_tests.h"
#include "mordheim/state/refusal.h"

enum { INCHES_A_TEST = 2 * ONE_INCH, HIGH_START = 2 * ONE_INCH };

const char *const MH_CLIMB_MODES[CLIMB_MODES] = {"safe", "standard", "reckless", "book"};
static const char *const MODE_RULES[CLIMB_MODES] = {"climb.safe", "climb.standard",
                                                    "climb.reckless", "climb.book"};
static const char *const MODE_TITLES[CLIMB_MODES] = {"Safe", "Standard", "Reckless", "plain"};

/* How much of the mode's allowance the climb takes. */
static int climb_length(const Context *cx, int who, const Climb *climb)
{
    int height = mh_climb_height(climb);
    if (climb->mode != CLIMB_RECKLESS && mh_has(cx, who, SCALES_WALLS))
        height = (height + 1) / 2;
    /* climb.book: off the wall, a charge goes at its own pace again. */
    bool sprints = climb->mode == CLIMB_BOOK && climb->is_charge;
    int pace = sprints ? rows_stat(cx, (Query){who, STAT_PACE, &NO_OCCASION}, 2, SILENTLY) : 1;
    return climb->approach + height + (climb->beyond + pace - 1) / pace;
}

static int climb_allowance(const Climb *climb)
{
    return climb->mode == CLIMB_RECKLESS ? 2 * climb->move : climb->move;
}

int mh_safe_gain(const Context *cx, const Climb *climb)
{
    return mh_max(climb->level ? climb->level : mh_rules(cx)->level_height, climb->move / 2);
}

static bool reckless_allowed(const Context *cx, int who, const Climb *climb, Report *report)
{
    if (mh_fighter(cx, who)->stood_up)
        return REFUSE(report, "climb.reckless",
                      "%s has just stood up, and cannot climb recklessly in this turn",
                      mh_name(cx, who));
    if (climb->enemy <= RECKLESS_BARRED_WITHIN)
        return REFUSE(report, "climb.reckless",
                      "An unoccupied enemy is %s away, and a Reckless climb needs none within 8\"",
                      mh_inches(report->arena, climb->enemy));
    return true;
}

bool mh_climb_allowed(const Context *cx, int who, const Climb *climb, Report *report)
{
    const char *rule = MODE_RULES[climb->mode];
    if (!mh_can_climb(cx, who))
        return REFUSE(report, "climb.able",
                      mh_has(cx, who, IS_ANIMAL) ? "%s is an animal, and animals never climb"
                                                 : "%s cannot climb",
                      mh_name(cx, who));
    if (mh_rules(cx)->climbing_modes == (climb->mode == CLIMB_BOOK))
        return REFUSE(report, "climb.declare",
                      climb->mode == CLIMB_BOOK
                          ? "A climb is safe, standard or reckless: say which"
                          : "The book has one way to climb: leave the mode out");
    if ((climb->mode == CLIMB_SAFE || climb->mode == CLIMB_BOOK) && climb->approach > 0)
        return REFUSE(
            report, rule,
            "A %s climb needs him to start the turn touching the wall, and he has %s to go",
            MODE_TITLES[climb->mode], mh_inches(report->arena, climb->approach));
    if (climb->mode == CLIMB_SAFE)
        return climb->beyond == 0 ||
               REFUSE(report, rule, "A Safe climb ends at the edge, with no move beyond it");
    int length = climb_length(cx, who, climb);
    if (length > climb_allowance(climb))
        return REFUSE(report, rule, "That is %s in all, and a %s climb allows him %s",
                      mh_inches(report->arena, length), MODE_TITLES[climb->mode],
                      mh_inches(report->arena, climb_allowance(climb)));
    return climb->mode != CLIMB_RECKLESS || reckless_allowed(cx, who, climb, report);
}

int mh_climb_tests(const Context *cx, int who, const Climb *climb)
{
    if (climb->mode == CLIMB_SAFE ||
        mh_is_spared(cx, who, TEST_CLIMB, &(Occasion){NOBODY, who, .so = mh_way_of(climb)}))
        return 0;
    if (climb->mode != CLIMB_RECKLESS)
        return 1;
    int rounding = mh_rules(cx)->tests_round_down ? 0 : INCHES_A_TEST - 1;
    return mh_max(1, (mh_climb_height(climb) + rounding) / INCHES_A_TEST);
}

int mh_climb_drop(const Climb *climb)
{
    bool up = climb->to > climb->from;
    if (climb->mode == CLIMB_SAFE || (climb->mode == CLIMB_BOOK && up) ||
        (climb->mode == CLIMB_STANDARD && climb->from < HIGH_START))
        return 0;
    if (!up)
        return mh_climb_height(climb);
    return climb->mode == CLIMB_RECKLESS ? climb->to : climb->from;
}

Climbed mh_attempt_climb(Context *cx, int who, const Climb *climb)
{
    bool up = climb->to > climb->from;
    tell(cx, EVENT_CLIMB, who, NOBODY, .item = MODE_TITLES[climb->mode],
         .value = mh_climb_height(climb), .detail = up ? "up" : "down");
    int gain = mh_safe_gain(cx, climb);
    if (climb->mode == CLIMB_SAFE && gain < mh_climb_height(climb)) {
        int height = climb->from + (up ? gain : -gain);
        tell(cx, EVENT_CLINGS, who, NOBODY, .value = height);
        return (Climbed){CLIMB_CLINGS, height};
    }
    int tests = mh_climb_tests(cx, who, climb);
    for (int number = 1; number <= tests; number++) {
        bool passed = mh_characteristic_test(cx, ROLL_CLIMB, who, STAT_I, mh_way_of(climb));
        tell(cx, EVENT_CLIMB_TEST, who, NOBODY, .failed = !passed, .value = number, .left = tests,
             .detail = "climbing test");
        if (passed)
            continue;
        if (mh_climb_drop(climb) > 0)
            return (Climbed){CLIMB_FALLS, up ? 0 : climb->to};
        tell(cx, EVENT_CLIMB_ENDS, who, NOBODY, .failed = true);
        return (Climbed){CLIMB_STOPS, climb->from};
    }
    tell(cx, EVENT_CLIMB_ENDS, who, NOBODY, .value = climb->to);
    return (Climbed){CLIMB_ARRIVES, climb->to};
}

static void hit_the_ground(Context *cx, int who, int height, bool may_land_well)
{
    Hit fall = mh_hit_from_nowhere(who, mh_min(height / ONE_INCH, MAX_STRENGTH), true);
    tell(cx, EVENT_FALL, who, NOBODY, .value = height,
         .detail = fall.strength == 0 ? ", which is harmless" : "");
    if (fall.strength == 0)
        return;
    if (may_land_well) {
        bool unhurt = mh_initiative_test(cx, ROLL_ACROBAT, who);
        tell(cx, EVENT_ACROBAT, who, NOBODY, .failed = !unhurt);
        if (unhurt)
            return;
    }
    int hits = roll_face(cx, ROLL_FALL, who, D3);
    tell(cx, EVENT_FALL_HITS, who, NOBODY, .value = hits, .left = fall.strength);
    for (; hits > 0; hits--)
        mh_resolve_hit(cx, &fall);
    mh_apply_injury(cx, who);
}

void mh_fall(Context *cx, int who, int height)
{
    hit_the_ground(cx, who, height, mh_has(cx, who, IS_ACROBAT) && height <= ACROBAT_HEIGHT);
}

void mh_fall_after_test(Context *cx, int who, int height)
{
    hit_the_ground(cx, who, height, false);
}
