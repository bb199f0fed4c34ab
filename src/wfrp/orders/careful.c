/*
 * How a careful player uses the ground when no enemy is next to him. To hold a half action for
 * whoever comes is worth a blow, so he lets the enemy come while he can afford to.
 */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

enum { MOST_QUARRIES = 3 };

static bool stands_ready(Context *cx, Choice *choice)
{
    *choice = (Choice){VERB_DELAY, choice->actor, .flags = UNTIL_ADJACENT};
    return !fighter(cx, choice->actor)->attacked && wfrp_bar(cx, choice) == LEGAL;
}

/* Gives what fire his side has too, where it can. */
static bool can_afford_to_wait(const Context *cx, int who, Fire *fire)
{
    /* Nobody in a brawl waits for the other to begin. */
    bool has_only_fists = !usable(cx, who, MAIN_HAND) && !wfrp_is_blade(cx, who, 0);
    if (scene_of(cx)->lull >= LONGEST_LULL || has_only_fists)
        return false;
    *fire = wfrp_balance_of_fire(cx, who);
    return 4 * fire->theirs <= 5 * fire->ours;
}

bool wfrp_is_a_friend_fighting(const Context *cx, int who)
{
    for (int other = 0; other < cx->setup->fighter_count; other++)
        if (friends_of(cx, who)[other + 1] && in_play(fighter(cx, other)) &&
            wfrp_is_engaged(cx, other))
            return true;
    return false;
}

/* One whom friends already fight is outnumbered. To go for one among his own is to be so. */
static int appeal_of(const Context *cx, int who, int enemy)
{
    int friends = wfrp_count_next_to(cx, enemy, friends_of(cx, who));
    int comrades = has_map(cx) ? wfrp_count_next_to(cx, enemy, foes_of(cx, who)) : 0;
    int percent = 100 + 100 * least(friends, 2) - 10 * least(comrades, 4) -
                  least(30, wfrp_yards_to_reach(cx, who, enemy) * 2);
    return wfrp_worth(cx, who, enemy, false) * percent / 100 * MAX_SIDES -
           foes_of(cx, who)[enemy + 1];
}

/* Those whom he might strike this turn, the most appealing first. */
static int list_quarries(const Context *cx, int who, int *quarries)
{
    int reach = fighter(cx, who)->actions >= FULL_ACTION ? wfrp_charge_reach(cx, who) : -1;
    int appeals[MOST_QUARRIES];
    int count = 0;
    EACH_ENEMY (enemy, side_of(cx, who)) {
        if (!in_play(fighter(cx, enemy)) || wfrp_yards_to_reach(cx, who, enemy) > reach ||
            wfrp_access(cx, who, enemy) != OPEN_TO_HIM)
            continue;
        int appeal = appeal_of(cx, who, enemy);
        int place = count;
        count = least(count + 1, MOST_QUARRIES);
        for (; place > 0 && appeals[place - 1] < appeal; place--) {
            if (place < count) {
                appeals[place] = appeals[place - 1];
                quarries[place] = quarries[place - 1];
            }
        }
        if (place < count) {
            appeals[place] = appeal;
            quarries[place] = enemy;
        }
    }
    return count;
}

/* A stated `target` is his quarry. Otherwise it is the best that he can reach and still strike. */
static bool strikes_out(Context *cx, Choice *choice)
{
    int who = choice->actor;
    int quarries[MOST_QUARRIES] = {wfrp_quarry(cx, who)};
    bool is_free = warrior_of(cx, who)->orders.target.targeting == TARGET_SPREAD &&
                   !fighter(cx, who)->frenzied;
    int count = is_free ? list_quarries(cx, who, quarries) : 1;
    for (int i = 0; i < count && fighter(cx, who)->actions >= FULL_ACTION; i++)
        if (wfrp_charges(cx, choice, quarries[i]) || wfrp_moves_up_to(cx, choice, quarries[i]))
            return true;
    return false;
}

/* Some friend who means to fight is a move or more behind him. */
static bool is_out_in_front(const Context *cx, int who, int quarry)
{
    int his = yards_apart(cx, who, quarry) + wfrp_charge_reach(cx, who) / 2;
    int behind = 0;
    int level = 1;
    for (int other = 0; other < cx->setup->fighter_count; other++)
        if (other != who && friends_of(cx, who)[other + 1] && can_act(fighter(cx, other)) &&
            wfrp_prefers_melee(cx, other))
            ++*(yards_apart(cx, other, quarry) > his + wfrp_charge_reach(cx, other) / 2 ? &behind
                                                                                        : &level);
    return behind > level;
}

/* It is no use to wait for enemies who all mean to shoot or cast. */
static bool would_any_come(const Context *cx, int who)
{
    EACH_ENEMY (enemy, side_of(cx, who))
        if (in_play(fighter(cx, enemy)) && wfrp_prefers_melee(cx, enemy))
            return true;
    return false;
}

static bool closes_with_care(Context *cx, Choice *choice)
{
    int who = choice->actor;
    int quarry = wfrp_quarry(cx, who);
    Fire fire = {0};
    bool is_pressed = wfrp_is_a_friend_fighting(cx, who) || !would_any_come(cx, who) ||
                      !can_afford_to_wait(cx, who, &fire);
    bool is_last_half = fighter(cx, who)->actions < FULL_ACTION;
    bool is_near = wfrp_is_threatened(cx, who, 0);
    bool has_edge = !is_pressed && fire.ours > 0;
    if (wfrp_draws_blade(cx, choice) || (!is_near && wfrp_tries(cx, choice, VERB_FRENZY, 0)))
        return true;
    if (!is_pressed && (is_near || has_edge) && stands_ready(cx, choice))
        return true;
    if (strikes_out(cx, choice))
        return true;
    int move = wfrp_charge_reach(cx, who) / 2;
    bool would_be_near = wfrp_is_threatened(cx, who, move);
    bool could_charge = wfrp_yards_to_reach(cx, who, quarry) <= 2 * move;
    if (is_last_half && (is_near || (would_be_near && (could_charge || !is_pressed))) &&
        stands_ready(cx, choice))
        return true;
    if (would_be_near && scene_of(cx)->lull < LONGEST_LULL && is_out_in_front(cx, who, quarry) &&
        stands_ready(cx, choice))
        return true;
    return wfrp_runs(cx, choice, quarry) || wfrp_walks(cx, choice, quarry, 0);
}

/* A friend who means to fight stands nearer to the enemy than he would. */
static bool is_screened(const Context *cx, int who, int nearer)
{
    int enemy = wfrp_nearest_enemy(cx, who);
    bool has_fighters = false;
    for (int other = 0; other < cx->setup->fighter_count; other++) {
        if (other == who || !friends_of(cx, who)[other + 1] || !in_play(fighter(cx, other)) ||
            !wfrp_prefers_melee(cx, other))
            continue;
        if (yards_apart(cx, other, enemy) <= yards_apart(cx, who, enemy) - nearer)
            return true;
        has_fighters = true;
    }
    return !has_fighters;
}

/* With nothing to shoot at, he looks for a line, but stays behind those who fight. */
static bool finds_a_line(Context *cx, Choice *choice)
{
    int who = choice->actor;
    int move = wfrp_charge_reach(cx, who) / 2;
    if (has_map(cx) && wfrp_steps_aside(cx, warrior_of(cx, who)->prowess.range, choice))
        return true;
    bool is_rash = wfrp_is_threatened(cx, who, move) && !is_screened(cx, who, move) &&
                   scene_of(cx)->lull < LONGEST_LULL;
    return is_rash ? stands_ready(cx, choice) : wfrp_walks(cx, choice, wfrp_quarry(cx, who), 0);
}

/* One who fights better than he shoots does so only while the enemy is still far off. */
static int missile_worth_using(const Context *cx, int who)
{
    int missile = wfrp_missile_to_use(cx, who, true);
    const Prowess *his = &warrior_of(cx, who)->prowess;
    const FighterState *him = fighter(cx, who);
    if (missile == NO_ITEM || his->casting > his->shooting)
        return NO_ITEM;
    const Weapon *weapon = &warrior_of(cx, who)->items[missile];
    bool is_loaded = him->hand[MAIN_HAND] == missile && !him->reload[weapon->slot];
    if (is_loaded || warrior_of(cx, who)->orders.style == PLAYS_HOLD)
        return missile;
    if (wfrp_prefers_melee(cx, who) && him->reload[weapon->slot] > FULL_ACTION)
        return NO_ITEM;
    if (!wfrp_prefers_melee(cx, who) && him->hand[MAIN_HAND] == missile)
        return wfrp_missile_to_use(cx, who, false);
    if (wfrp_is_threatened(cx, who, 0))
        return !wfrp_prefers_melee(cx, who) && is_screened(cx, who, 1)
                   ? wfrp_missile_to_use(cx, who, false)
                   : NO_ITEM;
    return !wfrp_prefers_melee(cx, who) ||
                   (!wfrp_is_a_friend_fighting(cx, who) && can_afford_to_wait(cx, who, &(Fire){0}))
               ? missile
               : NO_ITEM;
}

static bool is_fearless(const Context *cx, int who)
{
    const Borne *settled = rows_result(cx, (Query){who, TEST_FEAR, &NO_OCCASION});
    return settled && settles_well(settled);
}

/* To run from a melee costs him blows, so he does that only where none of his own could tell. */
bool wfrp_gives_up(Context *cx, Choice *choice, bool is_engaged)
{
    int who = choice->actor;
    return muster_of(cx)->anyone_waits && !fight_of(cx)->begun &&
           (is_engaged ? wfrp_is_in_vain(cx, who) : wfrp_is_lost(cx, who)) &&
           !is_fearless(cx, who) && wfrp_tries(cx, choice, VERB_FLEE, 0);
}

bool wfrp_acts_with_care(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    int missile = missile_worth_using(cx, who);
    if (missile != NO_ITEM && wfrp_shoots(cx, choice, missile))
        return true;
    bool keeps_off = !wfrp_prefers_melee(cx, who) &&
                     (missile != NO_ITEM || (warrior->prowess.casting &&
                                             wfrp_verb_bar(cx, who, VERB_CAST) != BAR_SILENCED &&
                                             characteristic_of(cx, who, MAG) > 0));
    if (warrior->orders.style == PLAYS_HOLD || (keeps_off && fighter(cx, who)->has_cast))
        return (missile == NO_ITEM && wfrp_draws_blade(cx, choice)) || stands_ready(cx, choice);
    if (keeps_off ? finds_a_line(cx, choice) : closes_with_care(cx, choice))
        return true;
    missile = wfrp_missile_to_use(cx, who, true);
    return (missile != NO_ITEM && wfrp_shoots(cx, choice, missile)) || stands_ready(cx, choice);
}
