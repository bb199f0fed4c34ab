/* What rows do to any roll that passes or fails; and characteristic and Leadership tests. */
#ifndef MORDHEIM_ROLLS_DICE_TESTS_H
#define MORDHEIM_ROLLS_DICE_TESTS_H

#include "mordheim/above.h"
#include "mordheim/state/events.h"
#include "mordheim/state/stats.h"

/* For a roll whose adds go on the die. */
#define ON_THE_DIE ((Number){0, 1, -2 * D6, 2 * D6})

typedef enum Settled { BY_THE_DICE, FAILS, PASSES } Settled;

/* Whether a row settles the roll with no die, which it gives as the reason. Ask this first. */
static inline Settled mh_settled(const Context *cx, Query query)
{
    const Borne *borne = rows_result(cx, query);
    if (!borne)
        return BY_THE_DICE;
    remark(cx, "settled by %s", source_of(borne));
    return borne->row->operation == OP_PASS ? PASSES : FAILS;
}

/* Whether a row has the die rolled again. It tells of the first, so the caller tells of the second.
 */
static inline bool mh_rolls_again(const Context *cx, Query query, bool passed)
{
    const Borne *borne = rows_reroll(cx, query, passed);
    if (borne)
        tell(cx, EVENT_REROLL, query.who, NOBODY, .failed = !passed, .item = source_of(borne),
             .detail = MH_VOCABULARY.subjects[query.subject].phrase);
    return borne != NULL;
}

/* A roll, and its re-roll if there is one. */
static inline bool mh_passes(Context *cx, Query query, Roll roll)
{
    bool passed = roll_for(cx, roll);
    return mh_rolls_again(cx, query, passed) ? roll_for(cx, roll) : passed;
}

/* He always passes that test, so it is not even taken. */
static inline bool mh_is_spared(const Context *cx, int who, MordheimSubject test,
                                const Occasion *on)
{
    const Borne *borne = rows_result(cx, (Query){who, (int)test, on});
    return borne && borne->row->operation == OP_PASS && !borne->counter;
}

/* A ward, an evasion or a conversion: rolled for, and told. */
bool mh_attempt(Context *cx, const Borne *borne, int who);

/*
 * These leave their dice and reasons for the caller's event. `roll` is the die's name, and also
 * says which rows bear on it.
 */

/* test.characteristic. `so` is the circumstances, such as GOING_UP. */
bool mh_characteristic_test(Context *cx, int roll, int who, MordheimSubject stat, uint64_t so);

static inline bool mh_initiative_test(Context *cx, int roll, int who)
{
    return mh_characteristic_test(cx, roll, who, STAT_I, 0);
}

/* test.leadership. `cause` is the one whom he fears, or NOBODY. */
bool mh_leadership_test(Context *cx, int roll, int who, int cause);

/* Whether meeting that enemy takes a test against fear. */
bool mh_fears(const Context *cx, int who, int enemy);

#endif
