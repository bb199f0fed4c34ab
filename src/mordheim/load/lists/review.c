/* A side against its warband's list: its cost and rating, and all that the list does not allow. */
#include "mordheim/load/lists/market.h"
#include "mordheim/load/load.h"

enum { FEWEST_WARRIORS = 3, LARGEST_GROUP = 5 };
enum { LISTS_OF_A_PROMOTED_HENCHMAN = 2 };

typedef struct Review {
    Arena *arena;
    const Setup *setup;
    int side;
    const Node *list;
    bool has_fought; /* so it may have lost those whom a new one must have */
    Buyer *members;
    const Entrant *entrants;
    int count;
    Node *illegal;
} Review;

/* `member` is NOBODY where it is the whole warband's fault. */
PRINTF_LIKE(3) static void object(const Review *review, int member, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Node *fault = add_map(review->arena, review->illegal, NULL);
    if (member != NOBODY)
        add_text(review->arena, fault, "fighter", review->entrants[member].entry);
    add_text(review->arena, fault, "reason", arena_vformat(review->arena, format, arguments));
    va_end(arguments);
}

static bool is_hired(const Buyer *member)
{
    return member->type && member->rank == HIRED_SWORD;
}

static const Enlistment *enlistment_of(const Setup *setup, int who)
{
    return ((const Muster *)setup->own)->warriors[who].enlisted;
}

int mh_count_of_kind(const Setup *setup, int side, const char *kind)
{
    int count = 0;
    EACH_OF (who, &setup->sides[side]) {
        const Type *type = enlistment_of(setup, who) ? &enlistment_of(setup, who)->type : NULL;
        count += type && type->name &&
                 (same_name(type->name, kind) || same_name(mh_race_of(type), kind));
    }
    return count;
}

static int count_of(const Review *review, const char *kind)
{
    return mh_count_of_kind(review->setup, review->side, kind);
}

static const Node *list_of(const Setup *setup, int side)
{
    EACH_OF (who, &setup->sides[side])
        if (enlistment_of(setup, who) && enlistment_of(setup, who)->list)
            return enlistment_of(setup, who)->list;
    return NULL;
}

int mh_largest_group(const Type *type)
{
    return mh_max(LARGEST_GROUP, mh_type_int(type, "group"));
}

int mh_upkeep_of(const Setup *setup, const Buyer *buyer)
{
    const Type *type = buyer->type ? buyer->type : &(Type){0};
    int fee = mh_type_int(type, "upkeep");
    EACH_NODE (race, mh_type_get(type, "upkeep beside"))
        fee =
            mh_count_of_kind(setup, buyer->warrior->side, race->key) > 0 ? (int)race->number : fee;
    return fee;
}

static void review_weapon_counts(const Review *review, int member)
{
    const Buyer *buyer = &review->members[member];
    int most = 0;
    int melee = mh_melee_weapons(buyer, &most);
    int missiles = mh_kinds_of_missile(buyer);
    if (melee > most)
        object(review, member, "%d melee weapons: he may carry %d, and his dagger", melee, most);
    if (missiles > MOST_WEAPONS)
        object(review, member, "%d kinds of missile weapon: he may carry two", missiles);
}

static void review_items(const Review *review, int member)
{
    const Buyer *buyer = &review->members[member];
    const Warrior *warrior = buyer->warrior;
    Node *seen = new_node(review->arena, NODE_MAP);
    Node *skill_lists = new_node(review->arena, NODE_MAP);
    int mutations = 0;
    for (int i = 0; i < warrior->listed_count; i++) {
        const Item *item = warrior->items[i];
        mutations += mh_is_mutation(review->arena, item);
        if (node_get(seen, item->name))
            continue;
        add_bool(review->arena, seen, item->name, true);
        const char *why = mh_why_not_have(buyer, item);
        if (!why && mh_carries(warrior, item) > 1 &&
            mh_is_among(review->arena, mh_type_get(buyer->type, "never"),
                        arena_format(review->arena, "two %ss", item->name)))
            why = "his type may carry only one";
        if (why)
            object(review, member, "%s: %s", item->name, why);
        else if (item->kind == SKILL && item->list && !same_name(item->list, "special") &&
                 !mh_is_innate(buyer, item))
            node_set(skill_lists, item->list, new_bool(review->arena, true));
    }
    if (buyer->type->rank == HENCHMAN && !node_get(buyer->entry, "learns") &&
        node_count(skill_lists) > LISTS_OF_A_PROMOTED_HENCHMAN)
        object(review, member, "skills of %d lists: a henchman who becomes a hero picks two",
               node_count(skill_lists));
    if (mutations > 1 && !mh_type_get(buyer->type, "mutates") &&
        mh_is_among(review->arena, mh_list_get(buyer->type->list, "special"), "mutant"))
        object(review, member, "%d mutations: the skill Mutant allows one", mutations);
    if (mutations == 0 && mh_is_among(review->arena, mh_type_get(buyer->type, "mutates"), "must"))
        object(review, member, "his type must have a mutation");
}

/* A printed profile may have a mutation in it, so there it is not judged. */
static void review_profile(const Review *review, int member)
{
    const Buyer *buyer = &review->members[member];
    for (int i = 0; i < buyer->warrior->listed_count; i++)
        if (mh_is_mutation(buyer->arena, buyer->warrior->items[i]))
            return;
    for (int i = 0; i < CHARACTERISTICS; i++) {
        const char *why = mh_why_not_reach(buyer, i, buyer->warrior->profile[i]);
        if (why)
            object(review, member, "%s%d: %s", MH_CHARACTERISTICS[i], buyer->warrior->profile[i],
                   why);
    }
}

static void review_entry(const Review *review, int member, int size)
{
    const Buyer *buyer = &review->members[member];
    const Type *type = buyer->type;
    const char *title = node_text(review->list, "title");
    if (!type) {
        object(review, member, "he is of no type that Fray knows in the list of %s", title);
        return;
    }
    if (type->list && type->list != review->list)
        object(review, member, "%s is a type of %s", type->name, node_text(type->list, "title"));
    if (!type->list && !mh_may_hire(review->arena, review->list, type))
        object(review, member, "%s may hire no %s", title, type->name);
    const Node *shunned = mh_type_get(type, "shuns");
    if (shunned && count_of(review, shunned->text) > 0)
        object(review, member, "he never joins a warband that has a %s", shunned->text);
    if (buyer->rank == HERO && type->rank == HENCHMAN &&
        (same_name(mh_race_of(type), "none") ||
         mh_is_among(review->arena, mh_type_get(type, "never"), "becomes a hero")))
        object(review, member, "his type never becomes a hero");
    if (buyer->rank == HENCHMAN && size > mh_largest_group(type))
        object(review, member, "a group of %d: henchmen come in groups of 1 to 5", size);
    review_items(review, member);
    review_weapon_counts(review, member);
    review_profile(review, member);
}

static int count_of_type(const Review *review, const Type *type)
{
    int count = 0;
    for (int i = 0; i < review->count; i++)
        count += review->members[i].type && review->members[i].type->node == type->node;
    return count;
}

static void review_types(const Review *review, const Node *list)
{
    Types types = mh_types_of(review->arena, list);
    for (const Type *type = types.items; type && type < types.items + types.count; type++) {
        int count = count_of_type(review, type);
        int most = list ? mh_type_int(type, "most") : 1;
        if (most > 0 && count > most)
            object(review, NOBODY, "%d of the type %s: the most is %d", count, type->name, most);
        EACH_NODE (other, review->has_fought ? NULL : mh_type_get(type, "most for each"))
            if (count > (int)other->number * count_of(review, other->key))
                object(review, NOBODY, "%d of the type %s: the most is %s for each %s", count,
                       type->name, other->text, other->key);
    }
}

static bool has_cookbook(Arena *arena, const Node *entry)
{
    static const char *const LISTS[] = {"weapons", "armour", "skills"};
    for (int i = 0; i < COUNT_OF(LISTS); i++)
        EACH_NODE (name, mh_names_in(arena, node_get(entry, LISTS[i])))
            if (strstr(mh_proper_name(arena, name->text), "cookbook"))
                return true;
    return false;
}

int mh_most_warriors(const Setup *setup, int side, Arena *arena)
{
    const Node *list = list_of(setup, side);
    int most = list ? (int)mh_list_get(list, "most")->number : MAX_FIGHTERS;
    bool cooks = false;
    EACH_OF (who, &setup->sides[side]) {
        most += enlistment_of(setup, who)
                    ? mh_type_int(&enlistment_of(setup, who)->type, "makes room")
                    : 0;
        cooks |= has_cookbook(arena, setup->fighters[who].node);
    }
    return most + (cooks && !node_true(list, "eats no cooking"));
}

static void review_numbers(const Review *review, int side, Node *numbers)
{
    int warriors = 0;
    int heroes = 0;
    int most = mh_most_warriors(review->setup, side, review->arena);
    for (const Buyer *one = review->members; one < review->members + review->count; one++) {
        warriors += !is_hired(one);
        heroes += one->type && one->rank == HERO;
    }
    add_number(review->arena, numbers, "warriors", warriors);
    add_number(review->arena, numbers, "most_warriors", most);
    add_number(review->arena, numbers, "heroes", heroes);
    add_number(review->arena, numbers, "most_heroes", MOST_HEROES);
    if (warriors > most)
        object(review, NOBODY, "%d warriors: the most is %d", warriors, most);
    if (heroes > MOST_HEROES)
        object(review, NOBODY, "%d heroes: the most is %d", heroes, MOST_HEROES);
    /* A scenario may well set a part of a warband in a scene. */
    if (review->setup->side_count > 1)
        return;
    if (warriors < FEWEST_WARRIORS && !review->has_fought)
        object(review, NOBODY, "a warband has at least %d warriors", FEWEST_WARRIORS);
    if (!side_is_in(((const Muster *)review->setup->own)->may_be_led, side) &&
        (heroes > 0 || !review->has_fought))
        object(review, NOBODY, "it has no leader");
}

/* The cost and the experience are those of each of a group. */
static void add_member(Node *members, const Review *review, int member, int size)
{
    Arena *arena = review->arena;
    const Buyer *buyer = &review->members[member];
    Node *row = add_map(arena, members, NULL);
    add_text(arena, row, "name", review->entrants[member].entry);
    add_number(arena, row, "count", size);
    if (buyer->type)
        add_text(arena, row, "type", buyer->type->name);
    add_text(arena, row, "rank", MH_RANK_NAMES[buyer->rank]);
    add_number(arena, row, "cost", mh_cost_of(buyer));
    add_number(arena, row, "experience", mh_experience_of(buyer));
}

static Node *totals(const Review *review)
{
    Arena *arena = review->arena;
    int cost = 0;
    int rating = 0;
    int upkeep = 0;
    const Node *side = review->setup->sides[review->side].node;
    bool is_new = !review->has_fought;
    for (const Buyer *one = review->members; one < review->members + review->count; one++) {
        const Type *type = one->type ? one->type : &(Type){0};
        upkeep += mh_upkeep_of(review->setup, one);
        cost += mh_cost_of(one);
        rating += mh_rating_of(one);
        is_new = is_new && mh_experience_of(one) <= mh_type_int(type, "experience");
    }
    int gold = (int)mh_list_get(review->list, "gold")->number;
    if (is_new && cost > gold)
        object(review, NOBODY, "it costs %d gc: a new warband has %d", cost, gold);
    Treasury treasury = {.gold = is_new ? gold - cost : 0};
    (void)mh_read_treasury(arena, side, &treasury, &(Report){.arena = arena});
    Node *result = new_node(arena, NODE_MAP);
    add_text(arena, result, "warband", review->list->key);
    add_text(arena, result, "title", node_text(review->list, "title"));
    add_number(arena, result, "cost", cost);
    add_number(arena, result, "gold", gold);
    add_bool(arena, result, "is_new", is_new);
    add_number(arena, result, "upkeep", upkeep);
    add_number(arena, result, "rating", rating);
    add_number(arena, result, "treasury", treasury.gold);
    add_number(arena, result, "shards", treasury.shards);
    node_add(result, "stash", treasury.stash);
    add_number(arena, result, "battles", node_count(node_get(side, "battles")));
    add_bool(arena, result, "is_allowed", treasury.allows_illegal);
    return result;
}

Node *mh_review(const Setup *setup, int side, Arena *arena)
{
    const Side *own = &setup->sides[side];
    Review review = {arena,
                     setup,
                     side,
                     list_of(setup, side),
                     node_count(node_get(own->node, "battles")) > 0,
                     .members = ARENA_NEW(arena, Buyer, own->count + 1),
                     .entrants = &setup->fighters[own->first],
                     .count = own->count,
                     .illegal = new_node(arena, NODE_LIST)};
    if (!review.list || !review.members)
        return NULL;
    for (int i = 0; i < own->count; i++)
        review.members[i] = mh_buyer(arena, setup, own->first + i);
    Node *numbers = new_node(arena, NODE_MAP), *members = new_node(arena, NODE_LIST);
    review_numbers(&review, side, numbers);
    review_types(&review, review.list);
    review_types(&review, NULL);
    for (int first = 0, size = 0; first < own->count; first += size) {
        for (size = 1; first + size < own->count && strcmp(review.entrants[first + size].entry,
                                                           review.entrants[first].entry) == 0;)
            size++;
        review_entry(&review, first, size);
        add_member(members, &review, first, size);
    }
    Node *result = totals(&review);
    node_add(result, "numbers", numbers);
    node_add(result, "members", members);
    node_add(result, "illegal", review.illegal);
    return result;
}
