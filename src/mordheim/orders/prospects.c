/* The few moves that a player would think of, each with its score. */
#include "mordheim/ground/models.h"
#include "mordheim/orders/survey.h"

typedef struct Chooser {
    const Context *cx;
    Survey survey;
    Prospects *prospects;
    int wanted;
    Point at;
    Crowd crowd; /* only those whom his move could bring him to */
    CrowdRoom room;
    int walk, run; /* how far he may go at each; no further at a run if he may not run */
    Point lead;    /* the furthest that he can get towards his quarry */
} Chooser;

static void add(Prospects *prospects, Choice choice, double score)
{
    int slot = mh_min(prospects->count, MAX_PROSPECTS - 1);
    prospects->count = slot + 1;
    for (; slot > 0 && prospects->items[slot - 1].score < score; slot--)
        prospects->items[slot] = prospects->items[slot - 1];
    prospects->items[slot] = (Prospect){choice, score};
}

static double score_of(const Chooser *chooser, Point to, Gait gait, int progress, double bonus)
{
    const Prospects *found = chooser->prospects;
    double nearer = chooser->survey.urge * progress / ONE_INCH;
    double to_beat = found->count < chooser->wanted
                         ? NO_PROSPECT
                         : found->items[chooser->wanted - 1].score - nearer - bonus;
    return mh_place_worth(chooser->cx, &chooser->survey, to, gait, to_beat) + nearer + bonus;
}

static int progress_to(const Chooser *chooser, Point to)
{
    return mh_span(chooser->at, chooser->lead) - mh_span(to, chooser->lead);
}

static void add_on_foot(const Chooser *chooser, Point to, int length, int progress)
{
    bool runs = length > chooser->walk;
    if (!mh_same_point(to, chooser->at))
        add(chooser->prospects, mh_choice_to(runs ? VERB_RUN : VERB_MOVE, chooser->survey.who, to),
            score_of(chooser, to, runs ? RUNS : WALKS, progress, 0));
}

static void add_straight(const Chooser *chooser, int dx, int dy, int length)
{
    Point to = mh_stop_straight(mh_table(chooser->cx), &chooser->crowd, chooser->at,
                                chooser->at.x + dx, chooser->at.y + dy, length);
    add_on_foot(chooser, to, mh_min(length, mh_span(chooser->at, to)), progress_to(chooser, to));
}

/* A move that may climb or jump. */
static void add_planned(const Chooser *chooser, const Move *move, int progress, double bonus)
{
    bool takes_tests = move->verb == VERB_JUMP || mh_move_climbs(move);
    double risk = takes_tests ? (double)mh_risk_of(chooser->cx, move) / ONE_TURN : 0;
    add(chooser->prospects, move->choice,
        score_of(chooser, move->to, move->verb == VERB_MOVE ? WALKS : RUNS, progress,
                 bonus - chooser->survey.weights->fall * chooser->survey.worth * risk));
}

static void add_stop(const Chooser *chooser, Point to, int length)
{
    add_on_foot(chooser, to, length, mh_min(length, 3 * mh_span(chooser->at, to) / 2));
}

/* All the way; at a walk; as far as is safe; level with the line; and to where he could just charge
 * in his next turn. */
static void add_stops_along(Chooser *chooser, const Way *way)
{
    enum { SPARE = ONE_INCH / 4, NEARLY = ONE_INCH / 2 };
    const Table *table = mh_table(chooser->cx);
    const Survey *survey = &chooser->survey;
    int reach = mh_reckoned(chooser->cx, survey->who)->reach;
    int most = mh_min(chooser->run, way->cost - BASE_WIDTH);
    if (most <= 0)
        return;
    chooser->lead = mh_stop_along(table, &chooser->crowd, way, most);
    add_stop(chooser, chooser->lead, most);
    const int lengths[] = {chooser->walk, survey->leeway,
                           mh_distance(chooser->at, survey->foes[0].at) - survey->line,
                           way->cost - BASE_WIDTH - reach + SPARE};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        if (lengths[i] >= NEARLY && lengths[i] < most)
            add_stop(chooser, mh_stop_along(table, &chooser->crowd, way, lengths[i]), lengths[i]);
}

static void add_advances(Chooser *chooser)
{
    const Context *cx = chooser->cx;
    int who = chooser->survey.who;
    Quarries quarries = mh_quarries_within(cx, who, 2 * MAX_TABLE_SIDE);
    for (int i = 0; i < quarries.count && mh_same_point(chooser->lead, chooser->at); i++) {
        Point goal = mh_at(cx, quarries.who[i]);
        Way way;
        Move move;
        bool is_near = mh_within(chooser->at, goal, 2 * chooser->run);
        if ((goal.z == chooser->at.z || (chooser->at.z == 0 && !is_near)) &&
            mh_find_way(mh_table(cx), chooser->at, goal, ANY_LENGTH, &way)) {
            add_stops_along(chooser, &way);
            if (way.cost <= 2 * BASE_WIDTH)
                return;
        } else if (mh_head_for(cx, who, goal, true, &move)) {
            add_planned(chooser, &move, chooser->run, 0);
            chooser->lead = move.to;
            return;
        }
    }
}

/* Back from the nearest who can charge him, and half left and half right of the nearest enemy. */
static void add_sidesteps(const Chooser *chooser)
{
    const Survey *survey = &chooser->survey;
    const Foe *foe = survey->foes;
    int dx = foe->at.x - chooser->at.x;
    int dy = foe->at.y - chooser->at.y;
    if (survey->leeway < chooser->run || foe->range > 0) {
        add_straight(chooser, dx - 2 * dy, dy + 2 * dx, chooser->walk);
        add_straight(chooser, dx + 2 * dy, dy - 2 * dx, chooser->walk);
    }
    if (survey->leeway >= 0)
        return;
    while (foe->reach == 0)
        foe++;
    dx = chooser->at.x - foe->at.x;
    dy = chooser->at.y - foe->at.y;
    int enough = TOUCHING - survey->leeway;
    add_straight(chooser, dx, dy, chooser->walk);
    if (enough <= chooser->run)
        add_straight(chooser, dx, dy, enough);
}

static bool wants_cover(const Chooser *chooser)
{
    const Survey *survey = &chooser->survey;
    for (const Foe *foe = survey->foes; foe < survey->foes + survey->foe_count; foe++)
        if (mh_within(chooser->lead, foe->at, mh_max(foe->range, foe->reach)))
            return chooser->at.z == 0;
    return false;
}

/* Close behind the pieces that lie on his way, as the nearest enemy sees them. */
static void add_cover(const Chooser *chooser)
{
    enum { TRIED = 2, PIECE_WORK = 8 };
    const Table *table = mh_table(chooser->cx);
    Point enemy = chooser->survey.foes[0].at;
    Point near = mh_between(chooser->at, chooser->lead, 1, 2);
    Quarries pieces = {0};
    Point places[MAX_PIECES];
    count_work(table->meter, PIECE_WORK * table->piece_count);
    for (int i = 0; i < table->piece_count; i++)
        if (mh_place_behind(table, i, enemy, near, &places[i]) &&
            mh_span_squared(chooser->at, places[i]) <= mh_square(chooser->run))
            mh_consider(&pieces, i, mh_span(near, places[i]));
    for (int i = 0, tried = 0; i < pieces.count && tried < TRIED; i++) {
        Point to = places[pieces.who[i]];
        Way way;
        if (!mh_is_free(table, &chooser->crowd, to))
            continue;
        tried++;
        if (mh_find_way(table, chooser->at, to, chooser->run, &way))
            add_on_foot(chooser, to, way.cost, progress_to(chooser, to));
    }
}

static void add_roof(const Chooser *chooser)
{
    const Context *cx = chooser->cx;
    const Survey *survey = &chooser->survey;
    Point post;
    Move move;
    if (mh_marksman_range(cx, survey->who) > 0 &&
        (chooser->at.z == 0 || mh_shots_from(cx, survey, chooser->at).still == 0) &&
        mh_find_post(cx, survey->who, survey->foes[0].at, &post) &&
        mh_head_for(cx, survey->who, post, true, &move))
        add_planned(chooser, &move, progress_to(chooser, move.to),
                    survey->weights->roof * mh_shots_from(cx, survey, post).still);
}

void mh_list_prospects(const Context *cx, int who, int wanted, Prospects *prospects)
{
    Chooser chooser;
    chooser.wanted = wanted;
    chooser.cx = cx;
    chooser.prospects = prospects;
    chooser.at = chooser.lead = mh_at(cx, who);
    chooser.walk = mh_is_ordered_to(cx, who, MAY_MOVE) ? mh_model(cx, who)->move : 0;
    chooser.run = mh_is_ordered_to(cx, who, MAY_RUN) && mh_may_run(cx, who, NULL)
                      ? mh_run_length(cx, who)
                      : chooser.walk;
    Crowd all = mh_crowd_for(cx, who, false);
    Point at = chooser.at;
    int reach = chooser.run + BASE_RADIUS; /* more than the rounding of any way */
    chooser.crowd = mh_crowd_near(
        &all, (Box){at.x - reach, at.y - reach, at.x + reach, at.y + reach}, &chooser.room);
    mh_survey(cx, who, &chooser.survey);
    prospects->count = 0;
    add(prospects, (Choice){VERB_NEXT, (int16_t)who}, score_of(&chooser, chooser.at, STAYS, 0, 0));
    if (chooser.survey.foe_count == 0)
        return;
    add_advances(&chooser);
    add_sidesteps(&chooser);
    if (wants_cover(&chooser))
        add_cover(&chooser);
    add_roof(&chooser);
}
