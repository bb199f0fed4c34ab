/* fray advise: the choices open now, best first. */
#include "api/campaign_advice.h"
#include "api/load.h"
#include "api/odds_options.h"
#include "odds/advice/advice.h"
#include "text/read.h"

enum { MOST_ROLLOUTS = 10000000 };

/* A scenario has no open question, but it has a best way to be played. */
static bool read_opening(Call *call, Source source, const Fight *fight, Opening *opening)
{
    bool wants_strategy = call_option(call, "--strategy") != NULL;
    Position position;
    if (fight)
        return take_position(call, fight, &position) &&
               (opening_find(call->arena, &position, opening) || out_of_memory(call->report));
    const Setup *setup = load_scenario(call, source);
    if (!setup)
        return false;
    if (!wants_strategy)
        return bad_line(call->report, source.name, 0,
                        "this is a scenario, so no choice is open yet: start a fight with "
                        "`fray new`, or add --strategy");
    *opening = (Opening){.position = position_at_start(call->arena, setup), .awaiting = AWAITS_DIE};
    return opening->position.state || out_of_memory(call->report);
}

static bool has_a_choice(Call *call, const Opening *opening)
{
    switch (opening->awaiting) {
    case AWAITS_NOTHING:
        return refuse(call->report, "advice.no-choice", "nobody has a choice to make");
    case AWAITS_DIE:
        return refuse(call->report, "advice.no-choice",
                      "the fight is waiting for a die, not a choice: roll it first, or ask "
                      "`fray odds` how things stand");
    case AWAITS_FACT:
        return refuse(call->report, "advice.no-choice",
                      "the open question is about what is so on the table, and has no best "
                      "answer: %s",
                      question_prompt(call->arena, &opening->seen, &opening->question));
    default:
        return true;
    }
}

static bool is_under_way(Call *call, const Position *position)
{
    if (!position->setup)
        return false;
    Context cx = context_for(position->setup, (void *)position->state);
    return is_undecided(&cx) ||
           refuse(call->report, "referee.over", "the fight is over, so there is nothing to choose");
}

static int first_side_with_a_player(const Setup *setup)
{
    for (int side = 0; side < setup->side_count; side++)
        if (!setup->sides[side].by_orders)
            return side;
    return 0;
}

/* The side that is asked, unless --side wants the strategy of another. */
static bool read_side(Call *call, Advice *advice)
{
    Opening *opening = &advice->opening;
    const Setup *setup = opening->position.setup;
    const Node *side = call_option(call, "--side");
    if (side && !call_option(call, "--strategy"))
        return bad_input(call->report, NULL,
                         "--side goes with --strategy: other advice is for whoever is asked");
    int asked = first_side_with_a_player(setup);
    if (opening->awaiting == AWAITS_CHOICE)
        asked = setup->fighters[opening->question.who].side;
    advice->side = asked;
    if (!read_name(side, "side", side_names(setup), &advice->side, call->report))
        return false;
    if (advice->side != asked)
        opening->awaiting = AWAITS_NOTHING;
    return true;
}

static bool list_turns(Call *call, Advice *advice)
{
    const Opening *opening = &advice->opening;
    const Setup *setup = opening->position.setup;
    const Node *option = call_option(call, "--fighter");
    int actor = NOBODY;
    Phrase phrase = phrase_new(call->arena, option ? option->text : "", NULL);
    if (option && !(take_name(&phrase, "fighter", fighter_names(setup), &actor, call->report) &&
                    phrase_ends(&phrase, call->report)))
        return false;
    if (!turns_list(call->arena, opening, actor, &advice->turns))
        return out_of_memory(call->report);
    bool is_asked = opening->question.whole_side || actor == opening->question.who;
    if (option && (!is_asked || advice->turns.count == 1))
        return refuse(call->report, "advice.no-choice", "%s has no choice to make now",
                      setup->fighters[actor].name);
    return advice->turns.count > 1 || call_option(call, "--strategy") ||
           refuse(call->report, "advice.no-choice", "nobody has a choice to make");
}

static void warn_if_hopeless(Call *call, const Advice *advice)
{
    const Position *position = &advice->opening.position;
    Context cx = context_for(position->setup, (void *)position->state);
    if (!advice->strategy && advice->verdicts->win == 0 && cx.setup->game->play.is_stalemate(&cx))
        warn_at(call->report, NULL,
                "the orders would never finish this fight, as where the sides cannot reach each "
                "other or the miniatures are real, so its odds do not say which choice is better");
}

static bool run_advise(Call *call)
{
    bool wants_strategy = call_option(call, "--strategy") != NULL;
    bool wants_all = call_option(call, "--all") != NULL;
    OddsOptions options;
    int trials = 0;
    if (!read_int(call_option(call, "--simulate"), 1, MOST_ROLLOUTS, &trials, call->report) ||
        !read_odds_options(call, &options))
        return false;
    if (wants_strategy && trials)
        return bad_input(call->report, NULL, "--strategy is solved, and cannot be simulated");
    Advice advice = {0};
    Source source;
    FightFile file = {0};
    if (!call_read(call, call->arguments[0], &source) ||
        (is_fight_file(source) && !(open_record(call, source, &file) && load_fight(call, &file))))
        return false;
    if (file.fight && file.fight->open_question)
        return advise_between_battles(call, file.fight, &options);
    if (file.fight && file.fight->books)
        return refuse(call->report, "advice.no-choice", "nobody has a choice to make");
    if (!read_opening(call, source, file.fight, &advice.opening) ||
        !is_under_way(call, &advice.opening.position) ||
        !(wants_strategy || has_a_choice(call, &advice.opening)) || !read_side(call, &advice) ||
        !list_turns(call, &advice))
        return false;
    if (!(wants_strategy ? advise_strategy(call->arena, &advice, &options, wants_all, call->report)
                         : advise(call->arena, &advice, &options, call->report)))
        return false;
    warn_if_hopeless(call, &advice);
    if (call->json)
        call->result = advice_node(call->arena, &advice);
    else
        advice_print(&call->out, &advice, wants_all, call->columns);
    return wants_strategy || add_stakes(call, &advice, &options);
}

static const Option OPTIONS[] = {
    {"strategy", NULL, "the best play for the whole rest of a small fight", false},
    {"side", "NAME", "whose strategy (default: the side that is asked)", false},
    {"fighter", "NAME", "where any of a side may act, weigh only this one's choices", false},
    {"all", NULL, "show every choice, and in JSON every move of a strategy", false},
    {"exact", NULL, "solve with a far larger budget, and refuse rather than simulate", false},
    {"simulate", "N", "play each choice out up to N times, and do not try to solve it", false},
    OPTION_RULES,
    OPTION_SET,
    OPTION_DEFINE,
    OPTION_ENCODING,
    OPTION_SEED,
    OPTION_THREADS,
    {0}};

const Command ADVISE_COMMAND = {
    .name = "advise",
    .arguments = "FIGHT",
    .min_arguments = 1,
    .max_arguments = 1,
    .summary = "the choices open now, best first",
    .details =
        "Ranks whole turns, defences and moves by the chance of winning when everybody then "
        "follows his orders. It is exact where that is quick. Otherwise the choices are played "
        "out on the same dice, which are never the fight's own, and it says which of them it "
        "cannot tell apart.\n\n"
        "After a Mordheim battle it ranks the skills, increases and purchases that are open. "
        "--strategy also takes a scenario.\n\n"
        "  fray advise duel.fight\n"
        "  fray advise duel.fight --strategy",
    .options = OPTIONS,
    .run = run_advise};
