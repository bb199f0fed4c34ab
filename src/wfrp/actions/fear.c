/* Fear, terror and the unsettling: a WP test as each of his turns opens, until he once passes. */
#include "engine/story.h"
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"

const DreadKind wfrp_dreads[DREADS] = {
    [TERROR] = {IS_TERRIFYING, TEST_TERROR, ROLL_TERROR, EVENT_TERROR},
    [FEAR] = {IS_FRIGHTENING, TEST_FEAR, ROLL_FEAR, EVENT_FEAR},
    [UNEASE] = {IS_UNSETTLING, TEST_NERVE, ROLL_NERVE, EVENT_NERVE},
};

static bool has_yet_to_face(const Context *cx, int who, Dread dread)
{
    return warrior_of(cx, who)->dreads[dread] && !fighter(cx, who)->faced[dread];
}

bool wfrp_has_fears_to_face(const Context *cx, int who)
{
    return has_yet_to_face(cx, who, TERROR) || has_yet_to_face(cx, who, FEAR) ||
           has_yet_to_face(cx, who, UNEASE);
}

/* One who is running in terror need not see it any more. */
static int dreaded_enemy(const Context *cx, int who, Dread dread)
{
    if (!has_yet_to_face(cx, who, dread))
        return NOBODY;
    bool is_running = dread == TERROR && fighter(cx, who)->terrified;
    EACH_ENEMY (enemy, side_of(cx, who))
        if (fighter(cx, enemy)->status == STANDING &&
            rows_trait(cx,
                       (Query){enemy, (int)wfrp_dreads[dread].cause, &(Occasion){enemy, who}}) &&
            (is_running || wfrp_sight_bar(cx, who, enemy) == LEGAL))
            return enemy;
    return NOBODY;
}

/* `state` is what a failure is told to leave him in. */
static bool gives_way(Context *cx, int who, Dread dread, const char *state)
{
    int enemy = dreaded_enemy(cx, who, dread);
    if (enemy == NOBODY)
        return false;
    const DreadKind *kind = &wfrp_dreads[dread];
    Occasion on = {enemy, who, .spends = true};
    Testing test = {{who, (int)kind->test, &on}, kind->roll, kind->event, enemy, state};
    bool passed = wfrp_take_test(cx, &test, tested(cx, who, WP, &on));
    fighter(cx, who)->faced[dread] = passed;
    return !passed;
}

/* terror: only the first failure costs an Insanity Point, and a pass masters lesser fears too. */
static void face_terror(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    bool only_freezes = has_trait(cx, who, STANDS_HIS_GROUND);
    him->frightened =
        gives_way(cx, who, TERROR, only_freezes ? "frozen with fear of" : "terrified of");
    bool runs = him->frightened && !only_freezes;
    if (runs && !him->terrified)
        wfrp_gain_insanity(cx, who, 1);
    him->terrified = runs;
    him->faced[FEAR] = him->faced[FEAR] || him->faced[TERROR];
}

void wfrp_face_fears(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    face_terror(cx, who);
    him->frightened = him->frightened || gives_way(cx, who, FEAR, NULL);
    him->unsettled = gives_way(cx, who, UNEASE, NULL);
    if (him->frightened && !him->terrified)
        him->actions = 0;
}

/* It ends the fear that has him now, and is no help against one that he has yet to face. */
void wfrp_rally(Context *cx, int who)
{
    FighterState *him = fighter(cx, who);
    if (!him->frightened && !him->terrified)
        return;
    him->faced[TERROR] =
        him->faced[TERROR] || him->terrified || has_trait(cx, who, STANDS_HIS_GROUND);
    him->faced[FEAR] = true;
    him->frightened = him->terrified = false;
    tell(cx, EVENT_RALLIES, who, NOBODY);
}

/* With nowhere to run, he does nothing. */
Choice wfrp_terrified_action(const Context *cx, int who)
{
    static const Verb ways_out[] = {VERB_RELEASE, VERB_BREAK_FREE, VERB_STAND, VERB_RUN, VERB_MOVE};
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        Choice choice = choice_of(ways_out[i], who, NOBODY);
        choice.flags = is_a_move(ways_out[i]) ? AWAY : 0;
        if (wfrp_bar(cx, &choice) == LEGAL)
            return choice;
    }
    return choice_of(VERB_END, who, NOBODY);
}

/* The odds do not count Insanity Points. */
void wfrp_gain_insanity(Context *cx, int who, int points)
{
    if (!is_told(cx))
        return;
    FighterState *him = fighter(cx, who);
    him->insanity = (uint8_t)least(him->insanity + points, UINT8_MAX);
    tell(cx, EVENT_INSANITY, who, NOBODY, .value = points,
         .item = points == 1 ? "an" : arena_format(cx->story->arena, "%d", points));
}
