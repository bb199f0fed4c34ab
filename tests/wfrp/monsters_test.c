/* The bestiary, and what is particular to beasts. */
#include <stdlib.h>

#include "wfrp/fights.h"

static const char *struck(const char *body, const char *hit)
{
    Fixture *fight = begun_fight("", "", arena_format(test_arena(), "body: %s", body));
    play_commands(fight, "attack Blue", arena_format(test_arena(), "hit=%s damage=1", hit));
    return story_text(fight);
}

Test(wfrp_monsters, a_blow_lands_by_the_shape_of_the_body)
{
    expect_contains(struck("humanoid", "2"), "on the right arm");
    expect_contains(struck("four-legged", "2"), "on the body");
    expect_contains(struck("four-legged", "7"), "on the right foreleg");
    expect_contains(struck("bird", "2"), "on the right wing");
    expect_contains(struck("winged humanoid", "5"), "on the left wing");
    expect_contains(fixture_refused(scenario_with("", "body: snake", "")).message, "four-legged");
}

Test(wfrp_monsters, a_wing_that_is_ruined_grounds_him)
{
    Fixture *fight = begun_fight("map: mind", "weapons: [longbow]",
                                 "body: bird, wounds: 0, talents: [flier], profile: {WS: 40}");
    play_commands(fight, "attack Blue", "hit=2 damage=1 critical=1");
    expect_contains(story_text(fight), "the wing is useless");
    play_commands(fight, "end", "");
    cr_expect_eq(refusal_of(fight, "move up").status, FRAY_REFUSED);
}

Test(wfrp, regeneration)
{
    Fixture *fight = fight_with("", "wounds: 3, talents: [regeneration], orders: {turn: []}", "");
    play_turn(fight, "healing=4");
    expect_number(field_of(fight, "Red", "wounds"), 7);
    fight = fight_with("", "talents: [regeneration], orders: {turn: []}", "");
    play_turn(fight, "");
    expect_lacks(story_text(fight), "regenerates");
}

Test(wfrp_monsters, every_entry_of_the_bestiary_fights_and_says_where_its_figures_are_from)
{
    int count = 0;
    EACH_NODE (entry,
               node_get(document_of(project_file("data/wfrp2e/bestiary.yaml", NULL)), "bestiary")) {
        put_file("s.yaml", arena_format(test_arena(),
                                        "{game: wfrp2e, map: mind, sides: ["
                                        "{fighters: [{from: bestiary, type: %s, name: It}]}, "
                                        "{fighters: [{from: bestiary, type: Soldier}]}]}",
                                        entry->key));
        Ran ran = RUN_OK("odds", "s.yaml", "--simulate", "20", "--seed", "1", "--json");
        cr_expect_lt(strtod(node_text(ran.json, "undecided"), NULL), 0.5, "%s", entry->key);
        expect_lacks(ran.output, "is not known");
        cr_expect_not_null(node_get(entry, "source"), "%s", entry->key);
        count++;
    }
    cr_expect_geq(count, 25);
}
