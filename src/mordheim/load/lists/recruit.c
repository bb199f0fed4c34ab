/* Entries for a scenario, made from the lists. */
#include "mordheim/above.h"
#include "mordheim/game.h"
#include "mordheim/load/lists/market.h"
#include "text/read.h"

static void set_if_missing(Node *entry, const char *key, Node *value)
{
    if (!node_get(entry, key))
        node_set(entry, key, node_placed(value, entry));
}

static void give_list(Arena *arena, Node *entry, const char *key, const Node *value)
{
    Node *names = mh_names_in(arena, value);
    for (Node *name = names ? names->first : NULL; name; name = name->next)
        node_placed(name, entry);
    if (value)
        set_if_missing(entry, key, names);
}

void mh_fill_in(Arena *arena, Node *entry, const Type *type)
{
    set_if_missing(entry, "profile", mh_profile_of(arena, mh_type_get(type, "profile")));
    give_list(arena, entry, "weapons",
              mh_equipment_of(type) ? new_text(arena, "dagger") : mh_type_get(type, "weapons"));
    give_list(arena, entry, "armour", mh_type_get(type, "armour"));
    if (type->rank != HIRED_SWORD)
        set_if_missing(entry, "hero", new_bool(arena, type->rank == HERO));
    set_if_missing(entry, "experience", new_number(arena, mh_type_int(type, "experience")));
}

static Names list_names(Arena *arena)
{
    int count = 1;
    EACH_LIST (list)
        count++;
    const char **names = ARENA_NEW(arena, const char *, count);
    if (!names)
        return (Names){0};
    count = 0;
    EACH_LIST (list)
        names[count++] = list->name;
    names[count++] = HIRED_SWORDS;
    return (Names){names, sizeof *names, count};
}

static const char *list_named(Arena *arena, const char *name)
{
    const Node *list = mh_list_named(arena, name);
    if (list)
        return list->key;
    return same_name(name, HIRED_SWORDS) || same_name(name, "hired sword") ? HIRED_SWORDS : NULL;
}

static Node *ready_roster(Arena *arena, const char *name)
{
    const Node *list = mh_list_named(arena, name);
    if (!node_get(list, "roster"))
        return NULL;
    Register names = {.arena = arena};
    Node *roster = new_node(arena, NODE_MAP);
    add_text(arena, roster, "game", MORDHEIM.name);
    add_text(arena, roster, "name", node_text(list, "title"));
    add_text(arena, roster, "warband", list->key);
    Node *fighters = add_list(arena, roster, "fighters");
    EACH_NODE (listed, node_get(list, "roster")) {
        Type type = mh_type_named(&names, list, node_text(listed, "type"));
        Node *entry = node_add(fighters, NULL, node_copy(arena, listed));
        if (entry)
            mh_fill_in(arena, entry, &type);
    }
    return roster;
}

static bool no_such_type(Arena *arena, const char *list_name, const Node *kind, Report *report)
{
    if (!list_name)
        return bad_input(report, kind, "no one warband has the type \"%s\"", kind->text);
    Types types = mh_types_of(arena, mh_list_named(arena, list_name));
    return types.items &&
           bad_input(report, kind, "%s has no type \"%s\": it has %s", list_name, kind->text,
                     names_listed(arena, NAMES_IN(types.items, types.count)));
}

static Node *recruit(Arena *arena, const char *list_name, const Node *kind, Report *report)
{
    Register names = {.arena = arena};
    const Node *list = list_name ? mh_list_named(arena, list_name) : NULL;
    Type type = {0};
    if (list_name && !list)
        (void)mh_type_in(&names, NULL, kind->text, &type);
    else
        type = mh_type_named(&names, list, kind->text);
    if (!type.name || (list_name && type.list && type.list != list)) {
        no_such_type(arena, list_name, kind, report);
        return NULL;
    }
    Node *entry = new_node(arena, NODE_MAP);
    add_text(arena, entry, "name", type.name);
    add_text(arena, entry, "type", type.name);
    list = list ? list : type.list;
    if (list)
        add_text(arena, entry, "warband", list->key);
    if (entry)
        mh_fill_in(arena, entry, &type);
    return entry;
}

const GameLists MH_LISTS = {"warband", list_names,     list_named, ready_roster,
                            recruit,   mh_list_topics, mh_review,  mh_price_list};
