/* The commands of `fray do`: the referee's own, and the game's choices. */
#ifndef REFEREE_COMMANDS_H
#define REFEREE_COMMANDS_H

#include "referee/fight.h"

/*
 * Carries out commands parted by semicolons or line feeds, with the dice in the fight's tray, and
 * runs on to the next question.
 */
bool fight_do(Fight *fight, const char *commands);

/* Plays to the end by the orders, and by any plans. */
bool fight_play_out(Fight *fight);

#endif
