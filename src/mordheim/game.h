/* The table through which the engine plays this game. */
#ifndef MORDHEIM_GAME_H
#define MORDHEIM_GAME_H

#include "engine/game.h"

extern const Game MORDHEIM;

#endif
