/* Mordheim rosters: Toolheim, New Recruit and pasted tables. */
#include "reading.h"

#define HEADER "M WS BS S T W I A Ld"
#define HUMAN "4 3 3 3 3 1 3 1 7"
#define STATS "M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7"

static const char TOOLHEIM[] = "warband: Eels (Pirates)\n"
                               "heros:\n"
                               "  - hero: Mab (the Red) {60GC} (Captain) [20XP]\n"
                               "    stats: " STATS ", Sv5+\n"
                               "    weapons: Sword, 2x Dagger\n"
                               "    armour: Skins (6+, or 5+), Rope and Hook\n"
                               "    skilllists: Combat, Speed\n"
                               "henchmen:\n"
                               "  - group: Crew (4 Pirates) [0XP]\n"
                               "    stats: " STATS ", Sv-\n"
                               "    weapons:\n"
                               "notes:\n";

static const char EELS[] =
    "1 Mab (the Red): " HUMAN "; type Captain; save 5; weapons Sword, Dagger, Dagger; "
    "armour Skins (6+, or 5+), Rope and Hook; experience 20; hero true\n"
    "4 Crew: " HUMAN "; type Pirates; experience 0; hero false";

Test(toolheim, reads_alike_whether_or_not_it_is_yaml)
{
    static const char *const CHANGES[][2] = {
        {"heros", "heros"},
        {"heros", "Heroes"},
        {"armour", "Armor"},
        {"Sv5+", "SV 5"},
        {"Sv-", "Sv—"},
        {"Sv-", "Sv"},
        {"4 Pirates", "Pirates x4"},
        {"2x Dagger", "Dagger x2"},
        {"2x Dagger", "Dagger (2)."},
        {", ", ", "},
        {"weapons: Sword, 2x Dagger", "weapons:\n      - Sword\n      - 2 x Dagger"},
        {"weapons: Sword, 2x Dagger", "weapons: [Sword, \"2x Dagger\"]"},
        {"Sword, 2x", "Sword,\n      2x"},
        {"  - ", "  – "},
        {"    ", "\t"},
        {"- hero: ", "- "},
        {"\n", " # so\r\n"}};
    for (int i = 0; i < COUNT_OF(CHANGES); i++) {
        const char *changed = replaced(TOOLHEIM, CHANGES[i][0], CHANGES[i][1]);
        expect_fighters(changed, EELS);
        expect_fighters(
            replaced(changed, "notes:", "gc: 1\ngc: 2\nnotes: |\n    - a\n- b: c: d\nloose words"),
            EELS);
    }
}

Test(toolheim, a_number_after_a_hash_is_part_of_the_name)
{
    expect_fighters(replaced(TOOLHEIM, "Crew", "Crew #2"), replaced(EELS, "Crew", "Crew #2"));
}

Test(toolheim, a_mounts_bonus_is_not_a_save)
{
    expect_fighters(replaced(TOOLHEIM, "Sv-", "Sv+1"),
                    replaced(EELS, "Pirates;", "Pirates; armour Mount (+1 save);"));
}

Test(toolheim, a_heros_wardog_is_a_model_of_its_own)
{
    put_file("eels.yml", replaced(TOOLHEIM, "Rope and Hook", "2x Wardog, Helmet"));
    const char *checked = RUN_OK("check", "eels.yml").output;
    expect_contains(checked, "Wardog of Mab (the Red) × 2");
    expect_contains(checked, "M6 WS4 BS0 S4 T3 W1 I4 A1 Ld5");
    expect_contains(checked, "helmet");
    expect_contains(checked, "3 entries, 7 fighters");
}

Test(toolheim, a_mount_is_no_model_of_its_own)
{
    expect_contains(
        expect_fighters(
            replaced(TOOLHEIM, "notes:",
                     "  - group: Dobbin (1 Warhorse)\n    mount: true\n    stats: " STATS),
            EELS),
        "Dobbin is a mount");
}

Test(toolheim, those_not_in_the_warband_are_named)
{
    expect_contains(
        expect_fighters(replaced(TOOLHEIM, "notes:", "notes:\n  - {hero: Gone, stats: M4}"), EELS),
        "not in the warband");
    expect_contains(
        expect_fighters(
            replaced(TOOLHEIM, "notes:", "  - group: Dead (0 Pirates)\n    stats: " STATS), EELS),
        "no models");
}

Test(toolheim, what_is_ambiguous_gets_its_line_and_cause)
{
    expect_refusal(replaced(TOOLHEIM, "    skilllists", "    stats: M5\n    skilllists"), 7,
                   "given twice");
    expect_refusal(replaced(TOOLHEIM, "WS3", "WS?"), 4, "cannot read");
    expect_refusal(replaced(TOOLHEIM, "BS3", "WS4"), 4, "cannot read \"WS4\"");
}

#define CHARACTERISTICS                                                                            \
    "characteristics: [{name: M, $text: 4\"}, {name: WS, $text: 3}, {name: BS, $text: 3}, {name: " \
    "S, $text: 3}, "                                                                               \
    "{name: T, $text: 3}, {name: W, $text: 1}, {name: I, $text: 3}, {name: A, $text: 1}, {name: "  \
    "LD, $text: 7}]"

static const char *new_recruit(const char *selections)
{
    return arena_format(test_arena(), "{roster: {name: Eels, forces: [{selections: [%s]}]}}",
                        selections);
}

Test(new_recruit, gear_is_shared_out_and_advances_are_not_added)
{
    expect_fighters(
        new_recruit(
            "{name: Pirate, customName: Crew, type: model, number: 2, categories: [{name: "
            "Henchmen}], rules: [{name: Fear}],"
            " profiles: [{name: Racial Maximum, characteristics: [{name: M, $text: 9}, {name: WS, "
            "$text: 9}, {name: BS, $text: 9}, {name: S, $text: 9},"
            " {name: T, $text: 9}, {name: W, $text: 9}, {name: I, $text: 9}, {name: A, $text: 9}, "
            "{name: LD, $text: 9}]}, {name: Man, " CHARACTERISTICS "}],"
            " selections: [{name: +1 WS, number: 2}, {name: Experience, number: 6}, {name: Skills, "
            "selections: [{name: Sprint}]},"
            " {name: Equipment, selections: [{name: Club, number: 4}, {name: Lance, number: 2},"
            " {name: Axe, number: 2, selections: [{name: Gromril}]}, {name: Helmet, number: "
            "2}]}]}"),
        "2 Crew: " HUMAN "; type Pirate; experience 3; skills Sprint, Fear; weapons Club, Club, "
        "Lance, Gromril Axe; armour Helmet; hero false");
}

Test(new_recruit, a_unit_may_hold_its_models)
{
    expect_fighters(
        new_recruit(
            "{name: Band, type: unit, profiles: [{name: Pirate, " CHARACTERISTICS "}],"
            " selections: [{name: Pirate, type: model, number: 3}, {name: Axe, number: 3}]}"),
        "3 Pirate: " HUMAN "; type Pirate; weapons Axe");
    expect_fighters(
        new_recruit(
            "{name: Mab, type: unit, profiles: [{name: Mab, " CHARACTERISTICS
            "}], selections: [{name: Mule, type: model, profiles: [{name: Mule, " CHARACTERISTICS
            "}]}]}"),
        "1 Mab: " HUMAN "; type Mab; weapons Mule");
}

Test(new_recruit, a_list_for_another_game_is_refused)
{
    expect_refusal(
        new_recruit(
            "{name: Marine, type: model, profiles: [{characteristics: [{name: OC, $text: 2}]}]}"),
        1, "is this a Mordheim list");
}

Test(pasted_tables, each_row_is_a_fighter)
{
    const char *two = "1 Mab: " HUMAN "\n3 Crew: " HUMAN;
    expect_fighters(HEADER "\nMab " HUMAN "\n3 Crew " HUMAN, two);
    expect_fighters("Eels\nProfile " HEADER "\nMab - " HUMAN "\nCrew (3) " HUMAN "\n", two);
    expect_fighters("Name No. " HEADER " Sv Cost\nMab 1 " HUMAN " - 60\nCrew 3 " HUMAN, two);
    expect_fighters("Mab\nProfile " HEADER "\n" HUMAN
                    "\n\n3x Crew\n25 gold crowns to hire\nProfile " HEADER "\n" HUMAN,
                    two);
    expect_fighters(replaced(HEADER " Mab " HUMAN " Crew(3) " HUMAN, " ", "\n"),
                    replaced(two, "3 Crew", "1 Crew(3)"));
    expect_fighters(HEADER " Mab " HUMAN " Crew x3 " HUMAN, two);
    expect_fighters("Mab " STATS "\n3 Crew: " STATS, two);
}

Test(pasted_tables, gear_follows_its_row)
{
    expect_fighters(HEADER "\nMab " HUMAN " Sword and shield\nSkills: Sprint\nGunner 2 " HUMAN
                           "\nEquipment: Two handed weapon",
                    "1 Mab: " HUMAN "; weapons Sword, shield; skills Sprint\n1 Gunner 2: " HUMAN
                    "; weapons Two handed weapon");
    expect_fighters(HEADER "\nMab " HUMAN "\nSword, bow\nCrew " HUMAN "\nHenchmen",
                    "1 Mab: " HUMAN "; weapons Sword, bow\n1 Crew: " HUMAN);
    expect_fighters(replaced("Mab  \n" HEADER "\n" HUMAN "\nWeapons: Sword", " ", ","),
                    "1 Mab: " HUMAN "; weapons Sword");
    expect_fighters("Mab\nM CC CT F E PV I A Cd\n" HUMAN "\nArmes : Lance",
                    "1 Mab: " HUMAN "; weapons Spear");
}

Test(pasted_tables, a_row_that_does_not_fit_is_refused)
{
    expect_refusal(HEADER "\nMab " HUMAN "\nCrew 4 3 3 3 1 3 1 7\n", 3, "8 values");
    expect_refusal(HEADER "\nMab " HUMAN " 60\n", 2, "10 values");
}
