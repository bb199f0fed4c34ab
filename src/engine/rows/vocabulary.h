/*
 * What a game lets a row say. The engine has the operations; the game names the rolls, stats and
 * traits that they work on, and the circumstances that an `if` can ask about.
 */
#ifndef ENGINE_ROWS_VOCABULARY_H
#define ENGINE_ROWS_VOCABULARY_H

#include "engine/context.h"
#include "engine/rows/data.h"
#include "text/report.h"
#include "text/text.h"

typedef struct Definition Definition;
typedef struct Rulebook Rulebook;

/* A trait is something that he can or cannot do, which the game's C asks about by name. */
typedef enum SubjectKind { ENGINES_OWN, A_ROLL, A_STAT, A_TRAIT } SubjectKind;

enum {
    TAKES_ADD = 1,     /* of a roll, as the next three are */
    TAKES_REROLL = 2,  /* it can pass or fail */
    TAKES_RESULT = 4,  /* a row may settle it with no die */
    TAKES_INFLICT = 8, /* the game calls rows_inflict() when it passes */
    HAS_ENEMY = 16,    /* it is about an attack, so `enemy NAME` can be asked */
    IS_FIXED = 32,     /* it is read once, as the fight is loaded */
    NEEDS_GROUND = 64, /* it has no bearing on a melee with no table or map */
    A_TEST = TAKES_ADD | TAKES_REROLL | TAKES_RESULT,
};

/* What a row bears on. */
typedef struct Subject {
    const char *name;
    SubjectKind kind;
    unsigned flags;
    const char *phrase; /* of a roll, what follows "+1": "to hit". Of a trait, what he does */
    int part_of;        /* a wider roll whose rows are its own too, or 0 */
    int least, most;    /* of a stat: rows do not take it outside these */
} Subject;

/* Every game has these subjects, and numbers its own from FIRST_SUBJECT. */
enum { SUBJECT_IMMUNE, SUBJECT_WARD, SUBJECT_EVADE, SUBJECT_CONVERT, FIRST_SUBJECT };
enum { MAX_SUBJECTS = 256 };

typedef enum CircumstanceOf {
    OF_THE_FIGHTER, /* the game's is_so() says */
    OF_THE_ATTACK,  /* a bit of the Occasion, for both fighters */
    OF_HIS_ATTACK   /* the same, for the attacker alone */
} CircumstanceOf;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): its tables read best in this order
typedef struct Circumstance {
    const char *name;
    CircumstanceOf of;
    const char *phrase; /* "in the round that he charges" */
    bool needs_ground;
} Circumstance;

enum { MAX_CIRCUMSTANCES = 64, MAX_HELD = 3 };

/* When a row is asked about: an attack, or a test that may have somebody as its cause. */
typedef struct Occasion {
    int attacker, defender;   /* either may be NOBODY */
    const Definition *weapon; /* or spell; NULL where it is no attack */
    uint64_t so;              /* bit i: circumstance i holds */
    bool spends;              /* the rule is being played, and not only looked at: uses are spent */
} Occasion;

#define CIRCUMSTANCE(index) (UINT64_C(1) << (index))

/* A kind of thing that `define:` and the data files list: weapons, skills. */
typedef struct Section {
    const char *name;
    const char *const *keys; /* beside those that every definition has. NULL ends them */
    bool is_personal; /* its rows are the fighter's own, even where a weapon gives it to him */
    bool is_apart;    /* only definitions name it, so it may share a name with a thing */
    bool may_last;    /* it takes `lasts`: its rows are an effect that is put on somebody */
    /* Optional: makes `own` from the game's keys. `model` is the first that it is like, or NULL. */
    bool (*read)(Rulebook *book, Definition *definition, const Definition *model);
} Section;

#define SECTION_KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Where there is nothing to measure, holds.c says who is near. */
typedef enum Nearness { IS_FAR, IS_NEAR, NOT_MEASURED } Nearness;

typedef struct Vocabulary {
    const Subject *subjects;
    int subject_count;
    const Circumstance *circumstances;
    int circumstance_count;
    const Section *sections;
    int section_count;
    const char *const *results; /* what `convert` changes. NULL ends the list, or is none */
    int ward_die;               /* its sides, for `evade` and `convert` too */
    int largest_add;
    bool last_namesake_wins; /* of a club's definitions in different sections; else the first */
    const Data *data;

    /* The definition that a player means by a name, in any spelling; or NULL. */
    const Definition *(*find)(Rulebook *book, const char *name);

    /* Optional, where a club's spelling may be of more than find() knows: whether `ours` is. */
    bool (*is_meant)(Rulebook *book, const Node *spellings, const Node *ours);

    /* Optional: adds what the game's own keys say, "S+1; two hands", before the rows' words. */
    void (*describe)(const Definition *definition, Text *out);

    bool (*is_so)(const Context *cx, int who, int circumstance);

    /* Fills in what his hands hold, which start empty. The state is NULL while loading. */
    void (*held)(const Context *cx, int who, const Definition *held[MAX_HELD]);

    /* Whether they are in melee: outside an attack, `enemy is` asks about all such enemies. */
    bool (*are_engaged)(const Context *cx, int who, int enemy);

    /* Optional: whether two who are in the fight are within that distance of each other. */
    Nearness (*nearness)(const Context *cx, int who, int other, int distance);
    const char *distance_unit; /* as it follows a number: " yards" */
} Vocabulary;

#endif
