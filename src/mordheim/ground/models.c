/* Where the models are, and what they see of each other. */
#include "mordheim/ground/models.h"
#include "mordheim/ground/contacts.h"

Crowd mh_crowd_for(const Context *cx, int who, bool charging)
{
    const Muster *muster = mh_muster(cx);
    return (Crowd){&mh_model(cx, 0)->at, sizeof(Model), muster->count, who,
                   charging ? NULL : muster->is_enemy[mh_warrior(cx, who)->side]};
}

void mh_move_model(const Context *cx, int who, Point to)
{
    Model *model = mh_model(cx, who);
    mh_break_contacts(cx, who);
    model->at = mh_is_physical(cx) ? mh_point(0, 0, to.z) : to;
    model->clinging = false;
    model->wall_foot = model->wall_top = 0;
}

void mh_touch_neighbours(const Context *cx, int who)
{
    if (mh_is_out(cx, who))
        return;
    EACH_ENEMY (foe, mh_side_of(cx, who))
        if (mh_bases_touch(mh_at(cx, who), mh_at(cx, foe)) && !mh_is_out(cx, foe))
            mh_make_contact(cx, who, foe);
}

void mh_seat_teams(const Context *cx, int side)
{
    const Muster *muster = mh_muster(cx);
    if (muster->deployment_count < 2)
        return;
    /* Where the GM has placed anybody, all stay as they are. */
    for (int who = 0; who < muster->count; who++)
        if (!mh_is_out(cx, who) &&
            !mh_same_point(mh_at(cx, who), mh_deployment_of(cx, who)->places[who]))
            return;
    for (int each = 0; each < cx->setup->side_count; each++)
        mh_warband(cx, each)->deployment = (uint8_t)mh_team_of(cx->setup, side);
    for (int who = 0; who < muster->count; who++)
        if (!mh_is_out(cx, who))
            mh_move_model(cx, who, mh_deployment_of(cx, who)->places[who]);
    for (int who = 0; who < muster->count; who++)
        mh_touch_neighbours(cx, who);
}

void mh_meet(const Context *cx, int who, bool was_engaged)
{
    if (!was_engaged && mh_is_engaged(cx, who) && mh_fighter(cx, who)->onset == ONSET_NONE)
        mh_fighter(cx, who)->onset = ONSET_MET;
}

/* One at the lip of a wall and one at its foot see each other, as the upper leans out. */
static bool seen_over_the_lip(const Table *table, Point from, Point to)
{
    enum { LEANS_WITHIN = 4 * ONE_INCH };
    int span = mh_span(from, to);
    if (from.z == to.z || span > LEANS_WITHIN)
        return false;
    int lean = mh_min(BASE_RADIUS, span);
    return (from.z > to.z ? mh_sight(table, mh_between(from, to, lean, span), to)
                          : mh_sight(table, from, mh_between(to, from, lean, span))) != SIGHT_NONE;
}

Sight mh_sight_of(const Context *cx, int who, int other)
{
    int ruled = mh_model(cx, who)->sight_ruled;
    if (ruled != 0)
        return (Sight)(ruled - 1);
    if (!mh_table(cx))
        return SIGHT_CLEAR;
    Point from = mh_at(cx, who);
    Point to = mh_at(cx, other);
    Sight sight = mh_sight(mh_table(cx), from, to);
    return sight == SIGHT_NONE && seen_over_the_lip(mh_table(cx), from, to) ? SIGHT_COVER : sight;
}
