/* `style: rush`: at the nearest enemy, at once. Only a marksman makes for high ground and stands.
 */
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"

/* The place on a roof, at its edge towards the enemy, from which he would have a shot. */
static bool post_on(const Context *cx, int who, int piece, Point enemy, Point *post)
{
    Crowd crowd = mh_crowd_for(cx, who, false);
    return mh_place_on(mh_table(cx), &crowd, piece, enemy, post) &&
           mh_has_shot_from(cx, who, *post);
}

bool mh_find_post(const Context *cx, int who, Point enemy, Point *post)
{
    enum { HIGH_GROUND = 2 * ONE_INCH, TOO_LATE = 12 * ONE_INCH, ROOM = 2 * BASE_WIDTH };
    const Table *table = mh_table(cx);
    Point at = mh_at(cx, who);
    if (at.z == 0 && mh_within(at, enemy, TOO_LATE))
        return false;
    Quarries roofs = {0};
    for (int i = 0; i < table->piece_count; i++) {
        const Piece *piece = &table->pieces[i];
        Box box = piece->box;
        if (piece->top < HIGH_GROUND || piece->kind > PIECE_WALKWAY ||
            mh_min(box.x1 - box.x0, box.y1 - box.y0) < ROOM)
            continue;
        int distance = mh_span(
            at, mh_point(mh_clamp(at.x, box.x0, box.x1), mh_clamp(at.y, box.y0, box.y1), 0));
        bool on_it = at.z > 0 && distance <= BASE_WIDTH && piece->top >= at.z;
        if (on_it || (at.z == 0 && distance <= mh_run_length(cx, who)))
            mh_consider(&roofs, i, distance + piece->top - at.z);
    }
    for (int i = 0; i < roofs.count; i++)
        if (post_on(cx, who, roofs.who[i], enemy, post))
            return true;
    return false;
}

static bool advances(const Context *cx, int who, const Quarries *quarries, int range, Move *move)
{
    for (int i = 0; i < quarries->count; i++) {
        Point goal = mh_at(cx, quarries->who[i]);
        /* A marksman walks where that brings him a target, since he cannot shoot after running. */
        if (range > 0 && mh_head_for(cx, who, goal, false, move) &&
            mh_has_shot_from(cx, who, move->to))
            return true;
        if (mh_head_for(cx, who, goal, true, move))
            return true;
    }
    return false;
}

bool mh_rushes_on(const Context *cx, int who, Move *move)
{
    Point at = mh_at(cx, who);
    int range = mh_marksman_range(cx, who);
    bool has_shot = range > 0 && !mh_model(cx, who)->clinging && mh_has_shot_from(cx, who, at);
    if (has_shot && at.z > 0)
        return false;
    Quarries quarries = mh_quarries_within(cx, who, 2 * MAX_TABLE_SIDE);
    Point post;
    if (quarries.count > 0 && range > 0 &&
        mh_find_post(cx, who, mh_at(cx, quarries.who[0]), &post) &&
        mh_head_for(cx, who, post, true, move))
        return true;
    return !has_shot && advances(cx, who, &quarries, range, move);
}

bool mh_rushes_into_melee(const Context *cx, int who, const Quarries *quarries, Move *move)
{
    Point at = mh_at(cx, who);
    bool keeps_his_post =
        at.z > 0 && mh_marksman_range(cx, who) > 0 && mh_has_shot_from(cx, who, at);
    for (int i = 0; i < quarries->count; i++)
        if ((!keeps_his_post || mh_at(cx, quarries->who[i]).z == at.z) &&
            mh_plan_any_charge(cx, who, quarries->who[i], move))
            return true;
    return false;
}
