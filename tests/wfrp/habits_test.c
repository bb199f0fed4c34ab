/* What is learnt at load in place of asking the orders must be just what they would say. */
#include "wfrp/fights.h"
#include "wfrp/state/muster.h"

enum { FIGHTS = 400, MOST_STEPS = 80 };

#define ONE_OF(...) ANY_OF(random, __VA_ARGS__)

static const char *random_fighter(Random *random)
{
    Text out = {.arena = test_arena()};
    text_format(&out, "weapons: [%s],",
                ONE_OF("sword", "sword, shield", "great weapon", "claws", "dagger, axe", "",
                       "sword, pistol", "bow, sword", "lance, sword", "shield",
                       "pistol], wield: [unarmed, pistol", "dagger], wield: [unarmed, dagger",
                       "sword, pistol], wield: [sword, pistol"));
    text_format(&out, "profile: {%s},", ONE_OF("A: 1", "A: 1, FP: 2", "A: 2", "A: 3, W: 4"));
    text_format(&out, "talents: [%s],",
                ONE_OF("", "", "dodge blow", "quick draw", "frenzy", "heal", "disarm"));
    text_format(&out, "%s,",
                ONE_OF("fury: false", "wounds: 1", "conditions: [prone]", "criticals: tables",
                       "trappings: [healing draught]", "surprised: true"));
    text_format(&out, "orders: {target: %s,", ONE_OF("spread", "first", "weakest", "random"));
    text_format(&out, "%s}",
                ONE_OF("", "", "", "style: rush", "turn: [attack]", "turn: [attack, aim]",
                       "turn: [aim, attack]", "turn: [swift attack, attack, parrying stance]",
                       "turn: [guarded attack]", "turn: [feint, attack]", "flee: 1", "morale: 1",
                       "turn: [defensive stance if wounds < 6, all out attack]"));
    return text_string(&out);
}

static const char *random_side(Random *random)
{
    const char *first = random_fighter(random);
    return random_face(random, 2) == 1
               ? first
               : arena_format(test_arena(), "%s}, {%s", first, random_fighter(random));
}

static Setup *without_habits(const Setup *setup)
{
    Report report = {.arena = test_arena()};
    Setup *twin = setup_load(test_arena(), setup->game, setup->scenario, &report);
    cr_assert(twin != NULL);
    for (int who = 0; who < twin->fighter_count; who++) {
        Warrior *warrior = &((Muster *)twin->own)->warriors[who];
        memset(warrior->habits, 0, sizeof warrior->habits);
    }
    return twin;
}

Test(wfrp_habits, change_no_step_of_any_fight)
{
    int with_habits = 0;
    for (int seed = 0; seed < FIGHTS; seed++) {
        Random *random = &(Random){(uint64_t)seed};
        const char *rules = ONE_OF("rules: house", "rules: book", "rules: {guarded_attacks: all}");
        const char *reds = random_side(random);
        const char *scenario = scenario_with(rules, reds, random_side(random));
        const Setup *setup = fixture_new(scenario)->cx.setup;
        const Setup *twin = without_habits(setup);
        Context quick = context_for(setup, state_new(test_arena(), setup));
        Context asking = context_for(twin, state_new(test_arena(), twin));
        quick.random = asking.random = *random;
        with_habits += warrior_of(&quick, 0)->habits[0][0].verb != NO_VERB;
        for (int step = 0; step < MOST_STEPS; step++)
            if (setup->game->play.step(&quick) != twin->game->play.step(&asking) ||
                memcmp(quick.state, asking.state, setup->state_size) != 0)
                cr_assert_fail("step %d of %s", step, scenario);
    }
    cr_expect(with_habits > FIGHTS / 5 && with_habits < FIGHTS, "%d had habits", with_habits);
}
