/*
 * Asking for decisions. A rule may put a question to any fighter at any point of a step:
 *
 *     Choice choice;
 *     if (!ask_player(cx, question, &choice))
 *         choice = what_his_orders_say(cx, who);
 *
 * Ask for a turn's actions before a step rolls, tells or changes anything, so that a refereed fight
 * mostly waits between steps.
 */
#ifndef ENGINE_QUESTION_H
#define ENGINE_QUESTION_H

#include <stdint.h>

#include "engine/context.h"

/* A row of a game's table of questions. */
typedef struct QuestionKind {
    const char *name; /* "action", "defence" */
    bool is_turn;     /* part of the asked one's own turn: what a plan or a whole `auto` answers */
    bool is_fact;     /* what the players measured: there is no best answer to advise */
    bool asked_alone; /* put to the player even where only one choice is legal */
    bool is_offer;    /* he answers `no` by going on with his turn */
} QuestionKind;

typedef struct Question {
    int kind;        /* a row of the game's table */
    int who;         /* whose decision it is; with `whole_side`, the first who could act */
    bool whole_side; /* any fighter of his side may be the one who acts */
    bool has_order;  /* he was given a standing order for this, so a referee does not ask */
    int about[4];    /* the game's: who attacks him, the number to beat */
} Question;

enum { MAX_FURTHER_TARGETS = 15 };

/* What the members mean is the game's to say. It leaves unused ones 0, so choices compare. */
typedef struct Choice {
    int16_t verb;
    int16_t actor;
    int16_t target;
    int16_t option;
    int16_t amount;
    uint16_t flags;
    int32_t x, y, z;
    uint8_t further_count;
    uint8_t further[MAX_FURTHER_TARGETS];
} Choice;

enum { NO_TEMPER = -1 };

/* What the adviser makes of a question. With no choice, the orders answer it. */
typedef struct Counsel {
    int temper;
    bool has_choice;
    Choice choice;
} Counsel;

struct Players {
    /* Gives a legal choice, or false to leave it to the orders. */
    bool (*decide)(Players *players, Context *cx, const Question *question, Choice *choice);
};

IN_LINE static bool ask_player(Context *cx, Question question, Choice *choice)
{
    if (__builtin_expect(!cx->players, 1))
        return false;
    Question asked = question;
    return cx->players->decide(cx->players, cx, &asked, choice);
}

#endif
