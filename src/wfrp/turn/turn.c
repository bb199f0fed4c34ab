/*
 * The round and the turn. Each fighter in the order of play has two half actions, and what he did
 * "until his next turn" ends as that turn starts. A step is at most one attack.
 */
#include "wfrp/turn/turn.h"
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/orders/orders.h"

enum { BLEEDS_TO_DEATH = 20 };

/* defence.once: his parry and his dodge come back. */
static inline void renew_for_round(const Context *cx, FighterState *him)
{
    state_forget_few(cx, REGION_FIGHTERS, him, LASTS_ROUND);
}

IN_LINE static void start_turn(Context *cx, int who)
{
    FightState *fight = fight_of(cx);
    FighterState *him = fighter(cx, who);
    state_forget(cx, fight, sizeof *fight, LASTS_TURN);
    const Warrior *warrior = warrior_of(cx, who);
    fight->actor = (uint8_t)(who + 1);
    fight->opening =
        warrior->may_regenerate || (warrior->may_fear && wfrp_has_fears_to_face(cx, who));
    if (is_troubled(him)) {
        wfrp_stop_holding(cx, who);
        him->unaware = him->frightened = him->unsettled = false;
        fight->opening = fight->opening || !can_act(him) || him->untreated.bleeding ||
                         him->passing.slowed || him->terrified;
    }
    him->actions = FULL_ACTION;
    him->stance = NO_STANCE;
    him->parrying_stance = false;
    if (switch_of(cx, SWITCH_RESET_ON_TURN))
        renew_for_round(cx, him);
}

void wfrp_start_turn(Context *cx, int who)
{
    start_turn(cx, who);
}

/* One who is out still has a turn to bleed in. */
static inline int next_with_a_turn(Context *cx, int link)
{
    while (link && !in_play(fighter(cx, link - 1)) && !fighter(cx, link - 1)->untreated.bleeding)
        link = fighter(cx, link - 1)->next;
    return link - 1;
}

/* attack.tiring: Impact is for the round in which his melee begins. */
static void tire(Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (in_play(fighter(cx, who)))
            fighter(cx, who)->tired = wfrp_is_engaged(cx, who);
}

static void start_round(Context *cx)
{
    FightState *fight = fight_of(cx);
    if (fight->misordered)
        wfrp_sort_order(cx);
    start_turn(cx, next_with_a_turn(cx, fight->first));
}

static void count_lull(const Context *cx)
{
    Scene *scene = scene_of(cx);
    scene->lull =
        (uint8_t)(scene->has_fought ? 0 : least(scene->lull + scene->has_waited, LONGEST_LULL));
    state_forget(cx, scene, sizeof *scene, LASTS_ROUND);
}

static void end_round(Context *cx)
{
    if (!switch_of(cx, SWITCH_RESET_ON_TURN))
        for (int link = fight_of(cx)->first; link; link = fighter(cx, link - 1)->next)
            renew_for_round(cx, fighter(cx, link - 1));
    if (muster_of(cx)->anyone_waits)
        count_lull(cx);
    if (muster_of(cx)->anyone_tires)
        tire(cx);
    if (cx->setup->regions[REGION_ONSETS].count > 0)
        state_forget(cx, onsets(cx), sizeof(Onset) * (size_t)cx->setup->fighter_count, LASTS_ROUND);
    rows_end_round(cx);
    for (int who = 0; muster_of(cx)->anyone_conjures && who < cx->setup->fighter_count; who++)
        wfrp_dispel_weapons(cx, who);
}

static void count_down(uint8_t *rounds)
{
    *rounds = (uint8_t)(*rounds - (*rounds > 0));
}

static void wear_off(FighterState *him)
{
    Passing *passing = &him->passing;
    uint8_t *counters[] = {&passing->stunned,
                           &passing->dazed,
                           &passing->slowed,
                           &passing->winded,
                           &passing->reeling,
                           &passing->limping,
                           &passing->numb_arm[MAIN_HAND],
                           &passing->numb_arm[OFF_HAND]};
    for (int i = 0; i < COUNT_OF(counters); i++)
        count_down(counters[i]);
    him->surprised = him->charging = false;
}

static StepEnd end_turn(Context *cx)
{
    int who = fight_of(cx)->actor - 1;
    FighterState *him = fighter(cx, who);
    if (is_troubled(him))
        wear_off(him);
    if (!him->delay) {
        him->actions = 0;
        him->attacked = him->has_cast = false;
    }
    count_down(&him->aimed);
    if (him->feinted && --him->feint_turns == 0)
        him->feinted = 0;
    int next = next_with_a_turn(cx, him->next);
    if (him->status != STANDING) {
        fight_of(cx)->actor = 0;
        wfrp_leave_order(cx, who);
    }
    if (next != NOBODY) {
        start_turn(cx, next);
        return STEP_ENDS_TURN;
    }
    end_round(cx);
    start_round(cx);
    return STEP_ENDS_ROUND;
}

/* wounds.bleeding */
static void bleed(Context *cx, int who)
{
    bool dies = roll_at_most(cx, ROLL_BLEEDING, who, D100, BLEEDS_TO_DEATH);
    tell(cx, EVENT_BLEEDING, who, NOBODY, .failed = !dies);
    if (dies)
        wfrp_die(cx, who);
}

static void open_turn(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    fight_of(cx)->opening = false;
    if (him->untreated.bleeding)
        bleed(cx, who);
    if (!in_play(him))
        return;
    if (warrior_of(cx, who)->may_regenerate)
        wfrp_regenerate(cx, who);
    if (him->passing.slowed)
        him->actions = (uint8_t)least(him->actions, HALF_ACTION);
    if (!can_act(him)) {
        const char *why = him->passing.stunned ? "stunned" : "dazed";
        tell(cx, EVENT_LOSES_TURN, who, NOBODY, .detail = him->surprised ? "surprised" : why);
    } else if (warrior_of(cx, who)->may_fear || him->terrified) {
        wfrp_face_fears(cx, who);
    }
}

static inline bool has_more_to_do(const FighterState *him)
{
    return him->actions > 0 && him->status == STANDING &&
           (!is_troubled(him) || (can_act(him) && !him->delay));
}

static inline bool is_held_up(const Context *cx)
{
    const FightState *fight = fight_of(cx);
    return fight->underway.verb || (fight->holders && wfrp_is_interrupted(cx));
}

/* False where a player answers with the held action of somebody else. */
OUT_OF_LINE static bool picks_own_action(Context *cx, int who, Choice *choice)
{
    if (fighter(cx, who)->terrified)
        *choice = wfrp_terrified_action(cx, who);
    else if (!ask_player(cx, (Question){.kind = ASK_ACTION, .who = who}, choice))
        wfrp_ordered_action(cx, who, choice);
    return choice->actor == who;
}

/*
 * With players, each action is a step, so that the fight waits between steps. Without, the step
 * runs on, as long as that does not put an attack's dice after another action's.
 */
static void take_actions(Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    const Habit *habit = wfrp_habits_now(cx, who);
    while (has_more_to_do(him)) {
        Choice choice;
        if (habit && habit->verb != NO_VERB && !is_troubled(him)) {
            wfrp_follow_habit(cx, who, *habit++, &choice);
        } else if (picks_own_action(cx, who, &choice)) {
            habit = NULL;
        } else {
            wfrp_take_delayed(cx, &choice);
            return;
        }
        fight_of(cx)->begun = true;
        wfrp_act(cx, &choice);
        bool rolled = choice.verb == VERB_FEINT || choice.verb == VERB_CAST;
        if (!him->actions || cx->players || (rolled && !him->attacked) || is_over(cx) ||
            is_held_up(cx))
            return;
    }
}

/* Whether he fell for want of a move. One who is only surprised flies on as he was. */
static bool has_stalled(Context *cx, int who)
{
    bool stalls = must_fly_on(cx, who) && !fighter(cx, who)->surprised;
    footing(cx, who)->has_flown = false;
    if (!stalls)
        return false;
    wfrp_set_aloft(cx, who, false);
    tell(cx, EVENT_STALLS, who, NOBODY);
    wfrp_fall(cx, who, YARDS_ALOFT);
    return true;
}

StepEnd wfrp_step(Context *cx)
{
    FightState *fight = fight_of(cx);
    if (is_over(cx))
        return STEP_ENDS_FIGHT;
    if (fight->underway.verb) {
        wfrp_go_on(cx);
    } else if (fight->unplaced || !fight->actor) {
        wfrp_roll_initiative(cx);
        if (!fight->unplaced && !fight->actor) {
            wfrp_turn_ring(cx);
            start_round(cx);
        }
        return STEP_GOES_ON;
    } else if (fight->holders && wfrp_is_interrupted(cx)) {
        wfrp_offer_moment(cx);
    } else if (fight->opening) {
        open_turn(cx, fight->actor - 1);
    } else {
        take_actions(cx, fight->actor - 1);
    }
    if (is_over(cx)) {
        fight->underway = (Underway){0};
        return STEP_ENDS_FIGHT;
    }
    if (is_held_up(cx) || fight->opening || has_more_to_do(fighter(cx, fight->actor - 1)))
        return STEP_GOES_ON;
    if (has_ground(cx) && has_stalled(cx, fight->actor - 1))
        return is_over(cx) ? STEP_ENDS_FIGHT : STEP_GOES_ON;
    return end_turn(cx);
}
