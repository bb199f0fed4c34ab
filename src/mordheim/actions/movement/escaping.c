/* move.escape, an optional rule: he picks his moment to leave a melee, or is hit and flees. */
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"
#include "mordheim/rolls/dice_tests.h"

static const char RULE[] = "move.escape";

/* Twice his Movement, however he would run. */
int mh_escape_length(const Context *cx, int who)
{
    return mh_min(2 * mh_model(cx, who)->move, mh_run_length(cx, who));
}

bool mh_plan_escape(const Context *cx, Move *move, Report *report)
{
    int who = move->who;
    if (mh_is_physical(cx)) {
        move->to = mh_point(0, 0, move->flags & MOVE_HEIGHT ? move->choice.z : mh_at(cx, who).z);
        return true;
    }
    Way way;
    return mh_may_end_there(cx, move, RULE, report) &&
           (mh_find_way(mh_table(cx), mh_at(cx, who), move->to, mh_escape_length(cx, who), &way) ||
            REFUSE(report, RULE, "No way on foot of %s or less leads to %s",
                   mh_inches(report->arena, mh_escape_length(cx, who)),
                   mh_point_text(report->arena, move->to)));
}

void mh_escape(Context *cx, const Move *move)
{
    int who = move->who;
    bool escapes = mh_leadership_test(cx, ROLL_ESCAPE, who, NOBODY);
    tell(cx, EVENT_ESCAPES, who, NOBODY, .failed = !escapes, .detail = mh_told_place(cx, move->to));
    mh_end_move(cx, who, MOVED_ESCAPED);
    if (escapes)
        mh_arrive(cx, who, move->to);
    else
        mh_break_from_melee(cx, who);
}
