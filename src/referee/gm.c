/* The GM's commands. Those that set a field work in any game, by its table of fields. */
#include "referee/gm.h"

#include <string.h>

#include "referee/changes.h"
#include "referee/edits.h"
#include "referee/effect_view.h"
#include "referee/effects.h"
#include "referee/gm_sides.h"
#include "referee/plans.h"
#include "referee/regroup.h"
#include "referee/run.h"
#include "referee/sheet.h"
#include "referee/whom.h"
#include "referee/wording.h"
#include "text/read.h"

typedef bool GmCommand(Fight *fight, Phrase *phrase);

static bool take_fighter(const Fight *fight, Phrase *phrase, int *who)
{
    return take_name(phrase, "fighter", fighter_names(fight->setup), who, fight->report);
}

/* One for each of a fighter's fields: NULL for those that are not meant. */
static Names field_names(const Fight *fight, bool conditions_only)
{
    const RegionKind *kind = &fight->setup->game->regions[REGION_FIGHTERS];
    const char **names = ARENA_NEW(fight->arena, const char *, kind->field_count);
    unsigned flags = conditions_only ? FIELD_CONDITION : FIELD_CONDITION | FIELD_SETTABLE;
    for (int i = 0; names && i < kind->field_count; i++)
        if (kind->fields[i].flags & flags)
            names[i] = spaced(fight->arena, kind->fields[i].name);
    return (Names){names, sizeof *names, names ? kind->field_count : 0};
}

static const Field *take_field(const Fight *fight, Phrase *phrase, bool conditions_only)
{
    const RegionKind *kind = &fight->setup->game->regions[REGION_FIGHTERS];
    Names fields = field_names(fight, conditions_only);
    const char *what = conditions_only ? "condition" : "field";
    int index = take_one_of(phrase, fields);
    if (index < 0 && phrase_done(phrase))
        bad_input(fight->report, NULL, "say which %s: %s%s", what,
                  names_listed(fight->arena, fields),
                  conditions_only ? "" : "; or a characteristic, or armour");
    else if (index < 0)
        unknown_name(fight->report, NULL, what, phrase_peek(phrase), fields);
    return index < 0 ? NULL : &kind->fields[index];
}

static bool set_and_tell(Fight *fight, int who, const Field *field, int value)
{
    Arena *arena = fight->arena;
    const char *name = fighter_name(fight, who);
    const char *what = spaced(arena, field->name);
    const Node *shown = field_node(arena, fight->setup, field, who, value);
    if (!shown)
        return out_of_memory(fight->report);
    Node *event;
    if (!(field->flags & FIELD_CONDITION)) {
        event = fight_tell(fight, "gm", LEVEL_ACTION, who, "The GM sets the %s of %s to %s", what,
                           name, shown->text);
        add_text(arena, event, "players_text",
                 arena_format(arena, "The GM sets the %s of %s", what, name));
    } else if (value == 0) {
        fight_tell(fight, "gm", LEVEL_ACTION, who, "The GM clears a condition of %s: %s", name,
                   what);
    } else {
        fight_tell(fight, "gm", LEVEL_ACTION, who, "The GM gives %s a condition: %s%s%s", name,
                   what, field->max > 1 ? " " : "", field->max > 1 ? shown->text : "");
    }
    return edit_field(fight, who, field, value, false);
}

static void pass_over_to(Phrase *phrase)
{
    (void)(take_words(phrase, "to") || take_words(phrase, "="));
}

/* A count such as Wounds is never below 0, so a number with a sign changes it, within its range. */
static bool read_change(const Fight *fight, int who, const Field *field, const char *text,
                        int *value)
{
    int amount = 0;
    if (field->min < 0 || field->words || field->type == FIELD_BOOL ||
        (*text != '+' && *text != '-') || !parse_int(text + 1, &amount) || amount < 0 ||
        amount > field->max)
        return false;
    Context cx = fight_seen(fight);
    int sum = field_get(field, state_record(&cx, REGION_FIGHTERS, who)) +
              (*text == '+' ? amount : -amount);
    *value = sum < field->min ? field->min : sum > field->max ? field->max : sum;
    return true;
}

static bool read_and_set(Fight *fight, Phrase *phrase, bool conditions_only)
{
    int who;
    const Field *field =
        take_fighter(fight, phrase, &who) ? take_field(fight, phrase, conditions_only) : NULL;
    if (!field)
        return false;
    pass_over_to(phrase);
    bool is_flag = field->flags & FIELD_CONDITION || field->type == FIELD_BOOL;
    if (phrase_done(phrase) && !is_flag)
        return bad_input(fight->report, NULL, "say what to set %s to", field->name);
    int value = 1;
    if (!phrase_done(phrase)) {
        Node *typed = new_text(fight->arena, phrase_rest(phrase));
        if (!typed)
            return out_of_memory(fight->report);
        typed->key = field->name;
        if (!read_change(fight, who, field, typed->text, &value) &&
            !field_read(fight->setup, field, who, typed, &value, fight->report))
            return false;
    }
    return set_and_tell(fight, who, field, value);
}

/* In `Orc S 45` the S is no beginning of "Orc Shaman", so the name must stop before it. */
static bool take_fighter_before_key(const Fight *fight, Phrase *phrase, int *who)
{
    Phrase name = *phrase;
    for (name.count = phrase->at + 1; name.count < phrase->count; name.count++) {
        Phrase rest = *phrase;
        int number = 0;
        rest.at = name.count;
        if (!take_sheet_key(fight, &rest))
            continue;
        pass_over_to(&rest);
        if (take_int(&rest, &number) && phrase_done(&rest))
            break;
    }
    name.count = name.count < phrase->count ? name.count : phrase->count;
    bool taken = take_fighter(fight, &name, who);
    phrase->at = name.at;
    return taken;
}

static bool gm_set(Fight *fight, Phrase *phrase)
{
    Phrase tried = *phrase;
    int who;
    if (!take_fighter_before_key(fight, &tried, &who))
        return false;
    const char *key = take_sheet_key(fight, &tried);
    if (!key)
        return read_and_set(fight, phrase, false);
    pass_over_to(&tried);
    return set_on_sheet(fight, who, key, &tried);
}

static bool gm_condition(Fight *fight, Phrase *phrase)
{
    return read_and_set(fight, phrase, true);
}

static bool nothing_to_clear(const Fight *fight, const Chosen *chosen, const char *name)
{
    Arena *arena = fight->arena;
    Names conditions = field_names(fight, true);
    Node *known = new_node(arena, NODE_MAP);
    for (int who = 0; who < fight->setup->fighter_count; who++) {
        Node *shown = new_node(arena, NODE_MAP);
        if (chosen->has[who])
            add_effects_shown(fight, who, shown);
        EACH_NODE (effect, node_get(shown, "effects"))
            if (!node_get(known, node_text(effect, "name")))
                add_bool(arena, known, node_text(effect, "name"), true);
    }
    const char **names = ARENA_NEW(arena, const char *, node_count(known) + conditions.count);
    int count = 0;
    EACH_NODE (effect, names ? known : NULL)
        names[count++] = effect->key;
    for (int i = 0; names && i < conditions.count; i++)
        names[count++] = names_at(conditions, i);
    Names all = {names, sizeof *names, count};
    const char *what = node_count(known) ? "effect or condition" : "condition";
    return *name
               ? unknown_name(fight->report, NULL, what, name, all)
               : bad_input(fight->report, NULL, "say which %s: %s", what, names_listed(arena, all));
}

/* An effect goes before a condition of the same name. */
static bool gm_clear(Fight *fight, Phrase *phrase)
{
    Chosen chosen;
    if (!take_chosen(fight, phrase, NULL, &chosen))
        return false;
    const char *name = phrase_rest(phrase);
    if (any_has_effect(fight, &chosen, name))
        return clear_effect(fight, &chosen, name);
    int index = names_find(field_names(fight, true), name);
    if (index < 0)
        return nothing_to_clear(fight, &chosen, name);
    const Field *field = &fight->setup->game->regions[REGION_FIGHTERS].fields[index];
    Context cx = fight_seen(fight);
    bool is_one = chosen_count(fight, &chosen) == 1;
    for (int who = 0; who < fight->setup->fighter_count; who++)
        chosen.has[who] = chosen.has[who] &&
                          (is_one || field_get(field, state_record(&cx, REGION_FIGHTERS, who)));
    if (chosen_count(fight, &chosen) == 0)
        return bad_input(fight->report, NULL, "none of them has that condition");
    for (int who = 0; who < fight->setup->fighter_count; who++)
        if (chosen.has[who] && !set_and_tell(fight, who, field, 0))
            return false;
    return true;
}

static bool gm_modifier_next(Fight *fight, Phrase *phrase)
{
    Arena *arena = fight->arena;
    const Field *field = fighter_field(fight->setup, "gm_modifier", 0);
    int who;
    int amount;
    if (!field)
        return bad_input(fight->report, NULL, "this game has no modifiers for the GM to give");
    if (!take_fighter(fight, phrase, &who))
        return false;
    if (!take_int(phrase, &amount) || amount < field->min || amount > field->max)
        return bad_input(fight->report, NULL,
                         "give a modifier from %d to %+d and its reason, as in: gm modifier NAME "
                         "-10 bad light",
                         field->min, field->max);
    const char *name = fighter_name(fight, who);
    const char *reason = phrase_rest(phrase);
    node_set(fight->gm_reasons, name, new_text(arena, reason));
    Node *event =
        fight_tell(fight, "gm", LEVEL_ACTION, who, "The GM gives %s %+d on the next roll%s%s", name,
                   amount, *reason ? ": " : "", reason);
    add_text(arena, event, "players_text",
             arena_format(arena, "The GM modifies the next roll of %s%s%s", name,
                          *reason ? ": " : "", reason));
    return edit_field(fight, who, field, amount, fight->waiting == WAITS_FOR_DIE);
}

static bool expect_fighting(const Fight *fight)
{
    return !fight_is_over(fight) ||
           refuse(fight->report, "referee.over", "the fight is over: undo goes back into it");
}

static bool gm_remove(Fight *fight, Phrase *phrase)
{
    Chosen chosen;
    if (!take_chosen(fight, phrase, NULL, &chosen) || !phrase_ends(phrase, fight->report) ||
        !expect_fighting(fight))
        return false;
    Context cx = context_for(fight->setup, fight->state);
    Chosen present = chosen;
    for (int who = 0; who < fight->setup->fighter_count; who++)
        present.has[who] = chosen.has[who] && !is_out(&cx, who);
    int count = chosen_count(fight, &present);
    if (count == 0)
        return refuse(fight->report, "referee.out", "%s %s out already",
                      chosen_in_words(fight, &chosen),
                      chosen_count(fight, &chosen) > 1 ? "are" : "is");
    for (int who = 0; who < fight->setup->fighter_count; who++) {
        if (!present.has[who])
            continue;
        fight_tell(fight, "gm", LEVEL_ACTION, who, "The GM takes %s from the fight",
                   fighter_name(fight, who));
        plan_discard(fight, who);
        fight->setup->game->rulings.remove(&cx, who);
    }
    settle_between_steps(fight);
    return true;
}

static bool gm_end(Fight *fight, Phrase *phrase)
{
    int winner = NOBODY;
    if (!phrase_done(phrase) &&
        !take_name(phrase, "side", side_names(fight->setup), &winner, fight->report))
        return false;
    (void)(take_words(phrase, "wins") || take_words(phrase, "win"));
    if (!phrase_ends(phrase, fight->report))
        return false;
    /* Casualties that were entered by hand may have decided it already. */
    if (winner != NOBODY && side_is_in(fight_result(fight).winners, winner))
        return true;
    if (!expect_fighting(fight))
        return false;
    fight_tell(fight, "gm", LEVEL_ACTION, NOBODY, "The GM ends the fight");
    /* What the open step has done so far was told, so it stands. */
    memcpy(fight->state, fight_seen(fight).state, fight->setup->state_size);
    fight->answer_count = 0;
    fight->ruling = NULL;
    settle_between_steps(fight);
    fight->halt = HALTED_BY_GM;
    fight->awarded_to = winner;
    return true;
}

static bool gm_control(Fight *fight, Phrase *phrase)
{
    static const char *const controls[] = {"player", "orders", "adviser"};
    int side;
    int control;
    return take_name(phrase, "side", side_names(fight->setup), &side, fight->report) &&
           take_name(phrase, "control", NAMES_OF(controls), &control, fight->report) &&
           phrase_ends(phrase, fight->report) && change_control(fight, side, controls[control]);
}

/* `gm add NAME CONDITION` is as natural as adding a fighter, so both are taken. */
static bool gm_add(Fight *fight, const char *text)
{
    Fight trial = *fight;
    Phrase phrase = phrase_new(fight->arena, text, NULL);
    Phrase tried = phrase;
    int who;
    trial.report = &(Report){.arena = fight->arena};
    if (take_fighter(&trial, &tried, &who) && take_field(&trial, &tried, true))
        return read_and_set(fight, &phrase, true);
    return add_fighters(fight, text);
}

/* A game's ruling `let NAME COMMAND` is for what a fighter does outside his turn. */
static bool is_a_deed(const char *ruling)
{
    return strncmp(ruling, "let ", strlen("let ")) == 0;
}

static bool is_timely(const Fight *fight, const Choice *ruling)
{
    const GameRulings *rulings = &fight->setup->game->rulings;
    RulingTime time = rulings->time_for ? rulings->time_for(ruling) : IN_THE_FIGHT;
    if (time == AFTER_THE_END && !fight_is_over(fight))
        return refuse(fight->report, "referee.not-over",
                      "that is for after the fight, which `gm end` calls off");
    return time != IN_THE_FIGHT || expect_fighting(fight);
}

static bool gm_rule(Fight *fight, const char *typed)
{
    Context cx = context_for(fight->setup, fight->state);
    Phrase phrase = phrase_new(fight->arena, typed, NULL);
    Choice ruling = {0};
    if (!fight->setup->game->rulings.parse(&cx, &phrase, &ruling, fight->report) ||
        !phrase_ends(&phrase, fight->report) || !is_timely(fight, &ruling))
        return false;
    if (fight->answer_count > 0 || fight->ruling)
        return refuse_in_mid_step(fight);
    if (!fight_is_over(fight) || !is_a_deed(typed))
        fight_tell(fight, "gm", LEVEL_ACTION, NOBODY, "The GM rules: %s", typed);
    fight_begin_ruling(fight, typed);
    return true;
}

bool gm_lets(Fight *fight, int who, const char *command)
{
    const Usage *row = fight->setup->game->rulings.usages;
    while (row && row->usage && !is_a_deed(row->usage))
        row++;
    if (!row || !row->usage)
        return expect_fighting(fight);
    Text ruling = {.arena = fight->arena};
    text_add(&ruling, "let ");
    text_add_quoted(&ruling, fighter_name(fight, who));
    text_format(&ruling, " %s", command);
    fight->tray.for_anyone = true;
    return gm_rule(fight, text_string(&ruling));
}

static const struct {
    const char *name;
    GmCommand *run;
    bool (*run_on_text)(Fight *fight, const char *text); /* for those that may hold YAML */
} GM_COMMANDS[] = {{"set", gm_set},
                   {"condition", gm_condition},
                   {"clear", gm_clear},
                   {"modifier", gm_modifier_next},
                   {"add", NULL, gm_add},
                   {"remove", gm_remove},
                   {"control", gm_control},
                   {"end", gm_end},
                   {"side", NULL, add_side},
                   {"transfer", transfer_fighters},
                   {"team", change_team},
                   {"effect", NULL, give_effect},
                   {"secrets", NULL, set_gm_sides}};

bool gm_do(Fight *fight, const char *text)
{
    enum { OWN = COUNT_OF(GM_COMMANDS), MOST = OWN + 24 };
    const char *verbs[MOST];
    int count = 0;
    for (; count < OWN; count++)
        verbs[count] = GM_COMMANDS[count].name;
    const Usage *row = fight->setup->game->rulings.usages;
    for (; row && row->usage && count < MOST; row++) {
        verbs[count] = arena_copy_n(fight->arena, row->usage, strcspn(row->usage, " "));
        count += names_find((Names){verbs, sizeof *verbs, count}, verbs[count]) < 0;
    }
    Names names = {verbs, sizeof *verbs, count};
    Phrase phrase = phrase_new(fight->arena, text, NULL);
    if (phrase_done(&phrase))
        return bad_input(fight->report, NULL, "gm takes %s", names_listed(fight->arena, names));
    const char *verb = phrase_next(&phrase);
    int index = names_find(names, verb);
    if (index < 0)
        return unknown_name(fight->report, NULL, "gm command", verb, names);
    if (fight->books && !same_name(verb, "secrets") && !same_name(verb, "control"))
        return refuse(fight->report, "referee.over",
                      "the aftermath has begun, so the battle stands: undo goes back before it");
    if (index >= OWN)
        return gm_rule(fight, text);
    GmCommand *run = GM_COMMANDS[index].run;
    return run ? run(fight, &phrase) : GM_COMMANDS[index].run_on_text(fight, after_word(text));
}
