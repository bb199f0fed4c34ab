/* Bytes into documents. Each gives NULL, and says where and why, for input that it cannot read. */
#ifndef TEXT_DOCUMENT_H
#define TEXT_DOCUMENT_H

#include "text/report.h"

enum { MAX_INPUT_BYTES = 8 << 20, MAX_NESTING = 64, MAX_VALUES = 1000000 };

/* A file as the host gave it. The bytes need not end in a NUL. */
typedef struct Source {
    const char *name;
    const char *bytes;
    size_t size;
    const char *encoding; /* for one that is not Unicode; NULL: it is guessed */
} Source;

/* Any encoding and line ends that people use, as UTF-8 with line feeds. */
const char *decode_source(Arena *arena, Source source, Report *report);

/* YAML or JSON, in any such encoding. */
Node *read_document(Arena *arena, Source source, Report *report);

/* Strict UTF-8 JSON that starts on line `line` of its file. */
Node *read_json(Arena *arena, Source source, int line, Report *report);

#endif
