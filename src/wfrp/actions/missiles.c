/* What is special to a shot: range and crowding, the empty weapon after it, and gunpowder's faults.
 */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

/* The target is fighting somebody other than the shooter. */
static bool is_in_a_melee(const Context *cx, int who, int whom)
{
    if (!has_ground(cx))
        return headcount_of(cx, whom)->foes > 1;
    int found[MOST_FOES];
    int count = wfrp_next_to(cx, whom, foes_of(cx, whom), found);
    return count > 1 || (count == 1 && found[0] != who);
}

/* Shrapnel takes those who stand in its way too. */
Bar wfrp_shot_line_bar(const Context *cx, int who, const Weapon *weapon, int whom)
{
    return weapon->is_shrapnel ? wfrp_sight_bar(cx, who, whom) : wfrp_line_bar(cx, who, whom);
}

/* missile.extreme: up to twice the long range, for a weapon that has one, and only after aiming. */
Bar wfrp_range_bar(const Context *cx, const Choice *choice, const Weapon *weapon, int whom)
{
    int yards = yards_apart(cx, choice->actor, whom);
    bool is_extreme = yards > weapon->long_range;
    if (is_extreme && (yards > 2 * weapon->long_range || weapon->long_range == weapon->short_range))
        return BAR_OUT_OF_RANGE;
    Bar bar = wfrp_shot_line_bar(cx, choice->actor, weapon, whom);
    if (bar != LEGAL || !is_extreme)
        return bar;
    return fighter(cx, choice->actor)->aimed && choice->verb == VERB_ATTACK ? LEGAL : BAR_NEEDS_AIM;
}

static int ground_modifiers(const Context *cx, const Attack *attack)
{
    int sum = 0;
    if (wfrp_is_at_long_range(cx, attack))
        sum += wfrp_is_at_extreme_range(cx, attack) ? because(cx, -30, "extreme range")
                                                    : because(cx, -20, "long range");
    sum += wfrp_cover_modifier(cx, attack->who, attack->whom);
    return sum + wfrp_light_modifier(cx, attack->who, attack->whom, true);
}

/* missile.range */
OUT_OF_LINE int wfrp_shot_modifiers(const Context *cx, const Attack *attack)
{
    int whom = attack->whom;
    int sum = has_ground(cx) ? ground_modifiers(cx, attack) : 0;
    if (is_in_a_melee(cx, attack->who, whom))
        sum += because(cx, -20, "into a melee");
    if (fighter(cx, whom)->stance == RUNNING)
        sum += because(cx, -20, "running target");
    return sum;
}

/* What makes this target harder than another, such as his shield. It is never less than 0. */
int wfrp_difficulty_of_shot(const Context *cx, Attack attack)
{
    Context quiet = quietly(cx);
    int sum = wfrp_shot_modifiers(&quiet, &attack);
    if (!cx->setup->bearers[attack.whom].lists[2 * TO_HIT + 1])
        return -sum;
    Occasion on = wfrp_occasion(cx, &attack, false);
    RowWalk walk = rows_walk(cx, (Query){attack.who, TO_HIT, &on});
    for (const Borne *borne; (borne = rows_next(cx, &walk)) != NULL;)
        if (borne->row->of_enemy && borne->row->operation == OP_ADD)
            sum += borne->row->amount;
    return most(0, -sum);
}

int wfrp_reload_time(const Context *cx, int who, const Weapon *weapon, bool spends)
{
    Occasion shot = {who, NOBODY, weapon->definition, CIRCUMSTANCE(IN_SHOOTING), spends};
    return rows_stat(cx, (Query){who, STAT_RELOAD, &shot}, weapon->reload, SILENTLY);
}

void wfrp_spend_shot(Context *cx, int who, const Weapon *weapon)
{
    FighterState *him = fighter(cx, who);
    if (weapon->supply)
        quiver(cx, who)->spent[weapon->supply - 1]++;
    if (weapon->magazine && ++him->shots < weapon->magazine)
        return;
    if (weapon->magazine)
        him->shots = 0;
    him->reload[weapon->slot] = (uint8_t)wfrp_reload_time(cx, who, weapon, true);
}

/* missile.unreliable: either way it is of no more use, and an explosion strikes the arm that held
 * it. */
void wfrp_misfire(Context *cx, int who, const Weapon *weapon, bool explodes)
{
    FighterState *him = fighter(cx, who);
    him->reload[weapon->slot] = RUINED;
    tell(cx, EVENT_MISFIRE, who, NOBODY, .item = weapon->phrase,
         .detail = explodes ? "explodes" : "jams");
    if (!explodes)
        return;
    Location arm =
        weapon == &warrior_of(cx, who)->items[him->hand[OFF_HAND]] ? LEFT_ARM : RIGHT_ARM;
    int damage = because(cx, weapon->is_experimental ? 8 : weapon->damage, weapon->name);
    wfrp_land_mishap(cx, who, arm, damage);
}
