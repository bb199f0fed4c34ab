/*
 * delay: he ends his turn and holds a half action, which he may take between any two actions
 * before his next turn. Play pauses for him after every action, or only at the moment that he
 * named.
 */
#include "wfrp/above.h"
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

void wfrp_delay(Context *cx, const Choice *choice)
{
    FighterState *him = fighter(cx, choice->actor);
    him->delay = choice->flags & UNTIL_ADJACENT ? UNTIL_ENGAGED : ANY_MOMENT;
    if (choice->target)
        him->delay = choice->flags & UNTIL_ADJACENT ? WHEN_ADJACENT : BEFORE_HE_ACTS;
    him->delay_for = (uint8_t)choice->target;
    him->actions = HALF_ACTION;
    fight_of(cx)->holders++;
    /* Nothing has happened that anybody could want to answer. */
    fight_of(cx)->offered = true;
    tell(cx, EVENT_ACTS, choice->actor, NOBODY,
         .detail = him->delay == UNTIL_ENGAGED ? "stands ready for whoever comes"
                                               : "delays, and holds a half action");
    if (muster_of(cx)->anyone_waits)
        scene_of(cx)->has_waited = true;
}

static bool is_his_moment(const Context *cx, int who)
{
    const FightState *fight = fight_of(cx);
    const FighterState *him = fighter(cx, who);
    if (!him->delay || !can_act(him) || fight->offered || fight->actor == who + 1)
        return false;
    if (him->delay == UNTIL_ENGAGED && !wfrp_is_engaged(cx, who))
        return false;
    const FighterState *awaited = him->delay_for ? fighter(cx, him->delay_for - 1) : NULL;
    if (awaited && in_play(awaited) && him->delay == BEFORE_HE_ACTS)
        return fight->actor == him->delay_for && awaited->actions > 0 && !awaited->delay;
    if (awaited && in_play(awaited) && !wfrp_adjacent(cx, who, him->delay_for - 1))
        return false;
    return fight->begun;
}

bool wfrp_is_interrupted(const Context *cx)
{
    for (int who = 0; !fight_of(cx)->offered && who < cx->setup->fighter_count; who++)
        if (fighter(cx, who)->delay && is_his_moment(cx, who))
            return true;
    return false;
}

void wfrp_take_delayed(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    if (choice->verb != VERB_END)
        tell(cx, EVENT_INTERRUPTS, who, NOBODY);
    wfrp_act(cx, choice);
    if (!fighter(cx, who)->actions)
        wfrp_stop_holding(cx, who);
}

/* Of two who want the same moment, the winner of an opposed Ag test has it; the other holds on. */
void wfrp_offer_moment(Context *cx)
{
    Choice taken = {.verb = VERB_NO};
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        Choice choice;
        if (!is_his_moment(cx, who))
            continue;
        if (!ask_player(cx, (Question){.kind = ASK_DELAYED, .who = who}, &choice))
            wfrp_ordered_interruption(cx, who, &choice);
        if (choice.verb == VERB_END)
            wfrp_stop_holding(cx, who);
        else if (choice.verb != VERB_NO &&
                 (taken.verb == VERB_NO || !wfrp_opposed(cx, taken.actor, who, AG, ROLL_DELAY)))
            taken = choice;
    }
    fight_of(cx)->offered = true;
    if (taken.verb != VERB_NO)
        wfrp_take_delayed(cx, &taken);
}
