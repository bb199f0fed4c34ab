/* Keeping count, for each side, of its friends and foes who are in play. */
#include "wfrp/state/stats.h"

void wfrp_count_heads(Context *cx)
{
    FightState *fight = fight_of(cx);
    fight->sides_left = 0;
    for (int index = 0; index < cx->setup->side_count; index++) {
        const Side *side = &cx->setup->sides[index];
        Headcount count = {0};
        for (int who = cx->setup->fighter_count - 1; who >= 0; who--) {
            if (!in_play(fighter(cx, who)))
                continue;
            if (side_is_in(side->allies, warrior_of(cx, who)->side)) {
                count.friends++;
                count.own = (uint8_t)(count.own + (warrior_of(cx, who)->side == index));
            } else {
                count.foes++;
                count.first_foe = (uint8_t)(who + 1);
            }
        }
        headcounts(cx)[index] = count;
        fight->sides_left |= count.own ? side_set_of(index) : 0;
    }
    fight->over = !sides_are_at_odds(cx->setup, fight->sides_left);
}

static int next_foe(const Context *cx, int fallen, SideSet allies)
{
    int who = fallen + 1;
    while (!in_play(fighter(cx, who)) || side_is_in(allies, warrior_of(cx, who)->side))
        who++;
    return who;
}

/* He was in play, and is no longer. */
void wfrp_count_loss(Context *cx, int who)
{
    FightState *fight = fight_of(cx);
    int his = warrior_of(cx, who)->side;
    for (int index = 0; index < cx->setup->side_count; index++) {
        Headcount *count = &headcounts(cx)[index];
        SideSet allies = cx->setup->sides[index].allies;
        if (side_is_in(allies, his))
            count->friends--;
        else if (--count->foes == 0)
            count->first_foe = 0;
        else if (count->first_foe == who + 1)
            count->first_foe = (uint8_t)(next_foe(cx, who, allies) + 1);
    }
    if (--headcounts(cx)[his].own > 0)
        return;
    fight->sides_left &= (SideSet)~side_set_of(his);
    fight->over = !sides_are_at_odds(cx->setup, fight->sides_left);
}
