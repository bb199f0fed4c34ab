/* What a roll is made with: rows, tests, and what is in his hands. */
#ifndef WFRP_ROLLS_ROLLS_H
#define WFRP_ROLLS_ROLLS_H

#include "wfrp/state/events.h"
#include "wfrp/state/stats.h"

/* hands.c */

/* An item is an index in his `items`, where 0 is his bare hands. */
enum { NO_ITEM = -1 };

int wfrp_usable_despite_injury(const Context *cx, int who, Hand hand);
int wfrp_melee_item(const Context *cx, int who);
int wfrp_work_out_item(const Context *cx, const Choice *choice);
bool wfrp_can_hold(const Context *cx, int who, int item, Hand hand);
Hand wfrp_hand_for(const Context *cx, const Choice *choice);
void wfrp_ready(Context *cx, const Choice *choice);
void wfrp_drop(Context *cx, int who, Hand hand);
int wfrp_item_to_reload(const Context *cx, int who);
void wfrp_reload(Context *cx, int who, int halves);

static inline int ammunition_left(const Context *cx, int who, int supply)
{
    return most(0, warrior_of(cx, who)->supplies[supply].count - quiver(cx, who)->spent[supply]);
}

static inline bool has_ammunition(const Context *cx, int who, const Weapon *weapon)
{
    return !weapon->supply || ammunition_left(cx, who, weapon->supply - 1) > 0;
}

static inline bool is_at_hand(const Context *cx, int who, const Weapon *weapon)
{
    return !weapon->conjured_by || effect_left(cx, who, weapon->conjured_by) > 0;
}

/* What he holds in that hand and can use, or 0. */
static inline int usable(const Context *cx, int who, Hand hand)
{
    const FighterState *him = fighter(cx, who);
    return is_troubled(him) ? wfrp_usable_despite_injury(cx, who, hand) : him->hand[hand];
}

/* What he strikes or shoots with, or NO_ITEM. Nearly always, it is what his main hand holds. */
static inline int wfrp_item_for(const Context *cx, const Choice *choice)
{
    const FighterState *him = fighter(cx, choice->actor);
    int held = him->hand[MAIN_HAND];
    bool is_meant = choice->option ? choice->option == held + 1 : choice->verb == VERB_ATTACK;
    return held && is_meant && !(choice->flags & TO_GRAPPLE) && !is_troubled(him)
               ? held
               : wfrp_work_out_item(cx, choice);
}

/* occasions.c */

/* A roll as rows leave it. A chance is in hundredths of a percent. */
enum { CERTAIN = D100 * D100 };

typedef struct Attack {
    int who, whom;
    int item;
    Verb verb; /* NO_VERB for a free attack */
    unsigned manner;
    int spell;          /* that he strikes with, plus one */
    const Occasion *on; /* once it is under way. NULL where the weapon's Folded has every answer */
} Attack;

bool wfrp_row_rerolls(Context *cx, Query query, bool passed, bool is_certain);
const Borne *wfrp_settled(const Context *cx, Query query);
int wfrp_chance(const Context *cx, Query query, int needed);
bool wfrp_is_saved(Context *cx, Query query); /* by a ward, or an evasion */
void wfrp_note_charge(const Context *cx, int who, int whom);
bool wfrp_is_at_extreme_range(const Context *cx, const Attack *attack);
Occasion wfrp_occasion(const Context *cx, const Attack *attack, bool spends);
Occasion wfrp_occasion_chosen(const Context *cx, const Choice *choice, bool spends);
bool wfrp_is_at_long_range(const Context *cx, const Attack *attack);

static inline bool settles_well(const Borne *settled)
{
    return settled->row->operation == OP_PASS;
}

static inline const Spell *spell_of(const Context *cx, const Attack *attack)
{
    return &warrior_of(cx, attack->who)->spells[attack->spell - 1];
}

/* A lance is no more than a pole to a man on foot. */
static inline const Weapon *weapon_in_use(const Context *cx, const Attack *attack)
{
    const Weapon *weapon = &warrior_of(cx, attack->who)->items[attack->item];
    return weapon->needs_mount && !fighter(cx, attack->who)->mount ? muster_of(cx)->improvised
                                                                   : weapon;
}

static inline bool is_with_off_hand(const Context *cx, const Attack *attack)
{
    return attack->item && attack->item == fighter(cx, attack->who)->hand[OFF_HAND];
}

static inline bool is_helped_by_aim(const Context *cx, const Attack *attack)
{
    if (muster_of(cx)->ground && attack->whom != NOBODY && wfrp_is_at_extreme_range(cx, attack))
        return false;
    return switch_of(cx, SWITCH_AIM_STANDARD_ONLY) ? attack->verb == VERB_ATTACK
                                                   : attack->verb != NO_VERB;
}

/* Gives the attack its occasion, in `room`, unless it can do without. */
static inline void set_occasion(const Context *cx, Attack *attack, Occasion *room, bool spends)
{
    if (!attack->spell && weapon_in_use(cx, attack)->folded.holds && !is_told(cx) &&
        !(attack->manner & (IN_PLACE_OF_DAMAGE | AS_SPEAR)) &&
        (cx->setup->mark_count == 0 ||
         !(bears_an_effect(cx, attack->who) || bears_an_effect(cx, attack->whom))))
        return;
    *room = wfrp_occasion(cx, attack, spends);
    attack->on = room;
}

/* dice_tests.c */

/* A test on a d100, which is told as `event` about `whom` and `what`. */
typedef struct Testing {
    Query query; /* with no occasion, no row is asked */
    RollId roll;
    EventId event;
    int whom;
    const char *what;
} Testing;

int wfrp_hindrance(const Context *cx, int who, Characteristic characteristic);
bool wfrp_rerolls(Context *cx, int who, RollId roll, int needed);
void wfrp_spend_fortune(Context *cx, int who, const char *use);
bool wfrp_take_test(Context *cx, const Testing *test, int needed);
bool wfrp_test(Context *cx, int who, RollId roll, Characteristic characteristic);
int wfrp_degrees_between(int face, int needed);
bool wfrp_opposed(Context *cx, int who, int whom, Characteristic characteristic, RollId roll);
int wfrp_skill_number(const Context *cx, int who, int skill, const Occasion *on);
int wfrp_test_for_skill(const Context *cx, int skill);

/* Starts the sum for a test: the characteristic, less what his injuries take off. */
static inline int tested(const Context *cx, int who, Characteristic characteristic,
                         const Occasion *on)
{
    (void)starting_from(cx, printed(cx, who, characteristic),
                        wfrp_characteristic_names[characteristic]);
    int number = characteristic_on(cx, who, characteristic, on, AS_A_SUM);
    return is_troubled(fighter(cx, who)) ? number + wfrp_hindrance(cx, who, characteristic)
                                         : number;
}

static inline bool may_roll_again(const Context *cx, int who, const Occasion *on)
{
    return on || fighter(cx, who)->fortune;
}

/* Ask once for each die. A row costs him nothing, so it goes before Fortune. */
static inline bool rolls_again(Context *cx, Query query, RollId roll, int needed, bool passed)
{
    return (query.on &&
            wfrp_row_rerolls(cx, query, passed, passed ? needed >= D100 : needed < 1)) ||
           (fighter(cx, query.who)->fortune && !passed &&
            wfrp_rerolls(cx, query.who, roll, needed));
}

IN_LINE static bool passes_once(Context *cx, Testing test, int needed)
{
    bool passed = roll_at_most(cx, test.roll, test.query.who, D100, needed);
    tell(cx, test.event, test.query.who, test.whom, .failed = !passed, .item = test.what);
    return passed;
}

/* What comes of a test, once his rows and his Fortune have had their say. */
bool wfrp_with_reroll(Context *cx, const Testing *test, int needed, bool passed);

/* test.roll, with the adds of his rows in the number already. */
IN_LINE static bool passes(Context *cx, Testing test, int needed)
{
    int who = test.query.who;
    needed += gm_modifier(cx, who, &fighter(cx, who)->modifier, 1);
    bool passed = passes_once(cx, test, needed);
    if (!may_roll_again(cx, who, test.query.on))
        return passed;
    /* A copy, so that the usual path never has to build the test in memory. */
    Testing again = test;
    return wfrp_with_reroll(cx, &again, needed, passed);
}

#endif
