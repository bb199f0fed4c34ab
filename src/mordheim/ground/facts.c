/* Facts of the table, measured or asked. */
#include "mordheim/ground/facts.h"

#include "mordheim/ground/contacts.h"

enum { NEAR = 6 * ONE_INCH };

static int inches_led(const Context *cx, int leader)
{
    return rows_stat(cx, (Query){leader, STAT_LEADER_RANGE, &NO_OCCASION}, NEAR / ONE_INCH,
                     SILENTLY);
}

bool mh_leads_from_afar(const Context *cx, int leader)
{
    return inches_led(cx, leader) * ONE_INCH > NEAR;
}

static bool friend_is_near(const Context *cx, int who)
{
    EACH_OF (other, mh_side_of(cx, who))
        if (other != who && mh_is_able(cx, other) &&
            mh_within(mh_model(cx, who)->at, mh_model(cx, other)->at, NEAR))
            return true;
    return false;
}

/* Those who are down, fleeing or hidden do not count, on any side. */
static bool enemy_is_nearest(const Context *cx, int who)
{
    int to_enemy = ANY_LENGTH;
    int to_other = ANY_LENGTH;
    for (int other = 0; other < mh_muster(cx)->count; other++) {
        int *nearest = mh_are_enemies(cx, who, other) ? &to_enemy : &to_other;
        if (other != who && mh_is_able(cx, other) && !mh_model(cx, other)->hidden)
            *nearest =
                mh_min(*nearest, mh_distance(mh_model(cx, who)->at, mh_model(cx, other)->at));
    }
    return to_enemy < to_other;
}

static bool measured(const Context *cx, Fact fact, int who, int other)
{
    switch (fact) {
    case FACT_LEADER_NEAR:
        return mh_within(mh_model(cx, who)->at, mh_model(cx, other)->at,
                         inches_led(cx, other) * ONE_INCH);
    case FACT_FRIEND_NEAR:
        return friend_is_near(cx, who);
    case FACT_ENEMY_NEAREST:
        return enemy_is_nearest(cx, who);
    default:
        return false;
    }
}

static bool has_able_friend(const Context *cx, int who)
{
    EACH_OF (other, mh_side_of(cx, who))
        if (other != who && mh_is_able(cx, other))
            return true;
    return false;
}

bool mh_fact(Context *cx, Fact fact, int who, int other)
{
    if (mh_muster(cx)->ground == MODELLED_TABLE)
        return measured(cx, fact, who, other);
    if (fact == FACT_FRIEND_NEAR && !has_able_friend(cx, who))
        return false;
    Choice answer;
    if (mh_is_physical(cx) &&
        ask_player(cx, (Question){.kind = QUESTION_FACT, .who = who, .about = {(int)fact, other}},
                   &answer))
        return answer.verb == VERB_YES;
    /* With nobody to measure, a warband is taken to keep together. */
    return fact == FACT_LEADER_NEAR || fact == FACT_FRIEND_NEAR;
}

void mh_add_fact_question(const Context *cx, const Question *question, Text *out)
{
    const char *name = mh_name(cx, question->who);
    switch ((Fact)question->about[0]) {
    case FACT_LEADER_NEAR:
        text_format(out, "Say whether %s is within %d\" of the leader, %s", name,
                    inches_led(cx, question->about[1]), mh_name(cx, question->about[1]));
        break;
    case FACT_FRIEND_NEAR:
        text_format(out, "Say whether a standing friend%s is within 6\" of %s",
                    cx->setup->side_count > 2 ? " of his own warband" : "", name);
        break;
    case FACT_PASSES_TRAP:
        text_format(out, "Say whether that takes %s within 2\" of a trap of %s's", name,
                    mh_name(cx, question->about[1]));
        break;
    case FACT_ENEMY_NEAREST:
        text_format(out, "Say whether the nearest standing model to %s is an enemy", name);
        break;
    case FACT_COLLIDES:
        text_format(out,
                    "Say whether that throws %s against a wall or a model, who takes the same hit "
                    "by the GM's hand",
                    name);
        break;
    default:
        text_format(out, "Say whether that takes %s off the table", name);
    }
}

bool mh_opts_for(Context *cx, OptionalDeed option, int who, int other, bool by_orders)
{
    Choice answer;
    if (!ask_player(cx,
                    (Question){QUESTION_OPTION, who, .has_order = mh_fights_unasked(cx),
                               .about = {(int)option, other}},
                    &answer))
        return by_orders;
    /* The GM may have stepped in while the question was open. */
    return answer.verb == VERB_YES && mh_is_standing(cx, who) &&
           (other == NOBODY || !mh_is_out(cx, other));
}
