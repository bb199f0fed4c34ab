/* grapple: one holds the other, and neither does anything else until the hold ends. */
#include "wfrp/actions/actions.h"
#include "wfrp/harm/harm.h"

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
