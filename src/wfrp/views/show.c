/* How each fighter stands now, and what of that he takes into his next fight. */
#include "wfrp/actions/actions.h"
#include "wfrp/ground/ground.h"
#include "wfrp/harm/harm.h"
#include "wfrp/load/load.h"
#include "wfrp/views/views.h"

static const char *status_of(const FighterState *him)
{
    if (him->status != STANDING)
        return wfrp_status_names[him->status];
    if (him->ridden)
        return "ridden";
    if (him->passing.stunned)
        return "stunned";
    return him->prone ? "prone" : "standing";
}

/* What his enemies can tell of his Wounds. */
static const char *health_of(const Context *cx, int who)
{
    const FighterState *him = fighter(cx, who);
    int whole = printed(cx, who, WOUNDS);
    if (him->wounds >= whole)
        return "unhurt";
    if (is_heavily_wounded(him) && 2 * him->wounds <= whole)
        return "near collapse";
    return 2 * him->wounds <= whole ? "badly hurt" : "lightly hurt";
}

static void note_if(Arena *arena, Node *notes, bool is_so, const char *note)
{
    if (is_so)
        add_text(arena, notes, NULL, note);
}

static void note_fighter(Arena *arena, Node *notes, const Context *cx, const char *words, int link)
{
    if (link)
        add_text(arena, notes, NULL, arena_format(arena, "%s %s", words, name_of(cx, link - 1)));
}

static void note_weapons(const Context *cx, int who, Arena *arena, Node *notes)
{
    const Warrior *warrior = warrior_of(cx, who);
    const FighterState *him = fighter(cx, who);
    if (memcmp(him->hand, warrior->start.hand, sizeof him->hand) != 0)
        add_text(arena, notes, NULL,
                 arena_format(arena, "in hand: %s",
                              wfrp_hands_in_words(arena, cx->setup, who, him->hand)));
    for (int item = 1; item < warrior->item_count; item++) {
        int reload = is_missile(&warrior->items[item]) ? him->reload[warrior->items[item].slot] : 0;
        if (reload)
            add_text(arena, notes, NULL,
                     arena_format(arena, "%s %s", warrior->items[item].name,
                                  reload == RUINED ? "ruined" : "unloaded"));
    }
    for (int supply = 0; supply < warrior->supply_count; supply++)
        add_text(arena, notes, NULL,
                 arena_format(arena, "%s: %d", warrior->supplies[supply].name,
                              ammunition_left(cx, who, supply)));
}

static void note_guard(const Context *cx, int who, Arena *arena, Node *notes)
{
    static const char *const stances[STANCES] = {NULL, "all out: no defence", "defensive stance",
                                                 "guarded", "running"};
    const FighterState *him = fighter(cx, who);
    note_if(arena, notes, him->stance != NO_STANCE, stances[him->stance]);
    note_if(arena, notes, him->parrying_stance, "parrying stance");
    note_if(arena, notes, him->parried, "parry spent");
    note_if(arena, notes, him->dodged, "dodge spent");
    note_if(arena, notes, him->aimed, "aiming");
    note_if(arena, notes, him->casting, "casting");
    note_if(arena, notes, him->delay && !him->delay_for, "holds a half action");
    note_fighter(arena, notes, cx, "holds a half action for", him->delay_for);
    note_fighter(arena, notes, cx, "has feinted", him->feinted);
}

static void add_notes(const Context *cx, int who, Arena *arena, Node *notes)
{
    const FighterState *him = fighter(cx, who);
    if (him->status != STANDING)
        return;
    if (!is_over(cx))
        note_guard(cx, who, arena, notes);
    note_fighter(arena, notes, cx, "rides", him->mount);
    note_fighter(arena, notes, cx, "grapples", him->grapples);
    note_fighter(arena, notes, cx, "held by", him->grappled_by);
    note_weapons(cx, who, arena, notes);
    if (him->modifier)
        add_text(arena, notes, NULL, arena_format(arena, "%+d on the next test", him->modifier));
    if (him->fortune)
        add_text(arena, notes, NULL, arena_format(arena, "Fortune %d", him->fortune));
}

static bool may_defend(const Context *cx, int who, Verb verb)
{
    Choice choice = choice_of(verb, who, NOBODY);
    return in_play(fighter(cx, who)) &&
           wfrp_defence_bar(cx, &choice, fighter(cx, who)->defended_against - 1) == LEGAL;
}

void wfrp_show_fighter(const Context *cx, int who, Arena *arena, Node *shown)
{
    const FighterState *him = fighter(cx, who);
    add_number(arena, shown, "wounds", him->wounds);
    add_number(arena, shown, "max_wounds", warrior_of(cx, who)->profile[WOUNDS]);
    add_text(arena, shown, "health", him->status == STANDING ? health_of(cx, who) : NULL);
    add_text(arena, shown, "status", status_of(him));
    SquareName square = wfrp_square_name(most(1, him->x), him->y);
    if (has_map(cx))
        add_text(arena, shown, "at", him->x && him->status != FLED ? square.text : NULL);
    if (has_ground(cx))
        wfrp_show_footing(cx, who, arena, shown);
    if (him->initiative)
        add_number(arena, shown, "initiative", him->initiative);
    add_number(arena, shown, "half_actions", can_act(him) && !is_over(cx) ? him->actions : 0);
    add_bool(arena, shown, "parry", may_defend(cx, who, VERB_PARRY));
    add_bool(arena, shown, "dodge", may_defend(cx, who, VERB_DODGE));
    add_text(arena, shown, "hands", wfrp_hands_in_words(arena, cx->setup, who, him->hand));
    add_number(arena, shown, "fate", him->fate);
    add_number(arena, shown, "fortune", him->fortune);
    add_number(arena, shown, "insanity", him->insanity);
    add_notes(cx, who, arena, add_list(arena, shown, "notes"));
}

void wfrp_show_fight(const Context *cx, Arena *arena, Node *shown)
{
    int actor = is_over(cx) ? 0 : fight_of(cx)->actor;
    add_text(arena, shown, "turn", actor ? name_of(cx, actor - 1) : NULL);
    if (has_ground(cx))
        add_text(arena, shown, "light", wfrp_light_names[scene_of(cx)->light]);
    if (is_in_the_mind(cx))
        wfrp_show_mind(cx, arena, shown);
    if (!has_map(cx))
        return;
    const Map *map = map_of(cx);
    Node *rows = add_list(arena, add_map(arena, shown, "map"), "rows");
    for (int y = 1; y <= map->height; y++) {
        char row[MAX_MAP_SIDE + 1] = "";
        for (int x = 1; x <= map->width; x++)
            row[x - 1] = wfrp_mark_of(cx, x, y);
        add_text(arena, rows, NULL, row);
    }
}

void wfrp_order_of_play(const Context *cx, int *order)
{
    bool placed[MAX_FIGHTERS];
    int count = wfrp_list_order(cx, order, placed);
    for (int who = 0; who < cx->setup->fighter_count; who++)
        if (!placed[who])
            order[count++] = who;
}

static void carry_points(const Context *cx, int who, Arena *arena, Node *entry)
{
    const FighterState *him = fighter(cx, who);
    Report unheard = {.arena = arena};
    Node *profile = wfrp_profile_node(arena, entry, &unheard);
    if (profile &&
        (him->fate != node_int(profile, "FP") || him->insanity != node_int(profile, "IP"))) {
        node_set(profile, "FP", new_number(arena, him->fate));
        node_set(profile, "IP", new_number(arena, him->insanity));
        node_set(entry, "profile", profile);
    }
    if (him->fortune != wfrp_daily_fortune(cx, who, him->fate))
        node_set(entry, "fortune", new_number(arena, him->fortune));
}

/* Only what lasts: untreated injuries and damaged armour. */
static void carry_conditions(const Context *cx, int who, Arena *arena, Node *entry)
{
    Context rested = context_for(cx->setup, state_copy(arena, cx->setup, cx->state));
    if (!rested.state)
        return;
    FighterState *him = fighter(&rested, who);
    him->passing = (Passing){0};
    him->prone = him->surprised = him->unaware = him->frenzied = him->sudden_death = false;
    him->frightened = him->terrified = him->unsettled = him->entangled = false;
    Node *conditions = fighter_conditions(arena, &rested, who);
    if (node_count(conditions) > 0)
        node_set(entry, "conditions", conditions);
}

static void carry_losses(const Context *cx, int who, Arena *arena, Node *entry)
{
    Text notes = {.arena = arena};
    text_add(&notes, node_text(entry, "notes"));
    const FighterState *him = fighter(cx, who);
    /* A fight that Fray 1.0 finished keeps what was lost under `may_lose`. */
    unsigned lost = him->has_lost | (is_over(cx) ? him->may_lose : 0U);
    for (int loss = LOSE_EYE; loss < LOSSES; loss++)
        if ((lost | him->may_lose) >> loss & 1U)
            text_format(&notes, "%s%s %s.", notes.length ? " " : "",
                        lost >> loss & 1U ? "Has lost" : "May lose", wfrp_loss_name(loss));
    if (lost | him->may_lose)
        node_set(entry, "notes", new_text(arena, text_string(&notes)));
}

/* How long these last is a matter of hours or days, and so for the GM. */
static void note_lingering_magic(const Context *cx, int who, Arena *arena, Node *entry)
{
    static const char *const LINGERING[][2] = {
        {"numb mind", "Mag is 1 less for a day"},
        {"withered", "T is 20 less for 1d10 hours"},
        {"eaten mind", "Mag is 0, and comes back at 1 a day"},
        {"curse", "he is under the spell for a day"}};
    for (int i = 0; i < COUNT_OF(LINGERING); i++) {
        const Mark *mark = mark_named(cx, who, LINGERING[i][0]);
        const char *notes = node_text(entry, "notes");
        if (mark && mark->effect && effect_left(cx, who, mark->effect) > 0)
            node_set(
                entry, "notes",
                new_text(arena, arena_format(arena, "%s%sFor the GM to apply, from %s: %s.", notes,
                                             *notes ? " " : "", LINGERING[i][0], LINGERING[i][1])));
    }
}

static void carry_draughts(const Context *cx, int who, Arena *arena, Node *entry)
{
    int drunk = fighter(cx, who)->drunk;
    if (!drunk)
        return;
    Report unheard = {.arena = arena};
    Node *kept = new_node(arena, NODE_LIST);
    EACH_NODE (trapping, read_list(arena, node_get(entry, "trappings"), &unheard))
        if (!wfrp_draughts_in(trapping->text))
            add_text(arena, kept, NULL, trapping->text);
    int left = warrior_of(cx, who)->draughts - drunk;
    if (left > 0)
        add_text(arena, kept, NULL,
                 left > 1 ? arena_format(arena, "%d healing draughts", left) : "healing draught");
    node_set(entry, "trappings", kept);
}

static void carry_ammunition(const Context *cx, int who, Arena *arena, Node *entry)
{
    const Warrior *warrior = warrior_of(cx, who);
    Node *left =
        warrior->supply_count ? node_set(entry, "ammunition", new_node(arena, NODE_MAP)) : NULL;
    for (int supply = 0; supply < warrior->supply_count; supply++)
        add_number(arena, left, warrior->supplies[supply].name, ammunition_left(cx, who, supply));
}

const char *wfrp_carry_over(const Context *cx, int who, Arena *arena, Node *entry)
{
    static const char *const of_this_fight[] = {
        "at",      "initiative", "surprised", "latecomer", "status", "wounds", "conditions",
        "fortune", "mount",      "distance",  "cover",     "aloft",  "torch"};
    const FighterState *him = fighter(cx, who);
    if (him->status == DEAD)
        return "dead";
    for (int i = 0; i < COUNT_OF(of_this_fight); i++)
        node_remove(entry, of_this_fight[i]);
    if (him->wounds < warrior_of(cx, who)->profile[WOUNDS])
        node_set(entry, "wounds", new_number(arena, him->wounds));
    if (him->mount)
        node_set(entry, "mount", new_text(arena, name_of(cx, him->mount - 1)));
    carry_points(cx, who, arena, entry);
    carry_conditions(cx, who, arena, entry);
    carry_losses(cx, who, arena, entry);
    note_lingering_magic(cx, who, arena, entry);
    carry_draughts(cx, who, arena, entry);
    carry_ammunition(cx, who, arena, entry);
    return NULL;
}
