/* What the players write into the books themselves: a scenario's rewards, a location, a club's
 * ruling. */
#include <stdlib.h>

#include "mordheim/campaign/campaign.h"

enum { MOST_AT_ONCE = 10000 };

static bool read_amount(const Band *band, const Said *said, int *amount)
{
    return (parse_int(said->rest, amount) && *amount >= -MOST_AT_ONCE && *amount <= MOST_AT_ONCE) ||
           bad_input(band->report, NULL, "say how many, as in `%s +2` or `%s -1`", said->verb,
                     said->verb);
}

static bool need_member(const Band *band, const Said *said)
{
    return said->member ||
           bad_input(band->report, NULL, "say who, as in `NAME: %s %s`", said->verb, said->rest);
}

static bool amend_treasury(Band *band, const Said *said)
{
    const char *key = same_name(said->verb, "gold") ? "gold" : "shards";
    int amount = 0;
    if (!read_amount(band, said, &amount))
        return false;
    if (node_int(band->roster, key) + amount < 0)
        return refuse(band->report, "campaign.income", "%s have only %d %s", band->name,
                      node_int(band->roster, key), key);
    mh_add(band, band->roster, key, amount);
    mh_note(band, EVENT_AMENDMENT, NULL, "%s have %+d %s, which makes %d", band->name, amount, key,
            node_int(band->roster, key));
    if (same_name(key, "shards") && amount != 0)
        mh_offer_to_sell(band);
    return true;
}

static bool amend_experience(Band *band, const Said *said)
{
    int amount = 0;
    if (!need_member(band, said) || !read_amount(band, said, &amount))
        return false;
    if (!mh_can_learn(band, said->member))
        return refuse(band->report, "campaign.experience", "%s gains no experience",
                      said->member->name);
    mh_award(band, said->member, amount, "the scenario");
    return true;
}

static bool amend_misses(Band *band, const Said *said)
{
    int battles = 0;
    if (!need_member(band, said))
        return false;
    if (!parse_int(said->rest, &battles) || battles < 0 || battles > MAX_FIGHTERS)
        return bad_input(band->report, NULL, "say how many battles in all, as in `misses 2`");
    mh_set(band, said->member->entry, "misses", battles);
    mh_note(band, EVENT_AMENDMENT, said->member, "%s misses %d of the coming battles",
            said->member->name, battles);
    return true;
}

/* "+1 WS". To lose "-1 WS" is to lose a point too. */
static bool alters_profile(const Band *band, const Said *said, int sign)
{
    Phrase phrase = phrase_new(band->arena, said->rest, NULL);
    int amount = 0;
    int characteristic = take_int(&phrase, &amount)
                             ? take_one_of(&phrase, names_until_null(MH_CHARACTERISTICS))
                             : -1;
    if (!said->member || characteristic < 0 || !phrase_done(&phrase))
        return false;
    amount = mh_max(-MAX_STRENGTH, mh_min(amount, MAX_STRENGTH));
    mh_alter(band, said->member, characteristic, sign > 0 ? amount : -abs(amount));
    return true;
}

/* A slip of the finger would otherwise pass for a gift. */
static const char *caveat_on(const Band *band, const char *name)
{
    return mh_has_no_effect(plain_name(band->arena, name)) || name_begins(name, "hates")
               ? ""
               : ", which Fray does not model, and keeps as it is written";
}

/* Without the quotes that may stand round it. */
static const char *name_said(const Band *band, const Said *said)
{
    Phrase phrase = phrase_new(band->arena, said->rest, NULL);
    return phrase.count == 1 && *said->rest == '"' ? phrase_next(&phrase) : said->rest;
}

static bool gain(Band *band, const Said *said)
{
    const char *name = name_said(band, said);
    const char *gainer = said->member ? said->member->name : "The stash";
    if (!*name)
        return bad_input(band->report, NULL, "say what, as in `gains lucky charm`");
    if (alters_profile(band, said, 1)) {
        mh_note(band, EVENT_AMENDMENT, said->member, "%s gains %s", gainer, name);
        return true;
    }
    int count = mh_take_count(band, &name);
    const Item *item = mh_ware_named(band, name);
    for (; item && count > 0; count--) {
        mh_note(band, EVENT_AMENDMENT, said->member, "%s gains %s", gainer, item->name);
        mh_deliver(band, said->member, item);
    }
    if (item)
        return true;
    mh_note(band, EVENT_AMENDMENT, said->member, "%s gains %s%s", gainer, name,
            caveat_on(band, name));
    if (said->member)
        mh_gain(band, said->member, "skills", name);
    else
        add_text(band->arena, mh_list_in(band, band->roster, "stash"), NULL, name);
    return true;
}

static bool lose_one(const Band *band, Member *member, const char *name)
{
    if (member)
        return mh_lose(band, member, name);
    Node *stash = mh_list_in(band, band->roster, "stash");
    const Node *line = mh_line_for(band, stash, name);
    node_detach(stash, line);
    return line != NULL;
}

static bool lose(Band *band, const Said *said)
{
    const char *name = name_said(band, said);
    const char *loser = said->member ? said->member->name : "The stash";
    for (int count = alters_profile(band, said, -1) ? 0 : mh_take_count(band, &name); count > 0;
         count--)
        if (!lose_one(band, said->member, name))
            return bad_input(band->report, NULL, "%s has no \"%s\"", loser, said->rest);
    mh_note(band, EVENT_AMENDMENT, said->member, "%s loses %s", loser, said->rest);
    return true;
}

static bool rename_member(Band *band, const Said *said)
{
    const char *name = name_said(band, said);
    if (!need_member(band, said))
        return false;
    if (mh_is_name_taken(band, name, said->member))
        return bad_input(band->report, NULL, "%s is the name of another", name);
    node_set(said->member->entry, "name", new_text(band->arena, name));
    mh_note(band, EVENT_AMENDMENT, said->member, "%s is now called %s", said->member->name, name);
    return true;
}

static const struct {
    const char *name;
    bool (*amend)(Band *band, const Said *said);
} AMENDMENTS[] = {{"gold", amend_treasury},
                  {"shards", amend_treasury},
                  {"experience", amend_experience},
                  {"misses", amend_misses},
                  {"gains", gain},
                  {"loses", lose},
                  {"rename", rename_member}};

bool mh_is_amendment(const char *verb)
{
    return names_find(NAMES_IN(AMENDMENTS, COUNT_OF(AMENDMENTS)), verb) >= 0;
}

/* The roster is loaded again, so that nothing is written which could not be read. */
bool mh_amend(Band *band, const Said *said)
{
    return AMENDMENTS[names_find(NAMES_IN(AMENDMENTS, COUNT_OF(AMENDMENTS)), said->verb)].amend(
               band, said) &&
           mh_load_band(band);
}
