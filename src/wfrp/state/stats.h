/*
 * A fighter's characteristics, armour and traits as they now are. No rule reads his profile but
 * through here. Where these take an occasion, NULL stands for an attack that load/fold.c has found
 * no row to change them in.
 */
#ifndef WFRP_STATE_STATS_H
#define WFRP_STATE_STATS_H

#include "engine/event.h"
#include "wfrp/state/muster.h"

enum { A_BONUS = 10 };

/* For what is played and is no attack, such as a test that he takes alone. */
extern const Occasion WFRP_IN_PLAY;

static inline int printed(const Context *cx, int who, Characteristic characteristic)
{
    return warrior_of(cx, who)->profile[characteristic];
}

int wfrp_ask_characteristic(const Context *cx, Query query, Telling telling);

/* As a sum, the reasons follow one for what is printed(). */
static inline int characteristic_on(const Context *cx, int who, Characteristic characteristic,
                                    const Occasion *on, Telling telling)
{
    Query query = {who, stat_of(characteristic), on};
    bool is_bonus = characteristic == SB || characteristic == TB;
    return on && (is_bonus || rows_bear_on(cx, query)) ? wfrp_ask_characteristic(cx, query, telling)
                                                       : printed(cx, who, characteristic);
}

/* Outside any attack, and only looked at. */
static inline int characteristic_of(const Context *cx, int who, Characteristic characteristic)
{
    return characteristic_on(cx, who, characteristic, &NO_OCCASION, SILENTLY);
}

/* Whether a swift attack is worth asking about. */
static inline bool may_have_attacks(const Context *cx, int who)
{
    return printed(cx, who, ATTACKS) > 1 || rows_bear_on(cx, (Query){who, stat_of(ATTACKS)});
}

static inline int strength_bonus(const Context *cx, int who, const Occasion *on, Telling telling)
{
    return characteristic_on(cx, who, SB, on, telling) + fighter(cx, who)->frenzied;
}

/* What he wears there, less what has been knocked off it. */
static inline int worn_at(const Context *cx, int who, Location location)
{
    Location place = armoured_as(location);
    return most(0, warrior_of(cx, who)->armour[place] - fighter(cx, who)->dents[place]);
}

static inline int armour_at(const Context *cx, int who, Location location, const Occasion *on)
{
    int worn = worn_at(cx, who, location);
    /* No spell or blessing makes it better than full plate. */
    enum { FULL_PLATE = 5 };
    return on ? least(most(worn, FULL_PLATE),
                      rows_stat(cx, (Query){who, STAT_ARMOUR, on}, worn, AS_REMARKS))
              : worn;
}

static inline bool has_trait(const Context *cx, int who, WfrpSubject trait)
{
    return rows_trait(cx, (Query){who, (int)trait, &NO_OCCASION});
}

/* He is hit without a roll, and for an extra d10. */
static inline bool is_helpless(const Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    return him->status != STANDING || (him->passing.stunned && has_trait(cx, who, LIES_HELPLESS));
}

static inline int wfrp_daily_fortune(const Context *cx, int who, int fate)
{
    return rows_stat(cx, (Query){who, STAT_FORTUNE, &NO_OCCASION}, fate, SILENTLY);
}

/* For a roll whose number has no limits. */
static inline int with_adds(const Context *cx, Query query, int number)
{
    return rows_number(cx, query, (Number){number, 1, INT16_MIN, INT16_MAX});
}

/* headcount.c */

void wfrp_count_heads(Context *cx);
void wfrp_count_loss(Context *cx, int who);

#endif
