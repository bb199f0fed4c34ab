/*
 * A fight that people follow. It stands at a step boundary, with the answers that the open step has
 * had (engine/position.h). After any failure it is spoilt: throw it away, and save nothing.
 */
#ifndef REFEREE_FIGHT_H
#define REFEREE_FIGHT_H

#include "engine/position.h"
#include "engine/story.h"
#include "engine/work.h"
#include "referee/typed_dice.h"

enum { MAX_UNASKED_ROUNDS = 1000 };

typedef enum Waiting { WAITS_FOR_NOTHING, WAITS_FOR_CHOICE, WAITS_FOR_DIE } Waiting;

/* Why a fight is over that the game's rules have not ended. */
typedef enum Halt { NOT_HALTED, HALTED_BY_GM, HALTED_IN_STALEMATE, HALTED_AS_ENDLESS } Halt;

typedef enum Stage { STAGE_FIGHTING, STAGE_AFTERMATH, STAGE_CLOSED } Stage;

/* A turn that was posted before it came. It lasts until that turn ends. */
typedef struct Plan {
    const char *text;     /* NULL: he has none */
    const Node *branches; /* [{if, commands}] */
    Handful dice;
    bool due;     /* his turn has come */
    bool stalled; /* nothing in it was legal, so he is asked */
    int branch;
    int done; /* how many of that branch's commands */
} Plan;

/* Gives a scenario with fighters in place of each `from:`, or NULL with the failure reported. */
typedef struct Rosters Rosters;
struct Rosters {
    Node *(*include)(Rosters *rosters, const Node *scenario);
};

/* Plays the sides that are under `control: adviser`. False when memory runs out. */
typedef struct Adviser {
    bool (*look_ahead)(const Position *position, const Work *work, Counsel *counsel);
    Work work;
} Adviser;

/*
 * Takes a long fight's events away between rounds, since they are far larger as documents than as
 * text. The steps' events are then made in its arena, which is emptied each time.
 */
typedef struct Scribe Scribe;
struct Scribe {
    bool (*take)(Scribe *scribe, const Node *events);
    Arena arena;
};

typedef struct Fight {
    Arena *arena;
    Report *report;
    const Setup *setup;
    uint64_t seed;
    Rosters *rosters; /* NULL: no other file can be read */
    Adviser adviser;  /* without one, their orders play them */

    /* What is saved. */
    int round;
    void *state;
    Answer *answers;
    int answer_count;
    int told;           /* events of the open step that are on the record */
    const char *ruling; /* the GM's, where one is being made in place of a step */
    Stage stage;
    Halt halt;
    int awarded_to; /* the side that the GM gave the fight, or NOBODY */
    Node *aftermath;
    Node *books; /* of the post-battle sequence, once it has begun */
    int *rolled; /* by Fray so far, for each fighter and kind of roll */
    Plan *plans;
    Handful kept; /* named dice of an action that a question has broken off; each has its owner */
    Node *gm_reasons;
    Node *gm_set;     /* by fighter: which of his characteristics and armour the GM has set */
    Node *aside;      /* what waits for a die outside play: {command, who, side, speaker, dice} */
    SideSet gm_sides; /* whose secrets are kept from the players */
    bool gm_sides_are_guessed;
    int on_auto; /* whose turn the orders are playing, or NOBODY */
    bool whole_side_on_auto;

    /* What running the open step finds. */
    Waiting waiting;
    Question question;
    const Node *open_question; /* of the post-battle sequence, while nothing else is awaited */
    Roll roll;
    void *seen; /* the state as the question found it */
    const Node *open_events;
    const Node *reasons_of_die; /* the sum that gave its number */
    const Node *events_of_die;  /* the step's, up to the one that would tell it on made-up dice */

    /* What lasts for one command line. */
    Story story;
    Scribe *scribe; /* NULL: the story keeps every event */
    Tray tray;
    bool asks_for_dice;
    bool all_on_auto;
    bool was_changed; /* from outside, since the open step last ran */
    bool has_new_setup;
    int answer_capacity;
    void *scratch;
} Fight;

/* At the scenario's start, before any step. NULL when memory runs out. */
Fight *fight_new(Arena *arena, const Setup *setup, uint64_t seed, Report *report);

/* Forgets what lasts for one command line, for a fight that is kept for the next. */
void fight_begin_line(Fight *fight);

/* Gives it this setup, and empties all that is kept for each fighter. */
bool fight_take_setup(Fight *fight, const Setup *setup);

Position fight_position(const Fight *fight);

/* For looking at the fight as it stands, which may be in the middle of a step. */
Context fight_seen(const Fight *fight);

bool fight_is_over(const Fight *fight);
Result fight_result(const Fight *fight);

/* "Victory to Party in round 4", or "Red and Green win in round 4". */
const char *fight_ending(const Fight *fight);

/* NULL for NOBODY. */
const char *fighter_name(const Fight *fight, int who);
int side_of(const Fight *fight, int who);

/* The fighter whom the open question or die is put to, or his side's name where any may act. */
const char *awaited_name(const Fight *fight);

bool question_is_turn(const Fight *fight, const Question *question);

/* Each gives the open step one more answer; fight_run() then goes on from there. */
bool fight_add_answer(Fight *fight, Answer answer);
bool fight_choose(Fight *fight, const Choice *choice);
bool fight_leave_to_orders(Fight *fight);

/* Lets the orders answer the open question and, if it is part of a turn, the rest of that turn. */
bool fight_go_on_auto(Fight *fight);

/* An event of the referee's own. `who` may be NOBODY. */
Node *fight_tell(Fight *fight, const char *kind, EventLevel level, int who, const char *format, ...)
    PRINTF_LIKE(5);
void fight_tell_round(Fight *fight);

#endif
