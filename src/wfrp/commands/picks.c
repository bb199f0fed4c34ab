/* The target of a command that names none, or says `nearest` or `weakest`. */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"

/* A target may be left out where only one enemy is left, or only one is in reach. */
static int only_target(const Context *cx, const Choice *choice)
{
    const Headcount *count = headcount_of(cx, choice->actor);
    int found = count->foes == 1 ? count->first_foe - 1 : NOBODY;
    EACH_ENEMY (enemy, side_of(cx, choice->actor)) {
        if (!in_play(fighter(cx, enemy)) || wfrp_target_bar(cx, choice, enemy) != LEGAL)
            continue;
        if (found != NOBODY && found != enemy)
            return NOBODY;
        found = enemy;
    }
    return found;
}

static bool is_meant(const Context *cx, const Choice *choice, int other)
{
    bool is_help = choice->verb == VERB_USE || choice->verb == VERB_MOUNT ||
                   (choice->verb == VERB_CAST && spell_in(cx, choice)->affects == AFFECTS_FRIEND);
    if (!is_help)
        return foes_of(cx, choice->actor)[other + 1] && in_play(fighter(cx, other));
    return friends_of(cx, choice->actor)[other + 1] && fighter(cx, other)->status <= UNCONSCIOUS &&
           (other != choice->actor || choice->target == THE_WEAKEST);
}

/* Those whom the action can reach come first. It is a friend who is meant for help. */
static int picked_target(const Context *cx, const Choice *choice)
{
    int best = NOBODY;
    int64_t best_rank = INT64_MAX;
    for (int other = 0; other < cx->setup->fighter_count; other++) {
        if (!is_meant(cx, choice, other))
            continue;
        Choice aimed = *choice;
        aimed.target = (int16_t)(other + 1);
        int64_t wounds = fighter(cx, other)->wounds;
        int64_t yards = remoteness(cx, choice->actor, other);
        int64_t rank = choice->target == THE_WEAKEST ? wounds << 16 | yards : yards << 16 | wounds;
        if (!in_play(fighter(cx, choice->actor)) || wfrp_particulars_bar(cx, &aimed) != LEGAL)
            rank += INT64_C(1) << 32;
        if (rank < best_rank) {
            best = other;
            best_rank = rank;
        }
    }
    return best;
}

void wfrp_supply_target(const Context *cx, Choice *choice)
{
    if (choice->target < 0)
        choice->target = (int16_t)(picked_target(cx, choice) + 1);
    else if (!choice->target && wfrp_needs_enemy(cx, choice))
        choice->target = (int16_t)(only_target(cx, choice) + 1);
}
