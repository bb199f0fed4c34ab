/* Rows in words, so that what the catalogue says of a rule is what the rule does. */
#include "engine/game.h"
#include "engine/rows/rulebook.h"

static void describe_roll(const Subject *roll, const Row *row, Text *out)
{
    const char *whose = row->of_enemy ? "his enemy " : "";
    if (row->operation == OP_ADD)
        text_format(out, "%+d %s%s", row->amount, row->of_enemy ? "for his enemy " : "",
                    roll->phrase);
    else if (roll->flags == TAKES_INFLICT)
        text_format(out, "puts %s on himself, by a choice %s", row->word, roll->phrase);
    else if (row->operation == OP_INFLICT)
        text_format(out, "%sputs %s on the %s with a successful roll %s", whose, row->word,
                    row->onto_attacker ? "attacker" : "defender", roll->phrase);
    else if (row->operation == OP_PASS || row->operation == OP_FAIL)
        text_format(out, "%s%s a roll %s with no dice", whose,
                    row->operation == OP_PASS ? "passes" : "fails", roll->phrase);
    else
        text_format(out, "%sre-rolls a %s roll %s", whose,
                    row->operation == OP_REROLL_FAILED ? "failed" : "successful", roll->phrase);
}

static void describe_stat(const Subject *stat, const Row *row, Text *out)
{
    const char *name = stat->phrase ? stat->phrase : stat->name;
    if (row->operation == OP_SET)
        text_format(out, "%s%s is %d", row->of_enemy ? "his enemy's " : "", name, row->amount);
    else
        text_format(out, "%+d %s%s", row->amount, name, row->of_enemy ? " for his enemy" : "");
}

static void describe_attempt(const Vocabulary *words, const Row *row, Text *out)
{
    if (row->subject == SUBJECT_CONVERT)
        text_format(out, "turns %s into %s", words->results[row->from], words->results[row->into]);
    else
        text_add(out, row->subject == SUBJECT_WARD
                          ? "discards a wounding hit that armour did not stop"
                          : "discards a hit");
    if (row->amount > 1)
        text_format(out, " on %d+", row->amount);
}

static const char *unit_of(const Game *game)
{
    return game->vocabulary->distance_unit ? game->vocabulary->distance_unit : "";
}

static void describe_nearness(const Game *game, const Condition *condition, Text *out)
{
    text_format(out, " is within %d%s of %s", condition->reach.distance, unit_of(game),
                condition->reach.whom == REACHES_FRIENDS ? "a friend" : "an enemy");
    if (condition->index >= 0)
        text_format(out, " who is %s", game->vocabulary->circumstances[condition->index].name);
    if (condition->tags.count > 0)
        text_format(out, " %stagged %s", condition->index >= 0 ? "and " : "", condition->words);
}

static void describe_condition(const Game *game, const Condition *condition, Text *out)
{
    const char *opening = condition->negated ? "unless" : "if";
    const char *who = condition->of_enemy ? "his enemy" : "he";
    if (condition->kind == IF_CIRCUMSTANCE) {
        const Circumstance *circumstance = &game->vocabulary->circumstances[condition->index];
        if (condition->of_enemy)
            text_format(out, "%s \"%s\" holds for his enemy", opening, circumstance->name);
        else
            text_format(out, "%s%s", condition->negated ? "but not " : "", circumstance->phrase);
    } else if (condition->kind == IF_FIELD) {
        text_format(out, "%s %s is %s", opening, who,
                    folded_name(out->arena, condition->field->name));
    } else if (condition->kind == IF_SWITCH) {
        text_format(out, "%s %s is %s", opening, game->switches[condition->index].name,
                    condition->words);
    } else if (condition->kind == IF_NEAR) {
        text_format(out, "%s %s", opening, who);
        describe_nearness(game, condition, out);
    } else if (condition->kind == IF_WEAPON) {
        text_format(out, "%s the weapon is tagged %s", opening, condition->words);
    } else {
        text_format(out, "%s %s %s %s", opening, who,
                    condition->kind == IF_HOLDS ? "holds something tagged" : "is tagged",
                    condition->words);
    }
}

static void describe_uses(const Row *row, Text *out)
{
    const char *span = row->per_round ? "a round" : "a battle";
    if (row->spent_by_trying)
        text_format(out, ", with %d %s %s", row->uses, row->uses == 1 ? "try" : "tries", span);
    else if (row->uses == 1)
        text_format(out, ", once %s", span);
    else if (row->uses > 1)
        text_format(out, ", %d times %s", row->uses, span);
}

static void describe_aura(const Game *game, const Aura *aura, Text *out)
{
    text_format(out, "for %s within %d%s", aura->words, aura->reach.distance, unit_of(game));
    for (int i = 0; i < aura->condition_count; i++) {
        text_add(out, ", ");
        describe_condition(game, &aura->conditions[i], out);
    }
    text_add(out, ": ");
}

void row_describe(const Game *game, const Row *row, Text *out)
{
    const Subject *subject = &game->vocabulary->subjects[row->subject];
    if (row->aura)
        describe_aura(game, row->aura, out);
    if (subject->kind == A_ROLL)
        describe_roll(subject, row, out);
    else if (subject->kind == A_STAT)
        describe_stat(subject, row, out);
    else if (row->operation == OP_GIVE)
        text_format(out, "%s%s", row->of_enemy ? "his enemy " : "", subject->phrase);
    else if (row->operation == OP_DENY)
        text_format(out, "%s \"%s\"", row->of_enemy ? "his enemy is without" : "cancels",
                    subject->name);
    else if (row->operation == OP_IMMUNE)
        text_format(out, "is immune to %s", node_text(row->node, "immune"));
    else
        describe_attempt(game->vocabulary, row, out);
    for (int i = 0; i < row->condition_count; i++) {
        text_add(out, i > 0 || row->conditions[i].negated ? ", " : " ");
        describe_condition(game, &row->conditions[i], out);
    }
    describe_uses(row, out);
}

const char *definition_described(Arena *arena, const Game *game, const Definition *definition)
{
    Text text = {.arena = arena};
    if (definition->own && game->vocabulary->describe)
        game->vocabulary->describe(definition, &text);
    for (int i = 0; i < definition->row_count; i++) {
        text_add(&text, text.length ? "; " : "");
        row_describe(game, definition->rows[i], &text);
    }
    if (definition->section->may_last && definition->row_count > 0 &&
        definition->lasts != UNTIL_ENDED)
        text_format(&text, "; for %d round%s", definition->lasts,
                    definition->lasts == 1 ? "" : "s");
    const char *notes = node_text(definition->node, "notes");
    const char *joint = *notes >= 'A' && *notes <= 'Z' ? ". " : "; ";
    if (*notes)
        text_format(&text, "%s%s", text.length ? joint : "", notes);
    return text_string(&text);
}

Node *definition_node(Arena *arena, const Game *game, const Definition *definition)
{
    Node *node = new_node(arena, NODE_MAP);
    const char *effect = definition_described(arena, game, definition);
    add_text(arena, node, "name", definition->name);
    add_text(arena, node, "effect", *effect ? effect : "no special effect");
    if (node_get(definition->node, "source"))
        add_text(arena, node, "source", node_text(definition->node, "source"));
    return node;
}

bool row_works_without_ground(const Game *game, const Row *row)
{
    const Vocabulary *words = game->vocabulary;
    for (int i = 0; i < row->condition_count; i++) {
        const Condition *condition = &row->conditions[i];
        if (condition->kind == IF_CIRCUMSTANCE && !condition->negated &&
            words->circumstances[condition->index].needs_ground)
            return false;
    }
    return !(words->subjects[row->subject].flags & NEEDS_GROUND);
}
