/* Small battles for the tests of rules on a table. The first side has the first turn. */
#ifndef TESTS_TABLE_BATTLES_H
#define TESTS_TABLE_BATTLES_H

#include "mordheim/actions/actions.h"
#include "mordheim/ground/models.h"
#include "support/fixture.h"
#include "table/tables.h"

/* Each argument is what stands between the brackets of a YAML list. NULL terrain is `physical`. */
Fixture *battle(const char *terrain, const char *reds, const char *blues);
Fixture *battle_by(const char *rules, const char *terrain, const char *reds, const char *blues);

/* `ground` is the scenario's own lines, such as "table: ruins", and `sides` a list of SIDE(). */
Fixture *brawl(const char *ground, const char *sides);

#define SIDE(name, fighters) "{name: " name ", fighters: [" fighters "]}, "

Model *model_of(Fixture *fixture, const char *name);

/* A command of the shooting phase, "Ann: shoot Orc", carried out with exactly these dice. */
void shoot(Fixture *fixture, const char *command, const char *dice);

/* Why the shooting phase does not take it, as "rule: message"; or "" if it does. */
const char *why_no_shot(Fixture *fixture, const char *command);

/* Starts a turn of the first side, and plays up to its movement. */
Fixture *new_turn(Fixture *fixture);

/* As shoot() and why_no_shot(), for the movement phase. Nobody is asked: all follow their orders.
 */
void move(Fixture *fixture, const char *command, const char *dice);
const char *why_no_move(Fixture *fixture, const char *command);

/* Forgets his shot, as the start of his next turn does. */
void next_turn_of(Fixture *fixture, const char *name);

#define expect_status(fixture, name, status) \
    cr_expect_str_eq(field_text(fixture, name, "status"), status)

#define expect_no_shot(fixture, command, part)           \
    do {                                                 \
        const char *why = why_no_shot(fixture, command); \
        expect_contains(why, part);                      \
    } while (0)

#define expect_shot(fixture, command) cr_expect_str_empty(why_no_shot(fixture, command))

#define expect_no_move(fixture, command, part)           \
    do {                                                 \
        const char *why = why_no_move(fixture, command); \
        expect_contains(why, part);                      \
    } while (0)

#define expect_move(fixture, command) cr_expect_str_empty(why_no_move(fixture, command))

#endif
