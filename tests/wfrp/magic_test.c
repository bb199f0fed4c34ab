/* What spells do, the lores, and the Curse. */
#include "wfrp/fights.h"

/* Red casts a spell of these keys, with one die. */
static Fixture *fight_with_spell(const char *keys, const char *reds, const char *blues)
{
    return begun_fight(
        arena_format(test_arena(),
                     "define: {spells: {hex: {casting number: 3, time: half, %s}}}, map: mind",
                     keys),
        arena_format(test_arena(), "profile: {Mag: 1}, spells: [hex], %s", reds), blues);
}

static Fixture *hexed(const char *keys, const char *reds, const char *blues, const char *dice)
{
    Fixture *fight = fight_with_spell(keys, reds, blues);
    play_commands(fight, "cast hex at Blue", dice);
    return fight;
}

Test(wfrp, cast_resist)
{
    const char *keys = "range: 12, drains: 4, resisted by: WP";
    expect_number(field_of(hexed(keys, "", "", "9 resist=40"), "Blue", "wounds"), 10);
    expect_number(field_of(hexed(keys, "", "", "9 resist=41"), "Blue", "wounds"), 6);
    Fixture *fight = hexed(keys, "", "talents: [resistance to magic]", "9 resist=50");
    expect_number(needed_for(fight, "resist"), 50);
}

Test(wfrp_magic, a_drain_ignores_armour_and_may_feed_the_caster)
{
    Fixture *fight =
        hexed("range: 12, drains: 1d10, feeds: true", "wounds: 5", "armour: 5", "9 damage=3");
    expect_number(field_of(fight, "Blue", "wounds"), 7);
    expect_number(field_of(fight, "Red", "wounds"), 8);
    fight = hexed("range: 12, drains: 1d10", "wounds: 5", "", "9 damage=3");
    expect_number(field_of(fight, "Red", "wounds"), 5);
}

Test(wfrp_magic, a_spell_heals_no_more_than_was_lost)
{
    Fixture *fight = fight_with_spell("range: 12, heals: 1d10", "}, {wounds: 6", "");
    play_commands(fight, "cast hex at Red 2", "9 healing=7");
    expect_number(field_of(fight, "Red 2", "wounds"), 10);
}

Test(wfrp_magic, a_spell_stuns_disarms_or_knocks_down)
{
    Fixture *fight = hexed("range: 12, stuns: 1d10", "", "", "9 stunned=4");
    expect_contains(story_text(fight), "Blue is stunned for 4 rounds");
    fight = hexed("range: 12, does: [disarms, knocks down]", "", "", "9");
    expect_contains(story_text(fight), "Blue drops");
    expect_number(field_of(fight, "Blue", "prone"), true);
}

Test(wfrp_magic, some_spells_work_only_on_some_creatures)
{
    const char *keys = "range: 12, drains: 4, only: undead";
    cr_expect_eq(refusal_of(fight_with_spell(keys, "", ""), "cast hex at Blue").status,
                 FRAY_REFUSED);
    expect_number(field_of(hexed(keys, "", "talents: [undead]", "9"), "Blue", "wounds"), 6);
}

Test(wfrp_magic, a_conjured_weapon_goes_when_its_rounds_are_up)
{
    Fixture *fight = begun_fight("", "profile: {Mag: 1}, spells: [reaping scythe]", "");
    cr_expect_eq(refusal_of(fight, "ready amethyst scythe").status, FRAY_REFUSED);
    play_commands(fight, "cast reaping scythe; attack Blue", "cast=9 hit=99");
    expect_contains(story_text(fight), "attacks Blue with an amethyst scythe");
    play_commands(fight, "end", "");
    cr_expect_eq(refusal_of(fight, "attack Blue with amethyst scythe").status, FRAY_REFUSED);
}

Test(wfrp_magic, a_lore_gives_its_spells_and_no_others)
{
    Fixture *fight =
        begun_fight("distance: 10", "profile: {Mag: 2}, talents: [arcane lore (fire)]", "");
    expect_contains(choices_open(fight), "cast fire ball");
    expect_contains(choices_open(fight), "cast fiery blast");
    expect_lacks(choices_open(fight), "lightning bolt");
}

Test(wfrp_magic, any_other_spell_is_announced)
{
    Fixture *fight = begun_fight("", "profile: {Mag: 1}, spells: [Grey Lantern (7)]", "");
    play_commands(fight, "cast grey lantern", "cast=6");
    expect_contains(story_text(fight), "6 against 7");
}

/* With four dice, two alike are a minor Curse, three a major one and four a catastrophic one. */
static Fixture *cursed(const char *dice)
{
    Fixture *fight = begun_fight("", "profile: {Mag: 4}, spells: [lightning bolt]", "");
    play_commands(fight, "cast lightning bolt at Blue", dice);
    return fight;
}

Test(wfrp_magic, the_curse_is_played)
{
    expect_number(field_of(cursed("1 2 2 3 curse=70"), "Red", "wounds"), 10);
    expect_number(field_of(cursed("1 2 2 3 curse=71"), "Red", "wounds"), 9);
    expect_contains(story_text(cursed("1 2 2 3 curse=81")), "mental block");
    expect_number(field_of(cursed("2 2 2 1 curse=51 backlash=6"), "Red", "wounds"), 4);
    expect_number(field_of(cursed("1 2 2 3 curse=96 curse=60 backlash=2"), "Red", "wounds"), 8);
    Fixture *fight = cursed("2 2 2 2 curse=10");
    expect_number(field_of(fight, "Red", "wounds"), 9);
    expect_number(field_of(fight, "Blue", "wounds"), 9);
    expect_text(field_text(cursed("2 2 2 2 curse=21"), "Red", "status"), "unconscious");
    expect_text(field_text(cursed("2 2 2 2 curse=90"), "Red", "status"), "dead");
}

static int wounds_after_wild_magic(int yards)
{
    Fixture *fight = begun_fight(arena_format(test_arena(), "map: mind, distance: %d", yards),
                                 "profile: {Mag: 4}, spells: [sounds]", "");
    play_commands(fight, "cast sounds", "2 2 2 2 curse=10");
    return field_of(fight, "Blue", "wounds");
}

Test(wfrp_magic, wild_magic_reaches_forty_yards)
{
    expect_number(wounds_after_wild_magic(40), 9);
    expect_number(wounds_after_wild_magic(41), 10);
}

Test(wfrp_magic, a_lost_voice_lasts_as_many_more_rounds_as_were_rolled)
{
    Fixture *fight = begun_fight("", "profile: {Mag: 3}, spells: [magic dart]", "");
    play_commands(fight, "cast magic dart at Blue", "1 1 1 insanity=1 curse=11 backlash=1");
    play_commands(fight, "end; end", "");
    expect_contains(refusal_of(fight, "cast magic dart at Blue").message, "can cast no spell");
    play_commands(fight, "end; end; cast magic dart at Blue", "1 2 1 curse=1");
}

Test(wfrp_magic, the_worst_of_the_wrath_is_a_major_curse)
{
    Fixture *fight =
        begun_fight("", "profile: {Mag: 2}, wounds: 5, talents: [divine lore (shallya)]", "");
    play_commands(fight, "cast cure wounds", "2 2 curse=100 curse=10");
    expect_contains(story_text(fight), "red eyes until dawn");
}

Test(wfrp_magic, no_life_is_stolen_from_the_undead_or_a_daemon)
{
    static const char *const lifeless[] = {"tags: [undead]", "tags: [daemon]"};
    for (int i = 0; i < COUNT_OF(lifeless); i++) {
        Fixture *fight = begun_fight("", "profile: {Mag: 4}, spells: [steal life]", lifeless[i]);
        expect_contains(refusal_of(fight, "cast steal life at Blue").message, "can do nothing");
    }
}

Test(wfrp_magic, a_priest_meets_the_wrath_of_the_gods_instead)
{
    Fixture *fight =
        begun_fight("", "profile: {Mag: 2}, wounds: 5, talents: [divine lore (shallya)]", "");
    play_commands(fight, "cast cure wounds", "9 9 curse=46");
    expect_contains(story_text(fight), "the prayer is refused");
    expect_number(field_of(fight, "Red", "wounds"), 5);
}

Test(wfrp_magic, the_odds_say_what_of_the_curse_is_left_out)
{
    put_file("s.json", scenario_with("", "profile: {Mag: 2}, spells: [magic dart]", ""));
    expect_contains(RUN_OK("odds", "s.json", "--simulate", "10").output, "flatter casters");
    put_file("s.json", scenario_with("", "profile: {Mag: 1}, spells: [magic dart]", ""));
    expect_lacks(RUN_OK("odds", "s.json", "--simulate", "10").output, "flatter casters");
}

Test(wfrp_magic, one_who_cannot_be_stunned_is_still_knocked_down)
{
    Fixture *fight =
        hexed("range: 12, stuns: 1, does: [knocks down]", "", "talents: [undead]", "9");
    expect_number(field_of(fight, "Blue", "prone"), true);
}

Test(wfrp_magic, no_spell_makes_armour_better_than_plate)
{
    Fixture *fight = fight_with_spell("rules: [+2 armour]", "armour: 4", "");
    play_commands(fight, "cast hex", "9");
    rule(fight, "hit Red 5 on body", "5");
    expect_number(field_of(fight, "Red", "wounds"), 8);
}

Test(wfrp_magic, a_curse_that_lasts_days_is_noted_in_the_export)
{
    put_file("s.json", scenario_with("", "profile: {Mag: 4}, spells: [sounds]", ""));
    RUN_OK("new", "s.json", "f", "--seed", "1");
    RUN_OK("do", "f", "cast sounds; gm end Reds wins", "--dice", "cast=5 5 5 5,curse=55");
    expect_contains(RUN_OK("export", "f", "--side", "Reds").output, "eaten mind");
}
