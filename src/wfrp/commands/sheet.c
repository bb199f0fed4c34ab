/* What the GM does with a fighter's sheet: calls for a test, or changes it. */
#include "engine/profile.h"
#include "wfrp/commands/commands.h"
#include "wfrp/game.h"
#include "wfrp/load/load.h"
#include "wfrp/rolls/rolls.h"

/* The characteristics that are percentages come first, and then the skills. */
enum { FIRST_SKILL = FEL + 1 };

/* A scenario lists the built-in skills in the same order. */
static Names testable(Arena *arena)
{
    Report unheard = {.arena = arena};
    Skills skills = wfrp_list_skills(rulebook_open(arena, &WFRP2E, NULL, &unheard));
    int count = FIRST_SKILL + skills.count;
    const char **names = ARENA_NEW(arena, const char *, count);
    for (int which = 0; names && which < count; which++)
        names[which] = which < FIRST_SKILL ? wfrp_characteristic_names[which]
                                           : skills.items[which - FIRST_SKILL].name;
    return (Names){names, sizeof *names, names ? count : 0};
}

static int read_face(int face, const void *about)
{
    (void)about;
    return face;
}

static bool test(Context *cx, int who, int which, Report *report)
{
    int skill = which - FIRST_SKILL;
    if (skill >= 0 && !may_try_skill(cx, who, skill))
        return refuse(report, "test.roll", "That skill is advanced, and %s is not trained in it",
                      name_of(cx, who));
    Characteristic tried = skill < 0 ? (Characteristic)which : skill_of(cx, skill)->characteristic;
    const char *name = skill < 0 ? wfrp_characteristic_names[which] : skill_of(cx, skill)->name;
    Query query = {who, skill < 0 ? test_of(tried) : wfrp_test_for_skill(cx, skill), &WFRP_IN_PLAY};
    const Borne *settled = wfrp_settled(cx, query);
    if (settled) {
        tell(cx, EVENT_CALLED_TEST, who, NOBODY, .failed = !settles_well(settled), .item = name);
        return true;
    }
    int needed =
        skill < 0 ? tested(cx, who, tried, query.on) : wfrp_skill_number(cx, who, skill, query.on);
    needed = with_adds(cx, query, needed);
    needed += gm_modifier(cx, who, &fighter(cx, who)->modifier, 1);
    for (bool again = false;; again = true) {
        int face = roll_for(
            cx, (Roll){ROLL_TEST, who, D100, .test = AT_MOST, .needed = needed, .read = read_face});
        tell(cx, EVENT_CALLED_TEST, who, NOBODY, .failed = face > needed, .item = name,
             .value = wfrp_degrees_between(face, needed));
        if (again || !wfrp_row_rerolls(cx, query, face <= needed, needed < 1 || needed >= D100))
            return true;
    }
}

static void follow_characteristic(Context *cx, int who, const char *key, int value, Arena *arena,
                                  Node *entry)
{
    FighterState *him = fighter(cx, who);
    if (same_name(key, "W"))
        him->wounds = (uint8_t)shift_wounds(arena, entry, him->wounds,
                                            value - warrior_of(cx, who)->own_wounds);
    if (same_name(key, "FP"))
        him->fate = (uint8_t)value;
    if (same_name(key, "IP"))
        him->insanity = (uint8_t)value;
}

/* `3`, `head 2`, or `2 on head`, with any commas between several. */
static bool take_points(Phrase *phrase, unsigned *locations, int *points, Report *report)
{
    bool number_first = take_int(phrase, points);
    (void)take_words(phrase, "on");
    Text part = {.arena = phrase->arena};
    int number = 0;
    while (!phrase_done(phrase) && strcmp(phrase_peek(phrase), ",") != 0 &&
           !parse_int(phrase_peek(phrase), &number))
        text_format(&part, "%s%s", part.length ? " " : "", phrase_next(phrase));
    bool is_none = !number_first && same_name(text_string(&part), "none");
    *locations = part.length && !is_none ? 0 : (1U << LOCATIONS) - 1;
    if (!*locations && !wfrp_read_body_part(NULL, text_string(&part), locations, report))
        return false;
    if (!(number_first || is_none || take_int(phrase, points)) || *points < 0 ||
        *points > MAX_ARMOUR)
        return bad_input(report, NULL,
                         "armour is from 0 to %d points, as in `armour 2` or `armour head 2, "
                         "body 3`",
                         MAX_ARMOUR);
    return true;
}

/* Named armour stays on him, with its penalties and any shield that is listed beside it. */
static bool set_armour(Context *cx, int who, Phrase *phrase, Node *entry, Report *report)
{
    int armour[LOCATIONS];
    memcpy(armour, warrior_of(cx, who)->armour, sizeof armour);
    do {
        unsigned locations = 0;
        int points = 0;
        if (!take_points(phrase, &locations, &points, report))
            return false;
        for (int location = 0; location < LOCATIONS; location++) {
            if (!(locations >> location & 1U))
                continue;
            armour[location] = points;
            fighter(cx, who)->dents[location] = 0;
        }
        (void)take_words(phrase, ",");
    } while (!phrase_done(phrase));
    Node *all = node_set(entry, "armour_points", new_node(phrase->arena, NODE_MAP));
    for (int location = 0; location < LOCATIONS; location++)
        add_number(phrase->arena, all, wfrp_location_names[location], armour[location]);
    return true;
}

const SheetRulings wfrp_sheet_rulings = {testable, test, follow_characteristic, "armour",
                                         set_armour};
