/*
 * The command to cast, and the time for it in a melee with no table:
 *
 *     cast SPELL [at NAME[, NAME...]] [to PLACE] [for CHARACTERISTIC] [clear]
 */
#include "mordheim/actions/magic/magic.h"
#include "mordheim/above.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "text/read.h"

static Names characteristic_names(void)
{
    return NAMES_IN(&MH_VOCABULARY.subjects[STAT_M], BOONS);
}

/* One place stands for all, as the player may name any. */
static void offer_advance(const Context *cx, Choice cast, Choices *choices)
{
    if (!mh_table(cx))
        return;
    cast = mh_towards_the_enemy(cx, cast);
    if (mh_may_cast(cx, &cast, NULL))
        choices_add(choices, cast);
}

static void offer_marches(const Context *cx, Choice cast, Choices *choices)
{
    offer_advance(cx, cast, choices);
    cast.further_count = 1;
    EACH_ENEMY (enemy, mh_side_of(cx, cast.actor)) {
        cast.further[0] = (uint8_t)enemy;
        if (mh_may_cast(cx, &cast, NULL))
            choices_add(choices, cast);
    }
}

/* At everybody for whom that is legal; or else at one of them, to show why not. */
static void offer(const Context *cx, Choice cast, Choices *choices)
{
    const Item *item = mh_spell_of(cx, &cast);
    bool has_target = item->spell->affects > AFFECTS_CASTER && !mh_is_area(item);
    int before = choices->count;
    int example = NOBODY;
    if (!has_target && mh_may_cast(cx, &cast, NULL))
        choices_add(choices, cast);
    if (mh_spell_does(item, DEED_FLY))
        offer_advance(cx, cast, choices);
    for (int who = 0; (has_target || mh_moves_caster(item)) && who < mh_muster(cx)->count; who++) {
        cast.target = (int16_t)who;
        if ((has_target || who != cast.actor) && mh_may_cast(cx, &cast, NULL))
            choices_add(choices, cast);
        if (mh_spell_does(item, DEED_MARCH) && !mh_are_enemies(cx, cast.actor, who))
            offer_marches(cx, cast, choices);
        if (example == NOBODY && mh_is_at_one_enemy(item) &&
            mh_is_a_target(cx, cast.actor, who, NULL, NULL))
            example = who;
    }
    cast.target = (int16_t)example;
    if (choices->count == before)
        choices_add(choices, cast);
}

void mh_cast_candidates(const Context *cx, int who, Choices *choices)
{
    for (int spell = 0; spell < mh_warrior(cx, who)->spell_count; spell++)
        offer(cx, (Choice){VERB_CAST, (int16_t)who, NOBODY, (int16_t)spell}, choices);
}

static bool parse_place(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    const Item *item = mh_spell_of(cx, choice);
    bool marches = mh_spell_does(item, DEED_MARCH) && choice->target != NOBODY;
    Point place;
    if (!mh_table(cx) || !(marches || mh_spell_does(item, DEED_FLY)) ||
        (marches ? choice->further_count > 0 : choice->target != NOBODY))
        return bad_input(
            report, phrase->place,
            "`to` is for a spell that moves somebody on a modelled table, with no charge");
    if (!mh_take_place(cx, marches ? choice->target : choice->actor, phrase, &place, report))
        return false;
    choice->x = place.x;
    choice->y = place.y;
    choice->z = place.z;
    return true;
}

bool mh_cast_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    const Warrior *caster = mh_warrior(cx, choice->actor);
    const char *names[MAX_SPELLS];
    int spell = 0;
    if (caster->spell_count == 0)
        return refuse(report, "magic.cast", "%s knows no spell", mh_name(cx, choice->actor));
    for (int i = 0; i < caster->spell_count; i++)
        names[i] = caster->spells[i]->name;
    if (!take_name(phrase, "spell", (Names){names, sizeof *names, caster->spell_count}, &spell,
                   report))
        return false;
    choice->option = (int16_t)spell;
    choice->target = NOBODY;
    if ((take_words(phrase, "at") || take_words(phrase, "on")) &&
        !mh_take_targets(cx, phrase, choice, report))
        return false;
    if (take_words(phrase, "to") && !parse_place(cx, phrase, choice, report))
        return false;
    if (mh_spell_does(caster->spells[spell], DEED_BOON) && take_words(phrase, "for")) {
        int stat = take_one_of(phrase, characteristic_names());
        if (stat < 0)
            return unknown_name(report, phrase->place, "characteristic", phrase_peek(phrase),
                                characteristic_names());
        choice->amount = (int16_t)(stat + 1);
    }
    if (take_words(phrase, "clear") || take_words(phrase, "cover"))
        choice->flags = SHOT_CLEAR;
    return phrase_ends(phrase, report);
}

void mh_cast_print(const Context *cx, const Choice *choice, Text *out)
{
    text_add(out, "cast ");
    text_add_name(out, mh_spell_of(cx, choice)->name);
    if (choice->target != NOBODY) {
        text_add(out, " at ");
        mh_add_targets(cx, choice, out);
    }
    if (mh_is_placed(mh_place_of(choice))) {
        text_add(out, " to ");
        mh_add_point(out, mh_place_of(choice));
    }
    if (choice->amount > 0)
        text_format(out, " for %s", names_at(characteristic_names(), choice->amount - 1));
    text_add(out, choice->flags & SHOT_CLEAR ? " clear" : "");
}

void mh_cast_annotate(const Context *cx, const Choice *choice, Text *out)
{
    void *scratch = state_copy(out->arena, cx->setup, cx->state);
    const Item *item = mh_spell_of(cx, choice);
    if (!scratch)
        return;
    text_format(
        out, "%s to cast",
        percent(out->arena, mh_chance_to_cast(cx, scratch, choice->actor, item, choice->target)));
    if (mh_is_physical(cx) && ((mh_is_area(item) && item->range > 0) || item->spell->splash > 0 ||
                               mh_spell_does(item, DEED_ROUSE)))
        text_add(out, "; name all who are in its reach, after `at`");
}

static void candidates(const Context *cx, const Question *question, Choices *choices)
{
    mh_cast_candidates(cx, question->who, choices);
    choices_add(choices, (Choice){.verb = VERB_NEXT, .actor = NOBODY});
}

static bool allows(const Context *cx, const Question *question, const Choice *choice,
                   Report *report)
{
    return choice->verb == VERB_NEXT ||
           (choice->actor == question->who
                ? mh_may_cast(cx, choice, report)
                : REFUSE(report, "turn.sequence", "It is for %s to cast now",
                         mh_name(cx, question->who)));
}

static void prompt(const Context *cx, const Question *question, Text *out)
{
    text_format(out, "%s may cast before the blows: `next` passes", mh_name(cx, question->who));
}

static void annotate(const Context *cx, const Question *question, const Choice *choice, Text *out)
{
    (void)question;
    if (choice->verb == VERB_CAST)
        mh_cast_annotate(cx, choice, out);
}

const Answers MH_CAST_ANSWERS = {1U << VERB_CAST | 1U << VERB_NEXT, candidates, allows, prompt,
                                 annotate};
