/* What the GM can do to a fighter outside the rules of the turn. */
#include "text/read.h"
#include "wfrp/above.h"
#include "wfrp/actions/magic/magic.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/map/map.h"
#include "wfrp/ground/mind/mind.h"
#include "wfrp/harm/harm.h"
#include "wfrp/turn/turn.h"

typedef enum Ruling {
    RULING_MOVE,
    RULING_DAMAGE,
    RULING_HIT,
    RULING_FALL,
    RULING_TREAT,
    RULING_LET,
    RULING_AMMUNITION,
    RULING_REST
} Ruling;

static const char *const RULING_NAMES[] = {"move",  "damage", "hit",        "fall",
                                           "treat", "let",    "ammunition", "rest"};

const Usage wfrp_ruling_usages[] = {
    {"move NAME to SQUARE", "puts him there, with no free attacks"},
    {"damage NAME WOUNDS [on LOCATION]", "takes that many Wounds, with a critical for any excess"},
    {"hit NAME DAMAGE [on LOCATION]", "a d10 plus that damage, against TB and armour"},
    {"fall NAME YARDS", "a fall of that many yards"},
    {"treat NAME", "medical attention"},
    {"let NAME use SKILL [on NAME]|drink", "he does that outside his turn, or after the end"},
    {"ammunition NAME COUNT [of SUPPLY]", "how many arrows or the like he has left"},
    {"rest [SIDE] [DAYS]", "after the end: days of healing, and new Fortune"},
    {"engage WHO with WHO", "in the mind: the first go to the second, and all fight"},
    {"apart WHO [from WHO]", "in the mind: they are no longer engaged, though still close by"},
    {"distance WHO YARDS from WHO", "in the mind: puts the first that far from the second"},
    {"terrain open|difficult", "in the mind: how all the ground is"},
    {"light day|dim|dark|pitch dark", "how well everybody sees"},
    {"cover WHO [none|light|heavy|full]", "cover against shots, until he moves"},
    {"torch WHO [out]", "he lights all within 10 yards"},
    {"fly WHO", "puts a flier aloft"},
    {"land WHO", "brings him down unhurt"},
    {0}};

static bool parse_place(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    (void)take_words(phrase, "to");
    if (is_in_the_mind(cx))
        return refuse(report, "mind",
                      "This fight has no squares: use `gm distance` or `gm engage`");
    if (!has_map(cx))
        return refuse(report, "move", "This fight has no `map` or `distance` to move on");
    if (!wfrp_take_square(cx->setup, phrase, ruling, report))
        return false;
    int square = square_at(map_of(cx), ruling->x, ruling->y);
    int other = occupants(cx)[square] - 1;
    if (map_of(cx)->squares[square].ground == WALL)
        return refuse(report, "map.ground", "%s is a wall",
                      wfrp_square_name(ruling->x, ruling->y).text);
    return other == NOBODY || other == ruling->actor ||
           refuse(report, "map.ground", "%s stands on %s", name_of(cx, other),
                  wfrp_square_name(ruling->x, ruling->y).text);
}

/* Himself if he has a draught left, or else a friend who has. */
static int owner_of_a_draught(const Context *cx, int who)
{
    for (int after = 0; after < cx->setup->fighter_count; after++) {
        int other = (who + after) % cx->setup->fighter_count;
        if (friends_of(cx, who)[other + 1] && wfrp_has_a_draught(cx, other))
            return other;
    }
    return who;
}

static Bar deed_bar(const Context *cx, const Choice *deed)
{
    int who = deed->actor;
    if (deed->target && fighter(cx, target_of(deed))->status == DEAD)
        return BAR_GONE;
    if (deed->verb == VERB_DRINK)
        return wfrp_drink_bar(cx, who, owner_of_a_draught(cx, who));
    if (deed->verb == VERB_USE)
        return may_try_skill(cx, who, deed->option - 1) ? LEGAL : BAR_UNTRAINED;
    return characteristic_of(cx, who, MAG) > 0 ? LEGAL : BAR_SILENCED;
}

static bool is_a_healing_spell(const Context *cx, const Choice *deed)
{
    return deed->verb == VERB_CAST && deed->option &&
           (is_any(spell_in(cx, deed)->heals) || does(spell_in(cx, deed), TREATS));
}

/* It costs no action, and distance is no bar. The ruling keeps the deed's own verb in `x`. */
static bool parse_deed(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int who = ruling->actor;
    if (!wfrp_parse_choice(cx->setup, phrase, false, ruling, report))
        return false;
    wfrp_supply_target(cx, ruling);
    if (ruling->verb != VERB_USE && ruling->verb != VERB_DRINK && !is_a_healing_spell(cx, ruling))
        return refuse(report, is_over(cx) ? "referee.over" : "turn.order",
                      "Outside a turn, %s can only use a skill, drink or heal by a spell",
                      name_of(cx, who));
    if (fighter(cx, who)->status != STANDING)
        return refuse(report, "turn.order", "%s is out of the fight", name_of(cx, who));
    Bar bar = deed_bar(cx, ruling);
    if (bar != LEGAL)
        return wfrp_refuse(cx, ruling, bar, report);
    ruling->x = ruling->verb;
    ruling->verb = RULING_LET;
    return true;
}

static void do_deed(Context *cx, Choice deed)
{
    int who = deed.actor;
    deed.verb = (int16_t)deed.x;
    if (deed.verb == VERB_DRINK) {
        wfrp_drink(cx, who, owner_of_a_draught(cx, who));
    } else if (deed.verb == VERB_USE) {
        wfrp_use_skill(cx, &deed);
    } else {
        bool has_cast = fighter(cx, who)->has_cast;
        wfrp_cast(cx, &deed, wfrp_casting_time(cx, &deed));
        fighter(cx, who)->has_cast = has_cast;
    }
}

static bool parse_ammunition(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    const Warrior *warrior = warrior_of(cx, ruling->actor);
    int count = 0;
    int supply = 0;
    if (!warrior->supply_count)
        return refuse(report, "ammunition", "The ammunition of %s is not counted",
                      name_of(cx, ruling->actor));
    if (!take_int(phrase, &count) || count < 0 || count > MAX_SUPPLY)
        return bad_input(report, phrase->place, "write it as `gm %s`",
                         wfrp_ruling_usages[RULING_AMMUNITION].usage);
    (void)take_words(phrase, "of");
    if ((warrior->supply_count > 1 || !phrase_done(phrase)) &&
        !take_name(phrase, "ammunition", NAMES_IN(warrior->supplies, warrior->supply_count),
                   &supply, report))
        return false;
    ruling->amount = (int16_t)count;
    ruling->option = (int16_t)supply;
    return true;
}

/* Nobody, unless the sides that do not play themselves are all allies. */
static SideSet players_team(const Setup *setup)
{
    SideSet sides = 0;
    for (int side = 0; side < setup->side_count; side++)
        sides |= setup->sides[side].by_orders ? 0 : side_set_of(side);
    return sides_are_at_odds(setup, sides) ? 0 : sides;
}

/* With no side named it is for the winners, or after `gm end` the players. The ruling keeps the
 * sides in `option`. */
static bool parse_rest(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    enum { LONGEST_REST = 365 };
    int side = take_one_of(phrase, side_names(cx->setup));
    int days = 1;
    (void)take_words(phrase, "for");
    (void)take_int(phrase, &days);
    if (take_words(phrase, "week") || take_words(phrase, "weeks"))
        days = least(days, LONGEST_REST) * DAYS_A_WEEK;
    else
        (void)(take_words(phrase, "day") || take_words(phrase, "days"));
    SideSet sides = side >= 0     ? side_set_of(side)
                    : is_over(cx) ? result_of(cx).winners
                                  : players_team(cx->setup);
    if (days < 1 || days > LONGEST_REST)
        return bad_input(report, phrase->place, "a rest is from 1 to %d days", LONGEST_REST);
    if (!sides)
        return refuse(report, "rest", "Say who rests, as in `gm rest %s %d`",
                      cx->setup->sides[0].name, days);
    int bleeder = wfrp_bleeder_among(cx, sides);
    if (bleeder != NOBODY)
        return refuse(report, "wounds.bleeding",
                      "%s is still bleeding, and needs `use heal` or `gm treat` first",
                      name_of(cx, bleeder));
    *ruling = (Choice){RULING_REST, (int16_t)cx->setup->sides[first_side_in(sides)].first,
                       .option = sides, .amount = (int16_t)days};
    return true;
}

RulingTime wfrp_time_for_ruling(const Choice *ruling)
{
    if (ruling->verb == RULING_REST)
        return AFTER_THE_END;
    return ruling->verb == RULING_LET || ruling->verb == RULING_TREAT ||
                   ruling->verb == RULING_AMMUNITION
               ? AT_ANY_TIME
               : IN_THE_FIGHT;
}

bool wfrp_parse_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    if (wfrp_is_ground_ruling(phrase))
        return wfrp_parse_ground_ruling(cx, phrase, ruling, report);
    int verb = take_one_of(phrase, NAMES_OF(RULING_NAMES));
    int who = NOBODY;
    int amount = 0;
    int location = LOCATIONS;
    if (verb < 0)
        return unknown_name(report, phrase->place, "ruling", phrase_peek(phrase),
                            NAMES_OF(RULING_NAMES));
    if (verb == RULING_REST)
        return parse_rest(cx, phrase, ruling, report);
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &who, report))
        return false;
    *ruling = choice_of(verb, who, NOBODY);
    if (fighter(cx, who)->ridden)
        return refuse(report, "mount", "%s is being ridden: rule on the rider", name_of(cx, who));
    if (verb == RULING_LET)
        return parse_deed(cx, phrase, ruling, report);
    if (verb == RULING_AMMUNITION)
        return parse_ammunition(cx, phrase, ruling, report);
    if (verb == RULING_MOVE)
        return parse_place(cx, phrase, ruling, report);
    if (fighter(cx, who)->status > UNCONSCIOUS)
        return refuse(report, "wounds.critical", "%s is out of the fight", name_of(cx, who));
    if (verb != RULING_TREAT &&
        (!take_int(phrase, &amount) || amount < (verb != RULING_HIT) || amount > 1000))
        return bad_input(report, phrase->place, "write it as `gm %s`",
                         wfrp_ruling_usages[verb].usage);
    (void)take_words(phrase, verb == RULING_FALL ? "yards" : "wounds");
    if (take_words(phrase, "on") &&
        !take_name(phrase, "location", NAMES_OF(wfrp_location_names), &location, report))
        return false;
    ruling->amount = (int16_t)amount;
    ruling->option = (int16_t)location;
    return true;
}

/* `damage` is Wounds outright. `hit` is a d10 more, against TB and armour. */
void wfrp_apply_ruling(Context *cx, const Choice *ruling)
{
    int who = ruling->actor;
    Wounding blow = {who, who, ruling->option};
    if (ruling->verb >= FIRST_GROUND_RULING) {
        wfrp_apply_ground_ruling(cx, ruling);
        wfrp_settle_grapples(cx);
        return;
    }
    switch (ruling->verb) {
    case RULING_MOVE: {
        SquareName name = wfrp_square_name(ruling->x, ruling->y);
        footing(cx, who)->cover = NO_COVER;
        wfrp_put(cx, who, square_at(map_of(cx), ruling->x, ruling->y));
        tell(cx, EVENT_STEPS, who, NOBODY, .item = "is now at", .detail = name.text);
        wfrp_settle_grapples(cx);
        break;
    }
    case RULING_DAMAGE:
        wfrp_lose_wounds(cx, &blow, ruling->amount);
        break;
    case RULING_HIT:
        blow.location =
            blow.location == LOCATIONS ? wfrp_roll_location(cx, who, who) : blow.location;
        wfrp_land_mishap(cx, who, blow.location, because(cx, ruling->amount, "damage"));
        break;
    case RULING_LET:
        do_deed(cx, *ruling);
        break;
    case RULING_AMMUNITION:
        quiver(cx, who)->spent[ruling->option] =
            (int16_t)(warrior_of(cx, who)->supplies[ruling->option].count - ruling->amount);
        break;
    case RULING_REST:
        wfrp_rest(cx, (SideSet)ruling->option, ruling->amount);
        break;
    case RULING_FALL:
        wfrp_fall(cx, who, ruling->amount);
        break;
    default:
        fighter(cx, who)->untreated = (Untreated){0};
        tell(cx, EVENT_OUT, who, NOBODY, .detail = "given medical attention");
    }
}

void wfrp_remove(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (him->status <= UNCONSCIOUS)
        him->status = FLED;
    wfrp_settle(cx);
}
