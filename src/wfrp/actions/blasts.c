/* missile.area: a shot that strikes more than its target, friend and foe alike. */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"

/* On the line of squares from the shooter through his target, and on to the weapon's range. */
static bool is_in_line(const Context *cx, const Attack *attack, int yards, int other)
{
    const Map *map = map_of(cx);
    Line line = line_between(map, square_of(cx, attack->who), square_of(cx, attack->whom));
    int squares = squares_apart(cx, attack->who, other);
    const FighterState *his = fighter(cx, other);
    if (squares * YARDS_A_SQUARE > yards || line.length == 0)
        return false;
    (void)step_along(map, &line, squares);
    return column_on(&line) == his->x && row_on(&line) == his->y &&
           wfrp_in_sight(map, square_of(cx, attack->who), square_of(cx, other));
}

/* In the mind, shrapnel catches all who stand or fight with its target. With no ground, only him.
 */
bool wfrp_blast_catches(const Context *cx, const Attack *attack, int other)
{
    const Weapon *weapon = &warrior_of(cx, attack->who)->items[attack->item];
    if (!weapon->is_shrapnel)
        return wfrp_is_within(cx, attack->whom, weapon->area, other);
    if (other == attack->whom || other == attack->who || !has_ground(cx))
        return other == attack->whom;
    return in_play(fighter(cx, other)) && are_level(cx, attack->whom, other) &&
           (has_map(cx) ? is_in_line(cx, attack, weapon->long_range, other)
                        : wfrp_is_within(cx, attack->whom, YARDS_A_SQUARE, other));
}

static bool ducks(Context *cx, int who)
{
    Testing test = {{who, test_of(AG), &WFRP_IN_PLAY}, ROLL_DODGE, EVENT_DUCKS, NOBODY};
    return !is_helpless(cx, who) && wfrp_take_test(cx, &test, tested(cx, who, AG, &WFRP_IN_PLAY));
}

/* The shooter comes last, so that his own fall stops nothing. */
void wfrp_blast(Context *cx, const Attack *attack)
{
    int count = cx->setup->fighter_count;
    bool is_caught[MAX_FIGHTERS] = {false};
    for (int other = 0; other < count; other++)
        is_caught[other] = wfrp_blast_catches(cx, attack, other);
    for (int after = 1; after <= count; after++) {
        int other = (attack->who + after) % count;
        if (!is_caught[other] || fighter(cx, other)->status > UNCONSCIOUS ||
            (warrior_of(cx, attack->who)->items[attack->item].is_shrapnel && ducks(cx, other)))
            continue;
        wfrp_hit_unaimed(cx, (Attack){attack->who, other, attack->item, attack->verb});
    }
}
