/* The names of the state's fields, by which it is stored, shown and set. */
#include "mordheim/state/state.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { MAX_PLACE = MAX_TABLE_SIDE, CONDITION = FIELD_SETTABLE | FIELD_CONDITION };

const char *const MH_STATUS_NAMES[STATUSES + 1] = {"standing", "knocked down", "stunned", "out",
                                                   "routed"};

const char *const MH_MOVED_NAMES[MOVED_KINDS + 1] = {"not moved",
                                                     "moved",
                                                     "ran",
                                                     "charged",
                                                     "failed a charge",
                                                     "balked at a charge",
                                                     "climbed safely",
                                                     "climbed",
                                                     "failed a climb",
                                                     "climbed recklessly",
                                                     "fell",
                                                     "crawled",
                                                     "rallied",
                                                     "fled",
                                                     "shambled",
                                                     "squabbled",
                                                     "set a trap",
                                                     "broke off"};

static const char *const PHASE_NAMES[PHASES + 1] = {
    "first turn",   "rout",      "recovery", "stupidity", "casting", "compulsory moves",
    "whims",        "movement",  "shooting", "fear",      "spines",  "point blank",
    "strike order", "targets",   "to hit",   "parry",     "wounds",  "injury",
    "winding down", "all alone", "over"};

static const Field FIGHT_FIELDS[] = {
    {FIELD(FightState, phase), LASTS_BATTLE, .max = PHASES - 1, .words = PHASE_NAMES},
    {FIELD(FightState, side), LASTS_BATTLE, .max = MAX_SIDES - 1},
    {FIELD(FightState, outcome), LASTS_BATTLE, .max = OUTCOMES - 1,
     .words = WORDS("none", "first side wins", "second side wins", "all out", "first side routs",
                    "second side routs")},
    {FIELD(FightState, charges_over), LASTS_TURN, .max = 1},
    {FIELD(FightState, next), LASTS_TURN, .max = UINT16_MAX},
    {FIELD(FightState, blow_count), LASTS_STEP, .max = UINT16_MAX},
    {FIELD(FightState, hit_count), LASTS_STEP, .max = UINT16_MAX},
};

/* A turn is a round, but for one whose combat is not fought in it: his round of melee is to come.
 */
static const Field FIGHTER_FIELDS[] = {
    {FIELD(Fighter, status), LASTS_BATTLE, .max = ROUTED, .flags = FIELD_SETTABLE,
     .words = MH_STATUS_NAMES},
    {FIELD(Fighter, wounds), LASTS_WHILE_IN, .max = 99, .flags = FIELD_SETTABLE},
    {FIELD(Fighter, frenzied), LASTS_WHILE_IN, .max = 1, .flags = CONDITION},
    {FIELD(Fighter, stupid), LASTS_WHILE_IN, .max = 1, .flags = CONDITION},
    {FIELD(Fighter, charm_spent), LASTS_WHILE_IN, .max = 1,
     .flags = FIELD_SETTABLE | FIELD_COUNTS_USES},
    {FIELD_NAMED("gm_modifier", Fighter, modifier), LASTS_WHILE_IN, .min = -100, .max = 100,
     .flags = FIELD_SETTABLE},
    {FIELD(Fighter, stood_up), LASTS_TURN, .max = 1, .flags = CONDITION},
    {FIELD(Fighter, afraid), LASTS_TURN, .max = 1, .flags = CONDITION},
    {FIELD(Fighter, onset), LASTS_ROUND, .max = ONSETS - 1, .flags = FIELD_SETTABLE,
     .words = WORDS("none", "charged", "dived", "was charged", "met", "was charged again")},
    {FIELD(Fighter, strike), LASTS_TURN, .max = STRIKE_LATER,
     .words = WORDS("to come", "now", "done", "waits", "later")},
    {FIELD(Fighter, parry_spent), LASTS_TURN, .max = 1, .flags = FIELD_SETTABLE},
    {FIELD(Fighter, parry_floor), LASTS_TURN, .max = 99},
    {FIELD(Fighter, critical_spent), LASTS_TURN, .max = 1, .flags = FIELD_SETTABLE},
    {FIELD(Fighter, injury), LASTS_STEP, .max = OUT, .words = MH_STATUS_NAMES},
    {FIELD(Fighter, best_blow), LASTS_STEP, .max = UINT16_MAX},
};

#define CONTACT(name, index)                                                              \
    {                                                                                     \
        FIELD_NAMED(name, Model, touching[index]), LASTS_WHILE_IN, .max = MAX_FIGHTERS,   \
                                                                   .flags = FIELD_FIGHTER \
    }

static const Field MODEL_FIELDS[] = {
    {FIELD_NAMED("x", Model, at.x), LASTS_WHILE_IN, .max = MAX_PLACE},
    {FIELD_NAMED("y", Model, at.y), LASTS_WHILE_IN, .max = MAX_PLACE},
    {FIELD_NAMED("z", Model, at.z), LASTS_WHILE_IN, .max = MAX_PLACE},
    {FIELD(Model, wall_foot), LASTS_WHILE_IN, .max = MAX_PLACE},
    {FIELD(Model, wall_top), LASTS_WHILE_IN, .max = MAX_PLACE},
    CONTACT("touching_1", 0),
    CONTACT("touching_2", 1),
    CONTACT("touching_3", 2),
    CONTACT("touching_4", 3),
    CONTACT("touching_5", 4),
    CONTACT("touching_6", 5),
    CONTACT("touching_7", 6),
    CONTACT("touching_8", 7),
    {FIELD(Model, clinging), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, hidden), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, wild), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, dismounted), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, changed_seat), LASTS_TURN, .max = 1},
    {FIELD(Model, whim), LASTS_TURN, .max = WHIM_WHIRLS,
     .words = WORDS("none", "riled", "amok", "whirls")},
    {FIELD(Model, further), LASTS_TURN, .max = 6},
    {FIELD(Model, taunted_by), LASTS_WHILE_IN, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
    {FIELD(Model, fleeing), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, reloading), LASTS_WHILE_IN, .max = UINT8_MAX},
    {FIELD(Model, slow_to_load), LASTS_WHILE_IN, .max = (1 << MAX_MISSILES) - 1},
    {FIELD(Model, half_loaded), LASTS_WHILE_IN, .max = (1 << 3 * MAX_MISSILES) - 1},
    {FIELD(Model, missiles_lost), LASTS_WHILE_IN, .max = UINT8_MAX},
    {FIELD(Model, pistols_spoilt), LASTS_WHILE_IN, .max = HANDS},
    {FIELD(Model, blunderbuss_fired), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, last_test_taken), LASTS_WHILE_IN, .max = 1},
    {FIELD(Model, sight_ruled), LASTS_WHILE_IN, .max = 3,
     .words = WORDS("none", "unseen", "cover", "clear")},
    {FIELD(Model, moved), LASTS_TURN, .max = MOVED_KINDS - 1, .words = MH_MOVED_NAMES},
    {FIELD(Model, move_over), LASTS_TURN, .max = 1},
    {FIELD(Model, threatened), LASTS_TURN, .max = 1},
    {FIELD(Model, watched), LASTS_TURN, .max = 1},
    {FIELD(Model, has_shot), LASTS_TURN, .max = 1},
    {FIELD(Model, shots_left), LASTS_TURN, .max = MAX_SHOTS - 1},
    {FIELD(Model, shots_from), LASTS_TURN, .max = MAX_MISSILES - 1},
    {FIELD(Model, lost_target), LASTS_TURN, .max = 1},
    {FIELD(Model, faced_fear), LASTS_TURN, .max = 1},
    {FIELD(Model, move), LASTS_TURN, .max = MAX_PLACE},
    {FIELD(Model, spent), LASTS_TURN, .max = MAX_PLACE},
};

static const Field TRAP_FIELDS[] = {
    {FIELD_NAMED("x", Trap, at.x), LASTS_BATTLE, .max = MAX_PLACE},
    {FIELD_NAMED("y", Trap, at.y), LASTS_BATTLE, .max = MAX_PLACE},
    {FIELD_NAMED("z", Trap, at.z), LASTS_BATTLE, .max = MAX_PLACE},
    {FIELD(Trap, setter), LASTS_BATTLE, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
};

static const Field BOUT_FIELDS[] = {
    {FIELD(Bout, struck), LASTS_TURN, .max = (1 << PARTS) - 1},
    {FIELD(Bout, felled_by), LASTS_TURN, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
    {FIELD(Bout, felled_by_many), LASTS_TURN, .max = 1},
    {FIELD(Bout, bare_headed), LASTS_STEP, .max = 1},
    {FIELD(Bout, dropping), LASTS_STEP, .max = UINT8_MAX},
    {FIELD(Bout, dropped), LASTS_WHILE_IN, .max = UINT8_MAX},
};

static const Field FALL_FIELDS[] = {
    {FIELD(Fall, felled_by), LASTS_ON_RECORD, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
    {FIELD(Fall, is_unhurt), LASTS_ON_RECORD, .max = 1},
};

static const Field BLOW_FIELDS[] = {
    {FIELD(Blow, attacker), LASTS_STEP, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
    {FIELD(Blow, target), LASTS_STEP, .max = MAX_FIGHTERS, .flags = FIELD_FIGHTER},
    {FIELD(Blow, hand), LASTS_STEP, .max = OFF_HAND + MAX_EXTRAS,
     .words = WORDS("main", "off", "extra 1", "extra 2", "extra 3", "extra 4")},
    {FIELD(Blow, die), LASTS_STEP, .max = 6},
};

static const Field WARBAND_FIELDS[] = {
    {FIELD(Warband, deployment), LASTS_BATTLE, .max = MAX_SIDES - 1},
    {FIELD(Warband, temper), LASTS_BATTLE, .max = UINT8_MAX},
    {FIELD(Warband, lull), LASTS_BATTLE, .max = UINT8_MAX},
    {FIELD(Warband, fights_unasked), LASTS_ROUND, .max = 1},
    {FIELD(Warband, routed), LASTS_BATTLE, .max = 1},
    {FIELD(Warband, last_test_taken), LASTS_BATTLE, .max = 1},
};

const RegionKind MH_REGIONS[REGIONS] = {
    [REGION_FIGHT] = REGION("fight", FightState, FIGHT_FIELDS),
    [REGION_FIGHTERS] = REGION("fighters", Fighter, FIGHTER_FIELDS),
    [REGION_MODELS] = REGION_PER_FIGHTER("models", Model, MODEL_FIELDS),
    [REGION_TRAPS] = REGION("traps", Trap, TRAP_FIELDS),
    [REGION_BLOWS] = REGION("blows", Blow, BLOW_FIELDS),
    [REGION_BOUTS] = REGION_PER_FIGHTER("bouts", Bout, BOUT_FIELDS),
    [REGION_FALLS] = REGION_PER_FIGHTER("falls", Fall, FALL_FIELDS),
    [REGION_WARBANDS] = REGION_PER_SIDE("sides", Warband, WARBAND_FIELDS),
};
