/* campaign.trading: buying, seeking, selling and stowing gear (Rulebook pp. 102-104). */
#include "mordheim/above.h"
#include "mordheim/campaign/campaign.h"

static bool cannot(const Band *band, const Member *member, const char *verb, const char *what,
                   const char *why)
{
    return refuse(band->report, "campaign.trading", "%s cannot %s %s: %s",
                  member ? member->name : band->name, verb, what, why);
}

static Node *stash_of(const Band *band)
{
    return mh_list_in(band, band->roster, "stash");
}

static const Item *need_ware(const Band *band, const char *name)
{
    const Item *item = mh_ware_named(band, name);
    if (item && item->cost > 0)
        return item;
    const Node *wares = mh_wares(band, false);
    const char **names = ARENA_NEW(band->arena, const char *, node_count(wares) + 1);
    int count = 0;
    EACH_NODE (ware, names ? wares : NULL)
        names[count++] = ware->text;
    if (item)
        bad_input(band->report, NULL, "%s has no price, so no trader has it: `gains` gives it",
                  item->name);
    else
        unknown_name(band->report, NULL, "item", name, (Names){names, sizeof *names, count});
    return NULL;
}

/* A mutation comes with a recruit, or with the skill Mutant. */
const char *mh_why_not_take(const Band *band, const Member *member, const Item *item)
{
    if (node_true(band->roster, "allow_illegal"))
        return NULL;
    if (mh_is_mutation(band->arena, item) &&
        (node_get(member->notes, "is_new") || mh_owns(band, member, "mutant")))
        return mh_why_not_have(&member->buyer, item);
    const char *why = mh_why_not_get(&member->buyer, item);
    return why ? why : mh_why_no_room_for(&member->buyer, item);
}

static Node *find_of(const Band *band, const Item *item)
{
    EACH_TO_CHANGE (find, node_get(band->page, "on_sale"))
        if (same_name(node_text(find, "item"), item->name))
            return find;
    return NULL;
}

static int common_price(const Band *band, const Member *member, const Item *item)
{
    if (!member)
        return item->cost;
    if (mh_is_built_in(item, "dagger") && !mh_owns(band, member, "dagger"))
        return 0;
    bool has_mutation = false;
    for (int i = 0; i < member->buyer.warrior->listed_count && mh_is_mutation(band->arena, item);
         i++)
        has_mutation |= mh_is_mutation(band->arena, member->buyer.warrior->items[i]);
    return mh_price_of(&member->buyer, item) * (has_mutation ? 2 : 1);
}

void mh_deliver(const Band *band, Member *member, const Item *item)
{
    static const char *const MAPS[] = {"fake map",     "vague map",    "vague map",
                                       "catacomb map", "accurate map", "master map"};
    const char *name = item->name;
    if (same_name(name, "mordheim map")) {
        name = MAPS[mh_roll_dice(band, ROLL_LASTING, member, 1) - 1];
        mh_note(band, EVENT_TRADE, member, "It proves to be a %s", name);
    }
    if (same_name(name, "wardog"))
        mh_enrol(band,
                 MH_LISTS.recruit(band->arena, NULL, new_text(band->arena, name), band->report),
                 "Wardog");
    else if (member)
        mh_gain(band, member, mh_key_for(item), name);
    else
        add_text(band->arena, stash_of(band), NULL, name);
}

/* It need not be on anybody's list yet, but a trader must sell it to one of them. */
static const char *why_not_sold(const Band *band, const Item *item)
{
    if (mh_is_mutation(band->arena, item))
        return "a mutation is somebody's own";
    const char *why = NULL;
    EACH_MEMBER (member, band) {
        if (member->buyer.rank == HIRED_SWORD)
            continue;
        why = member->buyer.type ? mh_why_restricted(&member->buyer, item) : NULL;
        if (!why || node_true(band->roster, "allow_illegal"))
            return NULL;
    }
    return why;
}

/* All of a group are armed alike, so each of them gets one. */
static bool buy_one(Band *band, Member *member, const Item *item)
{
    const char *why = member ? mh_why_not_take(band, member, item) : why_not_sold(band, item);
    if (why)
        return cannot(band, member, "buy", item->name, why);
    int price = 0;
    for (int i = 0; i < (member ? member->count : 1); i++) {
        Node *find = find_of(band, item);
        if (!find && mh_rarity(band, NULL, item))
            return cannot(band, member, "buy", item->name,
                          "it is rare, so a hero must `search` for each one first");
        price += find              ? node_int(find, "price")
                 : item->cost_dice ? mh_roll_price(band, member, item)
                                   : common_price(band, member, item);
        node_detach(node_find(band->page, "on_sale"), find);
    }
    int saved = mh_max(
        0, mh_min(node_int(band->page, "haggled"), price / (member ? member->count : 1) - 1));
    node_remove(price > 0 ? band->page : NULL, "haggled");
    if (!mh_pay(band, price - saved, item->name))
        return false;
    mh_note(band, EVENT_TRADE, member, "%s %s %s for %d gc", member ? member->name : band->name,
            member ? "buys" : "buy", item->name, price - saved);
    mh_deliver(band, member, item);
    return true;
}

bool mh_buy(Band *band, const Said *said)
{
    const char *name = said->rest;
    const Node *notes = said->member ? said->member->notes : NULL;
    int count = mh_take_count(band, &name);
    const Item *item = need_ware(band, name);
    if (item && count > 1 && said->member && said->member->count > 1)
        return cannot(band, said->member, "buy", said->rest,
                      "a group buys one for each of them, so give no number");
    for (int i = 0; item && i < count; i++)
        if ((i > 0 && !mh_load_band(band)) || !buy_one(band, mh_member_with(band, notes), item))
            return false;
    return item != NULL;
}

static bool is_at_the_market(const Member *member)
{
    return member->buyer.rank == HERO && mh_stayed_in(member);
}

static int bonus_of(const Band *band, const Member *hero)
{
    const Node *bonus = mh_list_get(band->list, "rarity bonus");
    return (bonus ? (int)bonus->number : 0) + (mh_owns(band, hero, "streetwise") ? 2 : 0);
}

/* The best of the heroes who have yet to look, or NULL. */
static Member *next_to_search(const Band *band)
{
    Member *best = NULL;
    EACH_MEMBER (hero, band)
        if (is_at_the_market(hero) && !node_get(hero->notes, "searched") &&
            (!best || bonus_of(band, hero) > bonus_of(band, best)))
            best = hero;
    return best;
}

static bool search(Band *band, const Said *said)
{
    Member *hero = said->member ? said->member : next_to_search(band);
    const char *name = said->rest;
    mh_take_count(band, &name);
    const Item *item = need_ware(band, name);
    if (!item)
        return false;
    if (why_not_sold(band, item))
        return cannot(band, NULL, "search for", item->name, why_not_sold(band, item));
    if (!hero || !is_at_the_market(hero) || node_get(hero->notes, "searched"))
        return cannot(band, hero, "search for", item->name,
                      "each hero who came through the battle on his feet has one try");
    if (!mh_rarity(band, NULL, item))
        return cannot(band, hero, "search for", item->name, "it is common, so just `buy` it");
    mh_set(band, hero->notes, "searched", 1);
    Roll roll = {ROLL_RARITY, hero->who, D6, 2, .test = AT_LEAST};
    roll.needed = starting_from(band->cx, mh_rarity(band, hero, item), "rarity");
    roll.needed += because(band->cx, -bonus_of(band, hero), "his contacts");
    bool is_found = roll_for(band->cx, roll);
    mh_note(band, EVENT_TRADE, hero, "%s %s %s", hero->name, is_found ? "finds" : "finds no",
            item->name);
    if (!is_found)
        return true;
    int price = mh_roll_price(band, hero, item);
    for (int i = 0; i < (mh_does(item, IS_PISTOL) ? 2 : 1); i++) {
        Node *find = add_map(band->arena, mh_list_in(band, band->page, "on_sale"), NULL);
        add_text(band->arena, find, "item", item->name);
        mh_set(band, find, "price", price);
    }
    mh_note(band, EVENT_LASTING_EFFECT, hero, "It costs %d gc%s", price,
            mh_does(item, IS_PISTOL) ? ", and there is a brace" : "");
    return true;
}

/* One who is recovering does nothing at all (Rulebook p. 80). */
static bool is_laid_up(const Member *member)
{
    return node_get(member->entry, "misses") != NULL;
}

static bool may_haggle(const Band *band, const Member *member)
{
    return mh_owns(band, member, "haggle") && !is_laid_up(member) &&
           !node_get(member->notes, "haggled") && !node_get(band->page, "haggled");
}

static bool haggle(Band *band, const Said *said)
{
    if (!said->member || !may_haggle(band, said->member))
        return cannot(band, said->member, "haggle", "now",
                      "one who has the skill, and is not laid up, does so once");
    mh_set(band, said->member->notes, "haggled", 1);
    mh_set(band, band->page, "haggled", mh_roll_dice(band, ROLL_PRICE, said->member, 2));
    mh_note(band, EVENT_TRADE, said->member, "%s haggles %d gc off the next item",
            said->member->name, node_int(band->page, "haggled"));
    return true;
}

static const char *why_not_part_with(const Band *band, const Member *member, const char *name)
{
    if (!mh_line_for(band, member ? mh_gear_of(band, member) : stash_of(band), name))
        return member ? "he has none" : "there is none in the stash";
    if (member && member->buyer.rank == HIRED_SWORD)
        return "a hired sword's gear is his own";
    const Item *item = mh_ware_named(band, name);
    return member && item && mh_is_built_in(item, "dagger") && mh_owns(band, member, "dagger") == 1
               ? "he never parts with his free dagger"
               : NULL;
}

static int second_hand_price(const Band *band, const Member *member, const char *name)
{
    const Item *item = mh_ware_named(band, name);
    return item ? item->cost / 2 * (member ? member->count : 1) : 0;
}

static bool part_with(Band *band, const Said *said)
{
    Member *member = said->member;
    bool sells = same_name(said->verb, "sell");
    const char *why =
        sells || member ? why_not_part_with(band, member, said->rest) : "say whose it is";
    if (!why && sells && !mh_ware_named(band, said->rest))
        why = "Fray knows no price for it, so use `loses` and `gold`";
    if (why)
        return cannot(band, member, said->verb, said->rest, why);
    const Node *line =
        mh_line_for(band, member ? mh_gear_of(band, member) : stash_of(band), said->rest);
    if (!line)
        return out_of_memory(band->report);
    if (member)
        mh_lose(band, member, said->rest);
    else
        node_detach(stash_of(band), line);
    int price = sells ? second_hand_price(band, member, said->rest) : 0;
    mh_add(band, band->roster, "gold", price);
    for (int i = 0; !sells && member && i < member->count; i++)
        add_text(band->arena, stash_of(band), NULL, line->text);
    mh_note(band, EVENT_TRADE, member, "%s %s%s %s%s", member ? member->name : band->name,
            said->verb, member ? "s" : "", line->text,
            sells ? arena_format(band->arena, " for %d gc", price) : "");
    return true;
}

static int copies_in_stash(const Band *band, const char *name)
{
    Node *left = node_copy(band->arena, stash_of(band));
    int copies = 0;
    for (const Node *line; (line = mh_line_for(band, left, name)) != NULL; copies++)
        node_detach(left, line);
    return copies;
}

static const char *why_not_draw(const Band *band, const Member *member, const char *name)
{
    const Item *item = mh_ware_named(band, name);
    if (copies_in_stash(band, name) < member->count)
        return member->count > 1 ? "the stash needs one for each of them"
                                 : "there is none in the stash";
    if (!item && member->buyer.rank == HIRED_SWORD)
        return "a hired sword has only what he came with";
    return item ? mh_why_not_take(band, member, item) : NULL;
}

static bool take(Band *band, const Said *said)
{
    Member *member = said->member;
    const char *why = member ? why_not_draw(band, member, said->rest) : "say who takes it";
    if (why)
        return cannot(band, member, "take", said->rest, why);
    const Item *item = mh_ware_named(band, said->rest);
    const Node *line = mh_line_for(band, stash_of(band), said->rest);
    if (!line)
        return out_of_memory(band->report);
    for (int i = 0; i < member->count; i++)
        node_detach(stash_of(band), mh_line_for(band, stash_of(band), said->rest));
    mh_gain(band, member, item ? mh_key_for(item) : "armour", line->text);
    mh_note(band, EVENT_TRADE, member, "%s takes %s from the stash", member->name, line->text);
    return true;
}

static bool wield(Band *band, const Said *said)
{
    if (!said->member)
        return cannot(band, NULL, "wield", said->rest, "say who does");
    node_set(said->member->entry, "wield",
             mh_names_in(band->arena, new_text(band->arena, said->rest)));
    mh_note(band, EVENT_TRADE, said->member, "%s will fight with %s", said->member->name,
            said->rest);
    return true;
}

static bool may_study(const Band *band, const Member *member)
{
    return mh_owns(band, member, "tome of magic") &&
           (mh_magic_of(band, member) || mh_owns(band, member, "arcane lore"));
}

static bool study(Band *band, const Said *said)
{
    Member *member = said->member;
    const char *own = member ? mh_magic_of(band, member) : NULL;
    if (!member || !may_study(band, member))
        return cannot(band, member, "study", "a tome",
                      "that takes a tome of magic, and a wizard or Arcane Lore");
    if (!own)
        mh_gain(band, member, "skills", "wizard");
    mh_lose(band, member, "tome of magic");
    return mh_learn_spell(band, member,
                          own && !same_name(said->rest, "lesser magic") ? own : "lesser magic") ||
           cannot(band, member, "study", "a tome", "he knows all of those spells");
}

bool mh_deal_in_gear(Band *band, const Said *said, bool *is_known)
{
    static const struct {
        const char *name;
        bool (*deal)(Band *band, const Said *said);
    } DEALS[] = {{"buy", mh_buy},     {"search", search}, {"haggle", haggle}, {"sell", part_with},
                 {"stow", part_with}, {"take", take},     {"wield", wield},   {"study", study}};
    int deal = names_find(NAMES_IN(DEALS, COUNT_OF(DEALS)), said->verb);
    *is_known = deal >= 0;
    return deal >= 0 && DEALS[deal].deal(band, said);
}

static void offer_at(Band *band, Node *question, const Member *member, const char *verb,
                     const char *name, int cost)
{
    Node *offer = mh_offer(band, question, member, verb, name);
    add_number(band->arena, offer, "cost", cost);
    mh_remark_on(band, offer, arena_format(band->arena, "%d gc", cost < 0 ? -cost : cost));
}

/* `hero` is the next to search, or NULL. */
static void offer_ware(Band *band, Node *question, const Item *item, const Member *hero)
{
    int gold = node_int(band->roster, "gold") + node_int(band->page, "haggled");
    const Node *find = find_of(band, item);
    bool is_rare = mh_rarity(band, NULL, item) > 0;
    bool is_of_use = false;
    EACH_MEMBER (member, band) {
        bool is_on_sale = !is_rare || (find && member->count == 1);
        if ((is_of_use && !is_on_sale) || mh_why_not_take(band, member, item))
            continue;
        is_of_use = true;
        int price =
            find ? node_int(find, "price") : common_price(band, member, item) * member->count;
        if (price <= gold && is_on_sale)
            offer_at(band, question, member, "buy", item->name, price);
    }
    if (find && node_int(find, "price") <= gold)
        offer_at(band, question, NULL, "buy", item->name, node_int(find, "price"));
    if (!is_rare || !is_of_use || !hero || item->cost > gold)
        return;
    Node *offer = mh_offer(band, question, NULL, "search", item->name);
    add_number(band->arena, offer, "cost", item->cost);
    mh_remark_on(band, offer,
                 arena_format(band->arena, "%d%s%s gc; %s needs %d on 2D6", item->cost,
                              item->cost_dice ? "+" : "", item->cost_dice ? item->cost_dice : "",
                              hero->name, mh_rarity(band, hero, item) - bonus_of(band, hero)));
}

static void offer_his_own(Band *band, Node *question, const Member *member)
{
    EACH_NODE (line, mh_gear_of(band, member)) {
        if (why_not_part_with(band, member, line->text))
            continue;
        mh_offer(band, question, member, "stow", line->text);
        if (mh_ware_named(band, line->text))
            offer_at(band, question, member, "sell", line->text,
                     -second_hand_price(band, member, line->text));
    }
    EACH_NODE (line, stash_of(band))
        if (!why_not_draw(band, member, line->text))
            mh_offer(band, question, member, "take", line->text);
    if (may_haggle(band, member))
        mh_remark_on(band, mh_offer(band, question, member, "haggle", NULL),
                     "2D6 gc off the next item");
    if (may_study(band, member))
        mh_remark_on(band, mh_offer(band, question, member, "study", NULL),
                     "a new spell from his tome");
}

void mh_offer_gear(Band *band, Node *question)
{
    const Member *hero = next_to_search(band);
    EACH_NODE (name, mh_wares(band, false)) {
        const Item *item = mh_ware_named(band, name->text);
        if (item)
            offer_ware(band, question, item, hero);
    }
    EACH_MEMBER (member, band)
        offer_his_own(band, question, member);
    EACH_NODE (line, stash_of(band))
        if (mh_ware_named(band, line->text))
            offer_at(band, question, NULL, "sell", line->text,
                     -second_hand_price(band, NULL, line->text));
}
