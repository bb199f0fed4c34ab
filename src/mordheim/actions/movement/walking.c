/* move.walk and move.run. A move may be made in parts, which add up. */
#include "engine/story.h"
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"

enum { CRAWL = 2 * ONE_INCH };

void mh_arrive(Context *cx, int who, Point at)
{
    mh_move_model(cx, who, at);
    mh_reveal_hidden(cx, who);
}

void mh_end_up(Context *cx, int who, Point at)
{
    if (!mh_is_physical(cx))
        tell(cx, EVENT_ENDS_AT, who, NOBODY, .detail = mh_told_place(cx, at));
    mh_arrive(cx, who, at);
}

const char *mh_told_place(const Context *cx, Point at)
{
    Arena *arena = cx->story->arena;
    return mh_is_physical(cx) ? "" : arena_format(arena, " to %s", mh_point_text(arena, at));
}

bool mh_may_end_there(const Context *cx, const Move *move, const char *rule, Report *report)
{
    Crowd crowd = mh_crowd_for(cx, move->who, false);
    if (mh_is_free(mh_table(cx), &crowd, move->to))
        return true;
    return REFUSE(
        report,
        mh_fit(mh_table(cx), move->to, NULL) == FITS &&
                !mh_bases_overlap(move->to, mh_at(cx, mh_in_the_way(&crowd, move->to)))
            ? "move.charge"
            : rule,
        "%s cannot stop at %s, which %s", mh_name(cx, move->who),
        mh_point_text(report->arena, move->to),
        mh_why_not_free(report->arena, mh_table(cx), &crowd, fighter_names(cx->setup), move->to));
}

int mh_length_left(const Context *cx, int who, bool running)
{
    const Model *model = mh_model(cx, who);
    if (!mh_is_standing(cx, who))
        return CRAWL - model->spent;
    return (running || model->moved == MOVED_RAN ? mh_run_length(cx, who)
                                                 : model->move + mh_haste(cx, who)) -
           model->spent;
}

bool mh_has_length_left(const Context *cx, const Move *move, bool running, const char *rule,
                        Report *report)
{
    int left = mh_length_left(cx, move->who, running);
    return move->length <= left ||
           REFUSE(report, rule, "The shortest way there takes %s, and %s has %s left to %s",
                  mh_inches(report->arena, move->length), mh_name(cx, move->who),
                  mh_inches(report->arena, mh_max(0, left)), running ? "run" : "move");
}

static bool is_over_his_level(const Context *cx, const Move *move)
{
    Point under = mh_point(move->to.x, move->to.y, mh_at(cx, move->who).z);
    return under.z < move->to.z && mh_fit(mh_table(cx), under, NULL) == FITS;
}

bool mh_plan_walk(const Context *cx, Move *move, Report *report)
{
    int who = move->who;
    bool running = move->verb == VERB_RUN;
    const char *rule = running ? "move.run" : "move.walk";
    if (running && !mh_may_run(cx, who, report))
        return false;
    Point from = mh_at(cx, who);
    if (mh_is_physical(cx)) {
        move->to = mh_point(0, 0, move->flags & MOVE_HEIGHT ? move->choice.z : from.z);
        return true;
    }
    if (mh_same_point(from, move->to))
        return REFUSE(report, rule, "%s is there already", mh_name(cx, who));
    if (!mh_may_end_there(cx, move, rule, report))
        return false;
    Way way;
    if (!mh_find_way(mh_table(cx), from, move->to, mh_length_left(cx, who, running), &way) &&
        !(report && mh_find_way(mh_table(cx), from, move->to, ANY_LENGTH, &way)))
        return REFUSE(report, rule, "No way on foot leads to %s: he must `climb` or `jump`%s",
                      mh_point_text(report->arena, move->to),
                      is_over_his_level(cx, move)
                          ? ", or give his own height as a third number to pass underneath"
                          : "");
    move->length = way.cost;
    return mh_has_length_left(cx, move, running, rule, report);
}

void mh_end_move(const Context *cx, int who, Moved moved)
{
    if (mh_is_out(cx, who))
        return;
    mh_model(cx, who)->moved = (uint8_t)moved;
    mh_model(cx, who)->move_over = true;
}

void mh_spend_move(const Context *cx, const Move *move, bool running)
{
    int who = move->who;
    Model *model = mh_model(cx, who);
    /* This may be the approach to a Reckless climb, and walking away does not lift its bar. */
    if (model->moved == MOVED_NOT && (model->threatened || mh_rules(cx)->any_enemy_bars))
        model->watched = mh_nearest_unoccupied(cx, move) <= RECKLESS_BARRED_WITHIN;
    if (!mh_is_standing(cx, who))
        model->moved = MOVED_CRAWLED;
    else
        model->moved = running || model->moved == MOVED_RAN ? MOVED_RAN : MOVED_WALKED;
    model->spent = (int16_t)(model->spent + move->length);
    model->move_over =
        mh_length_left(cx, who, running) <= 0 || (mh_is_physical(cx) && move->verb != VERB_JUMP);
}

void mh_walk(Context *cx, const Move *move)
{
    const char *gait = move->verb == VERB_RUN ? "runs" : "moves";
    tell(cx, EVENT_MOVE, move->who, NOBODY, .item = mh_is_standing(cx, move->who) ? gait : "crawls",
         .detail = mh_told_place(cx, move->to));
    mh_spend_move(cx, move, move->verb == VERB_RUN);
    mh_arrive(cx, move->who, move->to);
}
