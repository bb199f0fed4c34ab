/* Changing what a member's entry lists. Lines that Fray cannot read are left as they are. */
#include "engine/wording.h"
#include "mordheim/campaign/campaign.h"

static const char *const LISTS[] = {"weapons", "armour", "skills", "injuries", "spells"};

static const Item *item_in(const Band *band, const char *line)
{
    const Item *item = mh_ware_named(band, line);
    return item ? item : mh_ware_named(band, wording_of(band->arena, line).name);
}

/* `meant` is the ware of that name, or NULL. */
static bool names_it(const Band *band, const char *line, const char *name, const Item *meant)
{
    const Item *listed = meant ? item_in(band, line) : NULL;
    return listed
               ? same_name(listed->name, meant->name)
               : strcmp(mh_proper_name(band->arena, line), mh_proper_name(band->arena, name)) == 0;
}

Node *mh_line_for(const Band *band, const Node *list, const char *name)
{
    const Item *meant = mh_ware_named(band, name);
    Node *found = NULL;
    EACH_TO_CHANGE (line, list)
        found = names_it(band, line->text, name, meant) ? line : found;
    return found;
}

int mh_owns(const Band *band, const Member *member, const char *name)
{
    const Item *meant = mh_ware_named(band, name);
    int copies = 0;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        EACH_NODE (line, mh_names_in(band->arena, node_get(member->entry, LISTS[i])))
            copies += names_it(band, line->text, name, meant);
    const Type *type = member->buyer.type;
    return copies ? copies
                  : type && mh_is_among(band->arena, mh_innate_rules(band->arena, type), name);
}

static void alter(Arena *arena, Node *entry, int characteristic, int amount)
{
    Node *profile = mh_profile_node(arena, entry, &(Report){.arena = arena});
    const char *key = MH_CHARACTERISTICS[characteristic];
    if (node_is(node_get(profile, key), NODE_NUMBER))
        node_set(
            profile, key,
            new_number(arena, mh_within_limits(characteristic, node_int(profile, key) + amount)));
    node_set(entry, "profile", profile);
}

void mh_alter(const Band *band, Member *member, int characteristic, int amount)
{
    alter(band->arena, member->entry, characteristic, amount);
}

static int share_of_profile(const Item *item, int characteristic)
{
    int amount = 0;
    for (int i = 0; item->use == USED_AS_PROFILE && i < item->definition->row_count; i++) {
        const Row *row = item->definition->rows[i];
        if (row->source == item->definition && row->subject == STAT_M + characteristic)
            amount += row->amount;
    }
    return amount;
}

static void put_in_profile(Arena *arena, Node *entry, const Item *item, int sign)
{
    for (int i = 0; i < CHARACTERISTICS; i++)
        if (share_of_profile(item, i) != 0)
            alter(arena, entry, i, sign * share_of_profile(item, i));
}

int mh_mutated_by(const Band *band, const Member *member, int characteristic)
{
    const Warrior *warrior = member->buyer.warrior;
    int amount = 0;
    for (int i = 0; i < warrior->listed_count; i++)
        if (mh_is_mutation(band->arena, warrior->items[i]))
            amount += share_of_profile(warrior->items[i], characteristic);
    return amount;
}

/* What a roster printed for his old gear no longer holds. */
static void forget_old_gear(Node *entry, const Item *item)
{
    if (!item || item->kind <= ARMOUR)
        node_remove(entry, "wield");
    if (!item || item->kind != ARMOUR)
        return;
    node_remove(entry, "save");
    node_remove(entry, "fixed_save");
    node_remove(node_find(entry, "profile"), "Sv");
}

/* He holds the weapons that are listed first, so a dearer one goes before a cheaper. */
static void add_by_price(const Band *band, Node *list, const Item *weapon, const char *name)
{
    Node *cheaper = new_node(band->arena, NODE_LIST);
    EACH_TO_CHANGE (line, list) {
        const Item *item = item_in(band, line->text);
        if (item && item->kind == MELEE_WEAPON && item->cost < weapon->cost) {
            add_text(band->arena, cheaper, NULL, line->text);
            node_detach(list, line);
        }
    }
    add_text(band->arena, list, NULL, name);
    EACH_NODE (line, cheaper)
        add_text(band->arena, list, NULL, line->text);
}

void mh_gain(const Band *band, Member *member, const char *key, const char *name)
{
    const Item *item = item_in(band, name);
    Node *list = mh_list_in(band, member->entry, key);
    if (item && item->kind == MELEE_WEAPON)
        add_by_price(band, list, item, name);
    else
        add_text(band->arena, list, NULL, name);
    if (!item)
        return;
    put_in_profile(band->arena, member->entry, item, 1);
    forget_old_gear(member->entry, item);
}

const char *mh_effect_name(const Node *effect)
{
    return node_is(effect, NODE_MAP) ? node_text(effect, "name") : effect->text;
}

static bool lose_effect(Member *member, const char *name)
{
    Node *effects = node_find(member->entry, "effects");
    EACH_NODE (effect, effects)
        if (same_name(mh_effect_name(effect), name)) {
            node_detach(effects, effect);
            return true;
        }
    return false;
}

bool mh_lose(const Band *band, Member *member, const char *name)
{
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        Node *list =
            node_get(member->entry, LISTS[i]) ? mh_list_in(band, member->entry, LISTS[i]) : NULL;
        const Node *line = mh_line_for(band, list, name);
        if (!line)
            continue;
        const Item *item = item_in(band, line->text);
        node_detach(list, line);
        if (item)
            put_in_profile(band->arena, member->entry, item, -1);
        forget_old_gear(member->entry, item);
        return true;
    }
    return lose_effect(member, name);
}

static bool can_be_taken(const Band *band, const Member *member, const char *key, const char *line)
{
    const Item *item = item_in(band, line);
    if (!item)
        return !same_name(key, "skills");
    return item->kind < SKILL && !mh_is_mutation(band->arena, item) &&
           !mh_is_innate(&member->buyer, item);
}

Node *mh_gear_of(const Band *band, const Member *member)
{
    enum { LISTS_WITH_GEAR = 3 };
    Node *gear = new_node(band->arena, NODE_LIST);
    for (int i = 0; i < LISTS_WITH_GEAR; i++)
        EACH_NODE (line, mh_names_in(band->arena, node_get(member->entry, LISTS[i])))
            if (can_be_taken(band, member, LISTS[i], line->text))
                add_text(band->arena, gear, NULL, line->text);
    return gear;
}

Node *mh_strip(const Band *band, Member *member)
{
    Node *gear = mh_gear_of(band, member);
    EACH_NODE (line, gear)
        mh_lose(band, member, line->text);
    return gear;
}

static void add_lines(Rulebook *book, Node *list, const Node *line)
{
    Wording wording = wording_of(book->arena, line->text);
    bool is_several = wording.count > 1 && !mh_item_named(book, line->text) &&
                      mh_item_named(book, wording.uncounted);
    const Node *parts = is_several ? NULL : mh_names_within(book, line);
    EACH_NODE (part, parts)
        add_text(book->arena, list, NULL, part->text);
    for (int i = 0; !parts && i < (is_several ? wording.count : 1); i++)
        add_text(book->arena, list, NULL, is_several ? wording.uncounted : line->text);
}

Node *mh_tidy_lines(const Band *band, const Node *lines)
{
    Node *tidy = new_node(band->arena, NODE_LIST);
    EACH_NODE (line, mh_names_in(band->arena, lines))
        add_lines(band->book, tidy, line);
    return tidy;
}

static bool is_a_rule_of_his(const Bearer *bearer, const Item *item)
{
    for (const Possession *has = bearer->possessions; has; has = has->next)
        if (has->definition == item->definition)
            return true;
    return false;
}

void mh_tidy_entry(const Band *band, int who, Node *entry)
{
    Arena *arena = band->arena;
    const Setup *setup = band->cx->setup;
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        if (node_get(entry, LISTS[i]))
            node_set(entry, LISTS[i], mh_tidy_lines(band, node_get(entry, LISTS[i])));
    node_set(entry, "profile", mh_profile_node(arena, entry, &(Report){.arena = arena}));
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    for (int i = 0; i < warrior->listed_count; i++)
        if (is_a_rule_of_his(&setup->bearers[who], warrior->items[i]))
            put_in_profile(arena, entry, warrior->items[i], 1);
}
