/*
 * How much each consideration counts with a sensible player. They are found by self-play, with
 * `build/tune`, which prints weights.c. A score is in fighters laid low.
 */
#ifndef MORDHEIM_ORDERS_WEIGHTS_H
#define MORDHEIM_ORDERS_WEIGHTS_H

/* X(name, the size of a sensible change) */
#define EACH_WEIGHT(X)                                                                    \
    /* What a fighter is worth. */                                                        \
    X(prowess, 0.3)                                                                       \
    X(leader, 0.3)                                                                        \
    /* A melee. */                                                                        \
    X(later_rounds, 0.3)                                                                  \
    X(finishing, 0.3)  /* putting out one who is down, beside laying one low */           \
    X(ganging_up, 0.2) /* how little a further attacker on one enemy adds */              \
    X(eagerness, 0.1)  /* for any charge */                                               \
    X(company, 0.04)   /* each friend who could charge beside him */                      \
    X(shot_lost, 0.4)  /* by charging */                                                  \
    X(escape, 0.3)     /* the charge that he would suffer where he is */                  \
    X(counter, 0.2)    /* the charges that he would suffer where he ends */               \
    /* A place. */                                                                        \
    X(shot_now, 0.4)                                                                      \
    X(shot_next, 0.2)                                                                     \
    X(spell, 0.5)                                                                         \
    X(hidden, 0.2) /* what is left of the risks where he could hide */                    \
    X(roof, 0.4)                                                                          \
    X(fire, 0.4)       /* the shots that he draws as the nearest target */                \
    X(stray_fire, 0.1) /* and otherwise */                                                \
    X(charged, 0.4)                                                                       \
    X(charged_more, 0.2) /* by each charger after the worst */                            \
    X(riposte, 0.3)      /* his own blows at the worst */                                 \
    X(shared, 0.4)       /* how far a charger's other targets lessen that */              \
    X(unseen, 0.15)      /* what is left of a threat from one who cannot yet see him */   \
    X(support, 0.15)     /* the friends who could charge those chargers */                \
    X(threat, 0.2)       /* a charge of his own in the next turn, at one who can react */ \
    X(sure_threat, 0.2)  /* and at one who cannot */                                      \
    X(relief, 0.2)       /* being able to avenge a friend who can be charged */           \
    X(ahead, 0.01)       /* each inch before the line */                                  \
    X(astray, 0.004)     /* each inch beyond the leader's reach */                        \
    X(fall, 0.04)        /* each turn that a failed climb would lose */                   \
    /* Each inch of the way to the enemy. */                                              \
    X(urge, 0.006)                                                                        \
    X(outshot, 0.04)                                                                      \
    X(lull, 0.002)   /* for each turn in which no enemy has been down */                  \
    X(help, 0.01)    /* while a friend is in melee */                                     \
    X(marksman, 0.3) /* how far a good shot stays that urge */

typedef struct Weights {
#define AS_MEMBER(name, step) double name;
    EACH_WEIGHT(AS_MEMBER)
#undef AS_MEMBER
} Weights;

extern const Weights MH_WEIGHTS;

#endif
