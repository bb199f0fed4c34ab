/* Adding lines to a fight file. */
#include <inttypes.h>

#include "referee/record.h"
#include "referee/saved.h"
#include "text/json_write.h"

/* A line is read whole, and as a document it takes some ten times its bytes. */
enum { EVENT_BYTES_A_LINE = 256 << 10 };

/* A line is built in a scratch arena, and only its finished bytes are kept. */
static Text begin_line(const Record *record, Arena *scratch, LineKind kind)
{
    Text line = {.arena = scratch};
    text_format(&line, "{\"line\":%d,\"kind\":\"%s\"", record->count + 1, LINE_KIND_NAMES[kind]);
    return line;
}

static void add_member(Text *line, const char *key, const Node *value)
{
    text_format(line, ",\"%s\":", key);
    json_write(line, value);
}

/* Frees the line's arena. */
static bool end_line(Record *record, Text *line, LineKind kind)
{
    char sum[17];
    text_format(line, ",\"check\":\"%s\"}", line_sum(text_string(line), line->length, sum));
    const char *bytes = arena_copy_n(record->arena, text_string(line), line->length);
    record->arena->failed |= line->arena->failed;
    arena_free(line->arena);
    if (record->arena->failed)
        return out_of_memory(record->report);
    if (line->length > MAX_INPUT_BYTES)
        return bad_input(record->report, NULL,
                         "that would put a line of the fight file over the limit of 8 MiB");
    return record_take_line(record, bytes, line->length, kind);
}

/* Writes as many events as a line may hold, and moves `*next` past them. */
static Text list_events(Arena *scratch, const Node **next)
{
    Text list = {.arena = scratch};
    for (; *next && list.length <= EVENT_BYTES_A_LINE; *next = (*next)->next) {
        text_add(&list, list.length ? "," : "");
        json_write(&list, *next);
    }
    return list;
}

/* Starts a line with the events, after as many lines of events alone as they need. */
static bool begin_with_events(Record *record, LineKind kind, const Node *events, Text *line)
{
    for (const Node *next = node_first(events);;) {
        Text list = list_events(line->arena, &next);
        *line = begin_line(record, line->arena, next ? LINE_EVENTS : kind);
        text_format(line, ",\"events\":[%s]", text_string(&list));
        if (!next)
            return true;
        if (!end_line(record, line, LINE_EVENTS))
            return false;
    }
}

bool record_events(Record *record, const Node *events)
{
    Text line = {.arena = &(Arena){0}};
    return begin_with_events(record, LINE_EVENTS, events, &line) &&
           end_line(record, &line, LINE_EVENTS);
}

static bool add_play(Record *record, LineKind kind, const Fight *fight, const char *commands,
                     int scenario_line)
{
    Text line = {.arena = &(Arena){0}};
    if (!begin_with_events(record, kind, fight->story.events, &line))
        return false;
    if (commands)
        add_member(&line, "commands", new_text(record->arena, commands));
    if (node_count(fight->tray.used) > 0)
        add_member(&line, "dice", fight->tray.used);
    if (fight->has_new_setup)
        add_member(&line, "scenario", setup_document(record->arena, fight->setup));
    text_format(&line, ",\"scenario_line\":%d",
                fight->has_new_setup ? record->count + 1 : scenario_line);
    add_member(&line, "position", fight_save(fight));
    return end_line(record, &line, kind);
}

bool record_header(Record *record, const char *name, const Fight *fight)
{
    *record = (Record){.arena = fight->arena, .report = fight->report, .name = name};
    Text line = {.arena = &(Arena){0}};
    text_format(&line, "{\"fray\":\"fight\",\"version\":%d,\"seed\":\"%" PRIu64 "\"",
                FIGHT_FILE_VERSION, fight->seed);
    add_member(&line, "scenario", setup_document(record->arena, fight->setup));
    return end_line(record, &line, LINE_HEADER);
}

bool record_first_play(Record *record, const Fight *fight)
{
    return add_play(record, LINE_START, fight, NULL, 1);
}

bool record_start(Record *record, const char *name, const Fight *fight)
{
    return record_header(record, name, fight) && record_first_play(record, fight);
}

bool record_do(Record *record, const Fight *fight, const char *commands, int scenario_line)
{
    return add_play(record, LINE_DO, fight, commands, scenario_line);
}

static bool add_mark(Record *record, LineKind kind)
{
    Text line = begin_line(record, &(Arena){0}, kind);
    return end_line(record, &line, kind);
}

bool record_undo(Record *record)
{
    if (record->standing < 2)
        return bad_input(record->report, NULL,
                         "there is nothing to undo: this is the fight's start");
    return add_mark(record, LINE_UNDO);
}

bool record_redo(Record *record)
{
    if (record->redoable == 0)
        return bad_input(
            record->report, NULL,
            "there is nothing to redo: nothing has been undone since the last command");
    return add_mark(record, LINE_REDO);
}

bool record_post(Record *record)
{
    return add_mark(record, LINE_POST);
}

Text record_unsaved(const Record *record)
{
    Text text = {.arena = record->arena};
    int first = record->rewritten ? 1 : record->saved + 1;
    size_t size = 0;
    for (int line = first; line <= record->count; line++)
        size += record->lines[line].size + 1;
    text_reserve(&text, size);
    for (int line = first; line <= record->count; line++) {
        text_add_n(&text, record->lines[line].bytes, record->lines[line].size);
        text_add_char(&text, '\n');
    }
    return text;
}
