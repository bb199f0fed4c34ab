/* snare: one who is entangled can do nothing but try to get free. */
#include "wfrp/actions/actions.h"
#include "wfrp/harm/harm.h"

/* After a hit. */
void wfrp_entangle(Context *cx, const Attack *attack)
{
    int whom = attack->whom;
    if (!in_play(fighter(cx, whom)) || fighter(cx, whom)->entangled)
        return;
    Testing test = {{whom, test_of(AG), &WFRP_IN_PLAY}, ROLL_SNARE, EVENT_SNARE, NOBODY};
    if (wfrp_take_test(cx, &test, tested(cx, whom, AG, &WFRP_IN_PLAY)))
        return;
    fighter(cx, whom)->entangled = true;
    wfrp_settle_grapples(cx);
}

static int number_to_escape(const Context *cx, int who, Characteristic with, int subject)
{
    Context quiet = quietly(cx);
    Query query = {who, subject, &NO_OCCASION};
    return with_adds(&quiet, query, tested(&quiet, who, with, query.on));
}

/* He bursts his bonds with S or wriggles out with Ag, whichever is likelier. */
void wfrp_escape(Context *cx, int who)
{
    bool wriggles =
        number_to_escape(cx, who, AG, TEST_ESCAPE) > number_to_escape(cx, who, S, test_of(S));
    Testing test = {{who, wriggles ? TEST_ESCAPE : test_of(S), &WFRP_IN_PLAY},
                    ROLL_SNARE,
                    EVENT_BREAKS_FREE,
                    NOBODY};
    tell(cx, EVENT_ACTS, who, NOBODY, .detail = "struggles to get free");
    if (wfrp_take_test(cx, &test, tested(cx, who, wriggles ? AG : S, &WFRP_IN_PLAY)))
        fighter(cx, who)->entangled = false;
}
