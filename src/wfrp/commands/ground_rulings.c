/* What the GM can say about the ground: who is with whom, how far off, and in what light. */
#include "text/read.h"
#include "wfrp/commands/commands.h"
#include "wfrp/ground/ground.h"
#include "wfrp/state/events.h"

typedef enum Ruling {
    ENGAGE = FIRST_GROUND_RULING,
    APART,
    DISTANCE,
    TERRAIN,
    LIGHT,
    COVER,
    TORCH,
    FLY,
    LAND
} Ruling;

static const char *const NAMES[] = {"engage", "apart", "distance", "terrain", "light",
                                    "cover",  "torch", "fly",      "land"};

/*
 * A ruling's `further` lists whom it names: a fighter's index, or MAX_FIGHTERS plus a side's. The
 * first `option` of them stand before its `with` or `from`.
 */
_Static_assert(MAX_FIGHTERS + MAX_SIDES <= UINT8_MAX, "a byte names a fighter or a side");

typedef struct Party {
    int count;
    int members[MAX_FIGHTERS];
} Party;

/* Those in play; and the fallen too, where they are named themselves. */
static Party party_of(const Context *cx, const Choice *ruling, bool is_second)
{
    Party party = {0};
    bool is_in[MAX_FIGHTERS] = {false};
    int end = is_second ? ruling->further_count : ruling->option;
    for (int i = is_second ? ruling->option : 0; i < end; i++) {
        int named = ruling->further[i];
        for (int who = 0; who < cx->setup->fighter_count; who++) {
            if (is_in[who] || (who != named && (warrior_of(cx, who)->side != named - MAX_FIGHTERS ||
                                                !in_play(fighter(cx, who)))))
                continue;
            is_in[who] = true;
            party.members[party.count++] = who;
        }
    }
    return party;
}

/* Of a fighter and a side whose names both stand here, the longer is meant. */
static bool take_member(const Context *cx, Phrase *phrase, int *named, Report *report)
{
    Phrase by_side = *phrase;
    Phrase by_fighter = *phrase;
    int side = take_one_of(&by_side, side_names(cx->setup));
    (void)take_one_of(&by_fighter, fighter_names(cx->setup));
    if (side >= 0 && by_side.at > by_fighter.at) {
        *phrase = by_side;
        *named = MAX_FIGHTERS + side;
        return headcounts(cx)[side].own > 0 ||
               refuse(report, "mind", "%s has nobody in the fight", cx->setup->sides[side].name);
    }
    if (!take_name(phrase, "fighter", fighter_names(cx->setup), named, report))
        return false;
    if (fighter(cx, *named)->ridden)
        return refuse(report, "mount", "%s is being ridden: rule on the rider",
                      name_of(cx, *named));
    return (fighter(cx, *named)->x && fighter(cx, *named)->status != FLED) ||
           refuse(report, "mind", "%s is out of the fight", name_of(cx, *named));
}

/* "Goblins" for Goblin 1 to Goblin 3, where there is room to list them. */
static bool take_group(const Context *cx, Phrase *phrase, Choice *ruling)
{
    Phrase rest = *phrase;
    Choice listed = *ruling;
    int first = take_group_name(cx->setup, &rest);
    for (int who = most(0, first); first != NOBODY && who < cx->setup->fighter_count; who++) {
        if (!are_of_one_group(cx->setup, who, first) || !in_play(fighter(cx, who)))
            continue;
        if (listed.further_count == MAX_FURTHER_TARGETS)
            return false;
        listed.further[listed.further_count++] = (uint8_t)who;
    }
    if (listed.further_count == ruling->further_count)
        return false;
    *phrase = rest;
    *ruling = listed;
    return true;
}

static bool take_party(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    do {
        int named = NOBODY;
        if (take_group(cx, phrase, ruling))
            continue;
        if (ruling->further_count == MAX_FURTHER_TARGETS)
            return bad_input(report, phrase->place,
                             "a ruling takes %d names at the most: name a side instead",
                             MAX_FURTHER_TARGETS);
        if (!take_member(cx, phrase, &named, report))
            return false;
        ruling->further[ruling->further_count++] = (uint8_t)named;
    } while (take_words(phrase, ",") || take_words(phrase, "and"));
    return true;
}

static bool misused(const Choice *ruling, const Phrase *phrase, Report *report)
{
    const char *name = NAMES[ruling->verb - FIRST_GROUND_RULING];
    const Usage *row = wfrp_ruling_usages;
    while (!name_begins(row->usage, name))
        row++;
    return bad_input(report, phrase->place, "write it as `gm %s`", row->usage);
}

static bool are_all_in_play(const Context *cx, const Party *party, Report *report)
{
    for (int i = 0; i < party->count; i++)
        if (!in_play(fighter(cx, party->members[i])))
            return refuse(report, "mind", "%s is out of the fight", name_of(cx, party->members[i]));
    return true;
}

static bool have_nobody_in_common(const Context *cx, const Party *first, const Party *second,
                                  Report *report)
{
    for (int i = 0; i < first->count; i++)
        for (int j = 0; j < second->count; j++)
            if (first->members[i] == second->members[j])
                return refuse(report, "mind", "%s is named twice", name_of(cx, first->members[i]));
    return true;
}

static void engage_all(Context *cx, const Party *first, const Party *second);

/* It is tried on a copy, so that the record never says what did not come about. */
static bool can_engage_all(const Context *cx, const Party *first, const Party *second,
                           Report *report)
{
    Context trial = context_for(cx->setup, state_copy(report->arena, cx->setup, cx->state));
    if (!trial.state)
        return out_of_memory(report);
    if (!are_all_in_play(cx, first, report) || !are_all_in_play(cx, second, report))
        return false;
    engage_all(&trial, first, second);
    for (int pair = 0; pair < first->count * second->count; pair++) {
        int who = first->members[pair / second->count];
        int whom = second->members[pair % second->count];
        if (wfrp_are_engaged(&trial, who, whom))
            continue;
        const char *why = "nobody can be engaged with more than 8";
        if (!are_enemies(cx->setup, who, whom))
            why = "they are no enemies";
        else if (!are_level(cx, who, whom))
            why = "one of them is aloft";
        return refuse(report, "mind", "%s cannot engage %s: %s", name_of(cx, who),
                      name_of(cx, whom), why);
    }
    return true;
}

static bool parse_between(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int yards = 0;
    if (ruling->verb == DISTANCE) {
        if (!take_int(phrase, &yards) || yards < 0 || yards > FURTHEST)
            return misused(ruling, phrase, report);
        (void)(take_words(phrase, "yards") || take_words(phrase, "yard"));
    }
    ruling->amount = (int16_t)yards;
    if (ruling->verb == APART && phrase_done(phrase))
        return true;
    if (!take_words(phrase, ruling->verb == ENGAGE ? "with" : "from"))
        return misused(ruling, phrase, report);
    if (!take_party(cx, phrase, ruling, report))
        return false;
    Party first = party_of(cx, ruling, false);
    Party second = party_of(cx, ruling, true);
    return have_nobody_in_common(cx, &first, &second, report) &&
           (ruling->verb != ENGAGE || can_engage_all(cx, &first, &second, report));
}

static bool parse_state(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    Party party = party_of(cx, ruling, false);
    int value = ruling->verb == COVER ? HEAVY_COVER : ruling->verb != LAND;
    if (!are_all_in_play(cx, &party, report))
        return false;
    if (ruling->verb == TORCH && take_words(phrase, "out"))
        value = false;
    if (ruling->verb == COVER && !phrase_done(phrase) &&
        !take_name(phrase, "cover", NAMES_OF(wfrp_cover_names), &value, report))
        return false;
    ruling->amount = (int16_t)value;
    for (int i = 0; ruling->verb == FLY && i < party.count; i++)
        if (wfrp_wings(cx, party.members[i]) != FLIES)
            return refuse(report, "flight", "%s is no flier", name_of(cx, party.members[i]));
    return true;
}

bool wfrp_is_ground_ruling(const Phrase *phrase)
{
    return names_find(NAMES_OF(NAMES), phrase_peek(phrase)) >= 0;
}

bool wfrp_parse_ground_ruling(const Context *cx, Phrase *phrase, Choice *ruling, Report *report)
{
    int index = take_one_of(phrase, NAMES_OF(NAMES));
    int verb = FIRST_GROUND_RULING + index;
    *ruling = (Choice){(int16_t)verb};
    if (verb <= TERRAIN && !is_in_the_mind(cx))
        return refuse(report, "mind", "`gm %s` is for a fight with `map: mind`", NAMES[index]);
    if (!has_ground(cx))
        return refuse(report, "mind", "`gm %s` is for a fight with a `map` or a `distance`",
                      NAMES[index]);
    if (phrase_done(phrase))
        return misused(ruling, phrase, report);
    if (verb == TERRAIN || verb == LIGHT) {
        Names values = verb == LIGHT ? NAMES_OF(wfrp_light_names) : NAMES_OF(wfrp_terrain_names);
        int value = 0;
        bool is_known = take_name(phrase, NAMES[index], values, &value, report);
        ruling->amount = (int16_t)value;
        return is_known;
    }
    if (!take_party(cx, phrase, ruling, report))
        return false;
    ruling->option = ruling->further_count;
    return verb <= DISTANCE ? parse_between(cx, phrase, ruling, report)
                            : parse_state(cx, phrase, ruling, report);
}

static void gather(Context *cx, const Party *party, int place)
{
    for (int i = 0; i < party->count; i++)
        wfrp_join_place(cx, party->members[i], place);
}

/* The first go to the second. */
static void engage_all(Context *cx, const Party *first, const Party *second)
{
    gather(cx, second, place_of(cx, second->members[0]));
    gather(cx, first, place_of(cx, second->members[0]));
    wfrp_settle_melees(cx);
    for (int i = 0; i < first->count; i++)
        for (int j = 0; j < second->count; j++)
            wfrp_engage(cx, first->members[i], second->members[j]);
}

static void part_all(Context *cx, const Party *first, const Party *second)
{
    for (int i = 0; i < first->count; i++) {
        if (second->count == 0)
            wfrp_break_off(cx, first->members[i]);
        for (int j = 0; j < second->count; j++)
            wfrp_part(cx, first->members[i], second->members[j]);
    }
}

/* The first go together, and so the rest of them are left out while their leader is placed. */
static void set_distance(Context *cx, const Party *first, const Party *second, int yards)
{
    int leader = first->members[0];
    for (int i = 1; i < first->count; i++)
        wfrp_join_place(cx, first->members[i], NO_PLACE);
    wfrp_set_distance(cx, leader, second->members, second->count, yards);
    gather(cx, first, place_of(cx, leader));
    wfrp_settle_melees(cx);
}

static void set_footing(Context *cx, int who, const Choice *ruling)
{
    if (ruling->verb == COVER) {
        footing(cx, who)->cover = (uint8_t)ruling->amount;
    } else if (ruling->verb == TORCH) {
        footing(cx, who)->torch = ruling->amount != 0;
    } else {
        footing(cx, who)->cover = ruling->amount ? NO_COVER : footing(cx, who)->cover;
        wfrp_set_aloft(cx, who, ruling->amount != 0);
    }
}

/* Those who stand far apart cannot all be at one distance from him, and then he says how it is. */
static void tell_distances(Context *cx, int who, const Party *others, int yards)
{
    for (int i = 0; i < others->count; i++) {
        int actual = yards_between(cx, place_of(cx, who), place_of(cx, others->members[i]));
        if (actual != yards)
            tell(cx, EVENT_DISTANCE, who, others->members[i], .value = actual);
    }
}

void wfrp_apply_ground_ruling(Context *cx, const Choice *ruling)
{
    Party first = party_of(cx, ruling, false);
    Party second = party_of(cx, ruling, true);
    switch (ruling->verb) {
    case ENGAGE:
        engage_all(cx, &first, &second);
        break;
    case APART:
        part_all(cx, &first, &second);
        break;
    case DISTANCE:
        set_distance(cx, &first, &second, ruling->amount);
        tell_distances(cx, first.members[0], &second, ruling->amount);
        break;
    case TERRAIN:
        scene_of(cx)->difficult = ruling->amount != 0;
        break;
    case LIGHT:
        scene_of(cx)->light = (uint8_t)ruling->amount;
        break;
    default:
        for (int i = 0; i < first.count; i++)
            set_footing(cx, first.members[i], ruling);
    }
}
