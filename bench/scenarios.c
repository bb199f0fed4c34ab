#include "scenarios.h"

#include "bench.h"
#include "mordheim/table/table.h"

const char USUAL_DUEL[] =
    "game: wfrp2e\nsides:\n"
    "- fighters: [{name: Guard, profile: WS45 S35 T35 Ag30 W11, weapons: [sword, shield]}]\n"
    "- fighters: [{name: Bandit, profile: WS40 S35 T35 Ag30 W11, weapons: [sword, shield]}]\n";

const char TWO_WARBANDS[] =
    "game: mordheim\n"
    "table: ruins\n"
    "sides:\n"
    "- name: Mercenaries\n"
    "  fighters:\n"
    "  - {name: Captain, profile: WS4 BS4 I4 Ld8, weapons: [sword, pistol], armour: [light armour, "
    "helmet]}\n"
    "  - {name: Champion, count: 2, profile: WS4, weapons: [sword, dagger]}\n"
    "  - {name: Youngblood, count: 2, profile: WS2 BS2 Ld6, weapons: [spear, shield]}\n"
    "  - {name: Warrior, count: 4, weapons: [club, dagger]}\n"
    "  - {name: Marksman, count: 3, weapons: [dagger, bow]}\n"
    "- name: Skaven\n"
    "  fighters:\n"
    "  - {name: Adept, profile: M6 WS4 BS4 S4 I5, weapons: [weeping blades]}\n"
    "  - {name: Black Skaven, count: 2, profile: M6 WS4 S4 I5 Ld6, weapons: [fighting claws]}\n"
    "  - {name: Night Runner, count: 2, profile: M6 WS2 I4 Ld4, weapons: [dagger, sling]}\n"
    "  - {name: Verminkin, count: 7, profile: M5 I4 Ld5, weapons: [club, dagger, sling]}\n"
    "  - {name: Giant Rat, count: 3, profile: M6 WS2 BS0 I4 Ld4, skills: [animal]}\n";

const char ENDLESS_BRAWL[] =
    "game: wfrp2e\nsides:\n"
    "- fighters: [{name: A, count: 20, profile: WS10 S10 T90 Ag30 W200, weapons: [sword]}]\n"
    "- fighters: [{name: B, count: 20, profile: WS10 S10 T90 Ag30 W200, weapons: [sword]}]\n";

const char *on_a_map(int side, bool is_cut_in_two)
{
    const char *five = "count: 5, profile: WS35 BS35 S35 T35 Ag30 W11, weapons: [sword]";
    Random random = random_stream(1, 0);
    Text text = {.arena = bench_arena()};
    text_format(&text,
                "game: wfrp2e\nsides: [{fighters: [{name: A, %s}]}, {fighters: [{name: B, %s}]}]\n"
                "map: |\n",
                five, five);
    for (int y = 0; y < side; y++) {
        text_add(&text, "  ");
        for (int x = 0; x < side; x++) {
            bool is_wall = is_cut_in_two ? x == side / 2 : random_face(&random, 10) == 1;
            text_add_char(&text, is_wall ? '#' : '.');
        }
        text_add_char(&text, '\n');
    }
    return text_string(&text);
}

const char *on_a_crowded_table(void)
{
    Random random = random_stream(1, 0);
    Text text = {.arena = bench_arena()};
    text_add(&text, "game: mordheim\nsides:\n");
    for (int side = 'A'; side <= 'B'; side++)
        text_format(&text,
                    "- fighters: [{name: Bow %c, count: 6, weapons: [sword, bow]}, "
                    "{name: Club %c, count: 6, weapons: [club]}]\n",
                    side, side);
    text_add(&text, "table:\n  size: [72, 72]\n  terrain:\n");
    for (int i = 0; i < MAX_PIECES; i++) {
        int x = random_face(&random, 69);
        int y = 9 + random_face(&random, 52);
        text_format(&text, "  - {at: [%d, %d], size: [1, 1], height: %d}\n", x, y, 1 + i % 3);
    }
    return text_string(&text);
}

const char *ten_by_ten(void)
{
    Text text = {.arena = bench_arena()};
    text_add(&text, "game: wfrp2e\nsides:\n");
    for (int i = 0; i < 20; i++)
        text_format(&text,
                    "%s  - {name: F%d, profile: WS%d S%d T%d Ag30 W%d, weapons: [sword, shield], "
                    "armour: %d}\n",
                    i % 10 ? "" : "- fighters:\n", i, 30 + i * 7 % 20, 30 + i * 5 % 16,
                    30 + i * 3 % 16, 10 + i % 5, i % 4);
    return text_string(&text);
}
