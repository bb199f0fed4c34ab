/* Carrying out a line of commands, each in turn. */
#include "referee/commands.h"

#include <string.h>

#include "engine/forms.h"
#include "referee/aside.h"
#include "referee/changes.h"
#include "referee/dice.h"
#include "referee/gm.h"
#include "referee/group.h"
#include "referee/plans.h"
#include "referee/post_battle.h"
#include "referee/rehearsal.h"
#include "referee/run.h"
#include "referee/spoken.h"
#include "referee/wording.h"
#include "text/read.h"
#include "text/utf8.h"

typedef struct Line {
    Fight *fight;
    bool asks_for_dice; /* as the command line said */
    int moves_left;     /* commands still to come that answer a question */
    bool has_rolls;     /* moves, tests or free rolls, which may want the line's dice */
} Line;

static bool refuse_before_die(const Fight *fight, const Spoken *spoken)
{
    return refuse(fight->report, "referee.die-first",
                  "%s has a d%d to roll before \"%s\": give its face, or `roll`",
                  awaited_name(fight), fight->roll.sides, spoken->text);
}

static bool expect_choice(Line *line, const Spoken *spoken)
{
    Fight *fight = line->fight;
    fight->asks_for_dice = line->asks_for_dice;
    if (fight->waiting == WAITS_FOR_DIE && !fight_run(fight))
        return false;
    if (fight->waiting == WAITS_FOR_DIE)
        return refuse_before_die(fight, spoken);
    if (!fight->waiting)
        return refuse(fight->report, "referee.over",
                      "the fight is over, so \"%s\" comes too late: undo goes back into it",
                      spoken->text);
    return true;
}

static bool is_the_one_asked(const Fight *fight, const Spoken *spoken)
{
    const Question *question = &fight->question;
    int side = side_of(fight, question->who);
    if (spoken->actor == NOBODY)
        return spoken->side == NOBODY || spoken->side == side;
    return question->whole_side ? side_of(fight, spoken->actor) == side
                                : spoken->actor == question->who;
}

static bool refuse_out_of_turn(const Fight *fight, const Spoken *spoken, const char *rule)
{
    const char *asked = awaited_name(fight);
    if (spoken->actor == NOBODY)
        return refuse(fight->report, rule, "it is for %s to decide now", asked);
    Text name = {.arena = fight->arena};
    text_add_name(&name, fighter_name(fight, spoken->actor));
    return refuse(fight->report, rule,
                  "it is for %s to decide now, not %s. To store a turn for when it comes: "
                  "`%s: plan %s`",
                  asked, fighter_name(fight, spoken->actor), text_string(&name), spoken->text);
}

/* Says whose the named dice with no owner are, from here on. */
static void hand_over_dice(const Line *line, int actor)
{
    Fight *fight = line->fight;
    Tray *tray = &fight->tray;
    tray->is_mid_action = true;
    if (question_is_turn(fight, &fight->question)) {
        tray->answerer = tray->answerer_to = NULL;
        tray->actor = fighter_name(fight, actor);
        tray->acting_side = actor == NOBODY ? side_of(fight, fight->question.who) : NOBODY;
        return;
    }
    tray->answerer = fighter_name(fight, actor);
    /* With nobody else told to act, `no --dice damage=7` means the blow that is landing. */
    if (line->moves_left == 0 && !tray->actor && fight->answer_count > 0)
        tray->answerer_to = fighter_name(fight, fight->answers[0].who);
}

/* A choice that is nobody's, such as `next`, first lets the plans that were waiting have their go.
 */
static bool close_phase(Fight *fight, const Spoken *spoken, const Choice *choice)
{
    Question asked = fight->question;
    int round = fight->round;
    while (plans_answer(fight, false)) {
        if (!fight_run(fight))
            return false;
        if (fight->waiting == WAITS_FOR_CHOICE && fight->question.kind == asked.kind &&
            fight->round == round)
            continue;
        if (fight->waiting && !(fight->waiting == WAITS_FOR_CHOICE && fight->question.whole_side))
            warn_at(fight->report, NULL,
                    "a plan came first, and play waits there: \"%s\" is not done", spoken->text);
        return true;
    }
    return fight_choose(fight, choice);
}

static bool reads_as_answer(const Fight *fight, const char *text, Choice *choice, Report *report)
{
    Context cx = fight_seen(fight);
    return read_planned(&cx, &fight->question, fight->question.who, text, choice, report);
}

/*
 * `attack Orc; parrying stance` is one turn whether or not a miss brings the offer of a re-roll.
 * Nobody else's decision is ever passed over, and no command slips into a later turn.
 */
static bool pass_over_offers(Fight *fight, const Spoken *spoken)
{
    const QuestionKind *kinds = fight->setup->game->questions;
    int who = fight->question.who;
    int round = fight->round;
    while (kinds[fight->question.kind].is_offer && is_the_one_asked(fight, spoken)) {
        Report refusal = {.arena = fight->arena};
        Choice choice;
        if (reads_as_answer(fight, spoken->text, &choice, &refusal) || !refusal.rule ||
            !reads_as_answer(fight, "no", &choice, &(Report){.arena = fight->arena}))
            return true;
        if (!fight_choose(fight, &choice) || !fight_run(fight))
            return false;
        if (fight->waiting != WAITS_FOR_CHOICE || fight->question.who != who ||
            fight->round != round)
            return refuse(fight->report, refusal.rule, "%s", refusal.message);
    }
    return true;
}

static bool do_choice(Line *line, const Spoken *spoken)
{
    Fight *fight = line->fight;
    if (spoken->actor != NOBODY && !fight->waiting && fight_is_over(fight))
        return gm_lets(fight, spoken->actor, spoken->text);
    if (!expect_choice(line, spoken) || !pass_over_offers(fight, spoken))
        return false;
    const GameChoices *game = &fight->setup->game->choices;
    const Question *question = &fight->question;
    Context cx = fight_seen(fight);
    Phrase phrase = phrase_new(fight->arena, spoken->text, NULL);
    Choice choice = {0};
    bool in_turn = is_the_one_asked(fight, spoken);
    Report out_of_turn = {.arena = fight->arena};
    Report *report = in_turn ? fight->report : &out_of_turn;
    bool is_read = game->parse(&cx, question, spoken->actor, &phrase, &choice, report) &&
                   phrase_ends(&phrase, report);
    bool legal = is_read && game->allows(&cx, question, &choice, report);
    if (is_read && !(legal && in_turn))
        fight->report->parts = choice_parts(fight->arena, &cx, question, &choice);
    if (!in_turn && report->status == FRAY_BAD_INPUT)
        return bad_input(fight->report, NULL, "%s", report->message);
    if (!in_turn)
        return refuse_out_of_turn(fight, spoken,
                                  report->rule ? report->rule : "referee.whose-turn");
    if (!legal)
        return false;
    hand_over_dice(line, question->whole_side ? choice.actor : question->who);
    if (question->whole_side && choice.actor == NOBODY)
        return close_phase(fight, spoken, &choice);
    return fight_choose(fight, &choice);
}

static bool stands_alone(const Fight *fight, const Spoken *spoken)
{
    Phrase phrase = phrase_new(fight->arena, after_word(spoken->text), NULL);
    return phrase_ends(&phrase, fight->report);
}

static bool do_die(Line *line, const Spoken *spoken, Verb verb)
{
    Fight *fight = line->fight;
    if (fight->waiting != WAITS_FOR_DIE)
        return refuse(fight->report, "referee.no-die",
                      "no die is being asked for: give dice together with their command");
    fight->asks_for_dice = true;
    if (verb == FACE)
        return handful_read(fight->arena, &fight->tray.handful, fight->setup->game, spoken->text,
                            fight->report);
    fight->tray.rolls_granted = roll_count(&fight->roll);
    return stands_alone(fight, spoken);
}

static bool do_auto(Line *line, const Spoken *spoken)
{
    Fight *fight = line->fight;
    if (fight->books && same_name(after_word(spoken->text), "all")) {
        fight->asks_for_dice = line->asks_for_dice;
        fight->all_on_auto = true;
        return fight->waiting == WAITS_FOR_DIE || post_battle_auto(fight);
    }
    if (fight->waiting == WAITS_FOR_DIE)
        return do_die(line, spoken, ROLL);
    if (fight->books) {
        fight->asks_for_dice = line->asks_for_dice;
        fight->all_on_auto = false;
        return stands_alone(fight, spoken) && post_battle_auto(fight);
    }
    if (!stands_alone(fight, spoken) || !expect_choice(line, spoken))
        return false;
    if (!is_the_one_asked(fight, spoken))
        return refuse_out_of_turn(fight, spoken, "referee.whose-turn");
    if (fight->question.whole_side && spoken->actor != NOBODY)
        return bad_input(fight->report, NULL,
                         "auto plays the whole turn of %s: leave out the fighter's name",
                         awaited_name(fight));
    hand_over_dice(line, fight->question.whole_side ? NOBODY : fight->question.who);
    return fight_go_on_auto(fight);
}

static bool do_say(Fight *fight, const Spoken *spoken)
{
    const char *prose = unquoted(fight->arena, after_word(spoken->text));
    if (!*prose)
        return bad_input(fight->report, NULL, "say what? As in: say \"The door gives way.\"");
    const char *speaker = spoken->side != NOBODY ? fight->setup->sides[spoken->side].name
                                                 : fighter_name(fight, spoken->actor);
    fight_tell(fight, "say", LEVEL_ACTION, spoken->actor, "%s%s%s", speaker ? speaker : "",
               speaker ? ": " : "", prose);
    return true;
}

/* With no name, a plan, orders or a test are for the one who is being asked. */
static bool find_subject(const Fight *fight, Spoken *spoken)
{
    if (spoken->actor != NOBODY || spoken->side != NOBODY)
        return true;
    if (fight->waiting != WAITS_FOR_CHOICE || fight->question.whole_side)
        return bad_input(fight->report, NULL, "say for whom, as in `NAME: %s`", spoken->text);
    spoken->actor = fight->question.who;
    return true;
}

static bool do_plan(const Line *line, const Spoken *spoken)
{
    Fight *fight = line->fight;
    if (spoken->actor == NOBODY)
        return bad_input(fight->report, NULL, "a plan is one fighter's, not a side's");
    return plan_store(fight, spoken->actor, after_word(spoken->text), !line->has_rolls);
}

/* A die that the open step asks for is still asked for, but this one only under --ask. */
static bool do_aside(const Line *line, const Spoken *spoken)
{
    Fight *fight = line->fight;
    bool step_asks = fight->asks_for_dice;
    fight->asks_for_dice = line->asks_for_dice;
    bool begun = aside_begin(fight, spoken);
    fight->asks_for_dice |= step_asks;
    return begun;
}

/* Its speaker may be a recruit or a group, whom the fight does not know. */
static bool is_for_the_books(const Fight *fight, const char *text, const char **speaker,
                             const char **command)
{
    const char *colon = find_unquoted(text, ":");
    *speaker =
        colon ? unquoted(fight->arena, arena_copy_n(fight->arena, text, (size_t)(colon - text)))
              : "";
    *command = colon ? trimmed(fight->arena, colon + 1) : text;
    return verb_of(fight->arena, text) == OF_THE_GAME &&
           verb_of(fight->arena, *command) == OF_THE_GAME && post_battle_takes(fight, *command);
}

static bool do_spoken(Line *line, Spoken spoken, Verb verb)
{
    Fight *fight = line->fight;
    if (fight->aside && verb > ROLL && verb != SAY && verb != FACE)
        return refuse_before_die(fight, &spoken);
    switch (verb) {
    case AUTO:
        return do_auto(line, &spoken);
    case ROLL:
    case FACE:
        return do_die(line, &spoken, verb);
    case PLAN:
        return find_subject(fight, &spoken) && do_plan(line, &spoken);
    case ORDERS:
        return find_subject(fight, &spoken) && change_orders(fight, &spoken);
    case SAY:
        return do_say(fight, &spoken);
    case TEST:
        return find_subject(fight, &spoken) && do_aside(line, &spoken);
    case FREE_ROLL:
        return do_aside(line, &spoken);
    case GM:
        return gm_do(fight, after_word(spoken.text));
    default:
        return do_choice(line, &spoken);
    }
}

static bool choose_for_member(void *line, int who, const char *command)
{
    return do_choice(line, &(Spoken){command, who, NOBODY});
}

static bool do_for_group(Line *line, Group group)
{
    Fight *fight = line->fight;
    Verb verb = verb_of(fight->arena, group.command);
    line->moves_left -= verb <= AUTO;
    if (verb == OF_THE_GAME)
        return expect_choice(line, &(Spoken){group.command}) &&
               group_acts(fight, group, choose_for_member, line);
    if (verb != PLAN && verb != ORDERS && verb != TEST)
        return bad_input(fight->report, NULL, "\"%s\" is not for a group: leave out the names",
                         group.command);
    for (int who = 0; who < fight->setup->fighter_count; who++)
        if (group.members.has[who] &&
            !(do_spoken(line, (Spoken){group.command, who, NOBODY}, verb) && aside_go_on(fight)))
            return false;
    return true;
}

static bool do_command(Line *line, const char *text)
{
    Fight *fight = line->fight;
    Spoken spoken = {text};
    const char *speaker = NULL;
    if (is_for_the_books(fight, text, &speaker, &spoken.text)) {
        line->moves_left--;
        fight->asks_for_dice = line->asks_for_dice;
        return fight->aside ? refuse_before_die(fight, &spoken)
                            : post_battle_do(fight, speaker, spoken.text);
    }
    Group group;
    if (!read_spoken(fight, text, &spoken, &(Report){.arena = fight->arena}))
        return read_group(fight, text, &group) ? do_for_group(line, group)
                                               : read_spoken(fight, text, &spoken, fight->report);
    Verb verb = verb_of(fight->arena, spoken.text);
    line->moves_left -= verb <= AUTO;
    return do_spoken(line, spoken, verb);
}

/* One that can be carried out without knowing who is being asked. */
static bool needs_no_question(const Fight *fight, const Node *command)
{
    Spoken spoken;
    if (!command || !read_spoken(fight, command->text, &spoken, &(Report){.arena = fight->arena}))
        return false;
    Verb verb = verb_of(fight->arena, spoken.text);
    bool is_named = spoken.actor != NOBODY || spoken.side != NOBODY;
    return verb == SAY || verb == GM || verb == FREE_ROLL ||
           (is_named && (verb == PLAN || verb == ORDERS || verb == TEST));
}

/* Play stands still between the GM's commands, so that several can make one change. */
static bool run_after(Fight *fight, const Node *command)
{
    Report not_yet = {.arena = fight->arena};
    handful_find_owners(fight->arena, &fight->tray.handful, fight->setup, &not_yet);
    bool must_run = fight->ruling || (fight->was_changed && fight->answer_count > 0);
    if (!must_run && needs_no_question(fight, command) && needs_no_question(fight, command->next))
        return true;
    return fight_run(fight);
}

static bool name_the_culprit(const Fight *fight, const Node *command)
{
    Report *report = fight->report;
    report->parts = report->parts ? report->parts : new_node(fight->arena, NODE_MAP);
    node_set(report->parts, "command", new_text(fight->arena, command->text));
    return false;
}

bool fight_do(Fight *fight, const char *commands)
{
    if (!utf8_is_valid(commands, strlen(commands)))
        return bad_input(fight->report, NULL, "the commands are not UTF-8 text");
    const Node *list = split_unquoted(fight->arena, commands, ";\n");
    Line line = {.fight = fight, .asks_for_dice = fight->asks_for_dice};
    bool has_gm = false;
    EACH_NODE (command, list) {
        Verb verb = verb_in(fight, command->text);
        line.moves_left += verb <= AUTO;
        has_gm |= verb == GM;
        line.has_rolls |= verb <= AUTO || verb == TEST || verb == FREE_ROLL;
    }

    /* With only the GM speaking, a named die is for whatever his commands bring about. */
    fight->tray.for_anyone |= has_gm && line.moves_left == 0;
    Report not_yet = {.arena = fight->arena};
    handful_find_owners(fight->arena, &fight->tray.handful, fight->setup, &not_yet);
    if (fight->waiting == WAITS_FOR_DIE) {
        fight->tray.answerer = fighter_name(fight, fight->roll.who);
        /* Dice to wound are thrown together, though a save may come between two of them. */
        fight->tray.is_mid_action = !fight->aside && fight->stage == STAGE_FIGHTING;
        /* A word from the GM in passing is no reason to roll a die that somebody is holding. */
        fight->asks_for_dice |= node_count(list) > 0;
    }
    EACH_NODE (command, list)
        if (!do_command(&line, command->text) || !run_after(fight, command))
            return name_the_culprit(fight, command);
    return (node_count(list) > 0 || fight_run(fight)) && clear_tray(fight);
}

bool fight_play_out(Fight *fight)
{
    fight->all_on_auto = true;
    return fight_run(fight) && clear_tray(fight);
}
