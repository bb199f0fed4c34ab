/* The light, the going and each fighter's cover; and in the mind, how far off everybody starts. */
#include "wfrp/ground/ground.h"
#include "wfrp/load/load.h"

/* "30" or "30 yards". */
static bool parse_yards(Arena *arena, const char *text, int *yards)
{
    Phrase phrase = phrase_new(arena, text, NULL);
    bool is_number = take_int(&phrase, yards);
    (void)(take_words(&phrase, "yards") || take_words(&phrase, "yard"));
    return is_number && phrase_done(&phrase);
}

static bool read_yards(const Loader *loader, const Node *node, int *yards)
{
    if (!node ||
        (parse_yards(loader->arena, node->text, yards) && *yards >= 0 && *yards <= FURTHEST))
        return true;
    return bad_input(loader->report, node, "%s must be a number of yards from 0 to %d",
                     node->key ? node->key : "at", FURTHEST);
}

/* In the mind, `at` is somebody whom he starts beside, or else his distance. */
static bool read_standing(const Loader *loader, int who)
{
    Warrior *warrior = &loader->muster->warriors[who];
    const Node *at = node_get(loader->setup->fighters[who].node, "at");
    Names names = fighter_names(loader->setup);
    int number = 0;
    warrior->distance = loader->muster->distance;
    if (!read_yards(loader, wfrp_his_or_sides(loader, who, "distance"), &warrior->distance))
        return false;
    if (!at)
        return true;
    warrior->beside = names_find(names, at->text) + 1;
    if (warrior->beside)
        return warrior->beside != who + 1 ||
               bad_input(loader->report, at, "at must name another fighter than %s himself",
                         at->text);
    if (parse_yards(loader->arena, at->text, &number))
        return read_yards(loader, at, &warrior->distance);
    return bad_input(loader->report, at,
                     "with `map: mind`, at is the fighter whom he starts beside or his yards from "
                     "the enemy, and \"%.40s\" is neither%s",
                     at->text, nearest_hint(loader->arena, at->text, names));
}

bool wfrp_read_mind(const Loader *loader)
{
    Setup *setup = loader->setup;
    loader->muster->ground = &WFRP_IN_THE_MIND;
    loader->muster->distance = USUAL_DISTANCE;
    setup->regions[REGION_MELEES].count = setup->fighter_count;
    setup->regions[REGION_DISTANCES].count = pairs_among(setup->fighter_count);
    if (!read_yards(loader, node_get(setup->scenario, "distance"), &loader->muster->distance))
        return false;
    for (int who = 0; who < setup->fighter_count; who++)
        if (!read_standing(loader, who))
            return false;
    return true;
}

static bool read_footing(const Loader *loader, int who)
{
    Footing *his = &loader->muster->warriors[who].footing;
    int cover = NO_COVER;
    if (!read_name(wfrp_his_or_sides(loader, who, "cover"), "cover", NAMES_OF(wfrp_cover_names),
                   &cover, loader->report))
        return false;
    his->cover = (uint8_t)cover;
    const Node *entry = loader->setup->fighters[who].node;
    if (!read_bool(node_get(entry, "torch"), &his->torch, loader->report) ||
        !read_bool(node_get(entry, "aloft"), &his->aloft, loader->report))
        return false;
    int mount = loader->muster->warriors[who].start.mount;
    int mover = mount ? mount - 1 : who;
    return !his->aloft || loader->setup->rows_bear[mover][CAN_FLY] ||
           bad_input(loader->report, node_get(entry, "aloft"),
                     "%s cannot start aloft: %s lacks the talent flier",
                     loader->setup->fighters[who].name, loader->setup->fighters[mover].name);
}

static void pass_over(const Loader *loader, const Node *owner, Names keys, const char *why)
{
    for (int i = 0; i < keys.count && loader->setup->side_count > 1; i++)
        if (node_get(owner, names_at(keys, i)))
            warn_at(loader->report, node_get(owner, names_at(keys, i)),
                    "%s, so `%s` is passed over", why, names_at(keys, i));
}

/* These keys of the sides and the fighters. */
static void pass_over_all(const Loader *loader, Names keys, const char *why)
{
    for (int side = 0; side < loader->setup->side_count; side++)
        pass_over(loader, loader->setup->sides[side].node, keys, why);
    for (int who = 0; who < loader->setup->fighter_count; who++)
        pass_over(loader, loader->setup->fighters[who].node, keys, why);
}

bool wfrp_read_surroundings(const Loader *loader)
{
    static const char *const of_ground[] = {"at", "cover", "torch", "aloft"};
    static const char *const of_mind[] = {"distance"};
    Setup *setup = loader->setup;
    Muster *muster = loader->muster;
    const Node *light = node_get(setup->scenario, "light");
    const Node *terrain = node_get(setup->scenario, "terrain");
    for (int who = 0; who < setup->fighter_count; who++)
        if (!read_int(node_get(setup->fighters[who].node, "flying movement"), 1, MAX_MOVEMENT,
                      &muster->warriors[who].flying_movement, loader->report))
            return false;
    if (terrain && muster->ground != &WFRP_IN_THE_MIND)
        return bad_input(loader->report, terrain,
                         "terrain needs `map: mind`; on a map, ~ is a difficult square");
    if (muster->ground != &WFRP_IN_THE_MIND)
        pass_over_all(loader, NAMES_OF(of_mind), "this is no fight with `map: mind`");
    if (!muster->ground) {
        pass_over_all(loader, NAMES_OF(of_ground), "there is no map");
        return !light || bad_input(loader->report, light,
                                   "light needs distances: add `map: mind`, a map or a distance");
    }
    int level = DAYLIGHT;
    int going = 0;
    if (!read_name(light, "light", NAMES_OF(wfrp_light_names), &level, loader->report) ||
        !read_name(terrain, "terrain", NAMES_OF(wfrp_terrain_names), &going, loader->report))
        return false;
    muster->scene = (Scene){(uint8_t)level, going != 0};
    setup->regions[REGION_SCENE].count = 1;
    setup->regions[REGION_FOOTINGS].count = setup->fighter_count;
    for (int who = 0; who < setup->fighter_count; who++)
        if (!read_footing(loader, who))
            return false;
    return true;
}
