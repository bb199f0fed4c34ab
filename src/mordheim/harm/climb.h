/* Climbing and falling, in lengths alone: the same for `fray climb` and for either kind of table.
 */
#ifndef MORDHEIM_HARM_CLIMB_H
#define MORDHEIM_HARM_CLIMB_H

#include "mordheim/harm/harm.h"

typedef enum ClimbMode {
    CLIMB_SAFE,
    CLIMB_STANDARD,
    CLIMB_RECKLESS,
    CLIMB_BOOK,
    CLIMB_MODES
} ClimbMode;

extern const char *const MH_CLIMB_MODES[CLIMB_MODES];

enum { RECKLESS_BARRED_WITHIN = 8 * ONE_INCH };

/* Lengths are in hundredths of an inch, and heights are above the table. */
typedef struct Climb {
    ClimbMode mode;
    int from, to;
    int approach; /* with all that he has already moved in this turn */
    int beyond;
    bool is_charge;
    int move;  /* his Movement in this turn */
    int level; /* the wall's own, or 0 */
    int enemy; /* how far the nearest unoccupied one is, or ANY_LENGTH */
} Climb;

static inline int mh_climb_height(const Climb *climb)
{
    return abs(climb->to - climb->from);
}

static inline uint64_t mh_way_of(const Climb *climb)
{
    return climb->to > climb->from ? CIRCUMSTANCE(GOING_UP) : 0;
}

static inline bool mh_can_climb(const Context *cx, int who)
{
    return !mh_has(cx, who, CANNOT_CLIMB);
}

/* Refuses with the mode's rule, or climb.able. `report` may be NULL, and then it is quick. */
bool mh_climb_allowed(const Context *cx, int who, const Climb *climb, Report *report);

/* climb.safe: the height gained in one turn. */
int mh_safe_gain(const Context *cx, const Climb *climb);

int mh_climb_tests(const Context *cx, int who, const Climb *climb);

/* How far he drops on a failure, or 0 where it only stops him. */
int mh_climb_drop(const Climb *climb);

typedef enum ClimbEnd { CLIMB_ARRIVES, CLIMB_CLINGS, CLIMB_STOPS, CLIMB_FALLS } ClimbEnd;

typedef struct Climbed {
    ClimbEnd end;
    int height; /* where that leaves him, or for a fall where he lands */
} Climbed;

/* One turn of a climb that is allowed, up to the fall, which the caller has him take. */
Climbed mh_attempt_climb(Context *cx, int who, const Climb *climb);

enum { ACROBAT_HEIGHT = 12 * ONE_INCH };

/* fall.damage, with its injury. The second is for an acrobat who has failed his one test already.
 */
void mh_fall(Context *cx, int who, int height);
void mh_fall_after_test(Context *cx, int who, int height);

/* The chances of the whole climb, found by running the two above down every branch. */
typedef struct ClimbOdds {
    int turns;
    double arrive, stopped, fall;
    double ends[STATUSES]; /* that it leaves him so */
    double wounded;        /* that it leaves him standing, but with fewer Wounds */
} ClimbOdds;

#endif
