/* What comes over a fighter as his turn begins, and what follows its last blows. */
#include "mordheim/above.h"
#include "mordheim/turn/turn.h"

static bool may_declare(const Context *cx, int who)
{
    Query query = {who, TO_DECLARE, &NO_OCCASION};
    if (!cx->players || !rows_bear_on(cx, query))
        return false;
    RowWalk walk = rows_walk(cx, query);
    return rows_next(cx, &walk) != NULL;
}

/* On a table he swings as he moves. */
static bool whirls_on_the_spot(const Context *cx, int who)
{
    return !mh_on_table(cx) && mh_has(cx, who, WHIRLS);
}

bool mh_has_mood(const Context *cx, int who)
{
    return mh_has(cx, who, IS_DRUNKEN) || may_declare(cx, who) || whirls_on_the_spot(cx, who);
}

typedef enum Drink { BEFUDDLED, STEADY, ROARING } Drink;

static int read_drink(int face, const void *about)
{
    (void)about;
    return face == 1 ? BEFUDDLED : face == D6 ? ROARING : STEADY;
}

/* special.drunken: a frenzy of his own is no doing of the drink, and outlasts it. */
static Drink drink(Context *cx, int who)
{
    static const char *const TOLD[] = {"is befuddled by drink", "holds his drink",
                                       "is frenzied with drink until his next turn"};
    Fighter *fighter = mh_fighter(cx, who);
    Drink result = (Drink)roll_for(cx, (Roll){ROLL_DRINK, who, D6, .read = read_drink});
    tell(cx, EVENT_DRINK, who, NOBODY, .detail = TOLD[result]);
    fighter->frenzied =
        result == ROARING || (fighter->frenzied && mh_has(cx, who, STARTS_FRENZIED));
    return result;
}

bool mh_try_mood(Context *cx, int who)
{
    if (may_declare(cx, who) && mh_opts_for(cx, OPTION_DECLARE, who, NOBODY, false))
        rows_inflict(cx, (Query){who, TO_DECLARE, &(Occasion){who, who, .spends = true}});
    if (whirls_on_the_spot(cx, who))
        mh_whirl(cx, who);
    return !mh_is_out(cx, who) && mh_has(cx, who, IS_DRUNKEN) && drink(cx, who) == BEFUDDLED;
}

/* special.hunger */
static void ravage(Context *cx, int who)
{
    enum { STRENGTH = 3 };
    int hits = roll_face(cx, ROLL_HITS, who, D3);
    tell(cx, EVENT_RAVAGED, who, NOBODY, .value = hits);
    Hit hit = mh_hit_from_nowhere(who, STRENGTH, true);
    for (; hits > 0; hits--)
        mh_resolve_hit(cx, &hit);
    if (mh_on_table(cx))
        mh_finish_hits(cx, who);
    else
        mh_apply_injury(cx, who);
    mh_check_end(cx);
}

/* special.bloodgreed: he has struck in this round, and nobody is left to fight him. */
static bool has_tasted_blood(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    return fighter->strike == STRIKE_DONE && !fighter->frenzied && !mh_is_engaged(cx, who) &&
           mh_has(cx, who, HAS_BLOODGREED);
}

bool mh_wind_down_next(Context *cx)
{
    FightState *fight = mh_fight(cx);
    while (fight->next < mh_muster(cx)->count) {
        int who = fight->next++;
        bool is_greedy = has_tasted_blood(cx, who);
        bool is_ravaged = mh_has(cx, who, IS_RAVENOUS) && !mh_is_out(cx, who);
        if (mh_on_table(cx))
            mh_part_from_friends(cx, who);
        if (is_greedy) {
            mh_fighter(cx, who)->frenzied = roll_at_least(cx, ROLL_BLOODGREED, who, D6, 4);
            tell(cx, EVENT_BLOODGREED, who, NOBODY, .failed = !mh_fighter(cx, who)->frenzied);
        }
        if (is_ravaged)
            ravage(cx, who);
        if (is_greedy || is_ravaged)
            return true;
    }
    return false;
}
