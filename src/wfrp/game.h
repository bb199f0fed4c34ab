/* The table through which the engine plays this game. */
#ifndef WFRP_GAME_H
#define WFRP_GAME_H

#include "engine/game.h"

extern const Game WFRP2E;

#endif
