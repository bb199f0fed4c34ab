/* Who is next to whom on any ground, and keeping the ground in step with who is in the fight. */
#include "wfrp/ground/ground.h"

const char *const wfrp_light_names[LIGHTS] = {"day", "dim", "dark", "pitch dark"};
const char *const wfrp_cover_names[COVERS] = {"none", "light", "heavy", "full"};
const char *const wfrp_terrain_names[2] = {"open", "difficult"};

/* In the mind, an enemy who is up must be engaged. For anybody else it is enough to be there. */
bool wfrp_adjacent(const Context *cx, int who, int whom)
{
    if (!has_ground(cx))
        return true;
    if (!are_level(cx, who, whom))
        return false;
    if (has_map(cx))
        return wfrp_stand_side_by_side(cx, who, whom);
    if (foes_of(cx, who)[whom + 1] && in_play(fighter(cx, whom)))
        return wfrp_are_engaged(cx, who, whom);
    return place_of(cx, who) == place_of(cx, whom);
}

static int next_to_on_map(const Context *cx, int who, const uint8_t *among, int found[DIRECTIONS])
{
    int square = square_of(cx, who);
    int count = 0;
    for (unsigned ways = directions_to(cx, square, among); ways; ways &= ways - 1) {
        found[count] = occupants(cx)[square + map_of(cx)->step[__builtin_ctz(ways)]] - 1;
        count += are_level(cx, who, found[count]);
    }
    return count;
}

int wfrp_next_to(const Context *cx, int who, const uint8_t *among, int found[MOST_FOES])
{
    _Static_assert((int)MOST_FOES == (int)DIRECTIONS, "one list serves both kinds of ground");
    if (has_map(cx))
        return next_to_on_map(cx, who, among, found);
    int count = 0;
    const uint8_t *foes = melee_of(cx, who)->foes;
    for (int i = 0; i < MOST_FOES && foes[i]; i++)
        if (among[foes[i]])
            found[count++] = foes[i] - 1;
    return count;
}

int wfrp_count_next_to(const Context *cx, int who, const uint8_t *among)
{
    int found[MOST_FOES];
    if (!has_map(cx) || scene_of(cx)->anyone_aloft)
        return wfrp_next_to(cx, who, among, found);
    unsigned ways = directions_to(cx, square_of(cx, who), among);
    /* Its bits, added up by pairs and then fours: __builtin_popcount is a call on many processors.
     */
    ways -= ways >> 1 & 0x55U;
    ways = (ways & 0x33U) + (ways >> 2 & 0x33U);
    return (int)((ways + (ways >> 4)) & 0xFU);
}

bool wfrp_is_engaged(const Context *cx, int who)
{
    if (has_map(cx) && !scene_of(cx)->anyone_aloft)
        return directions_to(cx, square_of(cx, who), foes_of(cx, who)) != 0;
    return !has_ground(cx) || wfrp_count_next_to(cx, who, foes_of(cx, who)) > 0;
}

/* Of those as near, one of the next team; and then the first listed. */
int wfrp_nearest_enemy(const Context *cx, int who)
{
    enum { ON_A_MAP = 3, IN_THE_MIND = 10 };
    count_work(cx->setup->meter,
               (has_map(cx) ? ON_A_MAP : IN_THE_MIND) * side_of(cx, who)->enemy_count);
    if (!is_in_the_mind(cx))
        return wfrp_nearest_on_map(cx, who);
    int nearest = NOBODY;
    int best = INT32_MAX;
    EACH_ENEMY (enemy, side_of(cx, who)) {
        if (!in_play(fighter(cx, enemy)))
            continue;
        int rank = remoteness(cx, who, enemy) * MAX_SIDES + foes_of(cx, who)[enemy + 1];
        nearest = rank < best ? enemy : nearest;
        best = least(best, rank);
    }
    return nearest;
}

int wfrp_yards_to_reach(const Context *cx, int who, int whom)
{
    return yards_apart(cx, who, whom) - (has_map(cx) ? YARDS_A_SQUARE : 0);
}

Access wfrp_access(const Context *cx, int who, int enemy)
{
    if (footing(cx, enemy)->aloft && wfrp_wings(cx, who) != FLIES)
        return CUT_OFF;
    return ground_of(cx)->access(cx, who, enemy);
}

/* Where the fallen lie matters only to those who might tend them. */
void wfrp_leave_ground(Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    *footing(cx, who) = (Footing){0};
    if (scene_of(cx)->anyone_aloft)
        wfrp_note_fliers(cx);
    ground_of(cx)->leave(cx, who, him->status != STANDING && (is_told(cx) || may_be_tended(him)));
}

void wfrp_start_ground(Context *cx)
{
    *scene_of(cx) = muster_of(cx)->scene;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        *footing(cx, who) = warrior_of(cx, who)->footing;
    wfrp_note_fliers(cx);
    if (is_in_the_mind(cx))
        wfrp_set_the_scene(cx);
}

void wfrp_settle_ground(Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        Footing *his = footing(cx, who);
        if (!in_play(fighter(cx, who)))
            *his = (Footing){0};
        his->has_flown = his->has_flown && his->aloft && fight_of(cx)->actor == who + 1;
    }
    wfrp_note_fliers(cx);
    scene_of(cx)->difficult = scene_of(cx)->difficult && is_in_the_mind(cx);
    ground_of(cx)->settle(cx);
}

void wfrp_admit_latecomers(Context *cx, const Setup *before)
{
    bool is_new[MAX_FIGHTERS];
    if (!has_ground(cx))
        return;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        is_new[who] =
            names_find(fighter_names(before), name_of(cx, who)) < 0 && in_play(fighter(cx, who));
    ground_of(cx)->admit(cx, is_new);
}
