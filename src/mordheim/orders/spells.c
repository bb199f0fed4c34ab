/*
 * He casts the spell that is worth the most wounds. Hits, tests and lasting effects are weighed by
 * running the real rules as the fight is loaded: an effect by a round of melee with and without it.
 */
#include "mordheim/above.h"
#include "mordheim/actions/estimates.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"
#include "mordheim/orders/orders.h"
#include "mordheim/orders/tactics.h"

/* All in parts of CERTAIN. */
struct SpellWorth {
    int holds;        /* the chance that it takes hold of him */
    int hits, splash; /* the wounds that he then takes */
    int gain;         /* what its effect adds to his melee, in a round */
    int melee;        /* what the caster gains by a round of melee with him, under its effect */
};

/* The deeds that lead to no roll to wound, in wounds. */
static const int DEED_WORTH[DEEDS] = {
    [DEED_WOUND] = CERTAIN,    [DEED_DRAIN] = 2 * CERTAIN, [DEED_INJURE] = CERTAIN,
    [DEED_STUN] = CERTAIN / 2, [DEED_FLEE] = CERTAIN / 3,  [DEED_PUSH] = CERTAIN / 10,
    [DEED_LURE] = CERTAIN / 3};

enum { NEAR_A_MELEE = 12 * ONE_INCH, BETTER_THAN_NOTHING = 2 };

typedef struct Bench {
    const Context *start;
    Context changed; /* the start, with an effect on somebody */
    void *scratch;
} Bench;

/* The wounds that he gives less those that he takes in a round. `effect` may be NULL. */
static int exchange(const Bench *bench, int who, int foe, const Definition *effect)
{
    const Context *cx = &bench->changed;
    Context scratch = context_for(cx->setup, bench->scratch);
    if (effect)
        put_effect(cx, who, effect);
    marks_copy(&scratch, cx, who);
    double net = mh_wounds_in_melee(cx, bench->scratch, who, foe);
    net -= mh_wounds_in_melee(cx, bench->scratch, foe, who);
    marks_copy(cx, bench->start, who);
    marks_copy(&scratch, bench->start, who);
    return (int)(CERTAIN * net);
}

/* Against the first of his enemies and the last, who are mostly a hero and a henchman. */
static int gain_of(const Bench *bench, int who, const Definition *effect)
{
    const Side *side = mh_side_of(bench->start, who);
    int gain = 0;
    for (int i = 0; i < 2 && side->enemy_count > 0; i++) {
        int foe = side->enemies[i == 0 ? 0 : side->enemy_count - 1];
        gain += exchange(bench, who, foe, effect) - exchange(bench, who, foe, NULL);
    }
    return gain / 2;
}

static int try_holding(Context *cx, const Trial *trial)
{
    return !mh_nullifies(cx, trial->who, trial->about, trial->other) &&
           mh_takes_hold(cx, trial->who, trial->about, trial->other);
}

static int try_bolt(Context *cx, const Trial *trial)
{
    Hit hit = mh_hit_of_spell(cx, trial->about, trial->who, trial->other);
    return mh_bolt_hits(cx, trial->about, &hit) ? mh_harm_of(cx, &hit).wounds : 0;
}

static int expect(const Bench *bench, Trial trial)
{
    return (int)(CERTAIN * mh_expect(bench->start, bench->scratch, trial) + 0.999);
}

static SpellWorth worth_on(const Bench *bench, int who, const Item *item, int target)
{
    const Spell *spell = item->spell;
    const Definition *effect = spell->has_effect ? item->definition : NULL;
    SpellWorth worth = {CERTAIN};
    if (mh_moves_caster(item) && mh_are_enemies(bench->start, who, target))
        worth.melee = exchange(bench, who, target, effect);
    if (spell->affects == AFFECTS_CASTER && target != who)
        return worth;
    worth.holds = expect(bench, (Trial){try_holding, who, target, item});
    if (mh_spell_hits(item))
        worth.hits = expect(bench, (Trial){try_bolt, who, target, item}) *
                     (2 * spell->hits + spell->hit_dice * (spell->hit_die + 1)) / 2;
    Item weaker = *item;
    weaker.strength = spell->splash_strength;
    if (spell->splash > 0)
        worth.splash = expect(bench, (Trial){try_bolt, who, target, &weaker});
    if (effect && !spell->effect_on_caster)
        worth.gain = gain_of(bench, target, effect);
    return worth;
}

bool mh_fold_spells(const Context *cx, int who, Warrior *warrior)
{
    const Setup *setup = cx->setup;
    Bench bench = {cx, context_for(setup, state_copy(setup->arena, setup, cx->state)),
                   state_copy(setup->arena, setup, cx->state)};
    for (int i = 0; i < warrior->spell_count; i++) {
        SpellWorth *worths = ARENA_NEW(setup->arena, SpellWorth, setup->fighter_count);
        if (!worths || !bench.changed.state || !bench.scratch)
            return false;
        for (int target = 0; target < setup->fighter_count; target++)
            worths[target] = worth_on(&bench, who, warrior->spells[i], target);
        warrior->expects.spells[i] = worths;
        warrior->expects.casts[i] =
            (uint16_t)(CERTAIN *
                           mh_chance_to_cast(cx, bench.scratch, who, warrior->spells[i], NOBODY) +
                       0.999);
    }
    return true;
}

int mh_harm_by_spell(const Context *cx, int who, int spell, int enemy)
{
    const Warrior *warrior = mh_warrior(cx, who);
    const Item *item = warrior->spells[spell];
    SpellWorth worth = warrior->expects.spells[spell][enemy];
    if (item->spell->affects < AFFECTS_ENEMY || mh_armour_bars(cx, who, item) ||
        !mh_is_subject_to(cx, enemy, item))
        return 0;
    int harm = worth.hits;
    for (int deed = 0; deed < DEEDS; deed++)
        harm += mh_spell_does(item, (Deed)deed) ? DEED_WORTH[deed] : 0;
    return harm * worth.holds / CERTAIN * warrior->expects.casts[spell] / CERTAIN;
}

/* In halves of a round: how much melee he can expect while an effect is on him. */
static int melee_to_come(const Context *cx, int who, const Item *item)
{
    Until until = item->spell->until;
    int rounds = until == UNTIL_NEXT_TURN || until == UNTIL_NEXT_SHOOTING
                     ? 2
                     : mh_min(item->definition->lasts, 3);
    if (mh_is_engaged(cx, who))
        return 2 * rounds;
    int enemy = mh_table(cx) ? mh_closest_enemy(cx, who) : NOBODY;
    return enemy != NOBODY && mh_within(mh_at(cx, who), mh_at(cx, enemy), NEAR_A_MELEE) ? rounds - 1
                                                                                        : 0;
}

/* To the one whom it is on. What a melee does not show, such as fear, counts for a little. */
static int effect_worth(const Context *cx, const Choice *cast, int who)
{
    const Item *item = mh_spell_of(cx, cast);
    if (!item->spell->has_effect || (mh_moves_caster(item) && !mh_is_engaged(cx, who)) ||
        effect_left(cx, who, item->definition) > 0)
        return 0;
    int gain = mh_warrior(cx, cast->actor)->expects.spells[cast->option][who].gain;
    int worth = gain * melee_to_come(cx, who, item) / 2;
    /* One cast in six kills him, and most give but one of the rises. */
    if (mh_spell_does(item, DEED_BOON))
        return mh_are_enemies(cx, cast->actor, who)
                   ? 0
                   : worth / 3 - CERTAIN * mh_fighter(cx, who)->wounds / D6;
    bool is_a_blessing = item->spell->affects <= AFFECTS_FRIEND;
    return worth + (is_a_blessing ? BETTER_THAN_NOTHING : -BETTER_THAN_NOTHING);
}

/* To the caster's side, for which a friend's loss counts double. */
static int for_his_side(const Context *cx, int caster, int who, int good)
{
    if (mh_are_enemies(cx, caster, who))
        return -good;
    return good < 0 ? 2 * good : good;
}

static int worth_to_victim(const Context *cx, const Choice *cast, int who)
{
    const Item *item = mh_spell_of(cx, cast);
    SpellWorth worth = mh_warrior(cx, cast->actor)->expects.spells[cast->option][who];
    bool is_bound = item->spell->has_effect && effect_left(cx, who, item->definition) > 0;
    int good = (item->spell->effect_on_caster ? 0 : effect_worth(cx, cast, who)) - worth.hits;
    for (int deed = 0; deed < DEEDS; deed++)
        if (mh_spell_does(item, (Deed)deed) &&
            (deed < DEED_STUN || (mh_is_able(cx, who) && !is_bound)))
            good -= DEED_WORTH[deed];
    if (mh_spell_does(item, DEED_HEAL))
        good +=
            CERTAIN * mh_max(0, mh_stat(cx, who, STAT_W) - mh_max(1, mh_fighter(cx, who)->wounds));
    if (mh_spell_does(item, DEED_RAISE))
        return CERTAIN;
    if (!item->spell->is_prayer && mh_are_enemies(cx, cast->actor, who) &&
        mh_has(cx, who, IMMUNE_TO_SPELLS))
        return 0;
    return for_his_side(cx, cast->actor, who, good * worth.holds / CERTAIN);
}

static int worth_of_casters_deeds(const Context *cx, const Choice *cast)
{
    const Item *item = mh_spell_of(cx, cast);
    int who = cast->actor;
    int worth = 0;
    Victims friends = {0};
    if (mh_spell_does(item, DEED_ROUSE))
        mh_find_friends_in_reach(cx, cast, &friends);
    for (int i = 0; i < friends.count; i++)
        worth += mh_is_standing(cx, friends.who[i]) ? 0 : CERTAIN / 2;
    if (mh_moves_caster(item) && cast->target != NOBODY && !mh_is_engaged(cx, who) &&
        mh_is_ordered_to(cx, who, MAY_CHARGE))
        worth += mh_warrior(cx, who)->expects.spells[cast->option][cast->target].melee;
    if (mh_spell_does(item, DEED_MARCH))
        worth += cast->further_count > 0 ? CERTAIN / 4 : CERTAIN / 20;
    if (item->spell->effect_on_caster && mh_is_engaged(cx, who))
        worth += BETTER_THAN_NOTHING;
    /* It lays him low, which in melee is as good as a wound. */
    if (mh_spell_does(item, DEED_RECOIL))
        worth -= mh_is_engaged(cx, who) ? CERTAIN : CERTAIN / 3;
    return worth;
}

static int worth_of(const Context *cx, const Choice *cast)
{
    const Expectations *expects = &mh_warrior(cx, cast->actor)->expects;
    Victims victims;
    Victims splashed = {0};
    int worth = worth_of_casters_deeds(cx, cast);
    mh_find_victims(cx, cast, &victims);
    if (victims.count > 0)
        mh_find_splashed(cx, cast, victims.who[0], &splashed);
    for (int i = 0; i < victims.count; i++)
        worth += worth_to_victim(cx, cast, victims.who[i]);
    for (int i = 0; i < splashed.count; i++)
        worth += for_his_side(cx, cast->actor, splashed.who[i],
                              -expects->spells[cast->option][splashed.who[i]].splash);
    return worth <= 0 ? 0 : 1 + worth * expects->casts[cast->option] / CERTAIN;
}

/* He charges the nearest enemy if he can reach him, and else makes straight for him. */
static void aim_march(const Context *cx, Choice *cast)
{
    int who = cast->target;
    int enemy = mh_is_out(cx, who) ? NOBODY : mh_closest_enemy(cx, who);
    if (enemy == NOBODY || !mh_is_subject_to(cx, who, mh_spell_of(cx, cast)))
        return;
    Choice charge = *cast;
    charge.further[charge.further_count++] = (uint8_t)enemy;
    *cast = mh_may_cast(cx, &charge, NULL) ? charge : mh_towards_the_enemy(cx, *cast);
}

typedef struct Best {
    Choice choice;
    int worth;
    int64_t cost;
} Best;

/* His `target` order comes first, then the worth, then the distance. */
static void weigh(const Context *cx, Choice cast, Best *best)
{
    int who = cast.actor;
    if (mh_table(cx) && cast.target != NOBODY && mh_spell_does(mh_spell_of(cx, &cast), DEED_MARCH))
        aim_march(cx, &cast);
    int worth = mh_may_cast(cx, &cast, NULL) ? worth_of(cx, &cast) : 0;
    if (worth == 0)
        return;
    bool is_aimed = mh_table(cx) && cast.target != NOBODY && mh_are_enemies(cx, who, cast.target);
    int64_t cost = ((is_aimed ? (int64_t)mh_order_against(cx, who, cast.target) : 0) - worth) * 2 *
                       MAX_TABLE_SIDE +
                   (is_aimed ? mh_span(mh_at(cx, who), mh_at(cx, cast.target)) : 0);
    if (cost < best->cost)
        *best = (Best){cast, worth, cost};
}

/* Orders measure no real table: there he casts only in melee, and at those whom he fights. */
int mh_ordered_cast(const Context *cx, int who, Choice *choice)
{
    const Warrior *warrior = mh_warrior(cx, who);
    bool is_physical = mh_is_physical(cx);
    Best best = {.cost = INT64_MAX};
    if (warrior->spell_count == 0 || !mh_is_ordered_to(cx, who, MAY_CAST) ||
        !mh_is_free_to_cast(cx, who, NULL) || (is_physical && !mh_is_engaged(cx, who)))
        return 0;
    for (int spell = 0; spell < warrior->spell_count; spell++) {
        const Item *item = warrior->spells[spell];
        Choice cast = {VERB_CAST, (int16_t)who, NOBODY, (int16_t)spell};
        bool has_target = item->spell->affects > AFFECTS_CASTER && !mh_is_area(item);
        if (!has_target)
            weigh(cx, cast, &best);
        for (int other = 0; (has_target || mh_moves_caster(item)) && other < mh_muster(cx)->count;
             other++) {
            cast.target = (int16_t)other;
            if (!is_physical || other == who || mh_touches(cx, who, other) || mh_is_out(cx, other))
                weigh(cx, cast, &best);
        }
    }
    *choice = best.choice;
    return best.worth;
}
