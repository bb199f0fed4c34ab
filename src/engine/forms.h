/*
 * A game's commands and questions as data, so that a program needs no English. A form is a verb and
 * its slots. The same form tells how to write a command, and takes a written one apart.
 */
#ifndef ENGINE_FORMS_H
#define ENGINE_FORMS_H

#include "engine/game.h"

typedef enum SlotKind {
    SLOT_FLAG, /* its word alone */
    SLOT_ONE_OF,
    SLOT_FIGHTER,
    SLOT_FIGHTERS, /* with commas between */
    SLOT_NUMBER,
    SLOT_INCHES,
    SLOT_POINT, /* X,Y or X,Y,Z */
    SLOT_SQUARE
} SlotKind;

/* It is written as its `word`, its value and its `after`, of which any may be missing. */
typedef struct Slot {
    const char *name; /* "target", "place" and "item" mean the same in every form */
    SlotKind kind;
    const char *word;
    bool required;
    const char *needs; /* other slots, with spaces between, of which one must be filled */
    const char *after;
    Names (*values)(const Context *cx, int who, Arena *arena); /* of SLOT_ONE_OF */
} Slot;

typedef struct Form {
    const char *verb;
    const Slot *slots; /* in the order that they are written. One with no name ends them */
} Form;

#define SLOTS(...) ((const Slot[]){__VA_ARGS__, {0}})

struct GameForms {
    /* One with no verb ends them. A verb that takes nothing needs none. */
    const Form *(*forms)(const Context *cx);
    const char *(*verb_of)(const Choice *choice);

    /* Whether he may use this verb now, even if no choice with it is on the short list. */
    bool (*is_open)(const Context *cx, const Question *question, int who, const char *verb);

    /* Optional: what a legal choice spends of his turn. */
    int (*cost)(const Context *cx, const Choice *choice);

    /* Adds to a map what the question is `about`, and whatever else its prompt says. */
    void (*describe)(const Context *cx, const Question *question, Arena *arena, Node *parts);

    /* The highest face that a die of this roll can show, or 100 where that depends. */
    int (*most_sides)(int roll_kind);

    /* By an event's kind: its wording for the players, where `who` is one of the GM's fighters. */
    const struct Veil *veils;

    /* For a game whose fighters can be `hidden`: takes his place out of a state that is to be
     * drawn. */
    void (*conceal)(const Context *cx, int who);

    /* Optional: the orders that would spare this fighter's player many questions, or NULL. */
    const char *(*standing_answers)(const Setup *setup, int who);

    /* Optional: the roller's further dice of this kind that could be thrown with it, or NULL. */
    Node *(*handful)(const Context *cx, const Roll *roll, Arena *arena);
};

/* For an event whose usual words or dice would give his numbers away. No kind ends a list. */
typedef struct Veil {
    const char *kind;
    const char *wording; /* of a success. It may hold {who} and {whom} */
    bool hides_dice;
} Veil;

/* {command, verb, actor, target, targets, place, item, options}; a missing part is null. */
Node *choice_parts(Arena *arena, const Context *cx, const Question *question, const Choice *choice);

/* The forms that somebody can use now, as {verb, actors, slots}. `legal` are the listed choices. */
Node *open_forms(Arena *arena, const Context *cx, const Question *question, const Choices *legal);

#endif
