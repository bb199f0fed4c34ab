/* grapple: one holds the other, and neither does anything else until the hold ends. */
#include "wfrp/ground/ground.h"
#include "wfrp/rules.h"

/* After an unarmed hit. */
void wfrp_seize(Context *cx, int who, int whom)
{
    Occasion on = {who, whom, .so = CIRCUMSTANCE(IN_MELEE) | CIRCUMSTANCE(IN_A_GRAPPLE),
                   .spends = true};
    Testing test = {{whom, test_of(AG), &on}, ROLL_GRAPPLE, EVENT_GRAPPLE, who};
    if (wfrp_take_test(cx, &test, tested(cx, whom, AG, &on)))
        return;
    fighter(cx, who)->grapples = (uint8_t)(whom + 1);
    fighter(cx, whom)->grappled_by = (uint8_t)(who + 1);
    /* The GM may have parted them while a question was open. */
    wfrp_settle_grapples(cx);
}

static void let_go(Context *cx, int who, int whom)
{
    fighter(cx, who)->grapples = fighter(cx, whom)->grappled_by = 0;
}

static void squeeze(Context *cx, int who, int whom)
{
    fighter(cx, who)->attacked = true;
    tell(cx, EVENT_WRESTLES, who, whom, .detail = "tries to hurt");
    if (wfrp_opposed(cx, who, whom, S, ROLL_GRAPPLE))
        wfrp_crush(cx, who, whom);
    else
        tell(cx, EVENT_DAMAGE, who, whom, .failed = true);
}

static void struggle(Context *cx, int who, int holder)
{
    tell(cx, EVENT_WRESTLES, who, holder, .detail = "struggles against");
    bool won = wfrp_opposed(cx, who, holder, S, ROLL_GRAPPLE);
    tell(cx, EVENT_BREAKS_FREE, who, holder, .failed = !won);
    if (won)
        let_go(cx, holder, who);
}

void wfrp_wrestle(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    const FighterState *him = fighter(cx, who);
    if (him->entangled) {
        wfrp_escape(cx, who);
    } else if (him->grappled_by) {
        struggle(cx, who, him->grappled_by - 1);
    } else if (him->grapples && choice->verb == VERB_SQUEEZE) {
        squeeze(cx, who, him->grapples - 1);
    } else if (him->grapples) {
        tell(cx, EVENT_WRESTLES, who, him->grapples - 1, .detail = "lets go of");
        let_go(cx, who, him->grapples - 1);
    }
}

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
