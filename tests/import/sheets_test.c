/* Spreadsheets, in the many ways that they are saved. */
#include "reading.h"

static const char SHEET[] = "Name,No.,M,WS,BS,S,T,W,I,A,Ld,Equipment\n"
                            "Mab,1,4,5,4,3,3,1,4,2,8,\"Sword & Dagger\"\n"
                            "Crew,3,4,2,-,3,3,1,3,1,6,Spear\n";
static const char EELS[] =
    "1 Mab: 4 5 4 3 3 1 4 2 8; weapons Sword, Dagger\n3 Crew: 4 2 0 3 3 1 3 1 6; weapons Spear";

Test(sheets, an_ordinary_sheet_reads_as_a_clean_one)
{
    static const char *const CHANGES[][2] = {{",", ";"},
                                             {",", "\t"},
                                             {",", " , "},
                                             {",", " | "},
                                             {"\n", "\r"},
                                             {"\n", ",,\r\n"},
                                             {"\n", "\n,,,\n\n"},
                                             {"Name", "sep=,\nEels,,\nSaved,today\n\nNAME "},
                                             {"No.", "#"},
                                             {"Name", ""},
                                             {",M,", ",Move (in),"},
                                             {"Mab,1,4,", "Mab,1.0,4\","},
                                             {"Mab,1,4,", "Mab,'1,\"4,0\","},
                                             {"Mab,1,4,", "Mab,,4.0e+00,"},
                                             {"Crew,3", "Crew,3x"},
                                             {",-,", ",—,"},
                                             {" & ", ", "},
                                             {" & ", "\n"},
                                             {"Spear\n", "Spear\nTotal,4,8,7,4,6,6,2,7,3,14\n"},
                                             {" & Dagger\"", "\"\n,,,,,,,,,,,Dagger"},
                                             {"Crew", "Name,No.,M,WS,BS,S,T,W,I,A,Ld,Gear\nCrew"}};
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        expect_fighters(replaced(SHEET, CHANGES[i][0], CHANGES[i][1]), EELS);
}

Test(sheets, a_count_may_be_in_the_name)
{
    expect_fighters(
        replaced(replaced(replaced(SHEET, "No.,", ""), "Mab,1", "Mab"), "Crew,3", "Crew (3)"),
        EELS);
}

Test(sheets, columns_go_by_their_headings)
{
    expect_fighters("W;Ag;T;S;BS;WS;Int;WP;Fel;A;M;Creature;Head;Body;Talents\n8;25%;30 "
                    "%;31;0;27;1;2;3;1;4;Goblin;1;2;Frenzy, Sturdy",
                    "1 Goblin: 27 0 31 30 25 1 2 3 1 8 4; talents Frenzy, Sturdy; armour 1, 2");
    expect_fighters("Nazwa\tWW\tUS\tK\tOdp\tZr\tInt\tSW\tOgd\tA\tŻyw\tS\tWt\tSz\tZbroja\nOrk\t35\t3"
                    "0\t44\t45\t25\t1\t2\t3\t1\t12\t4\t4\t5\t2.0",
                    "1 Ork: 35 30 44 45 25 1 2 3 1 12 4 4 5; armour 2, 2, 2, 2");
}

Test(sheets, what_is_passed_over_is_named)
{
    expect_contains(expect_fighters(replaced(replaced(SHEET, "Equipment", "Equipment,Painted"),
                                             "Spear", "Spear,yes"),
                                    arena_format(test_arena(), "%s; not_read Painted: yes", EELS)),
                    "Painted");
    expect_contains(expect_fighters(replaced(SHEET, "Crew", "Cook\nCrew"),
                                    replaced(EELS, "\n", "; not_read Cook\n")),
                    "Cook");
}

static void expect_left_out(const char *sheet, const char *cause)
{
    put_file("f", sheet);
    Ran ran = RUN_OK("check", "f");
    expect_contains(ran.messages, "Crew is left out: ");
    expect_contains(ran.messages, cause);
    expect_contains(ran.output, "1 fighter.");
}

Test(sheets, a_doubtful_cell_gets_its_line_and_cause)
{
    expect_left_out(replaced(SHEET, "3,4,2,", "3,4,,"), "WS is empty");
    expect_left_out(replaced(SHEET, "3,4,2,", "3,4,#REF!,"), "whole number");
    expect_left_out(replaced(SHEET, "3,4,2,", "3,4,2.5,"), "whole number");
    expect_left_out(replaced(SHEET, "3,4,2,", "3,4,-2,"), "whole number");
    expect_left_out(replaced(SHEET, "Crew,3", "Crew,few"), "count");
    expect_refusal(replaced(SHEET, "Spear", "Spear,Shield"), 3, "13 cells");
    expect_refusal(replaced(SHEET, "Spear", "\"Spear"), 3, "quote is left open");
    expect_refusal(replaced(SHEET, ",BS,", ",S,"), 1, "two columns");
    expect_refusal("Name,WS,BS,S,T,Ag,Int,WP,Fel,A,W,M\nFerryman,5,10,5,-,5,-,-,10,-,2,-", 2,
                   "career");
}

Test(sheets, one_with_a_fighter_to_each_column_reads_alike)
{
    const char *turned =
        "Eels\n\nName,Mab,Crew\nNo.,1,3\nM,4,4\nWS,5,2\nBS,4,-\nS,3,3\nT,3,3\nW,1,1\nI,4,3\n"
        "A,2,1\nLd,8,6\nEquipment,Sword & Dagger,Spear\n";
    expect_fighters(turned, EELS);
    expect_fighters(replaced(turned, ",", "\t"), EELS);
    expect_fighters(replaced(replaced(turned, "Name", ""), ",", ";;"), EELS);
    expect_left_out(replaced(turned, "T,3,3", "T,3,"), "the cell for T is empty");
}

Test(sheets, the_columns_of_one_characters_advances_are_not_three_fighters)
{
    expect_refusal(",Start,Now\nWS,31,41\nS,30,35\nT,30,40\nAg,33,33\nW,10,12\n", 0, "no header");
    expect_refusal("WS,31,+10,41\nS,30,+5,35\nT,30,+10,40\nAg,33,-,33\nW,10,+2,12\n", 0,
                   "no header");
}
