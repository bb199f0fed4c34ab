/*
 * The oddities of the warbands, which rows cannot say. A row gives each as a trait. The turn calls
 * in here only for a fight in which somebody has one.
 */
#ifndef MORDHEIM_ACTIONS_SPECIAL_SPECIAL_H
#define MORDHEIM_ACTIONS_SPECIAL_SPECIAL_H

#include "mordheim/actions/move.h"

/* deeds.c: the commands from VERB_TRAP on. */

static inline bool mh_is_deed(int verb)
{
    return verb >= VERB_TRAP && verb <= VERB_TAUNT;
}

void mh_deed_candidates(const Context *cx, Choices *choices);
bool mh_deed_allows(const Context *cx, const Choice *choice, Report *report);
void mh_deed_annotate(const Choice *choice, Text *out);
void mh_do_deed(Context *cx, const Choice *choice);
bool mh_ordered_taunt(const Context *cx, int who, Choice *choice);

/* traps.c */

bool mh_may_set_trap(const Context *cx, int who, Report *report);
void mh_set_trap(Context *cx, int who);

/* Before a move is made. True if a trap on its way has laid him low, which ends it. */
bool mh_is_trapped(Context *cx, const Move *move);

void mh_note_traps(const Context *cx, int who, Arena *arena, Node *notes);

/* riding.c */

bool mh_is_mounted(const Context *cx, int who);
bool mh_may_ride_there(const Context *cx, const Move *move, Report *report);
bool mh_may_change_seat(const Context *cx, int who, bool mounts, Report *report);
void mh_change_seat(Context *cx, int who);

#endif
