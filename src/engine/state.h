/*
 * A fight's state is flat bytes with no pointers and no padding: copy it, hash it, compare it. It
 * is made of regions, each an array of one record: the fight's own record, one for each fighter,
 * and any lists that the game needs. Every field has a name, or else is derived from those that do.
 */
#ifndef ENGINE_STATE_H
#define ENGINE_STATE_H

#include "engine/context.h"
#include "text/report.h"

enum { REGION_FIGHT, REGION_FIGHTERS, MAX_REGIONS = 12 };

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_U8,
    FIELD_I8,
    FIELD_U16,
    FIELD_I16,
    FIELD_I32
} FieldType;

enum {
    FIELD_FIGHTER = 1,     /* holds a fighter's index plus one, or 0; stored by his name */
    FIELD_SETTABLE = 2,    /* the GM may set it, and orders may test it */
    FIELD_CONDITION = 4,   /* while not 0, it is one of the fighter's conditions */
    FIELD_COUNTS_USES = 8, /* a row may name it under `counted in` */
};

/* How long a field's value holds at the most. state_forget() clears it when that time ends. */
typedef enum Lifetime {
    LIFETIME_UNSTATED, /* no field may leave it so */
    LASTS_STEP,        /* for one attack or action, however many steps that takes */
    LASTS_TURN,
    LASTS_ROUND,
    LASTS_WHILE_IN,  /* until he is out of the fight */
    LASTS_ON_RECORD, /* beyond that too, but only in a fight that is told */
    LASTS_BATTLE,
    LIFETIMES
} Lifetime;

/*
 * A snapshot leaves out what is 0, so a new field must mean by 0 what fights without it meant.
 * `min` and `max` bound what is read from outside: rules may index by a field without checking it.
 */
typedef struct Field {
    const char *name;
    size_t offset;
    FieldType type;
    Lifetime lasts;
    int min, max;
    unsigned flags;
    const char *const *words; /* the names of values 0 to `max`, where they have names */
    /* The same where they depend on the setup, as a fighter's gear does. NULL: no such value. */
    const char *(*word)(const Setup *setup, int record, int value);
} Field;

/* {FIELD(Fighter, wounds), LASTS_BATTLE, .max = 99}: the name, place and type come from the member.
 */
#define FIELD(Record, member) FIELD_NAMED(#member, Record, member)
#define FIELD_NAMED(field_name, Record, member)               \
    .name = (field_name), .offset = offsetof(Record, member), \
    .type = _Generic(((Record *)0)->member, bool              \
                     : FIELD_BOOL, uint8_t                    \
                     : FIELD_U8, int8_t                       \
                     : FIELD_I8, uint16_t                     \
                     : FIELD_U16, int16_t                     \
                     : FIELD_I16, int32_t                     \
                     : FIELD_I32)

/* A region has a record for each fighter or side, which is stored by that name, or is a list. */
typedef enum RecordsFor { A_LIST, EACH_FIGHTER, EACH_SIDE } RecordsFor;

typedef struct RegionKind {
    const char *name;
    size_t size;
    size_t align;
    const Field *fields;
    int field_count;
    RecordsFor records_for; /* a scenario that needs none of its records may have none */
} RegionKind;

#define REGION(region_name, Record, table)                                    \
    {                                                                         \
        region_name, sizeof(Record), _Alignof(Record), table, COUNT_OF(table) \
    }

#define REGION_PER_FIGHTER(region_name, Record, table)                                      \
    {                                                                                       \
        region_name, sizeof(Record), _Alignof(Record), table, COUNT_OF(table), EACH_FIGHTER \
    }

#define REGION_PER_SIDE(region_name, Record, table)                                      \
    {                                                                                    \
        region_name, sizeof(Record), _Alignof(Record), table, COUNT_OF(table), EACH_SIDE \
    }

/* Regions follow one another as the members of a struct would. */
typedef struct Region {
    size_t offset;
    int count;
    struct {
        uint16_t first, end;
    } forgotten[LIFETIMES]; /* the bytes of a record among which each lifetime's end clears any */
} Region;

/* Places the regions, once the game has counted their records. False when memory runs out. */
bool state_lay_out(Setup *setup);

/* The state that the scenario starts in, or a copy of one. NULL when memory runs out. */
void *state_new(Arena *arena, const Setup *setup);
void *state_copy(Arena *arena, const Setup *setup, const void *state);

void *state_record(const Context *cx, int region, int record);

/* A fighter's field with all of these flags, or NULL. */
const Field *fighter_field(const Setup *setup, const char *name, unsigned flags);

int field_get(const Field *field, const void *record);
void field_set(const Field *field, void *record, int value);

/* A value as users see it, and back again, checked. `record` is its index in its region. */
Node *field_node(Arena *arena, const Setup *setup, const Field *field, int record, int value);
bool field_read(const Setup *setup, const Field *field, int record, const Node *node, int *value,
                Report *report);

/* ["prone", "stunned 3"]: his conditions, with the number where it can be more than 1. */
Node *fighter_conditions(Arena *arena, const Context *cx, int who);

/* Reads one of those. */
bool condition_read(const Setup *setup, const Node *node, const Field **field, int *value,
                    Report *report);

#endif
