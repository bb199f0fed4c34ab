/* From a battle to the books, and from the books to a roster. */
#include "mordheim/actions/shot.h"
#include "mordheim/campaign/campaign.h"
#include "mordheim/game.h"
#include "text/json_write.h"

Node *mh_page_of(const Node *books, const char *side)
{
    EACH_TO_CHANGE (page, node_get(books, "warbands"))
        if (strcmp(node_text(page, "side"), side) == 0)
            return page;
    return NULL;
}

/* One who has no type and no `hero` is a hero if he stands alone, and no other is called one. */
static bool is_taken_for_a_hero(const Context *cx, int who)
{
    if (mh_warrior(cx, who)->enlisted && (mh_warrior(cx, who)->enlisted->type.name ||
                                          node_get(cx->setup->fighters[who].node, "hero")))
        return mh_warrior(cx, who)->enlisted->rank != HENCHMAN;
    if (cx->setup->rows_bear[who][IS_LEADER])
        return true;
    EACH_OF (other, mh_side_of(cx, who))
        if (other != who && (are_of_one_group(cx->setup, who, other) ||
                             node_true(cx->setup->fighters[other].node, "hero")))
            return false;
    return true;
}

static Node *entry_made_whole(const Band *band, int who, const Node *given)
{
    static const char *const OF_THE_BATTLE[] = {"wounds", "status", "conditions",  "latecomer",
                                                "at",     "from",   "from_roster", "entry"};
    Arena *arena = band->arena;
    const Setup *setup = band->cx->setup;
    Buyer buyer = mh_buyer(arena, setup, who);
    Node *entry = node_copy(arena, given);
    for (int i = 0; i < COUNT_OF(OF_THE_BATTLE); i++)
        node_remove(entry, OF_THE_BATTLE[i]);
    node_set(entry, "name", new_text(arena, setup->fighters[who].entry));
    if (buyer.type && !node_get(entry, "type"))
        node_set(entry, "type", new_text(arena, buyer.type->name));
    if (buyer.rank == HIRED_SWORD)
        node_remove(entry, "hero");
    else
        node_set(entry, "hero", new_bool(arena, is_taken_for_a_hero(band->cx, who)));
    node_set(entry, "experience", new_number(arena, mh_experience_of(&buyer)));
    if (!node_get(band->roster, "warband"))
        node_add(band->roster, "warband", node_copy(arena, node_get(entry, "warband")));
    if (same_name(node_text(band->roster, "warband"), node_text(entry, "warband")))
        node_remove(entry, "warband");
    mh_tidy_entry(band, who, entry);
    return entry;
}

static const char *likeness_of(Arena *arena, const Node *entry)
{
    Text json = {.arena = arena};
    Node *copy = node_copy(arena, entry);
    node_remove(copy, "count");
    node_remove(copy, "name");
    json_write(&json, copy);
    return text_string(&json);
}

/* With the number that he had among his like, and without his side's name. */
static const char *numbered(const Band *band, int who, const char *name)
{
    const char *own = mh_name(band->cx, who);
    const char *rest = strlen(own) > strlen(name) ? own + strlen(name) + 1 : "";
    int number = 0;
    return parse_int(arena_copy_n(band->arena, rest, strcspn(rest, " ")), &number)
               ? arena_format(band->arena, "%s %d", name, number)
               : name;
}

/* Henchmen who are still alike make up their group again. */
static Node *join_or_enrol(const Band *band, int who, Node *entry)
{
    bool is_a_henchman = node_get(entry, "hero") && !node_true(entry, "hero");
    bool has_namesake = false;
    const char *name = node_text(entry, "name");
    const char *likeness = likeness_of(band->arena, entry);
    EACH_TO_CHANGE (notes, node_get(band->page, "members")) {
        Node *other = node_find(notes, "entry");
        bool is_his_group = same_name(node_text(notes, "group"), name);
        has_namesake |= is_his_group;
        if (!is_a_henchman || !is_his_group ||
            strcmp(likeness_of(band->arena, other), likeness) != 0)
            continue;
        mh_set(band, other, "count", mh_max(1, node_int(other, "count")) + 1);
        return notes;
    }
    Node *notes =
        mh_enrol(band, entry, has_namesake || !is_a_henchman ? numbered(band, who, name) : name);
    add_text(band->arena, notes, "group", name);
    return notes;
}

static void note_throws(const Band *band, int who, Node *notes)
{
    const Warrior *warrior = mh_warrior(band->cx, who);
    for (int slot = 0; slot < warrior->missile_count && mh_on_table(band->cx); slot++)
        for (int left = mh_missiles_left(band->cx, who, slot); left < warrior->missile_copies[slot];
             left++)
            add_text(band->arena, mh_list_in(band, notes, "threw"), NULL,
                     warrior->missiles[slot]->name);
}

static void note_battle(const Band *band, int who, Node *notes)
{
    const Context *cx = band->cx;
    const Fall *fall = mh_fall_of(cx, who);
    if (!node_get(notes, "who"))
        add_text(band->arena, notes, "who", mh_name(cx, who));
    add_text(band->arena, mh_list_in(band, notes, "fought"), NULL, mh_name(cx, who));
    note_throws(band, who, notes);
    mh_add(band, notes, "led", cx->setup->rows_bear[who][IS_LEADER] != 0);
    EACH_ENEMY (enemy, mh_side_of(cx, who))
        mh_add(band, notes, "felled",
               mh_fighter(cx, enemy)->status == OUT && mh_fall_of(cx, enemy)->felled_by == who + 1);
    /* One who only fled was not put out of action (FAQ 10.2). */
    if (mh_fighter(cx, who)->status != OUT || fall->is_unhurt)
        return;
    mh_add(band, notes, "were_out", 1);
    if (fall->felled_by)
        node_set(notes, "felled_by", new_text(band->arena, mh_name(cx, fall->felled_by - 1)));
    add_text(band->arena, mh_list_in(band, notes, MH_FALLEN.name), NULL, mh_name(cx, who));
}

/* They are in no setup yet, so they are loaded as a side of their own. */
static const Setup *load_the_absent(const Band *band, const Side *side)
{
    Node *scenario = mh_empty_scenario(band);
    Node *theirs = mh_add_side(band->arena, scenario, band->roster, NULL);
    node_add(theirs, "warband", node_copy(band->arena, node_get(band->roster, "warband")));
    node_set(theirs, "fighters", node_copy(band->arena, side->absent));
    return mh_load_alone(band, scenario);
}

static bool enrol_the_absent(const Band *band, const Side *side)
{
    if (node_count(side->absent) == 0)
        return true;
    const Setup *setup = load_the_absent(band, side);
    if (!setup)
        return false;
    Context cx = context_for(setup, NULL);
    Band apart = *band;
    apart.cx = &cx;
    for (int who = 0; who < setup->fighter_count; who++) {
        Node *entry = entry_made_whole(&apart, who, setup->fighters[who].node);
        mh_set(band, entry, "misses", battles_missed_by(entry));
        mh_set(band, join_or_enrol(&apart, who, entry), "absent", 1);
    }
    return true;
}

static bool read_treasury(Band *band, const Side *side)
{
    node_add(band->roster, "battles", node_copy(band->arena, node_get(side->node, "battles")));
    if (!mh_load_band(band))
        return false;
    const Node *review = band->setup ? mh_review(band->setup, 0, band->arena) : NULL;
    Treasury treasury = {.gold = mh_max(0, node_int(review, "treasury"))};
    if (!mh_read_treasury(band->arena, side->node, &treasury, band->report))
        return false;
    mh_set(band, band->roster, "gold", treasury.gold);
    mh_set(band, band->roster, "shards", treasury.shards);
    node_set(band->roster, "stash", mh_tidy_lines(band, treasury.stash));
    if (treasury.allows_illegal)
        add_bool(band->arena, band->roster, "allow_illegal", true);
    node_add(band->roster, "notes", node_copy(band->arena, node_get(side->node, "notes")));
    EACH_MEMBER (member, band)
        mh_add(band, band->page, "rating", member->count * mh_rating_of(&member->buyer));
    return true;
}

static bool open_page(Band *band, const Battle *battle, int index)
{
    Arena *arena = band->arena;
    const Side *side = &band->cx->setup->sides[index];
    band->page = add_map(arena, node_find(band->books, "warbands"), NULL);
    add_text(arena, band->page, "side", side->name);
    band->roster = add_map(arena, band->page, "roster");
    add_text(arena, band->roster, "name", side->name);
    add_list(arena, band->page, "members");
    EACH_OF (who, side)
        if (!mh_is_summoned(band->cx, who))
            note_battle(band, who,
                        join_or_enrol(band, who,
                                      entry_made_whole(band, who, node_at(battle->entries, who))));
    mh_set(band, band->page, "routed",
           (battle->winners && !side_is_in(battle->winners, index)) ||
               (mh_on_table(band->cx) && mh_warband(band->cx, index)->routed));
    add_text(arena, band->page, "result",
             side_is_in(battle->winners, index) ? "won"
             : battle->winners                  ? "lost"
                                                : "drawn");
    Node *against = add_list(arena, band->page, "against");
    for (int other = 0; other < band->cx->setup->side_count; other++)
        if (!side_is_in(side->allies, other) && band->cx->setup->sides[other].count > 0)
            add_text(arena, against, NULL, band->cx->setup->sides[other].name);
    const Stage *const ONCE[] = {&MH_SIDE_EFFECTS, &MH_EXPERIENCE, &MH_EXPLORATION, &MH_VETERANS,
                                 &MH_TRADING};
    for (int i = 0; i < COUNT_OF(ONCE); i++)
        mh_set(band, band->page, ONCE[i]->name, 1);
    return enrol_the_absent(band, side) && read_treasury(band, side);
}

Node *mh_open_books(const Context *cx, const Battle *battle, Report *report)
{
    Context quiet = quietly(cx);
    Arena *arena = report->arena;
    Band band;
    if (!mh_begin_band(&band, &quiet, new_node(arena, NODE_MAP), report))
        return NULL;
    add_text(arena, band.books, "id", battle->id);
    add_list(arena, band.books, "warbands");
    for (int side = 0; side < cx->setup->side_count; side++)
        if (cx->setup->sides[side].count > 0 && !open_page(&band, battle, side))
            return NULL;
    return band.books;
}

/* Heroes, then henchmen, then hired swords, who say nothing of `hero`. */
static int place_on_the_sheet(const Node *entry)
{
    return node_true(entry, "hero") ? HERO : node_get(entry, "hero") ? HENCHMAN : HIRED_SWORD;
}

static void add_entry(Arena *arena, Node *fighters, const Node *entry)
{
    Node *written = add_map(arena, fighters, NULL);
    add_text(arena, written, "name", node_text(entry, "name"));
    add_number(arena, written, "count", mh_max(1, node_int(entry, "count")));
    EACH_NODE (value, entry)
        if (!node_get(written, value->key) && !(node_is(value, NODE_LIST) && value->count == 0))
            node_add(written, value->key, node_copy(arena, value));
}

Node *mh_roster_in(const Context *cx, const Node *books, int side, Arena *arena)
{
    const Node *page = mh_page_of(books, cx->setup->sides[side].name);
    const Node *kept = node_get(page, "roster");
    if (!page)
        return NULL;
    Node *roster = new_node(arena, NODE_MAP);
    add_text(arena, roster, "game", MORDHEIM.name);
    add_text(arena, roster, "name", node_text(kept, "name"));
    node_add(roster, "warband", node_copy(arena, node_get(kept, "warband")));
    add_number(arena, roster, "gold", node_int(kept, "gold"));
    add_number(arena, roster, "shards", node_int(kept, "shards"));
    EACH_NODE (value, kept)
        if (!node_get(roster, value->key))
            node_add(roster, value->key, node_copy(arena, value));
    Node *fighters = add_list(arena, roster, "fighters");
    for (int rank = HERO; rank < RANKS; rank++)
        EACH_NODE (notes, node_get(page, "members"))
            if (place_on_the_sheet(node_get(notes, "entry")) == rank)
                add_entry(arena, fighters, node_get(notes, "entry"));
    node_add(roster, "define", node_copy(arena, node_get(cx->setup->scenario, "define")));
    return roster;
}
