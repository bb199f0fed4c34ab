/* Advice between battles, and before a rout. */
#include "campaign/evening.h"

Test(advice, an_increase_is_ranked_by_the_exact_odds_of_a_duel)
{
    put_file("t.yaml",
             "game: mordheim\ntable: physical\nsides:\n"
             "- {name: Us, fighters: [{name: Karl, hero: true, experience: 1, weapons: club}]}\n"
             "- {name: Them, fighters: [{name: Snik, weapons: club}]}\n");
    RUN_OK("new", "t.yaml", "t.fight");
    RUN_OK("do", "t.fight", "gm end Them; aftermath", "--dice", "advance=3 4");
    const Node *row = node_path(RUN_OK("advise", "t.fight", "--json").json, "prospects.0");
    put_file("duel.yaml",
             "game: mordheim\nsides:\n- fighters: [{name: Karl, weapons: club, profile: WS4}]\n"
             "- fighters: [{name: Snik, weapons: club}]\n");
    cr_expect_str_eq(node_path(row, "options.0.command")->text, "raise WS");
    cr_expect(node_true(row, "exact"));
    cr_expect_float_eq(node_path(row, "options.0.win")->number,
                       node_path(RUN_OK("odds", "duel.yaml", "--json").json, "sides.0.win")->number,
                       1e-9);
}

Test(advice, every_purchase_that_it_ranks_can_be_made)
{
    put_file("t.yaml", "game: mordheim\ntable: physical\nsides:\n- {name: Us, " US(
                           WARRIORS) "}\n- {name: Them, " THEM "}\n");
    RUN_OK("new", "t.yaml", "t.fight");
    RUN_OK("do", "t.fight", "gm end Them; aftermath; sell 0");
    const Node *advice =
        RUN_OK("advise", "t.fight", "--fighter", "Warrior", "--simulate", "20", "--json").json;
    cr_expect_eq(node_count(node_get(advice, "prospects")), 2);
    EACH_NODE (row, node_get(advice, "prospects"))
        EACH_NODE (option, node_get(row, "options")) {
            cr_expect(!option->next ||
                      node_number(option, "win") >= node_number(option->next, "win"));
            RUN_OK("do", "t.fight", node_text(option, "command"));
            RUN_OK("undo", "t.fight");
        }
}

Test(advice, a_side_that_may_rout_learns_what_fighting_on_risks)
{
    put_file("t.yaml", "game: mordheim\ndistance: 10\nsides:\n- {name: Us, " US(
                           CHAMPION) "}\n"
                                     "- {name: Them, fighters: [{name: Ogre, count: 3, profile: "
                                     "WS6 S6 T8 W5 A5, weapons: club}]}\n");
    RUN_OK("new", "t.yaml", "t.fight");
    cr_expect_null(
        node_get(RUN_OK("advise", "t.fight", "--simulate", "10", "--json").json, "fighting_on"));
    const Node *view = RUN_OK("do", "t.fight", "gm out Karl", "--json").json;
    expect_contains(node_path(view, "pending.notes.rout")->text,
                    "80 gc of warriors safe; of its 1 hero, one who falls dies 14%");
    const Node *risk =
        node_path(RUN_OK("advise", "t.fight", "--simulate", "50", "--json").json, "fighting_on");
    cr_expect(node_number(risk, "heroes_lost") > 0 &&
              node_number(risk, "heroes_lost") <= 5 / 36.0 + 1e-9);
    cr_expect_float_eq(node_number(risk, "gold_lost"), 80 * node_number(risk, "heroes_lost"), 1e-9);
}

Test(advice, fighting_on_is_not_priced_where_the_orders_cannot_move_the_miniatures)
{
    put_file("t.yaml", "game: mordheim\ntable: physical\nsides:\n- {name: Us, " US(
                           CHAMPION) "}\n- {name: Them, " THEM "}\n");
    RUN_OK("new", "t.yaml", "t.fight", "--seed", "1");
    cr_expect(
        node_path(RUN_OK("do", "t.fight", "gm out Karl", "--json").json, "pending.notes.rout"));
    cr_expect_null(
        node_get(RUN_OK("advise", "t.fight", "--simulate", "10", "--json").json, "fighting_on"));
}

Test(advice, there_is_none_while_a_die_is_awaited_and_auto_all_rolls_it)
{
    put_file("t.yaml", "game: mordheim\ntable: physical\nsides:\n- {name: Us, " US(
                           CHAMPION) "}\n- {name: Them, " THEM "}\n");
    RUN_OK("new", "t.yaml", "t.fight", "--seed", "1");
    RUN_OK("do", "t.fight", "gm out Karl; gm end Them; aftermath", "--ask");
    expect_contains(RUN("advise", "t.fight").messages, "nobody has a choice");
    const Node *view = RUN_OK("do", "t.fight", "auto all", "--json").json;
    cr_expect_str_eq(node_path(view, "post_battle.stage")->text, "finished");
}
