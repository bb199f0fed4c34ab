/* What a warrior strikes with beside his hands: a rule's own `attack`, or what it `wields`. */
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"

static bool add_extra(const Loader *loader, int who, const Item *weapon, const Node *at)
{
    Warrior *warrior = &loader->muster->warriors[who];
    if (warrior->extra_count == MAX_EXTRAS)
        return bad_input(loader->report, at, "%s is over the limit of %d kinds of extra attack",
                         loader->setup->fighters[who].name, MAX_EXTRAS);
    warrior->extras[warrior->extra_count++] = weapon;
    loader->muster->keeps_every_die |= mh_does(weapon, HUGS);
    return give_rule(loader->setup, who, weapon->definition, WHILE_WIELDED, at);
}

static bool add_attack(const Loader *loader, int who, const Node *name)
{
    const Section *section = &MH_SECTIONS[SECTION_ATTACKS];
    const Definition *attack =
        rulebook_find_in(loader->book, section, plain_name(loader->arena, name->text));
    return attack ? add_extra(loader, who, attack->own, name)
                  : unknown_name(loader->report, name, "attack", name->text,
                                 rulebook_names(loader->book, section));
}

static bool is_spare(const Warrior *warrior, const Item *item)
{
    int in_use = (item == warrior->main_weapon) + (item == warrior->off_hand);
    for (int i = 0; i < warrior->extra_count; i++)
        in_use += item == warrior->extras[i];
    return mh_carries(warrior, item) > in_use;
}

/* The first of those kinds that he has to spare. A shield is of use only if he holds none. */
static bool wield_spare(const Loader *loader, int who, const Node *listed)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *kinds = read_list(loader->arena, listed, loader->report);
    bool holds_shield = warrior->off_hand && mh_does(warrior->off_hand, IS_SHIELD);
    EACH_NODE (kind, kinds) {
        for (int i = 0; i < warrior->item_count; i++) {
            const Item *item = warrior->items[i];
            if (!tags_have(item->definition->tags, rulebook_intern(loader->book, kind->text)) ||
                !is_spare(warrior, item))
                continue;
            if (item->kind == MELEE_WEAPON && !mh_does(item, TWO_HANDS))
                return add_extra(loader, who, item, listed);
            if (mh_does(item, IS_BUCKLER)) {
                warrior->third_hand = item->definition;
                return true;
            }
            if (mh_does(item, IS_SHIELD) && !holds_shield) {
                warrior->save = warrior->missile_save;
                return true;
            }
        }
    }
    return kinds != NULL;
}

/* A definition has the keys of the one that it is like. */
static const Node *key_of(const Definition *definition, const char *key)
{
    for (; definition; definition = definition->model)
        if (node_get(definition->node, key))
            return node_get(definition->node, key);
    return NULL;
}

/* One who needs no weapons has the attack of his first extra arm from its row. */
static bool use_arm(const Loader *loader, int who, const Node *wields, bool is_repeat)
{
    const Item *own = loader->muster->warriors[who].main_weapon;
    return is_repeat && own == &MH_NATURAL_WEAPONS ? add_extra(loader, who, own, wields)
                                                   : wield_spare(loader, who, wields);
}

bool mh_read_extras(const Loader *loader, int who)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    for (int i = 0; i < warrior->item_count; i++) {
        const Item *item = warrior->items[i];
        bool is_repeat = false;
        for (int earlier = 0; earlier < i; earlier++)
            is_repeat |= warrior->items[earlier] == item;
        /* Only mutations add up (FAQ 9.4). */
        if (is_repeat && !mh_is_mutation(loader->arena, item))
            continue;
        /* A third arm that makes up for a lost hand has nothing more to wield. */
        if (!is_repeat && mh_does(item, THIRD_ARM) && loader->setup->rows_bear[who][ONE_HAND])
            continue;
        const Node *attack = key_of(item->definition, "attack");
        const Node *wields = key_of(item->definition, "wields");
        if ((attack && !add_attack(loader, who, attack)) ||
            (wields && !use_arm(loader, who, wields, is_repeat)))
            return false;
    }
    return true;
}
