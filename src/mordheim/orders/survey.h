/* The field as one fighter sees it when he comes to move, and what a place on it is worth to him.
 */
#ifndef MORDHEIM_ORDERS_SURVEY_H
#define MORDHEIM_ORDERS_SURVEY_H

#include "mordheim/orders/reckoning.h"
#include "mordheim/orders/tactics.h"

/* He minds only the nearest enemies and friends, so that a horde costs no more than a warband. */
enum { MAX_MINDED = 12 };

typedef struct Foe {
    int who;
    Point at;
    int reach;      /* of his charge in his next turn, or 0 */
    int range;      /* of his shot then, or 0 */
    int other_mark; /* how far the nearest other fighter is whom he could shoot at */
    bool is_a_mark; /* he can be shot at */
    double worth;
    double harm, peril; /* what he stands to win by charging this fighter, and to lose */
    double prize;       /* what a place is worth from which this fighter could charge him next */
} Foe;

typedef struct Mate {
    Point at;
    int reach;       /* within which he could avenge a friend, or 0 */
    bool is_exposed; /* an enemy can charge him */
    double blow;
} Mate;

typedef struct Survey {
    const Weights *weights;
    Weights tempered;
    int who;
    double worth;
    Foe foes[MAX_MINDED]; /* the nearest first */
    Mate mates[MAX_MINDED];
    int foe_count, mate_count;
    int leader;  /* who lends him Leadership, or NOBODY */
    int line;    /* how near to the enemy the front of his side will be after this turn's moves */
    int leeway;  /* how far he may move and be sure that nobody can charge him. May be below 0 */
    double urge; /* for each inch nearer to his quarry */
} Survey;

/* tempers.c */

/* His own weights, or in `room` those of the temper that the adviser chose. */
const Weights *mh_weights_of(const Context *cx, int who, Weights *room);
PlayStyle mh_tempered_style(const Context *cx, int who);

/* survey.c */

void mh_survey(const Context *cx, int who, Survey *survey);

/* What his side gains by his charge, given how the enemy stands and who is on him already. */
double mh_charge_gain(const Context *cx, const Weights *weights, int who, int enemy);

/* places.c */

typedef enum Gait { STAYS, WALKS, RUNS } Gait;

/* What his shot from there is worth, as if he were ready to take it. */
typedef struct Shots {
    double still, moved;
} Shots;

Shots mh_shots_from(const Context *cx, const Survey *survey, Point at);

/* What the enemies' charges would cost him there. `except` may be NOBODY. */
double mh_danger_at(const Context *cx, const Survey *survey, Point at, int except);

#define NO_PROSPECT (-1e9)

/*
 * The worth of ending his move there, but for how far it has brought him. It is NO_PROSPECT as soon
 * as it is known to be no more than `to_beat`, since the risks are dear to find.
 */
double mh_place_worth(const Context *cx, const Survey *survey, Point at, Gait gait, double to_beat);

/* prospects.c */

typedef struct Prospect {
    Choice choice; /* VERB_NEXT: he stays */
    double score;
} Prospect;

enum { MAX_PROSPECTS = 16 };

typedef struct Prospects {
    Prospect items[MAX_PROSPECTS]; /* the best first. They are not yet judged by the rules */
    int count;
} Prospects;

/* Staying, closing, stopping short of a charge, giving ground, cover and a roof. Only the
 * best `wanted` are sure to be in their order. */
void mh_list_prospects(const Context *cx, int who, int wanted, Prospects *prospects);

#endif
