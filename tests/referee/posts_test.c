/* fray log. */
#include "fights.h"
#include "text/text.h"

static const char *const FORMATS[] = {"text", "markdown", "bbcode", "json"};

Test(posts, one_has_the_dice_the_standing_and_who_is_to_act)
{
    start(AMBUSH);
    act("say \"For the road; and the toll!\"; aim; attack goblin", "34,7,99");
    for (int i = 0; i < 3; i++) {
        const char *post = RUN_OK("log", "f", "--format", FORMATS[i]).output;
        expect_contains(post, "For the road; and the toll!");
        expect_contains(post, "d100 34 typed, needs 60 or less: WS 50, +10 aim");
        expect_contains(post, "16/23");
        expect_contains(post, "The game waits for Ulla.");
    }
}

Test(posts, a_round_can_be_picked)
{
    start(AMBUSH);
    act("end", "98");
    act("end", "97");
    cr_expect_str_eq(dice_of(RUN_OK("log", "f", "--round", "2", "--json"), true),
                     "Goblin.hit=97 typed");
    cr_expect_eq(RUN("log", "f", "--round", "4").status, FRAY_BAD_INPUT);
    cr_expect_eq(RUN("log", "f", "--round", "1", "--new").status, FRAY_BAD_INPUT);
    cr_expect_eq(RUN("log", "f", "--format", "html").status, FRAY_BAD_INPUT);
}

static const char *dice_in_post(const char *option)
{
    return dice_of(RUN_OK("log", "f", "--new", "--json", option), true);
}

Test(posts, new_is_since_the_last)
{
    start(AMBUSH);
    act("end", "98");
    cr_expect_str_eq(dice_in_post("--preview"), "Goblin.hit=98 typed");
    cr_expect_str_eq(dice_in_post(NULL), "Goblin.hit=98 typed");
    cr_expect_str_eq(dice_in_post(NULL), "");
    cr_expect_str_eq(dice_in_post("--again"), "Goblin.hit=98 typed");
    act("end", "97");
    RUN_OK("undo", "f");
    Ran undone = RUN_OK("log", "f", "--new", "--json");
    cr_expect_str_eq(told_in(undone), "Undone: end (its dice: hit 97)\n");
    RUN_OK("redo", "f");
    cr_expect_str_eq(dice_in_post(NULL), "Goblin.hit=97 typed");
    RUN_OK("undo", "f", "2");
    cr_expect_eq(RUN("undo", "f").status, FRAY_BAD_INPUT, "a post is not a command to undo");
}

Test(posts, players_are_not_told_the_gms_numbers)
{
    static const char *const secrets[] = {"27", "23", "19", "16", "defensive"};
    start(AMBUSH);
    act("gm set Goblin wounds 19; aim; attack goblin", "34,3,99");
    act("gm set Goblin wounds 23", NULL);
    RUN_OK("undo", "f");
    act("Goblin: plan defensive stance", NULL);
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const char *whole = RUN_OK("log", "f", "--format", FORMATS[i]).output;
        const char *veiled = RUN_OK("log", "f", "--format", FORMATS[i], "--players").output;
        for (int s = 0; s < COUNT_OF(secrets); s++) {
            /* A plan is bookkeeping, which a post leaves out. */
            if (i >= 3 || s < 4)
                expect_contains(whole, secrets[s]);
            /* The list of her own choices has the stance in it. */
            if (i < 3 || s < 4)
                expect_lacks(veiled, secrets[s]);
        }
        expect_contains(whole, "TB");
        expect_lacks(veiled, "TB");
        expect_contains(veiled, "99");
        expect_contains(veiled, "60");
        expect_contains(veiled, "12");
    }
}

Test(posts, the_gms_side_can_be_named)
{
    start(SKIRMISH);
    Ran ran = RUN_OK("log", "f", "--players");
    expect_contains(ran.messages, "Orcs is taken for the GM's");
    expect_lacks(ran.output, "9/9");
    ran = RUN_OK("log", "f", "--hide", "party");
    expect_contains(ran.output, "9/9");
    expect_lacks(ran.output, "12/12");
}

Test(posts, names_stay_text)
{
    start("game: wfrp2e\nmap: \"...\"\nsides:\n"
          "  - name: \"[/code]```\"\n"
          "    fighters: [{name: \"[b]*A*@everyone\", profile: WS30 S30 T30 Ag50 W9, at: A1}]\n"
          "  - fighters: [{name: \"<script>\\e[31m_B_\", profile: WS30 S30 T30 Ag10 W9, at: B1}]");
    act("say \"# [url=x]@here[/url] \033[2J\"; auto", NULL);
    for (int i = 0; i < COUNT_OF(FORMATS); i++)
        expect_lacks(RUN_OK("log", "f", "--format", FORMATS[i]).output, "\033");
    expect_lacks(RUN_OK("show", "f").output, "\033");

    const char *markdown = RUN_OK("log", "f", "--format", "markdown").output;
    expect_contains(markdown, "\\[b\\]\\*A\\*@\xE2\x80\x8B"
                              "everyone");
    expect_contains(markdown, "\\_B\\_");
    expect_contains(markdown, "> \\# ");
    const char *bbcode = RUN_OK("log", "f", "--format", "bbcode").output;
    static const char *const live[] = {"[b]*A",    "@everyone", "@here",
                                       "<script>", "[url=x]",   "[/code]`"};
    for (int i = 0; i < COUNT_OF(live); i++) {
        expect_lacks(markdown, live[i]);
        expect_lacks(bbcode, live[i]);
    }
}

static const char *without_spaces(const char *text)
{
    Text kept = {.arena = test_arena()};
    for (; *text; text++)
        text_add_n(&kept, text, !strchr(" \n", *text));
    return text_string(&kept);
}

Test(posts, parts_fit_discord_and_lose_nothing)
{
    start(SKIRMISH);
    Text prose = {.arena = test_arena()};
    text_repeat(&prose, "*é", 1500);
    act(arena_format(test_arena(), "say %s", text_string(&prose)), NULL);
    RUN_OK("play", "f", "--auto");
    const Node *post = RUN_OK("log", "f", "--format", "markdown", "--split", "2000", "--json").json;
    Text joined = {.arena = test_arena()};
    cr_expect_geq(node_count(node_get(post, "parts")), 4);
    EACH_NODE (part, node_get(post, "parts")) {
        int characters = 0;
        for (const char *at = part->text; *at; at++)
            characters += (*at & 0xC0) != 0x80;
        cr_expect_leq(characters, 2000);
        cr_expect_neq(part->text[strlen(part->text) - 1], '\\');
        text_add(&joined, part->text);
    }
    cr_expect_str_eq(without_spaces(text_string(&joined)), without_spaces(node_text(post, "text")));
}

Test(posts, an_undone_plan_of_the_gm_stays_secret)
{
    start(AMBUSH);
    act("Goblin: plan defensive stance", NULL);
    RUN_OK("undo", "f");
    expect_contains(RUN_OK("log", "f").output, "defensive");
    const char *veiled = RUN_OK("log", "f", "--players").output;
    expect_contains(veiled, "Undone: a command");
    expect_lacks(veiled, "defensive");
}

Test(posts, players_are_not_given_the_notes_on_their_choices)
{
    start(MELEE);
    cr_expect_gt(node_count(node_path(RUN_OK("log", "f", "--json").json, "pending.notes")), 0);
    const Node *pending = node_path(RUN_OK("log", "f", "--players", "--json").json, "pending");
    cr_expect_gt(node_count(node_get(pending, "choices")), 0);
    cr_expect_null(node_get(pending, "notes"));
}
