/* What he has in his hands: pistols in a first round, and spares once a weapon is knocked away. */
#include <string.h>

#include "mordheim/ground/contacts.h"
#include "mordheim/rolls/grip.h"
#include "mordheim/state/events.h"

enum { NO_SLOT = -1 };

static const Item *guard_of(const Warrior *warrior)
{
    return warrior->off_hand && mh_is_guard(warrior->off_hand) ? warrior->off_hand : NULL;
}

/* The places in his arsenal of the first weapon that he still has, and of one that goes with it. */
static void find_slots(const Warrior *warrior, unsigned dropped, int slots[HANDS])
{
    slots[MAIN_HAND] = slots[OFF_HAND] = NO_SLOT;
    for (int slot = 0; slot < warrior->arsenal_count && slots[OFF_HAND] == NO_SLOT; slot++) {
        if (dropped >> slot & 1U)
            continue;
        if (slots[MAIN_HAND] == NO_SLOT)
            slots[MAIN_HAND] = slot;
        else if (!guard_of(warrior) && (dropped != 0 || warrior->off_hand) &&
                 mh_may_pair(warrior->arsenal[slots[MAIN_HAND]], warrior->arsenal[slot]))
            slots[OFF_HAND] = slot;
    }
}

static Grip grip_on_spares(const Warrior *warrior, unsigned dropped)
{
    int slots[HANDS];
    find_slots(warrior, dropped, slots);
    const Item *main_weapon =
        slots[MAIN_HAND] == NO_SLOT ? warrior->bare_hands : warrior->arsenal[slots[MAIN_HAND]];
    bool has_two = slots[OFF_HAND] != NO_SLOT;
    return (Grip){{main_weapon, has_two ? warrior->arsenal[slots[OFF_HAND]] : guard_of(warrior)},
                  has_two};
}

/* A bit for each of his arsenal that is knocked away, or of no use now that he is on foot. */
static unsigned out_of_use(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    unsigned slots = mh_bout(cx, who)->dropped;
    if (mh_on_table(cx) && mh_model(cx, who)->dismounted)
        for (int slot = 0; slot < warrior->arsenal_count; slot++)
            slots |= (unsigned)mh_does(warrior->arsenal[slot], RIDERS_ONLY) << slot;
    return slots;
}

/* In a first round. The last pistol of a brace is a lone one. */
static Grip grip_after_misfires(const Warrior *warrior, int spoilt)
{
    const Item *guard = guard_of(warrior);
    Pistols left = {{warrior->pistol}, warrior->brace && spoilt == 1};
    const Item *second = mh_pistols_in_melee(left, warrior->main_weapon, guard) ? warrior->pistol
                                                                                : warrior->off_hand;
    return (Grip){{warrior->main_weapon, second}, second != guard};
}

Grip mh_grip(const Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    if (!cx->state)
        return (Grip){{warrior->main_weapon, warrior->off_hand}};
    bool first_round = mh_is_first_round(mh_fighter(cx, who)->onset);
    if (warrior->may_be_disarmed) {
        unsigned lost = out_of_use(cx, who);
        if (lost != 0)
            return grip_on_spares(warrior, lost);
        if (first_round && mh_on_table(cx) && mh_model(cx, who)->pistols_spoilt > 0)
            return grip_after_misfires(warrior, mh_model(cx, who)->pistols_spoilt);
    }
    const Item *const *weapons = warrior->weapons[first_round];
    return (Grip){{weapons[MAIN_HAND], weapons[OFF_HAND] ? weapons[OFF_HAND] : guard_of(warrior)},
                  weapons[OFF_HAND] != NULL,
                  first_round && warrior->brace};
}

void mh_disarm(Context *cx, int who)
{
    const Warrior *warrior = mh_warrior(cx, who);
    Bout *bout = mh_bout(cx, who);
    int slots[HANDS];
    find_slots(warrior, out_of_use(cx, who) | bout->dropping, slots);
    if (slots[MAIN_HAND] == NO_SLOT)
        return;
    int slot =
        slots[slots[OFF_HAND] == NO_SLOT ? MAIN_HAND : roll_face(cx, ROLL_DISARM, who, HANDS) - 1];
    bout->dropping |= (uint8_t)(1U << slot);
    tell(cx, EVENT_DISARMED, who, NOBODY, .item = warrior->arsenal[slot]->name);
}

void mh_end_step_of_bouts(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        Bout *bout = mh_bout(cx, who);
        bout->dropped |= bout->dropping;
        state_forget(cx, bout, sizeof *bout, LASTS_STEP);
    }
}

/* Once his combat is over he picks up what he has dropped. */
void mh_end_round_of_bouts(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        state_forget(cx, mh_bout(cx, who), sizeof(Bout),
                     mh_is_engaged(cx, who) ? LASTS_ROUND : LASTS_WHILE_IN);
}

bool mh_is_guard(const Item *item)
{
    return item->kind != MELEE_WEAPON && (mh_does(item, IS_SHIELD) || mh_does(item, IS_BUCKLER));
}

static bool is_awkward(const Item *weapon)
{
    return mh_does(weapon, TWO_HANDS) || mh_does(weapon, SHIELD_ONLY) ||
           mh_does(weapon, SHIELD_OR_BUCKLER_ONLY);
}

bool mh_may_pair(const Item *main_weapon, const Item *off_hand)
{
    if (mh_does(main_weapon, TWO_HANDS))
        return false;
    if (mh_is_guard(off_hand))
        return mh_does(off_hand, IS_SHIELD) || !mh_does(main_weapon, SHIELD_ONLY);
    if (is_awkward(main_weapon))
        return false;
    return is_pistol(off_hand) ||
           (off_hand->kind == MELEE_WEAPON && !is_awkward(off_hand) &&
            !mh_does(off_hand, ONE_ATTACK) && !mh_does(main_weapon, ONE_ATTACK));
}

static const Definition CLAWS_AND_TEETH = {"natural weapons", &MH_SECTIONS[SECTION_WEAPONS],
                                           .is_built_in = true};

const Item MH_NATURAL_WEAPONS = {"natural weapons", MELEE_WEAPON, &CLAWS_AND_TEETH};

int mh_pistols_in_melee(Pistols pistols, const Item *main_weapon, const Item *off_hand)
{
    if (mh_does(main_weapon, IS_CUMBERSOME))
        return 0;
    if (pistols.count != 1)
        return pistols.count;
    return !(off_hand && mh_is_guard(off_hand)) && !is_bare(main_weapon) &&
           mh_may_pair(main_weapon, pistols.items[0]);
}

int mh_carries(const Warrior *warrior, const Item *item)
{
    int copies = 0;
    for (int i = 0; i < warrior->item_count; i++)
        copies += strcmp(warrior->items[i]->name, item->name) == 0;
    return copies;
}
