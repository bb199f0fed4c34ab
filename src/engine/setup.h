/*
 * A scenario as it was read: all that never changes in a fight. It is read-only, so threads share
 * it. To change it in mid-fight, edit setup_document(), load that, and restore a snapshot.
 */
#ifndef ENGINE_SETUP_H
#define ENGINE_SETUP_H

#include <string.h>

#include "engine/meter.h"
#include "engine/rows/vocabulary.h"
#include "engine/sides.h"
#include "engine/state.h"
#include "text/names.h"
#include "text/phrase.h"

enum { MAX_SWITCHES = 24 };

typedef struct Game Game;
typedef struct Bearer Bearer;

typedef enum Preset { PRESET_HOUSE, PRESET_BOOK, PRESETS } Preset;

/* One fighter of the scenario, as far as every game reads him alike. */
typedef struct Entrant {
    const char *name;  /* unique: "Warrior 2" */
    const char *entry; /* the name of the entry that he is one of: "Warrior" */
    int side;
    bool from_roster; /* so unknown gear is named as not modelled, rather than refused */
    /* His own copy of the entry: no `count`, one `at`, and his side's `orders` under his own. */
    const Node *node;
} Entrant;

struct Setup {
    const Game *game;
    Arena *arena;
    const Node *scenario;
    Preset preset;
    int switches[MAX_SWITCHES];
    Side sides[MAX_SIDES];
    int side_count;
    /* The most that this fight has had, so that open ground never shrinks under anybody's feet. */
    int most_teams, largest_side;
    Entrant *fighters;
    int fighter_count;
    Node *not_modelled;  /* [{name, fighters}] */
    Node *not_read;      /* the same, for words of his entry that Fray could make nothing of */
    Node *no_effect;     /* the same, for what Fray knows to have no bearing on a fight */
    Node *unknown_types; /* the same, for types whose innate rules Fray cannot know */
    Rulebook *rulebook;
    Bearer *bearers;                    /* each fighter's rows */
    uint8_t (*rows_bear)[MAX_SUBJECTS]; /* for each fighter, what rows may do to it: DOES() */
    bool rows_are_fickle;               /* some may come and go, by uses, effects or conditions */
    int mark_count;
    Region regions[MAX_REGIONS];
    size_t state_size;
    uint8_t *outlasts[LIFETIMES]; /* for each, a mask of the bytes that are kept when it ends */
    void *own;                    /* the game's */
    Meter *meter;                 /* NULL, but in a copy that one thread has to itself */
};

/*
 * `scenario` stands alone: its rosters are already in it (import/include.h). The second form takes
 * one side, which is how a roster is checked; such a setup cannot be played.
 */
Setup *setup_load(Arena *arena, const Game *game, const Node *scenario, Report *report);
Setup *setup_load_lone_side(Arena *arena, const Game *game, const Node *scenario, Report *report);

/* A scenario that loads as this one did, with every switch stated and an entry for each fighter. */
Node *setup_document(Arena *arena, const Setup *setup);

/*
 * The first of a group that is named here in the plural, as "goblins", or NOBODY. The name of a
 * side or a fighter comes before that.
 */
int take_group_name(const Setup *setup, Phrase *phrase);

static inline bool are_of_one_group(const Setup *setup, int who, int other)
{
    return same_name(setup->fighters[who].entry, setup->fighters[other].entry);
}

/* "Red, Green and Blue". */
const char *sides_in_words(Arena *arena, const Setup *setup, SideSet sides);

/* Whether that name in his entry is a roster's, and not one that the scenario put beside `from`. */
bool is_from_roster(const Setup *setup, int who, const Node *name);

/* For a game's loader: gear or a rule of this fighter's that the fight will not use. */
void note_not_modelled(Setup *setup, int who, const char *name);
/* `of` is the item that the words stand beside, or NULL. */
void note_not_read(Setup *setup, int who, const char *words, const char *of);
void note_no_effect(Setup *setup, int who, const char *name);
void note_unknown_type(Setup *setup, int who, const char *name);

static inline Names fighter_names(const Setup *setup)
{
    return NAMES_IN(setup->fighters, setup->fighter_count);
}

static inline Names side_names(const Setup *setup)
{
    return NAMES_IN(setup->sides, setup->side_count);
}

static inline const Side *side_of_fighter(const Setup *setup, int who)
{
    return &setup->sides[setup->fighters[who].side];
}

static inline bool are_enemies(const Setup *setup, int who, int other)
{
    return !side_is_in(side_of_fighter(setup, who)->allies, setup->fighters[other].side);
}

/* Whether any two of these sides are enemies, so that a fight among them goes on. */
static inline bool sides_are_at_odds(const Setup *setup, SideSet sides)
{
    return sides && (sides & ~setup->sides[first_side_in(sides)].allies) != 0;
}

/* Clears the fields of these records that last no longer than what has `ended`. */
IN_LINE static void state_forget(const Context *cx, void *records, size_t size, Lifetime ended)
{
    uint8_t *restrict bytes = records;
    const uint8_t *restrict kept = cx->setup->outlasts[ended] + (bytes - (uint8_t *)cx->state);
    size_t at = 0;
    /* A word at a time, since it runs every turn and compilers leave a loop over bytes as it is. */
#pragma GCC unroll 16
    for (; at + sizeof(uint64_t) <= size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        uint64_t mask = 0;
        memcpy(&word, bytes + at, sizeof word);
        memcpy(&mask, kept + at, sizeof mask);
        word &= mask;
        memcpy(bytes + at, &word, sizeof word);
    }
#pragma GCC unroll 8
    for (; at < size; at++)
        bytes[at] &= kept[at];
}

/* The same for one record of a region. It is quicker where those fields are few, and lie together.
 */
static inline void state_forget_few(const Context *cx, int region, void *record, Lifetime ended)
{
    const Region *place = &cx->setup->regions[region];
    const uint8_t *kept = cx->setup->outlasts[ended] + place->offset;
    uint8_t *bytes = record;
    size_t end = place->forgotten[ended].end;
#pragma GCC unroll 1
    for (size_t at = place->forgotten[ended].first; at < end; at++)
        bytes[at] &= kept[at];
}

/* His `misses`, which a file may give in quotes. */
int battles_missed_by(const Node *entry);

#endif
