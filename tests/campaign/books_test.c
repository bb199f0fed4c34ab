/* What a warband keeps from one battle to the next. */
#include "campaign/evening.h"

#define SAVED "tests/campaign/saved-warband.yaml"

static const char *names_in(const Node *roster)
{
    const char *names = "";
    EACH_NODE (entry, node_get(roster, "fighters"))
        names = FORMAT("%s%s%d %s", names, *names ? ", " : "", node_int(entry, "count"),
                       node_text(entry, "name"));
    return names;
}

Test(books, those_whom_a_scenario_does_not_pick_stay_in_the_warband)
{
    begin_battle("roster: reikland, pick: [Captain, Marksman]", THEM);
    done("gm end Them; aftermath", NULL);
    cr_expect_str_eq(names_in(warband("Us")),
                     "1 Captain, 1 Champion 1, 1 Champion 2, 1 Youngblood 1, 1 Youngblood 2, "
                     "4 Marksman, 2 Warrior, 1 Swordsman");
    cr_expect_eq(gold(), 8);
    cr_expect_eq(node_int(member("Warrior"), "experience"), 0);
    cr_expect_null(node_get(member("Warrior"), "misses"));
}

Test(books, one_who_differs_leaves_the_rest_of_his_group_together)
{
    begin_battle(US(WARRIORS), THEM);
    const Node *view = done("gm effect Warrior 1 cursed -1 hit; gm end Them; aftermath", NULL);
    cr_expect_str_eq(names_in(warband("Us")), "1 Hans, 1 Warrior, 2 Warrior 2");
    expect_contains(told(view), "keeps the effect cursed");
    done("Warrior: loses cursed", NULL);
    cr_expect_null(node_get(member("Warrior"), "effects"));
}

Test(books, numbers_may_be_quoted_and_a_bad_one_is_refused_before_the_battle)
{
    put_file("us.yaml", "{game: mordheim, warband: reikland, gold: '45', fighters: [" CAPTAIN
                        ", {name: Ill, type: Warrior, count: '2', misses: '2'}]}");
    cr_expect_eq(
        node_path(RUN_OK("check", "us.yaml", "--json").json, "warbands.0.treasury")->number, 45);
    expect_contains(RUN_OK("check", "us.yaml", "--sheet").output, "misses 2");
    begin_battle("roster: us.yaml", THEM);
    done("gm end Them; aftermath", NULL);
    cr_expect_eq(node_int(member("Ill"), "count"), 2);
    cr_expect_eq(node_int(member("Ill"), "misses"), 1);
    put_file("us.yaml", "{game: mordheim, gold: lots, fighters: [" CAPTAIN "]}");
    expect_contains(RUN("new", "us.yaml", "skaven", "bad.fight").messages, "a whole number");
}

Test(books, namesakes_are_told_apart_by_their_sides)
{
    put_file("us.yaml", "{game: mordheim, " US(WARRIORS) "}");
    begin_battle("roster: us.yaml", "roster: us.yaml");
    done("gm end; aftermath; auto all", NULL);
    expect_refused("Warrior: misses 1", "as in `Warrior (Us)`");
    done("Warrior (Us): misses 1", NULL);
    cr_expect_eq(node_int(member("Warrior"), "misses"), 1);
}

Test(books, a_side_may_be_shortened_and_a_find_needs_a_name)
{
    begin_battle(US(WARRIORS), THEM);
    done("gm end Them; aftermath", NULL);
    expect_contains(json_of(done("The: gold +5", NULL)), "Them have +5 gold");
    expect_refused("Us: gains \"\"", "say what");
    expect_contains(json_of(done("Us: gains \"a map; torn\"", NULL)), "gains a map; torn");
    expect_refused("Warrior (Us): misses -1", "as in `misses 2`");
}

Test(books, a_net_that_was_thrown_is_lost)
{
    put_file("net.yaml",
             "{game: mordheim, distance: 6, first_turn: Us, sides: [{name: Us, fighters: "
             "[{name: Hans, type: Mercenary Captain, weapons: [dagger, net]}]}, "
             "{name: Them, " THEM "}]}");
    RUN_OK("new", "net.yaml", "net.fight", "--seed", "1");
    RUN_OK("do", "net.fight", "next; Hans: shoot Snik; gm end Them; aftermath");
    expect_lacks(RUN_OK("export", "net.fight", "--side", "Us", "--warband").output, "net");
}

static const char *without(const Node *map, const char *one, const char *other)
{
    Node *copy = node_copy(test_arena(), map);
    node_remove(copy, one);
    node_remove(copy, other);
    return json_of(copy);
}

Test(books, a_saved_warband_loads_whole)
{
    size_t size = 0;
    const Node *saved = document_of(project_file(SAVED, &size));
    put_project_file(SAVED);
    const Node *checked = RUN_OK("check", SAVED, "--json").json;
    cr_expect_eq(node_count(node_get(checked, "not_read")), 0);
    cr_expect_eq(node_count(node_path(checked, "warbands.0.illegal")), 0);
    cr_expect_eq(node_path(checked, "warbands.0.rating")->number, 144);
    begin_battle("roster: " SAVED, THEM);
    const Node *kept = warband("Us");
    cr_expect_str_eq(without(kept, "name", "fighters"), without(saved, "name", "fighters"));
    cr_expect_eq(node_count(node_get(kept, "fighters")), node_count(node_get(saved, "fighters")));
    EACH_NODE (entry, node_get(saved, "fighters")) {
        const Node *his = member(node_text(entry, "name"));
        cr_assert_not_null(his);
        EACH_NODE (value, entry)
            cr_expect_str_eq(json_of(node_get(his, value->key)), json_of(value));
    }
}

Test(books, a_saved_warband_plays_its_next_battle_and_aftermath)
{
    put_project_file(SAVED);
    Ran battle = RUN_OK("play", SAVED, "skaven", "--auto", "--save", "next.fight", "--seed", "1");
    expect_contains(battle.messages, "Talented Warrior misses this battle");
    const char *told = RUN_OK("do", "next.fight", "aftermath; auto all").output;
    cr_expect_null(strstr(told, "Order of play"));
    const char *next =
        RUN_OK("export", "next.fight", "--side", "The Grey Pack", "--warband").output;
    put_file("next.yaml", next);
    const Node *review = node_path(RUN_OK("check", "next.yaml", "--json").json, "warbands.0");
    cr_expect_eq(node_int(review, "battles"), 5);
    cr_expect_eq(node_count(node_get(review, "illegal")), 0);
    expect_contains(next, "stash: [shield, necklace worth 50 gc, lucky charm");
    EACH_NODE (entry, node_get(document_of(next), "fighters"))
        if (strcmp(node_text(entry, "name"), "Talented Warrior") == 0)
            cr_expect(!node_get(entry, "misses") && node_int(entry, "experience") == 5);
    expect_contains(next, "Talented Warrior");
}
