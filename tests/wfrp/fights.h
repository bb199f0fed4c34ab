/* Small fights for the tests of WFRP's rules. */
#ifndef TESTS_WFRP_FIGHTS_H
#define TESTS_WFRP_FIGHTS_H

#include "support/fixture.h"
#include "support/run.h"

/*
 * A scenario from its own keys and each side's fighters, all as YAML without the outer braces;
 * "}, {" parts two fighters. They are Red, Red 2 ... and Blue, Blue 2 ..., and act in that order.
 * Each has a sword and WS40 BS40 S30 T30 Ag30 Int35 WP40 W10, but for what his own keys say.
 */
const char *scenario_with(const char *keys, const char *reds, const char *blues);
Fixture *fight_with(const char *keys, const char *reds, const char *blues);

/*
 * The same for Red, Blue, Green, Gold, Grey, Pink, Teal and White. `teams` has a letter for each
 * side, or "-" where it fights alone. A side whose fighters are left out has one.
 */
const char *scenario_of_sides(const char *keys, const char *teams, const char *const *fighters);
#define SIDES_WITH(keys, teams, ...) \
    scenario_of_sides(keys, teams, (const char *const[MAX_SIDES]){__VA_ARGS__})

/* Two sides, played on to Red's first question. */
Fixture *begun_fight(const char *keys, const char *reds, const char *blues);

/* The number that the last event of a kind needed, and its value. */
int needed_for(const Fixture *fight, const char *kind);
int value_told(const Fixture *fight, const char *kind);

const char *asked(const Fixture *fight); /* "Red action" */
const char *shown(Fixture *fight, const char *fighter, const char *key);
const char *drawn(Fixture *fight); /* the ground, as `show` gives it */

/* One of some texts, at random. NULL ends the list. */
const char *any_of(Random *random, const char *const *texts);
#define ANY_OF(random, ...) any_of(random, (const char *const[]){__VA_ARGS__, NULL})

/* Carries out what follows `gm`. */
void rule(Fixture *fight, const char *ruling, const char *dice);

#define expect_refused(fight, command, rule_id)                                               \
    do {                                                                                      \
        Report why = refusal_of(fight, command);                                              \
        cr_expect_eq(why.status, FRAY_REFUSED, "%s", why.message);                            \
        cr_expect_str_eq(why.rule ? why.rule : "", rule_id, "%s: %s", why.rule, why.message); \
    } while (0)

#define expect_number(actual, wanted)                                              \
    do {                                                                           \
        int number = (actual);                                                     \
        cr_expect_eq(number, wanted, "%s is %d, not %d", #actual, number, wanted); \
    } while (0)

#define expect_text(actual, wanted)                                                          \
    do {                                                                                     \
        const char *words = (actual);                                                        \
        cr_expect_str_eq(words, wanted, "%s is \"%s\", not \"%s\"", #actual, words, wanted); \
    } while (0)

#endif
