#include "mordheim/melee/mutations.h"

#include "mordheim/ground/contacts.h"
#include "mordheim/melee/combats.h"
#include "mordheim/melee/melee.h"
#include "mordheim/rolls/dice_tests.h"

enum { SPINES_STRENGTH = 1, BLOOD_STRENGTH = 3 };

/* He may have a mutation more than once, and each counts (FAQ 9.4). */
static int copies_of(const Context *cx, int mutant, MordheimSubject trait)
{
    const Warrior *warrior = mh_warrior(cx, mutant);
    for (int i = 0; i < warrior->item_count; i++) {
        const Definition *definition = warrior->items[i]->definition;
        for (int row = 0; row < definition->row_count && warrior->items[i]->kind == SKILL; row++)
            if (definition->rows[row]->subject == (int)trait)
                return mh_carries(warrior, warrior->items[i]);
    }
    return 1;
}

/* With nobody behind it, it is never a critical. */
static void suffer(Context *cx, int who, int mutant, int strength, const char *cause)
{
    Hit hit = mh_hit_from_nowhere(who, strength, false);
    tell(cx, EVENT_MUTATION_HITS, mutant, who, .left = strength, .item = cause);
    mh_resolve_hit(cx, &hit);
}

bool mh_prick_next(Context *cx)
{
    FightState *fight = mh_fight(cx);
    while (fight->next < mh_muster(cx)->count) {
        int who = fight->next++;
        bool is_pricked = false;
        EACH_ENEMY (foe, mh_side_of(cx, who)) {
            if (mh_is_out(cx, who) || mh_waits(cx, who) || !mh_fights(cx, who, foe) ||
                !mh_has(cx, foe, HAS_SPINES))
                continue;
            for (int left = copies_of(cx, foe, HAS_SPINES); left > 0; left--)
                suffer(cx, who, foe, SPINES_STRENGTH, "spines");
            is_pricked = true;
        }
        if (is_pricked) {
            mh_finish_hits(cx, who);
            return true;
        }
    }
    return false;
}

/* Its injuries wait for the end of the step, as the blow's do. With no table it finds only him. */
static void spurt(Context *cx, const Hit *hit)
{
    int mutant = hit->on.defender;
    EACH_ENEMY (foe, mh_side_of(cx, mutant))
        if (mh_on_table(cx) ? mh_touches(cx, mutant, foe) : foe == hit->on.attacker)
            for (int left = copies_of(cx, mutant, BLEEDS_ACID); left > 0; left--)
                suffer(cx, foe, mutant, BLOOD_STRENGTH, "black blood");
}

void mh_after_wound(Context *cx, const Hit *hit)
{
    mh_end_spells_on(cx, hit->on.defender, UNTIL_WOUNDED);
    if (mh_is_blow(hit) && mh_fight(cx)->phase != PHASE_ALONE &&
        mh_fight(cx)->phase >= PHASE_STRIKE_ORDER && mh_has(cx, hit->on.defender, BLEEDS_ACID))
        spurt(cx, hit);
}

/* Each mutant grapples the enemy whom his orders would have him attack. */
int mh_tentacles_on(const Context *cx, int who)
{
    int count = 0;
    EACH_ENEMY (mutant, mh_side_of(cx, who)) {
        if (!mh_is_standing(cx, mutant) || !mh_has(cx, mutant, GRAPPLES) ||
            !mh_fights(cx, who, mutant))
            continue;
        Foes foes;
        mh_find_foes(cx, mutant, &foes);
        if (foes.count > 0 && mh_ordered_target(cx, mutant, &foes, 0) == who)
            count += copies_of(cx, mutant, GRAPPLES);
    }
    return count;
}

void mh_entangle(Context *cx, const Hit *hit)
{
    int who = hit->on.defender;
    if (mh_is_evaded(cx, hit))
        return;
    bool tears = roll_at_most(cx, ROLL_RESIST, who, D6,
                              starting_from(cx, mh_stat(cx, who, STAT_S), "Strength"));
    tell(cx, EVENT_NET, who, hit->on.attacker, .failed = !tears);
    int sides = cx->setup->side_count;
    int rounds = (mh_warrior(cx, who)->side - mh_fight(cx)->side + sides) % sides + 1;
    EACH_MARK (mark, cx, who)
        if (!tears && mark->effect == mh_muster(cx)->netted)
            mark_set(cx, who, mark, rounds);
}

bool mh_braves_garlic(Context *cx, int who, int target)
{
    if (!rows_trait(cx, (Query){target, REPELS, &(Occasion){who, target}}))
        return true;
    bool dares = mh_leadership_test(cx, ROLL_RESIST, who, target);
    tell(cx, EVENT_DARES, who, target, .failed = !dares);
    return dares;
}
