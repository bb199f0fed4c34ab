/* Climbing in a battle: finding the wall, and where a climb leaves him. The rules are in
 * harm/climb.c.
 */
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"

static const char *rule_of(const Move *move)
{
    static const char *const RULES_BY_MODE[CLIMB_MODES] = {"climb.safe", "climb.standard",
                                                           "climb.reckless", "climb.book"};
    return RULES_BY_MODE[move->climb.mode];
}

/* With real miniatures, the players see to this. */
int mh_nearest_unoccupied(const Context *cx, const Move *move)
{
    int nearest = ANY_LENGTH;
    if (mh_is_physical(cx))
        return nearest;
    EACH_ENEMY (enemy, mh_side_of(cx, move->who)) {
        bool able = mh_is_able(cx, enemy) && !mh_model(cx, enemy)->hidden;
        bool excused =
            move->verb == VERB_CHARGE && enemy == move->target && mh_rules(cx)->reckless_charge;
        if (!mh_is_out(cx, enemy) && !mh_is_engaged(cx, enemy) &&
            (able || mh_rules(cx)->any_enemy_bars) && !excused)
            nearest = mh_min(nearest, mh_distance(mh_at(cx, move->who), mh_at(cx, enemy)));
    }
    return nearest;
}

int mh_stated_height(const Context *cx, const Move *move, int descent)
{
    return mh_max(descent, move->flags & MOVE_HEIGHT ? move->choice.z : mh_at(cx, move->who).z);
}

/* The player's word as a route. With no height given, it is the rest of his wall, or one level. */
static Route stated_route(const Context *cx, const Move *move)
{
    const Model *model = mh_model(cx, move->who);
    bool down = move->flags & MOVE_DOWN;
    int height = move->choice.amount ? move->choice.amount : mh_rules(cx)->level_height;
    if (down && !move->choice.amount && model->at.z > 0)
        height = model->at.z;
    int from = mh_stated_height(cx, move, down ? height : 0);
    int to = mh_min(down ? from - height : from + height, MAX_PIECE_HEIGHT);
    Wall wall = {NO_PIECE, mh_point(0, 0, mh_min(from, to)), mh_point(0, 0, mh_max(from, to))};
    if (model->clinging) {
        wall = (Wall){NO_PIECE, mh_point(0, 0, model->wall_foot), mh_point(0, 0, model->wall_top)};
        from = model->at.z;
        to = down ? model->wall_foot : model->wall_top;
    }
    return (Route){wall,           mh_point(0, 0, from), mh_point(0, 0, to),
                   move->choice.x, abs(to - from),       move->choice.y};
}

bool mh_judge_climb(const Context *cx, Move *move, const Route *route, Report *report)
{
    Route stated;
    if (!route) {
        stated = stated_route(cx, move);
        route = &stated;
        move->to = stated.leaves;
    }
    const Model *model = mh_model(cx, move->who);
    Climb *climb = &move->climb;
    climb->from = route->enters.z;
    climb->to = route->leaves.z;
    climb->approach = route->approach + model->spent;
    climb->beyond = route->beyond;
    climb->is_charge = move->verb == VERB_CHARGE;
    climb->move = model->move;
    climb->level =
        route->wall.piece == NO_PIECE ? 0 : mh_table(cx)->pieces[route->wall.piece].level;
    climb->enemy = climb->mode == CLIMB_RECKLESS ? mh_nearest_unoccupied(cx, move) : ANY_LENGTH;
    move->wall = route->wall;
    move->stops = route->enters;
    move->leaves = route->leaves;
    move->lands = route->wall.foot;
    if (model->moved == MOVED_RAN && climb->mode != CLIMB_RECKLESS && mh_can_climb(cx, move->who))
        return REFUSE(report, rule_of(move), "%s has run, and only a Reckless climb goes with that",
                      mh_name(cx, move->who));
    if (model->lost_target && climb->mode == CLIMB_RECKLESS)
        return REFUSE(report, "climb.reckless",
                      "%s could not find his target, and may only go at a walk",
                      mh_name(cx, move->who));
    if (model->watched && climb->mode == CLIMB_RECKLESS)
        return REFUSE(
            report, "climb.reckless",
            "An unoccupied enemy was within 8\" as %s set off, which bars a Reckless climb",
            mh_name(cx, move->who));
    if (model->moved != MOVED_NOT && (climb->mode == CLIMB_SAFE || climb->mode == CLIMB_BOOK))
        return REFUSE(report, rule_of(move),
                      "%s has moved, and this climb needs him to start the turn touching the wall",
                      mh_name(cx, move->who));
    return mh_climb_allowed(cx, move->who, climb, report);
}

int mh_longest_route(const Context *cx, const Move *move)
{
    bool further = move->climb.mode == CLIMB_RECKLESS || mh_has(cx, move->who, SCALES_WALLS);
    int length = mh_model(cx, move->who)->move * (further ? 2 : 1);
    bool sprints = move->climb.mode == CLIMB_BOOK && move->verb == VERB_CHARGE;
    return sprints ? mh_max(length, mh_run_length(cx, move->who)) : length;
}

/* Where this turn of a Safe climb ends: on the wall, or at its other end. */
static bool find_room(const Context *cx, Move *move, Report *report)
{
    const Climb *climb = &move->climb;
    Crowd crowd = mh_crowd_for(cx, move->who, false);
    int gain = mh_safe_gain(cx, climb);
    if (gain >= mh_climb_height(climb))
        return mh_nearest_free(mh_table(cx), &crowd, move->leaves, ELBOW_ROOM, &move->to) ||
               REFUSE(report, "climb.safe", "There is no room for %s at the other end of the wall",
                      mh_name(cx, move->who));
    move->to = mh_point(move->wall.foot.x, move->wall.foot.y,
                        climb->from + (climb->to > climb->from ? gain : -gain));
    return (mh_in_the_way(&crowd, move->to) < 0 && mh_can_cling(mh_table(cx), move->to)) ||
           REFUSE(report, "climb.safe", "There is no room for %s to cling to the wall there",
                  mh_name(cx, move->who));
}

/* Straight up or down the wall that he touches. */
static bool plan_at_wall(const Context *cx, Move *move, Report *report)
{
    Point at = mh_at(cx, move->who);
    bool up = move->flags & MOVE_UP;
    Wall wall;
    if (!(up ? mh_wall_above : mh_wall_below)(mh_table(cx), at, &wall))
        return REFUSE(
            report, rule_of(move),
            "%s is not touching a wall that goes %s from there, and must start the turn so",
            mh_name(cx, move->who), up ? "up" : "down");
    Route route = {wall, at, up ? wall.lip : wall.foot};
    if (!mh_judge_climb(cx, move, &route, report))
        return false;
    if (move->climb.mode == CLIMB_SAFE)
        return find_room(cx, move, report);
    Crowd crowd = mh_crowd_for(cx, move->who, false);
    move->to = route.leaves;
    return mh_nearest_free(mh_table(cx), &crowd, route.leaves, ELBOW_ROOM, &move->to) ||
           mh_may_end_there(cx, move, rule_of(move), report);
}

bool mh_plan_climb(const Context *cx, Move *move, Report *report)
{
    int who = move->who;
    /* What bars him from any wall is said before the lack of one. */
    Climb any = {.mode = move->climb.mode, .enemy = ANY_LENGTH};
    if (!mh_climb_allowed(cx, who, &any, report))
        return false;
    if (mh_is_physical(cx))
        return mh_judge_climb(cx, move, NULL, report);
    Point at = mh_at(cx, who);
    if (mh_model(cx, who)->clinging && !(move->flags & (MOVE_UP | MOVE_DOWN)))
        move->flags |= move->to.z > at.z ? MOVE_UP : MOVE_DOWN;
    if (move->flags & (MOVE_UP | MOVE_DOWN))
        return plan_at_wall(cx, move, report);
    if (!mh_may_end_there(cx, move, rule_of(move), report))
        return false;
    Route route;
    if (!mh_find_climb(mh_table(cx), at, move->to, mh_longest_route(cx, move), &route) &&
        !((report || move->climb.mode == CLIMB_SAFE) &&
          mh_find_climb(mh_table(cx), at, move->to, ANY_LENGTH, &route)))
        return REFUSE(report, "climb.declare",
                      at.z == move->to.z ? "%s is at his own height, so no climb leads there"
                                         : "No single wall leads from his height to %s",
                      mh_point_text(report->arena, move->to));
    return mh_judge_climb(cx, move, &route, report) &&
           (move->climb.mode != CLIMB_SAFE || find_room(cx, move, report));
}

static Moved moved_by(const Move *move, ClimbEnd end)
{
    if (move->climb.mode == CLIMB_SAFE)
        return MOVED_SAFE_CLIMB;
    if (move->climb.mode == CLIMB_RECKLESS)
        return MOVED_RECKLESS_CLIMB;
    if (move->verb == VERB_CHARGE)
        return MOVED_FELL_SHORT;
    if (end == CLIMB_FALLS)
        return MOVED_FELL;
    return end == CLIMB_STOPS ? MOVED_FAILED_CLIMB : MOVED_STANDARD_CLIMB;
}

static void stop_at_wall(Context *cx, const Move *move)
{
    Point at = move->stops;
    if (mh_is_physical(cx)) {
        mh_arrive(cx, move->who, at);
        return;
    }
    Crowd crowd = mh_crowd_for(cx, move->who, false);
    Way way;
    if (mh_find_way(mh_table(cx), mh_at(cx, move->who), at, ANY_LENGTH, &way))
        at = mh_stop_along(mh_table(cx), &crowd, &way, way.cost);
    if (!mh_same_point(at, mh_at(cx, move->who)))
        mh_arrive(cx, move->who, at);
}

bool mh_get_over_wall(Context *cx, const Move *move)
{
    int who = move->who;
    Climbed climbed = mh_attempt_climb(cx, who, &move->climb);
    mh_end_move(cx, who, moved_by(move, climbed.end));
    if (climbed.end == CLIMB_STOPS)
        stop_at_wall(cx, move);
    if (climbed.end == CLIMB_FALLS)
        mh_drop(cx, who, mh_point(move->lands.x, move->lands.y, climbed.height),
                mh_climb_drop(&move->climb));
    if (climbed.end == CLIMB_CLINGS) {
        mh_arrive(cx, who, mh_point(move->to.x, move->to.y, climbed.height));
        Model *model = mh_model(cx, who);
        model->clinging = true;
        model->wall_foot = move->wall.foot.z;
        model->wall_top = move->wall.lip.z;
    }
    return climbed.end == CLIMB_ARRIVES;
}

void mh_climb(Context *cx, const Move *move)
{
    if (mh_get_over_wall(cx, move))
        mh_end_up(cx, move->who, move->to);
}
