/* A result is a Choice with its victim as `target`, its harm as `option`, and any `by` in `amount`,
 * plus one. */
#include "mordheim/actions/by_hand.h"

#include "mordheim/above.h"
#include "mordheim/melee/combats.h"
#include "mordheim/rolls/grip.h"
#include "text/read.h"

enum { LOSES_A_WOUND = STANDING };
enum { WAS_LONG = 1, WAS_IN_COVER = 2, HAD_MOVED = 4, WAS_HURRIED = 8 };

const char *const MH_HARMS[OUT + 1] = {"wounded", "knocked down", "stunned", "out"};

static bool is_of_a_shot(const Question *question)
{
    return question->kind == QUESTION_SHOT_RESULT;
}

/* The one whom he names, or else the only one who can have done it, or NOBODY. */
static int feller_of(const Context *cx, const Question *question, const Choice *result)
{
    if (result->amount > 0)
        return result->amount - 1;
    if (is_of_a_shot(question))
        return result->target == question->who ? NOBODY : question->who;
    int feller = NOBODY;
    int count = 0;
    EACH_CONTACT (foe, cx, result->target) {
        if (mh_is_standing(cx, foe)) {
            feller = foe;
            count++;
        }
    }
    return count == 1 ? feller : NOBODY;
}

static void note_result(const Context *cx, const Question *question, const Choice *result)
{
    int who = result->target;
    Fighter *victim = mh_fighter(cx, who);
    if (result->option == LOSES_A_WOUND) {
        victim->wounds = (uint8_t)mh_max(victim->wounds - 1, 0);
        tell(cx, EVENT_WOUNDS_LOST, who, NOBODY, .value = 1, .left = victim->wounds);
        return;
    }
    /* A later word on him takes the place of an earlier one. */
    victim->injury = STANDING;
    if (is_told(cx))
        *mh_fall_of(cx, who) = (Fall){0};
    if (result->option == OUT)
        mh_doom(cx, who, feller_of(cx, question, result));
    else
        victim->injury = (uint8_t)result->option;
}

/* False where it is left to the orders from the first, as it always is in odds and advice. */
static bool ask_for_results(Context *cx, Question question)
{
    Choice result;
    question.whole_side = true;
    if (!ask_player(cx, question, &result))
        return false;
    tell(cx, EVENT_BY_HAND, NOBODY, NOBODY);
    /* The GM may have stepped in while the question was open. */
    while (result.verb == VERB_RESULT && mh_fight(cx)->phase != PHASE_OVER) {
        if (!mh_is_out(cx, result.target))
            note_result(cx, &question, &result);
        if (!ask_player(cx, question, &result))
            break;
    }
    return true;
}

static void apply_results(Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        Fighter *victim = mh_fighter(cx, who);
        if (victim->injury == STANDING)
            continue;
        victim->wounds = 0;
        mh_lay_low(cx, who, (Status)victim->injury);
        if (!mh_is_out(cx, who))
            mh_fall_off_edge(cx, who);
    }
}

bool mh_shoot_by_hand(Context *cx, const Shot *shot, int count)
{
    int facts = shot->long_range * WAS_LONG | shot->cover * WAS_IN_COVER | shot->moved * HAD_MOVED |
                shot->hurried * WAS_HURRIED;
    if (!ask_for_results(cx, (Question){QUESTION_SHOT_RESULT, shot->who,
                                        .about = {shot->target, shot->slot, facts, count}}))
        return false;
    if (mh_does(mh_weapon_of(cx, shot), FIRES_A_LINE))
        mh_model(cx, shot->who)->blunderbuss_fired = true;
    apply_results(cx);
    return true;
}

Shot mh_shot_asked_about(const Question *question)
{
    int facts = question->about[2];
    return (Shot){question->who,
                  question->about[0],
                  question->about[1],
                  .moved = (facts & HAD_MOVED) != 0,
                  .long_range = (facts & WAS_LONG) != 0,
                  .cover = (facts & WAS_IN_COVER) != 0,
                  .hurried = (facts & WAS_HURRIED) != 0,
                  .count = question->about[3]};
}

void mh_fight_by_hand(Context *cx, int asked, int member)
{
    Combat combat = mh_combat_of(cx, member);
    if (!ask_for_results(cx, (Question){QUESTION_COMBAT_RESULT, asked, .about = {member}}))
        return;
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (combat.linked[who] && mh_fighter(cx, who)->strike == STRIKE_TO_COME)
            mh_fighter(cx, who)->strike = STRIKE_DONE;
    apply_results(cx);
    if (mh_muster(cx)->has_bouts)
        mh_end_step_of_bouts(cx);
    mh_check_end(cx);
}

bool mh_result_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    int who = 0;
    int harm = 0;
    int feller = NOBODY;
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &who, report) ||
        !take_name(phrase, "result", NAMES_OF(MH_HARMS), &harm, report) ||
        (take_words(phrase, "by") &&
         !take_name(phrase, "fighter", fighter_names(cx->setup), &feller, report)))
        return false;
    choice->target = (int16_t)who;
    choice->option = (int16_t)harm;
    choice->amount = (int16_t)(feller + 1);
    return true;
}

void mh_result_print(const Context *cx, const Choice *choice, Text *out)
{
    text_add(out, "result ");
    text_add_name(out, mh_name(cx, choice->target));
    text_format(out, " %s", MH_HARMS[choice->option]);
    if (choice->amount > 0) {
        text_add(out, " by ");
        text_add_name(out, mh_name(cx, choice->amount - 1));
    }
}

static bool is_a_change(const Context *cx, int who, int harm)
{
    const Fighter *victim = mh_fighter(cx, who);
    return harm == LOSES_A_WOUND ? victim->wounds > 1 : harm > victim->status;
}

static void offer_results(const Context *cx, const Question *question, int who, Choices *choices)
{
    Choice result = {VERB_RESULT, NOBODY, (int16_t)who};
    for (result.option = 0; result.option < OUT; result.option++)
        if (is_a_change(cx, who, result.option))
            choices_add(choices, result);
    if (feller_of(cx, question, &result) != NOBODY) {
        choices_add(choices, result);
        return;
    }
    EACH_CONTACT (foe, cx, who) {
        result.amount = (int16_t)(foe + 1);
        if (mh_is_standing(cx, foe))
            choices_add(choices, result);
    }
}

static bool is_struck_at(const Context *cx, int who)
{
    EACH_CONTACT (foe, cx, who)
        if (mh_is_standing(cx, foe))
            return true;
    return false;
}

static void result_candidates(const Context *cx, const Question *question, Choices *choices)
{
    Combat combat = mh_combat_of(cx, question->about[0]);
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (!mh_is_out(cx, who) &&
            (is_of_a_shot(question) ? who == question->about[0]
                                    : combat.linked[who] && is_struck_at(cx, who)))
            offer_results(cx, question, who, choices);
    choices_add(choices, (Choice){.verb = VERB_DONE, .actor = NOBODY});
}

/* A shot may hurt anybody: those on a line, one in the way, or the owner of a gun that bursts. */
static bool result_allows(const Context *cx, const Question *question, const Choice *choice,
                          Report *report)
{
    if (choice->verb == VERB_DONE)
        return true;
    int who = choice->target;
    int feller = choice->amount - 1;
    const char *name = mh_name(cx, who);
    if (mh_is_out(cx, who))
        return refuse(report, "turn.by-hand", "%s is %s already", name, mh_how_out(cx, who));
    if (!is_of_a_shot(question) && !mh_combat_of(cx, question->about[0]).linked[who])
        return refuse(report, "turn.by-hand", "%s is not in this combat", name);
    if (feller != NOBODY &&
        (is_of_a_shot(question) ? feller != question->who : !mh_touches(cx, who, feller)))
        return refuse(report, "turn.by-hand", "%s cannot have done that to %s", mh_name(cx, feller),
                      name);
    if (is_a_change(cx, who, choice->option))
        return true;
    return choice->option == LOSES_A_WOUND
               ? refuse(report, "injury.dice",
                        "%s has no Wound to spare: say knocked down, stunned or out", name)
               : refuse(report, "injury.result", "%s is %s already", name,
                        MH_STATUS_NAMES[mh_fighter(cx, who)->status]);
}

static void result_prompt(const Context *cx, const Question *question, Text *out)
{
    (void)cx;
    text_format(out, "Roll the %s, give a `result` for each who is hurt, and then say `done`",
                is_of_a_shot(question) ? "shot" : "combat");
}

const Answers MH_RESULT_ANSWERS = {1U << VERB_RESULT | 1U << VERB_DONE, result_candidates,
                                   result_allows, result_prompt};
