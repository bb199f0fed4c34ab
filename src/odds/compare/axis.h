/* One thing that a comparison varies, and the values that it takes. */
#ifndef ODDS_COMPARE_AXIS_H
#define ODDS_COMPARE_AXIS_H

#include "engine/game.h"

enum { MAX_ROWS = 10000, MAX_AXES = 16 };

typedef enum AxisKind {
    /* These change the scenario as it was written, */
    AXIS_SWITCH,     /* the preset is one */
    AXIS_HOUSE_RULE, /* one, or all of them */
    AXIS_CHARGES,
    AXIS_SCENARIO_KEY,
    AXIS_COUNT,
    /* and these change fighters one by one. */
    AXIS_CHARACTERISTIC,
    AXIS_FIGHTER_KEY,
    AXIS_ORDER,
    AXIS_UPGRADE
} AxisKind;

typedef struct Axis {
    const char *name; /* as it was typed: "Captain.WS" */
    AxisKind kind;
    const char *key;   /* "WS" */
    int side;          /* whose fighters it changes, or NOBODY */
    const char *whose; /* an entry or a fighter; NULL for the whole side */
    const char **values;
    int count;
    const Node *upgrades; /* as the game lists them: the values after the first */
    int upgraded;         /* the fighter whose they are */
} Axis;

/* Reads `NAME=VALUES` against the scenario as it stands. */
bool axis_read(Arena *arena, const Setup *setup, const char *text, Axis *axis, Report *report);

/* The fighter as he is, and then each upgrade that he may take, or with `barred_too` all. */
bool axis_of_upgrades(Arena *arena, const Setup *setup, const char *name, bool barred_too,
                      Axis *axis, Report *report);

bool axis_covers(const Axis *axis, const Entrant *entrant);

/* Reads lists and ranges, "2..6" or "25..65:10,100", into the axis. */
bool axis_read_values(Arena *arena, const char *text, Axis *axis, Report *report);

#endif
