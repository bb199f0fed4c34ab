/* WFRP armour. Where points are printed they are trusted, since they count hide and scales too. */
#include "import/armour_points.h"

#include "engine/wording.h"
#include "import/items.h"

const char *location_named(const Key *key)
{
    static const char *const LOCATIONS[][2] = {
        {"head", "head|tete|glowa|testa"},
        {"arms", "arms|arm|bras|rece|reka|ramiona|braccia|braccio"},
        {"body", "body|torso|corps|korpus|tulow|corpo|busto"},
        {"legs", "legs|leg|jambes|jambe|nogi|noga|gambe|gamba"}};
    for (int i = 0; i < COUNT_OF(LOCATIONS); i++)
        if (key_is(key, LOCATIONS[i][1]))
            return LOCATIONS[i][0];
    return NULL;
}

/* A number, whatever brackets or full stop stand after it. */
static bool is_points(const Token *token, int *points)
{
    if (token->kind == TOKEN_WORD && is_digit(token->key.text[0]) && token->key.text[1] == '\0')
        *points = token->key.text[0] - '0';
    else if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_DASH)
        *points = token->number;
    else
        return false;
    return true;
}

/* False where the location already has other points, as a left and a right arm may. */
static bool put_points(Roster *roster, Node *points, const char *location, int number)
{
    if (node_get(points, location) != NULL && node_int(points, location) != number)
        return false;
    set_number(roster, points, location, number);
    return true;
}

/* "1 Head, 2 Body and Arms": no number follows the last location. */
static bool has_points_first(const char *text)
{
    bool ends_in_location = false;
    int number = 0;
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token))
        ends_in_location =
            location_named(&token.key) != NULL || (ends_in_location && !is_points(&token, &number));
    return ends_in_location;
}

static int find_points_first(const char *text, Roster *roster, Node *points)
{
    int found = 0, number = -1;
    bool lacks_points = false;
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token)) {
        const char *location = location_named(&token.key);
        if (location == NULL) {
            is_points(&token, &number);
            continue;
        }
        lacks_points = lacks_points || number < 0;
        if (number >= 0 && (lacks_points || !put_points(roster, points, location, number)))
            return -1;
        found += number >= 0;
    }
    return found;
}

/* Finds each location with its points. Gives how many, or -1 where they are in doubt. */
static int find_points(const char *text, Roster *roster, Node *points)
{
    if (has_points_first(text))
        return find_points_first(text, roster, points);
    int found = 0, number = 0;
    const char *waiting[4];
    int waiting_count = 0;
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token)) {
        const char *location = location_named(&token.key);
        if (location != NULL && waiting_count < COUNT_OF(waiting)) {
            waiting[waiting_count++] = location;
            continue;
        }
        bool is_link = token.kind == TOKEN_DASH && strchr(",;)", *token.end) == NULL &&
                       next_token(&token).kind == TOKEN_NUMBER;
        if (is_link || key_is(&token.key, "and|et|left|right"))
            continue;
        for (int i = 0; i < waiting_count && is_points(&token, &number); i++, found++) {
            if (!put_points(roster, points, waiting[i], number))
                return -1;
        }
        waiting_count = 0;
    }
    return found;
}

void note_words_among_points(Roster *roster, Node *entry, const char *text)
{
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token)) {
        if (token.kind == TOKEN_WORD && !is_digit(*token.start) && !location_named(&token.key) &&
            !key_is(&token.key, "and|et|i|e|left|right|all|on|locations|location|ap|points|none|"
                                "aucun|brak|nessuno|each|everywhere"))
            leave_unread(
                roster, entry, "armour points",
                arena_copy_n(roster->arena, token.start, (size_t)(token.end - token.start)));
    }
}

static bool gives_points(const char *text)
{
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token))
        if (location_named(&token.key) != NULL || token.kind == TOKEN_NUMBER)
            return true;
    return false;
}

/* The points already count the armour. He still has its penalties, and any shield listed with it.
 */
static bool keep_named(Roster *roster, Node *entry, const Node *armour)
{
    EACH_NODE (item, node_is(armour, NODE_LIST) ? armour : NULL) {
        bool is_shield = has_word(item->text, "shield|buckler|bouclier|tarcza|scudo");
        Wording wording = wording_of(roster->arena, item->text);
        const char *name = gives_points(item->text) ? wording.name : item->text;
        if (name != item->text)
            note_words_among_points(
                roster, entry,
                gives_points(name)
                    ? item->text
                    : arena_format(roster->arena, "%s %s", wording.bracket, wording.tail));
        if (!gives_points(name) &&
            !add_item(roster, entry, is_shield ? "weapons" : "trappings", name, item->line))
            return false;
    }
    return true;
}

/* "2", "All 2", "2 on all locations", or four numbers in the printed order. */
static bool read_bare_points(Roster *roster, const char *text, Node *points)
{
    static const char *const ORDER[] = {"head", "arms", "body", "legs"};
    int numbers[COUNT_OF(ORDER)] = {0}, count = 0;
    Token only = value_of(text);
    if (only.kind == TOKEN_NUMBER && !only.has_more)
        numbers[count++] = only.number;
    for (const char *at = count == 0 ? text : ""; *at != '\0'; at++)
        if (is_digit(*at) && (count == COUNT_OF(ORDER) || is_digit(at[1])))
            return false;
        else if (is_digit(*at))
            numbers[count++] = *at - '0';
    for (Token token = first_token(text, 0); token.kind != TOKEN_END; token = next_token(&token))
        if (location_named(&token.key) != NULL)
            return false;
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        set_number(roster, points, ORDER[i], numbers[count == 1 ? 0 : i]);
    return count == 1 || count == COUNT_OF(ORDER) ||
           (count == 0 &&
            (value_of(text).kind == TOKEN_DASH || text_is(text, "none|aucun|brak|nessuno")));
}

bool set_armour_points(Roster *roster, Node *entry, const char *text, int line)
{
    const Node place = {.file = roster->file, .line = line};
    Node *old = node_find(entry, "armour");
    if (!keep_named(roster, entry, old))
        return false;
    Node *points =
        node_set(entry, "armour", node_placed(new_node(roster->arena, NODE_MAP), &place));
    int found = find_points(text, roster, points);
    EACH_NODE (earlier, found > 0 && node_is(old, NODE_MAP) ? old : NULL)
        if (node_get(points, earlier->key) == NULL)
            set_number(roster, points, earlier->key, (int)earlier->number);
    if (found > 0 || (found == 0 && read_bare_points(roster, text, points)))
        return true;
    return bad_input(roster->report, &place,
                     "%s: cannot read the armour points \"%.60s\": give one number each, as in "
                     "Head 0, Arms 1, Body 2, Legs 0",
                     node_text(entry, "name"), bare_text(roster->arena, text, text + strlen(text)));
}

bool add_wfrp_armour(Roster *roster, Node *entry, const char *text, int line)
{
    Token value = value_of(text);
    bool has_points = find_points(text, roster, new_node(roster->arena, NODE_MAP)) > 0 ||
                      value.kind == TOKEN_NUMBER;
    Node *named = node_placed(new_node(roster->arena, NODE_MAP), entry);
    set_text(roster, named, "name", node_text(entry, "name"));
    if (!has_points && !node_is(node_get(entry, "armour"), NODE_MAP))
        return add_items(roster, entry, "armour", text, line);
    return add_items(roster, named, "armour", text, line) &&
           keep_named(roster, entry, node_get(named, "armour")) &&
           (node_is(node_get(entry, "armour"), NODE_MAP) ||
            set_armour_points(roster, entry, text, line));
}
