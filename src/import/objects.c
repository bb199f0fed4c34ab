/*
 * JSON or YAML from any roster builder or character tool. A fighter is an object that has a name,
 * and under keys that Fray knows a whole profile, however deep his tool has put it.
 */
#include "import/fields.h"
#include "import/items.h"
#include "import/readers.h"
#include "text/read.h"

enum { MOST_KEYS = 64, DEEPEST = 4 };

#define VALUE_KEYS "current|total|value|val|text|score"
#define LABEL_KEYS "name|key|label|abbr|abbreviation|stat|characteristic"
#define PROFILE_KEYS "stats|statline|stat line|profile|characteristics|attributes"
#define IDLE_KEYS                                                                                \
    "uuid|guid|img|image|icon|portrait|token|url|created|updated|created at|updated at|version|" \
    "sort|order|index|folder|flags|biography|bio|gender|age|height|weight|hair|eyes|player"

typedef struct Values {
    Key keys[MOST_KEYS];
    Token tokens[MOST_KEYS];
    int count;
} Values;

/* "weaponSkill" is "weapon skill". */
static Key key_from(Arena *arena, const char *name)
{
    Text spaced = {.arena = arena};
    for (const char *at = name; *at != '\0' && spaced.length < sizeof(Key); at++) {
        if (at > name && *at >= 'A' && *at <= 'Z' && at[-1] >= 'a' && at[-1] <= 'z' && at[1] >= 'a')
            text_add_char(&spaced, ' ');
        text_add_char(&spaced, *at);
    }
    return key_of(text_string(&spaced), spaced.length);
}

/* Of its members whose keys are among the choices, the scalar that the choices list first. */
static const Node *member_among(Arena *arena, const Node *map, const char *choices)
{
    for (const char *at = choices; node_is(map, NODE_MAP) && *at != '\0'; at += *at == '|') {
        size_t length = strcspn(at, "|");
        const char *choice = arena_copy_n(arena, at, length);
        EACH_NODE (member, map)
            if (node_is_scalar(member) && text_is(member->key, choice))
                return member;
        at += length;
    }
    return NULL;
}

static const Node *name_of(Arena *arena, const Node *object)
{
    const Node *name = member_among(arena, object, "name|nom|nazwa|imie|nome|title");
    EACH_NODE (member, name == NULL && node_is(object, NODE_MAP) ? object : NULL) {
        Key key = key_from(arena, member->key);
        if (member->kind == NODE_TEXT &&
            (field_named(&key) == FIELD_NAME || key_is(&key, "character name")) &&
            !key_is(&key, PROFILE_KEYS))
            return member;
    }
    return name;
}

static void add_value(Values *values, Key key, Token token)
{
    if (values->count == MOST_KEYS)
        return;
    values->keys[values->count] = key;
    values->tokens[values->count++] = token;
}

/* Takes `ws: 4`, `ws: {value: 4}`, `{name: WS, value: 4}` or `stats: "M4 WS4"`, and says whether.
 */
static bool take_value(Arena *arena, const Node *node, Values *values)
{
    const Node *label = node->key == NULL ? member_among(arena, node, LABEL_KEYS) : NULL;
    Key key = key_from(arena, node->key != NULL ? node->key : label != NULL ? label->text : "");
    if (key_is(&key, PROFILE_KEYS) && node->kind == NODE_TEXT) {
        int before = values->count;
        for (Token name = first_token(node->text, node->line); is_characteristic(&name.key);) {
            Token value = next_token(&name);
            add_value(values, name.key, value);
            name = next_token(&value);
        }
        return values->count > before;
    }
    const Node *value = node_is_scalar(node) ? node : member_among(arena, node, VALUE_KEYS);
    if (!is_characteristic(&key) || value == NULL || value->kind == NODE_BOOL)
        return false;
    Token token = value_of(value->text);
    token.line = value->line;
    add_value(values, key, token);
    return true;
}

/* What has a name of its own is somebody or something else, unless it stands under "profile". */
static bool is_part_of_him(Arena *arena, const Node *node)
{
    Key key = key_from(arena, node->key != NULL ? node->key : "");
    return node->count > 0 && !is_list_field(field_named(&key)) &&
           !has_word(key.text, "max|maximum|advances") &&
           (key_is(&key, PROFILE_KEYS) || name_of(arena, node) == NULL);
}

static void gather(Arena *arena, const Node *object, int depth, Values *values)
{
    EACH_NODE (member, object)
        if (!take_value(arena, member, values) && depth < DEEPEST && is_part_of_him(arena, member))
            gather(arena, member, depth + 1, values);
}

/* NULL where they are no whole profile. Of two values for one characteristic, the first counts. */
static const Language *profile_in(const Values *values, Profile *profile)
{
    int known = 0;
    const Language *language = language_of(values->keys, values->count, &known);
    if (known < MORDHEIM_SAVE - 1)
        return NULL;
    *profile = (Profile){0};
    for (int i = values->count; i-- > 0;) {
        int index = characteristic_in(language, &values->keys[i]);
        if (index >= 0)
            profile->values[index] = values->tokens[i];
    }
    return language;
}

/* A text, a list of them, or objects that have a name and may say how many and of what kind. */
static bool add_things(Roster *roster, Node *entry, Topic field, const Node *node)
{
    Arena *arena = roster->arena;
    const Node *name = name_of(arena, node);
    if (name == NULL) {
        EACH_NODE (item, node) {
            bool is_ticked = item->key != NULL &&
                             (item->kind == NODE_BOOL || item->kind == NODE_NUMBER) &&
                             field != FIELD_ARMOUR && field != FIELD_ARMOUR_POINTS;
            if (is_ticked
                    ? item->number != 0 && !add_field(roster, entry, field, item->key, item->line)
                    : !add_things(roster, entry, field, item))
                return false;
        }
        return add_field(roster, entry, field, node->text, node->line);
    }
    const Node *kind = member_among(arena, node, "type|kind|category");
    const Node *count = member_among(arena, node, "quantity|qty|count|amount");
    Key key = key_from(arena, kind != NULL ? kind->text : "");
    field = is_list_field(field_named(&key)) ? field_named(&key) : field;
    const char *text = count != NULL && count->number > 1 && count->number < 1000
                           ? arena_format(arena, "%d %s", (int)count->number, name->text)
                           : name->text;
    return (count != NULL && count->kind == NODE_NUMBER && count->number == 0) ||
           add_field(roster, entry, field, text, name->line);
}

static bool has_only_numbers(const Node *map)
{
    EACH_NODE (member, map)
        if (member->kind != NODE_NUMBER)
            return false;
    return node_is(map, NODE_MAP) && map->count > 0;
}

static const char *as_a_line(Arena *arena, const Node *map)
{
    Text line = {.arena = arena};
    EACH_NODE (member, map)
        text_format(&line, "%s %s, ", key_from(arena, member->key).text, member->text);
    return text_string(&line);
}

static bool read_members(Roster *roster, Node *entry, const Node *object, const Node *name)
{
    Arena *arena = roster->arena;
    EACH_NODE (member, object) {
        Key key = key_from(arena, member->key != NULL ? member->key : "");
        Topic field = field_named(&key);
        bool is_armour = field == FIELD_ARMOUR || field == FIELD_ARMOUR_POINTS;
        bool is_read = true;
        if (member == name || field == FIELD_IDLE || key_is(&key, IDLE_KEYS) ||
            has_word(key.text, "id") || take_value(arena, member, &(Values){.count = 0}))
            continue;
        if (is_armour && has_only_numbers(member))
            is_read = add_field(roster, entry, field, as_a_line(arena, member), member->line);
        else if (is_list_field(field))
            is_read = add_things(roster, entry, field, member);
        else if (member->count > 0)
            is_read = read_members(roster, entry, member, name);
        else if (field != NO_FIELD && field != FIELD_NAME && member->kind != NODE_BOOL)
            is_read = add_field(roster, entry, field, member->text, member->line);
        else if (member->kind == NODE_TEXT || member->number != 0)
            leave_unread(roster, entry, member->key, member->text);
        if (!is_read)
            return false;
    }
    return true;
}

static bool read_fighter(Roster *roster, const Node *object, const Node *name,
                         const Profile *profile)
{
    Attempt attempt = attempt_begin(roster);
    Node *entry = add_entry(roster, name->text, object->line);
    return attempt_end(roster, &attempt,
                       entry != NULL && set_profile(roster, entry, profile) &&
                           read_members(roster, entry, object, name));
}

bool read_objects(Roster *roster, const Node *node)
{
    const Node *name = name_of(roster->arena, node);
    Values values = {.count = 0};
    Profile profile;
    if (name != NULL)
        gather(roster->arena, node, 0, &values);
    const Language *language = profile_in(&values, &profile);
    if (name == NULL || language == NULL) {
        EACH_NODE (child, node)
            if (child->count > 0 && !read_objects(roster, child))
                return false;
        return true;
    }
    const char *other = other_edition(values.keys, values.count);
    if (other != NULL)
        return bad_input(roster->report, node, "%s: %s", name->text, other);
    if (roster->language != NULL && roster->language->layout != language->layout)
        return bad_input(roster->report, node, "%s is of another game than the fighter before him",
                         name->text);
    roster->language = language;
    return read_fighter(roster, node, name, &profile);
}
