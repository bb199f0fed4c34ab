#include "mordheim/harm/misfire.h"

#include "mordheim/above.h"

typedef enum Misfire { BURSTS, JAMS, MUST_BE_DRAWN, CLICKS, ROARS } Misfire;

static int read_misfire(int face, const void *about)
{
    static const Misfire CHART[D6] = {BURSTS, JAMS, MUST_BE_DRAWN, CLICKS, CLICKS, ROARS};
    (void)about;
    return (int)CHART[face - 1];
}

bool mh_misfire(Context *cx, Hit *hit)
{
    enum { STRENGTH_OF_A_BURST = 4 };
    static const char *const TOLD[] = {
        [BURSTS] = "it bursts and is destroyed, and he takes a hit of Strength 4",
        [JAMS] = "it is jammed for the rest of the battle",
        [MUST_BE_DRAWN] = "it needs an extra turn before it can fire again",
        [CLICKS] = "it only clicks",
        [ROARS] = "it roars, and hits with +1 Strength"};
    int who = hit->on.attacker;
    Misfire misfire = (Misfire)roll_for(cx, (Roll){ROLL_MISFIRE, who, D6, .read = read_misfire});
    tell(cx, EVENT_MISFIRE, who, NOBODY, .item = hit->weapon->name, .detail = TOLD[misfire]);
    /* Without a table he never gets to fire it again. */
    if (mh_on_table(cx) && misfire <= JAMS)
        mh_lose_missile(cx, who, hit->weapon);
    if (mh_on_table(cx) && misfire == MUST_BE_DRAWN)
        mh_delay_missile(cx, who, hit->weapon);
    if (misfire == BURSTS) {
        Hit burst = mh_hit_from_nowhere(who, STRENGTH_OF_A_BURST, false);
        mh_resolve_hit(cx, &burst);
    }
    hit->strength += misfire == ROARS;
    return misfire == ROARS;
}
