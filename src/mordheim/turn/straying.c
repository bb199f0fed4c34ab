/*
 * special.straying: a squig with no minder near it, and a Goblin who swings a ball and chain.
 * Either may go 2D6" in a random direction, and charges whoever is in the way.
 */
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"
#include "mordheim/rolls/dice_tests.h"
#include "mordheim/turn/turn.h"

enum { HOURS = 12 };

/* By the clock, where 12 is the top of the map. */
static Heading heading_at(int hour)
{
    static const int SINE[HOURS] = {0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50};
    return (Heading){SINE[hour % HOURS], -SINE[(hour + HOURS / 4) % HOURS]};
}

static Point along(Point from, Heading heading, int length)
{
    return mh_point(from.x + heading.x * length / ONE_INCH, from.y + heading.y * length / ONE_INCH,
                    from.z);
}

/* The first whose base his would meet. `length` is then cut to where they touch. */
static int first_in_the_way(const Context *cx, int who, Heading heading, int *length)
{
    enum { STEP = TOUCHING - 2 };
    Crowd crowd = mh_crowd_for(cx, who, true);
    for (int gone = STEP; gone <= *length; gone += STEP) {
        int other = mh_in_the_way(&crowd, along(mh_at(cx, who), heading, gone));
        if (other >= 0) {
            *length = gone - STEP;
            return other;
        }
    }
    return NOBODY;
}

/* True if he has run into terrain. */
static bool careers(Context *cx, int who, Heading heading)
{
    const Table *table = mh_table(cx);
    Point from = mh_at(cx, who);
    Crowd crowd = mh_crowd_for(cx, who, false);
    int rolled = mh_model(cx, who)->move;
    Point aim = along(from, heading, rolled);
    int clear = mh_span(from, mh_stop_straight(table, &(Crowd){0}, from, aim.x, aim.y, rolled));
    int length = clear;
    int met = first_in_the_way(cx, who, heading, &length);
    Point to = along(from, heading, length);
    bool meets = met != NOBODY && mh_fit(table, to, NULL) == FITS &&
                 mh_bases_touch(to, mh_at(cx, met)) && mh_contact_count(cx, met) < MAX_CONTACTS;
    mh_end_move(cx, who, MOVED_RAN);
    mh_end_up(cx, who, meets ? to : mh_stop_straight(table, &crowd, from, aim.x, aim.y, length));
    mh_touch_neighbours(cx, who);
    if (meets) {
        mh_make_contact(cx, who, met);
        mh_come_into_melee(cx, who, ONSET_CHARGED);
    }
    return met == NOBODY && clear < rolled - BASE_RADIUS &&
           mh_fit(table, along(from, heading, clear + BASE_RADIUS), NULL) == FIT_IN_TERRAIN;
}

static bool moves_at_random(Context *cx, int who)
{
    int hour = roll_face(cx, ROLL_DIRECTION, who, HOURS);
    mh_model(cx, who)->whim = WHIM_AMOK;
    tell(cx, EVENT_CAREERS, who, NOBODY, .value = mh_model(cx, who)->move, .left = hour,
         .detail = mh_is_physical(cx) ? ": have him `charge` whoever is in the way" : "");
    return mh_table(cx) && careers(cx, who, heading_at(hour));
}

void mh_stray(Context *cx, int who)
{
    if (!mh_model(cx, who)->wild)
        tell(cx, EVENT_GOES_WILD, who, NOBODY);
    mh_model(cx, who)->wild = true;
    if (!mh_is_held(cx, who))
        moves_at_random(cx, who);
}

/* By his orders, once it could take him to an enemy. */
static bool starts_to_swing(Context *cx, int who)
{
    enum { LONGEST_MOVE = 2 * D6 * ONE_INCH };
    if (mh_is_engaged(cx, who))
        return true;
    return mh_opts_for(cx, OPTION_SWING, who, NOBODY,
                       mh_table(cx) && mh_quarries_within(cx, who, LONGEST_MOVE).count > 0);
}

typedef enum Swing { TRIPS, STEERS, SPINS } Swing;

static int read_swing(int face, const void *about)
{
    (void)about;
    return face == 1 ? TRIPS : face == D6 ? SPINS : STEERS;
}

static void knock_himself_out(Context *cx, int who, const char *how)
{
    tell(cx, EVENT_SWING, who, NOBODY, .detail = how);
    tell(cx, EVENT_INJURED, who, NOBODY, .detail = "out of action");
    mh_take_out(cx, who);
    mh_check_end(cx);
}

/* One who steers while he is in melee stays there, and counts as charging anew. */
static void move_with_the_ball(Context *cx, int who, Swing swing)
{
    Model *model = mh_model(cx, who);
    model->whim = WHIM_WHIRLS;
    if (swing == STEERS && mh_is_engaged(cx, who)) {
        mh_come_into_melee(cx, who, ONSET_CHARGED);
        return;
    }
    model->move = (int16_t)(ONE_INCH * roll_for(cx, (Roll){ROLL_MOVE, who, D6, 2}));
    tell(cx, EVENT_MOVE_ROLLED, who, NOBODY, .value = model->move);
    if (swing == STEERS)
        return;
    if (mh_is_physical(cx))
        mh_break_contacts(cx, who);
    if (moves_at_random(cx, who))
        knock_himself_out(cx, who, "crashes into the terrain");
}

void mh_whirl(Context *cx, int who)
{
    bool has_yet_to_start = rows_result(cx, (Query){who, TEST_SWING, &NO_OCCASION}) != NULL;
    if (has_yet_to_start && !starts_to_swing(cx, who))
        return;
    Occasion on = {NOBODY, who, .spends = true};
    Swing swing = mh_settled(cx, (Query){who, TEST_SWING, &on}) == PASSES
                      ? STEERS
                      : (Swing)roll_for(cx, (Roll){ROLL_SWING, who, D6, .read = read_swing});
    if (swing == TRIPS) {
        knock_himself_out(cx, who, "is caught in his own chain");
        return;
    }
    tell(cx, EVENT_SWING, who, NOBODY,
         .detail = swing == STEERS ? "swings his ball and chain" : "spins out of control");
    if (mh_on_table(cx))
        move_with_the_ball(cx, who, swing);
}

/* The rule itself is asked, with the model put there for the moment. */
static bool would_be_unminded(const Context *cx, int who, Point at)
{
    Model *model = mh_model(cx, who);
    Point was = model->at;
    model->at = at;
    bool is_unminded = mh_has(cx, who, IS_UNMINDED);
    model->at = was;
    return is_unminded;
}

bool mh_keep_to_minders(const Context *cx, Move *move)
{
    int who = move->who;
    if (mh_model(cx, who)->wild || !would_be_unminded(cx, who, move->to))
        return true;
    Quarries minders = {0};
    EACH_OF (other, mh_side_of(cx, who))
        if (!mh_is_out(cx, other) && has_tag(cx, other, mh_muster(cx)->tags.goblin))
            mh_consider(&minders, other, mh_distance(move->to, mh_at(cx, other)));
    return minders.count == 0 || mh_head_for(cx, who, mh_at(cx, minders.who[0]), true, move);
}
