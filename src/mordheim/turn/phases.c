/*
 * turn.sequence on a table: rout test, recovery, movement and shooting before the melee, and the
 * tests for being all alone after it. A step is one fighter's deed.
 */
#include "engine/story.h"
#include "mordheim/above.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/orders/orders.h"
#include "mordheim/turn/turn.h"

enum { RUNNING_BARRED_WITHIN = 8 * ONE_INCH };

static int roll_between_two(Context *cx)
{
    bool first = roll_at_most(cx, ROLL_FIRST_TURN, NOBODY, D6, 3);
    remark(cx, "for %s", cx->setup->sides[0].name);
    return !first;
}

/* A die with a face for each side in play, in listed order. */
static int roll_among_all(Context *cx)
{
    SideSet in_play = mh_sides_in_play(cx);
    int sides[MAX_SIDES] = {0};
    int count = 0;
    for (int side = 0; side < cx->setup->side_count; side++)
        if (side_is_in(in_play, side))
            sides[count++] = side;
    return sides[roll_face(cx, ROLL_FIRST_TURN, NOBODY, count) - 1];
}

static void roll_for_first_turn(Context *cx)
{
    int side = cx->setup->side_count == 2 ? roll_between_two(cx) : roll_among_all(cx);
    mh_fight(cx)->side = (uint8_t)side;
    mh_seat_teams(cx, side);
    tell(cx, EVENT_FIRST_TURN, NOBODY, NOBODY, .item = mh_active_side(cx)->name);
}

static void before_the_battle(Context *cx)
{
    const Muster *muster = mh_muster(cx);
    if (muster->first_side == NOBODY)
        roll_for_first_turn(cx);
    else
        mh_fight(cx)->side = (uint8_t)muster->first_side;
    if (muster->has_summoned)
        mh_summon(cx);
    mh_enter(cx, PHASE_ROUT);
}

/* Where the others play on, the rest of its turn passes with no combat fought. */
static void rout(const Context *cx)
{
    mh_warband(cx, mh_fight(cx)->side)->routed = true;
    if (mh_check_end(cx))
        return;
    tell(cx, EVENT_WARBAND_LEAVES, NOBODY, NOBODY, .item = mh_active_side(cx)->name);
    mh_withdraw_routed(cx);
    mh_begin_melee(cx);
}

static void begin_turn(Context *cx)
{
    mh_pass_over_sides_gone(cx);
    int side = mh_fight(cx)->side;
    tell(cx, EVENT_TURN, NOBODY, NOBODY, .item = mh_active_side(cx)->name);
    state_forget(cx, mh_model(cx, 0), sizeof(Model) * (size_t)mh_muster(cx)->count, LASTS_TURN);
    if (mh_rules(cx)->misfires)
        mh_put_away_spoilt_pistols(cx);
    mh_note_lull(cx);
    if (mh_is_shaken(cx, side) && mh_takes_rout_test(cx, side) && mh_fails_rout_test(cx, side)) {
        rout(cx);
        return;
    }
    if (mh_muster(cx)->has_upkeep)
        mh_keep_up(cx);
    mh_enter(cx, PHASE_RECOVERY);
}

/* The next fighter of the side whose turn it is, and then NOBODY. */
static int take_next(const Context *cx)
{
    FightState *fight = mh_fight(cx);
    const Side *side = mh_active_side(cx);
    return fight->next < side->count ? side->first + fight->next++ : NOBODY;
}

static void recovery(Context *cx)
{
    for (int who = take_next(cx); who != NOBODY; who = take_next(cx)) {
        mh_recover(cx, who);
        mh_reload(cx, who);
        if (mh_model(cx, who)->fleeing && mh_is_standing(cx, who)) {
            mh_rally(cx, who);
            mh_check_end(cx);
            return;
        }
    }
    mh_enter(cx, PHASE_STUPIDITY);
}

/* move.run. With real miniatures, the players see to this. */
static bool is_threatened(const Context *cx, int who)
{
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (mh_within(mh_at(cx, who), mh_at(cx, enemy), RUNNING_BARRED_WITHIN) &&
            mh_is_able(cx, enemy) && !mh_model(cx, enemy)->hidden)
            return true;
    return false;
}

static void allot_move(Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    Model *model = mh_model(cx, who);
    const Occasion moving = {NOBODY, who, .spends = true};
    int move = warrior->move_dice ? mh_movement(cx, who)
                                  : mh_movement_from(cx, who, mh_printed(cx, who, STAT_M), &moving);
    if (warrior->move_dice && mh_is_able(cx, who) && !mh_is_held(cx, who)) {
        move = mh_movement_from(
            cx, who, roll_for(cx, (Roll){ROLL_MOVE, who, D6, warrior->move_dice}), &moving);
        tell(cx, EVENT_MOVE_ROLLED, who, NOBODY, .value = move);
    }
    model->move =
        (int16_t)(mh_fighter(cx, who)->stood_up || mh_has(cx, who, HALF_MOVE) ? move / 2 : move);
    model->threatened = mh_table(cx) && is_threatened(cx, who);
}

/* Straight on is away from where his side deploys, as models have no facing. */
static void shamble(Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    bool shambles = roll_at_most(cx, ROLL_SHAMBLE, who, D6, 3);
    if (shambles && mh_table(cx)) {
        Crowd crowd = mh_crowd_for(cx, who, false);
        Heading ahead = mh_ahead_of(cx, who);
        mh_move_model(cx, who,
                      mh_stop_straight(mh_table(cx), &crowd, model->at, model->at.x + ahead.x,
                                       model->at.y + ahead.y, model->move / 2));
    }
    tell(cx, EVENT_SHAMBLES, who, NOBODY, .failed = !shambles,
         .detail = mh_table(cx) ? arena_format(cx->story->arena, ", to %s",
                                               mh_point_text(cx->story->arena, model->at))
                                : "");
    model->moved = shambles ? MOVED_SHAMBLED : MOVED_NOT;
    model->move_over = true;
    mh_reveal_hidden(cx, who);
}

static void compulsory_moves(Context *cx)
{
    EACH_OF (who, mh_active_side(cx)) {
        if (mh_is_out(cx, who))
            continue;
        allot_move(cx, who);
        if (mh_has(cx, who, HELD_FAST))
            mh_model(cx, who)->move_over = true;
        else if (mh_fighter(cx, who)->stupid && !mh_is_engaged(cx, who) &&
                 !mh_model(cx, who)->clinging)
            shamble(cx, who);
    }
    mh_enter(cx, mh_muster(cx)->has_whims ? PHASE_WHIMS : PHASE_MOVEMENT);
}

static void whims(Context *cx)
{
    int who = take_next(cx);
    if (who == NOBODY) {
        mh_enter(cx, PHASE_MOVEMENT);
        return;
    }
    mh_follow_whim(cx, who);
    mh_check_end(cx);
}

/* Puts the phase to the side's player. False leaves it to the orders. */
static bool ask_side(Context *cx, int kind, Choice *choice)
{
    if (!cx->players)
        return false;
    const Side *side = mh_active_side(cx);
    int first = NOBODY;
    int best = 0;
    EACH_OF (who, side) {
        bool can_act = kind == QUESTION_MOVE
                           ? mh_may_move(cx, who, NULL) || mh_may_escape(cx, who, NULL)
                           : mh_may_shoot(cx, who);
        int claim = !mh_is_out(cx, who) + can_act +
                    (can_act && kind == QUESTION_MOVE && mh_model(cx, who)->moved == MOVED_NOT);
        if (claim > best) {
            first = who;
            best = claim;
        }
    }
    return first != NOBODY &&
           ask_player(cx, (Question){.kind = kind, .who = first, .whole_side = true}, choice);
}

/* The cursor goes through the side twice: for the charges, and then for the other moves. */
static bool move_by_orders(const Context *cx, Move *move)
{
    FightState *fight = mh_fight(cx);
    const Side *side = mh_active_side(cx);
    if (mh_is_physical(cx))
        return false;
    while (fight->next < side->count)
        if (mh_ordered_charge(cx, side->first + fight->next++, move))
            return true;
    if (!fight->charges_over && side_is_in(mh_muster(cx)->may_be_frenzied, fight->side) &&
        mh_find_forced_charge(cx, move))
        return true;
    for (; fight->next < 2 * side->count; fight->next++)
        if (mh_ordered_move(cx, side->first + fight->next - side->count, move))
            return true;
    return false;
}

static void movement(Context *cx)
{
    /* After `next`, the cursor says that only the charges of the frenzied are left to make. */
    enum { ONLY_FORCED_CHARGES = UINT16_MAX };
    Choice choice = {.verb = VERB_NEXT};
    Move move;
    bool asked = mh_fight(cx)->next == ONLY_FORCED_CHARGES || ask_side(cx, QUESTION_MOVE, &choice);
    if (mh_fight(cx)->phase != PHASE_MOVEMENT)
        return;
    if (asked && choice.verb == VERB_ROUT) {
        tell(cx, EVENT_GIVES_UP, NOBODY, NOBODY, .item = mh_active_side(cx)->name);
        rout(cx);
        return;
    }
    if (asked && mh_is_deed(choice.verb)) {
        mh_do_deed(cx, &choice);
        return;
    }
    bool moves = false;
    if (!asked)
        moves = move_by_orders(cx, &move);
    else if (choice.verb != VERB_NEXT)
        moves = mh_plan_move(cx, &choice, &move, NULL);
    else
        moves = mh_find_forced_charge(cx, &move);
    if (!moves) {
        if (mh_muster(cx)->has_upkeep)
            mh_end_spells_at_shooting(cx);
        mh_enter(cx, PHASE_SHOOTING);
        return;
    }
    if (asked && choice.verb == VERB_NEXT)
        mh_fight(cx)->next = ONLY_FORCED_CHARGES;
    mh_make_move(cx, &move);
    if (mh_is_out(cx, move.who))
        mh_check_end(cx);
}

static bool shot_by_orders(const Context *cx, Choice *choice)
{
    for (int who = take_next(cx); who != NOBODY; who = take_next(cx))
        if (mh_is_physical(cx)
                ? mh_ordered_cast(cx, who, choice) > 0
                : mh_ordered_shot(cx, who, choice) ||
                      (mh_muster(cx)->has_whims && mh_ordered_taunt(cx, who, choice)))
            return true;
    return false;
}

static void shooting(Context *cx)
{
    if (mh_flees_from_charger(cx)) {
        mh_check_end(cx);
        return;
    }
    Choice choice;
    bool shoots = ask_side(cx, QUESTION_SHOOT, &choice) ? choice.verb != VERB_NEXT
                                                        : shot_by_orders(cx, &choice);
    if (mh_fight(cx)->phase != PHASE_SHOOTING)
        return;
    if (!shoots) {
        mh_begin_melee(cx);
        return;
    }
    Move fall;
    if (mh_is_deed(choice.verb))
        mh_do_deed(cx, &choice);
    else if (choice.verb != VERB_FALL)
        mh_shoot_or_cast(cx, &choice);
    else if (mh_plan_move(cx, &choice, &fall, NULL))
        mh_make_move(cx, &fall);
    mh_check_end(cx);
}

static void point_blank_shots(Context *cx)
{
    FightState *fight = mh_fight(cx);
    while (fight->next < mh_muster(cx)->count) {
        int who = fight->next++;
        if (mh_has_point_blank_shot(cx, who)) {
            mh_shoot_point_blank(cx, who);
            mh_check_end(cx);
            return;
        }
    }
    mh_enter(cx, PHASE_STRIKE_ORDER);
}

static StepEnd all_alone(Context *cx)
{
    for (int who = take_next(cx); who != NOBODY; who = take_next(cx))
        if (mh_may_be_alone(cx, who)) {
            mh_test_alone(cx, who);
            mh_check_end(cx);
            return STEP_GOES_ON;
        }
    return mh_end_round(cx);
}

StepEnd mh_table_step(Context *cx)
{
    static void (*const STEPS[PHASES])(Context *) = {[PHASE_FIRST_TURN] = before_the_battle,
                                                     [PHASE_ROUT] = begin_turn,
                                                     [PHASE_RECOVERY] = recovery,
                                                     [PHASE_COMPULSORY] = compulsory_moves,
                                                     [PHASE_WHIMS] = whims,
                                                     [PHASE_MOVEMENT] = movement,
                                                     [PHASE_SHOOTING] = shooting,
                                                     [PHASE_POINT_BLANK] = point_blank_shots};
    if (mh_fight(cx)->phase == PHASE_ALONE)
        return all_alone(cx);
    STEPS[mh_fight(cx)->phase](cx);
    return STEP_GOES_ON;
}
