/* The default orders on a modelled table, by each fighter's `style`. */
#include "mordheim/orders/orders.h"
#include "mordheim/above.h"
#include "mordheim/ground/models.h"
#include "mordheim/orders/survey.h"

/* After so many of its turns with no enemy down, a side throws caution to the winds. */
enum { LONGEST_LULL = 12 };

void mh_note_lull(const Context *cx)
{
    Warband *warband = mh_warband(cx, mh_fight(cx)->side);
    bool is_down = false;
    if (!mh_muster(cx)->reckoning)
        return;
    EACH_ENEMY (enemy, mh_active_side(cx))
        is_down |= !mh_is_standing(cx, enemy) && !mh_is_out(cx, enemy);
    warband->lull =
        (uint8_t)(is_down ? warband->lull / 2 : mh_min(warband->lull + 1, LONGEST_LULL));
}

static PlayStyle style_of(const Context *cx, int who)
{
    PlayStyle style = mh_warrior(cx, who)->orders.style;
    bool has_waited = mh_warband(cx, mh_warrior(cx, who)->side)->lull >= LONGEST_LULL;
    if (style != PLAYS_SENSIBLY)
        return style;
    return has_waited ? PLAYS_RUSH : mh_tempered_style(cx, who);
}

/* The friends listed after him who could go in beside him. */
static int company_against(const Context *cx, int who, Point enemy)
{
    enum { ENOUGH = 3 };
    int company = 0;
    EACH_OF (other, mh_side_of(cx, who))
        company +=
            other != who && mh_is_standing(cx, other) &&
            mh_within(mh_at(cx, other), enemy,
                      other > who && !mh_is_engaged(cx, other) ? mh_reckoned(cx, other)->reach
                                                               : 2 * ONE_INCH);
    return mh_min(company, ENOUGH);
}

/* The charges that are worth more than staying, the best first. His `target` order outranks that.
 */
static Quarries worthwhile_charges(const Context *cx, int who)
{
    Survey survey;
    Quarries quarries = {0};
    Point at = mh_at(cx, who);
    mh_survey(cx, who, &survey);
    const Weights *weights = survey.weights;
    double staying = weights->shot_lost * mh_shots_from(cx, &survey, at).still -
                     weights->escape * mh_danger_at(cx, &survey, at, NOBODY) - weights->eagerness -
                     survey.urge;
    for (const Foe *foe = survey.foes; foe < survey.foes + survey.foe_count; foe++) {
        if (!mh_within(at, foe->at, mh_charge_length(cx, who)))
            continue;
        double gain =
            mh_charge_gain(cx, weights, who, foe->who) +
            weights->company * company_against(cx, who, foe->at) -
            weights->counter * mh_danger_at(cx, &survey, mh_facing(foe->at, at), foe->who);
        if (gain > staying)
            mh_consider(&quarries, foe->who,
                        mh_order_against(cx, who, foe->who) - (int)(gain * CERTAIN));
    }
    return quarries;
}

bool mh_ordered_charge(const Context *cx, int who, Move *move)
{
    if (!mh_is_standing(cx, who) || mh_is_engaged(cx, who) ||
        !mh_is_ordered_to(cx, who, MAY_CHARGE))
        return false;
    Quarries quarries = mh_quarries_within(cx, who, mh_charge_length(cx, who));
    if (quarries.count == 0 || !mh_may_charge(cx, who, NULL))
        return false;
    if (style_of(cx, who) == PLAYS_RUSH)
        return mh_rushes_into_melee(cx, who, &quarries, move);
    quarries = worthwhile_charges(cx, who);
    for (int i = 0; i < quarries.count; i++)
        if (mh_plan_any_charge(cx, who, quarries.who[i], move))
            return true;
    return false;
}

static bool takes_best_prospect(const Context *cx, int who, Move *move)
{
    Prospects prospects;
    mh_list_prospects(cx, who, 1, &prospects);
    for (int i = 0; i < prospects.count && prospects.items[i].choice.verb != VERB_NEXT; i++)
        if (mh_plan_move(cx, &prospects.items[i].choice, move, NULL))
            return true;
    return false;
}

static bool moves(const Context *cx, int who, Move *move)
{
    PlayStyle style = style_of(cx, who);
    if (style == PLAYS_HOLD && !mh_model(cx, who)->clinging)
        return false;
    bool goes = style == PLAYS_RUSH || mh_model(cx, who)->clinging
                    ? mh_rushes_on(cx, who, move)
                    : takes_best_prospect(cx, who, move);
    return goes && (!cx->setup->rows_bear[who][IS_UNMINDED] || mh_keep_to_minders(cx, move));
}

static bool has_cause_to_hide(const Context *cx, int who)
{
    if (mh_warrior(cx, who)->orders.turn_given || mh_model(cx, who)->reloading)
        return true;
    if (style_of(cx, who) == PLAYS_RUSH)
        return false;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        const Reckoned *foe = mh_reckoned(cx, enemy);
        if (mh_is_standing(cx, enemy) &&
            mh_within(mh_at(cx, who), mh_at(cx, enemy), mh_max(foe->reach, foe->range)))
            return true;
    }
    return false;
}

/* He hides, if he can, where an enemy could get at him and he has no shot of his own. */
static bool hides(const Context *cx, int who, Move *move)
{
    Choice choice = {.verb = VERB_HIDE, .actor = (int16_t)who};
    return mh_is_ordered_to(cx, who, MAY_HIDE) && !mh_model(cx, who)->hidden &&
           mh_move_allows_hiding(cx, who, NULL) && has_cause_to_hide(cx, who) &&
           mh_plan_move(cx, &choice, move, NULL) && !mh_ordered_shot(cx, who, &choice);
}

bool mh_ordered_move(const Context *cx, int who, Move *move)
{
    /* One who touches only the fallen stays to finish them. */
    if (!mh_is_standing(cx, who) || mh_is_engaged(cx, who))
        return false;
    if (mh_model(cx, who)->moved == MOVED_NOT && mh_may_move(cx, who, NULL) && moves(cx, who, move))
        return true;
    return hides(cx, who, move);
}
