/* Which of a caster's spells the default orders try first. */
#include "wfrp/actions/actions.h"
#include "wfrp/load/load.h"

static void rank(Warrior *warrior, uint8_t *order, int *count, int spell)
{
    int place = (*count)++;
    for (; place > 0 && warrior->spells[order[place - 1]].promise < warrior->spells[spell].promise;
         place--)
        order[place] = order[place - 1];
    order[place] = (uint8_t)spell;
}

/* It makes him or his friends better at striking, or harder to strike. */
static bool is_a_boon(const Spell *spell)
{
    static const int SUBJECTS_THAT_TELL[] = {STAT_WS + WS, STAT_WS + S,    STAT_WS + ATTACKS,
                                             STAT_ARMOUR,  TO_HIT,         TO_DAMAGE,
                                             HAS_IMPACT,   IS_FRIGHTENING, IS_TERRIFYING};
    for (int i = 0; i < COUNT_OF(SUBJECTS_THAT_TELL); i++)
        if (definition_has(spell->definition, SUBJECTS_THAT_TELL[i]))
            return true;
    return spell->conjures != NULL;
}

static bool is_helpful(const Spell *spell)
{
    if (is_hostile(spell) || does_damage(spell) || spell->effect)
        return false;
    return spell->leaves_effect
               ? is_a_boon(spell)
               : is_any(spell->heals) || does(spell, TREATS) || does(spell, RALLIES);
}

/*
 * By what each may be expected to do to his first enemy, as the fight starts. Of those that help,
 * the harder is taken to be the better, if he can cast it half the time.
 */
static void rank_spells(const Context *cx, Arena *arena, int who, Warrior *warrior)
{
    const Side *side = side_of(cx, who);
    /* A roster that is checked by itself has no enemies. */
    Choice cast = choice_of(VERB_CAST, who, side->enemy_count ? side->enemies[0] : who);
    bool has_care = warrior->orders.style != PLAYS_RUSH && !warrior->orders.turn.given;
    if (rows_most(cx->setup, who, stat_of(MAG), printed(cx, who, MAG)) == 0)
        return;
    for (int index = 0; index < warrior->spell_count; index++) {
        Spell *spell = &warrior->spells[index];
        bool harms = takes_wounds(spell) || (has_care && is_any(spell->stuns) && !spell->effect);
        bool helps = has_care && is_helpful(spell);
        cast.option = (int16_t)(index + 1);
        int chance = harms || helps ? wfrp_casting_chance(cx, arena, &cast, 0) : 0;
        if (harms && chance > 0) {
            spell->promise = (int)(chance * wfrp_spell_wounds(cx, arena, &cast));
            rank(warrior, warrior->spell_order, &warrior->useful_spells, index);
        } else if (helps && chance >= (spell->leaves_effect ? 50 : 30)) {
            spell->promise = chance * spell->casting_number;
            rank(warrior, warrior->help_order, &warrior->helpful_spells, index);
        }
    }
}

/* A bare `cast` in his orders stands for each spell worth casting, the best first. */
static bool spell_out_casts(Arena *arena, Warrior *warrior)
{
    OrderList *turn = &warrior->orders.turn;
    int room = 1;
    for (int i = 0; i < turn->count; i++)
        room += is_bare_cast(&turn->items[i].choice) ? warrior->useful_spells : 1;
    Order *orders = ARENA_NEW(arena, Order, room);
    if (!orders)
        return false;
    int count = 0;
    for (const Order *order = turn->items; order != NULL && order < turn->items + turn->count;
         order++) {
        if (!is_bare_cast(&order->choice))
            orders[count++] = *order;
        for (int i = 0; is_bare_cast(&order->choice) && i < warrior->useful_spells; i++) {
            orders[count] = *order;
            orders[count++].choice.option = (int16_t)(warrior->spell_order[i] + 1);
        }
    }
    turn->items = orders;
    turn->count = count;
    return true;
}

bool wfrp_rank_spells(Setup *setup)
{
    Muster *muster = setup->own;
    Context cx = {0};
    for (int who = 0; who < setup->fighter_count; who++) {
        Warrior *warrior = &muster->warriors[who];
        if (warrior->spell_count == 0)
            continue;
        if (!cx.state)
            cx = context_for(setup, state_new(setup->arena, setup));
        if (!cx.state)
            return false;
        rank_spells(&cx, setup->arena, who, warrior);
        if (!spell_out_casts(setup->arena, warrior))
            return false;
    }
    return true;
}
