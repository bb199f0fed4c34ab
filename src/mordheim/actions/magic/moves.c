/* The moves that spells make. On a physical table the players make them, and Fray keeps the melees.
 */
#include "mordheim/actions/movement/moves.h"
#include "engine/story.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"

enum { COLLISION_STRENGTH = 3 };

static const char RULE[] = "magic.cast";

typedef struct Journey {
    int who;
    int enemy; /* whom he charges, or NOBODY */
    int length;
    bool flies;
    Point to;
} Journey;

static Journey journey_of(const Context *cx, const Choice *choice)
{
    const Item *item = mh_spell_of(cx, choice);
    int target = choice->target == choice->actor ? NOBODY : choice->target;
    if (mh_moves_caster(item))
        return (Journey){choice->actor, target, mh_range_of(cx, choice->actor, item), true,
                         mh_place_of(choice)};
    int who = target == NOBODY ? choice->actor : target;
    return (Journey){who, choice->further_count ? choice->further[0] : NOBODY, mh_movement(cx, who),
                     false, mh_place_of(choice)};
}

static bool gets_to(const Context *cx, const Journey *journey, Point to)
{
    Point from = mh_at(cx, journey->who);
    Way way;
    if (!journey->flies)
        return mh_find_way(mh_table(cx), from, to, journey->length, &way);
    return mh_span_squared(from, to) + mh_square(from.z - to.z) <= mh_square(journey->length);
}

static bool find_contact(const Context *cx, Journey *journey)
{
    Point places[MAX_CONTACT_PLACES];
    Point from = mh_at(cx, journey->who);
    if (!mh_within(from, mh_at(cx, journey->enemy), journey->length))
        return false;
    Crowd crowd = mh_crowd_for(cx, journey->who, true);
    int count = mh_contact_places(mh_table(cx), &crowd, mh_at(cx, journey->enemy), from, places);
    for (int i = 0; i < count; i++) {
        journey->to = places[i];
        if (gets_to(cx, journey, places[i]))
            return true;
    }
    return false;
}

static bool may_charge(const Context *cx, Journey *journey, Report *report)
{
    int enemy = journey->enemy;
    if (!mh_is_a_target(cx, journey->who, enemy, RULE, report))
        return false;
    if (mh_model(cx, enemy)->hidden || mh_has(cx, enemy, CANNOT_BE_CHARGED) ||
        mh_touches(cx, journey->who, enemy) || mh_contact_count(cx, enemy) == MAX_CONTACTS)
        return REFUSE(report, RULE, "%s cannot be charged by %s now", mh_name(cx, enemy),
                      mh_name(cx, journey->who));
    return !mh_table(cx) || find_contact(cx, journey) ||
           REFUSE(report, RULE, "%s cannot reach %s in %s", mh_name(cx, journey->who),
                  mh_name(cx, enemy), mh_inches(report->arena, journey->length));
}

static bool may_go(const Context *cx, const Journey *journey, Report *report)
{
    if (!mh_is_placed(journey->to))
        return REFUSE(report, RULE,
                      "Say where %s goes: `to` a place, or name an enemy for him to charge",
                      mh_name(cx, journey->who));
    Crowd crowd = mh_crowd_for(cx, journey->who, false);
    if (!mh_is_free(mh_table(cx), &crowd, journey->to))
        return REFUSE(report, RULE, "%s %s", mh_point_text(report->arena, journey->to),
                      mh_why_not_free(report->arena, mh_table(cx), &crowd, fighter_names(cx->setup),
                                      journey->to));
    return gets_to(cx, journey, journey->to) ||
           REFUSE(report, RULE, "%s cannot get to %s in %s", mh_name(cx, journey->who),
                  mh_point_text(report->arena, journey->to),
                  mh_inches(report->arena, journey->length));
}

bool mh_may_move_by_magic(const Context *cx, const Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    Journey journey = journey_of(cx, choice);
    bool may_stay = mh_spell_does(item, DEED_CHARGE);
    if (may_stay && journey.enemy == NOBODY)
        return true;
    if (!mh_on_table(cx) || (!mh_spell_does(item, DEED_FLY) && mh_is_engaged(cx, journey.who)))
        return REFUSE(report, RULE, "%s is in melee, and %s does not take him out of it",
                      mh_name(cx, journey.who), item->name);
    if (!mh_is_able(cx, journey.who) || mh_model(cx, journey.who)->clinging)
        return REFUSE(report, RULE, "%s is in no state to move", mh_name(cx, journey.who));
    if (journey.enemy != NOBODY)
        return may_charge(cx, &journey, report);
    return !mh_table(cx) || may_go(cx, &journey, report);
}

int mh_closest_enemy(const Context *cx, int who)
{
    int nearest = NOBODY;
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (!mh_is_out(cx, enemy) &&
            (nearest == NOBODY || mh_span_squared(mh_at(cx, who), mh_at(cx, enemy)) <
                                      mh_span_squared(mh_at(cx, who), mh_at(cx, nearest))))
            nearest = enemy;
    return nearest;
}

Choice mh_towards_the_enemy(const Context *cx, Choice cast)
{
    Journey journey = journey_of(cx, &cast);
    int enemy = mh_is_out(cx, journey.who) ? NOBODY : mh_closest_enemy(cx, journey.who);
    if (enemy == NOBODY)
        return cast;
    Crowd crowd = mh_crowd_for(cx, journey.who, false);
    Point aim = mh_at(cx, enemy);
    Point to = mh_stop_straight(mh_table(cx), &crowd, mh_at(cx, journey.who), aim.x, aim.y,
                                journey.length - 1);
    cast.x = to.x;
    cast.y = to.y;
    cast.z = to.z;
    return cast;
}

static void arrive(Context *cx, int who, Point to, const char *deed)
{
    mh_move_model(cx, who, to);
    tell(cx, EVENT_SPELL_DOES, who, NOBODY,
         .detail = mh_table(cx) ? arena_format(cx->story->arena, "%s, to %s", deed,
                                               mh_point_text(cx->story->arena, to))
                                : deed);
    if (mh_table(cx))
        mh_reveal_hidden(cx, who);
}

/* Nobody intercepts such a charge. */
void mh_move_by_magic(Context *cx, const Choice *choice)
{
    Journey journey = journey_of(cx, choice);
    if (journey.enemy == NOBODY) {
        if (!mh_spell_does(mh_spell_of(cx, choice), DEED_CHARGE))
            arrive(cx, journey.who, mh_table(cx) ? journey.to : mh_at(cx, journey.who),
                   journey.flies ? "flies" : "moves again");
        return;
    }
    if (!may_charge(cx, &journey, NULL))
        return;
    Move charge = {.verb = VERB_CHARGE,
                   .who = journey.who,
                   .target = journey.enemy,
                   .to = mh_table(cx) ? journey.to : mh_at(cx, journey.enemy)};
    mh_charge(cx, &charge);
}

static Point straight_from(const Context *cx, int who, int other, int length)
{
    Point at = mh_at(cx, who);
    Point from = mh_at(cx, other);
    if (!mh_table(cx))
        return at;
    Crowd crowd = mh_crowd_for(cx, who, false);
    return mh_stop_straight(mh_table(cx), &crowd, at, 2 * at.x - from.x, 2 * at.y - from.y, length);
}

void mh_step_away(Context *cx, int who, int other, int length)
{
    Point to = straight_from(cx, who, other, length);
    if (!mh_table(cx) || !mh_same_point(to, mh_at(cx, who)))
        arrive(cx, who, to, "leaves the melee");
}

static void collide(Context *cx, int who)
{
    Hit hit = mh_hit_from_nowhere(who, COLLISION_STRENGTH, false);
    tell(cx, EVENT_SPELL_HITS, NOBODY, who, .value = 1, .left = COLLISION_STRENGTH);
    mh_resolve_hit(cx, &hit);
    mh_finish_hits(cx, who);
}

/* He could not be put there: it is a drop, a model, a wall or the table's edge. */
static void meet_obstacle(Context *cx, int who, Point ahead)
{
    Point at = mh_at(cx, who);
    Crowd crowd = mh_crowd_for(cx, who, false);
    int other = mh_in_the_way(&crowd, ahead);
    Fit fit = mh_fit(mh_table(cx), ahead, NULL);
    Point below;
    if (other < 0 && fit == FIT_IN_THE_AIR && mh_near_edge(mh_table(cx), at, &below)) {
        mh_drop(cx, who, below, at.z - below.z);
        return;
    }
    if (other >= 0 || fit == FIT_IN_TERRAIN)
        collide(cx, who);
    if (other >= 0)
        collide(cx, other);
}

/* Unlike one who walks, he passes nobody. */
static void throw_back(Context *cx, int who, Point from, int length)
{
    enum { STRIDE = ONE_INCH / 10 };
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point start = mh_at(cx, who);
    Point to = start;
    Point ahead = start;
    int span = mh_max(1, mh_span(from, start));
    from.z = start.z;
    for (int gone = STRIDE; gone <= length && mh_same_point(to, ahead); gone += STRIDE) {
        ahead = mh_between(from, start, span + gone, span);
        to = mh_is_free(mh_table(cx), &crowd, ahead) ? ahead : to;
    }
    if (!mh_same_point(start, to))
        arrive(cx, who, to, "is thrown back");
    if (!mh_same_point(to, ahead))
        meet_obstacle(cx, who, ahead);
}

void mh_push(Context *cx, int caster, int who)
{
    int length = ONE_INCH * roll_face(cx, ROLL_SPELL, caster, D6);
    const Model *model = mh_model(cx, who);
    tell(cx, EVENT_PUSHED, who, caster, .value = length);
    if (model->clinging)
        mh_drop(cx, who, mh_point(model->at.x, model->at.y, model->wall_foot),
                model->at.z - model->wall_foot);
    else if (mh_table(cx))
        throw_back(cx, who, mh_at(cx, caster), length);
    else if (mh_fact(cx, FACT_COLLIDES, who, NOBODY))
        collide(cx, who);
}

void mh_bring_in(Context *cx, int caster, int who, const char *deed)
{
    enum { WITHIN = 6 * ONE_INCH };
    Point at = mh_on_table(cx) ? mh_at(cx, caster) : (Point){0};
    if (mh_table(cx)) {
        Crowd crowd = mh_crowd_for(cx, who, false);
        if (!mh_nearest_free(mh_table(cx), &crowd, mh_at(cx, caster), WITHIN, &at)) {
            tell(cx, EVENT_SPELL_DOES, who, caster, .detail = "finds no room");
            return;
        }
    }
    mh_fighter(cx, who)->status = STANDING;
    mh_fighter(cx, who)->wounds = (uint8_t)mh_stat(cx, who, STAT_W);
    if (mh_on_table(cx))
        arrive(cx, who, at, deed);
    else
        tell(cx, EVENT_SPELL_DOES, who, caster, .detail = deed);
}
