/* A fighter's `orders`. Each item of a list may end in a proviso, as `parry if wounds <= 4`. */
#include "wfrp/above.h"
#include "wfrp/load/load.h"

enum { MOST_ORDERS = 100 };

typedef bool OrderReader(const Loader *loader, Phrase *phrase, Choice *choice);

static bool read_action(const Loader *loader, Phrase *phrase, Choice *choice)
{
    if (!wfrp_parse_choice(loader->setup, phrase, true, choice, loader->report))
        return false;
    if (choice->verb > VERB_END ||
        (choice->verb == VERB_FORTUNE && choice->option < FOR_HALF_ACTION))
        return bad_input(loader->report, phrase->place,
                         "\"%s\" is no action of a turn: it goes under defence or fortune",
                         phrase->place->text);
    return true;
}

static bool read_defence(const Loader *loader, Phrase *phrase, Choice *choice)
{
    static const char *const defences[] = {"parry", "dodge", "dodge blow"};
    int defence = take_one_of(phrase, NAMES_OF(defences));
    choice->verb = defence == 0 ? VERB_PARRY : VERB_DODGE;
    return defence >= 0 ||
           unknown_name(loader->report, phrase->place, "defence", phrase_peek(phrase),
                        (Names){defences, sizeof *defences, 2});
}

static bool read_fortune(const Loader *loader, Phrase *phrase, Choice *choice)
{
    static const char *const uses[FORTUNE_ORDERS] = {"reroll defence", "reroll attack",
                                                     "extra defence"};
    choice->option = (int16_t)take_one_of(phrase, NAMES_OF(uses));
    return choice->option >= 0 || unknown_name(loader->report, phrase->place, "use of Fortune",
                                               phrase->place->text, NAMES_OF(uses));
}

/* A bare `cast` will become an order for each of his damaging spells, at the most. */
static int orders_in(const Warrior *warrior, const Choice *choice)
{
    if (!is_bare_cast(choice))
        return 1;
    int count = 0;
    for (int spell = 0; spell < warrior->spell_count; spell++)
        count += takes_wounds(&warrior->spells[spell]);
    return count;
}

static bool read_order_list(const Loader *loader, int who, const Node *node, OrderReader *read,
                            OrderList *list)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    if (!node)
        return true;
    list->given = true;
    if (same_name(node->text, "none"))
        return true;
    const Node *items = read_list(loader->arena, node, loader->report);
    Order *orders = ARENA_NEW(loader->arena, Order, least(node_count(items), MOST_ORDERS) + 1);
    if (!items || !orders)
        return out_of_memory(loader->report);
    list->items = orders;
    int total = 0;
    EACH_NODE (item, items) {
        Phrase phrase = phrase_new(loader->arena, item->text, item);
        Order order = {.choice.actor = (int16_t)who};
        if (total >= MOST_ORDERS)
            return bad_input(loader->report, item, "%s is over the limit of %d orders", node->key,
                             MOST_ORDERS);
        if (!read(loader, &phrase, &order.choice) ||
            !take_proviso(&phrase, loader->setup, who, &order.proviso, loader->report) ||
            !phrase_ends(&phrase, loader->report))
            return false;
        int count = orders_in(warrior, &order.choice);
        total += count;
        if (count > 0)
            orders[list->count++] = order;
    }
    return true;
}

/* A number of his side's fighters, or a share of them. */
static bool read_losses(const Loader *loader, const Side *side, const Node *node, int *losses)
{
    int number = 50;
    if (!node || same_name(node->text, "never"))
        return true;
    bool is_half = same_name(node->text, "half");
    bool is_share = is_half || strchr(node->text, '%');
    if ((!is_half && !parse_int(node->text, &number)) || number < 1 ||
        number > (is_share ? 100 : MAX_FIGHTERS))
        return bad_input(loader->report, node,
                         "%s must be a count of his side's losses: a number, a share such as "
                         "50%%, half or never",
                         node->key);
    *losses = is_share ? (side->count * number + 99) / 100 : number;
    return true;
}

/* He has come to the fight with nothing but his fists. */
static bool is_brawler(const Loader *loader, int who)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    return loader->setup->switches[SWITCH_FISTS_KNOCK_OUT] && warrior->items[0].is_unarmed &&
           !warrior->spell_count && (warrior->item_count == 1 || warrior->keeps_to_fists);
}

bool wfrp_read_orders(Loader *loader, int who)
{
    static const char *const keys[] = {"target", "turn",   "defence", "fortune",
                                       "flee",   "morale", "answers", "style"};
    static const char *const answers[] = {"ask", "standing"};
    int standing = 0;
    const Entrant *entrant = &loader->setup->fighters[who];
    const Node *node = node_get(entrant->node, "orders");
    Orders *orders = &loader->muster->warriors[who].orders;
    const Side *side = &loader->setup->sides[entrant->side];
    if (is_brawler(loader, who) && !node_get(node, "morale") && !node_get(node, "turn") &&
        !node_get(node, "flee"))
        orders->wavers_at = (side->count + 1) / 2;
    if (!read_keys(node, "orders", NAMES_OF(keys), loader->report) ||
        !read_name(node_get(node, "answers"), "kind of answers", NAMES_OF(answers), &standing,
                   loader->report))
        return false;
    orders->has_standing_answers = standing != 0;
    orders->style = (PlayStyle)loader->setup->switches[SWITCH_DEFAULT_STYLE];
    return play_style_read(node_get(node, "style"), &orders->style, loader->report) &&
           target_order_read(loader->setup, who, node_get(node, "target"), &orders->target,
                             loader->report) &&
           read_order_list(loader, who, node_get(node, "turn"), read_action, &orders->turn) &&
           read_order_list(loader, who, node_get(node, "defence"), read_defence,
                           &orders->defence) &&
           read_order_list(loader, who, node_get(node, "fortune"), read_fortune,
                           &orders->fortune) &&
           read_losses(loader, side, node_get(node, "flee"), &orders->flee_at) &&
           read_losses(loader, side, node_get(node, "morale"), &orders->wavers_at);
}
