/* Reading scenarios and rosters, and carrying a fighter into his next fight. */
#include "wfrp/fights.h"

static const char *reading(const char *keys, const char *red, const char *key)
{
    const Setup *setup = fight_with(keys, red, "")->cx.setup;
    return node_text(setup->game->views.describe(setup, 0, test_arena()), key);
}

Test(wfrp_load, hands_are_filled_as_the_weapons_are_listed)
{
    static const char *const cases[][2] = {
        {"weapons: [shield, sword]", "sword and shield"},
        {"weapons: [sword, dagger, shield]", "sword and shield"},
        {"weapons: [bow, axe, spear]", "axe and spear"},
        {"weapons: [bow], armour: [shield]", "bow"},
        {"weapons: [great weapon, dagger]", "great weapon"},
        {"weapons: [2 daggers]", "dagger and dagger 2"},
        {"weapons: [claws, sword]", "claws and sword"},
        {"weapons: [sword, dagger], wield: [dagger, hand weapon]", "dagger and sword"},
        {"weapons: [sword, dagger], wield: sword", "sword"},
        {"weapons: 'Hand Weapon (Axe) or Spear, Shield, Bow with 10 Arrows'", "axe and shield"},
        {"weapons: [Rapier and Main Gauche]", "rapier and main gauche"},
        {"weapons: [], talents: [Natural Weapons]", "natural weapons"},
        {"weapons: [], trappings: [Quarterstaff, Rope]", "quarter staff"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_text(reading("", cases[i][0], "hands"), cases[i][1]);
}

Test(wfrp_load, armour_is_a_number_a_map_or_names)
{
    static const char *const cases[][2] = {
        {"armour: 2", "2 everywhere"},
        {"armour: none", "none"},
        {"armour: {head: 1, arms: 2, legs: 3}", "head 1, arms 2, body 0, legs 3"},
        {"armour: heavy armor", "5 everywhere"},
        {"armour: [leather jack, leather jerkin, mail shirt, helmet]",
         "head 2, arms 1, body 3, legs 0"},
        {"armour: [Light Armour (Leather Jerkin and Leather Skullcap)]",
         "head 1, arms 0, body 1, legs 0"},
        {"armour: 1, trappings: [mail shirt]", "1 everywhere"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        expect_text(reading("", cases[i][0], "armour"), cases[i][1]);
}

Test(wfrp_load, plate_slows_all_but_the_sturdy)
{
    expect_refused(begun_fight("distance: 20", "armour: full plate", ""), "move I3", "move");
    play_commands(begun_fight("distance: 20", "armour: full plate, talents: [sturdy]", ""),
                  "move I3", "");
}

Test(wfrp_load, a_profile_has_defaults_and_takes_any_usual_spacing)
{
    const Game *game = fight_with("", "", "")->cx.setup->game;
    Report report = {.arena = test_arena()};
    const Node *entry = document_of("{profile: 'ws 41%, S: 35 T40 Ag33 W12 Mag— TB6'}");
    expect_text(json_of(game->reading.profile(test_arena(), entry, &report)),
                json_of(document_of("{WS: 41, BS: 30, S: 35, T: 40, Ag: 33, Int: 30, WP: 30, Fel: "
                                    "30, A: 1, W: 12, SB: 3, TB: 6, M: 4, Mag: 0, IP: 0, FP: 0}")));
}

Test(wfrp_load, a_group_defines_its_own_gear_and_spellings)
{
    const char *define =
        "define: {weapons: {choppa: {like: hand weapon, damage: SB+1, qualities: [slow]}, "
        "dart: {damage: 1, range: 4/8, reload: free}}, armour: {pot: {points: 3, covers: [head]}}, "
        "spellings: {miecz: choppa}}";
    expect_text(reading(define, "weapons: [miecz]", "attacks"), "1, damage SB+1, slow");
    expect_text(reading(define, "weapons: [dart]", "attacks"),
                "1, damage 1, 4/8 yards, reload free");
    expect_text(reading(define, "armour: [pot]", "armour"), "head 3, arms 0, body 0, legs 0");
}

Test(wfrp_load, bad_input_names_its_cause)
{
    static const char *const cases[][3] = {
        {"", "weapons: [swrod]", "did you mean \"sword\""},
        {"", "talents: [strike mighty blw]", "strike mighty blow"},
        {"", "profile: WS40 S30 T30 W10", "lacks Ag"},
        {"", "profile: WS40 S30 T30 Ag30 W10 WS3", "twice"},
        {"", "profile: WS40 S30 T30 Ag30 W10 Ld7", "characteristic"},
        {"", "profile: WS4.5 S30 T30 Ag30 W10", "whole number"},
        {"", "wounds: 11", "from 0 to 10"},
        {"", "armour: {hed: 1}", "head"},
        {"", "conditions: [bleding]", "bleeding"},
        {"", "wield: [axe]", "axe"},
        {"", "weapons: [flail, dagger], wield: [flail, dagger]", "two hands"},
        {"", "orders: {turn: [atack]}", "attack"},
        {"", "orders: {turn: [parry]}", "defence"},
        {"", "orders: {defence: [block]}", "parry"},
        {"", "orders: {flee: soon}", "flee"},
        {"", "mount: Blue", "own side"},
        {"map: ['..', '.']", "", "row 2"},
        {"map: ['.x']", "", "\"x\""},
        {"map: ['.#']", "", "room for 1"},
        {"map: ['.#.']", "at: B1", "wall"},
        {"map: ['...']", "at: D1", "off the map"},
        {"map: ['...']", "at: A1}, {at: A1", "both start on A1"},
        {"map: ['...'], distance: 4", "", "not both"},
        {"define: {weapons: {x: {damage: lots}}}", "", "SB+1"},
        {"define: {spells: {x: {damage: 3}}}", "", "casting number"},
        {"define: {spells: {x: {casting number: 4, damage: 3}}}", "", "needs a range"},
        {"define: {weapons: {x: {range: 4/8}}}", "", "needs a damage"},
        {"define: {weapons: {x: {like: swrod}}}", "", "sword"},
        {"define: {weapons: {x: {damage: 1, range: far}}}", "", "16/32"},
        {"define: {weapons: {x: {damage: 1, range: 4/8, reload: soon}}}", "", "free, half, full"},
        {"define: {weapons: {x: {damage: 1, qualities: [fsat]}}}", "", "fast"},
        {"define: {armour: {x: {covers: [head]}}}", "", "needs points"},
        {"define: {spellings: {miecz: swrod}}", "", "sword"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Report report = fixture_refused(scenario_with(cases[i][0], cases[i][1], ""));
        cr_expect_eq(report.status, FRAY_BAD_INPUT);
        expect_contains(report.message, cases[i][2]);
    }
}

Test(wfrp_load, a_roster_keeps_what_is_unknown_by_name)
{
    put_file("s.json",
             scenario_with("rules: {criticals: out}",
                           "from_roster: true, initiative: 50, weapons: [Halbred, Boathook], "
                           "skills: [Haggle], talents: [Hex Eye, Marksman]",
                           ""));
    Ran ran = RUN_OK("odds", "s.json", "--json");
    const char *not_modelled = json_of(node_path(ran.json, "not_modelled"));
    expect_contains(not_modelled, "Boathook");
    expect_contains(not_modelled, "Hex Eye");
    expect_lacks(not_modelled, "haggle");
    expect_lacks(not_modelled, "marksman");
    expect_contains(ran.output, "for halberd");
    expect_contains(ran.output, "cannot give it");
}

Test(wfrp_load, a_latecomer_rolls_and_slots_in)
{
    put_file("s.json", scenario_with("map: ['.....']", "at: A1", "at: E1"));
    RUN_OK("new", "s.json", "f", "--seed", "1");
    RUN_OK("do", "f", "move B1");
    Ran ran =
        RUN_OK("do", "f", "gm add {name: Wolf, profile: WS30 S30 T30 Ag30 W8, at: A1} to Blues",
               "--dice", "7", "--json");
    expect_text(json_of(node_path(ran.json, "order")), json_of(document_of("[Red, Wolf, Blue]")));
    expect_text(node_path(ran.json, "fighters.2.at")->text, "A1");
    expect_text(node_path(RUN_OK("do", "f", "end", "--json").json, "pending.fighter")->text,
                "Wolf");
}

Test(wfrp_load, what_lasts_is_carried_over)
{
    Fixture *fight = begun_fight(
        "", "profile: {FP: 2}, fortune: 1, wounds: 3, conditions: [prone, lame, winded]",
        "status: dead}, {");
    const Setup *setup = fight->cx.setup;
    Node *entry = node_copy(test_arena(), setup->fighters[0].node);
    set_field(fight, "Red", "insanity", "2");
    cr_expect_null(setup->game->views.carry_over(&fight->cx, 0, test_arena(), entry));
    expect_number(node_int(entry, "wounds"), 3);
    expect_number(node_int(entry, "fortune"), 1);
    expect_number(node_int(node_get(entry, "profile"), "IP"), 2);
    expect_text(json_of(node_get(entry, "conditions")), "[\"lame\"]");
    cr_expect_null(node_get(entry, "initiative"));
    expect_text(setup->game->views.carry_over(&fight->cx, 1, test_arena(), entry), "dead");
}

Test(wfrp_load, every_upgrade_loads)
{
    const char *scenario = scenario_with("", "weapons: [sword, shield, bow]", "");
    const Setup *setup = fixture_new(scenario)->cx.setup;
    const Node *upgrades = setup->game->views.upgrades(setup, 0, test_arena());
    cr_expect(node_count(upgrades) > 20);
    EACH_NODE (upgrade, upgrades) {
        Node *changed = document_of(scenario);
        Node *fighters = new_node(test_arena(), NODE_LIST);
        node_add(fighters, NULL, node_copy(test_arena(), node_get(upgrade, "entry")));
        node_set(node_find(changed, "sides")->first, "fighters", fighters);
        (void)fixture_new(json_of(changed));
    }
}

Test(wfrp_load, the_examples_play_to_their_ends_and_give_odds)
{
    static const char *const examples[] = {"examples/duel.yaml", "examples/ambush.yaml",
                                           "examples/brawl.yaml"};
    for (int i = 0; i < COUNT_OF(examples); i++) {
        put_project_file(examples[i]);
        cr_expect(
            node_path(RUN_OK("play", examples[i], "--auto", "--seed", "1", "--json").json, "over")
                ->number == 1);
        const Node *odds =
            RUN_OK("odds", examples[i], "--simulate", "200", "--seed", "1", "--json").json;
        cr_expect(node_number(odds, "undecided") == 0);
        cr_expect(node_path(odds, "sides.0.win")->number > 0.1 &&
                  node_path(odds, "sides.1.win")->number > 0.1);
    }
}

static const char *text_of(const char *const *paths, int count)
{
    Text text = {.arena = test_arena()};
    for (int i = 0; i < count; i++) {
        size_t size = 0;
        const char *bytes = project_file(paths[i], &size);
        text_add_n(&text, bytes, size);
    }
    return text_string(&text);
}

Test(wfrp_load, every_rule_has_a_test_named_after_it)
{
    static const char *const paths[] = {
        "tests/wfrp/turn_test.c",         "tests/wfrp/attack_test.c",  "tests/wfrp/critical_test.c",
        "tests/wfrp/map_test.c",          "tests/wfrp/missile_test.c", "tests/wfrp/mind_test.c",
        "tests/wfrp/surroundings_test.c", "tests/wfrp/rows_test.c",    "tests/wfrp/fear_test.c",
        "tests/wfrp/healing_test.c",      "tests/wfrp/brawl_test.c",   "tests/wfrp/magic_test.c",
        "tests/wfrp/monsters_test.c"};
    const char *tests = text_of(paths, COUNT_OF(paths));
    const Game *game = fight_with("", "", "")->cx.setup->game;
    for (int i = 0; i < game->rule_count; i++) {
        Text name = {.arena = test_arena()};
        for (const char *at = game->rules[i].name; *at; at++)
            text_add_n(&name, strchr(".- ", *at) ? "_" : at, 1);
        cr_expect(strstr(tests, arena_format(test_arena(), "Test(wfrp, %s)", text_string(&name))),
                  "%s has no test", game->rules[i].name);
    }
}

Test(wfrp_load, ammunition_among_the_weapons_is_no_weapon)
{
    put_file("s.json",
             scenario_with("", "from_roster: true, weapons: [Bow and Arrows, Quiver]", ""));
    Ran ran = RUN_OK("check", "s.json", "--json");
    expect_text(node_path(ran.json, "fighters.0.reading.hands")->text, "bow");
    expect_number(node_count(node_path(ran.json, "not_modelled")), 0);
}
