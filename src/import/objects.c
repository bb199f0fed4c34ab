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
#define MEMBERS_KEYS                                                                          \
    "members|fighters|units|models|heroes|heros|henchmen|warriors|characters|npcs|creatures|" \
    "monsters|actors"
#define ABSENT_KEYS "graveyard|dead|fallen|retired|deceased"
/* Of an item: what its name has said already, and what would stand in brackets after it. */
#define RESTATING_KEYS                                                                             \
    "type|kind|category|quantity|qty|count|amount|text|range|strength|traits|rules|special rules|" \
    "effect|group|reload|enc|encumbrance|availability|rarity|characteristic|" HELD_KEYS
#define HELD_KEYS "taken|trained|known|equipped|worn"
#define REMARK_KEYS "qualities|quality|craftsmanship|material|poison"
#define IDLE_KEYS                                                                                \
    "uuid|guid|img|image|icon|portrait|token|url|created|updated|created at|updated at|version|" \
    "sort|order|index|folder|flags|biography|bio|prototype token|player"

/* A sheet may hold several rows for one man. Of those from STARTING on, the last is his profile. */
typedef enum Stage { MAXIMUM, ADVANCES, STARTING, PLAIN, CURRENT } Stage;

typedef struct Values {
    Key keys[MOST_KEYS];
    Token tokens[MOST_KEYS];
    const Node *nodes[MOST_KEYS];
    Stage stages[MOST_KEYS];
    int count;
    Stage stage;      /* of the row being gathered */
    const char *rest; /* of the last line of stats, after its values */
} Values;

typedef struct Found {
    const Node *name; /* or NULL */
    const Language *language;
    Profile profile;
    bool is_current; /* so his starting row and advances are in it */
} Found;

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

static Stage stage_of(const Key *key, Stage outer)
{
    if (has_word(key->text, "max|maximum|maximums"))
        return MAXIMUM;
    if (has_word(key->text, "advance|advances|modifiers"))
        return ADVANCES;
    if (has_word(key->text, "base|start|starting|initial"))
        return STARTING;
    return has_word(key->text, "current|total|final|effective") ? CURRENT : outer;
}

static void add_value(Values *values, Key key, Token token, const Node *node)
{
    if (values->count == MOST_KEYS)
        return;
    values->keys[values->count] = key;
    values->nodes[values->count] = node;
    values->stages[values->count] = values->stage;
    values->tokens[values->count++] = token;
}

static bool take_line_of_stats(const Node *node, Values *values)
{
    int before = values->count;
    Token name = first_token(node->text, node->line);
    while (is_characteristic(&name.key)) {
        Token value = next_token(&name);
        add_value(values, name.key, value, node);
        name = next_token(&value);
    }
    values->rest = name.start;
    return values->count > before;
}

/* Takes `ws: 4`, `ws: {value: 4}`, `{name: WS, value: 4}` or `stats: "M4 WS4"`, and says whether.
 */
static bool take_value(Arena *arena, const Node *node, Values *values)
{
    const Node *label = node->key == NULL ? member_among(arena, node, LABEL_KEYS) : NULL;
    Key key = key_from(arena, node->key != NULL ? node->key : label != NULL ? label->text : "");
    if (key_is(&key, PROFILE_KEYS) && node->kind == NODE_TEXT)
        return take_line_of_stats(node, values);
    if (!is_characteristic(&key))
        return false;
    const Node *whole = node_is_scalar(node) ? node : member_among(arena, node, VALUE_KEYS);
    const Node *value = whole != NULL ? whole : member_among(arena, node, "initial|base|starting");
    if (value == NULL || value->kind == NODE_BOOL)
        return false;
    Token token = value_of(value->text);
    token.line = value->line;
    const Node *gain = whole == NULL ? member_among(arena, node, "advances|advance") : NULL;
    token.number += gain != NULL ? value_of(gain->text).number : 0;
    add_value(values, key, token, node);
    return true;
}

/* What has a name of its own is somebody or something else, unless it stands under "profile". */
static bool is_part_of_him(Arena *arena, const Node *node, const Key *key)
{
    return node->count > 0 && !is_list_field(field_named(key)) &&
           !key_is(key, MEMBERS_KEYS "|" ABSENT_KEYS) &&
           (key_is(key, PROFILE_KEYS) || name_of(arena, node) == NULL);
}

static void gather(Arena *arena, const Node *object, int depth, Values *values)
{
    Stage outer = values->stage;
    EACH_NODE (member, object) {
        if (take_value(arena, member, values) || depth == DEEPEST)
            continue;
        Key key = key_from(arena, member->key != NULL ? member->key : "");
        values->stage = stage_of(&key, outer);
        if (values->stage >= STARTING && is_part_of_him(arena, member, &key))
            gather(arena, member, depth + 1, values);
        values->stage = outer;
    }
}

/* Of two values for one characteristic in rows of one stage, the first counts. */
static void fill_profile(Arena *arena, const Values *values, Found *found)
{
    Stage stages[MOST_CHARACTERISTICS] = {MAXIMUM};
    for (int i = 0; i < values->count; i++) {
        int index = characteristic_in(found->language, &values->keys[i]);
        if (index < 0 || values->stages[i] <= stages[index])
            continue;
        /* A tool that tracks damage keeps his full Wounds beside those that are left. */
        bool is_tracked = found->language->layout == &WFRP_LAYOUT && index == WFRP_W;
        const Node *full = is_tracked ? member_among(arena, values->nodes[i], "max") : NULL;
        found->profile.values[index] =
            full != NULL && full->number > 0 ? value_of(full->text) : values->tokens[i];
        stages[index] = values->stages[i];
        found->is_current = found->is_current || stages[index] == CURRENT;
    }
}

/* Without a name, only values close at hand tell him from a map of several. */
static bool has_own_values(Arena *arena, const Node *object)
{
    EACH_NODE (member, node_is(object, NODE_MAP) ? object : NULL) {
        Key key = key_from(arena, member->key);
        if (has_word(key.text, PROFILE_KEYS) || is_weapon_skill(&key))
            return true;
    }
    return false;
}

/* Whether it has a whole profile. `other` gets the complaint against one of another edition. */
static bool find_fighter(Arena *arena, const Node *object, Found *found, const char **other)
{
    *found = (Found){.name = name_of(arena, object)};
    if (found->name == NULL && !has_own_values(arena, object))
        return false;
    Values values = {.stage = PLAIN};
    gather(arena, object, 0, &values);
    int known = 0;
    const Language *language = language_of(values.keys, values.count, &known);
    if (known < MORDHEIM_SAVE - 1)
        return false;
    found->language = language;
    fill_profile(arena, &values, found);
    *other = other_edition(values.keys, values.count);
    return true;
}

static bool is_fighter(Arena *arena, const Node *object)
{
    return find_fighter(arena, object, &(Found){0}, &(const char *){NULL});
}

static bool holds_a_fighter(Arena *arena, const Node *node)
{
    EACH_NODE (member, node)
        if (member->count > 0 && (is_fighter(arena, member) || holds_a_fighter(arena, member)))
            return true;
    return false;
}

bool has_nested_fighter(Arena *arena, const Node *document)
{
    return !is_fighter(arena, document) && holds_a_fighter(arena, document);
}

static bool is_idle(const Key *key)
{
    return field_named(key) == FIELD_IDLE || key_is(key, IDLE_KEYS) || has_word(key->text, "id");
}

static void note_unread(Roster *roster, Node *entry, const char *label, const Node *value)
{
    if (value->kind == NODE_TEXT || value->number != 0)
        leave_unread(roster, entry, label, value->text);
}

typedef struct Thing {
    Roster *roster;
    Node *entry;
    const Node *name;
    Text remarks;
} Thing;

static void add_remarks(Thing *thing, const Node *value, const char *suffix)
{
    if (value->kind == NODE_TEXT && !text_is(value->text, "none|common|normal|standard") &&
        *plain_name(thing->roster->arena, value->text) != '\0')
        text_format(&thing->remarks, "%s%s%s", thing->remarks.length > 0 ? ", " : "", value->text,
                    suffix);
    EACH_NODE (part, value)
        add_remarks(thing, part, suffix);
}

static void read_details(Thing *thing, const Node *object)
{
    Arena *arena = thing->roster->arena;
    EACH_NODE (member, object) {
        Key key = key_from(arena, member->key != NULL ? member->key : "");
        if (member == thing->name || is_idle(&key) || key_is(&key, RESTATING_KEYS))
            continue;
        if (key_is(&key, REMARK_KEYS))
            add_remarks(thing, member, "");
        else if (key_is(&key, "damage") &&
                 name_begins(member->count > 0 ? node_text(member, "value") : member->text, "SB"))
            add_remarks(thing, member, " damage");
        else if (member->count > 0)
            read_details(thing, member);
        else
            note_unread(thing->roster, thing->entry,
                        arena_format(arena, "%.40s, %.40s", thing->name->text, key.text), member);
    }
}

static const char *counted(Arena *arena, const Node *count, const char *name)
{
    int number = count != NULL ? value_of(count->text).number : 1;
    return number > 1 && number < 1000 ? arena_format(arena, "%d %s", number, name) : name;
}

static bool add_thing(Roster *roster, Node *entry, Topic field, const Node *node, const Node *name)
{
    Arena *arena = roster->arena;
    const Node *kind = member_among(arena, node, "type|kind|category");
    const Node *count = member_among(arena, node, "quantity|qty|count|amount");
    const Node *held = member_among(arena, node, HELD_KEYS);
    held = held != NULL ? held : member_among(arena, node_get(node, "system"), HELD_KEYS);
    Key key = key_from(arena, kind != NULL ? kind->text : "");
    field = is_list_field(field_named(&key)) ? field_named(&key) : field;
    /* A weapon that is not in his hand is still carried. */
    bool is_lacking = node_is(held, NODE_BOOL) && held->number == 0 && field != FIELD_WEAPONS &&
                      field != FIELD_EQUIPMENT;
    if (is_lacking && field == FIELD_ARMOUR)
        leave_unread(roster, entry, "not worn", name->text);
    if (is_lacking || (node_is(count, NODE_NUMBER) && count->number == 0))
        return true;
    Thing thing = {roster, entry, name, {.arena = arena}};
    read_details(&thing, node);
    const char *text = counted(arena, count, name->text);
    if (thing.remarks.length > 0)
        text = arena_format(arena, "%s (%s)", text, text_string(&thing.remarks));
    return add_field(roster, entry, field, text, name->line);
}

/* Whether its key is the name, with a tick, a count or a rule's text after it. */
static bool is_named_by_key(const Node *item, Topic field)
{
    bool is_armour = field == FIELD_ARMOUR || field == FIELD_ARMOUR_POINTS;
    return item->key != NULL &&
           (item->kind == NODE_BOOL || (item->kind == NODE_NUMBER && !is_armour) ||
            (item->kind == NODE_TEXT && field == FIELD_RULES));
}

/* A text, a list or map of them, or objects that have a name. */
static bool add_things(Roster *roster, Node *entry, Topic field, const Node *node)
{
    const Node *name = name_of(roster->arena, node);
    if (name != NULL)
        return add_thing(roster, entry, field, node, name);
    EACH_NODE (item, node) {
        const Node *count = field == FIELD_WEAPONS || field == FIELD_EQUIPMENT ? item : NULL;
        bool is_read = true;
        if (!is_named_by_key(item, field))
            is_read = add_things(roster, entry, field, item);
        else if (item->kind == NODE_TEXT || item->number != 0)
            is_read = add_field(roster, entry, field, counted(roster->arena, count, item->key),
                                item->line);
        if (!is_read)
            return false;
    }
    return add_field(roster, entry, field, node->text, node->line);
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

/* Whether it is a characteristic. One that his profile does not have, as an advance, is shown. */
static bool pass_value(Roster *roster, Node *entry, const Node *member, const Found *found)
{
    Values values = {.rest = ""};
    if (!take_value(roster->arena, member, &values))
        return false;
    leave_unread(roster, entry, member->key, values.rest);
    int index = characteristic_in(roster->language, &values.keys[0]);
    if (node_is_scalar(member) && values.count == 1 && values.tokens[0].number != 0 &&
        (index < 0 || found->profile.values[index].number != values.tokens[0].number))
        leave_unread(roster, entry, member->key, member->text);
    return true;
}

static bool read_members(Roster *roster, Node *entry, const Node *object, const Found *found)
{
    Arena *arena = roster->arena;
    EACH_NODE (member, object) {
        Key key = key_from(arena, member->key != NULL ? member->key : "");
        Topic field = field_named(&key);
        Stage stage = member->count > 0 ? stage_of(&key, PLAIN) : PLAIN;
        bool is_armour = field == FIELD_ARMOUR || field == FIELD_ARMOUR_POINTS;
        bool is_read = true;
        if (member == found->name || is_idle(&key) || stage == MAXIMUM ||
            (stage < PLAIN && found->is_current && has_only_numbers(member)) ||
            pass_value(roster, entry, member, found))
            continue;
        if (is_armour && has_only_numbers(member))
            is_read = add_field(roster, entry, field, as_a_line(arena, member), member->line);
        else if (is_list_field(field))
            is_read = add_things(roster, entry, field, member);
        else if (member->count > 0 && !is_part_of_him(arena, member, &key) &&
                 is_fighter(arena, member))
            leave_unread(roster, entry, "with a profile of its own", node_text(member, "name"));
        else if (member->count > 0)
            is_read = read_members(roster, entry, member, found);
        else if (field != NO_FIELD && field != FIELD_NAME && member->kind != NODE_BOOL)
            is_read = add_field(roster, entry, field, member->text, member->line);
        else
            note_unread(roster, entry, member->key, member);
        if (!is_read)
            return false;
    }
    return true;
}

static const Node *type_of(Arena *arena, const Node *object)
{
    return member_among(arena, object, "type|class|role");
}

/* One with no name goes by the key that he stands under, or by his type. */
static const char *called(Arena *arena, const Node *object)
{
    const Node *name = name_of(arena, object);
    if (name == NULL && object->key != NULL)
        return object->key;
    name = name != NULL ? name : type_of(arena, object);
    return name != NULL ? name->text : "";
}

static bool read_fighter(Roster *roster, const Node *object, const Found *found)
{
    const Language *language = found->language != NULL ? found->language : MORDHEIM_ENGLISH;
    const char *name = called(roster->arena, object);
    if (roster->language != NULL && roster->language->layout != language->layout)
        return bad_input(roster->report, object,
                         "%s is of another game than the fighter before him", name);
    roster->language = language;
    Attempt attempt = attempt_begin(roster);
    Node *entry = add_entry(roster, name, object->line);
    return attempt_end(
        roster, &attempt,
        entry != NULL && (found->language == NULL || set_profile(roster, entry, &found->profile)) &&
            read_members(roster, entry, object, found));
}

/* The game fills in the profile of such a one. */
static bool is_of_a_listed_type(Roster *roster, const Node *object)
{
    Arena *arena = roster->arena;
    const GameLists *lists = roster->includer != NULL ? roster->includer->warbands : NULL;
    const char *list = lists && roster->warband ? lists->named(arena, roster->warband) : NULL;
    const Node *type = list != NULL ? type_of(arena, object) : NULL;
    return type != NULL && lists->recruit(arena, list, type, &(Report){.arena = arena}) != NULL;
}

static bool read_object(Roster *roster, const Node *node);

/* In a list that holds fighters, whatever else has a name is one who could not be read. */
static bool read_children(Roster *roster, const Node *node)
{
    Arena *arena = roster->arena;
    bool holds_fighters = node->key != NULL && text_is(node->key, MEMBERS_KEYS);
    EACH_NODE (child, node_is(node, NODE_LIST) ? node : NULL)
        holds_fighters = holds_fighters || is_fighter(arena, child);
    EACH_NODE (child, node) {
        int before = node_count(roster->entries);
        if (child->key != NULL && text_is(child->key, ABSENT_KEYS)) {
            if (holds_a_fighter(arena, child))
                warn_at(roster->report, child,
                        "the fighters under \"%.40s\" are not in the warband", child->key);
            continue;
        }
        if (child->count > 0 && !read_object(roster, child))
            return false;
        if (node_count(roster->entries) > before)
            continue;
        if (holds_fighters && child->count > 0)
            leave_unread(roster, NULL, "with no whole profile, and left out", called(arena, child));
        note_bands_rules(roster, child);
    }
    return true;
}

static bool read_object(Roster *roster, const Node *node)
{
    Found found;
    const char *other = NULL;
    if (!find_fighter(roster->arena, node, &found, &other) && !is_of_a_listed_type(roster, node))
        return read_children(roster, node);
    if (other != NULL)
        return bad_input(roster->report, node, "%s: %s", called(roster->arena, node), other);
    return read_fighter(roster, node, &found);
}

bool read_objects(Roster *roster, const Node *document)
{
    const Node *warband = member_among(roster->arena, document, "warband type|faction|warband");
    if (warband != NULL && !is_fighter(roster->arena, document))
        roster->warband = warband->text;
    return read_object(roster, document);
}
