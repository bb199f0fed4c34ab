#include "mordheim/load/lists/market.h"

#include "mordheim/load/load.h"
#include "text/read.h"

Buyer mh_buyer(Arena *arena, const Setup *setup, int who)
{
    const Warrior *warrior = &((const Muster *)setup->own)->warriors[who];
    const Enlistment *enlisted = warrior->enlisted;
    return (Buyer){arena,
                   warrior,
                   &setup->bearers[who],
                   setup->fighters[who].node,
                   enlisted && enlisted->type.name ? &enlisted->type : NULL,
                   enlisted ? enlisted->rank : HERO};
}

/* One of no known type is a man, as he is where his profile is left out. */
bool mh_is_tagged(const Buyer *buyer, const char *tag)
{
    const char *plain = plain_name(buyer->arena, tag);
    if (!buyer->type && strcmp(plain, "human") == 0)
        return true;
    for (const Possession *has = buyer->bearer->possessions; has; has = has->next)
        for (int i = 0; i < has->definition->tags.count && !has->gate; i++)
            if (strcmp(has->definition->tags.words[i], plain) == 0)
                return true;
    return false;
}

static bool has_any_tag(const Buyer *buyer, const Node *tags)
{
    EACH_NODE (tag, mh_names_in(buyer->arena, tags))
        if (mh_is_tagged(buyer, tag->text))
            return true;
    return false;
}

const char *mh_proper_name(Arena *arena, const char *name)
{
    const char *plain = plain_name(arena, name);
    const DataEntry *other = data_find(&MORDHEIM_DATA, "also called", plain);
    return other ? plain_name(arena, other->node->text) : plain;
}

/* Also a skill or a book that does nothing in a fight, and so is no rule of his. */
static bool has_skill(const Buyer *buyer, const char *skill)
{
    static const char *const LISTS[] = {"skills", "armour"};
    const char *plain = plain_name(buyer->arena, skill);
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        EACH_NODE (name, mh_names_in(buyer->arena, node_get(buyer->entry, LISTS[i])))
            if (name_distance(mh_proper_name(buyer->arena, name->text), plain) <= 1)
                return true;
    return mh_is_tagged(buyer, skill);
}

static bool type_has(const Buyer *buyer, const char *key, const char *name)
{
    return mh_is_among(buyer->arena, mh_type_get(buyer->type, key), name);
}

static const Node *data_on(const Buyer *buyer, const char *section, const char *name)
{
    const DataEntry *entry = data_find(&MORDHEIM_DATA, section, plain_name(buyer->arena, name));
    return entry ? entry->node : NULL;
}

/* A gromril axe is an axe to a list. */
static const char *name_without_make(const Item *item)
{
    const Definition *definition = item->definition;
    return definition->model && !definition->node ? definition->model->name : item->name;
}

static bool names_it(const Buyer *buyer, const Node *names, const Item *item)
{
    const char *name = name_without_make(item);
    EACH_NODE (other, mh_names_in(buyer->arena, data_on(buyer, "listed as", name)))
        if (node_is(names, NODE_MAP) ? node_get(names, other->text) != NULL
                                     : mh_is_among(buyer->arena, names, other->text))
            return true;
    return node_is(names, NODE_MAP) ? node_get(names, name) != NULL
                                    : mh_is_among(buyer->arena, names, name);
}

bool mh_is_innate(const Buyer *buyer, const Item *item)
{
    if (!buyer->type)
        return false;
    const Node *rules = mh_innate_rules(buyer->arena, buyer->type);
    for (const Possession *has = buyer->bearer->possessions; has; has = has->next) {
        const Definition *rule = has->definition;
        if (!rule->name || !mh_is_among(buyer->arena, rules, rule->name))
            continue;
        for (int i = 0; i < rule->row_count; i++)
            if (rule->rows[i]->source == item->definition)
                return true;
        for (int i = 0; i < item->definition->row_count; i++)
            if (item->definition->rows[i]->source == rule && item->kind == SKILL)
                return true;
    }
    return mh_is_among(buyer->arena, rules, item->name);
}

/* Only heroes carry it, and it is on no equipment list, even if it is thrown or worn. */
static bool is_miscellaneous(Arena *arena, const Item *item)
{
    return item->kind == OTHER_GEAR ||
           data_find(&MORDHEIM_DATA, "miscellaneous", plain_name(arena, item->name));
}

bool mh_is_mutation(Arena *arena, const Item *item)
{
    if (item->kind != SKILL)
        return false;
    EACH_LIST (list)
        if (mh_is_among(arena, node_get(list->node, "mutations"), item->name))
            return true;
    return false;
}

const char *mh_why_restricted(const Buyer *buyer, const Item *item)
{
    const Node *restriction = data_on(buyer, "restrictions", name_without_make(item));
    const Node *only = node_get(restriction, "only");
    if (only && !has_any_tag(buyer, only))
        return arena_format(buyer->arena, "it is only for: %s", only->text);
    return has_any_tag(buyer, node_get(restriction, "not")) ? "it is barred to his kind" : NULL;
}

static const char *why_not_mutate(const Buyer *buyer, const Item *item)
{
    if (!mh_is_among(buyer->arena, mh_list_get(buyer->type->list, "mutations"), item->name))
        return "his warband has no such mutation";
    return mh_type_get(buyer->type, "mutates") || has_skill(buyer, "mutant")
               ? NULL
               : "his type has no mutations";
}

/* A henchman who becomes a hero picks two of the lists that his warband's heroes have. */
bool mh_learns_from(const Buyer *buyer, const char *list)
{
    const Node *own = node_get(buyer->entry, "learns");
    EACH_ENTRY (book, &MORDHEIM_DATA, "lessons")
        if (same_name(book->node->text, list) && has_skill(buyer, book->name))
            return true;
    if (mh_is_among(buyer->arena, own, list))
        return true;
    if (!buyer->type)
        return !own && !same_name(list, "special");
    if (buyer->type->rank != HENCHMAN || own)
        return type_has(buyer, "learns", list);
    if (type_has(buyer, "never", arena_format(buyer->arena, "learns %s", list)))
        return false;
    Types types = mh_types_of(buyer->arena, buyer->type->list);
    for (int i = 0; i < types.count; i++)
        if (mh_is_among(buyer->arena, mh_type_get(&types.items[i], "learns"), list))
            return true;
    return false;
}

static bool is_his_special(const Buyer *buyer, const Item *skill)
{
    return type_has(buyer, "special", skill->name) ||
           mh_is_among(buyer->arena, mh_list_get(buyer->type->list, "special"), skill->name);
}

static bool is_special_in(const Buyer *buyer, const Node *list, const Item *skill)
{
    Types types = mh_types_of(buyer->arena, list);
    for (int i = 0; i < types.count; i++)
        if (mh_is_among(buyer->arena, mh_type_get(&types.items[i], "special"), skill->name))
            return true;
    return mh_is_among(buyer->arena, node_get(list, "special"), skill->name);
}

static bool is_anybodys_special(const Buyer *buyer, const Item *skill)
{
    EACH_LIST (list)
        if (is_special_in(buyer, list->node, skill))
            return true;
    return is_special_in(buyer, NULL, skill);
}

static bool is_standard(const Item *skill)
{
    return skill->list && !same_name(skill->list, "special");
}

/* What nobody learns, such as an injury or the leader's rule, he may have come by in play. */
static const char *why_not_know(const Buyer *buyer, const Item *skill)
{
    bool is_special = is_anybodys_special(buyer, skill);
    if (!is_special && !is_standard(skill))
        return NULL;
    if (buyer->rank == HENCHMAN)
        return "a henchman learns no skills";
    if (is_special && !is_his_special(buyer, skill))
        return "it is a special skill of others";
    const char *list = is_special ? "special" : skill->list;
    return mh_learns_from(buyer, list) ? NULL
                                       : arena_format(buyer->arena, "he learns no %s skills", list);
}

/* A leader's successor may take up his magic (Errata p. 5). */
static const char *why_not_cast(const Buyer *buyer, const Item *spell)
{
    Types types = mh_types_of(buyer->arena, buyer->type->list);
    if (!spell->list || type_has(buyer, "magic", spell->list) ||
        (types.count > 0 && mh_is_tagged(buyer, "leader") &&
         mh_is_among(buyer->arena, mh_type_get(types.items, "magic"), spell->list)))
        return NULL;
    bool may_study = mh_type_get(buyer->type, "magic") || has_skill(buyer, "arcane lore");
    return may_study && same_name(spell->list, "lesser magic")
               ? NULL
               : arena_format(buyer->arena, "he knows nothing of %s", spell->list);
}

/* One who has taken command may use the first leader's list too (Rulebook p. 78). */
static bool is_on_the_leaders_list(const Buyer *buyer, const Item *item)
{
    Types types = mh_types_of(buyer->arena, buyer->type->list);
    return buyer->type->list && types.count > 0 && mh_is_tagged(buyer, "leader") &&
           names_it(buyer, mh_equipment_of(types.items), item);
}

static const char *why_not_carry(const Buyer *buyer, const Item *item)
{
    const Node *equipment = mh_equipment_of(buyer->type);
    bool is_armour = item->kind == ARMOUR;
    if (is_armour && type_has(buyer, "never", "armour"))
        return "his type never uses it";
    if (is_miscellaneous(buyer->arena, item) && (equipment || !is_armour))
        return buyer->rank == HERO || type_has(buyer, "may carry", item->name)
                   ? NULL
                   : "only heroes carry such gear";
    if (!equipment)
        return "his type uses no weapons or armour";
    if ((item->kind == MISSILE_WEAPON && type_has(buyer, "never", "missiles")) ||
        names_it(buyer, mh_type_get(buyer->type, "never"), item))
        return "his type never uses it";
    bool is_trained = !is_armour && has_skill(buyer, item->kind == MELEE_WEAPON ? "weapons training"
                                                                                : "weapons expert");
    return is_trained || names_it(buyer, equipment, item) || is_on_the_leaders_list(buyer, item) ||
                   same_name(name_without_make(item), "dagger")
               ? NULL
               : "it is not on his equipment list";
}

/* The one hired sword for whom weapons may be bought. */
static bool takes_weapon(const Buyer *buyer, const Item *item)
{
    return type_has(buyer, "rules", "weapons master") && mh_counts_as_weapon(buyer->arena, item) &&
           !mh_does(item, BLACKPOWDER);
}

static const char *why_not_bring(const Buyer *buyer, const Item *item)
{
    static const char *const KIT[] = {"weapons", "armour", "arms"};
    for (int i = 0; i < COUNT_OF(KIT); i++)
        if (names_it(buyer, mh_type_get(buyer->type, KIT[i]), item))
            return NULL;
    if (takes_weapon(buyer, item))
        return NULL;
    return mh_is_built_in(item, "dagger") ? NULL : "a hired sword has only what he came with";
}

const char *mh_why_not_have(const Buyer *buyer, const Item *item)
{
    if (!buyer->type || !item->definition->is_built_in || mh_is_innate(buyer, item) ||
        mh_is_built_in(item, "fist"))
        return NULL;
    if (item->kind == SPELL)
        return why_not_cast(buyer, item);
    if (mh_is_mutation(buyer->arena, item))
        return why_not_mutate(buyer, item);
    const char *why = item->kind == SKILL          ? why_not_know(buyer, item)
                      : buyer->rank == HIRED_SWORD ? why_not_bring(buyer, item)
                                                   : why_not_carry(buyer, item);
    /* He may have taken another warband's weapon from a captive (FAQ 9.4). */
    return why || mh_counts_as_weapon(buyer->arena, item) ? why : mh_why_restricted(buyer, item);
}

bool mh_counts_as_weapon(Arena *arena, const Item *item)
{
    return item->kind <= MISSILE_WEAPON && !mh_is_mutation(arena, item) &&
           !is_miscellaneous(arena, item);
}

int mh_kinds_of_missile(const Buyer *buyer)
{
    int kinds = 0;
    for (int i = 0; i < buyer->warrior->missile_count; i++)
        kinds += mh_counts_as_weapon(buyer->arena, buyer->warrior->missiles[i]);
    return kinds;
}

int mh_melee_weapons(const Buyer *buyer, int *most)
{
    const Warrior *warrior = buyer->warrior;
    int melee = 0;
    bool has_dagger = false;
    *most = MOST_WEAPONS;
    for (int i = 0; i < warrior->listed_count; i++) {
        const Item *item = warrior->items[i];
        bool is_free = !has_dagger && mh_is_built_in(item, "dagger");
        has_dagger |= is_free;
        melee += item->kind == MELEE_WEAPON && !is_free && mh_counts_as_weapon(buyer->arena, item);
        /* A tail or an extra arm holds one more (FAQ 9.4 and 9.8). */
        *most += node_get(item->definition->node, "wields") != NULL;
    }
    return melee;
}

const char *mh_why_no_room_for(const Buyer *buyer, const Item *item)
{
    int most = 0;
    bool is_free = mh_is_built_in(item, "dagger") && mh_carries(buyer->warrior, item) == 0;
    if (item->kind == MELEE_WEAPON && !is_free && mh_melee_weapons(buyer, &most) >= most)
        return "he has all the melee weapons that he can carry";
    bool is_one_enough =
        item->kind == ARMOUR || (item->kind == MISSILE_WEAPON && !mh_does(item, ONE_THROW));
    return is_one_enough && mh_carries(buyer->warrior, item) > mh_does(item, IS_PISTOL)
               ? "he has that already"
               : NULL;
}

const char *mh_why_not_get(const Buyer *buyer, const Item *item)
{
    const Type *type = buyer->type;
    if (!item->definition->is_built_in)
        return NULL;
    if (mh_is_mutation(buyer->arena, item))
        return "a mutation comes only with a recruit";
    if (item->kind == SKILL && !is_standard(item) && !(type && is_his_special(buyer, item)))
        return "it is on none of his skill lists";
    if (type && item->kind != SKILL && buyer->rank == HIRED_SWORD && !takes_weapon(buyer, item))
        return "nothing is bought for a hired sword";
    if (type && mh_carries(buyer->warrior, item) > 0 &&
        type_has(buyer, "never", arena_format(buyer->arena, "two %ss", item->name)))
        return "he may carry only one";
    if (item->kind == MISSILE_WEAPON && mh_counts_as_weapon(buyer->arena, item) &&
        mh_carries(buyer->warrior, item) == 0 && mh_kinds_of_missile(buyer) >= MOST_WEAPONS)
        return "he has two kinds of missile weapon already";
    const char *why = mh_why_not_have(buyer, item);
    return why ? why : mh_why_restricted(buyer, item);
}

static bool number_in(Arena *arena, const Node *profile, int characteristic, int *value)
{
    const Node *read = mh_profile_of(arena, profile);
    return parse_int(node_text(read, MH_CHARACTERISTICS[characteristic]), value);
}

const char *mh_why_not_reach(const Buyer *buyer, int characteristic, int value)
{
    static const char *const OF_HENCHMEN[] = {"WS", "BS", "S", "I", "A", "Ld"};
    Arena *arena = buyer->arena;
    int first = 0;
    int best = 0;
    if (!buyer->type ||
        !number_in(arena, mh_type_get(buyer->type, "profile"), characteristic, &first) ||
        value <= first)
        return NULL;
    if (!number_in(arena, mh_best_profile(arena, buyer->type), characteristic, &best))
        return "his type gains no experience";
    best += characteristic == STAT_WS - STAT_M && has_skill(buyer, "training manual");
    if (value > best)
        return arena_format(arena, "the most for his race is %d", best);
    if (buyer->rank != HENCHMAN)
        return NULL;
    if (names_find(NAMES_OF(OF_HENCHMEN), MH_CHARACTERISTICS[characteristic]) < 0)
        return "no advance of a henchman's raises it";
    return value > first + 1 ? "a henchman adds only 1 to it" : NULL;
}

int mh_price_of(const Buyer *buyer, const Item *item)
{
    const Node *equipment = buyer->type ? mh_equipment_of(buyer->type) : NULL;
    const Node *listed = node_get(equipment, name_without_make(item));
    if (!buyer->type || !listed || !item->definition->is_built_in)
        return item->cost;
    if (name_without_make(item) == item->name)
        return (int)listed->number;
    EACH_NODE (make, mh_list_get(buyer->type->list, "makes"))
        if (name_begins(item->name, make->key))
            return (int)(listed->number * make->number);
    return item->cost;
}

int mh_gear_cost(const Buyer *buyer)
{
    const Warrior *warrior = buyer->warrior;
    int cost = 0;
    int dearest_mutation = 0;
    bool has_dagger = !buyer->type;
    for (int i = 0; i < warrior->listed_count; i++) {
        const Item *item = warrior->items[i];
        int price = mh_is_innate(buyer, item) ? 0 : mh_price_of(buyer, item);
        if (!has_dagger && mh_is_built_in(item, "dagger")) {
            has_dagger = true;
        } else if (buyer->type && price > 0 && mh_is_mutation(buyer->arena, item)) {
            cost += 2 * price;
            dearest_mutation = mh_max(dearest_mutation, price);
        } else {
            cost += price;
        }
    }
    return cost - dearest_mutation;
}

int mh_cost_of(const Buyer *buyer)
{
    const Type *type = buyer->type;
    if (!type)
        return mh_gear_cost(buyer);
    if (type->rank == HIRED_SWORD)
        return mh_type_int(type, "cost");
    int heirloom = 0;
    for (int i = 0; i < buyer->warrior->listed_count && mh_type_get(type, "heirloom"); i++)
        if (names_it(buyer, mh_equipment_of(type), buyer->warrior->items[i]))
            heirloom = mh_max(heirloom, mh_price_of(buyer, buyer->warrior->items[i]));
    return mh_type_int(type, "cost") + mh_gear_cost(buyer) - heirloom / 2;
}

int mh_experience_of(const Buyer *buyer)
{
    int experience = buyer->type ? mh_type_int(buyer->type, "experience") : 0;
    (void)read_int(node_get(buyer->entry, "experience"), 0, 100000, &experience,
                   &(Report){.arena = buyer->arena});
    return experience;
}

int mh_rating_of(const Buyer *buyer)
{
    enum { OF_A_WARRIOR = 5 };
    const Node *rating = buyer->type ? mh_type_get(buyer->type, "rating") : NULL;
    int mount = 0;
    for (int i = 0; i < buyer->warrior->listed_count && buyer->rank != HIRED_SWORD; i++) {
        const Node *worth = data_on(buyer, "ratings", buyer->warrior->items[i]->name);
        mount += worth ? (int)worth->number : 0;
    }
    return mh_experience_of(buyer) + mount + (rating ? (int)rating->number : OF_A_WARRIOR);
}
