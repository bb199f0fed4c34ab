/* special.mounts: to mount or dismount takes half his move, and he cannot then run or charge. */
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"

static const char RULE[] = "special.mounts";

bool mh_is_mounted(const Context *cx, int who)
{
    return mh_has(cx, who, HAS_MOUNT) && !(mh_on_table(cx) && mh_model(cx, who)->dismounted);
}

/* A mount takes no ladder. */
bool mh_may_ride_there(const Context *cx, const Move *move, Report *report)
{
    enum { HIGHEST_LEAP = 2 * ONE_INCH };
    return !mh_table(cx) || !mh_is_mounted(cx, move->who) ||
           move->to.z <= mh_max(HIGHEST_LEAP, mh_at(cx, move->who).z) ||
           REFUSE(report, RULE, "%s cannot ride up there: he must `dismount`",
                  mh_name(cx, move->who));
}

bool mh_may_change_seat(const Context *cx, int who, bool mounts, Report *report)
{
    const Model *model = mh_model(cx, who);
    const char *name = mh_name(cx, who);
    if (!mh_has(cx, who, HAS_MOUNT))
        return REFUSE(report, RULE, "%s has no mount", name);
    if (mounts != model->dismounted)
        return REFUSE(report, RULE, "%s is %s already", name, mounts ? "mounted" : "on foot");
    if (!mh_may_move(cx, who, report))
        return false;
    if (!mh_is_standing(cx, who) || model->changed_seat || 2 * model->spent > model->move ||
        (model->moved != MOVED_NOT && model->moved != MOVED_WALKED))
        return REFUSE(report, RULE, "It takes half a move to mount or dismount, and %s has less",
                      name);
    return !mounts || (model->at.z == 0 && !model->clinging) ||
           REFUSE(report, RULE, "%s's mount waits on the ground", name);
}

void mh_change_seat(Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    int whole = mh_max(1, mh_movement(cx, who));
    int left = model->move / 2 - model->spent;
    model->dismounted = !model->dismounted;
    model->changed_seat = true;
    model->moved = MOVED_WALKED;
    model->move = (int16_t)(left * mh_movement(cx, who) / whole);
    model->spent = 0;
    model->move_over = model->move <= 0;
    tell(cx, EVENT_CHANGES_SEAT, who, NOBODY, .item = model->dismounted ? "dismounts" : "mounts");
}
