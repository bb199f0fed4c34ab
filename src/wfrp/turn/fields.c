/* The names under which the state is stored, shown and set. They are kept for good. */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/turn/turn.h"

static const char *const STUMP_NAMES[STUMPS] = {"nothing", "hand", "forearm"};
static const char *const STANCE_NAMES[STANCES] = {"none", "all out", "defensive", "guarded",
                                                  "running"};
static const char *const DELAY_NAMES[DELAYS] = {"none", "any moment", "acts", "is adjacent",
                                                "engaged"};

static const Warrior *warrior_in(const Setup *setup, int who)
{
    return &((const Muster *)setup->own)->warriors[who];
}

static const char *item_word(const Setup *setup, int who, int item)
{
    const Warrior *warrior = warrior_in(setup, who);
    if (item == 0)
        return "nothing";
    return item < warrior->item_count ? warrior->items[item].name : NULL;
}

static const char *spell_word(const Setup *setup, int who, int spell)
{
    const Warrior *warrior = warrior_in(setup, who);
    if (spell == 0)
        return "nothing";
    return spell <= warrior->spell_count ? warrior->spells[spell - 1].name : NULL;
}

static const char *verb_word(const Setup *setup, int record, int verb)
{
    (void)setup;
    (void)record;
    return wfrp_verbs[verb].name;
}

#define HIS(member) FIELD(FighterState, member)
#define HIS_AS(name, member) FIELD_NAMED(name, FighterState, member)
#define CONDITION(name, member, lasts, most)                                                    \
    {                                                                                           \
        HIS_AS(name, member), (lasts), .max = (most), .flags = FIELD_CONDITION | FIELD_SETTABLE \
    }
#define SETTABLE(name, member, lasts, most)                                   \
    {                                                                         \
        HIS_AS(name, member), (lasts), .max = (most), .flags = FIELD_SETTABLE \
    }
#define SOMEBODY .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER

/*
 * What lasts until his next turn, as a stance or a held action does, outlives the round. So it is
 * LASTS_WHILE_IN, and its own rule ends it sooner.
 */
static const Field FIGHTER_FIELDS[] = {
    {HIS(status), LASTS_BATTLE, .max = STATUSES - 1, .flags = FIELD_SETTABLE,
     .words = wfrp_status_names},
    SETTABLE("wounds", wounds, LASTS_BATTLE, 255),
    SETTABLE("initiative", initiative, LASTS_BATTLE, 255),
    SETTABLE("fate", fate, LASTS_BATTLE, MAX_POINTS),
    SETTABLE("fortune", fortune, LASTS_ON_RECORD, MAX_POINTS),
    SETTABLE("insanity", insanity, LASTS_ON_RECORD, 255),
    {HIS_AS("gm_modifier", modifier), LASTS_WHILE_IN, .min = -100, .max = 100},
    CONDITION("prone", prone, LASTS_WHILE_IN, 1),
    CONDITION("surprised", surprised, LASTS_WHILE_IN, 1),
    CONDITION("unaware", unaware, LASTS_WHILE_IN, 1),
    CONDITION("frenzied", frenzied, LASTS_WHILE_IN, 1),
    CONDITION("frightened", frightened, LASTS_WHILE_IN, 1),
    CONDITION("terrified", terrified, LASTS_WHILE_IN, 1),
    CONDITION("unsettled", unsettled, LASTS_WHILE_IN, 1),
    CONDITION("entangled", entangled, LASTS_WHILE_IN, 1),
    CONDITION("stunned", passing.stunned, LASTS_WHILE_IN, 99),
    CONDITION("dazed", passing.dazed, LASTS_WHILE_IN, 99),
    CONDITION("slowed", passing.slowed, LASTS_WHILE_IN, 99),
    CONDITION("winded", passing.winded, LASTS_WHILE_IN, 99),
    CONDITION("reeling", passing.reeling, LASTS_WHILE_IN, 99),
    CONDITION("limping", passing.limping, LASTS_WHILE_IN, 99),
    CONDITION("numb_right_arm", passing.numb_arm[MAIN_HAND], LASTS_WHILE_IN, 99),
    CONDITION("numb_left_arm", passing.numb_arm[OFF_HAND], LASTS_WHILE_IN, 99),
    CONDITION("bleeding", untreated.bleeding, LASTS_BATTLE, 1),
    CONDITION("battered", untreated.battered, LASTS_ON_RECORD, 1),
    CONDITION("lame", untreated.lame, LASTS_ON_RECORD, 1),
    CONDITION("useless_right_hand", untreated.useless_hand[MAIN_HAND], LASTS_ON_RECORD, 1),
    CONDITION("useless_left_hand", untreated.useless_hand[OFF_HAND], LASTS_ON_RECORD, 1),
    CONDITION("useless_right_arm", untreated.useless_arm[MAIN_HAND], LASTS_ON_RECORD, 1),
    CONDITION("useless_left_arm", untreated.useless_arm[OFF_HAND], LASTS_ON_RECORD, 1),
    {HIS_AS("lost_right", stump[MAIN_HAND]), LASTS_ON_RECORD, .max = STUMPS - 1,
     .flags = FIELD_CONDITION | FIELD_SETTABLE, .words = STUMP_NAMES},
    {HIS_AS("lost_left", stump[OFF_HAND]), LASTS_ON_RECORD, .max = STUMPS - 1,
     .flags = FIELD_CONDITION | FIELD_SETTABLE, .words = STUMP_NAMES},
    CONDITION("sudden_death", sudden_death, LASTS_ON_RECORD, 1),
    SETTABLE("half_actions", actions, LASTS_WHILE_IN, FULL_ACTION + MAX_POINTS),
    SETTABLE("attacked", attacked, LASTS_WHILE_IN, 1),
    SETTABLE("has_cast", has_cast, LASTS_WHILE_IN, 1),
    {HIS(stance), LASTS_WHILE_IN, .max = STANCES - 1, .flags = FIELD_SETTABLE,
     .words = STANCE_NAMES},
    SETTABLE("parrying_stance", parrying_stance, LASTS_WHILE_IN, 1),
    SETTABLE("parried", parried, LASTS_ROUND, 1),
    SETTABLE("dodged", dodged, LASTS_ROUND, 1),
    SETTABLE("aimed", aimed, LASTS_WHILE_IN, 2),
    SETTABLE("tired", tired, LASTS_WHILE_IN, 1),
    SETTABLE("faced_fear", faced[FEAR], LASTS_WHILE_IN, 1),
    SETTABLE("faced_terror", faced[TERROR], LASTS_WHILE_IN, 1),
    SETTABLE("faced_unsettling", faced[UNEASE], LASTS_WHILE_IN, 1),
    SETTABLE("healed", healed, LASTS_ON_RECORD, 1),
    SETTABLE("draughts_drunk", drunk, LASTS_ON_RECORD, MAX_DRAUGHTS),
    {HIS(days_rested), LASTS_ON_RECORD, .max = DAYS_A_WEEK - 1},
    {HIS(losses_borne), LASTS_WHILE_IN, .max = MAX_FIGHTERS},
    {HIS(grapples), LASTS_WHILE_IN, SOMEBODY},
    {HIS(grappled_by), LASTS_WHILE_IN, SOMEBODY},
    {HIS_AS("main_hand", hand[MAIN_HAND]), LASTS_ON_RECORD, .max = MAX_ITEMS - 1,
     .flags = FIELD_SETTABLE, .word = item_word},
    {HIS_AS("off_hand", hand[OFF_HAND]), LASTS_ON_RECORD, .max = MAX_ITEMS - 1,
     .flags = FIELD_SETTABLE, .word = item_word},
    SETTABLE("reload_1", reload[0], LASTS_ON_RECORD, RUINED),
    SETTABLE("reload_2", reload[1], LASTS_ON_RECORD, RUINED),
    SETTABLE("reload_3", reload[2], LASTS_ON_RECORD, RUINED),
    SETTABLE("reload_4", reload[3], LASTS_ON_RECORD, RUINED),
    SETTABLE("reload_5", reload[4], LASTS_ON_RECORD, RUINED),
    CONDITION("head_armour_lost", dents[HEAD], LASTS_ON_RECORD, 99),
    CONDITION("right_arm_armour_lost", dents[RIGHT_ARM], LASTS_ON_RECORD, 99),
    CONDITION("left_arm_armour_lost", dents[LEFT_ARM], LASTS_ON_RECORD, 99),
    CONDITION("body_armour_lost", dents[BODY], LASTS_ON_RECORD, 99),
    CONDITION("right_leg_armour_lost", dents[RIGHT_LEG], LASTS_ON_RECORD, 99),
    CONDITION("left_leg_armour_lost", dents[LEFT_LEG], LASTS_ON_RECORD, 99),
    {HIS(shots), LASTS_WHILE_IN, .max = 99},
    {HIS(next), LASTS_BATTLE, SOMEBODY},
    {HIS(defended_against), LASTS_ROUND, SOMEBODY},
    {HIS(feinted), LASTS_WHILE_IN, SOMEBODY},
    {HIS(feint_turns), LASTS_WHILE_IN, .max = 2},
    {HIS(target), LASTS_WHILE_IN, SOMEBODY},
    {HIS(delay), LASTS_WHILE_IN, .max = DELAYS - 1, .words = DELAY_NAMES},
    {HIS(delay_for), LASTS_WHILE_IN, SOMEBODY},
    {HIS(casting), LASTS_WHILE_IN, .max = MAX_SPELLS, .word = spell_word},
    {HIS(casting_done), LASTS_WHILE_IN, .max = 255},
    {HIS(charging), LASTS_WHILE_IN, .max = 1},
    {HIS(mount), LASTS_WHILE_IN, SOMEBODY},
    {HIS(critical), LASTS_BATTLE, .max = 1},
    {HIS(may_lose), LASTS_ON_RECORD, .max = (1 << LOSSES) - 1},
    {HIS(has_lost), LASTS_ON_RECORD, .max = (1 << LOSSES) - 1},
    {HIS_AS("column", x), LASTS_ON_RECORD, .max = MAX_MAP_SIDE},
    {HIS_AS("row", y), LASTS_ON_RECORD, .max = MAX_MAP_SIDE},
};

#define ITS(name, member) FIELD_NAMED(name, FightState, member)

static const Field FIGHT_FIELDS[] = {
    {ITS("first", first), LASTS_BATTLE, SOMEBODY},
    {ITS("turn", actor), LASTS_TURN, SOMEBODY},
    {ITS("opening", opening), LASTS_TURN, .max = 1},
    {ITS("begun", begun), LASTS_TURN, .max = 1},
    {ITS("quick_drawn", drew), LASTS_TURN, .max = 1},
    {ITS("next_order", next_order), LASTS_TURN, .max = 255},
    {ITS("offered", offered), LASTS_TURN, .max = 1},
    {ITS("underway", underway.verb), LASTS_STEP, .max = VERB_END, .word = verb_word},
    {ITS("doer", underway.doer), LASTS_STEP, SOMEBODY},
    {ITS("option", underway.option), LASTS_STEP, .max = MAX_SPELLS},
    {ITS("manner", underway.manner), LASTS_STEP, .max = ALL_MANNERS},
    {ITS("left", underway.left), LASTS_STEP, .max = MAX_ATTACKS},
    {ITS("to_column", underway.x), LASTS_STEP, .max = MAX_MAP_SIDE},
    {ITS("to_row", underway.y), LASTS_STEP, .max = MAX_MAP_SIDE},
    {ITS("provoked", underway.provoked), LASTS_STEP, SOMEBODY},
    {ITS("target_1", underway.targets[0]), LASTS_STEP, SOMEBODY},
    {ITS("target_2", underway.targets[1]), LASTS_STEP, SOMEBODY},
    {ITS("target_3", underway.targets[2]), LASTS_STEP, SOMEBODY},
    {ITS("target_4", underway.targets[3]), LASTS_STEP, SOMEBODY},
    {ITS("target_5", underway.targets[4]), LASTS_STEP, SOMEBODY},
    {ITS("target_6", underway.targets[5]), LASTS_STEP, SOMEBODY},
    {ITS("target_7", underway.targets[6]), LASTS_STEP, SOMEBODY},
    {ITS("target_8", underway.targets[7]), LASTS_STEP, SOMEBODY},
    {ITS("target_9", underway.targets[8]), LASTS_STEP, SOMEBODY},
    {ITS("target_10", underway.targets[9]), LASTS_STEP, SOMEBODY},
};

static const Field SCENE_FIELDS[] = {
    {FIELD(Scene, light), LASTS_BATTLE, .max = LIGHTS - 1, .words = wfrp_light_names},
    {FIELD(Scene, difficult), LASTS_BATTLE, .max = 1},
    {FIELD(Scene, ring_turn), LASTS_BATTLE, .max = MAX_SIDES - 1},
    {FIELD(Scene, lull), LASTS_BATTLE, .max = LONGEST_LULL},
    {FIELD(Scene, has_waited), LASTS_ROUND, .max = 1},
    {FIELD(Scene, has_fought), LASTS_ROUND, .max = 1},
};

static const Field FOOTING_FIELDS[] = {
    {FIELD(Footing, cover), LASTS_WHILE_IN, .max = COVERS - 1, .words = wfrp_cover_names},
    {FIELD(Footing, torch), LASTS_WHILE_IN, .max = 1},
    {FIELD(Footing, aloft), LASTS_WHILE_IN, .max = 1},
    {FIELD(Footing, has_flown), LASTS_TURN, .max = 1},
};

#define FOE(number)                                                                    \
    {                                                                                  \
        FIELD_NAMED("foe_" #number, Melee, foes[(number)-1]), LASTS_WHILE_IN, SOMEBODY \
    }

static const Field MELEE_FIELDS[MOST_FOES] = {FOE(1), FOE(2), FOE(3), FOE(4),
                                              FOE(5), FOE(6), FOE(7), FOE(8)};

static const Field DISTANCE_FIELDS[] = {{FIELD(Distance, yards), LASTS_BATTLE, .max = FURTHEST}};

static const Field ONSET_FIELDS[] = {
    {FIELD(Onset, charges), LASTS_ROUND, .max = 1},
    {FIELD(Onset, is_charged), LASTS_ROUND, .max = 1},
};

#define SPENT(number)                                                              \
    {                                                                              \
        FIELD_NAMED("spent_" #number, Quiver, spent[(number)-1]), LASTS_ON_RECORD, \
            .min = -MAX_SUPPLY, .max = MAX_SUPPLY                                  \
    }

static const Field QUIVER_FIELDS[MAX_MISSILE_WEAPONS] = {SPENT(1), SPENT(2), SPENT(3), SPENT(4),
                                                         SPENT(5)};

const RegionKind wfrp_regions[WFRP_REGIONS] = {
    [REGION_FIGHT] = REGION("fight", FightState, FIGHT_FIELDS),
    [REGION_FIGHTERS] = REGION("fighters", FighterState, FIGHTER_FIELDS),
    [REGION_HEADCOUNTS] = {"headcounts", sizeof(Headcount), _Alignof(Headcount)},
    [REGION_OCCUPANTS] = {"occupants", 1, 1},
    [REGION_SCENE] = REGION("scene", Scene, SCENE_FIELDS),
    [REGION_FOOTINGS] = REGION_PER_FIGHTER("footings", Footing, FOOTING_FIELDS),
    [REGION_MELEES] = REGION_PER_FIGHTER("melees", Melee, MELEE_FIELDS),
    [REGION_DISTANCES] = REGION("distances", Distance, DISTANCE_FIELDS),
    [REGION_ONSETS] = REGION_PER_FIGHTER("onsets", Onset, ONSET_FIELDS),
    [REGION_QUIVERS] = REGION_PER_FIGHTER("quivers", Quiver, QUIVER_FIELDS),
};
