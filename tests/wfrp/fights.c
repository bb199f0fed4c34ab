#include "wfrp/fights.h"

static Node *add_side(Node *sides, const char *name, const char *fighters, int initiative)
{
    Arena *arena = test_arena();
    Node *side = add_map(arena, sides, NULL);
    add_text(arena, side, "name", arena_format(arena, "%ss", name));
    Node *list = add_list(arena, side, "fighters");
    EACH_NODE (own, document_of(arena_format(arena, "[{%s}]", fighters))) {
        Node *entry = node_add(list, NULL,
                               document_of("{weapons: [sword], profile: {WS: 40, BS: 40, S: 30, T: "
                                           "30, Ag: 30, Int: 35, WP: 40, W: 10}}"));
        add_text(arena, entry, "name",
                 list->count > 1 ? arena_format(arena, "%s %d", name, list->count) : name);
        add_number(arena, entry, "initiative", initiative--);
        EACH_NODE (key, own) {
            if (!same_name(key->key, "profile") || key->kind != NODE_MAP)
                node_set(entry, key->key, node_copy(arena, key));
            else
                EACH_NODE (value, key)
                    node_set(node_find(entry, "profile"), value->key, node_copy(arena, value));
        }
    }
    return side;
}

const char *scenario_of_sides(const char *keys, const char *teams, const char *const *fighters)
{
    static const char *const names[MAX_SIDES] = {"Red",  "Blue", "Green", "Gold",
                                                 "Grey", "Pink", "Teal",  "White"};
    Node *scenario = document_of(arena_format(test_arena(), "{game: wfrp2e, %s}", keys));
    Node *sides = add_list(test_arena(), scenario, "sides");
    for (int i = 0; teams[i]; i++) {
        Node *side = add_side(sides, names[i], fighters[i] ? fighters[i] : "", 40 - 5 * i);
        if (teams[i] != '-')
            add_text(test_arena(), side, "team", arena_format(test_arena(), "%c", teams[i]));
    }
    return json_of(scenario);
}

const char *scenario_with(const char *keys, const char *reds, const char *blues)
{
    return SIDES_WITH(keys, "--", reds, blues);
}

Fixture *fight_with(const char *keys, const char *reds, const char *blues)
{
    return fixture_new(scenario_with(keys, reds, blues));
}

Fixture *begun_fight(const char *keys, const char *reds, const char *blues)
{
    Fixture *fight = fight_with(keys, reds, blues);
    play_commands(fight, "", "");
    return fight;
}

static int number_in(const Fixture *fight, const char *kind, const char *key)
{
    const Node *event = last_event(fight, kind);
    cr_assert(event != NULL, "no %s was told", kind);
    return node_int(event, key);
}

int needed_for(const Fixture *fight, const char *kind)
{
    return number_in(fight, kind, "needed");
}

int value_told(const Fixture *fight, const char *kind)
{
    return number_in(fight, kind, "value");
}

const char *asked(const Fixture *fight)
{
    const Setup *setup = fight->cx.setup;
    if (!fight->stopped)
        return "nobody";
    return arena_format(test_arena(), "%s %s", setup->fighters[fight->question.who].name,
                        setup->game->questions[fight->question.kind].name);
}

const char *shown(Fixture *fight, const char *fighter, const char *key)
{
    Node *map = new_node(test_arena(), NODE_MAP);
    Context cx = quietly(&fight->cx);
    cx.setup->game->views.show_fighter(&cx, fighter_index(fight, fighter), test_arena(), map);
    return node_text(map, key);
}

const char *drawn(Fixture *fight)
{
    Text out = {.arena = test_arena()};
    Context cx = quietly(&fight->cx);
    cx.setup->game->views.draw(&cx, &out);
    return text_string(&out);
}

void rule(Fixture *fight, const char *ruling, const char *dice)
{
    const GameRulings *rulings = &fight->cx.setup->game->rulings;
    Report report = {.arena = test_arena()};
    Phrase phrase = phrase_new(test_arena(), ruling, NULL);
    Choice choice;
    cr_assert(rulings->parse(&fight->cx, &phrase, &choice, &report) &&
                  phrase_ends(&phrase, &report),
              "%s", report.message);
    script_dice(fight, dice);
    rulings->apply(&fight->cx, &choice);
    expect_dice_spent(fight);
}

const char *any_of(Random *random, const char *const *texts)
{
    return texts[random_face(random, names_until_null(texts).count) - 1];
}
