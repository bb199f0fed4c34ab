#include "wfrp/above.h"
#include "wfrp/ground/ground.h"
#include "wfrp/load/load.h"
#include "wfrp/rolls/rolls.h"
#include "wfrp/views/views.h"

#define STAT(id, name, flags, low, high) \
    [STAT_WS + (id)] = {name, A_STAT, flags, .least = (low), .most = (high)}
#define PERCENTAGE(id, name, article)                                                      \
    STAT(id, name, HAS_ENEMY, 0, MAX_PERCENTAGE),                                          \
        [TEST_WS + (id)] = {name " test", A_ROLL, OPPOSED, "in " article " " name " test", \
                            TEST_ANY}

enum { OPPOSED = A_TEST | HAS_ENEMY, HARMS = TAKES_ADD | TAKES_INFLICT | HAS_ENEMY };

static const Subject SUBJECT_TABLE[SUBJECTS] = {
    PERCENTAGE(WS, "WS", "a"),
    PERCENTAGE(BS, "BS", "a"),
    PERCENTAGE(S, "S", "an"),
    PERCENTAGE(T, "T", "a"),
    PERCENTAGE(AG, "Ag", "an"),
    PERCENTAGE(INT, "Int", "an"),
    PERCENTAGE(WP, "WP", "a"),
    PERCENTAGE(FEL, "Fel", "a"),
    STAT(ATTACKS, "A", 0, 1, MAX_ATTACKS),
    STAT(WOUNDS, "W", IS_FIXED, 1, UINT8_MAX),
    STAT(SB, "SB", HAS_ENEMY, 0, MAX_BONUS),
    STAT(TB, "TB", HAS_ENEMY, 0, MAX_BONUS),
    STAT(MOVEMENT, "M", NEEDS_GROUND, 0, MAX_MOVEMENT),
    STAT(MAG, "Mag", 0, 0, MAX_MAG),
    STAT(INSANITY, "IP", IS_FIXED, 0, UINT8_MAX),
    STAT(FATE, "FP", IS_FIXED, 0, MAX_POINTS),
    [STAT_ARMOUR] = {"armour", A_STAT, HAS_ENEMY, "armour on every location", .most = MAX_ARMOUR},
    [STAT_PIERCING] = {"piercing", A_STAT, HAS_ENEMY, "to the armour points that he ignores",
                       .most = 100},
    [STAT_RELOAD] = {"reload", A_STAT, 0, "to the half actions of a reload", .most = 100},
    [STAT_FLYING] = {"flying movement", A_STAT, NEEDS_GROUND, "to his flying Movement",
                     .most = MAX_MOVEMENT},
    [STAT_LEAP] = {"leap", A_STAT, NEEDS_GROUND, "to the yards of a leap", .most = 100},
    [STAT_NIGHT_SIGHT] = {"night sight", A_STAT, NEEDS_GROUND,
                          "to the yards that he sees by starlight", .most = FURTHEST},
    [STAT_CASTING_PENALTY] = {"casting penalty", A_STAT, 0,
                              "to what his armour takes off a casting roll", .most = 100},

    [STAT_RETREAT] = {"retreat", A_STAT, NEEDS_GROUND, "to M when he moves or runs `away`",
                      .most = MAX_MOVEMENT},
    [STAT_FORTUNE] = {"fortune", A_STAT, IS_FIXED, "to each day's Fortune", .most = MAX_POINTS},
    [TO_HIT] = {"hit", A_ROLL, OPPOSED | TAKES_INFLICT, "to hit", ALL_TESTS},
    [TO_DAMAGE] = {"damage", A_ROLL, HARMS, "for damage"},
    [TO_CRITICAL] = {"critical", A_ROLL, HARMS, "for the value of a critical hit"},
    [TO_DEFEND] = {"defence", A_ROLL, OPPOSED, "to parry or dodge", ALL_TESTS},
    [TO_PARRY] = {"parry", A_ROLL, OPPOSED, "to parry", TO_DEFEND},
    [TO_DODGE] = {"dodge", A_ROLL, OPPOSED, "to dodge", TO_DEFEND},
    [TO_CAST] = {"cast", A_ROLL, OPPOSED, "to cast"},
    [TO_GO_FIRST] = {"initiative", A_ROLL, TAKES_ADD, "for initiative"},
    [ALL_TESTS] = {"all tests", A_ROLL, OPPOSED, "to hit, parry or dodge, or in any other test"},
    [TEST_ANY] = {"test", A_ROLL, OPPOSED, "in a test other than to hit, parry or dodge",
                  ALL_TESTS},
    [TEST_FEAR] = {"fear", A_ROLL, OPPOSED, "against fear", TEST_WS + WP},
    [TEST_CHANNEL] = {"channel", A_ROLL, OPPOSED, "to channel", TEST_WS + WP},
    [TEST_STUN] = {"stun", A_ROLL, OPPOSED, "to stun", TEST_WS + S},
    [TEST_TERROR] = {"terror", A_ROLL, OPPOSED, "against terror", TEST_WS + WP},
    [TEST_NERVE] = {"nerve", A_ROLL, OPPOSED, "against an unsettling enemy", TEST_WS + WP},
    [TEST_HEAL] = {"heal", A_ROLL, A_TEST, "to heal", TEST_WS + INT},

    [TEST_MAGIC] = {"resist magic", A_ROLL, OPPOSED, "to resist a spell with WP", TEST_WS + WP},
    [TEST_ESCAPE] = {"escape", A_ROLL, A_TEST, "to wriggle out of a snare", TEST_WS + AG},
    [HAS_IMPACT] = {"impact", A_TRAIT, HAS_ENEMY, "takes the higher of two dice for damage"},
    [IS_UNRELIABLE] = {"unreliable", A_TRAIT, 0, "a shot jams on 96 to 99, and bursts on 100"},
    [EITHER_HAND] = {"either hand", A_TRAIT, 0, "no off-hand penalty"},
    [STRIKES_TO_STUN] = {"strike to stun", A_TRAIT, HAS_ENEMY,
                         "may attack `to stun` in place of damage"},
    [MAY_DISARM] = {"disarm", A_TRAIT, HAS_ENEMY, "may attack `to disarm` in place of damage"},
    [LIGHTNING_PARRY] = {"lightning parry", A_TRAIT, 0,
                         "may trade one attack of a swift attack for a parry"},
    [QUICK_DRAW] = {"quick draw", A_TRAIT, 0, "one free ready a round"},
    [QUICK_JUMP] = {"quick jump", A_TRAIT, NEEDS_GROUND, "a jump is a half action"},
    [CAN_HOVER] = {"hover", A_TRAIT, NEEDS_GROUND, "skims over the ground"},
    [CAN_FLY] = {"fly", A_TRAIT, NEEDS_GROUND, "flies over the ground, and may go aloft"},
    [MAY_FRENZY] = {"frenzy", A_TRAIT, 0,
                    "after a round's work, +10 S and WP, -10 WS and Int, and he must attack"},
    [IS_FRIGHTENING] = {"frightening", A_TRAIT, 0,
                        "enemies lose their turns until they pass a WP test"},
    [IS_TERRIFYING] = {"terrifying", A_TRAIT, 0,
                       "enemies gain an Insanity Point and run until they pass a WP test"},
    [IS_UNSETTLING] = {"unsettling", A_TRAIT, 0,
                       "enemies are -10 WS and BS until they pass a WP test"},
    [STANDS_HIS_GROUND] = {"terror as fear", A_TRAIT, 0, "terror does no more to him than fear"},
    [CANNOT_BE_STUNNED] = {"never stunned", A_TRAIT, 0, "no blow stuns him"},
    [IS_SURGEON] = {"surgery", A_TRAIT, 0,
                    "heals 2 Wounds of the heavily wounded, and gives +20 to keep a limb"},

    [HAS_DARK_MAGIC] = {"dark magic", A_TRAIT, 0,
                        "may cast `with dark magic`: one more die, and the lowest is dropped"},
    [IS_UNTAUGHT] = {"untaught", A_TRAIT, 0,
                     "casts with one more die, which counts only for the Curse"},
    [IS_SILENCED] = {"silenced", A_TRAIT, 0, "cannot cast"},
    [LIES_HELPLESS] = {"lies helpless", A_TRAIT, 0,
                       "while stunned, he is hit without a roll for an extra d10"},
    [HAS_SIXTH_SENSE] = {"sixth sense", A_TRAIT, 0, "a WP test spares him from being surprised"},
    [REGENERATES] = {"regenerates", A_TRAIT, 0, "regains 1d10 Wounds as each of his turns opens"},
    [HAS_SCALES] = {"scales", A_TRAIT, IS_FIXED,
                    "the number in its brackets adds to the armour that he wears"},
    [IS_STURDY] = {"sturdy", A_TRAIT, IS_FIXED | NEEDS_GROUND, "armour does not slow him"},
    [TWO_HANDS] = {"two hands", A_TRAIT, IS_FIXED, "takes both hands"},
    [FOR_A_RIDER] = {"mounted", A_TRAIT, IS_FIXED, "on foot, it is an improvised weapon"},
    [IS_NATURAL] = {"natural", A_TRAIT, IS_FIXED, "part of his body"},
    [IS_UNARMED] = {"unarmed", A_TRAIT, IS_FIXED, "armour counts double"},
    [IS_SHIELD] = {"shield", A_TRAIT, IS_FIXED, "strapped to the arm"},
    [FOR_THE_OFF_HAND] = {"off hand", A_TRAIT, IS_FIXED, "held in the off hand"},
    [IS_PISTOL] = {"pistol", A_TRAIT, IS_FIXED, "may be fired in melee"},
    [OR_AS_SPEAR] = {"or as spear", A_TRAIT, IS_FIXED, "may be used `as spear`"},
    [SNARES] = {"snare", A_TRAIT, IS_FIXED, "a hit entangles one who fails an Ag test"},
    [DOES_NO_DAMAGE] = {"no damage", A_TRAIT, IS_FIXED, "does no damage"},
    [IS_SHRAPNEL] = {"shrapnel", A_TRAIT, IS_FIXED,
                     "strikes all in its line who fail an Ag test, with no roll to hit"},
    [IS_EXPERIMENTAL] = {"experimental", A_TRAIT, IS_FIXED,
                         "if it is unreliable, it bursts on 99 too, for damage 8"},
};

static const Circumstance CIRCUMSTANCE_TABLE[CIRCUMSTANCES] = {
    [IN_MELEE] = {"melee", OF_THE_ATTACK, "in melee"},
    [IN_SHOOTING] = {"shooting", OF_THE_ATTACK, "in shooting"},
    [BY_SPELL] = {"spell", OF_THE_ATTACK, "for a spell"},
    [WITH_OFF_HAND] = {"off hand", OF_HIS_ATTACK, "for his off-hand attack"},
    [AFTER_AIMING] = {"aimed", OF_HIS_ATTACK, "after he has aimed"},
    [USED_AS_SPEAR] = {"as spear", OF_THE_ATTACK, "when used as a spear"},
    [AT_LONG_RANGE] = {"long range", OF_THE_ATTACK, "at long range", true},
    [IN_A_GRAPPLE] = {"grappling", OF_THE_ATTACK, "in grappling"},
    [WHEN_CHARGING] = {"charging", OF_THE_FIGHTER, "in the round that he charges"},
    [WHEN_CHARGED] = {"charged", OF_THE_FIGHTER, "in the round that he is charged"},
    [IN_FIRST_ROUND] = {"first round", OF_THE_FIGHTER, "in his first round of a melee"},
    [WHEN_TIRED] = {"tired", OF_THE_FIGHTER, "after his first round of a melee"},
    [WHEN_ENGAGED] = {"engaged", OF_THE_FIGHTER, "while he is next to an enemy"},
    [WHEN_MOUNTED] = {"mounted", OF_THE_FIGHTER, "while he is mounted"},
    [WHEN_OFF_GUARD] = {"off guard", OF_THE_FIGHTER, "while he is surprised or unaware"},
    [WHEN_ALOFT] = {"aloft", OF_THE_FIGHTER, "while he is aloft", true},
    [IN_COVER] = {"in cover", OF_THE_FIGHTER, "while he is in cover", true},
    [IN_THE_DARK] = {"in the dark", OF_THE_FIGHTER, "while he is in the dark", true},
    [WHEN_UNARMOURED] = {"unarmoured", OF_THE_FIGHTER, "while he has no armour"},
    [WITH_MAG_2] = {"Mag 2", OF_THE_FIGHTER, "with a Mag of 2 or more"},
    [WITH_MAG_2 + 1] = {"Mag 3", OF_THE_FIGHTER, "with a Mag of 3 or more"},
    [WITH_MAG_2 + 2] = {"Mag 4", OF_THE_FIGHTER, "with a Mag of 4 or more"},
    [WITH_MAG_2 + 3] = {"Mag 5", OF_THE_FIGHTER, "with a Mag of 5 or more"},
};

static bool is_engaged(const Context *cx, int who)
{
    return in_play(fighter(cx, who)) && wfrp_is_engaged(cx, who);
}

/* With no map, one whose side charges is on his way until his first turn comes. */
static bool is_so(const Context *cx, int who, int circumstance)
{
    const FighterState *him = fighter(cx, who);
    switch (circumstance) {
    case WHEN_CHARGING:
        return onsets(cx)[who].charges || (him->charging && fight_of(cx)->actor != who + 1);
    case WHEN_CHARGED:
        return onsets(cx)[who].is_charged;
    case IN_FIRST_ROUND:
        return !him->tired && is_engaged(cx, who);
    case WHEN_TIRED:
        return him->tired;
    case WHEN_ENGAGED:
        return is_engaged(cx, who);
    case WHEN_OFF_GUARD:
        return him->surprised || him->unaware;
    case WHEN_ALOFT:
        return has_ground(cx) && footing(cx, who)->aloft;
    case IN_COVER:
        return in_play(him) && wfrp_cover_of(cx, who) != NO_COVER;
    case IN_THE_DARK:
        return in_play(him) && wfrp_is_in_the_dark(cx, who);
    case WHEN_UNARMOURED:
        return warrior_of(cx, who)->locations_alike && warrior_of(cx, who)->armour[HEAD] == 0;
    case WHEN_MOUNTED:
        return him->mount != 0;
    default:
        /* As printed, so that a row on Mag cannot depend on itself. */
        return printed(cx, who, MAG) >= 2 + circumstance - WITH_MAG_2;
    }
}

/* An empty main hand holds his fists or his claws. */
static void held(const Context *cx, int who, const Definition *hands[MAX_HELD])
{
    const Warrior *warrior = warrior_of(cx, who);
    int main = cx->state ? usable(cx, who, MAIN_HAND) : warrior->start.hand[MAIN_HAND];
    int off = cx->state ? usable(cx, who, OFF_HAND) : warrior->start.hand[OFF_HAND];
    hands[0] = warrior->items[main].definition;
    hands[1] = off ? warrior->items[off].definition : NULL;
}

static bool are_engaged(const Context *cx, int who, int enemy)
{
    return in_play(fighter(cx, who)) && in_play(fighter(cx, enemy)) &&
           wfrp_adjacent(cx, who, enemy);
}

/* A mount has no square of its own while it is ridden. */
static Nearness nearness(const Context *cx, int who, int other, int yards)
{
    if (!has_ground(cx))
        return NOT_MEASURED;
    return in_play(fighter(cx, who)) && in_play(fighter(cx, other)) &&
                   yards_apart(cx, who, other) <= yards
               ? IS_NEAR
               : IS_FAR;
}

const Vocabulary WFRP_VOCABULARY = {
    .subjects = SUBJECT_TABLE,
    .subject_count = SUBJECTS,
    .circumstances = CIRCUMSTANCE_TABLE,
    .circumstance_count = CIRCUMSTANCES,
    .sections = WFRP_SECTIONS,
    .section_count = SECTIONS,
    .ward_die = D10,
    .largest_add = 100,
    .last_namesake_wins = true,
    .data = &WFRP2E_DATA,
    .find = wfrp_find_definition,
    .is_meant = wfrp_is_meant,
    .describe = wfrp_describe_definition,
    .is_so = is_so,
    .held = held,
    .are_engaged = are_engaged,
    .nearness = nearness,
    .distance_unit = " yards",
};
