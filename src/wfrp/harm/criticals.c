/*
 * wounds.critical: a d100 and the critical's value give an effect from 1 to 10, which the table for
 * the location turns into an injury. Under sudden death, a high effect kills and a low one is
 * nothing.
 */
#include "engine/rows/marks.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/rolls/rolls.h"

enum { EFFECTS = 10, A_ROW = 10, DENTS_ARMOUR = 4, AS_IF_UNARMOURED = 2, FATAL = 9, MAX_STUN = 98 };

/* A row for each ten on the d100, and a column for each value. */
static const uint8_t EFFECT_TABLE[10][MAX_CRITICAL] = {
    {5, 7, 9, 10, 10, 10, 10, 10, 10, 10}, {5, 6, 8, 9, 10, 10, 10, 10, 10, 10},
    {4, 6, 8, 9, 9, 10, 10, 10, 10, 10},   {4, 5, 7, 8, 9, 9, 10, 10, 10, 10},
    {3, 5, 7, 8, 8, 9, 9, 10, 10, 10},     {3, 4, 6, 7, 8, 8, 9, 9, 10, 10},
    {2, 4, 6, 7, 7, 8, 8, 9, 9, 10},       {2, 3, 5, 6, 7, 7, 8, 8, 9, 9},
    {1, 3, 5, 6, 6, 7, 7, 8, 8, 9},        {1, 2, 4, 5, 6, 6, 7, 7, 8, 8},
};

enum {
    SLOWS = 1 << 0,
    DAZES = 1 << 1,
    WINDS = 1 << 2,
    FELLS = 1 << 3,
    NUMBS = 1 << 4,
    TRIPS = 1 << 5,
    BATTERS = 1 << 6,
    LAMES = 1 << 7,
    MAIMS_HAND = 1 << 8,
    MAIMS_ARM = 1 << 9,
    DISARMS = 1 << 10,
    STUNS = 1 << 11,
    BLEEDS = 1 << 12,
    DOOMS = 1 << 13,
    CRIPPLES = 1 << 14,
    KNOCKS_OUT = 1 << 15,
    DENTS = 1 << 16,
    SHAKES = 1 << 17,
    GROUNDS = 1 << 18,
    ARM_RUINED = MAIMS_ARM | DISARMS | BLEEDS | DOOMS,
    LEG_RUINED = CRIPPLES | BLEEDS | DOOMS
};

typedef struct Injury {
    const char *words;
    unsigned does;
    Loss loss;
    const char *effect; /* in data/wfrp2e/effects.yaml */
    int to_stay_aloft;  /* added to the Ag test of one whom it shakes */
} Injury;

static const Injury HEAD_INJURIES[FATAL - 1] = {
    {"only a half action next turn", SLOWS},
    {"no actions for a round", DAZES},
    {"-10 WS until treated", BATTERS},
    {"the armour there loses a point", DENTS},
    {"knocked prone, and -30 on all tests for a round", FELLS},
    {"a stunning blow", STUNS},
    {"knocked senseless", KNOCKS_OUT | DOOMS},
    {"felled and bleeding, with an eye at risk", CRIPPLES | BLEEDS | DOOMS, LOSE_EYE},
};

static const Injury ARM_INJURIES[FATAL - 1] = {
    {"the grip fails", DISARMS},
    {"the arm is useless for a round", NUMBS},
    {"the hand is useless until treated", MAIMS_HAND | DISARMS},
    {"the armour there loses a point", DENTS},
    {"the arm is useless until treated", MAIMS_ARM | DISARMS},
    {"the arm is useless and bleeding", ARM_RUINED},
    {"the arm is useless and bleeding, with the hand at risk", ARM_RUINED, LOSE_HAND},
    {"the arm is useless and bleeding, with the forearm at risk", ARM_RUINED, LOSE_FOREARM},
};

static const Injury BODY_INJURIES[FATAL - 1] = {
    {"-20 on all tests for a round", WINDS},
    {"no actions for a round", DAZES},
    {"-10 WS until treated", BATTERS},
    {"the armour there loses a point", DENTS},
    {"knocked prone, and -30 on all tests for a round", FELLS},
    {"a stunning blow", STUNS},
    {"felled and bleeding", CRIPPLES | BLEEDS},
    {"felled, and perhaps paralysed", CRIPPLES | DOOMS, LOSE_MOVEMENT},
};

static const Injury LEG_INJURIES[FATAL - 1] = {
    {"only a half action next turn", SLOWS},
    {"M 1, no dodge and -20 Ag for a round", TRIPS},
    {"M 1, no dodge and -20 Ag until treated", LAMES},
    {"the armour there loses a point", DENTS},
    {"knocked prone, and -30 on all tests for a round", FELLS},
    {"felled and bleeding", LEG_RUINED},
    {"felled and bleeding, with the foot at risk", LEG_RUINED, LOSE_FOOT},
    {"felled and bleeding, with the lower leg at risk", LEG_RUINED, LOSE_LOWER_LEG},
};

static const Injury WING_INJURIES[FATAL - 1] = {
    {"-10 on all tests for a round", .effect = "jarred wing"},
    {"the wing is grazed", SHAKES, .to_stay_aloft = 10},
    {"the wing is torn", SHAKES, .effect = "torn wing", .to_stay_aloft = -10},
    {"the wing is mangled", SHAKES, .effect = "mangled wing", .to_stay_aloft = -30},
    {"the wing is useless", GROUNDS, .effect = "useless wing"},
    {"the wing is useless and bleeding", GROUNDS | BLEEDS | DOOMS, .effect = "useless wing"},
    {"felled and bleeding, with the wing in ruins", GROUNDS | LEG_RUINED},
    {"felled and bleeding, with the wing torn off", GROUNDS | LEG_RUINED},
};

const char *wfrp_wing_effect(int index)
{
    for (int i = 0; i < FATAL - 1; i++)
        if (WING_INJURIES[i].effect && index-- == 0)
            return WING_INJURIES[i].effect;
    return NULL;
}

static const Injury *injury_to(const Context *cx, int who, Location part, int effect)
{
    static const Injury *const INJURIES[LOCATIONS] = {HEAD_INJURIES, ARM_INJURIES, ARM_INJURIES,
                                                      BODY_INJURIES, LEG_INJURIES, LEG_INJURIES};
    if (part == RIGHT_WING || part == LEFT_WING)
        return &WING_INJURIES[effect - 1];
    const Injury *table = part < LOCATIONS ? INJURIES[part] : LEG_INJURIES;
    return &table[(effect == DENTS_ARMOUR && !worn_at(cx, who, part) ? AS_IF_UNARMOURED : effect) -
                  1];
}

const char *wfrp_loss_name(int loss)
{
    static const char *const names[LOSSES] = {NULL,
                                              "an eye",
                                              "the use of both legs",
                                              "the right hand",
                                              "the left hand",
                                              "the right forearm",
                                              "the left forearm",
                                              "the right foot",
                                              "the left foot",
                                              "the lower right leg",
                                              "the lower left leg"};
    return names[loss];
}

/* A round runs to the end of his next turn, and the same effect does not stack. */
static void last_for(const Context *cx, int who, uint8_t *counter, int rounds)
{
    bool in_his_turn = fight_of(cx)->actor == who + 1 && fight_of(cx)->begun;
    *counter = (uint8_t)most(*counter, rounds + in_his_turn);
    if (fight_of(cx)->actor == who + 1 && !in_his_turn &&
        counter == &fighter(cx, who)->passing.slowed)
        fighter(cx, who)->actions = (uint8_t)least(fighter(cx, who)->actions, HALF_ACTION);
}

bool wfrp_stun_for(Context *cx, int who, int whom, int rounds)
{
    if (has_trait(cx, whom, CANNOT_BE_STUNNED)) {
        tell(cx, EVENT_UNSTUNNED, who, whom);
        return false;
    }
    rounds = rounds ? rounds : roll_face(cx, ROLL_STUNNED, who, D10);
    last_for(cx, whom, &fighter(cx, whom)->passing.stunned, least(rounds, MAX_STUN));
    tell(cx, EVENT_STUNNED, who, whom, .value = rounds);
    wfrp_settle_grapples(cx);
    return true;
}

void wfrp_slow(Context *cx, int who)
{
    last_for(cx, who, &fighter(cx, who)->passing.slowed, 1);
}

void wfrp_put_effect_named(const Context *cx, int who, const char *name, int rounds)
{
    const Mark *mark = mark_named(cx, who, name);
    if (mark && mark->effect)
        put_effect_for(cx, who, mark->effect, rounds);
}

/* With the one height that Fray has, to lose height is to be forced to land. */
static void lose_height(Context *cx, int who, const Injury *injury)
{
    if (!has_ground(cx) || !footing(cx, who)->aloft)
        return;
    if (injury->does & SHAKES) {
        Testing test = {{who, test_of(AG), &WFRP_IN_PLAY}, ROLL_WING, EVENT_TEST, NOBODY, "Ag"};
        int needed = tested(cx, who, AG, &WFRP_IN_PLAY);
        if (wfrp_take_test(cx, &test, needed + because(cx, injury->to_stay_aloft, "hurt wing")))
            return;
        tell(cx, EVENT_OUT, who, NOBODY, .detail = "forced to land");
    }
    wfrp_set_aloft(cx, who, false);
    if (injury->does & GROUNDS)
        wfrp_fall(cx, who, YARDS_ALOFT);
}

static void suffer_for_a_round(Context *cx, int who, unsigned does, Hand hand)
{
    Passing *passing = &fighter(cx, who)->passing;
    const struct {
        unsigned cause;
        uint8_t *counter;
    } effects[] = {{SLOWS, &passing->slowed},  {DAZES, &passing->dazed},
                   {WINDS, &passing->winded},  {FELLS, &passing->reeling},
                   {TRIPS, &passing->limping}, {NUMBS, &passing->numb_arm[hand]}};
    for (int i = 0; i < COUNT_OF(effects); i++)
        if (does & effects[i].cause)
            last_for(cx, who, effects[i].counter, 1);
}

static void suffer(Context *cx, const Wounding *blow, Location location, const Injury *injury)
{
    int who = blow->whom;
    FighterState *him = fighter(cx, who);
    bool is_left = armoured_as(location) == LEFT_ARM || armoured_as(location) == LEFT_LEG;
    Hand hand = is_left ? OFF_HAND : MAIN_HAND;
    unsigned does = injury->does;
    suffer_for_a_round(cx, who, does, hand);
    him->prone |= (does & FELLS) != 0;
    him->untreated.battered |= (does & BATTERS) != 0;
    him->untreated.lame |= (does & LAMES) != 0;
    him->untreated.useless_hand[hand] |= (does & MAIMS_HAND) != 0;
    him->untreated.useless_arm[hand] |= (does & MAIMS_ARM) != 0;
    him->untreated.bleeding |= (does & BLEEDS) != 0;
    him->sudden_death |= (does & DOOMS) != 0;
    if (does & DENTS)
        him->dents[armoured_as(location)]++;
    if (injury->loss && is_told(cx))
        him->may_lose |= (uint16_t)(1U << (injury->loss + is_left));
    if (does & DISARMS)
        wfrp_drop(cx, who, hand);
    if (does & STUNS)
        (void)wfrp_stun_for(cx, blow->who, who, 0);
    if (injury->effect)
        wfrp_put_effect_named(cx, who, injury->effect, 0);
    if (does & (SHAKES | GROUNDS))
        lose_height(cx, who, injury);
    if (does & (CRIPPLES | KNOCKS_OUT) && him->status <= UNCONSCIOUS) {
        Status status = does & KNOCKS_OUT || him->status == UNCONSCIOUS ? UNCONSCIOUS : HELPLESS;
        tell(cx, EVENT_OUT, who, NOBODY, .detail = wfrp_status_names[status]);
        wfrp_take_out(cx, who, status);
    }
}

typedef struct EffectReading {
    int value;
    int deadly;  /* the least effect that kills */
    bool merged; /* all lower ones are alike */
} EffectReading;

static int read_effect(int face, const void *about)
{
    const EffectReading *reading = about;
    int effect = EFFECT_TABLE[(face - 1) / A_ROW][reading->value - 1];
    if (!reading->merged)
        return effect;
    return effect >= reading->deadly ? EFFECTS : 1;
}

/* Where any critical takes him out its value is only told, and so costs no row a use. */
static int value_of(const Context *cx, const Wounding *blow, int excess)
{
    Number value = {excess, 1, 1, MAX_CRITICAL};
    if (!is_an_attack(blow))
        return number_held(value, blow->critical_bonus);
    Occasion on = *blow->on;
    on.spends = warrior_of(cx, blow->whom)->criticals != BY_TAKING_OUT;
    return rows_number(cx, (Query){blow->who, TO_CRITICAL, &on}, value);
}

/* wounds.knockout: a blow at one who is already down is no part of a brawl. */
bool wfrp_would_knock_out(const Context *cx, const Wounding *blow)
{
    Criticals criticals = warrior_of(cx, blow->whom)->criticals;
    bool is_punch = blow->is_unarmed && switch_of(cx, SWITCH_FISTS_KNOCK_OUT);
    return (criticals == BY_KNOCKOUT || (is_punch && criticals != BY_TAKING_OUT)) &&
           fighter(cx, blow->whom)->status == STANDING;
}

void wfrp_critical(Context *cx, const Wounding *blow, int excess)
{
    if (is_an_attack(blow))
        rows_inflict(cx, (Query){blow->who, TO_CRITICAL, blow->on});
    int whom = blow->whom;
    FighterState *him = fighter(cx, whom);
    him->critical = true;
    if (wfrp_would_knock_out(cx, blow)) {
        tell(cx, EVENT_KNOCKOUT, blow->who, whom);
        wfrp_take_out(cx, whom, UNCONSCIOUS);
        return;
    }
    int value = value_of(cx, blow, excess);
    if (is_told(cx) && him->insanity < UINT8_MAX)
        him->insanity++;
    if (warrior_of(cx, whom)->criticals == BY_TAKING_OUT) {
        tell(cx, EVENT_TAKEN_OUT, blow->who, whom, .value = value);
        wfrp_take_out(cx, whom, TAKEN_OUT);
        return;
    }
    bool sudden = warrior_of(cx, whom)->criticals == BY_SUDDEN_DEATH || him->sudden_death;
    Location location = blow->location;
    if (location == LOCATIONS && !sudden)
        location = wfrp_roll_location(cx, blow->who, whom);
    EffectReading reading = {value, sudden ? 6 - switch_of(cx, SWITCH_SUDDEN_DEATH_AT_5) : FATAL,
                             sudden && !is_told(cx)};
    int effect = roll_for(cx, (Roll){ROLL_CRITICAL, blow->who, D100, .read = read_effect,
                                     .about = &reading, .band = A_ROW});
    bool kills = effect >= reading.deadly;
    const Injury *injury = kills || sudden ? NULL : injury_to(cx, whom, location, effect);
    if (sudden)
        remark(cx, "sudden death, at %d or more", reading.deadly);
    const char *words = kills ? "a mortal blow" : "no lasting harm";
    bool is_placed = location != LOCATIONS;
    tell(cx, is_placed ? EVENT_CRITICAL : EVENT_CRITICAL_NOWHERE, blow->who, whom, .value = value,
         .left = effect, .item = is_placed ? wfrp_location_names[location] : NULL,
         .detail = injury ? injury->words : words);
    if (kills)
        wfrp_die(cx, whom);
    else if (injury)
        suffer(cx, blow, location, injury);
}

static void lose(FighterState *him, int loss)
{
    him->has_lost |= (uint16_t)(1U << loss);
    if (loss < LOSE_HAND || loss >= LOSE_FOOT)
        return;
    uint8_t *stump = &him->stump[(loss - LOSE_HAND) % HANDS];
    *stump = (uint8_t)most(*stump, loss < LOSE_FOREARM ? NO_HAND : NO_FOREARM);
}

/* wounds.aftermath: a T test for each thing that he may lose. */
static void test_for_losses(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    for (int loss = LOSE_EYE; loss < LOSSES; loss++) {
        if (!(him->may_lose >> loss & 1U))
            continue;
        int needed = starting_from(cx, characteristic_of(cx, who, T), "T");
        needed += because(cx, loss >= LOSE_HAND && wfrp_has_surgeon(cx, who) ? 20 : 0, "surgery");
        bool kept = roll_at_most(cx, ROLL_INJURY, who, D100, needed);
        tell(cx, EVENT_LOSS, who, NOBODY, .failed = !kept, .detail = wfrp_loss_name(loss));
        if (!kept)
            lose(him, loss);
    }
    him->may_lose = 0;
}

void wfrp_aftermath(Context *cx)
{
    static const Untreated whole;
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        const FighterState *him = fighter(cx, who);
        if (him->status == SAVED_BY_FATE)
            tell(cx, EVENT_OWES_FATE, who, NOBODY, .left = him->fate);
        if (him->status == DEAD) {
            tell(cx, EVENT_HAS_DIED, who, NOBODY);
            continue;
        }
        if (him->untreated.bleeding)
            tell(cx, EVENT_STILL_BLEEDS, who, NOBODY);
        else if (memcmp(&him->untreated, &whole, sizeof whole) != 0)
            tell(cx, EVENT_UNTREATED, who, NOBODY);
        test_for_losses(cx, who);
    }
}
