/*
 * A turn on a table, modelled or physical. A command is first measured: geometry, or the player's
 * own words, turn it into facts. The rules then judge and carry out the facts, so there is one copy
 * of each for both kinds of table.
 *
 * Every function that takes a Report may get NULL from the orders: refuse with REFUSE().
 */
#ifndef MORDHEIM_ACTIONS_MOVE_H
#define MORDHEIM_ACTIONS_MOVE_H

#include "mordheim/ground/contacts.h"
#include "mordheim/ground/facts.h"
#include "mordheim/harm/climb.h"
#include "mordheim/state/refusal.h"
#include "mordheim/table/sight.h"
#include "mordheim/table/walls.h"

/*
 * The movement phase. Its choices, with the actor in `actor`:
 *
 *     VERB_MOVE, VERB_RUN, VERB_JUMP, VERB_ESCAPE    to x, y, z
 *     VERB_CLIMB     in the ClimbMode `option`, to x, y, z; Safe has MOVE_UP or MOVE_DOWN instead
 *     VERB_CHARGE    `target`; with MOVE_CLIMBING in the mode `option`, or with MOVE_DIVING
 *     VERB_HIDE, VERB_ROUT, VERB_NEXT
 *
 * On a physical table `amount` is the height of a climb, jump, dive or VERB_FALL, x and y are a
 * climb's approach and beyond, and z is his height if he has MOVE_HEIGHT. `further` has a charge's
 * other targets, or else its interceptor.
 */
enum {
    MOVE_UP = 1,
    MOVE_DOWN = 2,
    MOVE_CLIMBING = 4,
    MOVE_DIVING = 8,
    MOVE_SHORT = 16,        /* physical: the charge does not reach */
    MOVE_UNSEEN = 32,       /* physical: its target is out of sight, within 4" */
    MOVE_GAP = 64,          /* physical: the jump is over a gap */
    MOVE_HEIGHT = 128,      /* physical: the player said how high he is */
    MOVE_INTERCEPTED = 256, /* physical */
    MOVE_MUST_REACH = 512,  /* the orders have no use for a charge that falls short */
    MOVE_SEEN = 1024        /* the players rule that he sees his target */
};

/* A choice of the movement phase, measured. */
typedef struct Move {
    Verb verb;
    int who;
    int target;
    unsigned flags;
    int length;   /* of the Movement that it takes, a climb's aside */
    Climb climb;  /* with VERB_CLIMB or MOVE_CLIMBING */
    int drop;     /* how far a jump, dive or fall goes down; over a gap, how far he would fall */
    int gap;      /* the width of that gap */
    Point to;     /* where it ends; for a charge with MOVE_SHORT, where he stops */
    Point stops;  /* where a failed climb leaves him */
    Point lands;  /* where a fall does */
    Point leaves; /* where a climb or dive leaves the wall */
    Wall wall;    /* of a climb */
    Way way;      /* a charge's on a modelled table, up to any wall; else its count is 0 */
    Choice choice;
} Move;

/* Measures a choice and judges it. A charge that falls short is legal, and has MOVE_SHORT. */
bool mh_plan_move(const Context *cx, const Choice *choice, Move *move, Report *report);

void mh_make_move(Context *cx, const Move *move);

/* Whether he may still move at all in this phase, charge, or try to escape. */
bool mh_may_move(const Context *cx, int who, Report *report);
bool mh_may_charge(const Context *cx, int who, Report *report);
bool mh_may_escape(const Context *cx, int who, Report *report);

/* move.run: whether he may, and how far a run or a charge goes in all. */
bool mh_may_run(const Context *cx, int who, Report *report);
int mh_run_length(const Context *cx, int who);
int mh_charge_length(const Context *cx, int who);

/* Whether his move leaves him free to hide. It refuses with the rule of that move. */
bool mh_move_allows_hiding(const Context *cx, int who, Report *report);

/* move.hide: a move that bars hiding also ends that of an earlier turn. */
void mh_reveal_if_barred(Context *cx, int who);

/* For shoot.hit and move-or-fire weapons. Standing up counts. */
bool mh_has_moved(const Context *cx, int who);

/* move.charge: the first frenzied fighter of the side who can charge, and so must. */
bool mh_find_forced_charge(const Context *cx, Move *move);

#endif
