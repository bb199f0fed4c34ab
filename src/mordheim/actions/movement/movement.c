/* Who may move in the movement phase, and what each kind of move leaves him free to do. */
#include "mordheim/above.h"
#include "mordheim/actions/movement/moves.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"

typedef struct Aftermath {
    const char *deed;                        /* follows "has" */
    const char *rule;                        /* that ends his move */
    const char *bars_shooting, *bars_hiding; /* the rule that does, or NULL */
} Aftermath;

static const Aftermath AFTER[MOVED_KINDS] = {
    [MOVED_NOT] = {"ended his move", "move.hide"},
    [MOVED_WALKED] = {"made his move", "move.walk"},
    [MOVED_RAN] = {"run", "move.run", "shoot.allowed", "move.hide"},
    [MOVED_CHARGED] = {"charged", "move.charge", "shoot.allowed", "move.hide"},
    [MOVED_FELL_SHORT] = {"failed a charge", "move.charge", "shoot.allowed", "move.hide"},
    [MOVED_BALKED] = {"failed a charge", "move.charge", "shoot.allowed", "move.hide"},
    [MOVED_SAFE_CLIMB] = {"made a Safe climb", "climb.safe", "climb.safe", "climb.safe"},
    [MOVED_STANDARD_CLIMB] = {"climbed", "climb.standard"},
    [MOVED_FAILED_CLIMB] = {"failed a climb", "climb.standard"},
    [MOVED_RECKLESS_CLIMB] = {"made a Reckless climb", "climb.reckless", "climb.reckless",
                              "climb.reckless"},
    [MOVED_FELL] = {"fallen", "fall.damage", NULL, "fall.damage"},
    [MOVED_SQUABBLED] = {"squabbled", "special.animosity", "special.animosity",
                         "special.animosity"},
    [MOVED_SET_TRAP] = {"set a trap", "special.traps", "special.traps", "special.traps"},
    [MOVED_CRAWLED] = {"crawled", "move.walk"},
    [MOVED_RALLIED] = {"rallied", "morale.alone", "morale.alone", "morale.alone"},
    [MOVED_FLED] = {"fled", "morale.alone", "morale.alone", "morale.alone"},
    [MOVED_SHAMBLED] = {"shambled on", "move.walk"},
    [MOVED_ESCAPED] = {"broken off a melee", "move.escape", "shoot.allowed", "move.hide"},
};

static const Aftermath *aftermath(const Context *cx, int who)
{
    return &AFTER[mh_model(cx, who)->moved];
}

bool mh_move_allows_shooting(const Context *cx, int who, Report *report)
{
    const Aftermath *after = aftermath(cx, who);
    return !after->bars_shooting ||
           REFUSE(report, after->bars_shooting, "%s has %s, and cannot shoot in this turn",
                  mh_name(cx, who), after->deed);
}

bool mh_move_allows_hiding(const Context *cx, int who, Report *report)
{
    const Aftermath *after = aftermath(cx, who);
    if (mh_model(cx, who)->clinging)
        return REFUSE(report, "climb.safe", "%s is clinging to a wall, and cannot hide",
                      mh_name(cx, who));
    return !after->bars_hiding ||
           REFUSE(report, after->bars_hiding, "%s has %s, and cannot hide in this turn",
                  mh_name(cx, who), after->deed);
}

void mh_reveal_if_barred(Context *cx, int who)
{
    /* One who balks at a charge has not stirred from his cover. */
    if (aftermath(cx, who)->bars_hiding && mh_model(cx, who)->moved != MOVED_BALKED)
        mh_reveal(cx, who, "nobody hides after such a move");
}

/* shoot.hit: standing up is no move, and one who fails the book's climb has not left the wall. */
bool mh_has_moved(const Context *cx, int who)
{
    Moved moved = (Moved)mh_model(cx, who)->moved;
    return moved != MOVED_NOT && (moved != MOVED_FAILED_CLIMB || mh_rules(cx)->climbing_modes);
}

static bool has_his_wits(const Context *cx, int who, Report *report)
{
    const Fighter *fighter = mh_fighter(cx, who);
    if (mh_warrior(cx, who)->side != mh_fight(cx)->side)
        return REFUSE(report, "turn.sequence", "%s moves in his own side's turn", mh_name(cx, who));
    if (fighter->status >= STUNNED)
        return REFUSE(report, "turn.recovery", "%s is %s, and cannot move", mh_name(cx, who),
                      MH_STATUS_NAMES[fighter->status]);
    if (mh_has(cx, who, HELD_FAST))
        return REFUSE(report, "rule.rows", "%s is held fast, and cannot move", mh_name(cx, who));
    if (mh_model(cx, who)->fleeing)
        return REFUSE(report, "morale.alone", "%s is fleeing, and takes no orders until he rallies",
                      mh_name(cx, who));
    return !fighter->stupid ||
           REFUSE(report, "test.leadership", "%s is lost in stupidity until his next turn",
                  mh_name(cx, who));
}

static bool has_his_move(const Context *cx, int who, Report *report)
{
    if (!has_his_wits(cx, who, report))
        return false;
    const Aftermath *after = aftermath(cx, who);
    bool by_the_book = !mh_rules(cx)->climbing_modes && after->rule[0] == 'c';
    return !mh_model(cx, who)->move_over ||
           REFUSE(report, by_the_book ? "climb.book" : after->rule,
                  "%s has %s, and moves no further in this turn", mh_name(cx, who), after->deed);
}

static bool fights_another(const Context *cx, int who, int besides)
{
    EACH_CONTACT (foe, cx, who)
        if (foe != besides && mh_is_standing(cx, foe))
            return true;
    return false;
}

static bool may_leave_melee(const Context *cx, int who, Report *report)
{
    if (mh_fighter(cx, who)->stood_up)
        return REFUSE(report, "turn.recovery", "%s has just stood up, and cannot leave a melee",
                      mh_name(cx, who));
    if (mh_is_standing(cx, who))
        return !mh_is_held(cx, who) ||
               REFUSE(report, "move.charge",
                      "%s cannot leave a melee while an enemy in it stands%s", mh_name(cx, who),
                      mh_rules(cx)->escaping ? ", but he may try to `escape`" : "");
    EACH_CONTACT (foe, cx, who)
        if (mh_is_standing(cx, foe) && !fights_another(cx, foe, who))
            return REFUSE(report, "move.walk", "%s cannot crawl away while %s fights nobody else",
                          mh_name(cx, who), mh_name(cx, foe));
    return true;
}

bool mh_may_move(const Context *cx, int who, Report *report)
{
    return has_his_move(cx, who, report) &&
           (!mh_is_engaged(cx, who) || may_leave_melee(cx, who, report));
}

static bool is_on_his_feet(const Context *cx, int who, const char *rule, Report *report)
{
    if (!mh_is_standing(cx, who))
        return REFUSE(report, rule, "%s is knocked down, and can only crawl 2\"", mh_name(cx, who));
    if (mh_model(cx, who)->lost_target)
        return REFUSE(report, rule, "%s could not find his target, and can neither run nor charge",
                      mh_name(cx, who));
    return !mh_fighter(cx, who)->stood_up ||
           REFUSE(report, rule, "%s has just stood up, and can neither run nor charge",
                  mh_name(cx, who));
}

bool mh_may_run(const Context *cx, int who, Report *report)
{
    if (!is_on_his_feet(cx, who, "move.run", report))
        return false;
    if (mh_warrior(cx, who)->move_dice || mh_has(cx, who, CANNOT_RUN))
        return REFUSE(report, "move.run", "%s cannot run", mh_name(cx, who));
    if (mh_model(cx, who)->changed_seat)
        return REFUSE(report, "special.mounts",
                      "%s cannot run in a turn that he mounts or dismounts", mh_name(cx, who));
    return !mh_model(cx, who)->threatened ||
           REFUSE(report, "move.run",
                  "%s cannot run: a standing enemy was within 8\" as the turn began",
                  mh_name(cx, who));
}

int mh_run_length(const Context *cx, int who)
{
    /* A rolled Movement is all that he gets. */
    const Model *model = mh_model(cx, who);
    if (mh_warrior(cx, who)->move_dice || model->whim == WHIM_WHIRLS)
        return model->move;
    return model->move * rows_stat(cx, (Query){who, STAT_PACE, &NO_OCCASION}, 2, SILENTLY) +
           mh_haste(cx, who);
}

int mh_charge_length(const Context *cx, int who)
{
    return mh_run_length(cx, who) - mh_haste(cx, who) + mh_model(cx, who)->further * ONE_INCH;
}

static bool is_off_the_wall(const Context *cx, int who, Report *report)
{
    return !mh_model(cx, who)->clinging || REFUSE(report, "climb.locked",
                                                  "%s is part of the way through a Safe climb: he "
                                                  "can only `climb safe up` or `climb safe down`",
                                                  mh_name(cx, who));
}

bool mh_may_charge(const Context *cx, int who, Report *report)
{
    if (!mh_may_move(cx, who, report) || !is_off_the_wall(cx, who, report) ||
        !is_on_his_feet(cx, who, "move.charge", report))
        return false;
    return (!mh_fight(cx)->charges_over && mh_model(cx, who)->moved == MOVED_NOT) ||
           REFUSE(report, "move.charge",
                  "Charges are made before other moves, and one of those has been made");
}

bool mh_may_escape(const Context *cx, int who, Report *report)
{
    static const char RULE[] = "move.escape";
    if (!mh_rules(cx)->escaping)
        return REFUSE(report, RULE,
                      "Escaping from a melee is an optional rule: it needs the switch `escaping`");
    if (!has_his_move(cx, who, report) || !is_on_his_feet(cx, who, RULE, report))
        return false;
    if (!mh_is_held(cx, who))
        return REFUSE(report, RULE, "No standing enemy holds %s in a melee", mh_name(cx, who));
    if (mh_fighter(cx, who)->frenzied || has_tag(cx, who, mh_muster(cx)->tags.undead))
        return REFUSE(report, RULE, "%s is %s, and will not leave a melee", mh_name(cx, who),
                      mh_fighter(cx, who)->frenzied ? "frenzied" : "undead");
    return !mh_fight(cx)->charges_over ||
           REFUSE(report, RULE, "Escapes are made with the charges, before other moves");
}

/* Clears all but the way, which is large. */
static void begin_plan(const Context *cx, const Choice *choice, Move *move)
{
    move->verb = (Verb)choice->verb;
    move->who = choice->actor;
    move->target = choice->target;
    move->flags = choice->flags;
    move->length = move->drop = move->gap = move->way.count = 0;
    move->climb = (Climb){.mode = (ClimbMode)choice->option};
    move->to = mh_point(choice->x, choice->y, choice->z);
    move->stops = move->lands = move->leaves = mh_at(cx, choice->actor);
    move->choice = *choice;
    move->choice.flags &= (uint16_t)~MOVE_MUST_REACH;
}

/* A real miniature's `move` gives no length, so it may have been his way to a wall or an edge. */
static bool goes_on_from_his_walk(const Context *cx, const Move *move)
{
    const Model *model = mh_model(cx, move->who);
    return mh_is_physical(cx) && (move->verb == VERB_CLIMB || move->verb == VERB_JUMP) &&
           (model->moved == MOVED_WALKED || model->moved == MOVED_RAN) && !model->hidden &&
           mh_fight(cx)->phase == PHASE_MOVEMENT && !mh_is_engaged(cx, move->who);
}

/* What a whim leaves him free to do in the movement phase. */
static bool whim_allows(const Context *cx, const Move *move, Report *report)
{
    const char *name = mh_name(cx, move->who);
    if (move->verb == VERB_CHARGE || move->verb == VERB_FALL || mh_has(cx, move->who, IS_LURED))
        return true;
    if (mh_model(cx, move->who)->whim == WHIM_RILED)
        return REFUSE(report, "special.animosity",
                      "%s has turned on his mates: he charges or shoots one, and does nothing else",
                      name);
    return move->verb == VERB_MOVE ||
           REFUSE(report, "special.straying", "%s can only move or charge as far as was rolled",
                  name);
}

static bool plan_move(const Context *cx, const Choice *choice, Move *move, Report *report)
{
    int who = choice->actor;
    begin_plan(cx, choice, move);
    if (mh_model(cx, who)->whim != WHIM_NONE && !whim_allows(cx, move, report))
        return false;
    if (move->verb == VERB_FALL)
        return mh_plan_fall(cx, move, report);
    if (move->verb == VERB_HIDE)
        return has_his_wits(cx, who, report) && mh_move_allows_hiding(cx, who, report) &&
               mh_may_hide(cx, who, report);
    if (move->verb == VERB_ESCAPE)
        return mh_may_escape(cx, who, report) && mh_plan_escape(cx, move, report);
    if (move->verb == VERB_CHARGE)
        return mh_may_charge(cx, who, report) && mh_plan_charge(cx, move, report);
    bool goes_on_safely = move->verb == VERB_CLIMB && move->climb.mode == CLIMB_SAFE;
    if ((!goes_on_safely && !is_off_the_wall(cx, who, report)) ||
        !(goes_on_from_his_walk(cx, move) || mh_may_move(cx, who, report)))
        return false;
    if (move->verb == VERB_MOVE || move->verb == VERB_RUN)
        return mh_plan_walk(cx, move, report);
    if (!mh_is_standing(cx, who))
        return is_on_his_feet(cx, who, "move.walk", report);
    return move->verb == VERB_CLIMB ? mh_plan_climb(cx, move, report)
                                    : mh_plan_jump(cx, move, report);
}

bool mh_plan_move(const Context *cx, const Choice *choice, Move *move, Report *report)
{
    return plan_move(cx, choice, move, report) &&
           (!cx->setup->rows_bear[move->who][HAS_MOUNT] || mh_may_ride_there(cx, move, report));
}

void mh_make_move(Context *cx, const Move *move)
{
    if (move->verb != VERB_CHARGE && move->verb != VERB_FALL && move->verb != VERB_ESCAPE)
        mh_fight(cx)->charges_over = true;
    if (cx->setup->regions[REGION_TRAPS].count > 0 && mh_is_trapped(cx, move))
        return;
    switch (move->verb) {
    case VERB_CHARGE:
        mh_charge(cx, move);
        break;
    case VERB_CLIMB:
        mh_climb(cx, move);
        break;
    case VERB_JUMP:
        mh_jump(cx, move);
        break;
    case VERB_FALL:
        mh_take_fall(cx, move);
        break;
    case VERB_ESCAPE:
        mh_escape(cx, move);
        break;
    case VERB_HIDE:
        mh_hide(cx, move->who);
        break;
    default:
        mh_walk(cx, move);
    }
    mh_reveal_if_barred(cx, move->who);
}
