/* Following the orders `turn`, `defence`, `fortune`, `flee` and `morale`. */
#include "wfrp/orders/orders.h"

#include "wfrp/above.h"
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"

/* How many of his side are out, if that is `limit` or more; and otherwise 0. */
static int losses_from(const Context *cx, int who, int limit)
{
    const Side *side = side_of(cx, who);
    if (!limit || side->count - headcount_of(cx, who)->own < limit)
        return 0;
    int lost = 0;
    EACH_OF (comrade, side)
        lost += fighter(cx, comrade)->status != STANDING;
    return lost >= limit ? lost : 0;
}

/* morale: one test as his turn begins, if there are new losses. Rows count as they do for fear. */
static bool loses_heart(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    int lost = losses_from(cx, who, warrior_of(cx, who)->orders.wavers_at);
    if (lost <= him->losses_borne || fight_of(cx)->begun || him->frenzied)
        return false;
    him->losses_borne = (uint8_t)lost;
    Query test = {who, TEST_FEAR, &NO_OCCASION};
    const Borne *settled = rows_result(cx, test);
    if (settled)
        return !settles_well(settled);
    int needed = with_adds(cx, test, tested(cx, who, WP, test.on));
    bool passed = roll_at_most(cx, ROLL_MORALE, who, D100, needed);
    tell(cx, EVENT_MORALE, who, NOBODY, .failed = !passed);
    return !passed;
}

static bool is_wanted_attack(const Context *cx, const Order *order)
{
    return is_attack(order->choice.verb) && proviso_holds(cx, &order->proviso);
}

static bool could_attack(const Context *cx, const Order *order)
{
    if (!has_ground(cx) && !order->choice.target && wfrp_is_plain_blow(cx, &order->choice))
        return true;
    Context quiet = quietly(cx);
    Choice attack = order->choice;
    return wfrp_complete(&quiet, &attack);
}

/* An aim, feint or stance listed before an attack is passed over where that attack cannot follow.
 */
static bool is_in_vain(const Context *cx, const OrderList *turn, int index)
{
    const Choice *choice = &turn->items[index].choice;
    if (choice->verb < VERB_AIM || choice->verb > VERB_PARRYING_STANCE)
        return false;
    const FighterState *him = fighter(cx, choice->actor);
    bool is_awaited = false;
    for (int later = index + 1; later < turn->count && !him->attacked; later++) {
        const Order *order = &turn->items[later];
        if (!is_wanted_attack(cx, order))
            continue;
        if (him->actions > HALF_ACTION && could_attack(cx, order))
            return false;
        is_awaited = true;
    }
    return is_awaited;
}

/* The next action of his list that is legal, each taken once a turn. */
static bool next_listed(Context *cx, const OrderList *turn, Choice *choice)
{
    FightState *fight = fight_of(cx);
    for (int index = fight->next_order; index < turn->count; index++) {
        const Order *order = &turn->items[index];
        if (!proviso_holds(cx, &order->proviso) || is_in_vain(cx, turn, index))
            continue;
        *choice = order->choice;
        if (wfrp_complete(cx, choice)) {
            fight->next_order = (uint8_t)(index + 1);
            return true;
        }
    }
    return false;
}

/* His list has given him nothing to do, or an attack that he has yet to get within reach of. */
static bool is_at_a_loss(const Context *cx, int who, const OrderList *turn)
{
    if (fighter(cx, who)->attacked)
        return false;
    for (int index = fight_of(cx)->next_order; index < turn->count; index++)
        if (is_wanted_attack(cx, &turn->items[index]))
            return true;
    return fight_of(cx)->next_order == 0;
}

static bool tries(Context *cx, Verb verb, int who, Choice *choice)
{
    *choice = choice_of(verb, who, NOBODY);
    return wfrp_complete(cx, choice);
}

static void choose_action(Context *cx, int who, Choice *choice)
{
    const Orders *orders = &warrior_of(cx, who)->orders;
    const FighterState *him = fighter(cx, who);
    if (him->attacked && orders->turn.given && fight_of(cx)->next_order >= orders->turn.count &&
        !him->prone) {
        *choice = choice_of(VERB_END, who, NOBODY);
        return;
    }
    if (losses_from(cx, who, orders->flee_at) && tries(cx, VERB_FLEE, who, choice))
        return;
    if (orders->wavers_at && loses_heart(cx, who)) {
        if (wfrp_is_engaged(cx, who) || !tries(cx, VERB_FLEE, who, choice))
            *choice = choice_of(VERB_SURRENDER, who, NOBODY);
        return;
    }
    if (is_troubled(him) && ((him->charging && tries(cx, VERB_CHARGE, who, choice)) ||
                             tries(cx, VERB_STAND, who, choice)))
        return;
    if (next_listed(cx, &orders->turn, choice))
        return;
    if (!orders->turn.given || (orders->turn.count > 0 && is_at_a_loss(cx, who, &orders->turn)))
        wfrp_sensible_action(cx, who, choice);
    else
        *choice = choice_of(VERB_END, who, NOBODY);
}

/* flight: whatever his orders are, he spends his last half action on staying up, or on landing. */
void wfrp_ordered_action(Context *cx, int who, Choice *choice)
{
    uint8_t next_order = fight_of(cx)->next_order;
    choose_action(cx, who, choice);
    if (!must_fly_on(cx, who) || (is_a_move(choice->verb) && choice->verb != VERB_JUMP) ||
        (choice->verb != VERB_DELAY && wfrp_cost(cx, choice) < fighter(cx, who)->actions))
        return;
    Choice circling = wfrp_circling(cx, who);
    if (wfrp_bar(cx, &circling) != LEGAL)
        return;
    *choice = circling;
    fight_of(cx)->next_order = next_order;
}

/* He strikes as soon as he can. */
void wfrp_ordered_interruption(Context *cx, int who, Choice *choice)
{
    *choice = choice_of(VERB_ATTACK, who, fighter(cx, who)->delay_for - 1);
    if (!wfrp_complete(cx, choice) && !tries(cx, VERB_ATTACK, who, choice))
        *choice = choice_of(VERB_NO, who, NOBODY);
}

static bool is_ordered(const Context *cx, int who, FortuneOrder use)
{
    const OrderList *list = &warrior_of(cx, who)->orders.fortune;
    for (int i = 0; i < list->count; i++)
        if (list->items[i].choice.option == (int)use && proviso_holds(cx, &list->items[i].proviso))
            return true;
    return false;
}

/* Left to himself, he keeps his Fortune for a failed defence with half his Wounds gone. */
bool wfrp_ordered_reroll(const Context *cx, int who, RollId roll)
{
    const Warrior *warrior = warrior_of(cx, who);
    if (roll == ROLL_FEAR || roll == ROLL_TERROR)
        return warrior->orders.has_standing_answers && !warrior->orders.fortune.given;
    if (roll != ROLL_PARRY && roll != ROLL_DODGE)
        return roll == ROLL_HIT && is_ordered(cx, who, REROLL_ATTACK);
    if (warrior->orders.fortune.given)
        return is_ordered(cx, who, REROLL_DEFENCE);
    return 2 * fighter(cx, who)->wounds <= printed(cx, who, WOUNDS);
}

/* He wastes no defence that a row would make fail. */
static inline bool is_open(const Context *cx, const Question *question, const Choice *defence)
{
    return wfrp_defence_bar(cx, defence, question->about[0]) == LEGAL &&
           !(muster_of(cx)->rows_may_stop_all &&
             wfrp_is_hopeless(cx, question, wfrp_defence_in(defence)));
}

/* Of a parry and a dodge, the likelier that is legal. */
static bool likelier_defence(const Context *cx, const Question *question, Choice parry,
                             Choice dodge, Choice *choice)
{
    bool may_parry = is_open(cx, question, &parry);
    bool may_dodge = is_open(cx, question, &dodge);
    if (may_parry && may_dodge) {
        Context quiet = quietly(cx);
        may_parry = wfrp_chance_to_defend(&quiet, question, VERB_PARRY) >=
                    wfrp_chance_to_defend(&quiet, question, VERB_DODGE);
    }
    *choice = may_parry ? parry : dodge;
    return may_parry || may_dodge;
}

void wfrp_ordered_defence(const Context *cx, const Question *question, Choice *choice)
{
    int who = question->who;
    const OrderList *list = &warrior_of(cx, who)->orders.defence;
    for (int i = 0; i < list->count; i++) {
        const Order *order = &list->items[i];
        if (proviso_holds(cx, &order->proviso) && is_open(cx, question, &order->choice)) {
            *choice = order->choice;
            return;
        }
    }
    if (!list->given && likelier_defence(cx, question, choice_of(VERB_PARRY, who, NOBODY),
                                         choice_of(VERB_DODGE, who, NOBODY), choice))
        return;
    if (fighter(cx, who)->fortune && is_ordered(cx, who, BUY_DEFENCE) &&
        likelier_defence(cx, question, (Choice){VERB_FORTUNE, (int16_t)who, .option = FOR_PARRY},
                         (Choice){VERB_FORTUNE, (int16_t)who, .option = FOR_DODGE}, choice))
        return;
    *choice = choice_of(VERB_NO, who, NOBODY);
}
