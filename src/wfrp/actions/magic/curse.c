/* cast.curse: what matching dice bring on a caster. A d100 is read on the table for their grade. */
#include "engine/story.h"
#include "wfrp/actions/magic/magic.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"

typedef enum Harm {
    NO_HARM,
    NEXT_TABLE,
    LOSES_WOUNDS,
    ALL_LOSE_A_WOUND,
    IS_STUNNED,
    IS_SENSELESS,
    TAKES_A_CRITICAL,
    IS_LOST,
    GAINS_INSANITY,
    LOSES_A_HALF_ACTION,
    SPOILS_THE_SPELL
} Harm;

enum { A_D10 = -1, YARDS_OF_WILD_MAGIC = 40, MOST_RESULTS = 11 };

typedef struct Manifestation {
    int up_to;
    const char *words;
    Harm harm;
    int amount; /* of the harm, and the rounds of the effect. With 0 that has its own time */
    const char *effect; /* in data/wfrp2e/effects.yaml */
} Manifestation;

static const Manifestation TABLES[GRADES][MOST_RESULTS] = {
    [MINOR_CURSE] = {{10, "milk and wine turn sour"},
                     {20, "a nosebleed"},
                     {30, "a cold wind"},
                     {40, "hair stands on end"},
                     {50, "an eerie glow"},
                     {60, "animals nearby take fright, as the GM sees fit"},
                     {70, "ghostly voices"},
                     {80, "an Aethyric shock", LOSES_WOUNDS, 1},
                     {90, "a mental block", .effect = "mental block"},
                     {95, "the GM picks a minor one"},
                     {100, "it grows worse", NEXT_TABLE}},
    [MAJOR_CURSE] = {{10, "red eyes until dawn"},
                     {20, "no voice", NO_HARM, A_D10, "lost voice"},
                     {30, "an overload", IS_STUNNED, 1},
                     {40, "an imp attacks next round, for the GM to add"},
                     {50, "a glimpse of Chaos", GAINS_INSANITY, 1},
                     {60, "an Aethyric attack", LOSES_WOUNDS, A_D10},
                     {70, "weakness", .effect = "enfeebled"},
                     {80, "a numb mind for a day", .effect = "numb mind"},
                     {90, "a daemon takes over for a minute, for the GM to play"},
                     {95, "the GM picks a major one"},
                     {100, "it grows worse", NEXT_TABLE}},
    [CATASTROPHIC_CURSE] = {{10, "wild magic strikes all around", ALL_LOSE_A_WOUND},
                            {20, "a withering for hours", .effect = "withered"},
                            {30, "senseless for minutes", IS_SENSELESS},
                            {40, "an Aethyric assault", TAKES_A_CRITICAL, A_D10},
                            {50, "a vision of Chaos", GAINS_INSANITY, A_D10},
                            {60, "no magic for days", .effect = "eaten mind"},
                            {70, "as many lesser daemons attack as Mag, for the GM to add"},
                            {80, "a rune of Chaos burns in", LOSES_WOUNDS, A_D10},
                            {90, "the Realm of Chaos opens", IS_LOST},
                            {100, "the GM picks a catastrophic one"}},
    [WRATH] = {{15, "a baffling vision", IS_STUNNED, 1},
               {30, "the prayer takes a half action more", LOSES_A_HALF_ACTION},
               {45, "no more prayers are heard for now", NO_HARM, A_D10, "unheard"},
               {60, "the prayer is refused after all", SPOILS_THE_SPELL},
               {75, "the prayer is refused after all, with a rebuke", SPOILS_THE_SPELL, 0,
                "rebuked"},
               {90, "the god asks a sacrifice", LOSES_WOUNDS, A_D10},
               {99, "penance, kneeling and helpless", IS_STUNNED, A_D10, "penance"},
               {100, "something else answers", NEXT_TABLE}},
};

const char *wfrp_curse_effect(int index)
{
    for (int grade = 0; grade < GRADES; grade++)
        for (int result = 0; result < MOST_RESULTS; result++)
            if (TABLES[grade][result].effect && index-- == 0)
                return TABLES[grade][result].effect;
    return NULL;
}

static int result_at(int face, const void *about)
{
    const Manifestation *table = about;
    int result = 0;
    while (face > table[result].up_to)
        result++;
    return result;
}

/* Where nobody is told, all that does no harm is alike. */
static int harm_at(int face, const void *about)
{
    const Manifestation *table = about;
    int result = result_at(face, about);
    return table[result].effect || (table[result].harm && table[result].harm != GAINS_INSANITY)
               ? result
               : -1;
}

static void strike_all_around(Context *cx, int who)
{
    bool is_caught[MAX_FIGHTERS] = {false};
    for (int other = 0; other < cx->setup->fighter_count; other++)
        is_caught[other] =
            in_play(fighter(cx, other)) && yards_apart(cx, who, other) <= YARDS_OF_WILD_MAGIC;
    for (int other = 0; other < cx->setup->fighter_count; other++)
        if (is_caught[other] && in_play(fighter(cx, other)))
            wfrp_lose_wounds(cx, &(Wounding){other, other, LOCATIONS}, 1);
}

static void suffer(Context *cx, int who, Harm harm, int amount)
{
    FighterState *him = fighter(cx, who);
    Wounding blow = {who, who, LOCATIONS};
    switch (harm) {
    case LOSES_WOUNDS:
        wfrp_lose_wounds(cx, &blow, amount);
        break;
    case ALL_LOSE_A_WOUND:
        strike_all_around(cx, who);
        break;
    case IS_STUNNED:
        (void)wfrp_stun_for(cx, who, who, amount);
        break;
    case IS_SENSELESS:
        tell(cx, EVENT_OUT, who, NOBODY, .detail = wfrp_status_names[UNCONSCIOUS]);
        wfrp_take_out(cx, who, UNCONSCIOUS);
        break;
    case TAKES_A_CRITICAL:
        wfrp_critical(cx, &blow, amount);
        break;
    case IS_LOST:
        wfrp_die(cx, who);
        break;
    case GAINS_INSANITY:
        wfrp_gain_insanity(cx, who, amount);
        break;
    case LOSES_A_HALF_ACTION:
        if (him->actions)
            him->actions--;
        else
            wfrp_slow(cx, who);
        break;
    default:
        break;
    }
}

static const char *const GRADE_NAMES[GRADES] = {"minor", "major", "catastrophic"};

static void leave_to_the_gm(Context *cx, int who, Grade grade)
{
    if (!is_told(cx))
        return;
    int reading = roll_face(cx, ROLL_CURSE, who, D100);
    tell(cx, grade == WRATH ? EVENT_WRATH_TO_READ : EVENT_CURSE_TO_READ, who, NOBODY,
         .value = reading, .detail = GRADE_NAMES[grade]);
}

/* NULL where it does nothing that the odds count, and nobody is told. */
static const Manifestation *roll_on_table(Context *cx, int who, Grade grade)
{
    const Manifestation *table = TABLES[grade];
    int outcome = roll_for(
        cx, (Roll){ROLL_CURSE, who, D100, .read = is_told(cx) ? NULL : harm_at, .about = table});
    if (!is_told(cx))
        return outcome < 0 ? NULL : &table[outcome];
    const Manifestation *result = &table[result_at(outcome, table)];
    tell(cx, grade == WRATH ? EVENT_WRATH : EVENT_CURSE, who, NOBODY, .value = outcome,
         .item = result->words, .detail = GRADE_NAMES[grade]);
    return result;
}

bool wfrp_suffer_curse(Context *cx, int who, Grade grade)
{
    if (!switch_of(cx, SWITCH_CURSE_IS_PLAYED)) {
        leave_to_the_gm(cx, who, grade);
        return false;
    }
    const Manifestation *result = roll_on_table(cx, who, grade);
    while (result && result->harm == NEXT_TABLE) {
        grade = grade == WRATH ? MAJOR_CURSE : (Grade)(grade + 1);
        result = roll_on_table(cx, who, grade);
    }
    if (!result)
        return false;
    int amount = result->amount;
    if (amount == A_D10) {
        amount = roll_face(cx, ROLL_CURSE_AMOUNT, who, D10);
        tell(cx, EVENT_BACKLASH, who, NOBODY, .value = amount);
    }
    suffer(cx, who, result->harm, amount);
    /* This round's turn is spent already, so it is not counted. */
    if (result->effect)
        wfrp_put_effect_named(cx, who, result->effect, amount ? amount + 1 : 0);
    return result->harm == SPOILS_THE_SPELL;
}
