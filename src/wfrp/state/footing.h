/* What changes on the ground. A fight with no `map` or `distance` has none of these records. */
#ifndef WFRP_STATE_FOOTING_H
#define WFRP_STATE_FOOTING_H

#include <stdbool.h>
#include <stdint.h>

typedef enum Light { DAYLIGHT, DIM, DARK, PITCH_DARK, LIGHTS } Light;
typedef enum Cover { NO_COVER, LIGHT_COVER, HEAVY_COVER, FULL_COVER, COVERS } Cover;

enum { LONGEST_LULL = 1 };

typedef struct Scene {
    uint8_t light;
    bool difficult;    /* all the ground is, in the mind */
    uint8_t ring_turn; /* by how many places the sides were turned round their ring */
    /* For orders that wait: the rounds in a row in which some stood ready and nobody attacked. */
    uint8_t lull;
    bool has_waited, has_fought; /* in this round */
    bool anyone_aloft;           /* worked out from the footings */
} Scene;

typedef struct Footing {
    uint8_t cover;
    bool torch;
    bool aloft;
    bool has_flown; /* he has made the move that keeps him aloft this turn */
} Footing;

/* As many as can stand round a square. */
enum { MOST_FOES = 8 };

/* In the mind: whom he is engaged with, in listed order and with the empty slots last. */
typedef struct Melee {
    uint8_t foes[MOST_FOES];
} Melee;

/* In the mind there is one of these for each pair of places. */
typedef struct Distance {
    uint16_t yards;
} Distance;

enum { FURTHEST = 400 };

#endif
