/* The `target` order: which of the enemies that an action can reach it goes for. */
#include "wfrp/above.h"
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

/* spread, with no map: he keeps his foe, and then takes the one who has the fewest attackers. */
static int paired_off(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (him->target && in_play(fighter(cx, him->target - 1)))
        return him->target - 1;
    const Side *side = side_of(cx, who);
    uint8_t fought_by[MAX_FIGHTERS + 1];
    memset(fought_by, 0, (size_t)cx->setup->fighter_count + 1);
    for (int other = 0; other < cx->setup->fighter_count; other++)
        fought_by[fighter(cx, other)->target]++;
    int best = NOBODY;
    int best_rank = INT32_MAX;
    EACH_ENEMY (enemy, side) {
        if (!in_play(fighter(cx, enemy)))
            continue;
        int rank = fought_by[enemy + 1] * MAX_SIDES + foes_of(cx, who)[enemy + 1];
        if (rank < best_rank) {
            best = enemy;
            best_rank = rank;
        }
    }
    him->target = (uint8_t)(best + 1);
    return best;
}

/* The lower, the more he wants this enemy. No two enemies rank alike. */
static inline int rank_of(const Context *cx, int who, int enemy, int difficulty)
{
    const TargetOrder *order = &warrior_of(cx, who)->orders.target;
    int rank = (difficulty * MOST_REMOTE + remoteness(cx, who, enemy)) * MAX_SIDES +
               foes_of(cx, who)[enemy + 1];
    if (order->targeting == TARGET_FIRST || enemy == order->named)
        rank = 0;
    else if (order->targeting == TARGET_WEAKEST)
        rank = fighter(cx, enemy)->wounds;
    return rank * MAX_FIGHTERS + enemy;
}

/* Whatever has an area must catch an enemy, and no friend. */
static bool is_fairly_aimed(const Context *cx, const Choice *choice)
{
    int who = choice->actor;
    bool is_spell = choice->verb == VERB_CAST;
    Attack shot = {who, target_of(choice),
                   is_attack(choice->verb) ? most(0, wfrp_item_for(cx, choice)) : 0};
    const Weapon *weapon = &warrior_of(cx, who)->items[shot.item];
    if (is_spell ? !spell_in(cx, choice)->area || !is_hostile(spell_in(cx, choice))
                 : !weapon->area && !weapon->is_shrapnel)
        return true;
    bool catches_enemy = false;
    for (int other = 0; other < cx->setup->fighter_count; other++) {
        if (!(is_spell ? wfrp_spell_covers(cx, choice, other)
                       : wfrp_blast_catches(cx, &shot, other)))
            continue;
        if (friends_of(cx, who)[other + 1])
            return false;
        catches_enemy = true;
    }
    return catches_enemy;
}

static bool can_reach(const Context *cx, const Choice *choice, int enemy)
{
    enum { ENEMY_WORK = 15 };
    count_work(cx->setup->meter, ENEMY_WORK);
    if (!in_play(fighter(cx, enemy)) || wfrp_target_bar(cx, choice, enemy) != LEGAL)
        return false;
    Choice aimed = *choice;
    aimed.target = (int16_t)(enemy + 1);
    if (choice->verb != VERB_CHARGE)
        return is_fairly_aimed(cx, &aimed);
    return wfrp_bar(cx, &aimed) == LEGAL;
}

static int keep_those_in_reach(const Context *cx, const Choice *choice, int *enemies, int count)
{
    int reached = 0;
    for (int i = 0; i < count; i++)
        if (can_reach(cx, choice, enemies[i]))
            enemies[reached++] = enemies[i];
    return reached;
}

static int at_random(Context *cx, const Choice *choice, int *enemies, int count)
{
    int reached = keep_those_in_reach(cx, choice, enemies, count);
    if (reached <= 1)
        return reached ? enemies[0] : NOBODY;
    int picked = enemies[roll_face(cx, ROLL_TARGET, choice->actor, reached) - 1];
    tell(cx, EVENT_PICKS, choice->actor, picked);
    return picked;
}

/* How much easier his friends have made this enemy to strike. */
static int openings_in(const Context *cx, int who, int enemy)
{
    const FighterState *foe = fighter(cx, enemy);
    return least(wfrp_count_next_to(cx, enemy, friends_of(cx, who)), 3) + foe->parried +
           foe->dodged;
}

/* A careful fighter strikes whom it is best to be rid of, and whom he is likeliest to hit. */
static int most_worth_it(const Context *cx, const Choice *choice, int *enemies, int count)
{
    int who = choice->actor;
    bool is_spell = choice->verb == VERB_CAST;
    int item = is_attack(choice->verb) ? most(0, wfrp_item_for(cx, choice)) : 0;
    bool is_far = is_spell || is_missile(&warrior_of(cx, who)->items[item]);
    if (!wfrp_is_plain_blow(cx, choice))
        count = keep_those_in_reach(cx, choice, enemies, count);
    Context quiet = quietly(cx);
    int best = NOBODY;
    int64_t best_worth = -1;
    for (const int *enemy = enemies; enemy < enemies + count; enemy++) {
        if (is_spell && fighter(cx, *enemy)->passing.stunned && !takes_wounds(spell_in(cx, choice)))
            continue;
        if (count == 1)
            return *enemy;
        int64_t worth = 1 + wfrp_worth(cx, who, *enemy, is_far);
        if (!is_spell)
            worth *= most(1, wfrp_chance_to_hit(&quiet, (Attack){who, *enemy, item, choice->verb}));
        if (is_far)
            worth *= wfrp_adjacent(cx, who, *enemy) ? 12 : 4;
        else
            worth *= 4 + openings_in(cx, who, *enemy);
        worth = (worth * MAX_SIDES - foes_of(cx, who)[*enemy + 1]) * MAX_FIGHTERS - *enemy;
        if (worth > best_worth) {
            best = *enemy;
            best_worth = worth;
        }
    }
    return best;
}

static int best_in_reach(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    const Side *side = side_of(cx, who);
    int enemies[MAX_FIGHTERS];
    int count = 0;
    int item = is_attack(choice->verb) ? most(0, wfrp_item_for(cx, choice)) : 0;
    bool is_shot = is_missile(&warrior_of(cx, who)->items[item]);
    if (has_ground(cx) && !is_shot && choice->verb != VERB_CHARGE && choice->verb != VERB_CAST)
        count = wfrp_next_to(cx, who, foes_of(cx, who), enemies);
    else
        for (; count < side->enemy_count; count++)
            enemies[count] = side->enemies[count];
    if (warrior_of(cx, who)->orders.target.targeting == TARGET_RANDOM)
        return at_random(cx, choice, enemies, count);
    const Orders *orders = &warrior_of(cx, who)->orders;
    if (has_ground(cx) && orders->style != PLAYS_RUSH && orders->target.targeting == TARGET_SPREAD)
        return most_worth_it(cx, choice, enemies, count);
    int best = NOBODY;
    int best_rank = INT32_MAX;
    bool is_plain = wfrp_is_plain_blow(cx, choice);
    for (int i = 0; i < count; i++) {
        if (!in_play(fighter(cx, enemies[i])))
            continue;
        int rank = rank_of(cx, who, enemies[i], 0);
        if (rank > best_rank)
            continue;
        if (!is_plain && !can_reach(cx, choice, enemies[i]))
            continue;
        if (is_shot)
            rank = rank_of(cx, who, enemies[i],
                           wfrp_difficulty_of_shot(cx, (Attack){who, enemies[i], item}));
        if (rank < best_rank) {
            best = enemies[i];
            best_rank = rank;
        }
    }
    return best;
}

OUT_OF_LINE static int pick_among_many(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    int feinted = fighter(cx, who)->feinted - 1;
    if (feinted != NOBODY && is_attack(choice->verb) && can_reach(cx, choice, feinted))
        return feinted;
    return !has_ground(cx) && warrior_of(cx, who)->orders.target.targeting == TARGET_SPREAD
               ? paired_off(cx, who)
               : best_in_reach(cx, choice);
}

/* With no map an action reaches all enemies or none, so the order alone decides. */
int wfrp_favourite(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    if (!has_ground(cx) && (warrior_of(cx, who)->orders.target.targeting == TARGET_FIRST ||
                            headcount_of(cx, who)->foes == 1))
        return headcount_of(cx, who)->first_foe - 1;
    return pick_among_many(cx, choice);
}

int wfrp_ordered_target(Context *cx, const Choice *choice)
{
    int enemy = wfrp_favourite(cx, choice);
    return enemy != NOBODY && wfrp_target_bar(cx, choice, enemy) == LEGAL ? enemy : NOBODY;
}

/* He passes over those whom his friends hem in, or whom no way leads to, while there are others. */
int wfrp_quarry(const Context *cx, int who)
{
    Targeting targeting = warrior_of(cx, who)->orders.target.targeting;
    bool wants_nearest = targeting == TARGET_SPREAD || targeting == TARGET_RANDOM;
    int nearest = wfrp_nearest_enemy(cx, who);
    if (fighter(cx, who)->frenzied ||
        (wants_nearest && wfrp_access(cx, who, nearest) == OPEN_TO_HIM))
        return nearest;
    const Side *side = side_of(cx, who);
    int best = nearest;
    int best_rank = INT32_MAX;
    Access best_access = CUT_OFF;
    EACH_ENEMY (enemy, side) {
        if (!in_play(fighter(cx, enemy)))
            continue;
        int rank = rank_of(cx, who, enemy, 0);
        if (best_access == OPEN_TO_HIM && rank > best_rank)
            continue;
        Access access = wfrp_access(cx, who, enemy);
        if (access < best_access || (access == best_access && rank < best_rank)) {
            best = enemy;
            best_rank = rank;
            best_access = access;
        }
    }
    return best;
}

/* He forces his foe straight back. */
static bool complete_maneuver(const Context *cx, Choice *choice)
{
    const FighterState *him = fighter(cx, choice->actor);
    const FighterState *foe = fighter(cx, target_of(choice));
    choice->x = 2 * foe->x - him->x;
    choice->y = 2 * foe->y - him->y;
    return wfrp_adjacent(cx, choice->actor, target_of(choice)) && choice->x >= 1;
}

static bool complete_move(const Context *cx, Choice *choice)
{
    if (!choice->target && !(choice->flags & (AWAY | UPWARDS | DOWNWARDS)))
        choice->target = (int16_t)(wfrp_quarry(cx, choice->actor) + 1);
    return wfrp_fix_way(cx, choice);
}

/* A blow with the melee weapon in his main hand, which nothing bars against an enemy in reach. */
bool wfrp_is_plain_blow(const Context *cx, const Choice *choice)
{
    const FighterState *him = fighter(cx, choice->actor);
    int held = him->hand[MAIN_HAND];
    return is_attack(choice->verb) && choice->verb != VERB_CHARGE &&
           !(choice->flags & ~BY_ORDERS) && held &&
           (!choice->option || choice->option == held + 1) && !is_troubled(him) &&
           !is_missile(&warrior_of(cx, choice->actor)->items[held]);
}

/* A spell that does nothing but put an effect, which is there already. */
static bool is_in_force(const Context *cx, const Choice *choice)
{
    const Spell *spell = &warrior_of(cx, choice->actor)->spells[choice->option - 1];
    int bearer = wfrp_bearer_of(cx, choice);
    return !takes_wounds(spell) && !is_any(spell->heals) && bearer != NOBODY &&
           effect_left(cx, bearer, spell->definition) > 0;
}

bool wfrp_complete(Context *cx, Choice *choice)
{
    int verb = choice->verb;
    if (wfrp_verb_bar(cx, choice->actor, verb) != LEGAL)
        return false;
    if ((verb == VERB_MOVE || verb == VERB_RUN || verb == VERB_DISENGAGE) && !choice->x)
        return complete_move(cx, choice);
    bool is_aimed = wfrp_needs_enemy(cx, choice);
    if (is_aimed && !choice->target) {
        bool is_plain = wfrp_is_plain_blow(cx, choice);
        choice->flags |= BY_ORDERS;
        choice->target = (int16_t)(wfrp_favourite(cx, choice) + 1);
        if (is_plain)
            return choice->target != 0;
    }
    if (is_aimed && (!choice->target || !in_play(fighter(cx, target_of(choice)))))
        return false;
    if (verb == VERB_CAST && (is_in_force(cx, choice) ||
                              (is_centred(spell_in(cx, choice)) && !is_fairly_aimed(cx, choice))))
        return false;
    if (verb == VERB_MANEUVER && has_map(cx) && !choice->x && !complete_maneuver(cx, choice))
        return false;
    return wfrp_particulars_bar(cx, choice) == LEGAL;
}
