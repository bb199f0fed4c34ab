/* A warband's page of the books, loaded so that the lists and the rules can be asked about it. */
#include "mordheim/campaign/campaign.h"
#include "mordheim/game.h"

Node *mh_empty_scenario(const Band *band)
{
    Node *scenario = new_node(band->arena, NODE_MAP);
    const Node *fought = band->cx->setup->scenario;
    add_text(band->arena, scenario, "game", MORDHEIM.name);
    node_add(scenario, "rules", node_copy(band->arena, node_get(fought, "rules")));
    node_add(scenario, "define", node_copy(band->arena, node_get(fought, "define")));
    add_list(band->arena, scenario, "sides");
    return scenario;
}

static Node *add_fighter(Arena *arena, Node *side, const Node *roster, const Node *entry)
{
    Node *fighter = node_add(node_find(side, "fighters"), NULL, node_copy(arena, entry));
    node_set(fighter, "from_roster", new_bool(arena, true));
    if (!node_get(fighter, "warband"))
        node_add(fighter, "warband", node_copy(arena, node_get(roster, "warband")));
    return fighter;
}

Node *mh_add_side(Arena *arena, Node *scenario, const Node *roster, const Node *entry)
{
    Node *side = add_map(arena, node_find(scenario, "sides"), NULL);
    add_text(arena, side, "name", node_text(roster, "name"));
    node_add(side, "battles", node_copy(arena, node_get(roster, "battles")));
    add_list(arena, side, "fighters");
    Node *fighter = entry ? add_fighter(arena, side, roster, entry) : NULL;
    node_remove(fighter, "count");
    node_remove(fighter, "misses");
    return side;
}

static void find_members(Band *band)
{
    int who = 0;
    EACH_TO_CHANGE (notes, node_get(band->page, "members")) {
        Member *member = &band->members[band->count++];
        Node *entry = node_find(notes, "entry");
        *member = (Member){notes,
                           entry,
                           node_text(entry, "name"),
                           mh_max(1, node_int(entry, "count")),
                           names_find(fighter_names(band->cx->setup), node_text(notes, "who")),
                           mh_buyer(band->arena, band->setup, who)};
        const Enlistment *enlisted = member->buyer.warrior->enlisted;
        band->list = band->list || !enlisted ? band->list : enlisted->list;
        who += member->count;
    }
}

bool mh_begin_band(Band *band, Context *cx, Node *books, Report *report)
{
    *band = (Band){cx, report->arena, report, books};
    band->book =
        rulebook_open(band->arena, &MORDHEIM, node_get(cx->setup->scenario, "define"), report);
    return band->book != NULL;
}

const Setup *mh_load_alone(const Band *band, Node *scenario)
{
    Report loading = {.arena = band->arena};
    const Setup *setup = setup_load_lone_side(band->arena, &MORDHEIM, scenario, &loading);
    if (!setup && band->arena->failed)
        out_of_memory(band->report);
    else if (!setup)
        bad_input(band->report, NULL, "%s", loading.message);
    return setup;
}

bool mh_load_band(Band *band)
{
    Arena *arena = band->arena;
    const Node *members = node_get(band->page, "members");
    band->roster = node_find(band->page, "roster");
    band->name = node_text(band->page, "side");
    band->list = node_get(band->roster, "warband")
                     ? mh_list_named(arena, node_text(band->roster, "warband"))
                     : NULL;
    band->setup = NULL;
    band->count = 0;
    band->members = ARENA_NEW(arena, Member, node_count(members) + 1);
    if (!band->members)
        return out_of_memory(band->report);
    if (node_count(members) == 0)
        return true;
    Node *scenario = mh_empty_scenario(band);
    Node *side = mh_add_side(arena, scenario, band->roster, NULL);
    EACH_NODE (notes, members)
        add_fighter(arena, side, band->roster, node_get(notes, "entry"));
    band->setup = mh_load_alone(band, scenario);
    if (!band->setup)
        return false;
    find_members(band);
    return true;
}

bool mh_load_other(const Band *band, const char *side, Band *other)
{
    *other = *band;
    other->page = mh_page_of(band->books, side);
    return other->page && mh_load_band(other);
}

void mh_set(const Band *band, Node *map, const char *key, int number)
{
    if (number == 0)
        node_remove(map, key);
    else
        node_set(map, key, new_number(band->arena, number));
}

void mh_add(const Band *band, Node *map, const char *key, int amount)
{
    mh_set(band, map, key, node_int(map, key) + amount);
}

Node *mh_list_in(const Band *band, Node *map, const char *key)
{
    Node *list = node_find(map, key);
    return node_is(list, NODE_LIST)
               ? list
               : node_set(map, key, mh_names_in(band->arena, node_get(map, key)));
}

void mh_note(const Band *band, int event, const Member *member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(band->arena, format, arguments);
    va_end(arguments);
    tell(band->cx, event, member ? member->who : NOBODY, NOBODY, .detail = text,
         .item = band->name);
}

int mh_roll_dice(const Band *band, int roll, const Member *member, int count)
{
    return roll_for(band->cx, (Roll){roll, member ? member->who : NOBODY, D6, count});
}

Member *mh_member_with(const Band *band, const Node *notes)
{
    EACH_MEMBER (member, band)
        if (member->notes == notes)
            return member;
    return NULL;
}

bool mh_stayed_in(const Member *member)
{
    return node_get(member->notes, "fought") && !node_get(member->notes, "were_out");
}

Member *mh_leader_of(const Band *band)
{
    EACH_MEMBER (member, band)
        if (member->count > 0 && member->buyer.rank != HIRED_SWORD &&
            mh_owns(band, member, "leader"))
            return member;
    return NULL;
}

int mh_heroes_of(const Band *band)
{
    int count = 0;
    EACH_MEMBER (member, band)
        count += member->buyer.rank == HERO ? member->count : 0;
    return count;
}

int mh_warriors_of(const Band *band)
{
    int count = 0;
    EACH_MEMBER (member, band)
        count += member->buyer.rank == HIRED_SWORD ? 0 : member->count;
    return count;
}

bool mh_is_of(const Band *band, const char *list)
{
    return band->list && same_name(band->list->key, list);
}

bool mh_is_name_taken(const Band *band, const char *name, const Member *but)
{
    EACH_NODE (notes, node_get(band->page, "members")) {
        const Node *entry = node_get(notes, "entry");
        const char *his = node_text(entry, "name");
        int number = 0;
        bool is_of_his_group = name_begins(name, his) && strlen(name) > strlen(his) &&
                               parse_int(name + strlen(his) + 1, &number);
        if (but && but->notes == notes)
            continue;
        if (same_name(his, name) || (is_of_his_group && node_int(entry, "count") > 1))
            return true;
    }
    return false;
}

Node *mh_enrol(const Band *band, Node *entry, const char *name)
{
    const char *unique = name;
    for (int n = 2; mh_is_name_taken(band, unique, NULL) && !band->arena->failed; n++)
        unique = arena_format(band->arena, "%s (%d)", name, n);
    node_set(entry, "name", new_text(band->arena, unique));
    Node *notes = add_map(band->arena, node_find(band->page, "members"), NULL);
    node_add(notes, "entry", entry);
    return notes;
}

void mh_strike_off(const Band *band, Member *member)
{
    member->count--;
    mh_set(band, member->entry, "count", member->count > 1 ? member->count : 0);
    if (member->count == 0)
        node_detach(node_find(band->page, "members"), member->notes);
}
