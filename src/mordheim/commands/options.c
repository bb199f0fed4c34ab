/* What a special rule leaves to a player, as a question of yes or no. */
#include "mordheim/commands/commands.h"
#include "mordheim/ground/facts.h"
#include "mordheim/melee/melee.h"

static void candidates(const Context *cx, const Question *question, Choices *choices)
{
    (void)cx;
    choices_add(choices, (Choice){.verb = VERB_YES, .actor = (int16_t)question->who});
    choices_add(choices, (Choice){.verb = VERB_NO, .actor = (int16_t)question->who});
}

static bool allows(const Context *cx, const Question *question, const Choice *choice,
                   Report *report)
{
    (void)cx;
    (void)question;
    (void)choice;
    (void)report;
    return true;
}

static const char *rule_to_declare(const Context *cx, int who)
{
    RowWalk walk = rows_walk(cx, (Query){who, TO_DECLARE, &NO_OCCASION});
    const Borne *borne = rows_next(cx, &walk);
    return borne ? source_of(borne) : "his rule";
}

static const char *name_of_instead(const Context *cx, int who)
{
    int hand = mh_extra_with(cx, who, STRIKES_INSTEAD);
    return hand == NOBODY ? "special attack" : mh_weapon_in(cx, who, hand)->name;
}

static void prompt(const Context *cx, const Question *question, Text *out)
{
    int who = question->who;
    text_format(out, "Say whether %s ", mh_name(cx, who));
    switch ((OptionalDeed)question->about[0]) {
    case OPTION_DECLARE:
        text_format(out, "uses %s in this turn", rule_to_declare(cx, who));
        break;
    case OPTION_SWING:
        text_add(out, "starts to swing his ball and chain");
        break;
    case OPTION_INSTEAD:
        text_format(out, "uses his %s on %s, in place of his attacks", name_of_instead(cx, who),
                    mh_name(cx, question->about[1]));
        break;
    default:
        text_format(out, "hugs %s, in place of two hits", mh_name(cx, question->about[1]));
    }
}

const Answers MH_OPTION_ANSWERS = {1U << VERB_YES | 1U << VERB_NO, candidates, allows, prompt};
