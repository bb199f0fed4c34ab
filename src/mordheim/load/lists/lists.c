/* Reads the lists where they lie in the data. */
#include "mordheim/load/lists/lists.h"

#include "mordheim/load/load.h"

const char *const MH_RANK_NAMES[RANKS] = {"hero", "henchman", "hired sword"};

const Node *mh_list_model(const Node *list)
{
    const Node *like = node_get(list, "like");
    const DataEntry *model = like ? data_find(&MORDHEIM_DATA, "warbands", like->text) : NULL;
    return model ? model->node : list;
}

const Node *mh_list_get(const Node *list, const char *key)
{
    const Node *own = node_get(list, key);
    return own ? own : node_get(mh_list_model(list), key);
}

static Types hired_swords(Arena *arena)
{
    int count = 0;
    EACH_ENTRY (entry, &MORDHEIM_DATA, HIRED_SWORDS)
        count++;
    Types types = {ARENA_NEW(arena, Type, count)};
    EACH_ENTRY (entry, &MORDHEIM_DATA, HIRED_SWORDS)
        if (types.items)
            types.items[types.count++] = (Type){entry->name, HIRED_SWORD, .node = entry->node};
    return types;
}

Types mh_types_of(Arena *arena, const Node *list)
{
    static const char *const SECTIONS_BY_RANK[] = {[HERO] = "heroes", [HENCHMAN] = "henchmen"};
    if (!list)
        return hired_swords(arena);
    const Node *model = mh_list_model(list);
    int count = node_count(node_get(model, "heroes")) + node_count(node_get(model, "henchmen"));
    Types types = {ARENA_NEW(arena, Type, count)};
    for (int rank = HERO; rank <= HENCHMAN && types.items; rank++) {
        const Node *variances = model == list ? NULL : node_get(list, SECTIONS_BY_RANK[rank]);
        EACH_NODE (node, node_get(model, SECTIONS_BY_RANK[rank]))
            types.items[types.count++] =
                (Type){node->key, (Rank)rank, list, node, node_get(variances, node->key)};
    }
    return types;
}

const Node *mh_type_get(const Type *type, const char *key)
{
    const Node *own = node_get(type->variance, key);
    return own ? own : node_get(type->node, key);
}

int mh_type_int(const Type *type, const char *key)
{
    const Node *value = mh_type_get(type, key);
    return value ? (int)value->number : 0;
}

const char *mh_race_of(const Type *type)
{
    const Node *race = mh_type_get(type, "race");
    race = race ? race : mh_list_get(type->list, "race");
    return race ? race->text : "none";
}

const Node *mh_best_profile(Arena *arena, const Type *type)
{
    const Node *own = mh_type_get(type, "best");
    const DataEntry *race = data_find(&MORDHEIM_DATA, "races", plain_name(arena, mh_race_of(type)));
    return own || !race ? own : node_get(race->node, "best");
}

const Node *mh_equipment_of(const Type *type)
{
    const Node *name = mh_type_get(type, "equipment");
    return name ? node_get(mh_list_get(type->list, "equipment"), name->text) : NULL;
}

Node *mh_names_in(Arena *arena, const Node *value)
{
    return read_list(arena, value, &(Report){.arena = arena});
}

bool mh_is_among(Arena *arena, const Node *value, const char *name)
{
    const char *plain = value ? plain_name(arena, name) : "";
    EACH_NODE (one, value ? mh_names_in(arena, value) : NULL)
        if (strcmp(plain_name(arena, one->text), plain) == 0)
            return true;
    return false;
}

bool mh_may_hire(Arena *arena, const Node *list, const Type *hired_sword)
{
    const Node *only = mh_type_get(hired_sword, "hired by");
    const Node *named = only ? only : mh_type_get(hired_sword, "not hired by");
    bool is_named =
        mh_is_among(arena, named, list->key) || mh_is_among(arena, named, mh_list_model(list)->key);
    return is_named == (only != NULL);
}

Node *mh_profile_of(Arena *arena, const Node *numbers)
{
    Node *entry = new_node(arena, NODE_MAP);
    node_add(entry, "profile", node_copy(arena, numbers));
    return numbers ? mh_profile_node(arena, entry, &(Report){.arena = arena}) : NULL;
}

static Node *of_list_and_type(Arena *arena, const Type *type, const char *key)
{
    Node *names = mh_names_in(arena, mh_list_get(type->list, key));
    EACH_NODE (name, mh_names_in(arena, mh_type_get(type, key)))
        add_text(arena, names, NULL, name->text);
    return names;
}

Node *mh_innate_rules(Arena *arena, const Type *type)
{
    return of_list_and_type(arena, type, "rules");
}

Node *mh_tags_of(Arena *arena, const Type *type)
{
    Node *tags = of_list_and_type(arena, type, "tags");
    if (!same_name(mh_race_of(type), "none"))
        add_text(arena, tags, NULL, mh_race_of(type));
    return tags;
}
