/* What rows are told about an attack, and what they make of its rolls. */
#include "wfrp/ground/ground.h"
#include "wfrp/rolls/rolls.h"

static uint64_t circumstances_of(const Context *cx, const Attack *attack)
{
    const FighterState *him = fighter(cx, attack->who);
    const Weapon *weapon = weapon_in_use(cx, attack);
    uint64_t so = him->aimed && is_helped_by_aim(cx, attack) ? CIRCUMSTANCE(AFTER_AIMING) : 0;
    if (attack->spell)
        return so | CIRCUMSTANCE(BY_SPELL) |
               (spell_of(cx, attack)->touch ? CIRCUMSTANCE(IN_MELEE) : 0);
    so |= CIRCUMSTANCE(is_missile(weapon) ? IN_SHOOTING : IN_MELEE);
    if (is_with_off_hand(cx, attack))
        so |= CIRCUMSTANCE(WITH_OFF_HAND);
    if (attack->manner & TO_GRAPPLE)
        so |= CIRCUMSTANCE(IN_A_GRAPPLE);
    if (attack->manner & AS_SPEAR)
        so |= CIRCUMSTANCE(USED_AS_SPEAR);
    if (is_missile(weapon) && attack->whom != NOBODY && wfrp_is_at_long_range(cx, attack))
        so |= CIRCUMSTANCE(AT_LONG_RANGE);
    return so;
}

OUT_OF_LINE Occasion wfrp_occasion(const Context *cx, const Attack *attack, bool spends)
{
    const Definition *with =
        attack->spell ? spell_of(cx, attack)->definition : weapon_in_use(cx, attack)->definition;
    return (Occasion){attack->who, attack->whom, with, circumstances_of(cx, attack), spends};
}

Occasion wfrp_occasion_chosen(const Context *cx, const Choice *choice, bool spends)
{
    Attack attack = {choice->actor, target_of(choice), most(0, wfrp_item_for(cx, choice)),
                     choice->verb, choice->flags};
    return wfrp_occasion(cx, &attack, spends);
}

void wfrp_note_charge(const Context *cx, int who, int whom)
{
    if (cx->setup->regions[REGION_ONSETS].count > 0)
        onsets(cx)[who].charges = onsets(cx)[whom].is_charged = true;
}

/* A use is kept where the second die could not come out otherwise. */
bool wfrp_row_rerolls(Context *cx, Query query, bool passed, bool is_certain)
{
    const Borne *row = is_certain ? NULL : rows_reroll(cx, query, passed);
    if (row)
        tell(cx, EVENT_REROLL, query.who, NOBODY, .item = source_of(row));
    return row != NULL;
}

const Borne *wfrp_settled(const Context *cx, Query query)
{
    const Borne *row = rows_result(cx, query);
    if (row) {
        forget_reasons(cx);
        remark(cx, "no roll, for %s", source_of(row));
    }
    return row;
}

int wfrp_chance(const Context *cx, Query query, int needed)
{
    const Borne *settled = rows_result(cx, query);
    if (settled)
        return settles_well(settled) ? CERTAIN : 0;
    if (needed < 1 || needed >= D100)
        return needed * D100;
    int after_a_pass = rows_reroll(cx, query, true) ? needed : D100;
    int after_a_failure = rows_reroll(cx, query, false) ? needed : 0;
    return needed * after_a_pass + (D100 - needed) * after_a_failure;
}

bool wfrp_is_saved(Context *cx, Query query)
{
    RowWalk walk = rows_walk(cx, query);
    for (const Borne *row; (row = rows_next(cx, &walk)) != NULL;) {
        bool is_saved = rows_attempt(cx, row, query.who, ROLL_WARD);
        tell(cx, EVENT_WARD, query.who, NOBODY, .failed = !is_saved, .item = source_of(row));
        if (is_saved)
            return true;
    }
    return false;
}

/* His aim then goes on reaching the target at all, and adds nothing. */
bool wfrp_is_at_extreme_range(const Context *cx, const Attack *attack)
{
    const Weapon *weapon = &warrior_of(cx, attack->who)->items[attack->item];
    return is_missile(weapon) && yards_apart(cx, attack->who, attack->whom) > weapon->long_range;
}

bool wfrp_is_at_long_range(const Context *cx, const Attack *attack)
{
    return has_ground(cx) && yards_apart(cx, attack->who, attack->whom) >
                                 warrior_of(cx, attack->who)->items[attack->item].short_range;
}
