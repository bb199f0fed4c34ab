/* The action of using a skill. */
#include "engine/story.h"
#include "wfrp/actions/actions.h"
#include "wfrp/harm/harm.h"

void wfrp_use_skill(Context *cx, const Choice *choice)
{
    int who = choice->actor;
    int skill = choice->option - 1;
    Testing test = {{who, wfrp_test_for_skill(cx, skill), &WFRP_IN_PLAY},
                    ROLL_SKILL,
                    EVENT_TEST,
                    NOBODY,
                    skill_of(cx, skill)->name};
    tell(cx, EVENT_USES, who, NOBODY, .item = test.what,
         .detail = choice->target && target_of(choice) != who
                       ? arena_format(cx->story->arena, " on %s", name_of(cx, target_of(choice)))
                       : NULL);
    int needed = wfrp_skill_number(cx, who, skill, &WFRP_IN_PLAY);
    needed += because(cx, choice->amount, "difficulty");
    if (wfrp_take_test(cx, &test, needed) && skill == HEAL)
        wfrp_heal(cx, who, choice->target ? target_of(choice) : who);
}
