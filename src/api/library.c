/* The public API. */
#include "api/library.h"

#include <stdlib.h>

enum { USUAL_COLUMNS = 80, FEWEST_COLUMNS = 40, MOST_COLUMNS = 200 };

const char *fray_version(void)
{
    return "2.0.0";
}

Fray *fray_new(void)
{
    Fray *fray = malloc(sizeof *fray);
    if (fray) {
        *fray = (Fray){.output = "", .messages = "", .columns = USUAL_COLUMNS};
        fray_set_files(fray, NULL, NULL, NULL);
    }
    return fray;
}

void fray_free(Fray *fray)
{
    if (!fray)
        return;
    memory_files_free(fray);
    arena_free(&fray->arena);
    free(fray);
}

FrayStatus fray_run(Fray *fray, int count, const char *const *words)
{
    /* The words may well be part of the last output, so that lives until they are copied. */
    Arena last = fray->arena;
    fray->arena = (Arena){0};
    Report report = {.arena = &fray->arena};
    Call call = {.fray = fray,
                 .arena = &fray->arena,
                 .report = &report,
                 .columns = fray->columns,
                 .work = fray->work,
                 .out = {.arena = &fray->arena}};
    bool is_to_run = call_parse(&call, count, words);
    arena_free(&last);
    if (is_to_run && !call.command->run(&call))
        system_failed(&report, "the command was stopped before it ended");
    return call_finish(&call);
}

const char *fray_output(const Fray *fray)
{
    return fray->output;
}

const char *fray_messages(const Fray *fray)
{
    return fray->messages;
}

void fray_set_files(Fray *fray, FrayRead *read, FrayWrite *write, void *data)
{
    fray->read = read ? read : memory_file_read;
    fray->write = read ? write : memory_file_write;
    fray->files_data = read ? data : fray;
}

void fray_set_progress(Fray *fray, FrayProgress *progress, void *data)
{
    fray->work.progress = progress;
    fray->work.progress_data = data;
}

void fray_set_parallel(Fray *fray, FrayParallel *parallel, void *data)
{
    fray->work.parallel = parallel;
    fray->work.parallel_data = data;
}

void fray_set_entropy(Fray *fray, uint64_t entropy)
{
    fray->chance = (Random){entropy};
}

void fray_set_terminal(Fray *fray, int columns, bool colour)
{
    fray->columns = columns < FEWEST_COLUMNS ? FEWEST_COLUMNS : columns;
    if (columns > MOST_COLUMNS)
        fray->columns = MOST_COLUMNS;
    fray->colour = colour;
}
