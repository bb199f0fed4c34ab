/* A warrior's characteristics and traits as they now are. No rule reads his profile but through
 * here. */
#ifndef MORDHEIM_STATE_STATS_H
#define MORDHEIM_STATE_STATS_H

#include "engine/roll.h"
#include "mordheim/state/state.h"

static inline int mh_printed(const Context *cx, int who, MordheimSubject stat)
{
    return mh_warrior(cx, who)->profile[stat - STAT_M];
}

static inline int mh_stat_on(const Context *cx, int who, MordheimSubject stat, const Occasion *on,
                             Telling telling)
{
    return rows_stat(cx, (Query){who, (int)stat, on}, mh_printed(cx, who, stat), telling);
}

/* Outside any attack. */
static inline int mh_stat(const Context *cx, int who, MordheimSubject stat)
{
    return mh_stat_on(cx, who, stat, &NO_OCCASION, SILENTLY);
}

static inline bool mh_has(const Context *cx, int who, MordheimSubject trait)
{
    return rows_trait(cx, (Query){who, (int)trait, &NO_OCCASION});
}

/* In hundredths of an inch, for one who rolled or has `inches`. */
static inline int mh_movement_from(const Context *cx, int who, int inches, const Occasion *on)
{
    return ONE_INCH * rows_stat(cx, (Query){who, STAT_M, on}, inches, SILENTLY);
}

/* His Movement in hundredths of an inch; the mean, if it is rolled. */
static inline int mh_movement(const Context *cx, int who)
{
    int dice = mh_warrior(cx, who)->move_dice;
    return dice ? dice * (D6 + 1) * ONE_INCH / 2
                : mh_movement_from(cx, who, mh_printed(cx, who, STAT_M), &NO_OCCASION);
}

#endif
