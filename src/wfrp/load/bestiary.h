/* The built-in creatures, as the engine asks for them. */
#ifndef WFRP_LOAD_BESTIARY_H
#define WFRP_LOAD_BESTIARY_H

#include "engine/game.h"

extern const GameLists WFRP_LISTS;

#endif
