/* A warband routs when a quarter of it is out. A fighter who is all alone flees, until he rallies.
 */
#include "engine/story.h"
#include "mordheim/actions/actions.h"
#include "mordheim/ground/models.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

bool mh_is_shaken(const Context *cx, int side)
{
    int halves = 0;
    int members = 0;
    EACH_OF (who, &cx->setup->sides[side]) {
        if (mh_muster(cx)->has_summoned && mh_is_summoned(cx, who))
            continue;
        members++;
        if (mh_is_out(cx, who))
            halves += mh_has(cx, who, COUNTS_HALF) ? 1 : 2;
    }
    return 2 * halves >= members;
}

/* morale.rout: its leader, or else its best Ld, of those who are not stunned, out or hired. */
static int who_holds_the_line(const Context *cx, int side)
{
    int best = NOBODY;
    int best_claim = -1;
    EACH_OF (who, &cx->setup->sides[side]) {
        int claim = mh_stat(cx, who, STAT_LD) + (mh_has(cx, who, IS_LEADER) ? UINT8_MAX : 0);
        if (mh_fighter(cx, who)->status < STUNNED && claim > best_claim &&
            !has_tag(cx, who, mh_muster(cx)->tags.hired_sword)) {
            best = who;
            best_claim = claim;
        }
    }
    return best;
}

bool mh_fails_rout_test(Context *cx, int side)
{
    int who = who_holds_the_line(cx, side);
    const char *name = cx->setup->sides[side].name;
    if (who == NOBODY) {
        tell(cx, EVENT_LEADERLESS, NOBODY, NOBODY, .item = name);
        return true;
    }
    bool holds = mh_leadership_test(cx, ROLL_ROUT, who, NOBODY);
    tell(cx, EVENT_ROUT_TEST, who, NOBODY, .failed = !holds, .item = name);
    return !holds;
}

/* Where a flight ends: all zero is off the table. */
typedef struct Flight {
    Point to;
    int length;
} Flight;

static Flight flight_to_the_edge(const Context *cx, int who, int length)
{
    const Table *table = mh_table(cx);
    Point at = mh_at(cx, who);
    const Point edges[] = {
        mh_point(BASE_RADIUS, at.y, 0), mh_point(table->width - BASE_RADIUS, at.y, 0),
        mh_point(at.x, BASE_RADIUS, 0), mh_point(at.x, table->depth - BASE_RADIUS, 0)};
    Way best = {.cost = ANY_LENGTH};
    for (int i = 0; i < COUNT_OF(edges); i++) {
        Way way;
        if (mh_fit(table, edges[i], NULL) == FITS &&
            mh_find_way(table, at, edges[i], best.cost - 1, &way))
            best = way;
    }
    if (best.count == 0)
        return (Flight){at, 0};
    if (best.cost < length)
        return (Flight){{0}, length};
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point stop = mh_stop_along(table, &crowd, &best, length);
    return (Flight){stop, mh_distance(at, stop) + (mh_same_point(at, stop) ? 0 : BASE_WIDTH)};
}

static Flight flight_from(const Context *cx, int who, int cause, int length)
{
    const Table *table = mh_table(cx);
    Point at = mh_at(cx, who);
    Point feared = cause == NOBODY ? at : mh_at(cx, cause);
    int aim_x = 2 * at.x - feared.x;
    int aim_y = 2 * at.y - feared.y;
    EACH_CONTACT (foe, cx, who) {
        aim_x += at.x - mh_at(cx, foe).x;
        aim_y += at.y - mh_at(cx, foe).y;
    }
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point stop = mh_stop_straight(table, &crowd, at, aim_x, aim_y, length);
    return (Flight){stop, mh_span(at, stop)};
}

/* He breaks straight away from a melee. After that, or where that way is blocked, he makes for the
 * nearest edge. */
static Point end_of_flight(const Context *cx, int who, int cause, int length)
{
    Flight straight = flight_from(cx, who, cause, length);
    if (mh_model(cx, who)->fleeing) {
        Flight onward = flight_to_the_edge(cx, who, length);
        return onward.length > 0 ? onward.to : straight.to;
    }
    if (4 * straight.length >= 3 * length)
        return straight.to;
    Flight for_edge = flight_to_the_edge(cx, who, length);
    return for_edge.length > straight.length ? for_edge.to : straight.to;
}

void mh_flee_from(Context *cx, int who, int cause)
{
    int length =
        ONE_INCH * roll_for(cx, (Roll){.kind = ROLL_FLEE, .who = who, .sides = D6, .count = 2});
    Point from = mh_at(cx, who);
    Point to = mh_is_physical(cx) ? from : end_of_flight(cx, who, cause, length);
    if (!mh_is_physical(cx) && mh_is_engaged(cx, who) && mh_same_point(from, to)) {
        mh_model(cx, who)->fleeing = false;
        tell(cx, EVENT_CORNERED, who, NOBODY);
        return;
    }
    tell(cx, EVENT_FLEES, who, NOBODY, .value = length,
         .detail = mh_is_placed(to) ? arena_format(cx->story->arena, ", to %s",
                                                   mh_point_text(cx->story->arena, to))
                                    : "");
    if (mh_is_physical(cx) ? mh_fact(cx, FACT_LEAVES_TABLE, who, NOBODY) : !mh_is_placed(to)) {
        tell(cx, EVENT_LEAVES_TABLE, who, NOBODY);
        mh_spare(cx, who);
        mh_take_out(cx, who);
        return;
    }
    mh_move_model(cx, who, to);
    Model *model = mh_model(cx, who);
    model->fleeing = model->move_over = true;
    model->moved = MOVED_FLED;
    mh_reveal_if_barred(cx, who);
    mh_reveal_hidden(cx, who);
}

void mh_rally(Context *cx, int who)
{
    if (mh_is_held(cx, who) || mh_fact(cx, FACT_ENEMY_NEAREST, who, NOBODY)) {
        tell(cx, EVENT_CANNOT_RALLY, who, NOBODY);
        mh_flee_from(cx, who, NOBODY);
        return;
    }
    bool rallied = mh_leadership_test(cx, ROLL_RALLY, who, NOBODY);
    tell(cx, EVENT_RALLY, who, NOBODY, .failed = !rallied);
    if (!rallied) {
        mh_flee_from(cx, who, NOBODY);
        return;
    }
    Model *model = mh_model(cx, who);
    model->fleeing = false;
    model->move_over = true;
    model->moved = MOVED_RALLIED;
}

bool mh_may_be_alone(const Context *cx, int who)
{
    int standing = 0;
    EACH_CONTACT (foe, cx, who)
        standing += mh_is_standing(cx, foe);
    return standing >= 2 && mh_is_standing(cx, who) && !mh_fighter(cx, who)->frenzied &&
           !mh_is_spared(cx, who, TEST_ALONE, &NO_OCCASION);
}

void mh_test_alone(Context *cx, int who)
{
    if (mh_fact(cx, FACT_FRIEND_NEAR, who, NOBODY))
        return;
    bool stays = mh_leadership_test(cx, ROLL_ALONE, who, NOBODY);
    tell(cx, EVENT_ALONE, who, NOBODY, .failed = !stays);
    if (!stays)
        mh_break_from_melee(cx, who);
}

void mh_break_from_melee(Context *cx, int who)
{
    EACH_CONTACT (foe, cx, who) {
        if (!mh_is_standing(cx, foe) || mh_fighter(cx, foe)->stupid)
            continue;
        /* A brace has been fired by now. */
        const Item *weapon = mh_grip(cx, foe).is_brace ? mh_warrior(cx, foe)->main_weapon
                                                       : mh_weapon_in(cx, foe, MAIN_HAND);
        Hit hit = mh_in_earnest(mh_hit_with(weapon, foe, who, CIRCUMSTANCE(IN_MELEE)));
        tell(cx, EVENT_PARTING_BLOW, foe, who, .item = hit.weapon->name);
        mh_resolve_hit(cx, &hit);
    }
    mh_finish_hits(cx, who);
    if (mh_is_standing(cx, who))
        mh_flee_from(cx, who, NOBODY);
}

bool mh_flees_from_charger(Context *cx)
{
    EACH_ENEMY (who, mh_active_side(cx)) {
        Fighter *fighter = mh_fighter(cx, who);
        if (!mh_model(cx, who)->fleeing || !mh_was_charged(fighter->onset) ||
            !mh_is_standing(cx, who))
            continue;
        mh_flee_from(cx, who, NOBODY);
        if (!mh_is_engaged(cx, who))
            fighter->onset = ONSET_NONE;
        return true;
    }
    return false;
}
