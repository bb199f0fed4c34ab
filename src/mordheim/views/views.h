/* What Mordheim shows of a fight, a warrior and its own tables. See GameViews for each. */
#ifndef MORDHEIM_VIEWS_VIEWS_H
#define MORDHEIM_VIEWS_VIEWS_H

#include "engine/forms.h"
#include "mordheim/state/stats.h"

/* show.c */
void mh_show_fighter(const Context *cx, int who, Arena *arena, Node *shown);
void mh_show_fight(const Context *cx, Arena *arena, Node *shown);
void mh_order_of_play(const Context *cx, int *order);
void mh_draw(const Context *cx, Text *out);
void mh_draw_svg(const Context *cx, Text *out);
const char *mh_carry_over(const Context *cx, int who, Arena *arena, Node *entry);

/* forms.c */
extern const GameForms MH_FORMS;

/* describe.c */
Node *mh_describe(const Setup *setup, int who, Arena *arena);
Node *mh_catalogue(Arena *arena);
void mh_describe_item(const Definition *definition, Text *out);

/* The key of a fighter that an item goes under. */
const char *mh_key_for(const Item *item);

/* upgrades.c */
Node *mh_upgrades(const Setup *setup, int who, Arena *arena);

/* cards.c: the `cards` of a question about combats or results, and the `handful` of a die. */
Node *mh_cards(const Context *cx, const Question *question, Arena *arena);
Node *mh_handful(const Context *cx, const Roll *roll, Arena *arena);

#endif
