/*
 * Moving, running, charging, jumping, fleeing, forcing an enemy back, and riding. One who leaves an
 * enemy's side, other than by disengaging, first gives that enemy a free attack.
 */
#include "engine/story.h"
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

enum { YARDS_A_TEST = 3, PASSED = -1 };

/* jump: an Ag test for each 3 yards, and a failure is a fall of what is left. */
static void jump_down(Context *cx, int who, int yards)
{
    for (; yards > 0; yards -= YARDS_A_TEST) {
        if (!wfrp_test(cx, who, ROLL_JUMP, AG)) {
            wfrp_fall(cx, who, yards);
            return;
        }
    }
}

/* `how` is followed by his square, where he has one. */
static void tell_step(Context *cx, int who, const char *how, const char *with_no_square)
{
    if (!is_told(cx))
        return;
    if (!has_map(cx)) {
        tell(cx, EVENT_ENDS_MOVE, who, NOBODY, .detail = with_no_square);
        return;
    }
    SquareName name = wfrp_name_of_square(map_of(cx), square_of(cx, who));
    tell(cx, EVENT_STEPS, who, NOBODY, .item = how, .detail = name.text);
}

static int degrees_of_failure(int face, const void *about)
{
    int needed = *(const int *)about;
    return face <= needed ? PASSED : wfrp_degrees_between(face, needed);
}

/* jump: a failed S test costs a yard for each degree. Fortune is offered only if that tells. */
static int yards_lost(Context *cx, int who, int spare)
{
    Query test = {who, test_of(S), &WFRP_IN_PLAY};
    const Borne *settled = wfrp_settled(cx, test);
    if (settled) {
        tell(cx, EVENT_TEST, who, NOBODY, .failed = !settles_well(settled), .item = "S");
        return settles_well(settled) ? 0 : INT8_MAX;
    }
    int needed = with_adds(cx, test, tested(cx, who, S, test.on));
    needed += gm_modifier(cx, who, &fighter(cx, who)->modifier, 1);
    for (bool again = false;; again = true) {
        int lost = roll_for(cx, (Roll){ROLL_JUMP, who, D100, .test = AT_MOST, .needed = needed,
                                       .read = degrees_of_failure, .about = &needed});
        tell(cx, EVENT_LEAPS, who, NOBODY, .failed = lost != PASSED, .value = most(0, lost));
        if (again || !rolls_again(cx, test, ROLL_JUMP, needed, lost <= spare))
            return most(0, lost);
    }
}

/* However badly he leaps, he clears a yard. */
static void jump(Context *cx, const Choice *choice, const Way *way)
{
    int who = choice->actor;
    bool has_run_up = false;
    int width = ground_of(cx)->width_of_leap(cx, choice, &has_run_up);
    int spare = wfrp_yards_to_spare(cx, choice);
    int cleared = width ? most(1, width + spare - yards_lost(cx, who, spare)) : 0;
    if (cleared >= width) {
        int drop = wfrp_go(cx, who, way);
        if (drop > 1)
            jump_down(cx, who, drop);
        return;
    }
    footing(cx, who)->cover = NO_COVER;
    int drop = ground_of(cx)->fall_short(cx, who, way, cleared);
    tell_step(cx, who, "ends short, at", "ends short");
    if (drop > 1)
        wfrp_fall(cx, who, drop);
}

static bool is_provoked(const Context *cx, const Way *way, int enemy)
{
    const FighterState *him = fighter(cx, enemy);
    if (!can_act(him) || him->unaware || him->frightened || is_grappling(him) || him->entangled ||
        him->stance == DEFENSIVE_STANCE)
        return false;
    return !way || way->aloft != footing(cx, enemy)->aloft ||
           (!way->stays && !ground_of(cx)->keeps_beside(cx, way, enemy));
}

/* The next enemy, in listed order, whose side he leaves and who can strike. To flee has no `way`.
 */
static int next_provoked(const Context *cx, int who, const Way *way, int after)
{
    if (!has_ground(cx)) {
        EACH_ENEMY (enemy, side_of(cx, who))
            if (enemy >= after && is_provoked(cx, NULL, enemy))
                return enemy;
        return NOBODY;
    }
    int found[MOST_FOES];
    int count = wfrp_next_to(cx, who, foes_of(cx, who), found);
    int next = MAX_FIGHTERS;
    for (int i = 0; i < count; i++)
        if (found[i] >= after && is_provoked(cx, way, found[i]))
            next = least(next, found[i]);
    return next == MAX_FIGHTERS ? NOBODY : next;
}

static void arrive(Context *cx, const Choice *choice, const Way *way)
{
    int who = choice->actor;
    if (choice->verb == VERB_JUMP) {
        jump(cx, choice, way);
        return;
    }
    (void)wfrp_go(cx, who, way);
    if (choice->verb != VERB_CHARGE || !in_play(fighter(cx, target_of(choice))))
        return;
    int item = wfrp_item_for(cx, choice);
    wfrp_attack(cx,
                &(Attack){who, target_of(choice), item == NO_ITEM ? wfrp_melee_item(cx, who) : item,
                          VERB_CHARGE, choice->flags});
}

static bool gives_free_attack(Context *cx, int who, const Way *way)
{
    Underway *action = &fight_of(cx)->underway;
    int enemy = next_provoked(cx, who, way, action->provoked);
    if (enemy == NOBODY) {
        *action = (Underway){0};
        return false;
    }
    action->provoked = (uint8_t)(enemy + 1);
    wfrp_attack(cx, &(Attack){enemy, who, wfrp_melee_item(cx, enemy), NO_VERB});
    return true;
}

static void get_away(Context *cx, int who)
{
    if (fighter(cx, who)->prone) {
        tell_step(cx, who, "is stopped at", "is stopped");
        return;
    }
    tell(cx, EVENT_ENDS_MOVE, who, NOBODY, .detail = "gets away");
    wfrp_take_out(cx, who, FLED);
}

/* The action's `x` and `y` are his square, or in the mind its `x` is the yards that he set out on.
 */
void wfrp_go_on_moving(Context *cx)
{
    Choice choice = wfrp_choice_underway(cx);
    Underway *action = &fight_of(cx)->underway;
    int who = choice.actor;
    if (choice.verb == VERB_FLEE) {
        if (!gives_free_attack(cx, who, NULL))
            get_away(cx, who);
        return;
    }
    choice.x = has_map(cx) ? action->x : 0;
    choice.y = action->y;
    choice.amount = (int16_t)(has_map(cx) ? 0 : action->x);
    Way way;
    bool has_way = wfrp_find_way(cx, &choice, &way) == LEGAL;
    if (has_way && gives_free_attack(cx, who, &way))
        return;
    *action = (Underway){0};
    if (has_way && !fighter(cx, who)->prone &&
        (way.stays || ground_of(cx)->is_still_open(cx, &choice, &way)))
        arrive(cx, &choice, &way);
    else
        tell_step(cx, who, "is stopped at", "is stopped");
}

/* flee */
void wfrp_flee(Context *cx, const Choice *choice)
{
    tell(cx, EVENT_ACTS, choice->actor, NOBODY, .detail = "flees the fight");
    if (next_provoked(cx, choice->actor, NULL, 0) == NOBODY)
        wfrp_take_out(cx, choice->actor, FLED);
    else
        wfrp_begin_series(cx, choice, 1);
}

static void tell_move(Context *cx, const Choice *choice, const Way *way)
{
    static const char *const deeds[VERBS] = {[VERB_MOVE] = "moves",
                                             [VERB_RUN] = "runs",
                                             [VERB_DISENGAGE] = "disengages",
                                             [VERB_JUMP] = "jumps",
                                             [VERB_CHARGE] = "rushes"};
    int who = choice->actor;
    const char *deed = deeds[choice->verb];
    if (choice->verb != VERB_DISENGAGE && (way->aloft || footing(cx, who)->aloft))
        deed = choice->verb == VERB_CHARGE ? "swoops" : "flies";
    if (way->square == NOWHERE) {
        tell(cx, EVENT_GOES, who, NOBODY, .item = deed,
             .detail = wfrp_way_in_words(cx, cx->story->arena, who, way));
        return;
    }
    SquareName name = wfrp_name_of_square(map_of(cx), way->square);
    tell(cx, EVENT_MOVES, who, NOBODY, .item = deed, .detail = name.text);
}

void wfrp_set_off(Context *cx, const Choice *choice)
{
    /* A limited row on M is spent now. */
    int mount = fighter(cx, choice->actor)->mount - 1;
    (void)characteristic_on(cx, mount == NOBODY ? choice->actor : mount, MOVEMENT, &WFRP_IN_PLAY,
                            SILENTLY);
    int who = choice->actor;
    if (is_jump_down(choice)) {
        tell(cx, EVENT_JUMPS_DOWN, who, NOBODY, .value = choice->amount);
        jump_down(cx, who, choice->amount);
        return;
    }
    Way way;
    if (wfrp_find_way(cx, choice, &way) != LEGAL)
        return;
    if (is_told(cx))
        tell_move(cx, choice, &way);
    if (choice->verb == VERB_RUN)
        fighter(cx, who)->stance = RUNNING;
    if (choice->verb == VERB_DISENGAGE || next_provoked(cx, who, &way, 0) == NOBODY) {
        arrive(cx, choice, &way);
        return;
    }
    wfrp_begin_series(cx, choice, 1);
    Underway *action = &fight_of(cx)->underway;
    if (has_map(cx)) {
        action->x = (uint8_t)column_of(map_of(cx), way.square);
        action->y = (uint8_t)row_of(map_of(cx), way.square);
    } else {
        action->x = (uint8_t)(choice->verb == VERB_JUMP ? choice->amount : way.yards);
    }
}

/* maneuver: it gives no free attacks, and may put him over an edge. */
void wfrp_maneuver(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    int whom = target_of(choice);
    int from = square_of(cx, whom);
    Way way;
    if (wfrp_find_way(cx, choice, &way) != LEGAL)
        return;
    const char *where = is_told(cx) ? wfrp_way_in_words(cx, cx->story->arena, whom, &way) : NULL;
    SquareName name = wfrp_square_name(most(1, choice->x), choice->y);
    tell(cx, EVENT_MANEUVERS, who, whom, .item = where, .detail = choice->x ? name.text : NULL);
    bool won = wfrp_opposed(cx, who, whom, WS, ROLL_MANEUVER);
    tell(cx, EVENT_MANEUVER, who, whom, .failed = !won, .item = where,
         .detail = choice->x ? name.text : NULL);
    if (!won)
        return;
    int drop = wfrp_go(cx, whom, &way);
    wfrp_settle_grapples(cx);
    if (drop > 1)
        wfrp_fall(cx, whom, drop);
    if (choice->flags & FOLLOWING && ground_of(cx)->follow(cx, who, whom, from)) {
        footing(cx, who)->cover = NO_COVER;
        tell_step(cx, who, "follows to", "follows");
    }
}

/* mount: the two are one figure, where the rider is. */
void wfrp_mount(Context *cx, int who, int mount)
{
    wfrp_stop_holding(cx, mount);
    fighter(cx, who)->mount = (uint8_t)(mount + 1);
    fighter(cx, mount)->ridden = true;
    if (has_ground(cx))
        wfrp_leave_ground(cx, mount);
    wfrp_settle_grapples(cx);
    wfrp_count_heads(cx);
    tell(cx, EVENT_MOUNTS, who, mount, .detail = "mounts");
}

Bar wfrp_dismount_bar(const Context *cx, int who)
{
    if (!fighter(cx, who)->mount)
        return BAR_NOT_MOUNTED;
    if (!has_ground(cx))
        return LEGAL;
    if (footing(cx, who)->aloft)
        return BAR_ALOFT;
    return !has_map(cx) || wfrp_room_beside(cx, who) != NOWHERE ? LEGAL : BAR_NO_ROOM;
}

void wfrp_dismount(Context *cx, int who)
{
    int mount = fighter(cx, who)->mount - 1;
    fighter(cx, who)->mount = 0;
    fighter(cx, mount)->ridden = false;
    if (has_ground(cx))
        ground_of(cx)->put_beside(cx, mount, who);
    wfrp_count_heads(cx);
    tell(cx, EVENT_MOUNTS, who, mount, .detail = "gets off");
}
