#include "mordheim/above.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"
#include "mordheim/load/load.h"
#include "mordheim/melee/melee.h"
#include "mordheim/views/views.h"

#define CHARACTERISTIC(name, flags)                 \
    {                                               \
        name, A_STAT, flags, .least = 1, .most = 10 \
    }

enum { IN_AN_ATTACK = A_TEST | HAS_ENEMY, ON_A_TABLE = A_TEST | NEEDS_GROUND };

static const Subject SUBJECT_TABLE[SUBJECTS] = {
    [STAT_M] = CHARACTERISTIC("M", NEEDS_GROUND),
    [STAT_WS] = CHARACTERISTIC("WS", HAS_ENEMY),
    [STAT_BS] = CHARACTERISTIC("BS", HAS_ENEMY | NEEDS_GROUND),
    [STAT_S] = CHARACTERISTIC("S", HAS_ENEMY),
    [STAT_T] = CHARACTERISTIC("T", HAS_ENEMY),
    [STAT_W] = CHARACTERISTIC("W", IS_FIXED),
    [STAT_I] = CHARACTERISTIC("I", 0),
    [STAT_A] = CHARACTERISTIC("A", 0),
    [STAT_LD] = CHARACTERISTIC("Ld", 0),
    [STAT_STRENGTH] = {"strength", A_STAT, HAS_ENEMY, "Strength of a hit", .least = 1,
                       .most = MAX_STRENGTH},
    [STAT_WOUNDING_STRENGTH] = {"wounding strength", A_STAT, HAS_ENEMY,
                                "Strength on the roll to wound", .least = 1, .most = MAX_STRENGTH},
    [STAT_ATTACKS] = {"attacks", A_STAT, 0, "attack", .most = 30},
    [STAT_RIPOSTES] = {"ripostes", A_STAT, 0, "attack with Strike First at one who charges him",
                       .most = 5},
    [STAT_STRIKE_INITIATIVE] = {"strike initiative", A_STAT, 0, "Initiative in the order of blows",
                                .least = 1, .most = 20},
    [STAT_LOST_ATTACKS] = {"lost attacks", A_STAT, 0, "of his attacks lost, but never his last",
                           .most = 30},
    [STAT_HARDEST_WOUND] = {"hardest wound", A_STAT, HAS_ENEMY,
                            "the most that he ever needs to wound", .least = 2,
                            .most = CANNOT_WOUND},
    [STAT_CRITICAL_NUMBER] = {"critical number", A_STAT, HAS_ENEMY,
                              "lowest die to wound for a critical hit", .least = 2, .most = D6},
    [STAT_STUN_NUMBER] = {"stun number", A_STAT, HAS_ENEMY, "lowest injury total for stunned",
                          .least = 1, .most = 12},
    [STAT_OUT_NUMBER] = {"out number", A_STAT, HAS_ENEMY, "lowest injury total for out of action",
                         .least = 1, .most = 12},
    [STAT_LEADER_RANGE] = {"leader range", A_STAT, NEEDS_GROUND,
                           "inches within which friends may use his Ld", .least = 1, .most = 200},
    [STAT_WOUND_DIE] = {"wound die", A_STAT, HAS_ENEMY,
                        "faces of the die for the Wounds that a wound takes", .least = 1,
                        .most = D6},
    [STAT_RANGE] = {"range", A_STAT, NEEDS_GROUND, "inches of range", .least = 1, .most = 200},
    [STAT_SHOTS] = {"shots", A_STAT, NEEDS_GROUND, "shots in a turn", .least = 1,
                    .most = MAX_SHOTS},
    [STAT_BARRELS] = {"barrels", A_STAT, NEEDS_GROUND, "hits from one roll to hit", .least = 1,
                      .most = 2},
    [STAT_ARMOUR] = {"armour", A_STAT, HAS_ENEMY, "armour save", .least = 2, .most = NO_SAVE},
    [STAT_SPELL_SAVE] = {"spell save", A_STAT, 0,
                         "roll that makes a spell or prayer against him fail", .least = 2,
                         .most = D6},
    [STAT_SPOTTING] = {"spotting", A_STAT, NEEDS_GROUND, "inches within which he finds the hidden",
                       .most = 200},
    [STAT_PACE] = {"pace", A_STAT, NEEDS_GROUND, "the multiple of M that he runs and charges",
                   .least = 1, .most = 4},

    [TO_HIT] = {"hit", A_ROLL, IN_AN_ATTACK | TAKES_INFLICT, "to hit", ANY_ROLL},
    [TO_WOUND] = {"wound", A_ROLL, IN_AN_ATTACK | TAKES_INFLICT, "to wound", ANY_ROLL},
    [TO_CRITICAL] = {"critical", A_ROLL, TAKES_ADD | TAKES_INFLICT | HAS_ENEMY,
                     "for a critical hit"},
    [TO_INJURE] = {"injury", A_ROLL, TAKES_ADD | TAKES_INFLICT | HAS_ENEMY, "to injure"},
    [TO_PARRY] = {"parry", A_ROLL, IN_AN_ATTACK, "to parry", ANY_ROLL},
    [TO_SAVE] = {"save", A_ROLL, IN_AN_ATTACK, "to save", ANY_ROLL},
    [TO_DECLARE] = {"declare", A_ROLL, TAKES_INFLICT,
                    "that his player declares as his turn begins"},
    [TO_PARRY_AGAIN] = {"second parry", A_ROLL, TAKES_RESULT, "for a second attempt to parry"},
    [ANY_ROLL] = {"any", A_ROLL, TAKES_REROLL, "to hit, wound, parry, save or cast, or in a test"},
    [TEST_SWING] = {"swing", A_ROLL, TAKES_RESULT, "to control a ball and chain"},
    [TO_CAST] = {"cast", A_ROLL, IN_AN_ATTACK, "to cast", ANY_ROLL},
    [TEST_CHARACTERISTIC] = {"test", A_ROLL, ON_A_TABLE, "in a characteristic test", ANY_ROLL},
    [TEST_INITIATIVE] = {"initiative test", A_ROLL, ON_A_TABLE, "in an Initiative test",
                         TEST_CHARACTERISTIC},
    [TEST_CLIMB] = {"climb", A_ROLL, ON_A_TABLE, "to climb", TEST_INITIATIVE},
    [TEST_JUMP] = {"jump", A_ROLL, ON_A_TABLE, "to jump", TEST_INITIATIVE},
    [TEST_SPOT] = {"spot", A_ROLL, ON_A_TABLE, "to find an unseen enemy", TEST_INITIATIVE},
    [TEST_LEADERSHIP] = {"leadership", A_ROLL, A_TEST, "in a Leadership test", ANY_ROLL},
    [TEST_FEAR] = {"fear", A_ROLL, A_TEST | HAS_ENEMY, "against fear", TEST_LEADERSHIP},
    [TEST_STUPIDITY] = {"stupidity", A_ROLL, A_TEST, "against stupidity", TEST_LEADERSHIP},
    [TEST_ALONE] = {"all alone", A_ROLL, ON_A_TABLE, "for being all alone", TEST_LEADERSHIP},
    [TEST_RALLY] = {"rally", A_ROLL, ON_A_TABLE, "to rally", TEST_LEADERSHIP},
    [TEST_ROUT] = {"rout", A_ROLL, ON_A_TABLE, "against a rout", TEST_LEADERSHIP},

    [PARRIES] = {"parry", A_TRAIT, 0, "parries"},
    [STRIKES_FIRST] = {"strike first", A_TRAIT, 0, "Strike First"},
    [STRIKES_LAST] = {"strike last", A_TRAIT, 0, "Strike Last"},
    [STRIKES_A_BARRAGE] = {"barrage", A_TRAIT, 0,
                           "a hit that fails to wound gives another attack, one harder each time"},
    [NO_CRITICALS] = {"no criticals", A_TRAIT, 0, "causes no critical hits"},
    [CAUSES_FEAR] = {"fear", A_TRAIT, 0, "enemies test Ld to charge him, or when he charges them"},
    [IS_STUPID] = {"stupidity", A_TRAIT, 0,
                   "tests Ld each turn, or makes no attacks until the next"},
    [IS_LEADER] = {"leader", A_TRAIT, 0, "friends within 6\" may use his Ld while he stands"},
    [IS_HANDLER] = {"handler", A_TRAIT, 0, "a trained beast within 6\" may use his Ld"},
    [HEEDS_HANDLER] = {"heeds handler", A_TRAIT, 0, "may use a handler's Ld, and never a leader's"},
    [COUNTS_HALF] = {"counts half", A_TRAIT, NEEDS_GROUND, "half a casualty towards a rout test"},
    [HAS_ANIMOSITY] = {"animosity", A_TRAIT, NEEDS_GROUND,
                       "out of melee, rolls each turn, and on a 1 quarrels or rushes off"},
    [IS_UNMINDED] = {"goes wild", A_TRAIT, NEEDS_GROUND,
                     "goes wild as his move begins, and moves at random from then on"},
    [WHIRLS] = {"whirls", A_TRAIT, 0,
                "each turn goes out on a 1, and else moves 2D6\", at random on a 6"},
    [IS_DRUNKEN] = {"drunken", A_TRAIT, 0,
                    "each turn tests for stupidity on a 1, and is frenzied on a 6"},
    [HAS_BLOODGREED] = {"bloodgreed", A_TRAIT, NEEDS_GROUND,
                        "frenzied on 4+ once all whom he fought are out"},
    [IS_RAVENOUS] = {"ravenous", A_TRAIT, 0,
                     "moves D3\" further, and ends the turn with D3 hits of S3 and no save"},
    [CHARGES_FURTHER] = {"charges further", A_TRAIT, NEEDS_GROUND, "charges D3\" further"},
    [SETS_TRAPS] = {"sets traps", A_TRAIT, NEEDS_GROUND, "may spend a turn on the command `trap`"},
    [TAUNTS] = {"taunts", A_TRAIT, NEEDS_GROUND, "may `taunt` an enemy in place of shooting"},
    [HAS_KEEN_SIGHT] = {"keen sight", A_TRAIT, NEEDS_GROUND,
                        "finds the hidden at twice his Initiative in inches"},
    [STRIKES_EXTRA] = {"extra attack", A_TRAIT, 0, "this attack"},
    [DOUBLES_ATTACKS] = {"double attacks", A_TRAIT, 0, "twice his Attacks"},
    [IS_ACROBAT] = {"acrobat", A_TRAIT, NEEDS_GROUND,
                    "one Initiative test makes a fall or jump of up to 12\" harmless"},
    [SCALES_WALLS] = {"scale sheer surfaces", A_TRAIT, NEEDS_GROUND, "climbs up to 2 x M"},
    [CANNOT_CLIMB] = {"cannot climb", A_TRAIT, NEEDS_GROUND, "never climbs"},
    [CANNOT_RUN] = {"cannot run", A_TRAIT, NEEDS_GROUND, "never runs, but charges as usual"},
    [TWO_SHOTS] = {"two shots", A_TRAIT, NEEDS_GROUND, "shoots twice"},
    [FIRES_TWICE] = {"fires twice", A_TRAIT, NEEDS_GROUND, "may fire twice, each one harder"},
    [FIRES_TWICE_CLOSE] = {"fires twice at half range", A_TRAIT, NEEDS_GROUND,
                           "unmoved and within half range, may fire twice, each one harder"},
    [MOVE_OR_FIRE] = {"move or fire", A_TRAIT, NEEDS_GROUND, "move or fire"},
    [RELOADS] = {"every other turn", A_TRAIT, NEEDS_GROUND, "fires every other turn"},
    [IGNORES_COVER] = {"ignores cover", A_TRAIT, NEEDS_GROUND, "no penalty for cover"},
    [IGNORES_LONG_RANGE] = {"ignores long range", A_TRAIT, NEEDS_GROUND,
                            "no penalty for long range"},
    [IGNORES_MOVING] = {"ignores moving", A_TRAIT, NEEDS_GROUND, "no penalty for moving"},
    [CASTS_IN_ARMOUR] = {"casts in armour", A_TRAIT, 0, "may cast spells in armour"},
    [REROLLS_A_CASTING_DIE] = {"mind focus", A_TRAIT, 0,
                               "rolls one die of a failed roll to cast again"},
    [IMMUNE_TO_SPELLS] = {"immune to spells", A_TRAIT, 0,
                          "no spell affects him, though prayers do"},
    [DOUBLES_WOUNDS] = {"double wounds", A_TRAIT, 0, "each wound that he causes counts as two"},
    [NULLIFIES_SPELLS] = {"nullifies spells", A_TRAIT, 0,
                          "a spell that his spell save stops affects nobody"},
    [IS_LURED] = {"lured", A_TRAIT, 0, "casts nothing, and on a table goes for his own side"},
    [HELD_FAST] = {"held fast", A_TRAIT, 0, "cannot move, shoot or cast"},
    [CANNOT_STRIKE] = {"cannot strike", A_TRAIT, 0, "makes no attacks"},
    [CANNOT_BE_CHARGED] = {"cannot be charged", A_TRAIT, NEEDS_GROUND, "nobody may charge him"},
    [HALF_MOVE] = {"half move", A_TRAIT, NEEDS_GROUND, "moves at half rate"},
    [LEAPS] = {"leaps", A_TRAIT, NEEDS_GROUND, "moves, runs or charges D6\" further"},
    [IS_QUICKENED] = {"quickened", A_TRAIT, 0, "+D3 I, rolled as the battle begins"},
    [HEALS_HIMSELF] = {"heals", A_TRAIT, NEEDS_GROUND,
                       "out of melee, has all his Wounds back as his turn begins"},
    [REPELS] = {"repels", A_TRAIT, NEEDS_GROUND, "an enemy tests Ld to charge him"},
    [GRAPPLES] = {"grapples", A_TRAIT, 0, "one enemy has an attack fewer, unless it is his last"},
    [WITHIN_REACH] = {"within reach", A_TRAIT, 0, "may be grappled"},
    [BLEEDS_ACID] = {"black blood", A_TRAIT, 0,
                     "a Wound that he loses in melee is a hit of S3 on each enemy who touches him"},
    [HAS_SPINES] = {"spines", A_TRAIT, 0,
                    "a hit of S1 on each enemy who touches him, before the blows"},
    [ONE_HAND] = {"one hand", A_TRAIT, IS_FIXED, "he has one hand for weapons and shields"},
    [THIRD_ARM] = {"third arm", A_TRAIT, IS_FIXED, "it makes up for a lost hand"},
    [ONE_THROW] = {"one throw", A_TRAIT, IS_FIXED | NEEDS_GROUND, "each is thrown once"},
    [IS_LOBBED] = {"lobbed", A_TRAIT, IS_FIXED | NEEDS_GROUND, "its range is twice his Strength"},
    [ENTANGLES] = {"entangles", A_TRAIT, IS_FIXED | NEEDS_GROUND,
                   "a hit holds fast, and does not wound"},
    [ANY_TARGET] = {"any target", A_TRAIT, NEEDS_GROUND, "picks any target"},
    [IS_LARGE] = {"large target", A_TRAIT, NEEDS_GROUND, "may be shot at though others are nearer"},
    [IS_PISTOLIER] = {"pistolier", A_TRAIT, NEEDS_GROUND,
                      "fires both pistols of a brace at once, or a single one each turn"},
    [IS_STEALTHY] = {"stealthy", A_TRAIT, NEEDS_GROUND,
                     "he stays hidden as he shoots, unless his target passes an Initiative test"},

    [STARTS_FRENZIED] = {"frenzy", A_TRAIT, IS_FIXED,
                         "twice the attacks and must charge, until knocked down or stunned"},
    [IS_ANIMAL] = {"animal", A_TRAIT, IS_FIXED, "uses no gear"},
    [HAS_MOUNT] = {"mount", A_TRAIT, IS_FIXED, "he starts mounted, and on a table may `dismount`"},
    [INFILTRATES] = {"infiltrates", A_TRAIT, IS_FIXED | NEEDS_GROUND,
                     "is set up last, out of sight and over 12\" from every enemy"},
    [STRIKES_INSTEAD] = {"instead", A_TRAIT, IS_FIXED, "made in place of all his other attacks"},
    [HUGS] = {"hug", A_TRAIT, IS_FIXED,
              "in place of two hits, if his D6 + S is no less than his enemy's"},
    [KNOCKS_DOWN] = {"knocks down", A_TRAIT, IS_FIXED, "a hit knocks down, and does not wound"},
    [IS_A_BEAST] = {"beast", A_TRAIT, IS_FIXED, "none of his own rules bear on this attack"},
    [NATURAL_WEAPONS] = {"natural weapons", A_TRAIT, IS_FIXED, "plain attacks without a weapon"},
    [TWO_HANDS] = {"two hands", A_TRAIT, IS_FIXED, "takes both hands"},
    [SHIELD_OR_BUCKLER_ONLY] = {"shield or buckler only", A_TRAIT, IS_FIXED,
                                "only a shield or buckler beside it"},
    [SHIELD_ONLY] = {"shield only", A_TRAIT, IS_FIXED, "only a shield beside it"},
    [ONE_ATTACK] = {"one attack", A_TRAIT, IS_FIXED, "one attack at most"},
    [RIDERS_ONLY] = {"riders only", A_TRAIT, IS_FIXED, "of no use on foot"},
    [IS_CUMBERSOME] = {"cumbersome", A_TRAIT, IS_FIXED,
                       "he uses no other weapon, not even a missile"},
    [IS_BLADED] = {"bladed", A_TRAIT, IS_FIXED, "bladed"},
    [IS_BLUDGEONING] = {"bludgeoning", A_TRAIT, IS_FIXED, "bludgeoning"},
    [IS_THRUSTING] = {"thrusting", A_TRAIT, IS_FIXED, "thrusting"},
    [IS_UNARMED] = {"unarmed", A_TRAIT, IS_FIXED, "unarmed"},
    [BLACKPOWDER] = {"blackpowder", A_TRAIT, IS_FIXED,
                     "blackpowder: a save modifier of its own stands in for that of its Strength"},
    [IS_PISTOL] = {"pistol", A_TRAIT, IS_FIXED,
                   "gives an attack in a first round of melee, and a brace fires each turn"},
    [SHOOTS_IN_MELEE] = {"shoots in melee", A_TRAIT, IS_FIXED,
                         "one shot two harder before the blows of a first round"},
    [FIRES_A_LINE] = {"line", A_TRAIT, IS_FIXED | NEEDS_GROUND,
                      "hits all on a line 1\" wide, once a battle"},
    [IS_SHIELD] = {"shield", A_TRAIT, IS_FIXED,
                   "held in the off hand, it betters the save by shield_bonus"},
    [IS_BUCKLER] = {"buckler", A_TRAIT, IS_FIXED, "held in the off hand"},
    [TAKES_NO_SHIELD] = {"no shield", A_TRAIT, IS_FIXED, "a shield adds nothing to it"},
};

static const Circumstance CIRCUMSTANCE_TABLE[CIRCUMSTANCES] = {
    [IN_MELEE] = {"melee", OF_THE_ATTACK, "in melee"},
    [IN_SHOOTING] = {"shooting", OF_THE_ATTACK, "in shooting", true},
    [BY_SPELL] = {"spell", OF_THE_ATTACK, "for a spell"},
    [WITH_OFF_HAND] = {"off hand", OF_HIS_ATTACK, "for his off-hand attack"},
    [ON_SIX_TO_HIT] = {"six to hit", OF_THE_ATTACK, "after a 6 to hit"},
    [IN_COVER] = {"cover", OF_THE_ATTACK, "for a shot into cover", true},
    [AT_LONG_RANGE] = {"long range", OF_THE_ATTACK, "at long range", true},
    [GOING_UP] = {"upward", OF_THE_ATTACK, "on the way up", true},
    [FOR_A_DIVE] = {"dive", OF_THE_ATTACK, "in the tests of a diving charge", true},
    [WHEN_CHARGING] = {"charging", OF_THE_FIGHTER, "in the round that he charges"},
    [WHEN_DIVING] = {"diving", OF_THE_FIGHTER, "in the round of his diving charge", true},
    [WHEN_CHARGED] = {"charged", OF_THE_FIGHTER, "in the round that he is charged"},
    [IN_FIRST_ROUND] = {"first round", OF_THE_FIGHTER, "in his first round of a melee"},
    [WHEN_OUTNUMBERED] = {"outnumbered", OF_THE_FIGHTER, "while he fights two or more"},
    [WHEN_MOUNTED] = {"mounted", OF_THE_FIGHTER, "while he is mounted"},
    [WHEN_BARE_HANDED] = {"bare-handed", OF_THE_FIGHTER, "while he has only natural weapons"},
    [WITH_TWO_BLADES] = {"two blades", OF_THE_FIGHTER, "with a weapon that parries in each hand"},
    [WHEN_STANDING] = {"standing", OF_THE_FIGHTER, "while he stands"},
    [WHEN_KNOCKED_DOWN] = {"knocked down", OF_THE_FIGHTER, "while he is knocked down"},
    [WHEN_STUNNED] = {"stunned", OF_THE_FIGHTER, "while he is stunned"},
    [WHEN_INDOORS] = {"indoors", OF_THE_FIGHTER, "inside a building or a ruin", true},
    [WHEN_MOVED] = {"moved", OF_THE_FIGHTER, "once he has moved in the turn", true},
    [WHEN_RILED] = {"riled", OF_THE_FIGHTER, "in a turn when he goes for his own side"},
};

static bool is_outnumbered(const Context *cx, int who)
{
    Foes foes;
    mh_find_foes(cx, who, &foes);
    return foes.touching > 1;
}

static bool is_a_blade(const Item *item)
{
    return item && item->kind == MELEE_WEAPON && mh_does(item, PARRIES);
}

/* Upstairs, under a floor or in difficult ground; or wherever the players say. */
static bool is_indoors(const Context *cx, int who)
{
    if (has_tag(cx, who, mh_muster(cx)->tags.indoors))
        return true;
    if (!mh_on_table(cx))
        return false;
    Point at = mh_at(cx, who);
    for (int i = 0; mh_table(cx) && i < mh_table(cx)->piece_count; i++) {
        const Piece *piece = &mh_table(cx)->pieces[i];
        if ((piece->kind == PIECE_FLOOR || mh_is_bad_ground(piece)) &&
            mh_box_holds(piece->box, at.x, at.y))
            return true;
    }
    return at.z > 0;
}

static bool is_so(const Context *cx, int who, int circumstance)
{
    const Fighter *fighter = mh_fighter(cx, who);
    switch (circumstance) {
    case WHEN_CHARGING:
        return mh_has_charged(fighter->onset);
    case WHEN_DIVING:
        return fighter->onset == ONSET_DIVED;
    case WHEN_CHARGED:
        return mh_was_charged(fighter->onset);
    case IN_FIRST_ROUND:
        return mh_is_first_round(fighter->onset);
    case WHEN_MOUNTED:
        return mh_is_mounted(cx, who);
    case WHEN_BARE_HANDED:
        return mh_warrior(cx, who)->main_weapon->definition->own == NULL;
    case WITH_TWO_BLADES:
        return is_a_blade(mh_warrior(cx, who)->main_weapon) &&
               is_a_blade(mh_warrior(cx, who)->off_hand);
    case WHEN_OUTNUMBERED:
        return is_outnumbered(cx, who);
    case WHEN_INDOORS:
        return is_indoors(cx, who);
    case WHEN_MOVED:
        return mh_on_table(cx) && mh_has_moved(cx, who);
    case WHEN_RILED:
        return mh_on_table(cx) && mh_model(cx, who)->whim == WHIM_RILED;
    default:
        return fighter->status == STANDING + circumstance - WHEN_STANDING;
    }
}

static void held(const Context *cx, int who, const Definition *hands[MAX_HELD])
{
    Grip grip = mh_grip(cx, who);
    for (int hand = 0; hand < HANDS; hand++)
        hands[hand] = grip.items[hand] ? grip.items[hand]->definition : NULL;
    hands[HANDS] = mh_warrior(cx, who)->third_hand;
}

static bool are_engaged(const Context *cx, int who, int enemy)
{
    return mh_on_table(cx) ? mh_touches(cx, who, enemy) : !mh_is_out(cx, enemy);
}

static Nearness nearness(const Context *cx, int who, int other, int inches)
{
    if (!mh_table(cx))
        return NOT_MEASURED;
    return mh_touches(cx, who, other) ||
                   mh_within(mh_at(cx, who), mh_at(cx, other), inches * ONE_INCH)
               ? IS_NEAR
               : IS_FAR;
}

static const char *const RESULTS[] = {"standing", "knocked down", "stunned", "out", NULL};

const Vocabulary MH_VOCABULARY = {
    .subjects = SUBJECT_TABLE,
    .subject_count = SUBJECTS,
    .circumstances = CIRCUMSTANCE_TABLE,
    .circumstance_count = CIRCUMSTANCES,
    .sections = MH_SECTIONS,
    .section_count = SECTIONS,
    .results = RESULTS,
    .ward_die = D6,
    .largest_add = 24,
    .data = &MORDHEIM_DATA,
    .find = mh_find_definition,
    .describe = mh_describe_item,
    .is_so = is_so,
    .held = held,
    .are_engaged = are_engaged,
    .nearness = nearness,
    .distance_unit = "\"",
};
