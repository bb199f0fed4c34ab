/* wound.critical: the one chart of the rules, and the five optional ones by kind of weapon. */
#include "mordheim/ground/contacts.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/harm.h"
#include "mordheim/rolls/dice_tests.h"
#include "mordheim/rolls/grip.h"
#include "mordheim/table/ways.h"

/* A result holds from its own face up to the next that has one. */
typedef Critical Chart[D6 + 1];

static const Chart STANDARD = {
    [1] = {"two wounds, which one armour save can stop", 2, ONE_SAVE},
    [3] = {"two wounds, and no armour save", 2, PAST_ARMOUR},
    [5] = {"two wounds, no armour save, and +2 to injure", 2, PAST_ARMOUR, 2}};

static const Chart MISSILES = {
    [1] = {"no armour save", 1, PAST_ARMOUR},
    [3] = {"it also hits the nearest other enemy within 6\"", 1, ONE_SAVE, 0, RICOCHETS},
    [5] = {"two wounds, and no armour save", 2, PAST_ARMOUR}};

static const Chart BLUDGEONS = {
    [1] = {"he makes no more attacks in this round", 1, ONE_SAVE, 0, STAGGERS},
    [3] = {"no armour save, and no helmet's", 1, PAST_ARMOUR, 0, PASSES_HELMET},
    [5] = {"a weapon is knocked from his hand", 1, ONE_SAVE, 0, DISARMS},
    [6] = {"out of action, unless it is saved", 1, ONE_SAVE, 0, PUTS_OUT}};

static const Chart BLADES = {
    [1] = {"no armour save", 1, PAST_ARMOUR},
    [3] = {"two wounds, each with its own armour save", 2, A_SAVE_EACH},
    [5] = {"two wounds, no armour save, and +2 to injure", 2, PAST_ARMOUR, 2}};

static const Chart FISTS_AND_CLAWS = {
    [1] = {"a further attack follows at once", 1, ONE_SAVE, 0, GIVES_AN_ATTACK},
    [3] = {"+1 to injure", 1, ONE_SAVE, 1},
    [5] = {"no armour save, and +2 to injure", 1, PAST_ARMOUR, 2}};

static const Chart POINTS = {
    [1] = {"+1 to injure", 1, ONE_SAVE, 1},
    [3] = {"he is knocked down, wounded or not", 1, ONE_SAVE, 0, FLOORS},
    [5] = {"no armour save, +2 to injure, and he is driven back", 1, PAST_ARMOUR, 2, DRIVES_BACK}};

/* A weapon of none of the kinds keeps the standard chart. */
static const Critical *chart_for(const Context *cx, const Item *weapon)
{
    if (!mh_rules(cx)->criticals_by_weapon)
        return STANDARD;
    if (weapon->kind == MISSILE_WEAPON)
        return MISSILES;
    if (mh_does(weapon, IS_BLUDGEONING))
        return BLUDGEONS;
    if (mh_does(weapon, IS_THRUSTING))
        return POINTS;
    if (mh_does(weapon, IS_BLADED))
        return BLADES;
    bool is_natural = weapon == &MH_NATURAL_WEAPONS || mh_does(weapon, IS_UNARMED) ||
                      weapon->definition->section == &MH_SECTIONS[SECTION_ATTACKS];
    return is_natural ? FISTS_AND_CLAWS : STANDARD;
}

typedef struct CriticalRoll {
    const Critical *chart;
    int bonus;
} CriticalRoll;

static int read_critical(int face, const void *about)
{
    const CriticalRoll *roll = about;
    int line = mh_clamp(face + roll->bonus, 1, D6);
    while (!roll->chart[line].told)
        line--;
    return line;
}

const Critical *mh_roll_critical(Context *cx, const Hit *hit)
{
    int attacker = hit->on.attacker;
    mh_fighter(cx, attacker)->critical_spent = true;
    CriticalRoll roll = {chart_for(cx, hit->weapon),
                         rows_number(cx, (Query){attacker, TO_CRITICAL, &hit->on}, ON_THE_DIE)};
    const Critical *critical = &roll.chart[roll_for(
        cx, (Roll){ROLL_CRITICAL, attacker, D6, .read = read_critical, .about = &roll})];
    tell(cx, EVENT_CRITICAL, attacker, hit->on.defender, .detail = critical->told);
    return critical;
}

/* A melee's injuries wait for the end of its step. Nobody else would come back to a bystander. */
static void hit_bystander(Context *cx, const Hit *hit)
{
    Phase phase = (Phase)mh_fight(cx)->phase;
    mh_resolve_hit(cx, hit);
    if (phase < PHASE_TARGETS || phase > PHASE_WOUNDS)
        mh_finish_hits(cx, hit->on.defender);
}

/* Without a table all are near, so it is the first listed. */
static int nearest_other_enemy(const Context *cx, const Hit *hit)
{
    int reach = 6 * ONE_INCH;
    int nearest = NOBODY;
    EACH_ENEMY (enemy, mh_side_of(cx, hit->on.attacker)) {
        if (enemy == hit->on.defender || mh_is_out(cx, enemy))
            continue;
        if (!mh_table(cx))
            return enemy;
        if (mh_within(mh_at(cx, hit->on.defender), mh_at(cx, enemy), reach)) {
            nearest = enemy;
            reach = mh_distance(mh_at(cx, hit->on.defender), mh_at(cx, enemy)) - 1;
        }
    }
    return nearest;
}

static void ricochet(Context *cx, const Hit *hit)
{
    int other = nearest_other_enemy(cx, hit);
    if (other == NOBODY)
        return;
    if (mh_is_physical(cx)) {
        tell(cx, EVENT_LEFT_TO_PLAYERS, NOBODY, NOBODY, .value = mh_strength_of(cx, hit, SILENTLY),
             .detail = "whether another enemy is within 6\", or who is nearest");
        return;
    }
    Hit onward =
        mh_in_earnest(mh_hit_with(hit->weapon, hit->on.attacker, other, CIRCUMSTANCE(IN_SHOOTING)));
    tell(cx, EVENT_RICOCHET, hit->on.attacker, other);
    hit_bystander(cx, &onward);
}

/* Straight back until terrain or a model stops him. Gives that model, or NOBODY. */
static int push_on_table(const Context *cx, int attacker, int victim, int length)
{
    enum { STRIDE = BASE_RADIUS / 2 };
    const Table *table = mh_table(cx);
    const Crowd nobody = {0};
    Point behind = mh_at(cx, attacker);
    Point start = mh_at(cx, victim);
    Crowd others = mh_crowd_for(cx, victim, true);
    others.ignored = attacker + 1;
    for (int gone = STRIDE; gone <= length; gone += STRIDE) {
        Point to = mh_stop_straight(table, &nobody, start, 2 * start.x - behind.x,
                                    2 * start.y - behind.y, gone);
        Point follows = mh_point(behind.x + to.x - start.x, behind.y + to.y - start.y, behind.z);
        int obstacle = mh_in_the_way(&others, to);
        if (obstacle >= 0)
            return obstacle;
        if (!mh_is_free(table, &others, follows) || !mh_bases_touch(to, follows))
            break;
        mh_model(cx, victim)->at = to;
        mh_model(cx, attacker)->at = follows;
    }
    return NOBODY;
}

/* Without a table there is nowhere to go. */
static void drive_back(Context *cx, int attacker, int victim)
{
    enum { STRENGTH_OF_A_COLLISION = 3 };
    if (!mh_on_table(cx) || !mh_touches(cx, attacker, victim) || mh_model(cx, attacker)->clinging ||
        mh_model(cx, victim)->clinging)
        return;
    int length = ONE_INCH * roll_face(cx, ROLL_PUSH, attacker, D6);
    tell(cx, EVENT_DRIVEN_BACK, attacker, victim, .value = length);
    int obstacle = mh_table(cx) ? push_on_table(cx, attacker, victim, length) : NOBODY;
    mh_break_contacts(cx, attacker);
    mh_break_contacts(cx, victim);
    mh_make_contact(cx, attacker, victim);
    if (mh_is_physical(cx)) {
        tell(cx, EVENT_LEFT_TO_PLAYERS, NOBODY, NOBODY, .value = STRENGTH_OF_A_COLLISION,
             .detail = "whether he is thrown against another model");
        return;
    }
    mh_touch_neighbours(cx, attacker);
    mh_touch_neighbours(cx, victim);
    if (obstacle == NOBODY)
        return;
    Hit collision = mh_hit_from_nowhere(obstacle, STRENGTH_OF_A_COLLISION, false);
    tell(cx, EVENT_COLLIDES, victim, obstacle);
    hit_bystander(cx, &collision);
}

void mh_follow_critical(Context *cx, const Hit *hit, Sequel sequel)
{
    Fighter *victim = mh_fighter(cx, hit->on.defender);
    if (sequel == RICOCHETS)
        ricochet(cx, hit);
    else if (sequel == STAGGERS && victim->strike == STRIKE_TO_COME)
        victim->strike = STRIKE_DONE;
    else if (sequel == DISARMS)
        mh_disarm(cx, hit->on.defender);
    else if (sequel == FLOORS)
        mh_injure(cx, hit, KNOCKED_DOWN);
    else if (sequel == DRIVES_BACK)
        drive_back(cx, hit->on.attacker, hit->on.defender);
}
