/* Choices as players type them, and what the rules say to each. */
#ifndef MORDHEIM_COMMANDS_H
#define MORDHEIM_COMMANDS_H

#include "mordheim/events.h"
#include "mordheim/state.h"

/* The commands that answer one kind of question. Only `annotate` may be NULL. */
typedef struct Answers {
    unsigned verbs; /* as bits */
    void (*candidates)(const Context *cx, const Question *question, Choices *choices);
    bool (*allows)(const Context *cx, const Question *question, const Choice *choice,
                   Report *report);
    void (*prompt)(const Context *cx, const Question *question, Text *out);
    void (*annotate)(const Context *cx, const Question *question, const Choice *choice, Text *out);
} Answers;

extern const Answers MH_TARGET_ANSWERS, MH_PARRY_ANSWERS, MH_OPTION_ANSWERS;
extern const Answers MH_MOVE_ANSWERS, MH_SHOOT_ANSWERS, MH_INTERCEPT_ANSWERS, MH_FACT_ANSWERS,
    MH_EDGE_ANSWERS, MH_COMBAT_ANSWERS, MH_RESULT_ANSWERS;

extern const char *const MH_VERBS[VERBS];

void mh_candidates(const Context *cx, const Question *question, Choices *choices);
bool mh_allows(const Context *cx, const Question *question, const Choice *choice, Report *report);
bool mh_parse(const Context *cx, const Question *question, int actor, Phrase *phrase,
              Choice *choice, Report *report);
void mh_print(const Context *cx, const Question *question, const Choice *choice, Text *out);
void mh_prompt(const Context *cx, const Question *question, Text *out);
void mh_annotate(const Context *cx, const Question *question, const Choice *choice, Text *out);

extern const Answers MH_CAST_ANSWERS; /* battle/magic/commands.c */

/* One or more fighters with commas between, as `target` and `further`. */
bool mh_take_targets(const Context *cx, Phrase *phrase, Choice *choice, Report *report);
void mh_add_targets(const Context *cx, const Choice *choice, Text *out);

#endif
