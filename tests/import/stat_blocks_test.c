/* WFRP stat blocks, as they come out of PDFs, forums and wikis. */
#include "reading.h"

#define MAIN "WS BS S T Ag Int WP Fel\n"
#define SECONDARY "A W SB TB M Mag IP FP\n"
#define UPPER "25 26 31 32 27 28 33 20\n"
#define LOWER "1 8 3 3 4 0 5 2\n"
#define BLOCK MAIN UPPER SECONDARY LOWER
#define VALUES "25 26 31 32 27 28 33 20 1 8 3 3 4 0 5 2"
#define GOBLIN "1 Goblin: " VALUES
#define ORC "1 Orc: " VALUES

Test(stat_blocks, any_layout_of_the_table_reads_alike)
{
    const char *plain = "Goblin\n" BLOCK;
    static const char *const SEPARATORS[] = {"\t", "\n", "\n\n", " | ", ",", ";", "\u00A0", "   "};
    for (int i = 0; i < COUNT_OF(SEPARATORS); i++)
        expect_fighters(replaced(plain, " ", SEPARATORS[i]), GOBLIN);
    expect_fighters(replaced(plain, "\n", " "), GOBLIN);
    expect_fighters("Goblin\n" MAIN SECONDARY UPPER LOWER, GOBLIN);
    expect_fighters("Goblin\nMain Profile\n" MAIN UPPER "Secondary Profile\n" LOWER, GOBLIN);
    expect_fighters(MAIN "Goblin " UPPER SECONDARY "Goblin " LOWER, GOBLIN);
    expect_fighters(
        "Goblin: ws25 bs 26% s: 31, t=32 ag27 int28 wp33 fel20\nA1 W8 SB3 TB3 M4 Mag– IP5 FP2",
        GOBLIN);
}

Test(stat_blocks, every_dash_is_nothing)
{
    static const char *const DASHES[] = {" - ", " – ", " — ", " − ", " ‑ ", " -- ", " ― "};
    for (int i = 0; i < COUNT_OF(DASHES); i++)
        expect_fighters(replaced("Goblin\n" BLOCK, " 0 ", DASHES[i]), GOBLIN);
}

Test(stat_blocks, the_language_comes_from_the_whole_header)
{
    expect_fighters("Goblin\nCechy Główne\nWW US K Odp Zr Int SW Ogd\n" UPPER
                    "Cechy Drugorzędne\nA ŻYW S Wt Sz Mag PO PP\n" LOWER,
                    GOBLIN);
    expect_fighters("Goblin\nCC CT F E Ag Int FM Soc\n" UPPER "A PB BF BE Mvt Mag PF PD\n" LOWER,
                    GOBLIN);
    expect_fighters("Goblin\nAC AB F R Ag Int Vol Sim\n" UPPER "A Fe BF BR M Mag Fol PF\n" LOWER
                    "Punti Armatura: Testa 0, Braccia 1, Corpo 2, Gambe 3",
                    GOBLIN "; armour 0, 1, 2, 3");
}

Test(stat_blocks, gear_and_talents_are_put_into_english)
{
    expect_fighters("Goblin\nWW US K Odp Zr Int SW Ogd\n" UPPER "A Żyw S Wt Sz Mag PO PP\n" LOWER
                    "Umiejętności: unik +10, pływanie\nZdolności: silny cios\nUzbrojenie: broń "
                    "jednoręczna (miecz) i tarcza",
                    GOBLIN "; skills Dodge Blow +10, pływanie; talents Strike Mighty Blow; weapons "
                           "Hand Weapon (Sword), Shield");
    expect_fighters("Goblin\nCC CT F E Ag Int FM Soc\n" UPPER "A B BF BE M Mag PF PD\n" LOWER
                    "Armes : lance",
                    GOBLIN "; weapons Spear");
    expect_fighters("Goblin\n" BLOCK "Weapons: Lance", GOBLIN "; weapons Lance");
}

Test(stat_blocks, markup_is_passed_over)
{
    const char *cells = replaced(replaced(BLOCK, " ", "[/td][td]"), "\n", "[/td][/tr][tr][td]");
    const char *post = arena_format(
        test_arena(), "[b]Goblin[/b]\n[table][tr][td]%s[/td][/tr][/table][b]Weapons:[/b] Spear",
        cells);
    expect_fighters(post, GOBLIN "; weapons Spear");
    expect_fighters(replaced(replaced(post, "[", "<"), "]", ">"), GOBLIN "; weapons Spear");
    expect_fighters("== Goblin ==\n{| class=\"wikitable\"\n! " MAIN "|-\n| " UPPER
                    "|-\n! " SECONDARY "|-\n| " LOWER "|}\n'''Weapons:''' [[Spears|Spear]]",
                    GOBLIN "; weapons Spear");
}

Test(stat_blocks, a_characters_last_row_counts)
{
    expect_fighters("Goblin\n" MAIN
                    "Starting 20 21 31 32 27 28 33 20\nAdvance +10 +5\nCurrent " UPPER SECONDARY
                    "Starting 1 7 3 3 4 0 0 2\nAdvance - +2 - - - - - -\nCurrent " LOWER,
                    GOBLIN);
    expect_fighters("Goblin\n" MAIN
                    "20 21 31 32 27 28 33 20\n10 5 0 - 0 0 0 0\n" UPPER SECONDARY LOWER,
                    GOBLIN);
    expect_refusal("Goblin\n" MAIN UPPER UPPER UPPER SECONDARY LOWER, 3, "24 values");
    expect_refusal("Goblin\n" MAIN UPPER "+5 +5 - - - - - -\n" SECONDARY LOWER, 2,
                   "no row of current values");
}

Test(stat_blocks, each_creature_keeps_his_own_name_and_lists)
{
    expect_fighters("Chapter 3\n\nGoblin\nCareer: Sneak\n" BLOCK "Weapons: Spear\nOrc\n" BLOCK
                    "Weapons: Axe",
                    GOBLIN "; weapons Spear\n" ORC "; weapons Axe");
    expect_fighters(
        "- Goblin Statistics -\n" BLOCK
        "Weapons: Spear\n42\nOrc\nOrcs are big, and they live for a good fight\nin the hills.\n"
        "- Orc Statistics -\n" BLOCK "Weapons: Axe\nThe orcs are found all over the wild hills\n",
        GOBLIN "; weapons Spear; not_read Orc\n" ORC
               "; weapons Axe; not_read The orcs are found all over the wild hills");
    expect_fighters("Name WS BS S T Ag Int WP Fel " SECONDARY "Goblin " VALUES "\nOrc " VALUES,
                    GOBLIN "\n" ORC);
    expect_contains(expect_fighters("Orc\n" BLOCK "\nOrc\n" BLOCK, ORC "\n1 Orc (2): " VALUES),
                    "another entry");
}

Test(stat_blocks, lists_are_read_over_their_line_breaks)
{
    expect_fighters(
        "Goblin\n" BLOCK "Talents: Am-\nbidextrous, Natural\nWeapons\nSkills: Ride (Wolf,\nBoar).\n"
        "Special Rules:\n• Animosity: They squabble, and get -10\nWS, BS and S.\n• Timid: They "
        "run.\n"
        "Armor (Light): Jack (Head 0, Arms 1, Body 1, Legs 0), Shield\nSlaughter Margin: Easy",
        GOBLIN "; talents Ambidextrous, Natural Weapons, Animosity, Timid; skills Ride (Wolf, "
               "Boar); trappings Jack; weapons Shield; armour 0, 1, 1, 0");
    expect_fighters("Goblin\n" MAIN UPPER "Skills: Dodge Blow\n" SECONDARY LOWER,
                    GOBLIN "; skills Dodge Blow");
    expect_fighters("Goblin\nSkills: Dodge Blow\n" BLOCK, GOBLIN "; skills Dodge Blow");
    expect_fighters("Goblin\n" BLOCK "Armour: Leather Jack and Mail Shirt",
                    GOBLIN "; armour Leather Jack, Mail Shirt");
}

Test(stat_blocks, lists_may_be_spaced_out_or_run_down_the_page)
{
    expect_fighters(replaced("Goblin\n" BLOCK "Talents: Strike Mighty\nBlow\nPage 9", "\n", "\n\n"),
                    GOBLIN "; talents Strike Mighty Blow");
    expect_fighters("Goblin\nA sneaky little thing\n" BLOCK "Weapons:\nSword\nShield",
                    GOBLIN "; weapons Sword, Shield");
    expect_fighters("— Giant Cave\nGoblin Statistics —\n" BLOCK, "1 Giant Cave Goblin: " VALUES);
}

Test(stat_blocks, armour_points_go_to_their_own_locations)
{
    static const char *const WAYS[] = {
        "Head 1, Arms 2, Body 2, Legs 0", "1 Head, 2 Arms and Body, 0 Legs",
        "head: 1; arms and body: 2; legs: –", "1/2/2/0",
        "Head - 1, Left Arm - 2, Right Arm - 2, Body - 2, Legs - 0."};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        expect_fighters(replaced("Goblin\n" BLOCK "Armour Points: ?", "?", WAYS[i]),
                        GOBLIN "; armour 1, 2, 2, 0");
    expect_fighters(
        "Goblin\n" BLOCK
        "Armour: Jack (Body 1), Mail (Body 2)\nArmour Points: Head 0, Arms 1, Body 3, Legs 0",
        GOBLIN "; armour 0, 1, 3, 0; trappings Jack, Mail");
    expect_refusal("Goblin\n" BLOCK "Armour Points: Head 1, Arms 2, Body 2, Legs", 6,
                   "armour points");
}

Test(stat_blocks, a_page_number_or_a_title_never_fills_a_short_row)
{
    expect_fighters("Goblin\n" BLOCK "97\n", GOBLIN);
    expect_refusal("Goblin\n" MAIN UPPER SECONDARY "1 8 3 3 4 0 5\n\n97\n", 5, "7 values");
    expect_refusal("Goblin\n" MAIN UPPER SECONDARY "1 8 3 3 4 0 5\n— Orc —\n", 5, "7 values");
}

Test(stat_blocks, what_is_ambiguous_gets_its_line_and_cause)
{
    expect_refusal("Goblin\n" MAIN UPPER UPPER SECONDARY LOWER, 3,
                   "16 values stand under 8 headings");
    expect_refusal("Goblin\n" MAIN UPPER, 2, "no W");
    expect_refusal(replaced("Goblin\n" BLOCK, "WS", "WW"), 2, "two languages");
    expect_refusal("Goblin\n" BLOCK "Orc\n" UPPER LOWER, 7, "no header");
    expect_refusal("Goblin\n" MAIN UPPER "Orc\n" BLOCK SECONDARY LOWER, 5, "run together");
    expect_refusal(replaced("Goblin " BLOCK "Weapons: Club Orc " BLOCK, "\n", " "), 1,
                   "run together");
    expect_refusal("Goblin\n" BLOCK "Armour Points: Left Arm 1, Right Arm 3", 6, "armour points");
    expect_refusal("Orc\nM WS BS S T I Ag Dex Int WP Fel W\n4 35 30 35 45 20 25 20 25 35 20 14\n",
                   2, "4th edition");
    expect_refusal("Clerk\nWS BS S T Ag Int Per WP Fel\n1 2 3 4 5 6 7 8 9\n", 2, "another game");
}

Test(stat_blocks, endless_lists_meet_a_limit)
{
    static const char *const CASES[][2] = {{"Skills: a\n", "200 skills"},
                                           {"AP: 1\n", "1000 lists"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Text text = {.arena = test_arena()};
        text_add(&text, "Goblin\n" BLOCK);
        text_repeat(&text, CASES[i][0], 2000);
        expect_refusal(text_string(&text), i == 0 ? 206 : 1006, CASES[i][1]);
    }
}

Test(stat_blocks, a_doubtful_value_is_taken_aloud)
{
    expect_contains(expect_fighters(replaced("Goblin\n" BLOCK, "8 3 3", "8 3 3 (5)"), GOBLIN),
                    "TB 3 (5) is read as 3");
    expect_contains(
        expect_fighters("Goblin\n" BLOCK "Weapons: Axe or Spear", GOBLIN "; weapons Axe, Spear"),
        "is a choice");
}

Test(stat_blocks, the_tail_of_a_wrapped_list_is_not_the_next_name)
{
    expect_fighters("Goblin\n" BLOCK "Weapons: Spear and\nShort Bow\n" BLOCK,
                    GOBLIN "; weapons Spear, Short Bow\n1 Unnamed (2): " VALUES);
    expect_fighters("Goblin\n" BLOCK "Weapons: Hand Weapon (Rusty\nSword)\n" BLOCK,
                    GOBLIN "; weapons Hand Weapon (Rusty Sword)\n1 Unnamed (2): " VALUES);
    expect_fighters("Goblin\n" BLOCK "Weapons: Spear\nOrc\n" BLOCK, GOBLIN "; weapons Spear\n" ORC);
}
