/*
 * Runs the commands in the manual's `console` blocks through a shell, each page in a scratch folder
 * with a copy of examples/. Every line shown must appear in the output, in order. A line of `...`
 * stands for what is left out, and `[exit N]` for a status other than 0.
 */
#include <criterion/parameterized.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/run.h"
#include "text/read.h"
#include "text/text.h"

typedef struct Shown {
    const char *command;
    const char *output; /* what is left of it after the lines matched so far */
    int status;
} Shown;

static Shown run_in_shell(const char *command)
{
    Arena *arena = test_arena();
    const char *script = arena_format(arena, "fray() { '%s' \"$@\"; }\n{ %s\n} 2>&1 </dev/null",
                                      FRAY_PROGRAM, command);
    FILE *pipe = popen(script, "r"); /* NOLINT(cert-env33-c): the manual shows a shell */
    cr_assert(pipe != NULL);
    Text output = {.arena = arena};
    for (int c = 0; (c = fgetc(pipe)) != EOF;)
        text_add_char(&output, (char)c);
    int status = pclose(pipe);
    return (Shown){command, text_string(&output), WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

static void expect_status(const char *page, const Shown *shown)
{
    cr_expect_eq(shown->status, 0, "%s: another status than is shown for `%s`:\n%s", page,
                 shown->command, shown->output);
}

static void expect_line(const char *page, Shown *shown, const char *line)
{
    line += strspn(line, " ");
    if (strncmp(line, "[exit ", strlen("[exit ")) == 0) {
        shown->status -= (int)strtol(line + strlen("[exit "), NULL, 10);
        return;
    }
    if (strcmp(line, "...") == 0)
        return;
    const char *found = strstr(shown->output, line);
    cr_expect(found != NULL, "%s: `%s` does not print\n%s\nin:\n%s", page, shown->command, line,
              shown->output);
    shown->output = found ? found + strlen(line) : shown->output;
}

static const char *next_line(const char **at)
{
    const char *line = arena_copy_n(test_arena(), *at, strcspn(*at, "\n"));
    *at += strlen(line) + ((*at)[strlen(line)] == '\n');
    return line;
}

static void check_block(const char *page, const char **at)
{
    Shown shown = {"", "", 0};
    for (const char *line = next_line(at); strcmp(line, "```") != 0; line = next_line(at)) {
        cr_assert(**at, "%s: a block never ends", page);
        if (strncmp(line, "$ ", 2) != 0) {
            expect_line(page, &shown, line);
            continue;
        }
        while (line[strlen(line) - 1] == '\\')
            line = arena_format(test_arena(), "%s\n%s", line, next_line(at));
        expect_status(page, &shown);
        shown = run_in_shell(line + 2);
    }
    expect_status(page, &shown);
}

static void expect_links_lead_somewhere(const char *page, const char *text)
{
    const char *slash = strrchr(page, '/');
    const char *folder = arena_copy_n(test_arena(), page, slash ? (size_t)(slash + 1 - page) : 0);
    for (const char *at = strstr(text, "]("); at; at = strstr(at + 1, "](")) {
        const char *target = arena_copy_n(test_arena(), at + 2, strcspn(at + 2, ")#"));
        const char *path = arena_format(test_arena(), "%s/%s%s", PROJECT_ROOT, folder, target);
        cr_expect(strchr(target, ':') || access(path, R_OK) == 0, "%s links to %s", page, target);
    }
}

typedef struct Page {
    char path[64];
} Page;

ParameterizedTestParameters(manual, shows_what_fray_prints)
{
    static Page pages[64] = {{"README.md"}};
    size_t count = 1;
    glob_t found = {0};
    if (glob(PROJECT_ROOT "/docs/*.md", 0, NULL, &found) != 0 ||
        glob(PROJECT_ROOT "/docs/*/*.md", GLOB_APPEND, NULL, &found) != 0 ||
        found.gl_pathc >= COUNT_OF(pages))
        abort();
    for (size_t i = 0; i < found.gl_pathc; i++)
        (void)snprintf(pages[count++].path, sizeof pages->path, "%s",
                       found.gl_pathv[i] + sizeof PROJECT_ROOT);
    globfree(&found);
    return cr_make_param_array(Page, pages, count);
}

ParameterizedTest(Page *page, manual, shows_what_fray_prints)
{
    const char *text = project_file(page->path, NULL);
    char scratch[] = "/tmp/fray-manual-XXXXXX";
    cr_assert(mkdtemp(scratch) != NULL && chdir(scratch) == 0);
    cr_assert_eq(run_in_shell("cp -r '" PROJECT_ROOT "/examples' .").status, 0);
    expect_links_lead_somewhere(page->path, text);
    for (const char *at = text; *at;)
        if (strcmp(next_line(&at), "```console") == 0)
            check_block(page->path, &at);
    cr_expect_eq(run_in_shell(arena_format(test_arena(), "rm -r %s", scratch)).status, 0);
}
