/* The places of the mind, and how the yards between them change when somebody moves. */
#include <math.h>
#include <stdlib.h>

#include "wfrp/ground/mind/mind.h"

void wfrp_begin_bearings(Bearings *bearings)
{
    bearings->count = 0;
    memset(bearings->has, 0, sizeof bearings->has);
    bearings->has[NO_PLACE] = true;
}

/* While the table is sound, there is always a distance that makes no triangle impossible. */
int wfrp_take_bearing(const Context *cx, Bearings *bearings, int place, int yards)
{
    if (bearings->has[place])
        return yards;
    count_work(cx->setup->meter, 4 * bearings->count);
    int shortest = 0;
    int longest = FURTHEST;
    for (int i = 0; i < bearings->count; i++) {
        int between = yards_between(cx, place, bearings->places[i]);
        shortest = most(shortest, abs(between - bearings->yards[i]));
        longest = least(longest, between + bearings->yards[i]);
    }
    yards = most(shortest, least(longest, yards));
    bearings->has[place] = true;
    bearings->places[bearings->count] = (uint8_t)place;
    bearings->yards[bearings->count++] = (uint16_t)yards;
    return yards;
}

typedef struct Step {
    int from, to; /* places */
    int yards;
} Step;

typedef int Wish(const Context *cx, const Step *step, int place);

/* The fallen come last, so that where they lie has no bearing on those who fight. */
static void take_bearings(const Context *cx, Bearings *bearings, Wish *wish, const Step *step)
{
    for (int fallen = 0; fallen <= 1; fallen++) {
        for (int who = 0; who < cx->setup->fighter_count; who++) {
            int place = place_of(cx, who);
            if (!bearings->has[place] && in_play(fighter(cx, who)) != fallen)
                (void)wfrp_take_bearing(cx, bearings, place, wish ? wish(cx, step, place) : 0);
        }
    }
}

static bool is_empty(const Context *cx, int place)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (place_of(cx, who) == place)
            return false;
    return true;
}

void wfrp_join_place(Context *cx, int who, int place)
{
    int left = place_of(cx, who);
    fighter(cx, who)->x = (uint8_t)place;
    if (left == NO_PLACE || !is_empty(cx, left))
        return;
    for (int other = 1; other <= cx->setup->fighter_count; other++)
        if (other != left)
            distance_of(cx, left, other)->yards = 0;
}

void wfrp_stand_by(Context *cx, int who, Bearings *bearings)
{
    take_bearings(cx, bearings, NULL, NULL);
    for (int i = 0; i < bearings->count; i++) {
        if (bearings->yards[i] == 0) {
            wfrp_join_place(cx, who, bearings->places[i]);
            return;
        }
    }
    int left = place_of(cx, who);
    wfrp_join_place(cx, who, NO_PLACE);
    if (left != NO_PLACE && is_empty(cx, left))
        bearings->has[left] = false;
    int place = 1;
    while (bearings->has[place])
        place++;
    fighter(cx, who)->x = (uint8_t)place;
    for (int i = 0; i < bearings->count; i++)
        if (bearings->has[bearings->places[i]])
            distance_of(cx, place, bearings->places[i])->yards = bearings->yards[i];
}

/* Stewart's theorem: how far a third place is from a spot on the straight line between two. */
static int along_the_way(const Context *cx, const Step *step, int place)
{
    int whole = yards_between(cx, step->from, step->to);
    int behind = yards_between(cx, step->from, place);
    int ahead = yards_between(cx, step->to, place);
    int left = whole - step->yards;
    int squared = (left * behind * behind + step->yards * ahead * ahead) / most(1, whole) -
                  step->yards * left;
    return ((int)sqrt(4.0 * most(0, squared)) + 1) / 2;
}

void wfrp_step_towards(Context *cx, int who, int whom, int yards)
{
    Step step = {place_of(cx, who), place_of(cx, whom), yards};
    int whole = yards_between(cx, step.from, step.to);
    if (yards >= whole) {
        wfrp_join_place(cx, who, step.to);
        return;
    }
    Bearings bearings;
    wfrp_begin_bearings(&bearings);
    (void)wfrp_take_bearing(cx, &bearings, step.to, whole - yards);
    (void)wfrp_take_bearing(cx, &bearings, step.from, yards);
    take_bearings(cx, &bearings, along_the_way, &step);
    wfrp_stand_by(cx, who, &bearings);
}

/* He ends that much further from every enemy, and as near to his friends as that allows. */
void wfrp_step_away(Context *cx, int who, int yards)
{
    int from = place_of(cx, who);
    Bearings bearings;
    wfrp_begin_bearings(&bearings);
    (void)wfrp_take_bearing(cx, &bearings, from, yards);
    EACH_ENEMY (enemy, side_of(cx, who)) {
        int place = place_of(cx, enemy);
        if (in_play(fighter(cx, enemy)))
            (void)wfrp_take_bearing(cx, &bearings, place, yards_between(cx, from, place) + yards);
    }
    wfrp_stand_by(cx, who, &bearings);
}

static int as_before(const Context *cx, const Step *step, int place)
{
    return yards_between(cx, step->from, place);
}

void wfrp_set_distance(Context *cx, int who, const int *others, int count, int yards)
{
    Step step = {place_of(cx, who)};
    Bearings bearings;
    wfrp_begin_bearings(&bearings);
    for (int i = 0; i < count; i++)
        (void)wfrp_take_bearing(cx, &bearings, place_of(cx, others[i]), yards);
    /* A place that he has to himself goes with him, and so holds him to nothing. */
    fighter(cx, who)->x = NO_PLACE;
    take_bearings(cx, &bearings, as_before, &step);
    fighter(cx, who)->x = (uint8_t)step.from;
    wfrp_stand_by(cx, who, &bearings);
}
