/* Of a GM's fighter, only what is listed as public is kept, so a game's new key cannot leak. */
#include "referee/secrets.h"

#include <string.h>

#include "engine/forms.h"
#include "referee/view.h"

static const char *const PUBLIC_KEYS[] = {
    "name",         "side",   "out",      "status",   "at",      "conditions",
    "effects",      "height", "contacts", "clinging", "fleeing", "hidden",
    "engaged_with", "cover",  "aloft",    "torch",    "health"};

typedef struct Secrets {
    const Fight *fight;
    SideSet sides;
    bool is_unseen[MAX_FIGHTERS]; /* one of the GM's who is hiding */
} Secrets;

static int fighter_at(const Secrets *secrets, const Node *map, const char *key)
{
    const char *name = node_text(map, key);
    return *name ? names_find(fighter_names(secrets->fight->setup), name) : NOBODY;
}

static bool is_the_gms(const Secrets *secrets, const Node *map, const char *key)
{
    int who = fighter_at(secrets, map, key);
    return who != NOBODY && side_is_in(secrets->sides, side_of(secrets->fight, who));
}

static bool is_unseen(const Secrets *secrets, const Node *map, const char *key)
{
    int who = fighter_at(secrets, map, key);
    return who != NOBODY && secrets->is_unseen[who];
}

static void keep_only(Node *map, Names keys)
{
    for (Node *member = map->first, *next; member; member = next) {
        next = member->next;
        if (member->key && names_find(keys, member->key) < 0)
            node_remove(map, member->key);
    }
}

static Node *first_in(Node *map, const char *key)
{
    Node *list = node_find(map, key);
    return list ? list->first : NULL;
}

static bool has_digits(const char *text)
{
    return strpbrk(text, "0123456789") != NULL;
}

/*
 * A player may know the number that he needs where it starts from one of his own. Not so where it
 * is read off both fighters' numbers, as in "S3 against T4".
 */
static bool is_his_own_sum(const Node *roll)
{
    bool has_base = false;
    EACH_NODE (reason, node_get(roll, "reasons")) {
        has_base |= node_get(reason, "base") != NULL;
        if (!node_get(reason, "base") && has_digits(node_text(reason, "reason")))
            return false;
    }
    return has_base && node_get(roll, "needed");
}

static void remove_working(Node *roll)
{
    node_remove(roll, "needed");
    node_remove(roll, "test");
    node_remove(roll, "reasons");
}

static bool shows_his_numbers(const Secrets *secrets, const Node *event)
{
    const Node *dice = node_get(event, "dice");
    EACH_NODE (die, dice)
        if (is_the_gms(secrets, die, "who"))
            return true;
    if (!dice && is_the_gms(secrets, event, "who"))
        return true;
    return (is_the_gms(secrets, event, "who") || is_the_gms(secrets, event, "whom")) &&
           !is_his_own_sum(event);
}

static const char *veil_worded(Arena *arena, const Veil *veil, const Node *event)
{
    Text text = {.arena = arena};
    for (const char *at = veil->wording; *at;) {
        bool is_name = *at == '{';
        size_t length = strcspn(at + is_name, "{}");
        const char *piece = arena_copy_n(arena, at + is_name, length);
        text_add(&text, is_name ? node_text(event, piece) : piece);
        at += length + (is_name ? 2 : 0);
    }
    return text_string(&text);
}

/* It goes by the event's kind, so that it holds for what earlier releases told too. */
static const Veil *veil_for(const Secrets *secrets, const Node *event)
{
    if (!is_the_gms(secrets, event, "who") ||
        (node_get(event, "passed") && !node_true(event, "passed")))
        return NULL;
    for (const Veil *veil = secrets->fight->setup->game->forms->veils; veil->kind; veil++)
        if (strcmp(veil->kind, node_text(event, "kind")) == 0)
            return veil;
    return NULL;
}

/* The detail of a move is where it ended. */
static const char *without_place(Arena *arena, const Node *event)
{
    const char *text = node_text(event, "text");
    const char *detail = node_text(event, "detail");
    const char *at = has_digits(detail) ? strstr(text, detail) : NULL;
    return at && !node_get(event, "whom")
               ? arena_format(arena, "%.*s out of sight%s", (int)(at - text), text,
                              at + strlen(detail))
               : NULL;
}

/* A ruling is told as it was typed, so any with a number in it may give the place of one. */
static bool rules_on_the_unseen(const Secrets *secrets, const Node *event)
{
    if (!same_name(node_text(event, "kind"), "gm") || !has_digits(node_text(event, "text")))
        return false;
    for (int who = 0; who < secrets->fight->setup->fighter_count; who++)
        if (secrets->is_unseen[who] &&
            (!node_get(event, "who") || is_unseen(secrets, event, "who")))
            return true;
    return false;
}

/* NULL where its own text will do. */
static const char *text_for_players(const Secrets *secrets, const Node *event, const char *subject)
{
    Arena *arena = secrets->fight->arena;
    const Veil *veil = veil_for(secrets, event);
    if (node_get(event, "private_text"))
        return node_text(event, "private_text");
    if (veil)
        return veil_worded(arena, veil, event);
    if (is_the_gms(secrets, event, subject) && node_get(event, "players_text"))
        return node_text(event, "players_text");
    if (rules_on_the_unseen(secrets, event))
        return "The GM makes a ruling";
    return is_unseen(secrets, event, "who") ? without_place(arena, event) : NULL;
}

static void veil_event(const Secrets *secrets, Node *event)
{
    const char *subject = node_get(event, "whom") ? "whom" : "who";
    const char *text = text_for_players(secrets, event, subject);
    const Veil *veil = veil_for(secrets, event);
    if (text) {
        node_set(event, "text", new_text(secrets->fight->arena, text));
        node_remove(event, "value");
        node_remove(event, "detail");
    }
    if (text || is_the_gms(secrets, event, subject))
        node_remove(event, "left");
    if (shows_his_numbers(secrets, event))
        remove_working(event);
    if (veil && veil->hides_dice)
        node_remove(event, "dice");
    node_remove(event, "players_text");
    node_remove(event, "private_text");
}

/* A player's choices, less their chances and all that would point at one who is hiding. */
static void veil_choices(const Secrets *secrets, Node *pending)
{
    Arena *arena = secrets->fight->arena;
    Node *choices = new_node(arena, NODE_LIST);
    Node *actions = new_node(arena, NODE_LIST);
    EACH_NODE (action, node_get(pending, "actions")) {
        if (!node_true(action, "legal") || is_unseen(secrets, action, "target"))
            continue;
        add_text(arena, choices, NULL, node_text(action, "command"));
        node_remove(node_add(actions, NULL, node_copy(arena, action)), "note");
    }
    node_set(pending, "choices", choices);
    node_set(pending, "actions", actions);
    node_set(pending, "barred", new_node(arena, NODE_LIST));
    node_remove(pending, "notes");
}

static void veil_pending(const Secrets *secrets, Node *pending)
{
    static const char *const KEYS[] = {"fighter", "side", "kind", "whole_side", "awaited"};
    Arena *arena = secrets->fight->arena;
    Node *die = node_find(pending, "die");
    if (is_the_gms(secrets, pending, "fighter")) {
        keep_only(pending, NAMES_OF(KEYS));
        add_text(arena, pending, "prompt",
                 arena_format(arena, "%s is to act", node_text(pending, "awaited")));
        add_list(arena, pending, "choices");
        return;
    }
    veil_choices(secrets, pending);
    if (secrets->sides) {
        node_remove(node_find(pending, "question"), "cards");
        node_remove(die, "handful");
    }
    if (is_the_gms(secrets, die, "target") && !is_his_own_sum(die)) {
        remove_working(die);
        node_set(pending, "prompt", new_text(arena, die_prompt(arena, pending)));
    }
}

static void veil_fighter(Secrets *secrets, Node *fighter)
{
    node_remove(fighter, "private_notes");
    if (!is_the_gms(secrets, fighter, "name"))
        return;
    keep_only(fighter, NAMES_OF(PUBLIC_KEYS));
    for (Node *effect = first_in(fighter, "effects"); effect; effect = effect->next)
        keep_only(effect, (Names){PUBLIC_KEYS, sizeof *PUBLIC_KEYS, 1});
    if (!node_true(fighter, "hidden"))
        return;
    secrets->is_unseen[fighter_at(secrets, fighter, "name")] = true;
    node_remove(fighter, "at");
    node_remove(fighter, "height");
    add_text(secrets->fight->arena, add_list(secrets->fight->arena, fighter, "notes"), NULL,
             "hidden");
}

static Context without_the_unseen(const Secrets *secrets)
{
    const Setup *setup = secrets->fight->setup;
    Context cx = context_for(
        setup, state_copy(secrets->fight->arena, setup, fight_seen(secrets->fight).state));
    for (int who = 0; cx.state && who < setup->fighter_count; who++)
        if (secrets->is_unseen[who])
            setup->game->forms->conceal(&cx, who);
    return cx;
}

Context keep_secrets(const Fight *fight, Node *view, SideSet the_gms)
{
    Secrets secrets = {fight, the_gms};
    for (Node *fighter = first_in(view, "fighters"); fighter; fighter = fighter->next)
        veil_fighter(&secrets, fighter);
    for (Node *event = first_in(view, "events"); event; event = event->next)
        if (event->kind == NODE_MAP)
            veil_event(&secrets, event);
    if (node_get(view, "pending"))
        veil_pending(&secrets, node_find(view, "pending"));
    node_remove(view, "aftermath");
    node_remove(node_find(view, "post_battle"), "warbands");
    node_remove(view, "not_modelled");
    node_remove(view, "standing_answers");
    node_remove(node_find(view, "gm"), "effects");
    Context cx = without_the_unseen(&secrets);
    if (cx.state)
        node_set(view, "drawing", drawing_of(fight->arena, &cx));
    return cx;
}
