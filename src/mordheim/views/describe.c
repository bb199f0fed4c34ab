/* A warrior as Fray understood him, and the catalogue of all that it knows. */
#include "mordheim/game.h"
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"
#include "mordheim/melee/melee.h"
#include "mordheim/state/refusal.h"
#include "mordheim/views/views.h"

const char *mh_key_for(const Item *item)
{
    static const char *const KEYS[ITEM_KINDS] = {"weapons", "weapons", "armour",
                                                 "armour",  "skills",  "spells"};
    return KEYS[item->kind];
}

static const char *attacks_told(Arena *arena, const Context *cx, int who, Onset onset)
{
    Text text = {.arena = arena};
    mh_fighter(cx, who)->onset = (uint8_t)onset;
    mh_fighter(cx, who)->frenzied = mh_has(cx, who, STARTS_FRENZIED);
    for (int hand = 0; hand < mh_hand_count(cx, who); hand++) {
        Hit hit = mh_blow_at(cx, who, hand, NOBODY);
        int count = mh_attack_count(cx, who, hand);
        if (count > 0)
            text_format(&text, "%s%d at S%d", text.length ? " + " : "", count,
                        mh_strength_of(cx, &hit, SILENTLY));
    }
    mh_fighter(cx, who)->onset = ONSET_NONE;
    return text.length ? text_string(&text) : "none";
}

static const char *save_told(Arena *arena, const Context *cx, int who, MordheimCircumstance kind)
{
    Hit hit = mh_hit_from_nowhere(who, 1, false);
    hit.on = (Occasion){NOBODY, who, .so = CIRCUMSTANCE(kind)};
    int save = mh_save_needed(cx, &hit);
    return save < NO_SAVE ? arena_format(arena, "%d+", save) : "none";
}

static void add_defences(Arena *arena, Node *reading, const Context *cx, int who)
{
    const char *save = save_told(arena, cx, who, IN_MELEE);
    const char *missile_save = save_told(arena, cx, who, IN_SHOOTING);
    add_text(arena, reading, "save",
             same_name(save, missile_save)
                 ? save
                 : arena_format(arena, "%s (%s against missiles)", save, missile_save));
    Occasion struck = {NOBODY, who, .so = CIRCUMSTANCE(IN_MELEE)};
    if (mh_poise(cx, who).parries)
        add_text(arena, reading, "parry",
                 rows_reroll(cx, (Query){who, TO_PARRY, &struck}, false) ? "with a re-roll"
                                                                         : "yes");
}

static void add_item_list(Arena *arena, Node *reading, const char *key, const Warrior *warrior,
                          unsigned kinds)
{
    Text text = {.arena = arena};
    for (int i = 0; i < warrior->item_count; i++) {
        const Item *item = warrior->items[i];
        if ((kinds >> item->kind & 1U) != 0 && item != warrior->off_hand)
            text_format(&text, "%s%s", text.length ? ", " : "", item->name);
        if ((kinds >> item->kind & 1U) != 0 && item->kind == SPELL && item != item->definition->own)
            text_format(&text, " (%d)", item->difficulty);
    }
    if (text.length > 0)
        add_text(arena, reading, key, text_string(&text));
}

static void list_once(Arena *arena, Node *names, const Definition *definition)
{
    const Item *item = definition->own;
    if (item && item->kind == SKILL && !node_get(names, item->name))
        add_bool(arena, names, item->name, true);
}

/* With those that his kind implies, and those that a club's own rule or gear stands for. */
static void add_skills(Arena *arena, Node *reading, const Bearer *bearer)
{
    Node *names = new_node(arena, NODE_MAP);
    for (const Possession *has = bearer->possessions; has; has = has->next) {
        const Definition *definition = has->definition;
        if (has->gate)
            continue;
        if (definition->is_built_in || definition->row_count == 0)
            list_once(arena, names, definition);
        for (int i = 0; !definition->is_built_in && i < definition->row_count; i++)
            list_once(arena, names, definition->rows[i]->source);
    }
    Text text = {.arena = arena};
    EACH_NODE (name, names)
        text_format(&text, "%s%s", text.length ? ", " : "", name->key);
    if (text.length > 0)
        add_text(arena, reading, "skills", text_string(&text));
}

/* With the rules that Fray gave him for it, which his entry does not list. */
static void add_type(Arena *arena, Node *reading, const Warrior *warrior)
{
    const Type *type = warrior->enlisted ? &warrior->enlisted->type : NULL;
    if (type && type->name) {
        const char *unlisted = type->rank == HIRED_SWORD ? "a hired sword" : "a bought animal";
        add_text(arena, reading, "type",
                 arena_format(arena, "%s (%s)", type->name,
                              type->list ? node_text(type->list, "title") : unlisted));
    }
    Text added = {.arena = arena};
    for (int i = warrior->listed_count; i < warrior->item_count; i++)
        text_format(&added, "%s%s", added.length ? ", " : "", warrior->items[i]->name);
    if (added.length > 0)
        add_text(arena, reading, "added", text_string(&added));
}

static void add_poisons(Arena *arena, Node *reading, const Warrior *warrior)
{
    Text text = {.arena = arena};
    for (int i = 0; i < HANDS + warrior->missile_count; i++) {
        const Item *in_hand = i == MAIN_HAND ? warrior->main_weapon : warrior->off_hand;
        const Item *weapon = i < HANDS ? in_hand : warrior->missiles[i - HANDS];
        if (weapon && weapon->coating)
            text_format(&text, "%s%s on the %s%s", text.length ? ", " : "", weapon->coating->name,
                        i == OFF_HAND ? "off-hand " : "", weapon->name);
    }
    if (text.length > 0)
        add_text(arena, reading, "poison", text_string(&text));
}

Node *mh_describe(const Setup *setup, int who, Arena *arena)
{
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    Node *reading = new_node(arena, NODE_MAP);
    Context cx = context_for(setup, state_new(arena, setup));
    if (!cx.state)
        return reading;
    const char *hands = warrior->main_weapon->name;
    if (warrior->off_hand)
        hands = arena_format(arena, "%s and %s", hands, warrior->off_hand->name);
    if (warrior->pistol)
        hands = arena_format(arena, "%s; %s in a first round", hands,
                             warrior->brace ? "a brace of pistols" : "a pistol");
    add_text(arena, reading, "hands", hands);
    const char *attacks = attacks_told(arena, &cx, who, ONSET_NONE);
    const char *opening = attacks_told(arena, &cx, who, ONSET_MET);
    add_text(arena, reading, "attacks",
             same_name(attacks, opening)
                 ? attacks
                 : arena_format(arena, "%s (%s in a first round)", attacks, opening));
    add_poisons(arena, reading, warrior);
    add_defences(arena, reading, &cx, who);
    if (!warrior->move_dice && mh_stat(&cx, who, STAT_M) != mh_printed(&cx, who, STAT_M))
        add_text(arena, reading, "moves", mh_inches(arena, mh_movement(&cx, who)));
    add_item_list(arena, reading, "shoots", warrior, 1U << MISSILE_WEAPON);
    add_item_list(arena, reading, "gear", warrior, 1U << ARMOUR | 1U << OTHER_GEAR);
    add_skills(arena, reading, &setup->bearers[who]);
    add_item_list(arena, reading, "spells", warrior, 1U << SPELL);
    add_type(arena, reading, warrior);
    Buyer buyer = mh_buyer(arena, setup, who);
    add_number(arena, reading, "cost", mh_gear_cost(&buyer));
    return reading;
}

static Text *next_figure(Text *out)
{
    text_add(out, out->length ? "; " : "");
    return out;
}

void mh_describe_item(const Definition *definition, Text *out)
{
    const Item *item = definition->own;
    if (item->kind == SPELL)
        text_format(next_figure(out), "difficulty %d", item->difficulty);
    if (item->range > 0)
        text_add(next_figure(out), mh_inches(out->arena, item->range));
    if (item->kind == SPELL)
        mh_describe_spell(item, out);
    else if (item->strength != 0)
        text_format(next_figure(out), item->kind == MELEE_WEAPON ? "S%+d" : "S%d", item->strength);
    else if (item->kind == MISSILE_WEAPON)
        text_add(next_figure(out), "his own Strength");
    if (item->attacks > 0)
        text_format(next_figure(out), "+%d attack%s", item->attacks, item->attacks == 1 ? "" : "s");
    if (item->save_modifier != 0)
        text_format(next_figure(out), "the save is %d %s", abs(item->save_modifier),
                    item->save_modifier > 0 ? "harder" : "easier");
    if (item->save > 0)
        text_format(next_figure(out), "save %d+", item->save);
    if (item->cost_dice)
        text_format(next_figure(out), "a trader adds %s gc", item->cost_dice);
    if (item->rare > 0)
        text_format(next_figure(out), "rare %d", item->rare);
}

Node *mh_catalogue(Arena *arena)
{
    static const char *const TOPICS[ITEM_KINDS] = {"melee weapons", "missile weapons", "armour",
                                                   "gear",          "skills",          "spells"};
    Node *catalogue = new_node(arena, NODE_MAP);
    Definitions all =
        rulebook_all(rulebook_open(arena, &MORDHEIM, NULL, &(Report){.arena = arena}));
    for (int kind = 0; kind < ITEM_KINDS; kind++) {
        Node *topic = NULL;
        for (int i = 0; i < all.count; i++) {
            const Item *item = all.items[i]->own;
            if ((int)item->kind != kind)
                continue;
            topic = topic ? topic : add_list(arena, catalogue, TOPICS[kind]);
            Node *row = node_add(topic, NULL, definition_node(arena, &MORDHEIM, item->definition));
            add_text(arena, row, "key", mh_key_for(item));
            if (item->cost > 0)
                add_number(arena, row, "cost", item->cost);
        }
    }
    return catalogue;
}
