/* campaign.income: selling wyrdstone, upkeep, and the veterans for hire (Rulebook pp. 101-105). */
#include "mordheim/campaign/campaign.h"

/* By the shards sold, and then by the warriors in the warband: 1-3, 4-6 and so on to 16 or more. */
static const int PROFIT[][6] = {{45, 40, 35, 30, 30, 25},      {60, 55, 50, 45, 40, 35},
                                {75, 70, 65, 60, 55, 50},      {90, 80, 70, 65, 60, 55},
                                {110, 100, 90, 80, 70, 65},    {120, 110, 100, 90, 80, 70},
                                {145, 130, 120, 110, 100, 90}, {155, 140, 130, 120, 110, 100}};

static int profit_of(const Band *band, int shards)
{
    int size = mh_max(0, mh_min((mh_warriors_of(band) - 1) / 3, COUNT_OF(PROFIT[0]) - 1));
    return shards > 0 ? PROFIT[mh_min(shards, COUNT_OF(PROFIT)) - 1][size] : 0;
}

void mh_offer_to_sell(const Band *band)
{
    if (!node_get(band->page, MH_EXPLORATION.name) && !node_get(band->page, "sold") &&
        node_get(band->page, MH_TRADING.name))
        mh_set(band, band->page, MH_WYRDSTONE.name, node_int(band->roster, "shards") > 0);
}

/* More than the chart has would fetch no more. */
static void ask_how_many(Band *band, Member *nobody, Node *question)
{
    (void)nobody;
    int shards = node_int(band->roster, "shards");
    Text prices = {.arena = band->arena};
    for (int sold = 1; sold <= mh_min(shards, COUNT_OF(PROFIT)); sold++)
        text_format(&prices, "%s%d for %d gc", sold > 1 ? ", " : "", sold, profit_of(band, sold));
    mh_ask(band, question, "%s have %d shard%s of wyrdstone to keep, or to sell: %s", band->name,
           shards, shards == 1 ? "" : "s", text_string(&prices));
    for (int sold = mh_min(shards, COUNT_OF(PROFIT)); sold >= 0; sold--)
        mh_remark_on(band,
                     mh_offer(band, question, NULL, "sell", arena_format(band->arena, "%d", sold)),
                     arena_format(band->arena, "for %d gc", profit_of(band, sold)));
}

static bool sell_shards(Band *band, Member *nobody, const Said *said)
{
    (void)nobody;
    int sold = 0;
    (void)parse_int(said->rest, &sold);
    node_remove(band->page, MH_WYRDSTONE.name);
    mh_set(band, band->page, "sold", sold);
    mh_add(band, band->roster, "shards", -sold);
    mh_add(band, band->roster, "gold", profit_of(band, sold));
    mh_note(band, EVENT_INCOME, NULL, "%s sell %d shard%s for %d gc", band->name, sold,
            sold == 1 ? "" : "s", profit_of(band, sold));
    return true;
}

static int upkeep_of(const Band *band, const Member *member)
{
    return member->count * mh_upkeep_of(band->setup, &member->buyer);
}

static void ask_for_upkeep(Band *band, Member *member, Node *question)
{
    int gold = node_int(band->roster, "gold");
    mh_ask(band, question, "%s wants %d gc of upkeep, and %s have %d", member->name,
           upkeep_of(band, member), band->name, gold);
    if (upkeep_of(band, member) <= gold)
        mh_offer(band, question, NULL, "pay", NULL);
    mh_offer(band, question, NULL, "dismiss", NULL);
}

static bool pay_upkeep(Band *band, Member *member, const Said *said)
{
    int upkeep = upkeep_of(band, member);
    node_remove(member->notes, MH_UPKEEP.name);
    if (same_name(said->verb, "pay")) {
        mh_note(band, EVENT_INCOME, member, "%s is paid %d gc", member->name, upkeep);
        return mh_pay(band, upkeep, "his upkeep");
    }
    mh_note(band, EVENT_INCOME, member, "%s is not paid, and leaves", member->name);
    while (member->count > 0)
        mh_strike_off(band, member);
    return true;
}

static void look_for_veterans(Band *band, Member *nobody)
{
    (void)nobody;
    node_remove(band->page, MH_VETERANS.name);
    if (band->count == 0) {
        node_remove(band->page, MH_TRADING.name);
        return;
    }
    mh_set(band, band->page, "for_hire", mh_roll_dice(band, ROLL_VETERANS, mh_leader_of(band), 2));
    mh_note(band, EVENT_INCOME, NULL, "Veterans with %d experience between them are for hire",
            node_int(band->page, "for_hire"));
    EACH_MEMBER (member, band)
        mh_set(band, member->notes, MH_UPKEEP.name,
               node_get(member->notes, "fought") && upkeep_of(band, member) > 0);
}

const Stage MH_WYRDSTONE = {"wyrdstone", false, .ask = ask_how_many, .answer = sell_shards};
const Stage MH_UPKEEP = {"upkeep", true, .ask = ask_for_upkeep, .answer = pay_upkeep};
const Stage MH_VETERANS = {"veterans", false, look_for_veterans};
