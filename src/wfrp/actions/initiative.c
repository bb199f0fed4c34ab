/*
 * initiative.once: Ag + 1d10, rolled once for the fight. Ties go to the higher Ag, and then to a
 * roll-off. A side that charges acts first. The order of play is a list through the fighters'
 * `next`.
 */
#include "wfrp/actions/actions.h"

/* The higher acts first. */
static int precedence(const Context *cx, int who)
{
    const Warrior *warrior = warrior_of(cx, who);
    return cx->setup->sides[warrior->side].charges << 16 | fighter(cx, who)->initiative << 8 |
           warrior->agility_in_ties;
}

/* Gives how many have a place. It stops at a fighter who comes twice, as in a damaged file. */
int wfrp_list_order(const Context *cx, int *order, bool *placed)
{
    int count = 0;
    memset(placed, 0, sizeof *placed * (size_t)cx->setup->fighter_count);
    for (int link = fight_of(cx)->first; link && !placed[link - 1];
         link = fighter(cx, link - 1)->next) {
        placed[link - 1] = true;
        order[count++] = link - 1;
    }
    return count;
}

/* Puts him among those with a place: by a roll-off among his equals, or else after them. */
static void slot_in(Context *cx, int who, bool rolls_off)
{
    int own = precedence(cx, who);
    uint8_t *link = &fight_of(cx)->first;
    while (*link && precedence(cx, *link - 1) > own)
        link = &fighter(cx, *link - 1)->next;
    int tied = 1;
    for (int other = *link; other && precedence(cx, other - 1) == own;
         other = fighter(cx, other - 1)->next)
        tied++;
    int place = tied;
    if (tied > 1 && rolls_off) {
        place = roll_face(cx, ROLL_ROLL_OFF, who, tied);
        tell(cx, EVENT_ROLL_OFF, who, NOBODY, .value = place, .left = tied);
    }
    for (; place > 1; place--)
        link = &fighter(cx, *link - 1)->next;
    fighter(cx, who)->next = *link;
    *link = (uint8_t)(who + 1);
}

static void roll_for_one(Context *cx, int who)
{
    int agility = tested(cx, who, AG, &WFRP_IN_PLAY);
    agility = with_adds(cx, (Query){who, TO_GO_FIRST, &WFRP_IN_PLAY}, agility);
    int total = most(1, agility + roll_face(cx, ROLL_INITIATIVE, who, D10));
    total = least(total, UINT8_MAX);
    fighter(cx, who)->initiative = (uint8_t)total;
    tell(cx, EVENT_INITIATIVE, who, NOBODY, .value = total);
}

static void sense_danger(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    Testing test = {{who, test_of(WP), &WFRP_IN_PLAY}, ROLL_SENSE, EVENT_SENSES, NOBODY};
    if (him->surprised && has_trait(cx, who, HAS_SIXTH_SENSE))
        him->surprised = !wfrp_take_test(cx, &test, tested(cx, who, WP, &WFRP_IN_PLAY));
}

static bool needs_a_place(const Context *cx, const bool *placed, int who)
{
    const FighterState *him = fighter(cx, who);
    return !placed[who] && (him->status == STANDING || him->untreated.bleeding);
}

void wfrp_roll_initiative(Context *cx)
{
    int order[MAX_FIGHTERS];
    bool placed[MAX_FIGHTERS];
    int count = cx->setup->fighter_count;
    bool is_first_roll = wfrp_list_order(cx, order, placed) == 0;
    bool has_rolled = false;
    for (int who = 0; who < count; who++) {
        if (!needs_a_place(cx, placed, who) || fighter(cx, who)->initiative)
            continue;
        /* One die a step, so that the solver never meets everybody's at once. */
        if (has_rolled && cx->dice)
            return;
        roll_for_one(cx, who);
        has_rolled = true;
    }
    for (int who = 0; who < count; who++) {
        if (!needs_a_place(cx, placed, who))
            continue;
        slot_in(cx, who, true);
        sense_danger(cx, who);
    }
    fight_of(cx)->unplaced = false;
    for (int who = 0; is_first_roll && !is_told(cx) && who < count; who++)
        fighter(cx, who)->initiative = 0;
}

bool wfrp_is_misordered(const Context *cx)
{
    bool misordered = false;
    for (int link = fight_of(cx)->first; link; link = fighter(cx, link - 1)->next) {
        int next = fighter(cx, link - 1)->next;
        if (!fighter(cx, link - 1)->initiative)
            return false;
        misordered = misordered || (next && precedence(cx, next - 1) > precedence(cx, link - 1));
    }
    return misordered;
}

void wfrp_sort_order(Context *cx)
{
    int order[MAX_FIGHTERS];
    bool placed[MAX_FIGHTERS];
    int count = wfrp_list_order(cx, order, placed);
    fight_of(cx)->first = 0;
    fight_of(cx)->misordered = false;
    for (int i = 0; i < count; i++)
        slot_in(cx, order[i], false);
}
