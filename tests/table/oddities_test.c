/* Seeded battles among those who move of their own accord, and what the orders do with them. */
#include "mordheim/ground/models.h"
#include "mordheim/turn/turn.h"
#include "table/battles.h"

static const char MOB[] =
    "- name: Mob %d\n  fighters:\n"
    "  - {name: Boss %d, tags: [orc, hero], armour: [war boar], skills: [leader, waaagh, taunt]}\n"
    "  - {name: Boy %d, count: 4, tags: [orc], weapons: [sword, bow], skills: [animosity]}\n"
    "  - {name: Gob %d, tags: [goblin], skills: [animosity, not orcs, set traps]}\n"
    "  - {name: Squig %d, count: 2, profile: M2D6, skills: [minderz, animal, bear hug, trample]}\n"
    "  - {name: Loon %d, skills: [whirling]}\n"
    "  - {name: Troll %d, skills: [drunken, bloodgreed, vomit attack, black hunger, "
    "infiltration]}\n";

static bool pick_any(Players *players, Context *cx, const Question *question, Choice *choice)
{
    (void)players;
    if (random_face(&cx->random, 2) == 1)
        return false;
    Arena arena = {0};
    Context quiet = quietly(cx);
    Choices legal = legal_choices(&arena, &quiet, question);
    cr_assert_gt(legal.count, 0);
    *choice = legal.items[random_face(&cx->random, legal.count) - 1];
    arena_free(&arena);
    return true;
}

/* Gives the number of friends with whom he is in melee. */
static int check_place(const Context *cx, int who, int seed)
{
    Point at = mh_at(cx, who);
    int friends = 0;
    cr_assert(mh_model(cx, who)->clinging || mh_fit(mh_table(cx), at, NULL) == FITS,
              "battle %d: %s is in terrain", seed, mh_name(cx, who));
    for (int other = 0; other < mh_muster(cx)->count; other++) {
        if (other == who || mh_is_out(cx, other))
            continue;
        bool touch = mh_bases_touch(at, mh_at(cx, other));
        bool fight = mh_touches(cx, who, other);
        if (mh_bases_overlap(at, mh_at(cx, other)) ||
            (mh_are_enemies(cx, who, other) ? touch != fight : fight && !touch))
            cr_assert_fail("battle %d: %s stands wrongly by %s", seed, mh_name(cx, who),
                           mh_name(cx, other));
        friends += fight && !mh_are_enemies(cx, who, other);
    }
    return friends;
}

/* True if it ended. */
static bool play_mobs(int seed, int *brawls)
{
    Random random = random_stream(14, (uint64_t)seed);
    Text scenario = {.arena = test_arena()};
    text_format(&scenario, "game: mordheim\ntable: %s\nsides:\n",
                seed % 4 ? random_table(&random, 20) : "ruins");
    for (int n = 0; n < 2 + (seed % 3 == 0); n++)
        text_format(&scenario, MOB, n, n, n, n, n, n, n);
    Context cx = fixture_new(text_string(&scenario))->cx;
    Players players = {pick_any};
    cx = context_for(cx.setup, cx.state);
    cx.random = random;
    cx.players = seed % 2 ? &players : NULL;
    StepEnd end = STEP_GOES_ON;
    for (int round = 0; round < 90 && end != STEP_ENDS_FIGHT; round += end == STEP_ENDS_ROUND) {
        end = mh_step(&cx);
        int friends = 0;
        for (int who = 0; who < mh_muster(&cx)->count; who++)
            friends += mh_is_out(&cx, who) ? 0 : check_place(&cx, who, seed);
        if (friends > 0)
            cr_assert_neq(end, STEP_ENDS_ROUND, "battle %d: friends fight on", seed);
        *brawls += friends > 0;
    }
    return end == STEP_ENDS_FIGHT;
}

Test(oddities, leave_the_table_sound_and_part_friends_as_the_turn_ends)
{
    enum { BATTLES = 40 };
    int ended = 0;
    int brawls = 0;
    for (int seed = 0; seed < BATTLES; seed++)
        ended += play_mobs(seed, &brawls);
    cr_expect_geq(10 * ended, 9 * BATTLES, "only %d ended", ended);
    cr_expect_gt(brawls, 0);
}

Test(oddities, the_orders_keep_a_squig_by_its_goblin)
{
    Fixture *fixture =
        fixture_new("game: mordheim\ntable: {size: [48, 48]}\nsides:\n"
                    "- {name: Mob, fighters: [{name: Gob, tags: [goblin], at: [10, 2], orders: "
                    "{turn: [shoot]}},"
                    " {name: Squig, profile: M2D6, skills: [minderz], at: [12, 2]}]}\n"
                    "- {name: Foes, fighters: [{name: Foe, at: [10, 46]}]}\n");
    play_round(fixture, "6,6");
    cr_expect(mh_within(mh_at(&fixture->cx, 0), mh_at(&fixture->cx, 1), 6 * ONE_INCH));
}
