/* The commands that only a special rule gives: trap, mount and dismount, and taunt. */
#include "mordheim/actions/shot.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"
#include "mordheim/rolls/dice_tests.h"

static const char TAUNT[] = "special.taunt";

static bool can_be_taunted(const Context *cx, int who, int target)
{
    return mh_is_able(cx, target) && !mh_is_engaged(cx, target) && !mh_model(cx, target)->hidden &&
           mh_sight_of(cx, who, target) != SIGHT_NONE;
}

static int nearest_to_taunt(const Context *cx, int who)
{
    int nearest = NOBODY;
    int reach = ANY_LENGTH;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        int distance = mh_distance(mh_at(cx, who), mh_at(cx, enemy));
        if (distance < reach && can_be_taunted(cx, who, enemy)) {
            nearest = enemy;
            reach = distance;
        }
    }
    return nearest;
}

/* With real miniatures, the players see to it that he is the nearest. */
static bool may_taunt(const Context *cx, int who, int target, Report *report)
{
    if (!mh_has(cx, who, TAUNTS))
        return REFUSE(report, TAUNT, "%s does not have the skill Taunt", mh_name(cx, who));
    if (!mh_is_free_to_shoot(cx, who, report) || !mh_is_a_target(cx, who, target, TAUNT, report))
        return false;
    if (!can_be_taunted(cx, who, target))
        return REFUSE(report, TAUNT, "%s can taunt only one whom he sees, and who is free to come",
                      mh_name(cx, who));
    int nearest = nearest_to_taunt(cx, who);
    return mh_is_physical(cx) || nearest == target ||
           REFUSE(report, TAUNT, "%s must taunt the nearest enemy, who is %s", mh_name(cx, who),
                  mh_name(cx, nearest));
}

static void taunt(Context *cx, int who, int target)
{
    mh_spend_shot(cx, who);
    bool is_calm = mh_leadership_test(cx, ROLL_TAUNT, target, who);
    tell(cx, EVENT_TAUNTED, target, who, .failed = !is_calm);
    if (!is_calm)
        mh_model(cx, target)->taunted_by = (uint8_t)(who + 1);
}

bool mh_ordered_taunt(const Context *cx, int who, Choice *choice)
{
    int target = mh_has(cx, who, TAUNTS) ? nearest_to_taunt(cx, who) : NOBODY;
    *choice = (Choice){VERB_TAUNT, (int16_t)who, (int16_t)target};
    return target != NOBODY && may_taunt(cx, who, target, NULL);
}

bool mh_deed_allows(const Context *cx, const Choice *choice, Report *report)
{
    bool is_taunt = choice->verb == VERB_TAUNT;
    if (mh_fight(cx)->phase != (is_taunt ? PHASE_SHOOTING : PHASE_MOVEMENT))
        return REFUSE(report, "turn.sequence", "That is done in the %s phase",
                      is_taunt ? "shooting" : "movement");
    if (is_taunt)
        return may_taunt(cx, choice->actor, choice->target, report);
    return choice->verb == VERB_TRAP
               ? mh_may_set_trap(cx, choice->actor, report)
               : mh_may_change_seat(cx, choice->actor, choice->verb == VERB_MOUNT, report);
}

static void offer(const Context *cx, Choices *choices, Choice choice)
{
    if (mh_deed_allows(cx, &choice, NULL))
        choices_add(choices, choice);
}

void mh_deed_candidates(const Context *cx, Choices *choices)
{
    EACH_OF (who, mh_active_side(cx)) {
        for (int verb = VERB_TRAP; verb < VERB_TAUNT; verb++)
            offer(cx, choices, (Choice){(int16_t)verb, (int16_t)who});
        if (mh_has(cx, who, TAUNTS))
            EACH_ENEMY (enemy, mh_side_of(cx, who))
                offer(cx, choices, (Choice){VERB_TAUNT, (int16_t)who, (int16_t)enemy});
    }
}

void mh_deed_annotate(const Choice *choice, Text *out)
{
    if (choice->verb == VERB_TAUNT)
        text_add(out, "he tests Ld, or must come for the taunter");
    else
        text_add(out, choice->verb == VERB_TRAP ? "takes his whole turn" : "takes half his move");
}

void mh_do_deed(Context *cx, const Choice *choice)
{
    if (!mh_deed_allows(cx, choice, NULL))
        return;
    if (choice->verb == VERB_TAUNT) {
        taunt(cx, choice->actor, choice->target);
        return;
    }
    mh_fight(cx)->charges_over = true;
    if (choice->verb == VERB_TRAP)
        mh_set_trap(cx, choice->actor);
    else
        mh_change_seat(cx, choice->actor);
}
