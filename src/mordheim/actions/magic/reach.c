/* Who may cast, at whom, and whom the spell then reaches. */
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"

static const char RULE[] = "magic.cast";

bool mh_is_free_to_cast(const Context *cx, int who, Report *report)
{
    const Fighter *fighter = mh_fighter(cx, who);
    const char *name = mh_name(cx, who);
    if (mh_warrior(cx, who)->side != mh_fight(cx)->side)
        return REFUSE(report, "turn.sequence", "%s casts in his own side's turn", name);
    if (fighter->status != STANDING || fighter->stupid)
        return REFUSE(report, RULE, "%s is %s, and cannot cast", name,
                      fighter->stupid ? "lost in stupidity" : MH_STATUS_NAMES[fighter->status]);
    if (mh_has(cx, who, IS_LURED))
        return REFUSE(report, "magic.lure", "%s is lured, and cannot cast", mh_name(cx, who));
    if (mh_has(cx, who, HELD_FAST))
        return REFUSE(report, RULE, "%s is held fast, and cannot cast", name);
    if (!mh_on_table(cx))
        return true;
    const Model *model = mh_model(cx, who);
    if (model->has_shot)
        return REFUSE(report, RULE, "%s has already shot or cast in this turn", name);
    if (model->fleeing || model->clinging)
        return REFUSE(report, RULE, "%s is %s, and cannot cast", name,
                      model->fleeing ? "fleeing" : "clinging to a wall");
    return model->moved != MOVED_SAFE_CLIMB ||
           REFUSE(report, "climb.safe", "%s has made a Safe climb, and cannot cast in this turn",
                  name);
}

static bool is_unhampered(const Context *cx, int who, const Item *item, Report *report)
{
    return !mh_armour_bars(cx, who, item) ||
           REFUSE(report, RULE,
                  "%s cannot cast a spell with his %s: only prayers, or a Warrior Wizard, "
                  "allow armour",
                  mh_name(cx, who), mh_warrior(cx, who)->armour_worn->name);
}

bool mh_is_subject_to(const Context *cx, int who, const Item *item)
{
    const Spell *spell = item->spell;
    return (spell->only.count == 0 || has_one_of_tags(cx, who, spell->only)) &&
           !has_one_of_tags(cx, who, spell->spares);
}

/* Only a modelled table can say no. */
static bool is_in_range(const Context *cx, int who, int other, int range)
{
    return !mh_table(cx) || who == other || mh_touches(cx, who, other) ||
           mh_within(mh_at(cx, who), mh_at(cx, other), range);
}

static int distance_to(const Context *cx, int who, int other)
{
    return mh_touches(cx, who, other) ? 0 : mh_distance(mh_at(cx, who), mh_at(cx, other));
}

/* On a physical table he is known to be nearest only to those in melee with him. */
static int enemies_nearer(const Context *cx, int who, int target)
{
    int count = 0;
    if (!mh_on_table(cx) || mh_touches(cx, who, target))
        return 0;
    if (!mh_table(cx))
        return mh_contact_count(cx, who);
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        count += !mh_is_out(cx, enemy) && !mh_model(cx, enemy)->hidden &&
                 distance_to(cx, who, enemy) < distance_to(cx, who, target);
    return count;
}

static bool may_pick_out(const Context *cx, const Choice *choice, int target, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    Affects affects = item->spell->affects;
    int who = choice->actor;
    if (!mh_is_a_target(cx, who, target, RULE, report))
        return false;
    if (!mh_on_table(cx))
        return true;
    if (mh_model(cx, target)->hidden)
        return REFUSE(report, "move.hide", "%s is hidden, and cannot be picked out",
                      mh_name(cx, target));
    if (affects == AFFECTS_NEAREST_ENEMY &&
        enemies_nearer(cx, who, target) > (target != choice->target))
        return REFUSE(report, RULE, "%s is cast at the nearest enemy, and %s is not he", item->name,
                      mh_name(cx, target));
    bool needs_sight = affects == AFFECTS_ENEMY_IN_SIGHT || affects == AFFECTS_FIRST_IN_PATH;
    return !needs_sight || choice->flags & SHOT_CLEAR || mh_touches(cx, who, target) ||
           mh_sight_of(cx, who, target) != SIGHT_NONE ||
           REFUSE(report, RULE, "%s cannot see %s. If the real ruins give him a view, add `clear`",
                  mh_name(cx, who), mh_name(cx, target));
}

static bool may_affect(const Context *cx, const Choice *choice, int target, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    int who = choice->actor;
    int range = mh_range_of(cx, who, item);
    if (mh_is_out(cx, target))
        return REFUSE(report, RULE, "%s is %s", mh_name(cx, target), mh_how_out(cx, target));
    if (!is_in_range(cx, who, target, range))
        return REFUSE(report, RULE, "%s is %s away, and the range is %s", mh_name(cx, target),
                      mh_inches(report->arena, distance_to(cx, who, target)),
                      mh_inches(report->arena, range));
    if (item->spell->affects == AFFECTS_FRIEND && mh_are_enemies(cx, who, target))
        return REFUSE(report, RULE, "%s is cast on a friend, and %s is none", item->name,
                      mh_name(cx, target));
    if (!mh_is_subject_to(cx, target, item))
        return REFUSE(report, RULE, "%s does not affect such as %s", item->name,
                      mh_name(cx, target));
    if (item->spell->barred == AT_ONE_IN_MELEE && mh_is_engaged(cx, target))
        return REFUSE(report, RULE, "%s cannot be cast at one in melee, as %s is", item->name,
                      mh_name(cx, target));
    return (!mh_is_at_one_enemy(item) && !mh_are_enemies(cx, who, target)) ||
           may_pick_out(cx, choice, target, report);
}

static bool may_raise(const Context *cx, const Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    int target = choice->target;
    if (target == NOBODY || mh_fighter(cx, target)->status != OUT ||
        mh_side_of(cx, target) != mh_side_of(cx, choice->actor) ||
        !mh_is_subject_to(cx, target, item))
        return REFUSE(report, RULE, "Cast %s `at` a %s of his warband who is out of action",
                      item->name, item->spell->only.count ? item->spell->only.words[0] : "fighter");
    return effect_left(cx, choice->actor, item->spell->memory) > 0 ||
           REFUSE(report, RULE,
                  "%s raises only one who has fallen since the last melee phase began, or in the "
                  "shooting before it",
                  item->name);
}

static bool may_name_further(const Context *cx, const Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    bool takes_a_second = item->spell->splits || mh_spell_does(item, DEED_MARCH);
    bool takes_many = mh_is_physical(cx) && (mh_is_area(item) || item->spell->splash > 0 ||
                                             mh_spell_does(item, DEED_ROUSE));
    if (!takes_many && choice->further_count > takes_a_second)
        return REFUSE(report, RULE, "%s has %s", item->name,
                      takes_a_second ? "two targets at most" : "one target");
    for (int i = 0; i < choice->further_count; i++) {
        int other = choice->further[i];
        if (mh_is_out(cx, other))
            return REFUSE(report, RULE, "%s is %s", mh_name(cx, other), mh_how_out(cx, other));
        if (other == choice->target)
            return REFUSE(report, RULE, "%s is named twice", mh_name(cx, other));
        if (item->spell->splits && !may_affect(cx, choice, other, report))
            return false;
    }
    return true;
}

static bool has_fit_target(const Context *cx, const Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    Affects affects = item->spell->affects;
    int target = choice->target;
    if (mh_spell_does(item, DEED_RAISE))
        return may_raise(cx, choice, report);
    if (mh_moves_caster(item))
        return mh_may_move_by_magic(cx, choice, report);
    if (affects == AFFECTS_CASTER)
        return target == NOBODY || target == choice->actor ||
               REFUSE(report, RULE, "%s affects only its caster: leave the target out", item->name);
    if (affects == AFFECTS_NOBODY || (mh_is_area(item) && mh_is_physical(cx)))
        return target == NOBODY || !mh_is_out(cx, target) ||
               REFUSE(report, RULE, "%s is %s", mh_name(cx, target), mh_how_out(cx, target));
    if (mh_is_area(item))
        return target == NOBODY ||
               REFUSE(report, RULE, "%s reaches all who are near: leave the target out",
                      item->name);
    if (target == NOBODY && mh_is_at_one_enemy(item))
        return REFUSE(report, RULE, "%s needs a target: cast it `at` an enemy", item->name);
    return may_affect(cx, choice, target == NOBODY ? choice->actor : target, report) &&
           (!mh_spell_does(item, DEED_MARCH) || mh_may_move_by_magic(cx, choice, report));
}

/* With no table nobody moves, so a spell that does nothing else is of no use. */
static bool suits_the_ground(const Context *cx, const Item *item, Report *report)
{
    const unsigned moves = 1U << DEED_FLEE | 1U << DEED_PUSH | 1U << DEED_MARCH | 1U << DEED_FLY;
    return mh_on_table(cx) || !(item->spell->deeds & moves) || mh_spell_hits(item) ||
           REFUSE(report, RULE, "This melee has no table, so %s can move nobody", item->name);
}

bool mh_may_cast(const Context *cx, const Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    int who = choice->actor;
    if (!mh_is_free_to_cast(cx, who, report) || !is_unhampered(cx, who, item, report) ||
        !suits_the_ground(cx, item, report))
        return false;
    if (item->spell->barred == WHILE_IN_MELEE && mh_is_engaged(cx, who))
        return REFUSE(report, RULE, "%s is in melee, where %s cannot be cast", mh_name(cx, who),
                      item->name);
    if (item->spell->once && !mh_spell_does(item, DEED_RAISE) &&
        effect_left(cx, who, item->spell->memory))
        return REFUSE(report, RULE, "%s has cast %s, which works once a battle", mh_name(cx, who),
                      item->name);
    return has_fit_target(cx, choice, report) && may_name_further(cx, choice, report);
}

static bool is_named(const Choice *choice, int who)
{
    for (int i = 0; i < choice->further_count; i++)
        if (choice->further[i] == who)
            return true;
    return who == choice->target;
}

/* On a physical table the players name them, but for those who are known to touch. */
static bool is_about(const Context *cx, const Choice *choice, int centre, int other, int range)
{
    if (mh_is_out(cx, other))
        return false;
    if (other == centre || range == 0)
        return other == centre || mh_fights(cx, centre, other);
    return mh_is_physical(cx) ? is_named(choice, other) || mh_touches(cx, centre, other)
                              : is_in_range(cx, centre, other, range);
}

/* The nearest whose base the straight line to the target crosses, friend or foe. */
static int first_in_path(const Context *cx, int who, int target)
{
    if (!mh_table(cx) || mh_touches(cx, who, target))
        return target;
    Point from = mh_at(cx, who);
    Point to = mh_at(cx, target);
    int whole = mh_max(1, mh_span(from, to));
    int first = target;
    int nearest = whole;
    for (int other = 0; other < mh_muster(cx)->count; other++) {
        Point at = mh_at(cx, other);
        int along = mh_span(from, at);
        if (other == who || along >= nearest || !mh_is_standing(cx, other))
            continue;
        int height = from.z + (to.z - from.z) * along / whole;
        if (mh_span(mh_between(from, to, along, whole), at) < BASE_RADIUS &&
            abs(at.z - height) < ONE_INCH) {
            first = other;
            nearest = along;
        }
    }
    return first;
}

static void add(Victims *victims, int who)
{
    victims->who[victims->count++] = (uint8_t)who;
}

void mh_find_victims(const Context *cx, const Choice *choice, Victims *victims)
{
    const Item *item = mh_spell_of(cx, choice);
    Affects affects = item->spell->affects;
    int who = choice->actor;
    victims->count = 0;
    if (affects == AFFECTS_NOBODY)
        return;
    if (!mh_is_area(item)) {
        int target = affects == AFFECTS_CASTER || choice->target == NOBODY ? who : choice->target;
        add(victims, affects == AFFECTS_FIRST_IN_PATH ? first_in_path(cx, who, target) : target);
        if (item->spell->splits && choice->further_count > 0)
            add(victims, choice->further[0]);
        return;
    }
    int range = item->range ? mh_range_of(cx, who, item) : 0;
    for (int other = 0; other < mh_muster(cx)->count; other++)
        if ((affects == AFFECTS_ALL_ENEMIES ? mh_are_enemies(cx, who, other)
                                            : other != who || affects == AFFECTS_ALL) &&
            is_about(cx, choice, who, other, range) && mh_is_subject_to(cx, other, item))
            add(victims, other);
}

void mh_find_splashed(const Context *cx, const Choice *choice, int target, Victims *victims)
{
    int range = mh_spell_of(cx, choice)->spell->splash * ONE_INCH;
    victims->count = 0;
    for (int other = 0; range > 0 && other < mh_muster(cx)->count; other++)
        if (other != target && is_about(cx, choice, target, other, range))
            add(victims, other);
}

void mh_find_friends_in_reach(const Context *cx, const Choice *choice, Victims *victims)
{
    int range = mh_range_of(cx, choice->actor, mh_spell_of(cx, choice));
    victims->count = 0;
    EACH_OF (other, mh_side_of(cx, choice->actor))
        if (is_about(cx, choice, choice->actor, other, range))
            add(victims, other);
}
