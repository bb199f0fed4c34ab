/*
 * The benchmark prints one Markdown table. Each file of measures has a function here and a line in
 * main.c. Whatever cannot be run ends the program with its error.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "engine/position.h"
#include "engine/work.h"

void measure_referee(void);
void measure_engine(void);
void measure_commands(void);
void measure_tournament(void);
void measure_skirmishes(void);
void measure_adviser(void);
void measure_upgrades(void);

/* Plays so many of the hand-written duels, and gives the share that the first fighter won. */
double hand_loop(long duels);

/* The seconds that one of them takes, measured afresh, since a machine's speed drifts. */
double hand_duel_seconds(void);

/* A time as so many of them. */
double in_duels(double seconds);

double cpu_seconds(void);
double wall_seconds(void);

/* The least time that a job takes by a clock, over as many runs as fit in a second. */
typedef void Job(void *data);
double best_time(Job *job, void *data, double (*clock)(void));

/* `target` may be NULL. */
void print_row(const char *measure, const char *result, const char *target, bool is_met);

/* A row in hand-loop duels. `most` may be 0, for no target. */
void print_duels(const char *measure, double duels, double most);

/* These last until the program ends. */
Arena *bench_arena(void);
#define FORMAT(...) arena_format(bench_arena(), __VA_ARGS__)

/* To two figures: "4,800", "25 million". */
const char *roughly(double count);

/* The host's threads: 0 is all cores. */
Work on_threads(int threads);

/* The start of a scenario: in YAML, or a case of a file in tests/reference/. */
Position position_of(const char *scenario);
Position reference_case(const char *file, const char *name);

/*
 * Runs a command as the program does, on real files and from the project's root, and gives its
 * output, which lasts until the next one.
 */
#define FRAY(...) run_command((const char *const[]){__VA_ARGS__, NULL})
const char *run_command(const char *const *words);

/* Ends the program with the report's message unless all went well. */
void insist(bool went_well, const Report *report);

#endif
