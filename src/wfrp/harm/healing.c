/* Getting Wounds back: the skill Heal, Surgery and healing draughts. */
#include "wfrp/harm/harm.h"
#include "wfrp/state/events.h"
#include "wfrp/state/stats.h"

enum { A_DRAUGHT = 4 };

static int wounds_lost(const Context *cx, int who)
{
    return most(0, printed(cx, who, WOUNDS) - fighter(cx, who)->wounds);
}

bool wfrp_needs_healer(const Context *cx, int who)
{
    static const Untreated whole;
    const FighterState *him = fighter(cx, who);
    return memcmp(&him->untreated, &whole, sizeof whole) != 0 ||
           (wounds_lost(cx, who) > 0 && !him->healed);
}

void wfrp_restore(Context *cx, int who, int patient, int wounds)
{
    FighterState *him = fighter(cx, patient);
    int gained = least(wounds, wounds_lost(cx, patient));
    him->wounds = (uint8_t)(him->wounds + gained);
    tell(cx, EVENT_HEALS, who, patient, .value = gained, .left = him->wounds);
}

void wfrp_treat(Context *cx, int who, int patient)
{
    fighter(cx, patient)->untreated = (Untreated){0};
    tell(cx, EVENT_TREATS, who, patient);
}

/* heal: after a passed test. It can stop bleeding any number of times, but gives Wounds once. */
void wfrp_heal(Context *cx, int who, int patient)
{
    FighterState *him = fighter(cx, patient);
    wfrp_treat(cx, who, patient);
    if (wounds_lost(cx, patient) == 0)
        return;
    if (him->healed) {
        tell(cx, EVENT_HEALS, who, patient, .failed = true);
        return;
    }
    him->healed = true;
    if (is_heavily_wounded(him))
        wfrp_restore(cx, who, patient, has_trait(cx, who, IS_SURGEON) ? 2 : 1);
    else
        wfrp_restore(cx, who, patient, roll_face(cx, ROLL_HEALING, who, D10));
}

bool wfrp_has_a_draught(const Context *cx, int who)
{
    return fighter(cx, who)->drunk < warrior_of(cx, who)->draughts;
}

Bar wfrp_drink_bar(const Context *cx, int who, int owner)
{
    if (!wfrp_has_a_draught(cx, owner))
        return BAR_NO_DRAUGHT;
    if (wounds_lost(cx, who) == 0)
        return BAR_UNHURT;
    return is_heavily_wounded(fighter(cx, who)) ? BAR_TOO_HURT : LEGAL;
}

/* drink */
void wfrp_drink(Context *cx, int who, int owner)
{
    fighter(cx, owner)->drunk++;
    if (owner != who)
        tell(cx, EVENT_ACTS, owner, NOBODY, .detail = "hands over a healing draught");
    tell(cx, EVENT_ACTS, who, NOBODY, .detail = "drinks a healing draught");
    wfrp_restore(cx, who, who, A_DRAUGHT);
}

/* regeneration */
void wfrp_regenerate(Context *cx, int who)
{
    if (wounds_lost(cx, who) == 0 || !has_trait(cx, who, REGENERATES))
        return;
    tell(cx, EVENT_ACTS, who, NOBODY, .detail = "regenerates");
    wfrp_restore(cx, who, who, roll_face(cx, ROLL_HEALING, who, D10));
}

/* A friend of his, who has come through the fight on his feet. */
bool wfrp_has_surgeon(const Context *cx, int patient)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (who != patient && friends_of(cx, patient)[who + 1] && in_play(fighter(cx, who)) &&
            has_trait(cx, who, IS_SURGEON))
            return true;
    return false;
}
