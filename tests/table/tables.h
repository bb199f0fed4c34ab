/* Tables and places for the tests of geometry. */
#ifndef TESTS_TABLE_TABLES_H
#define TESTS_TABLE_TABLES_H

#include "engine/random.h"
#include "mordheim/ground/models.h"
#include "mordheim/table/places.h"
#include "support/run.h"

#define TOWER "{name: tower, at: [10, 10], size: [4, 4], height: 3}"

/* From a scenario's `table`. The test fails if it is refused. */
const Table *table_of(const char *yaml);

/* A 48" table with these pieces. */
const Table *table_with(const char *pieces);

/* Up to `pieces` of every kind at random on a 36" table, as the YAML of a `table`. */
const char *random_table(Random *random, int pieces);

/* Anywhere that a base fits, on any surface. */
Point random_place(const Table *table, Random *random);

Point inches(double x, double y, double z);
Crowd crowd_of(const Point *places, int count);

extern const Crowd NO_CROWD;

#define expect_point(got, x, y, z) \
    cr_expect(mh_same_point(got, inches(x, y, z)), "it is %s", mh_point_text(test_arena(), got))

#endif
