/* Whom a blast catches: all within so many yards of the fighter at its middle. */
#include "wfrp/ground/ground.h"

/* Walls shelter those behind them. With no ground there are no yards, so it catches him alone. */
bool wfrp_is_within(const Context *cx, int middle, int yards, int who)
{
    if (who == middle)
        return true;
    return has_ground(cx) && in_play(fighter(cx, who)) && yards_apart(cx, middle, who) <= yards &&
           (!has_map(cx) || wfrp_in_sight(map_of(cx), square_of(cx, middle), square_of(cx, who)));
}
