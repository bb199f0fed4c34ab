/* The program itself, run on one thread as from a shell, with its output thrown away. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <stddef.h>

typedef struct Cost {
    double seconds; /* of the processor */
    double bytes;   /* at the peak, and never less than the benchmark's own so far */
} Cost;

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

Cost cost_of(const char *const *words);

/* In hand-loop duels: the least of as many runs as fit in half a second. */
double duels_to_run(const char *const *words);

/* A name for a file that does not exist yet, and which is removed when the benchmark ends. */
const char *scratch_name(void);
const char *scratch_file(const char *bytes, size_t size);

#endif
