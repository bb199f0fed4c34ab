/*
 * Where the fighters are, for the rules to ask. The ground is a map of squares (map/), the theatre
 * of the mind (mind/), or none at all, where everybody is next to every enemy.
 */
#ifndef WFRP_GROUND_GROUND_H
#define WFRP_GROUND_GROUND_H

#include "wfrp/ground/map/map.h"
#include "wfrp/ground/mind/mind.h"

/* Where a move, a charge, a leap or a maneuver would bring somebody. */
typedef struct Way {
    int square;   /* on a map */
    int whom;     /* in the mind: whom he makes for, or NOBODY to draw off */
    int yards;    /* in the mind: how far he goes */
    bool arrives; /* he ends at the side of the one whom he makes for */
    bool stays;   /* he only goes up or down */
    bool aloft;   /* he ends in the air */
} Way;

/* The lower, the sooner he could be at an enemy's side. */
typedef enum Access { OPEN_TO_HIM, HEMMED_IN, CUT_OFF } Access;

/* What a kind of ground does in its own way. The rules that use it are the same on both. */
struct GroundRules {
    /* Fills in `way`, which comes with the height that he wants, or says what bars it. */
    Bar (*find_way)(const Context *cx, const Choice *choice, Way *way);
    /* After the free attacks, which may have slowed him. */
    bool (*is_still_open)(const Context *cx, const Choice *choice, const Way *way);
    bool (*keeps_beside)(const Context *cx, const Way *way, int enemy);
    /* Puts him there, and gives the yards that he drops. */
    int (*go)(Context *cx, int who, const Way *way);
    /* Brings him after `whom`, who was forced off the square `from`, if he can go there. */
    bool (*follow)(Context *cx, int who, int whom, int from);
    /* The yards that a leap must clear, and whether he has room to run up to it. */
    int (*width_of_leap)(const Context *cx, const Choice *choice, bool *has_run_up);
    /* The same as go(), for a leap that cleared only so many yards. */
    int (*fall_short)(Context *cx, int who, const Way *way, int yards);
    Access (*access)(const Context *cx, int who, int enemy);
    void (*put_beside)(Context *cx, int mount, int who);
    /* He is out or ridden, and so in nobody's way. Only the fallen keep their places. */
    void (*leave)(Context *cx, int who, bool keeps_place);
    void (*settle)(Context *cx);
    /* Those who have just joined a fight that is under way. */
    void (*admit)(Context *cx, const bool *is_new);
};

extern const GroundRules WFRP_ON_A_MAP, WFRP_IN_THE_MIND;

static inline const GroundRules *ground_of(const Context *cx)
{
    return muster_of(cx)->ground;
}

/* flight: how far above the ground one who is aloft counts as being. */
enum { YARDS_ALOFT = 10 };

static inline bool are_level(const Context *cx, int who, int whom)
{
    return !scene_of(cx)->anyone_aloft || footing(cx, who)->aloft == footing(cx, whom)->aloft;
}

/* With no ground, 0. */
static inline int yards_apart(const Context *cx, int who, int whom)
{
    if (!has_ground(cx))
        return 0;
    return (has_map(cx) ? squares_apart(cx, who, whom) * YARDS_A_SQUARE
                        : yards_between(cx, place_of(cx, who), place_of(cx, whom))) +
           (are_level(cx, who, whom) ? 0 : YARDS_ALOFT);
}

/* What ranks enemies by how near they are. In the mind, of two as near, the less beset is nearer.
 */
enum { MOST_REMOTE = 4096 };

static inline int remoteness(const Context *cx, int who, int enemy)
{
    int yards = yards_apart(cx, who, enemy);
    if (!is_in_the_mind(cx) || wfrp_are_engaged(cx, who, enemy))
        return yards;
    return yards * (MOST_FOES + 1) + 1 + wfrp_foe_count(cx, enemy);
}

/* ground.c */
extern const char *const wfrp_light_names[LIGHTS];
extern const char *const wfrp_cover_names[COVERS];
extern const char *const wfrp_terrain_names[2];

bool wfrp_adjacent(const Context *cx, int who, int whom);
bool wfrp_is_engaged(const Context *cx, int who);
/* Lists those among somebody's friends or foes who are in melee with `who`, and counts them. */
int wfrp_next_to(const Context *cx, int who, const uint8_t *among, int found[MOST_FOES]);
int wfrp_count_next_to(const Context *cx, int who, const uint8_t *among);
int wfrp_nearest_enemy(const Context *cx, int who);
/* How far he would have to go to be next to `whom`, with nothing in the way. */
int wfrp_yards_to_reach(const Context *cx, int who, int whom);
Access wfrp_access(const Context *cx, int who, int enemy);
void wfrp_leave_ground(Context *cx, int who);
void wfrp_start_ground(Context *cx);
void wfrp_settle_ground(Context *cx);
void wfrp_admit_latecomers(Context *cx, const Setup *before);

/* ways.c */
Bar wfrp_find_way(const Context *cx, const Choice *choice, Way *way);
/* The same for the orders. It puts any square into the choice, so that it is looked for only once.
 */
bool wfrp_fix_way(const Context *cx, Choice *choice);
/* Puts him there, and gives the yards that he drops. */
int wfrp_go(Context *cx, int who, const Way *way);
const char *wfrp_way_in_words(const Context *cx, Arena *arena, int who, const Way *way);
/* The yards that this move may cover. */
int wfrp_yards_allowed(const Context *cx, const Choice *choice);
/* What bars a move, run, disengage, jump, charge or maneuver from getting there. */
Bar wfrp_ground_bar(const Context *cx, const Choice *choice);
bool wfrp_is_far_enough_to_charge(const Context *cx, int who, int whom);
bool wfrp_may_run(const Context *cx, int who);

/* sight.c */
Bar wfrp_sight_bar(const Context *cx, int who, int whom);
/* A missile needs sight, and nobody standing in the way. */
Bar wfrp_line_bar(const Context *cx, int who, int whom);
bool wfrp_is_in_the_dark(const Context *cx, int who);
Cover wfrp_cover_of(const Context *cx, int who);
int wfrp_light_modifier(const Context *cx, int who, int whom, bool is_shot);
int wfrp_cover_modifier(const Context *cx, int who, int whom);

/* areas.c */
bool wfrp_is_within(const Context *cx, int middle, int yards, int who);

/* mount: a rider moves and flies as his mount does. */
static inline int mover_of(const Context *cx, int who)
{
    return fighter(cx, who)->mount ? fighter(cx, who)->mount - 1 : who;
}

/* flight.c */
typedef enum Wings { NO_WINGS, HOVERS, FLIES } Wings;
Wings wfrp_wings(const Context *cx, int who);
int wfrp_flying_movement(const Context *cx, int who);
/* After a change to who is aloft. */
void wfrp_note_fliers(const Context *cx);
void wfrp_set_aloft(Context *cx, int who, bool aloft);
/* The move that keeps one who is aloft from falling. */
Choice wfrp_circling(const Context *cx, int who);
static inline bool must_fly_on(const Context *cx, int who)
{
    return has_ground(cx) && footing(cx, who)->aloft && !footing(cx, who)->has_flown;
}

/* paces.c */
int wfrp_allowance(const Context *cx, int who, Verb verb);
int wfrp_longest_leap(const Context *cx, int who, bool has_run_up);
int wfrp_yards_to_spare(const Context *cx, const Choice *choice);

#endif
