/* The lists for `fray rules`: a line for each, and all of each for programs. */
#include "mordheim/load/lists/market.h"

static void tell_names(Text *out, const char *label, const Node *names)
{
    EACH_NODE (name, names)
        text_format(out, "%s%s", name == node_first(names) ? label : ", ", name->text);
}

static const char *type_in_words(Arena *arena, const Type *type, const Node *row)
{
    Text text = {.arena = arena};
    EACH_NODE (value, node_get(row, "profile"))
        text_format(&text, "%s%s%s", text.length ? " " : "", value->key, value->text);
    text_format(&text, "; a %s", node_text(row, "rank"));
    if (node_get(row, "most") && type->list)
        text_format(&text, ", up to %d", node_int(row, "most"));
    if (node_get(row, "upkeep"))
        text_format(&text, "; upkeep %d gc", node_int(row, "upkeep"));
    tell_names(&text, "; ", node_get(row, "rules"));
    tell_names(&text, "; comes with ", type->list ? NULL : node_get(row, "weapons"));
    tell_names(&text, ", ", type->list ? NULL : node_get(row, "armour"));
    tell_names(&text, "; learns ", node_get(row, "learns"));
    if (mh_type_get(type, "notes"))
        text_format(&text, ". %s", mh_type_get(type, "notes")->text);
    return text_string(&text);
}

static void add_prices(Arena *arena, Node *row, const Type *type)
{
    Node *items = add_list(arena, row, "equipment");
    EACH_NODE (listed, mh_equipment_of(type)) {
        Node *item = add_map(arena, items, NULL);
        add_text(arena, item, "name", listed->key);
        add_number(arena, item, "cost", listed->number);
    }
}

static void add_limits(Arena *arena, Node *row, const Type *type)
{
    static const char *const NUMBERS[] = {"most", "upkeep", "rating"};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        if (mh_type_get(type, NUMBERS[i]))
            add_number(arena, row, NUMBERS[i], mh_type_int(type, NUMBERS[i]));
    if (!type->list)
        add_number(arena, row, "most", 1);
    node_add(row, "never", mh_names_in(arena, mh_type_get(type, "never")));
    Node *special = node_add(row, "special", mh_names_in(arena, mh_type_get(type, "special")));
    if (mh_is_among(arena, mh_type_get(type, "learns"), "special"))
        EACH_NODE (skill, mh_names_in(arena, mh_list_get(type->list, "special")))
            add_text(arena, special, NULL, skill->text);
    if (mh_type_get(type, "mutates"))
        node_add(row, "mutations", mh_names_in(arena, mh_list_get(type->list, "mutations")));
}

static Node *type_row(Arena *arena, const Type *type)
{
    Node *row = new_node(arena, NODE_MAP);
    if (!row)
        return NULL;
    add_text(arena, row, "name", type->name);
    add_text(arena, row, "rank", MH_RANK_NAMES[type->rank]);
    add_number(arena, row, "cost", mh_type_int(type, "cost"));
    mh_fill_in(arena, row, type);
    add_text(arena, row, "race", mh_race_of(type));
    if (mh_best_profile(arena, type))
        node_add(row, "best", mh_profile_of(arena, mh_best_profile(arena, type)));
    node_add(row, "rules", mh_innate_rules(arena, type));
    node_add(row, "tags", mh_tags_of(arena, type));
    node_add(row, "learns", mh_names_in(arena, mh_type_get(type, "learns")));
    if (mh_type_get(type, "magic"))
        add_text(arena, row, "magic", mh_type_get(type, "magic")->text);
    add_limits(arena, row, type);
    add_prices(arena, row, type);
    add_text(arena, row, "effect", type_in_words(arena, type, row));
    add_text(arena, row, "source", node_text(type->list ? type->list : type->node, "source"));
    return row;
}

static Node *warband_row(Arena *arena, const Node *list)
{
    Node *row = new_node(arena, NODE_MAP);
    add_text(arena, row, "name", list->key);
    add_text(arena, row, "title", node_text(list, "title"));
    add_number(arena, row, "gold", mh_list_get(list, "gold")->number);
    add_number(arena, row, "most", mh_list_get(list, "most")->number);
    add_text(arena, row, "effect",
             arena_format(arena, "%s %d gc, up to %d warriors.", node_text(list, "notes"),
                          node_int(row, "gold"), node_int(row, "most")));
    add_text(arena, row, "source", node_text(list, "source"));
    Node *hires = add_list(arena, row, "hires");
    Types hired = mh_types_of(arena, NULL);
    for (int i = 0; i < hired.count; i++)
        if (mh_may_hire(arena, list, &hired.items[i]))
            add_text(arena, hires, NULL, hired.items[i].name);
    return row;
}

/* A line for each type, under a name that a search for its warband finds. */
static void add_lines(Arena *arena, Node *lines, const Node *warband)
{
    EACH_NODE (type, node_get(warband, "types")) {
        Node *line = add_map(arena, lines, NULL);
        add_text(
            arena, line, "name",
            arena_format(arena, "%s (%s)", node_text(type, "name"), node_text(warband, "name")));
        add_text(arena, line, "effect", node_text(type, "effect"));
        add_number(arena, line, "cost", node_number(type, "cost"));
    }
}

static void add_offer(Arena *arena, Node *offers, const Node *list, const char *name,
                      const Text *names)
{
    if (names->length == 0)
        return;
    Node *line = add_map(arena, offers, NULL);
    add_text(arena, line, "name", arena_format(arena, "%s (%s)", name, list->key));
    add_text(arena, line, "effect", text_string(names));
}

static const char *users_of(Arena *arena, const Node *list, const Node *equipment)
{
    Text users = {.arena = arena};
    Types types = mh_types_of(arena, list);
    for (int i = 0; i < types.count; i++)
        if (mh_equipment_of(&types.items[i]) == equipment)
            text_format(&users, "%s%s", users.length ? ", " : "", types.items[i].name);
    return text_string(&users);
}

/* What a player needs beside the types to write a roster: prices, special skills and mutations. */
static void add_offers(Arena *arena, Node *offers, const Node *list)
{
    EACH_NODE (equipment, mh_list_get(list, "equipment")) {
        Text prices = {.arena = arena};
        EACH_NODE (item, equipment)
            text_format(&prices, "%s%s %s", prices.length ? ", " : "", item->key, item->text);
        text_format(&prices, "; for %s", users_of(arena, list, equipment));
        add_offer(arena, offers, list, arena_format(arena, "%s list", equipment->key), &prices);
    }
    Text skills = {.arena = arena};
    tell_names(&skills, "", mh_names_in(arena, mh_list_get(list, "special")));
    Types types = mh_types_of(arena, list);
    for (int i = 0; i < types.count; i++)
        tell_names(&skills, arena_format(arena, "; for the %s alone, ", types.items[i].name),
                   mh_names_in(arena, mh_type_get(&types.items[i], "special")));
    add_offer(arena, offers, list, "special skills", &skills);
    Text mutations = {.arena = arena};
    tell_names(&mutations, "", mh_names_in(arena, mh_list_get(list, "mutations")));
    add_offer(arena, offers, list, "mutations", &mutations);
}

static Node *type_rows(Arena *arena, const Node *list)
{
    Node *rows = new_node(arena, NODE_LIST);
    Types types = mh_types_of(arena, list);
    for (int i = 0; i < types.count; i++)
        node_add(rows, NULL, type_row(arena, &types.items[i]));
    return rows;
}

Node *mh_list_topics(Arena *arena)
{
    Node *topics = new_node(arena, NODE_MAP);
    Node *warbands = add_list(arena, topics, "warbands");
    Node *lines = add_list(arena, topics, "types");
    Node *offers = add_list(arena, topics, "lists");
    EACH_LIST (list) {
        if (!node_get(list->node, "roster"))
            continue;
        Node *row = node_add(warbands, NULL, warband_row(arena, list->node));
        node_add(row, "types", type_rows(arena, list->node));
        add_lines(arena, lines, row);
        add_offers(arena, offers, list->node);
    }
    node_add(topics, HIRED_SWORDS, type_rows(arena, NULL));
    return topics;
}
