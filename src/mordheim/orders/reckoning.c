#include "mordheim/orders/reckoning.h"

#include "mordheim/actions/estimates.h"
#include "mordheim/actions/shot.h"
#include "mordheim/melee/melee.h"
#include "mordheim/orders/orders.h"

/* Two copies of the start, in which fighters are posed alike: one is looked at, and one played. */
typedef struct Stage {
    Context seen, played;
} Stage;

static void pose(const Stage *stage, int who, Status status, Onset onset)
{
    Fighter *fighter = mh_fighter(&stage->seen, who);
    fighter->status = (uint8_t)status;
    fighter->onset = (uint8_t)onset;
    fighter->stood_up = false;
    *mh_fighter(&stage->played, who) = *fighter;
}

/* That at least one of so many expected wounds comes: 1 - 1/e^x, by the series' first terms. */
static float at_least_one(double expected)
{
    return (float)(1 - 1 / (1 + expected + expected * expected / 2));
}

static double wounds_in_a_round(const Stage *stage, int who, Onset onset, int enemy, Status status)
{
    pose(stage, who, STANDING, onset);
    pose(stage, enemy, status, ONSET_NONE);
    return mh_wounds_in_melee(&stage->seen, stage->played.state, who, enemy);
}

static void reckon_melee(const Stage *stage, int who, int enemy, Pairing *pairing)
{
    int wounds = mh_stat(&stage->seen, enemy, STAT_W);
    pairing->finishing = at_least_one(wounds_in_a_round(stage, who, 0, enemy, KNOCKED_DOWN));
    pairing->later = at_least_one(wounds_in_a_round(stage, who, 0, enemy, STANDING) / wounds);
    pairing->charged =
        at_least_one(wounds_in_a_round(stage, who, ONSET_WAS_CHARGED, enemy, STANDING) / wounds);
    pairing->charging =
        at_least_one(wounds_in_a_round(stage, who, ONSET_CHARGED, enemy, STANDING) / wounds);
    pose(stage, enemy, STANDING, ONSET_WAS_CHARGED);
    int ahead = mh_rank(&stage->seen, who) - mh_rank(&stage->seen, enemy);
    pairing->precedes = (signed char)((ahead > 0) - (ahead < 0));
}

static double wounds_by_shot(const Context *cx, Shot shot)
{
    if (!mh_weapon_is_ready(cx, shot.who, shot.slot, shot.moved, NULL) ||
        !mh_count_shots(cx, &shot, NULL))
        return 0;
    return mh_shot_worth(cx, &shot) / (double)(D6 * CERTAIN);
}

static void reckon_shots(const Context *cx, int who, int slot, int enemy, Pairing *pairing)
{
    for (int so = 0; so < 8; so++) {
        Shot shot = {who, enemy, slot, .moved = so & 4, .long_range = so & 2, .cover = so & 1};
        pairing->shot[shot.moved][shot.long_range][shot.cover] =
            at_least_one(wounds_by_shot(cx, shot) / mh_stat(cx, enemy, STAT_W));
    }
}

/* He stands where suits the longest of his weapons that can hurt somebody. */
static void choose_missile(const Context *cx, int who, Reckoned *reckoned)
{
    const Warrior *warrior = mh_warrior(cx, who);
    for (int slot = 0; slot < warrior->missile_count; slot++) {
        int range = mh_range_of(cx, who, warrior->missiles[slot]);
        EACH_ENEMY (enemy, mh_side_of(cx, who)) {
            if (range > reckoned->range && wounds_by_shot(cx, (Shot){who, enemy, slot}) > 0) {
                reckoned->slot = slot;
                reckoned->range = range;
            }
        }
    }
}

static void choose_spell(const Context *cx, int who, Reckoned *reckoned)
{
    const Warrior *warrior = mh_warrior(cx, who);
    int most = 0;
    for (int spell = 0; spell < warrior->spell_count; spell++) {
        int harm = 0;
        EACH_ENEMY (enemy, mh_side_of(cx, who))
            harm += mh_harm_by_spell(cx, who, spell, enemy);
        if (harm > most && warrior->spells[spell]->range > 0) {
            most = harm;
            reckoned->spell = spell;
            reckoned->spell_range = mh_range_of(cx, who, warrior->spells[spell]);
        }
    }
}

static bool are_alike(const Warrior *one, const Warrior *other)
{
    return one->side == other->side && one->save == other->save &&
           one->item_count == other->item_count &&
           memcmp(one->profile, other->profile, sizeof one->profile) == 0 &&
           (one->item_count == 0 ||
            memcmp(one->items, other->items, sizeof(void *) * (size_t)one->item_count) == 0);
}

/* Fills in the first fighter of each kind. */
static void sort_into_kinds(const Context *cx, Reckoning *reckoning, int *firsts)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        Reckoned *reckoned = &reckoning->fighters[who];
        while (reckoned->kind < reckoning->kinds &&
               !are_alike(mh_warrior(cx, who), mh_warrior(cx, firsts[reckoned->kind])))
            reckoned->kind++;
        if (reckoned->kind == reckoning->kinds)
            firsts[reckoning->kinds++] = who;
        mh_model(cx, who)->move = (int16_t)mh_movement(cx, who);
        reckoned->reach = mh_charge_length(cx, who);
        reckoned->leads = mh_has(cx, who, IS_LEADER);
        choose_missile(cx, who, reckoned);
        choose_spell(cx, who, reckoned);
    }
}

static void reckon_pairings(const Stage *stage, Reckoning *reckoning, const int *firsts)
{
    for (int i = 0; i < reckoning->kinds * reckoning->kinds; i++) {
        int who = firsts[i / reckoning->kinds];
        int enemy = firsts[i % reckoning->kinds];
        if (!mh_are_enemies(&stage->seen, who, enemy))
            continue;
        reckon_melee(stage, who, enemy, &reckoning->pairings[i]);
        pose(stage, who, STANDING, ONSET_NONE);
        pose(stage, enemy, STANDING, ONSET_NONE);
        if (reckoning->fighters[who].spell_range > 0)
            reckoning->pairings[i].spell = at_least_one(
                mh_harm_by_spell(&stage->seen, who, reckoning->fighters[who].spell, enemy) /
                (double)(CERTAIN * mh_stat(&stage->seen, enemy, STAT_W)));
        if (reckoning->fighters[who].range > 0)
            reckon_shots(&stage->seen, who, reckoning->fighters[who].slot, enemy,
                         &reckoning->pairings[i]);
    }
}

static void rate_side(const Context *cx, const Side *side, Reckoned *fighters)
{
    const double SOME = 0.02; /* keeps the harmless and the invulnerable within bounds */
    double total = 0;
    EACH_OF (who, side) {
        double blow = 0;
        double shot = 0;
        double magic = 0;
        double taken = 0;
        EACH_ENEMY (enemy, side) {
            blow += mh_pairing(cx, who, enemy)->charging / (double)side->enemy_count;
            shot += mh_pairing(cx, who, enemy)->shot[0][1][0] / (double)side->enemy_count;
            magic += mh_pairing(cx, who, enemy)->spell / (double)side->enemy_count;
            taken += mh_pairing(cx, enemy, who)->later / (double)side->enemy_count;
        }
        fighters[who].blow = (float)blow;
        fighters[who].shot = (float)shot;
        fighters[who].prowess = (float)sqrt((blow + shot + magic + SOME) / (taken + SOME));
        fighters[who].share =
            (float)sqrt((double)cx->setup->fighter_count / (cx->setup->side_count * side->count));
        total += fighters[who].prowess;
    }
    EACH_OF (who, side)
        fighters[who].prowess = (float)(fighters[who].prowess * (double)side->count / total);
}

static bool is_needed(const Muster *muster)
{
    for (int who = 0; who < muster->count && muster->table; who++)
        if (muster->warriors[who].orders.style != PLAYS_RUSH)
            return true;
    return false;
}

bool mh_reckon(const Context *cx, Muster *muster)
{
    if (!is_needed(muster))
        return true;
    const Setup *setup = cx->setup;
    Stage stage = {context_for(setup, state_copy(setup->arena, setup, cx->state)),
                   context_for(setup, state_copy(setup->arena, setup, cx->state))};
    Reckoning *reckoning = ARENA_NEW(setup->arena, Reckoning, 1);
    Reckoned *fighters = ARENA_NEW(setup->arena, Reckoned, muster->count);
    int firsts[MAX_FIGHTERS] = {0};
    if (!stage.seen.state || !stage.played.state || !reckoning || !fighters)
        return false;
    reckoning->fighters = fighters;
    sort_into_kinds(&stage.seen, reckoning, firsts);
    reckoning->pairings = ARENA_NEW(setup->arena, Pairing, reckoning->kinds * reckoning->kinds);
    if (!reckoning->pairings)
        return false;
    reckon_pairings(&stage, reckoning, firsts);
    muster->reckoning = reckoning;
    for (int side = 0; side < setup->side_count; side++)
        rate_side(cx, &setup->sides[side], fighters);
    return true;
}
