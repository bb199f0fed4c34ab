/* Hiring, buying, selling and the stash. */
#include "campaign/evening.h"

static void go_to_market(const char *us)
{
    begin_battle(us, THEM);
    done("gm end Them; aftermath", NULL);
    go_on_to("wyrdstone");
    done("sell 0", "veterans=1 1");
    go_on_to("trading");
}

Test(trading, common_gear_is_bought_for_all_of_a_group_and_sold_for_half)
{
    go_to_market(US(CHAMPION ", " WARRIORS));
    done("Warrior: buy sword; Karl: sell axe; Karl: stow shield; Hans: take shield", NULL);
    cr_expect_eq(gold(), 72);
    cr_expect_str_eq(listed("Warrior", "weapons"), "sword, club, dagger");
    cr_expect_str_eq(listed("Hans", "armour"), "helmet, shield");
    expect_refused("Warrior: buy axe", "all the melee weapons");
    expect_refused("Warrior: buy heavy armour", "costs 150");
    expect_refused("Warrior: buy rope and hook", "only heroes");
    expect_refused("Karl: buy long bow", "not on his equipment list");
    expect_refused("Karl: sell dagger", "free dagger");
    expect_refused("Karl: buy swrod", "did you mean");
    expect_refused("Snik: buy sword", "it is for Us to decide");
}

Test(trading, a_club_may_allow_what_the_list_does_not)
{
    go_to_market("allow_illegal: true, " US(CHAMPION));
    done("Karl: buy long bow", NULL);
    put_file("next.json", json_of(warband("Us")));
    expect_contains(RUN_OK("check", "next.json").output, "The club allows");
}

Test(trading, each_hero_on_his_feet_has_one_roll_for_a_rare_item)
{
    go_to_market(US(CHAMPION));
    expect_refused("Karl: buy dark venom", "must `search`");
    expect_contains(told(done("Hans: search dark venom", "rarity=3 4")), "finds no");
    expect_refused("Hans: search dark venom", "one try");
    done("search dark venom; Karl: buy dark venom", "rarity=4 4,price=2 3");
    cr_expect_eq(gold(), 65);
    expect_refused("Hans: buy dark venom", "must `search`");
}

Test(trading, each_rare_item_of_the_price_chart)
{
    /* The roll that it needs, and its price with every die a 2. */
    static const struct {
        const char *name;
        int rare, price;
    } ROWS[] = {{"gromril sword", 11, 40},
                {"ithilmar axe", 9, 15},
                {"lance", 8, 40},
                {"blunderbuss", 9, 30},
                {"crossbow pistol", 9, 35},
                {"duelling pistol", 10, 30},
                {"elf bow", 12, 41},
                {"handgun", 8, 35},
                {"hochland long rifle", 11, 200},
                {"pistol", 8, 15},
                {"repeater crossbow", 8, 40},
                {"throwing knives", 5, 15},
                {"gromril armour", 11, 150},
                {"ithilmar armour", 11, 90},
                {"black lotus", 9, 12},
                {"blessed water", 6, 16},
                {"bugman's ale", 9, 56},
                {"cathayan silk clothes", 9, 54},
                {"crimson shade", 8, 37},
                {"dark venom", 8, 34},
                {"elven cloak", 12, 120},
                {"halfling cookbook", 7, 36},
                {"healing herbs", 8, 24},
                {"holy relic", 8, 21},
                {"holy tome", 8, 120},
                {"horse", 8, 40},
                {"hunting arrows", 8, 27},
                {"lucky charm", 6, 10},
                {"mad cap mushrooms", 9, 36},
                {"mandrake root", 8, 27},
                {"mordheim map", 9, 28},
                {"superior blackpowder", 11, 30},
                {"tears of shallaya", 7, 14},
                {"tome of magic", 12, 250},
                {"warhorse", 11, 80},
                {"wardog", 10, 29}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        begin_battle("gold: 0, fighters: [{name: Lad, hero: true}]", "fighters: [{name: Snik}]");
        done("gm end Them; aftermath; sell 0", NULL);
        const Node *view = done(FORMAT("search %s", ROWS[i].name), "rarity=6 6,price=2 2 2 2");
        cr_expect_eq(node_path(view, "events.0.needed")->number, ROWS[i].rare, "%s", ROWS[i].name);
        expect_contains(told(view), FORMAT("costs %d gc", ROWS[i].price));
    }
}

Test(trading, contacts_and_haggling_help)
{
    go_to_market("warband: marienburg, gold: 100, fighters: [{name: Hans, type: Mercenary Captain, "
                 "skills: [streetwise, haggle]}]");
    done("search pistol; Hans: haggle; Hans: buy pistol; Hans: buy pistol", "rarity=2 3,price=3 4");
    cr_expect_eq(gold(), 77);
    expect_refused("Hans: haggle", "once");
}

Test(trading, a_map_is_rolled_for_and_a_wardog_joins_the_warband)
{
    static const char *const MAPS[] = {"fake map",     "vague map",    "vague map",
                                       "catacomb map", "accurate map", "master map"};
    for (int face = 1; face <= 6; face++) {
        go_to_market(US(CHAMPION));
        done("search mordheim map; buy mordheim map", FORMAT("rarity=6 6,lasting=%d", face));
        cr_expect_str_eq(listed(NULL, "stash"), MAPS[face - 1]);
    }
    done("search wardog; buy wardog", "rarity=6 6");
    cr_expect_not_null(member("Wardog"));
}

Test(hiring, within_the_limits_of_the_list)
{
    go_to_market(US(CHAMPION));
    done("hire champion as Otto with sword, helmet; hire Warlock", "new_spell=1 2");
    cr_expect_eq(gold(), 15);
    cr_expect_eq(node_int(member("Otto"), "experience"), 8);
    cr_expect_str_eq(listed("Warlock", "spells"), "fires of u'zhul, flight of zimmeran");
    done("gold +500", NULL);
    expect_refused("hire Champion", "the most is 2");
    expect_refused("hire Warlock", "has one already");
    expect_refused("hire Verminkin", "has no type");
    expect_refused("Warlock: buy sword", "hired sword");
    expect_refused("hire Marksman with handgun", "must `search`");
}

Test(hiring, veterans_cost_their_gear_and_their_experience)
{
    go_to_market(US(WARRIORS));
    done("Warrior: recruit", NULL);
    cr_expect_eq(gold(), 100 - 25 - 3 - 2);
    done("Warrior: recruit", NULL);
    expect_refused("Warrior: recruit", "the group is full");
    done("Warrior: dismiss", NULL);
    expect_refused("Warrior: recruit", "0 experience left");
}

Test(hiring, a_mutant_comes_with_a_mutation_and_a_second_costs_double)
{
    go_to_market("warband: possessed, gold: 300, fighters: [{name: Hans, type: Magister}]");
    expect_refused("hire Mutant", "must have a mutation");
    done("hire Mutant with cloven hoofs, tentacle", NULL);
    cr_expect_eq(gold(), 300 - 25 - 40 - 70);
    cr_expect_eq(stat_of("Mutant", "M"), 5);
}

Test(hiring, a_warband_that_has_lost_its_cook_sends_a_warrior_away)
{
    go_to_market(US("{name: A, count: 5, type: Warrior}, {name: B, count: 5, type: Warrior}, "
                    "{name: C, count: 5, type: Warrior}"));
    expect_refused("done", "too many warriors");
    done("auto; done", NULL);
    cr_expect_eq(node_int(member("A"), "count"), 4);
}

Test(books, a_battle_counts_once_and_then_stands)
{
    begin_battle(US(CHAMPION), THEM);
    expect_refused("aftermath", "for after the battle");
    done("gm end Us; aftermath; auto all", NULL);
    expect_refused("aftermath", "counts only once");
    expect_refused("gm out Karl", "the battle stands");
    expect_refused("auto", "is over");
    cr_expect_eq(node_count(node_get(warband("Us"), "battles")), 1);
    done("Us: gold +5; Karl: gains +1 T; Karl: gains a cursed ring; Karl: rename Karl the Bold",
         NULL);
    cr_expect_eq(stat_of("Karl the Bold", "T"), 4);
    cr_expect_str_eq(listed("Karl the Bold", "skills"), "a cursed ring");
}

Test(books, each_die_can_be_asked_for_and_all_can_be_undone)
{
    put_file("t.yaml", "game: mordheim\ntable: physical\nsides:\n- {name: Us, " US(
                           CHAMPION) "}\n- {name: Them, " THEM "}\n");
    RUN_OK("new", "t.yaml", "t.fight");
    RUN_OK("do", "t.fight", "gm out Karl; gm end Them");
    const char *before = RUN_OK("export", "t.fight", "--side", "Us", "--warband").output;
    cr_expect_str_eq(
        node_path(RUN_OK("do", "t.fight", "aftermath", "--ask", "--json").json, "pending.die.roll")
            ->text,
        "serious_injury");
    RUN_OK("do", "t.fight", "2");
    const Node *view = RUN_OK("do", "t.fight", "6", "--json").json;
    expect_contains(told(view), "chest wound");
    cr_expect_str_eq(node_path(view, "pending.die.roll")->text, "exploration");
    expect_contains(RUN_OK("log", "t.fight").output, "Karl rolls 26");
    RUN_OK("undo", "t.fight", "3");
    cr_expect_str_eq(RUN_OK("export", "t.fight", "--side", "Us", "--warband").output, before);
}

Test(books, what_an_imported_roster_had_is_kept)
{
    put_file("old.yml",
             "warband: Crows (Reikland)\ngc: 23\nshards: 2\nequipment: [Odd Stone]\nobjective: "
             "Revenge\nheros:\n"
             "- hero: Hans (Captain) [20XP]\n  stats: M4, WS4, BS4, S3, T3, W1, I4, A1, Ld8, Sv-\n"
             "  weapons: [2x Sword, Zorgblade]\n  rules: [Leader, Friend of Owls]\n");
    RUN_OK("new", "old.yml", "orcs", "t.fight", "--physical");
    RUN_OK("do", "t.fight", "gm end Orcs; aftermath; sell 0; Hans: sell sword; auto all", "--dice",
           "exploration=1,advance=4 4 4 4");
    const char *kept =
        json_of(RUN_OK("export", "t.fight", "--side", "Crows", "--warband", "--json").json);
    expect_contains(kept, "\"gold\": 28, \"shards\": 3");
    expect_contains(kept, "[\"Sword\", \"Zorgblade\"]");
    expect_contains(kept, "Friend of Owls");
    expect_contains(kept, "Odd Stone");
    expect_contains(kept, "Revenge");
}

Test(trading, a_number_is_heeded_and_a_name_may_be_quoted)
{
    go_to_market(US(CHAMPION));
    done("gold +200; Hire 2 warriors With spear, shield as \"Bob with Al\"; buy 2 swords; "
         "gains 3 daggers; loses 2 daggers; Karl: loses 1 WS; Karl: rename \"Karl, Esq\"",
         NULL);
    cr_expect_eq(gold(), 300 - 2 * 40 - 2 * 10);
    cr_expect_eq(node_int(member("Bob with Al"), "count"), 2);
    cr_expect_str_eq(listed(NULL, "stash"), "sword, sword, dagger");
    cr_expect_eq(stat_of("Karl, Esq", "WS"), 3);
    expect_refused("Hans: rename Bob with Al 2", "the name of another");
}

Test(trading, the_stash_is_no_way_round_a_restriction)
{
    go_to_market(US(CHAMPION));
    expect_refused("buy steel whip", "only for");
    expect_refused("search weeping blades", "only for");
}

Test(trading, barding_is_at_the_price_charts_figures)
{
    go_to_market(US("{name: Karl, type: Champion, armour: warhorse}"));
    done("search barding; Karl: buy barding", "rarity=4 4");
    cr_expect_eq(gold(), 20);
}

Test(trading, what_is_found_works_as_what_is_bought)
{
    go_to_market(US(CHAMPION));
    const char *said =
        told(done("gains mordheim map; gains wardog; Karl: gains swrod", "lasting=6"));
    cr_expect_str_eq(listed(NULL, "stash"), "master map");
    cr_expect_not_null(member("Wardog"));
    expect_contains(said, "swrod, which Fray does not model");
}

Test(trading, a_stash_that_was_written_by_hand_loses_nothing)
{
    go_to_market("stash: [2x Sword, Axe (from his father)], " US("{name: Karl, type: Champion}"));
    done("Karl: take sword; Karl: take axe", NULL);
    cr_expect_str_eq(listed(NULL, "stash"), "Sword");
    cr_expect_str_eq(listed("Karl", "weapons"), "Sword, Axe (from his father), dagger");
}

Test(trading, an_addict_is_warned_of_and_fed_from_the_stash)
{
    go_to_market(US("{name: Karl, type: Champion, injuries: addicted}"));
    expect_contains(node_path(done("gold +0", NULL), "pending.prompt")->text, "Karl leaves unless");
    done("gains crimson shade; done", NULL);
    cr_expect_str_eq(listed("Karl", "armour"), "crimson shade");
}

Test(trading, other_names_for_a_skill_or_an_injury_count)
{
    go_to_market(US("{name: Karl, type: Champion, skills: [Haggler, Old Wound]}, "
                    "{name: Kurt, type: Champion, skills: haggle, misses: 2}"));
    expect_refused("Kurt: haggle", "laid up");
    done("Karl: haggle; Karl: buy sword; done", "price=2 2,lasting=1");
    cr_expect_eq(gold(), 94);
    cr_expect_eq(node_int(member("Karl"), "misses"), 1);
}
