/*
 * A battle with real miniatures, given the facts and dice of one on a modelled table, comes out the
 * same. The two are played step by step, and the players of the second read the first's tape
 * measure.
 */
#include "mordheim/ground/models.h"
#include "mordheim/harm/warbands.h"
#include "mordheim/orders/orders.h"
#include "mordheim/orders/tactics.h"
#include "mordheim/rolls/dice_tests.h"
#include "table/battles.h"

enum { BATTLES = 40 };

typedef struct Measurer {
    Players players;
    Context before, after; /* the modelled table, on each side of the step */
    Choice said;           /* its player's choice, as facts */
    bool cannot_be_said; /* he blundered into one whom he fears: whoever a player names is meant */
} Measurer;

static Choice move_as_facts(const Move *planned)
{
    Choice facts = {(int16_t)planned->verb,
                    (int16_t)planned->who,
                    (int16_t)planned->target,
                    planned->choice.option,
                    (int16_t)planned->drop,
                    (uint16_t)(planned->flags & ~(unsigned)(MOVE_UP | MOVE_MUST_REACH))};
    if (mh_move_climbs(planned)) {
        facts.amount = (int16_t)mh_climb_height(&planned->climb);
        facts.flags |= planned->climb.to < planned->climb.from ? MOVE_DOWN : 0;
        facts.x = planned->climb.approach;
        facts.y = planned->climb.beyond;
    }
    if (planned->verb == VERB_MOVE || planned->verb == VERB_RUN) {
        facts.flags |= MOVE_HEIGHT;
        facts.z = planned->to.z;
    }
    return facts;
}

static bool choose_move(Measurer *measurer, const Context *cx, Choice *choice)
{
    Move planned;
    for (int charges = 1; charges >= 0; charges--) {
        EACH_OF (who, mh_active_side(cx)) {
            if ((charges ? mh_ordered_charge : mh_ordered_move)(cx, who, &planned)) {
                *choice = planned.choice;
                measurer->said = move_as_facts(&planned);
                return true;
            }
        }
    }
    return false;
}

static bool choose_shot(Measurer *measurer, const Context *cx, Choice *choice)
{
    Shot shot;
    EACH_OF (who, mh_active_side(cx)) {
        if (mh_ordered_shot(cx, who, choice) && mh_plan_shot(cx, choice, &shot, NULL)) {
            measurer->said = *choice;
            measurer->said.flags =
                (shot.long_range ? SHOT_LONG : 0) | (shot.cover ? SHOT_COVER : 0);
            return true;
        }
    }
    return false;
}

static bool play_modelled(Players *players, Context *cx, const Question *question, Choice *choice)
{
    Measurer *measurer = (Measurer *)players;
    Choice *said = &measurer->said;
    if (question->kind == QUESTION_INTERCEPT) {
        bool does = !(said->flags & (MOVE_CLIMBING | MOVE_DIVING)) && question->who % 2;
        *choice = (Choice){does ? VERB_INTERCEPT : VERB_NO};
        said->flags |= does ? MOVE_INTERCEPTED : 0;
        said->further_count = does;
        said->further[0] = (uint8_t)question->who;
        return true;
    }
    if (question->kind != QUESTION_MOVE && question->kind != QUESTION_SHOOT)
        return false;
    if (!(question->kind == QUESTION_MOVE ? choose_move : choose_shot)(measurer, cx, choice))
        *said = *choice = (Choice){VERB_NEXT, NOBODY};
    return true;
}

static Choice fact_of(Measurer *measurer, const Question *question)
{
    int who = question->who;
    Point below = {0};
    bool is_so = false;
    if (question->kind == QUESTION_EDGE)
        is_so = mh_near_edge(mh_table(&measurer->before), mh_at(&measurer->before, who), &below);
    else if (question->about[0] == FACT_LEAVES_TABLE)
        is_so = mh_is_out(&measurer->after, who);
    else
        is_so = mh_fact(&measurer->before, (Fact)question->about[0], who, question->about[1]);
    return (Choice){is_so ? VERB_YES : VERB_NO};
}

static bool play_physical(Players *players, Context *cx, const Question *question, Choice *choice)
{
    Measurer *measurer = (Measurer *)players;
    if (question->kind == QUESTION_FACT || question->kind == QUESTION_EDGE) {
        *choice = fact_of(measurer, question);
        return true;
    }
    if (question->kind != QUESTION_MOVE && question->kind != QUESTION_SHOOT)
        return false;
    Choice facts = measurer->said;
    if (facts.verb == VERB_CHARGE && !(facts.flags & MOVE_INTERCEPTED))
        EACH_CONTACT (foe, &measurer->after, facts.actor)
            if (foe != facts.target && !mh_touches(cx, facts.actor, foe)) {
                facts.further[facts.further_count++] = (uint8_t)foe;
                measurer->cannot_be_said |= mh_fears(cx, facts.actor, foe);
            }
    /* As the player would type it. */
    Report report = {.arena = test_arena()};
    const char *command = choice_command(test_arena(), cx, question, &facts);
    if (!choice_from_command(cx, question, command, choice, &report))
        cr_assert_fail("%s: %s", command, report.message);
    return true;
}

static void compare(const Context *modelled, const Context *physical, int seed)
{
    bool same = modelled->random.state == physical->random.state &&
                mh_fight(modelled)->phase == mh_fight(physical)->phase &&
                mh_sides_in_play(modelled) == mh_sides_in_play(physical);
    for (int who = 0; who < mh_muster(modelled)->count; who++) {
        const Model *measured = mh_model(modelled, who);
        Model *real = mh_model(physical, who);
        /* Only the players can say how high a flight or an interception has left him. */
        if (measured->fleeing || mh_is_engaged(modelled, who))
            real->at.z = measured->at.z;
        /* Or who has been found in his hiding. */
        real->hidden = real->hidden && measured->hidden;
        same = same &&
               memcmp(mh_fighter(modelled, who), mh_fighter(physical, who), sizeof(Fighter)) == 0 &&
               memcmp(measured->touching, real->touching, MAX_CONTACTS) == 0 &&
               measured->at.z == real->at.z && measured->moved == real->moved &&
               measured->fleeing == real->fleeing && measured->reloading == real->reloading;
    }
    if (!same)
        cr_assert_fail("battle %d differs, before phase %d", seed, mh_fight(modelled)->phase);
}

Test(physical, a_battle_comes_out_as_on_a_modelled_table)
{
    size_t size = 0;
    const char *ruins = project_file("examples/ruins.yaml", &size);
    const char *sides = strstr(ruins, "\nsides:");
    const Setup *with_table = fixture_new(ruins)->cx.setup;
    const Setup *with_miniatures =
        fixture_new(arena_format(test_arena(),
                                 "game: mordheim\ntable: physical\nfirst_turn: roll%s", sides))
            ->cx.setup;
    int cut_short = 0;
    for (int seed = 0; seed < BATTLES; seed++) {
        Measurer measurer = {0};
        Context modelled = context_for(with_table, state_new(test_arena(), with_table));
        Context physical = context_for(with_miniatures, state_new(test_arena(), with_miniatures));
        modelled.random = physical.random = random_stream(7, (uint64_t)seed);
        modelled.players = physical.players = &measurer.players;
        measurer.before = context_for(with_table, state_new(test_arena(), with_table));
        measurer.after = quietly(&modelled);
        for (StepEnd end = STEP_GOES_ON; end != STEP_ENDS_FIGHT;) {
            memcpy(measurer.before.state, modelled.state, with_table->state_size);
            measurer.players.decide = play_modelled;
            end = with_table->game->play.step(&modelled);
            measurer.players.decide = play_physical;
            with_table->game->play.step(&physical);
            if (measurer.cannot_be_said)
                break;
            compare(&modelled, &physical, seed);
        }
        cut_short += measurer.cannot_be_said;
    }
    cr_expect_lt(cut_short, BATTLES / 4);
}
