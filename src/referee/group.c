#include "referee/group.h"

#include "referee/plans.h"
#include "referee/rehearsal.h"
#include "referee/run.h"
#include "referee/wording.h"

bool read_group(const Fight *fight, const char *text, Group *group)
{
    Arena *arena = fight->arena;
    const char *colon = find_unquoted(text, ":");
    if (!colon)
        return false;
    Fight trial = *fight;
    trial.report = &(Report){.arena = arena};
    Phrase names = phrase_new(arena, arena_copy_n(arena, text, (size_t)(colon - text)), NULL);
    if (!take_chosen(&trial, &names, NULL, &group->members) || !phrase_done(&names))
        return false;
    group->command = trimmed(arena, colon + 1);
    Context cx = fight_seen(fight);
    Chosen named = group->members;
    for (int who = 0; who < fight->setup->fighter_count; who++)
        group->members.has[who] &= !is_out(&cx, who);
    /* If all are out, each command's own refusal says so. */
    if (chosen_count(fight, &group->members) == 0)
        group->members = named;
    return true;
}

/* NULL where he can. */
static const char *obstacle_to(const Fight *fight, int who, const char *command)
{
    Context cx = fight_seen(fight);
    Report report = {.arena = fight->arena};
    Choice choice;
    if (side_of(fight, who) != side_of(fight, fight->question.who))
        return "it is not his side's turn";
    return read_planned(&cx, &fight->question, who, command, &choice, &report) ? NULL
                                                                               : report.message;
}

static void leave_out(const Fight *fight, int who, const char *why)
{
    warn_at(fight->report, NULL, "%s is left out: %s", fighter_name(fight, who), why);
}

/* Gives the first of them if none can, so that his refusal stands for all; and else NOBODY. */
static int keep_those_who_can(const Fight *fight, Group *group)
{
    const char *obstacles[MAX_FIGHTERS] = {NULL};
    int first = NOBODY;
    bool any_can = false;
    for (int who = fight->setup->fighter_count - 1; who >= 0; who--) {
        if (!group->members.has[who])
            continue;
        obstacles[who] = obstacle_to(fight, who, group->command);
        any_can |= !obstacles[who];
        first = who;
    }
    for (int who = 0; any_can && who < fight->setup->fighter_count; who++) {
        if (obstacles[who])
            leave_out(fight, who, obstacles[who]);
        group->members.has[who] &= !obstacles[who];
    }
    return any_can ? NOBODY : first;
}

/* As a plan that is due, it lapses with this turn. */
static bool act_when_play_goes_on(Fight *fight, int who, const char *command)
{
    if (!plan_store(fight, who, command, false))
        return false;
    fight->plans[who].due = true;
    return true;
}

bool group_acts(Fight *fight, Group group, Chooser *choose, void *line)
{
    Question asked = fight->question;
    int round = fight->round;
    if (!asked.whole_side || !question_is_turn(fight, &asked))
        return refuse(fight->report, "referee.whose-turn",
                      "it is for %s to decide now. A group acts at once only in its side's turn, "
                      "but `plan` stores a turn for each of them",
                      awaited_name(fight));
    int refused = keep_those_who_can(fight, &group);
    if (refused != NOBODY)
        return choose(line, refused, group.command);
    for (int who = 0; who < fight->setup->fighter_count; who++) {
        if (!group.members.has[who])
            continue;
        bool is_turn =
            fight->waiting == WAITS_FOR_CHOICE && question_is_turn(fight, &fight->question);
        const char *obstacle = NULL;
        if (fight_is_over(fight) || fight->round != round ||
            (is_turn && fight->question.kind != asked.kind))
            obstacle = "the phase is over";
        else if (is_turn)
            obstacle = obstacle_to(fight, who, group.command);
        if (obstacle)
            leave_out(fight, who, obstacle);
        else if (!(is_turn ? choose(line, who, group.command) && fight_run(fight)
                           : act_when_play_goes_on(fight, who, group.command)))
            return false;
    }
    return true;
}
