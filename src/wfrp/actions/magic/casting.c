/*
 * cast.roll: he rolls up to Mag d10 against the spell's casting number. Channelling first adds his
 * Mag. All ones fail, and matching dice bring a Curse.
 */
#include "engine/story.h"
#include "wfrp/actions/magic/magic.h"

int wfrp_casting_time(const Context *cx, const Choice *choice)
{
    int time = switch_of(cx, SWITCH_TIME_PER_SPELL) ? spell_in(cx, choice)->time : HALF_ACTION;
    return choice->flags & CHANNELLED ? time + HALF_ACTION : time;
}

/* It names no weapon, so that the rows of what he holds count, as a shield's do. */
static Occasion casting_of(const Choice *choice)
{
    return (Occasion){choice->actor, target_of(choice), NULL, CIRCUMSTANCE(BY_SPELL), true};
}

static int magic_of(const Context *cx, int who)
{
    return characteristic_on(cx, who, MAG, &WFRP_IN_PLAY, SILENTLY);
}

/* What is added to the dice, channelling and rows aside. */
static int casting_bonus(const Context *cx, const Choice *choice)
{
    int bonus = because(cx, choice->flags & WITH_INGREDIENT ? spell_in(cx, choice)->ingredient : 0,
                        "ingredient");
    Occasion on = casting_of(choice);
    on.weapon = spell_in(cx, choice)->definition;
    int penalty = rows_stat(cx, (Query){choice->actor, STAT_CASTING_PENALTY, &on},
                            warrior_of(cx, choice->actor)->casting_penalty, SILENTLY);
    return bonus + because(cx, -penalty, "armour");
}

static int channel(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    Occasion on = casting_of(choice);
    Testing test = {{who, TEST_CHANNEL, &on}, ROLL_CHANNELLING, EVENT_TEST, NOBODY, "channelling"};
    int needed = tested(cx, who, WP, &on);
    needed += because(cx, 10 * most(0, warrior_of(cx, who)->training[CHANNELLING] - 1), "mastery");
    return wfrp_take_test(cx, &test, needed) ? magic_of(cx, who) : 0;
}

/* The odds leave this test out, so it costs no Fortune, and no row a use. */
static void risk_insanity(Context *cx, int who)
{
    Query test = {who, test_of(WP), &NO_OCCASION};
    int needed = with_adds(cx, test, tested(cx, who, WP, test.on));
    bool passed = roll_at_most(cx, ROLL_INSANITY, who, D100, needed);
    tell(cx, EVENT_TEST, who, NOBODY, .failed = !passed, .item = "WP");
    if (!passed)
        wfrp_gain_insanity(cx, who, 1);
}

enum { MOST_DICE = MAX_MAG + 2 };

typedef struct Casting {
    int who;
    int dice;         /* that are added up */
    bool is_dark;     /* one more is rolled, and the lowest is dropped */
    bool is_untaught; /* one more is rolled, which counts only for the Curse */
    bool heeds_matches;
    int bonus, number, needed;
    bool is_all_ones;
    uint8_t shown[D10 + 1]; /* how many dice show each face */
} Casting;

static int dice_rolled(const Casting *casting)
{
    return casting->dice + casting->is_dark + casting->is_untaught;
}

static int sum_of(const Casting *casting, const int *faces)
{
    int sum = 0;
    int lowest = D10;
    for (int i = 0; i < casting->dice + casting->is_dark; i++) {
        sum += faces[i];
        lowest = least(lowest, faces[i]);
    }
    return casting->is_dark ? sum - lowest : sum;
}

enum { REACHES = 1, MATCHES = 2 };

/* Two dice as the digits of one, so that the solver has four branches and not a hundred. */
static int read_pair(int face, const void *about)
{
    const Casting *casting = about;
    const int faces[MOST_DICE] = {(face - 1) / D10 + 1, (face - 1) % D10 + 1};
    return (sum_of(casting, faces) >= casting->needed ? REACHES : 0) |
           (faces[0] == faces[1] ? MATCHES : 0);
}

static bool roll_each_die(Context *cx, Casting *casting)
{
    int faces[MOST_DICE] = {0};
    for (int i = 0; i < dice_rolled(casting); i++) {
        faces[i] = roll_face(cx, ROLL_CAST, casting->who, D10);
        casting->shown[faces[i]]++;
    }
    int sum = sum_of(casting, faces);
    casting->is_all_ones = sum == casting->dice;
    if (casting->is_dark)
        remark(cx, "Dark Magic drops the lowest");
    if (casting->is_untaught)
        remark(cx, "the last die counts only for the Curse");
    if (casting->is_all_ones)
        remark(cx, "all ones always fail");
    tell(cx, EVENT_CASTING, casting->who, NOBODY, .failed = sum < casting->needed,
         .value = sum + casting->bonus, .left = casting->number);
    return sum >= casting->needed;
}

static bool roll_casting_dice(Context *cx, Casting *casting)
{
    memset(casting->shown, 0, sizeof casting->shown);
    if (is_told(cx) || cx->players)
        return roll_each_die(cx, casting);
    if (!casting->is_dark && (!casting->heeds_matches || dice_rolled(casting) == 1))
        return roll_for(cx, (Roll){ROLL_CAST, casting->who, D10, casting->dice, .test = AT_LEAST,
                                   .needed = casting->needed});
    if (dice_rolled(casting) > 2)
        return roll_each_die(cx, casting);
    int outcome =
        roll_for(cx, (Roll){ROLL_CAST, casting->who, D100, .read = read_pair, .about = casting});
    casting->shown[1] = outcome & MATCHES ? 2 : 0;
    return (outcome & REACHES) != 0;
}

/* After a re-roll, only the second dice are left in `casting`. */
static bool make_casting_roll(Context *cx, const Choice *choice, int channelled, Casting *casting)
{
    int who = casting->who = choice->actor;
    Occasion on = casting_of(choice);
    Query query = {who, TO_CAST, &on};
    const Borne *settled = wfrp_settled(cx, query);
    if (settled) {
        tell(cx, EVENT_CASTING_SETTLED, who, NOBODY, .failed = !settles_well(settled));
        return settles_well(settled);
    }
    int dice = magic_of(cx, who);
    int bonus = because(cx, channelled, "channelling");
    bonus += casting_bonus(cx, choice);
    casting->dice = least(MAX_MAG, most(1, choice->amount ? choice->amount : dice));
    casting->is_dark = draws_on_dhar(cx, choice);
    casting->is_untaught = has_trait(cx, who, IS_UNTAUGHT);
    casting->bonus = with_adds(cx, query, bonus);
    casting->number = spell_in(cx, choice)->casting_number;
    casting->needed = most(casting->number - casting->bonus, casting->dice + 1);
    bool works = roll_casting_dice(cx, casting);
    if (wfrp_row_rerolls(cx, query, works, casting->needed > casting->dice * D10))
        works = roll_casting_dice(cx, casting);
    return works;
}

bool wfrp_reaches_casting_number(Context *cx, const Choice *choice, int channelled)
{
    return make_casting_roll(cx, choice, channelled, &(Casting){0});
}

int wfrp_most_casting_dice(const Setup *setup, int who)
{
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    int dice = rows_most(setup, who, stat_of(MAG), warrior->profile[MAG]);
    bool may_be_dark = setup->rows_bear[who][HAS_DARK_MAGIC] != 0;
    for (int spell = 0; spell < warrior->spell_count; spell++)
        may_be_dark = may_be_dark || warrior->spells[spell].tradition == DARK_ARTS;
    if (!dice || !warrior->spell_count)
        return 0;
    return dice + may_be_dark + (setup->rows_bear[who][IS_UNTAUGHT] != 0);
}

/* cast.curse: one for each set of matching dice. A priest risks his god's wrath instead. */
static bool survives_matches(Context *cx, const Casting *casting, const Spell *spell)
{
    bool is_lost = false;
    for (int face = 1; face <= D10 && in_play(fighter(cx, casting->who)); face++) {
        if (casting->shown[face] < 2)
            continue;
        Grade grade = (Grade)least(casting->shown[face] - 2, CATASTROPHIC_CURSE);
        is_lost |= wfrp_suffer_curse(cx, casting->who, spell->tradition == DIVINE ? WRATH : grade);
    }
    return !is_lost && in_play(fighter(cx, casting->who));
}

static bool succeeds(Context *cx, const Choice *choice)
{
    int channelled = choice->flags & CHANNELLED ? channel(cx, choice) : 0;
    Casting casting = {.heeds_matches = switch_of(cx, SWITCH_CURSE_IS_PLAYED)};
    bool works = make_casting_roll(cx, choice, channelled, &casting);
    if (casting.is_all_ones && (is_told(cx) || cx->players))
        risk_insanity(cx, choice->actor);
    return survives_matches(cx, &casting, spell_in(cx, choice)) && works;
}

void wfrp_cast(Context *cx, const Choice *choice, int halves)
{
    int who = choice->actor;
    FighterState *him = fighter(cx, who);
    const Spell *spell = spell_in(cx, choice);
    int still_needed = wfrp_casting_time(cx, choice) - him->casting_done - halves;
    him->has_cast = true;
    if (still_needed > 0) {
        him->casting = (uint8_t)choice->option;
        him->casting_done = (uint8_t)(him->casting_done + halves);
        tell(cx, EVENT_PREPARES, who, NOBODY, .item = spell->name, .value = still_needed);
        return;
    }
    him->casting = him->casting_done = 0;
    tell(cx, EVENT_CASTS, who, target_of(choice), .item = spell->name,
         .detail = choice->target && target_of(choice) != who
                       ? arena_format(cx->story->arena, " %s %s",
                                      spell->affects == AFFECTS_FRIEND ? "on" : "at",
                                      name_of(cx, target_of(choice)))
                       : NULL);
    if (succeeds(cx, choice))
        wfrp_take_effect(cx, choice);
}
