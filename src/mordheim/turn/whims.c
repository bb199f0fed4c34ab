/* What a fighter does of his own accord on a table, before his side may move him. */
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"
#include "mordheim/turn/turn.h"

void mh_make_forced_move(Context *cx, const Move *move)
{
    mh_make_move(cx, move);
    mh_fight(cx)->charges_over = false;
}

void mh_make_for(Context *cx, int who, int target)
{
    Choice charge = {VERB_CHARGE, (int16_t)who, (int16_t)target, .flags = MOVE_MUST_REACH};
    Move move;
    if (mh_plan_move(cx, &charge, &move, NULL) ||
        mh_head_for(cx, who, mh_at(cx, target), true, &move))
        mh_make_forced_move(cx, &move);
    if (!mh_is_out(cx, who))
        mh_model(cx, who)->move_over = true;
}

/* special.taunt. With real miniatures, the players move him. */
static void answer_taunt(Context *cx, int who, int taunter)
{
    if (mh_is_out(cx, taunter) || mh_is_engaged(cx, who) || !mh_may_move(cx, who, NULL))
        return;
    tell(cx, EVENT_GOADED, who, taunter);
    if (mh_table(cx))
        mh_make_for(cx, who, taunter);
}

static bool has_enemy_within(const Context *cx, int who, int reach)
{
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (!mh_is_out(cx, enemy) && mh_within(mh_at(cx, who), mh_at(cx, enemy), reach))
            return true;
    return false;
}

/* special.further: the die is rolled before he declares, wherever it could matter. */
static void roll_to_go_further(Context *cx, int who)
{
    bool leaps = mh_has(cx, who, LEAPS);
    bool is_hasty = leaps || mh_has(cx, who, IS_RAVENOUS);
    if (!is_hasty && !(mh_has(cx, who, CHARGES_FURTHER) && mh_may_charge(cx, who, NULL) &&
                       has_enemy_within(cx, who, mh_run_length(cx, who) + D3 * ONE_INCH)))
        return;
    int inches = roll_face(cx, ROLL_FURTHER, who, leaps ? D6 : D3);
    mh_model(cx, who)->further = (uint8_t)inches;
    tell(cx, EVENT_FURTHER, who, NOBODY, .value = inches, .item = is_hasty ? "move" : "charge");
}

void mh_follow_whim(Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    int taunter = model->taunted_by - 1;
    model->taunted_by = 0;
    if (!mh_is_able(cx, who) || mh_fighter(cx, who)->stupid || model->move_over || model->clinging)
        return;
    if (mh_has(cx, who, IS_LURED)) {
        mh_obey_lure(cx, who);
        return;
    }
    if (mh_has(cx, who, WHIRLS)) {
        mh_whirl(cx, who);
        return;
    }
    if (model->wild || mh_has(cx, who, IS_UNMINDED)) {
        mh_stray(cx, who);
        return;
    }
    if (!mh_is_held(cx, who))
        roll_to_go_further(cx, who);
    if (mh_has(cx, who, HAS_ANIMOSITY) && !mh_is_engaged(cx, who))
        mh_test_animosity(cx, who);
    if (taunter != NOBODY && model->whim == WHIM_NONE && model->moved == MOVED_NOT)
        answer_taunt(cx, who, taunter);
}

void mh_part_from_friends(Context *cx, int who)
{
    Model before = *mh_model(cx, who);
    for (int slot = 0; slot < MAX_CONTACTS && before.touching[slot] != 0; slot++) {
        int other = before.touching[slot] - 1;
        if (mh_are_enemies(cx, who, other))
            continue;
        mh_break_contact(cx, who, other);
        tell(cx, EVENT_PARTS, who, other);
        int steps_back = mh_is_standing(cx, who) ? who : other;
        if (!mh_table(cx) || mh_is_engaged(cx, steps_back) || !mh_is_standing(cx, steps_back))
            continue;
        Point at = mh_at(cx, steps_back);
        Point from = mh_at(cx, who + other - steps_back);
        Crowd crowd = mh_crowd_for(cx, steps_back, false);
        mh_move_model(cx, steps_back,
                      mh_stop_straight(mh_table(cx), &crowd, at, 2 * at.x - from.x,
                                       2 * at.y - from.y, ONE_INCH));
    }
}
