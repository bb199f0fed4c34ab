/* Who strikes when. Each fighter has a rank for the round, and the highest that has not struck is
 * next. */
#include "mordheim/ground/contacts.h"
#include "mordheim/melee/melee.h"

const char *mh_rank_told(Arena *arena, const Context *cx, int who)
{
    Poise poise = mh_next_poise(cx, who);
    bool tiers = mh_rules(cx)->strike_tiers;
    const char *why = "";
    if (mh_fighter(cx, who)->stood_up)
        why = ", just stood up";
    else if (poise.strikes_first && poise.strikes_last && !tiers)
        why = ", Strike First and Last cancel";
    else if (poise.strikes_last)
        why = ", Strike Last";
    else if (poise.strikes_first)
        why = ", Strike First";
    return arena_format(arena, "I%d%s", mh_rank(cx, who) % TIER_WIDTH, why);
}

static bool has_yet_to_strike(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    return fighter->strike == STRIKE_TO_COME && fighter->status == STANDING && !fighter->stupid &&
           mh_is_engaged(cx, who);
}

bool mh_call_strikers(Context *cx)
{
    uint8_t tied[MAX_FIGHTERS];
    int count = 0;
    int highest = -1;
    int everybody = mh_muster(cx)->count;
    for (int who = 0; who < everybody; who++) {
        if (!has_yet_to_strike(cx, who))
            continue;
        int rank = mh_rank(cx, who);
        if (rank > highest) {
            highest = rank;
            count = 0;
        }
        if (rank == highest)
            tied[count++] = (uint8_t)who;
    }
    /* strike.ties: drawing the next of those who are left gives a uniformly random order. */
    if (count > 1 && mh_rules(cx)->roll_off) {
        int face = roll_face(cx, ROLL_OFF, NOBODY, count);
        tied[0] = tied[face - 1];
        tell(cx, EVENT_ROLL_OFF, tied[0], NOBODY, .value = count);
        count = 1;
    }
    if (count > 1)
        tell(cx, EVENT_TOGETHER, NOBODY, NOBODY, .value = count);
    for (int i = 0; i < count; i++)
        mh_fighter(cx, tied[i])->strike = STRIKE_NOW;
    return count > 0;
}
