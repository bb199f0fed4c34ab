/* What a fighter can do, by the file that holds it. */
#ifndef WFRP_ACTIONS_ACTIONS_H
#define WFRP_ACTIONS_ACTIONS_H

#include "engine/game.h"
#include "engine/rows/marks.h"
#include "wfrp/rolls/rolls.h"
#include "wfrp/state/bars.h"

int wfrp_cost(const Context *cx, const Choice *choice);
void wfrp_act(Context *cx, const Choice *choice);
int wfrp_attacks(const Context *cx, const Choice *choice, bool spends);
int wfrp_attack_count(const Context *cx, const Choice *choice);
void wfrp_begin_series(Context *cx, const Choice *choice, int count);
Choice wfrp_choice_underway(const Context *cx);
void wfrp_strike_next(Context *cx, const Choice *choice, int whom);
void wfrp_go_on(Context *cx);
extern const VerbKind wfrp_verbs[VERBS];

/* attack.c */

enum { MISSED = -1 };

int wfrp_chance_to_hit(const Context *cx, Attack attack);
void wfrp_attack(Context *cx, Attack *attack);

/* One of those whom a blast catches. */
void wfrp_hit_unaimed(Context *cx, Attack attack);

void wfrp_crush(Context *cx, int who, int whom);
int wfrp_touch(Context *cx, const Attack *attack);
int wfrp_pierced(const Context *cx, const Attack *attack, int armour);
bool wfrp_strikes_home(Context *cx, const Attack *attack);
void wfrp_feint(Context *cx, int who, int whom);

/* blasts.c */

bool wfrp_blast_catches(const Context *cx, const Attack *attack, int other);
void wfrp_blast(Context *cx, const Attack *attack);

/* defence.c */

int wfrp_chance_to_defend(const Context *cx, const Question *question, Verb verb);
bool wfrp_is_hopeless(const Context *cx, const Question *question, Verb verb);
bool wfrp_defends(Context *cx, const Attack *attack);

/* `choice` is a parry, a dodge, or Fortune spent on one. */
Bar wfrp_defence_bar(const Context *cx, const Choice *choice, int attacker);

Verb wfrp_defence_in(const Choice *choice);
bool wfrp_has_off_hand_parry(const Context *cx, int who);
bool wfrp_has_parrying_weapon(const Context *cx, int who);

/* delay.c */

void wfrp_delay(Context *cx, const Choice *choice);
bool wfrp_is_interrupted(const Context *cx);
void wfrp_offer_moment(Context *cx);
void wfrp_take_delayed(Context *cx, const Choice *choice);

/* estimates.c. Each tries the real rule on a copy of the fight, and gives 0 if memory runs out. */

/* As a percentage. `channelled` is what channelling has added. With Dhar it is from a sample. */
int wfrp_casting_chance(const Context *cx, Arena *arena, const Choice *choice, int channelled);

/* Once it is cast, against a target who has Wounds enough to take it all. */
double wfrp_spell_wounds(const Context *cx, Arena *arena, const Choice *choice);

double wfrp_hit_wounds(const Context *cx, Arena *arena, int who, int item, int whom);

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

/* grapple.c */

void wfrp_seize(Context *cx, int who, int whom);
void wfrp_wrestle(Context *cx, const Choice *choice);

/* initiative.c */

void wfrp_roll_initiative(Context *cx);
bool wfrp_is_misordered(const Context *cx);
void wfrp_sort_order(Context *cx);
int wfrp_list_order(const Context *cx, int *order, bool *placed);

/* legal.c */

/* What bars any use of this action, whatever its target. */
Bar wfrp_verb_bar(const Context *cx, int who, Verb verb);

/* What bars its target, square, item or cost, where the verb is allowed. */
Bar wfrp_particulars_bar(const Context *cx, const Choice *choice);

/* Both: what bars this very action, for one who may act now. */
Bar wfrp_bar(const Context *cx, const Choice *choice);

/* What keeps this attack or spell from reaching `whom`. */
Bar wfrp_target_bar(const Context *cx, const Choice *choice, int whom);

/* magic/workings.c */

extern const char *const wfrp_deed_names[DEEDS];

/* missiles.c */

int wfrp_shot_modifiers(const Context *cx, const Attack *attack);
int wfrp_difficulty_of_shot(const Context *cx, Attack attack);
int wfrp_reload_time(const Context *cx, int who, const Weapon *weapon, bool spends);
void wfrp_spend_shot(Context *cx, int who, const Weapon *weapon);
void wfrp_misfire(Context *cx, int who, const Weapon *weapon, bool explodes);
Bar wfrp_shot_line_bar(const Context *cx, int who, const Weapon *weapon, int whom);

/* missile.range, for a shot that nothing else bars. */
Bar wfrp_range_bar(const Context *cx, const Choice *choice, const Weapon *weapon, int whom);

/* movement.c */

void wfrp_flee(Context *cx, const Choice *choice);
void wfrp_set_off(Context *cx, const Choice *choice);
void wfrp_go_on_moving(Context *cx);
void wfrp_maneuver(Context *cx, const Choice *choice);
void wfrp_mount(Context *cx, int who, int mount);
void wfrp_dismount(Context *cx, int who);
Bar wfrp_dismount_bar(const Context *cx, int who);

/* skills.c */

void wfrp_use_skill(Context *cx, const Choice *choice);

/* snares.c */

void wfrp_entangle(Context *cx, const Attack *attack);
void wfrp_escape(Context *cx, int who);

#endif
