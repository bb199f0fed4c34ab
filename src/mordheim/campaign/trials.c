/* Duels that show what a skill, an increase or a purchase would do for a warrior. */
#include <stdlib.h>

#include "mordheim/campaign/campaign.h"
#include "mordheim/game.h"

enum { OPEN_GROUND = 18 };

typedef struct Duel {
    const Band *band;
    const Member *member;
    const Node *rival_roster, *rival;
    bool is_on_ground;
    bool may_search; /* so rare gear is tried too */
} Duel;

/* The enemy of this battle who is nearest to him in worth; or where none is left, himself. */
static void find_rival(Duel *duel)
{
    const Band *band = duel->band;
    int nearest = -1;
    duel->rival_roster = band->roster;
    duel->rival = duel->member->entry;
    EACH_NODE (side, node_get(band->page, "against")) {
        Band enemy;
        if (!mh_load_other(band, side->text, &enemy))
            continue;
        EACH_MEMBER (member, &enemy) {
            int gap = abs(mh_cost_of(&member->buyer) - mh_cost_of(&duel->member->buyer));
            if (nearest >= 0 && gap >= nearest)
                continue;
            nearest = gap;
            duel->rival_roster = enemy.roster;
            duel->rival = member->entry;
        }
    }
}

static Node *scenario_for(const Duel *duel, const Node *entry)
{
    Arena *arena = duel->band->arena;
    Node *scenario = mh_empty_scenario(duel->band);
    mh_add_side(arena, scenario, duel->band->roster, entry);
    mh_add_side(arena, scenario, duel->rival_roster, duel->rival);
    if (duel->is_on_ground)
        add_number(arena, scenario, "distance", OPEN_GROUND);
    return scenario;
}

static const char *own_name_of(const Band *band, const char *name)
{
    const Item *item = mh_ware_named(band, name);
    return item ? item->name : name;
}

static const Node *offer_for(const Duel *duel, const Node *question, const Node *upgrade)
{
    static const char *const WAYS[] = {"take", "buy", "search", "learn", "raise"};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        EACH_NODE (offer, node_get(question, "actions"))
            if (same_name(node_text(offer, "verb"), WAYS[i]) &&
                same_name(own_name_of(duel->band, node_text(offer, "item")),
                          node_text(upgrade, "item")) &&
                (node_get(offer, "actor") ? same_name(node_text(offer, "actor"), duel->member->name)
                                          : !same_name(WAYS[i], "search") ||
                                                (duel->may_search && duel->member->count == 1)))
                return offer;
    return NULL;
}

static const char *command_for(const Duel *duel, const Node *offer, const Node *upgrade)
{
    Text command = {.arena = duel->band->arena};
    const Node *hands = node_get(node_get(upgrade, "entry"), "wield");
    text_add(&command, node_text(offer, "command"));
    if (!node_get(offer, "actor") || !hands || !same_name(node_text(upgrade, "kind"), "weapon"))
        return text_string(&command);
    text_add(&command, "; ");
    text_add_name(&command, duel->member->name);
    EACH_NODE (item, hands)
        text_format(&command, "%s%s", item == hands->first ? ": wield " : ", ", item->text);
    return text_string(&command);
}

static bool is_open_to_him(const Duel *duel, const Node *upgrade, bool missiles_alone)
{
    const Item *item = mh_ware_named(duel->band, node_text(upgrade, "item"));
    if (missiles_alone && !(item && item->kind == MISSILE_WEAPON && !mh_does(item, IS_PISTOL)))
        return false;
    return !item || item->kind == SKILL || !mh_why_not_take(duel->band, duel->member, item);
}

static void add_trial(const Duel *duel, const Node *question, bool missiles_alone, Node *trials)
{
    Arena *arena = duel->band->arena;
    Node *scenario = scenario_for(duel, duel->member->entry);
    const Setup *setup = setup_load(arena, &MORDHEIM, scenario, &(Report){.arena = arena});
    Node *options = new_node(arena, NODE_LIST);
    EACH_NODE (upgrade, setup ? mh_upgrades(setup, 0, arena) : NULL) {
        const Node *offer = offer_for(duel, question, upgrade);
        if (!offer || !is_open_to_him(duel, upgrade, missiles_alone))
            continue;
        Node *option = add_map(arena, options, NULL);
        add_text(arena, option, "name", node_text(upgrade, "name"));
        add_text(arena, option, "command", command_for(duel, offer, upgrade));
        node_add(option, "cost", node_copy(arena, node_get(offer, "cost")));
        node_add(option, "scenario", scenario_for(duel, node_get(upgrade, "entry")));
    }
    if (node_count(options) == 0)
        return;
    Node *trial = add_map(arena, trials, NULL);
    add_text(arena, trial, "fighter", duel->member->name);
    add_text(arena, trial, "against", node_text(duel->rival, "name"));
    add_text(arena, trial, "ground",
             duel->is_on_ground ? arena_format(arena, "from %d\" apart", OPEN_GROUND) : "in melee");
    node_add(trial, "scenario", scenario);
    node_add(trial, "options", options);
}

/* A melee is solved exactly, so he is tried on open ground only for the sake of shooting. */
Node *mh_trials(Band *band, const Node *question, const Member *only)
{
    Node *trials = new_node(band->arena, NODE_LIST);
    EACH_MEMBER (member, band) {
        if (only && member != only)
            continue;
        Duel duel = {band, member,
                     .is_on_ground = member->buyer.warrior->missile_count > 0 ||
                                     member->buyer.warrior->spell_count > 0};
        duel.may_search = only != NULL;
        find_rival(&duel);
        add_trial(&duel, question, false, trials);
        if (duel.is_on_ground || !only)
            continue;
        duel.is_on_ground = true;
        add_trial(&duel, question, true, trials);
    }
    return trials;
}
