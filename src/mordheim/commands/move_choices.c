/* The short list of moves on offer, as commands, each with its odds. */
#include "mordheim/actions/estimates.h"
#include "mordheim/commands/commands.h"
#include "mordheim/ground/models.h"
#include "mordheim/orders/orders.h"
#include "mordheim/orders/survey.h"
#include "mordheim/rolls/dice_tests.h"

static void add_length(Text *out, const char *word, int length)
{
    text_format(out, "%s ", word);
    text_add_hundredths(out, length);
}

static void print_measures(const Choice *choice, Text *out)
{
    text_add(out, choice->flags & MOVE_DOWN ? " down" : "");
    text_add(out, choice->flags & MOVE_GAP ? " gap" : "");
    if (choice->amount)
        add_length(out, "", choice->amount);
    if (choice->flags & MOVE_HEIGHT)
        add_length(out,
                   choice->verb == VERB_MOVE || choice->verb == VERB_RUN ||
                           choice->verb == VERB_ESCAPE
                       ? " at"
                       : " from",
                   choice->z);
    if (choice->x)
        add_length(out, " approach", choice->x);
    if (choice->y)
        add_length(out, " beyond", choice->y);
}

static void print_mode(const Choice *choice, Text *out)
{
    if (choice->option != CLIMB_BOOK)
        text_format(out, " %s", MH_CLIMB_MODES[choice->option]);
}

static void print_charge(const Context *cx, const Choice *choice, Text *out)
{
    bool intercepted = choice->flags & MOVE_INTERCEPTED;
    text_add(out, "charge ");
    text_add_name(out, mh_name(cx, choice->target));
    for (int i = 0; i < choice->further_count && !intercepted; i++) {
        text_add(out, ", ");
        text_add_name(out, mh_name(cx, choice->further[i]));
    }
    if (choice->flags & MOVE_CLIMBING) {
        text_add(out, " climbing");
        print_mode(choice, out);
    }
    text_add(out, choice->flags & MOVE_DIVING ? " diving" : "");
    print_measures(choice, out);
    text_format(out, "%s%s%s", choice->flags & MOVE_SEEN ? " clear" : "",
                choice->flags & MOVE_SHORT ? " short" : "",
                choice->flags & MOVE_UNSEEN ? " unseen" : "");
    if (intercepted) {
        text_add(out, " intercepted by ");
        text_add_name(out, mh_name(cx, choice->further[0]));
    }
}

void mh_movement_print(const Context *cx, const Choice *choice, Text *out)
{
    static const char *const NAMES[VERBS] = {
        [VERB_MOVE] = "move", [VERB_RUN] = "run",   [VERB_CLIMB] = "climb",  [VERB_JUMP] = "jump",
        [VERB_FALL] = "fall", [VERB_HIDE] = "hide", [VERB_ESCAPE] = "escape"};
    if (choice->verb == VERB_CHARGE) {
        print_charge(cx, choice, out);
        return;
    }
    text_add(out, NAMES[choice->verb]);
    if (choice->verb == VERB_CLIMB)
        print_mode(choice, out);
    if (mh_is_physical(cx)) {
        text_add(out, choice->verb == VERB_CLIMB && !(choice->flags & MOVE_DOWN) ? " up" : "");
        print_measures(choice, out);
    } else if (choice->flags & (MOVE_UP | MOVE_DOWN)) {
        text_add(out, choice->flags & MOVE_UP ? " up" : " down");
    } else if (choice->verb != VERB_HIDE) {
        text_add(out, " to ");
        mh_add_point(out, mh_point(choice->x, choice->y, choice->z));
        /* With no height it would mean the floor overhead. */
        if (choice->z == 0 && mh_surface_under(mh_table(cx), choice->x, choice->y, ANY_LENGTH) > 0)
            text_add(out, ",0");
    }
}

/* What is left of a move may be a hair's breadth. With real miniatures a move has no length. */
static bool is_worth_offering(const Move *move)
{
    bool is_on_foot = move->verb == VERB_MOVE || move->verb == VERB_RUN;
    return !is_on_foot || move->length == 0 || move->length >= ONE_INCH / 4;
}

static bool offer_if_legal(const Context *cx, Choice choice, Choices *choices)
{
    Move move;
    if (!mh_plan_move(cx, &choice, &move, NULL) || !is_worth_offering(&move))
        return false;
    choices_add(choices, move.choice);
    return true;
}

static bool is_in_use(const Context *cx, int mode)
{
    return mh_rules(cx)->climbing_modes != (mode == CLIMB_BOOK);
}

static void offer_charges(const Context *cx, int who, Choices *choices)
{
    for (int enemy = 0; enemy < mh_muster(cx)->count; enemy++) {
        Choice charge = {VERB_CHARGE, (int16_t)who, (int16_t)enemy, .flags = MOVE_MUST_REACH};
        if (!mh_has_eyes_for(cx, who, enemy) ||
            (!mh_is_physical(cx) &&
             mh_span(mh_at(cx, who), mh_at(cx, enemy)) > mh_run_length(cx, who) + 2 * BASE_WIDTH))
            continue;
        offer_if_legal(cx, charge, choices);
        if (mh_is_physical(cx) || mh_at(cx, who).z == mh_at(cx, enemy).z)
            continue;
        charge.flags = MOVE_DIVING;
        offer_if_legal(cx, charge, choices);
        charge.flags = MOVE_CLIMBING;
        for (charge.option = CLIMB_STANDARD; charge.option < CLIMB_MODES; charge.option++)
            if (is_in_use(cx, charge.option))
                offer_if_legal(cx, charge, choices);
    }
}

/* Every mode, legal or not, so that they can be seen side by side. */
static void offer_modes(const Context *cx, int who, const Route *route, Choices *choices)
{
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point to = route->leaves;
    bool up = to.z > mh_at(cx, who).z;
    mh_nearest_free(mh_table(cx), &crowd, route->leaves, ELBOW_ROOM, &to);
    Choice climb = mh_choice_to(VERB_CLIMB, who, to);
    for (climb.option = CLIMB_STANDARD; climb.option < CLIMB_MODES; climb.option++)
        if (is_in_use(cx, climb.option))
            choices_add(choices, climb);
    if (is_in_use(cx, CLIMB_SAFE))
        choices_add(choices, (Choice){VERB_CLIMB, (int16_t)who, .option = CLIMB_SAFE,
                                      .flags = up ? MOVE_UP : MOVE_DOWN});
    if (!up)
        offer_if_legal(cx, mh_choice_to(VERB_JUMP, who, to), choices);
    else if (route->approach > 0)
        offer_if_legal(
            cx,
            mh_choice_to(route->approach > mh_model(cx, who)->move ? VERB_RUN : VERB_MOVE, who,
                         route->enters),
            choices);
}

/* The nearest way up, and the nearest way down. */
static void offer_walls(const Context *cx, int who, Choices *choices)
{
    const Table *table = mh_table(cx);
    const Crowd nobody = {0};
    Point at = mh_at(cx, who);
    Route nearest = {.approach = mh_run_length(cx, who) + 1};
    for (int piece = 0; piece < table->piece_count; piece++) {
        Point top;
        Route route;
        if (table->pieces[piece].top > at.z && table->pieces[piece].kind != PIECE_LADDER &&
            mh_place_on(table, &nobody, piece, at, &top) && top.z > at.z &&
            mh_find_climb(table, at, top, top.z - at.z + nearest.approach + ONE_INCH, &route) &&
            route.approach < nearest.approach)
            nearest = route;
    }
    if (nearest.height > 0)
        offer_modes(cx, who, &nearest, choices);
    Point below;
    if (mh_near_edge(table, at, &below) && mh_find_jump(table, at, below, 3 * ONE_INCH, &nearest))
        offer_modes(cx, who, &nearest, choices);
}

static void offer_stated_moves(const Context *cx, int who, Choices *choices)
{
    offer_if_legal(cx, (Choice){VERB_MOVE, (int16_t)who}, choices);
    offer_if_legal(cx, (Choice){VERB_RUN, (int16_t)who}, choices);
}

/* The best few of what the orders weigh: cover, giving ground, stopping short of a charge. */
static void offer_prospects(const Context *cx, int who, Choices *choices)
{
    enum { MOST = 4 };
    Prospects prospects;
    mh_list_prospects(cx, who, MOST + 1, &prospects);
    for (int i = 0, offered = 0; i < prospects.count && offered < MOST; i++)
        offered += prospects.items[i].choice.verb != VERB_NEXT &&
                   offer_if_legal(cx, prospects.items[i].choice, choices);
}

static void offer_advances(const Context *cx, int who, Choices *choices)
{
    Move move;
    if (mh_ordered_move(cx, who, &move) && is_worth_offering(&move))
        choices_add(choices, move.choice);
    if (mh_model(cx, who)->moved != MOVED_NOT)
        return;
    Quarries quarries = mh_quarries_within(cx, who, 2 * MAX_TABLE_SIDE);
    for (int runs = 0; runs < 2 && quarries.count > 0; runs++)
        if (mh_head_for(cx, who, mh_at(cx, quarries.who[0]), runs, &move) &&
            is_worth_offering(&move))
            choices_add(choices, move.choice);
    if (mh_muster(cx)->reckoning && mh_is_standing(cx, who))
        offer_prospects(cx, who, choices);
}

/* One who can still move always has a move on offer, whatever his orders, so his player is asked.
 */
static void offer_a_step(const Context *cx, int who, Choices *choices)
{
    static const int STEPS[][2] = {{0, 1}, {1, 0},  {-1, 0}, {0, -1},
                                   {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    Crowd crowd = mh_crowd_for(cx, who, false);
    Point at = mh_at(cx, who);
    Heading ahead = mh_ahead_of(cx, who);
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        int x = at.x + STEPS[i][0] * ahead.y + STEPS[i][1] * ahead.x;
        int y = at.y + STEPS[i][1] * ahead.y - STEPS[i][0] * ahead.x;
        Point to = mh_stop_straight(mh_table(cx), &crowd, at, x, y, mh_length_left(cx, who, false));
        if (offer_if_legal(cx, mh_choice_to(VERB_MOVE, who, to), choices))
            return;
    }
}

static void offer_moves(const Context *cx, int who, Choices *choices)
{
    if (mh_may_charge(cx, who, NULL))
        offer_charges(cx, who, choices);
    if (mh_model(cx, who)->clinging) {
        Choice climb = {VERB_CLIMB, (int16_t)who, .option = CLIMB_SAFE,
                        .flags = mh_is_physical(cx) ? 0 : MOVE_UP};
        choices_add(choices, climb);
        climb.flags = MOVE_DOWN;
        choices_add(choices, climb);
    } else if (mh_is_physical(cx)) {
        offer_stated_moves(cx, who, choices);
    } else {
        int before = choices->count;
        offer_advances(cx, who, choices);
        if (choices->count == before)
            offer_a_step(cx, who, choices);
        if (mh_is_standing(cx, who))
            offer_walls(cx, who, choices);
    }
}

/* Straight away from each enemy in turn, until one way is open. */
static void offer_escape(const Context *cx, int who, Choices *choices)
{
    Point at = mh_at(cx, who);
    Crowd crowd = mh_crowd_for(cx, who, false);
    EACH_CONTACT (foe, cx, who) {
        Point to = mh_is_physical(cx)
                       ? mh_point(0, 0, 0)
                       : mh_stop_straight(mh_table(cx), &crowd, at, 2 * at.x - mh_at(cx, foe).x,
                                          2 * at.y - mh_at(cx, foe).y, mh_escape_length(cx, who));
        if (offer_if_legal(cx, mh_choice_to(VERB_ESCAPE, who, to), choices))
            return;
    }
}

void mh_movement_candidates(const Context *cx, Choices *choices)
{
    EACH_OF (who, mh_active_side(cx)) {
        if (mh_may_move(cx, who, NULL))
            offer_moves(cx, who, choices);
        if (mh_may_escape(cx, who, NULL))
            offer_escape(cx, who, choices);
        offer_if_legal(cx, (Choice){VERB_HIDE, (int16_t)who}, choices);
    }
}

static void annotate_climb(const Context *cx, const Move *move, Text *out)
{
    ClimbOdds odds;
    if (!mh_climb_odds(out->arena, cx, move->who, &move->climb, &odds))
        return;
    text_format(out, "%s %s: arrives %s", mh_inches(out->arena, mh_climb_height(&move->climb)),
                move->climb.to > move->climb.from ? "up" : "down",
                percent(out->arena, odds.arrive));
    if (odds.turns > 1)
        text_format(out, ", in %d turns", odds.turns);
    if (odds.stopped > 0)
        text_format(out, ", stopped %s", percent(out->arena, odds.stopped));
    if (odds.fall > 0)
        text_format(out, ", falls %s, out %s", percent(out->arena, odds.fall),
                    percent(out->arena, odds.ends[OUT]));
}

static int pass_jump_tests(Context *cx, const Trial *trial)
{
    return mh_passes_jump_tests(cx, trial->about);
}

static int find_the_moment(Context *cx, const Trial *trial)
{
    return mh_leadership_test(cx, ROLL_ESCAPE, trial->who, NOBODY);
}

static void annotate_escape(const Context *cx, int who, Text *out)
{
    void *scratch = state_copy(out->arena, cx->setup, cx->state);
    if (scratch)
        text_format(
            out, "gets away %s",
            percent(out->arena, mh_expect(cx, scratch, (Trial){find_the_moment, who, NOBODY})));
}

static void annotate_jump(const Context *cx, const Move *move, Text *out)
{
    void *scratch = state_copy(out->arena, cx->setup, cx->state);
    if (scratch)
        text_format(
            out, "a drop of %s: lands safely %s", mh_inches(out->arena, move->drop),
            percent(out->arena,
                    mh_expect(cx, scratch, (Trial){pass_jump_tests, move->who, NOBODY, move})));
}

void mh_movement_annotate(const Context *cx, const Choice *choice, Text *out)
{
    Move move;
    if (!mh_plan_move(cx, choice, &move, NULL))
        return;
    if (mh_move_climbs(&move)) {
        annotate_climb(cx, &move, out);
    } else if (move.verb == VERB_JUMP || move.flags & MOVE_DIVING) {
        annotate_jump(cx, &move, out);
    } else if (move.verb == VERB_ESCAPE) {
        annotate_escape(cx, move.who, out);
    } else if (move.length > 0) {
        text_format(out, "%s%s", mh_inches(out->arena, move.length),
                    move.flags & MOVE_SHORT ? ": falls short" : "");
    }
    if (move.flags & MOVE_UNSEEN && !mh_is_physical(cx))
        text_add(out, ", after an Initiative test to find him");
}
