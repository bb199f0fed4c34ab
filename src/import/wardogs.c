#include "import/wardogs.h"

#include "text/read.h"

static bool is_wardog(const char *name)
{
    return text_is(name, "wardog|wardogs|war dog|war dogs|chien de guerre");
}

/* Takes them out of one of his lists, and counts them. */
static int take_dogs(Arena *arena, Node *entry, const char *list)
{
    const Node *items = node_get(entry, list);
    Node *kept = node_placed(new_node(arena, NODE_LIST), entry);
    int dogs = 0;
    EACH_NODE (item, items) {
        if (is_wardog(item->text))
            dogs++;
        else
            node_add(kept, NULL, node_copy(arena, item));
    }
    if (dogs > 0)
        node_set(entry, list, kept);
    return dogs;
}

bool field_wardogs(Roster *roster)
{
    Arena *arena = roster->arena;
    EACH_NODE (entry, roster->entries)
        if (is_wardog(node_text(entry, "type")) || is_wardog(node_text(entry, "name")))
            return true;
    for (Node *owner = roster->entries ? roster->entries->first : NULL; owner;
         owner = owner->next) {
        int dogs = take_dogs(arena, owner, "weapons") + take_dogs(arena, owner, "armour") +
                   take_dogs(arena, owner, "skills");
        if (dogs == 0 || node_int(owner, "count") <= 0)
            continue;
        Node *entry = add_entry(
            roster, arena_format(arena, "Wardog of %s", node_text(owner, "name")), owner->line);
        if (entry == NULL)
            return false;
        set_number(roster, entry, "count", dogs);
        set_text(roster, entry, "type", "Wardog");
        set_hero(roster, entry, false);
    }
    return true;
}
