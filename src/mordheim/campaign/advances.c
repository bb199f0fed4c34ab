/* campaign.advances (Rulebook p. 82, with its errata). */
#include "mordheim/campaign/campaign.h"
#include "mordheim/game.h"

enum { M, WS, BS, S, T, W, I, A, LD, NEW_SKILL, TALENT, NONE = -1 };

typedef struct Advance {
    int up_to; /* on 2D6 */
    int one, other;
    bool is_chosen; /* or else a D6 decides between the two */
} Advance;

static const Advance OF_A_HERO[] = {{5, NEW_SKILL}, {6, S, A}, {7, WS, BS, true},
                                    {8, I, LD},     {9, W, T}, {12, NEW_SKILL}};
static const Advance OF_HENCHMEN[] = {{4, I, NONE}, {5, S, NONE},  {7, WS, BS, true},
                                      {8, A, NONE}, {9, LD, NONE}, {12, TALENT}};

/* A maximum leaves out mutations (FAQ 9.4). For a type that Fray does not know, it is a man's. */
bool mh_may_raise(const Band *band, const Member *member, int characteristic)
{
    if (characteristic == NONE)
        return false;
    const char *key = MH_CHARACTERISTICS[characteristic];
    const Node *value = node_get(mh_profile_node(band->arena, member->entry, band->report), key);
    if (!node_is(value, NODE_NUMBER))
        return false;
    if (member->buyer.type)
        return !mh_why_not_reach(&member->buyer, characteristic,
                                 (int)value->number + 1 -
                                     mh_mutated_by(band, member, characteristic));
    const DataEntry *human = data_find(&MORDHEIM_DATA, "races", "human");
    return value->number <
               node_int(mh_profile_of(band->arena, node_get(human->node, "best")), key) &&
           !mh_is_among(band->arena, node_get(member->entry, "raised"), key);
}

static void raise_by_one(const Band *band, Member *member, int characteristic)
{
    const char *key = MH_CHARACTERISTICS[characteristic];
    mh_alter(band, member, characteristic, 1);
    if (!member->buyer.type && member->buyer.rank == HENCHMAN)
        add_text(band->arena, mh_list_in(band, member->entry, "raised"), NULL, key);
    mh_note(band, EVENT_ADVANCE, member, "%s gains +1 %s%s", member->name, key,
            member->buyer.type ? "" : " (his type is unknown, so he has a man's limits)");
}

static Node *those_open(const Band *band, const Member *member, int one, int other)
{
    Node *open = new_node(band->arena, NODE_LIST);
    for (int i = 0; i < CHARACTERISTICS; i++)
        if ((one == NONE || i == one || i == other) && mh_may_raise(band, member, i))
            add_text(band->arena, open, NULL, MH_CHARACTERISTICS[i]);
    return open;
}

static int characteristic_named(const char *name)
{
    return names_find(names_until_null(MH_CHARACTERISTICS), name);
}

/* False where he must roll again. */
static bool increase(const Band *band, Member *member, const Advance *advance)
{
    Node *open = those_open(band, member, advance->one, advance->other);
    bool is_chosen = advance->is_chosen;
    if (node_count(open) == 0 && member->buyer.rank != HENCHMAN) {
        open = those_open(band, member, NONE, NONE);
        is_chosen = true;
    }
    if (node_count(open) == 0)
        return false;
    if (node_count(open) == 1) {
        raise_by_one(band, member, characteristic_named(open->first->text));
    } else if (is_chosen) {
        mh_note(band, EVENT_ADVANCE, member, "%s gains +1 to any one characteristic", member->name);
        node_set(member->notes, MH_INCREASE.name, open);
    } else {
        raise_by_one(band, member,
                     mh_roll_dice(band, ROLL_INCREASE, member, 1) <= 3 ? advance->one
                                                                       : advance->other);
    }
    return true;
}

static Node *spells_of(const Band *band, const char *list)
{
    Node *names = new_node(band->arena, NODE_LIST);
    for (int i = 0; i < MORDHEIM_DATA.count; i++)
        if (node_is(MORDHEIM_DATA.entries[i].node, NODE_MAP) &&
            same_name(node_text(MORDHEIM_DATA.entries[i].node, "list"), list))
            add_text(band->arena, names, NULL, MORDHEIM_DATA.entries[i].name);
    return names;
}

static bool knows(const Band *band, const Member *member, const char *spell)
{
    const Item *item = mh_ware_named(band, spell);
    return mh_owns(band, member, spell) || (item && mh_carries(member->buyer.warrior, item));
}

static bool has_a_spell_to_learn(const Band *band, const Member *member, const char *list)
{
    EACH_NODE (spell, list ? spells_of(band, list) : NULL)
        if (!knows(band, member, spell->text))
            return true;
    return false;
}

bool mh_learn_spell(const Band *band, Member *member, const char *list)
{
    const Node *spell = NULL;
    if (!has_a_spell_to_learn(band, member, list))
        return false;
    while (!band->arena->failed && (!spell || knows(band, member, spell->text)))
        spell = node_at(spells_of(band, list), mh_roll_dice(band, ROLL_NEW_SPELL, member, 1) - 1);
    if (!spell)
        return false;
    mh_gain(band, member, "spells", spell->text);
    mh_note(band, EVENT_ADVANCE, member, "%s learns the spell %s", member->name, spell->text);
    return true;
}

const char *mh_magic_of(const Band *band, const Member *member)
{
    (void)band;
    const Warrior *warrior = member->buyer.warrior;
    const Node *own = member->buyer.type ? mh_type_get(member->buyer.type, "magic") : NULL;
    return own ? own->text : warrior->spell_count > 0 ? warrior->spells[0]->list : NULL;
}

static Node *skills_open_to(const Band *band, const Member *member)
{
    Node *open = new_node(band->arena, NODE_LIST);
    EACH_NODE (name, mh_wares(band, true)) {
        const Item *skill = mh_ware_named(band, name->text);
        if (!skill || mh_owns(band, member, name->text) || mh_why_not_get(&member->buyer, skill))
            continue;
        if (member->buyer.type || !skill->list || !skill->definition->is_built_in ||
            mh_learns_from(&member->buyer, skill->list))
            add_text(band->arena, open, NULL, name->text);
    }
    return open;
}

static bool gain_skill(const Band *band, Member *member)
{
    if (node_count(skills_open_to(band, member)) == 0 &&
        !has_a_spell_to_learn(band, member, mh_magic_of(band, member)))
        return false;
    mh_note(band, EVENT_ADVANCE, member, "%s gains a new skill", member->name);
    mh_set(band, member->notes, MH_SKILL.name, 1);
    return true;
}

static bool may_have_talent(const Band *band, const Member *group)
{
    const Type *type = group->buyer.type;
    return !node_get(group->notes, "had_talent") && mh_heroes_of(band) < MOST_HEROES &&
           !(type && mh_is_among(band->arena, mh_type_get(type, "never"), "becomes a hero"));
}

/* The rest of them roll again for the advance that they have earned. */
static void leave_the_group(const Band *band, Member *group)
{
    mh_strike_off(band, group);
    mh_set(band, group->notes, "had_talent", 1);
    mh_add(band, group->notes, MH_ADVANCE.name, 1);
}

/* He takes with him any further advance that the group has earned. */
static void promote(const Band *band, Member *group)
{
    Node *notes = group->notes;
    Node *entry = group->entry;
    if (group->count > 1) {
        entry = node_copy(band->arena, group->entry);
        node_remove(entry, "count");
        notes = mh_enrol(band, entry, arena_format(band->arena, "Talented %s", group->name));
        node_add(notes, "who", node_copy(band->arena, node_get(group->notes, "who")));
        mh_set(band, notes, "fought", 1);
        mh_set(band, notes, "were_out", node_int(group->notes, "were_out") >= group->count);
        mh_set(band, notes, MH_ADVANCE.name, node_int(group->notes, MH_ADVANCE.name));
        leave_the_group(band, group);
    }
    node_set(entry, "hero", new_bool(band->arena, true));
    node_remove(entry, "raised");
    mh_set(band, notes, MH_LISTS_OF_SKILLS.name, 1);
    mh_add(band, notes, MH_ADVANCE.name, 1);
    mh_note(band, EVENT_ADVANCE, group, "The lad's got talent: %s becomes a hero",
            node_text(entry, "name"));
}

static bool take_advance(const Band *band, Member *member, const Advance *advance)
{
    if (advance->one == NEW_SKILL)
        return gain_skill(band, member);
    if (advance->one != TALENT) {
        bool is_taken = increase(band, member, advance);
        node_remove(is_taken ? member->notes : NULL, "had_talent");
        return is_taken;
    }
    if (mh_owns(band, member, "runts") && !node_get(member->notes, "had_talent")) {
        mh_note(band, EVENT_ADVANCE, member, "One %s shows talent, and the Orcs kill him for it",
                member->name);
        leave_the_group(band, member);
        return true;
    }
    if (!may_have_talent(band, member))
        return false;
    promote(band, member);
    return true;
}

static bool has_room_to_grow(const Band *band, const Member *member)
{
    if (member->buyer.rank != HENCHMAN)
        return node_count(those_open(band, member, NONE, NONE)) +
                   node_count(skills_open_to(band, member)) >
               0;
    for (int i = 0; OF_HENCHMEN[i].one != TALENT; i++)
        if (node_count(those_open(band, member, OF_HENCHMEN[i].one, OF_HENCHMEN[i].other)) > 0)
            return true;
    return may_have_talent(band, member);
}

static void roll_advance(Band *band, Member *member)
{
    if (!has_room_to_grow(band, member)) {
        mh_note(band, EVENT_ADVANCE, member, "%s has nothing left to gain", member->name);
        return;
    }
    const Advance *advance = NULL;
    do {
        int total = mh_roll_dice(band, ROLL_ADVANCE, member, 2);
        for (advance = member->buyer.rank == HENCHMAN ? OF_HENCHMEN : OF_A_HERO;
             advance->up_to < total;)
            advance++;
    } while (!take_advance(band, member, advance) && !band->arena->failed);
}

/* The type of the warband's first leader, where he has taken over from one who had magic. */
static const Type *calling_of(const Band *band, const Member *member)
{
    Types types = band->list ? mh_types_of(band->arena, band->list) : (Types){0};
    return types.count > 0 && mh_type_get(types.items, "magic") && member == mh_leader_of(band) &&
                   !mh_magic_of(band, member) && !mh_owns(band, member, "no calling")
               ? types.items
               : NULL;
}

static void advance_once(Band *band, Member *member)
{
    mh_add(band, member->notes, MH_ADVANCE.name, -1);
    if (calling_of(band, member))
        mh_set(band, member->notes, MH_CALLING.name, 1);
    else
        roll_advance(band, member);
}

static void ask_of_his_calling(Band *band, Member *member, Node *question)
{
    mh_ask(band, question, "%s may take up the old leader's magic in place of this advance",
           member->name);
    mh_offer(band, question, NULL, "learn", "spell");
    mh_offer(band, question, NULL, "advance", NULL);
}

static bool answer_his_calling(Band *band, Member *member, const Said *said)
{
    const Type *leader = calling_of(band, member);
    node_remove(member->notes, MH_CALLING.name);
    if (!leader || same_name(said->verb, "advance")) {
        mh_gain(band, member, "skills", "no calling");
        roll_advance(band, member);
        return true;
    }
    mh_gain(band, member, "skills",
            mh_is_among(band->arena, mh_type_get(leader, "rules"), "priest") ? "priest" : "wizard");
    mh_learn_spell(band, member, mh_type_get(leader, "magic")->text);
    return true;
}

static void ask_which_skill(Band *band, Member *member, Node *question)
{
    static const char *const USUAL[] = {"sprint",    "dodge",      "strike to injure",
                                        "resilient", "step aside", "mighty blow"};
    int best = -1;
    mh_ask(band, question, "%s learns a skill", member->name);
    EACH_NODE (name, skills_open_to(band, member)) {
        const Item *skill = mh_ware_named(band, name->text);
        Node *offer = mh_offer(band, question, NULL, "learn",
                               same_name(name->text, "fear") ? "fearsome" : name->text);
        mh_remark_on(band, offer,
                     skill->definition->row_count
                         ? definition_described(band->arena, &MORDHEIM, skill->definition)
                         : node_text(skill->definition->node, "notes"));
        if (names_find(NAMES_OF(USUAL), name->text) <= best)
            continue;
        best = names_find(NAMES_OF(USUAL), name->text);
        mh_make_usual(band, question, offer);
    }
    if (has_a_spell_to_learn(band, member, mh_magic_of(band, member)))
        mh_remark_on(band, mh_offer(band, question, NULL, "learn", "spell"),
                     "a random one of his list");
}

static bool learn(Band *band, Member *member, const Said *said)
{
    node_remove(member->notes, MH_SKILL.name);
    if (same_name(said->rest, "spell"))
        return mh_learn_spell(band, member, mh_magic_of(band, member));
    mh_gain(band, member, "skills", said->rest);
    mh_note(band, EVENT_ADVANCE, member, "%s learns %s", member->name, said->rest);
    return true;
}

static void ask_which_increase(Band *band, Member *member, Node *question)
{
    mh_ask(band, question, "%s gains +1 to one of these", member->name);
    EACH_NODE (key, node_get(member->notes, MH_INCREASE.name)) {
        const Node *offer = mh_offer(band, question, NULL, "raise", key->text);
        if (same_name(key->text, "BS") && member->buyer.warrior->missile_count > 0 &&
            !mh_does(member->buyer.warrior->missiles[0], IS_PISTOL))
            mh_make_usual(band, question, offer);
    }
}

static bool raise_the_chosen(Band *band, Member *member, const Said *said)
{
    node_remove(member->notes, MH_INCREASE.name);
    raise_by_one(band, member, characteristic_named(said->rest));
    return true;
}

static void ask_which_lists(Band *band, Member *member, Node *question)
{
    static const char *const ALL[] = {"combat",   "strength", "speed",
                                      "shooting", "special",  "academic"};
    const char *open[COUNT_OF(ALL)];
    int count = 0;
    for (int i = 0; i < COUNT_OF(ALL); i++)
        if (mh_learns_from(&member->buyer, ALL[i]))
            open[count++] = ALL[i];
    mh_ask(band, question, "%s picks the two lists that he will learn his skills from",
           member->name);
    for (int one = 0; one < count; one++)
        for (int other = one + 1; other < count; other++)
            mh_offer(band, question, NULL, "lists",
                     arena_format(band->arena, "%s, %s", open[one], open[other]));
    if (count < 2)
        mh_offer(band, question, NULL, "lists", count ? open[0] : "none");
}

static bool take_lists(Band *band, Member *member, const Said *said)
{
    node_remove(member->notes, MH_LISTS_OF_SKILLS.name);
    node_set(member->entry, "learns", mh_names_in(band->arena, new_text(band->arena, said->rest)));
    mh_note(band, EVENT_ADVANCE, member, "%s will learn from the lists %s", member->name,
            said->rest);
    return true;
}

const Stage MH_ADVANCE = {"advance", true, advance_once};
const Stage MH_SKILL = {"skill", true, .ask = ask_which_skill, .answer = learn};
const Stage MH_INCREASE = {"increase", true, .ask = ask_which_increase, .answer = raise_the_chosen};
const Stage MH_LISTS_OF_SKILLS = {"lists", true, .ask = ask_which_lists, .answer = take_lists};
const Stage MH_CALLING = {"calling", true, .ask = ask_of_his_calling, .answer = answer_his_calling};
