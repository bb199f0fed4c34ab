/* Which moves the rules allow on any ground, and where each would end. */
#include "wfrp/ground/ground.h"

int wfrp_yards_allowed(const Context *cx, const Choice *choice)
{
    int squares = wfrp_allowance(cx, choice->actor, choice->verb);
    Query haste = {mover_of(cx, choice->actor), STAT_RETREAT, &NO_OCCASION};
    if (choice->flags & AWAY && choice->verb != VERB_DISENGAGE)
        squares += paces_in(choice->verb) * rows_stat(cx, haste, 0, SILENTLY);
    int yards = squares * YARDS_A_SQUARE;
    if (scene_of(cx)->difficult && !wfrp_wings(cx, choice->actor))
        yards /= 2;
    return choice->amount ? least(yards, choice->amount) : yards;
}

/* charge attack: from more than 4 yards, or under the book from 4. */
bool wfrp_is_far_enough_to_charge(const Context *cx, int who, int whom)
{
    return yards_apart(cx, who, whom) >= (switch_of(cx, SWITCH_CHARGE_FROM_4) ? 4 : 5);
}

bool wfrp_may_run(const Context *cx, int who)
{
    bool is_difficult = has_map(cx) ? map_of(cx)->squares[square_of(cx, who)].ground == DIFFICULT
                                    : scene_of(cx)->difficult;
    return !is_difficult || wfrp_wings(cx, who);
}

static Bar find_way_up_or_down(const Context *cx, const Choice *choice, Way *way)
{
    way->stays = true;
    way->aloft = (choice->flags & UPWARDS) != 0;
    if (way->aloft)
        return wfrp_wings(cx, choice->actor) == FLIES ? LEGAL : BAR_CANNOT_FLY;
    return footing(cx, choice->actor)->aloft ? LEGAL : BAR_NOT_ALOFT;
}

/* flight: one who makes for a fighter comes to his height, if he gets there and can. */
Bar wfrp_find_way(const Context *cx, const Choice *choice, Way *way)
{
    int who = choice->actor;
    int whom = target_of(choice);
    *way = (Way){.whom = whom, .aloft = footing(cx, who)->aloft};
    if (choice->flags & (UPWARDS | DOWNWARDS))
        return find_way_up_or_down(cx, choice, way);
    if (way->aloft && (choice->verb == VERB_JUMP || choice->verb == VERB_MANEUVER))
        return BAR_ALOFT;
    if (whom != NOBODY && !fighter(cx, whom)->x)
        return BAR_GONE;
    if (whom != NOBODY && !are_level(cx, who, whom)) {
        if (choice->verb != VERB_JUMP && (way->aloft || wfrp_wings(cx, who) == FLIES))
            way->aloft = !way->aloft;
        else if (choice->verb == VERB_CHARGE)
            return BAR_OUT_OF_REACH;
    }
    Bar bar = ground_of(cx)->find_way(cx, choice, way);
    if (!way->arrives)
        way->aloft = footing(cx, who)->aloft;
    return bar;
}

bool wfrp_fix_way(const Context *cx, Choice *choice)
{
    Way way;
    if (wfrp_find_way(cx, choice, &way) != LEGAL)
        return false;
    if (way.square != NOWHERE) {
        choice->x = column_of(map_of(cx), way.square);
        choice->y = row_of(map_of(cx), way.square);
    }
    return true;
}

Bar wfrp_ground_bar(const Context *cx, const Choice *choice)
{
    if (is_jump_down(choice))
        return has_ground(cx) && footing(cx, choice->actor)->aloft ? BAR_ALOFT : LEGAL;
    if (!has_ground(cx))
        return BAR_NO_MAP;
    if (choice->verb == VERB_CHARGE &&
        !wfrp_is_far_enough_to_charge(cx, choice->actor, target_of(choice)))
        return BAR_TOO_CLOSE;
    Way way;
    Bar bar = wfrp_find_way(cx, choice, &way);
    if (bar == LEGAL && choice->x && choice->verb != VERB_CHARGE)
        bar = wfrp_square_bar(cx, choice);
    if (bar == LEGAL && choice->verb == VERB_JUMP && wfrp_yards_to_spare(cx, choice) < 0)
        return BAR_TOO_WIDE;
    return bar;
}

/* cover: it is left behind by whoever moves. */
int wfrp_go(Context *cx, int who, const Way *way)
{
    footing(cx, who)->cover = NO_COVER;
    if (way->aloft || footing(cx, who)->aloft)
        wfrp_set_aloft(cx, who, way->aloft);
    return way->stays ? 0 : ground_of(cx)->go(cx, who, way);
}

static const char *in_yards(Arena *arena, int yards)
{
    return arena_format(arena, "%d yard%s", yards, yards == 1 ? "" : "s");
}

/* What follows "moves". */
const char *wfrp_way_in_words(const Context *cx, Arena *arena, int who, const Way *way)
{
    if (way->stays && way->aloft)
        return footing(cx, who)->aloft ? "round in the air" : "up into the air";
    if (way->stays)
        return "down to the ground";
    if (way->square != NOWHERE)
        return arena_format(arena, "to %s", wfrp_name_of_square(map_of(cx), way->square).text);
    const char *yards = in_yards(arena, way->yards);
    if (way->whom == NOBODY)
        return arena_format(arena, "%s away", yards);
    const char *name = name_of(cx, way->whom);
    int left = yards_between(cx, place_of(cx, who), place_of(cx, way->whom)) - way->yards;
    if (left > 0)
        return arena_format(arena, "%s towards %s, with %d to go", yards, name, left);
    bool engages =
        way->arrives && foes_of(cx, who)[way->whom + 1] && in_play(fighter(cx, way->whom));
    if (way->aloft != footing(cx, who)->aloft)
        yards = arena_format(arena, "%s%s%s", way->yards ? yards : "", way->yards ? " and " : "",
                             way->aloft ? "up" : "down");
    else if (way->yards == 0)
        yards = "in";
    return arena_format(arena, "%s to %s %s", yards, engages ? "engage" : "be near", name);
}
