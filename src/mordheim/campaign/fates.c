/* Heroes who wake up a captive or in the pits (Rulebook p. 80). */
#include "engine/story.h"
#include "mordheim/above.h"
#include "mordheim/campaign/campaign.h"
#include "mordheim/game.h"

enum {
    PURSE = 50,
    PIT_EXPERIENCE = 2,
    WORST_IN_THE_PITS = 35,
    LONGEST_BOUT = 200,
    SLAVE_PRICE = 5
};

static void ask_the_captor(Band *band, Member *hero, Node *question)
{
    Band captor;
    if (!mh_load_other(band, node_text(hero->notes, MH_CAPTIVE.name), &captor))
        return;
    node_set(question, "side", new_text(band->arena, captor.name));
    mh_ask(band, question, "%s hold %s captive, and %s have %d gc for a ransom", captor.name,
           hero->name, band->name, node_int(band->roster, "gold"));
    mh_remark_on(band, mh_offer(band, question, NULL, "release", NULL), "as in an exchange");
    Node *ransom = mh_offer(band, question, NULL, "ransom",
                            arena_format(band->arena, "%d", node_int(band->roster, "gold")));
    add_text(band->arena, ransom, "takes", "gold");
    mh_remark_on(band, ransom, "or any smaller sum");
    mh_remark_on(band, mh_offer(band, question, NULL, "enslave", NULL),
                 "for D6 x 5 gc and his gear");
    if (mh_is_of(&captor, "undead"))
        mh_remark_on(band, mh_offer(band, question, NULL, "zombie", NULL),
                     "for a Zombie and his gear");
    if (mh_is_of(&captor, "possessed") || mh_is_of(&captor, "carnival of chaos"))
        mh_remark_on(band, mh_offer(band, question, NULL, "sacrifice", NULL),
                     "for 1 experience to the leader, and his gear");
}

static bool ransom(Band *band, Member *hero, const Band *captor, const char *sum)
{
    int gold = 0;
    if (*sum && (!parse_int(arena_copy_n(band->arena, sum, strcspn(sum, " g")), &gold) || gold < 0))
        return bad_input(band->report, NULL, "give the ransom in gold crowns, as in `ransom 25`");
    if (!mh_pay(band, gold, "the ransom"))
        return false;
    mh_add(band, captor->roster, "gold", gold);
    mh_note(band, EVENT_TRADE, hero, "%s goes free%s", hero->name,
            gold ? arena_format(band->arena, " for a ransom of %d gc", gold) : "");
    return true;
}

static bool answer_the_captor(Band *band, Member *hero, const Said *said)
{
    Band captor;
    if (!mh_load_other(band, node_text(hero->notes, MH_CAPTIVE.name), &captor))
        return false;
    node_remove(hero->notes, MH_CAPTIVE.name);
    if (same_name(said->verb, "release") || same_name(said->verb, "ransom"))
        return ransom(band, hero, &captor, said->rest);
    EACH_NODE (line, mh_strip(band, hero))
        add_text(band->arena, mh_list_in(band, captor.roster, "stash"), NULL, line->text);
    if (same_name(said->verb, "enslave")) {
        int gold = SLAVE_PRICE * mh_roll_dice(band, ROLL_PRICE, hero, 1);
        mh_add(band, captor.roster, "gold", gold);
        mh_note(band, EVENT_TRADE, hero, "%s sell %s to slavers for %d gc", captor.name, hero->name,
                gold);
    } else if (same_name(said->verb, "zombie")) {
        Node *zombie =
            MH_LISTS.recruit(band->arena, "undead", new_text(band->arena, "Zombie"), band->report);
        node_remove(zombie, "warband");
        mh_enrol(&captor, zombie, hero->name);
        mh_note(band, EVENT_TRADE, hero, "%s make a Zombie of %s", captor.name, hero->name);
    } else {
        mh_note(band, EVENT_TRADE, hero, "%s sacrifice %s", captor.name, hero->name);
        if (mh_leader_of(&captor))
            mh_award(&captor, mh_leader_of(&captor), 1, "the sacrifice");
    }
    mh_die(band, hero, "is struck off the roster, and his captors keep his gear");
    return true;
}

const Stage MH_CAPTIVE = {"captive", true, .ask = ask_the_captor, .answer = answer_the_captor};

static void ask_in_the_pits(Band *band, Member *hero, Node *question)
{
    mh_ask(band, question, "%s must fight a Pit Fighter", hero->name);
    mh_remark_on(band, mh_offer(band, question, NULL, "fight", NULL), "Fray plays it out");
    mh_remark_on(band, mh_offer(band, question, NULL, "won", NULL), "you fought it yourselves");
    mh_remark_on(band, mh_offer(band, question, NULL, "lost", NULL), "you fought it yourselves");
}

/* The bout's dice follow from the battle, so that an undo cannot fish for better ones. */
static Random dice_of_the_bout(const Band *band, const Member *hero)
{
    const char *words =
        arena_format(band->arena, "%s %s %s", node_text(band->books, "id"), band->name, hero->name);
    Random random = random_stream(0, (uint64_t)node_int(hero->notes, MH_PITS.name));
    for (const char *at = words; *at; at++)
        random = random_stream(random.state, (unsigned char)*at);
    return random;
}

static bool wins_the_bout(Band *band, Member *hero)
{
    Arena *arena = band->arena;
    Node *scenario = mh_empty_scenario(band);
    Node *pits = new_node(arena, NODE_MAP);
    add_text(arena, pits, "name", "The pits");
    Node *sides[] = {mh_add_side(arena, scenario, band->roster, hero->entry),
                     mh_add_side(arena, scenario, pits,
                                 MH_LISTS.recruit(arena, HIRED_SWORDS,
                                                  new_text(arena, "Pit Fighter"), band->report))};
    Random random = dice_of_the_bout(band, hero);
    add_bool(arena, sides[random_face(&random, 2) - 1], "charges", true);
    const Setup *setup = setup_load(arena, &MORDHEIM, scenario, &(Report){.arena = arena});
    void *state = setup ? state_new(arena, setup) : NULL;
    if (!state)
        return out_of_memory(band->report);
    Context bout = context_for(setup, state);
    bout.random = random;
    bout.story = band->cx->story;
    for (int round = 0; round < LONGEST_BOUT && is_undecided(&bout);)
        round += MORDHEIM.play.step(&bout) >= STEP_ENDS_ROUND;
    return result_of(&bout).winners == side_set_of(0);
}

static bool answer_in_the_pits(Band *band, Member *hero, const Said *said)
{
    bool wins =
        same_name(said->verb, "fight") ? wins_the_bout(band, hero) : same_name(said->verb, "won");
    mh_add(band, hero->notes, MH_PITS.name, -1);
    if (wins) {
        mh_add(band, band->roster, "gold", PURSE);
        mh_note(band, EVENT_TRADE, hero, "%s wins his freedom and %d gc", hero->name, PURSE);
        mh_award(band, hero, PIT_EXPERIENCE, "his win in the pits");
        return true;
    }
    EACH_NODE (line, mh_gear_of(band, hero)) {
        const Item *item = mh_ware_named(band, line->text);
        if (!item || item->kind <= ARMOUR)
            mh_lose(band, hero, line->text);
    }
    mh_note(band, EVENT_SERIOUS_INJURY, hero, "%s loses the bout, and his weapons and armour",
            hero->name);
    int d66 = 0;
    do
        d66 = mh_roll_d66(band, hero);
    while (d66 > WORST_IN_THE_PITS);
    mh_suffer(band, hero, d66);
    return true;
}

const Stage MH_PITS = {"pits", true, .ask = ask_in_the_pits, .answer = answer_in_the_pits};
