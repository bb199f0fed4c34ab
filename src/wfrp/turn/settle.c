/* The start of a fight, and making a state whole again after a snapshot or the GM has set it. */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/turn/turn.h"

static void settle_mounts(Context *cx)
{
    int count = cx->setup->fighter_count;
    for (int who = 0; who < count; who++)
        fighter(cx, who)->ridden = false;
    for (int who = 0; who < count; who++) {
        FighterState *rider = fighter(cx, who);
        FighterState *mount = rider->mount ? fighter(cx, rider->mount - 1) : NULL;
        if (!mount)
            continue;
        if (in_play(rider) && in_play(mount) && !mount->mount &&
            warrior_of(cx, who)->side == warrior_of(cx, rider->mount - 1)->side) {
            mount->ridden = true;
            mount->x = mount->y = 0;
        } else {
            mount->x = mount->x ? mount->x : rider->x;
            mount->y = mount->y ? mount->y : rider->y;
            rider->mount = 0;
        }
    }
}

static void settle_fighter(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    const Weapon *items = warrior_of(cx, who)->items;
    if (him->hand[OFF_HAND] == him->hand[MAIN_HAND] ||
        items[him->hand[MAIN_HAND]].takes_two_hands || items[him->hand[OFF_HAND]].takes_two_hands)
        him->hand[OFF_HAND] = 0;
    wfrp_dispel_weapons(cx, who);
    if (him->status > UNCONSCIOUS)
        him->untreated.bleeding = false;
    if (him->delay &&
        (!in_play(him) || !him->actions ||
         (him->delay != ANY_MOMENT && him->delay != UNTIL_ENGAGED && !him->delay_for)))
        him->delay = him->delay_for = 0;
    if (!him->feint_turns || !foes_of(cx, who)[him->feinted])
        him->feinted = him->feint_turns = 0;
    if (!foes_of(cx, who)[him->target])
        him->target = 0;
    if (him->delay)
        fight_of(cx)->holders++;
}

static bool has_a_goal(const Context *cx, const Underway *action)
{
    const Map *map = map_of(cx);
    bool only_climbs = (action->manner & (UPWARDS | DOWNWARDS)) != 0;
    if (!has_map(cx) || only_climbs)
        return has_ground(cx) && (action->verb != VERB_JUMP || (action->x && !only_climbs));
    return action->x && action->y && action->x <= map->width && action->y <= map->height &&
           map->squares[square_at(map, action->x, action->y)].ground != WALL;
}

/* Further blows and missiles check their own targets, so only a charge must still have its foe. */
static bool makes_sense(const Context *cx, const Underway *action)
{
    if (!action->doer || !fight_of(cx)->actor || is_over(cx))
        return false;
    const Warrior *warrior = warrior_of(cx, action->doer - 1);
    switch (action->verb) {
    case VERB_CAST:
        return !action->x && action->left && action->option &&
               action->option <= warrior->spell_count;
    case VERB_SWIFT_ATTACK:
    case VERB_GUARDED_ATTACK:
        return !action->x && action->left && action->option <= warrior->item_count;
    case VERB_CHARGE:
    case VERB_MOVE:
    case VERB_RUN:
    case VERB_JUMP:
        return has_a_goal(cx, action) && action->option <= warrior->item_count &&
               (action->verb != VERB_CHARGE || foes_of(cx, action->doer - 1)[action->targets[0]]);
    default:
        return action->verb == VERB_FLEE;
    }
}

static void settle_order(Context *cx)
{
    FightState *fight = fight_of(cx);
    int order[MAX_FIGHTERS];
    bool placed[MAX_FIGHTERS];
    int count = wfrp_list_order(cx, order, placed);
    if (count > 0)
        fighter(cx, order[count - 1])->next = 0;
    fight->unplaced = false;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        FighterState *him = fighter(cx, who);
        if (placed[who])
            continue;
        him->next = 0;
        fight->unplaced = fight->unplaced || him->status == STANDING || him->untreated.bleeding;
    }
    fight->misordered = wfrp_is_misordered(cx);
    /* A change made before anybody has acted counts at once, and a later one from the next round.
     */
    if (fight->misordered && fight->actor == fight->first && !fight->begun &&
        !fight->underway.verb) {
        fighter(cx, fight->actor - 1)->actions = 0;
        wfrp_sort_order(cx);
        wfrp_start_turn(cx, fight->first - 1);
    }
}

void wfrp_settle(Context *cx)
{
    FightState *fight = fight_of(cx);
    settle_mounts(cx);
    if (has_ground(cx))
        wfrp_settle_ground(cx);
    fight->holders = 0;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        settle_fighter(cx, who);
    wfrp_settle_grapples(cx);
    wfrp_count_heads(cx);
    settle_order(cx);
    if (!makes_sense(cx, &fight->underway))
        fight->underway = (Underway){0};
}

void wfrp_start(Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        *fighter(cx, who) = warrior_of(cx, who)->start;
    settle_mounts(cx);
    if (has_ground(cx))
        wfrp_start_ground(cx);
    wfrp_settle(cx);
}
