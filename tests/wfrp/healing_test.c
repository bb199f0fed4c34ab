#include "wfrp/fights.h"

static int wounds_after_heal(const char *reds, const char *dice)
{
    Fixture *fight = begun_fight("", reds, "");
    play_commands(fight, "use heal", dice);
    return field_of(fight, "Red", "wounds");
}

Test(wfrp, heal)
{
    expect_number(wounds_after_heal("skills: [heal], wounds: 4", "35 healing=5"), 9);
    expect_number(wounds_after_heal("skills: [heal], wounds: 4", "35 healing=9"), 10);
    expect_number(wounds_after_heal("skills: [heal], wounds: 4", "36"), 4);
    expect_number(wounds_after_heal("skills: [heal], wounds: 3", "35"), 4);
    expect_number(wounds_after_heal("skills: [heal], talents: [surgery], wounds: 3", "45"), 5);
}

Test(wfrp_healing, it_gives_wounds_once_a_fight_but_always_stops_bleeding)
{
    Fixture *fight = begun_fight("", "skills: [heal]}, {wounds: 1", "");
    play_commands(fight, "use heal on Red 2; end; end", "1");
    set_field(fight, "Red 2", "bleeding", "true");
    play_commands(fight, "use heal on Red 2", "1");
    expect_number(field_of(fight, "Red 2", "wounds"), 2);
    expect_number(field_of(fight, "Red 2", "bleeding"), 0);
}

Test(wfrp, drink)
{
    Fixture *fight = begun_fight("", "wounds: 4, trappings: [Healing Draught]",
                                 "wounds: 3, trappings: [2 healing draughts]");
    play_commands(fight, "drink", "");
    expect_number(field_of(fight, "Red", "wounds"), 8);
    expect_contains(refusal_of(fight, "drink").message, "too badly hurt");
    play_commands(fight, "end", "");
    expect_contains(refusal_of(fight, "drink").message, "no healing draught");
}

Test(wfrp_healing, the_wounded_are_tended_after_the_end)
{
    put_file("s.json", scenario_with("",
                                     "skills: [heal], profile: {FP: 1}}, {wounds: 0, conditions: "
                                     "[bleeding]}, {wounds: 5, trappings: [3 healing draughts]",
                                     ""));
    RUN_OK("new", "s.json", "f", "--seed", "1");
    RUN_OK("do", "f", "gm remove Blue");
    RUN_OK("do", "f", "Red: use heal on Red 2", "--dice", "99");
    expect_contains(RUN("do", "f", "fortune reroll", "--dice", "5").output,
                    "Red 2 regains 1 Wound");
    expect_contains(RUN("do", "f", "Red 3: drink").output, "Red 3 regains 4 Wounds");
    cr_expect_eq(RUN("do", "f", "Red: aim").status, FRAY_REFUSED);
    cr_expect_eq(RUN("do", "f", "Red 2: use heal").status, FRAY_REFUSED);
    const char *party = RUN("export", "f", "--side", "Reds").output;
    expect_contains(party, "2 healing draughts");
    cr_expect(strstr(party, "bleeding") == NULL, "%s", party);
}

Test(wfrp_healing, a_lost_hand_is_carried_into_the_next_fight)
{
    put_file("s.json", scenario_with("", "wounds: 0}, {", ""));
    RUN_OK("new", "s.json", "f", "--seed", "1");
    RUN_OK("do", "f", "gm damage Red 5 on right arm", "--dice", "Red.critical=65");
    RUN_OK("do", "f", "gm end Reds wins", "--dice", "Red.injury=99");
    const char *party = RUN("export", "f", "--side", "Reds").output;
    expect_contains(party, "Has lost the right hand");
    expect_contains(party, "lost right hand");
}

Test(wfrp_healing, no_treatment_gives_a_hand_back)
{
    Fixture *fight = begun_fight("", "conditions: [lost right hand]", "");
    rule(fight, "treat Red", "");
    play_commands(fight, "", "");
    expect_refused(fight, "attack Blue with sword", "ready");
    play_commands(fight, "ready sword; attack Blue", "hit=21");
    expect_number(needed_for(fight, "hit"), 20);
}

static const char *story_of_a_hand(bool surgeon_is_out)
{
    Fixture *fight = begun_fight("", "wounds: 0}, {talents: [surgery]}, {", "");
    rule(fight, "damage Red 5 on right arm", "critical=65");
    if (surgeon_is_out)
        fight->cx.setup->game->rulings.remove(&fight->cx, fighter_index(fight, "Red 2"));
    script_dice(fight, "Red.injury=50");
    fight->cx.setup->game->rulings.aftermath(&fight->cx);
    expect_dice_spent(fight);
    return story_text(fight);
}

Test(wfrp_healing, a_surgeon_who_is_still_there_helps_a_friend_to_keep_a_limb)
{
    expect_contains(story_of_a_hand(false), "Red keeps the right hand");
    expect_contains(story_of_a_hand(true), "Red loses the right hand");
}

static Fixture *after_the_fight(const char *reds)
{
    Fixture *fight = begun_fight("", reds, "");
    fight->cx.setup->game->rulings.remove(&fight->cx, fighter_index(fight, "Blue"));
    return fight;
}

Test(wfrp, rest)
{
    Fixture *fight = after_the_fight("wounds: 4, profile: {FP: 2}, fortune: 0}, {wounds: 3");
    rule(fight, "rest 3", "");
    expect_number(field_of(fight, "Red", "wounds"), 7);
    expect_number(field_of(fight, "Red", "fortune"), 2);
    expect_number(field_of(fight, "Red 2", "wounds"), 3);
    rule(fight, "rest 5", "");
    expect_number(field_of(fight, "Red", "wounds"), 10);
    expect_number(field_of(fight, "Red 2", "wounds"), 5);
    fight = after_the_fight("wounds: 4}, {skills: [heal]");
    rule(fight, "rest 1", "skill=35 healing=3");
    expect_number(field_of(fight, "Red", "wounds"), 8);
}
