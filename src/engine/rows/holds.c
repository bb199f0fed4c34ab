/* Which of a fighter's rows hold on an occasion. */
#include "engine/game.h"
#include "engine/rows/apply.h"

const Occasion NO_OCCASION = {NOBODY, NOBODY};

static int other_than(const Occasion *on, int who)
{
    int other = on->attacker == who ? on->defender : on->attacker;
    return other == who ? NOBODY : other;
}

/* While a scenario is being loaded there is no state, and so no effect is on anybody. */
static bool is_open(const Context *cx, const Mark *gate)
{
    return !gate || (cx->state && *mark_in(cx, gate) != 0);
}

bool has_tag(const Context *cx, int who, const char *tag)
{
    for (const Possession *has = cx->setup->bearers[who].possessions; has; has = has->next)
        if (tags_have(has->definition->tags, tag) && is_open(cx, has->gate))
            return true;
    return false;
}

static bool is_tagged(const Definition *thing, Tags any)
{
    for (int i = 0; thing && i < any.count; i++)
        if (tags_have(thing->tags, any.words[i]))
            return true;
    return false;
}

bool has_one_of_tags(const Context *cx, int who, Tags any)
{
    for (int i = 0; i < any.count; i++)
        if (has_tag(cx, who, any.words[i]))
            return true;
    return false;
}

/* With nothing to measure, a side is taken to keep together, and enemies are near in melee. */
static bool are_near(const Context *cx, int who, int other, int distance)
{
    const Vocabulary *words = cx->setup->game->vocabulary;
    if (!cx->state || is_out(cx, who) || is_out(cx, other))
        return false;
    if (who == other)
        return true;
    Nearness measured = words->nearness ? words->nearness(cx, who, other, distance) : NOT_MEASURED;
    if (measured != NOT_MEASURED)
        return measured == IS_NEAR;
    if (are_enemies(cx->setup, who, other))
        return words->are_engaged(cx, who, other);
    const char *apart = cx->setup->rulebook->apart;
    return !has_tag(cx, who, apart) && !has_tag(cx, other, apart);
}

static bool has_such_near(const Context *cx, const Condition *condition, int who)
{
    for (int other = 0; other < cx->setup->fighter_count; other++)
        if (reach_takes_in(cx->setup, condition->reach, who, other) &&
            (condition->tags.count == 0 || has_one_of_tags(cx, other, condition->tags)) &&
            are_near(cx, who, other, condition->reach.distance) &&
            (condition->index < 0 ||
             cx->setup->game->vocabulary->is_so(cx, other, condition->index)))
            return true;
    return false;
}

static bool is_so_of(const Context *cx, const Condition *condition, int who, const Occasion *on)
{
    const Vocabulary *words = cx->setup->game->vocabulary;
    const Definition *held[MAX_HELD] = {0};
    switch (condition->kind) {
    case IF_CIRCUMSTANCE:
        if (words->circumstances[condition->index].of == OF_THE_FIGHTER)
            return cx->state && words->is_so(cx, who, condition->index);
        return on->so & CIRCUMSTANCE(condition->index) &&
               (words->circumstances[condition->index].of == OF_THE_ATTACK || on->attacker == who);
    case IF_FIELD:
        return cx->state &&
               field_get(condition->field, state_record(cx, REGION_FIGHTERS, who)) != 0;
    case IF_TAG:
        return has_one_of_tags(cx, who, condition->tags);
    case IF_NEAR:
        return has_such_near(cx, condition, who);
    case IF_HOLDS:
        words->held(cx, who, held);
        return is_tagged(held[0], condition->tags) || is_tagged(held[1], condition->tags) ||
               is_tagged(held[2], condition->tags);
    case IF_WEAPON:
        return is_tagged(on->weapon, condition->tags);
    default:
        return cx->setup->switches[condition->index] == condition->value;
    }
}

static bool is_so_of_enemy(const Context *cx, const Condition *condition, int who,
                           const Occasion *on)
{
    int other = other_than(on, who);
    if (other != NOBODY)
        return is_so_of(cx, condition, other, on);
    EACH_ENEMY (enemy, side_of_fighter(cx->setup, who))
        if (cx->state && cx->setup->game->vocabulary->are_engaged(cx, who, enemy) &&
            is_so_of(cx, condition, enemy, on))
            return true;
    return false;
}

static bool is_using(const Context *cx, int who, const Definition *thing, const Occasion *on)
{
    if (on->attacker == who && on->weapon)
        return on->weapon == thing;
    const Definition *held[MAX_HELD] = {0};
    cx->setup->game->vocabulary->held(cx, who, held);
    return held[0] == thing || held[1] == thing || held[2] == thing;
}

static bool has_use_left(const Context *cx, const Borne *borne)
{
    int spent = cx->state ? *mark_in(cx, borne->counter) : 0;
    return spent < borne->row->uses || spent & MARK_IN_USE;
}

static inline bool all_hold(const Context *cx, const Condition *conditions, int count, int who,
                            const Occasion *on)
{
    for (int i = 0; i < count; i++) {
        const Condition *condition = &conditions[i];
        if ((condition->of_enemy ? is_so_of_enemy(cx, condition, who, on)
                                 : is_so_of(cx, condition, who, on)) == condition->negated)
            return false;
    }
    return true;
}

static bool is_reached(const Context *cx, const Borne *borne, int who)
{
    const Aura *aura = borne->row->aura;
    return are_near(cx, borne->giver, who, aura->reach.distance) &&
           all_hold(cx, aura->conditions, aura->condition_count, borne->giver, &NO_OCCASION);
}

static bool applies(const Context *cx, const Borne *borne, int who, const Occasion *on)
{
    const Row *row = borne->row;
    if (on->attacker == who && on->weapon && on->weapon->stands_alone && !borne->with)
        return false;
    if (!is_open(cx, borne->gate) ||
        (borne->with && !is_using(cx, borne->giver, borne->with, on)) ||
        (borne->counter && !has_use_left(cx, borne)) || (row->aura && !is_reached(cx, borne, who)))
        return false;
    return all_hold(cx, row->conditions, row->condition_count, who, on);
}

static bool is_immune(const Context *cx, int who, const Row *row, const Occasion *on)
{
    for (const Borne *his = cx->setup->bearers[who].lists[(size_t)2 * SUBJECT_IMMUNE]; his;
         his = his->next)
        if (tags_have(row->source->tags, his->row->word) && applies(cx, his, who, on))
            return true;
    return false;
}

/* Immunity is to an enemy's rules, and his aura is one. */
static bool shrugs_off_aura(const Context *cx, const Borne *borne, int who, const Occasion *on)
{
    return borne->row->aura && are_enemies(cx->setup, borne->giver, who) &&
           is_immune(cx, who, borne->row, on);
}

static bool was_counted(const Context *cx, const RowWalk *walk, const Borne *borne)
{
    for (const Borne *earlier = walk->first; earlier != borne; earlier = earlier->next)
        if (earlier->row->original == borne->row->original &&
            applies(cx, earlier, walk->bearer, walk->query.on))
            return true;
    return false;
}

RowWalk rows_walk(const Context *cx, Query query)
{
    const Borne *first = cx->setup->bearers[query.who].lists[(size_t)2 * (size_t)query.subject];
    return (RowWalk){query, query.who, first, first};
}

const Borne *rows_next(const Context *cx, RowWalk *walk)
{
    const Occasion *on = walk->query.on;
    for (;;) {
        int other = other_than(on, walk->bearer);
        while (walk->next) {
            const Borne *borne = walk->next;
            walk->next = borne->next;
            if (applies(cx, borne, walk->bearer, on) &&
                !(other != NOBODY && is_immune(cx, other, borne->row, on)) &&
                !shrugs_off_aura(cx, borne, walk->bearer, on) &&
                !(borne->has_twin && was_counted(cx, walk, borne)))
                return borne;
        }
        if (walk->bearer != walk->query.who || other == NOBODY)
            return NULL;
        walk->bearer = other;
        walk->first = walk->next = cx->setup->bearers[other].lists[2 * walk->query.subject + 1];
    }
}
