/* The penalty for a specialist weapon without its talent is not played, so each case is named. */
#include "wfrp/load/load.h"

typedef struct Specialty {
    const char *name; /* of the weapon */
    const char *group;
} Specialty;

static const Specialty SPECIALTIES[] = {
    {"lance", "cavalry"},
    {"demilance", "cavalry"},
    {"crossbow pistol", "crossbow"},
    {"repeater crossbow", "crossbow"},
    {"hochland long rifle", "engineer"},
    {"repeater firearm", "engineer"},
    {"repeater pistol", "engineer"},
    {"bola", "entangling"},
    {"lasso", "entangling"},
    {"net", "entangling"},
    {"whip", "entangling"},
    {"blunderbuss", "gunpowder"},
    {"foil", "fencing"},
    {"rapier", "fencing"},
    {"flail", "flail"},
    {"morning star", "flail"},
    {"firearm", "gunpowder"},
    {"pistol", "gunpowder"},
    {"longbow", "longbow"},
    {"elfbow", "longbow"},
    {"buckler", "parrying"},
    {"main gauche", "parrying"},
    {"sword-breaker", "parrying"},
    {"sling", "sling"},
    {"staff sling", "sling"},
    {"throwing axe", "throwing"},
    {"throwing dagger", "throwing"},
    {"great weapon", "two-handed"},
    {"halberd", "two-handed"},
};

static bool is_trained_in(const Loader *loader, int who, const char *group)
{
    Arena *arena = loader->arena;
    const Node *talents = node_get(loader->setup->fighters[who].node, "talents");
    EACH_NODE (talent, read_list(arena, talents, loader->report)) {
        const char *plain = plain_name(arena, talent->text);
        if (strstr(plain, "specialist") && strstr(plain, plain_name(arena, group)))
            return true;
    }
    return false;
}

const char *wfrp_specialist_group(const char *weapon)
{
    int found = names_find(NAMES_IN(SPECIALTIES, COUNT_OF(SPECIALTIES)), weapon);
    return found < 0 ? NULL : SPECIALTIES[found].group;
}

void wfrp_name_untrained_weapons(const Loader *loader, int who)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    /* A creature of the bestiary knows its own weapons. */
    if (node_get(loader->setup->fighters[who].node, "list"))
        return;
    for (int item = 1; item < warrior->item_count; item++) {
        const char *kind = warrior->items[item].kind;
        const char *group = wfrp_specialist_group(kind);
        if (group && !is_trained_in(loader, who, group))
            note_not_modelled(loader->setup, who,
                              arena_format(loader->arena, "untrained use of the %s", kind));
    }
}
