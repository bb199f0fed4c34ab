/* All that one warrior might be given as his warband is drawn up, with its price to him. */
#include "mordheim/above.h"
#include "mordheim/campaign/campaign.h"

static const char *why_barred(const Buyer *buyer, const Item *item)
{
    /* A mutation cannot be bought later, but a recruit comes with it. */
    if (mh_is_mutation(buyer->arena, item))
        return mh_why_not_have(buyer, item);
    const char *why = mh_why_not_get(buyer, item);
    return why ? why : mh_why_no_room_for(buyer, item);
}

static void add_price(Node *prices, const Buyer *buyer, const Item *item)
{
    if (!item)
        return;
    Arena *arena = buyer->arena;
    Node *row = add_map(arena, prices, NULL);
    const char *why = why_barred(buyer, item);
    add_text(arena, row, "name", item->name);
    add_text(arena, row, "key", mh_key_for(item));
    if (mh_price_of(buyer, item) > 0)
        add_number(arena, row, "cost", mh_price_of(buyer, item));
    if (item->rare)
        add_number(arena, row, "rare", item->rare);
    if (why)
        add_text(arena, row, "barred", why);
}

Node *mh_price_list(const Setup *setup, int who, Report *report)
{
    Context cx = context_for(setup, NULL);
    Band band;
    if (!mh_begin_band(&band, &cx, NULL, report))
        return NULL;
    Buyer buyer = mh_buyer(band.arena, setup, who);
    Node *prices = new_node(band.arena, NODE_LIST);
    const Node *wares = mh_wares(&band, false), *skills = mh_wares(&band, true);
    EACH_NODE (name, wares)
        add_price(prices, &buyer, mh_ware_named(&band, name->text));
    EACH_NODE (name, skills)
        add_price(prices, &buyer, mh_ware_named(&band, name->text));
    Names spells = rulebook_names(band.book, &MH_SECTIONS[SECTION_SPELLS]);
    for (int i = 0; i < spells.count; i++)
        add_price(prices, &buyer, mh_ware_named(&band, names_at(spells, i)));
    return prices;
}
