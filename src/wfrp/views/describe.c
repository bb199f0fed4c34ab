/* How a fighter was understood, and the lists of all that Fray knows, in words. */
#include "wfrp/actions/actions.h"
#include "wfrp/game.h"
#include "wfrp/load/load.h"
#include "wfrp/views/views.h"

static void separate(Text *text)
{
    text_add(text, text->length ? ", " : "");
}

const char *wfrp_hands_in_words(Arena *arena, const Setup *setup, int who, const uint8_t *hands)
{
    const Weapon *items = ((const Muster *)setup->own)->warriors[who].items;
    if (!hands[OFF_HAND])
        return items[hands[MAIN_HAND]].name;
    return arena_format(arena, "%s and %s", items[hands[MAIN_HAND]].name,
                        items[hands[OFF_HAND]].name);
}

static const char *time_in_words(Arena *arena, int halves)
{
    static const char *const words[] = {"free", "half", "full"};
    if (halves < COUNT_OF(words))
        return words[halves];
    return halves % 2 ? arena_format(arena, "%d half", halves)
                      : arena_format(arena, "%d full", halves / 2);
}

static void describe_weapon(const Weapon *weapon, int reload, Text *out)
{
    text_add(out, weapon->adds_sb ? "damage SB" : "damage ");
    if (weapon->does_no_damage)
        text_add(out, "none");
    else if (weapon->damage || !weapon->adds_sb)
        text_format(out, weapon->adds_sb ? "%+d" : "%d", weapon->damage);
    if (is_missile(weapon))
        text_format(out, ", %d/%d yards, reload %s", weapon->short_range, weapon->long_range,
                    time_in_words(out->arena, reload));
    if (weapon->magazine)
        text_format(out, " after %d shots", weapon->magazine);
    if (weapon->area)
        text_format(out, ", on all within %d yards", weapon->area);
}

/* A quality goes by its name, and the weapon's own rows are spelled out. */
static void describe_qualities(const Definition *weapon, Text *out)
{
    const Definition *last = NULL;
    for (int i = 0; i < weapon->row_count; i++) {
        const Row *row = weapon->rows[i];
        bool is_quality = is_under(row->source, SECTION_QUALITIES) && row->subject != IS_UNARMED;
        if (is_quality && (row->source == last || row->original != row))
            continue;
        last = row->source;
        if (row->subject == IS_SHIELD || row->subject == IS_PISTOL || row->subject == IS_NATURAL)
            continue;
        text_format(out, ", %s", is_quality ? last->name : "");
        if (!is_quality)
            row_describe(&WFRP2E, row, out);
    }
}

static const char *attacks_in_words(const Context *cx, int who, Arena *arena)
{
    const Warrior *warrior = warrior_of(cx, who);
    const Weapon *weapon = &warrior->items[warrior->start.hand[MAIN_HAND]];
    Text text = {.arena = arena};
    text_format(&text, "%d, ", wfrp_attacks(cx, &(Choice){VERB_SWIFT_ATTACK, (int16_t)who}, false));
    describe_weapon(weapon, wfrp_reload_time(cx, who, weapon, false), &text);
    describe_qualities(weapon->definition, &text);
    if (weapon->make)
        text_format(&text, ", %+d to hit", weapon->make);
    return text_string(&text);
}

static const char *points_in_words(Arena *arena, const int *points)
{
    bool alike = true;
    for (int location = 0; location < LOCATIONS; location++)
        alike = alike && points[location] == points[HEAD];
    if (alike)
        return points[HEAD] ? arena_format(arena, "%d everywhere", points[HEAD]) : "none";
    if (points[RIGHT_ARM] == points[LEFT_ARM] && points[RIGHT_LEG] == points[LEFT_LEG])
        return arena_format(arena, "head %d, arms %d, body %d, legs %d", points[HEAD],
                            points[RIGHT_ARM], points[BODY], points[RIGHT_LEG]);
    Text text = {.arena = arena};
    for (int location = 0; location < LOCATIONS; location++)
        text_format(&text, "%s%s %d", location ? ", " : "", wfrp_location_names[location],
                    points[location]);
    return text_string(&text);
}

static void add_if_any(Arena *arena, Node *map, const char *key, const Text *text)
{
    if (text->length)
        add_text(arena, map, key, text_string(text));
}

static void describe_defence(const Context *cx, int who, Arena *arena, Node *map)
{
    Text defence = {.arena = arena};
    Choice dodge = choice_of(VERB_DODGE, who, NOBODY);
    if (wfrp_has_parrying_weapon(cx, who))
        text_add(&defence, wfrp_has_off_hand_parry(cx, who) ? "free parry" : "parry in a stance");
    if (wfrp_defence_bar(cx, &dodge, NOBODY) == LEGAL) {
        separate(&defence);
        text_add(&defence, "dodge");
    }
    add_text(arena, map, "defence", defence.length ? text_string(&defence) : "none");
}

Node *wfrp_describe(const Setup *setup, int who, Arena *arena)
{
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    Node *map = new_node(arena, NODE_MAP);
    Context cx = context_for(setup, state_new(arena, setup));
    if (!cx.state)
        return map;
    Text carried = {.arena = arena};
    Text talents = {.arena = arena};
    Text spells = {.arena = arena};
    add_text(arena, map, "hands", wfrp_hands_in_words(arena, setup, who, warrior->start.hand));
    add_text(arena, map, "attacks", attacks_in_words(&cx, who, arena));
    int armour[LOCATIONS];
    for (int location = 0; location < LOCATIONS; location++)
        armour[location] = armour_at(&cx, who, location, &NO_OCCASION);
    add_text(arena, map, "armour", points_in_words(arena, armour));
    describe_defence(&cx, who, arena, map);
    for (int item = 1; item < warrior->item_count; item++)
        if (item != warrior->start.hand[MAIN_HAND] && item != warrior->start.hand[OFF_HAND] &&
            !warrior->items[item].conjured_by)
            text_format(&carried, "%s%s", carried.length ? ", " : "", warrior->items[item].name);
    for (const Possession *has = setup->bearers[who].possessions; has; has = has->next)
        if (is_under(has->definition, SECTION_TALENTS) && !has->gate)
            text_format(&talents, "%s%s", talents.length ? ", " : "", has->definition->name);
    for (int spell = 0; spell < warrior->spell_count; spell++)
        text_format(&spells, "%s%s", spell ? ", " : "", warrior->spells[spell].name);
    for (int supply = 0; supply < warrior->supply_count; supply++)
        text_format(&carried, "%s%s: %d", carried.length ? ", " : "",
                    warrior->supplies[supply].name, warrior->supplies[supply].count);
    if (warrior->body != HUMANOID)
        add_text(arena, map, "body", wfrp_body_names[warrior->body]);
    add_if_any(arena, map, "carried", &carried);
    add_if_any(arena, map, "talents", &talents);
    add_if_any(arena, map, "spells", &spells);
    return map;
}

static void add_row(Arena *arena, Node *list, const char *name, const char *key, const char *effect)
{
    Node *row = add_map(arena, list, NULL);
    add_text(arena, row, "name", name);
    add_text(arena, row, "key", key);
    add_text(arena, row, "effect", effect);
}

static void describe_armour(const Armour *armour, Text *out)
{
    int points[LOCATIONS] = {0};
    for (int location = 0; location < LOCATIONS; location++)
        for (int layer = 0; layer < LAYERS && armour->covers >> location & 1U; layer++)
            points[location] += armour->points[layer];
    text_add(out, points_in_words(out->arena, points));
    if (armour->agility)
        text_format(out, "; -%d Ag", armour->agility);
    if (armour->movement)
        text_format(out, "; -%d M", armour->movement);
}

void wfrp_describe_definition(const Definition *definition, Text *out)
{
    if (is_under(definition, SECTION_WEAPONS)) {
        const Weapon *weapon = definition->own;
        describe_weapon(weapon, weapon->reload, out);
    } else if (is_under(definition, SECTION_ARMOUR)) {
        describe_armour(definition->own, out);
    } else if (is_under(definition, SECTION_SPELLS)) {
        wfrp_describe_spell(definition->own, out);
    } else {
        const Skill *skill = definition->own;
        text_format(out, "%s, %s, %s action", wfrp_characteristic_names[skill->characteristic],
                    skill->advanced ? "advanced" : "basic",
                    time_in_words(out->arena, skill->halves));
    }
}

/* A built-in weapon's qualities go by name, and have a list of their own. */
static void list_definition(Arena *arena, Node *list, const Definition *definition)
{
    Node *row = node_add(list, NULL, definition_node(arena, &WFRP2E, definition));
    add_text(arena, row, "key", definition->section->name);
    if (!is_under(definition, SECTION_WEAPONS))
        return;
    Text text = {.arena = arena};
    const char *notes = node_text(definition->node, "notes");
    wfrp_describe_definition(definition, &text);
    describe_qualities(definition, &text);
    text_format(&text, "%s%s", *notes ? "; " : "", notes);
    node_set(row, "effect", new_text(arena, text_string(&text)));
}

static void list_data(Arena *arena, Node *catalogue)
{
    Report unheard = {.arena = arena};
    Rulebook *book = rulebook_open(arena, &WFRP2E, NULL, &unheard);
    Node *lists[SECTIONS];
    lists[SECTION_WEAPONS] = add_list(arena, catalogue, "melee weapons");
    Node *missile = add_list(arena, catalogue, "missile weapons");
    static const WfrpSection order[] = {SECTION_QUALITIES, SECTION_ARMOUR, SECTION_SKILLS,
                                        SECTION_TALENTS, SECTION_SPELLS};
    for (int i = 0; i < COUNT_OF(order); i++)
        lists[order[i]] = add_list(arena, catalogue, WFRP_SECTIONS[order[i]].name);
    for (int i = 0; book && i < WFRP2E_DATA.count; i++) {
        const DataEntry *entry = &WFRP2E_DATA.entries[i];
        const Section *section = rulebook_section(book, entry->section);
        const Definition *definition =
            section && section != &EFFECTS_SECTION ? rulebook_built_in(book, entry) : NULL;
        if (!definition)
            continue;
        bool shoots = is_under(definition, SECTION_WEAPONS) && is_missile(definition->own);
        list_definition(arena, shoots ? missile : lists[section - WFRP_SECTIONS], definition);
    }
    EACH_ENTRY (lore, &WFRP2E_DATA, "lores")
        if (node_get(lore->node, "talent"))
            add_row(arena, lists[SECTION_TALENTS], node_text(lore->node, "talent"), "talents",
                    arena_format(arena, "gives the spells of %s", node_text(lore->node, "title")));
    Names in_profile = wfrp_names_in(arena, "in profile");
    for (int i = 0; i < in_profile.count; i++)
        add_row(arena, lists[SECTION_TALENTS], names_at(in_profile, i), "talents",
                "already in the profile");
}

Node *wfrp_catalogue(Arena *arena)
{
    Node *catalogue = new_node(arena, NODE_MAP);
    Node *list = add_list(arena, catalogue, "actions");
    for (int verb = VERB_ATTACK; verb < VERB_END; verb++) {
        const VerbKind *kind = &wfrp_verbs[verb];
        const char *cost =
            verb == VERB_RELOAD || verb == VERB_USE ? "varies" : time_in_words(arena, kind->halves);
        add_row(arena, list, kind->name, "turn",
                arena_format(arena, "%s: %s%s%s", cost, kind->name, *kind->usage ? " " : "",
                             kind->usage));
    }
    list_data(arena, catalogue);
    return catalogue;
}
