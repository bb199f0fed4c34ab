/* shoot.allowed: who may shoot, with what, and at whom. */
#include "mordheim/above.h"
#include "mordheim/actions/magic/magic.h"
#include "mordheim/ground/models.h"

enum { HIGH_UP = 2 * ONE_INCH };

static const char RULE[] = "shoot.allowed";

bool mh_is_free_to_shoot(const Context *cx, int who, Report *report)
{
    const Model *model = mh_model(cx, who);
    if (mh_warrior(cx, who)->side != mh_fight(cx)->side)
        return REFUSE(report, "turn.sequence", "%s shoots in his own side's turn",
                      mh_name(cx, who));
    if (!mh_is_standing(cx, who))
        return REFUSE(report, RULE, "%s is %s, and cannot shoot", mh_name(cx, who),
                      MH_STATUS_NAMES[mh_fighter(cx, who)->status]);
    if (model->has_shot)
        return REFUSE(report, RULE, "%s has already shot or cast in this turn", mh_name(cx, who));
    if (mh_is_engaged(cx, who))
        return REFUSE(report, RULE, "%s is in melee, and cannot shoot", mh_name(cx, who));
    if (mh_fighter(cx, who)->stupid || model->fleeing)
        return REFUSE(report, RULE, "%s is %s, and cannot shoot", mh_name(cx, who),
                      model->fleeing ? "fleeing" : "lost in stupidity");
    if (mh_has(cx, who, HELD_FAST))
        return REFUSE(report, RULE, "%s is held fast, and cannot shoot", mh_name(cx, who));
    if (model->clinging)
        return REFUSE(report, "climb.safe", "%s is clinging to a wall, and cannot shoot",
                      mh_name(cx, who));
    return mh_move_allows_shooting(cx, who, report);
}

bool mh_weapon_is_ready(const Context *cx, int who, int slot, bool moved, Report *report)
{
    const Warrior *shooter = mh_warrior(cx, who);
    const Item *weapon = shooter->missiles[slot];
    const Model *model = mh_model(cx, who);
    if (shooter->is_encumbered)
        return REFUSE(report, RULE, "%s can use no other weapon beside his %s", mh_name(cx, who),
                      shooter->main_weapon->name);
    if (model->shots_left > 0 && slot != model->shots_from)
        return REFUSE(report, RULE, "%s has begun to shoot with another weapon than his %s",
                      mh_name(cx, who), weapon->name);
    if (mh_missiles_left(cx, who, slot) <= 0 && mh_does(weapon, ONE_THROW))
        return REFUSE(report, RULE, "%s has thrown his %s", mh_name(cx, who), weapon->name);
    if (mh_missiles_left(cx, who, slot) <= 0)
        return REFUSE(report, "shoot.misfire",
                      "%s's %s has misfired, and is of no use in this battle", mh_name(cx, who),
                      weapon->name);
    if (model->reloading >> slot & 1)
        return REFUSE(report, RULE, "%s is reloading his %s, which fires every other turn",
                      mh_name(cx, who), weapon->name);
    if (mh_does(weapon, FIRES_A_LINE) && mh_model(cx, who)->blunderbuss_fired)
        return REFUSE(report, RULE, "%s has fired his %s, which fires once a battle",
                      mh_name(cx, who), weapon->name);
    if (moved && mh_shoots_so(cx, who, weapon, MOVE_OR_FIRE))
        return REFUSE(report, RULE, "%s has moved, and with a %s he may move or fire, not both",
                      mh_name(cx, who), weapon->name);
    return true;
}

static bool has_shots_left(const Context *cx, int who)
{
    return mh_model(cx, who)->shots_left > 0 && mh_is_able(cx, who) && !mh_is_engaged(cx, who);
}

bool mh_may_shoot(const Context *cx, int who)
{
    const Warrior *shooter = mh_warrior(cx, who);
    if (shooter->spell_count > 0 && mh_is_free_to_cast(cx, who, NULL))
        return true;
    if (shooter->missile_count == 0 ||
        !(has_shots_left(cx, who) || mh_is_free_to_shoot(cx, who, NULL)))
        return false;
    for (int slot = 0; slot < shooter->missile_count; slot++)
        if (mh_weapon_is_ready(cx, who, slot, mh_has_moved(cx, who), NULL))
            return true;
    return false;
}

/* Rows count in whole inches, and leave any fraction as it is. */
int mh_range_of(const Context *cx, int who, const Item *weapon)
{
    Occasion on = {who, NOBODY, weapon->definition,
                   weapon->kind == SPELL ? CIRCUMSTANCE(BY_SPELL) : CIRCUMSTANCE(IN_SHOOTING)};
    int inches =
        mh_does(weapon, IS_LOBBED) ? 2 * mh_stat(cx, who, STAT_S) : weapon->range / ONE_INCH;
    return ONE_INCH * rows_stat(cx, (Query){who, STAT_RANGE, &on}, inches, SILENTLY) +
           weapon->range % ONE_INCH;
}

/* Real ruins have windows, so the player's word stands over the geometry. */
static Sight sight_of(const Context *cx, const Shot *shot)
{
    if (shot->said & (SHOT_COVER | SHOT_CLEAR))
        return shot->said & SHOT_COVER ? SIGHT_COVER : SIGHT_CLEAR;
    if (!mh_same_point(shot->from, mh_at(cx, shot->who)))
        return mh_sight(mh_table(cx), shot->from, mh_at(cx, shot->target));
    return mh_sight_of(cx, shot->who, shot->target);
}

static bool mh_can_target(const Context *cx, Shot *shot, int range, const char *rule,
                          Report *report)
{
    int target = shot->target;
    if (!mh_is_a_target(cx, shot->who, target, rule, report))
        return false;
    if (mh_is_engaged(cx, target))
        return REFUSE(report, rule, "%s is in melee, and nobody shoots into one",
                      mh_name(cx, target));
    if (mh_model(cx, target)->hidden)
        return REFUSE(report, "move.hide", "%s is hidden, and cannot be seen or shot",
                      mh_name(cx, target));
    if (!mh_is_physical(cx) && !mh_within(shot->from, mh_at(cx, target), range))
        return REFUSE(report, rule, "%s is %s away, and the range is %s", mh_name(cx, target),
                      mh_inches(report->arena, mh_distance(shot->from, mh_at(cx, target))),
                      mh_inches(report->arena, range));
    Sight sight = sight_of(cx, shot);
    if (sight == SIGHT_NONE)
        return REFUSE(report, rule,
                      "%s cannot see %s. If the real ruins give him a view, add `clear` or `cover`",
                      mh_name(cx, shot->who), mh_name(cx, target));
    shot->cover = sight == SIGHT_COVER;
    return true;
}

/* The shots that he has at no penalty. One who moves and fires by Nimble has no Quick Shot. */
static int steady_shots(const Context *cx, const Shot *shot, const Occasion *on)
{
    int who = shot->who;
    const Item *weapon = mh_weapon_of(cx, shot);
    bool quick = rows_trait(cx, (Query){who, TWO_SHOTS, on}) &&
                 !(shot->moved && mh_does(weapon, MOVE_OR_FIRE));
    bool both_pistols = mh_is_pistolier_with(cx, who, weapon) &&
                        mh_missiles_left(cx, who, shot->slot) > 1 &&
                        !mh_is_half_loaded(cx, who, shot->slot);
    return mh_max(quick || both_pistols ? 2 : 1,
                  rows_stat(cx, (Query){who, STAT_SHOTS, on}, 1, SILENTLY));
}

/* Left to himself he fires twice wherever that gives as many hits as one steady shot. */
bool mh_count_shots(const Context *cx, Shot *shot, Report *report)
{
    int who = shot->who;
    const Item *weapon = mh_weapon_of(cx, shot);
    const Occasion on = {who, NOBODY, weapon->definition, CIRCUMSTANCE(IN_SHOOTING)};
    int left = mh_model(cx, who)->shots_left;
    bool is_close_only = rows_trait(cx, (Query){who, FIRES_TWICE_CLOSE, &on});
    shot->count = steady_shots(cx, shot, &on);
    shot->barrels = shot->said & SHOT_ONCE || mh_is_half_loaded(cx, who, shot->slot)
                        ? 1
                        : rows_stat(cx, (Query){who, STAT_BARRELS, &on}, 1, SILENTLY);
    shot->hurried = false;
    bool must_hurry = shot->count == 1 && (left > 0 || shot->said & (SHOT_TWICE | SHOT_FIRST));
    if (shot->count == 1 && (rows_trait(cx, (Query){who, FIRES_TWICE, &on}) ||
                             (is_close_only && !shot->moved && !shot->long_range))) {
        Context quiet = quietly(cx);
        shot->hurried =
            must_hurry || (!(shot->said & SHOT_ONCE) && mh_shot_needs(&quiet, shot) < D6);
        shot->count += shot->hurried;
    } else if (must_hurry) {
        return REFUSE(report, RULE, "%s cannot fire his %s twice%s", mh_name(cx, who), weapon->name,
                      is_close_only ? " after moving, or at over half range" : "");
    }
    shot->count = left > 0 ? left : shot->count;
    if (shot->said & (SHOT_ONCE | SHOT_TWICE))
        shot->count = mh_min(shot->count, shot->said & SHOT_ONCE ? 1 : 2);
    return true;
}

bool mh_aim(const Context *cx, Shot *shot, Report *report)
{
    int range = mh_range_of(cx, shot->who, mh_weapon_of(cx, shot));
    if (!mh_can_target(cx, shot, range, RULE, report))
        return false;
    shot->long_range = mh_is_physical(cx)
                           ? (shot->said & SHOT_LONG) != 0
                           : !mh_within(shot->from, mh_at(cx, shot->target), range / 2);
    return mh_count_shots(cx, shot, report);
}

/* The nearest enemy who is nearer than its target, is not down or fleeing, and is no harder to hit;
 * or NOBODY. */
static int find_nearer(const Context *cx, Shot shot)
{
    Context quiet = quietly(cx);
    int reach = mh_distance(shot.from, mh_at(cx, shot.target)) - 1;
    int nearer = NOBODY;
    EACH_ENEMY (enemy, mh_side_of(cx, shot.who)) {
        Shot other = {shot.who, enemy, shot.slot, shot.from, 0, shot.moved};
        if (!mh_within(shot.from, mh_at(cx, enemy), reach) || !mh_is_able(cx, enemy) ||
            !mh_aim(cx, &other, NULL))
            continue;
        shot.hurried = other.hurried = false;
        if (mh_shot_needs(&quiet, &other) <= mh_shot_needs(&quiet, &shot)) {
            nearer = enemy;
            reach = mh_distance(shot.from, mh_at(cx, enemy)) - 1;
        }
    }
    return nearer;
}

/* A building is the piece that he stands on, and all that is over and under it. */
static bool share_a_building(const Table *table, Point high, Point other)
{
    for (const Piece *piece = table->pieces; piece < table->pieces + table->piece_count; piece++)
        if (piece->top == high.z && mh_box_holds(piece->box, high.x, high.y) &&
            mh_box_holds(piece->box, other.x, other.y))
            return true;
    return false;
}

/* From high up he picks his target, unless he can see an enemy in his own building. */
static bool may_pick_from_above(const Context *cx, const Shot *shot, Report *report)
{
    EACH_ENEMY (enemy, mh_side_of(cx, shot->who)) {
        Shot other = {shot->who, enemy, shot->slot, shot->from, 0, shot->moved};
        if (mh_is_able(cx, enemy) && share_a_building(mh_table(cx), shot->from, mh_at(cx, enemy)) &&
            mh_aim(cx, &other, NULL))
            return share_a_building(mh_table(cx), shot->from, mh_at(cx, shot->target)) ||
                   REFUSE(report, RULE, "%s is in the same building, so %s must shoot at him",
                          mh_name(cx, enemy), mh_name(cx, shot->who));
    }
    return true;
}

/* With real miniatures, the players see to this. */
static bool takes_the_nearest(const Context *cx, Shot shot, Report *report)
{
    const Item *weapon = mh_weapon_of(cx, &shot);
    if (mh_is_physical(cx) || mh_has(cx, shot.target, IS_LARGE) ||
        mh_shoots_so(cx, shot.who, weapon, ANY_TARGET) || mh_does(weapon, FIRES_A_LINE))
        return true;
    if (shot.from.z > HIGH_UP)
        return may_pick_from_above(cx, &shot, report);
    int nearer = find_nearer(cx, shot);
    return nearer == NOBODY ||
           REFUSE(report, RULE,
                  "%s is nearer and no harder to hit, so %s must shoot at him, unless from more "
                  "than 2\" up",
                  mh_name(cx, nearer), mh_name(cx, shot.who));
}

bool mh_plan_further_shot(const Context *cx, const Choice *choice, const Shot *planned, int index,
                          Shot *shot, Report *report)
{
    *shot = *planned;
    shot->target = choice->further[index - 1];
    shot->said = choice->flags | (planned->hurried ? SHOT_TWICE : 0);
    if (!mh_aim(cx, shot, report))
        return false;
    shot->barrels = planned->barrels;
    return true;
}

static bool further_names_are_right(const Context *cx, const Choice *choice, const Shot *shot,
                                    Report *report)
{
    bool is_line = mh_does(mh_weapon_of(cx, shot), FIRES_A_LINE);
    if (is_line && !mh_is_physical(cx))
        return REFUSE(report, RULE,
                      "Name one target: on this table Fray finds who else is on the line");
    if (!is_line && choice->further_count >= shot->count)
        return REFUSE(report, RULE, "%s has %d shot%s with his %s: name no more targets than that",
                      mh_name(cx, shot->who), shot->count, shot->count == 1 ? "" : "s",
                      mh_weapon_of(cx, shot)->name);
    for (int i = 0; i < choice->further_count; i++) {
        Shot further;
        if (mh_is_out(cx, choice->further[i]))
            return REFUSE(report, RULE, "%s is %s", mh_name(cx, choice->further[i]),
                          mh_how_out(cx, choice->further[i]));
        if (!is_line && !(mh_plan_further_shot(cx, choice, shot, i + 1, &further, report) &&
                          takes_the_nearest(cx, further, report)))
            return false;
    }
    return true;
}

static bool may_give_cover(const Context *cx, const Shot *shot, int other, Report *report)
{
    return (other != shot->who && other != shot->target && !mh_is_out(cx, other)) ||
           REFUSE(report, RULE, "Only a third model on the table can be in the way: %s cannot",
                  mh_name(cx, other));
}

static bool plan_with(const Context *cx, const Choice *choice, int slot, Shot *shot, Report *report)
{
    int who = choice->actor;
    *shot = (Shot){who,
                   choice->target,
                   slot,
                   mh_at(cx, who),
                   choice->flags | (choice->amount ? SHOT_COVER : 0),
                   mh_has_moved(cx, who) || choice->flags & SHOT_MOVED};
    if (choice->further_count > 0 &&
        (mh_shoots_so(cx, who, mh_weapon_of(cx, shot), FIRES_TWICE) ||
         mh_shoots_so(cx, who, mh_weapon_of(cx, shot), FIRES_TWICE_CLOSE)))
        shot->said |= SHOT_TWICE;
    return mh_weapon_is_ready(cx, who, slot, shot->moved, report) && mh_aim(cx, shot, report) &&
           takes_the_nearest(cx, *shot, report) &&
           (choice->amount == 0 || may_give_cover(cx, shot, choice->amount - 1, report)) &&
           (choice->further_count == 0 || further_names_are_right(cx, choice, shot, report));
}

bool mh_plan_shot(const Context *cx, const Choice *choice, Shot *shot, Report *report)
{
    const Warrior *shooter = mh_warrior(cx, choice->actor);
    if (shooter->missile_count == 0)
        return REFUSE(report, RULE, "%s has no missile weapon", mh_name(cx, choice->actor));
    if (!has_shots_left(cx, choice->actor) && !mh_is_free_to_shoot(cx, choice->actor, report))
        return false;
    int best_slot = choice->option > 0
                        ? choice->option - 1
                        : mh_model(cx, choice->actor)->shots_from % shooter->missile_count;
    int best_worth = -1;
    for (int slot = 0;
         slot < shooter->missile_count && choice->option == 0 && shooter->missile_count > 1;
         slot++) {
        int worth = plan_with(cx, choice, slot, shot, NULL) ? mh_shot_worth(cx, shot) : -1;
        if (worth > best_worth) {
            best_worth = worth;
            best_slot = slot;
        }
    }
    return plan_with(cx, choice, best_slot, shot, report);
}

bool mh_shooting_allows(const Context *cx, const Choice *choice, Report *report)
{
    Shot shot;
    return choice->verb == VERB_CAST ? mh_may_cast(cx, choice, report)
                                     : mh_plan_shot(cx, choice, &shot, report);
}
