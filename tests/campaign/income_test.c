/* Every row of the charts of wyrdstone, of locations and of its price. */
#include "campaign/evening.h"

static const Node *explore_with(const char *dice)
{
    int count = ((int)strlen(dice) + 1) / 2;
    begin_battle(FORMAT("fighters: [{name: Hero, hero: true, count: %d}]", count),
                 "fighters: [{name: Snik}]");
    return done("gm end Them; aftermath", FORMAT("exploration=%s", dice));
}

Test(exploration, each_row_of_shards_at_both_ends)
{
    static const struct {
        const char *dice;
        int shards;
    } ROWS[] = {{"1", 1},          {"5", 1},         {"6", 2},           {"6 5", 2},
                {"6 6", 3},        {"6 6 5", 3},     {"6 6 6", 4},       {"6 6 6 6", 4},
                {"6 6 6 6 1", 5},  {"6 6 6 6 6", 5}, {"6 6 6 6 6 1", 6}, {"6 6 6 6 6 5", 6},
                {"6 6 6 6 6 6", 7}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        explore_with(ROWS[i].dice);
        cr_expect_eq(node_int(warband("Us"), "shards"), ROWS[i].shards, "%s", ROWS[i].dice);
    }
}

Test(exploration, each_location_is_named_with_its_page)
{
    static const char *const PLACES[] = {"Well",
                                         "Shop",
                                         "Corpse",
                                         "Straggler",
                                         "Overturned Cart",
                                         "Ruined Hovels",
                                         "Tavern",
                                         "Smithy",
                                         "Prisoners",
                                         "Fletcher",
                                         "Market Hall",
                                         "Returning a Favour",
                                         "Gunsmith",
                                         "Shrine",
                                         "Townhouse",
                                         "Armourer",
                                         "Graveyard",
                                         "Catacombs",
                                         "Moneylender's House",
                                         "Alchemist's Laboratory",
                                         "Jewelsmith",
                                         "Merchant's House",
                                         "Shattered Building",
                                         "Entrance to the Catacombs",
                                         "The Pit",
                                         "Hidden Treasure",
                                         "Dwarf Smithy",
                                         "Slaughtered Warband",
                                         "Fighting Arena",
                                         "Noble's Villa"};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const char *dice = FORMAT("%d", i % 6 + 1);
        for (int more = 0; more <= i / 6; more++)
            dice = FORMAT("%s %d", dice, i % 6 + 1);
        expect_contains(told(explore_with(dice)),
                        FORMAT(": %s (Rulebook p. %d)", PLACES[i], 95 + i / 6));
    }
    expect_contains(told(explore_with("1 1 3 3")), "Corpse");
    expect_contains(told(explore_with("6 6 2 2 2")), "Smithy");
    expect_lacks(told(explore_with("1 2 3")), "location");
}

Test(exploration, the_example_of_the_book)
{
    begin_battle("warband: reikland, stash: entrance to the catacombs, fighters: [" CAPTAIN
                 ", " CHAMPION ", {name: Lad, type: Youngblood}, {name: Elf, type: Elf Ranger}]",
                 THEM);
    done("gm end Us; aftermath; reroll 1", "exploration=5 5 1 3 4");
    expect_refused("reroll 3", "The answers are");
    const char *story = told(done("raise 4", NULL));
    expect_contains(story, "A total of 18 finds 4 shards");
    expect_contains(story, "Market Hall");
}

Test(exploration, six_dice_count_and_dwarfs_find_one_more)
{
    begin_battle(
        "warband: dwarfs, fighters: [{name: Lad, type: Dwarf Clansman, hero: true, count: 6}]",
        THEM);
    expect_contains(told(done("gm end Us; aftermath; drop 6", "exploration=1 2 3 4 5 6 1")),
                    "A total of 16 finds 4 shards");
}

Test(exploration, an_augur_picks_one_of_two_dice)
{
    begin_battle("warband: sisters, fighters: [{name: Seer, type: Augur}]", THEM);
    expect_contains(told(done("gm end Them; aftermath; swap", "exploration=1 6")), "A total of 6 ");
}

Test(income, each_price_of_wyrdstone)
{
    static const int SIZES[] = {3, 4, 9, 10, 15, 16};
    static const char *const COLUMNS[] = {
        "155 145 120 110 90 75 60 45 0 ", "140 130 110 100 80 70 55 40 0 ",
        "130 120 100 90 70 65 50 35 0 ",  "120 110 90 80 65 60 45 30 0 ",
        "110 100 80 70 60 55 40 30 0 ",   "100 90 70 65 55 50 35 25 0 "};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        begin_battle(FORMAT("gold: 0, shards: 9, fighters: [{name: Lad, count: %d}, {name: Pit, "
                            "type: Pit Fighter}]",
                            SIZES[i]),
                     "fighters: [{name: Snik}]");
        const char *prices = "";
        EACH_NODE (note, node_path(done("gm end Them; aftermath", NULL), "pending.notes"))
            prices = FORMAT("%s%.*s", prices, (int)strlen(note->text) - 6, note->text + 4);
        cr_expect_str_eq(prices, COLUMNS[i]);
    }
    done("sell 2", NULL);
    cr_expect_eq(gold(), 35);
    cr_expect_eq(node_int(warband("Us"), "shards"), 7);
}

Test(income, a_hired_sword_is_paid_or_leaves)
{
    begin_battle(US("{name: Pit, type: Pit Fighter}, {name: Ogre, type: Ogre Bodyguard}"), THEM);
    done("gm end Them; aftermath; sell 0; gold -60; pay", NULL);
    expect_refused("pay", "The answers are `dismiss`");
    done("auto", NULL);
    cr_expect_eq(gold(), 25);
    cr_expect_not_null(member("Pit"));
    cr_expect_null(member("Ogre"));
}

Test(income, a_new_warband_starts_with_what_it_did_not_spend)
{
    begin_battle("warband: reikland, fighters: [" CAPTAIN "]", THEM);
    cr_expect_eq(gold(), 420);
}

Test(exploration, a_stragglers_die_is_one_more_to_choose_from)
{
    begin_battle("stash: extra exploration die, " US(CHAMPION), THEM);
    done("gm end Them; aftermath", "exploration=4 5 3");
    expect_contains(told(done("keep", NULL)), "A total of 9");
}

Test(wyrdstone, a_scenarios_shards_can_be_sold_though_the_search_found_none)
{
    begin_battle(US(WARRIORS), THEM);
    done("gm out Hans; gm end Them; aftermath", "serious_injury=4 4");
    done("shards +1; sell 1; shards +1", NULL);
    cr_expect_eq(gold(), 140);
    expect_refused("sell 1", "cannot sell");
}
