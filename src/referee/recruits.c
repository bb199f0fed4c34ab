#include "referee/recruits.h"

#include "referee/changes.h"
#include "referee/wording.h"
#include "text/read.h"

static const char *list_of(const Setup *setup, const Node *entry)
{
    return node_text(entry, setup->game->lists->key);
}

/* A "Warrior" is of the list that somebody here is from, before any other. */
static Node *recruit_for(const Fight *fight, const Node *kind, int side)
{
    const Setup *setup = fight->setup;
    const GameLists *lists = setup->game->lists;
    const char *tried = "";
    for (int who = 0; who < setup->fighter_count; who++) {
        const char *stated = list_of(setup, setup->fighters[who].node);
        if ((side != NOBODY && side_of(fight, who) != side) || strcmp(stated, tried) == 0)
            continue;
        tried = stated;
        const char *list = lists->named(fight->arena, stated);
        Report unheard = {.arena = fight->arena};
        Node *entry = list ? lists->recruit(fight->arena, list, kind, &unheard) : NULL;
        if (entry)
            return entry;
    }
    Report why = {.arena = fight->arena};
    Node *entry = lists->recruit(fight->arena, NULL, kind, &why);
    if (!entry)
        bad_input(fight->report, NULL,
                  "%s: gm add takes `[N] TYPE [from LIST] [at PLACE] [to SIDE]`, `NAME like "
                  "FIGHTER`, or a fighter as in a scenario: `{name: Ogre, profile: ...} to SIDE`",
                  why.message ? why.message : "out of memory");
    return entry;
}

static Node *recruit_from(const Fight *fight, const Node *kind, const char *name)
{
    const GameLists *lists = fight->setup->game->lists;
    const char *list = lists->named(fight->arena, name);
    if (list)
        return lists->recruit(fight->arena, list, kind, fight->report);
    unknown_name(fight->report, NULL, "list", name, lists->names(fight->arena));
    return NULL;
}

static SideSet sides_with_his_kind(const Fight *fight, const Node *entry)
{
    SideSet sides = 0;
    for (int who = 0; who < fight->setup->fighter_count; who++)
        if (same_name(fight->setup->fighters[who].entry, node_text(entry, "name")))
            sides |= side_set_of(side_of(fight, who));
    return sides;
}

/* The one side that has somebody of this type and list. A bestiary is anybody's, so the GM's. */
static bool find_his_side(const Fight *fight, Phrase *phrase, const Node *kind, const Node *entry,
                          int *side)
{
    const Setup *setup = fight->setup;
    SideSet sides = 0;
    const char *tried = "";
    for (int who = 0; who < setup->fighter_count; who++) {
        const char *stated = list_of(setup, setup->fighters[who].node);
        const char *list = *stated && strcmp(stated, tried) != 0
                               ? setup->game->lists->named(fight->arena, stated)
                               : NULL;
        Report unheard = {.arena = fight->arena};
        if (*stated && (strcmp(stated, list_of(setup, entry)) == 0 ||
                        (list && setup->game->lists->recruit(fight->arena, list, kind, &unheard))))
            sides |= side_set_of(side_of(fight, who));
        tried = stated;
    }
    if (setup->game->lists->names(fight->arena).count == 1)
        sides =
            sides_with_his_kind(fight, entry) ? sides_with_his_kind(fight, entry) : fight->gm_sides;
    if (__builtin_popcount(sides) != 1)
        return bad_input(fight->report, NULL, "say which side: `gm add %s to %s`",
                         words_between(phrase, 0, phrase->count), setup->sides[0].name);
    *side = first_side_in(sides);
    return true;
}

static bool is_taken(const Setup *setup, const char *name)
{
    return names_find(fighter_names(setup), name) >= 0;
}

/* Their numbers go on from those of their kind who are here. */
static Node *numbered(const Fight *fight, const Node *entry, int count, const Node *places)
{
    Arena *arena = fight->arena;
    const char *kind = node_text(entry, "name");
    bool is_alone = count == 1 && !is_taken(fight->setup, kind) &&
                    !is_taken(fight->setup, arena_format(arena, "%s 1", kind));
    Node *entries = new_node(arena, NODE_LIST);
    for (int i = 0, number = is_taken(fight->setup, kind); i < count; i++) {
        const char *name = kind;
        while (!is_alone && !arena->failed && (name == kind || is_taken(fight->setup, name)))
            name = arena_format(arena, "%s %d", kind, ++number);
        Node *copy = node_add(entries, NULL, node_copy(arena, entry));
        node_set(copy, "name", new_text(arena, name));
        if (!is_alone)
            node_set(copy, "entry", new_text(arena, kind));
        if (places)
            node_set(copy, "at",
                     node_copy(arena,
                               count == 1 || node_is_scalar(places) ? places : node_at(places, i)));
    }
    return entries;
}

Node *take_recruits(const Fight *fight, Phrase *phrase, int *side)
{
    Arena *arena = fight->arena;
    int count = 1;
    (void)(take_int(phrase, &count) || take_words(phrase, "a") || take_words(phrase, "an"));
    if (count < 1 || count > MAX_FIGHTERS) {
        bad_input(fight->report, NULL, "gm add takes 1 to %d fighters, not %d", MAX_FIGHTERS,
                  count);
        return NULL;
    }
    const char *type = take_until(phrase, (const char *[]){"from", "at", "to", NULL});
    const Node *kind = new_text(arena, unquoted(arena, type));
    const char *list =
        take_words(phrase, "from") ? take_until(phrase, (const char *[]){"at", "to", NULL}) : NULL;
    const Node *places = NULL;
    if (!kind || !take_place(fight, phrase, &places) ||
        (take_words(phrase, "to") && !take_known_side(fight, phrase, "gm side add", side)))
        return NULL;
    const Node *entry =
        list ? recruit_from(fight, kind, unquoted(arena, list)) : recruit_for(fight, kind, *side);
    if (!entry || (*side == NOBODY && !find_his_side(fight, phrase, kind, entry, side)))
        return NULL;
    if (node_count(places) > 0 && count > 1 &&
        (places->count != count || node_is(places->first, NODE_NUMBER))) {
        bad_input(fight->report, NULL, "at must list a place for each of the %d", count);
        return NULL;
    }
    return numbered(fight, entry, count, places);
}
