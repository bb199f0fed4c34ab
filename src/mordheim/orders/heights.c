/*
 * Getting to a place, up or down if need be. Each way of climbing is weighed in turns: those that
 * it takes, and those that a failure would lose, at a turn for each inch fallen.
 */
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"

/* In thousandths. */
static int chance_to_fail(const Context *cx, const Move *move)
{
    const Expectations *expects = &mh_warrior(cx, move->who)->expects;
    bool climbs = mh_move_climbs(move);
    int tests = climbs ? mh_climb_tests(cx, move->who, &move->climb) : mh_jump_tests(cx, move);
    int of_one = climbs ? expects->climbs[mh_way_of(&move->climb) != 0] : expects->jumps;
    int passes = ONE_TURN;
    for (; tests > 0; tests--)
        passes = passes * of_one / CERTAIN;
    return ONE_TURN - passes;
}

int mh_risk_of(const Context *cx, const Move *move)
{
    bool climbs = mh_move_climbs(move);
    return chance_to_fail(cx, move) *
           ((climbs ? mh_climb_drop(&move->climb) : move->drop) / ONE_INCH);
}

bool mh_would_climb(const Context *cx, int who, ClimbMode mode)
{
    static const Climbing ORDER_FOR[CLIMB_BOOK] = {CLIMBS_SAFE, CLIMBS_STANDARD, CLIMBS_RECKLESS};
    const Warrior *warrior = mh_warrior(cx, who);
    Climbing order = warrior->orders.climbing;
    if (!mh_can_climb(cx, who) || !mh_is_ordered_to(cx, who, MAY_CLIMB) || order == CLIMBS_NEVER ||
        mh_rules(cx)->climbing_modes == (mode == CLIMB_BOOK))
        return false;
    return mode == CLIMB_BOOK || order == CLIMBS_BY_RISK || order == ORDER_FOR[mode];
}

/* As far along a way as he can, at a run if that takes him further than a walk. */
static bool follow(const Context *cx, int who, const Way *way, bool may_run, Move *move)
{
    int walk = mh_model(cx, who)->move;
    bool runs = may_run && way->cost > walk && mh_is_ordered_to(cx, who, MAY_RUN) &&
                mh_may_run(cx, who, NULL);
    if (!runs && !mh_is_ordered_to(cx, who, MAY_MOVE))
        return false;
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point stop = mh_stop_along(mh_table(cx), &crowd, way, runs ? mh_run_length(cx, who) : walk);
    Choice choice = mh_choice_to(runs ? VERB_RUN : VERB_MOVE, who, stop);
    return !mh_same_point(stop, mh_at(cx, who)) && mh_plan_move(cx, &choice, move, NULL);
}

static bool climbs_safely(const Context *cx, int who, bool up, Move *move)
{
    Choice choice = {.verb = VERB_CLIMB,
                     .actor = (int16_t)who,
                     .option = CLIMB_SAFE,
                     .flags = up ? MOVE_UP : MOVE_DOWN};
    return mh_plan_move(cx, &choice, move, NULL);
}

/* The turns of a Safe climb, from the foot of the wall. */
static int turns_on_wall(const Context *cx, int who, const Route *route)
{
    Climb climb = {.move = mh_model(cx, who)->move,
                   .level = mh_table(cx)->pieces[route->wall.piece].level};
    int gain = mh_max(1, mh_safe_gain(cx, &climb));
    return ONE_TURN * ((route->height + gain - 1) / gain);
}

/* A jump or a tested climb that gets him over in this turn, if one is better than the Safe way. */
static bool takes_a_chance(const Context *cx, int who, const Route *route, Move *move)
{
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point to;
    if (route->approach > mh_run_length(cx, who) ||
        !mh_nearest_free(mh_table(cx), &crowd, route->leaves, ELBOW_ROOM, &to))
        return false;
    int on_wall = turns_on_wall(cx, who, route);
    int to_beat = mh_would_climb(cx, who, CLIMB_SAFE)
                      ? on_wall + (route->approach > 0 ? ONE_TURN : 0)
                      : ANY_LENGTH;
    bool found = false;
    for (int mode = CLIMB_STANDARD; mode <= CLIMB_MODES; mode++) {
        bool jumps = mode == CLIMB_MODES;
        Choice choice = mh_choice_to(jumps ? VERB_JUMP : VERB_CLIMB, who, to);
        choice.option = (int16_t)(jumps ? 0 : mode);
        bool willing = jumps ? to.z < mh_at(cx, who).z && mh_is_ordered_to(cx, who, MAY_JUMP)
                             : mh_would_climb(cx, who, (ClimbMode)mode);
        Move other;
        if (!willing || !mh_plan_move(cx, &choice, &other, NULL))
            continue;
        int turns =
            ONE_TURN + chance_to_fail(cx, &other) * on_wall / ONE_TURN + mh_risk_of(cx, &other);
        if (turns < to_beat) {
            *move = other;
            to_beat = turns;
            found = true;
        }
    }
    return found;
}

static bool take_route(const Context *cx, int who, const Route *route, bool may_run, Move *move)
{
    Point at = mh_at(cx, who);
    if (takes_a_chance(cx, who, route, move))
        return true;
    /* At the wall with no other mode open, he climbs safely whatever mode his orders name. */
    if (route->approach == 0)
        return mh_is_ordered_to(cx, who, MAY_CLIMB) &&
               mh_warrior(cx, who)->orders.climbing != CLIMBS_NEVER &&
               climbs_safely(cx, who, route->leaves.z > at.z, move);
    Way way;
    return mh_find_way(mh_table(cx), at, route->enters, route->approach, &way) &&
           follow(cx, who, &way, may_run, move);
}

static bool find_route(const Context *cx, int who, Point goal, int limit, Route *route)
{
    Point at = mh_at(cx, who);
    bool climbs = false;
    for (ClimbMode mode = CLIMB_SAFE; mode < CLIMB_MODES; mode++)
        climbs |= mh_would_climb(cx, who, mode);
    if (!mh_rules(cx)->climbing_modes && abs(at.z - goal.z) > mh_movement(cx, who))
        climbs = false;
    if (climbs && mh_find_climb(mh_table(cx), at, goal, limit, route))
        return true;
    return limit == ANY_LENGTH && mh_is_ordered_to(cx, who, MAY_JUMP) &&
           mh_find_jump(mh_table(cx), at, goal, limit, route);
}

/* A ladder needs no test and no halt, so a wall must save him half a run to be worth it. */
static bool go_directly(const Context *cx, int who, Point goal, bool may_run, Move *move)
{
    Point at = mh_at(cx, who);
    Way way;
    Route route = {0};
    bool on_foot = mh_find_way(mh_table(cx), at, goal, ANY_LENGTH, &way);
    if (at.z != goal.z &&
        find_route(cx, who, goal, on_foot ? way.cost - mh_movement(cx, who) : ANY_LENGTH, &route) &&
        take_route(cx, who, &route, may_run, move))
        return true;
    if (!on_foot)
        return false;
    /* A ladder that is too long for a walk takes a run, or else the wall. */
    return follow(cx, who, &way, may_run, move) ||
           (!may_run && follow(cx, who, &way, true, move)) ||
           (at.z != goal.z && find_route(cx, who, goal, ANY_LENGTH, &route) &&
            take_route(cx, who, &route, may_run, move));
}

/* The piece beside the goal that is the next step up towards it. */
static bool find_step_up(const Context *cx, int who, Point goal, Point *step)
{
    enum { BESIDE = 6 * ONE_INCH };
    const Table *table = mh_table(cx);
    const Crowd nobody = {0};
    int lowest = goal.z + 1;
    for (int piece = 0; piece < table->piece_count; piece++) {
        int top = table->pieces[piece].top;
        Point place;
        if (top > mh_at(cx, who).z && top < mh_min(lowest, goal.z) &&
            mh_place_on(table, &nobody, piece, goal, &place) && place.z == top &&
            mh_span(place, goal) <= BESIDE) {
            *step = place;
            lowest = top;
        }
    }
    return lowest <= goal.z;
}

bool mh_head_for(const Context *cx, int who, Point goal, bool may_run, Move *move)
{
    const Table *table = mh_table(cx);
    Point at = mh_at(cx, who);
    if (mh_model(cx, who)->clinging)
        return climbs_safely(cx, who, goal.z > at.z, move) ||
               climbs_safely(cx, who, goal.z <= at.z, move);
    goal.z = (int16_t)mh_surface_under(table, goal.x, goal.y, goal.z);
    if (go_directly(cx, who, goal, may_run, move))
        return true;
    if (at.z == goal.z && (at.z == 0 || mh_within(at, goal, mh_run_length(cx, who) / 4)))
        return false;
    Point by = goal;
    if (goal.z > at.z && find_step_up(cx, who, goal, &by) &&
        go_directly(cx, who, by, may_run, move))
        return true;
    const Crowd nobody = {0};
    return goal.z > 0 &&
           mh_nearest_free(table, &nobody, mh_point(goal.x, goal.y, 0), ANY_LENGTH, &by) &&
           go_directly(cx, who, by, may_run, move);
}
