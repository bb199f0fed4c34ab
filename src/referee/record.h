/*
 * The fight file (docs/maintainers/fight-file.md): JSON Lines that are only ever added to. Opening
 * one checks every line against its sum and follows the undos, but parses a line only when it is
 * asked for.
 */
#ifndef REFEREE_RECORD_H
#define REFEREE_RECORD_H

#include "referee/fight.h"
#include "text/document.h"

enum { FIGHT_FILE_VERSION = 1 };

typedef enum LineKind {
    LINE_HEADER,
    LINE_START,
    LINE_DO,
    LINE_EVENTS, /* the first events of the next start or do, where one line could not hold all */
    LINE_UNDO,
    LINE_REDO,
    LINE_POST,
    LINE_KINDS
} LineKind;

extern const char *const LINE_KIND_NAMES[LINE_KINDS];

typedef struct RecordLine {
    const char *bytes;
    size_t size;
    LineKind kind;
    int target;   /* of an undo or redo: the line that it takes back or puts back */
    int in_force; /* of a start or do: the line, its own or a redo, since which it stands; or 0 */
} RecordLine;

/* Lines are numbered from 1, as in the file. */
typedef struct Record {
    Arena *arena;
    Report *report;
    const char *name;
    const Node *header;
    RecordLine *lines;
    int count;
    int capacity;
    int *history; /* the start and the dos: `standing` in force, then those that may be redone */
    int standing;
    int redoable;
    int saved;      /* how many of the lines the file holds */
    bool rewritten; /* what the file holds is not just those lines, so it cannot be appended to */
} Record;

bool is_record(Source source);

/* With `recover`, a torn end is left out with a warning; without, it is refused. */
bool record_open(Record *record, Arena *arena, Source source, bool recover, Report *report);

/* A line as a document, or NULL. The second makes it in another arena than the record's. */
Node *record_line(const Record *record, int line);
Node *record_line_in(Arena *arena, const Record *record, int line);

/* The line that says where the fight stands. */
int record_current(const Record *record);

/* For record_write.c: takes in one more line that is known to be sound. */
bool record_take_line(Record *record, const char *bytes, size_t size, LineKind kind);
const char *line_sum(const char *bytes, size_t size, char sum[static 17]);

/* Adding lines. Nothing is stored until the host is given record_unsaved(). */
bool record_start(Record *record, const char *name, const Fight *fight);
/* The same in parts: the header, any events that come before the last ones, and the start. */
bool record_header(Record *record, const char *name, const Fight *fight);
bool record_events(Record *record, const Node *events);
bool record_first_play(Record *record, const Fight *fight);
bool record_do(Record *record, const Fight *fight, const char *commands, int scenario_line);
bool record_undo(Record *record);
bool record_redo(Record *record);
bool record_post(Record *record);

/* The lines to append or, where `rewritten`, all of them. */
Text record_unsaved(const Record *record);

#endif
