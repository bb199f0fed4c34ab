/*
 * All that a game tells the rest of Fray. The referee, the odds and the advice know a game by this
 * table alone. A function that takes a const Context only looks; those marked optional may be NULL.
 */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/choices.h"
#include "engine/event.h"
#include "engine/roll.h"
#include "engine/setup.h"
#include "engine/switches.h"
#include "text/phrase.h"

/* How a step ends. A round's end is a turn's end too, and the next step is in the next round. */
typedef enum StepEnd { STEP_GOES_ON, STEP_ENDS_TURN, STEP_ENDS_ROUND, STEP_ENDS_FIGHT } StepEnd;

typedef enum ResultKind { RESULT_UNDECIDED, RESULT_WON, RESULT_ALL_OUT } ResultKind;

typedef struct Result {
    ResultKind kind;
    SideSet winners; /* the whole team, with allies who have fallen; empty unless it is won */
} Result;

typedef struct Rule {
    const char *name; /* its id: "parry.best" */
    const char *summary;
} Rule;

/* Something that is so, or not, of a fighter when the fight stops. The first is always "out". */
typedef struct Tally {
    const char *name;    /* its JSON key */
    const char *heading; /* its column */
} Tally;

enum { TALLY_OUT = 0, MAX_TALLIES = 8 };

typedef struct GamePlay {
    /* Writes the scenario's start into a zeroed state. It asks nothing: the first step does. */
    void (*start)(Context *cx);

    /*
     * One small piece of the fight, as a pure function of the state and the answers that it gets.
     * No state may come twice within a round. It clears what no longer matters, so that equal
     * positions are equal bytes. In a fight that is over it changes nothing.
     */
    StepEnd (*step)(Context *cx);

    /* The sides that are still in the fight. It is over once no two of them are enemies. */
    SideSet (*sides_left)(const Context *cx);

    /* Bit i is set where tally i is so of him. */
    unsigned (*tallies)(const Context *cx, int who);

    /* True only where no dice could ever again end the fight or hurt anyone, under the orders. */
    bool (*is_stalemate)(const Context *cx);

    /*
     * After fields were set from outside, by a snapshot or the GM: works out the derived ones and
     * makes the rest agree, so that play can go on. It leaves alone a state that play reached.
     */
    void (*settle)(Context *cx);

    /* Optional: false where the setup is not worth trying to solve exactly, as on a table. */
    bool (*may_be_solved)(const Setup *setup);

    /* Optional: hands a copied setup's meter to what cannot see it. False when memory runs out. */
    bool (*share_meter)(Setup *copy, Arena *arena);
} GamePlay;

/* Each gets the state as the question found it, which may be in the middle of a step. */
typedef struct GameChoices {
    /*
     * What he might want to do, legal or not, so that a barred choice can be shown with its reason.
     * Where there are too many, as with moves, a sensible short list. At least one is legal.
     */
    void (*candidates)(const Context *cx, const Question *question, Choices *choices);

    /* Fails with refuse(), naming the rule and the way out. */
    bool (*allows)(const Context *cx, const Question *question, const Choice *choice,
                   Report *report);

    /*
     * Reads a whole command of `actor`, who is NOBODY where no `NAME:` stood before it. A command
     * that answers some other question is read too, so that allows() can say why not now.
     */
    bool (*parse)(const Context *cx, const Question *question, int actor, Phrase *phrase,
                  Choice *choice, Report *report);

    /* Writes what parse() reads, without the `NAME:`. */
    void (*print)(const Context *cx, const Question *question, const Choice *choice, Text *out);

    /* The question in a sentence: "Orc 1 hits Ulla, who may parry (51%) or dodge (33%)". */
    void (*prompt)(const Context *cx, const Question *question, Text *out);

    /* Optional: a few words beside a legal choice, such as its chance. */
    void (*annotate)(const Context *cx, const Question *question, const Choice *choice, Text *out);
} GameChoices;

/* What a side under `control: adviser` needs of its game. */
typedef struct GameTactics {
    /* What he is still worth to his side, in any unit. */
    double (*strength)(const Context *cx, int who);

    /* Whether the choices of this question are worth weighing one by one. */
    bool (*weighs)(const Context *cx, const Question *question);

    /*
     * Optional, where a side has too many choices for that: in how many tempers its orders could
     * play the turn that this question opens, or 0. Temper 0 is the usual one.
     */
    int (*tempers)(const Context *cx, const Question *question);
    void (*set_temper)(Context *cx, int side, int temper);
} GameTactics;

/* How a command is typed, and what it does. A row of NULLs ends a list. */
typedef struct Usage {
    const char *usage;
    const char *summary;
} Usage;

/* What the GM can do with a fighter's characteristics and armour. */
typedef struct SheetRulings {
    Names (*testable)(Arena *arena);

    /*
     * Rolls and tells a test on one of those, with his `gm_modifier`. It asks no player, and its
     * state is thrown away. The game's rolls include "test" for it, and "roll" for a free roll.
     */
    bool (*test)(Context *cx, int who, int which, Report *report);

    /* His entry is about to be loaded with this value: makes the rest of it and his state agree. */
    void (*follow_characteristic)(Context *cx, int who, const char *key, int value, Arena *arena,
                                  Node *entry);

    /* What describe() calls his armour, and a change to it, of which the phrase holds the value. */
    const char *armour_key;
    bool (*set_armour)(Context *cx, int who, Phrase *phrase, Node *entry, Report *report);
} SheetRulings;

typedef enum RulingTime { IN_THE_FIGHT, AT_ANY_TIME, AFTER_THE_END } RulingTime;

/* What the GM can do beyond setting fields. */
typedef struct GameRulings {
    /* Takes him from the fight, which may end it. */
    void (*remove)(Context *cx, int who);

    /* Optional: the game's own, after `gm`: "move NAME to C3". Their verbs, for help and errors. */
    const Usage *usages;
    bool (*parse)(const Context *cx, Phrase *phrase, Choice *ruling, Report *report);
    /* Run between steps, like one: it may roll and ask. */
    void (*apply)(Context *cx, const Choice *ruling);

    /* Optional: run once, like a step, when a fight that is told has ended. */
    void (*aftermath)(Context *cx);

    const SheetRulings *sheet;

    /* Optional: the state was restored under a new setup. Mends any count of fighters in it. */
    void (*renumber)(Context *cx, const Setup *before);

    /* Optional: when a ruling may be made. Without it, all are for while the fight lasts. */
    RulingTime (*time_for)(const Choice *ruling);
} GameRulings;

typedef struct GameViews {
    /*
     * Adds to a map how he stands: `wounds`, `max_wounds`, `status`, `at` where there are places,
     * and `notes`, a list of short texts such as "parry spent". Any `private_notes` tell of
     * somebody else's numbers. With `hidden`, his enemies do not see where he is. Further keys are
     * the game's.
     */
    void (*show_fighter)(const Context *cx, int who, Arena *arena, Node *shown);

    /* Optional: adds to a map what else there is to see, such as `phase` or `map`. */
    void (*show_fight)(const Context *cx, Arena *arena, Node *shown);

    /* Fills `order` with every fighter, in the order of play. */
    void (*order_of_play)(const Context *cx, int *order);

    /* Optional: the map or table in characters, or as SVG. They add nothing where there is none. */
    void (*draw)(const Context *cx, Text *out);
    void (*draw_svg)(const Context *cx, Text *out);

    /*
     * Changes a copy of his entry so that he starts the next fight as this one leaves him. Gives
     * NULL, or why he cannot fight again: "dead".
     */
    const char *(*carry_over)(const Context *cx, int who, Arena *arena, Node *entry);

    /* How he was understood: a map of short texts ("hands": "sword and buckler"), and any `cost`.
     */
    Node *(*describe)(const Setup *setup, int who, Arena *arena);

    /* For each topic ("melee weapons"), a list of {name, key, effect} and any `cost`, where `key`
     * is the fighter's key that it goes under. */
    Node *(*catalogue)(Arena *arena);

    /*
     * Optional: every single improvement, as {name, kind, entry} and any `cost`, where `entry` is a
     * changed copy of his entry. One that he may not take has the reason in `barred`.
     */
    Node *(*upgrades)(const Setup *setup, int who, Arena *arena);
} GameViews;

typedef struct GameReading {
    /* The keys that it adds to those of every game. NULL ends each list. */
    const char *const *scenario_keys;
    const char *const *side_keys;
    const char *const *fighter_keys;

    /* The abbreviations of a profile, in their printed order. NULL ends the list. */
    const char *const *characteristics;

    /* A `profile` in any form that it takes, as a new map of every characteristic. NULL on failure.
     */
    Node *(*profile)(Arena *arena, const Node *fighter, Report *report);

    /* Makes `setup->own`, and sets the count of each region after the fighters'. */
    bool (*load)(Setup *setup, Report *report);

    /* Optional, once there can be a state: caches what it finds by asking the rules. */
    bool (*fold)(Setup *setup);

    /*
     * Optional: adds to the scenario of this setup the fighters that its rules may bring, and says
     * so in `has_grown`. It is then loaded again. A fight that has begun gives no scenario, and any
     * that it lacks are named as not modelled.
     */
    bool (*reinforce)(Setup *setup, Node *scenario, bool *has_grown, Report *report);
} GameReading;

/* Lists of ready-made fighters, such as a warband's types or a bestiary. */
typedef struct GameLists {
    /* The key of a fighter, a side or a roster that says which list he is from. */
    const char *key;

    Names (*names)(Arena *arena);

    /* The one of those names that a user means by this, or NULL. The rest take only such a name. */
    const char *(*named)(Arena *arena, const char *name);

    /* Optional: a new roster {game, name, fighters}, or NULL where that list has none. */
    Node *(*roster)(Arena *arena, const char *list);

    /* A new entry for one of that type, named for it; or NULL. With no `list`, out of any. */
    Node *(*recruit)(Arena *arena, const char *list, const Node *type, Report *report);

    /* More topics for `fray rules`, as the catalogue has them. A row may have further keys. */
    Node *(*topics)(Arena *arena);

    /*
     * Optional: a side against its list, as {warband, title, cost, gold, is_new, upkeep, rating}
     * and `illegal`, a list of {fighter, reason}; or NULL where it is of none.
     */
    Node *(*review)(const Setup *setup, int side, Arena *arena);

    /* Optional: all that he might be given, each as {name, key, cost, rare, barred}. */
    Node *(*prices)(const Setup *setup, int who, Report *report);
} GameLists;

typedef struct GameForms GameForms;       /* engine/forms.h */
typedef struct GameCampaign GameCampaign; /* engine/campaign.h */

struct Game {
    const char *name;  /* "wfrp2e" */
    const char *title; /* "Warhammer Fantasy Roleplay 2e" */

    const Switch *switches;
    int switch_count;
    const Rule *rules;
    int rule_count;
    const RegionKind *regions;
    int region_count;
    const RollKind *rolls;
    int roll_count;
    const EventKind *events;
    int event_count;
    const QuestionKind *questions;
    int question_count;
    const Tally *tallies;
    int tally_count;
    const Vocabulary *vocabulary; /* of its special rules; NULL where it has none */
    const GameLists *lists;       /* optional */

    GameReading reading;
    GamePlay play;
    GameChoices choices;
    GameRulings rulings;
    GameViews views;
    const GameTactics *tactics;
    const GameForms *forms;       /* only the referee needs them */
    const GameCampaign *campaign; /* optional */
};

static inline Result result_won_by(const Setup *setup, int side)
{
    return (Result){RESULT_WON, setup->sides[side].allies};
}

static inline Result result_of(const Context *cx)
{
    SideSet left = cx->setup->game->play.sides_left(cx);
    if (sides_are_at_odds(cx->setup, left))
        return (Result){RESULT_UNDECIDED};
    return left ? result_won_by(cx->setup, first_side_in(left)) : (Result){RESULT_ALL_OUT};
}

static inline bool is_undecided(const Context *cx)
{
    return result_of(cx).kind == RESULT_UNDECIDED;
}

static inline bool is_out(const Context *cx, int who)
{
    return (cx->setup->game->play.tallies(cx, who) >> TALLY_OUT & 1U) != 0;
}

#endif
