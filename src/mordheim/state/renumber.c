/* A phase counts its way through the fighters. When the GM adds or moves one, the count follows. */
#include "mordheim/state/state.h"

/* The present index of the first in this old range who is on the side that he was on, or `none`. */
static int first_who_stayed(const Context *cx, const Setup *before, int from, int to, int none)
{
    for (int was = from; was < to; was++) {
        int who = names_find(fighter_names(cx->setup), before->fighters[was].name);
        if (who != NOBODY && cx->setup->fighters[who].side == before->fighters[was].side)
            return who;
    }
    return none;
}

/* Movement goes through the side twice. A count beyond that is a mark, and no place in the side. */
static int place_in_side(const Context *cx, const Setup *before, int next)
{
    const Side *was = &before->sides[mh_fight(cx)->side];
    const Side *now = mh_active_side(cx);
    if (next > 2 * was->count)
        return next;
    int laps = (next - 1) / was->count;
    int who = first_who_stayed(cx, before, was->first + next - laps * was->count,
                               was->first + was->count, now->first + now->count);
    return laps * now->count + who - now->first;
}

void mh_renumber(Context *cx, const Setup *before)
{
    FightState *fight = mh_fight(cx);
    if (fight->next == 0)
        return;
    switch ((Phase)fight->phase) {
    case PHASE_STUPIDITY:
    case PHASE_WINDING_DOWN:
    case PHASE_MAGIC:
    case PHASE_FEAR:
    case PHASE_SPINES:
    case PHASE_POINT_BLANK:
        fight->next = (uint16_t)first_who_stayed(cx, before, fight->next, before->fighter_count,
                                                 cx->setup->fighter_count);
        break;
    case PHASE_RECOVERY:
    case PHASE_WHIMS:
    case PHASE_MOVEMENT:
    case PHASE_SHOOTING:
    case PHASE_ALONE:
        fight->next = (uint16_t)place_in_side(cx, before, fight->next);
        break;
    default:
        break;
    }
}
