/* What the trading post sells and what can be learnt, with those things that no fight uses. */
#include "engine/wording.h"
#include "mordheim/campaign/campaign.h"

/* It has no rows, so it is made up only to be asked about. */
static const Item *stand_in_for(Arena *arena, const DataEntry *entry, ItemKind kind)
{
    Item *item = ARENA_NEW(arena, Item, 1);
    Definition *definition = ARENA_NEW(arena, Definition, 1);
    if (!item || !definition)
        return NULL;
    *definition = (Definition){entry->name, .node = entry->node, .is_built_in = true, .own = item};
    *item = (Item){entry->name, kind, definition, node_int(entry->node, "cost"),
                   .rare = node_int(entry->node, "rare")};
    item->cost_dice = node_get(entry->node, "dice") ? node_text(entry->node, "dice") : NULL;
    item->list = node_get(entry->node, "list") ? node_text(entry->node, "list") : NULL;
    return item;
}

const Item *mh_ware_named(const Band *band, const char *name)
{
    const Item *item = mh_item_named(band->book, name);
    const char *plain = mh_proper_name(band->arena, name);
    const DataEntry *goods = item ? NULL : data_find(&MORDHEIM_DATA, "goods", plain);
    const DataEntry *skill = item || goods ? NULL : data_find(&MORDHEIM_DATA, "no effect", plain);
    if (goods)
        return stand_in_for(band->arena, goods, OTHER_GEAR);
    return skill && node_is(skill->node, NODE_MAP) ? stand_in_for(band->arena, skill, SKILL) : item;
}

int mh_take_count(const Band *band, const char **name)
{
    enum { MOST_AT_ONCE = 20 };
    Wording wording = wording_of(band->arena, *name);
    if (!wording.is_counted || wording.count < 1 || wording.count > MOST_AT_ONCE ||
        mh_ware_named(band, *name) || !mh_ware_named(band, wording.uncounted))
        return 1;
    *name = wording.uncounted;
    return wording.count;
}

static bool is_wanted(const Item *item, bool of_skills)
{
    if (!item || item->kind == SPELL || (item->kind == SKILL && item->cost == 0) != of_skills)
        return false;
    return of_skills ? item->list || item->definition->is_built_in : item->cost > 0;
}

static void add_makes(const Band *band, Node *names, const Item *weapon)
{
    Names makes = rulebook_names(band->book, &MH_SECTIONS[SECTION_MAKES]);
    for (int i = 0; i < makes.count && weapon->kind == MELEE_WEAPON && !weapon->rare &&
                    mh_counts_as_weapon(band->arena, weapon);
         i++)
        add_text(band->arena, names, NULL,
                 arena_format(band->arena, "%s %s", names_at(makes, i), weapon->name));
}

Node *mh_wares(const Band *band, bool of_skills)
{
    Node *names = new_node(band->arena, NODE_LIST);
    Definitions all = rulebook_all(band->book);
    for (int i = 0; i < all.count; i++) {
        if (!is_wanted(all.items[i]->own, of_skills))
            continue;
        add_text(band->arena, names, NULL, all.items[i]->name);
        add_makes(band, names, all.items[i]->own);
    }
    for (int i = 0; i < MORDHEIM_DATA.count; i++) {
        const DataEntry *entry = &MORDHEIM_DATA.entries[i];
        if (strcmp(entry->section, of_skills ? "no effect" : "goods") == 0 &&
            node_is(entry->node, NODE_MAP) &&
            !same_name(node_text(entry->node, "list"), "necromancy"))
            add_text(band->arena, names, NULL, entry->name);
    }
    return names;
}

int mh_rarity(const Band *band, const Member *member, const Item *item)
{
    const DataEntry *easier =
        data_find(&MORDHEIM_DATA, "rarities", plain_name(band->arena, item->name));
    EACH_NODE (tag, easier ? easier->node : NULL)
        EACH_MEMBER (one, band)
            if ((!member || one == member) && mh_is_tagged(&one->buyer, tag->key))
                return (int)tag->number;
    return item->rare;
}

/* The dice are such as "3D6" or "D6x10". */
int mh_roll_price(const Band *band, const Member *member, const Item *item)
{
    const char *dice = item->cost_dice;
    if (!dice)
        return item->cost;
    int times = 1;
    if (strchr(dice, 'x'))
        (void)parse_int(strchr(dice, 'x') + 1, &times);
    return item->cost + times * mh_roll_dice(band, ROLL_PRICE, member,
                                             *dice >= '1' && *dice <= '9' ? *dice - '0' : 1);
}
