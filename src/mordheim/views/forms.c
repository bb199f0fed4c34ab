/* Mordheim's commands and questions as data. */
#include "engine/forms.h"
#include "mordheim/above.h"
#include "mordheim/actions/by_hand.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "mordheim/melee/melee.h"
#include "mordheim/views/views.h"

static Names item_names(const Item *const *items, int count, Arena *arena)
{
    const char **names = ARENA_NEW(arena, const char *, count + 1);
    for (int i = 0; names && i < count; i++)
        names[i] = items[i]->name;
    return (Names){names, sizeof *names, names ? count : 0};
}

static Names missiles(const Context *cx, int who, Arena *arena)
{
    return item_names(mh_warrior(cx, who)->missiles, mh_warrior(cx, who)->missile_count, arena);
}

static Names spells(const Context *cx, int who, Arena *arena)
{
    return item_names(mh_warrior(cx, who)->spells, mh_warrior(cx, who)->spell_count, arena);
}

static Names modes(const Context *cx, int who, Arena *arena)
{
    (void)who;
    (void)arena;
    return (Names){MH_CLIMB_MODES, sizeof *MH_CLIMB_MODES,
                   mh_rules(cx)->climbing_modes ? CLIMB_BOOK : 0};
}

static Names directions(const Context *cx, int who, Arena *arena)
{
    static const char *const NAMES[] = {"up", "down"};
    (void)cx;
    (void)who;
    (void)arena;
    return NAMES_OF(NAMES);
}

static Names harms(const Context *cx, int who, Arena *arena)
{
    (void)cx;
    (void)who;
    (void)arena;
    return NAMES_OF(MH_HARMS);
}

static Names characteristics(const Context *cx, int who, Arena *arena)
{
    (void)cx;
    (void)who;
    (void)arena;
    return NAMES_IN(&MH_VOCABULARY.subjects[STAT_M], BOONS);
}

/* clang-format off */
#define FLAG(word) {word, SLOT_FLAG, word}
#define TARGETS {"target", SLOT_FIGHTERS, .required = true}
#define PLACE {"place", SLOT_POINT, "to", .required = true}
#define MODE(after_slot) {"mode", SLOT_ONE_OF, .required = true, .needs = (after_slot), .values = modes}
#define SHOT TARGETS, {"item", SLOT_ONE_OF, "with", .values = missiles}, \
             {"behind", SLOT_FIGHTER, "behind"}
#define BY_HAND {"by_hand", SLOT_FLAG, "by hand"}
#define TIMES FLAG("once"), FLAG("twice"), FLAG("first"), BY_HAND
#define ON_ANY_GROUND \
    {"attack", SLOTS(TARGETS)}, \
    {"fight", SLOTS(TARGETS, FLAG("auto"), BY_HAND)}, \
    {"result", SLOTS({"target", SLOT_FIGHTER, .required = true}, \
                     {"harm", SLOT_ONE_OF, .required = true, .values = harms}, \
                     {"by", SLOT_FIGHTER, "by"})}, \
    {"taunt", SLOTS({"target", SLOT_FIGHTER, .required = true})}
#define SPELL {"item", SLOT_ONE_OF, .required = true, .values = spells}, {"target", SLOT_FIGHTERS, "at"}
#define BOON {"characteristic", SLOT_ONE_OF, "for", .values = characteristics}, FLAG("clear")

static const Form ON_A_TABLE[] = {
    ON_ANY_GROUND,
    {"cast", SLOTS(SPELL, {"place", SLOT_POINT, "to"}, BOON)},
    {"move", SLOTS(PLACE)},
    {"run", SLOTS(PLACE)},
    {"jump", SLOTS(PLACE)},
    {"escape", SLOTS(PLACE)},
    {"climb", SLOTS(MODE(NULL), {"direction", SLOT_ONE_OF, .values = directions},
                    {"place", SLOT_POINT, "to"})},
    {"charge", SLOTS({"target", SLOT_FIGHTER, .required = true}, FLAG("climbing"),
                     MODE("climbing"), FLAG("diving"), FLAG("clear"))},
    {"shoot", SLOTS(SHOT, FLAG("cover"), FLAG("clear"), TIMES)},
    {0}};

static const Form WITH_MINIATURES[] = {
    ON_ANY_GROUND,
    {"cast", SLOTS(SPELL, BOON)},
    {"move", SLOTS({"height", SLOT_INCHES, "at"})},
    {"run", SLOTS({"height", SLOT_INCHES, "at"})},
    {"jump", SLOTS(FLAG("gap"), {"height", SLOT_INCHES, .required = true},
                   {"from", SLOT_INCHES, "from"})},
    {"escape", SLOTS({"height", SLOT_INCHES, "at"})},
    {"fall", SLOTS({"height", SLOT_INCHES, .required = true}, {"from", SLOT_INCHES, "from"})},
    {"climb", SLOTS(MODE(NULL), {"direction", SLOT_ONE_OF, .values = directions},
                    {"height", SLOT_INCHES, .required = true}, {"from", SLOT_INCHES, "from"},
                    {"approach", SLOT_INCHES, "approach"}, {"beyond", SLOT_INCHES, "beyond"})},
    {"charge", SLOTS(TARGETS, FLAG("climbing"), MODE("climbing"), FLAG("diving"),
                     {"direction", SLOT_ONE_OF, .needs = "climbing", .values = directions},
                     {"height", SLOT_INCHES, .required = true, .needs = "climbing diving"},
                     {"from", SLOT_INCHES, "from", .needs = "climbing diving"},
                     {"approach", SLOT_INCHES, "approach", .needs = "climbing"},
                     {"beyond", SLOT_INCHES, "beyond", .needs = "climbing"},
                     FLAG("short"), FLAG("unseen"),
                     {"interceptor", SLOT_FIGHTER, "intercepted by"})},
    {"shoot", SLOTS(SHOT, FLAG("long"), FLAG("cover"), FLAG("clear"), FLAG("moved"), TIMES)},
    {"edge", SLOTS({"height", SLOT_INCHES})},
    {0}};
/* clang-format on */

static const Form *forms(const Context *cx)
{
    return mh_is_physical(cx) ? WITH_MINIATURES : ON_A_TABLE;
}

static const char *verb_of(const Choice *choice)
{
    return MH_VERBS[choice->verb];
}

static bool asks_for_results(const Question *question)
{
    return question->kind == QUESTION_COMBAT_RESULT || question->kind == QUESTION_SHOT_RESULT;
}

static bool is_open(const Context *cx, const Question *question, int who, const char *name)
{
    int verb = names_find(NAMES_OF(MH_VERBS), name);
    if (verb == VERB_EDGE)
        return question->kind == QUESTION_EDGE;
    if (verb == VERB_RESULT)
        return asks_for_results(question) && who == question->who;
    if (verb == VERB_FALL)
        return (question->kind == QUESTION_MOVE || question->kind == QUESTION_SHOOT) &&
               !mh_is_out(cx, who);
    if (question->kind != QUESTION_MOVE ||
        !(verb == VERB_MOVE || verb == VERB_RUN || verb == VERB_CHARGE || verb == VERB_CLIMB ||
          verb == VERB_JUMP))
        return false;
    return verb == VERB_CHARGE ? mh_may_charge(cx, who, NULL) : mh_may_move(cx, who, NULL);
}

static void add_fighter(const Context *cx, Arena *arena, Node *parts, const char *key, int who)
{
    add_text(arena, parts, key, who == NOBODY ? NULL : mh_name(cx, who));
}

static void describe_parry(const Context *cx, int who, Arena *arena, Node *parts)
{
    int best = mh_fighter(cx, who)->best_blow;
    if (best == 0)
        return;
    const Blow *blow = &mh_blows(cx)[best - 1];
    add_fighter(cx, arena, parts, "attacker", blow->attacker - 1);
    add_text(arena, parts, "weapon", mh_hit_of(cx, blow).weapon->name);
    add_number(arena, parts, "face", blow->die);
}

static void describe(const Context *cx, const Question *question, Arena *arena, Node *parts)
{
    static const char *const ABOUT[QUESTIONS] = {[QUESTION_TARGET] = "target",
                                                 [QUESTION_PARRY] = "parry",
                                                 [QUESTION_MOVE] = "movement",
                                                 [QUESTION_SHOOT] = "shooting",
                                                 [QUESTION_EDGE] = "edge",
                                                 [QUESTION_COMBAT_RESULT] = "combat result",
                                                 [QUESTION_SHOT_RESULT] = "shot result"};
    static const char *const FACT_NAMES[FACTS] = {[FACT_LEADER_NEAR] = "leader near",
                                                  [FACT_FRIEND_NEAR] = "friend near",
                                                  [FACT_ENEMY_NEAREST] = "enemy nearest",
                                                  [FACT_PASSES_TRAP] = "passes a trap",
                                                  [FACT_LEAVES_TABLE] = "leaves the table"};
    const char *about =
        question->kind == QUESTION_FACT ? FACT_NAMES[question->about[0]] : ABOUT[question->kind];
    add_text(arena, parts, "about", about ? about : MH_QUESTIONS[question->kind].name);
    if (question->kind == QUESTION_TARGET) {
        add_number(arena, parts, "attacks", mh_attack_total(cx, question->who));
    } else if (question->kind == QUESTION_PARRY) {
        describe_parry(cx, question->who, arena, parts);
    } else if (question->kind == QUESTION_MOVE) {
        add_bool(arena, parts, "charges_open", !mh_fight(cx)->charges_over);
    } else if (question->kind == QUESTION_INTERCEPT) {
        add_fighter(cx, arena, parts, "attacker", question->about[0]);
        add_fighter(cx, arena, parts, "target", question->about[1]);
    } else if (question->kind == QUESTION_FACT || question->kind == QUESTION_OPTION) {
        add_fighter(cx, arena, parts, "other", question->about[1]);
    } else if (question->kind == QUESTION_EDGE) {
        add_number(arena, parts, "height", mh_at(cx, question->who).z / (double)ONE_INCH);
    } else if (question->kind == QUESTION_COMBAT || asks_for_results(question)) {
        node_add(parts, "cards", mh_cards(cx, question, arena));
    }
}

static int most_sides(int roll)
{
    static const int ON_A_D6[] = {
        ROLL_HIT,    ROLL_PARRY,  ROLL_WOUND, ROLL_CRITICAL, ROLL_SAVE, ROLL_STEP_ASIDE,
        ROLL_INJURY, ROLL_HELMET, ROLL_CHARM, ROLL_WARD,     ROLL_FEAR, ROLL_STUPIDITY,
        ROLL_CLIMB,  ROLL_FALL,   ROLL_SPOT,  ROLL_JUMP,     ROLL_EDGE, ROLL_DODGE,
        ROLL_CAST,   ROLL_ALONE,  ROLL_FLEE,  ROLL_RALLY,    ROLL_ROUT};
    if (roll >= ROLL_SERIOUS_INJURY)
        return D6;
    for (int i = 0; i < COUNT_OF(ON_A_D6); i++)
        if (ON_A_D6[i] == roll)
            return D6;
    return D100;
}

static void conceal(const Context *cx, int who)
{
    mh_model(cx, who)->at = (Point){0};
}

static const Veil VEILS[] = {
    {"attack", "{who} attacks {whom}"}, {"hopeless shot", "{who} misses {whom}"}, {0}};

const GameForms MH_FORMS = {
    forms, verb_of, is_open, NULL, describe, most_sides, VEILS, conceal, .handful = mh_handful};
