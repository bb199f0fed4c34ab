#include "referee/spoken.h"

#include <string.h>

#include "referee/wording.h"
#include "text/read.h"

const Usage REFEREE_USAGES[] = {
    {"auto", "the orders answer this question, or play the rest of this turn"},
    {"roll", "Fray rolls the dice that it is asking for"},
    {"NAME: plan A then B else C if CONDITION", "stores a turn, with its dice, for when it comes"},
    {"GROUP: COMMAND", "each of them does it, as in `Thugs: run` or `Ann, Bob: shoot Orc`"},
    {"NAME: plan none", "forgets his plan"},
    {"NAME: orders KEY VALUES", "changes standing orders, as in `orders defence parry, dodge`"},
    {"SIDE: orders answers standing|ask", "WFRP: whether Fray chooses their defences and Fortune"},
    {"say \"TEXT\"", "adds prose to the post"},
    {"NAME: test WHAT [-N] [REASON]", "a test on the record, which costs no action"},
    {"roll 2d10+3 [REASON]", "a free roll on the record"},
    {"gm set NAME FIELD VALUE", "sets Wounds or another field, a characteristic, or armour"},
    {"gm condition NAME CONDITION [N]", "gives him a condition"},
    {"gm effect WHO NAME ROW [for N rounds]",
     "puts an effect, such as `-20 hit`, on a fighter, a group or a side"},
    {"gm clear WHO NAME", "ends a condition or an effect"},
    {"gm modifier NAME +N REASON", "modifies his next roll; a plus helps him"},
    {"gm add [N] TYPE [at PLACE] [to SIDE]", "adds fighters out of the bestiary or a warband list"},
    {"gm add NAME like FIGHTER [at PLACE] [to SIDE]", "adds a fresh copy of a fighter"},
    {"gm add {name: NAME, profile: ...} to SIDE",
     "adds one written as in a scenario, or `from:` a file"},
    {"gm remove NAME", "takes him from the fight"},
    {"gm side add NAME [from FILE] [team TEAM]", "adds a side, empty or from a roster"},
    {"gm transfer NAME to [new side] SIDE", "moves a fighter or a group to another side"},
    {"gm team SIDE TEAM|SIDE|none", "says which team a side is in"},
    {"gm control SIDE player|orders|adviser", "says whether a side plays itself"},
    {"gm secrets SIDES|none", "says whose numbers are kept from the players"},
    {"gm end [SIDE wins]", "ends the fight"},
    {NULL, NULL}};

static const char *const VERBS[] = {"auto", "roll", "plan", "orders", "say", "gm", "test"};

Verb verb_of(Arena *arena, const char *text)
{
    if (*text && strspn(text, "0123456789, ") == strlen(text))
        return FACE;
    Verb verb = names_find(NAMES_OF(VERBS), arena_copy_n(arena, text, strcspn(text, " :\"")));
    return verb == ROLL && *after_word(text) ? FREE_ROLL : verb;
}

/* A fighter before a side, unless only the side's name is whole. */
static bool read_speaker(const Fight *fight, const char *name, Spoken *spoken, Report *report)
{
    Arena *arena = fight->arena;
    Names fighters = fighter_names(fight->setup);
    Names sides = side_names(fight->setup);
    Report ignored = {.arena = arena};
    const char *bare = unquoted(arena, name);
    spoken->actor = names_find(fighters, bare);
    if (spoken->actor == NOBODY)
        spoken->side = names_find(sides, bare);
    if (spoken->actor != NOBODY || spoken->side != NOBODY)
        return true;
    Phrase phrase = phrase_new(arena, name, NULL);
    if (!starts_with_name(&phrase, fighters) &&
        read_whole_name(arena, name, "side", sides, &spoken->side, &ignored))
        return true;
    return read_whole_name(arena, name, "fighter", fighters, &spoken->actor, report);
}

bool read_spoken(const Fight *fight, const char *text, Spoken *spoken, Report *report)
{
    Arena *arena = fight->arena;
    *spoken = (Spoken){text, NOBODY, NOBODY};
    const char *colon = find_unquoted(text, ":");
    if (!colon)
        return true;
    const char *name = text_trimmed(arena, text, (size_t)(colon - text));
    Spoken named = {trimmed(arena, colon + 1), NOBODY, NOBODY};
    Report ignored = {.arena = arena};
    /* The colon may be the command's own, as in `orders target: first`. */
    bool may_be_own = verb_of(arena, text) != OF_THE_GAME;
    if (!read_speaker(fight, name, &named, may_be_own ? &ignored : report))
        return may_be_own;
    *spoken = named;
    return true;
}

Verb verb_in(const Fight *fight, const char *text)
{
    Spoken spoken;
    Report ignored = {.arena = fight->arena};
    /* The speaker may be one whom an earlier command of the line is about to add. */
    if (!read_spoken(fight, text, &spoken, &ignored))
        spoken.text = trimmed(fight->arena, find_unquoted(text, ":") + 1);
    return verb_of(fight->arena, spoken.text);
}
