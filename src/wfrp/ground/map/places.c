/* Giving everybody a square of his own: after a snapshot, round a ring, and as a latecomer. */
#include "wfrp/ground/map/map.h"

static bool stands_well(const Context *cx, int who)
{
    int square = square_of(cx, who);
    return map_of(cx)->squares[square].ground != WALL && !occupants(cx)[square];
}

/* One whose square is taken, as a latecomer's may be, gets the nearest empty one. */
void wfrp_settle_squares(Context *cx)
{
    const Map *map = map_of(cx);
    bool displaced[MAX_FIGHTERS] = {false};
    memset(occupants(cx), 0, (size_t)map->count);
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        FighterState *him = fighter(cx, who);
        him->x = (uint8_t)least(him->x, map->width);
        him->y = (uint8_t)least(him->y, map->height);
        if (!him->x || !him->y)
            him->x = him->y = 0;
        displaced[who] = in_play(him) && !stands_well(cx, who);
        if (in_play(him) && !displaced[who])
            occupants(cx)[square_of(cx, who)] = (uint8_t)(who + 1);
    }
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (displaced[who])
            wfrp_put(cx, who, wfrp_nearest_free(map, occupants(cx), square_of(cx, who)));
}

static void stand_in_ring(Context *cx, const bool *moves)
{
    const Map *map = map_of(cx);
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (moves[who])
            wfrp_put(cx, who, NOWHERE);
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (moves[who])
            wfrp_put(
                cx, who,
                wfrp_nearest_free(map, occupants(cx),
                                  wfrp_usual_square(cx->setup, map, scene_of(cx)->ring_turn, who)));
}

/*
 * map.ring: no figure on squares is alike from every corner, so the places go by initiative. The
 * side that acts first takes the first, and the rest keep their order round the ring.
 */
void wfrp_turn_ring(Context *cx)
{
    if (!fight_of(cx)->first || cx->setup->side_count <= 2 || !map_of(cx)->squares_between)
        return;
    bool moves[MAX_FIGHTERS] = {false};
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        const Warrior *warrior = warrior_of(cx, who);
        const FighterState *him = fighter(cx, who);
        moves[who] = him->x != 0;
        if (warrior->has_own_square ||
            (moves[who] && (him->x != warrior->start.x || him->y != warrior->start.y)))
            return;
    }
    scene_of(cx)->ring_turn = (uint8_t)warrior_of(cx, fight_of(cx)->first - 1)->side;
    if (scene_of(cx)->ring_turn)
        stand_in_ring(cx, moves);
}

void wfrp_admit_to_map(Context *cx, const bool *is_new)
{
    bool moves[MAX_FIGHTERS] = {false};
    for (int who = 0; who < cx->setup->fighter_count; who++)
        moves[who] = is_new[who] && scene_of(cx)->ring_turn && !warrior_of(cx, who)->has_own_square;
    stand_in_ring(cx, moves);
}
