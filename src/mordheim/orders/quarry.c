/* Whom a fighter goes for, and whether he charges. */
#include "mordheim/above.h"
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"

void mh_consider(Quarries *quarries, int enemy, int cost)
{
    int slot = quarries->count;
    if (slot < MAX_QUARRIES)
        quarries->count++;
    else if (quarries->costs[--slot] <= cost)
        return;
    for (; slot > 0 && quarries->costs[slot - 1] > cost; slot--) {
        quarries->who[slot] = quarries->who[slot - 1];
        quarries->costs[slot] = quarries->costs[slot - 1];
    }
    quarries->who[slot] = enemy;
    quarries->costs[slot] = cost;
}

int mh_order_against(const Context *cx, int who, int enemy)
{
    enum { OVERRIDING = 1 << 21 };
    const TargetOrder *order = &mh_warrior(cx, who)->orders.target;
    switch (order->targeting) {
    case TARGET_FIRST:
        return enemy * OVERRIDING;
    case TARGET_WEAKEST:
        return (mh_fighter(cx, enemy)->wounds * 11 + mh_stat(cx, enemy, STAT_T)) *
               (OVERRIDING / 16);
    case TARGET_NAMED:
        return enemy == order->named ? 0 : OVERRIDING;
    default:
        return 0;
    }
}

/* Of enemies who are as near, each side goes for the next in turn, and not all for the first
 * listed. */
static int cost_of_side(const Context *cx, int who, int enemy)
{
    enum { FOR_EACH_TURN = ONE_INCH / 10 };
    int between = mh_warrior(cx, enemy)->side - mh_warrior(cx, who)->side - 1;
    return FOR_EACH_TURN * (between < 0 ? between + cx->setup->side_count : between);
}

/* The nearest; but the fallen are worth a longer way, and one who is in melee a shorter one.
 */
Quarries mh_quarries_within(const Context *cx, int who, int reach)
{
    enum { FALLEN = 3 * ONE_INCH, TAKEN = 3 * ONE_INCH };
    Quarries quarries = {0};
    int furthest = reach + BASE_WIDTH;
    Point at = mh_at(cx, who);
    const Model *models = mh_model(cx, 0);
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        Point there = models[enemy].at;
        if (mh_span_squared(at, there) > mh_square(furthest) || mh_is_out(cx, enemy))
            continue;
        int cost = mh_span(at, there) + abs(at.z - there.z) + mh_order_against(cx, who, enemy);
        if (cx->setup->side_count > 2)
            cost += cost_of_side(cx, who, enemy);
        if (mh_is_engaged(cx, enemy))
            cost += TAKEN * (mh_contact_count(cx, enemy) + !mh_is_standing(cx, enemy));
        else if (!mh_is_standing(cx, enemy))
            cost -= FALLEN;
        mh_consider(&quarries, enemy, cost);
        if (quarries.count == MAX_QUARRIES)
            furthest = mh_min(furthest, quarries.costs[MAX_QUARRIES - 1] + FALLEN);
    }
    return quarries;
}

static bool reaches(const Context *cx, int who, int target, unsigned flags, ClimbMode mode,
                    Move *move)
{
    Choice charge = {.verb = VERB_CHARGE,
                     .actor = (int16_t)who,
                     .target = (int16_t)target,
                     .option = (int16_t)mode,
                     .flags = (uint16_t)(flags | MOVE_MUST_REACH)};
    return mh_plan_move(cx, &charge, move, NULL);
}

/* Up or down a wall, he risks no more than the turn that a safer way would cost him. */
bool mh_plan_any_charge(const Context *cx, int who, int target, Move *move)
{
    int drop = mh_at(cx, who).z - mh_at(cx, target).z;
    if (reaches(cx, who, target, 0, 0, move))
        return true;
    if (drop > 0 && mh_is_ordered_to(cx, who, MAY_JUMP) &&
        reaches(cx, who, target, MOVE_DIVING, 0, move) && mh_risk_of(cx, move) <= ONE_TURN)
        return true;
    bool by_risk = mh_warrior(cx, who)->orders.climbing == CLIMBS_BY_RISK;
    for (ClimbMode mode = CLIMB_STANDARD; mode < CLIMB_MODES && drop != 0; mode++)
        if (mh_would_climb(cx, who, mode) && reaches(cx, who, target, MOVE_CLIMBING, mode, move) &&
            (!by_risk || mh_risk_of(cx, move) <= ONE_TURN))
            return true;
    return false;
}

static int prowess(const Context *cx, int who)
{
    return mh_is_standing(cx, who)
               ? mh_stat(cx, who, STAT_WS) + mh_stat(cx, who, STAT_S) + mh_stat(cx, who, STAT_T) +
                     2 * (mh_stat(cx, who, STAT_A) + mh_stat(cx, who, STAT_W))
               : 0;
}

/* To shield a friend or an ally who is down, is busy, has a bow in his hands, or is the weaker. */
bool mh_ordered_to_intercept(const Context *cx, int who, int target)
{
    if (!mh_is_ordered_to(cx, who, MAY_CHARGE) || mh_are_enemies(cx, who, target))
        return false;
    if (mh_is_engaged(cx, target) || prowess(cx, target) < prowess(cx, who))
        return true;
    return mh_marksman_range(cx, target) > 0 && mh_marksman_range(cx, who) == 0;
}
