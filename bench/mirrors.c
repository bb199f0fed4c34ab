#include "mirrors.h"

#include "mordheim/game.h"
#include "mordheim/views/views.h"

const Rival MORDHEIM_RIVALS[RIVALS] = {
    [STANDING_STILL] = {"standing still", "{turn: [charge, shoot, cast]}"},
    [WALKING] = {"walking", "{turn: [charge, shoot, cast, move]}"},
    [RUSHING] = {"`style: rush`", "{style: rush}"},
    [THE_DEFAULT] = {"the default", "{style: sensible}"},
};

Position mirror_match(const char *muster, const char *table, const Rival *rival)
{
    return position_of(FORMAT("game: mordheim\ntable: %s\nsides:\n- {name: Default, %s}\n"
                              "- {name: Rival, %s, orders: %s}\n",
                              table, muster, muster, rival->orders));
}

const char **musters_with(const char *const *files)
{
    Names built_in = MORDHEIM.lists->names(bench_arena());
    Names own = names_until_null(files);
    const char **musters = ARENA_NEW(bench_arena(), const char *, built_in.count + own.count + 1);
    insist(musters != NULL, &(Report){.message = "out of memory"});
    int count = 0;
    for (int i = 0; i < built_in.count; i++)
        if (MORDHEIM.lists->roster(bench_arena(), names_at(built_in, i)))
            musters[count++] = FORMAT("roster: %s", names_at(built_in, i));
    for (int i = 0; i < own.count; i++)
        musters[count++] = FORMAT("roster: %s", files[i]);
    return musters;
}

static int between(Random *random, int least, int most)
{
    return least - 1 + random_face(random, most - least + 1);
}

#define ANY_OF(random, list) (list)[between(random, 0, COUNT_OF(list) - 1)]

static void add_group(Text *text, Random *random, int number, int shooters_in_six)
{
    static const char *const HEROES[] = {"WS4 BS4 I4 Ld8", "WS4 S4 T4 W2 A2 Ld8", "M6 WS4 S4 I5",
                                         "M3 WS5 BS4 T4 I2 Ld9", "M5 WS5 BS5 I6 Ld9"};
    static const char *const HENCHMEN[] = {
        "WS3", "WS4", "M5 I4 Ld5", "T4 I2", "WS2 BS2 Ld6", "M3 WS4 T4 I2 Ld9", "M6 WS4 BS1 S4 I4"};
    static const char *const ARMS[] = {"club, dagger", "sword, dagger", "spear, shield",
                                       "axe, club",    "dagger",        "double-handed weapon"};
    static const char *const MISSILES[] = {", bow",    ", crossbow",  ", sling",  ", long bow",
                                           ", pistol", ", short bow", ", handgun"};
    bool is_hero = number < 3;
    const char *profile = is_hero ? ANY_OF(random, HEROES) : ANY_OF(random, HENCHMEN);
    const char *arms = ANY_OF(random, ARMS);
    const char *missile =
        random_face(random, D6) <= shooters_in_six ? ANY_OF(random, MISSILES) : "";
    text_format(text,
                "{name: Group %c, from_roster: true, count: %d, profile: %s, weapons: [%s%s]%s},",
                'A' + number, is_hero ? 1 : between(random, 1, 4), profile, arms, missile,
                number == 0 ? ", skills: [leader]" : "");
}

const char *random_muster(Random *random)
{
    Text text = {.arena = bench_arena()};
    int shooters_in_six = between(random, 0, 5);
    int groups = between(random, 5, 8);
    for (int number = 0; number < groups; number++)
        add_group(&text, random, number, shooters_in_six);
    return FORMAT("fighters: [%s]", text_string(&text));
}

/* A piece in most cells of a grid, so that none overlaps another or a warband's place. */
const char *random_table(Random *random)
{
    enum { CELL = 8, CLEAR = 10 };
    Text text = {.arena = bench_arena()};
    int side = random_face(random, 2) == 1 ? 36 : 48;
    int cells_in_six = between(random, 2, D6);
    for (int y = CLEAR; y + CELL <= side - CLEAR + 2; y += CELL) {
        for (int x = 1; x + CELL <= side; x += CELL) {
            int at = x + between(random, 1, 2);
            int length = between(random, 3, 4);
            int kind = random_face(random, D6) <= cells_in_six ? random_face(random, 4) : 0;
            int height = between(random, 2, 4);
            if (kind == 1 || kind == 2)
                text_format(&text, "{at: [%d, %d], size: [%d, 4], height: %d},", at, y, length,
                            height);
            if (kind == 2)
                text_format(&text, "{kind: ladder, at: [%d, %d], height: %d},", at + length, y + 1,
                            height);
            if (kind > 2)
                text_format(&text, "{kind: wall, at: [%d, %d], size: [%d, 0.5], height: %s},", at,
                            y + height, length + 1, kind == 3 ? "0.8" : "2.5");
        }
    }
    return FORMAT("{size: [%d, %d], terrain: [%s]}", side, side, text_string(&text));
}
