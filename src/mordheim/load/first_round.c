/* What is settled at load of how he opens a melee: pistols or steel, and in one step or several. */
#include "mordheim/actions/estimates.h"
#include "mordheim/load/load.h"
#include "mordheim/melee/melee.h"

static bool has_its_own_time(const Item *weapon)
{
    return weapon && (mh_does(weapon, STAT_STRIKE_INITIATIVE) || mh_does(weapon, STRIKES_FIRST) ||
                      mh_does(weapon, STRIKES_LAST));
}

static bool strikes_in_parts(const Setup *setup, int who, const Warrior *warrior)
{
    bool has_two = warrior->weapons[true][OFF_HAND] || warrior->weapons[false][OFF_HAND];
    bool differ =
        has_two && (has_its_own_time(warrior->main_weapon) || has_its_own_time(warrior->off_hand) ||
                    has_its_own_time(warrior->pistol));
    for (int i = 0; i < warrior->arsenal_count; i++)
        differ |= has_its_own_time(warrior->arsenal[i]);
    return differ || setup->rows_bear[who][STAT_RIPOSTES];
}

void mh_allow_for_bouts(const Loader *loader)
{
    Muster *muster = loader->muster;
    muster->has_bouts = muster->rules.criticals_by_weapon || muster->has_point_blank;
    for (int who = 0; who < muster->count; who++) {
        Warrior *warrior = &muster->warriors[who];
        warrior->strikes_in_parts = strikes_in_parts(loader->setup, who, warrior);
        muster->has_bouts |= warrior->strikes_in_parts || warrior->may_be_disarmed;
    }
    /* What these rules do reaches beyond the one who is hit. */
    muster->keeps_every_die |= muster->rules.criticals_by_weapon || muster->rules.misfires;
    loader->setup->regions[REGION_BOUTS].count = muster->has_bouts ? muster->count : 0;
}

static int land_blow(Context *cx, const Trial *trial)
{
    return mh_harm_of(cx, trial->about).wounds;
}

/* In sixths of a wound, of all that his hands do to that one in a round. */
static double worth_against(const Context *cx, void *scratch, int who, int enemy)
{
    double worth = 0;
    for (int hand = 0; hand < HANDS; hand++) {
        Hit hit = mh_blow_at(cx, who, hand, enemy);
        int faces = D6 + 1 - mh_max(mh_to_hit(cx, &hit), 1);
        int attacks = mh_attack_count(cx, who, hand);
        if (attacks > 0)
            worth += attacks * faces * mh_expect(cx, scratch, (Trial){land_blow, who, enemy, &hit});
    }
    return worth;
}

/* With no enemy listed, as in a roster by itself, he takes his own measure. */
static double worth_of_hands(const Context *cx, void *scratch, int who)
{
    double worth = 0;
    int enemies = 0;
    EACH_ENEMY (enemy, mh_side_of(cx, who)) {
        worth += worth_against(cx, scratch, who, enemy);
        enemies++;
    }
    return enemies > 0 ? worth : worth_against(cx, scratch, who, who);
}

bool mh_choose_pistols(const Context *scratch, int who, Warrior *warrior)
{
    const Item *pistol = warrior->pistol;
    if (!pistol || node_get(scratch->setup->fighters[who].node, "wield"))
        return true;
    Fighter *fighter = mh_fighter(scratch, who);
    uint8_t onset = fighter->onset;
    fighter->onset = mh_is_first_round(onset) ? onset : ONSET_MET;
    void *trial = state_copy(scratch->setup->arena, scratch->setup, scratch->state);
    int most = 1 + warrior->brace;
    int best = 0;
    double best_worth = -1;
    for (int count = 0; count <= most && trial; count++) {
        mh_draw_pistols(warrior, pistol, count);
        double worth = worth_of_hands(scratch, trial, who);
        if (worth > best_worth + 1e-9) {
            best = count;
            best_worth = worth;
        }
    }
    mh_draw_pistols(warrior, pistol, best);
    fighter->onset = onset;
    return trial != NULL;
}
