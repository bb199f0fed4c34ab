/* Which of his guns are loaded. Each field has a bit for each missile in each turn to come. */
#include "mordheim/above.h"
#include "mordheim/actions/shot.h"

enum { NEXT_TURN = MAX_MISSILES, TURN_AFTER = 2 * MAX_MISSILES };

void mh_reload(const Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    model->reloading = (uint8_t)(model->reloading >> NEXT_TURN | model->slow_to_load << NEXT_TURN);
    model->slow_to_load = 0;
    model->half_loaded >>= NEXT_TURN;
}

static bool is_any_pistol(const Item *weapon)
{
    return mh_does(weapon, IS_PISTOL) || mh_does(weapon, SHOOTS_IN_MELEE);
}

bool mh_is_pistolier_with(const Context *cx, int who, const Item *weapon)
{
    return mh_shoots_so(cx, who, weapon, IS_PISTOLIER) && is_any_pistol(weapon);
}

static bool is_brace(const Context *cx, int who, int slot)
{
    return is_any_pistol(mh_warrior(cx, who)->missiles[slot]) &&
           mh_missiles_left(cx, who, slot) > 1;
}

static void bar_next_turn(const Context *cx, int who, int slot)
{
    mh_model(cx, who)->reloading |= (uint8_t)(1U << (NEXT_TURN + slot));
}

/* The pistols of a brace take turns, unless he fires both. Two barrels take a turn each to load. */
void mh_empty_barrels(const Context *cx, const Shot *shot)
{
    int who = shot->who;
    const Item *weapon = mh_weapon_of(cx, shot);
    if (mh_does(weapon, ONE_THROW))
        mh_lose_missile(cx, who, weapon);
    if (!mh_shoots_so(cx, who, weapon, RELOADS))
        return;
    Model *model = mh_model(cx, who);
    bool brace = is_brace(cx, who, shot->slot);
    bool pistolier = mh_is_pistolier_with(cx, who, weapon);
    if (brace ? shot->count > 1 : !pistolier)
        bar_next_turn(cx, who, shot->slot);
    else if (pistolier && (brace || shot->barrels > 1))
        model->half_loaded |= (uint16_t)(1U << (NEXT_TURN + shot->slot));
    if (shot->barrels > 1 && (brace || !pistolier))
        model->half_loaded |= (uint16_t)(1U << (TURN_AFTER + shot->slot));
}

static int slot_of(const Warrior *warrior, const Item *weapon)
{
    int slot = 0;
    while (slot + 1 < warrior->missile_count && warrior->missiles[slot] != weapon)
        slot++;
    return slot;
}

/* The other pistol of a brace fills the next turn, and leaves the one after it empty. */
void mh_delay_missile(const Context *cx, int who, const Item *weapon)
{
    int slot = slot_of(mh_warrior(cx, who), weapon);
    Model *model = mh_model(cx, who);
    if (model->reloading >> (NEXT_TURN + slot) & 1 ||
        (is_brace(cx, who, slot) && mh_shoots_so(cx, who, weapon, RELOADS)))
        model->slow_to_load |= (uint8_t)(1U << slot);
    else
        bar_next_turn(cx, who, slot);
}

void mh_lose_missile(const Context *cx, int who, const Item *weapon)
{
    enum { MOST_COUNTED = 3 };
    int slot = slot_of(mh_warrior(cx, who), weapon);
    Model *model = mh_model(cx, who);
    if ((model->missiles_lost >> 2 * slot & MOST_COUNTED) < MOST_COUNTED)
        model->missiles_lost += (uint8_t)(1U << 2 * slot);
}

/* It waits for a new turn, since the hits of a brace are resolved after both its dice are cast. */
void mh_put_away_spoilt_pistols(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        const Warrior *warrior = mh_warrior(cx, who);
        if (!warrior->pistol || mh_is_out(cx, who))
            continue;
        int left = mh_missiles_left(cx, who, slot_of(warrior, warrior->pistol));
        mh_model(cx, who)->pistols_spoilt = (uint8_t)mh_clamp(1 + warrior->brace - left, 0, HANDS);
    }
}
