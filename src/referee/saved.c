/* A fight's position, to a document and back. What is empty, false or 0 is left out. */
#include "referee/saved.h"

#include "engine/snapshot.h"
#include "referee/dice.h"
#include "text/read.h"

enum { MAX_COUNT = 1000000000 };

static const char *const STAGES[] = {"fighting", "aftermath", "closed"};
static const char *const HALTS[] = {"no", "gm", "stalemate", "endless"};

static void save_answer(const Fight *fight, const Answer *answer, Node *saved)
{
    Arena *arena = fight->arena;
    const Game *game = fight->setup->game;
    add_text(arena, saved, "who", fighter_name(fight, answer->who));
    if (answer->kind == ANSWER_DIE) {
        add_text(arena, saved, "roll", game->rolls[answer->asked].name);
        add_number(arena, saved, "sides", answer->sides);
        add_number(arena, saved, "face", answer->face.value);
        add_text(arena, saved, "source", DIE_SOURCES[answer->face.source]);
    } else if (answer->kind == ANSWER_EDIT && !answer->field) {
        add_text(arena, saved, "mark", answer->mark);
        add_number(arena, saved, "value", answer->value);
    } else if (answer->kind == ANSWER_EDIT) {
        add_text(arena, saved, "field", answer->field->name);
        node_add(saved, "value",
                 field_node(arena, fight->setup, answer->field, answer->who, answer->value));
    } else {
        add_text(arena, saved, "question", game->questions[answer->asked].name);
        add_text(arena, saved, "command", answer->kind == ANSWER_CHOICE ? answer->command : NULL);
    }
}

static void save_rolled(const Fight *fight, Node *saved)
{
    const Game *game = fight->setup->game;
    Node *rolled = add_map(fight->arena, saved, "rolled");
    for (int who = NOBODY; who < fight->setup->fighter_count; who++) {
        Node *his = NULL;
        for (int kind = 0; kind < game->roll_count; kind++) {
            int count = *rolled_count(fight, who, kind);
            if (count > 0 && !his)
                his = add_map(fight->arena, rolled, who == NOBODY ? "" : fighter_name(fight, who));
            if (count > 0)
                add_number(fight->arena, his, game->rolls[kind].name, count);
        }
    }
}

static Node *saved_dice(Arena *arena, const Handful *handful, bool with_owners)
{
    Node *dice = new_node(arena, NODE_LIST);
    for (int i = 0; i < handful->count; i++) {
        if (handful->dice[i].taken)
            continue;
        Node *die = add_map(arena, dice, NULL);
        if (with_owners)
            add_text(arena, die, "who", handful->dice[i].owner);
        add_text(arena, die, "roll", handful->dice[i].roll);
        add_number(arena, die, "face", handful->dice[i].face);
    }
    return dice;
}

static void save_plan(Arena *arena, const Plan *plan, Node *saved)
{
    add_text(arena, saved, "text", plan->text);
    node_add(saved, "branches", node_copy(arena, plan->branches));
    node_add(saved, "dice", saved_dice(arena, &plan->dice, false));
    add_bool(arena, saved, "due", plan->due);
    add_bool(arena, saved, "stalled", plan->stalled);
    add_number(arena, saved, "branch", plan->branch);
    add_number(arena, saved, "done", plan->done);
}

static void add_unless_empty(Node *saved, const char *key, Node *node)
{
    if (node_count(node) > 0)
        node_add(saved, key, node);
}

Node *fight_save(const Fight *fight)
{
    Arena *arena = fight->arena;
    Context cx = context_for(fight->setup, fight->state);
    Node *saved = new_node(arena, NODE_MAP);
    add_number(arena, saved, "round", fight->round);
    node_add(saved, "state", snapshot_take(arena, &cx));
    save_rolled(fight, saved);

    Node *answers = new_node(arena, NODE_LIST);
    for (int i = 0; i < fight->answer_count; i++)
        save_answer(fight, &fight->answers[i], add_map(arena, answers, NULL));
    Node *plans = new_node(arena, NODE_MAP);
    for (int who = 0; who < fight->setup->fighter_count; who++)
        if (fight->plans[who].text)
            save_plan(arena, &fight->plans[who], add_map(arena, plans, fighter_name(fight, who)));
    add_unless_empty(saved, "answers", answers);
    add_unless_empty(saved, "plans", plans);
    add_unless_empty(saved, "kept_dice", saved_dice(arena, &fight->kept, true));
    add_unless_empty(saved, "gm_reasons", node_copy(arena, fight->gm_reasons));
    add_unless_empty(saved, "gm_set", node_copy(arena, fight->gm_set));
    add_unless_empty(saved, "aside", node_copy(arena, fight->aside));
    add_unless_empty(saved, "books", node_copy(arena, fight->books));
    add_unless_empty(saved, "aftermath", node_copy(arena, fight->aftermath));

    Node *gm_sides = add_list(arena, saved, "gm_sides");
    for (int side = 0; side < fight->setup->side_count; side++)
        if (side_is_in(fight->gm_sides, side))
            add_text(arena, gm_sides, NULL, fight->setup->sides[side].name);
    if (fight->gm_sides_are_guessed)
        add_bool(arena, saved, "gm_sides_guessed", true);
    if (fight->told > 0)
        add_number(arena, saved, "told", fight->told);
    if (fight->ruling)
        add_text(arena, saved, "ruling", fight->ruling);
    if (fight->on_auto != NOBODY)
        add_text(arena, saved, fight->whole_side_on_auto ? "auto_side_of" : "auto",
                 fighter_name(fight, fight->on_auto));
    if (fight->stage != STAGE_FIGHTING)
        add_text(arena, saved, "stage", STAGES[fight->stage]);
    if (fight->halt)
        add_text(arena, saved, "halt", HALTS[fight->halt]);
    if (fight->awarded_to != NOBODY)
        add_text(arena, saved, "awarded_to", fight->setup->sides[fight->awarded_to].name);
    return saved;
}

static int fighter_called(const Fight *fight, const char *name)
{
    return *name ? names_find(fighter_names(fight->setup), name) : NOBODY;
}

static int roll_called(const Fight *fight, const char *name)
{
    const Game *game = fight->setup->game;
    return names_find(NAMES_IN(game->rolls, game->roll_count), name);
}

static bool restore_die(const Fight *fight, const Node *saved, Answer *answer, Report *report)
{
    int source = DIE_ROLLED;
    answer->kind = ANSWER_DIE;
    answer->asked = roll_called(fight, node_text(saved, "roll"));
    bool read =
        read_int(node_get(saved, "sides"), 1, MAX_COUNT, &answer->sides, report) &&
        read_int(node_get(saved, "face"), 1, answer->sides, &answer->face.value, report) &&
        read_name(node_get(saved, "source"), "source", NAMES_OF(DIE_SOURCES), &source, report);
    answer->face.source = (DieSource)source;
    return read && answer->asked >= 0 && answer->face.value > 0;
}

static bool restore_answer(const Fight *fight, const Node *saved, Answer *answer)
{
    const Game *game = fight->setup->game;
    Report ignored = {.arena = fight->arena};
    answer->who = fighter_called(fight, node_text(saved, "who"));
    if (node_get(saved, "roll"))
        return restore_die(fight, saved, answer, &ignored);
    if (answer->who == NOBODY)
        return false;
    if (node_get(saved, "mark")) {
        answer->kind = ANSWER_EDIT;
        answer->mark = node_text(saved, "mark");
        return read_int(node_get(saved, "value"), 0, UINT8_MAX, &answer->value, &ignored);
    }
    if (node_get(saved, "field")) {
        answer->kind = ANSWER_EDIT;
        answer->field = fighter_field(fight->setup, node_text(saved, "field"), 0);
        return answer->field && field_read(fight->setup, answer->field, answer->who,
                                           node_get(saved, "value"), &answer->value, &ignored);
    }
    answer->kind = node_get(saved, "command") ? ANSWER_CHOICE : ANSWER_ORDERS;
    answer->command = node_text(saved, "command");
    answer->asked =
        names_find(NAMES_IN(game->questions, game->question_count), node_text(saved, "question"));
    return answer->asked >= 0;
}

static bool restore_rolled(Fight *fight, const Node *rolled)
{
    EACH_NODE (his, node_is(rolled, NODE_MAP) ? rolled : NULL) {
        int who = fighter_called(fight, his->key);
        EACH_NODE (count, node_is(his, NODE_MAP) ? his : NULL) {
            int kind = roll_called(fight, count->key);
            if (kind >= 0 &&
                !read_int(count, 0, MAX_COUNT, rolled_count(fight, who, kind), fight->report))
                return false;
        }
    }
    return true;
}

static bool restore_dice(Fight *fight, const Node *saved, Handful *handful)
{
    Report *report = fight->report;
    EACH_NODE (saved_die, saved) {
        TypedDie die = {.face = 1, .owner_found = true};
        if (!read_text(node_get(saved_die, "who"), &die.owner, report) ||
            !read_text(node_get(saved_die, "roll"), &die.roll, report) ||
            !read_int(node_get(saved_die, "face"), 1, D100, &die.face, report) ||
            !handful_add(fight->arena, handful, die, report))
            return false;
    }
    return true;
}

static bool restore_plan(Fight *fight, const Node *saved, Plan *plan)
{
    Report *report = fight->report;
    *plan = (Plan){.text = node_text(saved, "text"),
                   .branches = node_get(saved, "branches"),
                   .due = node_true(saved, "due"),
                   .stalled = node_true(saved, "stalled")};
    return restore_dice(fight, node_get(saved, "dice"), &plan->dice) &&
           read_int(node_get(saved, "branch"), 0, MAX_COUNT, &plan->branch, report) &&
           read_int(node_get(saved, "done"), 0, MAX_COUNT, &plan->done, report);
}

static bool restore_lists(Fight *fight, const Node *saved)
{
    EACH_NODE (saved_answer, node_get(saved, "answers")) {
        Answer answer = {0};
        if (!restore_answer(fight, saved_answer, &answer))
            break;
        if (!fight_add_answer(fight, answer))
            return false;
    }
    EACH_NODE (plan, node_get(saved, "plans")) {
        int who = plan->key ? fighter_called(fight, plan->key) : NOBODY;
        if (who != NOBODY && !restore_plan(fight, plan, &fight->plans[who]))
            return false;
    }
    EACH_NODE (reason, node_get(saved, "gm_reasons"))
        if (reason->key)
            add_text(fight->arena, fight->gm_reasons, reason->key, reason->text);
    EACH_NODE (keys, node_get(saved, "gm_set"))
        if (keys->key)
            node_add(fight->gm_set, keys->key, node_copy(fight->arena, keys));
    fight->aside = node_copy(fight->arena, node_get(saved, "aside"));
    fight->books =
        fight->setup->game->campaign ? node_copy(fight->arena, node_get(saved, "books")) : NULL;
    EACH_NODE (event, node_get(saved, "aftermath"))
        node_add(fight->aftermath, NULL, node_copy(fight->arena, event));
    return restore_dice(fight, node_get(saved, "kept_dice"), &fight->kept) &&
           restore_rolled(fight, node_get(saved, "rolled"));
}

/* Where none are stored, the fight keeps those that it has. */
static bool restore_gm_sides(Fight *fight, const Node *saved)
{
    const Node *names = node_get(saved, "gm_sides");
    if (!node_is(names, NODE_LIST))
        return true;
    fight->gm_sides = 0;
    fight->gm_sides_are_guessed = node_true(saved, "gm_sides_guessed");
    EACH_NODE (name, names) {
        int side = NOBODY;
        if (!read_name(name, "side", side_names(fight->setup), &side, fight->report))
            return false;
        fight->gm_sides |= side_set_of(side);
    }
    return true;
}

bool fight_restore(Fight *fight, const Setup *setup, const Node *saved)
{
    Report *report = fight->report;
    if (!fight_take_setup(fight, setup))
        return false;
    fight->state = snapshot_restore(fight->arena, setup, node_get(saved, "state"), report);
    fight->whole_side_on_auto = node_get(saved, "auto_side_of") != NULL;
    fight->on_auto = fighter_called(
        fight, node_text(saved, fight->whole_side_on_auto ? "auto_side_of" : "auto"));
    fight->waiting = WAITS_FOR_NOTHING;
    fight->ruling = NULL;
    fight->told = 0;
    int stage = STAGE_FIGHTING;
    int halt = NOT_HALTED;
    if (!fight->state || !read_int(node_get(saved, "round"), 1, MAX_COUNT, &fight->round, report) ||
        !read_int(node_get(saved, "told"), 0, MAX_COUNT, &fight->told, report) ||
        !read_text(node_get(saved, "ruling"), &fight->ruling, report) ||
        !read_name(node_get(saved, "stage"), "stage", NAMES_OF(STAGES), &stage, report) ||
        !read_name(node_get(saved, "halt"), "halt", NAMES_OF(HALTS), &halt, report) ||
        !read_name(node_get(saved, "awarded_to"), "side", side_names(setup), &fight->awarded_to,
                   report))
        return false;
    fight->stage = (Stage)stage;
    fight->halt = (Halt)halt;
    return restore_gm_sides(fight, saved) && restore_lists(fight, saved);
}
