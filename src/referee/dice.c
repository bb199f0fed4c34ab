/*
 * A die is the one named for this roll, or one from the roller's plan, or the next bare one, or
 * one kept from before a question, or else Fray's. Each fighter has a stream of Fray's dice for
 * each kind of roll, and only rolling moves it on. So after an undo, neither another action nor a
 * typed die gets round a bad roll.
 */
#include "referee/dice.h"

#include <string.h>

int *rolled_count(const Fight *fight, int who, int roll_kind)
{
    return &fight->rolled[(who + 1) * fight->setup->game->roll_count + roll_kind];
}

/* By name, so that a stream outlasts the renumbering of fighters and rolls. */
static uint64_t stir(uint64_t seed, const char *name)
{
    for (const char *at = name; *at; at++)
        seed = random_stream(seed, (unsigned char)*at).state;
    return random_stream(seed, 0).state;
}

static int roll_from_seed(Fight *fight, const Roll *roll)
{
    const char *roller = fighter_name(fight, roll->who);
    uint64_t seed = stir(fight->seed, roller ? roller : "");
    seed = stir(seed, fight->setup->game->rolls[roll->kind].name);
    int *count = rolled_count(fight, roll->who, roll->kind);
    Random random = random_stream(seed, (uint64_t)(*count)++);
    return random_face(&random, roll->sides);
}

static bool is_named(const char *name, const char *wanted)
{
    return name && wanted && strcmp(name, wanted) == 0;
}

static bool is_acting(Fight *fight, int who)
{
    Tray *tray = &fight->tray;
    /* Nobody acts in a GM's ruling or in the aftermath. */
    if (who == NOBODY || tray->for_anyone || fight->ruling || fight->stage != STAGE_FIGHTING)
        return true;
    const char *name = fighter_name(fight, who);
    if (!tray->claimant &&
        (is_named(tray->actor, name) || side_of(fight, who) == tray->acting_side))
        tray->claimant = name;
    return is_named(tray->claimant, name) || is_named(tray->answerer, name) ||
           is_named(tray->answerer_to, name);
}

static TypedDie *named_die(const Fight *fight, const Handful *handful, const Roll *roll,
                           bool acting)
{
    const char *roller = fighter_name(fight, roll->who);
    for (int i = 0; i < handful->count; i++) {
        TypedDie *die = &handful->dice[i];
        if (!die->taken && is_named(die->roll, fight->setup->game->rolls[roll->kind].name) &&
            (die->owner ? die->owner_found && is_named(die->owner, roller) : acting))
            return die;
    }
    return NULL;
}

static TypedDie *bare_die(const Handful *handful)
{
    for (int i = 0; i < handful->count; i++)
        if (!handful->dice[i].taken && !handful->dice[i].roll)
            return &handful->dice[i];
    return NULL;
}

/* A parry, say: the roll that follows from his answer to a question outside his turn. */
static bool is_his_reaction(const Fight *fight, int who)
{
    if (fight->answer_count == 0)
        return false;
    const Answer *last = &fight->answers[fight->answer_count - 1];
    return (last->kind == ANSWER_CHOICE || last->kind == ANSWER_ORDERS) && last->who == who &&
           !fight->setup->game->questions[last->asked].is_turn;
}

static TypedDie *planned_die(const Fight *fight, const Roll *roll)
{
    const Plan *plan = roll->who == NOBODY ? NULL : &fight->plans[roll->who];
    if (!plan || !(plan->due || is_his_reaction(fight, roll->who)))
        return NULL;
    /* Dice typed for what he does instead of a stalled plan come before the plan's. */
    if (plan->stalled && bare_die(&fight->tray.handful))
        return NULL;
    TypedDie *die = named_die(fight, &plan->dice, roll, true);
    if (!die && plan->due)
        die = bare_die(&plan->dice);
    /* It is too late to refuse a die that was posted days ago, so one that is no use stays put. */
    return die && die->face <= roll->sides ? die : NULL;
}

static bool take_die(Fight *fight, const Roll *roll, TypedDie *die, Face *face)
{
    Arena *arena = fight->arena;
    const RollKind *kind = &fight->setup->game->rolls[roll->kind];
    const char *roller = fighter_name(fight, roll->who);
    if (die->face > roll->sides)
        return bad_input(fight->report, NULL,
                         "%d is out of range: it falls to the %s roll of %s, which is a d%d",
                         die->face, kind->name, roller ? roller : "the GM", roll->sides);
    die->taken = true;
    face->value = die->face;
    Node *used = add_map(arena, fight->tray.used, NULL);
    add_text(arena, used, "roll", kind->name);
    add_text(arena, used, "who", roller);
    add_number(arena, used, "sides", roll->sides);
    add_number(arena, used, "face", die->face);
    add_text(arena, used, "source", DIE_SOURCES[face->source]);
    return true;
}

static bool roll_unless_asking(Fight *fight, const Roll *roll, Face *face)
{
    if (fight->tray.rolls_granted > 0)
        fight->tray.rolls_granted--;
    else if (fight->asks_for_dice)
        return false;
    *face = (Face){.value = roll_from_seed(fight, roll), .source = DIE_ROLLED};
    return true;
}

void ask_for_die(Fight *fight, const Roll *roll, int left)
{
    fight->roll = *roll;
    fight->roll.count = left;
    fight->roll.about = NULL;
    fight->roll.read = NULL;
}

bool face_for_aside(Fight *fight, const Roll *roll, Face *face)
{
    TypedDie *die = named_die(fight, &fight->tray.handful, roll, true);
    face->source = die ? DIE_PRE_ROLLED : DIE_TYPED;
    if (!die)
        die = bare_die(&fight->tray.handful);
    return die ? take_die(fight, roll, die, face) : roll_unless_asking(fight, roll, face);
}

bool next_face(Fight *fight, const Roll *roll, Face *face)
{
    Tray *tray = &fight->tray;
    TypedDie *die = named_die(fight, &tray->handful, roll, is_acting(fight, roll->who));
    if (!die)
        die = planned_die(fight, roll);
    face->source = die ? DIE_PRE_ROLLED : DIE_TYPED;
    if (!die)
        die = bare_die(&tray->handful);
    if (die)
        return take_die(fight, roll, die, face);
    die = named_die(fight, &fight->kept, roll, false);
    face->source = DIE_PRE_ROLLED;
    if (die && die->face <= roll->sides)
        return take_die(fight, roll, die, face);
    return roll_unless_asking(fight, roll, face);
}

void drop_dice(Fight *fight, int who, const Handful *handful)
{
    const char *left = handful_left(fight->arena, handful);
    if (!*left)
        return;
    if (who == NOBODY)
        fight_tell(fight, "dropped", LEVEL_DETAIL, who, "Dice not needed, and dropped: %s", left);
    else
        fight_tell(fight, "dropped", LEVEL_DETAIL, who, "Dice that %s did not need, dropped: %s",
                   fighter_name(fight, who), left);
}

void end_action(Fight *fight)
{
    drop_dice(fight, NOBODY, &fight->kept);
    fight->kept = (Handful){0};
    fight->tray.is_mid_action = false;
}

/* A player posts his damage with his roll to hit, and it must still count once the parry is in. */
static bool keep_named_dice(Fight *fight)
{
    Tray *tray = &fight->tray;
    const char *acting = tray->claimant ? tray->claimant : tray->actor;
    acting = acting ? acting : tray->answerer_to;
    acting = acting ? acting : tray->answerer;
    Handful kept = {0};
    for (int i = 0; i < tray->handful.count; i++) {
        TypedDie *typed = &tray->handful.dice[i];
        TypedDie die = {typed->face, typed->roll, typed->owner ? typed->owner : acting, true};
        if (typed->taken || !die.owner)
            continue;
        typed->taken = true;
        if (!handful_add(fight->arena, &kept, die, fight->report) ||
            !handful_add(fight->arena, &fight->kept, die, fight->report))
            return false;
    }
    if (kept.count == 0)
        return true;
    const char *notice = "Dice kept for the rest of the action";
    Node *event = fight_tell(fight, "kept", LEVEL_DETAIL, NOBODY, "%s: %s", notice,
                             handful_left(fight->arena, &kept));
    /* A player chooses his defence without knowing the damage. */
    add_text(fight->arena, event, "private_text", notice);
    return true;
}

bool clear_tray(Fight *fight)
{
    Handful *handful = &fight->tray.handful;
    if (!handful_find_owners(fight->arena, handful, fight->setup, fight->report))
        return false;
    const TypedDie *spare = bare_die(handful);
    if (spare) {
        int used = node_count(fight->tray.used);
        const char *until = fight->waiting
                                ? arena_format(fight->arena, "%s is asked", awaited_name(fight))
                                : "the fight ends";
        return bad_input(fight->report, NULL,
                         "the die %d is left over, since only %d %s needed before %s. Named dice, "
                         "as in hit=34, are dropped when they are not needed",
                         spare->face, used, used == 1 ? "is" : "are", until);
    }
    if (fight->tray.is_mid_action && fight->answer_count > 0 && !keep_named_dice(fight))
        return false;
    const char *left = handful_left(fight->arena, handful);
    if (*left)
        warn_at(fight->report, NULL, "dice not needed, and dropped: %s", left);
    drop_dice(fight, NOBODY, handful);
    return true;
}
