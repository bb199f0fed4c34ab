/* The Fray roster that every reader builds, and what they all do alike to an entry. */
#ifndef IMPORT_ROSTER_H
#define IMPORT_ROSTER_H

#include "import/include.h"
#include "import/languages.h"
#include "text/lookup.h"
#include "text/report.h"

/* A bestiary may hold more than a fight can, since a scenario takes only some. */
enum { MAX_ENTRIES = 5000 };

/* Starts with its first four members. */
typedef struct Roster {
    Arena *arena;
    const char *file;
    Report *report;
    Includer *includer; /* or NULL */
    const Language *language;
    const char *name;
    const char *warband;   /* as the file calls it; or NULL */
    bool is_double_spaced; /* so an empty line ends nothing */
    bool counts_by_group;  /* so "2x Axe" for two models is one each */
    Node *treasury;        /* its `gold`, `shards`, `stash` and `notes`; or NULL */
    Node *entries;
    Lookup names;
    Node *strays;       /* text that is not read, and is of no one entry */
    Report first_fault; /* of an entry that was left out */
} Roster;

/* The values of one profile, by their place in the layout. TOKEN_END is one not given. */
typedef struct Profile {
    Token values[MOST_CHARACTERISTICS];
} Profile;

/* With a count of 1. A missing or repeated name is made good, with a warning. NULL on failure. */
Node *add_entry(Roster *roster, const char *name, int line);

/* The same, where the name may hold the count: "3 Warriors", "Warriors x3", "Warriors (3)". */
Node *add_counted_entry(Roster *roster, const char *name, int line);
const char *name_without_count(Arena *arena, const char *name, int *count);

/* Refuses a career's advances and anything else that is not a fighter's profile. */
bool set_profile(Roster *roster, Node *entry, const Profile *profile);

/* Each puts a value into a map, at the place of that map. */
void set_number(Roster *roster, Node *map, const char *key, int number);
void set_text(Roster *roster, Node *map, const char *key, const char *text);
void set_hero(Roster *roster, Node *entry, bool hero);

/* Keeps words that nothing was made of, for `fray check` to show. `entry` and `label` may be NULL.
 */
void leave_unread(Roster *roster, Node *entry, const char *label, const char *words);

/* Between these two, a fault in the entry that is added leaves only that entry out. */
typedef struct Attempt {
    Report *report;
    const Node *last;
} Attempt;

Attempt attempt_begin(Roster *roster);
bool attempt_end(Roster *roster, const Attempt *attempt, bool went_well);

/* Leaves out, with a warning, the entries of no models and those that the game refuses. NULL, with
 * the cause, if none is left. */
Node *finish_roster(Roster *roster);

#endif
