/* What a warband's list allows, what the warband costs, and what is offered to its members. */
#include "warbands/rosters.h"

#define CAPTAIN "{name: Cap, type: Captain}, {name: Men, type: Warrior, count: 2}, "
#define ADEPT "{name: Adept, type: Assassin Adept}, {name: Rats, type: Verminkin, count: 2}, "
#define BOSS "{name: Boss, type: Orc Boss}, {name: Gobs, type: Goblin, count: 2}, "

static const char *faults_of(const char *warband, const char *fighters)
{
    return json_of(node_path(checked(warband, fighters), "warbands.0.illegal"));
}

Test(legal, each_kind_of_fault_is_named_and_is_the_only_one)
{
    static const char *const FAULTS[][3] = {
        {"reikland", "{name: Cap, type: Captain}", "at least 3"},
        {"reikland", "{name: Men, type: Warrior, count: 3}", "no leader"},
        {"reikland", CAPTAIN "{name: A, type: Champion, count: 3}", "Champion: the most is 2"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, count: 6}", "a group of 6"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, hero: true, count: 6}", "7 heroes"},
        {"reikland", CAPTAIN "{name: A, type: Warlock, count: 2}", "Warlock: the most is 1"},
        {"reikland", CAPTAIN "{name: A, type: Ghoul}", "a type of Undead"},
        {"reikland", CAPTAIN "{name: A, type: Pirate}", "no type that Fray knows"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, weapons: flail}",
         "not on his equipment list"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, armour: lucky charm}", "only heroes"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, skills: dodge}", "learns no skills"},
        {"reikland", CAPTAIN "{name: A, type: Warrior, profile: WS5}", "adds only 1"},
        {"reikland", CAPTAIN "{name: A, type: Champion, profile: S5}", "his race is 4"},
        {"reikland", CAPTAIN "{name: A, type: Champion, skills: dodge}", "no speed skills"},
        {"reikland", CAPTAIN "{name: A, type: Champion, skills: wall runner}", "skill of others"},
        {"reikland", CAPTAIN "{name: A, type: Champion, skills: bloated foulness}",
         "no such mutation"},
        {"reikland", CAPTAIN "{name: A, type: Champion, weapons: [axe, axe, sword]}", "3 melee"},
        {"reikland", CAPTAIN "{name: A, type: Champion, weapons: [axe, bow, pistol, crossbow]}",
         "3 kinds"},
        {"reikland",
         CAPTAIN "{name: A, type: Warrior, hero: true, skills: [dodge, resilient, nimble]}",
         "picks two"},
        {"reikland", CAPTAIN "{name: A, type: Warlock, weapons: sword}", "what he came with"},
        {"reikland",
         CAPTAIN "{name: A, type: Marksman, count: 2, weapons: [dagger, hunting rifle]}",
         "costs 560 gc"},
        {"reikland", CAPTAIN "{name: A, type: Marksman, weapons: net}", "only heroes"},
        {"reikland", CAPTAIN "{name: A, type: Highwayman}, {name: B, type: Roadwarden}",
         "has a Roadwarden"},
        {"reikland", CAPTAIN "{name: A, type: Imperial Assassin, weapons: pistol}", "came with"},
        {"undead",
         "{name: V, type: Vampire, weapons: blessed water}, {name: A, type: Dreg, count: 2}",
         "barred"},
        {"beastmen",
         "{name: C, type: Chief, skills: [mutant, spines, spines]}, {name: A, type: Gor, count: 2}",
         "Mutant allows one"},
        {"ostland",
         "{name: E, type: Elder}, {name: K, type: Kin}, {name: A, type: Ogre, hero: true, skills: "
         "dodge}",
         "no speed skills"},
        {"skaven", ADEPT "{name: A, type: Wardog}", "no Wardog"},
        {"skaven", ADEPT "{name: A, type: Giant Rat, count: 18}", "21 warriors: the most is 20"},
        {"skaven", ADEPT "{name: A, type: Giant Rat, weapons: axe}", "no weapons or armour"},
        {"skaven", ADEPT "{name: A, type: Giant Rat, hero: true}", "never becomes a hero"},
        {"skaven", ADEPT "{name: A, type: Ogre Bodyguard}", "may hire no"},
        {"orcs", BOSS "{name: A, type: Goblin}", "2 for each orc"},
        {"orcs", BOSS "{name: A, type: Shaman, armour: helmet}", "never uses it"},
        {"carnival", "{name: M, type: Master}, {name: A, type: Tainted One, count: 2}",
         "must have a mutation"},
        {"witch hunters",
         "{name: C, type: Captain, armour: dark venom}, {name: A, type: Zealot, count: 2}",
         "barred"}};
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        const Node *illegal = node_path(checked(FAULTS[i][0], FAULTS[i][1]), "warbands.0.illegal");
        cr_expect_eq(illegal->count, 1, "%s: %s", FAULTS[i][1], json_of(illegal));
        expect_contains(json_of(illegal), FAULTS[i][2]);
    }
}

Test(legal, what_only_looks_illegal_is_not)
{
    static const char *const ALLOWED[] = {
        "{name: A, type: Champion, weapons: [gromril axe, club, dagger], armour: ithilmar armour}",
        "{name: A, type: Champion, weapons: flail, skills: weapons training}",
        "{name: A, type: Swordsman, weapons: sword, skills: expert swordsmen}",
        "{name: A, type: Warrior, hero: true, skills: [dodge, resilient], profile: WS5 W2}",
        "{name: A, type: Ogre Bodyguard, weapons: great weapon}",
        "{name: A, type: Imperial Assassin, weapons: [halberd, bow]}",
        "{name: A, type: Wardog, count: 2}",
        "{name: A, type: Champion, weapons: [bow, pistol, net, blessed water]}",
        "{name: A, type: Champion, armour: toughened leathers}",
        "{name: A, type: Marksman, count: 2, weapons: [dagger, hunting rifle], experience: 1}"};
    for (int i = 0; i < COUNT_OF(ALLOWED); i++)
        cr_expect_str_eq(
            faults_of("reikland", arena_format(test_arena(), CAPTAIN "%s", ALLOWED[i])), "[]");
    cr_expect_str_eq(faults_of("skaven", ADEPT "{name: A, type: Giant Rat, count: 17}"), "[]");
    cr_expect_str_eq(faults_of("skaven", ADEPT "{name: A, type: Black Skaven, weapons: [3x sword],"
                                               " skills: tail fighting}"),
                     "[]");
}

static int figure(const char *warband, const char *fighters, const char *key)
{
    return node_int(node_path(checked(warband, fighters), "warbands.0"), key);
}

Test(legal, the_cost_and_the_rating_are_the_lists)
{
    cr_expect_eq(figure("reikland", CAPTAIN, "cost"), 60 + 2 * 25);
    cr_expect_eq(figure("reikland", CAPTAIN, "rating"), 3 * 5 + 20);
    cr_expect_eq(figure("skaven", ADEPT "{name: A, type: Rat Ogre}", "rating"), 3 * 5 + 20 + 20);
    const char *hired =
        CAPTAIN "{name: A, type: Elf Ranger, experience: 3}, {name: B, type: Slayer}";
    cr_expect_eq(figure("reikland", hired, "cost"), 110 + 40 + 25);
    cr_expect_eq(figure("reikland", hired, "rating"), 35 + 12 + 3 + 12);
    cr_expect_eq(figure("reikland", hired, "upkeep"), 40 + 20);
    cr_expect_eq(
        figure("possessed", "{name: A, type: Magister, weapons: [dagger, dagger, bow]}", "cost"),
        70 + 2 + 15);
    cr_expect_eq(figure("carnival",
                        "{name: A, type: Tainted One, skills: [cloud of flies, mark of nurgle]}",
                        "cost"),
                 25 + 35 + 2 * 25);
    cr_expect_eq(figure("dwarfs",
                        "{name: A, type: Noble, weapons: gromril axe, armour: gromril armour}",
                        "cost"),
                 85 + 15 + 75);
    cr_expect_eq(
        figure("kislev", "{name: A, type: Captain, weapons: sword, armour: heavy armour}", "cost"),
        60 + 10 + 25);
}

/* Each upgrade as "|name gc|". */
static const char *offered(const char *fighter, const char *flag)
{
    put_file("duel.yaml", arena_format(test_arena(),
                                       "game: mordheim\nsides:\n- fighters: [{name: He, %s}]\n"
                                       "- fighters: [{name: Foe, weapons: club}]\n",
                                       fighter));
    const Node *all =
        RUN_OK("compare", "duel.yaml", "--upgrades", "He", "--rounds", "1", "--json", flag).json;
    const char *text = "|";
    EACH_NODE (row, node_get(all, "rows"))
        text = arena_format(test_arena(), "%s%s %d|", text, node_path(row, "vary.upgrade")->text,
                            node_int(row, "extra_cost"));
    return text;
}

Test(upgrades, a_man_is_offered_no_weeping_blades_unless_anything_will_do)
{
    expect_lacks(offered("weapons: sword", NULL), "weeping blades");
    expect_contains(offered("weapons: sword", NULL), "|flail 15|");
    expect_contains(offered("weapons: sword", "--anything"), "|weeping blades 50|");
    expect_contains(offered("type: Black Skaven", NULL), "|weeping blades 50|");
}

Test(upgrades, are_those_of_his_lists_at_their_prices)
{
    const char *brute = offered("from: carnival, type: Brute", NULL);
    expect_contains(brute, "|flail 10|");
    expect_contains(brute, "|mighty blow 0|");
    expect_contains(brute, "|+1 WS 0|");
    expect_lacks(brute, "|sword");
    expect_lacks(brute, "|+1 S ");
    expect_lacks(brute, "|cloud of flies");
    const char *warrior = offered("from: reikland, type: Warrior, profile: WS4", NULL);
    expect_contains(warrior, "|+1 S 0|");
    expect_lacks(warrior, "|+1 WS");
    expect_lacks(warrior, "|+1 T");
    expect_lacks(warrior, "mighty blow");
    expect_lacks(warrior, "lucky charm");
    const char *slayer = offered("from: hired swords, type: Troll Slayer", NULL);
    expect_contains(slayer, "|berserker 0|");
    expect_lacks(slayer, "helmet");
    expect_lacks(offered("from: sisters, type: Novice, weapons: sigmarite warhammer", NULL),
                 "off-hand sigmarite");
}

Test(upgrades, a_zombie_has_none)
{
    cr_expect_str_eq(offered("from: undead, type: Zombie", NULL), "|none 0|");
}

Test(upgrades, take_in_skills_that_add_an_attack_and_no_third_missile)
{
    expect_contains(offered("from: beastmen, type: Bestigor", NULL), "|horned one 0|");
    expect_contains(offered("from: skaven, type: Black Skaven", NULL), "|tail fighting 0|");
    expect_lacks(offered("from: possessed, type: Possessed", NULL), "leathers");
    expect_contains(offered("from: reikland, type: Champion, weapons: [axe, bow]", NULL),
                    "|pistol");
    expect_lacks(offered("from: reikland, type: Champion, weapons: [axe, bow, crossbow]", NULL),
                 "|pistol");
}

Test(upgrades, take_in_the_special_skills_against_spells_and_stuns)
{
    expect_contains(offered("from: hired swords, type: Elf Ranger", NULL), "|fey 0|");
    expect_contains(offered("from: sisters, type: Augur", NULL), "|protection of sigmar 0|");
    expect_contains(offered("from: orcs, type: Boss", NULL), "|ard ead 0|");
}

Test(legal, a_review_counts_the_warriors_and_prices_each_entry)
{
    const Node *review = node_path(checked("reikland", CAPTAIN
                                           "{name: A, type: Champion, weapons: [dagger, sword]}, "
                                           "{name: B, type: Warlock}"),
                                   "warbands.0");
    cr_expect_eq(node_int(node_get(review, "numbers"), "warriors"), 4);
    cr_expect_eq(node_int(node_get(review, "numbers"), "most_warriors"), 15);
    cr_expect_eq(node_int(node_get(review, "numbers"), "heroes"), 2);
    cr_expect_eq(node_int(node_path(review, "members.1"), "count"), 2);
    cr_expect_str_eq(node_text(node_path(review, "members.1"), "rank"), "henchman");
    cr_expect_eq(node_int(node_path(review, "members.2"), "cost"), 35 + 10);
    cr_expect_eq(node_int(node_path(review, "members.2"), "experience"), 8);
}

static const Node *price(const char *who, const char *item)
{
    const Node *prices =
        node_get(RUN_OK("check", "band.yaml", "--prices", who, "--json").json, "prices");
    EACH_NODE (row, prices)
        if (same_name(node_text(row, "name"), item))
            return row;
    cr_assert_fail("%s has no price for %s", who, item);
    return NULL;
}

Test(legal, a_price_list_has_his_own_prices_and_says_what_is_barred)
{
    checked("possessed",
            "{name: M, type: Magister, weapons: [sword, axe]}, {name: P, type: Mutant},"
            " {name: B, type: Brethren, count: 2}");
    cr_expect_eq(node_int(price("B", "bow"), "cost"), 15);
    cr_expect_null(node_get(price("B", "bow"), "barred"));
    cr_expect_str_eq(node_text(price("B", "flail"), "barred"), "it is not on his equipment list");
    cr_expect_not_null(node_get(price("B", "lucky charm"), "barred"));
    cr_expect_null(node_get(price("M", "lucky charm"), "barred"));
    cr_expect_not_null(node_get(price("M", "spear"), "barred"));
    cr_expect_null(node_get(price("P", "great claw"), "barred"));
    cr_expect_not_null(node_get(price("M", "great claw"), "barred"));
    cr_expect_null(node_get(price("M", "dark blood"), "barred"));
    cr_expect_not_null(node_get(price("P", "dark blood"), "barred"));
    const char *told = RUN_OK("check", "band.yaml", "--prices", "B").output;
    cr_expect(strstr(told, "15 gc") && !strstr(told, "flail"), "%s", told);
    cr_expect_neq(RUN("check", "band.yaml", "--prices", "Nobody").status, 0);
}
