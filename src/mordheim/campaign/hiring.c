/* campaign.hiring: new warriors, and veterans for a group (Rulebook pp. 78, 102 and 105). */
#include "mordheim/above.h"
#include "mordheim/campaign/campaign.h"

enum { GOLD_FOR_EXPERIENCE = 2 };

static int count_of_kind(const Band *band, const char *kind)
{
    return band->setup ? mh_count_of_kind(band->setup, 0, kind) : 0;
}

static bool is_the_leaders(const Band *band, const Type *type)
{
    return mh_is_among(band->arena, mh_type_get(type, "rules"), "leader");
}

/* A leader is never replaced, but for a Vampire once a battle has been fought without one. */
static const char *why_not_one_more(const Band *band, const Type *type)
{
    int count = count_of_kind(band, type->name);
    if (node_true(band->roster, "allow_illegal"))
        return NULL;
    if (is_the_leaders(band, type) &&
        (count > 0 || !mh_list_get(band->list, "heir") || node_get(band->page, "lost_leader")))
        return "a warband hires no new leader";
    if (type->rank == HIRED_SWORD)
        return count > 0 ? "it has one already"
               : band->list && !mh_may_hire(band->arena, band->list, type)
                   ? "he does not serve such a warband"
               : mh_type_get(type, "shuns") && count_of_kind(band, mh_type_get(type, "shuns")->text)
                   ? "he shuns one who is in it"
                   : NULL;
    if (mh_type_int(type, "most") > 0 && count >= mh_type_int(type, "most"))
        return arena_format(band->arena, "the most is %d", mh_type_int(type, "most"));
    EACH_NODE (other, mh_type_get(type, "most for each"))
        if (count >= (int)other->number * count_of_kind(band, other->key))
            return arena_format(band->arena, "the most is %s for each %s", other->text, other->key);
    if (type->rank == HERO && mh_heroes_of(band) >= MOST_HEROES)
        return "it has six heroes";
    return band->setup && mh_warriors_of(band) >= mh_most_warriors(band->setup, 0, band->arena) +
                                                      mh_type_int(type, "makes room")
               ? "the warband is full"
               : NULL;
}

static bool equip_recruit(Band *band, const Node *notes, const char *gear)
{
    if (!mh_load_band(band))
        return false;
    Member *recruit = mh_member_with(band, notes);
    const Type *type = recruit ? recruit->buyer.type : NULL;
    if (!type)
        return out_of_memory(band->report);
    int spells = mh_type_get(type, "magic") ? mh_max(1, mh_type_int(type, "first spells")) : 0;
    for (; spells > 0; spells--)
        mh_learn_spell(band, recruit, mh_type_get(type, "magic")->text);
    EACH_NODE (name, *gear ? mh_names_in(band->arena, new_text(band->arena, gear)) : NULL)
        if (!mh_load_band(band) ||
            !mh_buy(band, &(Said){mh_member_with(band, notes), "buy", name->text}))
            return false;
    return true;
}

/* "2 warriors as Pikes with spear, helmet", with the clauses in either order. */
typedef struct Hire {
    int count;
    const char *kind, *name, *gear;
} Hire;

static Hire read_hire(Arena *arena, const char *text)
{
    static const char *const CLAUSES[] = {"as", "with"};
    Text parts[] = {{.arena = arena}, {.arena = arena}, {.arena = arena}};
    Phrase phrase = phrase_new(arena, text, NULL);
    int count = 1;
    if (!take_int(&phrase, &count))
        (void)(take_words(&phrase, "a") || take_words(&phrase, "an"));
    for (Text *part = parts; !phrase_done(&phrase);) {
        const Word *word = &phrase.words[phrase.at++];
        int clause = word->quoted ? -1 : names_find(NAMES_OF(CLAUSES), word->text);
        if (clause >= 0 && parts[clause + 1].length == 0)
            part = &parts[clause + 1];
        else
            text_format(part, "%s%s", part->length && *word->text != ',' ? " " : "", word->text);
    }
    return (Hire){count, text_string(parts), text_string(parts + 1), text_string(parts + 2)};
}

static bool pay_for(const Band *band, const Type *type)
{
    const char *why = type->rank == HENCHMAN && !type->list
                          ? "it is rare, so a hero must `search` for it"
                          : why_not_one_more(band, type);
    return why ? refuse(band->report, "campaign.hiring", "%s cannot hire a %s: %s", band->name,
                        type->name, why)
               : mh_pay(band, mh_type_int(type, "cost"), type->name);
}

/* Gives his notes, or NULL on failure. */
static const Node *hire_one(Band *band, const Hire *hire)
{
    Arena *arena = band->arena;
    Type type = mh_type_named(&(Register){.arena = arena}, band->list, hire->kind);
    Node *entry = MH_LISTS.recruit(arena, band->list ? band->list->key : NULL,
                                   new_text(arena, hire->kind), band->report);
    if (!entry || !type.name) {
        out_of_memory(band->report);
        return NULL;
    }
    if (!pay_for(band, &type))
        return NULL;
    if (is_the_leaders(band, &type) && mh_leader_of(band))
        mh_lose(band, mh_leader_of(band), "leader");
    node_remove(band->list ? entry : NULL, "warband");
    Node *notes = mh_enrol(band, entry, *hire->name ? hire->name : type.name);
    mh_set(band, notes, "is_new", 1);
    mh_note(band, EVENT_HIRING, NULL, "%s hire %s for %d gc", band->name, node_text(entry, "name"),
            mh_type_int(&type, "cost"));
    return equip_recruit(band, notes, hire->gear) ? notes : NULL;
}

/* Several henchmen make one group. */
bool mh_hire(Band *band, const Said *said)
{
    Hire hire = read_hire(band->arena, said->rest);
    if (hire.count < 1 || !*hire.kind)
        return bad_input(band->report, NULL, "say whom, as in `hire 2 TYPE as NAME with GEAR`");
    const Node *notes = hire_one(band, &hire);
    for (int i = 1; notes && i < hire.count; i++) {
        Member *first = mh_load_band(band) ? mh_member_with(band, notes) : NULL;
        if (!first || !(first->buyer.rank == HENCHMAN ? mh_recruit(band, &(Said){first})
                                                      : hire_one(band, &hire) != NULL))
            return false;
    }
    return notes != NULL;
}

/* His rare gear must come from the stash. Gives the first that is not there, or NULL. */
static const char *draw_rare_gear(const Band *band, const Member *group, Node *stash, int *price)
{
    int experience = node_int(group->entry, "experience");
    *price = mh_cost_of(&group->buyer) + GOLD_FOR_EXPERIENCE * experience;
    EACH_NODE (line, mh_gear_of(band, group)) {
        const Item *item = mh_ware_named(band, line->text);
        const Node *stashed = mh_line_for(band, stash, line->text);
        if (!item || !mh_rarity(band, NULL, item))
            continue;
        if (!stashed)
            return line->text;
        node_detach(stash, stashed);
        *price -= mh_price_of(&group->buyer, item);
    }
    return NULL;
}

static const char *why_not_recruit(const Band *band, const Member *group, Node *stash, int *price)
{
    const Type *type = group->buyer.type;
    if (group->buyer.rank != HENCHMAN || !type || !type->list)
        return "only a group of henchmen of a known type takes recruits";
    if (group->count >= mh_largest_group(type) && !node_true(band->roster, "allow_illegal"))
        return "the group is full";
    if (node_int(group->entry, "experience") > node_int(band->page, "for_hire"))
        return arena_format(band->arena, "the veterans for hire have %d experience left",
                            node_int(band->page, "for_hire"));
    const char *lacking = draw_rare_gear(band, group, stash, price);
    return lacking
               ? arena_format(band->arena, "%s is rare, and there is none in the stash", lacking)
               : why_not_one_more(band, type);
}

bool mh_recruit(Band *band, const Said *said)
{
    Member *group = said->member;
    int price = 0;
    const char *why =
        group ? why_not_recruit(band, group, mh_list_in(band, band->roster, "stash"), &price)
              : "name the group, as in `Warrior: recruit`";
    if (why)
        return refuse(band->report, "campaign.hiring", "%s cannot recruit: %s",
                      group ? group->name : band->name, why);
    mh_add(band, band->page, "for_hire", -node_int(group->entry, "experience"));
    mh_set(band, group->entry, "count", group->count + 1);
    mh_note(band, EVENT_HIRING, group, "%s hire one more %s, with his gear, for %d gc", band->name,
            group->name, price);
    return mh_pay(band, price, "the recruit");
}

static void offer_type(Band *band, Node *question, const Type *type, const Item *mutation)
{
    int price = mh_type_int(type, "cost") + (mutation ? mutation->cost : 0);
    if (price > node_int(band->roster, "gold") || why_not_one_more(band, type))
        return;
    Node *offer =
        mh_offer(band, question, NULL, "hire",
                 mutation ? arena_format(band->arena, "%s with %s", type->name, mutation->name)
                          : type->name);
    add_number(band->arena, offer, "cost", price);
    mh_remark_on(band, offer,
                 arena_format(band->arena, "a %s, for %d gc", MH_RANK_NAMES[type->rank], price));
}

static void offer_types(Band *band, Node *question, Types types)
{
    for (const Type *type = types.items; type && type < types.items + types.count; type++) {
        if (!mh_is_among(band->arena, mh_type_get(type, "mutates"), "must")) {
            offer_type(band, question, type, NULL);
            continue;
        }
        EACH_NODE (name, mh_names_in(band->arena, mh_list_get(type->list, "mutations")))
            offer_type(band, question, type, mh_ware_named(band, name->text));
    }
}

void mh_offer_recruits(Band *band, Node *question)
{
    if (band->list)
        offer_types(band, question, mh_types_of(band->arena, band->list));
    offer_types(band, question, mh_types_of(band->arena, NULL));
    EACH_MEMBER (group, band) {
        int price = 0;
        Node *stash = node_copy(band->arena, node_get(band->roster, "stash"));
        if (why_not_recruit(band, group, stash, &price) || price > node_int(band->roster, "gold"))
            continue;
        Node *offer = mh_offer(band, question, group, "recruit", NULL);
        add_number(band->arena, offer, "cost", price);
        mh_remark_on(band, offer,
                     arena_format(band->arena, "one more, with his gear, for %d gc", price));
    }
}
