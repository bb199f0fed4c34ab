/* A fight, a fighter and the game's lists, as the referee and the page show them. */
#ifndef WFRP_VIEWS_VIEWS_H
#define WFRP_VIEWS_VIEWS_H

#include "engine/forms.h"
#include "engine/game.h"
#include "wfrp/state/spell.h"

/* show.c */
void wfrp_show_fighter(const Context *cx, int who, Arena *arena, Node *shown);
void wfrp_show_fight(const Context *cx, Arena *arena, Node *shown);
void wfrp_order_of_play(const Context *cx, int *order);
const char *wfrp_carry_over(const Context *cx, int who, Arena *arena, Node *entry);

/* draw.c */
char wfrp_mark_of(const Context *cx, int x, int y);
void wfrp_draw(const Context *cx, Text *out);
void wfrp_draw_svg(const Context *cx, Text *out);

/* ground.c */
void wfrp_describe_mind(const Context *cx, Text *out);
void wfrp_describe_surroundings(const Context *cx, Text *out);
void wfrp_show_footing(const Context *cx, int who, Arena *arena, Node *shown);
void wfrp_show_mind(const Context *cx, Arena *arena, Node *shown);

/* describe.c */
const char *wfrp_hands_in_words(Arena *arena, const Setup *setup, int who, const uint8_t *hands);
Node *wfrp_describe(const Setup *setup, int who, Arena *arena);
void wfrp_describe_definition(const Definition *definition, Text *out);
Node *wfrp_catalogue(Arena *arena);

/* upgrades.c */
Node *wfrp_upgrades(const Setup *setup, int who, Arena *arena);

/* forms.c */
extern const GameForms wfrp_forms;

/* spells.c */
void wfrp_describe_spell(const Spell *spell, Text *out);

#endif
