/* The official warbands and hired swords, as data/mordheim has them. */
#ifndef MORDHEIM_LOAD_LISTS_LISTS_H
#define MORDHEIM_LOAD_LISTS_LISTS_H

#include "engine/game.h"
#include "mordheim/state/muster.h"

/* What `from:` calls the hired swords. */
#define HIRED_SWORDS "hired swords"

typedef enum Rank { HERO, HENCHMAN, HIRED_SWORD, RANKS } Rank;

extern const char *const MH_RANK_NAMES[RANKS];

/* A type of warrior, such as a Black Skaven. With no name it is none. */
typedef struct Type {
    const char *name;
    Rank rank;
    const Node *list;     /* his warband's; NULL for a hired sword */
    const Node *node;     /* read through mh_type_get() */
    const Node *variance; /* where his list differs from the one that it is like; or NULL */
} Type;

typedef struct Types {
    Type *items;
    int count;
} Types;

/* What Fray makes of one fighter's `type` and `warband`. */
struct Enlistment {
    Type type;
    const Node *list; /* of the warband that he is in, or NULL */
    Rank rank;        /* a henchman by type may have become a hero */
};

/* lists.c. A warband's list is a node of the data, whose key is its name. */

/* The next list after `previous`, which is NULL at first. */

#define EACH_LIST(entry) EACH_ENTRY (entry, &MORDHEIM_DATA, "warbands")

/* The list that this one is `like`, or else itself. */
const Node *mh_list_model(const Node *list);

/* Its own value, or else its model's. `list` may be NULL. */
const Node *mh_list_get(const Node *list, const char *key);

/* Heroes first, with the leader at their head. With NULL, the hired swords. */
Types mh_types_of(Arena *arena, const Node *list);

const Node *mh_type_get(const Type *type, const char *key);
int mh_type_int(const Type *type, const char *key);

/* "none" for a type that gains no experience. */
const char *mh_race_of(const Type *type);

/* The most that advances can make of him, as nine numbers; or NULL. */
const Node *mh_best_profile(Arena *arena, const Type *type);

/* The items that he can buy as a recruit, each with its price; or NULL. */
const Node *mh_equipment_of(const Type *type);

/* The names in a value of the data, as a new list. `value` may be NULL. */
Node *mh_names_in(Arena *arena, const Node *value);
bool mh_is_among(Arena *arena, const Node *value, const char *name);

bool mh_may_hire(Arena *arena, const Node *list, const Type *hired_sword);

/* Nine numbers of the data as a new map; NULL for NULL. */
Node *mh_profile_of(Arena *arena, const Node *numbers);

/* His warband's rules and his own. */
Node *mh_innate_rules(Arena *arena, const Type *type);
Node *mh_tags_of(Arena *arena, const Type *type);

/* names.c: in any spelling, and in the singular or the plural. */

const Node *mh_list_named(Arena *arena, const char *name);

/* Whether one of the list's names is part of this one: "Bob's Reiklanders". */
bool mh_list_is_mentioned(Arena *arena, const Node *list, const char *name);

typedef enum Likeness {
    UNLIKE,
    LIKE_IN_HIS_WARBAND, /* "Captain" */
    LIKE_ANYWHERE        /* "Witch Hunter Captain" */
} Likeness;

/* Remembers the names that it has worked through. Starts as {.arena = arena}. */
typedef struct Register {
    Arena *arena;
    Lookup by_name;
} Register;

/* The type of that name in one list, or with NULL among the hired swords. */
Likeness mh_type_in(Register *names, const Node *list, const char *name, Type *type);

/* In `list`, which may be NULL; or else a hired sword; or else of the one list that has him. */
Type mh_type_named(Register *names, const Node *list, const char *name);

/* The rules that the last word of an unknown type's name implies, as in "Giant Spiders". */
Node *mh_rules_of_creature(Arena *arena, const char *name);

/* recruit.c */

/* Gives an entry that has no profile all that a recruit of this type comes with. */
void mh_fill_in(Arena *arena, Node *entry, const Type *type);

/* enlist.c */

typedef struct Treasury {
    int gold, shards;
    Node *stash;
    bool allows_illegal;
} Treasury;

/* What a side keeps beside its fighters. A number that it leaves out is left as it is. */
bool mh_read_treasury(Arena *arena, const Node *side, Treasury *treasury, Report *report);

/* Finds each fighter's type and warband, and writes into his entry what it left to them. */
bool mh_enlist(Setup *setup, Warrior *warriors, Report *report);

#endif
