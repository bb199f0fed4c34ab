/*
 * The open step is run again with every answer that it has had. Where one is missing, the question
 * and the state are noted, and the step runs out unheard on scratch dice and is thrown away.
 */
#include "referee/run.h"

#include <string.h>

#include "referee/aside.h"
#include "referee/dice.h"
#include "referee/plans.h"
#include "referee/post_battle.h"
#include "text/json_write.h"

/* With players in a fight, a stalemate under the orders counts only once they are never asked. */
enum { PATIENT_ROUNDS = 20, MAX_STEPS_A_ROUND = 1000000, EVENTS_FOR_A_SCRIBE = 1000 };

/* One run of the open step. */
typedef struct Run {
    Dice dice;
    Players players;
    Replay replay;
    Story story;
    Random scratch;
    Fight *fight;
    int dice_left;     /* of the roll that is being made */
    bool is_live;      /* it has gone past the answers that it began with */
    Node *events;      /* those before the wait, once the story goes on unheard */
    bool lost_answers; /* some of those no longer fitted */
} Run;

#define RUN_OF(pointer, member) ((Run *)((char *)(pointer)-offsetof(Run, member)))

static void go_live(Run *run)
{
    if (run->is_live)
        return;
    run->is_live = true;
    run->lost_answers = run->replay.used < run->fight->answer_count;
    run->fight->answer_count = run->replay.used;
}

static void wait_here(Run *run, const Context *cx, Waiting waiting)
{
    run->fight->waiting = waiting;
    memcpy(run->fight->seen, cx->state, cx->setup->state_size);
    run->fight->reasons_of_die = node_copy(run->fight->arena, run->story.reasons);
    run->events = run->story.events;
    run->story.events = new_node(run->fight->arena, NODE_LIST);
    run->story.muted = waiting != WAITS_FOR_DIE;
}

static Face give_face(Dice *dice, Context *cx, const Roll *roll)
{
    Run *run = RUN_OF(dice, dice);
    Fight *fight = run->fight;
    int left = count_down(&run->dice_left, roll);
    if (!fight->waiting) {
        go_live(run);
        Answer die = {.kind = ANSWER_DIE, .asked = roll->kind, .who = roll->who};
        die.sides = roll->sides;
        if (next_face(fight, roll, &die.face) && fight_add_answer(fight, die))
            return die.face;
        ask_for_die(fight, roll, left);
        wait_here(run, cx, WAITS_FOR_DIE);
    }
    return (Face){.value = random_face(&run->scratch, roll->sides)};
}

static bool is_for_the_orders(const Fight *fight, const Question *question)
{
    int side = side_of(fight, question->who);
    if (fight->all_on_auto || question->has_order || fight->setup->sides[side].by_orders)
        return true;
    if (fight->on_auto == NOBODY)
        return false;
    return fight->whole_side_on_auto ? side_of(fight, fight->on_auto) == side
                                     : fight->on_auto == question->who;
}

static bool is_for_the_adviser(const Fight *fight, const Question *question)
{
    return fight->adviser.look_ahead && !fight->ruling && question_is_turn(fight, question) &&
           fight->setup->sides[side_of(fight, question->who)].looks_ahead;
}

static bool give_choice(Players *players, Context *cx, const Question *question, Choice *choice)
{
    (void)choice;
    Run *run = RUN_OF(players, players);
    Fight *fight = run->fight;
    if (fight->waiting)
        return false;
    go_live(run);
    fight->question = *question;
    if (question_is_turn(fight, question))
        fight->tray.answerer = fight->tray.answerer_to = NULL;
    bool by_orders = is_for_the_orders(fight, question) && !plans_may_answer(fight) &&
                     !is_for_the_adviser(fight, question);
    if (!by_orders || !fight_leave_to_orders(fight))
        wait_here(run, cx, WAITS_FOR_CHOICE);
    return false;
}

static StepEnd play_open_step(Fight *fight, Context *cx)
{
    const Game *game = fight->setup->game;
    if (fight->ruling) {
        Context quiet = quietly(cx);
        Phrase phrase = phrase_new(fight->arena, fight->ruling, NULL);
        Report reading = {.arena = fight->arena};
        Choice ruling = {0};
        if (game->rulings.parse && game->rulings.parse(&quiet, &phrase, &ruling, &reading))
            game->rulings.apply(cx, &ruling);
    } else if (fight->stage == STAGE_FIGHTING) {
        return game->play.step(cx);
    } else if (game->rulings.aftermath) {
        game->rulings.aftermath(cx);
    }
    return STEP_GOES_ON;
}

static bool same_event(Arena *arena, const Node *a, const Node *b)
{
    Text first = {.arena = arena};
    Text second = {.arena = arena};
    json_write(&first, a);
    json_write(&second, b);
    return strcmp(text_string(&first), text_string(&second)) == 0;
}

/* After a change from outside, a step need not begin as it did. */
static int events_still_told(const Fight *fight, const Node *events)
{
    if (!fight->was_changed)
        return fight->told;
    const Node *before = node_first(fight->open_events);
    const Node *now = node_first(events);
    int same = 0;
    for (; before && now && same_event(fight->arena, before, now); same++) {
        before = before->next;
        now = now->next;
    }
    return same;
}

static void tell_new_events(Fight *fight, Node *events, int told)
{
    Node *next = events ? events->first : NULL;
    for (int i = 0; next; i++) {
        Node *event = next;
        next = next->next;
        if (i < told)
            continue;
        /* A step that waits keeps its own list, to compare its next run with. */
        if (fight->waiting)
            event = node_copy(fight->arena, event);
        node_add(fight->story.events, NULL, event);
        if (fight->stage == STAGE_AFTERMATH && !fight->ruling)
            node_add(fight->aftermath, NULL, node_copy(fight->arena, event));
    }
    fight->told = fight->waiting ? node_count(events) : 0;
    fight->open_events = fight->waiting ? events : NULL;
}

bool refuse_in_mid_step(const Fight *fight)
{
    return refuse(fight->report, "referee.mid-step",
                  "that would change what has already been rolled or chosen: answer the open "
                  "question first, or undo back to before it");
}

/* Only the event that takes a die says what it was rolled for, so that one is kept beside the rest.
 */
static void take_back_the_unheard(Run *run)
{
    Fight *fight = run->fight;
    const Node *next = node_first(run->story.events);
    run->story.events = run->events;
    Node *events = fight->waiting == WAITS_FOR_DIE ? node_copy(fight->arena, run->events) : NULL;
    node_add(events, NULL, node_copy(fight->arena, next));
    fight->events_of_die = events;
}

static bool run_open_step(Fight *fight, StepEnd *end)
{
    Run run = {.dice = {.face = give_face}, .players = {.decide = give_choice}, .fight = fight};
    run.story = story_new(fight->scribe ? &fight->scribe->arena : fight->arena, fight->round);
    run.story.gm_reasons = fight->gm_reasons;
    memcpy(fight->scratch, fight->state, fight->setup->state_size);
    Context cx = context_for(fight->setup, fight->scratch);
    cx.dice = &run.dice;
    cx.players = &run.players;
    cx.story = &run.story;

    Position position = fight_position(fight);
    position.answer_count = fight->answer_count;
    fight->waiting = WAITS_FOR_NOTHING;
    replay_begin(&run.replay, &cx, &position);
    *end = play_open_step(fight, &cx);
    go_live(&run);
    replay_end(&run.replay, &cx);
    if (fight->waiting)
        take_back_the_unheard(&run);

    int told = events_still_told(fight, run.story.events);
    if (fight->was_changed && position.answer_count > 0 && (run.lost_answers || told < fight->told))
        return refuse_in_mid_step(fight);
    fight->was_changed = false;
    tell_new_events(fight, run.story.events, told);
    if (fight->arena->failed || run.story.arena->failed)
        return out_of_memory(fight->report);
    return fight->report->status == FRAY_DONE;
}

static void keep_the_step(Fight *fight)
{
    memcpy(fight->state, fight->scratch, fight->setup->state_size);
    if (fight->ruling) {
        Context cx = context_for(fight->setup, fight->state);
        fight->setup->game->play.settle(&cx);
    }
    if (fight->stage == STAGE_AFTERMATH && !fight->ruling)
        fight->stage = STAGE_CLOSED;
    fight->answer_count = 0;
    fight->ruling = NULL;
}

static bool hand_to_scribe(Fight *fight)
{
    Scribe *scribe = fight->scribe;
    if (!scribe || node_count(fight->story.events) < EVENTS_FOR_A_SCRIBE)
        return true;
    bool is_taken = scribe->take(scribe, fight->story.events);
    fight->story.events = new_node(fight->arena, NODE_LIST);
    fight->reasons_of_die = fight->events_of_die = NULL;
    arena_free(&scribe->arena);
    return is_taken;
}

static void end_round(Fight *fight, int unasked_rounds)
{
    const Setup *setup = fight->setup;
    Context cx = context_for(setup, fight->state);
    bool has_players = false;
    for (int side = 0; side < setup->side_count && !fight->all_on_auto; side++)
        has_players |= !setup->sides[side].by_orders && setup->sides[side].count > 0;
    if ((!has_players || unasked_rounds >= PATIENT_ROUNDS) && setup->game->play.is_stalemate(&cx)) {
        fight->halt = HALTED_IN_STALEMATE;
    } else if (unasked_rounds >= MAX_UNASKED_ROUNDS) {
        fight->halt = HALTED_AS_ENDLESS;
    } else {
        fight->round++;
        fight_tell_round(fight);
    }
}

/* Moves on to the aftermath, or back from it where the GM has put a fighter on his feet again. */
static bool follow_the_result(Fight *fight)
{
    bool over = fight_is_over(fight);
    if (fight->ruling || over == (fight->stage != STAGE_FIGHTING))
        return true;
    if (fight->was_changed && fight->answer_count > 0)
        return refuse_in_mid_step(fight);
    fight->answer_count = fight->told = 0;
    fight->open_events = NULL;
    fight->stage = over ? STAGE_AFTERMATH : STAGE_FIGHTING;
    fight->aftermath = new_node(fight->arena, NODE_LIST);
    end_action(fight);
    if (over)
        plans_end_with_fight(fight);
    fight_tell(fight, over ? "end" : "resumed", LEVEL_HEADING, NOBODY, "%s",
               over ? fight_ending(fight) : "The fight goes on");
    return true;
}

static bool take_counsel(Fight *fight)
{
    Position position = fight_position(fight);
    Counsel counsel;
    if (!fight->adviser.look_ahead(&position, &fight->adviser.work, &counsel))
        return out_of_memory(fight->report);
    if (counsel.temper != NO_TEMPER) {
        Context cx = context_for(fight->setup, fight->state);
        fight->setup->game->tactics->set_temper(&cx, side_of(fight, fight->question.who),
                                                counsel.temper);
    }
    return counsel.has_choice ? fight_choose(fight, &counsel.choice) : fight_leave_to_orders(fight);
}

/* False where the question has to be put to a player. */
static bool answer_unasked(Fight *fight)
{
    const Question *question = &fight->question;
    if (plans_answer(fight, true))
        return true;
    if (is_for_the_adviser(fight, question))
        return plans_answer(fight, false) || take_counsel(fight);
    if (is_for_the_orders(fight, question))
        return plans_answer(fight, false) || fight_leave_to_orders(fight);
    Context cx = fight_seen(fight);
    Choices legal = legal_choices(fight->arena, &cx, question);
    if (legal.count == 0)
        return fight_leave_to_orders(fight);
    if (legal.count > 1 || fight->setup->game->questions[question->kind].asked_alone)
        return false;
    return fight_choose(fight, &legal.items[0]);
}

static bool run_steps(Fight *fight)
{
    int rounds = 0;
    for (int steps = 0; steps < MAX_STEPS_A_ROUND; steps++) {
        StepEnd end;
        if (!follow_the_result(fight))
            return false;
        if (fight->stage == STAGE_CLOSED && !fight->ruling) {
            fight->waiting = WAITS_FOR_NOTHING;
            fight->was_changed = false;
            return true;
        }
        if (!run_open_step(fight, &end))
            return false;
        if (fight->waiting == WAITS_FOR_CHOICE && question_is_turn(fight, &fight->question))
            end_action(fight);
        if (fight->waiting == WAITS_FOR_CHOICE && answer_unasked(fight))
            continue;
        if (fight->waiting)
            return fight->report->status == FRAY_DONE;
        keep_the_step(fight);
        if (end != STEP_GOES_ON) {
            fight->on_auto = NOBODY;
            end_action(fight);
            plans_end_with_turn(fight);
        }
        if (end >= STEP_ENDS_ROUND && !fight_is_over(fight)) {
            if (!hand_to_scribe(fight))
                return false;
            end_round(fight, ++rounds);
            steps = 0;
        }
    }
    return system_failed(fight->report, "a fault in Fray: round %d does not end", fight->round);
}

/* An aside has the first claim on new dice, but a fight just restored must find its step first. */
bool fight_run(Fight *fight)
{
    return (!fight->waiting || aside_go_on(fight)) && run_steps(fight) && aside_go_on(fight) &&
           post_battle_go_on(fight);
}

bool fight_begin(Fight *fight)
{
    fight_tell_round(fight);
    return fight_run(fight);
}

void fight_note_change(Fight *fight)
{
    fight->was_changed = true;
    fight->waiting = WAITS_FOR_NOTHING;
    /* It may be just what the orders needed to finish the fight. */
    if (fight->halt != HALTED_BY_GM)
        fight->halt = NOT_HALTED;
}

void fight_begin_ruling(Fight *fight, const char *ruling)
{
    fight->ruling = ruling;
    fight->told = 0;
    fight->open_events = NULL;
}
