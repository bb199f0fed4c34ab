/* What the warbands' oddities need as a scenario is loaded. */
#include "mordheim/load/load.h"
#include "mordheim/table/places.h"
#include "mordheim/table/sight.h"

/* It is theirs for the whole battle, whatever becomes of him. Hired swords have no share in it. */
static bool share_with_warband(const Loader *loader, int who, const Node *name)
{
    Context cx = mh_loading(loader);
    const Definition *rule = rulebook_need_rule(loader->book, name, name->text);
    EACH_OF (other, mh_side_of(&cx, who))
        if (!rule || (!has_tag(&cx, other, loader->muster->tags.hired_sword) &&
                      !give_rule(loader->setup, other, rule, ALWAYS_HIS, name)))
            return false;
    return true;
}

static bool read_further_keys(const Loader *loader, int who, const Definition *definition)
{
    const Node *shared = node_get(definition->node, "shares");
    const Node *left_out = node_get(definition->node, "leaves out");
    if (left_out)
        note_not_modelled(loader->setup, who,
                          arena_format(loader->arena, "%s (%s)", definition->name, left_out->text));
    return !shared || share_with_warband(loader, who, shared);
}

bool mh_load_specials(const Loader *loader)
{
    Muster *muster = loader->muster;
    Rulebook *book = loader->book;
    muster->tags =
        (KnownTags){rulebook_intern(book, "hero"),    rulebook_intern(book, "hired sword"),
                    rulebook_intern(book, "orc"),     rulebook_intern(book, "goblin"),
                    rulebook_intern(book, "indoors"), rulebook_intern(book, "undead")};
    int trappers = 0;
    for (int who = 0; who < muster->count; who++) {
        for (const Possession *has = loader->setup->bearers[who].possessions; has; has = has->next)
            if (!has->gate && !read_further_keys(loader, who, has->definition))
                return false;
        trappers += muster->ground != NO_TABLE && loader->setup->rows_bear[who][SETS_TRAPS];
    }
    loader->setup->regions[REGION_TRAPS].count = TRAPS_EACH * trappers;
    return true;
}

/* How far the nearest enemy is from that place, or 0 where one sees it or is too near. */
static int distance_if_unseen(const Loader *loader, const Point *places, int who, Point at,
                              int to_beat)
{
    enum { NO_NEARER = 12 * ONE_INCH };
    const Side *side = side_of_fighter(loader->setup, who);
    int nearest = ANY_LENGTH;
    EACH_ENEMY (enemy, side)
        nearest = mh_min(nearest, mh_distance(at, places[enemy]));
    if (nearest <= NO_NEARER || nearest >= to_beat)
        return 0;
    EACH_ENEMY (enemy, side)
        if (mh_sight(loader->muster->table, places[enemy], at) != SIGHT_NONE)
            return 0;
    return nearest;
}

/* special.infiltration: the hidden place on the ground that is nearest to the enemy, if any. */
static void infiltrate(const Loader *loader, Point *places, int who)
{
    enum { MOST_ACROSS = 72 };
    const Table *table = loader->muster->table;
    Crowd crowd = {places, sizeof(Point), loader->muster->count, who};
    int step = mh_max(ONE_INCH, mh_max(table->width, table->depth) / MOST_ACROSS);
    int best = ANY_LENGTH;
    for (int y = step; y < table->depth; y += step) {
        for (int x = step; x < table->width; x += step) {
            Point at = mh_point(x, y, 0);
            int distance = distance_if_unseen(loader, places, who, at, best);
            if (distance > 0 && mh_is_free(table, &crowd, at)) {
                best = distance;
                places[who] = at;
            }
        }
    }
}

void mh_infiltrate(const Loader *loader)
{
    Muster *muster = loader->muster;
    Context cx = mh_loading(loader);
    for (int who = 0; who < muster->count; who++)
        if (mh_has(&cx, who, INFILTRATES) && !muster->warriors[who].start.late &&
            !node_get(loader->setup->fighters[who].node, "at"))
            for (int top = 0; top < muster->deployment_count; top++)
                infiltrate(loader, muster->deployments[top].places, who);
}

static bool may_have(const Setup *setup, int who, const MordheimSubject *subjects)
{
    for (; *subjects; subjects++)
        if (setup->rows_bear[who][*subjects])
            return true;
    return false;
}

#define MAY_HAVE(...) may_have(setup, who, (const MordheimSubject[]){__VA_ARGS__, 0})

void mh_fold_specials(const Setup *setup, Muster *muster)
{
    for (int who = 0; who < muster->count; who++) {
        SideSet side = side_set_of(setup->fighters[who].side);
        if (MAY_HAVE(IS_DRUNKEN, TO_DECLARE, WHIRLS))
            muster->may_be_stupid |= side;
        if (MAY_HAVE(IS_DRUNKEN, HAS_BLOODGREED))
            muster->may_be_frenzied |= side;
        if (MAY_HAVE(IS_HANDLER))
            muster->may_be_led |= side;
        muster->has_whims |= MAY_HAVE(HAS_ANIMOSITY, IS_UNMINDED, WHIRLS, CHARGES_FURTHER, LEAPS,
                                      IS_RAVENOUS, TAUNTS, IS_LURED);
        muster->winds_down |= MAY_HAVE(IS_RAVENOUS) || (muster->ground != NO_TABLE &&
                                                        MAY_HAVE(HAS_ANIMOSITY, IS_UNMINDED, WHIRLS,
                                                                 HAS_BLOODGREED, IS_LURED));
    }
}
