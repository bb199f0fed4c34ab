/*
 * The default orders. He casts if he can. Engaged, he draws a blade and fights. Otherwise, under
 * `style: rush`, he shoots if that suits him, or else charges or closes; careful.c has the other
 * styles. docs/wfrp-orders.md has them in full.
 */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

bool wfrp_tries(Context *cx, Choice *choice, Verb verb, int option)
{
    *choice = (Choice){(int16_t)verb, choice->actor, .option = (int16_t)option};
    return wfrp_complete(cx, choice);
}

/* His sheet lists his spells with the most promising first. */
static bool casts(Context *cx, Choice *choice, bool is_engaged, int least_promise)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    for (int i = 0; i < warrior->useful_spells; i++) {
        int spell = warrior->spell_order[i] + 1;
        if (warrior->spells[spell - 1].promise < least_promise)
            return false;
        *choice = (Choice){VERB_CAST, (int16_t)who, .option = (int16_t)spell, .flags = CHANNELLED};
        if (!is_engaged && fighter(cx, who)->actions >= FULL_ACTION &&
            wfrp_casting_time(cx, choice) <= FULL_ACTION && wfrp_complete(cx, choice))
            return true;
        if (wfrp_tries(cx, choice, VERB_CAST, spell))
            return true;
    }
    return false;
}

bool wfrp_is_blade(const Context *cx, int who, int item)
{
    const Weapon *weapon = &warrior_of(cx, who)->items[item];
    if (item == 0)
        return weapon->is_natural;
    return !is_missile(weapon) && !weapon->is_for_off_hand && is_at_hand(cx, who, weapon) &&
           (!weapon->needs_mount || fighter(cx, who)->mount);
}

/* An arm that is numb for a round is no reason to change hands. */
bool wfrp_draws_blade(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const FighterState *him = fighter(cx, who);
    int held = usable(cx, who, MAIN_HAND);
    if (wfrp_is_blade(cx, who, held) || warrior_of(cx, who)->keeps_to_fists ||
        him->passing.numb_arm[MAIN_HAND] ||
        (him->passing.numb_arm[OFF_HAND] && him->hand[MAIN_HAND] && !held))
        return false;
    if (!wfrp_can_hold(cx, who, 0, MAIN_HAND) && wfrp_is_blade(cx, who, usable(cx, who, OFF_HAND)))
        return false;
    for (int item = 1; item < warrior_of(cx, who)->item_count; item++)
        if (wfrp_is_blade(cx, who, item) && wfrp_tries(cx, choice, VERB_READY, item + 1))
            return true;
    return false;
}

static bool takes_guard(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    if (wfrp_has_off_hand_parry(cx, who) || warrior->keeps_to_fists)
        return false;
    for (int item = 1; item < warrior->item_count; item++)
        if (warrior->items[item].is_for_off_hand && !him->hand[OFF_HAND] &&
            !warrior->items[him->hand[MAIN_HAND]].takes_two_hands &&
            wfrp_tries(cx, choice, VERB_READY, item + 1))
            return true;
    return wfrp_tries(cx, choice, VERB_PARRYING_STANCE, 0);
}

/* With no parry or dodge to give up, an all out attack is better than an aim. */
static bool has_nothing_to_lose(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    return has_ground(cx) && warrior->orders.style != PLAYS_RUSH &&
           !warrior->training[DODGE_BLOW] && switch_of(cx, SWITCH_DODGE_NEEDS_SKILL) &&
           !wfrp_has_parrying_weapon(cx, who);
}

static bool fights(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const FighterState *him = fighter(cx, who);
    bool holds_missile = is_missile(&warrior_of(cx, who)->items[him->hand[MAIN_HAND]]);
    if ((holds_missile && wfrp_tries(cx, choice, VERB_ATTACK, 0)) || wfrp_draws_blade(cx, choice))
        return true;
    if (him->attacked)
        return takes_guard(cx, choice);
    int weapon = wfrp_melee_item(cx, who) + 1;
    if ((may_have_attacks(cx, who) && wfrp_tries(cx, choice, VERB_SWIFT_ATTACK, weapon)) ||
        ((him->frenzied || has_nothing_to_lose(cx, who)) &&
         wfrp_tries(cx, choice, VERB_ALL_OUT_ATTACK, weapon)))
        return true;
    bool wants_stance = !wfrp_has_off_hand_parry(cx, who) && wfrp_has_parrying_weapon(cx, who);
    if (him->actions >= FULL_ACTION && !him->aimed && !wants_stance &&
        wfrp_tries(cx, choice, VERB_AIM, 0))
        return true;
    return wfrp_tries(cx, choice, VERB_ATTACK, weapon);
}

/* It would take him more than this turn, an enemy could charge him first, and he has a blade. */
static bool is_too_late_to_reload(const Context *cx, int who, const Weapon *weapon)
{
    if (fighter(cx, who)->reload[weapon->slot] <= FULL_ACTION)
        return false;
    int enemy = wfrp_nearest_enemy(cx, who);
    bool has_blade = false;
    for (int item = 0; item < warrior_of(cx, who)->item_count; item++)
        has_blade = has_blade || wfrp_is_blade(cx, who, item);
    return has_blade && wfrp_yards_to_reach(cx, who, enemy) <=
                            wfrp_yards_allowed(cx, &(Choice){VERB_CHARGE, (int16_t)enemy});
}

/* The missile weapon in his hand; or one that he would draw, being the better shot or cut off. */
int wfrp_missile_to_use(const Context *cx, int who, bool is_cut_off)
{
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    int found = NO_ITEM;
    for (int item = warrior->item_count - 1; item > 0 && !him->frenzied; item--) {
        const Weapon *weapon = &warrior->items[item];
        if (!is_missile(weapon) || him->reload[weapon->slot] == RUINED ||
            !has_ammunition(cx, who, weapon) || !wfrp_can_hold(cx, who, item, MAIN_HAND) ||
            (!is_cut_off && is_too_late_to_reload(cx, who, weapon)))
            continue;
        if (item == him->hand[MAIN_HAND])
            return item;
        if (is_cut_off || characteristic_of(cx, who, BS) >= characteristic_of(cx, who, WS))
            found = item;
    }
    return found;
}

/* An enemy in range and in sight, whom he has some chance to hit. */
static bool has_a_mark(const Context *cx, int who, int item)
{
    Context quiet = quietly(cx);
    int yards = warrior_of(cx, who)->items[item].long_range;
    EACH_ENEMY (enemy, side_of(cx, who))
        if (in_play(fighter(cx, enemy)) && yards_apart(cx, who, enemy) <= yards &&
            wfrp_shot_line_bar(cx, who, &warrior_of(cx, who)->items[item], enemy) == LEGAL &&
            wfrp_chance_to_hit(&quiet, (Attack){who, enemy, item, VERB_ATTACK}) > 0)
            return true;
    return false;
}

bool wfrp_shoots(Context *cx, Choice *choice, int item)
{
    int who = choice->actor;
    const FighterState *him = fighter(cx, who);
    if (him->hand[MAIN_HAND] != item)
        return has_a_mark(cx, who, item) && wfrp_tries(cx, choice, VERB_READY, item + 1);
    if (wfrp_tries(cx, choice, VERB_RELOAD, 0))
        return true;
    if (him->attacked)
        return wfrp_tries(cx, choice, VERB_END, 0);
    if (!has_a_mark(cx, who, item))
        return false;
    if ((may_have_attacks(cx, who) && wfrp_tries(cx, choice, VERB_SWIFT_ATTACK, 0)) ||
        (him->actions >= FULL_ACTION && !him->aimed &&
         !warrior_of(cx, who)->items[item].is_shrapnel && wfrp_tries(cx, choice, VERB_AIM, 0)))
        return true;
    return wfrp_tries(cx, choice, VERB_ATTACK, 0);
}

/* Over a gap or off a ledge, where no walk brings him nearer. */
static bool jumps(Context *cx, Choice *choice, int quarry)
{
    const Map *map = map_of(cx);
    int who = choice->actor;
    int from = square_of(cx, who);
    int to = square_of(cx, quarry);
    int longest =
        least(wfrp_distance(map, from, to), 1 + wfrp_longest_leap(cx, who, true) / YARDS_A_SQUARE);
    for (int steps = 1; steps <= longest; steps++) {
        int line = wfrp_square_on_line(map, from, to, steps);
        for (int way = -1; way < (line == to ? DIRECTIONS : 0); way++) {
            int square = way < 0 ? line : line + map->step[way];
            *choice = (Choice){VERB_JUMP, (int16_t)who, .x = column_of(map, square),
                               .y = row_of(map, square)};
            Walk walk = {who, steps + 1};
            if (is_free(cx, square) && wfrp_bar(cx, choice) == LEGAL &&
                !wfrp_can_walk(cx, walk, square))
                return true;
        }
    }
    return false;
}

static bool goes_for(Context *cx, Choice *choice, Verb verb, int quarry)
{
    *choice = choice_of(verb, choice->actor, quarry);
    return wfrp_complete(cx, choice);
}

bool wfrp_moves_up_to(Context *cx, Choice *choice, int whom)
{
    Way way;
    *choice = choice_of(VERB_MOVE, choice->actor, whom);
    if (wfrp_verb_bar(cx, choice->actor, VERB_MOVE) != LEGAL ||
        wfrp_find_way(cx, choice, &way) != LEGAL)
        return false;
    if (!has_map(cx))
        return way.arrives;
    choice->x = column_of(map_of(cx), way.square);
    choice->y = row_of(map_of(cx), way.square);
    return way.aloft == footing(cx, whom)->aloft &&
           wfrp_squares_touch(map_of(cx), way.square, square_of(cx, whom));
}

bool wfrp_charges(Context *cx, Choice *choice, int quarry)
{
    *choice = choice_of(VERB_CHARGE, choice->actor, quarry);
    if (wfrp_verb_bar(cx, choice->actor, VERB_CHARGE) != LEGAL ||
        !wfrp_is_far_enough_to_charge(cx, choice->actor, quarry))
        return false;
    return wfrp_fix_way(cx, choice) && wfrp_particulars_bar(cx, choice) == LEGAL;
}

/*
 * He runs only while that leaves him short of the enemy, since a runner is easy to hit; and only
 * further than two moves would take him, which it does not where difficult ground is near.
 */
bool wfrp_runs(Context *cx, Choice *choice, int quarry)
{
    int who = choice->actor;
    int squares = wfrp_allowance(cx, who, VERB_RUN) + wfrp_allowance(cx, who, VERB_CHARGE);
    if (yards_apart(cx, who, quarry) <= squares * YARDS_A_SQUARE ||
        !goes_for(cx, choice, VERB_RUN, quarry))
        return false;
    return !has_map(cx) || !wfrp_can_walk(cx, (Walk){who, 2 * wfrp_allowance(cx, who, VERB_MOVE)},
                                          square_at(map_of(cx), choice->x, choice->y));
}

bool wfrp_walks(Context *cx, Choice *choice, int quarry, int range)
{
    return (range > 0 && has_map(cx) && wfrp_steps_aside(cx, range, choice)) ||
           goes_for(cx, choice, VERB_MOVE, quarry) ||
           (has_map(cx) && !map_of(cx)->is_level && jumps(cx, choice, quarry));
}

static bool closes(Context *cx, Choice *choice, bool is_shooter, int range)
{
    int quarry = wfrp_quarry(cx, choice->actor);
    if (!is_shooter && (wfrp_draws_blade(cx, choice) || wfrp_charges(cx, choice, quarry) ||
                        wfrp_tries(cx, choice, VERB_FRENZY, 0) || wfrp_runs(cx, choice, quarry)))
        return true;
    return wfrp_walks(cx, choice, quarry, range);
}

static bool rushes(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    if (fighter(cx, who)->has_cast)
        return takes_guard(cx, choice);
    int missile = wfrp_missile_to_use(cx, who, false);
    if (missile != NO_ITEM && wfrp_shoots(cx, choice, missile))
        return true;
    int range = missile != NO_ITEM ? warrior->items[missile].long_range : 0;
    for (int i = 0; i < warrior->useful_spells; i++)
        range = most(range, warrior->spells[warrior->spell_order[i]].range);
    if (closes(cx, choice, missile != NO_ITEM || warrior->useful_spells > 0, range))
        return true;
    missile = wfrp_missile_to_use(cx, who, true);
    return (missile != NO_ITEM && wfrp_shoots(cx, choice, missile)) || takes_guard(cx, choice);
}

/* A spell that does little comes after one that helps, and a careful fighter keeps to his blade. */
static bool casts_his_best(Context *cx, Choice *choice, bool is_engaged)
{
    enum { WORTH_A_TURN = 150 };
    const Warrior *warrior = warrior_of(cx, choice->actor);
    int least_promise = warrior->orders.style == PLAYS_RUSH ? 0 : warrior->prowess.melee / 2;
    return casts(cx, choice, is_engaged, most(WORTH_A_TURN, least_promise)) ||
           wfrp_casts_a_boon(cx, choice, is_engaged) ||
           casts(cx, choice, is_engaged, least_promise);
}

void wfrp_sensible_action(Context *cx, int who, Choice *choice)
{
    bool is_engaged = wfrp_is_engaged(cx, who);
    choice->actor = (int16_t)who;
    if (is_troubled(fighter(cx, who)) &&
        (wfrp_tries(cx, choice, VERB_SQUEEZE, 0) || wfrp_tries(cx, choice, VERB_BREAK_FREE, 0)))
        return;
    bool has_care = warrior_of(cx, who)->orders.style != PLAYS_RUSH;
    if (has_care && wfrp_gives_aid(cx, choice, is_engaged))
        return;
    if (warrior_of(cx, who)->spell_count && !fighter(cx, who)->has_cast &&
        casts_his_best(cx, choice, is_engaged))
        return;
    if (has_care && wfrp_gives_up(cx, choice, is_engaged))
        return;
    if (is_engaged ? fights(cx, choice)
        : has_care ? wfrp_acts_with_care(cx, choice) || takes_guard(cx, choice)
                   : rushes(cx, choice))
        return;
    *choice = choice_of(VERB_END, who, NOBODY);
}
