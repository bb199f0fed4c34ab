/* The built-in foes and stock characters, as a list to take fighters from. */
#include "wfrp/load/bestiary.h"

#include "wfrp/load/load.h"

static const char *const LISTS[] = {"bestiary"};

static Names list_names(Arena *arena)
{
    (void)arena;
    return NAMES_OF(LISTS);
}

static const char *list_named(Arena *arena, const char *name)
{
    (void)arena;
    return same_name(name, LISTS[0]) ? LISTS[0] : NULL;
}

/* By its name, its plural, or one of its other names. */
static const DataEntry *creature_named(Arena *arena, const char *name)
{
    const char *plain = plain_name(arena, name);
    EACH_ENTRY (entry, &WFRP2E_DATA, LISTS[0]) {
        const char *of = strstr(entry->name, " of ");
        const char *plural =
            of ? arena_format(arena, "%.*ss%s", (int)(of - entry->name), entry->name, of)
               : arena_format(arena, "%ss", entry->name);
        if (strcmp(plain, entry->plain) == 0 || strcmp(plain, plain_name(arena, plural)) == 0)
            return entry;
        EACH_NODE (other, node_get(entry->node, "also"))
            if (strcmp(plain, plain_name(arena, other->text)) == 0)
                return entry;
    }
    return NULL;
}

static Node *entry_for(Arena *arena, const DataEntry *creature)
{
    Node *entry = new_node(arena, NODE_MAP);
    add_text(arena, entry, "name", creature->name);
    add_text(arena, entry, "type", creature->name);
    add_text(arena, entry, "list", LISTS[0]);
    EACH_NODE (member, creature->node)
        if (!same_name(member->key, "also") && !same_name(member->key, "source"))
            node_add(entry, member->key, node_copy(arena, member));
    add_text(arena, entry, "notes", node_text(creature->node, "source"));
    return entry;
}

static Node *recruit(Arena *arena, const char *list, const Node *type, Report *report)
{
    (void)list;
    const DataEntry *creature = creature_named(arena, type->text);
    if (!creature)
        unknown_name(report, type, "creature of the bestiary", type->text,
                     wfrp_names_in(arena, LISTS[0]));
    return creature ? entry_for(arena, creature) : NULL;
}

static const char *in_words(Arena *arena, const Node *creature)
{
    static const char *const KEYS[] = {"weapons", "skills", "talents"};
    Text text = {.arena = arena};
    text_add(&text, node_text(creature, "profile"));
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        EACH_NODE (name, node_get(creature, KEYS[i]))
            text_format(&text, "%s%s",
                        name == node_first(node_get(creature, KEYS[i])) ? "; " : ", ", name->text);
    text_format(&text, ". %s", node_text(creature, "source"));
    return text_string(&text);
}

static Node *topics(Arena *arena)
{
    Node *all = new_node(arena, NODE_MAP);
    Node *rows = add_list(arena, all, LISTS[0]);
    EACH_ENTRY (creature, &WFRP2E_DATA, LISTS[0]) {
        Node *row = add_map(arena, rows, NULL);
        add_text(arena, row, "name", creature->name);
        add_text(arena, row, "key", "type");
        add_text(arena, row, "effect", in_words(arena, creature->node));
        add_text(arena, row, "source", node_text(creature->node, "source"));
        node_add(row, "entry", entry_for(arena, creature));
    }
    return all;
}

const GameLists WFRP_LISTS = {"list", list_names, list_named, NULL, recruit, topics};
