#include "referee/gm_sides.h"

#include "referee/wording.h"

static bool is_in_team_of(const Node *side, const Node *other)
{
    return side == other ||
           (node_get(side, "team") && same_name(node_text(side, "team"), node_text(other, "team")));
}

static bool was_the_gms(const Fight *fight, const Setup *before, const Side *side, bool *was_here)
{
    bool was = false;
    EACH_OF (who, side) {
        int old = before ? names_find(fighter_names(before), fighter_name(fight, who)) : NOBODY;
        *was_here |= old != NOBODY;
        was |= old != NOBODY && side_is_in(fight->gm_sides, before->fighters[old].side);
    }
    return was;
}

static void take_sides_from(Fight *fight, int first, const Setup *before)
{
    for (int index = first; index < fight->setup->side_count; index++) {
        const Side *side = &fight->setup->sides[index];
        SideSet players = (SideSet)((side_set_of(index) - 1) & ~fight->gm_sides);
        bool was_here = false;
        bool is_his = was_the_gms(fight, before, side, &was_here);
        if (is_his || (!was_here && (side->by_orders || !(side->allies & players))))
            fight->gm_sides |= side_set_of(index);
    }
}

void take_new_sides(Fight *fight, const Setup *before)
{
    take_sides_from(fight, before->side_count, before);
}

/* Those played by orders, or else the enemies of the first side. */
void guess_gm_sides(Fight *fight, const Node *scenario)
{
    const Node *sides = node_get(scenario, "sides");
    SideSet by_orders = 0;
    SideSet enemies = 0;
    int count = 0;
    for (const Node *side = node_first(sides); side && count < fight->setup->side_count;
         side = side->next, count++) {
        const char *control = node_text(side, "control");
        by_orders |=
            name_begins(control, "o") || name_begins(control, "a") ? side_set_of(count) : 0;
        enemies |= is_in_team_of(side, sides->first) ? 0 : side_set_of(count);
    }
    fight->gm_sides = by_orders ? by_orders : enemies;
    fight->gm_sides_are_guessed = !by_orders;
    take_sides_from(fight, count, NULL);
}

/* A side's whole name comes first, then a team's, and then the beginning of a side's. */
bool add_side_named(const Fight *fight, const char *name, SideSet *sides)
{
    const Setup *setup = fight->setup;
    int side = names_find(side_names(setup), name);
    int member = names_find((Names){&setup->sides[0].team, sizeof(Side), setup->side_count}, name);
    if (side < 0 && member >= 0) {
        *sides |= setup->sides[member].allies;
        return true;
    }
    if (side < 0 &&
        !read_whole_name(fight->arena, name, "side", side_names(setup), &side, fight->report))
        return false;
    *sides |= side_set_of(side);
    return true;
}

static bool read_sides(const Fight *fight, const char *text, SideSet *sides)
{
    const Node *names = split_unquoted(fight->arena, text, ",");
    if (node_count(names) == 0)
        return bad_input(fight->report, NULL, "say which sides, with commas between: %s",
                         names_listed(fight->arena, side_names(fight->setup)));
    EACH_NODE (name, names)
        if (!add_side_named(fight, unquoted(fight->arena, name->text), sides))
            return false;
    return true;
}

bool set_gm_sides(Fight *fight, const char *text)
{
    SideSet sides = 0;
    if (!same_name(text, "none") && !read_sides(fight, text, &sides))
        return false;
    fight->gm_sides = sides;
    fight->gm_sides_are_guessed = false;
    fight_tell(fight, "gm", LEVEL_ACTION, NOBODY, "The GM keeps the numbers of %s from the players",
               sides ? sides_in_words(fight->arena, fight->setup, sides) : "no side");
    return true;
}
