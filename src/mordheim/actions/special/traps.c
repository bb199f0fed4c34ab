/*
 * special.traps: a Bergjaeger spends a turn to set one where he stands. Anybody else who moves
 * within 2" of it springs it on 3+, for a hit of Strength 4. Sprung or not, it is then gone.
 */
#include "engine/story.h"
#include "mordheim/actions/movement/moves.h"
#include "mordheim/actions/special/special.h"
#include "mordheim/ground/models.h"

enum { SPRUNG_WITHIN = 2 * ONE_INCH, SPRUNG_ON = 3, STRENGTH = 4 };

static const char RULE[] = "special.traps";

static int trap_count(const Context *cx)
{
    return cx->setup->regions[REGION_TRAPS].count;
}

static Trap *trap_at(const Context *cx, int index)
{
    return state_record(cx, REGION_TRAPS, index);
}

static Trap *unset_trap(const Context *cx)
{
    for (int i = 0; i < trap_count(cx); i++)
        if (trap_at(cx, i)->setter == 0)
            return trap_at(cx, i);
    return NULL;
}

bool mh_may_set_trap(const Context *cx, int who, Report *report)
{
    const char *name = mh_name(cx, who);
    if (!mh_has(cx, who, SETS_TRAPS))
        return REFUSE(report, RULE, "%s has no traps to set", name);
    if (!mh_may_move(cx, who, report))
        return false;
    if (!mh_is_standing(cx, who) || mh_fighter(cx, who)->stood_up || mh_has_moved(cx, who) ||
        mh_is_engaged(cx, who) || mh_model(cx, who)->clinging)
        return REFUSE(report, RULE, "%s needs a whole turn on his feet to set a trap", name);
    return unset_trap(cx) ||
           REFUSE(report, RULE, "Fray keeps %d traps for each who sets them", TRAPS_EACH);
}

void mh_set_trap(Context *cx, int who)
{
    *unset_trap(cx) = (Trap){mh_at(cx, who), (uint16_t)(who + 1)};
    mh_end_move(cx, who, MOVED_SET_TRAP);
    tell(cx, EVENT_SETS_TRAP, who, NOBODY);
}

/* A climb or a jump is taken as straight. */
static Way way_of(const Context *cx, const Move *move)
{
    Point from = mh_at(cx, move->who);
    Way way;
    if (mh_find_way(mh_table(cx), from, move->to, mh_charge_length(cx, move->who) + TOUCHING, &way))
        return way;
    int cost = mh_span(from, move->to);
    return (Way){2, cost, {from, move->to}, {0, cost}};
}

/* `stop` gets where he comes nearest to it. */
static bool passes_by(Context *cx, const Move *move, const Trap *trap, Point *stop)
{
    *stop = mh_at(cx, move->who);
    if (mh_is_physical(cx))
        return mh_fact(cx, FACT_PASSES_TRAP, move->who, trap->setter - 1) &&
               mh_is_standing(cx, move->who);
    Way way = way_of(cx, move);
    int cost = 0;
    if (mh_distance_from_way(&way, trap->at, &cost) > SPRUNG_WITHIN)
        return false;
    Crowd crowd = mh_crowd_for(cx, move->who, false);
    *stop = mh_stop_along(mh_table(cx), &crowd, &way, mh_max(0, cost - SPRUNG_WITHIN));
    return true;
}

static bool lays_him_low(Context *cx, int who, int setter, Point stop)
{
    bool is_sprung = roll_at_least(cx, ROLL_TRAP, who, D6, SPRUNG_ON);
    tell(cx, EVENT_TRAP, who, setter, .failed = !is_sprung);
    if (!is_sprung)
        return false;
    Hit hit = mh_hit_from_nowhere(who, STRENGTH, false);
    mh_resolve_hit(cx, &hit);
    if (!mh_apply_injury(cx, who))
        return false;
    mh_end_move(cx, who, MOVED_FELL);
    if (!mh_is_out(cx, who))
        mh_end_up(cx, who, stop);
    return true;
}

bool mh_is_trapped(Context *cx, const Move *move)
{
    if (move->verb == VERB_HIDE || move->verb == VERB_FALL)
        return false;
    for (int i = 0; i < trap_count(cx); i++) {
        Trap *trap = trap_at(cx, i);
        int setter = trap->setter - 1;
        Point stop;
        if (setter == NOBODY || setter == move->who || !passes_by(cx, move, trap, &stop))
            continue;
        *trap = (Trap){0};
        if (lays_him_low(cx, move->who, setter, stop))
            return true;
    }
    return mh_is_out(cx, move->who);
}

void mh_note_traps(const Context *cx, int who, Arena *arena, Node *notes)
{
    for (int i = 0; i < trap_count(cx); i++)
        if (trap_at(cx, i)->setter == who + 1)
            add_text(arena, notes, NULL,
                     mh_table(cx) ? arena_format(arena, "has a trap at %s",
                                                 mh_point_text(arena, trap_at(cx, i)->at))
                                  : "has set a trap");
}
