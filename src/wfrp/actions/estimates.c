/* What a spell or a hit may be expected to do, found by running its real rules with every fall of
 * the dice.
 */
#include "engine/branches.h"
#include "wfrp/actions/magic/magic.h"

typedef int Measure(Context *cx, const Choice *choice, int given);

static double mean_of(const Context *cx, Arena *arena, Measure *measure, const Choice *choice,
                      int given)
{
    Context trial = context_for(cx->setup, state_copy(arena, cx->setup, cx->state));
    if (!trial.state)
        return 0;
    Branches branches;
    double mean = 0;
    branches_begin(&branches);
    trial.dice = &branches.dice;
    do {
        memcpy(trial.state, cx->state, cx->setup->state_size);
        int measured = measure(&trial, choice, given);
        mean += branches.chance * measured;
    } while (branches_next(&branches));
    return mean;
}

static int percent_if_cast(Context *cx, const Choice *choice, int channelled)
{
    return wfrp_reaches_casting_number(cx, choice, channelled) ? 100 : 0;
}

/* Dhar makes each die matter apart, and their falls are too many to go through. */
static double mean_of_a_sample(const Context *cx, Arena *arena, const Choice *choice,
                               int channelled)
{
    enum { TRIALS = 2000 };
    Context trial = context_for(cx->setup, state_copy(arena, cx->setup, cx->state));
    int sum = 0;
    for (int i = 0; trial.state && i < TRIALS; i++) {
        memcpy(trial.state, cx->state, cx->setup->state_size);
        sum += percent_if_cast(&trial, choice, channelled);
    }
    return (double)sum / TRIALS;
}

int wfrp_casting_chance(const Context *cx, Arena *arena, const Choice *choice, int channelled)
{
    double mean = draws_on_dhar(cx, choice)
                      ? mean_of_a_sample(cx, arena, choice, channelled)
                      : mean_of(cx, arena, percent_if_cast, choice, channelled);
    return (int)(mean + 0.5);
}

static int missiles_sent(Context *cx, const Choice *choice, int unused)
{
    (void)unused;
    return wfrp_roll_missiles(cx, choice);
}

static int wounds_taken(Context *cx, const Choice *choice, int wounds)
{
    FighterState *target = fighter(cx, target_of(choice));
    target->status = STANDING;
    target->wounds = (uint8_t)wounds;
    wfrp_spell_strikes(cx, choice->actor, target_of(choice), choice->option);
    /* A round in which he cannot act is counted as two Wounds. */
    return wounds - target->wounds + 2 * least(target->passing.stunned, 3);
}

double wfrp_spell_wounds(const Context *cx, Arena *arena, const Choice *choice)
{
    const Spell *spell = spell_in(cx, choice);
    return mean_of(cx, arena, wounds_taken, choice, UINT8_MAX) *
           (spell->touch || !does_damage(spell) ? 1 : mean_of(cx, arena, missiles_sent, choice, 0));
}

static int wounds_of_a_hit(Context *cx, const Choice *choice, int item)
{
    FighterState *target = fighter(cx, target_of(choice));
    target->status = STANDING;
    target->wounds = UINT8_MAX;
    wfrp_hit_unaimed(cx, (Attack){choice->actor, target_of(choice), item, VERB_ATTACK});
    return UINT8_MAX - target->wounds;
}

double wfrp_hit_wounds(const Context *cx, Arena *arena, int who, int item, int whom)
{
    Choice attack = choice_of(VERB_ATTACK, who, whom);
    return warrior_of(cx, who)->items[item].does_no_damage
               ? 0
               : mean_of(cx, arena, wounds_of_a_hit, &attack, item);
}
