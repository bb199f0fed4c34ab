/*
 * With no ground, most fighters' orders come to the same thing turn after turn. So they are asked
 * once, as the fight is loaded, and the answers serve for every turn in which nothing is amiss. A
 * fight that is told always asks afresh, and tests/wfrp/habits_test.c checks that the two agree.
 */
#include "wfrp/actions/actions.h"
#include "wfrp/orders/orders.h"

/* Whether it is legal rests on his own turn alone. */
static bool is_simple(const Choice *choice)
{
    if (is_attack(choice->verb))
        return choice->verb != VERB_CHARGE && !(choice->flags & ~BY_ORDERS);
    return choice->verb == VERB_AIM || choice->verb == VERB_PARRYING_STANCE ||
           choice->verb == VERB_DEFENSIVE_STANCE || choice->verb == VERB_END;
}

static bool has_simple_orders(const Orders *orders)
{
    for (int i = 0; i < orders->turn.count; i++) {
        const Order *order = &orders->turn.items[i];
        if (!is_simple(&order->choice) || order->choice.target || order->choice.option ||
            order->proviso.comparison != ALWAYS)
            return false;
    }
    return !orders->flee_at && !orders->wavers_at;
}

static bool has_simple_gear(const Warrior *warrior)
{
    for (int item = 0; item < warrior->item_count; item++)
        if (warrior->items[item].conjured_by || warrior->items[item].needs_mount)
            return false;
    for (Hand hand = MAIN_HAND; hand < HANDS; hand++)
        if (is_missile(&warrior->items[warrior->start.hand[hand]]))
            return false;
    return !warrior->draughts;
}

static bool may_have_habits(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    return in_play(him) && !him->mount && !is_over(cx) &&
           memcmp(him->hand, warrior->start.hand, sizeof him->hand) == 0 &&
           has_simple_orders(&warrior->orders) && has_simple_gear(warrior) &&
           !warrior->spell_count && !warrior->training[HEAL] &&
           !rows_bear_on(cx, (Query){who, stat_of(ATTACKS)});
}

/* Plays a turn of his, for as long as it is simple. */
static void learn(Context *cx, int who, bool has_aimed, Habit *habits)
{
    FighterState *him = fighter(cx, who);
    *him = (FighterState){.wounds = him->wounds,
                          .actions = FULL_ACTION,
                          .aimed = has_aimed,
                          .hand = {him->hand[MAIN_HAND], him->hand[OFF_HAND]}};
    for (int i = 0; i < MOST_HABITS && him->actions > 0 && !is_over(cx); i++) {
        Choice choice;
        wfrp_ordered_action(cx, who, &choice);
        if (!is_simple(&choice))
            return;
        habits[i] = (Habit){(uint8_t)choice.verb, (uint8_t)choice.option, fight_of(cx)->next_order};
        wfrp_act(cx, &choice);
    }
}

bool wfrp_learn_habits(Setup *setup)
{
    Muster *muster = setup->own;
    if (muster->ground)
        return true;
    const Context start = context_for(setup, state_new(setup->arena, setup));
    Context cx = context_for(setup, state_copy(setup->arena, setup, start.state));
    for (int who = 0; cx.state && who < setup->fighter_count; who++) {
        for (int aimed = 0; aimed <= 1 && may_have_habits(&start, who); aimed++) {
            memcpy(cx.state, start.state, setup->state_size);
            learn(&cx, who, aimed, muster->warriors[who].habits[aimed]);
        }
    }
    return cx.state != NULL;
}

const Habit *wfrp_habits_now(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    bool is_fresh = him->actions == FULL_ACTION && !him->attacked && !him->parrying_stance &&
                    him->stance == NO_STANCE && fight_of(cx)->next_order == 0 &&
                    memcmp(him->hand, warrior->start.hand, sizeof him->hand) == 0;
    return is_fresh && !is_told(cx) && !cx->players ? warrior->habits[him->aimed != 0] : NULL;
}

void wfrp_follow_habit(Context *cx, int who, Habit habit, Choice *choice)
{
    fight_of(cx)->next_order = habit.next_order;
    *choice = (Choice){habit.verb, (int16_t)who, .option = habit.option};
    if (is_attack(habit.verb)) {
        choice->flags = BY_ORDERS;
        choice->target = (int16_t)(wfrp_favourite(cx, choice) + 1);
    }
}
