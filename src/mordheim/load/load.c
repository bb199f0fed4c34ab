/* From a scenario to the muster: the ground, and each warrior as he starts. */
#include "mordheim/load/load.h"

#include "mordheim/actions/estimates.h"
#include "mordheim/load/lists/lists.h"
#include "mordheim/melee/melee.h"
#include "mordheim/orders/reckoning.h"
#include "mordheim/turn/turn.h"

static bool read_start(const Loader *loader, int who)
{
    enum { STOOD_UP = OUT + 1 };
    static const char *const STATUS[] = {"standing", "knocked down", "stunned", "out", "stood up"};
    const Node *node = loader->setup->fighters[who].node;
    Warrior *warrior = &loader->muster->warriors[who];
    Context cx = mh_loading(loader);
    int wounds = mh_stat(&cx, who, STAT_W);
    warrior->start.wounds = wounds;
    if (!read_int(node_get(node, "wounds"), 0, wounds, &warrior->start.wounds, loader->report) ||
        !read_name(node_get(node, "status"), "status", NAMES_OF(STATUS), &warrior->start.status,
                   loader->report))
        return false;
    warrior->start.stood_up = warrior->start.status == STOOD_UP;
    warrior->start.status %= STOOD_UP;
    warrior->start.late = node_true(node, "latecomer");
    const Node *conditions = read_list(loader->arena, node_get(node, "conditions"), loader->report);
    warrior->start.conditions = ARENA_NEW(loader->arena, const Field *, node_count(conditions) + 1);
    if (!conditions || !warrior->start.conditions)
        return out_of_memory(loader->report);
    EACH_NODE (condition, conditions) {
        const Field **field = &warrior->start.conditions[warrior->start.condition_count];
        int value = 0;
        if (!condition_read(loader->setup, condition, field, &value, loader->report))
            return false;
        warrior->start.condition_count += value != 0;
    }
    return true;
}

/* His summoner may have left the scenario, as in a duel: he then never comes. */
static void read_summoner(const Loader *loader, int who)
{
    const Node *name = node_get(loader->setup->fighters[who].node, "summoned_by");
    Warrior *warrior = &loader->muster->warriors[who];
    warrior->summoner = NOBODY;
    if (!name || loader->muster->ground == NO_TABLE)
        return;
    int caster = names_find(fighter_names(loader->setup), name->text);
    warrior->summoner = caster < 0 ? who : caster;
    warrior->start.status = ROUTED;
    loader->muster->has_summoned = true;
}

static bool read_warrior(const Loader *loader, int who)
{
    const Entrant *entrant = &loader->setup->fighters[who];
    Muster *muster = loader->muster;
    Warrior *warrior = &muster->warriors[who];
    int printed_save = 0;
    warrior->side = entrant->side;
    if (!mh_read_profile(loader->arena, entrant->node, warrior, &printed_save, loader->report) ||
        !mh_read_kit(loader, who) || !mh_know_magic(loader, who) ||
        !mh_arm(loader, who, printed_save) || !mh_read_extras(loader, who) ||
        !mh_use_vials(loader, who) || !mh_read_orders(loader, who) || !read_start(loader, who))
        return false;
    read_summoner(loader, who);
    if (muster->ground == NO_TABLE && node_get(entrant->node, "at") &&
        loader->setup->side_count > 1)
        return bad_input(loader->report, node_get(entrant->node, "at"),
                         "at needs a table or a distance");
    for (int side = 0; side < loader->setup->side_count; side++)
        muster->is_enemy[side][who] = !side_is_in(loader->setup->sides[side].allies, warrior->side);
    for (int i = 0; i < warrior->missile_count; i++)
        muster->has_point_blank |= mh_does(warrior->missiles[i], SHOOTS_IN_MELEE);
    return true;
}

static bool read_ground(const Loader *loader)
{
    const Node *table = node_get(loader->setup->scenario, "table");
    const Node *distance = node_get(loader->setup->scenario, "distance");
    Muster *muster = loader->muster;
    if (table && distance)
        return bad_input(loader->report, distance,
                         "distance stands in place of a table: give one of the two");
    if (!table && !distance)
        return true;
    if (table && same_name(table->text, "physical")) {
        muster->ground = PHYSICAL_TABLE;
        return true;
    }
    muster->ground = MODELLED_TABLE;
    muster->table =
        table ? mh_table_read(loader->arena, table, loader->report)
              : mh_open_ground(loader->arena, distance, loader->setup->most_teams, loader->report);
    return muster->table != NULL;
}

/* A whole battle from its deployment on, rather than a scene that the scenario has set. */
static bool is_deployed_by_fray(const Loader *loader)
{
    const Setup *setup = loader->setup;
    for (int who = 0; who < setup->fighter_count; who++)
        if (node_get(setup->fighters[who].node, "at") &&
            !node_true(setup->fighters[who].node, "latecomer"))
            return false;
    return loader->muster->table && node_get(setup->scenario, "table");
}

/* Unless the scenario says, it is rolled for in a whole battle, and else the first side has it. */
static bool read_first_turn(const Loader *loader)
{
    const Setup *setup = loader->setup;
    Muster *muster = loader->muster;
    const Node *first = node_get(setup->scenario, "first turn");
    int rolled = setup->side_count;
    const char *names[MAX_SIDES + 1];
    names[rolled] = "roll";
    int side = is_deployed_by_fray(loader) ? rolled : 0;
    for (int other = setup->side_count - 1; other >= 0; other--) {
        names[other] = setup->sides[other].name;
        if (setup->sides[other].charges)
            side = other;
    }
    if (first && muster->ground == NO_TABLE)
        return bad_input(loader->report, first,
                         "first_turn needs a table: without one, the side that charges or is "
                         "listed first begins");
    if (!read_name(first, "side", (Names){names, sizeof *names, rolled + 1}, &side, loader->report))
        return false;
    muster->first_side = side == rolled ? NOBODY : side;
    return true;
}

/* Terrain that is fair to two teams is not to more, so there the first turn's roll seats them too.
 */
static bool deploy(const Loader *loader)
{
    Muster *muster = loader->muster;
    for (int who = 0; who < muster->count; who++) {
        const Node *at = node_get(loader->setup->fighters[who].node, "at");
        if (at && muster->ground == PHYSICAL_TABLE)
            return bad_input(loader->report, at, "a physical table keeps no places: leave at out");
    }
    if (!muster->table)
        return true;
    int teams = mh_team_count(loader->setup);
    bool is_rolled = teams > 2 && muster->first_side == NOBODY && is_deployed_by_fray(loader);
    muster->deployment_count = is_rolled ? teams : 1;
    muster->deployments = ARENA_NEW(loader->arena, Deployment, muster->deployment_count);
    if (!muster->deployments)
        return out_of_memory(loader->report);
    for (int top = 0; top < muster->deployment_count; top++)
        if (!mh_deploy(muster->table, loader->setup, top, &muster->deployments[top],
                       loader->report))
            return false;
    mh_infiltrate(loader);
    return true;
}

bool mh_load(Setup *setup, Report *report)
{
    Muster *muster = ARENA_NEW(setup->arena, Muster, 1);
    Warrior *warriors = ARENA_NEW(setup->arena, Warrior, setup->fighter_count);
    if (!muster || !warriors)
        return out_of_memory(report);
    *muster =
        (Muster){.rules = mh_rules_of(setup), .count = setup->fighter_count, .warriors = warriors};
    setup->own = muster;
    Loader loader = {setup, muster, setup->arena, report, setup->rulebook};
    if (!mh_enlist(setup, warriors, report) || !read_ground(&loader) || !read_first_turn(&loader))
        return false;
    for (int who = 0; who < muster->count; who++)
        if (!read_warrior(&loader, who))
            return false;
    if (!mh_load_specials(&loader))
        return false;
    if (!mh_allow_spells(&loader) || !mh_allow_gear_effects(&loader) ||
        !mh_find_the_hated(&loader) || !allow_inflicted_effects(setup))
        return false;
    mh_allow_for_bouts(&loader);
    for (int who = 0; who < muster->count; who++) {
        warriors[who].most_attacks = mh_most_attacks(setup, who, &warriors[who]);
        muster->blow_count += warriors[who].most_attacks;
    }
    int models = muster->ground == NO_TABLE ? 0 : muster->count;
    setup->regions[REGION_MODELS].count = models;
    setup->regions[REGION_FALLS].count = muster->count;
    setup->regions[REGION_BLOWS].count = muster->blow_count;
    setup->regions[REGION_WARBANDS].count = muster->ground == NO_TABLE ? 0 : setup->side_count;
    muster->models_at = sizeof(FightState) + sizeof(Fighter) * (size_t)muster->count;
    muster->blows_at = muster->models_at + sizeof(Model) * (size_t)models +
                       sizeof(Trap) * (size_t)setup->regions[REGION_TRAPS].count;
    muster->warbands_at = muster->blows_at + sizeof(Blow) * (size_t)muster->blow_count;
    return deploy(&loader);
}

static SideSet side_if_he_may(const Setup *setup, int who, MordheimSubject trait)
{
    return setup->rows_bear[who][trait] ? side_set_of(setup->fighters[who].side) : 0;
}

bool mh_fold(Setup *setup)
{
    Muster *muster = setup->own;
    Context scratch = context_for(setup, state_new(setup->arena, setup));
    if (!scratch.state)
        return false;
    for (int who = 0; who < muster->count; who++) {
        if (!mh_choose_pistols(&scratch, who, &muster->warriors[who]))
            return false;
        mh_fold_poises(&scratch, who, &muster->warriors[who]);
        muster->may_be_led |= side_if_he_may(setup, who, IS_LEADER);
        muster->may_be_stupid |= side_if_he_may(setup, who, IS_STUPID);
        muster->may_be_frenzied |= side_if_he_may(setup, who, STARTS_FRENZIED);
        muster->has_fear |= side_if_he_may(setup, who, CAUSES_FEAR) != 0;
    }
    mh_fold_specials(setup, muster);
    mh_fold_magic(setup, muster);
    muster->keeps_every_die |= setup->rows_are_fickle;
    if (!mh_fold_needs(setup, muster) || !mh_fold_estimates(&scratch, muster) ||
        !mh_reckon(&scratch, muster))
        return false;
    muster->may_stall = !muster->may_cast && !muster->has_spines && mh_may_stall(&scratch);
    return true;
}
