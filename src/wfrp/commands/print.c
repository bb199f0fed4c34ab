/* Writing a choice as its command, a question as a sentence, and the chances beside a choice. */
#include "wfrp/actions/magic/magic.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"

static void add_word_and_name(Text *out, const char *word, const char *name)
{
    text_add(out, word);
    int x = 0;
    int y = 0;
    if (wfrp_parse_square(name, &x, &y) || same_name(name, "away") || same_name(name, "if"))
        text_add_quoted(out, name);
    else
        text_add_name(out, name);
}

static void add_targets(const Context *cx, const Choice *choice, const char *word, Text *out)
{
    if (choice->target)
        add_word_and_name(out, word, name_of(cx, target_of(choice)));
    for (int i = 0; i < choice->further_count; i++)
        add_word_and_name(out, ", ", name_of(cx, choice->further[i] - 1));
}

static void add_manner(const Choice *choice, Text *out)
{
    static const char *const words[] = {
        " to stun",    " to disarm",       " as spear",   " with lightning parry",
        " channelled", " with ingredient", " and follow", " in off hand"};
    for (int bit = 0; bit < COUNT_OF(words); bit++)
        text_add(out, choice->flags >> bit & 1U ? words[bit] : "");
    text_add(out, choice->flags & TO_GRAPPLE ? " to grapple" : "");
    text_add(out, choice->flags & WITH_DARK_MAGIC ? " with dark magic" : "");
}

static void add_destination(const Context *cx, const Choice *choice, Text *out)
{
    if (is_jump_down(choice)) {
        text_format(out, " down %d", choice->amount);
        return;
    }
    if (choice->amount && !choice->x)
        text_format(out, "%s %d", choice->flags & ACROSS ? " across" : "", choice->amount);
    if (choice->x)
        text_format(out, " %s", wfrp_square_name(choice->x, choice->y).text);
    else if (choice->flags & (UPWARDS | DOWNWARDS))
        text_add(out, choice->flags & UPWARDS ? " up" : " down");
    else if (choice->target)
        add_targets(cx, choice, " to ", out);
    else
        text_add(out, " away");
}

static void add_maneuver(const Context *cx, const Choice *choice, Text *out)
{
    if (choice->target)
        add_word_and_name(out, " ", name_of(cx, target_of(choice)));
    if (choice->x)
        text_format(out, " to %s", wfrp_square_name(choice->x, choice->y).text);
    else if (choice->further_count)
        add_word_and_name(out, " to ", name_of(cx, choice->further[0] - 1));
}

static void add_skill(const Context *cx, const Choice *choice, Text *out)
{
    static const char *const costs[] = {"", " free", " half", " full"};
    text_format(out, " %s", skill_of(cx, choice->option - 1)->name);
    if (choice->amount)
        text_format(out, " %+d", choice->amount);
    text_add(out, costs[choice->z]);
    add_targets(cx, choice, " on ", out);
}

static const char *item_name(const Warrior *warrior, int item)
{
    return item < warrior->item_count ? warrior->items[item].name
                                      : warrior->trappings[item - warrior->item_count];
}

void wfrp_print(const Context *cx, const Question *question, const Choice *choice, Text *out)
{
    const Warrior *warrior = warrior_of(cx, choice->actor);
    if (choice->actor != question->who) {
        text_add_name(out, name_of(cx, choice->actor));
        text_add(out, ": ");
    }
    text_add(out, wfrp_verbs[choice->verb].name);
    switch (choice->verb) {
    case VERB_CAST:
        add_word_and_name(out, " ", warrior->spells[choice->option - 1].name);
        add_targets(cx, choice, " at ", out);
        if (choice->amount)
            text_format(out, " with %d dice", choice->amount);
        break;
    case VERB_MOVE:
    case VERB_RUN:
    case VERB_DISENGAGE:
    case VERB_JUMP:
        add_destination(cx, choice, out);
        break;
    case VERB_READY:
        add_word_and_name(out, " ", item_name(warrior, choice->option - 1));
        break;
    case VERB_USE:
        add_skill(cx, choice, out);
        break;
    case VERB_DELAY:
        add_targets(cx, choice, " until ", out);
        if (choice->target)
            text_add(out, choice->flags & UNTIL_ADJACENT ? " is adjacent" : " acts");
        else if (choice->flags & UNTIL_ADJACENT)
            text_add(out, " until engaged");
        break;
    case VERB_FORTUNE:
        text_format(out, " %s", wfrp_fortune_uses[choice->option]);
        break;
    case VERB_MANEUVER:
        add_maneuver(cx, choice, out);
        break;
    default:
        add_targets(cx, choice, " ", out);
        if (choice->option)
            add_word_and_name(out, " with ", item_name(warrior, choice->option - 1));
    }
    add_manner(choice, out);
}

const char *wfrp_actions_in_words(Arena *arena, int halves)
{
    static const char *const words[] = {"no action", "a half action", "a full action"};
    return halves < COUNT_OF(words) ? words[halves]
                                    : arena_format(arena, "%d half actions", halves);
}

static int percent_of(int chance)
{
    return least(D100, most(0, (chance + D100 / 2) / D100));
}

static int defence_chance(const Context *cx, const Question *question, Verb verb)
{
    return percent_of(wfrp_chance_to_defend(cx, question, verb));
}

static void prompt_defence(const Context *cx, const Question *question, Text *out)
{
    text_format(out, "%s hits %s", name_of(cx, question->about[0]), name_of(cx, question->who));
    int open = 0;
    for (Verb verb = VERB_PARRY; verb <= VERB_DODGE; verb++) {
        Choice choice = choice_of(verb, question->who, NOBODY);
        if (wfrp_defence_bar(cx, &choice, question->about[0]) == LEGAL)
            text_format(out, "%s%s (%d%%)", open++ ? " or " : ", who may ", wfrp_verbs[verb].name,
                        defence_chance(cx, question, verb));
    }
    if (!open)
        text_add(out, fighter(cx, question->who)->fortune ? ", who may buy a defence with Fortune"
                                                          : ", who has no defence");
}

void wfrp_prompt(const Context *cx, const Question *question, Text *out)
{
    const char *name = name_of(cx, question->who);
    const FighterState *him = fighter(cx, question->who);
    switch (question->kind) {
    case ASK_DEFENCE:
        prompt_defence(cx, question, out);
        break;
    case ASK_FORTUNE:
        text_format(out,
                    "%s has failed the roll %s, and may spend a Fortune Point (%d left) to roll "
                    "again (%d%%)",
                    name, wfrp_rolls[question->about[0]].purpose, him->fortune,
                    least(D100, question->about[1]));
        break;
    case ASK_DELAYED:
        text_format(out, "%s holds a half action, and may take it now or wait (no)", name);
        break;
    case ASK_TARGET:
        text_format(out, "%s needs a new target", name);
        break;
    default:
        text_format(out, "%s has %s", name, wfrp_actions_in_words(out->arena, him->actions));
    }
}

/* A charge is reckoned from where it would end, and a guarded attack with its penalty on. */
static void annotate_attack(const Context *cx, const Choice *choice, Text *out)
{
    Context trial = context_for(cx->setup, state_copy(out->arena, cx->setup, cx->state));
    int who = choice->actor;
    if (!trial.state || is_helpless(cx, target_of(choice)))
        return;
    Way way;
    if (choice->verb == VERB_CHARGE && has_ground(cx) && wfrp_find_way(cx, choice, &way) == LEGAL)
        (void)wfrp_go(&trial, who, &way);
    if (choice->verb == VERB_CHARGE)
        wfrp_note_charge(&trial, who, target_of(choice));
    if (choice->verb == VERB_GUARDED_ATTACK)
        fighter(&trial, who)->stance = GUARDED_STANCE;
    Attack attack = {who, target_of(choice), most(0, wfrp_item_for(cx, choice)), choice->verb,
                     choice->flags};
    text_format(out, "%d%% to hit", percent_of(wfrp_chance_to_hit(&trial, attack)));
}

static void annotate_cast(const Context *cx, const Choice *choice, Text *out)
{
    int mag = characteristic_of(cx, choice->actor, MAG);
    text_format(out, "%s%d%% to cast", draws_on_dhar(cx, choice) ? "about " : "",
                wfrp_casting_chance(cx, out->arena, choice, 0));
    if (choice->flags & CHANNELLED)
        text_format(out, ", or %d%% if channelled well",
                    wfrp_casting_chance(cx, out->arena, choice, mag));
}

static void annotate_move(const Context *cx, const Choice *choice, Text *out)
{
    Way way;
    if (wfrp_find_way(cx, choice, &way) == LEGAL)
        text_add(out, wfrp_way_in_words(cx, out->arena, choice->actor, &way));
}

static void annotate_skill(const Context *cx, const Choice *choice, Text *out)
{
    int who = choice->actor;
    int skill = choice->option - 1;
    Query test = {who, wfrp_test_for_skill(cx, skill), &NO_OCCASION};
    int needed = with_adds(cx, test, wfrp_skill_number(cx, who, skill, test.on));
    needed += choice->amount + fighter(cx, who)->modifier;
    text_format(out, "%d%%", percent_of(wfrp_chance(cx, test, needed)));
}

void wfrp_annotate(const Context *cx, const Question *question, const Choice *choice, Text *out)
{
    int verb = choice->verb;
    if (question->kind == ASK_DEFENCE && verb != VERB_NO)
        text_format(out, "%d%%", defence_chance(cx, question, wfrp_defence_in(choice)));
    else if (question->kind == ASK_TARGET)
        return;
    else if (is_attack(verb))
        annotate_attack(cx, choice, out);
    else if (verb == VERB_CAST)
        annotate_cast(cx, choice, out);
    else if (verb == VERB_USE)
        annotate_skill(cx, choice, out);
    else if (verb >= VERB_MOVE && verb <= VERB_DISENGAGE && !choice->x)
        annotate_move(cx, choice, out);
}
