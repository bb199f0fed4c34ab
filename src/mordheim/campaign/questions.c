/* Putting a question of the post-battle sequence, with its answers. */
#include "mordheim/campaign/campaign.h"

void mh_ask(const Band *band, Node *question, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_text(band->arena, question, "prompt", arena_vformat(band->arena, format, arguments));
    va_end(arguments);
}

void mh_make_usual(const Band *band, Node *question, const Node *offer)
{
    node_set(question, "usual", new_text(band->arena, node_text(offer, "command")));
}

Node *mh_offer(const Band *band, Node *question, const Member *actor, const char *verb,
               const char *item)
{
    Arena *arena = band->arena;
    Text command = {.arena = arena};
    if (actor) {
        text_add_name(&command, actor->name);
        text_add(&command, ": ");
    }
    text_format(&command, "%s%s%s", verb, item ? " " : "", item ? item : "");
    EACH_NODE (known, node_get(question, "actions"))
        if (strcmp(node_text(known, "command"), text_string(&command)) == 0)
            return NULL;
    Node *offer = add_map(arena, node_find(question, "actions"), NULL);
    add_text(arena, offer, "command", text_string(&command));
    add_text(arena, offer, "verb", verb);
    add_text(arena, offer, "actor", actor ? actor->name : NULL);
    add_text(arena, offer, "item", item);
    add_map(arena, offer, "options");
    if (!node_get(question, "usual"))
        mh_make_usual(band, question, offer);
    return offer;
}

void mh_remark_on(const Band *band, Node *offer, const char *note)
{
    add_text(band->arena, offer, "note", note);
}
