/* Choices as players type and read them. */
#ifndef WFRP_COMMANDS_COMMANDS_H
#define WFRP_COMMANDS_COMMANDS_H

#include "engine/game.h"
#include "wfrp/state/bars.h"

extern const char *const wfrp_fortune_uses[FORTUNE_USES];

bool wfrp_take_square(const Setup *setup, Phrase *phrase, Choice *choice, Report *report);
bool wfrp_parse(const Context *cx, const Question *question, int actor, Phrase *phrase,
                Choice *choice, Report *report);

/* picks.c: gives a choice the target that it leaves out, or that it only describes. */
enum { THE_NEAREST = -1, THE_WEAKEST = -2 };
void wfrp_supply_target(const Context *cx, Choice *choice);

/* print.c */
void wfrp_print(const Context *cx, const Question *question, const Choice *choice, Text *out);
void wfrp_prompt(const Context *cx, const Question *question, Text *out);
void wfrp_annotate(const Context *cx, const Question *question, const Choice *choice, Text *out);
const char *wfrp_actions_in_words(Arena *arena, int halves);

/* candidates.c */
void wfrp_candidates(const Context *cx, const Question *question, Choices *choices);

/* refusals.c */
/* For a choice that answers no question, so that there is no way out to give. */
bool wfrp_refuse(const Context *cx, const Choice *choice, Bar bar, Report *report);
bool wfrp_allows(const Context *cx, const Question *question, const Choice *choice, Report *report);

/* rulings.c */
extern const Usage wfrp_ruling_usages[];
RulingTime wfrp_time_for_ruling(const Choice *ruling);
bool wfrp_parse_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report);
void wfrp_apply_ruling(Context *cx, const Choice *ruling);
void wfrp_remove(Context *cx, int who);

/* ground_rulings.c */
enum { FIRST_GROUND_RULING = 100 };
bool wfrp_is_ground_ruling(const Phrase *phrase);
bool wfrp_parse_ground_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report);
void wfrp_apply_ground_ruling(Context *cx, const Choice *ruling);

/* sheet.c */
extern const SheetRulings wfrp_sheet_rulings;

static inline bool is_duel(const Context *cx, int who)
{
    return headcount_of(cx, who)->friends == 1 && headcount_of(cx, who)->foes == 1;
}

#endif
