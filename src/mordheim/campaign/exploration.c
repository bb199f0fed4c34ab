/* campaign.exploration (Rulebook pp. 93-94). */
#include "mordheim/campaign/campaign.h"

enum { MOST_DICE = 6 };

/* The lowest total for each number of shards. */
static const int SHARDS[] = {1, 6, 12, 18, 25, 31, 36};

/* By how many dice are alike, from two, and then by their face. Each row has a page, from 95. */
static const char *const LOCATIONS[][D6] = {
    {"Well", "Shop", "Corpse", "Straggler", "Overturned Cart", "Ruined Hovels"},
    {"Tavern", "Smithy", "Prisoners", "Fletcher", "Market Hall", "Returning a Favour"},
    {"Gunsmith", "Shrine", "Townhouse", "Armourer", "Graveyard", "Catacombs"},
    {"Moneylender's House", "Alchemist's Laboratory", "Jewelsmith", "Merchant's House",
     "Shattered Building", "Entrance to the Catacombs"},
    {"The Pit", "Hidden Treasure", "Dwarf Smithy", "Slaughtered Warband", "Fighting Arena",
     "Noble's Villa"}};
enum { FIRST_PAGE = 95 };

/* What helps, if one who searches has it or it is in the stash. */
static const struct {
    const char *name, *gives;
    int times;
    bool is_used_up;
} AIDS[] = {{"wyrdstone hunter", "rerolls", 1},
            {"vague map", "rerolls", 1, true},
            {"accurate map", "rerolls", 3, true},
            {"master map", "rerolls", 1},
            {"entrance to the catacombs", "rerolls", 1},
            {"seeker", "nudges", 1},
            {"resource hunter", "nudges", 1},
            {"extra exploration die", "extra", 1, true}};

static void gather_aids(const Band *band, Node *finds)
{
    for (int i = 0; i < COUNT_OF(AIDS); i++) {
        Node *stash = mh_list_in(band, band->roster, "stash");
        const Node *stashed = mh_line_for(band, stash, AIDS[i].name);
        mh_add(band, finds, AIDS[i].gives, stashed ? AIDS[i].times : 0);
        node_detach(stash, AIDS[i].is_used_up ? stashed : NULL);
        EACH_MEMBER (member, band) {
            if (!mh_stayed_in(member) || !mh_owns(band, member, AIDS[i].name))
                continue;
            mh_add(band, finds, AIDS[i].gives, AIDS[i].times);
            if (AIDS[i].is_used_up)
                mh_lose(band, member, AIDS[i].name);
        }
    }
}

static const char *dice_in_words(const Band *band, const Node *finds)
{
    Text faces = {.arena = band->arena};
    EACH_NODE (die, node_get(finds, "dice"))
        text_format(&faces, "%s%d", faces.length ? ", " : "", node_int(die, "face"));
    return text_string(&faces);
}

/* The words for what a location gives that lasts beyond this evening. */
static const char *hint_for(const char *location)
{
    static const char *const GIFTS[][2] = {
        {"Straggler", "gains extra exploration die"},
        {"Entrance to the Catacombs", "gains entrance to the catacombs"},
        {"Alchemist's Laboratory", "NAME: gains alchemist's notebook"},
        {"Fighting Arena", "NAME: gains training manual"}};
    for (int i = 0; i < COUNT_OF(GIFTS); i++)
        if (same_name(GIFTS[i][0], location))
            return GIFTS[i][1];
    return "gains";
}

static void name_the_location(const Band *band, const int *alike)
{
    int face = 1;
    for (int other = 2; other <= D6; other++)
        face = alike[other] >= alike[face] ? other : face;
    if (alike[face] < 2)
        return;
    const char *location = LOCATIONS[alike[face] - 2][face - 1];
    mh_note(band, EVENT_EXPLORATION, NULL,
            "%s find a location: %s (Rulebook p. %d). Look it up, and add what it gives as a find, "
            "such as `gold`, `shards` or `%s`",
            band->name, location, FIRST_PAGE + alike[face] - 2, hint_for(location));
}

static int stolen_by(const Band *band, const Member *member)
{
    if (!node_get(member->notes, "fought") || !mh_owns(band, member, "unscrupulous"))
        return 0;
    bool is_honest = roll_at_least(band->cx, ROLL_LASTING, member->who, D6, 2);
    mh_note(band, EVENT_EXPLORATION, member, "%s %s", member->name,
            is_honest ? "steals nothing" : "steals a shard");
    return !is_honest;
}

static void count_the_finds(const Band *band)
{
    int alike[D6 + 1] = {0};
    int total = 0;
    int shards = 0;
    EACH_NODE (die, node_get(node_get(band->page, MH_FINDS.name), "dice")) {
        alike[mh_max(1, mh_min(node_int(die, "face"), D6))]++;
        total += node_int(die, "face");
    }
    while (shards < COUNT_OF(SHARDS) && SHARDS[shards] <= total)
        shards++;
    const Node *bonus = mh_list_get(band->list, "shard bonus");
    shards += bonus && shards > 0 ? (int)bonus->number : 0;
    mh_note(band, EVENT_EXPLORATION, NULL, "A total of %d finds %d shard%s of wyrdstone", total,
            shards, shards == 1 ? "" : "s");
    name_the_location(band, alike);
    EACH_MEMBER (member, band)
        shards -= shards > 0 ? stolen_by(band, member) : 0;
    mh_add(band, band->roster, "shards", shards);
    node_remove(band->page, MH_FINDS.name);
    mh_offer_to_sell(band);
}

/* The die that a straggler's tale gives is only one more to choose from. */
static bool has_too_many(const Node *finds)
{
    return node_count(node_get(finds, "dice")) > mh_max(0, node_int(finds, "most"));
}

static bool has_a_say(const Node *finds)
{
    return node_get(finds, "rerolls") || node_get(finds, "nudges") || node_get(finds, "second") ||
           has_too_many(finds);
}

static Node *roll_die(const Band *band, Node *finds, const Member *member)
{
    Node *die = add_map(band->arena, mh_list_in(band, finds, "dice"), NULL);
    mh_set(band, die, "face", mh_roll_dice(band, ROLL_EXPLORATION, member, 1));
    return die;
}

static void explore(Band *band, Member *nobody)
{
    (void)nobody;
    node_remove(band->page, MH_EXPLORATION.name);
    Node *finds = add_map(band->arena, band->page, MH_FINDS.name);
    gather_aids(band, finds);
    EACH_MEMBER (member, band) {
        if (member->buyer.rank != HERO || !mh_stayed_in(member))
            continue;
        Node *die = roll_die(band, finds, member);
        if (!mh_owns(band, member, "blessed sight"))
            continue;
        mh_set(band, die, "is_hers", 1);
        mh_set(band, finds, "second", mh_roll_dice(band, ROLL_EXPLORATION, member, 1));
    }
    int extra = node_int(finds, "extra") + same_name(node_text(band->page, "result"), "won");
    for (; extra > 0 && band->count > 0; extra--)
        roll_die(band, finds, mh_leader_of(band));
    mh_set(band, finds, "most",
           mh_min(MOST_DICE, node_count(node_get(finds, "dice")) - node_int(finds, "extra")));
    mh_note(band, EVENT_EXPLORATION, NULL, "%s explore the ruins%s", band->name,
            node_get(finds, "dice") ? "" : ", with no hero to lead the search");
    if (!has_a_say(finds))
        count_the_finds(band);
}

/* The first that shows this face, or with 0 the lowest. */
static Node *die_showing(const Node *finds, int face, const char *unless)
{
    Node *found = NULL;
    EACH_TO_CHANGE (die, node_get(finds, "dice"))
        if (!node_get(die, unless) &&
            (face ? !found && node_int(die, "face") == face
                  : !found || node_int(die, "face") < node_int(found, "face")))
            found = die;
    return found;
}

static void offer_changes(Band *band, const Node *finds, int face, Node *question)
{
    const char *named = arena_format(band->arena, "%d", face);
    const Node *lowest = die_showing(finds, 0, "rerolled");
    if (node_get(finds, "rerolls") && die_showing(finds, face, "rerolled")) {
        const Node *offer = mh_offer(band, question, NULL, "reroll", named);
        if (face <= 3 && face == node_int(lowest, "face"))
            mh_make_usual(band, question, offer);
    }
    if (!die_showing(finds, face, ""))
        return;
    const Node *raised = node_get(finds, "nudges") && face < D6
                             ? mh_offer(band, question, NULL, "raise", named)
                             : NULL;
    if (raised && same_name(node_text(question, "usual"), "keep"))
        mh_make_usual(band, question, raised);
    if (node_get(finds, "nudges") && face > 1)
        mh_offer(band, question, NULL, "lower", named);
    if (has_too_many(finds))
        mh_offer(band, question, NULL, "drop", named);
}

static Node *her_die(const Node *finds)
{
    EACH_TO_CHANGE (die, node_get(finds, "second") ? node_get(finds, "dice") : NULL)
        if (node_get(die, "is_hers") && !node_get(die, "rerolled"))
            return die;
    return NULL;
}

static void ask_of_the_dice(Band *band, Member *nobody, Node *question)
{
    (void)nobody;
    const Node *finds = node_get(band->page, MH_FINDS.name);
    mh_ask(band, question, "%s have the exploration dice %s", band->name,
           dice_in_words(band, finds));
    Node *keep = mh_offer(band, question, NULL, "keep", NULL);
    if (has_too_many(finds))
        mh_remark_on(band, keep,
                     arena_format(band->arena, "the highest %d", node_int(finds, "most")));
    for (int face = 1; face <= D6; face++)
        offer_changes(band, finds, face, question);
    if (!her_die(finds))
        return;
    Node *swap = mh_offer(band, question, NULL, "swap", NULL);
    mh_remark_on(band, swap,
                 arena_format(band->arena, "the Augur's %d for her %d",
                              node_int(her_die(finds), "face"), node_int(finds, "second")));
    if (node_int(finds, "second") > node_int(her_die(finds), "face"))
        mh_make_usual(band, question, swap);
}

static bool change_the_dice(Band *band, Member *nobody, const Said *said)
{
    (void)nobody;
    Node *finds = node_find(band->page, MH_FINDS.name);
    Node *dice = node_find(finds, "dice");
    int face = 0;
    (void)parse_int(said->rest, &face);
    if (same_name(said->verb, "reroll")) {
        Node *die = die_showing(finds, face, "rerolled");
        mh_set(band, die, "face", mh_roll_dice(band, ROLL_EXPLORATION, mh_leader_of(band), 1));
        mh_set(band, die, "rerolled", 1);
        mh_add(band, finds, "rerolls", -1);
    } else if (same_name(said->verb, "swap")) {
        mh_set(band, her_die(finds), "face", node_int(finds, "second"));
        node_remove(finds, "second");
    } else if (same_name(said->verb, "drop")) {
        node_detach(dice, die_showing(finds, face, ""));
    } else if (face) {
        mh_add(band, die_showing(finds, face, ""), "face", same_name(said->verb, "raise") ? 1 : -1);
        mh_add(band, finds, "nudges", -1);
    }
    bool is_done = same_name(said->verb, "keep") || !has_a_say(finds);
    while (is_done && has_too_many(finds))
        node_detach(dice, die_showing(finds, 0, ""));
    mh_note(band, EVENT_EXPLORATION, NULL, "The exploration dice are %s",
            dice_in_words(band, finds));
    if (is_done)
        count_the_finds(band);
    return true;
}

const Stage MH_EXPLORATION = {"exploration", false, explore};
const Stage MH_FINDS = {"exploration dice", false, .ask = ask_of_the_dice,
                        .answer = change_the_dice};
