/* What one who is laid low lets go of: his holds, his place in the order, a held action and
 * any conjured weapon. */
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/rolls/rolls.h"

static bool still_holds(const Context *cx, int who, int whom)
{
    const FighterState *him = fighter(cx, who);
    const FighterState *held = fighter(cx, whom);
    return him->grapples == whom + 1 && held->grappled_by == who + 1 && !him->grappled_by &&
           in_play(him) && in_play(held) && !him->passing.stunned && !him->entangled &&
           foes_of(cx, who)[whom + 1] && wfrp_adjacent(cx, who, whom) &&
           !(has_ground(cx) && footing(cx, who)->aloft);
}

/* Ends each hold whose two are parted or out, or whose holder is stunned or entangled. */
void wfrp_settle_grapples(Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        FighterState *him = fighter(cx, who);
        if (him->grapples && !still_holds(cx, who, him->grapples - 1))
            him->grapples = 0;
        if (him->grappled_by && !still_holds(cx, him->grappled_by - 1, who))
            him->grappled_by = 0;
    }
}

/* For one who is out. In a fight that is told he keeps his place, since the GM may bring him back.
 */
void wfrp_leave_order(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (is_told(cx) || him->untreated.bleeding || fight_of(cx)->actor == who + 1)
        return;
    uint8_t *link = &fight_of(cx)->first;
    while (*link && *link != who + 1)
        link = &fighter(cx, *link - 1)->next;
    if (*link)
        *link = him->next;
    him->next = him->initiative = 0;
}

void wfrp_stop_holding(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (!him->delay)
        return;
    him->delay = him->delay_for = him->actions = 0;
    him->attacked = him->has_cast = false;
    fight_of(cx)->holders--;
}

void wfrp_dispel_weapons(const Context *cx, int who)
{
    uint8_t *hand = fighter(cx, who)->hand;
    for (Hand which = MAIN_HAND; which < HANDS; which++)
        if (!is_at_hand(cx, who, &warrior_of(cx, who)->items[hand[which]]))
            hand[which] = 0;
}
