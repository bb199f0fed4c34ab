/* Reading a command or an order. Whether the rules allow it just now is for actions/legal.c. */
#include "wfrp/above.h"
#include "wfrp/actions/actions.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/map/map.h"
#include "wfrp/load/load.h"

const char *const wfrp_fortune_uses[FORTUNE_USES] = {"reroll", "parry", "dodge", "half action",
                                                     "initiative"};

typedef struct Parser {
    const Setup *setup;
    const Warrior *warrior;
    Phrase *phrase;
    bool is_order;
    Choice *choice;
    Report *report;
} Parser;

typedef struct Synonym {
    const char *name;
    int means;
} Synonym;

static const Synonym VERB_SYNONYMS[] = {
    {"standard attack", VERB_ATTACK},
    {"shoot", VERB_ATTACK},
    {"shoot at", VERB_ATTACK},
    {"throw at", VERB_ATTACK},
    {"punch", VERB_ATTACK},
    {"strike", VERB_ATTACK},
    {"grapple", VERB_ATTACK},
    {"let go", VERB_RELEASE},
    {"yield", VERB_SURRENDER},
    {"drink draught", VERB_DRINK},
    {"drink healing draught", VERB_DRINK},
    {"swift", VERB_SWIFT_ATTACK},
    {"all out", VERB_ALL_OUT_ATTACK},
    {"guarded", VERB_GUARDED_ATTACK},
    {"charge attack", VERB_CHARGE},
    {"manoeuvre", VERB_MANEUVER},
    {"leap", VERB_JUMP},
    {"fly", VERB_MOVE},
    {"engage", VERB_MOVE},
    {"draw", VERB_READY},
    {"pick up", VERB_READY},
    {"stand up", VERB_STAND},
    {"end turn", VERB_END},
    {"dodge blow", VERB_DODGE},
};

static const Synonym MANNERS[] = {
    {"to stun", TO_STUN},       {"to disarm", TO_DISARM},
    {"to grapple", TO_GRAPPLE}, {"as spear", AS_SPEAR},
    {"as a spear", AS_SPEAR},   {"as great weapon", 0},
    {"as a great weapon", 0},   {"with lightning parry", KEEPING_A_PARRY},
};

static const Synonym DIFFICULTIES[] = {{"very easy", 30}, {"easy", 20},         {"routine", 10},
                                       {"average", 0},    {"challenging", -10}, {"hard", -20},
                                       {"very hard", -30}};

static bool take_synonym(Phrase *phrase, const Synonym *synonyms, int count, int *means)
{
    int index = take_one_of(phrase, NAMES_IN(synonyms, count));
    *means = index < 0 ? *means : synonyms[index].means;
    return index >= 0;
}

static bool at_end(const Phrase *phrase)
{
    return phrase_done(phrase) ||
           (!phrase->words[phrase->at].quoted && same_name(phrase_peek(phrase), "if"));
}

/* No name stands here, though the word might begin one. */
static bool at_keyword(const Phrase *phrase)
{
    static const char *const keywords[] = {"to", "as", "with"};
    return at_end(phrase) || (!phrase->words[phrase->at].quoted && phrase->at + 1 < phrase->count &&
                              names_find(NAMES_OF(keywords), phrase_peek(phrase)) >= 0);
}

static bool misused(const Parser *parser)
{
    const VerbKind *verb = &wfrp_verbs[parser->choice->verb];
    return bad_input(parser->report, parser->phrase->place, "write it as `%s %s`", verb->name,
                     verb->usage);
}

/* A fighter's own name comes first. Orders have `target` for this. */
static bool take_pick(const Parser *parser)
{
    static const Synonym picks[] = {{"nearest", THE_NEAREST},     {"closest", THE_NEAREST},
                                    {"weakest", THE_WEAKEST},     {"the nearest", THE_NEAREST},
                                    {"the closest", THE_NEAREST}, {"the weakest", THE_WEAKEST}};
    Phrase by_name = *parser->phrase;
    int pick = 0;
    if (parser->is_order || parser->choice->target ||
        take_one_of(&by_name, fighter_names(parser->setup)) >= 0 ||
        !take_synonym(parser->phrase, picks, COUNT_OF(picks), &pick))
        return false;
    (void)(take_words(parser->phrase, "enemy") || take_words(parser->phrase, "friend"));
    parser->choice->target = (int16_t)pick;
    return true;
}

static bool take_target(const Parser *parser)
{
    int who = NOBODY;
    if (take_pick(parser))
        return true;
    if (!take_name(parser->phrase, "fighter", fighter_names(parser->setup), &who, parser->report))
        return false;
    Choice *choice = parser->choice;
    if (!choice->target)
        choice->target = (int16_t)(who + 1);
    else if (choice->further_count < MAX_FURTHER_TARGETS)
        choice->further[choice->further_count++] = (uint8_t)(who + 1);
    return true;
}

static bool take_targets(const Parser *parser)
{
    if (at_keyword(parser->phrase))
        return true;
    do {
        if (!take_target(parser))
            return false;
    } while (take_words(parser->phrase, ","));
    return true;
}

static bool at_square(const Phrase *phrase)
{
    int x = 0;
    int y = 0;
    return !phrase_done(phrase) && !phrase->words[phrase->at].quoted &&
           wfrp_parse_square(phrase_peek(phrase), &x, &y);
}

bool wfrp_take_square(const Setup *setup, Phrase *phrase, Choice *choice, Report *report)
{
    const Map *map = &((const Muster *)setup->own)->map;
    const char *word = phrase_next(phrase);
    int x = 0;
    int y = 0;
    if (!wfrp_parse_square(word, &x, &y))
        return bad_input(report, phrase->place,
                         "a square is wanted here, such as C3, not \"%.40s\"", word);
    if (y < 1 || x > (map->squares ? map->width : MAX_MAP_SIDE) ||
        y > (map->squares ? map->height : MAX_MAP_SIDE))
        return bad_input(report, phrase->place, "%s is off the map", word);
    choice->x = x;
    choice->y = y;
    return true;
}

static bool take_square(const Parser *parser)
{
    return wfrp_take_square(parser->setup, parser->phrase, parser->choice, parser->report);
}

/* One of the game's own that he lacks is the rules' to refuse; anything else is a slip. */
static bool take_own(const Parser *parser, const char *what, Names own, WfrpSection section,
                     int *index)
{
    Phrase *phrase = parser->phrase;
    for (int i = 0; i < own.count; i++) {
        if (!starts_with_name(phrase, own) && same_letters(names_at(own, i), phrase_peek(phrase))) {
            (void)phrase_next(phrase);
            *index = i;
            return true;
        }
    }
    Phrase ahead = *phrase;
    Names all = wfrp_names_in(phrase->arena, WFRP_SECTIONS[section].name);
    int known = starts_with_name(phrase, own) ? -1 : take_one_of(&ahead, all);
    if (known >= 0 && !parser->is_order)
        return refuse(parser->report, wfrp_verbs[parser->choice->verb].rule, "%s has no %s",
                      parser->setup->fighters[parser->choice->actor].name, names_at(all, known));
    return take_name(phrase, what, own, index, parser->report);
}

/* A weapon goes by its own name or by its kind's, and trappings follow the weapons. */
static bool take_item(const Parser *parser, bool or_trapping)
{
    const Warrior *warrior = parser->warrior;
    Names kinds = {&warrior->items[0].kind, sizeof *warrior->items, warrior->item_count};
    int count = warrior->item_count + (or_trapping ? warrior->trapping_count : 0);
    const char **names = ARENA_NEW(parser->phrase->arena, const char *, count);
    if (!names)
        return out_of_memory(parser->report);
    for (int i = 0; i < count; i++)
        names[i] = i < warrior->item_count ? warrior->items[i].name
                                           : warrior->trappings[i - warrior->item_count];
    Names own = {names, sizeof *names, count};
    Phrase by_name = *parser->phrase;
    int item = take_one_of(&by_name, own) < 0 ? take_one_of(parser->phrase, kinds) : -1;
    if (item < 0 && !take_own(parser, "item", own, SECTION_WEAPONS, &item))
        return false;
    parser->choice->option = (int16_t)(item + 1);
    return true;
}

static bool parse_attack(const Parser *parser)
{
    Choice *choice = parser->choice;
    if (!take_targets(parser))
        return false;
    for (int manner = 0;; choice->flags |= (uint16_t)manner) {
        if (take_synonym(parser->phrase, MANNERS, COUNT_OF(MANNERS), &manner))
            continue;
        if (!take_words(parser->phrase, "with"))
            break;
        if (!take_item(parser, false))
            return false;
    }
    if (choice->flags & KEEPING_A_PARRY && choice->verb != VERB_SWIFT_ATTACK)
        return bad_input(parser->report, parser->phrase->place,
                         "Lightning Parry goes with a swift attack");
    if (choice->flags & TO_GRAPPLE &&
        (choice->flags != TO_GRAPPLE || choice->option ||
         (choice->verb != VERB_ATTACK && choice->verb != VERB_CHARGE)))
        return bad_input(parser->report, parser->phrase->place,
                         "a grapple is a standard attack or a charge, with bare hands");
    return (choice->flags & (TO_STUN | TO_DISARM)) != (TO_STUN | TO_DISARM) ||
           bad_input(parser->report, parser->phrase->place,
                     "an attack is to stun or to disarm, not both");
}

static bool take_casting_way(const Parser *parser)
{
    static const Synonym ways[] = {{"channelled", CHANNELLED},
                                   {"channeled", CHANNELLED},
                                   {"with channelling", CHANNELLED},
                                   {"with ingredient", WITH_INGREDIENT},
                                   {"with an ingredient", WITH_INGREDIENT},
                                   {"with dark magic", WITH_DARK_MAGIC}};
    int way = 0;
    bool taken = take_synonym(parser->phrase, ways, COUNT_OF(ways), &way);
    parser->choice->flags |= (uint16_t)way;
    return taken;
}

static bool parse_cast(const Parser *parser)
{
    Phrase *phrase = parser->phrase;
    int spell = -1;
    Names own = parser->warrior->spell_count
                    ? NAMES_IN(parser->warrior->spells, parser->warrior->spell_count)
                    : (Names){0};
    bool is_bare = parser->is_order && (at_end(phrase) || take_casting_way(parser));
    if (!is_bare && !take_own(parser, "spell", own, SECTION_SPELLS, &spell))
        return false;
    parser->choice->option = (int16_t)(spell + 1);
    for (int dice = 0;;) {
        if (take_words(phrase, "at") || take_words(phrase, "on")) {
            if (!take_targets(parser))
                return false;
        } else if (take_casting_way(parser)) {
            continue;
        } else if (!take_words(phrase, "with")) {
            return true;
        } else if (take_int(phrase, &dice) && dice >= 1 && dice <= 100 &&
                   (take_words(phrase, "dice") || take_words(phrase, "die"))) {
            parser->choice->amount = (int16_t)dice;
        } else {
            return misused(parser);
        }
    }
}

/* In the mind there are no squares, so a name such as R2 is free to be a name. */
static bool is_square_meant(const Parser *parser)
{
    const Muster *muster = parser->setup->own;
    return at_square(parser->phrase) &&
           (muster->map.squares || !starts_with_name(parser->phrase, fighter_names(parser->setup)));
}

/* A number that begins somebody's name is left to be that. */
static bool take_yards(const Parser *parser)
{
    Phrase *phrase = parser->phrase;
    int yards = 0;
    if (starts_with_name(phrase, fighter_names(parser->setup)) || !take_int(phrase, &yards))
        return true;
    (void)(take_words(phrase, "yards") || take_words(phrase, "yard"));
    parser->choice->amount = (int16_t)least(yards, MAX_MAP_SIDE);
    return yards >= 1 || misused(parser);
}

static bool take_towards(Phrase *phrase)
{
    return take_words(phrase, "to") || take_words(phrase, "towards") ||
           take_words(phrase, "toward");
}

static bool parse_move(const Parser *parser)
{
    static const Synonym ways[] = {{"away", AWAY}, {"up", UPWARDS}, {"down", DOWNWARDS}};
    Phrase *phrase = parser->phrase;
    Choice *choice = parser->choice;
    int way = 0;
    if (!take_yards(parser))
        return false;
    if (!phrase_done(phrase) && !phrase->words[phrase->at].quoted &&
        take_synonym(phrase, ways, COUNT_OF(ways), &way)) {
        choice->flags = (uint16_t)way;
        return way == AWAY ? take_yards(parser) : !choice->amount || misused(parser);
    }
    (void)take_towards(phrase);
    if (is_square_meant(parser))
        return choice->amount ? misused(parser) : take_square(parser);
    if (!at_end(phrase))
        return take_target(parser);
    if (choice->verb == VERB_DISENGAGE)
        choice->flags = AWAY;
    return parser->is_order || choice->verb == VERB_DISENGAGE || misused(parser);
}

/* With nobody named, a leap across takes him away from the enemy. */
static bool parse_jump(const Parser *parser)
{
    Phrase *phrase = parser->phrase;
    int yards = 0;
    bool is_across = take_words(phrase, "across");
    (void)take_words(phrase, "down");
    (void)take_words(phrase, "to");
    if (at_square(phrase))
        return take_square(parser);
    if (!take_int(phrase, &yards) || yards < 1 || yards > 60)
        return misused(parser);
    (void)take_words(phrase, "yards");
    parser->choice->amount = (int16_t)yards;
    parser->choice->flags = is_across ? ACROSS : 0;
    return !is_across || take_words(phrase, "away") || !take_towards(phrase) || take_target(parser);
}

static bool at_follow(const Phrase *phrase)
{
    Phrase ahead = *phrase;
    return take_words(&ahead, "and follow") || take_words(&ahead, "follow");
}

static bool parse_maneuver(const Parser *parser)
{
    Phrase *phrase = parser->phrase;
    bool has_squares = ((const Muster *)parser->setup->own)->map.squares != NULL;
    if (!at_keyword(phrase) && !at_follow(phrase) && !take_target(parser))
        return false;
    if (!take_towards(phrase)) {
        if (has_squares && !parser->is_order)
            return misused(parser);
        (void)(take_words(phrase, "away") || take_words(phrase, "back"));
    } else if (has_squares || is_square_meant(parser)) {
        if (!take_square(parser))
            return false;
    } else if (!parser->choice->target || !take_target(parser)) {
        return parser->choice->target ? false : misused(parser);
    }
    if (take_words(phrase, "and follow") || take_words(phrase, "follow"))
        parser->choice->flags = FOLLOWING;
    return true;
}

static bool parse_use(const Parser *parser)
{
    static const Synonym costs[] = {
        {"free", FREE_ACTION}, {"half", HALF_ACTION}, {"full", FULL_ACTION}};
    Phrase *phrase = parser->phrase;
    Choice *choice = parser->choice;
    int number = 0;
    Skills skills = ((const Muster *)parser->setup->own)->skills;
    if (!take_name(phrase, "skill", NAMES_IN(skills.items, skills.count), &number, parser->report))
        return false;
    choice->option = (int16_t)(number + 1);
    for (;;) {
        (void)take_words(phrase, "at");
        if (take_words(phrase, "on")) {
            if (!take_target(parser))
                return false;
        } else if (take_synonym(phrase, costs, COUNT_OF(costs), &number)) {
            choice->z = number + 1;
        } else if (!take_synonym(phrase, DIFFICULTIES, COUNT_OF(DIFFICULTIES), &number) &&
                   !take_int(phrase, &number)) {
            return true;
        } else if (number < -30 || number > 30) {
            return bad_input(parser->report, phrase->place, "a difficulty is from +30 to -30");
        } else {
            choice->amount = (int16_t)number;
        }
    }
}

static bool parse_delay(const Parser *parser)
{
    if (!take_words(parser->phrase, "until"))
        return true;
    if (take_words(parser->phrase, "engaged")) {
        parser->choice->flags = UNTIL_ADJACENT;
        return true;
    }
    if (!take_target(parser))
        return false;
    if (take_words(parser->phrase, "is adjacent"))
        parser->choice->flags = UNTIL_ADJACENT;
    return parser->choice->flags || take_words(parser->phrase, "acts") || misused(parser);
}

static bool parse_fortune(const Parser *parser)
{
    static const Synonym uses[] = {
        {"re-roll", FOR_REROLL}, {"action", FOR_HALF_ACTION}, {"half", FOR_HALF_ACTION}};
    (void)take_words(parser->phrase, "extra");
    int use = take_one_of(parser->phrase, NAMES_OF(wfrp_fortune_uses));
    if (use < 0 && !take_synonym(parser->phrase, uses, COUNT_OF(uses), &use))
        return misused(parser);
    parser->choice->option = (int16_t)use;
    return true;
}

static bool parse_ready(const Parser *parser)
{
    if (!take_item(parser, true))
        return false;
    if (take_words(parser->phrase, "in off hand"))
        parser->choice->flags = IN_OFF_HAND;
    return true;
}

static bool take_verb(const Parser *parser)
{
    Phrase plain = *parser->phrase;
    if (same_name(phrase_peek(&plain), "grapple"))
        parser->choice->flags = TO_GRAPPLE;
    int verb = take_one_of(&plain, NAMES_IN(wfrp_verbs, VERBS));
    int other = NO_VERB;
    if (take_synonym(parser->phrase, VERB_SYNONYMS, COUNT_OF(VERB_SYNONYMS), &other) &&
        parser->phrase->at > plain.at)
        verb = other;
    else
        *parser->phrase = plain;
    if (verb < 0)
        return unknown_name(parser->report, plain.place, "action", phrase_peek(&plain),
                            NAMES_IN(wfrp_verbs, VERBS));
    parser->choice->verb = (int16_t)verb;
    return true;
}

bool wfrp_parse_choice(const Setup *setup, Phrase *phrase, bool is_order, Choice *choice,
                       Report *report)
{
    const Parser parser = {setup,  &((const Muster *)setup->own)->warriors[choice->actor],
                           phrase, is_order,
                           choice, report};
    if (!take_verb(&parser))
        return false;
    if (is_attack(choice->verb))
        return parse_attack(&parser);
    switch (choice->verb) {
    case VERB_CAST:
        return parse_cast(&parser);
    case VERB_FEINT:
        return at_end(phrase) || take_target(&parser);
    case VERB_MANEUVER:
        return parse_maneuver(&parser);
    case VERB_MOVE:
    case VERB_RUN:
    case VERB_DISENGAGE:
        return parse_move(&parser);
    case VERB_JUMP:
        return parse_jump(&parser);
    case VERB_READY:
        return parse_ready(&parser);
    case VERB_MOUNT:
        return take_target(&parser);
    case VERB_USE:
        return parse_use(&parser);
    case VERB_DELAY:
        return parse_delay(&parser);
    case VERB_FORTUNE:
        return parse_fortune(&parser);
    default:
        return true;
    }
}

bool wfrp_parse(const Context *cx, const Question *question, int actor, Phrase *phrase,
                Choice *choice, Report *report)
{
    *choice = (Choice){.actor = (int16_t)(actor == NOBODY ? question->who : actor)};
    if (!wfrp_parse_choice(cx->setup, phrase, false, choice, report))
        return false;
    wfrp_supply_target(cx, choice);
    /* A parry or dodge that follows his own attack can only be meant for his foe. */
    if ((choice->verb == VERB_PARRY || choice->verb == VERB_DODGE) && actor == NOBODY &&
        question->kind == ASK_ACTION && fighter(cx, question->who)->attacked &&
        is_duel(cx, question->who))
        choice->actor = (int16_t)(headcount_of(cx, question->who)->first_foe - 1);
    return true;
}
