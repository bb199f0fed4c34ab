/* What a battle uses up, and what it leaves behind (Rulebook pp. 36-39 and 119). */
#include "mordheim/campaign/campaign.h"

static void note_side_effect(const Band *band, const Member *member, const char *drug,
                             const char *effect)
{
    mh_note(band, EVENT_LASTING_EFFECT, member, "After the %s, %s %s", drug, member->name,
            effect ? effect : "is none the worse");
}

static void come_down(const Band *band, Member *member, const char *drug)
{
    const char *effect = NULL;
    bool is_mad_cap = same_name(drug, "mad cap mushrooms");
    bool is_shade = same_name(drug, "crimson shade");
    if (!is_mad_cap && !is_shade && !same_name(drug, "mandrake root"))
        return;
    int total = mh_roll_dice(band, ROLL_LASTING, member, is_mad_cap ? 1 : 2);
    if (is_mad_cap && total == 1) {
        mh_gain(band, member, "injuries", "stupidity");
        effect = "is stupid for good";
    } else if (is_shade && total <= 3) {
        mh_gain(band, member, "injuries", "addicted");
        effect = "is addicted, and will leave unless he has more before each battle";
    } else if (is_shade && total == 2 * D6 && mh_may_raise(band, member, STAT_I - STAT_M)) {
        mh_alter(band, member, STAT_I - STAT_M, 1);
        effect = "has +1 I for good";
    } else if (!is_mad_cap && !is_shade && total <= 3) {
        mh_alter(band, member, STAT_T - STAT_M, -1);
        effect = "has -1 T for good";
    }
    note_side_effect(band, member, drug, effect);
}

static bool is_used_up(const Band *band, const Member *member, const Item *item)
{
    if (item->use == USED_AS_DRUG)
        return !mh_is_tagged(&member->buyer, "undead") &&
               !mh_is_tagged(&member->buyer, "possessed");
    return item->use == USED_AS_VIAL ||
           data_find(&MORDHEIM_DATA, "used up", plain_name(band->arena, item->name));
}

static void spend(const Band *band, Member *member, const char *name)
{
    if (mh_lose(band, member, name))
        mh_note(band, EVENT_TRADE, member, "%s has used up his %s", member->name, name);
}

static void use_up(const Band *band, Member *member)
{
    Node *seen = new_node(band->arena, NODE_MAP);
    EACH_NODE (line, mh_gear_of(band, member)) {
        const Item *item = mh_ware_named(band, line->text);
        if (!item || !is_used_up(band, member, item) ||
            (node_get(seen, item->name) && item->use != USED_AS_VIAL))
            continue;
        add_bool(band->arena, seen, item->name, true);
        spend(band, member, item->name);
        come_down(band, member, item->name);
    }
}

/* Fray has no count for one who fell, nor for a battle that was entered by hand. */
static void lose_what_he_threw(const Band *band, Member *member)
{
    const Warrior *warrior = member->buyer.warrior;
    const Node *thrown = node_get(member->notes, "threw");
    for (int i = 0; i < warrior->missile_count; i++) {
        const char *name = warrior->missiles[i]->name;
        if (!mh_does(warrior->missiles[i], ONE_THROW) ||
            mh_counts_as_weapon(band->arena, warrior->missiles[i]))
            continue;
        EACH_NODE (one, thrown)
            if (same_name(one->text, name))
                spend(band, member, name);
        if (!mh_is_among(band->arena, thrown, name))
            mh_note(band, EVENT_TRADE, member, "If %s threw his %s, say `%s: loses %s`",
                    member->name, name, member->name, name);
    }
}

static bool survives(const Band *band, Member *member, const char *name, int needed)
{
    bool is_whole = roll_at_least(band->cx, ROLL_LASTING, member->who, D6, needed);
    mh_note(band, EVENT_TRADE, member, "%s %s his %s", member->name, is_whole ? "keeps" : "loses",
            name);
    if (!is_whole)
        mh_lose(band, member, name);
    return is_whole;
}

static void risk_what_he_fell_with(const Band *band, Member *member)
{
    if (node_get(member->notes, "led") && mh_owns(band, member, "cathayan silk clothes"))
        survives(band, member, "cathayan silk clothes", 4);
    bool is_barded = mh_owns(band, member, "barding");
    EACH_NODE (line, mh_gear_of(band, member)) {
        const Item *item = mh_ware_named(band, line->text);
        if (item && mh_does(item, HAS_MOUNT) && !survives(band, member, item->name, 3 - is_barded))
            mh_lose(band, member, "barding");
    }
}

/* Nothing else would show that a GM's ruling for one battle is still on him. */
static void recall_effects(const Band *band, const Member *member)
{
    EACH_NODE (effect, node_get(member->entry, "effects"))
        mh_note(band, EVENT_TRADE, member, "%s keeps the effect %s, unless you say `%s: loses %s`",
                member->name, mh_effect_name(effect), member->name, mh_effect_name(effect));
}

/* Empire in Flames pp. 63-65. */
static void test_daemons(Band *band, Member *group)
{
    int tries = 1;
    EACH_MEMBER (member, band)
        tries = member->count > 0 && mh_owns(band, member, "plague cart") ? 2 : tries;
    Roll test = {ROLL_LASTING,
                 group->who,
                 D6,
                 2,
                 .test = AT_MOST,
                 .needed = group->buyer.warrior->profile[STAT_LD - STAT_M]};
    for (int left = group->count; left > 0; left--) {
        bool holds = roll_for(band->cx, test) || (tries > 1 && roll_for(band->cx, test));
        mh_note(band, EVENT_SERIOUS_INJURY, group, "After the rout, a %s %s", group->name,
                holds ? "holds together" : "is banished");
        if (!holds)
            mh_strike_off(band, group);
    }
}

static void count_the_cost(Band *band, Member *nobody)
{
    (void)nobody;
    node_remove(band->page, MH_SIDE_EFFECTS.name);
    mh_note(band, EVENT_AFTER_THE_BATTLE, NULL, "%s", band->name);
    EACH_MEMBER (member, band) {
        if (node_get(member->notes, "absent")) {
            mh_set(band, member->entry, "misses", mh_max(0, node_int(member->entry, "misses") - 1));
            continue;
        }
        if (member->buyer.rank != HIRED_SWORD)
            use_up(band, member);
        lose_what_he_threw(band, member);
        if (node_get(member->notes, "were_out") && member->count == 1)
            risk_what_he_fell_with(band, member);
        recall_effects(band, member);
        if (node_get(band->page, "routed") && mh_owns(band, member, "daemonic instability"))
            test_daemons(band, member);
    }
}

const Stage MH_SIDE_EFFECTS = {"side effects", false, count_the_cost};
