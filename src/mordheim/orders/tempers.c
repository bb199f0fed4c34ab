/* The ways in which the adviser may have a warband play: each is the default orders, reweighted. */
#include "mordheim/ground/models.h"
#include "mordheim/orders/orders.h"
#include "mordheim/orders/survey.h"

typedef enum Temper {
    USUAL,
    RUSHES,
    HOLDS,
    CHARGES_ALL,
    CHARGES_FEW,
    GANGS_UP,
    ADVANCES,
    KEEPS_OUT_OF_REACH,
    GIVES_GROUND,
    TAKES_COVER,
    KEEPS_TOGETHER,
    THREATENS,
    SHOOTS,
    TEMPERS
} Temper;

static Temper temper_of(const Context *cx, int who)
{
    int side = mh_warrior(cx, who)->side;
    return cx->setup->sides[side].looks_ahead ? (Temper)mh_warband(cx, side)->temper : USUAL;
}

PlayStyle mh_tempered_style(const Context *cx, int who)
{
    Temper temper = temper_of(cx, who);
    return temper == RUSHES ? PLAYS_RUSH : temper == HOLDS ? PLAYS_HOLD : PLAYS_SENSIBLY;
}

static void temper_charges(Weights *weights, Temper temper)
{
    if (temper == CHARGES_ALL) {
        weights->eagerness += 0.3;
        weights->counter *= 0.3;
    } else if (temper == CHARGES_FEW) {
        weights->eagerness -= 0.25;
        weights->company *= 0.5;
    } else if (temper == GANGS_UP) {
        weights->ganging_up = 0;
        weights->company *= 2.5;
        weights->finishing *= 1.5;
    }
}

static void temper_moves(Weights *weights, Temper temper)
{
    switch (temper) {
    case ADVANCES:
        weights->urge += 0.03;
        weights->charged *= 0.4;
        break;
    case GIVES_GROUND:
        weights->ahead *= 3;
        weights->eagerness -= 0.15;
        weights->riposte *= 0.3;
        /* fall through */
    case KEEPS_OUT_OF_REACH:
        weights->charged *= 3;
        weights->support = 0;
        weights->urge = weights->outshot = 0;
        break;
    case TAKES_COVER:
        weights->fire *= 4;
        weights->stray_fire *= 6;
        weights->hidden *= 0.5;
        break;
    case KEEPS_TOGETHER:
        weights->ahead *= 4;
        weights->astray *= 4;
        weights->relief *= 3;
        break;
    case THREATENS:
        weights->threat *= 6;
        weights->sure_threat *= 2;
        break;
    case SHOOTS:
        weights->shot_now *= 3;
        weights->shot_next *= 3;
        weights->shot_lost *= 2;
        weights->roof *= 4;
        break;
    default:
        break;
    }
}

const Weights *mh_weights_of(const Context *cx, int who, Weights *room)
{
    const Weights *usual = mh_warrior(cx, who)->orders.weights;
    Temper temper = temper_of(cx, who);
    if (temper == USUAL)
        return usual;
    *room = *usual;
    temper_charges(room, temper);
    temper_moves(room, temper);
    return room;
}

static int tempers(const Context *cx, const Question *question)
{
    bool opens_the_moves = question->kind == QUESTION_MOVE && mh_fight(cx)->next == 0;
    return opens_the_moves && mh_muster(cx)->reckoning ? TEMPERS : 0;
}

static void set_temper(Context *cx, int side, int temper)
{
    mh_warband(cx, side)->temper = (uint8_t)temper;
}

/* On a table there is no time left for whom each fighter strikes. */
static bool weighs(const Context *cx, const Question *question)
{
    return question->kind == QUESTION_TARGET && !mh_table(cx);
}

static double strength(const Context *cx, int who)
{
    static const double BY_STATUS[STATUSES] = {
        [STANDING] = 1, [KNOCKED_DOWN] = 0.7, [STUNNED] = 0.5};
    const Fighter *fighter = mh_fighter(cx, who);
    if (mh_is_out(cx, who))
        return 0;
    double worth = mh_muster(cx)->reckoning ? mh_worth(cx, &MH_WEIGHTS, who) : 1;
    return worth * BY_STATUS[fighter->status] * (2 + mh_max(1, fighter->wounds)) /
           (2 + mh_printed(cx, who, STAT_W));
}

const GameTactics MH_TACTICS = {strength, weighs, tempers, set_temper};
