/*
 * turn.by-hand. The players roll a shot or a whole combat themselves, and say only what came of it.
 * What they say is final, so no helmet or other rule softens it.
 */
#ifndef MORDHEIM_ACTIONS_BY_HAND_H
#define MORDHEIM_ACTIONS_BY_HAND_H

#include "mordheim/actions/shot.h"

/*
 * Each asks for results until the players are done, and then applies them all. Where no player
 * answers, it is still to be rolled: the shot gives false, and the combat goes on blow by blow.
 */
bool mh_shoot_by_hand(Context *cx, const Shot *shot, int count);
/* The shot that a QUESTION_SHOT_RESULT is about. */
Shot mh_shot_asked_about(const Question *question);

/* `result NAME HARM [by NAME]`. */
bool mh_result_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report);
void mh_result_print(const Context *cx, const Choice *choice, Text *out);

/* A Wound lost, and then each Status from KNOCKED_DOWN to OUT. */
extern const char *const MH_HARMS[OUT + 1];

#endif
