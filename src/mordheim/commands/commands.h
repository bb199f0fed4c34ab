/* Choices as players type them, and what the rules say to each. */
#ifndef MORDHEIM_COMMANDS_COMMANDS_H
#define MORDHEIM_COMMANDS_COMMANDS_H

#include "mordheim/state/events.h"
#include "mordheim/state/state.h"

extern const Answers MH_TARGET_ANSWERS, MH_PARRY_ANSWERS, MH_OPTION_ANSWERS;
extern const char *const MH_VERBS[VERBS];

void mh_candidates(const Context *cx, const Question *question, Choices *choices);
bool mh_allows(const Context *cx, const Question *question, const Choice *choice, Report *report);
bool mh_parse(const Context *cx, const Question *question, int actor, Phrase *phrase,
              Choice *choice, Report *report);
void mh_print(const Context *cx, const Question *question, const Choice *choice, Text *out);
void mh_prompt(const Context *cx, const Question *question, Text *out);
void mh_annotate(const Context *cx, const Question *question, const Choice *choice, Text *out);

extern const Answers MH_CAST_ANSWERS;

/* One or more fighters with commas between, as `target` and `further`. */
bool mh_take_targets(const Context *cx, Phrase *phrase, Choice *choice, Report *report);
void mh_add_targets(const Context *cx, const Choice *choice, Text *out);

/* magic.c */

/* These are as for shooting. */
void mh_cast_candidates(const Context *cx, int who, Choices *choices);
bool mh_cast_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report);
void mh_cast_print(const Context *cx, const Choice *choice, Text *out);
void mh_cast_annotate(const Context *cx, const Choice *choice, Text *out);

/* move_choices.c: every verb of the movement phase but `next` and `rout`, as for shooting. */

void mh_movement_candidates(const Context *cx, Choices *choices);
void mh_movement_print(const Context *cx, const Choice *choice, Text *out);
void mh_movement_annotate(const Context *cx, const Choice *choice, Text *out);

/* moves.c */

bool mh_movement_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report);

/* Takes X,Y[,Z] or a piece's name, which means the free place on it that is nearest to him. */
bool mh_take_place(const Context *cx, int who, Phrase *phrase, Point *place, Report *report);

/* shooting.c: VERB_SHOOT and VERB_CAST. The turn itself sees to `next`. */

void mh_shooting_candidates(const Context *cx, Choices *choices);

/* Reads what follows the verb. `choice` has its verb and actor. */
bool mh_shooting_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report);

/* Writes the verb too. */
void mh_shooting_print(const Context *cx, const Choice *choice, Text *out);
void mh_shooting_annotate(const Context *cx, const Choice *choice, Text *out);

#endif
