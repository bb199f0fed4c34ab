#include "mordheim/melee/combats.h"

#include "engine/story.h"
#include "mordheim/above.h"
#include "mordheim/ground/contacts.h"

const char *const MH_MANNERS[MANNERS] = {[UNASKED] = "auto", [BY_HAND] = "by hand"};

void mh_choose_combats(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (!mh_is_out(cx, who))
            mh_fighter(cx, who)->strike = STRIKE_WAITS;
    mh_join_combats(cx);
}

/* Adds to `linked` all who are in a combat with those who are in it already. */
static void link_combats(const Context *cx, bool linked[MAX_FIGHTERS])
{
    int to_visit[MAX_FIGHTERS];
    int count = 0;
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (linked[who])
            to_visit[count++] = who;
    while (count > 0) {
        int who = to_visit[--count];
        EACH_CONTACT (foe, cx, who) {
            if (!linked[foe])
                to_visit[count++] = foe;
            linked[foe] = true;
        }
    }
}

static void release(const Context *cx, const bool linked[MAX_FIGHTERS], Strike from)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (linked[who] && mh_fighter(cx, who)->strike == from)
            mh_fighter(cx, who)->strike = STRIKE_TO_COME;
}

void mh_join_combats(const Context *cx)
{
    bool linked[MAX_FIGHTERS] = {false};
    EACH_OF (who, mh_active_side(cx))
        linked[who] = true;
    link_combats(cx, linked);
    release(cx, linked, STRIKE_WAITS);
}

void mh_put_off_combats(const Context *cx)
{
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (mh_fighter(cx, who)->strike == STRIKE_TO_COME && mh_is_engaged(cx, who))
            mh_fighter(cx, who)->strike = STRIKE_LATER;
}

static bool is_put_off(const Context *cx, int who)
{
    return mh_fighter(cx, who)->strike == STRIKE_LATER && mh_is_standing(cx, who) &&
           mh_is_engaged(cx, who);
}

Combat mh_combat_of(const Context *cx, int member)
{
    Combat combat = {.first = NOBODY};
    combat.linked[member] = true;
    link_combats(cx, combat.linked);
    for (int who = mh_muster(cx)->count - 1; who >= 0; who--)
        combat.first = combat.linked[who] && is_put_off(cx, who) ? who : combat.first;
    return combat;
}

static void add_members(const Context *cx, const Combat *combat, Text *out)
{
    const char *comma = "";
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        if (combat->linked[who]) {
            text_format(out, "%s%s", comma, mh_name(cx, who));
            comma = ", ";
        }
    }
}

/* The one who speaks for the side whose turn it is, or NOBODY. */
static int spokesman(const Context *cx)
{
    EACH_OF (who, mh_active_side(cx))
        if (!mh_is_out(cx, who))
            return who;
    return NOBODY;
}

bool mh_begin_next_combat(Context *cx)
{
    Warband *warband = mh_warband(cx, mh_fight(cx)->side);
    warband->fights_unasked = false;
    int first = 0;
    while (first < mh_muster(cx)->count && !is_put_off(cx, first))
        first++;
    if (first == mh_muster(cx)->count)
        return false;
    int asked = spokesman(cx);
    Choice choice;
    if (asked == NOBODY ||
        !ask_player(cx, (Question){QUESTION_COMBAT, asked, .whole_side = true}, &choice))
        choice = (Choice){VERB_FIGHT, NOBODY, (int16_t)first, BLOW_BY_BLOW};
    Combat combat = mh_combat_of(cx, choice.target);
    /* The GM may have stepped in while the question was open. */
    if (mh_fight(cx)->phase != PHASE_STRIKE_ORDER || combat.first == NOBODY)
        return true;
    release(cx, combat.linked, STRIKE_LATER);
    if (is_told(cx)) {
        Text members = {.arena = cx->story->arena};
        add_members(cx, &combat, &members);
        tell(cx, EVENT_COMBAT, NOBODY, NOBODY, .detail = text_string(&members));
    }
    warband->fights_unasked = choice.option == UNASKED;
    if (choice.option == BY_HAND)
        mh_fight_by_hand(cx, asked, choice.target);
    return true;
}

/* With real miniatures each has its manners listed, so even a last combat is asked about. */
static void combat_candidates(const Context *cx, const Question *question, Choices *choices)
{
    (void)question;
    int manners = mh_is_physical(cx) ? MANNERS : 1;
    for (int who = 0; who < mh_muster(cx)->count; who++)
        if (is_put_off(cx, who) && mh_combat_of(cx, who).first == who)
            for (int manner = 0; manner < manners; manner++)
                choices_add(choices, (Choice){VERB_FIGHT, NOBODY, (int16_t)who, (int16_t)manner});
}

static bool combat_allows(const Context *cx, const Question *question, const Choice *choice,
                          Report *report)
{
    (void)question;
    if (choice->further_count > 0)
        return refuse(report, "turn.combats", "Name one fighter of the combat that is to be next");
    return mh_combat_of(cx, choice->target).first != NOBODY ||
           refuse(report, "turn.combats",
                  "%s is in no combat that is still to be fought in this turn",
                  mh_name(cx, choice->target));
}

static void combat_prompt(const Context *cx, const Question *question, Text *out)
{
    (void)question;
    text_format(out, "The melee phase of %s: `fight` with the name of anybody in the next combat",
                mh_active_side(cx)->name);
}

static void combat_annotate(const Context *cx, const Question *question, const Choice *choice,
                            Text *out)
{
    (void)question;
    Combat combat = mh_combat_of(cx, choice->target);
    if (choice->option == BLOW_BY_BLOW)
        add_members(cx, &combat, out);
    else
        text_add(out, choice->option == UNASKED ? "the orders pick the targets and parries"
                                                : "you roll it, and give the results");
}

const Answers MH_COMBAT_ANSWERS = {1U << VERB_FIGHT, combat_candidates, combat_allows,
                                   combat_prompt, combat_annotate};
