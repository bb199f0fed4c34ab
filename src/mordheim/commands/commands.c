/* Reads and writes commands, and hands each question to the part of the rules that asked it. */
#include "mordheim/commands/commands.h"

#include "mordheim/actions/by_hand.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/melee/combats.h"
#include "text/read.h"

const char *const MH_VERBS[VERBS] = {
    [VERB_NEXT] = "next",     [VERB_ATTACK] = "attack", [VERB_PARRY] = "parry",
    [VERB_YES] = "yes",       [VERB_NO] = "no",         [VERB_MOVE] = "move",
    [VERB_RUN] = "run",       [VERB_CHARGE] = "charge", [VERB_CLIMB] = "climb",
    [VERB_JUMP] = "jump",     [VERB_FALL] = "fall",     [VERB_HIDE] = "hide",
    [VERB_SHOOT] = "shoot",   [VERB_CAST] = "cast",     [VERB_INTERCEPT] = "intercept",
    [VERB_TRAP] = "trap",     [VERB_MOUNT] = "mount",   [VERB_DISMOUNT] = "dismount",
    [VERB_TAUNT] = "taunt",   [VERB_EDGE] = "edge",     [VERB_ROUT] = "rout",
    [VERB_ESCAPE] = "escape", [VERB_FIGHT] = "fight",   [VERB_RESULT] = "result",
    [VERB_DONE] = "done",
};

static const Answers *const ANSWERS[QUESTIONS] = {
    [QUESTION_TARGET] = &MH_TARGET_ANSWERS,
    [QUESTION_PARRY] = &MH_PARRY_ANSWERS,
    [QUESTION_MOVE] = &MH_MOVE_ANSWERS,
    [QUESTION_SHOOT] = &MH_SHOOT_ANSWERS,
    [QUESTION_INTERCEPT] = &MH_INTERCEPT_ANSWERS,
    [QUESTION_FACT] = &MH_FACT_ANSWERS,
    [QUESTION_CAST] = &MH_CAST_ANSWERS,
    [QUESTION_EDGE] = &MH_EDGE_ANSWERS,
    [QUESTION_OPTION] = &MH_OPTION_ANSWERS,
    [QUESTION_COMBAT] = &MH_COMBAT_ANSWERS,
    [QUESTION_COMBAT_RESULT] = &MH_RESULT_ANSWERS,
    [QUESTION_SHOT_RESULT] = &MH_RESULT_ANSWERS,
};

void mh_candidates(const Context *cx, const Question *question, Choices *choices)
{
    ANSWERS[question->kind]->candidates(cx, question, choices);
}

void mh_prompt(const Context *cx, const Question *question, Text *out)
{
    ANSWERS[question->kind]->prompt(cx, question, out);
}

void mh_annotate(const Context *cx, const Question *question, const Choice *choice, Text *out)
{
    if (mh_is_deed(choice->verb))
        mh_deed_annotate(choice, out);
    else if (ANSWERS[question->kind]->annotate)
        ANSWERS[question->kind]->annotate(cx, question, choice, out);
}

bool mh_allows(const Context *cx, const Question *question, const Choice *choice, Report *report)
{
    const Answers *answers = ANSWERS[question->kind];
    bool is_his = question->whole_side || choice->actor == question->who;
    if ((answers->verbs >> choice->verb & 1U) != 0 && is_his)
        return answers->allows(cx, question, choice, report);
    Text open = {.arena = report->arena};
    answers->prompt(cx, question, &open);
    if (!mh_on_table(cx) && choice->verb >= VERB_MOVE && choice->verb != VERB_CAST)
        return refuse(report, "turn.sequence", "This melee has no table, so nobody can %s. %s",
                      MH_VERBS[choice->verb], text_string(&open));
    if (choice->verb == VERB_ATTACK && question->kind == QUESTION_TARGET)
        return refuse(report, mh_rules(cx)->strike_tiers ? "strike.tiers" : "strike.values",
                      "It is not for %s to strike now. %s", mh_name(cx, choice->actor),
                      text_string(&open));
    return refuse(report, "turn.sequence", "\"%s\" does not answer what is open. %s",
                  MH_VERBS[choice->verb], text_string(&open));
}

bool mh_take_targets(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    int target = 0;
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &target, report))
        return false;
    choice->target = (int16_t)target;
    while (take_words(phrase, ",")) {
        if (choice->further_count == MAX_FURTHER_TARGETS)
            return bad_input(report, phrase->place, "a command names %d targets at most",
                             MAX_FURTHER_TARGETS + 1);
        if (!take_name(phrase, "fighter", fighter_names(cx->setup), &target, report))
            return false;
        choice->further[choice->further_count++] = (uint8_t)target;
    }
    return true;
}

void mh_add_targets(const Context *cx, const Choice *choice, Text *out)
{
    text_add_name(out, mh_name(cx, choice->target));
    for (int i = 0; i < choice->further_count; i++) {
        text_add(out, ", ");
        text_add_name(out, mh_name(cx, choice->further[i]));
    }
}

static bool is_move(int verb)
{
    return verb >= VERB_MOVE && verb <= VERB_HIDE;
}

static bool parse_edge(Phrase *phrase, Choice *choice, Report *report)
{
    int drop = 0;
    if (!phrase_done(phrase) &&
        (!take_hundredths(phrase, &drop) || drop <= 0 || drop > MAX_PIECE_HEIGHT))
        return bad_input(report, phrase->place, "say how far he would fall, as in `edge 3`");
    choice->amount = (int16_t)drop;
    return true;
}

static bool parse_fight(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    if (!mh_take_targets(cx, phrase, choice, report))
        return false;
    choice->option = (int16_t)mh_max(take_one_of(phrase, NAMES_OF(MH_MANNERS)), BLOW_BY_BLOW);
    return true;
}

static bool parse_details(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    if (choice->verb == VERB_ATTACK)
        return mh_take_targets(cx, phrase, choice, report);
    if (choice->verb == VERB_CAST)
        return mh_cast_parse(cx, phrase, choice, report);
    /* Without a table the rest is refused, whatever follows. */
    if (choice->verb >= VERB_MOVE && !mh_on_table(cx))
        return phrase_rest(phrase) != NULL;
    if (choice->verb == VERB_TAUNT)
        return mh_take_targets(cx, phrase, choice, report) &&
               (choice->further_count == 0 ||
                bad_input(report, phrase->place, "a taunt has one target"));
    if (choice->verb == VERB_FIGHT)
        return parse_fight(cx, phrase, choice, report);
    if (choice->verb == VERB_RESULT)
        return mh_result_parse(cx, phrase, choice, report);
    if (is_move(choice->verb))
        return mh_movement_parse(cx, phrase, choice, report);
    if (choice->verb == VERB_SHOOT)
        return mh_shooting_parse(cx, phrase, choice, report);
    return choice->verb != VERB_EDGE || parse_edge(phrase, choice, report);
}

bool mh_parse(const Context *cx, const Question *question, int actor, Phrase *phrase,
              Choice *choice, Report *report)
{
    int verb = take_one_of(phrase, NAMES_OF(MH_VERBS));
    if (verb < 0)
        return unknown_name(report, phrase->place, "command", phrase_peek(phrase),
                            NAMES_OF(MH_VERBS));
    if (verb == VERB_NEXT || verb >= VERB_ROUT)
        actor = NOBODY;
    else if (actor == NOBODY)
        actor = question->who;
    *choice = (Choice){.verb = (int16_t)verb, .actor = (int16_t)actor};
    return parse_details(cx, phrase, choice, report) && phrase_ends(phrase, report);
}

void mh_print(const Context *cx, const Question *question, const Choice *choice, Text *out)
{
    (void)question;
    if (is_move(choice->verb) && mh_on_table(cx))
        mh_movement_print(cx, choice, out);
    else if (choice->verb == VERB_CAST)
        mh_cast_print(cx, choice, out);
    else if (choice->verb == VERB_SHOOT && mh_on_table(cx))
        mh_shooting_print(cx, choice, out);
    else if (choice->verb == VERB_RESULT && mh_on_table(cx))
        mh_result_print(cx, choice, out);
    else
        text_add(out, MH_VERBS[choice->verb]);
    if (choice->verb == VERB_ATTACK || choice->verb == VERB_TAUNT || choice->verb == VERB_FIGHT) {
        text_add_char(out, ' ');
        mh_add_targets(cx, choice, out);
    } else if (choice->verb == VERB_EDGE && choice->amount > 0) {
        text_add_char(out, ' ');
        text_add_hundredths(out, choice->amount);
    }
    if (choice->verb == VERB_FIGHT && choice->option != BLOW_BY_BLOW)
        text_format(out, " %s", MH_MANNERS[choice->option]);
}
