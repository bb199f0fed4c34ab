/*
 * flight: a hoverer skims the ground, and a flier may also go aloft, out of the reach of those
 * below. One who is aloft must move in each of his turns, or fall.
 */
#include "wfrp/ground/ground.h"
#include "wfrp/state/stats.h"

Wings wfrp_wings(const Context *cx, int who)
{
    int mover = mover_of(cx, who);
    if (has_trait(cx, mover, CAN_FLY))
        return FLIES;
    return has_trait(cx, mover, CAN_HOVER) ? HOVERS : NO_WINGS;
}

/* Unless it is given, it is his M. A hurt leg takes nothing off it. */
int wfrp_flying_movement(const Context *cx, int who)
{
    int mover = mover_of(cx, who);
    int given = warrior_of(cx, mover)->flying_movement;
    return rows_stat(cx, (Query){mover, STAT_FLYING, &NO_OCCASION},
                     given ? given : characteristic_of(cx, mover, MOVEMENT), SILENTLY);
}

void wfrp_note_fliers(const Context *cx)
{
    scene_of(cx)->anyone_aloft = false;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        scene_of(cx)->anyone_aloft |= footing(cx, who)->aloft;
}

void wfrp_set_aloft(Context *cx, int who, bool aloft)
{
    Footing *his = footing(cx, who);
    if (his->aloft != aloft && is_in_the_mind(cx))
        wfrp_break_off(cx, who);
    his->aloft = aloft;
    wfrp_note_fliers(cx);
    his->has_flown = aloft && fight_of(cx)->actor == who + 1 && wfrp_wings(cx, who) == FLIES;
}

/* One whose flight has ended, as a spell's may, lands instead. */
Choice wfrp_circling(const Context *cx, int who)
{
    return (Choice){VERB_MOVE, (int16_t)who,
                    .flags = wfrp_wings(cx, who) == FLIES ? UPWARDS : DOWNWARDS};
}
