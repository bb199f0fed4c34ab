/* shoot.allowed, shoot.hit, each missile weapon and skill, and magic.cast, with scripted dice. */
#include "table/battles.h"

#define FENCE "{kind: wall, at: [0, 10], size: [8, 0.5], height: 0.8}"
#define ORC "{name: Orc, at: [5, 11]}"

/* Ann stands `range` inches from the Orc, on open ground or with him behind a fence. */
static Fixture *at_range(const char *terrain, const char *ann, double range)
{
    return battle(terrain, arena_format(test_arena(), "{name: Ann, at: [5, 1], %s}", ann),
                  arena_format(test_arena(), "{name: Orc, at: [5, %.2f]}", 2 + range));
}

static int needed_by(Fixture *fixture, const char *command, const char *misses)
{
    shoot(fixture, command, misses);
    return node_int(last_event(fixture, "shot"), "needed");
}

static int needed(Fixture *fixture)
{
    return needed_by(fixture, "Ann: shoot Orc", "hit=1");
}

static Fixture *having_moved(Fixture *fixture)
{
    model_of(fixture, "Ann")->moved = MOVED_WALKED;
    return fixture;
}

Test(shoot_hit, seven_less_bs_and_each_modifier)
{
    cr_expect_eq(needed(at_range("", "weapons: [bow]", 12)), 4);
    cr_expect_eq(needed(at_range("", "weapons: [bow], profile: BS5", 12)), 2);
    cr_expect_eq(needed(at_range("", "weapons: [bow]", 12.01)), 5);
    cr_expect_eq(needed(at_range(FENCE, "weapons: [bow]", 9)), 5);
    cr_expect_eq(needed(having_moved(at_range(FENCE, "weapons: [bow]", 9))), 6);
    cr_expect_eq(needed(battle("", "{name: Ann, at: [5, 1], weapons: [bow]}",
                               "{name: Orc, at: [5, 9], skills: [large target]}")),
                 3);
}

Test(shoot_hit, a_seven_misses_with_no_die)
{
    Fixture *fixture = having_moved(at_range(FENCE, "weapons: [short bow]", 9));
    shoot(fixture, "Ann: shoot Orc", "");
    cr_expect_eq(count_events(fixture, "hopeless shot"), 1);
}

Test(shoot_hit, then_wound_save_and_injury)
{
    Fixture *fixture = battle("", "{name: Ann, at: [5, 1], weapons: [bow]}",
                              "{name: Orc, at: [5, 9], armour: [light armour, shield]}");
    shoot(fixture, "Ann: shoot Orc", "hit=4 wound=4 save=4 injury=3");
    expect_status(fixture, "Orc", "stunned");
    expect_no_shot(fixture, "Ann: shoot Orc", "already shot");
}

Test(shoot_hit, a_downed_target_is_rolled_for_and_only_takes_injury_dice)
{
    Fixture *fixture = battle("", "{name: Ann, at: [5, 1], weapons: [bow]}",
                              "{name: Orc, at: [5, 9], status: stunned}");
    shoot(fixture, "Ann: shoot Orc", "hit=4 wound=4 injury=1");
    expect_status(fixture, "Orc", "stunned");
}

Test(shoot_hit, dodge_discards_a_hit_and_lotus_wounds_on_a_six)
{
    Fixture *fixture = battle("", "{name: Ann, at: [5, 1], weapons: [bow, black lotus]}",
                              "{name: Orc, at: [5, 9], skills: [dodge]}");
    shoot(fixture, "Ann: shoot Orc", "hit=6 dodge=5");
    next_turn_of(fixture, "Ann");
    shoot(fixture, "Ann: shoot Orc", "hit=6 dodge=4 wound=1 injury=1");
    expect_status(fixture, "Orc", "knocked down");
}

Test(shoot_hit, one_shot_down_at_an_edge_may_fall)
{
    Fixture *fixture =
        battle(TOWER, "{name: Ann, at: [12, 1], weapons: [bow]}", "{name: Orc, at: [12, 10.2]}");
    shoot(fixture, "Ann: shoot Orc", "hit=5 wound=4 injury=1 edge=4 fall=1 wound=1");
    cr_expect_eq(model_of(fixture, "Orc")->at.z, 0);
}

Test(missiles, ranges_strengths_and_saves)
{
    static const struct {
        const char *name;
        double range;
        int to_wound, save;
    } WEAPONS[] = {{"short bow", 16, 4, 4},
                   {"bow", 24, 4, 4},
                   {"long bow", 30, 4, 4},
                   {"elf bow", 36, 4, 5},
                   {"crossbow", 30, 3, 5},
                   {"repeater crossbow", 24, 4, 4},
                   {"sling", 18, 4, 4},
                   {"throwing knives", 6, 4, 4},
                   {"crossbow pistol", 10, 3, 5},
                   {"pistol", 6, 3, 6},
                   {"duelling pistol", 10, 3, 6},
                   {"handgun", 24, 3, 6},
                   {"hochland long rifle", 48, 3, 6}};
    for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
        Fixture *fixture = fixture_new(
            arena_format(test_arena(),
                         "{game: mordheim, distance: %g, sides: [{name: Reds, charges: true, "
                         "fighters: [{name: Ann, weapons: [%s]}]},"
                         "{name: Blues, fighters: [{name: Orc, armour: [gromril armour]}]}]}",
                         WEAPONS[i].range, WEAPONS[i].name));
        model_of(fixture, "Orc")->at.y++;
        expect_no_shot(fixture, "Ann: shoot Orc", "the range is");
        model_of(fixture, "Orc")->at.y--;
        shoot(fixture, "Ann: shoot Orc once", "hit=5 wound=5 save=6");
        cr_expect_eq(node_int(last_event(fixture, "wound"), "needed"), WEAPONS[i].to_wound, "%s",
                     WEAPONS[i].name);
        cr_expect_eq(node_int(last_event(fixture, "save"), "needed"), WEAPONS[i].save, "%s",
                     WEAPONS[i].name);
    }
}

Test(missiles, move_or_fire_unless_nimble)
{
    expect_no_shot(having_moved(at_range("", "weapons: [crossbow]", 9)), "Ann: shoot Orc",
                   "move or fire");
    expect_no_shot(having_moved(at_range("", "weapons: [handgun]", 9)), "Ann: shoot Orc",
                   "move or fire");
    cr_expect_eq(needed(having_moved(at_range("", "weapons: [crossbow], skills: [nimble]", 9))), 5);
}

Test(missiles, two_shots)
{
    cr_expect_eq(
        needed_by(at_range("", "weapons: [repeater crossbow]", 9), "Ann: shoot Orc", "1 1"), 5);
    cr_expect_eq(
        needed_by(at_range("", "weapons: [repeater crossbow]", 9), "Ann: shoot Orc once", "1"), 4);
    cr_expect_eq(needed_by(at_range("", "weapons: [sling]", 9), "Ann: shoot Orc", "1 1"), 5);
    expect_no_shot(at_range("", "weapons: [sling]", 9.01), "Ann: shoot Orc twice", "half range");
    expect_no_shot(having_moved(at_range("", "weapons: [sling]", 5)), "Ann: shoot Orc twice",
                   "after moving");
    Fixture *quick = at_range("", "weapons: [bow], skills: [quick shot]", 9);
    shoot(quick, "Ann: shoot Orc", "hit=4 hit=4 wound=4 injury=3 wound=4 injury=1");
    expect_status(quick, "Orc", "stunned");
}

Test(missiles, knives_duelling_pistols_and_skills)
{
    cr_expect_eq(needed(having_moved(at_range("", "weapons: [throwing knives]", 6))), 4);
    cr_expect_eq(needed(at_range("", "weapons: [duelling pistol]", 5)), 3);
    cr_expect_eq(needed(at_range(FENCE, "weapons: [bow], skills: [trick shooter]", 9)), 4);
    cr_expect_eq(needed(at_range("", "weapons: [bow], skills: [eagle eyes]", 15)), 4);
    cr_expect_eq(needed(at_range("", "weapons: [bow], skills: [eagle eyes]", 30)), 5);
    Fixture *strong = at_range("", "weapons: [throwing knives], profile: S5", 6);
    shoot(strong, "Ann: shoot Orc", "hit=4 wound=2 injury=1");
}

static bool fires_next_turn(const char *ann)
{
    Fixture *fixture = at_range("", ann, 5);
    shoot(fixture, "Ann: shoot Orc", "1");
    next_turn_of(fixture, "Ann");
    bool fires = !*why_no_shot(fixture, "Ann: shoot Orc");
    next_turn_of(fixture, "Ann");
    expect_shot(fixture, "Ann: shoot Orc");
    return fires;
}

Test(missiles, black_powder_fires_every_other_turn)
{
    cr_expect_not(fires_next_turn("weapons: [pistol]"));
    cr_expect_not(fires_next_turn("weapons: [handgun]"));
    cr_expect_not(fires_next_turn("weapons: [pistol], skills: [hunter]"));
    cr_expect(fires_next_turn("weapons: [pistol, pistol]"));
    cr_expect(fires_next_turn("weapons: [handgun], skills: [hunter]"));
    cr_expect(fires_next_turn("weapons: [handgun, bow]"), "with his other weapon");
}

Test(missiles, a_blunderbuss_hits_all_on_its_line_once)
{
    Fixture *fixture = battle(
        "", "{name: Ann, at: [5, 1], weapons: [blunderbuss]}, {name: Bob, at: [5.5, 4]}",
        ORC
        ", {name: Far, at: [5, 18]}, {name: Beyond, at: [5, 19.1]}, {name: Aside, at: [6.1, 8]}");
    shoot(fixture, "Ann: shoot Orc", "wound=4 injury=1 wound=3 wound=4 injury=5");
    expect_status(fixture, "Bob", "knocked down");
    expect_status(fixture, "Far", "out");
    next_turn_of(fixture, "Ann");
    expect_no_shot(fixture, "Ann: shoot Orc", "once a battle");
}

Test(missiles, a_crossbow_pistol_shoots_before_the_first_blows)
{
    Fixture *fixture = at_range("", "weapons: [crossbow pistol]", 4);
    play_commands(fixture, "Ann: charge Orc", "hit=6 wound=3 injury=5");
    cr_expect_eq(node_int(last_event(fixture, "shot"), "needed"), 6);
    expect_status(fixture, "Orc", "out");
}

Test(shoot_allowed, not_in_melee_into_melee_or_after_running)
{
    Fixture *fixture = battle(
        "", "{name: Ann, at: [5, 1], weapons: [bow]}, {name: Bob, at: [5, 10], weapons: [bow]}",
        ORC ", {name: Far, at: [20, 1]}");
    expect_no_shot(fixture, "Bob: shoot Far", "shoot.allowed: Bob is in melee");
    expect_no_shot(fixture, "Ann: shoot Orc", "shoot.allowed: Orc is in melee");
    expect_no_shot(fixture, "Ann: shoot Bob", "own side");
    expect_shot(fixture, "Ann: shoot Far");
    static const Moved BARRING[] = {MOVED_RAN, MOVED_FELL_SHORT, MOVED_SAFE_CLIMB,
                                    MOVED_RECKLESS_CLIMB, MOVED_RALLIED};
    for (int i = 0; i < COUNT_OF(BARRING); i++) {
        model_of(fixture, "Ann")->moved = (uint8_t)BARRING[i];
        cr_expect_str_not_empty(why_no_shot(fixture, "Ann: shoot Far"), "%s",
                                MH_MOVED_NAMES[BARRING[i]]);
    }
}

static const char *why_not_the_farther(const char *terrain, const char *ann, const char *near)
{
    Fixture *fixture = battle(
        terrain, arena_format(test_arena(), "{name: Ann, at: [5, 1], %s}", ann),
        arena_format(test_arena(), "{name: Orc, at: [5, 11], %s}, {name: Far, at: [17, 1]}", near));
    return why_no_shot(fixture, "Ann: shoot Far");
}

Test(shoot_allowed, the_nearest_enemy_and_its_exceptions)
{
    const char *bow = "weapons: [bow]";
    cr_expect(strstr(why_not_the_farther("", bow, "wounds: 1"), "Orc is nearer"));
    cr_expect_str_empty(why_not_the_farther("", bow, "status: knocked down"));
    cr_expect_str_empty(why_not_the_farther(FENCE, bow, "wounds: 1"));
    cr_expect_str_empty(why_not_the_farther("", "weapons: [hochland long rifle]", "wounds: 1"));
    cr_expect_str_not_empty(
        why_not_the_farther("{at: [4.5, 0.5], size: [1, 1], height: 2}", bow, "wounds: 1"));
    cr_expect_str_empty(
        why_not_the_farther("{at: [4.5, 0.5], size: [1, 1], height: 2.1}", bow, "wounds: 1"));
}

Test(shoot_allowed, players_overrule_sight_on_the_record)
{
    Fixture *fixture =
        battle(TOWER, "{name: Ann, at: [12, 8], weapons: [bow]}", "{name: Orc, at: [12, 16]}");
    expect_no_shot(fixture, "Ann: shoot Orc", "cannot see");
    expect_no_shot(fixture, "Ann: shoot Orc long", "Fray measures");
    expect_no_shot(fixture, "Ann: shoot Orc covre", "cover");
    cr_expect_eq(needed_by(fixture, "Ann: shoot Orc cover", "1"), 5);
    expect_contains(story_text(fixture), "ruled by the players");
}

Test(shoot_allowed, on_a_physical_table_the_player_gives_the_facts)
{
    const char *ann = "{name: Ann, profile: BS4, weapons: [bow, blunderbuss]}";
    const char *orcs = "{name: Orc, count: 2}";
    cr_expect_eq(needed_by(battle(NULL, ann, orcs), "Ann: shoot Orc 2 with bow", "1"), 3);
    cr_expect_eq(
        needed_by(battle(NULL, ann, orcs), "Ann: shoot Orc 2 long cover moved with bow", "1"), 6);
    Fixture *fixture = battle(NULL, ann, orcs);
    shoot(fixture, "Ann: shoot Orc 2, Orc 1", "wound=4 injury=5 wound=1");
    expect_status(fixture, "Orc 1", "out");
}

Test(magic_cast, two_dice_must_reach_the_difficulty)
{
    Fixture *fixture = at_range("", "spells: [fireball, blessing], weapons: [bow]", 18);
    shoot(fixture, "Ann: cast fireball at Orc", "cast=3 cast=3");
    expect_no_shot(fixture, "Ann: shoot Orc", "already");
    next_turn_of(fixture, "Ann");
    shoot(fixture, "Ann: cast blessing", "cast=2 cast=3");
    expect_contains(story_text(fixture), "for the players to apply");
    next_turn_of(fixture, "Ann");
    expect_no_shot(fixture, "Ann: cast fireball", "needs a target");
    shoot(fixture, "Ann: cast fireball at Orc", "cast=3 cast=4 hits=2 wound=2 wound=3 injury=4");
    expect_status(fixture, "Orc", "stunned");
    expect_contains(story_text(fixture), "Ann casts fireball at Orc");
    expect_no_shot(at_range("", "spells: [fireball]", 18.01), "Ann: cast fireball at Orc",
                   "magic.cast");
}

Test(shoot_allowed, only_in_his_turn_with_a_weapon_or_spell_that_he_has)
{
    Fixture *fixture =
        battle("", "{name: Ann, at: [5, 1], weapons: [bow]}, {name: Bob, at: [9, 1]}",
               "{name: Orc, at: [5, 9], weapons: [bow], spells: [blessing]}");
    expect_no_shot(fixture, "Bob: shoot Orc", "shoot.allowed: Bob has no missile weapon");
    expect_no_shot(fixture, "Ann: cast blessing", "magic.cast: Ann knows no spell");
    expect_no_shot(fixture, "Orc: shoot Ann", "turn.sequence");
    expect_no_shot(fixture, "Orc: cast blessing", "turn.sequence");
    expect_no_shot(fixture, "Ann: shoot Orc cover clear", "not both");
    expect_no_shot(fixture, "Ann: shoot Orc once twice", "not both");
}

Test(magic_cast, not_out_of_sight_unless_the_players_say)
{
    Fixture *fixture =
        battle(TOWER, "{name: Ann, at: [12, 8], spells: [fireball]}", "{name: Orc, at: [12, 16]}");
    expect_no_shot(fixture, "Ann: cast fireball at Orc", "magic.cast: Ann cannot see");
    expect_shot(fixture, "Ann: cast fireball at Orc clear");
}

Test(shoot_hit, standing_up_is_no_move)
{
    cr_expect_eq(needed(at_range("", "weapons: [bow], status: stood up", 10)), 4);
    cr_expect_eq(needed(at_range("", "weapons: [crossbow], status: stood up", 10)), 4);
}

Test(shoot_allowed, he_passes_over_only_those_who_are_harder_to_hit)
{
    Fixture *fixture = battle(FENCE, "{name: Ann, at: [5, 5], weapons: [long bow]}",
                              ORC ", {name: Rat, at: [13, 5]}, {name: Gob, at: [16, 3]}");
    expect_shot(fixture, "Ann: shoot Rat");
    expect_no_shot(fixture, "Ann: shoot Gob", "Rat is nearer");
}

static Fixture *aiming_at(const char *ann, const char *skill)
{
    return brawl(
        "table: physical\ndefine: {skills: {broad: {rules: [{roll: enemy hit, add: +1}]}}}",
        arena_format(test_arena(),
                     SIDE("Reds", "{name: Ann, weapons: [bow], profile: %s}")
                         SIDE("Blues", "{name: Orc, skills: [%s]}"),
                     ann, skill));
}

Test(shoot_hit, a_large_target_offsets_a_penalty_at_any_skill)
{
    cr_expect_eq(needed_by(aiming_at("BS6", "large target"), "Ann: shoot Orc long", "1 wound=1"),
                 1);
    cr_expect_eq(needed_by(aiming_at("BS5", "large target"), "Ann: shoot Orc", "1 wound=1"), 1);
    cr_expect_eq(needed(aiming_at("BS5", "broad")), 2);
}

Test(shoot_hit, with_bs_0_he_misses_even_a_large_target)
{
    Fixture *fixture = aiming_at("BS0", "large target");
    shoot(fixture, "Ann: shoot Orc", "");
    expect_status(fixture, "Orc", "standing");
}

Test(shoot_hit, one_who_fails_the_books_climb_has_not_moved)
{
    Fixture *fixture =
        new_turn(battle_by("book", NULL, "{name: Ann, weapons: [crossbow]}", "{name: Orc}"));
    move(fixture, "Ann: climb 3", "climb=6");
    cr_expect_eq(needed(fixture), 4);
}
