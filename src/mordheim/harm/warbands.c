#include "mordheim/harm/warbands.h"

#include "mordheim/harm/harm.h"

static bool has_routed(const Context *cx, int side)
{
    return mh_on_table(cx) && mh_warband(cx, side)->routed;
}

static bool is_in_play(const Context *cx, int side)
{
    EACH_OF (who, &cx->setup->sides[side])
        if (!mh_is_out(cx, who))
            return !has_routed(cx, side);
    return false;
}

SideSet mh_sides_in_play(const Context *cx)
{
    SideSet sides = 0;
    for (int side = 0; side < cx->setup->side_count; side++)
        if (is_in_play(cx, side))
            sides |= side_set_of(side);
    return sides;
}

SideSet mh_sides_left(const Context *cx)
{
    SideSet left = mh_sides_in_play(cx);
    if (mh_fight(cx)->phase == PHASE_OVER || sides_are_at_odds(cx->setup, left))
        return left;
    return (SideSet)((1U << cx->setup->side_count) - 1);
}

void mh_pass_over_sides_gone(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    int count = cx->setup->side_count;
    for (int tried = 0; tried < count && !is_in_play(cx, fight->side); tried++)
        fight->side = (uint8_t)((fight->side + 1) % count);
}

void mh_withdraw_routed(const Context *cx)
{
    if (!mh_on_table(cx) || !sides_are_at_odds(cx->setup, mh_sides_in_play(cx)))
        return;
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (has_routed(cx, mh_warrior(cx, who)->side) && !mh_is_out(cx, who))
            mh_withdraw(cx, who);
}
