/* What is in his hands: which item strikes, readying, dropping and reloading. */
#include "wfrp/rolls/rolls.h"

static bool arm_works(const FighterState *him, Hand hand)
{
    return !him->passing.numb_arm[hand] && !him->untreated.useless_arm[hand] &&
           him->stump[hand] != NO_FOREARM;
}

static bool hand_works(const FighterState *him, Hand hand)
{
    return arm_works(him, hand) && !him->untreated.useless_hand[hand] && !him->stump[hand];
}

/* A shield is strapped on, so it needs only the arm. */
bool wfrp_can_hold(const Context *cx, int who, int item, Hand hand)
{
    const FighterState *him = fighter(cx, who);
    const Weapon *weapon = &warrior_of(cx, who)->items[item];
    if (weapon->takes_two_hands)
        return hand == MAIN_HAND && hand_works(him, MAIN_HAND) && hand_works(him, OFF_HAND);
    return weapon->is_shield ? arm_works(him, hand) : hand_works(him, hand);
}

OUT_OF_LINE int wfrp_usable_despite_injury(const Context *cx, int who, Hand hand)
{
    int item = fighter(cx, who)->hand[hand];
    return wfrp_can_hold(cx, who, item, hand) ? item : 0;
}

/* The main hand's weapon; failing that his claws, his off hand's weapon, or his fists. */
int wfrp_melee_item(const Context *cx, int who)
{
    const Weapon *items = warrior_of(cx, who)->items;
    int item = usable(cx, who, MAIN_HAND);
    if (item && !is_missile(&items[item]))
        return item;
    item = usable(cx, who, OFF_HAND);
    return items[0].is_natural || is_missile(&items[item]) ? 0 : item;
}

OUT_OF_LINE int wfrp_work_out_item(const Context *cx, const Choice *choice)
{
    int who = choice->actor;
    int held = usable(cx, who, MAIN_HAND);
    if (choice->flags & TO_GRAPPLE)
        return 0;
    if (choice->option) {
        int item = choice->option - 1;
        return item == 0 || item == held || item == usable(cx, who, OFF_HAND) ? item : NO_ITEM;
    }
    bool may_shoot = choice->verb == VERB_ATTACK || choice->verb == VERB_SWIFT_ATTACK;
    if (may_shoot && held)
        return held;
    int other = usable(cx, who, OFF_HAND);
    return may_shoot && is_missile(&warrior_of(cx, who)->items[other]) ? other
                                                                       : wfrp_melee_item(cx, who);
}

Hand wfrp_hand_for(const Context *cx, const Choice *choice)
{
    const Weapon *weapon = &warrior_of(cx, choice->actor)->items[choice->option - 1];
    if (choice->flags & IN_OFF_HAND || weapon->is_for_off_hand)
        return OFF_HAND;
    return weapon->takes_two_hands || hand_works(fighter(cx, choice->actor), MAIN_HAND) ? MAIN_HAND
                                                                                        : OFF_HAND;
}

/* ready: he draws one item, or picks it up, and stows what is in its way. */
void wfrp_ready(Context *cx, const Choice *choice)
{
    const Warrior *warrior = warrior_of(cx, choice->actor);
    FighterState *him = fighter(cx, choice->actor);
    int item = choice->option - 1;
    if (item >= warrior->item_count) {
        tell(cx, EVENT_READIES, choice->actor, NOBODY,
             .item = warrior->trappings[item - warrior->item_count]);
        return;
    }
    Hand hand = wfrp_hand_for(cx, choice);
    uint8_t *other = &him->hand[hand == MAIN_HAND ? OFF_HAND : MAIN_HAND];
    if (*other == item || warrior->items[item].takes_two_hands ||
        warrior->items[*other].takes_two_hands)
        *other = 0;
    him->hand[hand] = (uint8_t)item;
    tell(cx, EVENT_READIES, choice->actor, NOBODY, .item = warrior->items[item].phrase);
}

void wfrp_drop(Context *cx, int who, Hand hand)
{
    FighterState *him = fighter(cx, who);
    const Weapon *items = warrior_of(cx, who)->items;
    if (items[him->hand[MAIN_HAND]].takes_two_hands)
        hand = MAIN_HAND;
    const Weapon *held = &items[him->hand[hand]];
    if (!him->hand[hand] || held->is_shield)
        return;
    him->hand[hand] = 0;
    tell(cx, EVENT_DROPS, who, NOBODY, .item = held->phrase);
}

int wfrp_item_to_reload(const Context *cx, int who)
{
    for (Hand hand = MAIN_HAND; hand < HANDS; hand++) {
        int item = usable(cx, who, hand);
        const Weapon *weapon = &warrior_of(cx, who)->items[item];
        int needed = fighter(cx, who)->reload[weapon->slot];
        if (is_missile(weapon) && needed > 0 && needed != RUINED && has_ammunition(cx, who, weapon))
            return item;
    }
    return NO_ITEM;
}

void wfrp_reload(Context *cx, int who, int halves)
{
    const Weapon *weapon = &warrior_of(cx, who)->items[most(0, wfrp_item_to_reload(cx, who))];
    uint8_t *needed = &fighter(cx, who)->reload[weapon->slot];
    *needed = (uint8_t)(*needed - halves);
    tell(cx, EVENT_RELOADS, who, NOBODY, .item = weapon->phrase, .value = *needed,
         .failed = *needed > 0);
}
