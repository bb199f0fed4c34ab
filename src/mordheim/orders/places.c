/* What a place is worth: the shots and charges that it gives him, less those that it lays him open
 * to. */
#include "mordheim/ground/models.h"
#include "mordheim/orders/survey.h"

/* Looking is the dear part, so further enemies are taken to see as the last one looked at does. */
enum { MOST_LOOKS = 3, LEADER_REACH = 6 * ONE_INCH };

Shots mh_shots_from(const Context *cx, const Survey *survey, Point at)
{
    int range = mh_reckoned(cx, survey->who)->range;
    int looks = 0;
    for (int i = 0; i < survey->foe_count && range > 0 && looks <= MOST_LOOKS; i++) {
        const Foe *foe = &survey->foes[i];
        if (!foe->is_a_mark || !mh_within(at, foe->at, range))
            continue;
        looks++;
        Sight sight = mh_sight(mh_table(cx), at, foe->at);
        /* He must mostly shoot at the nearest whom he sees. */
        if (sight == SIGHT_NONE)
            continue;
        const Pairing *pairing = mh_pairing(cx, survey->who, foe->who);
        bool is_long = !mh_within(at, foe->at, range / 2);
        return (Shots){foe->worth * pairing->shot[false][is_long][sight == SIGHT_COVER],
                       foe->worth * pairing->shot[true][is_long][sight == SIGHT_COVER]};
    }
    return (Shots){0};
}

/* A place, with what is known so far of who sees it. */
typedef struct Spot {
    Point at;
    Sight sights[MAX_MINDED];
    unsigned looked; /* a bit for each foe */
    int looks;
    Sight last;
    bool is_in_the_open;
} Spot;

static Sight seen_by(const Context *cx, const Survey *survey, Spot *spot, int foe)
{
    if (spot->looked >> foe & 1U)
        return spot->sights[foe];
    if (spot->looks++ <= MOST_LOOKS)
        spot->last = mh_sight(mh_table(cx), survey->foes[foe].at, spot->at);
    spot->looked |= 1U << foe;
    spot->is_in_the_open |= spot->last == SIGHT_CLEAR;
    return spot->sights[foe] = spot->last;
}

/* What his friends would make of so many chargers who had come to him there. */
static double support_at(const Survey *survey, Point at, int chargers)
{
    double support = 0;
    int avengers = 0;
    for (int i = 0; i < survey->mate_count && avengers < 2 * chargers; i++) {
        const Mate *mate = &survey->mates[i];
        if (mate->reach > 0 && !mate->is_exposed && mh_within(at, mate->at, mate->reach)) {
            support += mate->blow;
            avengers++;
        }
    }
    return support;
}

static double danger_at(const Context *cx, const Survey *survey, Spot *spot, int except)
{
    Point at = spot->at;
    const Weights *weights = survey->weights;
    double worst = 0;
    double peril = 0;
    double all = 0;
    int chargers = 0;
    for (int i = 0; i < survey->foe_count; i++) {
        const Foe *foe = &survey->foes[i];
        /* A wall has to be climbed, which takes more of his move than a straight line shows. */
        if (foe->harm <= 0 || foe->who == except ||
            !mh_within(at, foe->at, foe->reach - abs(at.z - foe->at.z)))
            continue;
        bool sees =
            seen_by(cx, survey, spot, i) != SIGHT_NONE || mh_within(at, foe->at, SENSED_WITHIN);
        double likelihood = sees ? 1 : weights->unseen;
        if (likelihood * foe->harm > worst) {
            worst = likelihood * foe->harm;
            peril = likelihood * foe->peril;
        }
        all += likelihood * foe->harm;
        chargers += sees;
    }
    /* However many come, he strikes back at only one. */
    double danger = worst + weights->charged_more * (all - worst) - weights->riposte * peril;
    danger -= danger > 0 ? weights->support * support_at(survey, at, chargers) : 0;
    return danger > 0 ? danger : 0;
}

double mh_danger_at(const Context *cx, const Survey *survey, Point at, int except)
{
    return danger_at(cx, survey, &(Spot){at}, except);
}

/* He stops adding once it is `enough`. */
static double fire_at(const Context *cx, const Survey *survey, Spot *spot, double enough)
{
    Point at = spot->at;
    const Weights *weights = survey->weights;
    double fire = 0;
    for (int i = 0; i < survey->foe_count && fire * survey->worth < enough; i++) {
        const Foe *foe = &survey->foes[i];
        if (foe->range == 0 || !mh_within(at, foe->at, foe->range))
            continue;
        int distance = mh_distance(at, foe->at);
        Sight sight = seen_by(cx, survey, spot, i);
        double shot = mh_pairing(cx, foe->who, survey->who)
                          ->shot[false][2 * distance > foe->range][sight != SIGHT_CLEAR];
        fire += shot * (sight == SIGHT_NONE ? weights->unseen : 1) *
                (distance < foe->other_mark ? weights->fire : weights->stray_fire);
    }
    return fire * survey->worth;
}

/* The best charge that he could make from there in his next turn. */
static double threat_from(const Context *cx, const Survey *survey, Point at)
{
    const Reckoned *self = mh_reckoned(cx, survey->who);
    const Foe *best = NULL;
    if (!mh_is_ordered_to(cx, survey->who, MAY_CHARGE))
        return 0;
    for (const Foe *foe = survey->foes; foe < survey->foes + survey->foe_count; foe++)
        if (foe->prize > (best ? best->prize : 0) && at.z == foe->at.z &&
            mh_within(at, foe->at, self->reach))
            best = foe;
    double threat = best && mh_sight(mh_table(cx), at, best->at) != SIGHT_NONE ? best->prize : 0;
    double relief = survey->weights->relief * self->blow;
    for (int i = 0; i < survey->mate_count && relief > threat; i++)
        if (survey->mates[i].is_exposed && mh_within(at, survey->mates[i].at, self->reach))
            return relief;
    return threat;
}

/* For being before the line, or far from the leader. */
static double cost_of_straying(const Context *cx, const Survey *survey, Point at)
{
    int64_t nearest = INT64_MAX;
    for (int i = 0; i < survey->foe_count; i++) {
        int64_t span = mh_span_squared(at, survey->foes[i].at);
        nearest = span < nearest ? span : nearest;
    }
    int ahead = survey->foe_count == 0 ? 0 : survey->line - (mh_root(nearest) - BASE_WIDTH);
    int astray =
        survey->leader == NOBODY ? 0 : mh_distance(at, mh_at(cx, survey->leader)) - LEADER_REACH;
    return (survey->weights->ahead * survey->worth * mh_max(0, ahead) +
            survey->weights->astray * mh_clamp(astray, 0, LEADER_REACH)) /
           ONE_INCH;
}

/* He may cast after any move. */
static double spell_from(const Context *cx, const Survey *survey, Point at)
{
    int range = mh_reckoned(cx, survey->who)->spell_range;
    for (const Foe *foe = survey->foes; range > 0 && foe < survey->foes + survey->foe_count; foe++)
        if (mh_within(at, foe->at, range) && mh_is_ordered_to(cx, survey->who, MAY_CAST))
            return foe->worth * mh_pairing(cx, survey->who, foe->who)->spell;
    return 0;
}

double mh_place_worth(const Context *cx, const Survey *survey, Point at, Gait gait, double to_beat)
{
    const Weights *weights = survey->weights;
    Spot spot = {at};
    int who = survey->who;
    Shots shots = mh_is_ordered_to(cx, who, MAY_SHOOT) ? mh_shots_from(cx, survey, at) : (Shots){0};
    double shot = 0;
    if (shots.still > 0 && gait != RUNS &&
        mh_weapon_is_ready(cx, who, mh_reckoned(cx, who)->slot, gait != STAYS, NULL))
        shot = gait == STAYS ? shots.still : shots.moved;
    double spell = spell_from(cx, survey, at);
    double gain = weights->shot_now * shot + weights->shot_next * shots.still +
                  weights->spell * spell + threat_from(cx, survey, at) -
                  cost_of_straying(cx, survey, at);
    if (gain <= to_beat)
        return NO_PROSPECT;
    double if_hidden = gait != RUNS && shot + spell == 0 && mh_is_ordered_to(cx, who, MAY_HIDE)
                           ? weights->hidden
                           : 1;
    double too_much = (gain - to_beat) / (if_hidden < 1 ? if_hidden : 1);
    double risk = fire_at(cx, survey, &spot, too_much);
    if (risk >= too_much)
        return NO_PROSPECT;
    risk += weights->charged * danger_at(cx, survey, &spot, NOBODY);
    return gain - risk * (spot.is_in_the_open ? 1 : if_hidden);
}
