/*
 * Seeded random fights on random maps, played by random legal choices, in which no invariant may
 * break. FRAY_FIGHTS=10000 runs that many in place of the quick few.
 */
#include <stdlib.h>

#include "engine/snapshot.h"
#include "text/document.h"
#include "text/read.h"
#include "wfrp/actions/actions.h"
#include "wfrp/commands/commands.h"
#include "wfrp/fights.h"
#include "wfrp/ground/ground.h"
#include "wfrp/orders/orders.h"

enum { QUICK_FIGHTS = 300, MOST_STEPS = 600, MOST_A_SIDE = 4, MOST_FIGHTERS = 16 };

typedef struct Trial {
    Players players;
    Arena arena;
    Random random;
    int seed;
    /* Kept apart from the game's own count: what each has spent since his turn began. */
    int halves[MOST_FIGHTERS], attacks[MOST_FIGHTERS], casts[MOST_FIGHTERS];
    int *verbs_taken;
} Trial;

/* Criterion's own assertions are too slow to make millions of. */
#define MUST(condition)                                                     \
    do {                                                                    \
        if (!(condition))                                                   \
            cr_assert_fail("fight %d breaks: %s", trial->seed, #condition); \
    } while (0)

static int pick(Trial *trial, int count)
{
    return random_face(&trial->random, count) - 1;
}

#define ONE_OF(...) ANY_OF(&trial->random, __VA_ARGS__)

static void add_fighter(Trial *trial, Text *out, int who, bool is_mind)
{
    text_format(out, "{name: F %d, profile: WS%d", who, 25 + pick(trial, 40));
    text_format(out, " BS45 S40 T30 Ag3%d", pick(trial, 3));
    text_format(out, " WP45 W%d", 3 + pick(trial, 8));
    text_format(out, " %s", ONE_OF("A1", "A2", "A3 FP1", "FP2", "Mag2", "Mag3 FP1", "M7"));
    text_format(out, ", weapons: [%s]",
                ONE_OF("sword", "sword, shield", "halberd, dagger", "claws", "flail", "bow",
                       "axe, longbow", "pistol", "rapier, 2 pistols", "repeater crossbow",
                       "lance, buckler", "javelin", "", "net, dagger", "blunderbuss, sword", "bomb",
                       "whip, bow, 2 arrows"));
    text_format(out, ", armour: %s", ONE_OF("0", "1", "[mail shirt, helmet]", "heavy armour"));
    text_format(out, ", talents: [dodge blow, heal, channelling, %s]",
                ONE_OF("hardy", "frenzy", "strike to stun, disarm", "quick draw, swashbuckler",
                       "lightning parry, rapid reload", "frightening", "terrifying",
                       "unsettling, wrestling", "flier", "flier, night vision", "hoverer",
                       "regeneration", "arcane lore (fire)", "arcane lore (death)",
                       "dark lore (chaos), dark magic", "divine lore (sigmar)",
                       "arcane lore (life)", "arcane lore (heavens)", "petty magic (arcane)"));
    text_format(out, ", body: %s", ONE_OF("humanoid", "humanoid", "four-legged", "bird"));
    text_format(out, ", %s",
                ONE_OF("fury: false", "fury: true", "surprised: true", "conditions: [prone]",
                       "criticals: out", "wounds: 0"));
    text_format(out, ", orders: {%s}",
                ONE_OF("", "", "target: first", "target: weakest, flee: half", "target: random",
                       "style: rush", "style: hold", "turn: [feint, attack]",
                       "turn: [grapple], morale: 1", "turn: [delay]",
                       "turn: [maneuver, charge, cast, move away]",
                       "fortune: [extra defence, reroll attack]"));
    text_add(out, ONE_OF("", "", "", ", cover: heavy", ", cover: full", ", torch: true"));
    if (is_mind && who > 1)
        text_add(out, ONE_OF("", "", "", ", at: F 1", ", distance: 0", ", distance: 37"));
    text_add(out, ", trappings: [healing draught], spells: [fire ball, chill, blast]},");
}

/* Its first three columns are open, and have room for everybody. */
static void add_map_of_squares(Trial *trial, Text *out, int side_count)
{
    int width = 8 + pick(trial, 8);
    text_add(out, "map: [");
    for (int rows = (side_count > 2 ? 6 : 3) + pick(trial, 6); rows > 0; rows--) {
        text_add(out, "'");
        for (int x = 0; x < width; x++)
            text_add(out, x < 3 ? "."
                                : ONE_OF(".", ".", ".", ".", ".", ".", "#", "#", "~", "_", "+", "1",
                                         "3"));
        text_add(out, "',");
    }
    text_add(out, "],");
}

static const Setup *random_setup(Trial *trial, const Game *game)
{
    Text out = {.arena = &trial->arena};
    text_add(&out,
             "{game: wfrp2e, define: {spells: {chill: {casting number: 5, time: full, range: "
             "touch, damage: 2}, blast: {casting number: 9, range: 12, damage: 2, area: 3}}},");
    text_format(&out, "rules: %s,",
                ONE_OF("house", "book",
                       "{defence_resets: turn, second_defence: same foe, guarded_attacks: all}"));
    int side_count = pick(trial, 2) ? 2 : 3 + pick(trial, MAX_SIDES - 2);
    int ground = pick(trial, 14);
    bool is_mind = ground >= 8;
    if (is_mind)
        text_format(&out, "map: mind, terrain: %s,", ONE_OF("open", "open", "open", "difficult"));
    else if (ground > 1)
        add_map_of_squares(trial, &out, side_count);
    if (ground == 1 || is_mind)
        text_format(&out, "distance: %d,", 1 + pick(trial, 30));
    if (ground > 0)
        text_format(&out, "light: %s,", ONE_OF("day", "day", "day", "dim", "dark", "pitch dark"));
    text_add(&out, "sides: [");
    for (int side = 0, who = 0; side < side_count; side++) {
        text_format(&out, "{%s fighters: [",
                    side < 2 ? (side ? "team: b," : "team: a,")
                             : ONE_OF("", "", "team: a,", "team: b,", "team: c,"));
        for (int count = 1 + pick(trial, least(MOST_A_SIDE, MOST_FIGHTERS / side_count)); count > 0;
             count--)
            add_fighter(trial, &out, ++who, is_mind);
        text_add(&out, "]},");
    }
    text_add(&out, "]}");
    Report report = {.arena = &trial->arena};
    const Node *scenario =
        read_document(&trial->arena, (Source){"random", text_string(&out), out.length}, &report);
    const Setup *setup = setup_load(&trial->arena, game, scenario, &report);
    cr_assert(setup != NULL, "%s in %s", report.message, text_string(&out));
    return setup;
}

/* Something that the short list may not hold, and that may well be refused. */
static const char *wild_command(Trial *trial, const Context *cx)
{
    Arena *arena = &trial->arena;
    int x = 1 + pick(trial, most(1, map_of(cx)->width));
    SquareName square = wfrp_square_name(x, 1 + pick(trial, most(1, map_of(cx)->height)));
    const char *name = name_of(cx, pick(trial, cx->setup->fighter_count));
    switch (pick(trial, 7)) {
    case 4:
        return arena_format(arena, "%s %d to %s", ONE_OF("move", "run", "jump across"), x + 2,
                            name);
    case 5:
        return pick(trial, 2)
                   ? ONE_OF("move up", "move down", "disengage up", "move 3 away", "jump across 2")
                   : arena_format(arena, "maneuver %s to %s%s", name,
                                  name_of(cx, pick(trial, cx->setup->fighter_count)),
                                  ONE_OF("", " and follow"));
    case 0:
    case 1:
        return arena_format(arena, "%s %s", ONE_OF("move", "run", "jump", "jump", "disengage"),
                            square.text);
    case 2:
        return arena_format(
            arena, "%s %s",
            ONE_OF("mount", "attack", "grapple", "move to", "use heal on", "cast chill at"), name);
    case 3:
        return arena_format(arena, "delay until %s %s", name, ONE_OF("acts", "is adjacent"));
    default:
        return pick(trial, 8)
                   ? arena_format(arena, "maneuver %s to %s and follow", name, square.text)
                   : ONE_OF("fortune initiative", "jump down 4", "use perception", "flee",
                            "surrender");
    }
}

static void count_spending(Trial *trial, const Context *cx, const Choice *choice)
{
    int who = choice->actor;
    MUST(can_act(fighter(cx, who)));
    trial->halves[who] += choice->verb == VERB_DELAY ? 0 : wfrp_cost(cx, choice);
    trial->halves[who] -= choice->verb == VERB_FORTUNE && choice->option == FOR_HALF_ACTION;
    trial->attacks[who] += is_attack(choice->verb);
    trial->casts[who] += choice->verb == VERB_CAST;
    MUST(trial->halves[who] <= FULL_ACTION && trial->attacks[who] <= 1 && trial->casts[who] <= 1);
}

static Choice random_choice(Trial *trial, const Context *cx, const Question *question)
{
    Report report = {.arena = &trial->arena};
    Choice choice;
    if (pick(trial, 2) &&
        choice_from_command(cx, question, wild_command(trial, cx), &choice, &report))
        return choice;
    Choices legal = legal_choices(&trial->arena, cx, question);
    MUST(legal.count > 0);
    return legal.items[pick(trial, legal.count)];
}

/* Half of all actions are the orders' own, which must be legal too and keep the fight moving. */
static bool decide(Players *players, Context *cx, const Question *question, Choice *choice)
{
    Trial *trial = (Trial *)players;
    Report report = {.arena = &trial->arena};
    Context quiet = quietly(cx);
    MUST(fighter(cx, question->who)->status == STANDING);
    if (question->kind == ASK_ACTION && pick(trial, 2)) {
        wfrp_ordered_action(cx, question->who, choice);
        MUST(wfrp_allows(&quiet, question, choice, &report));
    } else if (question->kind != ASK_DELAYED && question->kind != ASK_ACTION && pick(trial, 2)) {
        return false;
    } else {
        Choice read;
        Text words = {.arena = &trial->arena};
        *choice = random_choice(trial, cx, question);
        wfrp_prompt(&quiet, question, &words);
        wfrp_annotate(&quiet, question, choice, &words);
        MUST(choice_from_command(cx, question, choice_command(&trial->arena, cx, question, choice),
                                 &read, &report));
        MUST(same_choice(&read, choice));
    }
    if (choice->target && wfrp_needs_enemy(cx, choice))
        MUST(are_enemies(cx->setup, choice->actor, target_of(choice)));
    trial->verbs_taken[choice->verb]++;
    if (question->kind == ASK_ACTION)
        count_spending(trial, &quiet, choice);
    if (question->kind == ASK_DELAYED)
        MUST(trial->halves[choice->actor] + wfrp_cost(&quiet, choice) <= FULL_ACTION &&
             trial->attacks[choice->actor] + is_attack(choice->verb) <= 1);
    return true;
}

/* A hold is between two enemies who are side by side, and each knows of it. */
static void check_grapple(const Trial *trial, const Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    MUST(!him->grapples || !him->grappled_by);
    if (him->grappled_by)
        MUST(fighter(cx, him->grappled_by - 1)->grapples == who + 1 && in_play(him));
    if (him->grapples)
        MUST(fighter(cx, him->grapples - 1)->grappled_by == who + 1 && in_play(him) &&
             wfrp_adjacent(cx, who, him->grapples - 1));
}

static void check_places(const Trial *trial, const Context *cx)
{
    for (int who = 0; has_map(cx) && who < cx->setup->fighter_count; who++) {
        if (!in_play(fighter(cx, who)))
            continue;
        MUST(map_of(cx)->squares[square_of(cx, who)].ground != WALL);
        for (int other = 0; other < who; other++)
            MUST(!in_play(fighter(cx, other)) || squares_apart(cx, who, other) > 0);
    }
}

/* No way round is shorter than the straight one, and those who are engaged are face to face. */
static void check_mind(const Trial *trial, const Context *cx, int who)
{
    int here = place_of(cx, who);
    MUST(here != NO_PLACE || !in_play(fighter(cx, who)));
    for (int other = 0; other < cx->setup->fighter_count; other++) {
        int there = place_of(cx, other);
        MUST(wfrp_are_engaged(cx, who, other) == wfrp_are_engaged(cx, other, who));
        if (wfrp_are_engaged(cx, who, other))
            MUST(are_enemies(cx->setup, who, other) && in_play(fighter(cx, who)) &&
                 yards_apart(cx, who, other) == 0);
        if (!here || !there)
            continue;
        MUST((yards_between(cx, here, there) == 0) == (here == there));
        for (int third = 0; third < other; third++)
            MUST(!place_of(cx, third) ||
                 yards_between(cx, there, place_of(cx, third)) <=
                     yards_between(cx, here, there) + yards_between(cx, here, place_of(cx, third)));
    }
}

/* Now and then the GM has his say about the ground, which may be refused. */
static void rule_at_random(Trial *trial, Context *cx)
{
    Arena *arena = &trial->arena;
    const char *who = name_of(cx, pick(trial, cx->setup->fighter_count));
    const char *whom = name_of(cx, pick(trial, cx->setup->fighter_count));
    const char *side = cx->setup->sides[pick(trial, cx->setup->side_count)].name;
    const char *const rulings[] = {
        arena_format(arena, "engage %s with %s", who, whom),
        arena_format(arena, "engage %s with %s", side, whom),
        arena_format(arena, "distance %s %d from %s", who, pick(trial, 40), side),
        arena_format(arena, "distance %s %d from %s", side, pick(trial, FURTHEST), whom),
        arena_format(arena, "%s %s", ONE_OF("apart", "cover", "torch", "fly", "land"), who),
        NULL};
    Phrase phrase = phrase_new(arena, any_of(&trial->random, rulings), NULL);
    Choice ruling;
    if (wfrp_parse_ruling(cx, &phrase, &ruling, &(Report){.arena = arena}))
        wfrp_apply_ruling(cx, &ruling);
}

static bool are_enemies_in_play(const Context *cx)
{
    for (int who = 0; who < cx->setup->fighter_count; who++)
        for (int other = 0; other < who; other++)
            if (in_play(fighter(cx, who)) && in_play(fighter(cx, other)) &&
                are_enemies(cx->setup, who, other))
                return true;
    return false;
}

static void check_snapshot(const Trial *trial, const Context *cx)
{
    Arena arena = {0};
    Report report = {.arena = &arena};
    const void *restored = snapshot_restore(&arena, cx->setup, snapshot_take(&arena, cx), &report);
    MUST(restored != NULL);
    const uint8_t *live = cx->state;
    for (size_t at = 0; at < cx->setup->state_size; at++)
        if (live[at] != ((const uint8_t *)restored)[at])
            cr_assert_fail("fight %d: byte %zu of the state does not survive a snapshot",
                           trial->seed, at);
    arena_free(&arena);
}

static void play_at_random(Trial *trial, const Game *game)
{
    const Setup *setup = random_setup(trial, game);
    Story story = story_new(&trial->arena, 1);
    Context cx = context_for(setup, state_new(&trial->arena, setup));
    cx.players = &trial->players;
    cx.story = trial->seed % 2 ? &story : NULL;
    cx.random = random_stream(2, (uint64_t)trial->seed);
    for (int steps = 0; steps < MOST_STEPS; steps++) {
        StepEnd end = game->play.step(&cx);
        MUST(story.dice == NULL);
        if (end != STEP_ENDS_FIGHT && pick(trial, 20) == 0)
            rule_at_random(trial, &cx);
        check_places(trial, &cx);
        for (int who = 0; who < setup->fighter_count; who++)
            check_grapple(trial, &cx, who);
        for (int who = 0; is_in_the_mind(&cx) && who < setup->fighter_count; who++)
            check_mind(trial, &cx, who);
        MUST((end != STEP_ENDS_FIGHT) == are_enemies_in_play(&cx));
        if (steps % 8 == trial->seed / 2 % 8)
            check_snapshot(trial, &cx);
        if (end == STEP_ENDS_FIGHT)
            break;
        int actor = fight_of(&cx)->actor - 1;
        if (end != STEP_GOES_ON)
            trial->halves[actor] = trial->attacks[actor] = trial->casts[actor] = 0;
    }
}

Test(wfrp_random, no_invariant_breaks)
{
    const Game *game = fight_with("", "", "")->cx.setup->game;
    const char *wanted = getenv("FRAY_FIGHTS");
    int fights = QUICK_FIGHTS;
    int verbs_taken[VERBS] = {0};
    cr_assert(!wanted || parse_int(wanted, &fights));
    for (int seed = 0; seed < fights; seed++) {
        Trial trial = {{decide},
                       .random = random_stream(1, (uint64_t)seed),
                       .seed = seed,
                       .verbs_taken = verbs_taken};
        play_at_random(&trial, game);
        arena_free(&trial.arena);
    }
    for (int verb = VERB_ATTACK; verb < VERBS; verb++)
        cr_expect(verbs_taken[verb] > 0, "nobody ever chose %s", wfrp_verbs[verb].name);
}
