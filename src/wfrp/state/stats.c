#include "wfrp/state/stats.h"

const Occasion WFRP_IN_PLAY = {NOBODY, NOBODY, .spends = true};

/* SB and TB follow the tens of S and T, from whatever the profile makes them. */
int wfrp_ask_characteristic(const Context *cx, Query query, Telling telling)
{
    Characteristic characteristic = (Characteristic)(query.subject - STAT_WS);
    int base = printed(cx, query.who, characteristic);
    if (characteristic == SB || characteristic == TB) {
        Characteristic whole = characteristic == SB ? S : T;
        int was = printed(cx, query.who, whole);
        int now = rows_stat(cx, (Query){query.who, stat_of(whole), query.on}, was,
                            telling == SILENTLY ? SILENTLY : AS_REMARKS);
        base = most(0, base + now / A_BONUS - was / A_BONUS);
    }
    return rows_stat(cx, query, base, telling);
}

const char *const wfrp_status_names[STATUSES] = {
    "standing", "helpless", "unconscious", "fled", "out", "saved by fate", "dead", "surrendered"};
