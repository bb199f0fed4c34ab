/* Refusing in a rule that the orders ask too: they pass no report, and pay for no wording. */
#ifndef MORDHEIM_STATE_REFUSAL_H
#define MORDHEIM_STATE_REFUSAL_H

#include "text/report.h"
#include "text/text.h"

/* Always false. Without a report its other arguments are not worked out. */
#define REFUSE(report, ...) ((report) != NULL && refuse(report, __VA_ARGS__) && false)

/* 4.5" */
static inline const char *mh_inches(Arena *arena, int hundredths)
{
    Text text = {.arena = arena};
    text_add_hundredths(&text, hundredths);
    text_add_char(&text, '"');
    return text_string(&text);
}

#endif
