/* Real miniatures: cards, combats in one command, results with no dice, handfuls and groups. */
#include "referee/fights.h"
#include "text/text.h"

#define CLUB_NIGHT(rules)                                                                    \
    "game: mordheim\ntable: physical\nrules: {melee_order: combat" rules "}\nsides:\n"       \
    "- {name: Watch, charges: true, fighters: ["                                             \
    "{name: Captain, profile: WS4 I4 A2 Ld8, weapons: [sword, axe]}, "                       \
    "{name: Guard, count: 2, weapons: [club]}, {name: Archer, count: 3, weapons: [bow]}]}\n" \
    "- {name: Thieves, fighters: ["                                                          \
    "{name: Boss, profile: WS3 T4 W2, weapons: [sword], armour: [heavy armour, helmet]}, "   \
    "{name: Ghoul, skills: [fear]}, {name: Thug, count: 8, weapons: [club]}]}\n"

static const Node *pending_in(Ran ran)
{
    return node_get(ran.json, "pending");
}

static const char *status_in(Ran ran, const char *name)
{
    return node_text(fighter_in(ran, name), "status");
}

static const Node *striker_in(Ran ran, int place)
{
    const Node *cards = node_get(node_get(pending_in(ran), "question"), "cards");
    return node_at(node_get(node_first(cards), "fighters"), place);
}

/* "2 sword: hit 3+; wound 5+". */
static const char *attack_of(const Node *striker, int index)
{
    const Node *attack = node_at(node_get(striker, "attacks"), index);
    Text text = {.arena = test_arena()};
    text_format(&text, "%d %s:", node_int(attack, "count"), node_text(attack, "weapon"));
    EACH_NODE (need, node_get(attack, "needs"))
        text_format(&text, " %s %s;", node_text(need, "roll"), node_text(need, "text"));
    return text_string(&text);
}

Test(at_the_table, a_card_gives_the_order_the_numbers_and_the_reasons)
{
    start(CLUB_NIGHT(", offhand_to_hit: -1"));
    Ran ran = act("Captain: charge Boss; next; next", NULL);
    cr_expect_str_eq(node_text(striker_in(ran, 0), "strike"), "I10, Strike First");
    cr_expect_str_eq(attack_of(striker_in(ran, 0), 0),
                     "2 sword: hit 3+; parry 5+ against a 3, 6+ against a 4; wound 5+; save 5+; "
                     "injury stunned 3+, out 5+;");
    cr_expect_str_eq(attack_of(striker_in(ran, 0), 1),
                     "1 axe: hit 4+; parry 6+ against a 4; wound 5+; save 6+; "
                     "injury stunned 3+, out 5+;");
    cr_expect_str_eq(node_text(striker_in(ran, 1), "name"), "Boss");
    const char *choices = RUN_OK("show", "f", "--choices").output;
    expect_contains(choices, "WS4 against WS3");
    expect_contains(choices, "helmet");
    expect_lacks(RUN_OK("show", "f", "--players", "--json").output, "cards");
}

Test(at_the_table, a_card_counts_a_riposte_and_what_adds_to_an_injury)
{
    start("game: mordheim\ntable: physical\nrules: {melee_order: combat}\nsides:\n"
          "- {name: Rats, charges: true, fighters: [{name: Rat, profile: I1}]}\n"
          "- {name: Sisters, fighters: [{name: Anna, weapons: [steel whip], "
          "skills: [strike to injure]}]}\n");
    const Node *anna = striker_in(act("Rat: charge Anna", NULL), 1);
    cr_expect_str_eq(node_text(anna, "name"), "Anna");
    expect_contains(attack_of(anna, 0), "2 steel whip:");
    expect_contains(attack_of(anna, 0), "injury stunned 2+, out 4+");
}

Test(at_the_table, a_combat_on_auto_asks_neither_side_and_the_next_one_does)
{
    start(CLUB_NIGHT(""));
    act("Captain: charge Boss; Guard 1: charge Thug 1, Thug 2; next; next", NULL);
    Ran ran = act("fight Boss auto", "hit=3 1 1,Boss.parry=6,Boss.hit=1");
    expect_contains(dice_of(ran, true), "Boss.parry=6");
    cr_expect_str_eq(node_text(pending_in(ran), "kind"), "combat");
    cr_expect_str_eq(awaited(act("fight Guard 1", NULL)), "Guard 1 action");
}

Test(at_the_table, results_take_no_dice_and_no_helmet_softens_them)
{
    start(CLUB_NIGHT(""));
    act("Captain: charge Boss; Guard 1: charge Thug 1; next; next; fight Boss by hand", NULL);
    expect_contains(expect_failure(FRAY_REFUSED, "result Thug 1 out", NULL), "not in this combat");
    expect_contains(expect_failure(FRAY_REFUSED, "result Captain wounded", NULL), "no Wound");
    expect_failure(FRAY_REFUSED, "result Boss out by Guard 1", NULL);
    cr_expect_eq(node_int(fighter_in(act("result Boss wounded", NULL), "Boss"), "wounds"), 1);
    Ran ran = act("result Boss out; result Boss stunned; result Captain knocked down; done", NULL);
    cr_expect_str_empty(dice_of(ran, true));
    cr_expect_str_eq(status_in(ran, "Boss"), "stunned");
    cr_expect_str_eq(status_in(ran, "Captain"), "knocked down");
    cr_expect_str_eq(node_text(striker_in(ran, 0), "name"), "Guard 1");
}

Test(at_the_table, what_no_player_gives_a_result_for_is_rolled)
{
    start(CLUB_NIGHT(""));
    act("Captain: charge Boss; next; Archer 1: shoot Thug 1 by hand", NULL);
    expect_contains(dice_of(act("auto", NULL), true), "Archer 1.hit");
    act("next; fight Boss by hand", NULL);
    expect_contains(dice_of(act("auto", NULL), true), "Captain.hit");
}

static void expect_felled(const char *victim, const char *feller)
{
    cr_expect_str_eq(node_text(fighter_in(RUN_OK("show", "f", "--json"), victim), "felled_by"),
                     feller);
}

Test(at_the_table, a_result_records_who_felled_whom)
{
    start(CLUB_NIGHT(""));
    act("Captain: charge Thug 1; Guard: charge Boss; next", NULL);
    Ran ran = act("Archer 2: shoot Thug 8 long by hand", NULL);
    expect_contains(attack_of(striker_in(ran, 0), 0), "1 bow: hit 5+; wound 4+;");
    act("result Thug 8 out; done; next", NULL);
    expect_felled("Thug 8", "Archer 2");
    act("fight Captain by hand; result Thug 1 out; result Captain out; done", NULL);
    expect_felled("Thug 1", "Captain");
    expect_felled("Captain", "Thug 1");
    expect_contains(act("fight Boss by hand", NULL).output, "result Boss out by Guard 2");
    act("result Boss out by Guard 2; done", NULL);
    expect_felled("Boss", "Guard 2");
}

static Ran asking(const char *commands)
{
    return RUN_OK("do", "f", "--ask", "--json", commands);
}

static Ran giving(const char *dice)
{
    return RUN_OK("do", "f", "--ask", "--json", "--dice", dice);
}

Test(at_the_table, dice_go_in_by_the_handful)
{
    start(CLUB_NIGHT(""));
    cr_expect_str_eq(node_text(pending_in(asking("Guard 1: charge Ghoul short")), "prompt"),
                     "Guard 1 rolls 2d6 against fear, needing 7 or less");
    asking("1,1; Captain: charge Boss; next; next");
    const Node *die = node_get(pending_in(asking("fight Boss")), "die");
    cr_assert_eq(node_count(node_get(die, "handful")), 2);
    cr_expect_str_eq(node_text(node_at(node_get(die, "handful"), 1), "weapon"), "axe");
    die = node_get(pending_in(giving("hit=6 6 6")), "die");
    cr_expect_str_eq(node_text(die, "roll"), "wound");
    cr_expect_eq(node_count(node_get(die, "handful")), 2);
    cr_expect_str_eq(awaited(giving("wound=5 1 2")), "Boss die");
    cr_expect_str_eq(dice_of(asking("6"), true),
                     "Boss.save=6 typed, Captain.wound=1 pre-rolled, Captain.wound=2 pre-rolled");
}

Test(at_the_table, a_group_acts_at_once_less_those_who_cannot)
{
    start(CLUB_NIGHT(""));
    Ran ran = act("Guards: charge Thug 1; Archer 1, Captain: run; next", NULL);
    cr_expect_eq(node_count(node_get(fighter_in(ran, "Thug 1"), "contacts")), 2);
    expect_contains(told_in(ran), "Captain runs");
    expect_failure(FRAY_REFUSED, "Archer: shoot Thug 1", NULL);
    expect_failure(FRAY_REFUSED, "Thugs: shoot Captain", NULL);
    ran = act("Archer: shoot Thug 2", "1,1");
    cr_expect_str_eq(dice_of(ran, true), "Archer 2.hit=1 typed, Archer 3.hit=1 typed");
    expect_contains(ran.output, "Archer 1 is left out");
}

Test(at_the_table, a_group_goes_on_after_a_die_and_never_into_a_later_turn)
{
    start(CLUB_NIGHT(""));
    act("next", NULL);
    cr_expect_str_eq(awaited(asking("Archers: shoot Thug 2")), "Archer 1 die");
    cr_expect_str_eq(awaited(asking("1")), "Archer 2 die");
    cr_expect_str_eq(status_in(asking("6,4,6"), "Thug 2"), "out");
    Ran ran = act("next", NULL);
    cr_expect_str_eq(node_text(pending_in(ran), "side"), "Thieves");
    cr_expect_null(node_get(fighter_in(ran, "Archer 3"), "plan"));
}

Test(at_the_table, in_wfrp_a_group_is_given_plans)
{
    start(SKIRMISH);
    expect_contains(expect_failure(FRAY_REFUSED, "Orc 1, Orc 2: attack Ulla", NULL), "`plan`");
    Ran ran = act("Orc 1, Orc 2: plan attack Ulla", NULL);
    cr_expect_str_eq(node_text(fighter_in(ran, "Orc 1"), "plan"), "attack Ulla");
    cr_expect_str_eq(node_text(fighter_in(ran, "Orc 2"), "plan"), "attack Ulla");
}
