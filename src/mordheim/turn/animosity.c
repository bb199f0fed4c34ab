/*
 * special.animosity: on a 1, an Orc or Goblin henchman turns on his mates, squabbles, or rushes at
 * the enemy. With real miniatures Fray says which, and the players find whom.
 */
#include "mordheim/ground/models.h"
#include "mordheim/orders/tactics.h"
#include "mordheim/turn/turn.h"

typedef enum Temper { TURNS_ON_A_MATE, SQUABBLES, SHOWS_OFF } Temper;

static int read_temper(int face, const void *about)
{
    (void)about;
    return face == 1 ? TURNS_ON_A_MATE : face == D6 ? SHOWS_OFF : SQUABBLES;
}

static bool is_mate(const Context *cx, int other)
{
    return mh_has(cx, other, HAS_ANIMOSITY) || has_tag(cx, other, mh_muster(cx)->tags.hired_sword);
}

/* A Goblin dares not charge an Orc. */
static bool would_charge(const Context *cx, int who, int other)
{
    const KnownTags *tags = &mh_muster(cx)->tags;
    return is_mate(cx, other) && !(has_tag(cx, who, tags->goblin) && has_tag(cx, other, tags->orc));
}

static void consider_friends(const Context *cx, int who, Quarries *friends, Quarries *to_charge,
                             Quarries *to_shoot)
{
    EACH_OF (other, mh_side_of(cx, who)) {
        if (other == who || mh_is_out(cx, other))
            continue;
        int distance = mh_distance(mh_at(cx, who), mh_at(cx, other));
        mh_consider(friends, other, distance);
        if (would_charge(cx, who, other))
            mh_consider(to_charge, other, distance);
        if (is_mate(cx, other))
            mh_consider(to_shoot, other, distance);
    }
}

static bool charges_one_of(Context *cx, int who, const Quarries *quarries)
{
    for (int i = 0; i < quarries->count; i++) {
        Choice charge = {VERB_CHARGE, (int16_t)who, (int16_t)quarries->who[i],
                         .flags = MOVE_MUST_REACH};
        Move move;
        if (mh_plan_move(cx, &charge, &move, NULL)) {
            mh_make_forced_move(cx, &move);
            return true;
        }
    }
    return false;
}

static bool shoots_one_of(Context *cx, int who, const Quarries *quarries)
{
    for (int i = 0; i < quarries->count; i++) {
        Choice shot = {VERB_SHOOT, (int16_t)who, (int16_t)quarries->who[i]};
        if (mh_shooting_allows(cx, &shot, NULL)) {
            mh_shoot_or_cast(cx, &shot);
            mh_end_move(cx, who, MOVED_SQUABBLED);
            return true;
        }
    }
    return false;
}

/* False where he finds nobody, or an Orc hero is his nearest friend. */
static bool turns_on_a_mate(Context *cx, int who)
{
    const KnownTags *tags = &mh_muster(cx)->tags;
    Quarries friends = {0};
    Quarries to_charge = {0};
    Quarries to_shoot = {0};
    consider_friends(cx, who, &friends, &to_charge, &to_shoot);
    if (to_shoot.count == 0)
        return false;
    mh_model(cx, who)->whim = WHIM_RILED;
    if (mh_is_physical(cx)) {
        tell(cx, EVENT_RILED, who, NOBODY);
        return true;
    }
    if (has_tag(cx, friends.who[0], tags->hero) && has_tag(cx, friends.who[0], tags->orc))
        return false;
    return charges_one_of(cx, who, &to_charge) || shoots_one_of(cx, who, &to_shoot);
}

/* magic.lure. With real miniatures, the caster's player moves him. */
void mh_obey_lure(Context *cx, int who)
{
    Model *model = mh_model(cx, who);
    Quarries friends = {0};
    EACH_OF (other, mh_side_of(cx, who))
        if (other != who && !mh_is_out(cx, other))
            mh_consider(&friends, other, mh_distance(mh_at(cx, who), mh_at(cx, other)));
    if (friends.count > 0 && !mh_is_engaged(cx, who)) {
        model->whim = WHIM_RILED;
        tell(cx, EVENT_LURED, who, NOBODY,
             .detail = mh_is_physical(cx) ? ": the caster's player may move him, and have him "
                                            "`charge` or `shoot` one of it"
                                          : "");
        if (mh_is_physical(cx))
            return;
        if (!charges_one_of(cx, who, &friends) && !shoots_one_of(cx, who, &friends))
            mh_make_for(cx, who, friends.who[0]);
    }
    model->move_over = model->has_shot = !mh_is_out(cx, who);
}

static Quarries nearest_enemies(const Context *cx, int who, bool in_sight)
{
    Quarries nearest = {0};
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        if (!mh_is_out(cx, enemy) && (!in_sight || (!mh_model(cx, enemy)->hidden &&
                                                    mh_sight_of(cx, who, enemy) != SIGHT_NONE)))
            mh_consider(&nearest, enemy, mh_distance(mh_at(cx, who), mh_at(cx, enemy)));
    return nearest;
}

/* With no enemy in sight he has a move in addition, and must then charge if he can. */
static void show_off(Context *cx, int who)
{
    Quarries seen = nearest_enemies(cx, who, true);
    if (seen.count > 0) {
        mh_make_for(cx, who, seen.who[0]);
        return;
    }
    Quarries unseen = nearest_enemies(cx, who, false);
    Move move;
    if (unseen.count == 0 || !mh_head_for(cx, who, mh_at(cx, unseen.who[0]), false, &move))
        return;
    mh_make_forced_move(cx, &move);
    Model *model = mh_model(cx, who);
    if (!mh_is_standing(cx, who) || model->moved != MOVED_WALKED)
        return;
    model->moved = MOVED_NOT;
    model->move_over = false;
    model->spent = 0;
    seen = nearest_enemies(cx, who, true);
    charges_one_of(cx, who, &seen);
}

void mh_test_animosity(Context *cx, int who)
{
    static const char *const TOLD[] = {
        "takes offence at his mates", "hears an insult",
        "will show them: he makes for the nearest enemy, with an extra move if he sees none"};
    bool behaves = roll_at_least(cx, ROLL_ANIMOSITY, who, D6, 2);
    tell(cx, EVENT_ANIMOSITY, who, NOBODY, .failed = !behaves);
    if (behaves)
        return;
    Temper temper = (Temper)roll_for(cx, (Roll){ROLL_TEMPER, who, D6, .read = read_temper});
    tell(cx, EVENT_TEMPER, who, NOBODY, .detail = TOLD[temper]);
    if (temper == SHOWS_OFF) {
        if (mh_table(cx))
            show_off(cx, who);
    } else if (temper == SQUABBLES || !turns_on_a_mate(cx, who)) {
        mh_model(cx, who)->whim = WHIM_NONE;
        mh_end_move(cx, who, MOVED_SQUABBLED);
        tell(cx, EVENT_SQUABBLES, who, NOBODY);
    }
}
