/* The rules of a WFRP fight, by the file that holds them. */
#ifndef WFRP_RULES_H
#define WFRP_RULES_H

#include "engine/game.h"
#include "engine/rows/marks.h"
#include "wfrp/events.h"
#include "wfrp/stats.h"

/* turn.c */
StepEnd wfrp_step(Context *cx);
void wfrp_start_turn(Context *cx, int who);

/* fear.c */
typedef struct DreadKind {
    WfrpSubject cause, test;
    RollId roll;
    EventId event;
} DreadKind;

extern const DreadKind wfrp_dreads[DREADS];
bool wfrp_has_fears_to_face(const Context *cx, int who);
void wfrp_face_fears(Context *cx, int who);
void wfrp_rally(Context *cx, int who);
void wfrp_gain_insanity(Context *cx, int who, int points);
Choice wfrp_terrified_action(const Context *cx, int who);

/* healing.c */
bool wfrp_needs_healer(const Context *cx, int who);
void wfrp_restore(Context *cx, int who, int patient, int wounds);
void wfrp_treat(Context *cx, int who, int patient);
void wfrp_regenerate(Context *cx, int who);
void wfrp_heal(Context *cx, int who, int patient);
bool wfrp_has_a_draught(const Context *cx, int who);
void wfrp_drink(Context *cx, int who, int owner);
bool wfrp_has_surgeon(const Context *cx, int patient);

/* rest.c */

int wfrp_bleeder_among(const Context *cx, SideSet sides);
void wfrp_rest(Context *cx, SideSet sides, int days);

/* grapple.c */
void wfrp_seize(Context *cx, int who, int whom);
void wfrp_wrestle(Context *cx, const Choice *choice);
void wfrp_settle_grapples(Context *cx);

/* initiative.c */
void wfrp_roll_initiative(Context *cx);
bool wfrp_is_misordered(const Context *cx);
void wfrp_sort_order(Context *cx);
void wfrp_leave_order(Context *cx, int who);
int wfrp_list_order(const Context *cx, int *order, bool *placed);

/* settle.c */
void wfrp_start(Context *cx);
void wfrp_settle(Context *cx);

/* headcount.c */
void wfrp_count_heads(Context *cx);
void wfrp_count_loss(Context *cx, int who);

/* actions.c */
int wfrp_cost(const Context *cx, const Choice *choice);
void wfrp_act(Context *cx, const Choice *choice);
int wfrp_attacks(const Context *cx, const Choice *choice, bool spends);
int wfrp_attack_count(const Context *cx, const Choice *choice);
void wfrp_begin_series(Context *cx, const Choice *choice, int count);
Choice wfrp_choice_underway(const Context *cx);
void wfrp_strike_next(Context *cx, const Choice *choice, int whom);
void wfrp_go_on(Context *cx);

/* delay.c */
void wfrp_delay(Context *cx, const Choice *choice);
bool wfrp_is_interrupted(const Context *cx);
void wfrp_offer_moment(Context *cx);
void wfrp_take_delayed(Context *cx, const Choice *choice);
void wfrp_stop_holding(Context *cx, int who);

/* occasions.c: a roll as rows leave it. A chance is in hundredths of a percent. */
enum { CERTAIN = D100 * D100 };
bool wfrp_row_rerolls(Context *cx, Query query, bool passed, bool is_certain);
const Borne *wfrp_settled(const Context *cx, Query query);
int wfrp_chance(const Context *cx, Query query, int needed);
bool wfrp_is_saved(Context *cx, Query query); /* by a ward, or an evasion */
void wfrp_note_charge(const Context *cx, int who, int whom);

static inline bool settles_well(const Borne *settled)
{
    return settled->row->operation == OP_PASS;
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
void wfrp_use_skill(Context *cx, const Choice *choice);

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

/* Ask once for each die. A row costs him nothing, so it goes before Fortune. */
static inline bool rolls_again(Context *cx, Query query, RollId roll, int needed, bool passed)
{
    return (query.on &&
            wfrp_row_rerolls(cx, query, passed, passed ? needed >= D100 : needed < 1)) ||
           (fighter(cx, query.who)->fortune && !passed &&
            wfrp_rerolls(cx, query.who, roll, needed));
}

/* test.roll, with the adds of his rows in the number already. */
static inline bool passes(Context *cx, Testing test, int needed)
{
    int who = test.query.who;
    needed += gm_modifier(cx, who, &fighter(cx, who)->modifier, 1);
    for (bool again = false;; again = true) {
        bool passed = roll_at_most(cx, test.roll, who, D100, needed);
        tell(cx, test.event, who, test.whom, .failed = !passed, .item = test.what);
        if (again || !rolls_again(cx, test.query, test.roll, needed, passed))
            return passed;
    }
}

/* hands.c. An item is an index in his sheet's `items`, where 0 is his bare hands. */
enum { NO_ITEM = -1 };
int wfrp_usable_despite_injury(const Context *cx, int who, Hand hand);
int wfrp_melee_item(const Context *cx, int who);
int wfrp_item_for(const Context *cx, const Choice *choice);
bool wfrp_can_hold(const Context *cx, int who, int item, Hand hand);
Hand wfrp_hand_for(const Context *cx, const Choice *choice);
void wfrp_ready(Context *cx, const Choice *choice);
void wfrp_drop(Context *cx, int who, Hand hand);
int wfrp_item_to_reload(const Context *cx, int who);
void wfrp_reload(Context *cx, int who, int halves);

/* What he holds in that hand and can use, or 0. */
static inline int usable(const Context *cx, int who, Hand hand)
{
    const FighterState *him = fighter(cx, who);
    return is_troubled(him) ? wfrp_usable_despite_injury(cx, who, hand) : him->hand[hand];
}

static inline int ammunition_left(const Context *cx, int who, int supply)
{
    return most(0, sheet_of(cx, who)->supplies[supply].count - quiver(cx, who)->spent[supply]);
}

static inline bool has_ammunition(const Context *cx, int who, const Weapon *weapon)
{
    return !weapon->supply || ammunition_left(cx, who, weapon->supply - 1) > 0;
}

static inline bool is_at_hand(const Context *cx, int who, const Weapon *weapon)
{
    return !weapon->conjured_by || effect_left(cx, who, weapon->conjured_by) > 0;
}

/* attack.c */
typedef struct Attack {
    int who, whom;
    int item;
    Verb verb; /* NO_VERB for a free attack */
    unsigned manner;
    int spell;          /* that he strikes with, plus one */
    const Occasion *on; /* once it is under way. NULL where the weapon's Folded has every answer */
} Attack;

static inline const Spell *spell_of(const Context *cx, const Attack *attack)
{
    return &sheet_of(cx, attack->who)->spells[attack->spell - 1];
}

/* A lance is no more than a pole to a man on foot. */
static inline const Weapon *weapon_in_use(const Context *cx, const Attack *attack)
{
    const Weapon *weapon = &sheet_of(cx, attack->who)->items[attack->item];
    return weapon->needs_mount && !fighter(cx, attack->who)->mount ? scenario_of(cx)->improvised
                                                                   : weapon;
}

static inline bool is_with_off_hand(const Context *cx, const Attack *attack)
{
    return attack->item && attack->item == fighter(cx, attack->who)->hand[OFF_HAND];
}

bool wfrp_is_at_extreme_range(const Context *cx, const Attack *attack);

static inline bool is_helped_by_aim(const Context *cx, const Attack *attack)
{
    if (scenario_of(cx)->ground && attack->whom != NOBODY && wfrp_is_at_extreme_range(cx, attack))
        return false;
    return switch_of(cx, SWITCH_AIM_STANDARD_ONLY) ? attack->verb == VERB_ATTACK
                                                   : attack->verb != NO_VERB;
}

Occasion wfrp_occasion(const Context *cx, const Attack *attack, bool spends);
Occasion wfrp_occasion_chosen(const Context *cx, const Choice *choice, bool spends);

/* Gives the attack its occasion, in `room`, unless it can do without. */
static inline void set_occasion(const Context *cx, Attack *attack, Occasion *room, bool spends)
{
    if (weapon_in_use(cx, attack)->folded.holds && !is_told(cx) && !attack->spell &&
        !(attack->manner & (IN_PLACE_OF_DAMAGE | AS_SPEAR)) &&
        (cx->setup->mark_count == 0 ||
         !(bears_an_effect(cx, attack->who) || bears_an_effect(cx, attack->whom))))
        return;
    *room = wfrp_occasion(cx, attack, spends);
    attack->on = room;
}

enum { MISSED = -1 };
int wfrp_chance_to_hit(const Context *cx, Attack attack);
void wfrp_attack(Context *cx, Attack *attack);
/* One of those whom a blast catches. */
void wfrp_hit_unaimed(Context *cx, Attack attack);
void wfrp_crush(Context *cx, int who, int whom);
int wfrp_touch(Context *cx, const Attack *attack);
int wfrp_pierced(const Context *cx, const Attack *attack, int armour);
bool wfrp_strikes_home(Context *cx, const Attack *attack);
Location wfrp_roll_location(Context *cx, int who, int whom);
void wfrp_feint(Context *cx, int who, int whom);

/* blasts.c */

bool wfrp_blast_catches(const Context *cx, const Attack *attack, int other);
void wfrp_blast(Context *cx, const Attack *attack);

/* snares.c */

void wfrp_entangle(Context *cx, const Attack *attack);
void wfrp_escape(Context *cx, int who);

/* missiles.c */
bool wfrp_is_at_long_range(const Context *cx, const Attack *attack);
int wfrp_shot_modifiers(const Context *cx, const Attack *attack);
int wfrp_difficulty_of_shot(const Context *cx, Attack attack);
int wfrp_reload_time(const Context *cx, int who, const Weapon *weapon, bool spends);
void wfrp_spend_shot(Context *cx, int who, const Weapon *weapon);
void wfrp_misfire(Context *cx, int who, const Weapon *weapon, bool explodes);

/* defence.c */
int wfrp_chance_to_defend(const Context *cx, const Question *question, Verb verb);
bool wfrp_is_hopeless(const Context *cx, const Question *question, Verb verb);
bool wfrp_defends(Context *cx, const Attack *attack);

/* damage.c */
typedef struct Blow {
    int who, whom;     /* `who` rolls the damage */
    Location location; /* LOCATIONS where it is rolled only for a critical */
    int damage;        /* added to the d10, with its reasons given */
    int armour;
    int critical_bonus; /* where there is no occasion to ask the rows on */
    bool impact;
    bool extra_die;
    bool is_unarmed;
    bool fury;
    int to_hit;         /* the number that confirms Fury */
    const Occasion *on; /* of its attack, if that has one */
} Blow;

/* So the rows of `who` are asked about it. */
static inline bool is_an_attack(const Blow *blow)
{
    return blow->on && blow->on->attacker != NOBODY;
}

void wfrp_land_blow(Context *cx, const Blow *blow);
void wfrp_land_mishap(Context *cx, int who, Location location, int damage);
void wfrp_lose_wounds(Context *cx, const Blow *blow, int damage);
void wfrp_fall(Context *cx, int who, int yards);
void wfrp_take_out(Context *cx, int who, Status status);
void wfrp_die(Context *cx, int who);

/* criticals.c */
enum { MAX_CRITICAL = 10 };
bool wfrp_would_knock_out(const Context *cx, const Blow *blow);
void wfrp_critical(Context *cx, const Blow *blow, int excess);
/* 0 rounds is 1d10. Gives whether he could be stunned. */
bool wfrp_stun_for(Context *cx, int who, int whom, int rounds);

void wfrp_slow(Context *cx, int who);

/* One of the game's own effects that the loader has made room for. 0 rounds is its own time. */
void wfrp_put_effect_named(const Context *cx, int who, const char *name, int rounds);

/* The name of each effect that a hurt wing may have, from 0; and then NULL. */
const char *wfrp_wing_effect(int index);

void wfrp_aftermath(Context *cx);
const char *wfrp_loss_name(int loss);

/* estimates.c. Each tries the real rule on a copy of the fight, and gives 0 if memory runs out. */

/* As a percentage. `channelled` is what channelling has added. With Dhar it is from a sample. */
int wfrp_casting_chance(const Context *cx, Arena *arena, const Choice *choice, int channelled);

/* Once it is cast, against a target who has Wounds enough to take it all. */
double wfrp_spell_wounds(const Context *cx, Arena *arena, const Choice *choice);
double wfrp_hit_wounds(const Context *cx, Arena *arena, int who, int item, int whom);

/* movement.c */
int wfrp_movement(const Context *cx, int who);
int wfrp_allowance(const Context *cx, int who, Verb verb);
int wfrp_longest_leap(const Context *cx, int who, bool has_run_up);
int wfrp_yards_to_spare(const Context *cx, const Choice *choice);
void wfrp_flee(Context *cx, const Choice *choice);
void wfrp_set_off(Context *cx, const Choice *choice);
void wfrp_go_on_moving(Context *cx);
void wfrp_maneuver(Context *cx, const Choice *choice);
void wfrp_mount(Context *cx, int who, int mount);
void wfrp_dismount(Context *cx, int who);

/* stalemate.c */
bool wfrp_is_stalemate(const Context *cx);

#endif
