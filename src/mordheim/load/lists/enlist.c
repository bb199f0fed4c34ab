/* Which list each fighter is from: by what his entry says, or else by the company that he keeps. */
#include "mordheim/load/lists/lists.h"
#include "text/read.h"

typedef struct Enlisting {
    Setup *setup;
    const Side *side;
    Register names;
} Enlisting;

static const char *warband_stated(const Side *side, const Entrant *entrant)
{
    const Node *own = node_get(entrant->node, "warband");
    return own ? own->text : node_text(side->node, "warband");
}

/* A sheet has no column for it, so there a fighter with a profile may be named for his type. */
static const char *type_stated(const Entrant *entrant)
{
    const Node *type = node_get(entrant->node, "type");
    if (type)
        return node_is_scalar(type) ? type->text : NULL;
    return entrant->from_roster && node_get(entrant->node, "profile") ? entrant->entry : NULL;
}

typedef struct Votes {
    int of_the_list, of_others;
    bool is_telling; /* one of them could be of no other warband */
    bool is_typed;
} Votes;

static Votes votes_for(Enlisting *enlisting, const Node *list, const char *stated)
{
    Votes votes = {0};
    const Side *side = enlisting->side;
    const Entrant *first = &enlisting->setup->fighters[side->first];
    for (const Entrant *entrant = first; entrant < first + side->count; entrant++) {
        const char *name = type_stated(entrant);
        bool is_typed = node_get(entrant->node, "type") != NULL;
        if (!name || strcmp(warband_stated(side, entrant), stated) != 0 ||
            (entrant > first && strcmp(entrant->entry, entrant[-1].entry) == 0))
            continue;
        Type type;
        Likeness likeness = mh_type_in(&enlisting->names, list, name, &type);
        votes.of_the_list += likeness != UNLIKE;
        votes.is_telling |= likeness == LIKE_ANYWHERE;
        votes.is_typed |= is_typed;
        if (likeness == UNLIKE) {
            type = mh_type_named(&enlisting->names, NULL, name);
            votes.of_others += type.name ? type.list != NULL : is_typed;
        }
    }
    return votes;
}

/* Most of their types are the list's, and something besides says that they mean it. */
static const Node *list_inferred(Enlisting *enlisting, const char *stated)
{
    Arena *arena = enlisting->setup->arena;
    const Node *best = NULL;
    int best_score = 0;
    EACH_LIST (list) {
        Votes votes = votes_for(enlisting, list->node, stated);
        if (votes.of_the_list <= votes.of_others || !(votes.is_typed || votes.is_telling))
            continue;
        bool is_variant = mh_list_model(list->node) != list->node;
        bool is_mentioned =
            mh_list_is_mentioned(arena, list->node, *stated ? stated : enlisting->side->name);
        bool is_usual = !*stated && votes.of_others == 0 && node_true(list->node, "by default");
        int score = 4 * votes.of_the_list + is_mentioned * (is_variant ? 3 : 2);
        if ((is_mentioned || (!is_variant && (votes.is_telling || is_usual))) &&
            score > best_score) {
            best = list->node;
            best_score = score;
        }
    }
    return best;
}

static Rank rank_of(Arena *arena, const Node *entry, const Type *type)
{
    const Node *hero = node_get(entry, "hero");
    if (type->name && type->rank != HENCHMAN)
        return type->rank;
    bool is_hero = false;
    (void)read_bool(hero, &is_hero, &(Report){.arena = arena});
    return is_hero ? HERO : HENCHMAN;
}

/* His entry says it all, so that he is the same in a duel, on another side and in a saved fight. */
static void write_in(Setup *setup, int who, const Enlistment *enlisted)
{
    Arena *arena = setup->arena;
    Node *entry = node_copy(arena, setup->fighters[who].node);
    if (!entry)
        return;
    if (enlisted->list)
        node_set(entry, "warband", node_placed(new_text(arena, enlisted->list->key), entry));
    if (enlisted->type.name && !node_get(entry, "profile"))
        mh_fill_in(arena, entry, &enlisted->type);
    setup->fighters[who].node = entry;
}

static const Enlistment *enlist(Enlisting *enlisting, int who, const Node *list)
{
    Setup *setup = enlisting->setup;
    const Entrant *entrant = &setup->fighters[who];
    const char *name = type_stated(entrant);
    Enlistment *enlisted = ARENA_NEW(setup->arena, Enlistment, 1);
    if (!enlisted)
        return NULL;
    if (name)
        enlisted->type = mh_type_named(&enlisting->names, list, name);
    if (name || *warband_stated(enlisting->side, entrant))
        enlisted->list = list;
    enlisted->rank = rank_of(setup->arena, entrant->node, &enlisted->type);
    write_in(setup, who, enlisted);
    return enlisted;
}

static bool says_something(const Side *side, const Entrant *entrant)
{
    return type_stated(entrant) || node_get(entrant->node, "hero") ||
           node_get(entrant->node, "warband") || node_get(side->node, "warband");
}

bool mh_read_treasury(Arena *arena, const Node *side, Treasury *treasury, Report *report)
{
    enum { RICHEST = 1000000 };
    const Node *battles = node_get(side, "battles");
    if (battles && !node_is(battles, NODE_LIST))
        return bad_input(report, battles, "battles must be a list, such as `battles: []`");
    treasury->stash = read_list(arena, node_get(side, "stash"), report);
    return treasury->stash &&
           read_int(node_get(side, "gold"), 0, RICHEST, &treasury->gold, report) &&
           read_int(node_get(side, "shards"), 0, RICHEST, &treasury->shards, report) &&
           read_bool(node_get(side, "allow_illegal"), &treasury->allows_illegal, report);
}

static bool enlist_side(Enlisting *enlisting, Warrior *warriors, Report *report)
{
    Setup *setup = enlisting->setup;
    const Side *side = enlisting->side;
    const Node **lists = NULL;
    const char *stated = NULL;
    const Node *list = NULL;
    const char *text = NULL;
    /* A bad treasury is refused now, since after the battle it could no longer be mended. */
    if (!read_text(node_get(side->node, "warband"), &text, report) ||
        !mh_read_treasury(setup->arena, side->node, &(Treasury){0}, report))
        return false;
    for (int i = 0; i < side->count; i++) {
        const Entrant *entrant = &setup->fighters[side->first + i];
        if (!says_something(side, entrant))
            continue;
        if (!read_text(node_get(entrant->node, "warband"), &text, report))
            return false;
        if (!lists && !(lists = ARENA_NEW(setup->arena, const Node *, side->count)))
            return out_of_memory(report);
        if (!stated || strcmp(stated, warband_stated(side, entrant)) != 0) {
            stated = warband_stated(side, entrant);
            list = *stated ? mh_list_named(setup->arena, stated) : NULL;
            list = list ? list : list_inferred(enlisting, stated);
        }
        lists[i] = list;
    }
    for (int i = 0, who = side->first; lists && i < side->count; i++, who++)
        if (says_something(side, &setup->fighters[who]))
            warriors[who].enlisted = enlist(enlisting, who, lists[i]);
    return !setup->arena->failed || out_of_memory(report);
}

bool mh_enlist(Setup *setup, Warrior *warriors, Report *report)
{
    Enlisting enlisting = {setup, setup->sides, {.arena = setup->arena}};
    for (; enlisting.side < setup->sides + setup->side_count; enlisting.side++)
        if (!enlist_side(&enlisting, warriors, report))
            return false;
    return true;
}
