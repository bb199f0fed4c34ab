/* move.charge: whom he may charge, and whether he gets there on foot, by a wall or with a dive. */
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"

enum { DIVE_LANDS_WITHIN = 2 * ONE_INCH };

static const char RULE[] = "move.charge";

static bool may_be_charged(const Context *cx, int who, int target, Report *report)
{
    if (!mh_is_a_target(cx, who, target, RULE, report))
        return false;
    if (mh_has(cx, target, CANNOT_BE_CHARGED))
        return REFUSE(report, "rule.rows", "%s cannot be charged in this turn",
                      mh_name(cx, target));
    if (mh_model(cx, target)->hidden)
        return REFUSE(report, "move.hide", "%s is hidden, and cannot be seen or charged",
                      mh_name(cx, target));
    if (mh_touches(cx, who, target))
        return REFUSE(report, RULE, "%s is in melee with %s already", mh_name(cx, who),
                      mh_name(cx, target));
    return mh_contact_count(cx, target) < MAX_CONTACTS ||
           REFUSE(report, RULE, "There is no room left round %s", mh_name(cx, target));
}

static bool can_find(const Context *cx, Move *move, Report *report)
{
    if (move->flags & MOVE_SEEN || mh_sight_of(cx, move->who, move->target) != SIGHT_NONE)
        return true;
    move->flags |= MOVE_UNSEEN;
    return mh_is_physical(cx) ||
           mh_within(mh_at(cx, move->who), mh_at(cx, move->target), SENSED_WITHIN) ||
           REFUSE(report, RULE,
                  "%s cannot see %s, who is more than 4\" away. If the real ruins give him a view, "
                  "add `clear`",
                  mh_name(cx, move->who), mh_name(cx, move->target));
}

static bool plan_on_foot(const Context *cx, Move *move, Report *report)
{
    const Table *table = mh_table(cx);
    Point from = mh_at(cx, move->who);
    Point target = mh_at(cx, move->target);
    Crowd crowd = mh_crowd_for(cx, move->who, true);
    if (mh_way_to_contact(table, &crowd, from, target, mh_charge_length(cx, move->who),
                          &move->way)) {
        move->to = mh_way_end(&move->way);
        move->length = move->way.cost;
        return true;
    }
    if (move->flags & MOVE_MUST_REACH)
        return false;
    if (!mh_way_to_contact(table, &crowd, from, target, ANY_LENGTH, &move->way))
        return REFUSE(
            report, RULE, "No way on foot leads to a free place that touches %s%s",
            mh_name(cx, move->target),
            from.z == target.z ? "" : ": add `climbing standard`, `climbing reckless` or `diving`");
    crowd = mh_crowd_for(cx, move->who, false);
    move->flags |= MOVE_SHORT;
    move->length = move->way.cost;
    move->to = mh_stop_along(table, &crowd, &move->way, mh_model(cx, move->who)->move);
    return true;
}

/* The shortest route by one wall, or by one jump that lands near him, to a place that touches him.
 */
static bool find_route(const Context *cx, Move *move, int limit, Route *best)
{
    const Table *table = mh_table(cx);
    Point from = mh_at(cx, move->who);
    Point target = mh_at(cx, move->target);
    Crowd crowd = mh_crowd_for(cx, move->who, true);
    bool dives = move->flags & MOVE_DIVING;
    Point places[MAX_CONTACT_PLACES];
    int count = mh_contact_places(table, &crowd, target, from, places);
    bool found = false;
    for (int i = 0; i < count; i++) {
        Route route;
        if (!(dives ? mh_find_jump : mh_find_climb)(table, from, places[i], limit, &route) ||
            (dives && !mh_within(route.leaves, target, DIVE_LANDS_WITHIN)))
            continue;
        *best = route;
        move->to = places[i];
        limit = mh_route_length(&route) - (dives ? route.height : 0) - 1;
        found = true;
    }
    return found && mh_find_way(table, from, best->enters, best->approach + TOUCHING, &move->way);
}

static bool plan_by_wall(const Context *cx, Move *move, Report *report)
{
    if (move->climb.mode == CLIMB_SAFE)
        return REFUSE(report, "climb.safe",
                      "A charge may include a Standard or a Reckless climb, but no Safe one");
    if (mh_is_physical(cx))
        return mh_judge_climb(cx, move, NULL, report);
    Climb any = {.mode = move->climb.mode, .enemy = ANY_LENGTH};
    if (!mh_climb_allowed(cx, move->who, &any, report))
        return false;
    Route route;
    if (!find_route(cx, move, mh_longest_route(cx, move), &route) &&
        !(report && find_route(cx, move, ANY_LENGTH, &route)))
        return REFUSE(report, RULE, "No single wall leads to a free place that touches %s",
                      mh_name(cx, move->target));
    return mh_judge_climb(cx, move, &route, report);
}

static bool plan_dive(const Context *cx, Move *move, Report *report)
{
    if (mh_is_physical(cx)) {
        int from = mh_stated_height(cx, move, move->choice.amount);
        move->drop = move->choice.amount ? move->choice.amount : from - mh_at(cx, move->target).z;
        move->to = move->lands = mh_point(0, 0, from - move->drop);
        return move->drop > 0
                   ? mh_judge_drop(cx, move, report)
                   : REFUSE(report, "move.jump", "Say how far down he dives, as in `diving 3`");
    }
    Route route;
    if (!find_route(cx, move, mh_charge_length(cx, move->who), &route))
        return REFUSE(report, "move.jump",
                      "No edge that %s can reach lets him land within 2\" of %s",
                      mh_name(cx, move->who), mh_name(cx, move->target));
    move->length = route.approach + route.beyond;
    move->drop = route.height;
    move->lands = move->leaves = route.leaves;
    return mh_judge_drop(cx, move, report);
}

bool mh_is_free_to_intercept(const Context *cx, int who)
{
    return mh_is_able(cx, who) && !mh_is_engaged(cx, who) && !mh_fighter(cx, who)->stupid &&
           !mh_model(cx, who)->clinging;
}

static bool further_names_are_right(const Context *cx, const Move *move, Report *report)
{
    for (int i = 0; i < move->choice.further_count; i++) {
        int other = move->choice.further[i];
        if (!(move->flags & MOVE_INTERCEPTED)) {
            if (!may_be_charged(cx, move->who, other, report))
                return false;
        } else if (other == move->target || !mh_are_enemies(cx, move->who, other) ||
                   !mh_is_free_to_intercept(cx, other)) {
            return REFUSE(
                report, RULE,
                "Only another enemy who stands, and is in no melee, may intercept: %s cannot",
                mh_name(cx, other));
        }
    }
    return true;
}

bool mh_plan_charge(const Context *cx, Move *move, Report *report)
{
    if (!may_be_charged(cx, move->who, move->target, report) ||
        !further_names_are_right(cx, move, report) || !can_find(cx, move, report))
        return false;
    if (move->flags & MOVE_CLIMBING)
        return plan_by_wall(cx, move, report);
    if (move->flags & MOVE_DIVING)
        return plan_dive(cx, move, report);
    if (!mh_is_physical(cx))
        return plan_on_foot(cx, move, report);
    move->to = mh_at(cx, move->flags & MOVE_SHORT ? move->who : move->target);
    return true;
}

/* The nearest enemy whom he can reach on foot. */
static bool find_charge(const Context *cx, int who, Move *move)
{
    int reach = mh_charge_length(cx, who);
    bool found = false;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        Choice charge = {VERB_CHARGE, (int16_t)who, (int16_t)enemy, .flags = MOVE_MUST_REACH};
        Move other;
        if (mh_within(mh_at(cx, who), mh_at(cx, enemy), reach) &&
            mh_plan_move(cx, &charge, &other, NULL) && other.length <= reach) {
            *move = other;
            reach = other.length - 1;
            found = true;
        }
    }
    return found;
}

bool mh_find_forced_charge(const Context *cx, Move *move)
{
    if (mh_is_physical(cx))
        return false;
    EACH_OF (who, mh_active_side(cx))
        if (mh_fighter(cx, who)->frenzied && !mh_is_engaged(cx, who) &&
            mh_may_charge(cx, who, NULL) && find_charge(cx, who, move))
            return true;
    return false;
}
