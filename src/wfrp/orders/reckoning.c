/*
 * What a careful player knows of each fighter: how hard he hits each enemy, and so who is worth
 * striking first and which side has to advance. It is found by trying the real rules at the start.
 */
#include <math.h>

#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

/* About what it takes, beyond his Wounds, for a critical hit to put him out. */
enum { BEYOND_HIS_WOUNDS = 4 };

static int first_item(const Context *cx, int who, bool shoots)
{
    const Warrior *warrior = warrior_of(cx, who);
    int held = warrior->start.hand[MAIN_HAND];
    if (shoots ? is_missile(&warrior->items[held]) : wfrp_is_blade(cx, who, held))
        return held;
    for (int item = 1; item < warrior->item_count && (shoots || !warrior->keeps_to_fists); item++)
        if (!warrior->items[item].conjured_by &&
            (shoots ? is_missile(&warrior->items[item]) : wfrp_is_blade(cx, who, item)))
            return item;
    return 0;
}

static bool are_alike(const Setup *setup, int who, int other)
{
    return setup->fighters[who].side == setup->fighters[other].side &&
           strcmp(setup->fighters[who].entry, setup->fighters[other].entry) == 0;
}

/* Any harm at all is a tenth, since he runs only from an enemy whom nobody can hurt. */
static int tenths_in(double wounds)
{
    return most(wounds > 0, (int)(10 * wounds));
}

/* Fills in what a hit takes from each enemy, and gives the mean over them. */
static int try_on_enemies(const Context *cx, int who, int item, uint8_t *tenths)
{
    const Side *side = side_of(cx, who);
    int sum = 0;
    int before = NOBODY;
    Arena scratch = {0};
    EACH_ENEMY (enemy, side) {
        if (before != NOBODY && are_alike(cx->setup, enemy, before))
            tenths[enemy] = tenths[before];
        else
            tenths[enemy] = (uint8_t)least(
                UINT8_MAX, tenths_in(wfrp_hit_wounds(cx, &scratch, who, item, enemy)));
        sum += tenths[enemy];
        before = enemy;
    }
    arena_free(&scratch);
    return sum / most(1, side->enemy_count);
}

static void reckon(const Context *cx, int who, Prowess *his)
{
    const Warrior *warrior = warrior_of(cx, who);
    int missile = first_item(cx, who, true);
    his->melee = try_on_enemies(cx, who, first_item(cx, who, false), his->blow) *
                 characteristic_of(cx, who, WS) * characteristic_of(cx, who, ATTACKS) / 10;
    if (missile) {
        const Weapon *weapon = &warrior->items[missile];
        int halves = weapon->magazine ? 0 : wfrp_reload_time(cx, who, weapon, false);
        his->shooting = try_on_enemies(cx, who, missile, his->shot) *
                        characteristic_of(cx, who, BS) * FULL_ACTION /
                        (10 * most(FULL_ACTION, HALF_ACTION + halves));
        his->range = weapon->long_range;
    }
    for (int i = 0; i < warrior->useful_spells; i++) {
        const Spell *spell = &warrior->spells[warrior->spell_order[i]];
        if (!spell->touch && !is_centred(spell) && !spell->only.count && takes_wounds(spell) &&
            spell->promise > his->casting) {
            his->casting = spell->promise;
            his->range = most(his->range, spell->range);
        }
    }
}

bool wfrp_reckon(Setup *setup)
{
    Muster *muster = setup->own;
    for (int who = 0; muster->ground && who < setup->fighter_count; who++)
        muster->anyone_waits |= muster->warriors[who].orders.style != PLAYS_RUSH;
    if (!muster->anyone_waits)
        return true;
    Context cx = context_for(setup, state_new(setup->arena, setup));
    for (int who = 0; cx.state && who < setup->fighter_count; who++) {
        Prowess *his = &muster->warriors[who].prowess;
        if (who > 0 && are_alike(setup, who, who - 1)) {
            *his = muster->warriors[who - 1].prowess;
            continue;
        }
        his->blow = ARENA_NEW(setup->arena, uint8_t, setup->fighter_count);
        his->shot = ARENA_NEW(setup->arena, uint8_t, setup->fighter_count);
        if (!his->blow || !his->shot)
            return false;
        reckon(&cx, who, his);
    }
    return cx.state != NULL;
}

static int threat_of(const Context *cx, int who, bool may_shoot)
{
    const Prowess *his = &warrior_of(cx, who)->prowess;
    return 10 + most(his->melee, most(may_shoot ? his->shooting : 0, his->casting));
}

int wfrp_worth(const Context *cx, int who, int enemy, bool from_afar)
{
    const Prowess *his = &warrior_of(cx, who)->prowess;
    const FighterState *foe = fighter(cx, enemy);
    int tenths = from_afar && his->shot[enemy] ? his->shot[enemy] : his->blow[enemy];
    /* A bow is no threat once its owner is in melee. */
    int threat = least(threat_of(cx, enemy, from_afar), 2000) / (foe->passing.stunned > 2 ? 3 : 1);
    return threat * (tenths + 5) / (foe->wounds + BEYOND_HIS_WOUNDS);
}

int wfrp_charge_reach(const Context *cx, int who)
{
    return wfrp_yards_allowed(cx, &(Choice){VERB_CHARGE, (int16_t)who});
}

bool wfrp_prefers_melee(const Context *cx, int who)
{
    const Prowess *his = &warrior_of(cx, who)->prowess;
    return 2 * his->melee > 3 * his->shooting && his->melee > his->casting;
}

bool wfrp_is_threatened(const Context *cx, int who, int nearer)
{
    enum { ENEMY_WORK = 14 };
    count_work(cx->setup->meter, ENEMY_WORK * headcount_of(cx, who)->foes);
    EACH_ENEMY (enemy, side_of(cx, who))
        if (in_play(fighter(cx, enemy)) &&
            wfrp_yards_to_reach(cx, enemy, who) - nearer <= wfrp_charge_reach(cx, enemy) &&
            !wfrp_is_engaged(cx, enemy) &&
            (wfrp_prefers_melee(cx, enemy) ||
             !is_missile(&warrior_of(cx, enemy)->items[fighter(cx, enemy)->hand[MAIN_HAND]])))
            return true;
    return false;
}

static bool has_enemy_within(const Context *cx, int who, int yards)
{
    enum { ENEMY_WORK = 3 };
    EACH_ENEMY (enemy, side_of(cx, who)) {
        count_work(cx->setup->meter, ENEMY_WORK);
        if (in_play(fighter(cx, enemy)) && yards_apart(cx, who, enemy) <= yards)
            return true;
    }
    return false;
}

/* What he could do from afar in a round, if he is free to. */
static int fire_of(const Context *cx, int who)
{
    const Prowess *his = &warrior_of(cx, who)->prowess;
    if (!his->range || !in_play(fighter(cx, who)) || wfrp_is_engaged(cx, who) ||
        !has_enemy_within(cx, who, his->range))
        return 0;
    bool shoots = his->shooting > his->casting &&
                  (is_missile(&warrior_of(cx, who)->items[fighter(cx, who)->hand[MAIN_HAND]]) ||
                   !wfrp_is_threatened(cx, who, 0));
    return shoots ? his->shooting : his->casting;
}

Fire wfrp_balance_of_fire(const Context *cx, int who)
{
    Fire fire = {0};
    for (int other = 0; other < cx->setup->fighter_count; other++)
        *(friends_of(cx, who)[other + 1] ? &fire.ours : &fire.theirs) += fire_of(cx, other);
    return fire;
}

/* What a side deals in a round, times what it can take. */
bool wfrp_is_lost(const Context *cx, int who)
{
    enum { HOPELESS = 16 };
    int64_t threat[2] = {0};
    int64_t wounds[2] = {0};
    if (2 * headcount_of(cx, who)->own > side_of(cx, who)->count)
        return false;
    for (int other = 0; other < cx->setup->fighter_count; other++) {
        if (!in_play(fighter(cx, other)))
            continue;
        bool is_friend = friends_of(cx, who)[other + 1];
        threat[is_friend] += threat_of(cx, other, true);
        wounds[is_friend] += fighter(cx, other)->wounds + BEYOND_HIS_WOUNDS;
    }
    return __builtin_popcount(fight_of(cx)->sides_left & ~side_of(cx, who)->allies) == 1 &&
           HOPELESS * threat[true] * wounds[true] < threat[false] * wounds[false];
}

/* His spells and spare weapons were not tried, so any with magic in them might. */
static bool may_hurt(const Context *cx, int who, int enemy)
{
    const Warrior *warrior = warrior_of(cx, who);
    const Prowess *his = &warrior->prowess;
    if (his->blow[enemy] || his->shot[enemy] || warrior->spell_count)
        return true;
    for (int item = 0; item < warrior->item_count; item++)
        if (definition_is_tagged(warrior->items[item].definition, "magical"))
            return true;
    return false;
}

bool wfrp_is_in_vain(const Context *cx, int who)
{
    bool is_at_risk = false;
    EACH_ENEMY (enemy, side_of(cx, who)) {
        if (!in_play(fighter(cx, enemy)))
            continue;
        if (may_hurt(cx, who, enemy))
            return false;
        for (int other = 0; other < cx->setup->fighter_count; other++)
            if (foes_of(cx, enemy)[other + 1] && in_play(fighter(cx, other)) &&
                may_hurt(cx, other, enemy))
                return false;
        is_at_risk |= may_hurt(cx, enemy, who);
    }
    return is_at_risk;
}

static double strength(const Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    if (!in_play(him))
        return 0;
    return sqrt(threat_of(cx, who, true)) * (him->wounds + 2 * BEYOND_HIS_WOUNDS) *
           (can_act(him) ? 1 : 0.7);
}

static bool weighs(const Context *cx, const Question *question)
{
    (void)cx;
    return question->kind == ASK_ACTION;
}

const GameTactics wfrp_tactics = {strength, weighs};
