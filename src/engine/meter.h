/*
 * Counting the work that grows with the ground, such as finding a way. Only the few trials that
 * plan a simulation have a meter (odds/trial.h). A unit is about a nanosecond.
 */
#ifndef ENGINE_METER_H
#define ENGINE_METER_H

#include <stddef.h>
#include <stdint.h>

typedef struct Meter {
    uint64_t work;
    uint64_t limit; /* a trial is cut short after the round that passes it; 0 is none */
} Meter;

static inline void count_work(Meter *meter, int units)
{
    if (__builtin_expect(meter != NULL, 0))
        meter->work += (uint64_t)units;
}

#endif
