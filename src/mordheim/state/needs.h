/* The numbers that a hit's dice are read by. */
#ifndef MORDHEIM_STATE_NEEDS_H
#define MORDHEIM_STATE_NEEDS_H

#include <stdbool.h>
#include <stdint.h>

enum { CANNOT_WOUND = 7, NO_CRITICAL = UINT8_MAX };

typedef struct WoundRoll {
    uint8_t needed, critical_from;
} WoundRoll;

typedef struct InjuryRoll {
    int8_t bonus;
    uint8_t lowest_stun, lowest_out;
} InjuryRoll;

typedef struct ParryTerms {
    uint8_t attacker_adds, parrier_adds; /* to his die */
    bool is_too_strong;
} ParryTerms;

/* All of them, for a blow at one who stands. No row has any of these dice rolled again or spared.
 */
typedef struct Needs {
    bool are_known;
    uint8_t to_hit; /* 0 where there is more to that die than a hit or a miss */
    WoundRoll wound;
    uint8_t save;
    InjuryRoll injury;
    ParryTerms parry;
} Needs;

#endif
