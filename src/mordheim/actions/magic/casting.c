/* magic.cast: 2D6 must reach the spell's difficulty. It then takes hold, hits, and does its deeds.
 */
#include "engine/story.h"
#include "mordheim/actions/estimates.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"
#include "mordheim/rolls/dice_tests.h"

/* With Mind Focus the lower die of a failure is rolled again. */
static bool casts_with_focus(Context *cx, int who, int needed)
{
    int first = roll_face(cx, ROLL_CAST, who, D6);
    int second = roll_face(cx, ROLL_CAST, who, D6);
    int kept = mh_max(first, second);
    if (first + second >= needed || kept + D6 < needed)
        return first + second >= needed;
    remark(cx, "he keeps the %d, and rolls the other die again", kept);
    return kept + roll_face(cx, ROLL_CAST, who, D6) >= needed;
}

static bool casts(Context *cx, int who, const Item *item, int target)
{
    bool at_enemy = target != NOBODY && mh_are_enemies(cx, who, target);
    Hit hit = mh_in_earnest(mh_hit_of_spell(cx, item, who, at_enemy ? target : NOBODY));
    Query query = {who, TO_CAST, &hit.on};
    Settled settled = mh_settled(cx, query);
    if (settled != BY_THE_DICE)
        return settled == PASSES;
    int needed = rows_number(
        cx, query, (Number){starting_from(cx, item->difficulty, "difficulty"), -1, 0, 2 * D6 + 1});
    needed += gm_modifier(cx, who, &mh_fighter(cx, who)->modifier, -1);
    if (rows_trait(cx, (Query){who, REROLLS_A_CASTING_DIE, &hit.on}))
        return casts_with_focus(cx, who, needed);
    return mh_passes(cx, query, (Roll){ROLL_CAST, who, D6, 2, .test = AT_LEAST, .needed = needed});
}

static int try_casting(Context *cx, const Trial *trial)
{
    return casts(cx, trial->who, trial->about, trial->other);
}

double mh_chance_to_cast(const Context *cx, void *scratch, int who, const Item *item, int target)
{
    return mh_expect(cx, scratch, (Trial){try_casting, who, target, item});
}

Hit mh_hit_of_spell(const Context *cx, const Item *item, int who, int target)
{
    bool is_harder = target != NOBODY && has_one_of_tags(cx, target, item->spell->harder_on);
    Hit hit =
        mh_hit_with(is_harder ? item->spell->harder : item, who, target, CIRCUMSTANCE(BY_SPELL));
    hit.no_save = item->spell->no_save;
    return hit;
}

static bool passes_test(Context *cx, int who, const Item *item, int target)
{
    Resisting test = item->spell->test;
    if (test == BY_COURAGE && (mh_fighter(cx, target)->frenzied ||
                               mh_is_spared(cx, target, TEST_FEAR, &(Occasion){who, target}))) {
        remark(cx, "he is immune to fear");
        return true;
    }
    return test >= BY_LEADERSHIP ? mh_leadership_test(cx, ROLL_RESIST, target, who)
                                 : mh_characteristic_test(cx, ROLL_RESIST, target,
                                                          test == BY_STRENGTH ? STAT_S : STAT_T, 0);
}

/* He does not guard himself against what a friend means for his good. */
static bool is_welcome(const Context *cx, int who, const Item *item, int target)
{
    return !mh_are_enemies(cx, who, target) && !mh_spell_hits(item);
}

static bool makes_spell_save(Context *cx, int who, const Item *item, int target)
{
    Occasion on = mh_hit_of_spell(cx, item, who, target).on;
    int needed = rows_stat(cx, (Query){target, STAT_SPELL_SAVE, &on}, 0, AS_REMARKS);
    bool saved = needed > 0 && roll_at_least(cx, ROLL_WARD, target, D6, needed);
    if (needed > 0)
        tell(cx, EVENT_RESISTS, target, who, .failed = !saved, .item = item->name);
    return saved;
}

bool mh_nullifies(Context *cx, int who, const Item *item, int target)
{
    return mh_has(cx, target, NULLIFIES_SPELLS) && !is_welcome(cx, who, item, target) &&
           makes_spell_save(cx, who, item, target);
}

static bool is_proof_against(Context *cx, int who, const Item *item, int target)
{
    if (is_welcome(cx, who, item, target))
        return false;
    Occasion on = mh_hit_of_spell(cx, item, who, target).on;
    if (!item->spell->is_prayer && rows_trait(cx, (Query){target, IMMUNE_TO_SPELLS, &on})) {
        remark(cx, "he is immune to spells");
        tell(cx, EVENT_RESISTS, target, who, .item = item->name);
        return true;
    }
    return !mh_has(cx, target, NULLIFIES_SPELLS) && makes_spell_save(cx, who, item, target);
}

bool mh_takes_hold(Context *cx, int who, const Item *item, int target)
{
    if (item->spell->test >= BY_LEADERSHIP && !mh_is_standing(cx, target))
        return false;
    if (is_proof_against(cx, who, item, target))
        return false;
    if (item->spell->test == NO_RESISTING)
        return true;
    bool passed = passes_test(cx, who, item, target);
    tell(cx, EVENT_RESISTS, target, who, .failed = !passed, .item = item->name);
    return !passed;
}

/* On his BS, with nothing for moving, range or cover. */
bool mh_bolt_hits(Context *cx, const Item *item, const Hit *hit)
{
    if (!item->spell->rolls_to_hit)
        return true;
    int who = hit->on.attacker;
    Occasion on = hit->on;
    on.so |= CIRCUMSTANCE(IN_SHOOTING);
    Query query = {who, TO_HIT, &on};
    int needed =
        starting_from(cx, CANNOT_HIT - mh_stat_on(cx, who, STAT_BS, &on, SILENTLY), "his BS needs");
    needed = rows_number(cx, query, (Number){needed, -1, 1, CANNOT_HIT});
    bool hits = needed < CANNOT_HIT &&
                mh_passes(cx, query, (Roll){ROLL_HIT, who, D6, .test = AT_LEAST, .needed = needed});
    tell(cx, EVENT_SHOT_HITS, who, hit->on.defender, .failed = !hits);
    return hits;
}

/* Two targets have half of the dice each. */
static void strike(Context *cx, const Choice *choice, int target)
{
    const Item *item = mh_spell_of(cx, choice);
    const Spell *spell = item->spell;
    int who = choice->actor;
    int share = spell->splits && choice->further_count > 0 ? 2 : 1;
    int dice = (spell->hit_dice + share - 1) / share;
    int hits = (spell->hits + share - 1) / share;
    if (dice > 0)
        hits += roll_for(cx, (Roll){ROLL_HITS, who, spell->hit_die, dice});
    Hit hit = mh_in_earnest(mh_hit_of_spell(cx, item, who, target));
    tell(cx, spell->rolls_to_hit ? EVENT_SPELL_SHOTS : EVENT_SPELL_HITS, who, target, .value = hits,
         .left = mh_strength_of(cx, &hit, SILENTLY));
    for (; hits > 0; hits--)
        if (mh_bolt_hits(cx, item, &hit))
            mh_resolve_hit(cx, &hit);
}

static void splash(Context *cx, const Choice *choice, int who)
{
    Item weaker = *mh_spell_of(cx, choice);
    weaker.strength = weaker.spell->splash_strength;
    if (mh_is_out(cx, who) || is_proof_against(cx, choice->actor, &weaker, who))
        return;
    Hit hit = mh_in_earnest(mh_hit_of_spell(cx, &weaker, choice->actor, who));
    tell(cx, EVENT_SPELL_HITS, choice->actor, who, .value = 1, .left = weaker.strength);
    mh_resolve_hit(cx, &hit);
    mh_finish_hits(cx, who);
}

static void affect(Context *cx, const Choice *choice, int target)
{
    const Item *item = mh_spell_of(cx, choice);
    const Spell *spell = item->spell;
    if ((mh_is_out(cx, target) && !mh_spell_does(item, DEED_RAISE)) ||
        !mh_takes_hold(cx, choice->actor, item, target))
        return;
    if (mh_spell_hits(item)) {
        strike(cx, choice, target);
        mh_finish_hits(cx, target);
    }
    mh_do_deeds_to(cx, choice, target);
    if (spell->has_effect && !spell->effect_on_caster && !mh_spell_does(item, DEED_BOON) &&
        !mh_spell_does(item, DEED_LURE))
        put_effect(cx, target, item->definition);
}

static bool is_nullified(Context *cx, const Choice *choice, const Victims *victims)
{
    for (int i = 0; i < victims->count; i++)
        if (mh_nullifies(cx, choice->actor, mh_spell_of(cx, choice), victims->who[i]))
            return true;
    return false;
}

/* Who is in reach is settled before anyone falls. */
static void take_effect(Context *cx, const Choice *choice)
{
    const Item *item = mh_spell_of(cx, choice);
    Victims victims;
    Victims splashed = {0};
    mh_find_victims(cx, choice, &victims);
    if (victims.count > 0)
        mh_find_splashed(cx, choice, victims.who[0], &splashed);
    if (item->spell->affects == AFFECTS_FIRST_IN_PATH && victims.who[0] != choice->target)
        tell(cx, EVENT_SPELL_DOES, victims.who[0], choice->actor,
             .detail = "is the first in its path");
    if (is_nullified(cx, choice, &victims) || is_nullified(cx, choice, &splashed))
        return;
    for (int i = 0; i < victims.count; i++)
        affect(cx, choice, victims.who[i]);
    for (int i = 0; i < splashed.count; i++)
        splash(cx, choice, splashed.who[i]);
    if (item->spell->effect_on_caster)
        put_effect(cx, choice->actor, item->definition);
    mh_do_casters_deeds(cx, choice);
}

void mh_cast(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    const Item *item = mh_spell_of(cx, choice);
    bool cast = casts(cx, who, item, choice->target);
    tell(cx, choice->target == NOBODY ? EVENT_CASTS : EVENT_CASTS_AT, who, choice->target,
         .failed = !cast, .item = item->name,
         .detail = mh_table(cx) && choice->flags ? ", ruled by the players to be in sight" : "");
    if (mh_on_table(cx))
        mh_spend_shot(cx, who);
    if (!cast)
        return;
    Context quiet = quietly(cx);
    if (item->spell->once && !mh_spell_does(item, DEED_RAISE))
        put_effect(&quiet, who, item->spell->memory);
    if (item->spell->affects == AFFECTS_NOBODY)
        tell(cx, EVENT_SPELL_ANNOUNCED, who, choice->target, .item = item->name);
    else
        take_effect(cx, choice);
}
