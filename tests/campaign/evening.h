/* A battle of "Us" against "Them" that is entered by hand, and its aftermath. */
#ifndef TESTS_CAMPAIGN_EVENING_H
#define TESTS_CAMPAIGN_EVENING_H

#include "support/run.h"

#define CAPTAIN "{name: Hans, type: Mercenary Captain, weapons: [sword, dagger], armour: helmet}"
#define CHAMPION \
    "{name: Karl, type: Champion, weapons: [axe, dagger], armour: [shield, lucky charm]}"
#define WARRIORS "{name: Warrior, count: 3, type: Warrior, weapons: [club, dagger]}"
#define US(more) "warband: reikland, gold: 100, fighters: [" CAPTAIN ", " more "]"
#define THEM                                                                             \
    "warband: skaven, fighters: [{name: Snik, type: Assassin Adept}, {name: Rat, type: " \
    "Verminkin}]"

/* Each side is the inside of a map. A new battle takes the place of the last. */
void begin_battle(const char *us, const char *them);

/* `dice` may be NULL. */
Ran tried(const char *commands, const char *dice);
const Node *done(const char *commands, const char *dice);
void expect_refused(const char *commands, const char *why);

/* Takes the usual answers up to Us's question about that. */
const Node *go_on_to(const char *about);

const Node *warband(const char *side);

/* One of Us, or NULL. */
const Node *member(const char *name);
int stat_of(const char *name, const char *key);
const char *listed(const char *name, const char *key);
int gold(void);

const char *told(const Node *view);

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

#endif
