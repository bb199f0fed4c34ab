/* What follows a battle in a game that has campaigns. Each of its steps is run as an aside. */
#ifndef REFEREE_POST_BATTLE_H
#define REFEREE_POST_BATTLE_H

#include "referee/fight.h"

/* The books as the battle left them, before any of the sequence; or NULL on failure. */
Node *books_of_the_battle(const Fight *fight);

/* Whether this command, with any `NAME:` before it, is for the sequence. */
bool post_battle_takes(const Fight *fight, const char *command);

bool post_battle_do(Fight *fight, const char *speaker, const char *command);
bool post_battle_auto(Fight *fight);

/* Plays all that needs no answer, and notes the question that is then open. */
bool post_battle_go_on(Fight *fight);

/* {stage, id, warbands}, or NULL in a game that has none or a fight that is not over. */
Node *post_battle_view(const Fight *fight);

#endif
