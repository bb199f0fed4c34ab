/* A fight as it stands: one document, which every screen and post is written from. */
#ifndef REFEREE_VIEW_H
#define REFEREE_VIEW_H

#include "referee/fight.h"

Node *fight_view(const Fight *fight);

/* Its `drawing`: the map or table as text, or a null. */
Node *drawing_of(Arena *arena, const Context *cx);

/* "Ulla rolls a d100 to hit, needing 51 or less", from a `pending` that has its `die`. */
const char *die_prompt(Arena *arena, const Node *pending);

/* The commands, rolls and fields that this fight takes, for a prompt or a page. */
void view_add_vocabulary(const Fight *fight, Node *view);

/* Whole lines that go on from what has been typed so far. */
Node *fight_completions(const Fight *fight, const Node *view, const char *typed);

/* A list of the view's fighters in the order of play; the nodes are copies. */
Node *view_in_order(Arena *arena, const Node *view);

/* "7/12"; or where they are kept from the reader, his health in words or "". */
const char *wounds_shown(Arena *arena, const Node *fighter);

/* "stunned 2, parry spent": all that is not as usual about him. */
const char *state_shown(Arena *arena, const Node *fighter);

/* "C3", "12, 4.5, 3" or "". */
const char *place_shown(Arena *arena, const Node *fighter);

/* "Team North: Red and Green", for each team. */
Node *teams_shown(Arena *arena, const Node *view);

/* "Round 2, melee phase". */
const char *moment_shown(Arena *arena, const Node *view);

/* For a terminal. */
void print_standing(Text *out, const Node *view, int columns);
void print_plans_and_orders(Text *out, const Node *view, int columns);
void print_pending(Text *out, const Node *view, int columns);
void print_choices(Text *out, const Node *view, int columns);

/* What the view's typed `dice` were used for, unless its `events` show that of them all. */
void print_untold_dice(Text *out, const Node *view, int columns);

#endif
