/*
 * Seeded random battles in which nothing impossible may happen, and a warband against itself.
 * FRAY_BATTLES=2000 plays that many random battles in place of the usual few.
 */
#include <stdlib.h>

#include "mordheim/above.h"
#include "mordheim/ground/models.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/load/lists/lists.h"
#include "mordheim/turn/turn.h"
#include "table/battles.h"
#include "text/read.h"

enum { USUAL_BATTLES = 120, TURNS_EACH = 30 };

#define PICK(random, words) (words)[random_face(random, COUNT_OF(words)) - 1]

static void add_random_fighter(Text *out, Random *random, const char *name, int number)
{
    static const char *const MELEE[] = {"sword", "club, dagger", "spear", "double-handed weapon",
                                        "fighting claws"};
    static const char *const MISSILES[] = {"",
                                           "",
                                           "",
                                           "",
                                           "",
                                           ", bow",
                                           ", bow",
                                           ", crossbow",
                                           ", sling",
                                           ", pistol, pistol",
                                           ", handgun",
                                           ", blunderbuss",
                                           ", crossbow pistol",
                                           ", throwing knives",
                                           ", repeater crossbow"};
    static const char *const TALENTS[] = {"",
                                          "",
                                          "",
                                          "",
                                          "leader",
                                          "frenzy",
                                          "fear",
                                          "stupidity",
                                          "animal",
                                          "sprint",
                                          "acrobat",
                                          "dodge",
                                          "scale sheer surfaces",
                                          "jump up",
                                          "cannot run",
                                          "quick shot"};
    static const char *const ORDERS[] = {"",
                                         "",
                                         "",
                                         "",
                                         "climb: reckless",
                                         "climb: standard",
                                         "climb: safe",
                                         "target: first",
                                         "target: weakest"};
    int move = 2 + random_face(random, 4);
    int initiative = random_face(random, 6);
    int ld = 4 + random_face(random, 5);
    text_format(out, "  - {name: %s %d, profile: M%d I%d Ld%d, ", name, number, move, initiative,
                ld);
    text_format(out, "weapons: [%s", PICK(random, MELEE));
    text_format(out, "%s], ", PICK(random, MISSILES));
    text_format(out, "skills: [%s], ", PICK(random, TALENTS));
    text_format(out, "orders: {%s}}\n", PICK(random, ORDERS));
}

/* `rules` may be NULL, for any of the usual ones. */
static const char *random_scenario(Random *random, int sides, const char *rules)
{
    static const char *const PRESET_RULES[] = {"house", "house", "book",
                                               "{level_height: 1, reckless_charge: true}"};
    static const char *const NAMES[MAX_SIDES] = {"Red",  "Blue", "Green", "Gold",
                                                 "Grey", "Pink", "Black", "White"};
    Text out = {.arena = test_arena()};
    text_format(&out, "game: mordheim\nrules: %s\n", rules ? rules : PICK(random, PRESET_RULES));
    text_format(&out, "table: %s\nsides:\n",
                random_face(random, 3) == 1 ? "ruins" : random_table(random, 20));
    /* From two teams to one for each side. */
    int teams = sides > 2 ? 1 + random_face(random, sides - 1) : sides;
    for (int side = 0; side < sides; side++) {
        text_format(&out, "- name: %ss\n  team: Team %d\n  fighters:\n", NAMES[side], side % teams);
        for (int number = random_face(random, mh_max(4, 24 / sides)); number > 0; number--)
            add_random_fighter(&out, random, NAMES[side], number);
    }
    return text_string(&out);
}

/* Players who try anything: mostly places near by, on any surface, and otherwise the short list. */
static bool decide_at_random(Players *players, Context *cx, const Question *question,
                             Choice *choice)
{
    static const Verb VERBS_TRIED[] = {VERB_MOVE, VERB_RUN, VERB_CLIMB, VERB_CLIMB, VERB_JUMP};
    (void)players;
    Random *random = &cx->random;
    Context quiet = quietly(cx);
    for (int tries = 0; tries < 20 && question->kind == QUESTION_MOVE && random_face(random, 8) > 1;
         tries++) {
        int who = mh_active_side(cx)->first + random_face(random, mh_active_side(cx)->count) - 1;
        int x = mh_max(0, mh_at(cx, who).x + random_face(random, 1000) - 500);
        int y = mh_max(0, mh_at(cx, who).y + random_face(random, 1000) - 500);
        *choice = (Choice){.actor = (int16_t)who, .x = x, .y = y};
        choice->z = mh_surface_under(mh_table(cx), x, y, random_face(random, 700));
        choice->verb = (int16_t)PICK(random, VERBS_TRIED);
        choice->option =
            (int16_t)(choice->verb == VERB_CLIMB ? random_face(random, CLIMB_BOOK) : 0);
        Move move;
        if (mh_plan_move(&quiet, choice, &move, NULL))
            return true;
    }
    if (random_face(random, 3) > 1)
        return false;
    Arena arena = {0};
    Choices legal = legal_choices(&arena, &quiet, question);
    cr_assert_gt(legal.count, 0);
    *choice = legal.items[random_face(random, legal.count) - 1];
    arena_free(&arena);
    return true;
}

/* A quarrel or a wild bounce sets friends on each other, and moves them out of turn. */
static bool is_of_a_mob(const Context *cx, int who)
{
    return same_name(node_text(cx->setup->fighters[who].node, "warband"), "orcs");
}

static const char *wrong_with_place(const Context *cx, int who)
{
    const Model *model = mh_model(cx, who);
    if (mh_is_out(cx, who))
        return mh_is_placed(model->at) ? "is out, and still on the table" : NULL;
    if (model->clinging ? !mh_can_cling(mh_table(cx), model->at)
                        : mh_fit(mh_table(cx), model->at, NULL) != FITS)
        return "is inside terrain, in the air or off the table";
    for (int other = 0; other < mh_muster(cx)->count; other++) {
        if (other == who)
            continue;
        bool near = !mh_is_out(cx, other) && mh_bases_touch(model->at, mh_at(cx, other));
        bool enemy = mh_are_enemies(cx, who, other);
        if (near && mh_bases_overlap(model->at, mh_at(cx, other)))
            return "overlaps another base";
        if (mh_touches(cx, who, other) ? !near : near && enemy)
            return "is not in melee with just those whom he touches";
        if (mh_touches(cx, who, other) && !enemy && !is_of_a_mob(cx, who))
            return "is in melee with a friend";
    }
    return NULL;
}

/* The most that one step may take him, as seen from above. Stepping over an edge is free. */
static int allowance_for(const Context *cx, int who, Point from)
{
    enum { LONGEST_FLIGHT = 12 * ONE_INCH, LANDING = 4 * ONE_INCH };
    const Model *model = mh_model(cx, who);
    int move = mh_movement(cx, who) / (mh_fighter(cx, who)->stood_up ? 2 : 1);
    int run = move * rows_stat(cx, (Query){who, STAT_PACE, &NO_OCCASION}, 2, SILENTLY);
    int edge = from.z == model->at.z ? 0 : BASE_WIDTH + TOUCHING;
    if (model->fleeing)
        return LONGEST_FLIGHT;
    if (mh_warrior(cx, who)->move_dice)
        return 6 * ONE_INCH * mh_warrior(cx, who)->move_dice + LANDING;
    if (model->moved == MOVED_FELL || (!mh_is_standing(cx, who) && model->moved != MOVED_CRAWLED))
        return run + LANDING;
    switch ((Moved)model->moved) {
    case MOVED_CHARGED:
        /* One who shows off has a move before his charge, in the same step. */
        return run + edge + (is_of_a_mob(cx, who) ? move : 0);
    case MOVED_RAN:
    case MOVED_ESCAPED:
        return run + edge;
    case MOVED_FELL_SHORT:
        /* A dive that fails has had the charge's whole run-up. */
        return (model->at.z < from.z ? run : move) + edge;
    case MOVED_RECKLESS_CLIMB:
        return 2 * move + edge;
    case MOVED_SAFE_CLIMB:
        return 3 * BASE_WIDTH;
    case MOVED_CRAWLED:
        return 2 * ONE_INCH;
    case MOVED_NOT:
        /* He steps into the way of a charge, or has fallen and jumped up. */
        return is_of_a_mob(cx, who) ? run + edge : mh_is_engaged(cx, who) || edge ? LANDING : 0;
    default:
        return move + edge;
    }
}

static const char *wrong_with_side(const Context *cx, int who)
{
    const Fighter *fighter = mh_fighter(cx, who);
    bool routed = mh_warband(cx, mh_warrior(cx, who)->side)->routed;
    if (routed ? !mh_is_out(cx, who) && mh_fight(cx)->phase != PHASE_OVER
               : fighter->status == ROUTED)
        return "has not left or stayed with his warband";
    if (fighter->strike != STRIKE_WAITS)
        return NULL;
    EACH_CONTACT (foe, cx, who)
        if (mh_is_standing(cx, foe) && mh_fighter(cx, foe)->strike != STRIKE_WAITS)
            return "waits in a combat that is being fought";
    return mh_side_of(cx, who) == mh_active_side(cx) ? "waits in his own turn" : NULL;
}

static const char *wrong_with(const Context *cx, int who, Point from)
{
    Point to = mh_at(cx, who);
    bool may_be_driven = mh_rules(cx)->criticals_by_weapon && mh_fight(cx)->phase > PHASE_FEAR;
    if (mh_is_placed(to) &&
        mh_span(from, to) > allowance_for(cx, who, from) + 2 + (may_be_driven ? D6 * ONE_INCH : 0))
        return "has moved beyond his allowance";
    const char *wrong = wrong_with_side(cx, who);
    return wrong ? wrong : wrong_with_place(cx, who);
}

static void check_step(const Context *cx, Point *places, int seed, const char *scenario)
{
    for (int who = 0; who < mh_muster(cx)->count; who++) {
        const char *wrong = wrong_with(cx, who, places[who]);
        if (wrong)
            cr_assert_fail("battle %d: %s (%s; from %s to %s) %s, in:\n%s", seed, mh_name(cx, who),
                           MH_MOVED_NAMES[mh_model(cx, who)->moved],
                           mh_point_text(test_arena(), places[who]),
                           mh_point_text(test_arena(), mh_at(cx, who)), wrong, scenario);
        places[who] = mh_at(cx, who);
    }
}

static void check_round(Fixture *fixture, const Context *cx, int seed)
{
    cr_assert(side_is_in(mh_sides_in_play(cx), mh_fight(cx)->side), "battle %d", seed);
    void *before = state_copy(test_arena(), cx->setup, cx->state);
    mh_settle(&fixture->cx);
    cr_assert_arr_eq(cx->state, before, cx->setup->state_size, "battle %d", seed);
}

/* Every other battle is played by the orders, and the rest at random. True if it ended. */
static bool play_checked(const char *scenario, Random random, int seed, int turns)
{
    Fixture *fixture = fixture_new(scenario);
    Players players = {decide_at_random};
    Context cx = context_for(fixture->cx.setup, fixture->cx.state);
    cx.random = random;
    cx.players = seed % 2 ? &players : NULL;
    /* The roll for the first turn may seat the teams anew. */
    cx.setup->game->play.step(&cx);
    Point places[MAX_FIGHTERS];
    for (int who = 0; who < mh_muster(&cx)->count; who++)
        places[who] = mh_at(&cx, who);
    StepEnd end = STEP_GOES_ON;
    for (int round = 1; round <= turns && end != STEP_ENDS_FIGHT; round += end == STEP_ENDS_ROUND) {
        end = cx.setup->game->play.step(&cx);
        check_step(&cx, places, seed, scenario);
        if (end == STEP_ENDS_ROUND)
            check_round(fixture, &cx, seed);
    }
    return end == STEP_ENDS_FIGHT;
}

/* One in `share` of the battles asked for. */
static void play_battles(int sides, int share, const char *rules)
{
    int battles = USUAL_BATTLES;
    const char *asked = getenv("FRAY_BATTLES");
    cr_assert(!asked || parse_int(asked, &battles), "FRAY_BATTLES is a number");
    battles /= share;
    int ended = 0;
    for (int seed = 0; seed < battles; seed++) {
        Random random = random_stream(2000, (uint64_t)seed);
        const char *scenario = random_scenario(&random, sides, rules);
        ended += play_checked(scenario, random, seed, TURNS_EACH * sides);
    }
    cr_log_info("%d of %d battles of %d sides ended within %d turns each", ended, battles, sides,
                TURNS_EACH);
    cr_expect_geq(10 * ended, 9 * battles, "only %d ended", ended);
}

Test(whole_battles, nothing_impossible_happens)
{
    play_battles(2, 1, NULL);
}

Test(whole_battles, nor_among_three_four_or_eight_sides)
{
    play_battles(3, 4, NULL);
    play_battles(4, 4, NULL);
    play_battles(8, 6, NULL);
}

Test(whole_battles, nor_with_the_optional_rules)
{
    const char *rules =
        "{critical_hits: by weapon, misfires: true, escaping: true, melee_order: combat}";
    play_battles(2, 3, rules);
    play_battles(3, 12, rules);
}

/* By the orders, under each preset in turn. Each side is a list of fighters, in JSON. */
static void play_to_the_end(const Node *first, const Node *second, int number)
{
    enum { MOST_TURNS = 300 };
    const char *scenario = arena_format(
        test_arena(),
        "{\"game\": \"mordheim\", \"table\": \"ruins\", \"rules\": \"%s\", \"sides\": [%s, %s]}",
        PRESET_NAMES[number % PRESETS], json_of(first), json_of(second));
    cr_expect(play_checked(scenario, random_stream(15, (uint64_t)number), 2 * number, MOST_TURNS),
              "battle %d did not end: %s", 2 * number, scenario);
}

static Node *side_of_list(const char *name)
{
    Node *side = MH_LISTS.roster(test_arena(), name);
    node_remove(side, "game");
    for (Node *entry = side ? node_find(side, "fighters")->first : NULL; entry; entry = entry->next)
        add_bool(test_arena(), entry, "from_roster", true);
    return side;
}

Test(whole_battles, every_two_official_warbands_fight_to_an_end)
{
    int battles = 0;
    EACH_LIST (first)
        for (const DataEntry *second = first; second;
             second = data_next_in(&MORDHEIM_DATA, "warbands", second))
            if (node_get(first->node, "roster") && node_get(second->node, "roster"))
                play_to_the_end(side_of_list(first->name), side_of_list(second->name), battles++);
    cr_expect_eq(battles, 15 * 16 / 2);
}

static Node *side_of_every_type(const Node *list)
{
    Node *side = new_node(test_arena(), NODE_MAP);
    Node *fighters = add_list(test_arena(), side, "fighters");
    Types types = mh_types_of(test_arena(), list);
    for (int i = 0; i < types.count; i++) {
        Node *entry = MH_LISTS.recruit(test_arena(), list ? list->key : HIRED_SWORDS,
                                       new_text(test_arena(), types.items[i].name), NULL);
        add_bool(test_arena(), node_add(fighters, NULL, entry), "from_roster", true);
    }
    return side;
}

Test(whole_battles, so_does_one_of_every_type_against_the_hired_swords)
{
    int battles = 0;
    EACH_LIST (list)
        play_to_the_end(side_of_every_type(list->node), side_of_every_type(NULL), battles++);
}

Test(whole_battles, a_warband_beats_itself_half_the_time)
{
    enum { TRIALS = 2000 };
    put_file(
        "band.yml",
        "game: mordheim\nname: Band\nfighters:\n"
        "- {name: Captain, profile: WS4 BS4 I4 Ld8, weapons: [sword, pistol], skills: [leader]}\n"
        "- {name: Warrior, count: 4, weapons: [club, dagger]}\n"
        "- {name: Marksman, count: 3, weapons: [dagger, bow]}\n"
        "- {name: Hound, profile: M6 WS4 S4 I4 Ld5, skills: [animal]}\n");
    const Node *odds =
        RUN_OK("odds", "band.yml", "band.yml", "--simulate", "2000", "--seed", "1", "--json").json;
    double first = node_path(odds, "sides.0.win")->number;
    double second = node_path(odds, "sides.1.win")->number;
    /* Three standard errors of the difference. */
    cr_expect_lt(fabs(first - second), 3 / sqrt(TRIALS), "%f against %f", first, second);
    cr_expect_lt(node_number(odds, "undecided"), 0.01);
}

static Context after_two_rounds(const char *first)
{
    Text scenario = {.arena = test_arena()};
    text_format(&scenario, "game: mordheim\ntable: ruins\nfirst_turn: %s\nsides:\n", first);
    for (int side = 0; side < 2; side++)
        text_format(
            &scenario,
            "- name: %s\n  fighters:\n  - {name: Warrior %d, count: 7}\n"
            "  - {name: Marksman %d, count: 5, weapons: [bow], orders: {turn: [move, run]}}\n"
            "  - {name: Hound %d, count: 2, profile: M5, skills: [animal]}\n",
            side ? "South" : "North", side, side, side);
    Fixture *fixture = fixture_new(text_string(&scenario));
    play_round(fixture, "");
    play_round(fixture, "");
    return fixture->cx;
}

/* Far more telling than a count of wins, since one lopsided tie can decide a battle. */
Test(whole_battles, both_sides_make_the_same_moves_in_the_ruins)
{
    Context north = after_two_rounds("North");
    Context south = after_two_rounds("South");
    int count = mh_muster(&north)->count;
    for (int who = 0; who < count; who++) {
        Point at = mh_at(&north, who);
        Point turned =
            mh_point(mh_table(&north)->width - at.x, mh_table(&north)->depth - at.y, at.z);
        cr_expect(mh_same_point(mh_at(&south, (who + count / 2) % count), turned), "%s",
                  mh_name(&north, who));
    }
}
