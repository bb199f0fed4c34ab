/*
 * An aside runs on a copy of the state, so it changes nothing but the uses that it spends. Like a
 * step, it is run again with the dice that it has had until none is missing.
 */
#include "referee/aside.h"

#include <string.h>

#include "engine/campaign.h"
#include "engine/long_names.h"
#include "referee/dice.h"
#include "referee/edits.h"
#include "referee/wording.h"
#include "text/read.h"
#include "text/syntax.h"

enum { MOST_DICE = 100, MOST_ADDED = 1000, D66 = 66 };

typedef struct Aside {
    Dice dice;
    Story story;
    Context cx;
    Fight *fight;
    int who;
    int used;      /* of the dice that it has had */
    int dice_left; /* of the roll that is being made */
    bool waits;
    Random scratch; /* for the dice after the one that it waits for */
} Aside;

static bool had_before(const Node *die, const Roll *roll, Face *face)
{
    int source = names_find(NAMES_OF(DIE_SOURCES), node_text(die, "source"));
    *face = (Face){0, source < 0 ? DIE_TYPED : (DieSource)source};
    return parse_int(node_text(die, "face"), &face->value) && face->value >= 1 &&
           face->value <= roll->sides;
}

static Face give_face(Dice *dice, Context *cx, const Roll *roll)
{
    (void)cx;
    Aside *aside = (Aside *)dice;
    Fight *fight = aside->fight;
    Node *had = node_find(fight->aside, "dice");
    int left = count_down(&aside->dice_left, roll);
    Face face;
    if (aside->waits)
        return (Face){.value = random_face(&aside->scratch, roll->sides)};
    if (had_before(node_at(had, aside->used++), roll, &face))
        return face;
    if (face_for_aside(fight, roll, &face)) {
        Node *die = add_map(fight->arena, had, NULL);
        add_number(fight->arena, die, "face", face.value);
        add_text(fight->arena, die, "source", DIE_SOURCES[face.source]);
        return face;
    }
    aside->waits = true;
    ask_for_die(fight, roll, left);
    return (Face){.value = 1};
}

static const char *take_reason(Phrase *phrase)
{
    (void)take_words(phrase, ",");
    const char *reason = phrase_rest(phrase);
    return *reason ? arena_format(phrase->arena, ": %s", reason) : "";
}

static void add_to_text(Arena *arena, Node *event, const char *key, const char *more)
{
    if (node_get(event, key))
        node_set(event, key,
                 new_text(arena, arena_format(arena, "%s%s", node_text(event, key), more)));
}

/* "WP-10" is two words, and so is "WP: fear". */
static Phrase with_modifier_apart(Arena *arena, const char *text)
{
    size_t name = strcspn(text, "+-:\"");
    bool is_sign = text[name] == '+' || text[name] == '-';
    if (text[name] != ':' && !(is_sign && strspn(text + name + 1, " 0123456789") > 0))
        return phrase_new(arena, text, NULL);
    const char *rest = text + name + 1;
    return phrase_new(arena,
                      arena_format(arena, "%.*s %.*s%s", (int)name, text, is_sign, text + name,
                                   rest + strspn(rest, " ")),
                      NULL);
}

/* Its modifier stands in for any that the GM gave him, which is kept for his next roll in play. */
static bool make_test(Aside *aside, const char *text, Report *report)
{
    Arena *arena = aside->fight->arena;
    const Setup *setup = aside->fight->setup;
    const SheetRulings *sheet = setup->game->rulings.sheet;
    const Field *field = fighter_field(setup, "gm_modifier", 0);
    Phrase phrase = with_modifier_apart(arena, text);
    Names names = sheet->testable(arena);
    int which = take_long_or_short(&phrase, names);
    int modifier = 0;
    if (aside->who == NOBODY)
        return bad_input(report, NULL, "a test is one fighter's, not a side's");
    if (which < 0 && phrase_done(&phrase))
        return bad_input(report, NULL, "say what to test: %s", names_listed(arena, names));
    if (which < 0)
        return unknown_name(report, NULL, "test", phrase_peek(&phrase), names);
    if (take_int(&phrase, &modifier) && (modifier < field->min || modifier > field->max))
        return bad_input(report, NULL, "a test's modifier is from %d to %+d", field->min,
                         field->max);
    field_set(field, state_record(&aside->cx, REGION_FIGHTERS, aside->who), modifier);
    if (!sheet->test(&aside->cx, aside->who, which, report))
        return false;
    const char *reason = take_reason(&phrase);
    Node *event = aside->story.events ? aside->story.events->last : NULL;
    add_to_text(arena, event, "text", reason);
    add_to_text(arena, event, "players_text", reason);
    return true;
}

typedef struct Throw {
    int count, sides, added;
} Throw;

static bool take_digits(Arena *arena, const char **text, int *number)
{
    size_t length = strspn(*text, "0123456789");
    bool read = length > 0 && parse_int(arena_copy_n(arena, *text, length), number);
    *text += read ? length : 0;
    return read;
}

/* Takes "2d10+3" off the start of the text, with any spaces round its sign. */
static bool take_throw(Arena *arena, const char **text, Throw *throw)
{
    *throw = (Throw){.count = 1};
    (void)take_digits(arena, text, &throw->count);
    if (**text != 'd' && **text != 'D')
        return false;
    ++*text;
    if (!take_digits(arena, text, &throw->sides))
        return false;
    const char *sign = *text + strspn(*text, " ");
    if (*sign == '+' || *sign == '-') {
        *text = sign + 1 + strspn(sign + 1, " ");
        if (!take_digits(arena, text, &throw->added) || throw->added > MOST_ADDED)
            return false;
        throw->added *= *sign == '-' ? -1 : 1;
    }
    /* Were "+ 1" after "2d6 + 2" taken for the reason, the total would be wrong. */
    const char *next = *text + strspn(*text, " ");
    return strchr(" ,:", **text) && *next != '+' && *next != '-' && throw->count >= 1 &&
           throw->count <= MOST_DICE && throw->sides >= 2 && throw->sides <= D100;
}

static int roll_throw(Aside *aside, Throw throw)
{
    const Game *game = aside->fight->setup->game;
    int kind = names_find(NAMES_IN(game->rolls, game->roll_count), "roll");
    int total = throw.added;
    for (int i = 0; i < throw.count; i++) {
        /* A D66 is two D6, read as tens and units. */
        if (throw.sides == D66)
            total += 10 * roll_face(&aside->cx, kind, aside->who, D6);
        total += roll_face(&aside->cx, kind, aside->who, throw.sides == D66 ? D6 : throw.sides);
    }
    return total;
}

static bool make_roll(Aside *aside, const char *text, Report *report)
{
    Arena *arena = aside->fight->arena;
    Throw throw;
    if (!take_throw(arena, &text, &throw))
        return bad_input(report, NULL,
                         "roll takes up to %d dice of 2 to %d sides and one number to add, as in "
                         "`roll 2d10` or `roll d6+1 REASON`",
                         MOST_DICE, D100);
    int total = roll_throw(aside, throw);
    Phrase phrase = phrase_new(arena, text + (*text == ':'), NULL);
    const char *roller = node_text(aside->fight->aside, aside->who == NOBODY ? "side" : "who");
    const char *added = throw.added ? arena_format(arena, "%+d", throw.added) : "";
    const char *told = arena_format(arena, "%s rolls %d on %dd%d%s%s", *roller ? roller : "The GM",
                                    total, throw.count, throw.sides, added, take_reason(&phrase));
    Node *event = story_add(&aside->story, "roll", LEVEL_ACTION, told);
    if (aside->who != NOBODY)
        add_text(arena, event, "who", roller);
    add_number(arena, event, "value", total);
    node_add(event, "dice", aside->story.dice);
    return true;
}

static bool run_aside(Fight *fight, Report *report)
{
    Arena *arena = fight->arena;
    const Setup *setup = fight->setup;
    const char *command = node_text(fight->aside, "command");
    Aside aside = {.dice = {.face = give_face},
                   .story = story_new(arena, fight->round),
                   .cx = context_for(setup, state_copy(arena, setup, fight_seen(fight).state)),
                   .fight = fight,
                   .who = names_find(fighter_names(setup), node_text(fight->aside, "who"))};
    aside.cx.dice = &aside.dice;
    aside.cx.story = &aside.story;
    if (!aside.cx.state)
        return out_of_memory(fight->report);
    Node *books = node_get(fight->aside, "speaker") ? node_copy(arena, fight->books) : NULL;
    Report trying = {.arena = arena};
    bool made = books ? setup->game->campaign->act(
                            &aside.cx, books, node_text(fight->aside, "speaker"), command, &trying)
                      : (name_begins(command, "test") ? make_test : make_roll)(
                            &aside, after_word(command), report);
    /* What fails on made-up dice may yet be done on the real ones. */
    made |= books && aside.waits;
    if (!made)
        adopt_report(report, &trying);
    if (made && aside.waits) {
        if (!fight->waiting)
            memcpy(fight->seen, fight->state, setup->state_size);
        fight->waiting = WAITS_FOR_DIE;
    } else {
        fight->aside = NULL;
        fight->books = made && books ? books : fight->books;
        if (made && !spend_as_in(fight, &aside.cx))
            return false;
        EACH_NODE (event, made ? aside.story.events : NULL)
            node_add(fight->story.events, NULL, node_copy(arena, event));
    }
    return fight->report->status == FRAY_DONE;
}

bool aside_begin(Fight *fight, const Spoken *spoken)
{
    Arena *arena = fight->arena;
    fight->aside = new_node(arena, NODE_MAP);
    add_text(arena, fight->aside, "command", spoken->text);
    if (spoken->actor != NOBODY)
        add_text(arena, fight->aside, "who", fighter_name(fight, spoken->actor));
    if (spoken->side != NOBODY)
        add_text(arena, fight->aside, "side", fight->setup->sides[spoken->side].name);
    add_list(arena, fight->aside, "dice");
    return run_aside(fight, fight->report);
}

bool aside_in_the_books(Fight *fight, const char *speaker, const char *command)
{
    fight->aside = new_node(fight->arena, NODE_MAP);
    add_text(fight->arena, fight->aside, "command", command);
    add_text(fight->arena, fight->aside, "speaker", speaker);
    add_list(fight->arena, fight->aside, "dice");
    return run_aside(fight, fight->report);
}

/* One that no longer reads is dropped, as an answer that no longer fits is. */
bool aside_go_on(Fight *fight)
{
    Report failure = {.arena = fight->arena};
    bool is_in_the_books = node_get(fight->aside, "speaker") != NULL;
    bool ran = !fight->aside || run_aside(fight, &failure);
    if (is_in_the_books && failure.message)
        warn_at(fight->report, NULL, "%s", failure.message);
    return ran;
}
