/*
 * Knowing a fight that can never end, so that nobody has to wait for it. No rule is restated here.
 * The real steps are played on a copy of the fight with every fall of the dice, and it is a
 * stalemate if they only go round among a few states in which nobody is any the worse.
 */
#include <stdlib.h>

#include "engine/branches.h"
#include "wfrp/ground/ground.h"
#include "wfrp/state/events.h"
#include "wfrp/turn/turn.h"

enum { LUCKY_ROUNDS = 2, STATES_A_FIGHTER = 24, SPARE_STATES = 64, STEP_WORK = 500 };

/* Which of his defences a fighter has in hand. */
enum { HAS_PARRY = 1, HAS_DODGE = 2, GUARDS = 4 };

typedef struct Search {
    const Context *start;
    Context trial;
    Arena *arena;
    bool ignores_guards; /* so states that differ only in spent defences count as one */
    bool must_hold_still;
    const void **seen;
    int count, limit;
    Dice lucky;
} Search;

/*
 * Fury can get through any armour, so this spares most fights the search. It only ever says no, and
 * leaves to the search any fight whose rows could stop every blow.
 */
static bool is_plainly_dangerous(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    const OrderList *turn = &warrior->orders.turn;
    /* A blast rolls for a whole crowd in one step, which has too many branches to go through. */
    for (int i = 0; i < warrior->spell_count && has_ground(cx); i++)
        if (warrior->spells[i].area && takes_wounds(&warrior->spells[i]) &&
            in_play(fighter(cx, who)))
            return true;
    bool attacks = !turn->given;
    for (int i = 0; i < turn->count && !attacks; i++)
        attacks = is_attack(turn->items[i].choice.verb);
    return attacks && warrior->fury && in_play(fighter(cx, who)) && wfrp_is_engaged(cx, who) &&
           !muster_of(cx)->rows_may_stop_all;
}

/* Plays one step of the copy, and gives whether everybody then stands as he did at the start. */
static bool step_is_harmless(Search *search, StepEnd *end)
{
    const Context *start = search->start;
    const GamePlay *play = &start->setup->game->play;
    count_work(start->setup->meter, STEP_WORK + (int)start->setup->state_size / 4);
    *end = wfrp_step(&search->trial);
    for (int who = 0; who < start->setup->fighter_count; who++) {
        const FighterState *was = fighter(start, who);
        const FighterState *is = fighter(&search->trial, who);
        if (is->wounds != was->wounds || is->status != was->status ||
            play->tallies(&search->trial, who) != play->tallies(start, who))
            return false;
    }
    return *end != STEP_ENDS_FIGHT;
}

static Face lucky_face(Dice *dice, Context *cx, const Roll *roll)
{
    (void)dice;
    (void)cx;
    bool wants_high = roll->kind == ROLL_DAMAGE || roll->kind == ROLL_CAST ||
                      roll->kind == ROLL_PARRY || roll->kind == ROLL_DODGE;
    return (Face){wants_high ? roll->sides : 1};
}

/* The quick way to find harm: one line of play, with dice that favour whoever attacks. */
static bool luck_does_harm(Search *search)
{
    search->lucky = (Dice){.face = lucky_face};
    search->trial.dice = &search->lucky;
    StepEnd end = STEP_GOES_ON;
    for (int rounds = 0; rounds < LUCKY_ROUNDS; rounds += end == STEP_ENDS_ROUND)
        if (!step_is_harmless(search, &end))
            return true;
    return false;
}

/*
 * In a crowd, spent defences would make the states too many. So they are left out of a state, and
 * each step is tried with every guard instead. The actor's stance stays, as his orders look at it.
 */
static void set_guards(Search *search, unsigned guard)
{
    const Context *cx = &search->trial;
    for (int who = 0; search->ignores_guards && who < cx->setup->fighter_count; who++) {
        FighterState *him = fighter(cx, who);
        him->parried = !(guard & HAS_PARRY);
        him->dodged = !(guard & HAS_DODGE);
        him->defended_against = 0;
        if (fight_of(cx)->actor != who + 1)
            him->parrying_stance = !him->parried;
    }
}

/* Notes the copy's state if it is new. False where there are too many to go through. */
static bool remember(Search *search)
{
    const Setup *setup = search->start->setup;
    set_guards(search, 0);
    for (int i = search->count - 1; i >= 0; i--)
        if (memcmp(search->seen[i], search->trial.state, setup->state_size) == 0)
            return true;
    if (search->count == search->limit)
        return false;
    search->seen[search->count] = state_copy(search->arena, setup, search->trial.state);
    return search->seen[search->count++] != NULL;
}

/*
 * Nobody has moved, and nothing has changed that is kept outside the fighters' own records, but for
 * the patience of those who wait.
 */
static bool has_held_still(const Search *search)
{
    const Context *start = search->start;
    size_t offset = start->setup->regions[REGION_HEADCOUNTS].offset;
    Scene now = {0};
    if (has_ground(start)) {
        Scene *scene = scene_of(&search->trial);
        now = *scene;
        scene->lull = scene_of(start)->lull;
        scene->has_waited = scene_of(start)->has_waited;
    }
    bool is_same =
        memcmp((const char *)start->state + offset, (const char *)search->trial.state + offset,
               start->setup->state_size - offset) == 0;
    if (has_ground(start))
        *scene_of(&search->trial) = now;
    return is_same;
}

static bool next_step_is_harmless(Search *search, const void *state)
{
    Branches branches;
    bool has_rolled = false;
    unsigned guard = 0;
    search->trial.dice = &branches.dice;
    do {
        branches_begin(&branches);
        do {
            StepEnd end = STEP_GOES_ON;
            memcpy(search->trial.state, state, search->start->setup->state_size);
            set_guards(search, guard);
            if (!step_is_harmless(search, &end) || branches.too_deep ||
                (search->must_hold_still && !has_held_still(search)) || !remember(search))
                return false;
            has_rolled = has_rolled || branches.fork_count > 0;
        } while (branches_next(&branches));
    } while (search->ignores_guards && has_rolled && ++guard < GUARDS);
    return true;
}

/* Whether nothing that can follow from the copy's state does any harm. */
static bool all_is_harmless(Search *search)
{
    search->count = 0;
    bool is_harmless = remember(search);
    for (int i = 0; is_harmless && i < search->count; i++)
        is_harmless = next_step_is_harmless(search, search->seen[i]);
    return is_harmless;
}

/* An order with an `if` may look at anybody's state, and so tie the fighters together. */
static bool has_provisos(const Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++) {
        const OrderList *turn = &warrior_of(cx, who)->orders.turn;
        for (int i = 0; i < turn->count && in_play(fighter(cx, who)); i++)
            if (turn->items[i].proviso.comparison != ALWAYS)
                return true;
    }
    return false;
}

/*
 * Before initiative is rolled there are too many orders of play to try. While the fighters hold
 * still, all that can matter is which of any two acts first, and one order and its reverse try
 * that.
 */
static bool any_order_is_harmless(Search *search)
{
    const Context *start = search->start;
    int count = start->setup->fighter_count;
    search->must_hold_still = true;
    for (int reversed = 0; reversed <= 1; reversed++) {
        memcpy(search->trial.state, start->state, start->setup->state_size);
        for (int who = 0; who < count; who++) {
            /* Whoever attacks him first takes that away from the rest. */
            if (fighter(start, who)->unaware)
                return false;
            fighter(&search->trial, who)->initiative = (uint8_t)(reversed ? who + 1 : count - who);
        }
        if (!all_is_harmless(search))
            return false;
    }
    return true;
}

static bool search_finds_no_harm(const Context *cx, void *copy, Arena *arena)
{
    const Setup *setup = cx->setup;
    Search search = {cx, context_for(setup, memcpy(copy, cx->state, setup->state_size)), arena};
    if (luck_does_harm(&search))
        return false;
    search.ignores_guards = !has_provisos(cx);
    search.limit = SPARE_STATES + STATES_A_FIGHTER * setup->fighter_count;
    search.seen = ARENA_NEW(arena, const void *, search.limit);
    if (!search.seen)
        return false;
    if (!fight_of(cx)->first && search.ignores_guards)
        return !setup->rows_are_fickle && any_order_is_harmless(&search);
    memcpy(search.trial.state, cx->state, setup->state_size);
    return all_is_harmless(&search);
}

bool wfrp_is_stalemate(const Context *cx)
{
    if (is_over(cx))
        return false;
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (is_plainly_dangerous(cx, who))
            return false;
    /* Not from the arena, which most calls never need and which clears a whole block to begin. */
    void *copy = malloc(cx->setup->state_size);
    Arena arena = {0};
    bool is_stalemate = copy && search_finds_no_harm(cx, copy, &arena);
    arena_free(&arena);
    free(copy);
    return is_stalemate;
}
