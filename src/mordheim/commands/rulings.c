/* The GM's own commands: hits from nowhere, falls, places, contacts, sight, hiding and flight. */
#include "mordheim/commands/rulings.h"

#include <ctype.h>

#include "engine/story.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "mordheim/turn/turn.h"
#include "text/read.h"

typedef enum Ruling {
    GM_HIT,
    GM_FALL,
    GM_OUT,
    GM_MOVE,
    GM_SIGHT,
    GM_ENGAGE,
    GM_DISENGAGE,
    GM_HIDE,
    GM_REVEAL,
    GM_FLEE,
    GM_RALLY
} Ruling;

enum { NO_ARMOUR_SAVE = 1, MOST_HITS = 20 };

static const char *const VERBS_RULED[] = {"hit",       "fall", "out",    "move", "sight", "engage",
                                          "disengage", "hide", "reveal", "flee", "rally"};
static const char *const SIGHTS[] = {
    [SIGHT_NONE] = "none", [SIGHT_COVER] = "cover", [SIGHT_CLEAR] = "clear"};

const Usage MH_RULING_USAGES[] = {
    {"hit NAME S4 [x2] [no save]", "hits from nobody, with no criticals"},
    {"fall NAME INCHES", "the damage of a fall"},
    {"out NAME [by NAME | unhurt]", "says that he was put out of action, and by whom"},
    {"move NAME to X,Y[,Z]", "puts him there; bases that then touch are in melee"},
    {"sight NAME clear|cover|none", "overrules what he sees, until his next shot or charge"},
    {"engage NAME with NAME", "puts two real miniatures in contact"},
    {"disengage NAME", "takes him out of contact"},
    {"hide NAME", "makes him hidden"},
    {"reveal NAME", "ends his hiding"},
    {"flee NAME", "puts him to flight"},
    {"rally NAME", "ends his flight"},
    {0}};

/* "S4" or "S 4". */
static bool take_lettered(Phrase *phrase, const char *letter, int *value)
{
    const char *word = phrase_peek(phrase);
    if (tolower((unsigned char)*word) == *letter && parse_int(word + 1, value))
        return phrase_next(phrase) != NULL;
    return take_words(phrase, letter) && take_int(phrase, value);
}

static bool parse_hit(Phrase *phrase, Choice *ruling, Report *report)
{
    int strength = 0;
    int hits = 1;
    if ((!take_lettered(phrase, "s", &strength) && !take_int(phrase, &strength)) || strength < 1 ||
        strength > MAX_STRENGTH)
        return bad_input(report, NULL,
                         "a hit needs a Strength from 1 to 10, as in `gm hit Boss S4`");
    if (take_lettered(phrase, "x", &hits) && (hits < 1 || hits > MOST_HITS))
        return bad_input(report, NULL, "that can be from 1 to %d hits", MOST_HITS);
    ruling->amount = (int16_t)strength;
    ruling->option = (int16_t)hits;
    ruling->flags = take_words(phrase, "no save") ? NO_ARMOUR_SAVE : 0;
    return true;
}

static bool take_height(Phrase *phrase, const char *example, int32_t *height, Report *report)
{
    int length = 0;
    if (!take_hundredths(phrase, &length) || length < 0 || length > MAX_PIECE_HEIGHT)
        return bad_input(report, NULL, "that needs a height in inches, as in `%s`", example);
    *height = length;
    return true;
}

static bool parse_move(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    if (!take_words(phrase, "to"))
        take_words(phrase, "at");
    if (mh_is_physical(cx))
        return take_height(phrase, "gm move Boss to 3", &ruling->z, report);
    Point place;
    if (!mh_take_place(cx, ruling->actor, phrase, &place, report))
        return false;
    Crowd crowd = mh_crowd_for(cx, ruling->actor, true);
    const char *why =
        mh_why_not_free(phrase->arena, mh_table(cx), &crowd, fighter_names(cx->setup), place);
    ruling->x = place.x;
    ruling->y = place.y;
    ruling->z = place.z;
    return !why || refuse(report, "move.walk", "%s %s", mh_point_text(phrase->arena, place), why);
}

static bool parse_engage(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int who = ruling->actor;
    int other = 0;
    if (!take_words(phrase, "with"))
        take_words(phrase, ",");
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &other, report))
        return false;
    ruling->target = (int16_t)other;
    if (mh_is_out(cx, other) || !mh_are_enemies(cx, who, other))
        return refuse(report, "move.charge", "%s is no enemy of %s's on the table",
                      mh_name(cx, other), mh_name(cx, who));
    return (mh_contact_count(cx, who) < MAX_CONTACTS &&
            mh_contact_count(cx, other) < MAX_CONTACTS) ||
           refuse(report, "move.charge", "A base touches %d others at most", MAX_CONTACTS);
}

static bool parse_out(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int feller = NOBODY;
    ruling->flags = take_words(phrase, "unhurt");
    if (take_words(phrase, "by") &&
        !take_name(phrase, "fighter", fighter_names(cx->setup), &feller, report))
        return false;
    ruling->target = (int16_t)feller;
    return true;
}

RulingTime mh_time_for(const Choice *ruling)
{
    return ruling->verb == GM_OUT ? AT_ANY_TIME : IN_THE_FIGHT;
}

static bool parse_details(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    if ((ruling->verb == GM_ENGAGE || ruling->verb == GM_DISENGAGE) && !mh_is_physical(cx))
        return refuse(report, "move.charge",
                      "On this table bases that touch are in melee: use `gm move`");
    switch ((Ruling)ruling->verb) {
    case GM_HIT:
        return parse_hit(phrase, ruling, report);
    case GM_FALL:
        return take_height(phrase, "gm fall Boss 3", &ruling->z, report);
    case GM_OUT:
        return parse_out(cx, phrase, ruling, report);
    case GM_MOVE:
        return parse_move(cx, phrase, ruling, report);
    case GM_SIGHT:
        ruling->option = (int16_t)take_one_of(phrase, NAMES_OF(SIGHTS));
        return ruling->option >= 0 ||
               unknown_name(report, NULL, "sight", phrase_peek(phrase), NAMES_OF(SIGHTS));
    case GM_ENGAGE:
        return parse_engage(cx, phrase, ruling, report);
    default:
        return true;
    }
}

bool mh_parse_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int verb = take_one_of(phrase, NAMES_OF(VERBS_RULED));
    int who = 0;
    if (verb < 0)
        return unknown_name(report, NULL, "ruling", phrase_peek(phrase), NAMES_OF(VERBS_RULED));
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &who, report))
        return false;
    if (verb > GM_OUT && !mh_on_table(cx))
        return refuse(report, "turn.sequence", "This melee has no table, so there is no `gm %s`",
                      VERBS_RULED[verb]);
    if (mh_is_out(cx, who) && verb != GM_OUT)
        return refuse(report, "injury.result", "%s is %s: set his status first", mh_name(cx, who),
                      mh_how_out(cx, who));
    *ruling = (Choice){.verb = (int16_t)verb, .actor = (int16_t)who};
    return parse_details(cx, phrase, ruling, report) && phrase_ends(phrase, report);
}

static void tell_ruling(const Context *cx, int who, const char *ruling)
{
    tell(cx, EVENT_RULING, who, NOBODY, .detail = ruling);
}

static void take_hits(Context *cx, const Choice *ruling)
{
    int who = ruling->actor;
    Hit hit = mh_hit_from_nowhere(who, ruling->amount, ruling->flags == NO_ARMOUR_SAVE);
    tell(cx, EVENT_RULED_HITS, who, NOBODY, .value = ruling->option, .left = hit.strength);
    for (int hits = ruling->option; hits > 0; hits--)
        mh_resolve_hit(cx, &hit);
    if (mh_apply_injury(cx, who) && mh_on_table(cx))
        mh_fall_off_edge(cx, who);
}

/* On a modelled table the GM moves him to where he lands. */
static void take_fall(Context *cx, int who, int height)
{

    if (mh_is_physical(cx))
        mh_move_model(cx, who, mh_point(0, 0, mh_max(0, mh_at(cx, who).z - height)));
    (mh_on_table(cx) ? mh_take_tumble : mh_fall)(cx, who, height);
}

static void put_out(const Context *cx, const Choice *ruling)
{
    mh_take_out(cx, ruling->actor);
    *mh_fall_of(cx, ruling->actor) = (Fall){(uint8_t)(ruling->target + 1), ruling->flags != 0};
}

static void put_in_place(Context *cx, const Choice *ruling)
{
    int who = ruling->actor;
    bool was_engaged[MAX_FIGHTERS];
    int count = mh_muster(cx)->count;
    for (int other = 0; other < count; other++)
        was_engaged[other] = mh_is_engaged(cx, other);
    if (ruling->verb == GM_ENGAGE) {
        mh_make_contact(cx, who, ruling->target);
        tell(cx, EVENT_REACHES, who, ruling->target);
    } else {
        mh_move_model(cx, who, mh_point(ruling->x, ruling->y, ruling->z));
        mh_touch_neighbours(cx, who);
        tell(cx, EVENT_RULING, who, NOBODY,
             .detail = mh_is_physical(cx)
                           ? arena_format(cx->story->arena, "is %s up, and in no melee",
                                          mh_inches(cx->story->arena, ruling->z))
                           : arena_format(cx->story->arena, "is at %s",
                                          mh_point_text(cx->story->arena, mh_at(cx, who))));
    }
    for (int other = 0; other < count; other++)
        mh_meet(cx, other, was_engaged[other]);
}

static void apply_on_table(Context *cx, const Choice *ruling)
{
    static const char *const SEES[] = {"cannot see his next target",
                                       "sees his next target in cover",
                                       "has a clear view of his next target"};
    int who = ruling->actor;
    Model *model = mh_model(cx, who);
    switch ((Ruling)ruling->verb) {
    case GM_SIGHT:
        model->sight_ruled = (uint8_t)(ruling->option + 1);
        tell_ruling(cx, who, SEES[ruling->option]);
        break;
    case GM_DISENGAGE:
        mh_break_contacts(cx, who);
        tell_ruling(cx, who, "is in no melee");
        break;
    case GM_HIDE:
    case GM_REVEAL:
        model->hidden = ruling->verb == GM_HIDE;
        tell_ruling(cx, who, model->hidden ? "is hidden" : "is not hidden");
        break;
    case GM_FLEE:
    case GM_RALLY:
        model->fleeing = ruling->verb == GM_FLEE;
        tell_ruling(cx, who, model->fleeing ? "is fleeing" : "is not fleeing");
        break;
    default:
        put_in_place(cx, ruling);
    }
}

void mh_apply_ruling(Context *cx, const Choice *ruling)
{
    /* What the blows of an open step have done to him still waits for that step's end. */
    Fighter *fighter = mh_fighter(cx, ruling->actor);
    uint8_t waiting = fighter->injury;
    fighter->injury = STANDING;
    if (ruling->verb == GM_HIT)
        take_hits(cx, ruling);
    else if (ruling->verb == GM_FALL)
        take_fall(cx, ruling->actor, ruling->z);
    else if (ruling->verb == GM_OUT)
        put_out(cx, ruling);
    else
        apply_on_table(cx, ruling);
    fighter->injury = fighter->status == OUT ? STANDING : waiting;
    mh_settle(cx);
}
