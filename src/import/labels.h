/* The lists under a profile: "Skills: Dodge Blow, Perception", wrapped over any number of lines. */
#ifndef IMPORT_LABELS_H
#define IMPORT_LABELS_H

#include "import/fields.h"

/* A stretch of the text. */
typedef struct Span {
    const char *start, *end;
    int line;
} Span;

typedef struct Label {
    Topic field;       /* NO_FIELD where there is no label, or one that Fray does not know */
    const char *after; /* where its text starts; NULL where there is no label */
} Label;

/* A few words and a colon. A tab or a bar will do for the colon after a known label. */
Label label_at(const char *at, const char *end);

bool has_labelled_lines(const char *text);
bool has_list_label(Span span);

bool read_labels(Roster *roster, Node *entry, Span span);

#endif
