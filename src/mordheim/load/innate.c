/* What a fighter has by his type, which a roster leaves unsaid. */
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"

/* A skill that the club has defined under the name of a type is all the rules of that type. */
static const Item *clubs_own_type(const Loader *loader, const Node *stated)
{
    const Item *own =
        stated && loader->book->club_count > 0 ? mh_item_named(loader->book, stated->text) : NULL;
    return own && own->kind == SKILL && !own->definition->is_built_in ? own : NULL;
}

bool mh_give_tags(const Loader *loader, int who)
{
    Setup *setup = loader->setup;
    const Entrant *entrant = &setup->fighters[who];
    const Enlistment *enlisted = loader->muster->warriors[who].enlisted;
    if (!enlisted)
        return true;
    const Node *stated = node_get(entrant->node, "type");
    const Type *type = &enlisted->type;
    Node *tags = mh_tags_of(loader->arena, type);
    add_text(loader->arena, tags, NULL, MH_RANK_NAMES[enlisted->rank]);
    if (node_is_scalar(stated))
        add_text(loader->arena, tags, NULL, stated->text);
    if (type->name)
        add_text(loader->arena, tags, NULL, type->name);
    else if (node_is_scalar(stated) && !clubs_own_type(loader, stated))
        note_unknown_type(setup, who, stated->text);
    if (enlisted->list)
        add_text(loader->arena, tags, NULL,
                 arena_format(loader->arena, "%s warband", enlisted->list->key));
    EACH_NODE (tag, tags)
        if (!give_tag(setup, who, tag->text, stated ? stated : entrant->node))
            return false;
    return true;
}

const Node *mh_rules_of_his_type(const Loader *loader, int who, bool is_armed)
{
    const Entrant *entrant = &loader->setup->fighters[who];
    const Enlistment *enlisted = loader->muster->warriors[who].enlisted;
    const Node *stated = node_get(entrant->node, "type");
    const Item *own = clubs_own_type(loader, stated);
    if (own) {
        Node *names = new_node(loader->arena, NODE_LIST);
        add_text(loader->arena, names, NULL, own->name);
        return names;
    }
    if (enlisted && enlisted->type.name)
        return mh_innate_rules(loader->arena, &enlisted->type);
    if (!entrant->from_roster || (!stated && is_armed))
        return NULL;
    return mh_rules_of_creature(loader->arena, stated ? stated->text : entrant->entry);
}

bool mh_has_free_dagger(const Loader *loader, int who)
{
    const Enlistment *enlisted = loader->muster->warriors[who].enlisted;
    Context cx = mh_loading(loader);
    return enlisted && mh_equipment_of(&enlisted->type) && !mh_has(&cx, who, NATURAL_WEAPONS);
}

bool mh_is_priests_label(const Loader *loader, int who, const Item *item)
{
    const Enlistment *enlisted = loader->muster->warriors[who].enlisted;
    return enlisted && mh_is_built_in(item, "wizard") &&
           mh_is_among(loader->arena, mh_type_get(&enlisted->type, "rules"), "priest");
}

bool mh_has_first_profile(const Loader *loader, int who)
{
    const Warrior *warrior = &loader->muster->warriors[who];
    if (!warrior->enlisted || !warrior->enlisted->type.name)
        return !node_get(loader->setup->fighters[who].node, "profile");
    const Node *first =
        mh_profile_of(loader->arena, mh_type_get(&warrior->enlisted->type, "profile"));
    for (int i = 0; i < CHARACTERISTICS; i++)
        if (node_int(first, MH_CHARACTERISTICS[i]) != warrior->profile[i])
            return false;
    return true;
}

/* A recruit's profile has nothing in it, unless an advance and an injury have cancelled out. */
static bool is_a_recruit(const Buyer *buyer, const Item *item)
{
    return buyer->type && !node_get(buyer->entry, "injuries") &&
           (mh_is_mutation(buyer->arena, item) ||
            mh_experience_of(buyer) <= mh_type_int(buyer->type, "experience"));
}

bool mh_change_profile(const Loader *loader, int who, const Item *item, const Node *at)
{
    Setup *setup = loader->setup;
    const Definition *definition = item->definition;
    Buyer buyer = {loader->arena, &loader->muster->warriors[who],
                   .entry = setup->fighters[who].node};
    const Enlistment *enlisted = buyer.warrior->enlisted;
    buyer.type = enlisted && enlisted->type.name ? &enlisted->type : NULL;
    if (!is_from_roster(setup, who, at) ||
        (is_a_recruit(&buyer, item) && mh_has_first_profile(loader, who))) {
        if (mh_carries(buyer.warrior, item) > 1)
            note_not_modelled(
                setup, who,
                arena_format(loader->arena, "a second %s (put it in his profile)", item->name));
        return give_rule(setup, who, definition, ALWAYS_HIS, at);
    }
    note_no_effect(setup, who,
                   arena_format(loader->arena, "%s (in his profile already)", item->name));
    for (int i = 0; i < definition->row_count; i++)
        if (definition->rows[i]->source != definition &&
            !give_rule(setup, who, definition->rows[i]->source, ALWAYS_HIS, at))
            return false;
    return true;
}
