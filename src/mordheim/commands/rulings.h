/* What the GM can rule beyond setting a field. See GameRulings. */
#ifndef MORDHEIM_COMMANDS_RULINGS_H
#define MORDHEIM_COMMANDS_RULINGS_H

#include "engine/game.h"

extern const Usage MH_RULING_USAGES[];
extern const SheetRulings MH_SHEET_RULINGS;

bool mh_parse_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report);
void mh_apply_ruling(Context *cx, const Choice *ruling);
RulingTime mh_time_for(const Choice *ruling);
#endif
