/* A player's say in melee: whom to attack, and whether to spend his parry or hold it. */
#include "mordheim/commands/commands.h"
#include "mordheim/ground/contacts.h"
#include "mordheim/melee/melee.h"

enum { SPLITS_LISTED_AMONG = 3 };

static void target_candidates(const Context *cx, const Question *question, Choices *choices)
{
    int who = question->who;
    Choice attack = {.verb = VERB_ATTACK, .actor = (int16_t)who};
    for (int foe = 0; foe < mh_muster(cx)->count; foe++) {
        attack.target = (int16_t)foe;
        if (!mh_is_out(cx, foe) &&
            (mh_on_table(cx) ? mh_touches(cx, who, foe) : mh_are_enemies(cx, who, foe)))
            choices_add(choices, attack);
    }
    Foes foes;
    mh_find_targets(cx, who, &foes);
    if (foes.count > SPLITS_LISTED_AMONG || mh_attack_total(cx, who) < 2)
        return;
    attack.further_count = 1;
    for (int i = 0; i < foes.count * foes.count; i++) {
        attack.target = foes.who[i / foes.count];
        attack.further[0] = foes.who[i % foes.count];
        if (attack.target != attack.further[0])
            choices_add(choices, attack);
    }
}

static bool may_attack(const Context *cx, int who, const Foes *foes, int target, Report *report)
{
    for (int i = 0; i < foes->count; i++)
        if (foes->who[i] == target)
            return true;
    const char *name = mh_name(cx, target);
    const char *other = foes->count ? mh_name(cx, foes->who[0]) : "nobody";
    if (!mh_are_enemies(cx, who, target))
        return refuse(report, "melee.attacks", "%s is no enemy of %s's: attack %s", name,
                      mh_name(cx, who), other);
    if (mh_is_out(cx, target))
        return refuse(report, "melee.attacks", "%s is %s: attack %s", name, mh_how_out(cx, target),
                      other);
    if (mh_on_table(cx) && !mh_touches(cx, who, target))
        return refuse(report, "melee.attacks", "%s does not touch %s: attack %s", mh_name(cx, who),
                      name, other);
    if (mh_is_standing(cx, target) || (foes->count > 0 && !mh_is_standing(cx, foes->who[0])))
        return refuse(report, "melee.attacks",
                      "%s strikes first only at one who charged him: attack %s", mh_name(cx, who),
                      other);
    return refuse(report, "melee.downed",
                  "%s is down, and cannot be attacked while a standing enemy touches %s: attack %s",
                  name, mh_name(cx, who), other);
}

static bool target_allows(const Context *cx, const Question *question, const Choice *choice,
                          Report *report)
{
    int who = question->who;
    Foes foes;
    mh_find_targets(cx, who, &foes);
    int attacks = mh_attack_total(cx, who);
    if (choice->further_count >= mh_max(attacks, 1))
        return refuse(report, "melee.attacks", "%s has %d attack%s: name no more targets than that",
                      mh_name(cx, who), attacks, attacks == 1 ? "" : "s");
    for (int i = 0; i < choice->further_count; i++)
        if (!may_attack(cx, who, &foes, choice->further[i], report))
            return false;
    return may_attack(cx, who, &foes, choice->target, report);
}

static void target_prompt(const Context *cx, const Question *question, Text *out)
{
    int attacks = mh_attack_total(cx, question->who);
    text_format(out, "%s strikes now (%s) with %d attack%s, and chooses %s",
                mh_name(cx, question->who), mh_rank_told(out->arena, cx, question->who), attacks,
                attacks == 1 ? "" : "s", attacks == 1 ? "a target" : "a target, or one for each");
}

static void target_annotate(const Context *cx, const Question *question, const Choice *choice,
                            Text *out)
{
    Context quiet = quietly(cx);
    int target = choice->target;
    if (choice->further_count > 0) {
        text_add(out, "splits his attacks");
        return;
    }
    if (mh_fighter(cx, target)->status == STUNNED && mh_is_at_mercy(cx, target, question->who)) {
        text_add(out, "stunned: out with no dice");
        return;
    }
    bool is_off_hand = mh_warrior(cx, question->who)->strikes_in_parts &&
                       mh_next_parts(cx, question->who).parts == 1U << OFF_PART;
    Hit blow = mh_blow_at(cx, question->who, is_off_hand ? OFF_HAND : MAIN_HAND, target);
    int hit = mh_to_hit(&quiet, &blow);
    int wound = mh_to_wound(&quiet, &blow);
    int save = mh_save_needed(&quiet, &blow);
    text_add(out, hit ? arena_format(out->arena, "hits on %d+", hit) : "hits with no roll");
    text_add(out, wound == CANNOT_WOUND ? ", cannot wound"
                                        : arena_format(out->arena, ", wounds on %d+", wound));
    if (save < NO_SAVE)
        text_format(out, ", save %d+", save);
}

const Answers MH_TARGET_ANSWERS = {1U << VERB_ATTACK, target_candidates, target_allows,
                                   target_prompt, target_annotate};

static void parry_candidates(const Context *cx, const Question *question, Choices *choices)
{
    (void)cx;
    choices_add(choices, (Choice){.verb = VERB_PARRY, .actor = (int16_t)question->who});
    choices_add(choices, (Choice){.verb = VERB_NO, .actor = (int16_t)question->who});
}

/* Not so only where the GM has stepped in while the question was open. */
static bool parry_is_open(const Context *cx, int who)
{
    return mh_fighter(cx, who)->best_blow != 0 && mh_may_parry(cx, who);
}

static bool parry_allows(const Context *cx, const Question *question, const Choice *choice,
                         Report *report)
{
    if (choice->verb == VERB_NO)
        return true;
    if (!parry_is_open(cx, question->who))
        return refuse(report, "parry.once", "%s has no parry to make: answer no",
                      mh_name(cx, question->who));
    Hope hope = mh_parry_hope(cx, question->who);
    const char *rule = hope == PARRY_TOO_STRONG ? "parry.strength" : "parry.best";
    return hope == PARRY_POSSIBLE || refuse(report, hope == PARRY_TOO_LATE ? "parry.once" : rule,
                                            "%s cannot parry the best hit, since %s: answer no",
                                            mh_name(cx, question->who), mh_hope_told(hope));
}

static void parry_prompt(const Context *cx, const Question *question, Text *out)
{
    int who = question->who;
    if (!parry_is_open(cx, who)) {
        text_format(out, "%s has no parry to make", mh_name(cx, who));
        return;
    }
    const Blow *blow = &mh_blows(cx)[mh_fighter(cx, who)->best_blow - 1];
    text_format(out, "%s may parry the best hit, which is %s's %d with the %s", mh_name(cx, who),
                mh_name(cx, blow->attacker - 1), blow->die, mh_hit_of(cx, blow).weapon->name);
}

static void parry_annotate(const Context *cx, const Question *question, const Choice *choice,
                           Text *out)
{
    int who = question->who;
    if (choice->verb == VERB_NO) {
        text_add(out, mh_rules(cx)->parry_adds_ws ? "keeps it for a later hit that is as good"
                                                  : "gives it up for this round");
        return;
    }
    Hit hit = mh_hit_of(cx, &mh_blows(cx)[mh_fighter(cx, who)->best_blow - 1]);
    text_format(out, "needs %d+%s",
                mh_max(mh_parry_needed(cx, who) - mh_fighter(cx, who)->modifier, 1),
                rows_reroll(cx, (Query){who, TO_PARRY, &hit.on}, false) ? ", with a re-roll" : "");
}

const Answers MH_PARRY_ANSWERS = {1U << VERB_PARRY | 1U << VERB_NO, parry_candidates, parry_allows,
                                  parry_prompt, parry_annotate};
