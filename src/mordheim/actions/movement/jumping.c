/* move.jump: down from an edge, or over a gap. Any failed test is a fall of the whole height. */
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"
#include "mordheim/rolls/dice_tests.h"

enum { LONGEST_DROP = 6 * ONE_INCH, WIDEST_GAP = 3 * ONE_INCH, INCHES_A_TEST = 2 * ONE_INCH };

static const char RULE[] = "move.jump";

/* An acrobat's diving charge is like anybody's, but for its re-rolls. */
static bool is_acrobatic(const Context *cx, const Move *move)
{
    return !(move->flags & (MOVE_GAP | MOVE_DIVING)) && mh_has(cx, move->who, IS_ACROBAT);
}

bool mh_judge_drop(const Context *cx, const Move *move, Report *report)
{
    int longest = is_acrobatic(cx, move) ? ACROBAT_HEIGHT : LONGEST_DROP;
    return move->drop <= longest ||
           REFUSE(report, RULE, "That is %s down, and %s %s no more than %s",
                  mh_inches(report->arena, move->drop), mh_name(cx, move->who),
                  move->flags & MOVE_DIVING ? "dives" : "jumps", mh_inches(report->arena, longest));
}

int mh_jump_tests(const Context *cx, const Move *move)
{
    int tests = move->flags & MOVE_GAP ? 1 : move->drop / INCHES_A_TEST;
    return is_acrobatic(cx, move) ? mh_min(tests, 1) : tests;
}

static bool plan_stated_jump(const Context *cx, Move *move, Report *report)
{
    int from = mh_stated_height(cx, move, move->choice.amount);
    move->drop = move->choice.amount ? move->choice.amount : from;
    move->lands = mh_point(0, 0, from - move->drop);
    move->to = move->flags & MOVE_GAP ? mh_point(0, 0, from) : move->lands;
    if (move->drop == 0)
        return REFUSE(report, RULE, "Say how far he would drop, as in `jump 3` or `jump gap 3`");
    return move->flags & MOVE_GAP || mh_judge_drop(cx, move, report);
}

static bool measure_jump(const Context *cx, Move *move, Report *report)
{
    Point from = mh_at(cx, move->who);
    Gap gap;
    if (mh_find_gap(mh_table(cx), from, move->to, &gap)) {
        move->flags |= MOVE_GAP;
        move->length = gap.length;
        move->gap = gap.width;
        move->drop = from.z - gap.below.z;
        move->lands = gap.below;
        return gap.width <= WIDEST_GAP ||
               REFUSE(report, RULE, "That gap is %s wide, and nobody jumps more than 3\"",
                      mh_inches(report->arena, gap.width));
    }
    Route route;
    if (!mh_find_jump(mh_table(cx), from, move->to,
                      report ? ANY_LENGTH : mh_run_length(cx, move->who), &route))
        return REFUSE(report, RULE,
                      "No jump leads to %s: one goes down from an edge, or straight over one gap",
                      mh_point_text(report->arena, move->to));
    move->length = route.approach + route.beyond;
    move->drop = route.height;
    move->lands = route.wall.foot;
    return mh_judge_drop(cx, move, report);
}

/* The drop costs no movement. He runs if the rest is too far to walk. */
static bool needs_a_run(const Context *cx, const Move *move)
{
    return !mh_has_length_left(cx, move, false, RULE, NULL) && mh_may_run(cx, move->who, NULL);
}

bool mh_plan_jump(const Context *cx, Move *move, Report *report)
{
    if (mh_is_physical(cx))
        return plan_stated_jump(cx, move, report);
    return mh_may_end_there(cx, move, RULE, report) && measure_jump(cx, move, report) &&
           mh_has_length_left(cx, move, needs_a_run(cx, move), RULE, report);
}

bool mh_passes_jump_tests(Context *cx, const Move *move)
{
    int tests = mh_jump_tests(cx, move);
    for (int number = 1; number <= tests; number++) {
        bool passed =
            mh_characteristic_test(cx, ROLL_JUMP, move->who, STAT_I,
                                   move->flags & MOVE_DIVING ? CIRCUMSTANCE(FOR_A_DIVE) : 0);
        tell(cx, EVENT_JUMP_TEST, move->who, NOBODY, .failed = !passed, .value = number,
             .left = tests);
        if (!passed)
            return false;
    }
    return true;
}

bool mh_leap(Context *cx, const Move *move)
{
    int who = move->who;
    if (move->flags & MOVE_GAP)
        tell(cx, EVENT_JUMPS_GAP, who, NOBODY, .value = move->drop);
    else
        tell(cx, EVENT_JUMP, who, NOBODY, .value = move->drop, .detail = "down");
    if (mh_passes_jump_tests(cx, move))
        return true;
    (is_acrobatic(cx, move) ? mh_drop_after_test : mh_drop)(cx, who, move->lands, move->drop);
    return false;
}

void mh_jump(Context *cx, const Move *move)
{
    mh_spend_move(cx, move, needs_a_run(cx, move));
    if (mh_leap(cx, move))
        mh_end_up(cx, move->who, move->to);
}

bool mh_plan_fall(const Context *cx, Move *move, Report *report)
{
    if (!mh_is_physical(cx))
        return REFUSE(report, "fall.damage",
                      "On this table Fray sees to falls itself: `fall` is for real miniatures");
    if (mh_is_out(cx, move->who))
        return REFUSE(report, "fall.damage", "%s is out of action", mh_name(cx, move->who));
    move->drop = move->choice.amount;
    move->lands = mh_point(0, 0, mh_stated_height(cx, move, move->drop) - move->drop);
    return true;
}

void mh_take_fall(Context *cx, const Move *move)
{
    mh_drop(cx, move->who, move->lands, move->drop);
}
