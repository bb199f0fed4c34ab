#include "mordheim/orders/survey.h"

#include "mordheim/ground/models.h"

/* For the meter: to size up a foe and weigh places against him, and to glance at anybody. */
enum { FOE_WORK = 450, FIGHTER_WORK = 20 };

/* The share of the work that his friends on that enemy leave undone. */
static double left_to_do(const Context *cx, const Weights *weights, int enemy)
{
    Status status = (Status)mh_fighter(cx, enemy)->status;
    double left = 1;
    EACH_CONTACT (other, cx, enemy) {
        const Pairing *pairing = mh_pairing(cx, other, enemy);
        if (!mh_is_standing(cx, other))
            continue;
        double done = status == KNOCKED_DOWN ? pairing->finishing : 1;
        if (status == STANDING)
            done = weights->ganging_up * pairing->charging / mh_contact_count(cx, other);
        /* Nobody finishes the fallen while he has a standing enemy to fight. */
        if (status == STANDING || !mh_is_held(cx, other))
            left *= 1 - done;
    }
    return left;
}

/* What a charger can expect to win in a fight, and to lose. */
typedef struct Stakes {
    double won, lost;
} Stakes;

static Stakes stakes_of_charge(const Context *cx, const Weights *weights, int who, int enemy)
{
    const Pairing *his = mh_pairing(cx, who, enemy);
    const Pairing *theirs = mh_pairing(cx, enemy, who);
    double prize = mh_worth(cx, weights, enemy) * left_to_do(cx, weights, enemy);
    double stake = mh_worth(cx, weights, who) / (1 + mh_contact_count(cx, enemy));
    double dealt = his->charging * (his->precedes < 0 ? 1.0 - theirs->charged : 1);
    double taken = theirs->charged * (his->precedes > 0 ? 1.0 - his->charging : 1);
    double goes_on = weights->later_rounds * (1.0 - his->charging) * (1.0 - theirs->charged);
    return (Stakes){prize * (dealt + goes_on * his->later),
                    stake * (taken + goes_on * theirs->later)};
}

double mh_charge_gain(const Context *cx, const Weights *weights, int who, int enemy)
{
    if (mh_is_standing(cx, enemy)) {
        Stakes stakes = stakes_of_charge(cx, weights, who, enemy);
        return stakes.won - stakes.lost;
    }
    double finishes =
        mh_fighter(cx, enemy)->status == STUNNED ? 1 : mh_pairing(cx, who, enemy)->finishing;
    return weights->finishing * finishes * mh_worth(cx, weights, enemy) *
           left_to_do(cx, weights, enemy);
}

static bool is_free_to_act(const Context *cx, int who)
{
    const Model *model = mh_model(cx, who);
    return mh_is_standing(cx, who) && !model->fleeing && !model->clinging &&
           !(mh_is_engaged(cx, who) && mh_is_held(cx, who));
}

typedef struct Nearest {
    int who[MAX_MINDED];
    int64_t spans[MAX_MINDED];
    int count;
} Nearest;

static void keep_if_near(Nearest *nearest, int who, int64_t span)
{
    int slot = nearest->count;
    if (slot < MAX_MINDED)
        nearest->count++;
    else if (nearest->spans[--slot] <= span)
        return;
    for (; slot > 0 && nearest->spans[slot - 1] > span; slot--) {
        nearest->who[slot] = nearest->who[slot - 1];
        nearest->spans[slot] = nearest->spans[slot - 1];
    }
    nearest->who[slot] = who;
    nearest->spans[slot] = span;
}

/* His nearest friends, in arrays of one length so that a loop over them is done several at a time.
 */
typedef struct Band {
    int16_t x[MAX_MINDED], y[MAX_MINDED];
    int32_t is_there[MAX_MINDED];
    int32_t unless_a_mark[MAX_MINDED]; /* 0, or else further than any span */
    int32_t gaps[MAX_MINDED];          /* to the nearest enemy, squared */
    int32_t is_exposed[MAX_MINDED];
} Band;

_Static_assert(2LL * MAX_TABLE_SIDE * MAX_TABLE_SIDE < INT32_MAX, "a span's square fits");

/* Gives how many of them he could charge, and marks those. */
static int set_against(Band *restrict band, Foe *restrict foe)
{
    int reach = mh_min(foe->reach + BASE_WIDTH, MAX_TABLE_SIDE);
    int32_t in_reach = foe->reach > 0 ? reach * reach : -1;
    int32_t other_mark = INT32_MAX;
    int targets = 0;
    for (int i = 0; i < MAX_MINDED; i++) {
        int16_t dx = (int16_t)(foe->at.x - band->x[i]);
        int16_t dy = (int16_t)(foe->at.y - band->y[i]);
        int32_t span = dx * dx + dy * dy;
        band->gaps[i] = mh_min(band->gaps[i], span);
        band->is_exposed[i] |= span <= in_reach;
        targets += (span <= in_reach) & band->is_there[i];
        other_mark = mh_min(other_mark, span | band->unless_a_mark[i]);
    }
    foe->other_mark = mh_root(other_mark) - BASE_WIDTH;
    return targets;
}

static void size_up(const Context *cx, const Survey *survey, int enemy, Band *band, Foe *foe)
{
    const Weights *weights = survey->weights;
    bool is_free = is_free_to_act(cx, enemy);
    bool is_apart = !mh_is_engaged(cx, enemy);
    foe->who = enemy;
    foe->at = mh_at(cx, enemy);
    foe->reach = is_free ? mh_reckoned(cx, enemy)->reach : 0;
    foe->range = is_free && is_apart ? mh_reckoned(cx, enemy)->range : 0;
    foe->is_a_mark = is_apart && !mh_model(cx, enemy)->hidden;
    foe->worth = mh_worth(cx, weights, enemy);
    foe->harm = foe->peril = foe->prize = 0;
    int targets = set_against(band, foe);
    /* Nothing that he does in this turn would bring the two within a charge. */
    int reach = mh_reckoned(cx, survey->who)->reach;
    if (!mh_within(mh_at(cx, survey->who), foe->at, reach + mh_max(reach, foe->reach)))
        return;
    if (foe->reach > 0) {
        Stakes stakes = stakes_of_charge(cx, weights, enemy, survey->who);
        double share = 1 / (1 + weights->shared * mh_min(targets, 3));
        foe->harm = share * stakes.won;
        foe->peril = share * stakes.lost;
    }
    foe->prize = mh_charge_gain(cx, weights, survey->who, enemy) *
                 (is_free ? weights->threat : weights->sure_threat);
}

/* The third nearest of those who fight, where one who has yet to move is taken to come on. */
static int line_of(const Context *cx, int who, const Nearest *friends, const int32_t *gaps)
{
    Quarries foremost = {0};
    for (int i = 0; i < friends->count; i++) {
        int other = friends->who[i];
        bool is_to_move = other > who && !mh_model(cx, other)->move_over;
        if (mh_is_standing(cx, other))
            mh_consider(&foremost, other,
                        mh_root(gaps[i]) - BASE_WIDTH -
                            (is_to_move ? mh_reckoned(cx, other)->reach : 0));
    }
    return foremost.count == 0 ? 0 : foremost.costs[mh_min(foremost.count - 1, 2)];
}

/* How much more fire the enemy has than his side, for each of its fighters. */
typedef struct Deficit {
    double now, at_full_strength;
} Deficit;

static Deficit deficit_of(const Context *cx, int who)
{
    const Side *side = mh_side_of(cx, who);
    Deficit sum = {0};
    EACH_OF (other, side) {
        sum.now -= is_free_to_act(cx, other) ? mh_reckoned(cx, other)->shot : 0;
        sum.at_full_strength -= mh_reckoned(cx, other)->shot;
    }
    EACH_ENEMY (enemy, side) {
        sum.now += is_free_to_act(cx, enemy) ? mh_reckoned(cx, enemy)->shot : 0;
        sum.at_full_strength += mh_reckoned(cx, enemy)->shot;
    }
    return (Deficit){sum.now / side->count, sum.at_full_strength / side->count};
}

/*
 * A warband that came with far fewer missiles loses by waiting just out of charge range, so it
 * accepts being charged. The weights cannot say so, since they are tuned on mirror matches.
 */
static const Weights *pressed(const Weights *weights, Deficit deficit, Weights *room)
{
    const double slight = 0.02;
    double by =
        (deficit.now < deficit.at_full_strength ? deficit.now : deficit.at_full_strength) - slight;
    if (by <= 0)
        return weights;
    *room = *weights;
    room->urge += by;
    room->charged /= 1 + 100 * by;
    room->eagerness += 3 * by;
    return room;
}

/* Whoever is outshot has to advance, and nobody waits for ever. */
static double urge_of(const Context *cx, const Weights *weights, int who, Deficit deficit)
{
    bool is_joined = false;
    EACH_OF (other, mh_side_of(cx, who))
        is_joined |= mh_is_engaged(cx, other);
    const Reckoned *self = mh_reckoned(cx, who);
    double bowman = self->shot > 0 ? self->shot / ((double)self->shot + self->blow / 2.0) : 0;
    double urge = weights->urge + weights->outshot * deficit.now + weights->help * is_joined;
    return (urge > 0 ? urge : 0) * (1 - weights->marksman * bowman) +
           weights->lull * mh_warband(cx, mh_warrior(cx, who)->side)->lull;
}

static Band band_of(const Context *cx, const Nearest *friends, Mate *mates)
{
    Band band = {0};
    for (int i = 0; i < MAX_MINDED; i++)
        band.gaps[i] = band.unless_a_mark[i] = INT32_MAX;
    for (int i = 0; i < friends->count; i++) {
        int who = friends->who[i];
        const Reckoned *mate = mh_reckoned(cx, who);
        mates[i] =
            (Mate){mh_at(cx, who), is_free_to_act(cx, who) ? mate->reach : 0, .blow = mate->blow};
        band.x[i] = mates[i].at.x;
        band.y[i] = mates[i].at.y;
        band.is_there[i] = true;
        if (!mh_is_engaged(cx, who) && !mh_model(cx, who)->hidden)
            band.unless_a_mark[i] = 0;
    }
    return band;
}

void mh_survey(const Context *cx, int who, Survey *survey)
{
    Deficit deficit = deficit_of(cx, who);
    const Weights *weights =
        pressed(mh_weights_of(cx, who, &survey->tempered), deficit, &survey->tempered);
    Point at = mh_at(cx, who);
    Nearest friends = {.count = 0};
    Nearest enemies = {.count = 0};
    survey->weights = weights;
    survey->who = who;
    survey->worth = mh_worth(cx, weights, who);
    survey->leader = NOBODY;
    survey->leeway = ANY_LENGTH;
    survey->urge = urge_of(cx, weights, who, deficit);
    EACH_OF (other, mh_side_of(cx, who)) {
        if (other == who || mh_is_out(cx, other))
            continue;
        keep_if_near(&friends, other, mh_span_squared(at, mh_at(cx, other)));
        if (mh_reckoned(cx, other)->leads)
            survey->leader = other;
    }
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (!mh_is_out(cx, enemy))
            keep_if_near(&enemies, enemy, mh_span_squared(at, mh_at(cx, enemy)));
    Band band = band_of(cx, &friends, survey->mates);
    survey->mate_count = friends.count;
    survey->foe_count = enemies.count;
    for (int i = 0; i < enemies.count; i++) {
        Foe *foe = &survey->foes[i];
        size_up(cx, survey, enemies.who[i], &band, foe);
        if (foe->reach > 0 && mh_within(at, foe->at, survey->leeway + foe->reach))
            survey->leeway = mh_distance(at, foe->at) - foe->reach - 1;
    }
    for (int i = 0; i < friends.count; i++)
        survey->mates[i].is_exposed = band.is_exposed[i];
    survey->line = line_of(cx, who, &friends, band.gaps);
    count_work(cx->setup->meter,
               FOE_WORK * enemies.count + FIGHTER_WORK * cx->setup->fighter_count);
}
