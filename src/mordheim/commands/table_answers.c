/* A player's say on a table: his side's moves and shots, interceptions, and what he measured. */
#include "mordheim/above.h"
#include "mordheim/actions/actions.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "mordheim/melee/combats.h"

#define VERB(name) (1U << VERB_##name)

static const Choice NEXT = {.verb = VERB_NEXT, .actor = NOBODY};

static void move_candidates(const Context *cx, const Question *question, Choices *choices)
{
    (void)question;
    mh_movement_candidates(cx, choices);
    mh_deed_candidates(cx, choices);
    if (mh_is_shaken(cx, mh_fight(cx)->side))
        choices_add(choices, (Choice){.verb = VERB_ROUT, .actor = NOBODY});
    choices_add(choices, NEXT);
}

/* move.charge: any other move would end the time for charges. */
static bool waits_for_no_charge(const Context *cx, Report *report)
{
    Move forced;
    if (!mh_find_forced_charge(cx, &forced))
        return true;
    return refuse(report, "move.charge",
                  "%s is frenzied and must charge before anybody moves: he can reach %s",
                  mh_name(cx, forced.who), mh_name(cx, forced.target));
}

/* One who is frenzied cannot shirk a fight by charging somebody who is out of his reach. */
static bool goes_with_charges(const Context *cx, const Move *move)
{
    if (move->verb == VERB_CHARGE)
        return !(move->flags & MOVE_SHORT && mh_fighter(cx, move->who)->frenzied);
    return move->verb == VERB_FALL || move->verb == VERB_ESCAPE;
}

/* A command of the other phase is refused for what his move has barred, before its bad timing. */
static bool move_allows(const Context *cx, const Question *question, const Choice *choice,
                        Report *report)
{
    (void)question;
    Move move;
    if (mh_is_deed(choice->verb))
        return mh_deed_allows(cx, choice, report) && waits_for_no_charge(cx, report);
    switch (choice->verb) {
    case VERB_NEXT:
        return true;
    case VERB_ROUT:
        return mh_is_shaken(cx, mh_fight(cx)->side) ||
               refuse(report, "morale.rout", "%s may not rout until a quarter of it is out",
                      mh_active_side(cx)->name);
    case VERB_SHOOT:
    case VERB_CAST:
        return (choice->verb == VERB_CAST || mh_move_allows_shooting(cx, choice->actor, report)) &&
               refuse(report, "turn.sequence",
                      "This is the movement phase of %s: `next` ends it, and shooting follows",
                      mh_active_side(cx)->name);
    default:
        return mh_plan_move(cx, choice, &move, report) &&
               (goes_with_charges(cx, &move) || waits_for_no_charge(cx, report));
    }
}

static void move_prompt(const Context *cx, const Question *question, Text *out)
{
    (void)question;
    text_format(out, "The movement phase of %s%s: `next` ends it", mh_active_side(cx)->name,
                mh_fight(cx)->charges_over ? "" : ", charges first");
    if (mh_is_physical(cx))
        text_format(out, ". Say what you measure, as in `climb %s4 from 2`, `jump 3` or `fall 3`",
                    mh_rules(cx)->climbing_modes ? "reckless " : "");
}

static void move_annotate(const Context *cx, const Question *question, const Choice *choice,
                          Text *out)
{
    (void)question;
    if (choice->verb == VERB_ROUT)
        mh_tell_stakes(cx, out);
    else if (choice->verb != VERB_NEXT)
        mh_movement_annotate(cx, choice, out);
}

enum {
    MOVES = VERB(MOVE) | VERB(RUN) | VERB(CHARGE) | VERB(CLIMB) | VERB(JUMP) | VERB(FALL) |
            VERB(ESCAPE) | VERB(HIDE),
    DEED_VERBS = VERB(TRAP) | VERB(MOUNT) | VERB(DISMOUNT) | VERB(TAUNT),
    SHOTS = VERB(SHOOT) | VERB(CAST)
};

const Answers MH_MOVE_ANSWERS = {MOVES | SHOTS | DEED_VERBS | VERB(NEXT) | VERB(ROUT),
                                 move_candidates, move_allows, move_prompt, move_annotate};

static void shoot_candidates(const Context *cx, const Question *question, Choices *choices)
{
    (void)question;
    mh_shooting_candidates(cx, choices);
    mh_deed_candidates(cx, choices);
    choices_add(choices, NEXT);
}

static bool shoot_allows(const Context *cx, const Question *question, const Choice *choice,
                         Report *report)
{
    (void)question;
    if (choice->verb == VERB_NEXT)
        return true;
    if (mh_is_deed(choice->verb))
        return mh_deed_allows(cx, choice, report);
    if (SHOTS >> choice->verb & 1)
        return mh_shooting_allows(cx, choice, report);
    Move fall;
    if (choice->verb == VERB_FALL)
        return mh_plan_move(cx, choice, &fall, report);
    bool was_free = choice->verb == VERB_HIDE ? mh_move_allows_hiding(cx, choice->actor, report)
                                              : mh_may_move(cx, choice->actor, report);
    return was_free &&
           refuse(report, "turn.sequence",
                  "The movement phase is over: shoot, or end the shooting phase with `next`");
}

static void shoot_prompt(const Context *cx, const Question *question, Text *out)
{
    (void)question;
    text_format(out, "The shooting phase of %s: `next` ends it", mh_active_side(cx)->name);
    if (mh_is_physical(cx))
        text_add(out, ". Add `long` or `cover` to a shot where they apply");
}

static void shoot_annotate(const Context *cx, const Question *question, const Choice *choice,
                           Text *out)
{
    (void)question;
    if (choice->verb != VERB_NEXT)
        mh_shooting_annotate(cx, choice, out);
}

const Answers MH_SHOOT_ANSWERS = {MOVES | SHOTS | DEED_VERBS | VERB(NEXT), shoot_candidates,
                                  shoot_allows, shoot_prompt, shoot_annotate};

static void yes_or_no(const Context *cx, const Question *question, Choices *choices)
{
    (void)cx;
    Verb yes = question->kind == QUESTION_INTERCEPT ? VERB_INTERCEPT : VERB_YES;
    choices_add(choices, (Choice){.verb = (int16_t)yes, .actor = (int16_t)question->who});
    choices_add(choices, (Choice){.verb = VERB_NO, .actor = (int16_t)question->who});
}

static bool either_will_do(const Context *cx, const Question *question, const Choice *choice,
                           Report *report)
{
    int height = mh_at(cx, question->who).z;
    return choice->verb != VERB_EDGE || choice->amount <= height ||
           refuse(report, "fall.edge", "%s is only %s above the table", mh_name(cx, question->who),
                  mh_inches(report->arena, height));
}

static void intercept_prompt(const Context *cx, const Question *question, Text *out)
{
    text_format(out, "%s charges %s, and passes within 2\" of %s, who may intercept him",
                mh_name(cx, question->about[0]), mh_name(cx, question->about[1]),
                mh_name(cx, question->who));
}

static void edge_prompt(const Context *cx, const Question *question, Text *out)
{
    text_format(out,
                "Say whether %s is within 1\" of an edge: `yes` for a drop of %s to the table, or "
                "such as `edge 2` for a shorter one",
                mh_name(cx, question->who), mh_inches(out->arena, mh_at(cx, question->who).z));
}

const Answers MH_INTERCEPT_ANSWERS = {VERB(INTERCEPT) | VERB(YES) | VERB(NO), yes_or_no,
                                      either_will_do, intercept_prompt};
const Answers MH_FACT_ANSWERS = {VERB(YES) | VERB(NO), yes_or_no, either_will_do,
                                 mh_add_fact_question};
const Answers MH_EDGE_ANSWERS = {VERB(EDGE) | VERB(YES) | VERB(NO), yes_or_no, either_will_do,
                                 edge_prompt};
