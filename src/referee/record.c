/* Opening a fight file. */
#include "referee/record.h"

#include <stdio.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "text/read.h"
#include "text/utf8.h"

const char *const LINE_KIND_NAMES[LINE_KINDS] = {"header", "start", "do",  "events",
                                                 "undo",   "redo",  "post"};

static const char SUM_KEY[] = ",\"check\":\"";
static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
enum { SUM_DIGITS = 16, SUM_SIZE = sizeof SUM_KEY - 1 + SUM_DIGITS + 2 };

const char *line_sum(const char *bytes, size_t size, char sum[static 17])
{
    uint64_t hash = XXH64(bytes, size, 0);
    for (int i = SUM_DIGITS - 1; i >= 0; i--, hash >>= 4)
        sum[i] = "0123456789abcdef"[hash & 15];
    sum[SUM_DIGITS] = '\0';
    return sum;
}

static bool begins_with(const char *bytes, size_t size, const char *beginning)
{
    return size >= strlen(beginning) && memcmp(bytes, beginning, strlen(beginning)) == 0;
}

static Source without_mark(Source source)
{
    size_t skipped = begins_with(source.bytes, source.size, BYTE_ORDER_MARK) ? 3 : 0;
    return (Source){source.name, source.bytes + skipped, source.size - skipped};
}

/* Zero bytes are passed over too, so that one saved as UTF-16 is known for what it is. */
static bool spaced_as(const char *at, const char *end, const char *wanted)
{
    for (; at < end && *wanted; at++)
        if (*at != ' ' && *at != '\0' && *at != *wanted++)
            return false;
    return !*wanted;
}

/* Fray writes the mark first, but a JSON tool may have moved it along the line. */
bool is_record(Source source)
{
    source = without_mark(source);
    const char *at = source.bytes;
    const char *end = at + source.size;
    while (at < end && (*at == '\0' || *at == '\xFE' || *at == '\xFF'))
        at++;
    if (at == end || *at != '{')
        return false;
    for (; at < end && *at != '\n'; at++)
        if (*at == '"' && spaced_as(at, end, "\"fray\":\"fight\""))
            return true;
    return false;
}

static bool is_in_utf8(const Record *record, Source source)
{
    enum { WIDEST_OPENING = 4 };
    const char *feed = memchr(source.bytes, '\n', source.size);
    size_t header = feed ? (size_t)(feed - source.bytes) : 0;
    bool is_wide = source.size >= WIDEST_OPENING && memchr(source.bytes, '\0', WIDEST_OPENING);
    return (!is_wide && utf8_is_valid(source.bytes, header)) ||
           bad_line(record->report, record->name, 0,
                    "this fight file has been saved again as %s, and Fray keeps fights in UTF-8: "
                    "save it as UTF-8 in an editor, and it will open",
                    is_wide ? "UTF-16 or UTF-32" : "text in a code page");
}

static Node *parse(Arena *arena, const Record *record, const char *bytes, size_t size, int line,
                   Report *report)
{
    Node *node = read_json(arena, (Source){record->name, bytes, size}, line, report);
    if (node && node->kind != NODE_MAP)
        bad_line(report, record->name, line, "this is no line of a fight file");
    return node_is(node, NODE_MAP) ? node : NULL;
}

Node *record_line_in(Arena *arena, const Record *record, int line)
{
    return parse(arena, record, record->lines[line].bytes, record->lines[line].size, line,
                 record->report);
}

Node *record_line(const Record *record, int line)
{
    return record_line_in(record->arena, record, line);
}

int record_current(const Record *record)
{
    return record->history[record->standing - 1];
}

static bool has_sum(const char *bytes, size_t size)
{
    return size > SUM_SIZE && begins_with(bytes + size - SUM_SIZE, SUM_SIZE, SUM_KEY) &&
           memcmp(bytes + size - 2, "\"}", 2) == 0;
}

static bool sum_is_right(const char *bytes, size_t size)
{
    char sum[SUM_DIGITS + 1];
    return memcmp(line_sum(bytes, size - SUM_SIZE, sum), bytes + size - SUM_DIGITS - 2,
                  SUM_DIGITS) == 0;
}

/* Fray's own lines open alike, which spares parsing them. Gives -1 for any other. */
static int kind_at_a_glance(const char *bytes, size_t size, int line)
{
    char opening[48];
    int length = snprintf(opening, sizeof opening, "{\"line\":%d,\"kind\":\"", line);
    if (length < 0 || size <= (size_t)length || !begins_with(bytes, size, opening))
        return -1;
    const char *name = bytes + length;
    for (int kind = LINE_START; kind < LINE_KINDS; kind++)
        if (begins_with(name, size - (size_t)length - 1, LINE_KIND_NAMES[kind]) &&
            name[strlen(LINE_KIND_NAMES[kind])] == '"')
            return kind;
    return -1;
}

/* What is wrong with the line, or NULL. One with no sum was edited on purpose, and is parsed. */
static const char *fault_in(const Record *record, const char *bytes, size_t size, int *kind)
{
    int line = record->count + 1;
    bool summed = has_sum(bytes, size);
    if (summed && !sum_is_right(bytes, size))
        return utf8_is_valid(bytes, size) ? "it is not as Fray wrote it" : "it is no longer UTF-8";
    *kind = line == 1 ? LINE_HEADER : kind_at_a_glance(bytes, size, line);
    if (summed && *kind >= 0)
        return NULL;
    const Node *node =
        parse(record->arena, record, bytes, size, line, &(Report){.arena = record->arena});
    if (!node)
        return "it is not a whole line of JSON";
    if (line == 1)
        return NULL;
    *kind = names_find(NAMES_OF(LINE_KIND_NAMES), node_text(node, "kind"));
    if (*kind <= LINE_HEADER)
        return "it is no line of a fight file";
    return node_number(node, "line") == line ? NULL
                                             : "a line before it is missing, or is there twice";
}

static bool can_follow(const Record *record, LineKind kind)
{
    if (record->count > 0 && record->lines[record->count].kind == LINE_EVENTS && kind > LINE_EVENTS)
        return false;
    switch (kind) {
    case LINE_START:
        return record->standing == 0;
    case LINE_DO:
    case LINE_POST:
        return record->standing > 0;
    case LINE_UNDO:
        return record->standing > 1;
    case LINE_REDO:
        return record->redoable > 0;
    default:
        return true;
    }
}

static bool make_room(Record *record)
{
    if (record->count + 1 < record->capacity)
        return true;
    int capacity = 4 * record->capacity + 64;
    RecordLine *lines = ARENA_NEW(record->arena, RecordLine, capacity);
    int *history = ARENA_NEW(record->arena, int, capacity);
    if (!lines || !history)
        return out_of_memory(record->report);
    if (record->capacity > 0) {
        memcpy(lines, record->lines, (size_t)record->capacity * sizeof *lines);
        memcpy(history, record->history, (size_t)record->capacity * sizeof *history);
    }
    record->lines = lines;
    record->history = history;
    record->capacity = capacity;
    return true;
}

bool record_take_line(Record *record, const char *bytes, size_t size, LineKind kind)
{
    if (!make_room(record))
        return false;
    int number = ++record->count;
    RecordLine *line = &record->lines[number];
    *line = (RecordLine){.bytes = bytes, .size = size, .kind = kind};
    if (kind == LINE_START || kind == LINE_DO) {
        line->in_force = number;
        record->history[record->standing++] = number;
        record->redoable = 0;
    } else if (kind == LINE_UNDO) {
        line->target = record->history[--record->standing];
        record->lines[line->target].in_force = 0;
        record->redoable++;
    } else if (kind == LINE_REDO) {
        line->target = record->history[record->standing++];
        record->lines[line->target].in_force = number;
        record->redoable--;
    }
    return true;
}

/* The version is looked at first: a later one may keep its sums in some other way. */
static bool read_header(Record *record, const char *bytes, size_t size)
{
    record->header =
        parse(record->arena, record, bytes, size, 1, &(Report){.arena = record->arena});
    const Node *version = node_get(record->header, "version");
    if (node_is(version, NODE_NUMBER) && version->number > FIGHT_FILE_VERSION)
        return bad_line(record->report, record->name, 1,
                        "this fight was saved by a newer Fray, in version %s of the format, and "
                        "this one reads up to version %d. It is left as it is: update Fray",
                        version->text, FIGHT_FILE_VERSION);
    if (node_is(version, NODE_NUMBER) && version->number == FIGHT_FILE_VERSION)
        return true;
    return bad_line(record->report, record->name, 1,
                    "the fight file is damaged: its first line, which holds the scenario, is torn "
                    "or changed. It is left as it is");
}

static bool leave_out_torn_end(Record *record, bool recover)
{
    while (record->count > 0 && record->lines[record->count].kind == LINE_EVENTS)
        record->count--;
    int torn = record->count + 1;
    if (record->standing == 0)
        return bad_line(record->report, record->name, torn,
                        "the fight file is damaged: it is torn off before the fight's start");
    if (!recover)
        return bad_line(record->report, record->name, torn,
                        "the end of the fight file is torn, but lines 1 to %d are whole. It is "
                        "left as it is: add --recover to use that part (with do, to keep only it)",
                        record->count);
    warn_line(record->report, record->name, torn, "the torn end of the fight file is left out");
    record->rewritten = true;
    return true;
}

static bool is_blank(const char *at, const char *end)
{
    while (at < end && (*at == ' ' || *at == '\r' || *at == '\n' || *at == '\0'))
        at++;
    return at == end;
}

/* False on failure; a torn last line is none, and sets `*torn`. */
static bool read_line(Record *record, const char *bytes, size_t size, bool is_last, bool *torn)
{
    int line = record->count + 1;
    if (size > MAX_INPUT_BYTES)
        return bad_line(record->report, record->name, line, "this line is over the limit of 8 MiB");
    if (line == 1 && !read_header(record, bytes, size))
        return false;
    int kind = LINE_HEADER;
    const char *fault = fault_in(record, bytes, size, &kind);
    if (!fault && !can_follow(record, (LineKind)kind))
        fault = "it does not follow from the lines before it";
    if (!fault)
        return record_take_line(record, bytes, size, (LineKind)kind);
    *torn = is_last && line > 1;
    return *torn ||
           bad_line(record->report, record->name, line,
                    "the fight file is damaged at this line: %s. It is left as it is", fault);
}

bool record_open(Record *record, Arena *arena, Source source, bool recover, Report *report)
{
    *record = (Record){.arena = arena, .report = report, .name = source.name};
    source = without_mark(source);
    if (!is_in_utf8(record, source))
        return false;
    const char *end = source.bytes + source.size;
    bool torn = false;
    for (const char *at = source.bytes; !is_blank(at, end);) {
        const char *feed = memchr(at, '\n', (size_t)(end - at));
        const char *next = feed ? feed + 1 : end;
        size_t size = (size_t)((feed ? feed : end) - at);
        size -= size > 0 && at[size - 1] == '\r';
        bool is_last = is_blank(next, end);
        if (!read_line(record, at, size, is_last, &torn))
            return false;
        record->rewritten = is_last && (!feed || next != end);
        at = next;
    }
    torn = torn || record->standing == 0 || record->lines[record->count].kind == LINE_EVENTS;
    if (torn && !leave_out_torn_end(record, recover))
        return false;
    record->saved = record->count;
    return true;
}
