/*
 * What a game does between one battle and the next. Its books are a document, which the referee
 * stores with the fight and never looks into.
 */
#ifndef ENGINE_CAMPAIGN_H
#define ENGINE_CAMPAIGN_H

#include "engine/game.h"

typedef struct Battle {
    const char *id; /* the same however the fight is undone and redone */
    SideSet winners;
    const Node *entries; /* one for each fighter, less what belonged to this fight alone */
} Battle;

/* What it means to his side if he is put out. */
typedef struct Stake {
    double lost, maimed; /* chances: for good, and of a lasting harm */
    int worth;
    bool is_hero;
} Stake;

struct GameCampaign {
    /* The sides as they came to the battle, with what befell each fighter noted. */
    Node *(*open_books)(const Context *cx, const Battle *battle, Report *report);

    /*
     * What is due, or NULL once all is done. A question is {side, fighter, about, prompt, usual,
     * actions}, where `usual` is the command of `auto`. With no `prompt`, it needs no answer.
     */
    Node *(*due)(const Context *cx, Node *books, Report *report);

    /*
     * Carries out a command, or with "" what is due and needs no answer. It may roll and tell, as a
     * pure function of the books and its dice. After a failure the books are spoilt.
     */
    bool (*act)(Context *cx, Node *books, const char *speaker, const char *command, Report *report);

    /* The side as the books now have it, as a roster. NULL where it has no page in them. */
    Node *(*roster)(const Context *cx, const Node *books, int side, Arena *arena);

    /*
     * The duels that would rank the answers to the open question: a list of {fighter, against,
     * ground, scenario, options}, where each option is {command, cost, scenario}. `fighter` may be
     * "".
     */
    Node *(*trials)(const Context *cx, Node *books, const char *fighter, Report *report);

    Stake (*stake)(const Context *cx, int who, Arena *arena);

    /* The verb by which a side gives up a battle. */
    const char *giving_up;

    const Usage *usages;
};

#endif
