/* move.hide: in cover from every enemy, he cannot be seen, shot or charged until he is found. */
#include "mordheim/ground/contacts.h"
#include "mordheim/ground/models.h"
#include "mordheim/state/events.h"
#include "mordheim/state/stats.h"

static const char RULE[] = "move.hide";

/* How an enemy finds him out, to follow the enemy's name; or NULL. */
static const char *found_by(const Context *cx, int who, int enemy)
{
    if (mh_is_out(cx, enemy))
        return NULL;
    int reach = ONE_INCH * rows_stat(cx, (Query){enemy, STAT_SPOTTING, &NO_OCCASION},
                                     mh_stat(cx, enemy, STAT_I), SILENTLY);
    if (mh_within(mh_at(cx, enemy), mh_at(cx, who), reach))
        return "is within his own Initiative in inches of him";
    if (mh_has(cx, enemy, HAS_KEEN_SIGHT) && mh_within(mh_at(cx, enemy), mh_at(cx, who), 2 * reach))
        return "has eyes keen enough to find him";
    return mh_is_in_clear_view(mh_table(cx), mh_at(cx, enemy), mh_at(cx, who))
               ? "has a clear view of him"
               : NULL;
}

bool mh_may_hide(const Context *cx, int who, Report *report)
{
    if (mh_model(cx, who)->hidden)
        return REFUSE(report, RULE, "%s is hidden already", mh_name(cx, who));
    if (mh_is_engaged(cx, who))
        return REFUSE(report, RULE, "%s is in melee, and cannot hide", mh_name(cx, who));
    if (mh_fighter(cx, who)->status > KNOCKED_DOWN || mh_model(cx, who)->fleeing)
        return REFUSE(report, RULE, "%s is stunned or fleeing, and cannot hide", mh_name(cx, who));
    if (mh_is_physical(cx))
        return true;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        const char *how = found_by(cx, who, enemy);
        if (how)
            return REFUSE(report, RULE, "%s cannot hide: %s %s", mh_name(cx, who),
                          mh_name(cx, enemy), how);
    }
    return true;
}

void mh_hide(Context *cx, int who)
{
    mh_model(cx, who)->hidden = true;
    mh_model(cx, who)->move_over = true;
    tell(cx, EVENT_HIDES, who, NOBODY);
}

void mh_reveal(Context *cx, int who, const char *how)
{
    if (!mh_model(cx, who)->hidden)
        return;
    mh_model(cx, who)->hidden = false;
    tell(cx, EVENT_REVEALED, who, NOBODY, .detail = how);
}

static void look_for(Context *cx, int who, int enemy)
{
    const char *how = found_by(cx, who, enemy);
    if (!how)
        return;
    mh_model(cx, who)->hidden = false;
    tell(cx, EVENT_FOUND, who, enemy, .detail = how);
}

void mh_reveal_hidden(Context *cx, int who)
{
    if (mh_is_physical(cx) || mh_is_out(cx, who))
        return;
    const Model *models = mh_model(cx, 0);
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        if (models[who].hidden)
            look_for(cx, who, enemy);
        if (models[enemy].hidden)
            look_for(cx, enemy, who);
    }
}
