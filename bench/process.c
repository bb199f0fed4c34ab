#include "process.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench.h"

enum { MOST_WORDS = 16 };

static char folder[] = "/tmp/fray-bench-XXXXXX";
static int file_count;

static void become_fray(const char *const *words)
{
    const char *all[MOST_WORDS + 4] = {"fray"};
    int count = 1;
    while (*words && count <= MOST_WORDS)
        all[count++] = *words++;
    all[count++] = "--threads";
    all[count] = "1";
    int nowhere = open("/dev/null", O_WRONLY);
    if (nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 && dup2(nowhere, STDERR_FILENO) >= 0)
        execv(FRAY_PROGRAM, (char *const *)all);
    _exit(EXIT_FAILURE);
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Cost cost_of(const char *const *words)
{
    pid_t child = fork();
    if (child == 0)
        become_fray(words);
    int status = 0;
    struct rusage usage = {0};
    insist(child > 0 && wait4(child, &status, 0, &usage) == child && status == 0,
           &(Report){.message = FORMAT("`fray %s %s` failed", words[0], words[1])});
    return (Cost){seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
                  (double)usage.ru_maxrss * 1024};
}

double duels_to_run(const char *const *words)
{
    double best = 1e9;
    for (double spent = 0; spent < 0.5;) {
        double seconds = cost_of(words).seconds;
        best = seconds < best ? seconds : best;
        spent += seconds + 0.01;
    }
    return in_duels(best);
}

static void remove_files(void)
{
    while (file_count > 0)
        (void)unlink(FORMAT("%s/%d", folder, file_count--));
    if (rmdir(folder) != 0)
        perror(folder);
}

const char *scratch_name(void)
{
    insist(file_count > 0 || (mkdtemp(folder) && atexit(remove_files) == 0),
           &(Report){.message = "cannot make a folder in /tmp"});
    return FORMAT("%s/%d", folder, ++file_count);
}

const char *scratch_file(const char *bytes, size_t size)
{
    const char *path = scratch_name();
    FILE *file = fopen(path, "wb");
    bool is_written = file && fwrite(bytes, 1, size, file) == size;
    insist(file && fclose(file) == 0 && is_written,
           &(Report){.message = FORMAT("cannot write %s", path)});
    return path;
}
