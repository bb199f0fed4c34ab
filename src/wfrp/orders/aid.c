/* What a careful player does for himself and his friends: healing, and spells that help. */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

static bool is_badly_hurt(const Context *cx, int who)
{
    return 2 * fighter(cx, who)->wounds <= printed(cx, who, WOUNDS);
}

static bool is_of_use(const Context *cx, const Spell *spell, int friend)
{
    const FighterState *him = fighter(cx, friend);
    if (does(spell, TREATS) && him->untreated.bleeding)
        return true;
    return in_play(him) &&
           ((does(spell, RALLIES) && (him->frightened || him->terrified)) ||
            ((spell->heals.dice || spell->heals.per_mag) && is_badly_hurt(cx, friend)));
}

static bool casts_on(Context *cx, Choice *choice, int spell, int friend)
{
    int who = choice->actor;
    *choice = choice_of(VERB_CAST, who, friend == who ? NOBODY : friend);
    choice->option = (int16_t)(spell + 1);
    if (is_centred(spell_in(cx, choice)))
        choice->target = 0;
    return (friend == who || spell_in(cx, choice)->affects == AFFECTS_FRIEND) &&
           wfrp_complete(cx, choice);
}

static bool mends_by_spell(Context *cx, Choice *choice)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    for (int i = 0; i < warrior->helpful_spells; i++) {
        int index = warrior->help_order[i];
        const Spell *spell = &warrior->spells[index];
        for (int friend = 0; !spell->leaves_effect && friend < cx->setup->fighter_count; friend ++)
            if (friends_of(cx, who)[friend + 1] && is_of_use(cx, spell, friend) &&
                (!is_centred(spell) || yards_apart(cx, who, friend) <= spell->area) &&
                casts_on(cx, choice, index, friend))
                return true;
    }
    return false;
}

/* He goes to one who bleeds only where a single move gets him there. */
static bool stops_bleeding(Context *cx, Choice *choice)
{
    int who = choice->actor;
    for (int friend = 0; friend < cx->setup->fighter_count; friend ++) {
        if (!fighter(cx, friend)->untreated.bleeding || !friends_of(cx, who)[friend + 1])
            continue;
        *choice = choice_of(VERB_USE, who, friend);
        choice->option = HEAL + 1;
        if (wfrp_bar(cx, choice) == LEGAL)
            return true;
        if (has_ground(cx) && !wfrp_adjacent(cx, who, friend) &&
            wfrp_moves_up_to(cx, choice, friend))
            return true;
    }
    return false;
}

bool wfrp_gives_aid(Context *cx, Choice *choice, bool is_engaged)
{
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    if (warrior->helpful_spells && mends_by_spell(cx, choice))
        return true;
    /* With no ground everybody is engaged, and a healer is free while friends match the enemy. */
    const Headcount *count = headcount_of(cx, who);
    if (has_ground(cx) ? is_engaged : count->friends <= count->foes)
        return false;
    return (warrior->training[HEAL] && stops_bleeding(cx, choice)) ||
           (warrior->draughts && is_badly_hurt(cx, who) && wfrp_tries(cx, choice, VERB_DRINK, 0));
}

static bool is_blessed(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    for (int i = 0; i < warrior->helpful_spells; i++)
        if (effect_left(cx, who, warrior->spells[warrior->help_order[i]].definition) > 0)
            return true;
    return false;
}

/*
 * A minute's blessing is wasted while the enemy is still far off. Once the fighting has begun, one
 * is all that he has time for.
 */
bool wfrp_casts_a_boon(Context *cx, Choice *choice, bool is_engaged)
{
    enum { NEAR_ENOUGH = 36 };
    int who = choice->actor;
    const Warrior *warrior = warrior_of(cx, who);
    if (!warrior->helpful_spells ||
        (!is_engaged && yards_apart(cx, who, wfrp_nearest_enemy(cx, who)) > NEAR_ENOUGH) ||
        (is_blessed(cx, who) && (is_engaged || wfrp_is_a_friend_fighting(cx, who))))
        return false;
    for (int i = 0; i < warrior->helpful_spells; i++) {
        const Spell *spell = &warrior->spells[warrior->help_order[i]];
        if (spell->leaves_effect && (is_engaged || !spell->conjures) &&
            casts_on(cx, choice, warrior->help_order[i], who))
            return true;
    }
    return false;
}
