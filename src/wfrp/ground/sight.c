/* What can be seen, and how well: walls, fighters in the way, cover and darkness. */
#include "engine/event.h"
#include "wfrp/ground/ground.h"

enum { SEEN_IN_THE_DARK = 4, LIT_BY_A_TORCH = 10 };

static Light light_on(const Context *cx, int who)
{
    Light light = scene_of(cx)->light;
    for (int bearer = 0; light != DAYLIGHT && bearer < cx->setup->fighter_count; bearer++)
        if (footing(cx, bearer)->torch && yards_apart(cx, bearer, who) <= LIT_BY_A_TORCH)
            return DAYLIGHT;
    return light;
}

bool wfrp_is_in_the_dark(const Context *cx, int who)
{
    return has_ground(cx) && light_on(cx, who) >= DARK;
}

/* light: what counts is the light on the one who is looked at. Night Vision needs some. */
static Light light_for(const Context *cx, int who, int whom)
{
    Light light = light_on(cx, whom);
    if (light == DAYLIGHT || light == PITCH_DARK)
        return light;
    int yards = rows_stat(cx, (Query){who, STAT_NIGHT_SIGHT, &NO_OCCASION}, 0, SILENTLY);
    return yards > 0 && yards_apart(cx, who, whom) <= yards ? DAYLIGHT : light;
}

int wfrp_light_modifier(const Context *cx, int who, int whom, bool is_shot)
{
    if (scene_of(cx)->light == DAYLIGHT)
        return 0;
    Light light = light_for(cx, who, whom);
    if (light >= DARK)
        return because(cx, -20, "darkness");
    return because(cx, light == DIM && is_shot ? -10 : 0, "dim light");
}

Cover wfrp_cover_of(const Context *cx, int who)
{
    if (!has_ground(cx) || footing(cx, who)->aloft)
        return NO_COVER;
    return most(footing(cx, who)->cover,
                is_thicket(map_of(cx), square_of(cx, who)) ? HEAVY_COVER : NO_COVER);
}

/* cover: it is no help against somebody who is next to him. */
int wfrp_cover_modifier(const Context *cx, int who, int whom)
{
    Cover cover = wfrp_cover_of(cx, whom);
    if (cover == NO_COVER || wfrp_adjacent(cx, who, whom))
        return 0;
    return cover == LIGHT_COVER ? because(cx, -10, "light cover") : because(cx, -20, "heavy cover");
}

/* Full cover hides each from the other. Walls are taken to reach the roof. */
Bar wfrp_sight_bar(const Context *cx, int who, int whom)
{
    if (!has_ground(cx) || who == whom)
        return LEGAL;
    if ((footing(cx, who)->cover == FULL_COVER || footing(cx, whom)->cover == FULL_COVER) &&
        !wfrp_adjacent(cx, who, whom))
        return BAR_FULL_COVER;
    if (scene_of(cx)->light >= DARK && yards_apart(cx, who, whom) > SEEN_IN_THE_DARK &&
        light_for(cx, who, whom) >= DARK)
        return BAR_TOO_DARK;
    if (!has_map(cx))
        return LEGAL;
    count_work(cx->setup->meter, SIGHT_WORK * squares_apart(cx, who, whom));
    return wfrp_in_sight(map_of(cx), square_of(cx, who), square_of(cx, whom)) ? LEGAL
                                                                              : BAR_NO_SIGHT;
}

Bar wfrp_line_bar(const Context *cx, int who, int whom)
{
    Bar bar = wfrp_sight_bar(cx, who, whom);
    if (bar != LEGAL || !has_map(cx))
        return bar;
    return wfrp_is_screened(cx, who, square_of(cx, who), whom) ? BAR_SCREENED : LEGAL;
}
