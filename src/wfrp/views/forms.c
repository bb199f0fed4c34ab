/* WFRP's commands and questions as data. */
#include "engine/forms.h"
#include "wfrp/actions/actions.h"
#include "wfrp/commands/commands.h"
#include "wfrp/views/views.h"

static Names weapons(const Context *cx, int who, Arena *arena)
{
    (void)arena;
    return NAMES_IN(warrior_of(cx, who)->items, warrior_of(cx, who)->item_count);
}

static Names belongings(const Context *cx, int who, Arena *arena)
{
    const Warrior *warrior = warrior_of(cx, who);
    int count = warrior->item_count + warrior->trapping_count;
    const char **names = ARENA_NEW(arena, const char *, count);
    for (int i = 0; names && i < count; i++)
        names[i] = i < warrior->item_count ? warrior->items[i].name
                                           : warrior->trappings[i - warrior->item_count];
    return (Names){names, sizeof *names, names ? count : 0};
}

static Names spells(const Context *cx, int who, Arena *arena)
{
    (void)arena;
    const Warrior *warrior = warrior_of(cx, who);
    return warrior->spell_count ? NAMES_IN(warrior->spells, warrior->spell_count) : (Names){0};
}

static Names skills(const Context *cx, int who, Arena *arena)
{
    (void)who;
    (void)arena;
    Skills known = ((const Muster *)cx->setup->own)->skills;
    return NAMES_IN(known.items, known.count);
}

#define SAME_FOR_ALL(function, names)                               \
    static Names function(const Context *cx, int who, Arena *arena) \
    {                                                               \
        (void)cx;                                                   \
        (void)who;                                                  \
        (void)arena;                                                \
        return names;                                               \
    }

static const char *const COSTS[] = {"free", "half", "full"};
static const char *const MOMENTS[] = {"acts", "is adjacent"};

SAME_FOR_ALL(costs, NAMES_OF(COSTS))
SAME_FOR_ALL(moments, NAMES_OF(MOMENTS))
SAME_FOR_ALL(fortune_uses, NAMES_OF(wfrp_fortune_uses))

/* clang-format off */
#define FLAG(name, word) {name, SLOT_FLAG, word}
#define ATTACK(kind) {"target", kind, .required = true}, \
                     {"item", SLOT_ONE_OF, "with", .values = weapons}, FLAG("stun", "to stun"), \
                     FLAG("disarm", "to disarm"), FLAG("spear", "as spear")
#define WAY {"yards", SLOT_NUMBER}, {"place", SLOT_SQUARE}, {"target", SLOT_FIGHTER, "to"}, \
            FLAG("up", "up"), FLAG("down", "down"), FLAG("away", "away")

static const Form FORMS[] = {
    {"attack", SLOTS(ATTACK(SLOT_FIGHTER), FLAG("grapple", "to grapple"))},
    {"swift attack", SLOTS(ATTACK(SLOT_FIGHTERS), FLAG("lightning_parry", "with lightning parry"))},
    {"all out attack", SLOTS(ATTACK(SLOT_FIGHTER))},
    {"guarded attack", SLOTS(ATTACK(SLOT_FIGHTERS))},
    {"charge", SLOTS(ATTACK(SLOT_FIGHTER), FLAG("grapple", "to grapple"))},
    {"cast", SLOTS({"item", SLOT_ONE_OF, .required = true, .values = spells},
                   {"target", SLOT_FIGHTERS, "at"}, {"dice", SLOT_NUMBER, "with", .after = "dice"},
                   FLAG("channelled", "channelled"), FLAG("ingredient", "with ingredient"),
                   FLAG("dark_magic", "with dark magic"))},
    {"feint", SLOTS({"target", SLOT_FIGHTER, .required = true})},
    {"maneuver", SLOTS({"target", SLOT_FIGHTER, .required = true},
                       {"place", SLOT_SQUARE, "to"}, {"towards", SLOT_FIGHTER, "to"},
                       FLAG("follow", "and follow"))},
    {"move", SLOTS(WAY)},
    {"run", SLOTS(WAY)},
    {"disengage", SLOTS(WAY)},
    {"jump", SLOTS({"place", SLOT_SQUARE}, {"drop", SLOT_NUMBER, "down"},
                   {"yards", SLOT_NUMBER, "across"}, {"target", SLOT_FIGHTER, "to", .needs = "yards"},
                   {"away", SLOT_FLAG, "away", .needs = "yards"})},
    {"ready", SLOTS({"item", SLOT_ONE_OF, .required = true, .values = belongings},
                    FLAG("off_hand", "in off hand"))},
    {"mount", SLOTS({"target", SLOT_FIGHTER, .required = true})},
    {"use", SLOTS({"item", SLOT_ONE_OF, .required = true, .values = skills},
                  {"modifier", SLOT_NUMBER}, {"time", SLOT_ONE_OF, .values = costs},
                  {"target", SLOT_FIGHTER, "on"})},
    {"delay", SLOTS({"target", SLOT_FIGHTER, "until"},
                    {"moment", SLOT_ONE_OF, .required = true, .needs = "target", .values = moments},
                    FLAG("engaged", "until engaged"))},
    {"fortune", SLOTS({"use", SLOT_ONE_OF, .required = true, .values = fortune_uses})},
    {0}};
/* clang-format on */

static const Form *forms(const Context *cx)
{
    (void)cx;
    return FORMS;
}

static const char *verb_of(const Choice *choice)
{
    return wfrp_verbs[choice->verb].name;
}

static bool is_open(const Context *cx, const Question *question, int who, const char *name)
{
    Verb verb = (Verb)names_find(NAMES_IN(wfrp_verbs, VERBS), name);
    return (question->kind == ASK_ACTION || question->kind == ASK_DELAYED) &&
           verb != VERB_FORTUNE && wfrp_verb_bar(cx, who, verb) == LEGAL;
}

static void describe(const Context *cx, const Question *question, Arena *arena, Node *parts)
{
    add_text(arena, parts, "about", cx->setup->game->questions[question->kind].name);
    if (question->kind == ASK_ACTION)
        add_number(arena, parts, "half_actions", fighter(cx, question->who)->actions);
    if (question->kind == ASK_DEFENCE)
        add_text(arena, parts, "attacker", name_of(cx, question->about[0]));
    if (question->kind == ASK_FORTUNE) {
        add_text(arena, parts, "roll", wfrp_rolls[question->about[0]].name);
        add_number(arena, parts, "needed", question->about[1]);
    }
}

static int most_sides(int roll)
{
    return roll == ROLL_INITIATIVE || roll == ROLL_DAMAGE || roll == ROLL_STUNNED ||
                   roll == ROLL_CAST || roll == ROLL_WARD || roll == ROLL_HEALING ||
                   roll == ROLL_ROUNDS || roll == ROLL_MISSILES || roll == ROLL_CURSE_AMOUNT
               ? D10
               : D100;
}

static const Veil VEILS[] = {{"initiative", "{who} rolls for initiative", .hides_dice = true},
                             {"opposed test", "{who} passes the test"},
                             {0}};

static const char *standing_answers(const Setup *setup, int who)
{
    const Orders *orders = &((const Muster *)setup->own)->warriors[who].orders;
    return orders->has_standing_answers || (orders->defence.given && orders->fortune.given)
               ? NULL
               : "orders answers standing";
}

const GameForms wfrp_forms = {forms,      verb_of, is_open, wfrp_cost,       describe,
                              most_sides, VEILS,   NULL,    standing_answers};
