/* What a player might want to do: a short list, which may hold barred choices to explain. */
#include "wfrp/actions/actions.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/orders/orders.h"

enum { MOST_TARGETS = 12, MOST_DESTINATIONS = 3 };

typedef struct Listing {
    const Context *cx;
    int who;
    Choices *choices;
    int enemies[MAX_FIGHTERS]; /* the nearest first */
    int enemy_count;
} Listing;

static void list_enemies(Listing *listing)
{
    const Context *cx = listing->cx;
    EACH_ENEMY (enemy, side_of(cx, listing->who)) {
        if (!in_play(fighter(cx, enemy)))
            continue;
        int place = listing->enemy_count++;
        int distance = yards_apart(cx, listing->who, enemy);
        for (; place > 0 && yards_apart(cx, listing->who, listing->enemies[place - 1]) > distance;
             place--)
            listing->enemies[place] = listing->enemies[place - 1];
        listing->enemies[place] = enemy;
    }
}

static void offer(const Listing *listing, Verb verb, int option)
{
    choices_add(listing->choices,
                (Choice){(int16_t)verb, (int16_t)listing->who, .option = (int16_t)option});
}

static void offer_if_legal(const Listing *listing, Choice choice)
{
    if (wfrp_bar(listing->cx, &choice) == LEGAL)
        choices_add(listing->choices, choice);
}

/* Against each enemy that it is legal against; with none, against the nearest, to show why not. */
static void offer_against(const Listing *listing, Choice choice, int limit)
{
    int added = 0;
    choice.actor = (int16_t)listing->who;
    bool is_open = wfrp_verb_bar(listing->cx, listing->who, choice.verb) == LEGAL;
    for (int i = 0; is_open && i < listing->enemy_count && added < limit; i++) {
        choice.target = (int16_t)(listing->enemies[i] + 1);
        if (wfrp_particulars_bar(listing->cx, &choice) != LEGAL)
            continue;
        choices_add(listing->choices, choice);
        added++;
    }
    choice.target = (int16_t)(listing->enemies[0] + 1);
    if (added == 0 && !choice.flags && listing->enemy_count > 0)
        choices_add(listing->choices, choice);
}

static void offer_attacks(const Listing *listing)
{
    const Context *cx = listing->cx;
    const Warrior *warrior = warrior_of(cx, listing->who);
    const FighterState *him = fighter(cx, listing->who);
    bool only_shoots =
        is_missile(&warrior->items[him->hand[MAIN_HAND]]) && !wfrp_melee_item(cx, listing->who);
    for (int verb = VERB_ATTACK; verb <= (only_shoots ? VERB_SWIFT_ATTACK : VERB_CHARGE); verb++)
        if ((verb != VERB_SWIFT_ATTACK || may_have_attacks(cx, listing->who)) &&
            (verb != VERB_CHARGE || has_ground(cx) || him->charging))
            offer_against(listing, (Choice){(int16_t)verb}, MOST_TARGETS);
    offer_against(listing, (Choice){VERB_ATTACK, .flags = TO_STUN}, MOST_DESTINATIONS);
    offer_against(listing, (Choice){VERB_ATTACK, .flags = TO_DISARM}, MOST_DESTINATIONS);
    if (!him->hand[MAIN_HAND] && warrior->items[0].is_unarmed)
        offer_against(listing, (Choice){VERB_ATTACK, .flags = TO_GRAPPLE}, MOST_DESTINATIONS);
    offer_against(listing, (Choice){VERB_SWIFT_ATTACK, .flags = KEEPING_A_PARRY},
                  MOST_DESTINATIONS);
    if (warrior->items[him->hand[MAIN_HAND]].serves_as_spear)
        offer_against(listing, (Choice){VERB_ATTACK, .flags = AS_SPEAR}, MOST_DESTINATIONS);
    if (is_missile(&warrior->items[him->hand[MAIN_HAND]]) && wfrp_is_engaged(cx, listing->who))
        offer_against(
            listing,
            (Choice){VERB_ATTACK, .option = (int16_t)(wfrp_melee_item(cx, listing->who) + 1)},
            MOST_DESTINATIONS);
    if (is_missile(&warrior->items[him->hand[OFF_HAND]]))
        offer_against(listing, (Choice){VERB_ATTACK, .option = (int16_t)(him->hand[OFF_HAND] + 1)},
                      MOST_DESTINATIONS);
}

static void offer_on_friends(const Listing *listing, int spell)
{
    const Context *cx = listing->cx;
    int added = 0;
    for (int other = 0; other < cx->setup->fighter_count && added < MOST_TARGETS; other++) {
        Choice cast = choice_of(VERB_CAST, listing->who, other);
        cast.option = (int16_t)(spell + 1);
        if (other == listing->who || !in_play(fighter(cx, other)) || wfrp_bar(cx, &cast) != LEGAL)
            continue;
        choices_add(listing->choices, cast);
        added++;
    }
}

static void offer_spells(const Listing *listing)
{
    const Warrior *warrior = warrior_of(listing->cx, listing->who);
    for (int spell = 0; spell < warrior->spell_count; spell++) {
        Choice cast = {VERB_CAST, .option = (int16_t)(spell + 1)};
        cast.actor = (int16_t)listing->who;
        if (!wfrp_needs_enemy(listing->cx, &cast)) {
            offer(listing, VERB_CAST, spell + 1);
            if (warrior->spells[spell].affects == AFFECTS_FRIEND &&
                !is_centred(&warrior->spells[spell]))
                offer_on_friends(listing, spell);
            continue;
        }
        offer_against(listing, cast, MOST_DESTINATIONS);
        cast.flags = CHANNELLED;
        offer_against(listing, cast, MOST_DESTINATIONS);
    }
}

/* Straight back, or over any edge. */
static void offer_maneuvers(const Listing *listing, int enemy)
{
    if (!has_map(listing->cx)) {
        Choice back = choice_of(VERB_MANEUVER, listing->who, enemy);
        offer_if_legal(listing, back);
        back.flags = FOLLOWING;
        offer_if_legal(listing, back);
        return;
    }
    const Map *map = map_of(listing->cx);
    int from = square_of(listing->cx, enemy);
    for (int way = 0; way < DIRECTIONS; way++) {
        int to = from + map->step[way];
        Choice choice = choice_of(VERB_MANEUVER, listing->who, enemy);
        choice.x = column_of(map, to);
        choice.y = row_of(map, to);
        if (from - map->step[way] == square_of(listing->cx, listing->who) ||
            map->squares[to].ground == GAP ||
            map->squares[to].height + 1 < map->squares[from].height)
            offer_if_legal(listing, choice);
    }
}

static void offer_moves(const Listing *listing)
{
    const Context *cx = listing->cx;
    int who = listing->who;
    bool is_engaged = wfrp_is_engaged(cx, who);
    for (int i = 0; i < least(listing->enemy_count, MOST_DESTINATIONS); i++) {
        int enemy = listing->enemies[i];
        if (wfrp_adjacent(cx, who, enemy))
            offer_maneuvers(listing, enemy);
        else
            offer_if_legal(listing, choice_of(VERB_MOVE, who, enemy));
        if (i == 0 && !is_engaged)
            offer_if_legal(listing, choice_of(VERB_RUN, who, enemy));
    }
    for (int verb = VERB_MOVE; verb <= (is_engaged ? VERB_DISENGAGE : VERB_RUN); verb++)
        choices_add(listing->choices, (Choice){(int16_t)verb, (int16_t)who, .flags = AWAY});
    offer_if_legal(listing, (Choice){VERB_MOVE, (int16_t)who, .flags = UPWARDS});
    offer_if_legal(listing, (Choice){VERB_MOVE, (int16_t)who, .flags = DOWNWARDS});
    Context quiet = quietly(cx);
    Choice sensible;
    if (is_engaged || !has_map(cx) || map_of(cx)->is_level)
        return;
    wfrp_sensible_action(&quiet, who, &sensible);
    if (sensible.verb == VERB_JUMP)
        choices_add(listing->choices, sensible);
}

static void offer_help(const Listing *listing)
{
    const Context *cx = listing->cx;
    const Warrior *warrior = warrior_of(cx, listing->who);
    for (int friend = 0; friend < cx->setup->fighter_count; friend ++) {
        if (are_enemies(cx->setup, listing->who, friend))
            continue;
        Choice heal = choice_of(VERB_USE, listing->who, friend);
        heal.option = HEAL + 1;
        if (warrior->training[HEAL] && wfrp_needs_healer(cx, friend)) {
            offer_if_legal(listing, heal);
            if (has_ground(cx))
                offer_if_legal(listing, choice_of(VERB_MOVE, listing->who, friend));
        }
        if (!fighter(cx, listing->who)->mount &&
            characteristic_of(cx, friend, MOVEMENT) >
                characteristic_of(cx, listing->who, MOVEMENT) + 1 &&
            warrior_of(cx, friend)->item_count == 1)
            offer_if_legal(listing, choice_of(VERB_MOUNT, listing->who, friend));
    }
}

static void offer_actions(const Listing *listing)
{
    static const Verb rare[] = {VERB_RELOAD, VERB_STAND,   VERB_DISMOUNT,   VERB_FRENZY,
                                VERB_DRINK,  VERB_SQUEEZE, VERB_BREAK_FREE, VERB_RELEASE};
    const Warrior *warrior = warrior_of(listing->cx, listing->who);
    const FighterState *him = fighter(listing->cx, listing->who);
    offer(listing, VERB_AIM, 0);
    offer_attacks(listing);
    offer_spells(listing);
    offer_against(listing, (Choice){VERB_FEINT}, MOST_TARGETS);
    offer(listing, VERB_PARRYING_STANCE, 0);
    offer(listing, VERB_DEFENSIVE_STANCE, 0);
    if (has_ground(listing->cx))
        offer_moves(listing);
    for (int item = 1; item < warrior->item_count; item++)
        if (item != usable(listing->cx, listing->who, MAIN_HAND) &&
            (item != him->hand[OFF_HAND] || !him->hand[MAIN_HAND]))
            offer_if_legal(listing, (Choice){VERB_READY, (int16_t)listing->who,
                                             .option = (int16_t)(item + 1)});
    for (int i = 0; i < COUNT_OF(rare); i++)
        offer_if_legal(listing, choice_of(rare[i], listing->who, NOBODY));
    offer_help(listing);
    if (!him->delay)
        offer(listing, VERB_DELAY, 0);
    if (him->fortune && !him->delay)
        offer(listing, VERB_FORTUNE, FOR_HALF_ACTION);
}

void wfrp_candidates(const Context *cx, const Question *question, Choices *choices)
{
    Listing listing = {cx, question->who, choices};
    list_enemies(&listing);
    switch (question->kind) {
    case ASK_DEFENCE:
        offer(&listing, VERB_PARRY, 0);
        offer(&listing, VERB_DODGE, 0);
        for (int use = FOR_PARRY; use <= FOR_DODGE && fighter(cx, question->who)->fortune; use++)
            offer(&listing, VERB_FORTUNE, use);
        break;
    case ASK_FORTUNE:
        offer(&listing, VERB_FORTUNE, FOR_REROLL);
        break;
    case ASK_TARGET:
        for (int i = 0; i < listing.enemy_count; i++)
            choices_add(choices, choice_of(VERB_ATTACK, question->who, listing.enemies[i]));
        return;
    default:
        offer_actions(&listing);
    }
    offer(&listing, question->kind == ASK_ACTION ? VERB_END : VERB_NO, 0);
    if (question->kind == ASK_DELAYED)
        offer(&listing, VERB_END, 0);
}
