/* Clocks, rows and scenarios for the measures. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/load.h"
#include "files.h"
#include "import/import.h"
#include "odds/odds_text.h"
#include "threads.h"

static Arena arena;
static Fray *fray;

Arena *bench_arena(void)
{
    return &arena;
}

static void stop(const char *why)
{
    (void)fprintf(stderr, "bench: %s\n", why);
    exit(EXIT_FAILURE);
}

void insist(bool went_well, const Report *report)
{
    if (!went_well)
        stop(report->message ? report->message : "out of memory");
}

static double seconds_by(clockid_t clock)
{
    struct timespec now;
    if (clock_gettime(clock, &now) != 0)
        stop("cannot read the clock");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double cpu_seconds(void)
{
    return seconds_by(CLOCK_THREAD_CPUTIME_ID);
}

double wall_seconds(void)
{
    return seconds_by(CLOCK_MONOTONIC);
}

double best_time(Job *job, void *data, double (*clock)(void))
{
    double best = 1e9;
    for (double spent = 0; spent < 1;) {
        double start = clock();
        job(data);
        double time = clock() - start;
        best = time < best ? time : best;
        spent += time;
    }
    return best;
}

enum { HAND_DUELS = 50000 };

static void play_by_hand(void *data)
{
    (void)data;
    double wins = hand_loop(HAND_DUELS);
    if (wins < 0.64 || wins > 0.68)
        stop("the hand loop gives the wrong odds");
}

double hand_duel_seconds(void)
{
    return best_time(play_by_hand, NULL, cpu_seconds) / HAND_DUELS;
}

double in_duels(double seconds)
{
    return seconds / hand_duel_seconds();
}

void print_row(const char *measure, const char *result, const char *target, bool is_met)
{
    const char *verdict = is_met ? "met" : "missed";
    if (printf("| %s | %s | %s | %s |\n", measure, result, target ? target : "",
               target ? verdict : "") < 0 ||
        fflush(stdout) != 0)
        stop("cannot write");
}

const char *roughly(double count)
{
    if (count >= 995000)
        return FORMAT("%.*f million", count < 9950000, count / 1e6);
    uint64_t unit = 1;
    while (count >= 100 * (double)unit)
        unit *= 10;
    return with_commas(&arena, (uint64_t)(count / (double)unit + 0.5) * unit);
}

void print_duels(const char *measure, double duels, double most)
{
    print_row(measure, roughly(duels), most > 0 ? roughly(most) : NULL, duels <= most);
}

Work on_threads(int threads)
{
    return (Work){.parallel = run_on_threads, .threads = threads};
}

static Position start_of(const Node *scenario)
{
    Report report = {.arena = &arena};
    const Game *game = game_named(node_get(scenario, "game"), &report);
    const Setup *setup = game ? setup_load(&arena, game, scenario, &report) : NULL;
    insist(setup != NULL, &report);
    Position position = position_at_start(&arena, setup);
    insist(position.state != NULL, &report);
    return position;
}

static const Node *document_in(const char *name, const char *text)
{
    Report report = {.arena = &arena};
    const Node *document = read_document(&arena, (Source){name, text, strlen(text)}, &report);
    insist(document != NULL, &report);
    return document;
}

static const char *file_text(const char *path)
{
    FILE *stream = fopen(path, "rb");
    if (!stream)
        stop(FORMAT("cannot open %s", path));
    Text text = {.arena = &arena};
    for (int byte; (byte = getc(stream)) != EOF;)
        text_add_char(&text, (char)byte);
    (void)fclose(stream);
    return text_string(&text);
}

/* A name with no dot in it is a built-in warband's. */
static bool fetch_file(Includer *includer, const Node *name, Source *source, Report *report)
{
    (void)includer;
    (void)report;
    const char *text =
        strchr(name->text, '.') ? file_text(name->text) : FORMAT("%s", FRAY("import", name->text));
    *source = (Source){name->text, text, strlen(text)};
    return true;
}

static const Game *game_listing(Includer *includer, const Node *name)
{
    (void)includer;
    for (int i = 0; i < GAME_COUNT; i++)
        if (GAMES[i]->lists && GAMES[i]->lists->named(&arena, name->text))
            return GAMES[i];
    return NULL;
}

Position position_of(const char *scenario)
{
    Report report = {.arena = &arena};
    const Node *document = import_source(&arena, (Source){"scenario", scenario, strlen(scenario)},
                                         &(Includer){fetch_file, game_listing}, &report);
    insist(document != NULL, &report);
    return start_of(document);
}

Position reference_case(const char *file, const char *name)
{
    EACH_NODE (test, document_in(file, file_text(FORMAT("tests/reference/%s", file))))
        if (strcmp(node_text(test, "name"), name) == 0)
            return start_of(node_get(test, "scenario"));
    stop(FORMAT("no case is named %s", name));
    return (Position){0};
}

const char *run_command(const char *const *words)
{
    fray = fray ? fray : fray_new();
    if (!fray)
        stop("out of memory");
    fray_set_parallel(fray, run_on_threads, NULL);
    int count = 0;
    while (words[count])
        count++;
    if (run_with_files(fray, count, words) != FRAY_DONE)
        stop(FORMAT("fray %s: %s%s", words[0], fray_messages(fray), fray_output(fray)));
    return fray_output(fray);
}
