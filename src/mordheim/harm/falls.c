/* Falls on a table, and putting the models right after the GM has changed things. */
#include "mordheim/ground/contacts.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/climb.h"
#include "mordheim/rolls/dice_tests.h"

/* The free place nearest to one that he falls to. */
static Point landing(const Context *cx, int who, Point below)
{
    Point lands = below;
    if (!mh_table(cx))
        return lands;
    Crowd crowd = mh_crowd_for(cx, who, false);
    if (below.z > 0 && mh_nearest_free(mh_table(cx), &crowd, below, 3 * ONE_INCH, &lands))
        return lands;
    below.z = 0;
    return mh_nearest_free(mh_table(cx), &crowd, below, ANY_LENGTH, &lands) ? lands
                                                                            : mh_at(cx, who);
}

static void end_move_by_fall(const Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    model->hidden = false;
    if (mh_warrior(cx, who)->side == mh_fight(cx)->side) {
        /* What has barred his shooting still does. */
        if (mh_move_allows_shooting(cx, who, NULL))
            model->moved = MOVED_FELL;
        model->move_over = true;
    }
}

void mh_take_tumble(Context *cx, int who, int height)
{
    end_move_by_fall(cx, who);
    mh_fall(cx, who, height);
}

void mh_drop(Context *cx, int who, Point below, int height)
{
    mh_move_model(cx, who, landing(cx, who, below));
    mh_take_tumble(cx, who, height);
    mh_reveal_hidden(cx, who);
}

void mh_drop_after_test(Context *cx, int who, Point below, int height)
{
    mh_move_model(cx, who, landing(cx, who, below));
    end_move_by_fall(cx, who);
    mh_fall_after_test(cx, who, height);
    mh_reveal_hidden(cx, who);
}

static bool is_near_edge(Context *cx, int who, Point *below)
{
    const Model *model = mh_model(cx, who);
    if (model->clinging) {
        *below = mh_point(model->at.x, model->at.y, model->wall_foot);
        return true;
    }
    if (model->at.z == 0)
        return false;
    if (mh_table(cx))
        return mh_near_edge(mh_table(cx), model->at, below);
    Choice answer;
    if (!ask_player(cx, (Question){.kind = QUESTION_EDGE, .who = who}, &answer) ||
        answer.verb == VERB_NO)
        return false;
    *below = mh_point(0, 0, answer.amount ? model->at.z - answer.amount : 0);
    return !mh_is_out(cx, who);
}

void mh_fall_off_edge(Context *cx, int who)
{
    Point below;
    if (!is_near_edge(cx, who, &below))
        return;
    bool holds = mh_initiative_test(cx, ROLL_EDGE, who);
    tell(cx, EVENT_EDGE, who, NOBODY, .failed = !holds);
    if (!holds)
        mh_drop(cx, who, below, mh_at(cx, who).z - below.z);
}

void mh_finish_hits(Context *cx, int who)
{
    if (mh_apply_injury(cx, who) && mh_on_table(cx) && !mh_is_out(cx, who))
        mh_fall_off_edge(cx, who);
}

static bool has_a_place(const Context *cx, int who)
{
    const Model *model = mh_model(cx, who);
    Crowd earlier = mh_crowd_for(cx, who, true);
    bool latecomer = mh_warrior(cx, who)->start.late;
    return mh_is_placed(model->at) && model->at.x < mh_table(cx)->width &&
           model->at.y < mh_table(cx)->depth &&
           !(latecomer && mh_in_the_way(&earlier, model->at) >= 0);
}

static bool contact_is_sound(const Context *cx, int who, int foe)
{
    return mh_may_fight(cx, who, foe) && !mh_is_out(cx, foe) && mh_touches(cx, foe, who) &&
           (!mh_table(cx) || mh_bases_touch(mh_at(cx, who), mh_at(cx, foe)));
}

/* Bases that touch are in melee once their models are enemies, as when one has changed sides. */
static void meet_neighbours(const Context *cx)
{
    bool was_engaged[MAX_FIGHTERS];
    int count = mh_muster(cx)->count;
    for (int who = 0; who < count; who++)
        was_engaged[who] = mh_is_engaged(cx, who);
    for (int who = 0; who < count; who++) {
        mh_touch_neighbours(cx, who);
        mh_meet(cx, who, was_engaged[who]);
    }
}

void mh_settle_models(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        /* One who joins, or whom the GM brings back, takes the nearest free place to his start. */
        if (mh_table(cx) && !mh_is_out(cx, who) && !has_a_place(cx, who))
            mh_move_model(cx, who, landing(cx, who, mh_deployment_of(cx, who)->places[who]));
        if (mh_fight(cx)->phase == PHASE_MOVEMENT &&
            mh_warrior(cx, who)->side == mh_fight(cx)->side && !mh_is_out(cx, who) &&
            mh_model(cx, who)->move == 0)
            mh_model(cx, who)->move = (int16_t)mh_movement(cx, who);
        Model before = *mh_model(cx, who);
        for (int slot = 0; slot < MAX_CONTACTS; slot++)
            if (before.touching[slot] != 0 && !contact_is_sound(cx, who, before.touching[slot] - 1))
                mh_break_contact(cx, who, before.touching[slot] - 1);
        mh_sort_contacts(cx, who);
    }
    if (mh_table(cx) && mh_fight(cx)->phase != PHASE_OVER)
        meet_neighbours(cx);
}
