/* What the commands that work out odds read alike. */
#ifndef API_ODDS_OPTIONS_H
#define API_ODDS_OPTIONS_H

#include "api/command.h"
#include "odds/odds.h"

/* Whichever of --exact, --simulate, --rough, --every-die and --rounds the command takes, and its
 * seed. */
bool read_odds_options(Call *call, OddsOptions *options);

bool can_be_played_out(const Setup *setup, Report *report);

/* Whether the game's scenarios have this key, such as "table". */
bool takes_key(const Game *game, const char *key);

/* The command's rosters, which meet among ruins in a game that has tables. */
Node *battle_of_rosters(Call *call);

#endif
