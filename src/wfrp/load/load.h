/* Reading a WFRP scenario into its Muster. */
#ifndef WFRP_LOAD_LOAD_H
#define WFRP_LOAD_LOAD_H

#include "text/read.h"
#include "wfrp/state/muster.h"

typedef enum TermKind {
    TERM_WEAPON,
    TERM_ARMOUR,
    TERM_SPELL,
    TERM_SKILL,
    TERM_TALENT,
    TERM_LORE,
    TERM_NO_EFFECT,
    TERM_NOT_MODELLED,
    TERM_KINDS
} TermKind;

/* A name that means something in this scenario. */
typedef struct Term {
    const char *name;
    TermKind kind;
    const Definition *definition; /* NULL for the last three kinds */
} Term;

typedef struct Loader {
    Setup *setup;
    Muster *muster;
    Arena *arena;
    Report *report;
    Term *terms; /* every one, once terms.c has had to list them */
    int term_count;
} Loader;

/* An item as it is printed, such as "2 Best Hand Weapons (Axe)" or "Dodge Blow +10%". */
typedef struct Printed {
    const Term *term; /* NULL where it is unknown */
    const char *bare;
    const char *bracket;
    const char *remarks; /* all that stands beside its name, but a make or a skill's bonus */
    int count, make, bonus;
    bool is_counted; /* a number stood before it */
} Printed;

enum { MOST_DAMAGE = 50, MOST_YARDS = 1000 };

/* remarks.c: its own copy where its brackets change it. NULL on failure. */
const Weapon *wfrp_weapon_as_printed(const Loader *loader, int who, const Node *at,
                                     const Printed *printed);

/* define.c */

/* Its own record, which starts as a copy of its model's. */
void *wfrp_begin_own(Rulebook *book, Definition *definition, size_t size);

bool wfrp_read_time(const Rulebook *book, const Node *node, int *halves);
const Definition *wfrp_need_quality(Rulebook *book, const Node *name);

/* spell_keys.c */

bool wfrp_read_spell(Rulebook *book, Definition *definition, const Definition *model);

/* lores.c */

const DataEntry *wfrp_lore_named(Arena *arena, const char *name);
bool wfrp_learn_spell(const Loader *loader, int who, const Node *at, const Spell *spell);
bool wfrp_learn_strange_spell(const Loader *loader, int who, const Node *at, const char *name,
                              int casting_number);
bool wfrp_learn_talent(Loader *loader, int who, const Node *at, const Printed *printed);

/* Once all have their rules: makes room for what a Curse may do to him. */
bool wfrp_prepare_caster(const Loader *loader, int who);

/* ammunition.c */

typedef struct Supplies {
    Supply items[MAX_ITEMS];
    int count;
} Supplies;

void wfrp_add_supply(Supplies *supplies, const char *name, int count);

/* Notes each count in a text such as "Bow with 10 arrows", and gives whether there was any. */
bool wfrp_note_supplies(Arena *arena, Supplies *supplies, const char *text);

bool wfrp_read_ammunition(const Loader *loader, int who, const Supplies *listed);

/* load.c */

bool wfrp_allow_effect_named(const Loader *loader, int who, const char *name);
bool wfrp_load(Setup *setup, Report *report);
/* His own value of a key, or else his side's. */
const Node *wfrp_his_or_sides(const Loader *loader, int who, const char *key);

/* profile.c */
bool wfrp_read_profile(const Node *fighter, int profile[CHARACTERISTICS], Report *report);
Node *wfrp_profile_node(Arena *arena, const Node *fighter, Report *report);

/* terms.c */
const Definition *wfrp_find_definition(Rulebook *book, const char *name);
bool wfrp_is_meant(Rulebook *book, const Node *spellings, const Node *ours);
Names wfrp_names_in(Arena *arena, const char *section); /* of the data */
const Term *wfrp_find_term(const Loader *loader, const char *name);
Printed wfrp_read_printed(const Loader *loader, const char *text);
Names wfrp_names_of_kind(Loader *loader, TermKind kind);
/* Whether every word of a trapping is known to have no bearing on a fight. */
bool wfrp_is_harmless(Arena *arena, const char *text);
bool wfrp_is_only_ammunition(const Loader *loader, const char *text);

/* skills.c. Empty where `book` is NULL, or memory runs out. */
Skills wfrp_list_skills(Rulebook *book);

/* fold.c */
bool wfrp_fold(Setup *setup);

/* kit.c: his weapons, armour, skills, talents, spells and trappings. */
int wfrp_draughts_in(const char *trapping); /* "2 healing draughts" is 2, and a rope 0 */
bool wfrp_read_kit(Loader *loader, int who);
bool wfrp_read_body_part(const Node *at, const char *name, unsigned *locations, Report *report);

/* specialists.c */
/* The talent's group that a weapon needs, as "fencing"; or NULL. */
const char *wfrp_specialist_group(const char *weapon);
void wfrp_name_untrained_weapons(const Loader *loader, int who);

/* weapons.c */
const Weapon *wfrp_built_in_weapon(const Loader *loader, const char *plain);
bool wfrp_add_weapon(Loader *loader, int who, const Node *at, const Printed *printed);
bool wfrp_add_conjured_weapons(Loader *loader, int who);
bool wfrp_fill_hands(Loader *loader, int who);
int wfrp_find_item(const Warrior *warrior, const char *name);

/* spells.c */
/* Spells are tried out on the starting state, so this runs once that is laid out. */
bool wfrp_rank_spells(Setup *setup);

static inline bool is_bare_cast(const Choice *choice)
{
    return choice->verb == VERB_CAST && !choice->option;
}

/* ground.c */
bool wfrp_read_ground(Loader *loader);

/* surroundings.c */
bool wfrp_read_mind(const Loader *loader);
bool wfrp_read_surroundings(const Loader *loader);

/* orders.c */
bool wfrp_read_orders(Loader *loader, int who);

#endif
