/* What a shooter or a caster does on a map when something is in the way of his missiles. */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

enum { MOST_MARKS = 4 };

typedef struct Marks {
    int who, yards;
    int count;
    int enemies[MOST_MARKS], squares[MOST_MARKS];
} Marks;

static bool has_a_line_from(const Context *cx, const Marks *marks, int square)
{
    const Map *map = map_of(cx);
    if (!is_free(cx, square))
        return false;
    for (int i = 0; i < marks->count; i++) {
        int there = marks->squares[i];
        if (wfrp_in_sight(map, square, there) &&
            wfrp_distance(map, square, there) * YARDS_A_SQUARE <= marks->yards &&
            !wfrp_is_screened(cx, marks->who, square, marks->enemies[i]))
            return !directions_to(cx, square, foes_of(cx, marks->who));
    }
    return false;
}

/* Among the squares that are just so many from him. */
static bool finds_in_ring(const Context *cx, const Marks *marks, int ring, Choice *choice)
{
    const Map *map = map_of(cx);
    const FighterState *him = fighter(cx, marks->who);
    for (int y = most(1, him->y - ring); y <= least(map->height, him->y + ring); y++) {
        int stride = abs(y - him->y) == ring ? 1 : 2 * ring;
        for (int x = him->x - ring; x <= least(map->width, him->x + ring); x += stride) {
            if (x < 1 || !has_a_line_from(cx, marks, square_at(map, x, y)))
                continue;
            *choice = (Choice){VERB_MOVE, (int16_t)marks->who, .x = x, .y = y};
            if (wfrp_bar(cx, choice) == LEGAL)
                return true;
        }
    }
    return false;
}

/* He leaves the shelter of a wall only for one who is too busy to charge him. */
static bool is_worth_a_step(const Context *cx, int who, int enemy)
{
    Bar bar = wfrp_line_bar(cx, who, enemy);
    return bar == BAR_SCREENED || (bar == BAR_NO_SIGHT && wfrp_is_engaged(cx, enemy) &&
                                   warrior_of(cx, who)->orders.style != PLAYS_RUSH);
}

bool wfrp_steps_aside(const Context *cx, int yards, Choice *choice)
{
    Marks marks = {choice->actor, yards};
    if (wfrp_verb_bar(cx, marks.who, VERB_MOVE) != LEGAL)
        return false;
    EACH_ENEMY (enemy, side_of(cx, marks.who)) {
        if (marks.count < MOST_MARKS && in_play(fighter(cx, enemy)) &&
            yards_apart(cx, marks.who, enemy) <= yards && is_worth_a_step(cx, marks.who, enemy)) {
            marks.squares[marks.count] = square_of(cx, enemy);
            marks.enemies[marks.count++] = enemy;
        }
    }
    for (int ring = 1; marks.count > 0 && ring <= wfrp_allowance(cx, marks.who, VERB_MOVE); ring++)
        if (finds_in_ring(cx, &marks, ring, choice))
            return true;
    return false;
}
