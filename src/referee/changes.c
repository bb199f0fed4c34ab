#include "referee/changes.h"

#include <string.h>

#include "referee/carry_over.h"
#include "referee/orders_text.h"
#include "referee/recruits.h"
#include "referee/reload.h"
#include "referee/view.h"
#include "referee/wording.h"
#include "text/read.h"

static void give_orders(Arena *arena, Node *entry, const Node *orders)
{
    Node *own = node_find(entry, "orders");
    if (!node_is(own, NODE_MAP) || node_count(orders) == 0)
        own = node_set(entry, "orders", new_node(arena, NODE_MAP));
    EACH_NODE (order, orders) {
        if (order->kind == NODE_NULL)
            node_remove(own, order->key);
        else
            node_set(own, order->key, node_copy(arena, order));
    }
}

bool change_orders(Fight *fight, const Spoken *spoken)
{
    Arena *arena = fight->arena;
    const Setup *setup = fight->setup;
    const Node *orders = orders_from_text(arena, after_word(spoken->text), fight->report);
    if (!orders)
        return false;
    bool for_a_side = spoken->actor == NOBODY;
    int first = for_a_side ? setup->sides[spoken->side].first : spoken->actor;
    int count = for_a_side ? setup->sides[spoken->side].count : 1;
    if (count == 0)
        return bad_input(fight->report, NULL, "%s has no fighters to give orders to",
                         setup->sides[spoken->side].name);
    const char *name = for_a_side ? setup->sides[spoken->side].name : fighter_name(fight, first);

    /* Each entry has its side's orders in it already; left there, they could not be taken back. */
    Node *scenario = setup_document(arena, setup);
    node_remove(side_in(scenario, side_of(fight, first)), "orders");
    for (int who = first; who < first + count; who++)
        give_orders(arena, entry_in(scenario, setup, who), orders);

    Node *event = fight_tell(fight, "orders", LEVEL_ACTION, first, "New orders for %s: %s", name,
                             node_count(orders) ? orders_as_text(arena, orders) : "none");
    add_text(arena, event, "players_text", arena_format(arena, "New orders for %s", name));
    return play_on_under(fight, scenario);
}

bool change_control(Fight *fight, int side, const char *control)
{
    Node *scenario = setup_document(fight->arena, fight->setup);
    node_set(side_in(scenario, side), "control", new_text(fight->arena, control));
    fight_tell(fight, "gm", LEVEL_ACTION, NOBODY, "The GM hands %s to %s",
               fight->setup->sides[side].name,
               same_name(control, "orders")    ? "its orders"
               : same_name(control, "adviser") ? "the adviser"
                                               : "its players");
    return play_on_under(fight, scenario);
}

static int find_word(const Phrase *phrase, const char *wanted)
{
    int at = phrase->at;
    while (at < phrase->count &&
           (phrase->words[at].quoted || !same_name(phrase->words[at].text, wanted)))
        at++;
    return at;
}

const char *take_until(Phrase *phrase, const char *const *words)
{
    int from = phrase->at;
    int end = phrase->count;
    for (; *words; words++)
        end = find_word(phrase, *words) < end ? find_word(phrase, *words) : end;
    phrase->at = end;
    return words_between(phrase, from, end);
}

bool take_place(const Fight *fight, Phrase *phrase, const Node **at)
{
    if (!take_words(phrase, "at"))
        return true;
    const char *place = take_until(phrase, (const char *[]){"to", NULL});
    if (strchr(place, ',') && *place != '[')
        place = arena_format(fight->arena, "[%s]", place);
    place = arena_format(fight->arena, "{at: %s}", place);
    *at = node_find(read_typed_yaml(fight, place, strlen(place)), "at");
    return *at != NULL;
}

/* `NAME like FIGHTER [at PLACE]`. He comes fresh, however the other began. */
static Node *copy_of_fighter(const Fight *fight, Phrase *phrase, int *side)
{
    static const char *const personal[] = {"at",         "initiative", "wounds",  "status",
                                           "conditions", "surprised",  "effects", "mount"};
    Arena *arena = fight->arena;
    int like = find_word(phrase, "like");
    int model;
    if (like == 0 || like == phrase->count) {
        bad_input(fight->report, NULL,
                  "gm add takes `NAME like FIGHTER [at PLACE] [to SIDE]`, or a fighter as in a "
                  "scenario: `{name: Ogre, profile: ...} to SIDE`");
        return NULL;
    }
    const char *name = unquoted(arena, words_between(phrase, 0, like));
    phrase->at = like + 1;
    if (!take_name(phrase, "fighter", fighter_names(fight->setup), &model, fight->report))
        return NULL;
    *side = side_of(fight, model);
    Node *entry = node_copy(arena, fight->setup->fighters[model].node);
    node_set(entry, "name", new_text(arena, name));
    for (int i = 0; i < COUNT_OF(personal); i++)
        node_remove(entry, personal[i]);
    const Node *at = NULL;
    if (!take_place(fight, phrase, &at))
        return NULL;
    if (at)
        node_set(entry, "at", node_copy(arena, at));
    return entry;
}

/* A namesake from a roster would be renamed on loading, and it might be the one who was here. */
static bool is_new_name(const Fight *fight, const Node *entry)
{
    int count = 0;
    (void)parse_int(node_text(entry, "count"), &count);
    for (int member = 0; member <= count && member <= MAX_FIGHTERS; member++) {
        const char *name = node_text(entry, "name");
        name = member > 0 && count > 1 ? arena_format(fight->arena, "%s %d", name, member) : name;
        if (names_find(fighter_names(fight->setup), name) >= 0)
            return bad_input(fight->report, NULL, "there is a fighter named \"%s\" already", name);
    }
    return true;
}

void tell_arrival(Fight *fight, int who, EventLevel level)
{
    Context cx = fight_seen(fight);
    Node *shown = new_node(fight->arena, NODE_MAP);
    fight->setup->game->views.show_fighter(&cx, who, fight->arena, shown);
    const char *place = place_shown(fight->arena, shown);
    fight_tell(fight, "gm", level, who, "The GM adds %s to %s%s%s", fighter_name(fight, who),
               fight->setup->sides[side_of(fight, who)].name, *place ? ", at " : "", place);
}

void mark_latecomer(const Fight *fight, Node *entry)
{
    Names keys = names_until_null(fight->setup->game->reading.fighter_keys);
    if (node_is(entry, NODE_MAP) && names_find(keys, "latecomer") >= 0)
        node_set(entry, "latecomer", new_bool(fight->arena, true));
}

bool take_known_side(const Fight *fight, Phrase *phrase, const char *way_out, int *side)
{
    Names sides = side_names(fight->setup);
    if (phrase_done(phrase) || starts_with_name(phrase, sides))
        return take_name(phrase, "side", sides, side, fight->report);
    const char *name = words_between(phrase, phrase->at, phrase->count);
    return bad_input(fight->report, NULL, "there is no side %s: name %s, or add it with `%s %s`",
                     name, names_listed(fight->arena, sides), way_out, name);
}

bool expect_not_called_off(const Fight *fight)
{
    return fight->halt != HALTED_BY_GM ||
           refuse(fight->report, "referee.over", "the fight is over: undo goes back into it");
}

/* A list of one entry: as it is written between braces, or `like` somebody's. */
static Node *take_newcomer(const Fight *fight, const char *text, const char *brace, Phrase *phrase,
                           int *side)
{
    Node *entry = brace ? read_typed_yaml(fight, text, (size_t)(brace + 1 - text))
                        : copy_of_fighter(fight, phrase, side);
    if (!entry || !is_new_name(fight, entry))
        return NULL;
    if ((take_words(phrase, "to") || *side == NOBODY) &&
        !take_known_side(fight, phrase, "gm side add", side))
        return NULL;
    Node *entries = new_node(fight->arena, NODE_LIST);
    node_add(entries, NULL, entry);
    return entries;
}

/* A copy who joins another side may have been told to target one who is now his friend. */
static void forget_friendly_target(const Fight *fight, int side, Node *entry)
{
    Node *orders = node_find(entry, "orders");
    int target = NOBODY;
    for (int model = 0; model < fight->setup->fighter_count && target == NOBODY; model++)
        target = target_named_in(fight, model, orders);
    if (target != NOBODY && side_is_in(fight->setup->sides[side].allies, side_of(fight, target)))
        node_remove(orders, "target");
}

bool add_fighters(Fight *fight, const char *text)
{
    Arena *arena = fight->arena;
    const char *brace = *text == '{' ? strrchr(text, '}') : NULL;
    Phrase phrase = phrase_new(arena, brace ? brace + 1 : text, NULL);
    int side = NOBODY;
    bool is_of_a_list = fight->setup->game->lists && *text != '{' && phrase.count > 0 &&
                        find_word(&phrase, "like") == phrase.count;
    const Node *entries = is_of_a_list ? take_recruits(fight, &phrase, &side)
                                       : take_newcomer(fight, text, brace, &phrase, &side);
    if (!entries || !phrase_ends(&phrase, fight->report) || !expect_not_called_off(fight))
        return false;

    int first = fight->setup->sides[side].first + fight->setup->sides[side].count;
    Node *scenario = setup_document(arena, fight->setup);
    Node *fighters = node_find(side_in(scenario, side), "fighters");
    EACH_NODE (entry, entries) {
        Node *added = node_add(fighters, NULL, node_copy(arena, entry));
        if (!brace)
            forget_friendly_target(fight, side, added);
        mark_latecomer(fight, added);
    }
    if (node_get(entries->first, "from") && fight->rosters)
        scenario = fight->rosters->include(fight->rosters, scenario);
    if (!scenario || !play_on_under(fight, scenario))
        return false;
    const Side *joined = &fight->setup->sides[side];
    for (int who = first; who < joined->first + joined->count; who++)
        tell_arrival(fight, who, LEVEL_ACTION);
    return true;
}
