/* A command of the library and the program. Its one table gives its parsing and its help. */
#ifndef API_COMMAND_H
#define API_COMMAND_H

#include "engine/work.h"
#include "text/document.h"
#include "text/text.h"

typedef struct Option {
    const char *name;  /* "rounds" */
    const char *value; /* "N", or NULL for a flag */
    const char *help;
    bool repeats;
} Option;

/* Options that mean the same wherever they are taken. --json and --help always are. */
#define OPTION_RULES                                                           \
    {                                                                          \
        "rules", "house|book", "the preset, in place of the scenario's", false \
    }
#define OPTION_SET                                                         \
    {                                                                      \
        "set", "SWITCH=VALUE", "one switch; `fray rules` lists them", true \
    }
#define OPTION_DEFINE                                                                    \
    {                                                                                    \
        "define", "FILE", "a club's own gear and house rules, over the scenario's", true \
    }
#define OPTION_ENCODING                                                                        \
    {                                                                                          \
        "encoding", "NAME", "that of files which are not Unicode, such as windows-1250", false \
    }
#define OPTION_SEED                                    \
    {                                                  \
        "seed", "N", "makes the run repeatable", false \
    }
#define OPTION_THREADS                                                \
    {                                                                 \
        "threads", "N", "how many cores to use (default: all)", false \
    }

typedef struct Call Call;

typedef struct Command {
    const char *name;
    const char *arguments; /* "SCENARIO FIGHT" */
    int min_arguments, max_arguments;
    const char *summary;   /* one line, for the list of commands */
    const char *details;   /* paragraphs for its own help; lines that start with a space are kept */
    const Option *options; /* one with no name ends the list */
    bool (*run)(Call *call);
} Command;

/* One run of a command. All of its memory goes when the next one starts. */
struct Call {
    Fray *fray;
    Arena *arena;
    Report *report;
    const Command *command;
    const char **arguments;
    int argument_count;
    Node *options; /* keyed "--rounds", in the order given, so that text/read.h can read them */
    bool json;
    int columns;
    uint64_t seed; /* --seed, or else the host's chance */
    Work work;

    /* A command leaves one of these: a document (under --json it gains any `warnings`), or text. */
    Node *result;
    bool result_is_a_file; /* one that Fray reads again, so it gains no `warnings` */
    Text out;
};

/* The value of an option such as "--rounds", or NULL. A flag's value is true. */
const Node *call_option(const Call *call, const char *name);

/* Reads a file that is within the limit on inputs, or a fight file of any length. */
bool call_read(Call *call, const char *name, Source *source);

/* Whether nothing of that name is there, or only a folder. */
bool call_lacks_file(Call *call, const char *name);

/* Reads a file of any length, and keeps other writers off it until the command ends. */
bool call_read_to_change(Call *call, const char *name, Source *source);

/* Write last: a command that fails changes no file. */
bool call_write(Call *call, const char *name, FrayWriting writing, const char *bytes, size_t size);

#endif
