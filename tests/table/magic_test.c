/* magic.cast, the orders' choice of spells, and the ways in which rosters name them. */
#include "mordheim/actions/magic/magic.h"
#include "mordheim/commands/commands.h"
#include "mordheim/orders/orders.h"
#include "support/run.h"
#include "table/battles.h"
#include "text/read.h"

static Fixture *zapping(const char *wizard)
{
    return fixture_new(arena_format(
        test_arena(),
        "game: mordheim\ntable: physical\ndefine: {spells: {Zap: {difficulty: 5, range: 12, hits: "
        "1, strength: 4}}}\nsides:\n- fighters: [{name: Wiz, weapons: [sword], %s}]\n- fighters: "
        "[{name: Foe, weapons: [club], count: 2}]\n",
        wizard));
}

Test(magic_cast, no_spell_causes_a_critical)
{
    Fixture *fight = zapping("spells: [Zap]");
    shoot(fight, "Wiz: cast Zap at Foe 1", "cast=6 cast=6 wound=6 injury=1");
    cr_expect_eq(count_events(fight, "critical"), 0);
}

Test(magic_cast, he_may_have_run_charged_or_rallied)
{
    static const Moved MOVES[] = {MOVED_RAN,    MOVED_CHARGED, MOVED_FELL_SHORT,
                                  MOVED_BALKED, MOVED_RALLIED, MOVED_RECKLESS_CLIMB};
    Fixture *fight = zapping("spells: [Zap]");
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        model_of(fight, "Wiz")->moved = (uint8_t)MOVES[i];
        expect_shot(fight, "Wiz: cast Zap at Foe 1");
    }
    mh_make_contact(&fight->cx, 0, 1);
    expect_shot(fight, "Wiz: cast Zap at Foe 1");
    model_of(fight, "Wiz")->moved = MOVED_SAFE_CLIMB;
    expect_no_shot(fight, "Wiz: cast Zap at Foe 1", "Safe climb");
}

Test(magic_cast, armour_bars_a_spell_and_no_prayer)
{
    static const char *const WORN[] = {"heavy armour", "shield", "buckler", "helmet"};
    for (int i = 0; i < COUNT_OF(WORN); i++) {
        Fixture *fight =
            zapping(arena_format(test_arena(), "spells: [Zap, soulfire], armour: [%s]", WORN[i]));
        expect_no_shot(fight, "Wiz: cast Zap at Foe 1", WORN[i]);
        expect_shot(fight, "Wiz: cast soulfire");
    }
}

Test(magic_cast, a_target_must_be_of_the_kind_and_place_that_the_spell_asks)
{
    Fixture *fight =
        battle("",
               "{name: Ann, at: [10, 10], spells: [zzap!, lifestealer, re-animation, wings of "
               "darkness]}, {name: Zed, tags: [zombie], status: out}",
               "{name: Near, at: [10, 13], skills: [undead]}, {name: Far, at: [10, 16]}");
    expect_no_shot(fight, "Ann: cast zzap at Far", "nearest enemy");
    expect_no_shot(fight, "Ann: cast lifestealer at Near", "does not affect");
    expect_shot(fight, "Ann: cast lifestealer at Far");
    expect_no_shot(fight, "Ann: cast re-animation at Zed", "only one who has fallen");
    expect_no_shot(fight, "Ann: cast wings to 10,22.1", "cannot get to");
    expect_no_shot(fight, "Ann: cast wings", "Say where");
}

static const char *ordered(const char *reds, const char *blues)
{
    Fixture *fight = battle("", reds, blues);
    Choice choice;
    Text text = {.arena = test_arena()};
    if (mh_ordered_cast(&fight->cx, 0, &choice) > 0)
        mh_cast_print(&fight->cx, &choice, &text);
    return text_string(&text);
}

#define ANN(keys) "{name: Ann, at: [10, 10], weapons: [club], " keys "}"

Test(ordered_spells, are_those_worth_the_most_wounds)
{
    const char *both = ANN("spells: [\"fires of u'zhul\", zzap!]");
    expect_contains(ordered(both, "{name: Orc, at: [10, 15], armour: [gromril armour]}"), "zzap");
    expect_contains(ordered(both, "{name: Orc, at: [10, 26]}"), "fires");
    expect_contains(
        ordered(ANN("spells: [death vision, sword of rezhebel]"), "{name: Orc, at: [10, 11]}"),
        "rezhebel");
    expect_contains(ordered(ANN("spells: [healing hand, shield of faith]") ", {name: Pal, at: [12, "
                                                                           "10], status: stunned}",
                            "{name: Orc}"),
                    "healing");
}

Test(ordered_spells, spare_friends_and_are_not_wasted)
{
    cr_expect_str_eq(ordered(ANN("spells: [word of pain]"), "{name: Orc, at: [10, 13]}"),
                     "cast word of pain");
    cr_expect_str_empty(ordered(ANN("spells: [word of pain]") ", {name: Pal, at: [12, 10]}",
                                "{name: Orc, at: [10, 13]}"));
    cr_expect_str_empty(ordered(ANN("spells: [warpfire]") ", {name: Pal, at: [10, 13]}",
                                "{name: Orc, at: [10, 17]}"));
    cr_expect_str_empty(ordered(ANN("spells: [healing hand]"), "{name: Orc, at: [10, 13]}"));
    cr_expect_str_empty(
        ordered(ANN("spells: [clubba], effects: [clubba]"), "{name: Orc, at: [10, 11]}"));
}

static const char *band_with(const char *spell, const char *name)
{
    return arena_format(test_arena(),
                        "{name: %s, fighters: [{name: Wiz %s, spells: [\"%s\"], weapons: [club]}, "
                        "{name: Lad %s, count: 2, weapons: [club], tags: [zombie, orc]}]}",
                        name, name, spell, name);
}

Test(magic_cast, every_spell_plays_to_an_end_on_every_ground)
{
    static const char *const GROUNDS[] = {"", "table: physical", "distance: 10"};
    for (const DataEntry *entry = MORDHEIM_DATA.entries;
         entry < MORDHEIM_DATA.entries + MORDHEIM_DATA.count; entry++) {
        for (int i = 0; strcmp(entry->section, "spells") == 0 && i < COUNT_OF(GROUNDS); i++) {
            put_file("all.yaml",
                     arena_format(test_arena(), "game: mordheim\n%s\nsides: [%s, %s]\n", GROUNDS[i],
                                  band_with(entry->name, "A"), band_with(entry->name, "B")));
            Ran ran = RUN("odds", "all.yaml", "--simulate", "20", "--seed", "1");
            cr_expect_eq(ran.status, FRAY_DONE, "%s, %s: %s", entry->name, GROUNDS[i],
                         ran.messages);
        }
    }
}

static const char *checked(const char *rules, const char *enemy)
{
    put_file("band.yml",
             arena_format(test_arena(),
                          "warband: Band (Strangers)\nheros:\n- hero: Ann\n  stats: M4, WS3, BS3, "
                          "S3, T3, W1, I3, A1, Ld7\n  weapons: Sword, Dagger\n  rules: \"%s\"\n",
                          rules));
    put_file(
        "fight.yaml",
        arena_format(test_arena(),
                     "game: mordheim\nsides: [{roster: band.yml}, {name: Foes, fighters: [%s]}]\n",
                     enemy));
    Ran ran = RUN("check", "fight.yaml");
    cr_expect_eq(ran.status, FRAY_DONE, "%s", ran.messages);
    const char *all = arena_format(test_arena(), "%s%s", ran.output, ran.messages);
    return text_trimmed(test_arena(), all, strlen(all));
}

Test(roster_magic, is_read_however_it_is_written)
{
    static const char *const CASES[][2] = {
        {"Wizard (Zzap!)", "spells zzap!"},
        {"Priest  dcc24  ^4 (Armour of Righteousness)", "spells armour of righteousness"},
        {"Wizard (Fires of U'Zhul, Silver Arrows of Arha)",
         "spells fires of u'zhul, silver arrows of arha"},
        {"Wizard (Stench of Nurgle [-1])", "spells stench of nurgle (7)"},
        {"Spell of Doom (8+)", "spells spell of doom (8)"},
        {"1 The Hammer Of Sigmar", "spells hammer of sigmar"},
        {"Necromancy: Life Stealer - Difficulty 10", "spells lifestealer"},
        {"Wizard (Nurgle's Rot)", "spells ritual of nurgle's rot"},
        {"Wizard (Warpfyre)", "spells warpfire"},
        {"Wizard, Clubba", "spells clubba"},
        {"Leg Wound", "leg wound (in his profile already)"},
        {"Madness (Frenzy)", "skills frenzy"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *check = checked(CASES[i][0], "{name: Orc}");
        expect_contains(check, CASES[i][1]);
        cr_expect_null(strstr(check, "not modelled"), "%s", check);
    }
}

Test(roster_magic, what_cannot_be_known_is_named)
{
    expect_contains(checked("Wizard ()", "{name: Orc}"), "Ann lists no spell or prayer");
    expect_contains(checked("Prayers of Sigmar", "{name: Orc}"), "Ann lists no spell or prayer");
    expect_contains(checked("Wizard (Zzap!, Moonbeam)", "{name: Orc}"), "not modelled Moonbeam");
    expect_contains(checked("Bitter Enmity", "{name: Orc}"), "not modelled Bitter Enmity");
    expect_contains(checked("Hatred (Elves)", "{name: Orc}"), "no enemy here has that name");
}

static bool hates(const char *rule, const char *enemy)
{
    Fixture *fight =
        fixture_new(arena_format(test_arena(),
                                 "game: mordheim\nsides:\n- {charges: true, fighters: [{name: Ann, "
                                 "skills: [\"%s\"]}]}\n- {name: Black Spiders, fighters: [{%s}]}\n",
                                 rule, enemy));
    Occasion on = {0, 1, .so = CIRCUMSTANCE(IN_MELEE)};
    return rows_reroll(&fight->cx, (Query){0, TO_HIT, &on}, false) != NULL;
}

Test(named_hatred, holds_against_those_who_answer_to_the_name)
{
    cr_expect(hates("Hatred (Orcs and Goblins)", "name: X, tags: [goblin]"));
    cr_expect(hates("Hates Elves", "name: X, tags: [elf]"));
    cr_expect(hates("Bitter Enmity: Hans", "name: Hans Gruber"));
    cr_expect(hates("Hatred of the Black Spiders warband", "name: X"));
    cr_expect(hates("Hatred - Witch Hunters", "name: X, type: Witch Hunter Captain"));
    cr_expect_not(hates("Hatred (Orcs)", "name: Sorcerer"));
    cr_expect_not(hates("Hatred (Dark Elves)", "name: X, tags: [elf]"));
}

Test(doses, a_vial_goes_on_the_weapon_that_names_it_and_a_drug_into_the_living)
{
    Fixture *fight = battle("",
                            "{name: Ann, weapons: [sword, dagger (dark venom)]}, {name: Bones, "
                            "skills: [undead, mandrake root]}",
                            "{name: Orc}");
    cr_expect_null(mh_warrior(&fight->cx, 0)->main_weapon->coating);
    cr_expect_not_null(mh_warrior(&fight->cx, 0)->off_hand->coating);
    cr_expect_eq(mh_stat(&fight->cx, 1, STAT_T), 3);
}

Test(magic_summon, one_who_joins_a_battle_brings_no_rats_and_is_told_so)
{
    put_file("s.yaml",
             "game: mordheim\ntable: physical\nsides:\n"
             "- {name: Rats, fighters: [{name: Rat}]}\n- {name: Men, fighters: [{name: Man}]}\n");
    RUN_OK("new", "s.yaml", "f");
    RUN_OK("do", "f", "gm add {name: Seer, spells: [children of the horned rat]} to Rats");
    expect_contains(json_of(node_get(RUN_OK("show", "f", "--json").json, "not_modelled")),
                    "has begun without them");
}

Test(magic_lure, he_stays_in_melee_with_a_third_warband)
{
    put_file("s.yaml",
             "game: mordheim\ntable: physical\nsides:\n"
             "- {name: Cult, fighters: [{name: Mage, spells: [lure of chaos]}]}\n"
             "- {name: Men, fighters: [{name: Man}]}\n- {name: Orcs, fighters: [{name: Orc}]}\n");
    RUN_OK("new", "s.yaml", "f");
    RUN_OK("do", "f", "gm engage Man Orc; next");
    const char *told = RUN_OK("do", "f", "Mage: cast lure at Man", "--dice", "6,6,6,1").output;
    expect_contains(told, "Man is under the effect");
    cr_expect(strstr(told, "leaves the melee") == NULL, "%s", told);
}
