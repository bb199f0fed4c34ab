/* Straight lines over a map, which are walked in fractions of a square. */
#include <math.h>

#include "wfrp/fights.h"
#include "wfrp/ground/ground.h"

static int rounded(int from, int to, int steps, int length)
{
    return from + (int)floor((2.0 * (to - from) * steps + length) / (2.0 * length));
}

Test(wfrp_lines, pass_through_the_nearest_squares_from_either_end_of_the_largest_map)
{
    Map map = {.stride = MAX_MAP_SIDE + 2};
    for (int x = 2; x <= MAX_MAP_SIDE; x++) {
        for (int y = 1; y <= MAX_MAP_SIDE; y++) {
            int from = square_at(&map, 1, MAX_MAP_SIDE / 2);
            int to = square_at(&map, x, y);
            int length = wfrp_distance(&map, from, to);
            for (int steps = 0; steps <= length; steps++) {
                int nearest = square_at(&map, rounded(1, x, steps, length),
                                        rounded(MAX_MAP_SIDE / 2, y, steps, length));
                if (wfrp_square_on_line(&map, from, to, steps) != nearest ||
                    wfrp_square_on_line(&map, to, from, length - steps) != nearest)
                    cr_assert_fail("step %d to column %d, row %d", steps, x, y);
            }
        }
    }
}

Test(wfrp_lines, sight_that_is_kept_is_what_a_fresh_look_finds)
{
    const Map *map = map_of(&fight_with("map: ['..#..', '.#...', '...3.', '.....']", "", "")->cx);
    Map fresh = *map;
    int hidden = 0;
    cr_assert(map->sight != NULL);
    fresh.sight = NULL;
    for (int look = 0; look < 2 * map->count * map->count; look++) {
        int from = look % map->count;
        int to = look / map->count % map->count;
        if (!is_ground(map, from) || !is_ground(map, to))
            continue;
        hidden += !wfrp_in_sight(map, from, to);
        if (wfrp_in_sight(map, from, to) != wfrp_in_sight(&fresh, from, to))
            cr_assert_fail("from %d to %d", from, to);
    }
    cr_expect(hidden > 0);
}
