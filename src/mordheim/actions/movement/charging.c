/*
 * A charge, in the order of its dice: finding an unseen target, facing a fearsome one, any
 * interception on the way, any climb or dive, and then the contact.
 */
#include "mordheim/actions/movement/moves.h"
#include "mordheim/ground/models.h"
#include "mordheim/melee/mutations.h"
#include "mordheim/rolls/dice_tests.h"

enum { INTERCEPTS_WITHIN = 2 * ONE_INCH };

/* One who cannot find his target may still walk, shoot and cast. */
static bool finds_target(Context *cx, const Move *move)
{
    if (!(move->flags & MOVE_UNSEEN))
        return true;
    bool finds = mh_initiative_test(cx, ROLL_SPOT, move->who);
    tell(cx, EVENT_SPOTS, move->who, move->target, .failed = !finds);
    mh_model(cx, move->who)->lost_target = !finds;
    return finds;
}

/* One test covers all those whom he means to charge. */
static bool dares_to_charge(Context *cx, const Move *move)
{
    int who = move->who;
    if (!mh_braves_garlic(cx, who, move->target))
        return false;
    int feared = mh_fears(cx, who, move->target) ? move->target : NOBODY;
    for (int i = 0; i < move->choice.further_count && feared == NOBODY; i++)
        if (!(move->flags & MOVE_INTERCEPTED) && mh_fears(cx, who, move->choice.further[i]))
            feared = move->choice.further[i];
    if (feared == NOBODY)
        return true;
    bool dares = mh_leadership_test(cx, ROLL_FEAR, who, feared);
    tell(cx, EVENT_DARES, who, feared, .failed = !dares);
    mh_model(cx, who)->faced_fear = dares;
    return dares;
}

/* The test stands for the one that being charged would bring. */
static bool dares_to_intercept(Context *cx, int interceptor, int charger)
{
    if (!mh_fears(cx, interceptor, charger))
        return true;
    bool dares = mh_leadership_test(cx, ROLL_FEAR, interceptor, charger);
    tell(cx, EVENT_DARES_INTERCEPT, interceptor, charger, .failed = !dares);
    mh_model(cx, interceptor)->faced_fear = dares;
    return dares;
}

/* A charger who finds himself against one whom he fears tests as if he were the one charged. */
static void take_fright(Context *cx, int who)
{
    EACH_CONTACT (foe, cx, who) {
        if (!mh_fears(cx, who, foe))
            continue;
        bool passed = mh_leadership_test(cx, ROLL_FEAR, who, foe);
        tell(cx, EVENT_FEAR, who, NOBODY, .failed = !passed);
        mh_fighter(cx, who)->afraid = !passed;
        return;
    }
}

/* A fighter's first round is the one in which he comes into melee: a further charger gives no new
 * one. */
void mh_come_into_melee(Context *cx, int who, Onset onset)
{
    mh_end_move(cx, who, MOVED_CHARGED);
    mh_fighter(cx, who)->onset = (uint8_t)onset;
    mh_model(cx, who)->hidden = false;
    EACH_CONTACT (foe, cx, who) {
        Fighter *charged = mh_fighter(cx, foe);
        if (charged->onset == ONSET_NONE &&
            (charged->status == STANDING || rows_ask_about(cx->setup, foe, OF_HIS_ONSET)))
            charged->onset =
                mh_contact_count(cx, foe) == 1 ? ONSET_WAS_CHARGED : ONSET_CHARGED_AGAIN;
        mh_model(cx, foe)->hidden = false;
        tell(cx, EVENT_REACHES, who, foe);
    }
}

/* False if the interceptor dares not. */
static bool meet(Context *cx, int who, Point at, int interceptor, Point steps_to)
{
    if (!dares_to_intercept(cx, interceptor, who))
        return false;
    tell(cx, EVENT_INTERCEPTS, interceptor, who);
    mh_move_model(cx, who, at);
    mh_move_model(cx, interceptor, steps_to);
    mh_make_contact(cx, who, interceptor);
    mh_come_into_melee(cx, who, ONSET_CHARGED);
    mh_reveal_hidden(cx, who);
    mh_reveal_hidden(cx, interceptor);
    take_fright(cx, who);
    return true;
}

/* The charger stops where he passes nearest, and the interceptor steps up to him there. */
static bool can_meet(const Context *cx, int who, const Way *way, int cost, int interceptor,
                     Point *at, Point *steps_to)
{
    Crowd crowd = mh_crowd_for(cx, who, false);
    *at = mh_stop_along(mh_table(cx), &crowd, way, cost);
    if (!mh_is_free(mh_table(cx), &crowd, *at))
        return false;
    Point places[MAX_CONTACT_PLACES];
    Crowd others = mh_crowd_for(cx, interceptor, false);
    others.ignored = who + 1;
    int count = mh_contact_places(mh_table(cx), &others, *at, mh_at(cx, interceptor), places);
    Way step;
    for (int i = 0; i < count; i++) {
        *steps_to = places[i];
        if (mh_find_way(mh_table(cx), mh_at(cx, interceptor), *steps_to,
                        INTERCEPTS_WITHIN + BASE_WIDTH, &step))
            return true;
    }
    return false;
}

/* Each enemy who could is asked in listed order, until one tries. */
static bool is_intercepted(Context *cx, const Move *move, const Way *way)
{
    int who = move->who;
    Box near = mh_box_round_way(way, INTERCEPTS_WITHIN);
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        int cost = 0;
        if (!mh_box_holds(near, mh_at(cx, enemy).x, mh_at(cx, enemy).y) || enemy == move->target ||
            !mh_is_free_to_intercept(cx, enemy) ||
            mh_distance_from_way(way, mh_at(cx, enemy), &cost) > INTERCEPTS_WITHIN)
            continue;
        /* His orders leave alone a charge that ends before it has come past him. */
        bool willing = cost < way->cost && mh_ordered_to_intercept(cx, enemy, move->target);
        Point at;
        Point steps_to;
        if ((!willing && !cx->players) || !can_meet(cx, who, way, cost, enemy, &at, &steps_to))
            continue;
        Choice answer;
        if (ask_player(
                cx,
                (Question){.kind = QUESTION_INTERCEPT, .who = enemy, .about = {who, move->target}},
                &answer))
            willing = answer.verb != VERB_NO;
        if (willing)
            return meet(cx, who, at, enemy, steps_to);
    }
    return false;
}

static bool is_stopped_before_wall(Context *cx, const Move *move)
{
    if (!(move->flags & MOVE_INTERCEPTED))
        return move->way.count > 0 && is_intercepted(cx, move, &move->way);
    int interceptor = move->choice.further[0];
    return meet(cx, move->who, mh_at(cx, move->who), interceptor, mh_at(cx, interceptor));
}

static bool is_stopped_beyond_wall(Context *cx, const Move *move)
{
    Way beyond;
    return !mh_is_physical(cx) &&
           mh_find_way(mh_table(cx), move->leaves, move->to, move->climb.beyond, &beyond) &&
           is_intercepted(cx, move, &beyond);
}

static bool gets_through(Context *cx, const Move *move)
{
    if (is_stopped_before_wall(cx, move))
        return false;
    if (move->flags & MOVE_CLIMBING)
        return mh_get_over_wall(cx, move) && !is_stopped_beyond_wall(cx, move);
    return !(move->flags & MOVE_DIVING) || mh_leap(cx, move);
}

static const char *manner_of(const Move *move)
{
    if (move->flags & MOVE_SEEN)
        return ", ruled by the players to be in sight";
    return move->flags & MOVE_DIVING ? ", diving" : "";
}

void mh_charge(Context *cx, const Move *move)
{
    int who = move->who;
    tell(cx, EVENT_CHARGE, who, move->target, .detail = manner_of(move));
    mh_model(cx, who)->sight_ruled = 0;
    if (!finds_target(cx, move))
        return;
    if (!dares_to_charge(cx, move)) {
        mh_end_move(cx, who, MOVED_BALKED);
        return;
    }
    /* It has failed until he touches somebody. */
    mh_end_move(cx, who, MOVED_FELL_SHORT);
    if (move->flags & MOVE_SHORT) {
        tell(cx, EVENT_REACHES, who, move->target, .failed = true);
        if (mh_is_physical(cx) || !mh_same_point(move->to, mh_at(cx, who)))
            mh_end_up(cx, who, move->to);
        return;
    }
    if (!gets_through(cx, move))
        return;
    mh_move_model(cx, who, move->to);
    mh_make_contact(cx, who, move->target);
    for (int i = 0; i < move->choice.further_count && !(move->flags & MOVE_INTERCEPTED); i++)
        mh_make_contact(cx, who, move->choice.further[i]);
    if (!mh_is_physical(cx))
        mh_touch_neighbours(cx, who);
    mh_come_into_melee(cx, who, move->flags & MOVE_DIVING ? ONSET_DIVED : ONSET_CHARGED);
    mh_reveal_hidden(cx, who);
    if (!mh_model(cx, who)->faced_fear)
        take_fright(cx, who);
}
