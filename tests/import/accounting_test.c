/* Every word of a fighter's entry is used, or else it is shown. */
#include "import/reading.h"

#define STATS "\"stats\": \"M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7\""
#define VALUES "4,3,3,3,3,1,3,1,7"
#define BLOCK                                                                                      \
    "Bandit\nWS BS S T Ag Int WP Fel\n35 35 35 35 35 35 35 35\nA W SB TB M Mag IP FP\n1 12 3 3 4 " \
    "1 0 0\n"
#define NR_PROFILE(s)                                                                        \
    "\"profiles\": [{\"name\": \"Man\", \"characteristics\": [{\"name\": \"M\", \"$text\": " \
    "\"4\"},"                                                                                \
    "{\"name\": \"WS\", \"$text\": \"3\"}, {\"name\": \"BS\", \"$text\": \"3\"}, "           \
    "{\"name\": \"S\", \"$text\": \"" s "\"}, {\"name\": \"T\", \"$text\": \"3\"}, "         \
    "{\"name\": \"W\", \"$text\": \"1\"}, {\"name\": \"I\", \"$text\": \"3\"}, "             \
    "{\"name\": \"A\", \"$text\": \"1\"}, {\"name\": \"Ld\", \"$text\": \"7\"}]}]"
#define NR(rules, more)                              \
    "{\"roster\": {\"forces\": [{\"rules\": [" rules \
    "], \"selections\": [{\"name\": \"Champion\", "  \
    "\"type\": \"model\", " NR_PROFILE("3") ", " more "}]}]}}"

/* Gear and rules stand between ^ and $. */
static const char *const FILES[] = {
    "heros:\n  - hero: Hans (Champion)\n    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7\n"
    "    weapons: ^Sword (dark venom), 2x Dagger, Brace of Pistols$\n    armour: ^Light Armour and "
    "Helmet$\n"
    "    rules: ^Hatred (Orcs), Step Aside, Haggle$\n",
    "Name,M,WS,BS,S,T,W,I,A,Ld,Weapons,Skills\nHans," VALUES ",\"^Axe (free), Bow$\",^Dodge$\n",
    "Name M WS BS S T W I A Ld\nHans 4 3 3 3 3 1 3 1 7 ^Sword, Shield$\n^Equipment: Helmet, Bow$\n"
    "^Skills: Dodge$\n",
    NR("{\"name\": \"^Hard Head$\"}",
       "\"rules\": [{\"name\": \"^Fear$\"}], \"selections\": [{\"name\": \"^Light Armour$\"}]"),
    "{\"members\": [{\"name\": \"Hans\", " STATS
    ", \"equipment\": [{\"name\": \"^Gromril Axe$\"}], "
    "\"skills\": [\"^Step Aside$\"]}]}",
    "Reikland\nChampion [35 gc]: ^Sword, Light Armour$\n  - ^Helmet$\n",
    BLOCK
    "^Skills: Dodge Blow +10%, Common Knowledge (the Empire), Heal$\n"
    "^Talents: Strike Mighty Blow, Scales (1), Arcane Lore (Fire), Rover$\n"
    "^Armour: Light Armour (Leather Jack and Leather Skullcap)$\n"
    "^Weapons: Hand Weapon (Sword), Best Dagger, Bow with 10 Arrows, Claws (Impact)$\n"
    "^Trappings: Backpack, 2 Healing Draughts, Crossbow and 10 Bolts$\n^Spells: Magic Dart$\n",
    BLOCK
    "Armour: ^Heavy Armour (Full Plate Armour)$\nArmour Points: Head 5,^ Arms 5$, Body 5, Legs 5\n"
    "Special Rules: ^Frenzy$\n",
    "Zbir\nWW US K Odp Zr Int SW Ogd\n35 35 35 35 35 35 35 35\nA Żyw S Wt Sz Mag PO PP\n"
    "1 12 3 3 4 0 0 0\nUzbrojenie: ^Broń jednoręczna (miecz), Łuk$\n"};

static Ran checked(const char *text)
{
    put_file("f", text);
    return RUN("check", "f");
}

static bool ends_gear(const char *at)
{
    return *at == '$' && at[1] != 't';
}

static const char *unmarked(const char *text)
{
    Text bare = {.arena = test_arena()};
    for (const char *at = text; *at; at++)
        text_add_n(&bare, at, *at != '^' && !ends_gear(at));
    return text_string(&bare);
}

/* Gives how many places there were. The word stands alone, in brackets, and in a list. */
static int try_everywhere(const char *file)
{
    static const char *const FORMS[] = {" Zorblat ", " (zorblat) ", ", Zorblat, "};
    int places = 0;
    bool is_gear = false;
    for (const char *at = file; *at; at++) {
        bool ends = ends_gear(at);
        for (int form = 0;
             is_gear && (ends || strchr(" )", *at) || at[-1] == '^') && form < COUNT_OF(FORMS);
             form++) {
            const char *text = unmarked(
                arena_format(test_arena(), "%.*s%s%s", (int)(at - file), file, FORMS[form], at));
            Ran ran = checked(text);
            cr_expect(strstr(ran.output, "orblat") || strstr(ran.messages, "cells, and the header"),
                      "it is lost from:\n%s\n%s", text, ran.output);
            places++;
        }
        is_gear = *at == '^' || (is_gear && !ends);
    }
    return places;
}

Test(accounting, a_made_up_word_is_shown_wherever_it_stands)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Ran plain = checked(unmarked(FILES[i]));
        cr_expect_eq(plain.status, FRAY_DONE, "%s", plain.messages);
        expect_lacks(plain.output, "not read");
        cr_expect_gt(try_everywhere(FILES[i]), 5);
    }
}

static const char *shown(const char *text)
{
    Ran ran = checked(text);
    cr_expect_eq(ran.status, FRAY_DONE, "%s", ran.messages);
    return ran.output;
}

#define ALL_CLEAR "Everything that bears on a fight is modelled"

Test(accounting, the_all_clear_needs_nothing_to_be_left_over)
{
    expect_contains(shown(BLOCK "Trappings: Backpack, 10 yards of Rope\n"), ALL_CLEAR);
    expect_contains(shown(BLOCK "Trappings: 2 doses of Black Lotus\n"), "not modelled  2 doses");
    expect_lacks(shown(BLOCK "Talents: Frenzy (when wounded)\n"), ALL_CLEAR);
    expect_lacks(shown(BLOCK "Breath: fire\n"), ALL_CLEAR);
    expect_lacks(shown("Name,M,WS,BS,S,T,W,I,A,Ld,Weapons,Odd\nHans," VALUES ",Axe,wings\n"),
                 ALL_CLEAR);
    put_file("kept", RUN_OK("import", "f").output);
    expect_contains(RUN_OK("check", "kept").output, "Odd: wings");
    expect_contains(RUN_OK("odds", "kept", "f", "--simulate", "1").messages, "not read");
}

Test(accounting, a_weapons_brackets_count)
{
    expect_contains(shown(BLOCK "Weapons: Horns (SB–1 damage)\n"), "damage SB-1");
    expect_contains(shown(BLOCK "Weapons: Claws (Impact, Armour Piercing)\n"), "impact");
    put_file("f", BLOCK "Weapons: Magic Sword (+1 damage, +10% WS)\n");
    put_file("s.yaml", "{game: wfrp2e, sides: [{fighters: [{from: f, initiative: 90}]}, "
                       "{fighters: [{from: bestiary, type: Ghost}]}]}");
    RUN_OK("new", "s.yaml", "fight", "--dice", "Bandit.fear=1");
    const char *told = RUN_OK("do", "fight", "attack Ghost", "--dice", "45,5").output;
    expect_contains(told, "needs 45 or less");
    expect_contains(shown(BLOCK "Weapons: Magic Sword (+1 damage)\n"), "damage SB+1");
    expect_contains(shown(BLOCK "Weapons: Sabre\n"), "damage SB-1, fast");
}

Test(accounting, he_holds_his_best_weapon_and_finds_those_among_his_trappings)
{
    expect_contains(shown(BLOCK "Weapons: Dagger or Hand Weapon (Sword), Shield\n"),
                    "sword and shield");
    const char *hunter = shown(BLOCK "Trappings: Crossbow and 10 Bolts, A Pair of Throwing Axes, "
                                     "3 Throwing Daggers/Stars\n");
    expect_contains(hunter, "hands         crossbow");
    expect_contains(hunter, "throwing axe: 2");
    expect_contains(hunter, "throwing dagger: 3");
}

Test(accounting, plate_keeps_its_penalties_beside_printed_points)
{
    put_file("f", BLOCK "Armour: Heavy Armour (Full Plate Armour)\nArmour Points: 4\n");
    put_file("s.yaml",
             "{game: wfrp2e, sides: [{roster: f}, {fighters: [{from: bestiary, type: Wolf}]}]}");
    expect_contains(RUN_OK("new", "s.yaml", "fight").output, "Ag 25");
    expect_contains(RUN_OK("check", "f").output, "4 everywhere");
}

Test(accounting, new_recruits_rules_reach_those_whom_they_are_for)
{
    expect_contains(shown(NR("{\"name\": \"Hard to Kill\"}", "\"number\": 1")), "hard to kill");
    expect_contains(
        shown(NR("", "\"rules\": [{\"name\": \"Burn The Witch\"}, {\"name\": \"Hatred\"}]")),
        "skills        burn the witch\n");
    expect_contains(
        shown(NR("", "\"selections\": [{\"name\": \"Old Fright\", \"group\": \"Serious Injuries\", "
                     "\"rules\": [{\"name\": \"Stupidity\"}]}]")),
        "stupidity");
    const char *french =
        shown(NR("", "\"rules\": [{\"name\": \"Mur d’Acier\"}, {\"name\": \"Effrayant\"}]"));
    expect_contains(french, "web of steel, fear");
}

Test(accounting, one_impossible_entry_is_left_out_and_named)
{
    static const char *const files[] = {
        "Name,M,WS,BS,S,T,W,I,A,Ld\nHans," VALUES "\nHusk,4,3,3,0,3,1,3,1,7\n",
        "Name,M,WS,BS,S,T,W,I,A,Ld\nHans," VALUES "\nHusk,4,3,3,x,3,1,3,1,7\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        Ran ran = checked(files[i]);
        expect_contains(ran.messages, "f:3: Husk is left out: S must be a whole number");
        expect_contains(ran.output, "1 entry");
        expect_lacks(ran.output, ALL_CLEAR);
    }
    Ran alone =
        checked("{\"roster\": {\"forces\": [{\"selections\": [{\"name\": \"Husk\", " NR_PROFILE(
            "0") "}]}]}}");
    cr_expect_eq(alone.status, FRAY_BAD_INPUT);
    expect_contains(alone.messages, "Husk: S must be");
    expect_contains(
        checked(replaced(BLOCK, "35 35 35 35 35 35 35 35", "35 35 3O 35 35 35 35 35")).messages,
        "f:3: Bandit: S must be a whole number, not \"3O\"");
}

Test(accounting, builders_tables_keep_their_counts_and_their_line_of_gear)
{
    expect_fighters(
        "Unit "
        "Name\t##"
        "\tM\tWS\tBS\tS\tT\tW\tI\tA\tLd\tWeapons\nBoys\t4\t4\t3\t3\t3\t3\t1\t3\t1\t7\tClub\n",
        "4 Boys: 4 3 3 3 3 1 3 1 7; weapons Club");
    const char *sergeant =
        shown("Name M WS BS S T W I A Ld\nSergeant 4 3 3 3 3 1 3 1 7\n"
              "Leader: friends close by use his Leadership.; Axe; Dagger; Helmet\n");
    expect_contains(sergeant, "axe and dagger");
    expect_contains(sergeant, "leader");
}

Test(accounting, one_who_misses_the_game_is_not_fielded)
{
    Ran ran = checked(
        "heros:\n  - hero: Hans (Champion)\n    stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7\n"
        "    injuries: MNG\n  - hero: Otto (Champion)\n    weapons: Axe\n");
    expect_contains(ran.output, "2 entries");
    expect_contains(RUN_OK("import", "f").output, "misses: 1");
    Ran played = RUN_OK("play", "f", "skaven", "--auto", "--seed", "1");
    expect_contains(played.messages, "Hans misses this battle");
    cr_expect_null(strstr(played.output, "Hans"));
}

Test(accounting, any_tools_json_is_read_where_it_holds_a_name_and_a_profile)
{
    expect_fighters("{\"name\": \"Band\", \"heroes\": [{\"id\": 7, \"name\": \"Hans\", "
                    "\"quantity\": 2, \"profile\": "
                    "{\"movement\": 4, \"weaponSkill\": 5, \"ballisticSkill\": 3, \"strength\": 3, "
                    "\"toughness\": 3, "
                    "\"wounds\": 1, \"initiative\": 3, \"attacks\": 1, \"leadership\": 7}, "
                    "\"weapons\": [{\"name\": \"Dagger\", \"quantity\": 2, \"cost\": 2}]}]}",
                    "2 Hans: 4 5 3 3 3 1 3 1 7; weapons Dagger, Dagger");
    const char *actor = shown("{\"name\": \"Ulla\", \"system\": {\"characteristics\": {\"cc\": "
                              "{\"initial\": 31, \"value\": 41}, \"ct\": {\"value\": 30},"
                              "\"f\": {\"value\": 35}, \"e\": {\"value\": 40}, \"ag\": {\"value\": "
                              "33}, \"int\": {\"value\": 30}, \"fm\": {\"value\": 30},"
                              "\"soc\": {\"value\": 30}, \"a\": {\"value\": 1}, \"b\": {\"value\": "
                              "12}, \"m\": {\"value\": 4}}},"
                              "\"items\": [{\"name\": \"Épée\", \"type\": \"weapon\"}, {\"name\": "
                              "\"Esquive\", \"type\": \"skill\"}]}");
    expect_contains(actor, "WS41");
    expect_contains(actor, "dodge");
}

Test(accounting, a_list_of_types_is_filled_in_from_the_built_in_warbands)
{
    const char *band = shown("++ The Gilded (Reikland) [500 gc] ++\n+ Heroes +\nHans (Mercenary "
                             "Captain) [85 gc]: Sword, Pistol\n"
                             "+ Henchmen +\n3x Marksmen [105 gc]\n  • Bow\nSnark [10 gc]: Teeth\n");
    expect_contains(band, "2 entries, 4 fighters");
    expect_contains(band, "WS4 BS4 S3 T3 W1 I4 A1 Ld8");
    expect_contains(band, "bow");
    expect_contains(band, "Snark");
}

Test(accounting, a_web_pages_sheet_is_read)
{
    const char *sheet =
        shown("Ulla\nWS BS S T Ag Int WP Fel\nMain Profile: 41 30 35 40 33 30 30 30\n"
              "A W SB TB M Mag IP FP\nSec Profile: 1 12 3 4 4(8) 0 0 2\n");
    expect_contains(sheet, "WS41");
    expect_contains(sheet, "W12 SB3 TB4 M4");
}

Test(accounting, a_code_page_is_named_and_can_be_overruled)
{
    Ran ran = checked("Name,M,WS,BS,S,T,W,I,A,Ld\nGu\xEApe," VALUES "\n");
    expect_contains(ran.output, "Guêpe");
    expect_contains(ran.messages, "read as windows-1252");
    ran = RUN_OK("check", "f", "--encoding", "windows-1250");
    expect_contains(ran.output, "Guępe");
    expect_lacks(ran.messages, "read as");
    expect_contains(RUN("check", "f", "--encoding", "klingon").messages,
                    "cannot be read as klingon");
}

Test(accounting, valid_yaml_is_not_rewritten)
{
    expect_contains(shown("game: mordheim\nnotes: 'deploy at: [10,5, 3]'\nsides:\n"
                          "  - {fighters: [{name: a}]}\n  - {fighters: [{name: b}]}\n"),
                    "2 fighters");
}

#define HANS "1 Hans: 4 3 3 3 3 1 3 1 7"
#define LINE "M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7"

Test(accounting, yaml_is_read_as_yaml_in_any_style)
{
    static const char *const files[] = {
        "heros:\n  - {hero: Hans (Champion), stats: \"" LINE "\", weapons: Axe}\n",
        "warband: Band\nheros: [{hero: Hans (Champion), stats: \"" LINE "\", weapons: Axe}]\n",
        "heros:\n  - hero: Hans (Champion)\n    weapons: Axe\n    rules: Gift: Thick Hide\n",
        "members:\n  - name: Hans\n    type: Champion\n    weapons: [Axe]\n    stats:\n      M: 4\n"
        "      WS: 3\n      BS: 3\n      S: 3\n      T: 3\n      W: 1\n      I: 3\n      A: 1\n"
        "      Ld: 7\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *read = shown(files[i]);
        expect_contains(read, "\nHans\n");
        expect_contains(read, "hands         axe");
        expect_contains(read, "type          Champion");
    }
}

Test(accounting, every_fighter_of_a_json_file_is_read_or_named)
{
    expect_fighters("{\"name\": \"Band\", \"members\": {\"Hans\": {" STATS "}, \"Otto\": {" STATS
                    "}}}",
                    HANS "\n1 Otto: 4 3 3 3 3 1 3 1 7");
    expect_fighters("[{\"type\": \"Hans\", " STATS "}]", HANS "; type Hans");
    expect_contains(shown("[{\"name\": \"Hans\", " STATS "}, {\"name\": \"Otto\", \"ws\": 4}]"),
                    "left out: Otto");
    expect_contains(expect_fighters("{\"members\": [{\"name\": \"Hans\", " STATS "}], "
                                    "\"graveyard\": [{\"name\": \"Otto\", " STATS "}]}",
                                    HANS),
                    "not in the warband");
    expect_fighters("{\"name\": \"Hans\", " STATS ", \"pets\": [{\"name\": \"Dog\", " STATS
                    ", \"count\": 3, \"rules\": [\"Frenzy\"]}]}",
                    HANS "; not_read with a profile of its own: Dog");
    expect_contains(shown("{\"faction\": \"Middenheim\", \"heroes\": [{\"name\": \"Hans\", "
                          "\"type\": \"Champion\", \"equipment\": [\"Axe\"]}]}"),
                    "WS4 BS3 S4");
}

#define REST "bs: 30, s: 30, t: 30, ag: 30, int: 30, wp: 30, fel: 30, a: 1, m: 4"

Test(accounting, a_tools_current_values_count)
{
    static const char *const files[] = {
        "{name: Ulla, starting: {ws: 35, w: 10, " REST "}, advances: {ws: 10, w: 2}, "
        "current: {ws: 45, w: 12, " REST "}}",
        "{name: Ulla, stats: {ws: {initial: 35, advances: 10}, w: {value: 3, max: 12}, " REST "}}",
        "{name: Ulla, maxStats: {ws: 60}, stats: {weaponskill: 45, wounds: 12, " REST "}}"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *read = shown(files[i]);
        expect_contains(read, "WS45");
        expect_contains(read, "W12");
        expect_contains(read, ALL_CLEAR);
    }
}

Test(accounting, an_items_own_figures_count)
{
    const char *ulla =
        shown("{name: Ulla, stats: {ws: 45, w: 12, " REST "}, weapons: [{name: Sword, "
              "damage: SB+2, qualities: [Impact]}], skills: [{name: Dodge Blow, taken: false}]}");
    expect_contains(ulla, "damage SB+2, impact");
    expect_lacks(ulla, "dodge");
    expect_fighters("{name: Hans, " STATS ", weapons: {Dagger: 2}, armour: {Helmet: true}}",
                    HANS "; weapons Dagger, Dagger; armour Helmet");
}

#define HEADER "Name,M,WS,BS,S,T,W,I,A,Ld"

Test(accounting, words_outside_his_lists_are_shown_too)
{
    static const char *const files[] = {
        "rules: Zorblat\nheros:\n  - hero: Hans\n    stats: " LINE "\n",
        "rules: Zorblat\nheros:\n  - hero: Hans\n    stats: " LINE "\n    rules: Gift: Hide\n",
        "heros:\n  - hero: Hans (Champion) [8XP, Zorblat]\n",
        "heros:\n  - hero: Hans (Champion) {Zorblat}\n",
        "{specialRules: [Zorblat], members: [{name: Hans, " STATS "}]}",
        "{name: Hans, stats: \"" LINE ", Zorblat\"}",
        "{name: Hans, " STATS ", weapons: [{name: Axe, rune: Zorblat}]}",
        "Warband rules: Zorblat\n" HEADER "\nHans," VALUES "\n",
        HEADER ",Notes\nHans," VALUES ",Zorblat\n",
        HEADER ",Skills\nHans," VALUES ",\nZorblat," VALUES ",Total\n",
        NR("", "\"customNotes\": \"Zorblat\""),
        "Reikland\nZorblat: Cleaver\nChampion: Axe\n",
        "Thug\nCareer: Outlaw\nInsanities: Zorblat\nWS BS S T Ag Int WP Fel\n35 35 35 35 35 35 35 "
        "35\n"
        "A W SB TB M Mag IP FP\n1 12 3 3 4 0 0 0\n"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        const char *read = shown(files[i]);
        expect_contains(read, "Zorblat");
        expect_lacks(read, ALL_CLEAR);
    }
}

Test(accounting, a_slip_in_a_pasted_profile_leaves_only_that_one_out)
{
    Ran table = checked("M WS BS S T W I A Ld\nMab 4 3 3 3 3 1 3 1 7\nCrew 4 3 3 3 x 1 3 1 7\n");
    expect_contains(table.messages, "f:3: Crew is left out: T must be a whole number");
    expect_contains(table.output, "1 entry");
    Ran blocks = checked(arena_format(test_arena(), "%s\n%s", replaced(BLOCK, "Bandit", "Thug"),
                                      replaced(BLOCK, "Fel\n35 35", "Fel\n35 3O")));
    expect_contains(blocks.messages, "f:9: Bandit is left out: BS must be a whole number");
    expect_contains(blocks.output, "1 entry");
}

Test(accounting, a_lists_gear_may_be_counted_for_the_group_or_stand_on_the_next_line)
{
    const char *band = shown("Skaven\nBlack Skaven 52gc,\nSword, Dagger,\n\nVerminkin [75gc]\n"
                             ". 3x Verminkin: 3x Club, 3x Dagger\n");
    expect_contains(band, "2 entries, 4 fighters");
    expect_contains(band, "sword and dagger");
    expect_contains(band, "club and dagger");
    expect_fighters(HEADER ",Weapons,Skills\n2 Hans," VALUES ",2x Club,-1 T\n",
                    "2 Hans: 4 3 3 3 3 1 3 1 7; weapons Club, Club; skills -1 T");
}

Test(accounting, each_of_several_rules_on_one_line_is_kept)
{
    expect_contains(shown(BLOCK "Special Rules: Undead: He is dead. Frightening: He is ugly.\n"),
                    "undead, frightening");
    expect_contains(shown("M WS BS S T W I A Ld\nHans 4 3 3 3 3 1 3 1 7\n"
                          "Hard Head: No club hurts him. Hard to Kill: Only on a 6.; Axe\n"),
                    "hard head, hard to kill");
    expect_fighters("{name: Hans, " STATS ", rules: {Fear: he is ugly}}", HANS "; skills Fear");
}

Test(accounting, pasted_text_that_looks_like_yaml_is_still_pasted_text)
{
    expect_fighters("Heroes:\nHero: Hans\nM WS BS S T W I A Ld\n4 3 3 3 3 1 3 1 7\n", HANS);
    expect_contains(
        shown("Main Profile:\n  WS: 35\n  BS: 35\n  S: 35\n  T: 35\n  Ag: 35\n  Int: 35\n"
              "  WP: 35\n  Fel: 35\nSecondary Profile:\n  A: 1\n  W: 12\n  M: 4\n"),
        "A1 W12");
}

Test(accounting, a_riders_weapon_is_named_where_he_has_no_mount)
{
    expect_contains(checked("{game: mordheim, fighters: [{name: Hans, weapons: [lance]}]}").output,
                    "lance (he has no mount)");
    cr_expect_null(strstr(
        checked("{game: mordheim, fighters: [{name: Hans, weapons: [lance], armour: [warhorse]}]}")
            .output,
        "no mount"));
}
