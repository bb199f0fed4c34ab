/* What one warrior may have, and what he pays for it. */
#ifndef MORDHEIM_LOAD_LISTS_MARKET_H
#define MORDHEIM_LOAD_LISTS_MARKET_H

#include "mordheim/load/lists/lists.h"

typedef struct Buyer {
    Arena *arena;
    const Warrior *warrior;
    const Bearer *bearer;
    const Node *entry;
    const Type *type; /* NULL where it is unknown, and so is his list */
    Rank rank;
} Buyer;

Buyer mh_buyer(Arena *arena, const Setup *setup, int who);

/* NULL where he may have it, or else the reason: "it is not on his equipment list". */
const char *mh_why_not_have(const Buyer *buyer, const Item *item);

/* The same for getting it now, so that he must also be able to learn or buy it. */
const char *mh_why_not_get(const Buyer *buyer, const Item *item);

/* The same for a characteristic, by its place in the profile, at this value. */
const char *mh_why_not_reach(const Buyer *buyer, int characteristic, int value);

/* The same for carrying it beside all that he has. */
const char *mh_why_no_room_for(const Buyer *buyer, const Item *item);

bool mh_is_tagged(const Buyer *buyer, const char *tag);

/* Why the trading post keeps it from his race or warband, or NULL. */
const char *mh_why_restricted(const Buyer *buyer, const Item *item);

/* As a plain name, and the rulebook's where rosters have another: "Haggler" is "haggle". */
const char *mh_proper_name(Arena *arena, const char *name);

/* Whether he may learn the skills of this list. */
bool mh_learns_from(const Buyer *buyer, const char *list);

/* It comes with his type, whether or not his entry lists it too. */
bool mh_is_innate(const Buyer *buyer, const Item *item);

bool mh_is_mutation(Arena *arena, const Item *item);

/* Towards the most that he may carry, of melee weapons and of kinds of missile weapon. */
enum { MOST_WEAPONS = 2, MOST_HEROES = 6 };
bool mh_counts_as_weapon(Arena *arena, const Item *item);
int mh_kinds_of_missile(const Buyer *buyer);
int mh_melee_weapons(const Buyer *buyer, int *most);

/* On his list, or else at the trading post before any dice. */
int mh_price_of(const Buyer *buyer, const Item *item);

/* All that his entry lists, as a recruit would pay for it. */
int mh_gear_cost(const Buyer *buyer);

/* Himself and his gear. */
int mh_cost_of(const Buyer *buyer);

/* Those that his entry gives him, or else those that his type starts with. */
int mh_experience_of(const Buyer *buyer);

int mh_rating_of(const Buyer *buyer);

/* review.c: of a side. A kind is a type or a race. */
int mh_count_of_kind(const Setup *setup, int side, const char *kind);
int mh_most_warriors(const Setup *setup, int side, Arena *arena);
int mh_upkeep_of(const Setup *setup, const Buyer *buyer);
int mh_largest_group(const Type *type);

Node *mh_review(const Setup *setup, int side, Arena *arena);

/* catalogue.c */
Node *mh_list_topics(Arena *arena);

#endif
