/*
 * Damage is a d10 plus the weapon's, less TB and armour. A 10 may bring Ulric's Fury. Wounds stop
 * at 0, and only damage beyond that is a critical hit.
 */
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/rolls/rolls.h"

/* Faces below `low` all do no harm, and those above `high` all the worst. */
typedef struct Bounds {
    int low, high;
} Bounds;

static int within(int face, const void *about)
{
    const Bounds *bounds = about;
    return least(most(face, bounds->low), bounds->high);
}

/* The damage beyond which more cannot matter. In a fight that is told, every die is rolled. */
static int enough_damage(const Context *cx, const Wounding *blow)
{
    if (is_told(cx))
        return INT16_MAX;
    int excess = MAX_CRITICAL - blow->critical_bonus;
    if (warrior_of(cx, blow->whom)->criticals == BY_TAKING_OUT || wfrp_would_knock_out(cx, blow))
        excess = 1;
    else if (blow->on)
        excess = MAX_CRITICAL;
    int margin = blow->on ? muster_of(cx)->most_taken_off : 0;
    return fighter(cx, blow->whom)->wounds + most(1, excess) + margin;
}

/* attack.fury: a second test against the same number, then a d10, and another for every 10. */
static int with_fury(Context *cx, const Wounding *blow, int damage, int enough)
{
    tell(cx, EVENT_TEN, blow->who, blow->whom);
    bool confirmed =
        passes(cx, (Testing){{blow->who}, ROLL_FURY, EVENT_FURY, NOBODY}, blow->to_hit);
    (void)because(cx, damage, "so far");
    for (int die = D10; confirmed && die == D10 && damage < enough; damage += die)
        die = roll_face(cx, ROLL_DAMAGE, blow->who, D10);
    return damage;
}

static int roll_damage(Context *cx, const Wounding *blow)
{
    int enough = enough_damage(cx, blow);
    Query adds = {blow->who, TO_DAMAGE, blow->on};
    bool has_adds = is_an_attack(blow) && rows_may(cx, adds, DOES(OP_ADD));
    /* A row with uses is spent only if it changes the damage, which takes the dice to know. */
    bool adds_last = has_adds && cx->setup->rows_are_fickle;
    int damage = has_adds && !adds_last ? with_adds(cx, adds, blow->damage) : blow->damage;
    damage += because(cx, -characteristic_on(cx, blow->whom, TB, blow->on, AS_REMARKS), "TB");
    damage += because(cx, -blow->armour, "armour");
    Bounds bounds = {blow->extra_die || adds_last ? 1 : least(-damage, D10 - 1), enough - damage};
    int die = roll_for(cx, (Roll){ROLL_DAMAGE, blow->who, D10, blow->impact ? 2 : 1,
                                  .highest = true, .read = within, .about = &bounds});
    if (blow->impact)
        remark(cx, "Impact: the higher die");
    damage += die;
    if (blow->extra_die)
        damage += roll_face(cx, ROLL_DAMAGE, blow->who, D10);
    if (blow->fury && die == D10 && damage < enough)
        damage = with_fury(cx, blow, damage, enough);
    return adds_last ? rows_number(cx, adds, (Number){damage, 1, 0, INT16_MAX}) : most(0, damage);
}

void wfrp_lose_wounds(Context *cx, const Wounding *blow, int damage)
{
    FighterState *target = fighter(cx, blow->whom);
    int excess = damage - target->wounds;
    target->wounds = (uint8_t)most(0, -excess);
    tell(cx, EVENT_DAMAGE, blow->who, blow->whom, .value = damage, .left = target->wounds,
         .failed = damage == 0, .detail = target->wounds == 1 ? "Wound" : "Wounds");
    if (is_an_attack(blow) && damage > 0)
        rows_inflict(cx, (Query){blow->who, TO_DAMAGE, blow->on});
    if (excess > 0)
        wfrp_critical(cx, blow, excess);
}

/* Whether no ward discards it. */
static bool gets_through(Context *cx, const Wounding *blow, int damage)
{
    Query ward = {blow->whom, SUBJECT_WARD, blow->on};
    RowWalk wards = rows_walk(cx, ward);
    if (rows_next(cx, &wards)) {
        tell(cx, EVENT_WOUNDING, blow->who, blow->whom, .value = damage);
        if (wfrp_is_saved(cx, ward))
            return false;
    }
    return true;
}

void wfrp_land_blow(Context *cx, const Wounding *blow)
{
    /* The GM may have taken him away while a question was open. */
    if (fighter(cx, blow->whom)->status > UNCONSCIOUS)
        return;
    int damage = roll_damage(cx, blow);
    if (!blow->on || damage == 0 || gets_through(cx, blow, damage))
        wfrp_lose_wounds(cx, blow, damage);
}

/* A blow that is nobody's attack. Armour counts where it has a location. */
void wfrp_land_mishap(Context *cx, int who, Location location, int damage)
{
    Occasion on = {NOBODY, who, .spends = true};
    int armour = location == LOCATIONS ? 0 : armour_at(cx, who, location, &on);
    wfrp_land_blow(cx, &(Wounding){who, who, location, damage, armour, .on = &on});
}

/* fall.damage: 3 for the first 3 yards and 2 for each further 3, or 20 beyond 24. */
void wfrp_fall(Context *cx, int who, int yards)
{
    fighter(cx, who)->prone = true;
    tell(cx, EVENT_FALLS, who, NOBODY, .value = yards);
    int damage = because(cx, yards > 24 ? 20 : 1 + 2 * ((yards + 2) / 3), "fall");
    wfrp_land_mishap(cx, who, LOCATIONS, damage);
}

/* Nothing of his turn or his guard is left; and where nobody is told, only what is counted. */
static void forget(const Context *cx, FighterState *him)
{
    state_forget(cx, him, sizeof *him,
                 is_told(cx) || may_be_tended(him) ? LASTS_WHILE_IN : LASTS_ON_RECORD);
    him->ridden = false;
    if (him->status > UNCONSCIOUS)
        him->untreated.bleeding = false;
}

static void leave_play(Context *cx, int who, Status status)
{
    FighterState *him = fighter(cx, who);
    bool was_in_play = in_play(him);
    bool was_grappling = is_grappling(him);
    wfrp_stop_holding(cx, who);
    him->status = (uint8_t)status;
    if (has_ground(cx))
        wfrp_leave_ground(cx, who);
    forget(cx, him);
    /* Only a player strikes one who lies helpless, and then what he has spent must stay spent. */
    if (status > UNCONSCIOUS || !is_told(cx))
        rows_forget(cx, who);
    if (muster_of(cx)->anyone_conjures)
        wfrp_dispel_weapons(cx, who);
    wfrp_leave_order(cx, who);
    if (was_grappling)
        wfrp_settle_grapples(cx);
    if (was_in_play)
        wfrp_count_loss(cx, who);
}

/* mount: it bolts when its rider is out. */
void wfrp_take_out(Context *cx, int who, Status status)
{
    int mount = fighter(cx, who)->mount - 1;
    for (int rider = 0; fighter(cx, who)->ridden && rider < cx->setup->fighter_count; rider++)
        if (fighter(cx, rider)->mount == who + 1)
            fighter(cx, rider)->mount = 0;
    leave_play(cx, who, status);
    if (mount == NOBODY)
        return;
    leave_play(cx, mount, FLED);
    tell(cx, EVENT_OUT, mount, NOBODY, .detail = "riderless, and bolts");
}

/* fate */
void wfrp_die(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    bool is_spared = him->fate > 0;
    if (is_spared) {
        him->fate--;
        tell(cx, EVENT_FATE, who, NOBODY);
    } else {
        tell(cx, EVENT_OUT, who, NOBODY, .detail = "dead");
    }
    wfrp_take_out(cx, who, is_spared ? SAVED_BY_FATE : DEAD);
}

Location wfrp_roll_location(Context *cx, int who, int whom)
{
    Location location = roll_for(cx, (Roll){ROLL_LOCATION, who, D100, .read = location_at,
                                            .about = locations_of(cx, whom), .band = FACES_A_BAND});
    tell(cx, EVENT_LOCATION, who, whom, .detail = wfrp_location_names[location]);
    return location;
}
