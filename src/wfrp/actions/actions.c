/* What each action costs, and carrying it out. legal.c has already allowed it. */
#include "wfrp/actions/actions.h"
#include "wfrp/above.h"
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

const VerbKind wfrp_verbs[VERBS] = {
    [NO_VERB] = {NULL},
    [VERB_ATTACK] = {"attack", "standard attack", HALF_ACTION, "TARGET [with WEAPON]"},
    [VERB_SWIFT_ATTACK] = {"swift attack", "swift attack", FULL_ACTION, "TARGET[, TARGET]"},
    [VERB_ALL_OUT_ATTACK] = {"all out attack", "all out attack", FULL_ACTION, "TARGET"},
    [VERB_GUARDED_ATTACK] = {"guarded attack", "guarded attack", FULL_ACTION, "TARGET"},
    [VERB_CHARGE] = {"charge", "charge attack", FULL_ACTION, "TARGET"},
    [VERB_CAST] = {"cast", "cast", HALF_ACTION, "SPELL at TARGET [channelled] [with N dice]"},
    [VERB_AIM] = {"aim", "aim", HALF_ACTION, ""},
    [VERB_FEINT] = {"feint", "feint", HALF_ACTION, "TARGET"},
    [VERB_MANEUVER] = {"maneuver", "maneuver", HALF_ACTION, "TARGET [to SQUARE|NAME] [and follow]"},
    [VERB_PARRYING_STANCE] = {"parrying stance", "parrying stance", HALF_ACTION, ""},
    [VERB_DEFENSIVE_STANCE] = {"defensive stance", "defensive stance", FULL_ACTION, ""},
    [VERB_MOVE] = {"move", "move", HALF_ACTION, "SQUARE|[YARDS] to NAME|[YARDS] away|up|down"},
    [VERB_RUN] = {"run", "run", FULL_ACTION, "SQUARE|to NAME|away"},
    [VERB_DISENGAGE] = {"disengage", "disengage", FULL_ACTION, "SQUARE|to NAME|away"},
    [VERB_JUMP] = {"jump", "jump", FULL_ACTION, "SQUARE|down YARDS|across YARDS [to NAME]"},
    [VERB_READY] = {"ready", "ready", HALF_ACTION, "ITEM [in off hand]"},
    [VERB_RELOAD] = {"reload", "reload", HALF_ACTION, ""},
    [VERB_STAND] = {"stand", "stand", HALF_ACTION, ""},
    [VERB_MOUNT] = {"mount", "mount", HALF_ACTION, "NAME"},
    [VERB_DISMOUNT] = {"dismount", "mount", HALF_ACTION, ""},
    [VERB_USE] = {"use", "use", FREE_ACTION, "SKILL [on NAME] [+10] [half|full|free]"},
    [VERB_FRENZY] = {"frenzy", "frenzy", FULL_ACTION, ""},
    [VERB_DRINK] = {"drink", "drink", FULL_ACTION, ""},
    [VERB_SQUEEZE] = {"squeeze", "grapple", FULL_ACTION, ""},
    [VERB_BREAK_FREE] = {"break free", "grapple", FULL_ACTION, ""},
    [VERB_RELEASE] = {"release", "grapple", FREE_ACTION, ""},
    [VERB_SURRENDER] = {"surrender", "surrender", FREE_ACTION, ""},
    [VERB_DELAY] = {"delay", "delay", HALF_ACTION, "[until engaged|NAME acts|NAME is adjacent]"},
    [VERB_FLEE] = {"flee", "flee", FULL_ACTION, ""},
    [VERB_FORTUNE] = {"fortune", "fortune", FREE_ACTION,
                      "reroll|parry|dodge|half action|initiative"},
    [VERB_END] = {"end", "turn.actions", FREE_ACTION, ""},
    [VERB_PARRY] = {"parry", "defence.parry", FREE_ACTION, ""},
    [VERB_DODGE] = {"dodge", "defence.dodge", FREE_ACTION, ""},
    [VERB_NO] = {"no", "turn.actions", FREE_ACTION, ""},
};

/* A reload, or a spell of more than a full action, takes what he has and runs over. */
OUT_OF_LINE static int varying_cost(const Context *cx, const Choice *choice)
{
    const Warrior *warrior = warrior_of(cx, choice->actor);
    const FighterState *him = fighter(cx, choice->actor);
    switch (choice->verb) {
    case VERB_CAST: {
        int time = wfrp_casting_time(cx, choice);
        int done = him->casting == choice->option ? him->casting_done : 0;
        return time > FULL_ACTION || done ? least(most(1, time - done), him->actions) : time;
    }
    case VERB_RELOAD:
        return least(
            him->reload[warrior->items[most(0, wfrp_item_to_reload(cx, choice->actor))].slot],
            him->actions);
    case VERB_READY:
        return has_trait(cx, choice->actor, QUICK_DRAW) && !fight_of(cx)->drew && !him->delay
                   ? FREE_ACTION
                   : HALF_ACTION;
    case VERB_JUMP:
        return has_trait(cx, choice->actor, QUICK_JUMP) ? HALF_ACTION : FULL_ACTION;
    case VERB_USE:
        return choice->z ? choice->z - 1 : skill_of(cx, choice->option - 1)->halves;
    default:
        return wfrp_verbs[choice->verb].halves;
    }
}

int wfrp_cost(const Context *cx, const Choice *choice)
{
    bool is_fixed = is_attack(choice->verb) || choice->verb == VERB_AIM;
    return is_fixed ? wfrp_verbs[choice->verb].halves : varying_cost(cx, choice);
}

/* An aim is for his very next action, and a spell that he has begun allows no other. */
static void break_concentration(Context *cx, const Choice *choice)
{
    FighterState *him = fighter(cx, choice->actor);
    bool standard_only = switch_of(cx, SWITCH_AIM_STANDARD_ONLY);
    if (choice->verb != VERB_ATTACK && (standard_only || !is_attack(choice->verb)))
        him->aimed = 0;
    if (choice->verb != VERB_ATTACK && standard_only)
        him->feinted = him->feint_turns = 0;
    if (choice->verb != VERB_CAST || choice->option != him->casting)
        him->casting = him->casting_done = 0;
}

IN_LINE static void attack_once(Context *cx, const Choice *choice, int whom)
{
    wfrp_attack(
        cx, &(Attack){choice->actor, whom, wfrp_item_for(cx, choice), choice->verb, choice->flags});
}

/* A target list shorter than the blows or missiles ends on its last name. */
void wfrp_begin_series(Context *cx, const Choice *choice, int count)
{
    Underway *action = &fight_of(cx)->underway;
    *action = (Underway){choice->flags, (uint8_t)choice->verb, (uint8_t)(choice->actor + 1),
                         (uint8_t)choice->option, (uint8_t)count};
    action->targets[0] = (uint8_t)choice->target;
    for (int i = 1; i < least(count, MAX_ATTACKS) && !(choice->flags & BY_ORDERS); i++)
        action->targets[i] =
            i <= choice->further_count ? choice->further[i - 1] : action->targets[i - 1];
}

static bool has_any_target(const Context *cx, const Choice *choice)
{
    EACH_ENEMY (enemy, side_of(cx, choice->actor))
        if (in_play(fighter(cx, enemy)) && wfrp_target_bar(cx, choice, enemy) == LEGAL)
            return true;
    return false;
}

/* He picks again where the one that he named has fallen since. */
static int next_target(Context *cx, const Choice *choice)
{
    int named = target_of(choice);
    if (named != NOBODY && in_play(fighter(cx, named)) &&
        wfrp_target_bar(cx, choice, named) == LEGAL)
        return named;
    Choice answer;
    if (!(choice->flags & BY_ORDERS) && has_any_target(cx, choice) &&
        ask_player(
            cx,
            (Question){ASK_TARGET, choice->actor,
                       .has_order = warrior_of(cx, choice->actor)->orders.has_standing_answers},
            &answer))
        return target_of(&answer);
    return wfrp_ordered_target(cx, choice);
}

Choice wfrp_choice_underway(const Context *cx)
{
    const Underway *action = &fight_of(cx)->underway;
    Choice choice = choice_of(action->verb, action->doer - 1, action->targets[0] - 1);
    choice.option = action->option;
    choice.flags = action->manner;
    return choice;
}

void wfrp_strike_next(Context *cx, const Choice *choice, int whom)
{
    Underway *action = &fight_of(cx)->underway;
    memmove(action->targets, action->targets + 1, MAX_ATTACKS);
    if (whom == NOBODY || action->left <= 1)
        *action = (Underway){0};
    else
        action->left--;
    if (whom == NOBODY)
        return;
    if (choice->verb == VERB_CAST)
        wfrp_spell_strikes(cx, choice->actor, whom, choice->option);
    else
        attack_once(cx, choice, whom);
}

void wfrp_go_on(Context *cx)
{
    Choice choice = wfrp_choice_underway(cx);
    const FighterState *him = fighter(cx, choice.actor);
    /* A spell's missiles are on their way, whatever a Curse has done to him since. */
    if (choice.verb == VERB_CAST ? !in_play(him) : !can_act(him))
        fight_of(cx)->underway = (Underway){0};
    else if (is_a_move(choice.verb))
        wfrp_go_on_moving(cx);
    else
        wfrp_strike_next(cx, &choice, next_target(cx, &choice));
}

int wfrp_attacks(const Context *cx, const Choice *choice, bool spends)
{
    if (!rows_bear_on(cx, (Query){choice->actor, stat_of(ATTACKS)}))
        return printed(cx, choice->actor, ATTACKS);
    Occasion on = wfrp_occasion_chosen(cx, choice, spends);
    return characteristic_on(cx, choice->actor, ATTACKS, &on, SILENTLY);
}

static inline int blows_in(const Context *cx, const Choice *choice, bool spends)
{
    bool all = choice->verb == VERB_SWIFT_ATTACK ||
               (choice->verb == VERB_GUARDED_ATTACK && switch_of(cx, SWITCH_GUARDED_ALL));
    return all ? wfrp_attacks(cx, choice, spends) - (choice->flags & KEEPING_A_PARRY ? 1 : 0) : 1;
}

static void make_attacks(Context *cx, const Choice *choice, FighterState *him)
{
    int count = 1;
    him->attacked = true;
    if (choice->verb == VERB_ALL_OUT_ATTACK)
        him->stance = ALL_OUT_STANCE;
    if (choice->verb == VERB_GUARDED_ATTACK)
        him->stance = GUARDED_STANCE;
    if (choice->verb != VERB_ATTACK)
        count = blows_in(cx, choice, true);
    if (choice->flags & KEEPING_A_PARRY)
        him->parrying_stance = true;
    if (choice->verb == VERB_CHARGE && has_ground(cx)) {
        wfrp_set_off(cx, choice);
    } else if (count == 1) {
        attack_once(cx, choice, target_of(choice));
    } else {
        wfrp_begin_series(cx, choice, count);
        wfrp_strike_next(cx, choice, target_of(choice));
    }
}

int wfrp_attack_count(const Context *cx, const Choice *choice)
{
    return blows_in(cx, choice, false);
}

/* fortune: a higher initiative counts from the next round. */
static void buy_with_fortune(Context *cx, int who, FortuneUse use)
{
    FighterState *him = fighter(cx, who);
    wfrp_spend_fortune(cx, who, use == FOR_INITIATIVE ? "initiative" : "an extra half action");
    if (use == FOR_HALF_ACTION) {
        him->actions = (uint8_t)least(him->actions + 1, FULL_ACTION + MAX_POINTS);
        return;
    }
    int total = starting_from(cx, him->initiative, "initiative");
    total += roll_face(cx, ROLL_INITIATIVE, who, D10);
    him->initiative = (uint8_t)least(total, UINT8_MAX);
    fight_of(cx)->misordered = wfrp_is_misordered(cx);
    tell(cx, EVENT_INITIATIVE, who, NOBODY, .value = him->initiative);
}

/* The actions that change only himself. Gives what he is seen to do. */
static const char *change_posture(FighterState *him, Verb verb)
{
    switch (verb) {
    case VERB_AIM:
        him->aimed = him->delay ? 1 : 2;
        return "aims";
    case VERB_PARRYING_STANCE:
        him->parrying_stance = true;
        return "takes a parrying stance";
    case VERB_DEFENSIVE_STANCE:
        him->stance = DEFENSIVE_STANCE;
        return "takes a defensive stance";
    case VERB_STAND:
        him->prone = false;
        return "stands up";
    default:
        him->frenzied = true;
        return "works up a frenzy";
    }
}

static void surrender(Context *cx, int who)
{
    tell(cx, EVENT_SURRENDERS, who, NOBODY);
    wfrp_take_out(cx, who, SURRENDERED);
}

static void mount_or_dismount(Context *cx, const Choice *choice)
{
    if (fighter(cx, choice->actor)->mount)
        wfrp_dismount(cx, choice->actor);
    else
        wfrp_mount(cx, choice->actor, target_of(choice));
}

static void take_posture(Context *cx, const Choice *choice)
{
    const char *deed = change_posture(fighter(cx, choice->actor), choice->verb);
    tell(cx, EVENT_ACTS, choice->actor, NOBODY, .detail = deed);
}

OUT_OF_LINE static void carry_out(Context *cx, const Choice *choice, int cost)
{
    int who = choice->actor;
    switch (choice->verb) {
    case VERB_CAST:
        wfrp_cast(cx, choice, cost);
        break;
    case VERB_FEINT:
        wfrp_feint(cx, who, target_of(choice));
        break;
    case VERB_MANEUVER:
        wfrp_maneuver(cx, choice);
        break;
    case VERB_MOVE:
    case VERB_RUN:
    case VERB_DISENGAGE:
    case VERB_JUMP:
        wfrp_set_off(cx, choice);
        break;
    case VERB_READY:
        fight_of(cx)->drew = fight_of(cx)->drew || cost == FREE_ACTION;
        wfrp_ready(cx, choice);
        break;
    case VERB_RELOAD:
        wfrp_reload(cx, who, cost);
        break;
    case VERB_MOUNT:
    case VERB_DISMOUNT:
        mount_or_dismount(cx, choice);
        break;
    case VERB_USE:
        wfrp_use_skill(cx, choice);
        break;
    case VERB_DRINK:
        wfrp_drink(cx, who, who);
        break;
    case VERB_SQUEEZE:
    case VERB_BREAK_FREE:
    case VERB_RELEASE:
        wfrp_wrestle(cx, choice);
        break;
    case VERB_SURRENDER:
        surrender(cx, who);
        break;
    case VERB_DELAY:
        wfrp_delay(cx, choice);
        break;
    case VERB_FLEE:
        wfrp_flee(cx, choice);
        break;
    case VERB_FORTUNE:
        buy_with_fortune(cx, who, choice->option);
        break;
    default:
        take_posture(cx, choice);
    }
}

OUT_OF_LINE static void circle(Context *cx, int who)
{
    Choice circling = wfrp_circling(cx, who);
    wfrp_set_off(cx, &circling);
}

static inline void end_actions(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (must_fly_on(cx, who) && !him->prone && !him->delay)
        circle(cx, who);
    else if (him->actions == FULL_ACTION)
        tell(cx, EVENT_ACTS, who, NOBODY, .detail = "waits");
    him->actions = 0;
}

OUT_OF_LINE static void take_action(Context *cx, const Choice *choice)
{
    FighterState *him = fighter(cx, choice->actor);
    int cost = wfrp_cost(cx, choice);
    him->actions = (uint8_t)most(0, him->actions - cost);
    if (cost > 0)
        fight_of(cx)->offered = false;
    if ((him->aimed || him->feinted || him->casting) && cost > 0 && choice->verb != VERB_DELAY)
        break_concentration(cx, choice);
    if (muster_of(cx)->anyone_waits && wfrp_needs_enemy(cx, choice))
        scene_of(cx)->has_fought = true;
    if (is_attack(choice->verb))
        make_attacks(cx, choice, him);
    else
        carry_out(cx, choice, cost);
}

void wfrp_act(Context *cx, const Choice *choice)
{
    if (choice->verb == VERB_END)
        end_actions(cx, choice->actor);
    else
        take_action(cx, choice);
}
