/* A warrior's standing orders. */
#include "mordheim/load/load.h"
#include "mordheim/orders/weights.h"

static bool read_defence(const Loader *loader, int who, const Node *node, Orders *orders)
{
    /* Dodge is a skill that needs no order, but a side's orders may well list it. */
    static const char *const DEFENCES[] = {"parry", "dodge", "none", "no"};
    const Node *list = read_list(loader->arena, node, loader->report);
    orders->defence_given = node != NULL;
    orders->parries = node == NULL;
    EACH_NODE (entry, list) {
        Phrase phrase = phrase_new(loader->arena, entry->text, entry);
        int defence = take_one_of(&phrase, NAMES_OF(DEFENCES));
        Proviso proviso = {0};
        if (defence < 0)
            return unknown_name(loader->report, entry, "defence", entry->text,
                                (Names){DEFENCES, sizeof *DEFENCES, 1});
        if (!take_proviso(&phrase, loader->setup, who, &proviso, loader->report) ||
            !phrase_ends(&phrase, loader->report))
            return false;
        if (defence == 0) {
            orders->parries = true;
            orders->parries_if = proviso;
        }
    }
    return list != NULL;
}

static bool read_turn(const Loader *loader, const Node *node, Orders *orders)
{
    /* In the order of TurnAction. He attacks in melee whatever the list says. */
    static const char *const ACTIONS[] = {"charge", "move",  "run",  "climb", "jump",
                                          "hide",   "shoot", "cast", "attack"};
    const Node *list = read_list(loader->arena, node, loader->report);
    orders->turn_given = node != NULL;
    orders->turn = node ? 0 : (1U << TURN_ACTIONS) - 1;
    EACH_NODE (entry, list) {
        int action = 0;
        if (!read_name(entry, "action", NAMES_OF(ACTIONS), &action, loader->report))
            return false;
        orders->turn |= 1U << action;
    }
    return list != NULL;
}

bool mh_read_orders(const Loader *loader, int who)
{
    static const char *const KEYS[] = {"target", "turn", "defence", "climb", "style"};
    static const char *const CLIMBS[] = {"by risk", "safe", "standard", "reckless", "never"};
    const Node *node = node_get(loader->setup->fighters[who].node, "orders");
    Orders *orders = &loader->muster->warriors[who].orders;
    int climbing = CLIMBS_BY_RISK;
    orders->style = (PlayStyle)loader->setup->switches[SWITCH_DEFAULT_STYLE];
    if ((node && !read_keys(node, "orders", NAMES_OF(KEYS), loader->report)) ||
        !target_order_read(loader->setup, who, node_get(node, "target"), &orders->target,
                           loader->report) ||
        !play_style_read(node_get(node, "style"), &orders->style, loader->report) ||
        !read_defence(loader, who, node_get(node, "defence"), orders) ||
        !read_turn(loader, node_get(node, "turn"), orders) ||
        !read_name(node_get(node, "climb"), "way to climb", NAMES_OF(CLIMBS), &climbing,
                   loader->report))
        return false;
    orders->weights = &MH_WEIGHTS;
    orders->climbing = (Climbing)climbing;
    loader->muster->rolls_for_targets |= orders->target.targeting == TARGET_RANDOM;
    loader->muster->keeps_every_die |= orders->parries_if.comparison != ALWAYS;
    return true;
}
