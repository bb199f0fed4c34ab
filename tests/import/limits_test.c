/* The manual's table of limits, held to the code: each is reached, and one more is refused. */
#include "import/reading.h"
#include "import/roster.h"
#include "odds/compare/axis.h"
#include "odds/odds_text.h"
#include "text/document.h"

typedef struct Limit {
    const char *row; /* how its row of the table begins */
    const char *stated;
    int most;
    const char *before, *each, *after; /* `each` may hold its number, as @ */
} Limit;

#define HEADER "Name;M;WS;BS;S;T;W;I;A;Ld"
#define ROW ";4;3;3;3;3;1;3;1;7"
#define BLOCK                                                                                      \
    "Bandit\nWS BS S T Ag Int WP Fel\n35 35 35 35 35 35 35 35\nA W SB TB M Mag IP FP\n1 12 3 3 4 " \
    "0 0 0\n"
#define TWO_SIDES(profile) \
    "sides: [{fighters: [{name: a" profile "}]}, {fighters: [{name: b" profile "}]}]}"
#define WFRP_SIDES TWO_SIDES(", profile: WS30 S30 T30 Ag30 W9")

static const Limit LIMITS[] = {
    {"fighters in a fight", "200", 200, HEADER "\n", "Man@" ROW "\n", ""},
    {"names in one list", "200", 200, HEADER ";Skills\nMan" ROW ";", "odd@q,", "\n"},
    {"names in one list", "200", 200, BLOCK "Talents: ", "odd@q,", "\n"},
    {"things that a Mordheim warrior has", "64", 64, HEADER ";Weapons\nMan" ROW ";", "dagger,",
     "\n"},
    {"weapons of a WFRP fighter", "15", 15, BLOCK "Weapons: ", "dagger,", "\n"},
    {"lists under one profile", "1,000", 1000, BLOCK, "Skills: none\n", ""},
    {"columns in a sheet", "256", 246, HEADER, ";c@", "\nMan" ROW "\n"},
    {"a WFRP map", "200", 200, "{game: wfrp2e, map: [", "'....',", "], " WFRP_SIDES},
    {"pieces of terrain", "500", 500, "{game: mordheim, table: {size: [48, 48], terrain: [",
     "{kind: wall, at: [20, 20], size: [1, 1], height: 1},", "]}, " TWO_SIDES("")},
};

static FrayStatus status_with(const Limit *limit, int count)
{
    Text text = {.arena = test_arena()};
    text_add(&text, limit->before);
    for (int i = 0; i < count; i++)
        text_add(&text, strchr(limit->each, '@')
                            ? replaced(limit->each, "@", arena_format(test_arena(), "%d", i))
                            : limit->each);
    text_add(&text, limit->after);
    put_file("f", text_string(&text));
    Ran ran = RUN("check", "f");
    if (count == limit->most)
        cr_expect_eq(ran.status, FRAY_DONE, "%s: %.300s", limit->row, ran.messages);
    else
        cr_expect(strstr(ran.messages, limit->most == 1000 ? "1000" : limit->stated) != NULL,
                  "%s: %.300s", limit->row, ran.messages);
    return ran.status;
}

static void expect_stated(const char *row, const char *figure)
{
    const char *at =
        strstr(project_file("docs/formats.md", NULL), arena_format(test_arena(), "\n| %s", row));
    cr_assert_not_null(at, "%s", row);
    const char *line = arena_copy_n(test_arena(), at + 1, strcspn(at + 1, "\n"));
    expect_contains(line, arena_format(test_arena(), "| %s ", figure));
}

Test(limits, each_is_what_the_manual_says)
{
    for (const Limit *limit = LIMITS; limit < LIMITS + COUNT_OF(LIMITS); limit++) {
        expect_stated(limit->row, limit->stated);
        (void)status_with(limit, limit->most);
        cr_expect_eq(status_with(limit, limit->most + 1), FRAY_BAD_INPUT, "%s", limit->row);
    }
}

Test(limits, so_are_those_too_large_to_reach_here)
{
    Arena *arena = test_arena();
    expect_stated("an input file", arena_format(arena, "%d MiB", MAX_INPUT_BYTES >> 20));
    expect_stated("levels of nesting", arena_format(arena, "%d", MAX_NESTING));
    expect_stated("values, with", with_commas(arena, MAX_VALUES));
    expect_stated("values in one", with_commas(arena, MAX_VALUES / MAX_FIGHTERS));
    expect_stated("entries in a sheet", with_commas(arena, MAX_ENTRIES));
    expect_stated("rows in a comparison", with_commas(arena, MAX_ROWS));
}
