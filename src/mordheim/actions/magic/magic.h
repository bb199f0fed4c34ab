/*
 * magic.cast, on any ground. A VERB_CAST has the spell `option`, and a `target` that may be NOBODY.
 * `further` has a second target, the enemy whom a marched friend charges, or on a physical table
 * the others who are in reach. x, y, z is where a spell moves somebody, and `amount` the
 * characteristic of a boon, plus one.
 */
#ifndef MORDHEIM_ACTIONS_MAGIC_MAGIC_H
#define MORDHEIM_ACTIONS_MAGIC_MAGIC_H

#include "mordheim/actions/shot.h"
#include "mordheim/state/spell.h"

static inline const Item *mh_spell_of(const Context *cx, const Choice *choice)
{
    return mh_warrior(cx, choice->actor)->spells[choice->option];
}

static inline Point mh_place_of(const Choice *choice)
{
    return mh_point(choice->x, choice->y, choice->z);
}

static inline bool mh_armour_bars(const Context *cx, int who, const Item *item)
{
    return mh_warrior(cx, who)->armour_worn && !item->spell->is_prayer &&
           !mh_has(cx, who, CASTS_IN_ARMOUR);
}

/* reach.c */

typedef struct Victims {
    int count;
    uint8_t who[MAX_FIGHTERS];
} Victims;

/* Whether he is free to cast at all. */
bool mh_is_free_to_cast(const Context *cx, int who, Report *report);

bool mh_may_cast(const Context *cx, const Choice *choice, Report *report);

/* Whether the spell can do anything to his kind. */
bool mh_is_subject_to(const Context *cx, int who, const Item *item);

/* All whom a legal cast reaches; and all who are caught in its splash on that one. */
void mh_find_victims(const Context *cx, const Choice *choice, Victims *victims);
void mh_find_splashed(const Context *cx, const Choice *choice, int target, Victims *victims);

/* The friends within a spell's range, himself among them. */
void mh_find_friends_in_reach(const Context *cx, const Choice *choice, Victims *victims);

/* casting.c */

/* `scratch` is a copy of the state, and `target` may be NOBODY. */
double mh_chance_to_cast(const Context *cx, void *scratch, int who, const Item *item, int target);

/* One of its hits. */
Hit mh_hit_of_spell(const Context *cx, const Item *item, int who, int target);

/* Whether his save ends the whole spell. It is rolled before the spell reaches anybody. */
bool mh_nullifies(Context *cx, int who, const Item *item, int target);

/* Whether a cast spell takes hold of him: no immunity, special save or test stops it. */
bool mh_takes_hold(Context *cx, int who, const Item *item, int target);

/* One hit, after any roll to hit. */
bool mh_bolt_hits(Context *cx, const Item *item, const Hit *hit);

void mh_cast(Context *cx, const Choice *choice);

/* deeds.c: to one whom the spell has taken hold of; and once, after all of those. */
void mh_do_deeds_to(Context *cx, const Choice *choice, int target);
void mh_do_casters_deeds(Context *cx, const Choice *choice);

/* moves.c */

/* Of a spell that flies, charges or marches: whether its move can be made, and the move. */
bool mh_may_move_by_magic(const Context *cx, const Choice *choice, Report *report);
void mh_move_by_magic(Context *cx, const Choice *choice);

/* On a modelled table: NOBODY where none is left; and that move, made straight at him. */
int mh_closest_enemy(const Context *cx, int who);
Choice mh_towards_the_enemy(const Context *cx, Choice cast);

/* Straight away from the other, as far as there is room. */
void mh_step_away(Context *cx, int who, int other, int length);
void mh_push(Context *cx, int caster, int who);

/* Puts one who is out into the fight, near the caster. `deed` is what is told of him. */
void mh_bring_in(Context *cx, int caster, int who, const char *deed);

/* summoning.c */

/* Adds to the scenario all whom its casters could summon, unless they are in it already. */
bool mh_list_the_summoned(Setup *setup, Node *scenario, bool *has_grown, Report *report);

/* Before the first turn. */
void mh_summon(Context *cx);

/* upkeep.c */

/* As a turn begins, before anybody stands up; and as its shooting phase does. */
void mh_keep_up(Context *cx);
void mh_end_spells_at_shooting(const Context *cx);

#endif
