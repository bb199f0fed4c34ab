/* ammunition: it is counted only where a fighter's entry gives a number. */
#include "wfrp/load/load.h"

static const char *supply_name(const Weapon *weapon)
{
    return weapon->ammunition ? weapon->ammunition : weapon->kind;
}

void wfrp_add_supply(Supplies *supplies, const char *name, int count)
{
    int index = names_find(NAMES_IN(supplies->items, supplies->count), name);
    if (index < 0 && supplies->count == COUNT_OF(supplies->items))
        return;
    if (index < 0) {
        index = supplies->count++;
        supplies->items[index] = (Supply){name};
    }
    Supply *supply = &supplies->items[index];
    supply->count = least(MAX_SUPPLY, supply->count + least(MAX_SUPPLY, most(0, count)));
}

bool wfrp_note_supplies(Arena *arena, Supplies *supplies, const char *text)
{
    Text words = {.arena = arena};
    for (const char *at = text; *at; at++)
        text_add_n(&words, strchr("()", *at) ? " " : at, 1);
    Phrase phrase = phrase_new(arena, text_string(&words), NULL);
    bool has_any = false;
    while (!phrase_done(&phrase)) {
        int count = 0;
        if (!take_int(&phrase, &count)) {
            (void)phrase_next(&phrase);
            continue;
        }
        (void)(take_words(&phrase, "crossbow") || take_words(&phrase, "sling"));
        const DataEntry *kind =
            data_find(&WFRP2E_DATA, "ammunition", plain_name(arena, phrase_peek(&phrase)));
        if (kind)
            wfrp_add_supply(supplies, kind->node->text, count);
        has_any = has_any || kind;
    }
    return has_any;
}

static int supply_for(Warrior *warrior, const char *name)
{
    int index = names_find(NAMES_IN(warrior->supplies, warrior->supply_count), name);
    if (index < 0) {
        index = warrior->supply_count++;
        warrior->supplies[index].name = name;
    }
    return index;
}

/* Gives whether he has a weapon that uses it. */
static bool stock(Warrior *warrior, const char *name, int count)
{
    bool is_used = false;
    for (Weapon *weapon = warrior->items; weapon < warrior->items + warrior->item_count; weapon++) {
        if (!is_missile(weapon) ||
            !(same_name(supply_name(weapon), name) || same_name(weapon->name, name)))
            continue;
        weapon->supply = supply_for(warrior, supply_name(weapon)) + 1;
        warrior->supplies[weapon->supply - 1].count = count;
        is_used = true;
    }
    return is_used;
}

/* His key `ammunition` has the last word, so that an export need not rewrite his gear. */
bool wfrp_read_ammunition(const Loader *loader, int who, const Supplies *listed)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *stated = node_get(loader->setup->fighters[who].node, "ammunition");
    for (int i = 0; i < listed->count; i++)
        if (!stock(warrior, listed->items[i].name, listed->items[i].count))
            note_no_effect(loader->setup, who, listed->items[i].name);
    if (stated && stated->kind != NODE_MAP)
        return bad_input(loader->report, stated, "ammunition is written as {arrows: 10}");
    EACH_NODE (supply, stated) {
        int count = 0;
        if (!read_int(supply, 0, MAX_SUPPLY, &count, loader->report))
            return false;
        if (!stock(warrior, supply->key, count))
            return bad_input(
                loader->report, supply,
                "%s has no weapon that uses \"%.40s\": ammunition takes arrows, bolts, "
                "shots, stones, or the name of a missile weapon",
                loader->setup->fighters[who].name, supply->key);
    }
    if (warrior->supply_count)
        loader->setup->regions[REGION_QUIVERS].count = loader->setup->fighter_count;
    return true;
}
