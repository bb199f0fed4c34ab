/* The last stage: any deals in any order, as long as none makes the warband illegal. */
#include "mordheim/campaign/campaign.h"

bool mh_pay(const Band *band, int gold, const char *what)
{
    int has = node_int(band->roster, "gold");
    if (gold > has)
        return refuse(band->report, "campaign.trading", "%s have %d gc, and %s costs %d",
                      band->name, has, what, gold);
    mh_set(band, band->roster, "gold", has - gold);
    return true;
}

static const Node *faults_of(const Band *band)
{
    return band->setup ? node_get(mh_review(band->setup, 0, band->arena), "illegal") : NULL;
}

static const char *fault_in_words(const Band *band, const Node *fault)
{
    return arena_format(band->arena, "%s: %s",
                        node_get(fault, "fighter") ? node_text(fault, "fighter") : "the warband",
                        node_text(fault, "reason"));
}

static bool is_no_worse(Band *band, const Node *before)
{
    if (!mh_load_band(band))
        return false;
    const Node *faults = faults_of(band);
    if (node_true(band->roster, "allow_illegal") || node_count(faults) <= node_count(before))
        return true;
    EACH_NODE (fault, faults) {
        bool is_old = false;
        EACH_NODE (old, before)
            is_old |= same_name(node_text(old, "reason"), node_text(fault, "reason"));
        if (!is_old)
            return refuse(band->report, "campaign.trading", "that would be illegal, for %s",
                          fault_in_words(band, fault));
    }
    return true;
}

/* The cheapest henchman, while there are too many warriors (Errata p. 14); or NULL. */
static Member *one_too_many(const Band *band)
{
    Member *cheapest = NULL;
    if (!band->list || !band->setup || node_true(band->roster, "allow_illegal") ||
        mh_warriors_of(band) <= mh_most_warriors(band->setup, 0, band->arena))
        return NULL;
    EACH_MEMBER (member, band)
        if (member->buyer.rank == HENCHMAN &&
            (!cheapest || mh_cost_of(&member->buyer) < mh_cost_of(&cheapest->buyer)))
            cheapest = member;
    return cheapest;
}

static bool craves(const Band *band, const Member *member)
{
    return mh_owns(band, member, "addicted") && !mh_owns(band, member, "crimson shade");
}

static const char *warning_of_addicts(const Band *band)
{
    if (mh_line_for(band, node_get(band->roster, "stash"), "crimson shade"))
        return "";
    EACH_MEMBER (member, band)
        if (craves(band, member))
            return arena_format(band->arena, ", and %s leaves unless he has crimson shade",
                                member->name);
    return "";
}

static void feed_or_lose(Band *band, Member *addict)
{
    Node *stash = mh_list_in(band, band->roster, "stash");
    const Node *dose = mh_line_for(band, stash, "crimson shade");
    if (!dose) {
        mh_die(band, addict, "has no crimson shade, and leaves");
        return;
    }
    node_detach(stash, dose);
    mh_gain(band, addict, "armour", dose->text);
    mh_note(band, EVENT_TRADE, addict, "%s takes crimson shade from the stash", addict->name);
}

static void ask_for_deals(Band *band, Member *nobody, Node *question)
{
    (void)nobody;
    const Member *spare = one_too_many(band);
    mh_ask(band, question, "%s have %d gc to hire and buy with%s%s", band->name,
           node_int(band->roster, "gold"), warning_of_addicts(band),
           spare ? ", and too many warriors" : ": `done` ends it");
    if (spare)
        mh_offer(band, question, spare, "dismiss", NULL);
    else
        mh_offer(band, question, NULL, "done", NULL);
    mh_offer_recruits(band, question);
    mh_offer_gear(band, question);
    EACH_MEMBER (member, band)
        if (member != mh_leader_of(band))
            mh_offer(band, question, member, "dismiss", NULL);
}

/* It is rolled now, when nothing more can be bought, so that the next roster says who fights. */
static void roll_for_old_wounds(const Band *band, Member *hero)
{
    for (int wounds = mh_owns(band, hero, "old battle wound");
         wounds > 0 && !node_get(hero->entry, "misses"); wounds--) {
        bool fights = roll_at_least(band->cx, ROLL_LASTING, hero->who, D6, 2);
        mh_set(band, hero->entry, "misses", !fights);
        mh_note(band, EVENT_SERIOUS_INJURY, hero, "The old wound of %s %s", hero->name,
                fights ? "lets him fight the next battle" : "keeps him from the next battle");
    }
}

static bool close_the_books(Band *band)
{
    if (one_too_many(band))
        return refuse(band->report, "campaign.hiring",
                      "%s have too many warriors: `NAME: dismiss` sends one away", band->name);
    node_remove(band->page, MH_TRADING.name);
    EACH_MEMBER (member, band) {
        roll_for_old_wounds(band, member);
        if (craves(band, member))
            feed_or_lose(band, member);
    }
    mh_find_leader(band);
    if (!mh_load_band(band))
        return false;
    int rating = 0;
    EACH_MEMBER (member, band)
        rating += member->count * mh_rating_of(&member->buyer);
    mh_note(band, EVENT_INCOME, NULL,
            "%s are ready for the next battle, with %d gc and a rating of %d", band->name,
            node_int(band->roster, "gold"), rating);
    EACH_NODE (fault, faults_of(band))
        mh_note(band, EVENT_LASTING_EFFECT, NULL, "Illegal, for %s", fault_in_words(band, fault));
    return true;
}

static bool dismiss(Band *band, const Said *said)
{
    if (!said->member)
        return bad_input(band->report, NULL, "say who goes, as in `Warrior: dismiss`");
    mh_note(band, EVENT_HIRING, said->member, "%s dismiss %s%s, with his gear", band->name,
            said->member->count > 1 ? "one " : "", said->member->name);
    mh_set(band, band->page, "lost_leader",
           node_int(band->page, "lost_leader") || said->member == mh_leader_of(band));
    mh_strike_off(band, said->member);
    return true;
}

static bool make_deal(Band *band, Member *nobody, const Said *said)
{
    static const char *const DEALS[] = {"hire",   "recruit", "dismiss", "done", "buy",   "search",
                                        "haggle", "sell",    "stow",    "take", "wield", "study"};
    (void)nobody;
    const Node *before = faults_of(band);
    bool is_known = true;
    if (same_name(said->verb, "done"))
        return close_the_books(band);
    if (same_name(said->verb, "dismiss"))
        return dismiss(band, said);
    bool is_made = same_name(said->verb, "hire")      ? mh_hire(band, said)
                   : same_name(said->verb, "recruit") ? mh_recruit(band, said)
                                                      : mh_deal_in_gear(band, said, &is_known);
    if (!is_known)
        return unknown_name(band->report, NULL, "command", said->verb, NAMES_OF(DEALS));
    return is_made && is_no_worse(band, before);
}

const Stage MH_TRADING = {"trading", false, .ask = ask_for_deals, .answer = make_deal,
                          .is_open = true};
