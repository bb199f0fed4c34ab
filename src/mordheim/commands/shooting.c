/*
 * The commands of the shooting phase:
 *
 *     shoot NAME[, NAME] [with WEAPON] [long] [cover|clear|behind NAME] [moved] [once|twice|first]
 *           [by hand]
 */
#include "mordheim/actions/shot.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "text/read.h"

/* In the order of their flags. */
static const char *const WORDS[] = {"long", "cover", "clear", "moved",
                                    "once", "twice", "first", "by hand"};

/* At every enemy where that is legal; or else at one of them, to show why not. */
static void offer_at_enemies(const Context *cx, Choice choice, Choices *choices)
{
    int before = choices->count;
    int nearest = NOBODY;
    Point at = mh_at(cx, choice.actor);
    for (int enemy = 0; enemy < mh_muster(cx)->count; enemy++) {
        if (!mh_has_eyes_for(cx, choice.actor, enemy))
            continue;
        choice.target = (int16_t)enemy;
        if (mh_shooting_allows(cx, &choice, NULL))
            choices_add(choices, choice);
        if (nearest == NOBODY ||
            mh_span_squared(at, mh_at(cx, enemy)) < mh_span_squared(at, mh_at(cx, nearest)))
            nearest = enemy;
    }
    choice.target = (int16_t)nearest;
    if (choices->count == before && nearest != NOBODY)
        choices_add(choices, choice);
}

void mh_shooting_candidates(const Context *cx, Choices *choices)
{
    EACH_OF (who, mh_active_side(cx)) {
        const Warrior *warrior = mh_warrior(cx, who);
        if (mh_is_out(cx, who) || (mh_model(cx, who)->has_shot && !mh_model(cx, who)->shots_left))
            continue;
        if (warrior->missile_count > 0)
            offer_at_enemies(cx, (Choice){.verb = VERB_SHOOT, .actor = (int16_t)who}, choices);
        mh_cast_candidates(cx, who, choices);
    }
}

static bool take_item(Phrase *phrase, const char *what, const Item *const *items, int count,
                      int *index, Report *report)
{
    const char *names[MAX_MISSILES];
    for (int i = 0; i < count; i++)
        names[i] = items[i]->name;
    return take_name(phrase, what, (Names){names, sizeof(names[0]), count}, index, report);
}

static bool take_targets(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    if (!mh_take_targets(cx, phrase, choice, report))
        return false;
    for (int i = 0; i < choice->further_count; i++)
        if (choice->further[i] == choice->actor)
            return bad_input(report, phrase->place, "%s is not on his own line of fire",
                             mh_name(cx, choice->actor));
    return true;
}

static bool words_agree(const Context *cx, const Phrase *phrase, const Choice *choice,
                        Report *report)
{
    unsigned said = choice->flags;
    if (said & SHOT_FIRST && (said & SHOT_ONCE || choice->further_count > 0))
        return bad_input(
            report, phrase->place,
            "`first` is the first of several shots: name its one target, without `once`");
    if (said & SHOT_CLEAR && choice->amount)
        return bad_input(report, phrase->place, "say `behind` or `clear`, not both");
    if (said & SHOT_COVER && said & SHOT_CLEAR)
        return bad_input(report, phrase->place, "say `cover` or `clear`, not both");
    if (said & SHOT_ONCE && said & SHOT_TWICE)
        return bad_input(report, phrase->place, "say `once` or `twice`, not both");
    if (said & (SHOT_LONG | SHOT_MOVED) && !mh_is_physical(cx))
        return bad_input(report, phrase->place,
                         "leave out `long` and `moved`: on this table Fray measures them");
    return true;
}

bool mh_shooting_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    const Warrior *shooter = mh_warrior(cx, choice->actor);
    if (shooter->missile_count == 0)
        return refuse(report, "shoot.allowed", "%s has no missile weapon",
                      mh_name(cx, choice->actor));
    take_words(phrase, "at");
    if (!take_targets(cx, phrase, choice, report))
        return false;
    while (!phrase_done(phrase)) {
        int index = take_one_of(phrase, NAMES_OF(WORDS));
        if (index >= 0) {
            choice->flags |= (uint16_t)(1U << index);
            take_words(phrase, index == 0 ? "range" : "view");
        } else if (take_words(phrase, "behind")) {
            if (!take_name(phrase, "fighter", fighter_names(cx->setup), &index, report))
                return false;
            choice->amount = (int16_t)(index + 1);
        } else if (!take_words(phrase, "with")) {
            return unknown_name(report, phrase->place, "word for a shot", phrase_peek(phrase),
                                NAMES_OF(WORDS));
        } else if (take_item(phrase, "missile weapon", shooter->missiles, shooter->missile_count,
                             &index, report)) {
            choice->option = (int16_t)(shooter->missile_count > 1 ? index + 1 : 0);
        } else {
            return false;
        }
    }
    return words_agree(cx, phrase, choice, report);
}

void mh_shooting_print(const Context *cx, const Choice *choice, Text *out)
{
    const Warrior *warrior = mh_warrior(cx, choice->actor);
    if (choice->target != NOBODY) {
        text_add(out, "shoot ");
        text_add_name(out, mh_name(cx, choice->target));
    }
    for (int i = 0; i < choice->further_count; i++) {
        text_add(out, ", ");
        text_add_name(out, mh_name(cx, choice->further[i]));
    }
    if (choice->option > 0) {
        text_add(out, " with ");
        text_add_name(out, warrior->missiles[choice->option - 1]->name);
    }
    if (choice->amount > 0) {
        text_add(out, " behind ");
        text_add_name(out, mh_name(cx, choice->amount - 1));
    }
    for (int word = 0; word < COUNT_OF(WORDS); word++)
        if (choice->flags >> word & 1)
            text_format(out, " %s", WORDS[word]);
}

static void annotate_line(const Context *cx, const Shot *shot, Text *out)
{
    text_add(out, mh_is_physical(cx) ? "name all who are on the line" : "hits ");
    const char *comma = "";
    for (int other = 0; other < mh_muster(cx)->count && !mh_is_physical(cx); other++) {
        if (mh_is_on_line(cx, shot, other)) {
            text_format(out, "%s%s", comma, mh_name(cx, other));
            comma = ", ";
        }
    }
}

void mh_shooting_annotate(const Context *cx, const Choice *choice, Text *out)
{
    if (choice->verb == VERB_CAST) {
        mh_cast_annotate(cx, choice, out);
        return;
    }
    static const char *const TIMES[MAX_SHOTS + 1] = {"", "", "twice, ", "three times, ",
                                                     "four times, "};
    Shot shot;
    if (!mh_plan_shot(cx, choice, &shot, NULL))
        return;
    text_format(out, "%s: ", mh_weapon_of(cx, &shot)->name);
    if (mh_does(mh_weapon_of(cx, &shot), FIRES_A_LINE)) {
        annotate_line(cx, &shot, out);
        return;
    }
    Context quiet = quietly(cx);
    int needed = mh_shot_needs(&quiet, &shot) - mh_fighter(cx, shot.who)->modifier;
    if (needed >= CANNOT_HIT)
        text_add(out, "cannot hit");
    else
        text_format(out, "%s%d+ to hit", TIMES[choice->flags & SHOT_FIRST ? 1 : shot.count],
                    mh_max(needed, 1));
    text_format(out, "%s%s", shot.long_range ? ", long range" : "", shot.cover ? ", cover" : "");
}
