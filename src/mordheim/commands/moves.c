/*
 * The commands of the movement phase. A PLACE is X,Y[,Z] or a piece's name.
 *
 *     move|run|jump|escape to PLACE climb MODE up|down|to PLACE        hide
 *     charge NAME [climbing MODE|diving] [clear]
 *
 * With real miniatures, what the players measured stands in for the places:
 *
 *     move|run|escape [at HEIGHT]   jump [gap] DROP [from HEIGHT]      fall DROP
 *     climb MODE [up|down] [HEIGHT] [from HEIGHT] [approach LENGTH] [beyond LENGTH]
 *     charge NAME[, NAME] [climbing MODE ...|diving DROP] [short] [unseen] [intercepted by NAME]
 */
#include "mordheim/actions/move.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "text/read.h"

static bool take_length(Phrase *phrase, const char *example, int most, int *length, Report *report)
{
    if (!take_hundredths(phrase, length))
        return bad_input(report, phrase->place, "a number of inches is missing, as in `%s`",
                         example);
    return (*length >= 0 && *length <= most) ||
           bad_input(report, phrase->place, "a length here is from 0 to %d inches",
                     most / ONE_INCH);
}

static bool take_coordinates(const Context *cx, Phrase *phrase, Point *place, Report *report)
{
    const char *example = "12,8.5";
    int x = 0;
    int y = 0;
    if (!take_length(phrase, example, MAX_TABLE_SIDE, &x, report))
        return false;
    take_words(phrase, ",");
    if (!take_length(phrase, example, MAX_TABLE_SIDE, &y, report))
        return false;
    int z = mh_surface_under(mh_table(cx), x, y, ANY_LENGTH);
    if (take_words(phrase, ",") && !take_length(phrase, "12,8.5,3", MAX_PIECE_HEIGHT, &z, report))
        return false;
    *place = mh_point(x, y, z);
    return true;
}

bool mh_take_place(const Context *cx, int who, Phrase *phrase, Point *place, Report *report)
{
    const Table *table = mh_table(cx);
    int number = 0;
    if (phrase_done(phrase))
        return bad_input(report, phrase->place,
                         "say where: `to 12,8.5`, or to a piece of terrain by name");
    if (table->piece_count == 0 || parse_hundredths(phrase_peek(phrase), &number))
        return take_coordinates(cx, phrase, place, report);
    int piece = 0;
    if (!take_name(phrase, "piece of terrain", mh_piece_names(table), &piece, report))
        return false;
    Crowd crowd = mh_crowd_for(cx, who, false);
    return mh_place_on(table, &crowd, piece, mh_at(cx, who), place) ||
           refuse(report, "move.walk", "There is no room on %s", table->pieces[piece].name);
}

static bool take_destination(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    Point place = {0};
    take_words(phrase, "to");
    if (!mh_take_place(cx, choice->actor, phrase, &place, report))
        return false;
    choice->x = place.x;
    choice->y = place.y;
    choice->z = place.z;
    return true;
}

static bool take_mode(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    int mode = take_one_of(phrase, NAMES_OF(MH_CLIMB_MODES));
    if (mode < 0 && mh_rules(cx)->climbing_modes)
        return refuse(report, "climb.declare",
                      "The mode is declared first: safe, standard or reckless");
    choice->option = (int16_t)(mode < 0 ? CLIMB_BOOK : mode);
    return true;
}

static void take_direction(Phrase *phrase, Choice *choice)
{
    if (take_words(phrase, "down"))
        choice->flags |= MOVE_DOWN;
    else if (take_words(phrase, "up"))
        choice->flags |= MOVE_UP;
}

/* What may follow a climb, jump, dive or fall on a physical table. */
static bool take_measures(Phrase *phrase, bool climbs, Choice *choice, Report *report)
{
    int number = 0;
    take_direction(phrase, choice);
    if (parse_hundredths(phrase_peek(phrase), &number) &&
        !take_length(phrase, "3", MAX_PIECE_HEIGHT, &number, report))
        return false;
    choice->amount = (int16_t)number;
    take_direction(phrase, choice);
    choice->flags &= (uint16_t) ~(climbs ? MOVE_UP : MOVE_UP | MOVE_DOWN);
    for (bool read = true; read;) {
        if (take_words(phrase, "from")) {
            choice->flags |= MOVE_HEIGHT;
            read = take_length(phrase, "from 2", MAX_PIECE_HEIGHT, &choice->z, report);
        } else if (climbs && take_words(phrase, "approach")) {
            read = take_length(phrase, "approach 1", MAX_PIECE_HEIGHT, &choice->x, report);
        } else if (climbs && take_words(phrase, "beyond")) {
            read = take_length(phrase, "beyond 1", MAX_PIECE_HEIGHT, &choice->y, report);
        } else {
            return true;
        }
    }
    return false;
}

static bool parse_climb(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    if (!take_mode(cx, phrase, choice, report))
        return false;
    if (mh_is_physical(cx))
        return take_measures(phrase, true, choice, report);
    take_direction(phrase, choice);
    if (!phrase_done(phrase)) {
        choice->flags = 0;
        return take_destination(cx, phrase, choice, report);
    }
    return choice->flags || bad_input(report, phrase->place,
                                      "say where: `up`, `down`, `to 12,8.5` or to a piece by name");
}

static bool take_further(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    int other = 0;
    if (choice->further_count + 1 == MAX_CONTACTS)
        return bad_input(report, phrase->place, "a base touches %d others at most", MAX_CONTACTS);
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &other, report))
        return false;
    choice->further[choice->further_count++] = (uint8_t)other;
    return true;
}

static bool take_manner(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    if (take_words(phrase, "climbing")) {
        choice->flags |= MOVE_CLIMBING;
        return take_mode(cx, phrase, choice, report) &&
               (!mh_is_physical(cx) || take_measures(phrase, true, choice, report));
    }
    if (!take_words(phrase, "diving"))
        return true;
    choice->flags |= MOVE_DIVING;
    return !mh_is_physical(cx) || take_measures(phrase, false, choice, report);
}

static bool parse_charge(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    int target = 0;
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), &target, report))
        return false;
    choice->target = (int16_t)target;
    while (mh_is_physical(cx) && take_words(phrase, ","))
        if (!take_further(cx, phrase, choice, report))
            return false;
    if (!take_manner(cx, phrase, choice, report))
        return false;
    if (!mh_is_physical(cx)) {
        choice->flags |= take_words(phrase, "clear") ? MOVE_SEEN : 0;
        return true;
    }
    for (int twice = 0; twice < 2; twice++) {
        choice->flags |= take_words(phrase, "short") ? MOVE_SHORT : 0;
        choice->flags |= take_words(phrase, "unseen") ? MOVE_UNSEEN : 0;
    }
    if (!take_words(phrase, "intercepted by"))
        return true;
    if (choice->further_count > 0 || choice->flags & MOVE_SHORT)
        return bad_input(report, phrase->place,
                         "an intercepted charge has one target, and is not `short`");
    choice->flags |= MOVE_INTERCEPTED;
    return take_further(cx, phrase, choice, report);
}

static bool parse_stated_move(Phrase *phrase, Choice *choice, Report *report)
{
    if (choice->verb == VERB_JUMP) {
        choice->flags |= take_words(phrase, "gap") ? MOVE_GAP : 0;
        return take_measures(phrase, false, choice, report);
    }
    if (take_words(phrase, "to"))
        return bad_input(report, phrase->place,
                         "with real miniatures Fray keeps no places: say just `move`, or `move at "
                         "3` if he ends 3\" up");
    if (!take_words(phrase, "at"))
        return true;
    choice->flags |= MOVE_HEIGHT;
    return take_length(phrase, "at 3", MAX_PIECE_HEIGHT, &choice->z, report);
}

bool mh_movement_parse(const Context *cx, Phrase *phrase, Choice *choice, Report *report)
{
    switch ((Verb)choice->verb) {
    case VERB_HIDE:
        return true;
    case VERB_CHARGE:
        return parse_charge(cx, phrase, choice, report);
    case VERB_CLIMB:
        return parse_climb(cx, phrase, choice, report);
    case VERB_FALL:
        return take_measures(phrase, false, choice, report) &&
               (choice->amount > 0 ||
                bad_input(report, phrase->place, "say how far he falls, as in `fall 3`"));
    default:
        return mh_is_physical(cx) ? parse_stated_move(phrase, choice, report)
                                  : take_destination(cx, phrase, choice, report);
    }
}
