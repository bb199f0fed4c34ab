/* `control: adviser`: a quick choice, by playing a few rounds on after each that is open. */
#ifndef ODDS_ADVICE_LOOKAHEAD_H
#define ODDS_ADVICE_LOOKAHEAD_H

#include "engine/position.h"
#include "engine/work.h"

/*
 * For the question that the position waits at. Its dice come from the state, so it knows nothing of
 * the fight's own, and gives the same on any machine. False when memory runs out.
 */
bool look_ahead(const Position *position, const Work *work, Counsel *counsel);

#endif
