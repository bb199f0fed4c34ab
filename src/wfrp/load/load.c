/* A scenario's fighters, each read into his Warrior with the state that he starts in. */
#include "wfrp/load/load.h"

#include "wfrp/above.h"
#include "wfrp/harm/harm.h"
#include "wfrp/state/stats.h"

#include "engine/game.h"

const Node *wfrp_his_or_sides(const Loader *loader, int who, const char *key)
{
    const Entrant *entrant = &loader->setup->fighters[who];
    const Node *own = node_get(entrant->node, key);
    return own ? own : node_get(loader->setup->sides[entrant->side].node, key);
}

bool wfrp_allow_effect_named(const Loader *loader, int who, const char *name)
{
    Setup *setup = loader->setup;
    const Definition *effect =
        rulebook_find_in(setup->rulebook, &EFFECTS_SECTION, plain_name(loader->arena, name));
    return effect && allow_effect(setup, who, effect, setup->fighters[who].node);
}

/* A GM types "Orc 1" and no tags, so the words of a name say which rules against a race hold. */
static bool tag_by_name(const Loader *loader, int who)
{
    const Entrant *entrant = &loader->setup->fighters[who];
    const Node *type = node_get(entrant->node, "type");
    if (type && !give_tag(loader->setup, who, type->text, type))
        return false;
    Phrase words = phrase_new(
        loader->arena,
        arena_format(loader->arena, "%s %s", entrant->entry, node_text(entrant->node, "type")),
        NULL);
    while (!phrase_done(&words)) {
        const DataEntry *race =
            data_find(&WFRP2E_DATA, "races", plain_name(loader->arena, phrase_next(&words)));
        if (race)
            return give_tag(loader->setup, who, race->node->text, entrant->node);
    }
    return true;
}

static bool read_body(const Loader *loader, int who, Warrior *warrior)
{
    int body = HUMANOID;
    if (!read_name(node_get(loader->setup->fighters[who].node, "body"), "body",
                   NAMES_OF(wfrp_body_names), &body, loader->report))
        return false;
    warrior->body = (Body)body;
    bool has_wings = memchr(wfrp_locations_by_fives[body], RIGHT_WING, D100 / FACES_A_BAND) != NULL;
    for (int index = 0; has_wings && wfrp_wing_effect(index); index++)
        if (!wfrp_allow_effect_named(loader, who, wfrp_wing_effect(index)))
            return false;
    return true;
}

static bool read_own_switches(const Loader *loader, int who, Warrior *warrior)
{
    const Switch *rows = loader->setup->game->switches;
    int criticals = loader->setup->switches[SWITCH_CRITICALS];
    const Node *own = wfrp_his_or_sides(loader, who, "criticals");
    warrior->fury = loader->setup->switches[SWITCH_FURY];
    if (own && !switch_read(&rows[SWITCH_CRITICALS], own, &criticals, loader->report))
        return false;
    warrior->criticals = criticals;
    return read_bool(wfrp_his_or_sides(loader, who, "fury"), &warrior->fury, loader->report);
}

/* A status, or one of the conditions. */
static bool read_condition(const Loader *loader, const Node *node, FighterState *start)
{
    int status = names_find(NAMES_OF(wfrp_status_names), node->text);
    const Field *field = NULL;
    int value = 0;
    if (status >= 0)
        start->status = (uint8_t)status;
    else if (same_name(node->text, "knocked down"))
        start->prone = true;
    else if (!same_name(node->text, "stood up") &&
             !condition_read(loader->setup, node, &field, &value, loader->report))
        return false;
    if (field)
        field_set(field, start, value);
    return true;
}

static bool read_initiative(const Loader *loader, const Node *node, Warrior *warrior)
{
    int total = 0;
    int agility = warrior->profile[AG];
    if (!read_int(node, 1, UINT8_MAX, &total, loader->report))
        return false;
    if (node && (total <= agility || total > agility + D10))
        warn_at(loader->report, node, "initiative %d stands, though Ag %d + 1d10 cannot give it",
                total, agility);
    warrior->start.initiative = (uint8_t)total;
    return true;
}

static bool read_start(const Loader *loader, int who, Warrior *warrior)
{
    const Node *entry = loader->setup->fighters[who].node;
    Report *report = loader->report;
    FighterState *start = &warrior->start;
    int wounds = warrior->profile[WOUNDS];
    Context loading = context_for(loader->setup, NULL);
    int fortune = wfrp_daily_fortune(&loading, who, warrior->profile[FATE]);
    int mount = NOBODY;
    bool is_late = false;
    const Node *status = node_get(entry, "status");
    const Node *conditions = read_list(loader->arena, node_get(entry, "conditions"), report);
    if (!conditions || !read_int(node_get(entry, "wounds"), 0, wounds, &wounds, report) ||
        !read_int(node_get(entry, "fortune"), 0, MAX_POINTS, &fortune, report) ||
        !read_bool(node_get(entry, "latecomer"), &is_late, report) ||
        !read_bool(is_late ? node_get(entry, "surprised")
                           : wfrp_his_or_sides(loader, who, "surprised"),
                   &start->surprised, report) ||
        !read_name(node_get(entry, "mount"), "fighter", fighter_names(loader->setup), &mount,
                   report) ||
        !read_initiative(loader, node_get(entry, "initiative"), warrior) ||
        (status && !read_condition(loader, status, start)))
        return false;
    if (mount == who || (mount != NOBODY && loader->setup->fighters[mount].side != warrior->side))
        return bad_input(report, node_get(entry, "mount"),
                         "a mount must be another fighter of his own side");
    EACH_NODE (condition, conditions)
        if (!read_condition(loader, condition, start))
            return false;
    warrior->is_latecomer = is_late;
    start->wounds = (uint8_t)wounds;
    start->fortune = (uint8_t)fortune;
    start->fate = (uint8_t)warrior->profile[FATE];
    start->insanity = (uint8_t)warrior->profile[INSANITY];
    start->mount = (uint8_t)(mount + 1);
    start->charging = loader->setup->sides[warrior->side].charges && !is_late;
    return true;
}

static bool read_warrior(Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    warrior->side = loader->setup->fighters[who].side;
    if (!wfrp_read_profile(loader->setup->fighters[who].node, warrior->profile, loader->report) ||
        !read_own_switches(loader, who, warrior) || !wfrp_read_kit(loader, who) ||
        !read_body(loader, who, warrior) || !tag_by_name(loader, who))
        return false;
    warrior->profile[ATTACKS] = most(1, warrior->profile[ATTACKS]);
    warrior->locations_alike = true;
    for (int location = 0; location < LOCATIONS; location++)
        warrior->locations_alike &= warrior->armour[location] == warrior->armour[HEAD];
    Context loading = context_for(loader->setup, NULL);
    warrior->own_wounds = warrior->profile[WOUNDS];
    for (Characteristic fixed = WS; fixed < CHARACTERISTICS; fixed++)
        if (WFRP_VOCABULARY.subjects[stat_of(fixed)].flags & IS_FIXED)
            warrior->profile[fixed] = characteristic_of(&loading, who, fixed);
    return read_start(loader, who, warrior);
}

/* A team is known by its first side. */
static int team_of(const Side *side)
{
    return __builtin_ctz(side->allies);
}

static bool find_loyalties(const Loader *loader)
{
    const Setup *setup = loader->setup;
    Loyalties *loyalties = ARENA_NEW(loader->arena, Loyalties, setup->side_count);
    if (!loyalties)
        return out_of_memory(loader->report);
    for (int who = 0; who < setup->fighter_count; who++) {
        loader->muster->warriors[who].loyalties = &loyalties[setup->fighters[who].side];
        for (int side = 0; side < setup->side_count; side++) {
            int after = team_of(side_of_fighter(setup, who)) - team_of(&setup->sides[side]);
            loyalties[side].friends[who + 1] = after == 0;
            loyalties[side].foes[who + 1] = (uint8_t)((after + MAX_SIDES) % MAX_SIDES);
        }
    }
    return true;
}

/* spread: a team pairs off with its enemies in listed order, starting at the team after its own. */
static int first_opponent(const Side *side, const Loyalties *loyalties, int who)
{
    int place = 0;
    for (int i = 1; i < side->enemy_count; i++)
        if (loyalties->foes[side->enemies[i] + 1] < loyalties->foes[side->enemies[place] + 1])
            place = i;
    for (int other = 0; other < who; other++)
        place += loyalties->friends[other + 1];
    return side->enemies[place % side->enemy_count];
}

/* What depends on his enemies, or on the ground. */
static void face_enemies(const Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Side *side = side_of_fighter(loader->setup, who);
    bool is_mapped = loader->muster->ground != NULL;
    if (!is_mapped && side->enemy_count > 1 && warrior->orders.target.targeting == TARGET_SPREAD)
        warrior->start.target = (uint8_t)(first_opponent(side, warrior->loyalties, who) + 1);
    warrior->start.charging &= !is_mapped;
}

/* A fight remembers who has charged, and who is past his first round, only if it must. */
static void keep_what_rows_ask(const Loader *loader)
{
    Setup *setup = loader->setup;
    for (int who = 0; who < setup->fighter_count; who++) {
        loader->muster->anyone_tires |=
            rows_ask_about(setup, who, CIRCUMSTANCE(WHEN_TIRED) | CIRCUMSTANCE(IN_FIRST_ROUND));
        if (rows_ask_about(setup, who, CIRCUMSTANCE(WHEN_CHARGING) | CIRCUMSTANCE(WHEN_CHARGED)))
            setup->regions[REGION_ONSETS].count = setup->fighter_count;
    }
}

bool wfrp_load(Setup *setup, Report *report)
{
    Loader loader = {setup,
                     arena_alloc(setup->arena, 1,
                                 sizeof(Muster) + sizeof(Warrior) * (size_t)setup->fighter_count),
                     setup->arena, report};
    if (!loader.muster)
        return out_of_memory(report);
    setup->own = loader.muster;
    setup->regions[REGION_HEADCOUNTS].count = setup->side_count;
    loader.muster->skills = wfrp_list_skills(setup->rulebook);
    loader.muster->improvised = wfrp_built_in_weapon(&loader, "improvised");
    if (!loader.muster->skills.count || !loader.muster->improvised || !find_loyalties(&loader))
        return out_of_memory(report);
    for (int who = 0; who < setup->fighter_count; who++)
        if (!read_warrior(&loader, who))
            return false;
    if (!allow_inflicted_effects(setup) || !wfrp_read_ground(&loader) ||
        !wfrp_read_surroundings(&loader))
        return false;
    keep_what_rows_ask(&loader);
    for (int who = 0; who < setup->fighter_count; who++) {
        if (!wfrp_prepare_caster(&loader, who) || !wfrp_read_orders(&loader, who))
            return false;
        face_enemies(&loader, who);
    }
    return true;
}
